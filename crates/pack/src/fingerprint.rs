//! Hashes of compiled rules, which tell whether a cached figure is still valid.
//!
//! They hash the `Debug` output, so a new field counts with no change here. They must not be stored between runs.

use std::fmt::{Debug, Write};
use std::hash::{Hash, Hasher};

use sonmat_engine::rules::{Row, Rules};
use xxhash_rust::xxh3::xxh3_128;

use crate::Pack;

/// A hash in the making.
#[derive(Clone, Default)]
pub struct Fingerprint(Vec<u8>);

impl Fingerprint {
    /// Adds a value.
    pub fn with(mut self, value: impl Hash) -> Self {
        value.hash(&mut self);
        self
    }

    /// Adds a value that has floats in it.
    pub fn with_debug(mut self, value: impl Debug) -> Self {
        // Writing to memory cannot fail.
        _ = write!(self, "{value:?};");
        self
    }

    /// The hash.
    pub fn digest(&self) -> u128 {
        xxh3_128(&self.0)
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        self.digest() as u64
    }
}

impl Write for Fingerprint {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.extend_from_slice(text.as_bytes());
        Ok(())
    }
}

impl Pack {
    /// The hash of one row, with its actions, modifiers, triggers and policy, and what reports say of it.
    pub fn fingerprint_of(&self, row: Row) -> u128 {
        let (rules, print) = (&self.rules, Fingerprint::default().with(row));
        match row {
            Row::Unit(unit) => {
                let def = &rules.units[unit];
                print.with_debug((def, &rules.policies[def.policy], &self.units[unit]))
            }
            Row::Skill(skill) => print.with_debug((&rules.skills[skill], &self.skills[skill])),
            Row::Status(status) => {
                let def = &rules.statuses[status];
                let triggers: Vec<_> =
                    def.links.triggers.iter().map(|id| &rules.triggers[*id]).collect();
                let policy = def.policy.map(|id| &rules.policies[id]);
                print.with_debug((def, triggers, policy, &self.status_names[status]))
            }
            Row::Projectile(kind) => print.with_debug(&rules.projectiles[kind]),
        }
        .digest()
    }

    /// The hash of the rules that belong to no row, and so may bear on any fight.
    pub fn shared_fingerprint(&self) -> u128 {
        #[rustfmt::skip]
        let Rules {
            stats, stat_order, resources, hit_rules, tags, selectors, signals, turns, chart, space, shapes, combo,
            input_buffer, wave_delay, speed, cooldown_scale, recharge_rate, cuts_spill, summons_follow, retargets, ties,
            blows_trade, double_knockout, think_interval, limits,
            // These go with their rows, follow from the rest, or are only shown.
            units: _, skills: _, statuses: _, triggers: _, policies: _, projectiles: _, strikes: _, links: _,
            unit_table: _, shakes: _, shake_cap: _, cues: _,
        } = &*self.rules;
        Fingerprint::default()
            .with_debug((
                stats, stat_order, resources, hit_rules, tags, selectors, signals, turns, chart,
                space,
            ))
            .with_debug((
                shapes,
                combo,
                input_buffer,
                wave_delay,
                speed,
                cooldown_scale,
                recharge_rate,
                cuts_spill,
            ))
            .with_debug((
                summons_follow,
                retargets,
                ties,
                blows_trade,
                double_knockout,
                think_interval,
                limits,
            ))
            .with_debug((&self.column_stats, self.level))
            .digest()
    }
}
