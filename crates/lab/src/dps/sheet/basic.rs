//! Basic DPS: a combo's damage over its time, with the reload where it has a magazine.

use sonmat_engine::SkillId;
use sonmat_pack::{Pack, SkillUse};

use super::ratio;
use crate::dps::arena::hero;
use crate::dps::kit::{Kit, Move};
use crate::model::{Cycle, Magazine};

/// One of a kit's combos.
pub(crate) struct Basic<'k> {
    pub swings: &'k [Move],
    pub magazine: Option<(Magazine, SkillId)>,
}

impl<'k> Basic<'k> {
    pub fn all(kit: &'k Kit, pack: &Pack) -> Vec<Self> {
        kit.combos
            .iter()
            .map(|swings| Self { swings, magazine: magazine(kit, pack, swings) })
            .collect()
    }

    /// The combo that `picked` starts, or else the first of the best.
    pub fn ranked(kit: &'k Kit, pack: &Pack, picked: Option<SkillId>) -> Option<Self> {
        let key = |basic: &Self| (Some(basic.swings[0].id) == picked, basic.dps());
        Self::all(kit, pack)
            .into_iter()
            .reduce(|best, next| if key(&next) > key(&best) { next } else { best })
    }

    pub fn dps(&self) -> f64 {
        self.cycle(|swing| swing.busy).dps
    }

    /// The cycle when each swing keeps its user busy for `busy` after its cast time.
    pub fn cycle(&self, busy: impl Fn(&Move) -> f64) -> Cycle {
        let count = self.swings.len() as u32;
        let (shots, reload) =
            self.magazine.map_or((count, 0.0), |(magazine, _)| (magazine.shots, magazine.reload));
        let mut cycle = Cycle { time: reload, ..Cycle::default() };
        for (place, swing) in (0..).zip(self.swings) {
            // A magazine goes round the combo until it is empty.
            let times = f64::from(shots / count + u32::from(place < shots % count));
            cycle.damage += times * swing.damage;
            cycle.time += times
                * (swing.cast_time + busy(swing) + if place == 0 { swing.cooldown } else { 0.0 });
            cycle.saving += times * (swing.duration - busy(swing));
        }
        Cycle { dps: ratio(cycle.damage, cycle.time), ..cycle }
    }

    /// What it deals in a window that may end within a cycle. The last swing counts by its share of time inside.
    pub fn damage_within(&self, window: f64) -> f64 {
        let cycle = self.cycle(|swing| swing.busy);
        let cycles = sonmat_formula::floor(ratio(window, cycle.time));
        let shots =
            self.magazine.map_or(self.swings.len(), |(magazine, _)| magazine.shots as usize);
        let (mut left, mut damage) = (window - cycles * cycle.time, cycles * cycle.damage);
        for swing in self.swings.iter().cycle().take(shots) {
            if left <= 0.0 {
                break;
            }
            damage += swing.damage * if swing.time() > left { left / swing.time() } else { 1.0 };
            left -= swing.time() + if swing.id == self.swings[0].id { swing.cooldown } else { 0.0 };
        }
        damage
    }

    /// The skills that play it.
    pub fn fillers(&self) -> Vec<SkillId> {
        [self.swings[0].id].into_iter().chain(self.magazine.map(|(_, reload)| reload)).collect()
    }
}

fn magazine(kit: &Kit, pack: &Pack, swings: &[Move]) -> Option<(Magazine, SkillId)> {
    let reload = kit.skills.iter().find(|skill| skill.usage == SkillUse::Reload)?;
    let (resource, cost) = swings[0].costs.iter().find(|(_, cost)| *cost > 0.0)?;
    let capacity = kit.probe.battle().stat(hero(), pack.rules.resources[*resource].max)?;
    Some((
        Magazine { shots: sonmat_formula::floor(capacity / cost) as u32, reload: reload.time() },
        reload.id,
    ))
}
