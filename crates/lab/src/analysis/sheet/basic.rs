//! Basic DPS: a combo's damage over its time, with the reload where it has a magazine.

use sonmat_engine::SkillId;
use sonmat_pack::{Pack, SkillUse};

use super::ratio;
use crate::analysis::arena::hero;
use crate::analysis::kit::{Kit, Move};
use crate::analysis::model::{Cycle, Magazine};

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
