//! The skills' table: what each row says, and whose skill it is.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::Place;
use sonmat_pack::{Label, Provenance};

use super::characters::usable_id;
use super::montages::paths_in;
use super::{Figure, Importer, Roster};
use crate::export::ObjectPath;
use crate::query::{Query, Record, RowFault, RowFormula, Stop};

/// A skill as its row has it, before montages and the profile's exceptions.
#[derive(Default)]
pub(super) struct SkillRow {
    pub id: String,
    /// The first character that has it.
    pub owner: usize,
    pub place: Place,
    pub source: Provenance,
    pub name: Label,
    pub description: Label,
    pub numbers: Numbers,
    pub is_ultimate: bool,
    pub montages: Vec<ObjectPath>,
    pub summon_class: Option<ObjectPath>,
}

#[derive(Default)]
pub(super) struct Numbers {
    pub rate: Figure,
    pub cooldown: Figure,
    pub mana: Figure,
    pub cast_time: Figure,
    /// For a game with no montages.
    pub duration: Option<Figure>,
    pub summon_life: Figure,
}

struct Columns {
    rate: RowFormula,
    cooldown: RowFormula,
    mana: Option<RowFormula>,
    cast_time: Option<RowFormula>,
    ultimate: Option<RowFormula>,
    duration: Option<RowFormula>,
    summon_life: Option<RowFormula>,
}

impl SkillRow {
    /// Several characters can learn one skill, through a row each.
    fn is_same_skill(&self, other: &Self) -> bool {
        let figures =
            |Numbers { rate, cooldown, mana, cast_time, duration, summon_life }: &Numbers| {
                (
                    [rate, cooldown, mana, cast_time, summon_life].map(|figure| figure.value),
                    duration.as_ref().map(|figure| figure.value),
                )
            };
        figures(&self.numbers) == figures(&other.numbers)
            && (self.is_ultimate, &self.montages, &self.summon_class)
                == (other.is_ultimate, &other.montages, &other.summon_class)
    }
}

impl Importer<'_> {
    /// Each skill once. `others` are the characters that were filtered or left out.
    pub(super) fn skill_rows(
        &mut self,
        roster: &mut Roster,
        query: &Query<'_>,
        others: &BTreeSet<String>,
    ) -> Result<Vec<SkillRow>, Stop> {
        let columns = self.skill_columns(query, roster.has_mana)?;
        roster.durations_guessed = columns.duration.as_ref().is_some_and(RowFormula::is_constant);
        let (mut rows, mut by_id) = (Vec::<SkillRow>::new(), BTreeMap::new());
        let mut unowned: BTreeMap<String, Vec<&Record<'_>>> = BTreeMap::new();
        for record in &query.records {
            let owner_id =
                record.text(&self.profile.config.tables.skills.owner).unwrap_or_default();
            let keeps = query.keeps(record);
            let Some(owner) = roster.character(&owner_id) else {
                if !matches!(keeps, Ok(false)) {
                    unowned.entry(owner_id).or_default().push(record);
                }
                continue;
            };
            let learn = keeps.and_then(|keeps| {
                let Some(row) =
                    keeps.then(|| self.skill_row(record, &columns, owner)).transpose()?
                else {
                    return Ok(None);
                };
                let index = *by_id.entry(row.id.to_lowercase()).or_insert(rows.len());
                match rows.get(index) {
                    None => rows.push(row),
                    Some(first) if first.is_same_skill(&row) => {}
                    Some(first) => {
                        let what = format!(
                            "its id `{}` is taken by {}, which has other values",
                            row.id, first.place
                        );
                        return Err(RowFault::new(
                            "duplicate-id",
                            what,
                            "give one of them another id",
                        ));
                    }
                }
                Ok(Some(index))
            });
            match learn {
                Ok(index) => {
                    let known = &mut roster.characters[owner].skills;
                    known.extend(index.filter(|index| !known.contains(index)));
                }
                Err(fault) => fault.report(
                    &format!("the skill `{}` of `{owner_id}`", record.row.name),
                    record.place(),
                    self.findings,
                ),
            }
        }
        self.report_unowned(query, roster, others, unowned);
        Ok(rows)
    }

    fn skill_columns(&mut self, query: &Query<'_>, has_mana: bool) -> Result<Columns, Stop> {
        let table = &self.profile.config.tables.skills;
        let templates = [
            ("id", &table.id, true),
            ("owner", &table.owner, true),
            ("name", &table.name, false),
            ("description", &table.description, false),
        ];
        let korean = [("name_ko", &table.name_ko), ("description_ko", &table.description_ko)];
        let korean = korean
            .into_iter()
            .filter_map(|(setting, template)| Some((setting, template.as_ref()?, false)));
        for (setting, template, needed) in templates.into_iter().chain(korean) {
            query.check_template(setting, template, needed, self.findings)?;
        }
        for (setting, field) in [
            ("montages", &table.montages),
            ("summon_class", &table.summon_class),
            ("description_values", &table.description_values),
        ] {
            query.check_field(setting, field, false, self.findings)?;
        }
        let names_montages = || {
            query.records.iter().any(|record| {
                paths_in(record.field(&table.montages)).is_ok_and(|paths| !paths.is_empty())
            })
        };
        let has_montages = !self.export.montages.is_empty()
            || (names_montages() && !self.profile.has("tables.skills.duration"));
        let mana = query.optional("mana", &table.mana, self.findings)?;
        if mana.is_some() && !has_mana {
            let message =
                "skills cost mana, but the characters have none, so costs are not counted";
            self.findings.warning(
                "missing-field",
                query.table.place(),
                message,
                "set `tables.characters.mana` in the profile",
            );
        }
        Ok(Columns {
            rate: query.required("rate", &table.rate, self.findings)?,
            cooldown: query.required("cooldown", &table.cooldown, self.findings)?,
            mana: mana.filter(|_| has_mana),
            cast_time: query.optional("cast_time", &table.cast_time, self.findings)?,
            ultimate: query.optional("ultimate", &table.ultimate, self.findings)?,
            duration: (!has_montages)
                .then(|| query.required("duration", &table.duration, self.findings))
                .transpose()?,
            summon_life: query.optional(
                "summon_duration",
                &table.summon_duration,
                self.findings,
            )?,
        })
    }

    fn skill_row(
        &mut self,
        record: &Record<'_>,
        columns: &Columns,
        owner: usize,
    ) -> Result<SkillRow, RowFault> {
        let table = &self.profile.config.tables.skills;
        record.check_joins()?;
        let id = usable_id(record.text(&table.id))?;
        let summon_class = paths_in(record.field(&table.summon_class))?
            .pop()
            .map(ObjectPath::without_class_suffix);
        let numbers = Numbers {
            rate: self.figure(Some(&columns.rate), record)?,
            cooldown: self.figure(Some(&columns.cooldown), record)?,
            mana: self.figure(columns.mana.as_ref(), record)?,
            cast_time: self.figure(columns.cast_time.as_ref(), record)?,
            duration: columns
                .duration
                .as_ref()
                .map(|duration| self.figure(Some(duration), record))
                .transpose()?,
            summon_life: self
                .figure(columns.summon_life.as_ref().filter(|_| summon_class.is_some()), record)?,
        };
        Ok(SkillRow {
            owner,
            place: record.place(),
            source: columns.rate.provenance(record).whole_row(),
            name: Label {
                default: record.text(&table.name).unwrap_or_else(|| id.clone()),
                korean: table.name_ko.as_ref().and_then(|name| record.text(name)),
            },
            description: Label {
                default: self.description(record, &table.description, &id).unwrap_or_default(),
                korean: table
                    .description_ko
                    .as_ref()
                    .and_then(|template| self.description(record, template, &id)),
            },
            is_ultimate: self.figure(columns.ultimate.as_ref(), record)?.value != 0.0,
            montages: if numbers.duration.is_some() {
                Vec::new()
            } else {
                paths_in(record.field(&table.montages))?
            },
            numbers,
            summon_class,
            id,
        })
    }

    pub(super) fn add_profile_skills(&mut self, roster: &mut Roster, rows: &mut Vec<SkillRow>) {
        for (id, settings) in &self.profile.config.skills {
            let key = format!("skills.{id}");
            let is_new = !rows.iter().any(|row| row.id.eq_ignore_ascii_case(id));
            let Some(owner) = settings.owner.as_ref().filter(|_| is_new) else { continue };
            let Some(owner) = self.known(
                &format!("{key}.owner"),
                "character",
                owner,
                roster.characters.iter().map(|character| character.id.as_str()),
            ) else {
                continue;
            };
            roster.characters[owner].skills.push(rows.len());
            rows.push(SkillRow {
                id: id.clone(),
                owner,
                place: self.profile.place(&key),
                source: self.profile.provenance(&key).whole_row(),
                name: Label { default: id.clone(), korean: None },
                numbers: Numbers { duration: Some(Figure::default()), ..Numbers::default() },
                ..SkillRow::default()
            });
        }
    }
}
