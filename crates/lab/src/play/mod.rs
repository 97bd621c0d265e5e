//! Competent play: finding a good policy for each character, and how far careless and best play lie from it.
//!
//! Cheap policies are tried first (`lists`). The search, which costs a hundred times as much, goes where it can change a verdict
//! (`best`). Every comparison changes one character's play, on the same seeds.

mod best;
mod lists;
mod seats;

use std::collections::BTreeMap;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Yardstick;

pub(crate) use self::best::Study;
pub(crate) use self::seats::{Round, Seats, uses_in};
use crate::Estimate;
use crate::fights::{Keeps, Lab};
use crate::model::Play;
use crate::scenario::{CARELESS, OWN, Scenarios};

/// What the fights for the careless end of all ranges may cost, in steps, and their least and greatest number for each.
const STEPS: f64 = 1.5e6;
const FIGHTS: [u64; 2] = [24, 400];

impl Scenarios {
    /// With each character played by the best of the cheap policies, unless the pack names one for all.
    pub fn played(mut self, lab: &Lab<'_>) -> Result<Self, Diagnostics> {
        let mut players = self.players.clone();
        match &lab.pack.analysis.policy {
            Some(name) => self.fighters.iter().for_each(|unit| players.set(*unit, name)),
            None => players = lists::choose(&Seats::new(lab, &self))?,
        }
        self.play_by(players);
        Ok(self)
    }

    /// As [`Self::played`], for a job that fights only the encounters.
    pub fn played_in_parties(self, lab: &Lab<'_>) -> Result<Self, Diagnostics> {
        if self.yardstick == Yardstick::Encounters { self.played(lab) } else { Ok(self) }
    }
}

/// The range of each character, around the rate that it has in the ranking.
pub(crate) fn ranges(
    seats: &Seats<'_>,
    study: &Study,
    rates: &BTreeMap<UnitKind, Estimate>,
) -> Result<BTreeMap<UnitKind, Play>, Diagnostics> {
    let has_choice = |unit: &UnitKind| seats.lab.pack.rules.units[*unit].skills.len() > 1;
    let entries: Vec<(UnitKind, String)> = (rates.keys().copied().filter(has_choice))
        .flat_map(|unit| [CARELESS, OWN].map(|name| (unit, name.to_owned())))
        .filter(|(unit, name)| seats.is_seated(*unit) && !seats.is_same_play(*unit, name))
        .collect();
    let fights = seats.affordable(&entries, STEPS)?.clamp(FIGHTS[0], FIGHTS[1]);
    let contests = seats.contests(&entries, fights, Round::Range, Keeps::Endings)?;
    let gains: BTreeMap<_, _> = entries
        .iter()
        .zip(contests)
        .filter_map(|((unit, name), contest)| Some(((*unit, name.as_str()), contest?.gain)))
        .collect();
    let play = |(unit, rate): (&UnitKind, &Estimate)| {
        let (found, is_promoted) = (study.gains.get(unit), study.promoted.contains(unit));
        // The gains are over the cheap policy, which is not the one that ranks where the search has taken its place.
        let lift = found.copied().unwrap_or_default();
        let cheap = if is_promoted { rate.less(lift) } else { *rate };
        let moved = |gain: Option<&Estimate>| {
            let sum = gain.map_or(cheap, |gain| cheap.plus(*gain));
            Estimate { mean: sum.mean.clamp(0.0, 1.0), ..sum }
        };
        let best_policy =
            found.map_or_else(|| seats.players.of(*unit).to_owned(), |_| study.policy());
        let play = Play {
            policy: if is_promoted { study.policy() } else { seats.players.of(*unit).to_owned() },
            best_policy,
            careless: moved(gains.get(&(*unit, CARELESS))),
            own: moved(gains.get(&(*unit, OWN))),
            competent: *rate,
            best: if is_promoted { *rate } else { moved(found) },
            searched: study.fights.get(unit).copied().unwrap_or(0),
        };
        (*unit, play)
    };
    Ok(rates.iter().filter(|(unit, _)| seats.is_seated(**unit)).map(play).collect())
}
