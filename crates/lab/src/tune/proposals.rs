//! A change for each character that is too strong or too weak, under any yardstick.

use std::collections::BTreeSet;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Yardstick;

use super::guards::{Adjustment, Guards};
use super::mending::{Aim, Lever, Tweak, mend};
use super::numbers::{Number, Numbers};
use crate::fights::Edit;
use crate::model::Tier;
use crate::ranking::{Effort, Ranker, Rating, Ratings, tier};

/// A proposal that was cut short to keep a clear rate must still close this share of the gap.
const NARROWED: f64 = 1.0 / 3.0;

/// What is proposed for one character.
#[derive(Clone)]
pub(crate) struct Plan {
    pub unit: UnitKind,
    /// 1 for a buff, and -1 for a nerf.
    pub sign: f64,
    pub tweaks: Vec<Tweak>,
    pub is_limited: bool,
    pub is_verified: bool,
    /// The character's rating with this plan and all verified ones in place.
    pub after: Option<Rating>,
}

impl Plan {
    pub(super) fn halve(&mut self) {
        self.is_limited = true;
        self.tweaks.iter_mut().for_each(|tweak| tweak.to = tweak.halfway);
    }
}

#[derive(Default)]
pub(crate) struct Proposals {
    pub plans: Vec<Plan>,
    pub adjustments: Vec<Adjustment>,
    /// The edits of all verified plans, and of the adjustments.
    pub edits: Vec<Edit>,
}

pub(super) fn edits_of(plans: &[Plan]) -> Vec<Edit> {
    plans.iter().flat_map(|plan| &plan.tweaks).map(Tweak::edit).collect()
}

pub(crate) struct Proposer<'a> {
    pub numbers: &'a Numbers<'a>,
    pub yardstick: Yardstick,
    pub ranker: &'a mut dyn Ranker,
    pub guards: Option<Guards<'a>>,
}

impl Proposer<'_> {
    /// The most rounds, outliers in a round, and numbers changed for one outlier. They are lower
    /// where a candidate costs more to measure.
    fn limits(&self) -> [usize; 3] {
        match self.yardstick {
            Yardstick::Dps => [3, usize::MAX, 4],
            Yardstick::Duels => [3, 40, 3],
            _ => [2, 6, 2],
        }
    }

    pub fn propose(mut self, before: &Ratings) -> Result<Proposals, Diagnostics> {
        let (mut plans, tiers) = (self.search(before)?, self.numbers.lab.pack.analysis.tiers);
        let mut dropped = Vec::new();
        loop {
            let adjustments = self
                .guards
                .as_ref()
                .map(|guards| guards.hold(&mut plans))
                .transpose()?
                .unwrap_or_default();
            let of_enemies =
                adjustments.iter().flat_map(|adjustment| &adjustment.tweaks).map(Tweak::edit);
            let edits: Vec<Edit> = edits_of(&plans).into_iter().chain(of_enemies).collect();
            self.ranker.accept(&edits)?;
            let after = self.ranker.rank()?;
            for plan in &mut plans {
                plan.after = after.get(&plan.unit).cloned();
                plan.is_verified = !plan.tweaks.is_empty()
                    && plan.after.as_ref().is_some_and(|after| {
                        let gain = before
                            .get(&plan.unit)
                            .map_or(0.0, |before| before.distance() * (1.0 - NARROWED))
                            - after.distance();
                        !after.tier(&tiers).is_outlier() || (plan.is_limited && gain > 0.0)
                    });
            }
            // Without those that failed, the others have to be checked again.
            let is_settled = plans.iter().all(|plan| plan.is_verified || plan.tweaks.is_empty());
            dropped.extend(plans.extract_if(.., |plan| !plan.is_verified));
            if is_settled {
                plans.extend(dropped);
                return Ok(Proposals { plans, adjustments, edits });
            }
        }
    }

    /// Plans for the outliers, the farthest from its peers first, each with the earlier plans in
    /// place.
    fn search(&mut self, before: &Ratings) -> Result<Vec<Plan>, Diagnostics> {
        let (lab, [rounds, most, _]) = (self.numbers.lab, self.limits());
        let (tiers, mut ratings) = (lab.pack.analysis.tiers, before.clone());
        let (mut plans, mut edits) = (Vec::<Plan>::new(), Vec::new());
        for round in 0..rounds {
            let mut outliers: Vec<(&UnitKind, &Rating)> =
                ratings.iter().filter(|(_, rating)| rating.tier(&tiers).is_outlier()).collect();
            // In real fights one character's gain is another's loss, so chasing new outliers would
            // never end.
            outliers.retain(|(unit, _)| {
                self.yardstick == Yardstick::Dps
                    || before.get(unit).is_some_and(|rating| rating.tier(&tiers).is_outlier())
            });
            outliers.sort_by(|x, y| y.1.distance().total_cmp(&x.1.distance()));
            outliers.truncate(most);
            let (count, mut has_changed) = (edits.len(), false);
            lab.options.progress.begin(outliers.len() as u64);
            for (&unit, rating) in outliers {
                let sign = if rating.ratio.mean > 1.0 { -1.0 } else { 1.0 };
                let place = plans.iter().position(|plan| plan.unit == unit);
                // An earlier change may have fixed this outlier. In parties it gets a change
                // anyway, since a nerf and a buff together keep the clear rate.
                let is_mended = has_changed
                    && self.yardstick != Yardstick::Encounters
                    && tier(self.ranker.rate(unit, &[], Effort::Close)?, &tiers)
                        != if sign < 0.0 { Tier::Op } else { Tier::C };
                if !is_mended && place.is_none_or(|place| plans[place].sign == sign) {
                    let tweaks = self.mend(unit, sign, &ratings, &edits)?;
                    edits.extend(tweaks.iter().map(Tweak::edit));
                    self.ranker.accept(&edits)?;
                    has_changed = edits.len() > count;
                    match place {
                        Some(place) => plans[place].tweaks.extend(tweaks),
                        None => plans.push(Plan {
                            unit,
                            sign,
                            tweaks,
                            is_limited: false,
                            is_verified: false,
                            after: None,
                        }),
                    }
                }
                lab.options.progress.advance(1);
            }
            if !has_changed || round + 1 == rounds {
                break;
            }
            ratings = self.ranker.rank()?;
        }
        Ok(plans)
    }

    /// The changes for one outlier, trying its odd numbers first. It aims well inside the next
    /// tier, so that the next small change does not undo it.
    fn mend(
        &self,
        unit: UnitKind,
        sign: f64,
        ratings: &Ratings,
        made: &[Edit],
    ) -> Result<Vec<Tweak>, Diagnostics> {
        let (lab, is_dps) = (self.numbers.lab, self.yardstick == Yardstick::Dps);
        let (pack, tiers) = (lab.pack, lab.pack.analysis.tiers);
        let value = match (sign < 0.0, is_dps) {
            (true, true) => tiers.op.midpoint(tiers.s_plus),
            (false, true) => tiers.a.midpoint(tiers.b),
            (true, false) => tiers.s_plus.midpoint(tiers.s),
            (false, false) => tiers.a,
        };
        let is_free = |number: &Number| made.iter().all(|edit| edit.path() != number.edit.path());
        // A shared number may be turned if all who share it are off the same way.
        let leans = |holder: &UnitKind| {
            ratings.get(holder).is_some_and(|rating| sign * (value - rating.ratio.mean) > 0.0)
        };
        let is_common =
            |number: &Number| lab.holders().get(&number.row).into_iter().flatten().all(leans);
        let oddities = self.numbers.oddities(unit, &ratings[&unit].peers, -sign);
        let odd = oddities.iter().filter(|odd| is_free(&odd.number) && is_common(&odd.number));
        let odd: Vec<Lever> =
            odd.filter_map(|odd| Lever::restoring(pack, &odd.number, odd.usual)).collect();
        let mut own = self.numbers.unshared(unit, &BTreeSet::from([unit]));
        own.retain(|number| {
            is_free(number)
                && self.guards.as_ref().is_none_or(|guards| !guards.is_used_by_enemy(number.row))
        });
        let levers = |keeps: &dyn Fn(&Number) -> bool| {
            let parts = |number: &Number| if is_dps && !number.is_stat { 6.0 } else { 20.0 };
            own.iter()
                .filter(|number| keeps(number))
                .filter_map(|number| Lever::usual(pack, number, sign, parts(number)))
                .collect()
        };
        // Stats do more than deal damage, which a dummy cannot show, so there they are the last resort.
        let groups = match is_dps {
            true => vec![odd, levers(&|number| !number.is_stat), levers(&|number| number.is_stat)],
            false => vec![odd, levers(&|_| true)],
        };
        let ranker = &*self.ranker;
        mend(&groups, Aim { value, sign }, self.limits()[2], &|trying, effort| {
            ranker.rate(unit, trying, effort)
        })
    }
}
