//! The numbers that a designer could turn for a unit. They are found by what the rules read, and not by any column's name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use sonmat_engine::rules::{Effect, Formula, Quantity, Row, TurnOrder, Variable, Who};
use sonmat_engine::{ResourceId, StatId, UnitKind};
use sonmat_formula::{ceil, floor};
use sonmat_pack::{Pack, Provenance, SkillUse, without_noise};

use super::{Knob, round_step};
use crate::fights::{Edit, Lab, locked};

#[derive(Clone, Debug)]
pub(crate) struct Number {
    /// With its present value.
    pub edit: Edit,
    pub row: Row,
    /// Whether it is one of the unit's own stats. The others are its kit.
    pub is_stat: bool,
    /// 1 if more of it should make the unit stronger, and -1 if less should.
    pub sign: f64,
    is_whole: bool,
}

impl Number {
    pub fn table_and_column(&self) -> (&str, &str) {
        let path = self.edit.path();
        (path.split('.').next().unwrap_or(path), path.rsplit('.').next().unwrap_or(path))
    }

    /// From `low` to `high`, in round steps of about a `parts`th of its value.
    pub(super) fn knob(&self, [low, high]: [f64; 2], parts: f64) -> Option<Knob> {
        let step = match round_step(self.edit.value / parts) {
            // Designers count in tenths and halves more readily than in fifths.
            step if format!("{step:e}").starts_with('2') => step / 2.0,
            step => step,
        }
        .max(f64::from(self.is_whole));
        let step = step.max(round_step((high - low).max(step) / 1000.0));
        let [low, high] =
            [ceil(low / step), floor(high / step)].map(|count| without_noise(count * step));
        Knob::new(self.edit.path(), low, high, step).ok()
    }

    /// From half its value to twice it.
    pub(super) fn usual_range(&self) -> [f64; 2] {
        [self.edit.value / 2.0, self.edit.value * 2.0]
    }
}

/// One field of an export. The rows of a long table can share a name, and differ in their lines.
type Field<'a> = ([&'a Option<String>; 3], Option<u32>);

fn field_of(source: &Provenance) -> Field<'_> {
    ([&source.table, &source.row, &source.field], source.line)
}

pub(crate) struct Numbers<'a> {
    pub lab: &'a Lab<'a>,
    /// Whether the unit is hit as well as hitting, so that its health and its defences count.
    fights: bool,
    /// How many of an import's values each field of the export feeds.
    fed: BTreeMap<Field<'a>, usize>,
    known: Mutex<BTreeMap<UnitKind, Arc<[Number]>>>,
}

impl<'a> Numbers<'a> {
    pub fn new(lab: &'a Lab<'a>, fights: bool) -> Self {
        let mut fed = BTreeMap::new();
        for source in lab.pack.sources.values() {
            *fed.entry(field_of(source)).or_default() += 1;
        }
        Self { lab, fights, fed, known: Mutex::default() }
    }

    /// The numbers of every row that a unit can reach.
    pub fn of(&self, unit: UnitKind) -> Arc<[Number]> {
        let known = locked(&self.known).get(&unit).cloned();
        known.unwrap_or_else(|| {
            Arc::clone(locked(&self.known).entry(unit).or_insert(self.find(unit).into()))
        })
    }

    /// A unit's numbers that no character outside `with` shares.
    pub fn unshared(&self, unit: UnitKind, with: &BTreeSet<UnitKind>) -> Vec<Number> {
        let is_own = |number: &&Number| {
            self.lab
                .holders()
                .get(&number.row)
                .into_iter()
                .flatten()
                .all(|holder| with.contains(holder))
        };
        self.of(unit).iter().filter(is_own).cloned().collect()
    }

    fn find(&self, unit: UnitKind) -> Vec<Number> {
        let (pack, rules, reach) =
            (self.lab.pack, &self.lab.pack.rules, self.lab.reach(Row::Unit(unit)));
        let is_used = |row: &&Row| {
            self.fights
                || !matches!(row, Row::Skill(skill) if pack.skills[*skill].usage == SkillUse::Unused)
        };
        let (rows, mut found): (Vec<Row>, _) =
            (reach.rows.iter().filter(is_used).copied().collect(), Vec::new());
        let (stats, delays, stocks) = self.stats_read(&rows);
        for &row in &rows {
            let (usage, mut counts) = (
                if let Row::Skill(skill) = row { Some(pack.skills[skill].usage) } else { None },
                Vec::new(),
            );
            // An amount of stacks or of summons is a count, which seldom has a step to spare.
            rules.actions_of(row, |action| {
                let is_count =
                    !matches!(action.effect, Effect::Hit(_) | Effect::Heal(_) | Effect::Gain(_));
                counts.extend(is_count.then(|| action.amount.address().to_owned()));
            });
            let mut add = |path: &str, value: f64, sign: f64, stat: Option<StatId>| {
                if value > 0.0 && self.can_be_changed(path, usage) {
                    let is_stock = stat.is_some_and(|stat| stocks.contains(&stat));
                    let is_stat = row == Row::Unit(unit) && !is_stock;
                    let is_whole = value.fract() == 0.0 && (is_stock || value >= 10.0);
                    found.push(Number {
                        edit: Edit::new(pack, path, value),
                        row,
                        is_stat,
                        sign,
                        is_whole,
                    });
                }
            };
            rules.quantities(row, &mut |quantity, formula: &Formula| {
                let (path, Some(value)) = (formula.address(), formula.as_constant()) else {
                    return;
                };
                match quantity {
                    _ if path.is_empty() || counts.iter().any(|count| count == path) => {}
                    Quantity::Stat(stat)
                        if stats.contains(&stat)
                            && Some(stat) != pack.level
                            && path.starts_with(rules.unit_table) =>
                    {
                        add(
                            path,
                            value,
                            if delays.contains(&stat) { -1.0 } else { 1.0 },
                            Some(stat),
                        )
                    }
                    Quantity::Amount | Quantity::Lifetime => add(path, value, 1.0, None),
                    Quantity::Cooldown if self.fights || usage == Some(SkillUse::Skill) => {
                        add(path, value, -1.0, None)
                    }
                    Quantity::Cost if self.fights => add(path, value, -1.0, None),
                    // Any other length is that of an animation.
                    Quantity::Length if usage == Some(SkillUse::Reload) => {
                        add(path, value, -1.0, None)
                    }
                    _ => {}
                }
            });
            if let Row::Skill(skill) = row {
                let read = variables(
                    pack,
                    rules
                        .reachable([row])
                        .into_iter()
                        .filter(|own| *own == row || !matches!(own, Row::Skill(_) | Row::Unit(_))),
                );
                for (place, value) in (0..)
                    .zip(&rules.skills[skill].values)
                    .filter(|(place, _)| read.contains(&Variable::SkillValue(*place)))
                {
                    add(
                        &format!("{}.{}", pack.address_of(row), pack.skill_values[place as usize]),
                        *value,
                        1.0,
                        None,
                    );
                }
            }
        }
        found
    }

    /// Three sets: the stats that these rows depend on, the stats that set a wait, and the pools
    /// that a basic attack spends.
    fn stats_read(&self, rows: &[Row]) -> (BTreeSet<StatId>, BTreeSet<StatId>, BTreeSet<StatId>) {
        let (pack, rules) = (self.lab.pack, &self.lab.pack.rules);
        let (mut stats, mut delays, mut stocks) =
            (BTreeSet::new(), BTreeSet::from_iter(rules.cooldown_scale), BTreeSet::new());
        let own = variables(pack, rows.iter().copied())
            .into_iter()
            .filter(|variable| matches!(variable, Variable::Stat(Who::Actor, _)));
        let of_hits = rules.hit_rules.iter().flat_map(|rule| rule.variables());
        let taken = of_hits
            .filter(|variable| self.fights && matches!(variable, Variable::Stat(Who::Target, _)));
        stats.extend(own.chain(taken).filter_map(|variable| {
            if let Variable::Stat(_, stat) = variable { Some(stat) } else { None }
        }));
        stats
            .extend([rules.speed, rules.cooldown_scale, rules.recharge_rate].into_iter().flatten());
        stats.extend(self.fights.then(|| rules.resources[ResourceId::HEALTH].max));
        match rules.turns.as_ref().map(|turns| &turns.order) {
            Some(TurnOrder::Speed { speed, .. }) => stats.extend(speed.stats()),
            Some(TurnOrder::Gauge { speed, .. }) => stats.extend([*speed]),
            _ => {}
        }
        for &row in rows {
            let Row::Skill(skill) = row else { continue };
            rules.quantities(row, &mut |quantity, formula: &Formula| {
                let is_wait = matches!(quantity, Quantity::Length | Quantity::Cooldown)
                    && formula.variables().len() == 1;
                delays.extend(formula.stats().filter(|_| is_wait));
            });
            for (resource, _) in &rules.skills[skill].costs {
                stats.extend([rules.resources[*resource].max, rules.resources[*resource].regen]);
                stocks.extend(
                    (pack.skills[skill].usage == SkillUse::Basic)
                        .then_some(rules.resources[*resource].max),
                );
            }
        }
        for stat in rules.stat_order.iter().rev() {
            let units = rows.iter().filter_map(|row| {
                if let Row::Unit(unit) = row { Some(&rules.units[*unit]) } else { None }
            });
            let inputs: Vec<StatId> = units
                .filter(|_| stats.contains(stat))
                .flat_map(|unit| unit.base[*stat].stats())
                .collect();
            stats.extend(inputs);
        }
        (stats, delays, stocks)
    }

    /// An imported value must be a field of the export that feeds nothing else, and not a profile's constant for all rows.
    fn can_be_changed(&self, path: &str, usage: Option<SkillUse>) -> bool {
        let sources = &self.lab.pack.sources;
        let Some(source) = sources.get(path) else { return sources.is_empty() };
        // A swing's rate is a designer's number only where a field gives it.
        let needs_scale = source.table.is_none() || usage == Some(SkillUse::Basic);
        let stands_alone = source.field.is_none() || self.fed[&field_of(source)] == 1;
        stands_alone && (source.scale.is_some() || !needs_scale)
    }
}

/// What the quantities of some rows read, and the rules of their hits and heals.
fn variables(pack: &Pack, rows: impl Iterator<Item = Row>) -> Vec<Variable> {
    let (rules, mut read) = (&pack.rules, Vec::new());
    for row in rows.filter(|row| !matches!(row, Row::Unit(_))) {
        rules.quantities(row, &mut |_, formula: &Formula| read.extend(formula.variables()));
        rules.actions_of(row, |action| {
            if let Effect::Hit(rule) | Effect::Try(rule) | Effect::Heal(Some(rule)) = action.effect
            {
                read.extend(rules.hit_rules[rule].variables());
            }
        });
    }
    read
}
