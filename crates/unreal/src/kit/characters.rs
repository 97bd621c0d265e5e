//! The characters' table.

use std::collections::BTreeSet;

use sonmat_diagnostics::text;
use sonmat_mapping::{Query, Record, RowFault, RowFormula, Stop, Template};
use sonmat_pack::{LIST_SEPARATOR, Label};

use super::damage::Classes;
use super::extras::ExtraColumns;
use super::{Character, Figure, Importer, Power, Roster};
use crate::export::names_in;
use crate::profile::{CharacterTable, entry};

pub(super) struct Columns<'p> {
    /// The section's key.
    key: &'static str,
    table: &'p CharacterTable,
    extras: ExtraColumns<'p>,
    stats: Vec<(String, RowFormula)>,
    base_damage: Option<RowFormula>,
    hp: Option<RowFormula>,
    mana: Option<RowFormula>,
    mana_regen: Option<RowFormula>,
}

pub(super) const CHARACTERS: &str = "tables.characters";
pub(super) const ENEMIES: &str = "tables.enemies";

/// An id that a pack can hold.
pub(super) fn usable_id(id: Option<String>) -> Result<String, RowFault> {
    let id = id.ok_or_else(|| {
        RowFault::new(
            RowFault::MISSING,
            text!("it has no id"),
            text!("fill in the field that the profile's `id` names"),
        )
    })?;
    if id.contains(LIST_SEPARATOR) {
        return Err(RowFault::new(
            "bad-id",
            text!("its id `{id}` has a `{LIST_SEPARATOR}` in it", id, LIST_SEPARATOR),
            text!("rename it"),
        ));
    }
    Ok(id)
}

impl<'a> Importer<'a> {
    /// Adds a table's characters to the roster, without their kits. Gives the ids of its other rows, in lower case.
    pub(super) fn add_characters(
        &mut self,
        roster: &mut Roster,
        query: &Query<'_>,
        columns: &Columns<'_>,
    ) -> Result<BTreeSet<String>, Stop> {
        let stat_names: Vec<&str> = columns.stats.iter().map(|(name, _)| name.as_str()).collect();
        let has_classes = columns.base_damage.is_none() && self.needs_base_damage();
        let classes = has_classes.then(|| self.classes(&stat_names, query)).transpose()?;
        roster.stats.extend(stat_names.iter().map(|name| (*name).to_owned()));
        roster.has_mana |= columns.mana.is_some();
        let (mut others, before) = (BTreeSet::new(), roster.characters.len());
        for record in &query.records {
            let character = query.keeps(record).and_then(|keeps| {
                keeps.then(|| self.character(record, columns, classes.as_ref(), roster)).transpose()
            });
            match character {
                Ok(Some(character)) => {
                    roster.by_id.insert(character.id.to_lowercase(), roster.characters.len());
                    roster.characters.push(character);
                }
                left_out => {
                    others.extend(record.text(&columns.table.id).map(|id| id.to_lowercase()));
                    if let Err(fault) = left_out {
                        fault.report(
                            &text!("the character `{name}`", name = record.name()),
                            record.place(),
                            self.findings,
                        );
                    }
                }
            }
        }
        if roster.characters.len() == before {
            let message = text!("`{name}` gives no character", name = query.table().name());
            self.findings.error(
                "no-characters",
                query.table().place(),
                message,
                text!("check the table's rows, and `{key}.where`", key = columns.key),
            );
            return Err(Stop);
        }
        Ok(others)
    }

    /// A profile's own hit rules may work from the stats alone.
    fn needs_base_damage(&self) -> bool {
        let mentions = |section: &str| {
            let text =
                self.profile.manifest.get(section).map(ToString::to_string).unwrap_or_default();
            text.split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| ["base_damage", "attack"].contains(&word))
        };
        self.profile.usual_hit().is_none() || mentions("hits") || mentions("stats")
    }

    pub(super) fn character_columns(
        &mut self,
        query: &Query<'_>,
        (key, table): (&'static str, &'a CharacterTable),
    ) -> Result<Columns<'a>, Stop> {
        let templates = [
            ("id", Some(&table.id)),
            ("name", Some(&table.name)),
            ("name_ko", table.name_ko.as_ref()),
            ("role", table.role.as_ref()),
        ];
        let findings = &mut *self.findings;
        let mut checks: Vec<_> = templates
            .into_iter()
            .filter_map(|(setting, template)| {
                Some(query.check_template(setting, template?, setting == "id", findings))
            })
            .collect();
        let lists = table.skills.iter().flat_map(Template::choices);
        checks.extend(lists.map(|field| query.check_field("skills", field, true, findings)));
        let mut stats = Vec::new();
        for (name, text) in &table.stats {
            if crate::emit::is_reserved(name) {
                findings.error(
                    "bad-setting",
                    self.profile.place(&format!("{key}.stats.{name}")),
                    text!("`{name}` cannot be a stat's name", name),
                    text!("give it another, in lower-case letters, digits and `_`"),
                );
                checks.push(Err(Stop));
            }
            let formula = query.optional(&format!("stats.{name}"), text, findings);
            checks.push(
                formula.map(|formula| stats.extend(formula.map(|formula| (name.clone(), formula)))),
            );
        }
        let base_damage = query.given("base_damage", table.base_damage.as_ref(), findings);
        let [hp, mana, mana_regen] =
            [("hp", &table.hp), ("mana", &table.mana), ("mana_regen", &table.mana_regen)]
                .map(|(setting, text)| query.optional(setting, text, findings));
        checks.into_iter().collect::<Result<(), Stop>>()?;
        Ok(Columns {
            key,
            table,
            extras: ExtraColumns::compile(
                query,
                ("units", &table.set),
                None,
                [table.effects.as_ref(), None],
                findings,
            )?,
            stats,
            base_damage: base_damage?,
            hp: hp?,
            mana: mana?,
            mana_regen: mana_regen?,
        })
    }

    fn character(
        &mut self,
        record: &Record<'_>,
        columns: &Columns<'_>,
        classes: Option<&Classes>,
        roster: &Roster,
    ) -> Result<Character, RowFault> {
        let (config, table) = (&self.profile.config, columns.table);
        record.check()?;
        let id = usable_id(record.text(&table.id))?;
        if let Some(first) = roster.character(&id) {
            return Err(RowFault::new(
                "duplicate-id",
                text!(
                    "its id `{id}` is taken by {place}",
                    id,
                    place = roster.characters[first].place
                ),
                text!("give one of them another id"),
            ));
        }
        let needed = |formula: &RowFormula| {
            Ok(Figure {
                value: formula.evaluate(record)?,
                source: Some(formula.provenance(record)),
            })
        };
        let stats = columns
            .stats
            .iter()
            .map(|(name, formula)| Ok((name.clone(), needed(formula)?)))
            .collect::<Result<Vec<_>, RowFault>>()?;
        let listed = config
            .roles
            .iter()
            .find(|(_, role)| role.members.iter().any(|member| member.eq_ignore_ascii_case(&id)));
        let mut role =
            listed.map(|(role, _)| role.clone()).or_else(|| record.text(table.role.as_ref()?));
        let power = match (&columns.base_damage, classes) {
            (Some(formula), _) => Power::Given(needed(formula)?),
            (None, None) => Power::Unused,
            (None, Some(classes)) => {
                let of_role =
                    role.as_ref().and_then(|role| entry(&config.roles, role)?.1.class.clone());
                let class = of_role.or_else(|| classes.of(&stats)).ok_or_else(|| {
                    RowFault::new(
                        "missing-setting",
                        text!("no damage class fits it"),
                        text!("give it a role, or widen a `when` under `damage.classes`"),
                    )
                })?;
                role.get_or_insert_with(|| class.clone());
                Power::Class(class)
            }
        };
        let (key, settings) = entry(&config.characters, &id).map_or_else(
            || (id.as_str(), Default::default()),
            |(key, settings)| (key, settings.clone()),
        );
        Ok(Character {
            name: Label::new(
                settings
                    .name
                    .clone()
                    .or_else(|| record.text(&table.name))
                    .unwrap_or_else(|| id.clone()),
                settings.name_ko.clone().or_else(|| record.text(table.name_ko.as_ref()?)),
            ),
            role,
            is_enemy: columns.key == ENEMIES,
            extras: columns.extras.read(record)?,
            place: record.place(),
            source: record.source(),
            stats,
            power,
            hp: self.figure(columns.hp.as_ref(), record)?,
            mana: self.figure(columns.mana.as_ref(), record)?,
            mana_regen: self.figure(columns.mana_regen.as_ref(), record)?,
            combos: Vec::new(),
            skills: Vec::new(),
            listed_skills: (table.skills.iter().flat_map(Template::choices))
                .filter_map(|field| record.field(field))
                .flat_map(|list| names_in(&list))
                .collect(),
            settings_key: format!("characters.{key}"),
            settings,
            id,
        })
    }
}
