//! Fighters with more of a stat, or without a skill, while their opponents stay as they are.

use std::sync::Arc;

use sonmat_engine::rules::{Rules, UnitDef};
use sonmat_engine::{Fighter, SkillId, StatId, UnitKind};
use sonmat_pack::Pack;

/// A stat's weight is what this share more of it gains.
pub const STAT_STEP: f64 = 0.1;

/// The stats worth weighing: a unit's own columns but for those at 0, and all that it derives by a formula.
pub(crate) fn weighable(pack: &Pack, fighter: &Fighter) -> Vec<StatId> {
    let base = &pack.rules.units[fighter.kind].base;
    let is_weighable = |stat: &StatId| match (given(fighter, *stat), base[*stat].as_constant()) {
        (Some(value), _) => value != 0.0,
        (None, Some(value)) => value != 0.0 && pack.column_stats.contains(stat),
        (None, None) => true,
    };
    base.ids().filter(is_weighable).collect()
}

fn given(fighter: &Fighter, stat: StatId) -> Option<f64> {
    fighter.stats.iter().find(|(own, _)| *own == stat).map(|(_, value)| *value)
}

/// Gives a fighter a step more of a stat. A formula stays one, so that it still follows the stats that it reads.
pub(crate) fn raise(rules: &mut Arc<Rules>, fighter: &mut Fighter, stat: StatId) {
    let formula = &rules.units[fighter.kind].base[stat];
    let Some(value) = given(fighter, stat).or(formula.as_constant()) else {
        let raised = formula.times(1.0 + STAT_STEP);
        return own_row(rules, &mut fighter.kind).base[stat] = raised;
    };
    // A tenth more than six shots would still be six.
    let is_whole_pool =
        value.fract() == 0.0 && rules.resources.iter().any(|resource| resource.max == stat);
    let more = value * (1.0 + STAT_STEP);
    fighter.stats.insert(0, (stat, if is_whole_pool { sonmat_formula::ceil(more) } else { more }));
}

/// Takes a skill from a fighter. Whatever plays it goes on playing it, with the rest.
pub(crate) fn ban(rules: &mut Arc<Rules>, fighter: &mut Fighter, skill: SkillId) {
    own_row(rules, &mut fighter.kind).skills.retain(|own| *own != skill);
}

/// A copy of a unit's row, since the other side may have the same unit.
fn own_row<'r>(rules: &'r mut Arc<Rules>, kind: &mut UnitKind) -> &'r mut UnitDef {
    let units = &mut Arc::make_mut(rules).units;
    *kind = units.push(units[*kind].clone());
    &mut units[*kind]
}
