//! A closer look at some of an encounter's fights: how long they last, who does what, and how wipes begin.

use std::collections::BTreeMap;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Outcome, Side, Time, UnitKind};

use super::{Stage, Trial};
use crate::fights::{Bout, Keeps, Lab};
use crate::metrics;
use crate::model::{FirstFall, Meter, Percentiles, Replay, Source};

const MOST_RUNS: u64 = 1000;
const CAUSES_SHOWN: usize = 6;
/// Health is read over this many mean fights.
const SPAN: f64 = 1.25;

#[derive(Default)]
pub(super) struct Details {
    pub time_to_kill: Option<Percentiles>,
    pub time_to_wipe: Option<Percentiles>,
    pub meters: Vec<Meter>,
    pub health: Vec<[f64; 3]>,
    pub first_falls: Vec<FirstFall>,
    pub replay: Option<Replay>,
}

fn percentiles(mut seconds: Vec<f64>) -> Option<Percentiles> {
    seconds.sort_by(f64::total_cmp);
    let at = |share: f64| seconds.get((seconds.len() as f64 * share) as usize).copied();
    Some(Percentiles { p10: at(0.1)?, p50: at(0.5)?, p90: at(0.9)? })
}

impl Stage<'_> {
    pub(super) fn details(&self, lab: &Lab<'_>, trial: &Trial) -> Result<Details, Diagnostics> {
        let (pack, language) = (lab.pack, lab.options.language);
        let mean = trial.total().length.mean();
        let interval = Time::from_seconds(mean * SPAN / f64::from(metrics::READINGS - 1))
            .max(Time::MICROSECOND);
        let draw = self.encounter.draw(
            pack,
            self.runs.div_ceil(5).clamp(self.runs.min(100), MOST_RUNS),
            lab.options.seed,
        );
        let bouts: Vec<Bout> =
            draw.bouts.into_iter().map(|bout| bout.keeping(Keeps::Meters(interval))).collect();
        let (mut look, mut lengths) = (Details::default(), [Vec::new(), Vec::new()]);
        let mut meters = BTreeMap::<(bool, UnitKind), metrics::Meter>::new();
        let mut falls = BTreeMap::<_, (f64, f64, Replay)>::new();
        for (bout, results) in bouts.iter().zip(lab.play(&[], &bouts)?) {
            // One fight with no rolls stands for all of its party's.
            let weight = 1.0 / results.endings.len() as f64;
            let setup = pack.versus_parties(&bout.a, &bout.b)?;
            for (fighter, own) in setup.fighters.iter().zip(&results.meters.fighters) {
                meters.entry((fighter.side == Side::B, fighter.kind)).or_default().add(own, weight);
            }
            look.health.resize(results.meters.health.len(), [0.0; 3]);
            for ((reading, sum), [a, b]) in (0..).zip(&mut look.health).zip(&results.meters.health)
            {
                let share = weight / bouts.len() as f64;
                *sum = [
                    interval.seconds() * f64::from(reading),
                    sum[1] + share * a,
                    sum[2] + share * b,
                ];
            }
            let fights = results.each_ending().zip(results.meters.first_falls.iter().cycle());
            for (index, (ending, fall)) in bout.fights.clone().zip(fights) {
                let Outcome::Won(side) = ending.outcome else { continue };
                lengths[side as usize].push(ending.length.seconds());
                match (side, fall) {
                    (Side::A, _) => {
                        _ = look.replay.get_or_insert_with(|| Replay::of(bout, Some(index)))
                    }
                    (Side::B, Some(fall)) => {
                        let sums = falls.entry((fall.unit, fall.killer, fall.origin));
                        let (count, seconds, _) =
                            sums.or_insert_with(|| (0.0, 0.0, Replay::of(bout, Some(index))));
                        (*count, *seconds) = (*count + 1.0, *seconds + fall.at.seconds());
                    }
                    (Side::B, None) => {}
                }
            }
        }
        for ((unit, killer, origin), (count, seconds, replay)) in falls {
            look.first_falls.push(FirstFall {
                unit: pack.rules.units[unit].id.clone(),
                killer: pack.rules.units[killer].id.clone(),
                names: [unit, killer].map(|unit| pack.units[unit].name.get(language).to_owned()),
                source: origin.map(|origin| Source::of(pack, origin, language)),
                share: count / lengths[1].len() as f64,
                seconds: seconds / count,
                replay,
            });
        }
        look.first_falls.sort_by(|x, y| y.share.total_cmp(&x.share));
        look.first_falls.truncate(CAUSES_SHOWN);
        let side = |is_enemy| if is_enemy { Side::B } else { Side::A };
        look.meters = meters
            .iter()
            .map(|((is_enemy, unit), sums)| {
                Meter::of(pack, (*unit, side(*is_enemy)), sums, language)
            })
            .collect();
        [look.time_to_kill, look.time_to_wipe] = lengths.map(percentiles);
        Ok(look)
    }
}
