//! Spending the search where it can change a verdict.
//!
//! As many characters as the allowance covers get a few searched fights, those nearest to another
//! verdict first. Those who gain get more, on fresh seeds. Where a gain holds and matters, the
//! search plays that character in the ranking.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Time, UnitKind};

use super::lists::WORTH_A_CHANGE;
use super::seats::{Contest, Habits, Round, Seats};
use crate::Estimate;
use crate::fights::{Keeps, par_map};
use crate::metrics::Uses;
use crate::model::SearchEffort;
use crate::ranking::Ratings;
use crate::scenario::{Players, is_search, search};

/// The allowance is the steps of this many fights for each character, which is about what ranking it takes, within these bounds.
const RANKING_FIGHTS: f64 = 2000.0;
const ALLOWANCE: [f64; 2] = [1.5e6, 8e6];
/// The search takes the greatest of these budgets at which every character can have `FAIR_FIGHTS`.
const ROLLOUTS: [u32; 3] = [512, 128, 32];
const FAIR_FIGHTS: f64 = 40.0;
/// The least and the most fights of a character in each round.
const FIGHTS: [[u64; 2]; 2] = [[8, 48], [32, 300]];
/// A gain of this much counts in the ranking, whether or not it changes a verdict.
const LARGE_GAIN: f64 = 0.1;
/// A point of win rate or clear rate is about this much strength.
const STRENGTH_PER_POINT: f64 = 2.0;
/// The search plays a character in the ranking only if this many of its fights fit in what is left
/// of `PROMOTION_STEPS`.
const PROMOTION_FIGHTS: u64 = 100;
const PROMOTION_STEPS: f64 = 6e6;

/// What the search found.
#[derive(Default)]
pub(crate) struct Study {
    pub effort: SearchEffort,
    /// What the search may spend, in steps.
    pub allowance: f64,
    pub habits: BTreeMap<UnitKind, Habits>,
    pub fights: BTreeMap<UnitKind, u64>,
    pub uses: BTreeMap<UnitKind, (Uses, bool)>,
    /// The gain in win rate or clear rate, for the characters that the search clearly plays better.
    pub gains: BTreeMap<UnitKind, Estimate>,
    /// Those of them that the search plays in the ranking.
    pub promoted: BTreeSet<UnitKind>,
}

impl Study {
    /// `ratings` are by the cheap policies. A character that has none is taken to be far from any other verdict.
    pub fn of(
        seats: &Seats<'_>,
        subjects: &[UnitKind],
        ratings: &Ratings,
    ) -> Result<Self, Diagnostics> {
        let (pack, analysis) = (seats.lab.pack, &seats.lab.pack.analysis);
        if analysis.search_effort == 0.0 {
            return Ok(Self::default());
        }
        let habits: BTreeMap<_, _> =
            subjects.iter().copied().zip(par_map(subjects, |unit| seats.habits(*unit))?).collect();
        let steps: f64 = habits.values().map(|habits| habits.steps).sum();
        let allowance =
            analysis.search_effort * (RANKING_FIGHTS * steps).clamp(ALLOWANCE[0], ALLOWANCE[1]);
        let mut study = Self { allowance, habits, ..Self::default() };
        let has_choice = |unit: &UnitKind| {
            let (habits, skills) = (&study.habits[unit], pack.rules.units[*unit].skills.len());
            habits.steps > 0.0
                && skills > usize::from(!habits.is_group_fight)
                && !is_search(seats.players.of(*unit))
        };
        let mut units: Vec<UnitKind> = subjects.iter().copied().filter(has_choice).collect();
        let fits = |rollouts: &u32| {
            units
                .iter()
                .map(|unit| study.cost(seats, *unit, *rollouts, FAIR_FIGHTS as u64))
                .sum::<f64>()
                <= allowance
        };
        let rollouts = ROLLOUTS.into_iter().find(fits).unwrap_or(ROLLOUTS[2]);
        study.effort =
            SearchEffort { rollouts, characters: units.len(), ..SearchEffort::default() };

        let lacks = |unit: &UnitKind| {
            let ratio = ratings.get(unit).map(|rating| rating.ratio.mean);
            let next = [analysis.tiers.b, analysis.tiers.op]
                .into_iter()
                .find_map(|start| Some(start - ratio.filter(|own| *own < start)?));
            next.map_or(LARGE_GAIN, |gap| (gap / STRENGTH_PER_POINT).min(LARGE_GAIN))
        };
        // A character whose policy leaves a skill unused is the likeliest to gain, so it goes
        // first.
        let uses_all = |unit: &UnitKind| {
            pack.rules.units[*unit]
                .skills
                .iter()
                .all(|skill| study.habits[unit].casts.contains_key(skill))
        };
        units.sort_by(|x, y| lacks(x).total_cmp(&lacks(y)).then(uses_all(x).cmp(&uses_all(y))));
        let mut contenders = study.play(seats, &units, Round::Search, FIGHTS[0])?;
        study.effort.searched = contenders.len();
        let promise = |(unit, contest): &(UnitKind, Contest)| {
            contest.score.mean + contest.score.ci95 / 2.0 - lacks(unit)
        };
        contenders.retain(|(_, contest)| contest.score.mean >= WORTH_A_CHANGE);
        contenders.sort_by(|x, y| promise(y).total_cmp(&promise(x)));
        let units: Vec<UnitKind> = contenders.iter().map(|(unit, _)| *unit).collect();

        let mut left = PROMOTION_STEPS * analysis.search_effort;
        for (unit, contest) in study.play(seats, &units, Round::SearchFinals, FIGHTS[1])? {
            if contest.is_clearly_better() {
                study.gains.insert(unit, contest.gain);
                let cost = study.cost(seats, unit, rollouts, PROMOTION_FIGHTS);
                // Where the outcome is not in doubt, a rating goes by the margin.
                let gain =
                    if contest.gain.mean == 0.0 { contest.score.mean } else { contest.gain.mean };
                if analysis.policy.is_none() && gain >= lacks(&unit) && cost <= left {
                    left -= cost;
                    study.promoted.insert(unit);
                }
            }
        }
        Ok(study)
    }

    pub fn policy(&self) -> String {
        search(self.effort.rollouts)
    }

    /// These players, with the search for those whom it ranks.
    pub fn players(&self, mut players: Players) -> Players {
        self.promoted.iter().for_each(|unit| players.set(*unit, &self.policy()));
        players
    }

    /// What these searched fights cost, in steps. A fight with no rolls is played once.
    pub fn cost(&self, seats: &Seats<'_>, unit: UnitKind, rollouts: u32, fights: u64) -> f64 {
        let Some(habits) = self.habits.get(&unit) else { return f64::INFINITY };
        let played =
            if habits.has_rolled { fights } else { fights.min(seats.count_situations(unit)) };
        played as f64 * habits.cost_of_search(rollouts)
    }

    /// Spends half of the allowance on as many of `units` as can have `least` fights, in order.
    fn play(
        &mut self,
        seats: &Seats<'_>,
        units: &[UnitKind],
        round: Round,
        [least, most]: [u64; 2],
    ) -> Result<Vec<(UnitKind, Contest)>, Diagnostics> {
        let cost = |unit: UnitKind, fights| self.cost(seats, unit, self.effort.rollouts, fights);
        let (allowance, mut spent, mut entries) = (self.allowance / 2.0, 0.0, Vec::new());
        for &unit in units {
            if spent + cost(unit, least) <= allowance {
                spent += cost(unit, least);
                entries.push((unit, self.policy()));
            }
        }
        let fits = |fights: &u64| {
            entries.iter().map(|(unit, _)| cost(*unit, *fights)).sum::<f64>() <= allowance
        };
        let more = std::iter::successors(Some(least), |fights| {
            (*fights < most).then(|| most.min(fights * 3 / 2))
        });
        let fights = more.take_while(fits).last().unwrap_or(least);
        let contests = seats.contests(&entries, fights, round, Keeps::Meters(Time::NEVER))?;
        let played: Vec<(UnitKind, Contest)> = entries
            .iter()
            .zip(contests)
            .filter_map(|((unit, _), contest)| Some((*unit, contest?)))
            .collect();
        for (unit, contest) in &played {
            *self.fights.entry(*unit).or_default() += fights;
            let (uses, has_rolled) = self.uses.entry(*unit).or_default();
            uses.merge(&contest.uses);
            *has_rolled |= contest.has_rolled;
            self.effort.fights += fights;
        }
        Ok(played)
    }
}
