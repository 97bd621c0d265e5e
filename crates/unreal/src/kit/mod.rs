//! From rows and montages to characters and their kits.

mod assumptions;
mod characters;
mod combos;
mod damage;
mod descriptions;
mod doubts;
mod effects;
mod evidence;
mod extras;
mod hits;
mod model;
mod montages;
mod motions;
mod owners;
mod references;
mod sections;
mod skill_rows;
mod skills;
mod summons;
mod unowned;

use std::collections::BTreeSet;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_mapping::{Context, Query, Record, RowFault, RowFormula, Stop};

use self::characters::{CHARACTERS, ENEMIES};
pub(crate) use self::effects::{Amount, Change, Effect, Lasting, is_within};
pub(crate) use self::evidence::has_known_hit;
pub(crate) use self::extras::Extras;
pub(crate) use self::model::{
    Character, Combo, Evidence, Figure, Grant, Hit, Motion, Power, Roster, Rule, Skill, Summon,
};
use crate::Profile;
use crate::export::Export;

/// What every stage reads, and where it reports.
struct Importer<'a> {
    export: &'a Export,
    context: &'a Context<'a>,
    profile: &'a Profile,
    findings: &'a mut Diagnostics,
    /// The first row that named a montage, in an export that has none.
    lacks_montages: Option<Place>,
    /// The ids of characters and skills that are in the tables but not in the roster, in lower case.
    left_out: BTreeSet<String>,
    hit_classes: hits::HitClasses,
}

impl Roster {
    pub fn build<'a>(
        export: &'a Export,
        context: &'a Context<'a>,
        profile: &'a Profile,
        findings: &'a mut Diagnostics,
    ) -> Result<Self, Stop> {
        let mut importer = Importer {
            export,
            context,
            profile,
            findings,
            lacks_montages: None,
            left_out: BTreeSet::new(),
            hit_classes: hits::HitClasses::new(),
        };
        importer.roster()
    }
}

impl Importer<'_> {
    fn roster(&mut self) -> Result<Roster, Stop> {
        let (tables, export, context) = (&self.profile.config.tables, self.export, self.context);
        let mut run = |selection| Query::run(context, &selection, self.findings);
        // All run before any stops the import, so that every missing table is reported at once.
        let sections = [(CHARACTERS, Some(&tables.characters)), (ENEMIES, tables.enemies.as_ref())];
        let sections = sections.into_iter().filter_map(|(key, table)| Some((key, table?)));
        let sides: Vec<_> =
            sections.map(|(key, table)| ((key, table), run(table.selection(key)))).collect();
        let basics =
            tables.basic.enabled.then(|| run(tables.basic.selection("tables.basic"))).transpose();
        let skills = tables
            .skills
            .enabled
            .then(|| run(tables.skills.selection("tables.skills")))
            .transpose();
        // Likewise, every table's settings are checked before any fault in them stops it.
        let with_columns = |(section, query): (_, Result<_, Stop>)| {
            query.and_then(|query| Ok((self.character_columns(&query, section)?, query)))
        };
        let sides: Vec<_> = sides.into_iter().map(with_columns).collect();
        let basics = basics.and_then(|query| {
            query.map(|query| Ok((self.combo_columns(&query)?, query))).transpose()
        });
        let skills = skills.and_then(|query| {
            query.map(|query| Ok((self.skill_columns(&query)?, query))).transpose()
        });
        let (sides, basics, mut skills) =
            (sides.into_iter().collect::<Result<Vec<_>, _>>()?, basics?, skills?);

        let (mut roster, mut others) = (Roster::default(), BTreeSet::new());
        for (columns, query) in &sides {
            let read = self.add_characters(&mut roster, query, columns);
            self.findings.append(query.value_findings());
            others.extend(read?);
        }
        others.retain(|id| roster.character(id).is_none());
        self.left_out.clone_from(&others);
        if let Some((columns, basics)) = &basics {
            self.add_combos(&mut roster, basics, columns);
            self.findings.append(basics.value_findings());
        }
        let mut rows = skills.as_mut().map_or_else(Vec::new, |(columns, skills)| {
            let rows = self.skill_rows(&mut roster, skills, columns, &others);
            self.findings.append(skills.value_findings());
            rows
        });
        self.add_profile_skills(&mut roster, &mut rows);
        let records = skills.iter().flat_map(|(_, skills)| &skills.records);
        let kept: BTreeSet<String> = rows.iter().map(|row| row.id.to_lowercase()).collect();
        let skill_ids =
            records.filter_map(|record| Some(record.text(&tables.skills.id)?.to_lowercase()));
        self.left_out.extend(skill_ids.filter(|id| !kept.contains(id)));
        roster.skills = rows.into_iter().map(|row| self.skill(row, &roster.characters)).collect();
        if let Some(place) = self.lacks_montages.take() {
            if !export.has_broken_file {
                let message = text!(
                    "the folder has no `AnimMontage.json`, and {place} names a montage",
                    place
                );
                let remedy = text!(
                    "add the export's `AnimMontage.json`; for a game with no montages, set `tables.skills.duration` in a profile"
                );
                self.findings.error(
                    "missing-file",
                    Place::file("AnimMontage.json"),
                    message,
                    remedy,
                );
            }
            return Err(Stop);
        }
        self.add_effects(&mut roster)?;
        self.report_unknown_multipliers();
        self.resolve_references(&mut roster);
        roster.assumed = self.assumptions(&roster);
        Ok(roster)
    }

    /// A number that a row may lack, in which case it is 0, with a warning.
    fn figure(
        &mut self,
        formula: Option<&RowFormula>,
        record: &Record<'_>,
    ) -> Result<Figure, RowFault> {
        let Some(formula) = formula else { return Ok(Figure::default()) };
        match formula.evaluate(record) {
            Ok(value) if value < 0.0 => {
                let field = formula.provenance(record).field.unwrap_or_else(|| "value".to_owned());
                Err(RowFault::new(
                    "out-of-range",
                    text!("its `{field}` comes to {value}", field, value),
                    text!("give 0 or more"),
                ))
            }
            Ok(value) => Ok(Figure { value, source: Some(formula.provenance(record)) }),
            // What a Blueprint leaves out is its parent's value, which may be anything.
            Err(fault)
                if fault.code == RowFault::MISSING
                    && record.table().name() == crate::export::OBJECTS =>
            {
                Err(RowFault {
                    remedy: text!("export its parent Blueprint too, which it inherits that from"),
                    ..fault
                })
            }
            Err(fault) if fault.code == RowFault::MISSING => {
                let message = text!(
                    "`{name}` is read with a 0: {what}",
                    name = record.name(),
                    what = fault.what
                );
                self.findings.warning(fault.code, record.place(), message, fault.remedy);
                Ok(Figure::default())
            }
            Err(fault) => Err(fault),
        }
    }

    /// A number that the profile gives.
    fn setting(&self, key: &str, value: f64) -> Figure {
        Figure { value, source: Some(self.profile.provenance(key)) }
    }
}
