//! How a character's base damage comes about.

use sonmat_engine::rules::Variable;
use sonmat_engine::{Battle, UnitKind};
use sonmat_pack::Pack;

use super::arena::hero;
use crate::model::Derivation;

/// The stat that is base damage, and then each stat that it is derived from.
pub(super) fn base_damage(pack: &Pack, unit: UnitKind, battle: &Battle) -> Vec<Derivation> {
    let def = &pack.rules.units[unit];
    let mut stats: Vec<_> =
        pack.analysis.base_damage.iter().filter_map(|name| pack.stat(name)).collect();
    let mut steps = Vec::new();
    while let Some(&stat) = stats.get(steps.len()) {
        let formula = &def.base[stat];
        for variable in formula.variables() {
            if let Variable::Stat(_, input) = variable
                && !stats.contains(&input)
            {
                stats.push(input);
            }
        }
        let text = formula
            .as_constant()
            .is_none()
            .then(|| pack.draft.text(formula.address()).ok().flatten())
            .flatten();
        steps.push(Derivation {
            stat: pack.rules.stats[stat].id.clone(),
            formula: text,
            value: battle.stat(hero(), stat).unwrap_or_default(),
        });
    }
    steps
}
