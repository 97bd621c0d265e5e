//! The skills' table: what each row says, and whose skill it is.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::{Place, text};
use sonmat_mapping::{Query, Record, RowFault, RowFormula, Stop};
use sonmat_pack::{Label, Provenance};

use super::characters::usable_id;
use super::extras::ExtraColumns;
use super::montages::{paths_in, play_rate};
use super::owners::Lists;
use super::unowned::Unowned;
use super::{Extras, Figure, Grant, Importer, Roster};
use crate::export::ObjectPath;
use crate::profile::OwnerIs;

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
    /// The speed at which its montages are played, where its row gives one.
    pub play_rate: Option<f64>,
    /// The section that its montages start at, where its row gives one.
    pub section: Option<String>,
    pub summon_class: Option<ObjectPath>,
    pub grants: Vec<Grant>,
    pub extras: Extras,
}

#[derive(Default)]
pub(super) struct Numbers {
    pub rate: Figure,
    pub cooldown: Figure,
    pub mana: Figure,
    pub cast_time: Figure,
    /// For a skill with no montages.
    pub duration: Option<Figure>,
    pub summon_life: Figure,
}

pub(super) struct Columns<'p> {
    extras: ExtraColumns<'p>,
    rate: RowFormula,
    cooldown: RowFormula,
    mana: Option<RowFormula>,
    cast_time: Option<RowFormula>,
    ultimate: Option<RowFormula>,
    duration: Option<RowFormula>,
    /// Whether the montages that rows name are there to be read.
    has_montages: bool,
    play_rate: Option<RowFormula>,
    summon_life: Option<RowFormula>,
}

impl SkillRow {
    fn sources(&self) -> [Option<Provenance>; 6] {
        let Numbers { rate, cooldown, mana, cast_time, duration, .. } = &self.numbers;
        let duration = duration.as_ref().and_then(|figure| figure.source.as_ref());
        let [rate, cooldown, mana, cast_time] =
            [rate, cooldown, mana, cast_time].map(|figure| figure.source.as_ref());
        [Some(&self.source), rate, cooldown, mana, cast_time, duration].map(Option::<&_>::cloned)
    }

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
            && self.section == other.section
            && self.extras.is_same(&other.extras)
            && (self.is_ultimate, self.play_rate, &self.montages, &self.summon_class)
                == (other.is_ultimate, other.play_rate, &other.montages, &other.summon_class)
    }
}

/// The index of a row's skill, which another character's row may have added already.
fn add_once(
    row: SkillRow,
    rows: &mut Vec<SkillRow>,
    by_id: &mut BTreeMap<String, usize>,
) -> Result<usize, RowFault> {
    let index = *by_id.entry(row.id.to_lowercase()).or_insert(rows.len());
    match rows.get(index) {
        None => rows.push(row),
        Some(first) if first.is_same_skill(&row) => {}
        Some(first) => {
            let what = text!(
                "its id `{id}` is taken by {place}, which has other values",
                id = row.id,
                place = first.place
            );
            return Err(RowFault::new("duplicate-id", what, text!("give one of them another id")));
        }
    }
    Ok(index)
}

impl<'a> Importer<'a> {
    /// Each skill once. `others` are the characters that were filtered or left out.
    pub(super) fn skill_rows(
        &mut self,
        roster: &mut Roster,
        query: &Query<'_>,
        columns: &mut Columns<'_>,
        others: &BTreeSet<String>,
    ) -> Vec<SkillRow> {
        let table = &self.profile.config.tables.skills;
        if columns.mana.take_if(|_| !roster.has_mana).is_some() {
            let message =
                text!("skills cost mana, but the characters have none, so costs are not counted");
            let remedy = text!("set `tables.characters.mana` in the profile");
            self.findings.warning("missing-field", query.table().place(), message, remedy);
        }
        roster.durations_guessed =
            !columns.has_montages && columns.duration.as_ref().is_some_and(RowFormula::is_constant);
        let (mut rows, mut by_id) = (Vec::new(), BTreeMap::new());
        let (mut lists, mut unowned) = (Lists::of(roster), Unowned::new());
        for record in &query.records {
            let (owner_id, keeps) =
                (record.text(&table.owner).unwrap_or_default(), query.keeps(record));
            let mut owners = lists.owners(record, &table.id);
            owners.extend(roster.owner(&owner_id, table.owner_is));
            let Some(&first) = owners.first() else {
                if !matches!(keeps, Ok(false)) {
                    // Only a whole id can be a misspelt one.
                    let is_named = matches!(table.owner_is, OwnerIs::Whole)
                        && (lists.is_empty() || !owner_id.is_empty());
                    unowned.entry(is_named.then_some(owner_id)).or_default().push(record);
                }
                continue;
            };
            let row = keeps.and_then(|keeps| {
                keeps.then(|| self.skill_row(record, columns, first)).transpose()
            });
            let sources = row.iter().flatten().flat_map(SkillRow::sources);
            let sources: Vec<_> = [Some(record.source())].into_iter().chain(sources).collect();
            match row
                .and_then(|row| row.map(|row| add_once(row, &mut rows, &mut by_id)).transpose())
            {
                Ok(index) => {
                    for owner in owners {
                        let known = &mut roster.characters[owner].skills;
                        if let Some(index) = index.filter(|index| !known.contains(index)) {
                            known.push(index);
                            rows[index].grants.push(Grant { owner, rows: sources.clone() });
                        }
                    }
                }
                Err(fault) => {
                    let subject = text!(
                        "the skill `{name}` of `{id}`",
                        name = record.name(),
                        id = roster.characters[first].id
                    );
                    fault.report(&subject, record.place(), self.findings);
                }
            }
        }
        self.report_unmatched(query, roster, &lists);
        self.report_unowned(query, roster, others, unowned);
        rows
    }

    pub(super) fn skill_columns(&mut self, query: &Query<'_>) -> Result<Columns<'a>, Stop> {
        let (tables, findings) = (&self.profile.config.tables, &mut *self.findings);
        let table = &tables.skills;
        let templates = [
            ("id", Some(&table.id), true),
            ("owner", Some(&table.owner), tables.characters.skills.is_none()),
            ("section", table.section.as_ref(), true),
            ("name", Some(&table.name), false),
            ("name_ko", table.name_ko.as_ref(), false),
            ("description", Some(&table.description), false),
            ("description_ko", table.description_ko.as_ref(), false),
        ];
        let mut checks: Vec<_> = templates
            .into_iter()
            .filter_map(|(setting, template, needed)| {
                Some(query.check_template(setting, template?, needed, findings))
            })
            .collect();
        let fields = [
            ("montages", &table.montages),
            ("summon_class", &table.summon_class),
            ("description_values", &table.description_values),
        ];
        checks.extend(
            fields.map(|(setting, field)| query.check_field(setting, field, false, findings)),
        );
        let names_montages = || {
            let paths = |record: &Record<'_>| paths_in(record.field(&table.montages).as_ref());
            query.records.iter().any(|record| paths(record).is_ok_and(|paths| !paths.is_empty()))
        };
        let is_timed = self.profile.has("tables.skills.duration");
        let has_montages = !self.export.montages.is_empty() || (!is_timed && names_montages());
        let [rate, cooldown] = [("rate", &table.rate), ("cooldown", &table.cooldown)]
            .map(|(setting, text)| query.required(setting, text, findings));
        let [mana, cast_time, ultimate, summon_life] = [
            ("mana", &table.mana),
            ("cast_time", &table.cast_time),
            ("ultimate", &table.ultimate),
            ("summon_duration", &table.summon_duration),
        ]
        .map(|(setting, text)| query.optional(setting, text, findings));
        let duration = query.given(
            "duration",
            Some(&table.duration).filter(|_| is_timed || !has_montages),
            findings,
        );
        let play_rate = query.given("play_rate", table.play_rate.as_ref(), findings);
        checks.into_iter().collect::<Result<(), Stop>>()?;
        let effects = [table.effects.as_ref(), table.self_effects.as_ref()];
        Ok(Columns {
            extras: ExtraColumns::compile(
                query,
                ("skills", &table.set),
                table.hit.as_ref(),
                effects,
                findings,
            )?,
            rate: rate?,
            cooldown: cooldown?,
            mana: mana?,
            cast_time: cast_time?,
            ultimate: ultimate?,
            duration: duration?,
            has_montages,
            play_rate: play_rate?,
            summon_life: summon_life?,
        })
    }

    fn skill_row(
        &mut self,
        record: &Record<'_>,
        columns: &Columns<'_>,
        owner: usize,
    ) -> Result<SkillRow, RowFault> {
        let table = &self.profile.config.tables.skills;
        record.check()?;
        let id = usable_id(record.text(&table.id))?;
        let summon_class = paths_in(record.field(&table.summon_class).as_ref())?
            .pop()
            .map(ObjectPath::without_class_suffix);
        let montages =
            paths_in(record.field(&table.montages).as_ref().filter(|_| columns.has_montages))?;
        let numbers = Numbers {
            rate: self.figure(Some(&columns.rate), record)?,
            cooldown: self.figure(Some(&columns.cooldown), record)?,
            mana: self.figure(columns.mana.as_ref(), record)?,
            cast_time: self.figure(columns.cast_time.as_ref(), record)?,
            duration: columns
                .duration
                .as_ref()
                .filter(|_| montages.is_empty())
                .map(|duration| self.figure(Some(duration), record))
                .transpose()?,
            summon_life: self
                .figure(columns.summon_life.as_ref().filter(|_| summon_class.is_some()), record)?,
        };
        Ok(SkillRow {
            owner,
            place: record.place(),
            source: Some(columns.rate.provenance(record))
                .filter(|source| source.row.is_some())
                .map_or_else(|| record.source(), Provenance::whole_row),
            name: Label::new(
                record.text(&table.name).unwrap_or_else(|| id.clone()),
                table.name_ko.as_ref().and_then(|name| record.text(name)),
            ),
            description: Label::new(
                self.description(record, &table.description, &id).unwrap_or_default(),
                table
                    .description_ko
                    .as_ref()
                    .and_then(|template| self.description(record, template, &id)),
            ),
            is_ultimate: self.figure(columns.ultimate.as_ref(), record)?.value != 0.0,
            montages,
            play_rate: play_rate(columns.play_rate.as_ref(), record)?,
            section: (table.section.as_ref())
                .and_then(|section| record.text(section))
                .filter(|name| name != "None"),
            grants: Vec::new(),
            extras: columns.extras.read(record)?,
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
                &text!("character"),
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
                name: Label::new(id.clone(), None),
                numbers: Numbers { duration: Some(Figure::default()), ..Numbers::default() },
                ..SkillRow::default()
            });
        }
    }
}
