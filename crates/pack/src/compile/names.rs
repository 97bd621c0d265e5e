//! Every name of a pack, gathered before anything is compiled so that rows can refer to each other in any order.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::marker::PhantomData;

use sonmat_diagnostics::{Text, text};
use sonmat_engine::{
    CueId, HitRuleId, Id, PolicyId, ProjectileKind, ResourceId, SelectorId, ShakeId, ShapeId,
    SignalId, SkillId, StatId, StatusId, TagId, TriggerId, UnitKind,
};

use super::elements::Elements;
use super::{Loader, Rows};
use crate::manifest::{Clock, TurnOrder};
use crate::schema;

/// The resource that every pack has.
pub const HEALTH: &str = "hp";

/// The names of one kind, in the order of their ids.
pub(super) struct Dictionary<I> {
    pub noun: Text,
    /// Names that come from headers ignore case, as headers do. Two row ids can differ in case alone.
    folds_case: bool,
    names: Vec<String>,
    index: HashMap<String, usize>,
    /// By lower case, where only one name has it. Few packs need it.
    loose_index: OnceCell<BTreeMap<String, Option<usize>>>,
    id: PhantomData<I>,
}

impl<I: Id> Dictionary<I> {
    pub fn new<S: AsRef<str>>(
        noun: Text,
        folds_case: bool,
        names: impl IntoIterator<Item = S>,
    ) -> Self {
        let (index, loose_index) = Default::default();
        let mut dictionary =
            Self { noun, folds_case, names: Vec::new(), index, loose_index, id: PhantomData };
        for name in names {
            dictionary.add(name.as_ref());
        }
        dictionary
    }

    /// Names that exist by being mentioned, where a change of case must not make a second one.
    pub fn of_mentions(noun: Text, mentions: impl IntoIterator<Item = String>) -> Self {
        let mut seen = BTreeSet::new();
        Self::new(noun, false, mentions.into_iter().filter(|name| seen.insert(name.to_lowercase())))
    }

    fn add(&mut self, name: &str) -> I {
        self.exact(name).unwrap_or_else(|| {
            let name = if self.folds_case { schema::normalise(name) } else { name.to_owned() };
            self.index.insert(name.clone(), self.names.len());
            self.names.push(name);
            I::at(self.names.len() - 1)
        })
    }

    /// The name as it is written, or else the only one that differs from it in case alone.
    pub fn get(&self, name: &str) -> Option<I> {
        let loose_index = || {
            let mut loose = BTreeMap::new();
            for (index, known) in self.names.iter().enumerate() {
                loose
                    .entry(known.to_lowercase())
                    .and_modify(|twin| *twin = None)
                    .or_insert(Some(index));
            }
            loose
        };
        self.exact(name).or_else(|| {
            let loose = (!self.folds_case).then(|| self.loose_index.get_or_init(loose_index))?;
            loose.get(&name.to_lowercase())?.map(I::at)
        })
    }

    pub fn exact(&self, name: &str) -> Option<I> {
        let folded = || self.folds_case.then(|| self.index.get(&schema::normalise(name)))?;
        let index = self.index.get(name).or_else(folded);
        index.map(|index| I::at(*index))
    }

    pub fn name(&self, id: I) -> &str {
        &self.names[id.index()]
    }

    pub fn iter(&self) -> std::slice::Iter<'_, String> {
        self.names.iter()
    }
}

/// A place in a short list: of a skill's own values, or of hit steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ordinal(pub usize);

impl Id for Ordinal {
    fn at(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

pub(super) struct Names {
    pub stats: Dictionary<StatId>,
    pub resources: Dictionary<ResourceId>,
    pub hit_rules: Dictionary<HitRuleId>,
    pub hit_steps: Dictionary<Ordinal>,
    pub units: Dictionary<UnitKind>,
    pub skills: Dictionary<SkillId>,
    pub skill_values: Dictionary<Ordinal>,
    pub statuses: Dictionary<StatusId>,
    pub tags: Dictionary<TagId>,
    pub selectors: Dictionary<SelectorId>,
    pub triggers: Dictionary<TriggerId>,
    pub policies: Dictionary<PolicyId>,
    pub signals: Dictionary<SignalId>,
    pub shapes: Dictionary<ShapeId>,
    pub projectiles: Dictionary<ProjectileKind>,
    pub shakes: Dictionary<ShakeId>,
    pub cues: Dictionary<CueId>,
    pub teams: Dictionary<Ordinal>,
    pub elements: Elements,
    pub has_turns: bool,
    pub has_gauge: bool,
    /// Whether a row gives a status a value.
    pub has_values: bool,
    /// Only with a plane do formulas know `distance` and `threat`.
    pub has_space: bool,
    /// Only with a combo counter do they know `combo`.
    pub has_combo: bool,
    pub reads_threats: Cell<bool>,
    pub reads_time: Cell<bool>,
    /// Each resource's stats: its maximum and its regeneration.
    pub resource_stats: Vec<(StatId, StatId)>,
    /// The columns of the units table that hold stats.
    pub stat_columns: Vec<(StatId, String)>,
    /// What formulas and settings have asked for, so that a column nothing reads can be pointed out.
    pub stats_read: RefCell<BTreeSet<StatId>>,
    pub skill_values_read: RefCell<BTreeSet<Ordinal>>,
    /// The hit steps that triggers read. A step's index here is its index in a hit's readings.
    pub readings: RefCell<Vec<Ordinal>>,
}

impl Names {
    pub fn collect(loader: &Loader<'_>, rows: &Rows<'_>) -> Self {
        let manifest = loader.manifest;
        let ids = |table: &str| rows[table].iter().map(|row| row.id).collect::<Vec<_>>();
        let resources: Dictionary<ResourceId> = Dictionary::new(
            text!("resource"),
            true,
            [HEALTH].into_iter().chain(manifest.resources.keys().map(String::as_str)),
        );
        let mut stats = Dictionary::new(text!("stat"), true, [""; 0]);
        let resource_stats: Vec<_> = resources
            .iter()
            .map(|id| (stats.add(&format!("max_{id}")), stats.add(&format!("{id}_regen"))))
            .collect();
        // As a column or in `[stats]`, a resource's own name means its maximum.
        let mut stat_for = |name: &str| {
            resources.get(name).map_or_else(|| stats.add(name), |id| resource_stats[id.index()].0)
        };
        let stat_columns = open_columns(loader, loader.draft.name_of(schema::UNITS))
            .into_iter()
            .map(|column| (stat_for(&column), column))
            .collect();
        let mut stats_read: BTreeSet<StatId> =
            manifest.stats.keys().map(|name| stat_for(name)).collect();
        stats_read.extend(resource_stats.iter().flat_map(|(max, regen)| [*max, *regen]));

        let is_cost = |column: &String| {
            column.strip_prefix(schema::COST_PREFIX).is_some_and(|id| resources.get(id).is_some())
        };
        let skill_values =
            open_columns(loader, schema::SKILLS).into_iter().filter(|column| !is_cost(column));
        // Sorted, so that the order in which triggers fire does not depend on the order of the files.
        let mut trigger_ids = ids(schema::TRIGGERS);
        trigger_ids.sort_unstable();
        Self {
            hit_rules: Dictionary::new(text!("hit rule"), false, manifest.hits.keys()),
            hit_steps: Dictionary::new(
                text!("hit step"),
                false,
                manifest.hits.values().flat_map(|steps| steps.keys()),
            ),
            units: Dictionary::new(text!("unit"), false, ids(schema::UNITS)),
            skills: Dictionary::new(text!("skill"), false, ids(schema::SKILLS)),
            skill_values: Dictionary::new(text!("skill value"), true, skill_values),
            statuses: Dictionary::new(text!("status"), false, ids(schema::STATUSES)),
            tags: super::tags::dictionary(rows),
            selectors: super::selectors::dictionary(&rows[schema::SELECTORS]),
            triggers: Dictionary::new(text!("trigger"), false, trigger_ids),
            policies: Dictionary::of_mentions(
                text!("policy"),
                rows[schema::POLICIES].iter().filter_map(|row| row.string("policy")),
            ),
            signals: Dictionary::of_mentions(
                text!("signal"),
                rows[schema::TRIGGERS].iter().filter_map(|row| row.string("signal")),
            ),
            shapes: Dictionary::new(text!("shape"), false, ids(schema::SHAPES)),
            projectiles: Dictionary::new(text!("projectile"), false, ids(schema::PROJECTILES)),
            shakes: Dictionary::new(text!("shake"), false, ids(schema::SHAKES)),
            cues: Dictionary::new(text!("row of `effects`"), false, ids(schema::EFFECTS)),
            teams: Dictionary::new(text!("team"), false, ids(schema::TEAMS)),
            elements: Elements::collect(rows),
            has_turns: manifest.clock == Clock::Turns,
            has_gauge: manifest.turns.as_ref().is_some_and(|turns| turns.order == TurnOrder::Gauge),
            has_values: [schema::STATUSES, schema::ACTIONS]
                .iter()
                .flat_map(|table| &rows[table])
                .any(|row| row.has("value")),
            has_space: manifest.space.is_some(),
            has_combo: manifest.rules.combo_cap.is_some(),
            reads_threats: Cell::default(),
            reads_time: Cell::default(),
            stats,
            resources,
            resource_stats,
            stat_columns,
            stats_read: RefCell::new(stats_read),
            skill_values_read: RefCell::default(),
            readings: RefCell::default(),
        }
    }

    /// The stat that a key of `[stats]` declares.
    pub fn declared_stat(&self, name: &str) -> Option<StatId> {
        self.resources
            .get(name)
            .map(|id| self.resource_stats[id.index()].0)
            .or_else(|| self.stats.get(name))
    }
}

/// The columns that the designer has added to a table, in its files or in its defaults.
pub(super) fn open_columns(loader: &Loader<'_>, table: &str) -> Vec<String> {
    let in_files =
        loader.draft.tables.get(table).into_iter().flatten().flat_map(|file| &file.columns);
    let in_defaults =
        loader.manifest.defaults.get(table).into_iter().flat_map(|defaults| defaults.keys());
    let mut seen = BTreeSet::new();
    let open = in_files
        .chain(in_defaults)
        .filter(|column| !schema::is_comment(column) && !schema::is_fixed_column(table, column));
    open.map(|column| schema::normalise(column))
        .filter(|column| seen.insert(column.clone()))
        .collect()
}
