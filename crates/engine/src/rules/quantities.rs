//! The formulas of a row that say how much and how long, for tools that look for them or replace them.

use super::{Action, Effect, Formula, Row, Rules};
use crate::StatId;

/// What a formula gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// A unit's stat before modifiers.
    Stat(StatId),
    /// An action's amount, or a status's value, shield or modifier.
    Amount,
    /// How long a status or a summon lasts.
    Lifetime,
    /// The time between a status's ticks.
    Period,
    /// A skill's cooldown.
    Cooldown,
    /// A skill's cast time or duration.
    Length,
    /// What a skill costs.
    Cost,
}

/// One walk, for shared and for mutable references.
macro_rules! walk {
    ($(#[$doc:meta])* $visibility:vis fn $of_row:ident, $of_action:ident $(, $mutable:tt)?) => {
        impl Rules {
            $(#[$doc])*
            $visibility fn $of_row(&$($mutable)? self, row: Row, visit: &mut impl FnMut(Quantity, &$($mutable)? Formula)) {
                match row {
                    Row::Unit(unit) => {
                        for stat in self.stats.ids() {
                            visit(Quantity::Stat(stat), &$($mutable)? self.units[unit].base[stat]);
                        }
                    }
                    Row::Skill(skill) => {
                        let skill = &$($mutable)? self.skills[skill];
                        visit(Quantity::Cooldown, &$($mutable)? skill.cooldown);
                        visit(Quantity::Length, &$($mutable)? skill.cast_time);
                        visit(Quantity::Length, &$($mutable)? skill.duration);
                        for (_, cost) in &$($mutable)? skill.costs {
                            visit(Quantity::Cost, cost);
                        }
                        for (_, action) in &$($mutable)? skill.timeline {
                            $of_action(action, visit);
                        }
                    }
                    Row::Status(status) => {
                        let status = &$($mutable)? self.statuses[status];
                        for (quantity, formula) in [
                            (Quantity::Lifetime, &$($mutable)? status.duration),
                            (Quantity::Period, &$($mutable)? status.period),
                            (Quantity::Amount, &$($mutable)? status.value),
                            (Quantity::Amount, &$($mutable)? status.absorbs),
                        ] {
                            formula.into_iter().for_each(|formula| visit(quantity, formula));
                        }
                        for modifier in &$($mutable)? status.modifiers {
                            visit(Quantity::Amount, &$($mutable)? modifier.value);
                        }
                        for action in [&$($mutable)? status.on_apply, &$($mutable)? status.on_tick].into_iter().flatten() {
                            $of_action(action, visit);
                        }
                        for (_, action) in &$($mutable)? status.on_end {
                            $of_action(action, visit);
                        }
                        for trigger in &status.links.triggers {
                            for action in &$($mutable)? self.triggers[*trigger].actions {
                                $of_action(action, visit);
                            }
                        }
                    }
                    Row::Projectile(kind) => {
                        let shot = &$($mutable)? self.projectiles[kind];
                        for action in [&$($mutable)? shot.on_impact, &$($mutable)? shot.on_expire].into_iter().flatten() {
                            $of_action(action, visit);
                        }
                    }
                }
            }
        }

        fn $of_action(action: &$($mutable)? Action, visit: &mut impl FnMut(Quantity, &$($mutable)? Formula)) {
            visit(Quantity::Amount, &$($mutable)? action.amount);
            if let Effect::Apply { duration: Some(duration), .. } | Effect::Summon { duration: Some(duration), .. } =
                &$($mutable)? action.effect
            {
                visit(Quantity::Lifetime, duration);
            }
            if let Effect::Apply { value: Some(value), .. } = &$($mutable)? action.effect {
                visit(Quantity::Amount, value);
            }
            for sequel in &$($mutable)? action.sequels {
                $of_action(sequel, visit);
            }
        }
    };
}

walk! {
    /// Visits each quantity of a row, and of the actions, modifiers and triggers that belong to it.
    pub fn quantities, of_action
}
walk! {
    /// As [`Self::quantities`], to change them.
    fn quantities_mut, of_action_mut, mut
}

impl Rules {
    /// Replaces the plain number that a row has at an address.
    pub fn replace_number(&mut self, row: Row, address: &str, value: f64) {
        let replace = &mut |_, formula: &mut Formula| {
            if formula.address() == address {
                *formula = Formula::constant(value).at(address);
            }
        };
        self.quantities_mut(row, replace);
        self.strikes.iter_mut().for_each(|strike| of_action_mut(&mut strike.action, replace));
    }
}
