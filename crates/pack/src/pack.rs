use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use sonmat_diagnostics::{Diagnostic, Diagnostics, Place, Severity, suggest, text};
use sonmat_engine::rules::{Row, Rules};
use sonmat_engine::{
    Defs, ElementId, Fault, Fighter, Origin, Setup, Side, SkillId, StatId, StatusId, UnitKind,
};

use crate::{
    AnalysisSettings, Content, Draft, Label, Lineup, Provenance, SkillInfo, Trainer, UnitInfo,
};

/// A checked pack: the rules for the engine, and what reports need besides.
#[derive(Clone, Debug)]
pub struct Pack {
    /// The game's name, if the manifest gives one.
    pub name: Option<String>,
    /// Its name in Korean, likewise.
    pub name_ko: Option<String>,
    /// The rules.
    pub rules: Arc<Rules>,
    /// Each unit's names and ratings.
    pub units: Defs<UnitKind, UnitInfo>,
    /// Each skill's names and place in a kit.
    pub skills: Defs<SkillId, SkillInfo>,
    /// Each status's name.
    pub status_names: Defs<StatusId, Label>,
    /// Each element's name.
    pub element_names: Defs<ElementId, Label>,
    /// The stat with a unit's level.
    pub level: Option<StatId>,
    /// What its campaign is made of.
    pub content: Content,
    /// Each team's units, in the order of the rows.
    pub teams: IndexMap<String, Lineup>,
    /// A unit that no row describes: every stat at its default, or 0.
    pub blank: UnitKind,
    /// The stats that the units table has columns for.
    pub column_stats: Vec<StatId>,
    /// The skills' own columns, in the order of a skill's `values`.
    pub skill_values: Vec<String>,
    /// The names of the policies in the `policies` table, which come first in the rules. The rest are made from units' skills.
    pub(crate) policy_names: Vec<String>,
    /// For each action, modifier, trigger and member, the address of the row that it belongs to.
    pub(crate) owners: Arc<BTreeMap<String, String>>,
    /// The reverse of `owners`, made on first use.
    pub(crate) owned: Arc<OnceLock<BTreeMap<String, Vec<String>>>>,
    /// How to analyse it.
    pub analysis: AnalysisSettings,
    /// Warnings, and the errors that [`Draft::compile`] let pass.
    pub findings: Diagnostics,
    /// Where imported values came from, by address.
    pub sources: Arc<BTreeMap<String, Provenance>>,
    /// The pack as it was written, with its overrides.
    pub draft: Arc<Draft>,
    /// The place of each row, by `table.row`.
    pub(crate) rows: Arc<OnceLock<BTreeMap<String, Place>>>,
    /// The rows that have an error, in themselves or in a row that belongs to them.
    pub(crate) broken: BTreeSet<String>,
}

impl Pack {
    /// A unit at a level, if the pack has levels.
    pub fn fighter(&self, kind: UnitKind, level: u16, side: Side) -> Fighter {
        let mut fighter = Fighter::new(kind, side);
        fighter.stats.extend(self.level.map(|stat| (stat, f64::from(level))));
        fighter
    }

    /// A trainer's creatures, as side B.
    pub fn party_of(&self, trainer: &Trainer) -> Lineup {
        let fighter = |&(kind, level): &(UnitKind, u16)| {
            self.fighter(kind, level, Side::B).controlled_by(trainer.policy.clone())
        };
        Lineup(trainer.party.iter().map(fighter).collect())
    }

    /// A fight between two [sides](Self::side).
    pub fn versus(&self, a: &str, b: &str) -> Result<Setup, Diagnostics> {
        Ok(self.side(a)?.against(&self.side(b)?))
    }

    /// The unit that `analysis.dummy` names.
    pub fn named_dummy(&self) -> Option<UnitKind> {
        let id = self.analysis.dummy.as_ref()?;
        self.unit(id)
    }

    /// This pack with other values, compiled anew.
    pub fn variant<'c, V: ToString>(
        &self,
        changes: impl IntoIterator<Item = (&'c str, V)>,
    ) -> Result<Self, Diagnostics> {
        let Draft { manifest, tables, tile_maps, layouts, findings, overridden, places } =
            &*self.draft;
        let tables = tables
            .iter()
            .filter(|(name, _)| *name != crate::schema::SOURCES)
            .map(|(name, files)| (name.clone(), files.clone()))
            .collect();
        let mut draft = Draft {
            manifest: manifest.clone(),
            tables,
            tile_maps: tile_maps.clone(),
            layouts: layouts.clone(),
            findings: findings.clone(),
            overridden: overridden.clone(),
            places: Arc::clone(places),
        };
        for (address, value) in changes {
            draft.set(address, &value.to_string())?;
        }
        let pack = Self { sources: Arc::clone(&self.sources), ..draft.compile()? };
        if pack.broken.is_subset(&self.broken) { Ok(pack) } else { Err(pack.findings) }
    }

    /// The characters to rank.
    pub fn characters(&self) -> impl Iterator<Item = UnitKind> {
        self.units.entries().filter(|(_, info)| info.ranked).map(|(kind, _)| kind)
    }

    /// The character with this id.
    pub fn character(&self, id: &str) -> Result<UnitKind, Diagnostics> {
        self.characters().find(|unit| self.rules.units[*unit].id == id).ok_or_else(|| {
            let remedy = suggest(id, self.characters().map(|unit| &self.rules.units[unit].id));
            Diagnostics::of_error(
                "unknown-unit",
                Place::default(),
                text!("there is no character `{id}`", id),
                remedy,
            )
        })
    }

    /// The stat with this name.
    pub fn stat(&self, name: &str) -> Option<StatId> {
        self.rules.stats.find(|stat| sonmat_tables::same_column(&stat.id, name))
    }

    /// The column of the units table that gives a stat. That of `max_hp` is usually `hp`.
    pub fn column_of(&self, stat: StatId) -> &str {
        let tables = || self.draft.tables.get(self.rules.unit_table).into_iter().flatten();
        let header =
            |name: &str| tables().find_map(|table| Some(&table.columns[table.column(name)?]));
        let (id, resource) =
            (&self.rules.stats[stat].id, self.rules.resources.iter().find(|own| own.max == stat));
        header(id).or_else(|| header(&resource?.id)).unwrap_or(id)
    }

    /// The addresses of the rows that a unit's fights depend on: its own, its skills, statuses and summons.
    pub fn rows_behind(&self, unit: UnitKind) -> BTreeSet<String> {
        self.rules
            .reachable([Row::Unit(unit)])
            .into_iter()
            .map(|row| self.address_of(row))
            .collect()
    }

    /// The addresses of the actions, modifiers, triggers or members that belong to a row.
    pub fn rows_within(&self, address: &str) -> &[String] {
        let owned = self.owned.get_or_init(|| {
            let mut owned = BTreeMap::<String, Vec<String>>::new();
            self.owners
                .iter()
                .for_each(|(row, owner)| owned.entry(owner.clone()).or_default().push(row.clone()));
            owned
        });
        owned.get(address).map_or(&[], Vec::as_slice)
    }

    /// Whether it is an import that says only what its characters deal, and not what being hit does to them.
    pub fn is_one_sided(&self) -> bool {
        !self.sources.is_empty() && !self.analysis.takes_hits
    }

    /// The address of a row, such as `skills.fireball`.
    pub fn address_of(&self, row: Row) -> String {
        match row {
            Row::Unit(unit) => self.rules.address_of_unit(unit),
            Row::Skill(skill) => self.rules.address_of(Origin::Skill(skill)),
            Row::Status(status) => self.rules.address_of(Origin::Status(status)),
            Row::Projectile(kind) => format!("projectiles.{}", self.rules.projectiles[kind].id),
        }
    }

    /// Whether no row has an error.
    pub fn is_sound(&self) -> bool {
        self.broken.is_empty()
    }

    /// A row with an error that this unit depends on, if there is one.
    pub fn fault_behind(&self, unit: UnitKind) -> Option<String> {
        if self.broken.is_empty() {
            return None;
        }
        self.rows_behind(unit).into_iter().find(|row| self.broken.contains(row))
    }

    /// Where the value or row at an address is written. For an imported pack, that is in the export.
    pub fn place(&self, address: &str) -> Place {
        let row = address.rsplit_once('.').map_or(address, |(row, _)| row);
        let imported =
            [address, row].into_iter().find_map(|key| self.sources.get(key)).map(Provenance::place);
        let rows = || self.rows.get_or_init(|| self.draft.row_places());
        let written = || [address, row].into_iter().find_map(|key| rows().get(key).cloned());
        imported
            .or_else(written)
            .map_or_else(|| self.draft.manifest.place(address), |place| place.address(address))
    }

    /// A fight's fault as a message about this pack's files.
    pub fn explain(&self, fault: &Fault) -> Diagnostic {
        let kind = fault.kind();
        Diagnostic::new(
            Severity::Error,
            kind.code(),
            self.place(fault.address()),
            fault.message_text(),
            kind.remedy_text(),
        )
    }
}

#[cfg(test)]
mod tests {
    use sonmat_tables::Files;

    use crate::{Draft, MANIFEST};

    #[test]
    fn a_dummy_that_is_named_in_another_case_is_still_that_unit() {
        let manifest = "format = 1\ntables.units = 'units.csv'\nanalysis.dummy = 'OGRE'";
        let files =
            Files::from_iter([(MANIFEST, manifest), ("units.csv", "id,hp\nhero,5\nogre,9\n")]);
        let pack = Draft::read(&files).and_then(Draft::compile).expect("a sound pack");
        assert_eq!(pack.named_dummy().map(|unit| &*pack.rules.units[unit].id), Some("ogre"));
    }
}
