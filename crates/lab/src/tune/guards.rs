//! Keeping clear rates while characters change: by a change to the enemy, or else by changing less.

use std::collections::BTreeSet;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Row;

use super::mending::{Aim, Lever, Tweak, mend};
use super::numbers::{Number, Numbers};
use super::proposals::{Plan, edits_of};
use crate::encounters::{Gauntlet, Stage};
use crate::fights::Edit;
use crate::model::Shift;

/// How far a clear rate may move.
const KEPT_WITHIN: f64 = 0.1;
/// Up to this much of `KEPT_WITHIN` is set aside for noise.
const SLACK: f64 = 0.035;
/// An enemy's numbers move a clear rate steeply, so their steps are about this fraction of their value.
const PARTS: f64 = 100.0;

/// A change to an encounter's enemy.
pub(crate) struct Adjustment {
    pub stage: usize,
    /// 1 if it makes the enemy stronger.
    pub sign: f64,
    pub tweaks: Vec<Tweak>,
}

pub(crate) struct Guards<'a> {
    pub gauntlet: &'a Gauntlet<'a>,
    pub numbers: &'a Numbers<'a>,
}

impl Stage<'_> {
    /// Whether a shift is acceptable. With a wanted band, the clear rate of all parties must be in
    /// it or no farther from it than before, and teams are not checked.
    fn holds(&self, shift: &Shift) -> bool {
        let (before, after) = (shift.before.mean, shift.after.mean);
        let slack =
            (after - before).abs().min(shift.after.less(shift.before).ci95 / 2.0).min(SLACK);
        match self.encounter.wanted {
            Some([low, high]) => {
                shift.team.is_some()
                    || (low.min(before - SLACK)..=high.max(before + SLACK)).contains(&after)
            }
            None => (after - before).abs() + slack <= KEPT_WITHIN,
        }
    }

    /// Where an enemy should bring the clear rate, unless it is fine.
    fn aim(&self, shift: &Shift) -> Option<Aim> {
        let after = shift.after.mean;
        let [low, high] = match self.encounter.wanted {
            Some([low, high]) if (low..=high).contains(&after) => return None,
            Some([low, high]) => [low + (high - low) / 4.0, high - (high - low) / 4.0],
            None if self.holds(shift) => return None,
            // Aim only for the edge of the tolerance, since a change to the enemy also moves the
            // teams that have no changed character.
            None => [-1.0, 1.0].map(|way| shift.before.mean + way * (KEPT_WITHIN - SLACK)),
        };
        Some(if after < low {
            Aim { value: low, sign: 1.0 }
        } else {
            Aim { value: high, sign: -1.0 }
        })
    }
}

impl Guards<'_> {
    fn is_reached_by(&self, stage: &Stage<'_>, row: Row) -> bool {
        stage
            .encounter
            .enemies
            .iter()
            .any(|unit| self.numbers.lab.reach(Row::Unit(*unit)).rows.contains(&row))
    }

    /// Whether an unranked enemy uses a row, so that changing it for a character would change the
    /// enemy too.
    pub(super) fn is_used_by_enemy(&self, row: Row) -> bool {
        let (lab, enemies) = (
            self.numbers.lab,
            self.gauntlet.stages.iter().flat_map(|stage| &stage.encounter.enemies),
        );
        enemies
            .filter(|unit| !lab.pack.units[**unit].ranked)
            .any(|unit| lab.reach(Row::Unit(*unit)).rows.contains(&row))
    }

    fn all_hold(&self, edits: &[Edit]) -> Result<bool, Diagnostics> {
        let shifts = self.gauntlet.shifts(edits)?;
        Ok(self
            .gauntlet
            .stages
            .iter()
            .zip(shifts)
            .all(|(stage, shifts)| shifts.iter().all(|shift| stage.holds(shift))))
    }

    /// Gives the changes to enemies under which the plans keep every clear rate. Where none do, it cuts plans short.
    pub(super) fn hold(&self, plans: &mut [Plan]) -> Result<Vec<Adjustment>, Diagnostics> {
        if let Some(adjustments) = self.adjust(edits_of(plans))? {
            return Ok(adjustments);
        }
        // A nerf and a buff may cancel out, where either alone moves too much.
        let mut halved = plans.to_vec();
        halved.iter_mut().for_each(Plan::halve);
        if self.all_hold(&edits_of(&halved))? {
            plans.clone_from_slice(&halved);
        } else {
            self.keep_those_that_hold(plans)?;
        }
        let has_band = self.gauntlet.stages.iter().any(|stage| stage.encounter.wanted.is_some());
        Ok(if has_band { self.adjust(edits_of(plans))?.unwrap_or_default() } else { Vec::new() })
    }

    fn keep_those_that_hold(&self, plans: &mut [Plan]) -> Result<(), Diagnostics> {
        for place in 0..plans.len() {
            if self.all_hold(&edits_of(&plans[..=place]))? {
                continue;
            }
            plans[place].halve();
            if !self.all_hold(&edits_of(&plans[..=place]))? {
                plans[place].tweaks.clear();
            }
        }
        Ok(())
    }

    /// The changes to enemies that make up for `edits`, or nothing if a clear rate still moves too
    /// far.
    fn adjust(&self, mut edits: Vec<Edit>) -> Result<Option<Vec<Adjustment>>, Diagnostics> {
        let (lab, mut adjustments) = (self.numbers.lab, Vec::new());
        let shifts = self.gauntlet.shifts(&edits)?;
        for (place, stage) in self.gauntlet.stages.iter().enumerate() {
            let Some(aim) = stage.aim(&shifts[place][0]) else { continue };
            let others = || {
                self.gauntlet.stages.iter().filter(|other| other.encounter.id != stage.encounter.id)
            };
            let enemies: BTreeSet<_> = stage.encounter.enemies.iter().copied().collect();
            let mut own: Vec<Number> = enemies
                .iter()
                .flat_map(|unit| self.numbers.unshared(*unit, &BTreeSet::new()))
                .collect();
            own.retain(|number| !others().any(|other| self.is_reached_by(other, number.row)));
            let levers = |is_stat: bool| {
                let group = own.iter().filter(|number| number.is_stat == is_stat);
                group
                    .filter_map(|number| Lever::usual(lab.pack, number, -aim.sign, PARTS))
                    .collect()
            };
            let rate = |trying: &[Edit], effort| {
                Ok(stage.try_out(lab, &[&edits, trying].concat(), effort)?.clear_rate().mean)
            };
            let tweaks = mend(&[levers(true), levers(false)], aim, 2, &rate)?;
            edits.extend(tweaks.iter().map(Tweak::edit));
            adjustments.extend((!tweaks.is_empty()).then_some(Adjustment {
                stage: place,
                sign: -aim.sign,
                tweaks,
            }));
        }
        Ok(self.all_hold(&edits)?.then_some(adjustments))
    }
}
