//! What a sweep measures at each point.

use sonmat_diagnostics::Diagnostics;
use sonmat_pack::{Pack, Party, Yardstick};

use crate::dps::Roster;
use crate::encounters::Gauntlet;
use crate::fights::Lab;
use crate::options::POINT_RUNS;
use crate::scenario::Scenarios;
use crate::{Estimate, Matchup, RunOptions};

/// What is measured at each point of a sweep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Subject {
    /// How one party fares against another.
    Matchup(Party, Party),
    /// The DPS of the character with this id, or of all.
    Dps(Option<String>),
    /// The clear rate of the encounter with this id.
    Encounter(String),
    /// Everyone's DPS, and the clear rates of the encounters if those rank.
    Everything,
}

/// Whose figure, which, and its value.
pub(super) type Figure = (String, &'static str, Estimate);

impl Subject {
    /// The matchup of `a` and `b`, the character `a` alone, or with neither everything.
    pub fn new(a: Option<&str>, b: Option<&str>) -> Self {
        match (a, b) {
            (Some(a), Some(b)) => Self::Matchup(Party::new(a), Party::new(b)),
            (Some(a), None) => Self::Dps(Some(a.to_owned())),
            (None, _) => Self::Everything,
        }
    }

    /// A matchup at one point.
    #[doc(hidden)]
    pub fn matchup(
        pack: &Pack,
        sides: [&Party; 2],
        options: &RunOptions,
    ) -> Result<Matchup, Diagnostics> {
        Ok(Lab::new(pack, options)
            .matchup(&[], sides, options, POINT_RUNS)?
            .summarise(options.seed))
    }

    /// The figures at one point.
    #[doc(hidden)]
    pub fn measure(&self, pack: &Pack, options: &RunOptions) -> Result<Vec<Figure>, Diagnostics> {
        let lab = &Lab::new(pack, options);
        let scenarios = || Scenarios::of(lab, pack.characters().collect())?.played_in_parties(lab);
        let clear_rates = |encounters: &[_]| {
            let gauntlet = Gauntlet::new(lab, encounters, false)?;
            let both = gauntlet.stages.iter().zip(gauntlet.trials(&[])?);
            Ok(both
                .map(|(stage, trial)| {
                    (stage.encounter.id.clone(), "clear_rate", trial.clear_rate())
                })
                .collect::<Vec<_>>())
        };
        let dps = |roster: Roster<'_>, units: &[_]| {
            let figures = roster.measure(units)?.figures;
            let each = figures.iter().flat_map(|(unit, own)| {
                own.each()
                    .map(|(measure, own)| (pack.rules.units[*unit].id.clone(), measure, own.dps))
            });
            Ok(each.collect::<Vec<_>>())
        };
        let roster = || Roster::new(lab, options.clone());
        match self {
            Self::Matchup(a, b) => {
                let record = lab.matchup(&[], [a, b], options, POINT_RUNS)?;
                let [draws, timeouts] =
                    [record.draws(), record.timeouts].map(|count| record.rate(count as f64));
                let all = [
                    ("win_rate", record.clear_rate()),
                    ("seconds", record.length.estimate()),
                    ("draws", draws),
                    ("timeouts", timeouts),
                ];
                Ok(all.map(|(measure, figure)| (a.units.clone(), measure, figure)).into())
            }
            Self::Dps(Some(id)) => dps(roster(), &[pack.character(id)?]),
            Self::Dps(None) => dps(roster(), &pack.characters().collect::<Vec<_>>()),
            Self::Encounter(id) => {
                clear_rates(&[scenarios()?.encounter(Some(id), "unknown-unit")?])
            }
            Self::Everything => match scenarios()? {
                own if own.yardstick == Yardstick::Encounters => Ok([
                    dps(roster().sized_for(&own), &own.characters)?,
                    clear_rates(&own.encounters)?,
                ]
                .concat()),
                own => dps(roster(), &own.characters),
            },
        }
    }
}
