//! The characters' table.

use std::collections::BTreeSet;

use sonmat_pack::{LIST_SEPARATOR, Label};

use super::damage::Classes;
use super::{Character, Figure, Importer, Power, Roster};
use crate::profile::entry;
use crate::query::{Query, Record, RowFault, RowFormula, Stop};

struct Columns {
    stats: Vec<(String, RowFormula)>,
    base_damage: Option<RowFormula>,
    hp: Option<RowFormula>,
    mana: Option<RowFormula>,
    mana_regen: Option<RowFormula>,
}

/// An id that a pack can hold.
pub(super) fn usable_id(id: Option<String>) -> Result<String, RowFault> {
    let id = id.ok_or_else(|| {
        RowFault::new(
            RowFault::MISSING,
            "it has no id",
            "fill in the field that the profile's `id` names",
        )
    })?;
    if id.contains(LIST_SEPARATOR) {
        return Err(RowFault::new(
            "bad-id",
            format!("its id `{id}` has a `{LIST_SEPARATOR}` in it"),
            "rename it",
        ));
    }
    Ok(id)
}

impl Importer<'_> {
    /// The roster without its kits, and the ids of the table's other rows, in lower case.
    pub(super) fn characters(
        &mut self,
        query: &Query<'_>,
    ) -> Result<(Roster, BTreeSet<String>), Stop> {
        let columns = self.character_columns(query)?;
        let stat_names: Vec<&str> = columns.stats.iter().map(|(name, _)| name.as_str()).collect();
        let classes =
            columns.base_damage.is_none().then(|| self.classes(&stat_names, query)).transpose()?;
        let mut roster = Roster { has_mana: columns.mana.is_some(), ..Roster::default() };
        let mut others = BTreeSet::new();
        for record in &query.records {
            let character = query.keeps(record).and_then(|keeps| {
                keeps
                    .then(|| self.character(record, &columns, classes.as_ref(), &roster))
                    .transpose()
            });
            match character {
                Ok(Some(character)) => roster.characters.push(character),
                left_out => {
                    others.extend(
                        record
                            .text(&self.profile.config.tables.characters.id)
                            .map(|id| id.to_lowercase()),
                    );
                    if let Err(fault) = left_out {
                        fault.report(
                            &format!("the character `{}`", record.row.name),
                            record.place(),
                            self.findings,
                        );
                    }
                }
            }
        }
        if roster.characters.is_empty() {
            let message = format!("`{}` gives no character", query.table.name);
            self.findings.error(
                "no-characters",
                query.table.place(),
                message,
                "check the table's rows, and `tables.characters.where`",
            );
            return Err(Stop);
        }
        Ok((roster, others))
    }

    fn character_columns(&mut self, query: &Query<'_>) -> Result<Columns, Stop> {
        let table = &self.profile.config.tables.characters;
        let templates = [
            ("id", Some(&table.id)),
            ("name", Some(&table.name)),
            ("name_ko", table.name_ko.as_ref()),
            ("role", table.role.as_ref()),
        ];
        for (setting, template) in templates {
            template
                .map(|template| {
                    query.check_template(setting, template, setting == "id", self.findings)
                })
                .transpose()?;
        }
        let mut stats = Vec::new();
        for (name, text) in &table.stats {
            let key = format!("tables.characters.stats.{name}");
            if crate::emit::is_reserved(name) {
                let message = format!("`{name}` cannot be a stat's name");
                self.findings.error(
                    "bad-setting",
                    self.profile.place(&key),
                    message,
                    "give it another, in lower-case letters, digits and `_`",
                );
                return Err(Stop);
            }
            stats.extend(
                query
                    .optional(&format!("stats.{name}"), text, self.findings)?
                    .map(|formula| (name.clone(), formula)),
            );
        }
        Ok(Columns {
            stats,
            base_damage: table
                .base_damage
                .as_ref()
                .map(|text| query.required("base_damage", text, self.findings))
                .transpose()?,
            hp: query.optional("hp", &table.hp, self.findings)?,
            mana: query.optional("mana", &table.mana, self.findings)?,
            mana_regen: query.optional("mana_regen", &table.mana_regen, self.findings)?,
        })
    }

    fn character(
        &mut self,
        record: &Record<'_>,
        columns: &Columns,
        classes: Option<&Classes>,
        roster: &Roster,
    ) -> Result<Character, RowFault> {
        let (config, table) = (&self.profile.config, &self.profile.config.tables.characters);
        record.check_joins()?;
        let id = usable_id(record.text(&table.id))?;
        if let Some(first) = roster.character(&id) {
            return Err(RowFault::new(
                "duplicate-id",
                format!("its id `{id}` is taken by {}", roster.characters[first].place),
                "give one of them another id",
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
            (None, classes) => {
                let of_role =
                    role.as_ref().and_then(|role| entry(&config.roles, role)?.1.class.clone());
                let class = of_role.or_else(|| classes?.of(&stats)).ok_or_else(|| {
                    RowFault::new(
                        "missing-setting",
                        "no damage class fits it",
                        "give it a role, or widen a `when` under `damage.classes`",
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
            name: Label {
                default: settings
                    .name
                    .clone()
                    .or_else(|| record.text(&table.name))
                    .unwrap_or_else(|| id.clone()),
                korean: settings.name_ko.clone().or_else(|| record.text(table.name_ko.as_ref()?)),
            },
            role,
            place: record.place(),
            source: record.provenance(None),
            stats,
            power,
            hp: self.figure(columns.hp.as_ref(), record)?,
            mana: self.figure(columns.mana.as_ref(), record)?,
            mana_regen: self.figure(columns.mana_regen.as_ref(), record)?,
            combos: Vec::new(),
            skills: Vec::new(),
            settings_key: format!("characters.{key}"),
            settings,
            id,
        })
    }
}
