//! Clear rates by level, the level that each encounter needs, and where the difficulty jumps.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

use super::{Stage, Trial};
use crate::estimate::median;
use crate::fights::{Lab, unless_broken};
use crate::model::{Encounter, LevelRate};
use crate::{Estimate, scenario};

/// The levels that are shown where the pack names none.
const RUNGS: u16 = 7;
/// Where a pack has no greatest level, the search stops at this, or at four times the party's.
const USUAL_TOP: u16 = 100;
/// With more solo characters than this, one level is found for the whole pool instead of one for each.
const MOST_SOLOISTS: usize = 8;
/// A short trial rules out the many levels that are far from the goal. Near an even chance, this
/// many fights all end alike less than once in a thousand times.
const PILOT_RUNS: u64 = 14;
const EVEN_GOALS: std::ops::RangeInclusive<f64> = 0.4..=0.6;
/// A spike needs a clear rate that is this far below the previous encounter's, or below 50%.
const SPIKE_DROP: f64 = 0.15;
/// The party's shortfall in levels must also grow by this many, and by twice the usual step.
const SPIKE_LEVELS: f64 = 2.0;
/// With no levels to go by, the drop alone must be this large.
const PLAIN_DROP: f64 = 0.3;

impl scenario::Encounter {
    pub(super) fn has_levels_by_member(&self, pack: &Pack) -> bool {
        self.size() == 1
            && (2..=MOST_SOLOISTS).contains(&self.pool().len())
            && self.usual_level(pack).is_some()
    }
}

impl Stage<'_> {
    /// The trial was played at the usual level, so that level needs no more fights.
    fn known_rate(&self, lab: &Lab<'_>, trial: &Trial, level: u16) -> Option<Estimate> {
        (self.encounter.usual_level(lab.pack) == Some(level)).then(|| trial.clear_rate())
    }

    fn runs_for_a_level(&self) -> u64 {
        self.runs.div_ceil(8).max(self.runs.min(60))
    }

    /// A level at which the party cannot even enter clears nothing.
    fn try_level(
        &self,
        lab: &Lab<'_>,
        encounter: &scenario::Encounter,
        level: u16,
        runs: u64,
    ) -> Result<Estimate, Diagnostics> {
        let mut draw = encounter.draw(lab.pack, runs, lab.options.seed);
        draw.bouts.iter_mut().for_each(|bout| bout.a.level = Some(level));
        let results = unless_broken(lab.play(&[], &draw.bouts))?;
        Ok(results.map(|results| Trial::of(&draw, &results).clear_rate()).unwrap_or_default())
    }

    pub(super) fn rungs(
        &self,
        lab: &Lab<'_>,
        trial: &Trial,
        levels: &[u16],
    ) -> Result<Vec<LevelRate>, Diagnostics> {
        crate::fights::par_map(levels, |&level| {
            let clear_rate = match self.known_rate(lab, trial, level) {
                Some(rate) => rate,
                None => self.try_level(lab, self.encounter, level, self.runs_for_a_level())?,
            };
            Ok(LevelRate { level, clear_rate })
        })
    }

    pub(super) fn level_needed(
        &self,
        lab: &Lab<'_>,
        trial: &Trial,
    ) -> Result<Option<u16>, Diagnostics> {
        let Some(start) = self.encounter.usual_level(lab.pack) else { return Ok(None) };
        self.first_level(lab, self.encounter, [start, top_level(lab, start)], Some(trial))
    }

    /// The level that one character needs on its own. The search starts from the whole pool's.
    pub(super) fn level_needed_by(
        &self,
        lab: &Lab<'_>,
        unit: UnitKind,
        together: Option<u16>,
    ) -> Result<Option<u16>, Diagnostics> {
        let usual = self.encounter.usual_level(lab.pack);
        let Some(usual) = usual.filter(|_| self.encounter.has_levels_by_member(lab.pack)) else {
            return Ok(None);
        };
        let (mut alone, top) = (self.encounter.clone(), top_level(lab, usual));
        alone
            .slots
            .iter_mut()
            .for_each(|slot| slot.candidates.retain(|seats| seats[0].unit == unit));
        self.first_level(lab, &alone, [together.unwrap_or(top), top], None)
    }

    /// The lowest level up to `top` that reaches the wanted clear rate.
    ///
    /// It takes doubling strides from `start` until the goal is crossed, and then bisects.
    fn first_level(
        &self,
        lab: &Lab<'_>,
        encounter: &scenario::Encounter,
        [start, top]: [u16; 2],
        trial: Option<&Trial>,
    ) -> Result<Option<u16>, Diagnostics> {
        let goal =
            self.encounter.wanted.map(|[low, _]| low).filter(|low| *low > 0.0).unwrap_or(0.5);
        let is_enough = |level| -> Result<bool, Diagnostics> {
            if let Some(rate) = trial.and_then(|trial| self.known_rate(lab, trial, level)) {
                return Ok(rate.mean >= goal);
            }
            if EVEN_GOALS.contains(&goal) && encounter.count_parties() <= MOST_SOLOISTS as f64 {
                let pilot = self.try_level(lab, encounter, level, PILOT_RUNS)?.mean;
                if pilot == 0.0 || pilot == 1.0 {
                    return Ok(pilot == 1.0);
                }
            }
            Ok(self.try_level(lab, encounter, level, self.runs_for_a_level())?.mean >= goal)
        };
        let (mut short, mut enough) =
            if is_enough(start)? { (None, Some(start)) } else { (Some(start), None) };
        let mut stride = (start / 15).max(1);
        loop {
            let level = match (short, enough) {
                (Some(short), None) if short >= top => return Ok(None),
                (Some(short), None) => short.saturating_add(stride).min(top),
                (None, Some(1)) => return Ok(Some(1)),
                (None, Some(enough)) => enough.saturating_sub(stride).max(1),
                (Some(short), Some(enough)) if enough - short > 1 => short.midpoint(enough),
                _ => return Ok(enough),
            };
            *(if is_enough(level)? { &mut enough } else { &mut short }) = Some(level);
            stride = stride.saturating_mul(2);
        }
    }
}

fn top_level(lab: &Lab<'_>, usual: u16) -> u16 {
    let of_campaign = lab.pack.content.settings.as_ref().map(|settings| settings.max_level);
    lab.pack
        .analysis
        .max_level
        .map(u16::from)
        .or(of_campaign)
        .unwrap_or(USUAL_TOP.max(usual.saturating_mul(4)))
        .max(usual)
}

/// Even steps that cover the parties' levels and those that are needed.
pub(super) fn ladder(lab: &Lab<'_>, encounters: &[Encounter]) -> Vec<u16> {
    let levels = || {
        encounters.iter().flat_map(|encounter| [encounter.level, encounter.level_needed]).flatten()
    };
    let (Some(least), Some(most)) = (levels().min(), levels().max()) else { return Vec::new() };
    let step = (most - least).div_ceil(RUNGS - 2).max(most / 20).max(1);
    let anchor = encounters.iter().find_map(|encounter| encounter.level).unwrap_or(least);
    let spare = (RUNGS - 1).saturating_mul(step).saturating_sub(most - least) / 2;
    let first = anchor - (anchor - least.saturating_sub(spare).max(1)) / step * step;
    (0..RUNGS)
        .map_while(|rung| first.checked_add(rung.checked_mul(step)?))
        .filter(|level| *level <= top_level(lab, most))
        .collect()
}

/// `follows` says of each encounter whether the game has it right after the one listed before it.
pub(super) fn mark_spikes(encounters: &mut [Encounter], follows: &[bool]) {
    let lacking = |encounter: &Encounter| {
        Some(f64::from(encounter.level_needed?) - f64::from(encounter.level?))
    };
    let step = |place: usize| {
        Some(lacking(&encounters[place])? - lacking(&encounters[place.checked_sub(1)?])?)
    };
    let steps: Vec<Option<f64>> =
        (0..encounters.len()).map(|place| step(place).filter(|_| follows[place])).collect();
    for place in (1..encounters.len()).filter(|place| follows[*place]) {
        let rate = encounters[place].clear_rate.mean;
        let drop = encounters[place - 1].clear_rate.mean - rate;
        let others = steps.iter().enumerate().filter(|(other, _)| *other != place);
        let others: Vec<f64> =
            others.filter_map(|(_, step)| Some(step.as_ref()?.max(0.0))).collect();
        let usual = if others.is_empty() { 0.0 } else { median(&others) };
        encounters[place].spike = match steps[place] {
            Some(step) => {
                // Whoever has got this far has the level that any fight before needed.
                let is_new = encounters[..place]
                    .iter()
                    .all(|encounter| encounter.level_needed < encounters[place].level_needed);
                is_new
                    && step >= SPIKE_LEVELS.max(2.0 * usual)
                    && (drop >= SPIKE_DROP || rate < 0.5)
            }
            None => drop >= PLAIN_DROP,
        };
    }
}

/// The id of the hardest spike. With no spike, that of the hardest encounter whose clear rate is
/// below the wanted band, or below 50% if it has none.
pub(crate) fn wall(encounters: &[Encounter]) -> Option<String> {
    let is_hard = |encounter: &Encounter| {
        encounter.clear_rate.mean < encounter.wanted.map_or(0.5, |[low, _]| low)
    };
    // Of several that nobody clears, the wall is where the rate falls furthest.
    let rank = |&(place, encounter): &(usize, &Encounter)| {
        let before = encounters[place.saturating_sub(1)].clear_rate.mean;
        [
            encounter.clear_rate.mean,
            if encounter.spike { -before } else { 0.0 },
            encounter.margin.mean,
        ]
    };
    let hardest = |holds: &dyn Fn(&Encounter) -> bool| {
        let all = encounters.iter().enumerate().filter(|(_, encounter)| holds(encounter));
        all.min_by(|x, y| rank(x).partial_cmp(&rank(y)).unwrap_or(std::cmp::Ordering::Equal))
    };
    hardest(&|encounter| encounter.spike)
        .or_else(|| hardest(&is_hard))
        .map(|(_, own)| own.id.clone())
}
