//! The unit of work: some fights of two sides. It is plain data, so it can be hashed, and sent to another machine.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Strategy;
use sonmat_engine::{Control, Fault, Fighter, Time};
use sonmat_pack::{Pack, Party};

use super::runner::Fights;
use crate::metrics::{Probe, Results};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Bout {
    pub a: Party,
    pub b: Party,
    pub seed: u64,
    pub fights: Range<u64>,
    pub keeps: Keeps,
}

/// What is kept of fights, besides their totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) enum Keeps {
    Totals,
    /// How each ended, so that two variants can be compared fight by fight.
    Endings,
    /// The endings and the meters, with each side's health read at this interval.
    Meters(Time),
    /// No totals, but a probe of each fight, which is cut off at this time.
    Probes(Time),
}

impl Bout {
    pub fn new(a: Party, b: Party, seed: u64, fights: Range<u64>) -> Self {
        Self { a, b, seed, fights, keeps: Keeps::Totals }
    }

    pub fn keeping(self, keeps: Keeps) -> Self {
        Self { keeps, ..self }
    }

    pub fn count(&self) -> u64 {
        self.fights.end - self.fights.start
    }

    /// Equal for the bouts of two versions of a pack whose fights can be compared one by one.
    pub fn identity(&self) -> (&str, &str, u64, &Range<u64>) {
        (&self.a.units, &self.b.units, self.seed, &self.fights)
    }

    /// Whether a search plays anyone in it.
    pub fn is_searched(&self, pack: &Pack) -> bool {
        let searches = |fighter: &Fighter| match fighter.control {
            Control::Pack => matches!(pack.rules.units[fighter.kind].strategy, Strategy::Search(_)),
            ref control => matches!(control, Control::Search { .. }),
        };
        pack.versus_parties(&self.a, &self.b).is_ok_and(|setup| setup.fighters.iter().any(searches))
    }

    pub(super) fn play(&self, pack: &Pack) -> Result<Results, Diagnostics> {
        let mut setup = pack.versus_parties(&self.a, &self.b)?;
        if let Keeps::Probes(limit) = self.keeps {
            setup.time_limit = Some(limit);
        }
        let fights = Fights { rules: &pack.rules, setup: &setup, seed: self.seed };
        fights.results(self.fights.clone(), self.keeps).map_err(|fault| pack.explain(&fault).into())
    }
}

impl Fights<'_> {
    /// Plays these fights on this thread. A fight with no rolls is played once, and stands for them
    /// all.
    pub fn results(&self, indices: Range<u64>, keeps: Keeps) -> Result<Results, Fault> {
        let count = indices.end - indices.start;
        let results = self.in_turn(indices, |battle, results: &mut Results| match keeps {
            _ if results.record.runs() > 0 && !results.record.rolled => Ok(()),
            Keeps::Probes(_) if !results.probes.is_empty() && !results.record.rolled => Ok(()),
            Keeps::Probes(_) => {
                results.probes.push(Probe::play(battle, self.rules, self.setup)?);
                results.record.rolled |= battle.has_rolled();
                Ok(())
            }
            Keeps::Totals => results.record.play(battle, self.rules, self.setup).map(drop),
            Keeps::Endings => results.play(battle, self.rules, self.setup),
            Keeps::Meters(interval) => {
                results.play_metered(battle, self.rules, self.setup, interval)
            }
        })?;
        Ok(Results { record: results.record.scaled_to(count), ..results })
    }
}
