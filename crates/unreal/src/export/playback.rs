//! One use of a montage: how long it takes, and which notifies fire when.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::Text;

use super::montage::{ROUNDING, check_times};
use super::sections::{Ending, Route};
use super::sequences::{Firing, Pass, SAME_POSITION, Sweep};
use super::{Export, Montage, Notify};

/// The engine's usual threshold of weight, 0.00001, holds nothing back.
const ANY_WEIGHT: f64 = 1e-3;

/// Its times are seconds of play.
pub(crate) struct Playback<'e> {
    pub montage: &'e Montage,
    pub route: Route,
    /// The speed that the game asks for, on top of the montage's own.
    pub play_rate: f64,
    pub duration: f64,
    /// Those that fire, in order of time.
    pub notifies: Vec<Notify>,
    /// Notifies that do not simply fire.
    pub oddities: Vec<(Notify, Oddity)>,
    /// The packages of the sequences that it plays and the export lacks. Any of them could hold a hit.
    pub missing_sequences: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oddity {
    BeforeStart,
    AfterEnd,
    BlendedOut,
    NoChance,
    TooLittleWeight,
    /// It needs some weight during a blend that is not linear.
    CurvedBlend,
    /// Two slots play it at once. It fires in each that the animation graph uses.
    SecondSlot,
}

impl Montage {
    /// Plays a route through it, or says why it cannot be used.
    pub fn play<'e>(
        &'e self,
        export: &'e Export,
        route: Route,
        play_rate: f64,
    ) -> Result<Playback<'e>, Text> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let (timing, mut sweep) = (&self.timing, Sweep::new(export));
        let (speed, mut last) = (timing.speed() * play_rate, 0.0..=0.0);
        for section in route.sections.iter().filter_map(|index| timing.sections.get(*index)) {
            let pass = Pass { from: section.start, to: section.end, at: *last.end(), speed };
            if section.end > section.start || timing.length <= 0.0 {
                sweep.cross(self, pass, 0)?;
            }
            last = pass.at..=pass.time_at(section.end);
        }
        let out = timing.blends.out(last.clone()).filter(|_| route.ending == Ending::Stops);
        let duration = out.as_ref().map_or(*last.end(), |out| out.end().min(*last.end()));
        check_times(sweep.fired.iter().map(|firing| firing.end).chain([*last.end()]))?;

        let (mut notifies, mut oddities) = (Vec::new(), self.notifies_outside(speed));
        for (Firing { notify, start, end }, is_repeat) in joined(sweep.fired) {
            let weight = notify.trigger.least_weight;
            let (mut first, mut until) = (0.0, duration);
            let mut doubt = is_repeat.then_some(Oddity::SecondSlot);
            if weight > ANY_WEIGHT {
                let allowed = timing.blends.weighs(weight, out.as_ref());
                (first, until) = (*allowed.start(), allowed.end().min(duration));
                let full = timing.blends.weighs(1.0, out.as_ref());
                let is_blending = end < *full.start() || start > *full.end();
                doubt = doubt
                    .or((timing.blends.is_curved && is_blending).then_some(Oddity::CurvedBlend));
            }
            let silence = if notify.trigger.chance <= 0.0 {
                Some(Oddity::NoChance)
            } else if start > duration + SAME_POSITION {
                Some(Oddity::BlendedOut)
            } else {
                (start.max(first) > end.min(until) + SAME_POSITION)
                    .then_some(Oddity::TooLittleWeight)
            };
            let timed =
                |time: f64, end: f64| Notify { time, duration: end - time, ..notify.clone() };
            oddities.extend(silence.into_iter().chain(doubt).map(|odd| (timed(start, end), odd)));
            if silence.is_none() {
                notifies.push(timed(start.max(first).min(until), end.max(first).min(until)));
            }
        }
        notifies.sort_by(|x, y| x.time.total_cmp(&y.time));
        Ok(Playback {
            montage: self,
            route,
            play_rate,
            duration,
            notifies,
            oddities,
            missing_sequences: sweep.missing,
        })
    }

    /// Plays every section in order of time, whatever their links.
    pub fn play_whole<'e>(&'e self, export: &'e Export) -> Result<Playback<'e>, Text> {
        let sections = (0..self.timing.sections.len()).collect();
        self.play(export, Route { sections, ending: Ending::HandsOver }, 1.0)
    }

    /// Its own notifies that no section covers.
    fn notifies_outside(&self, speed: f64) -> Vec<(Notify, Oddity)> {
        let outside = |notify: &Notify| {
            let oddity = match notify.trigger_times() {
                (start, _) if start > self.timing.length + ROUNDING => Oddity::AfterEnd,
                (_, end) if end < 0.0 => Oddity::BeforeStart,
                _ => return None,
            };
            Some((Notify { time: notify.time / speed, ..notify.clone() }, oddity))
        };
        self.timing.notifies.iter().filter_map(outside).collect()
    }
}

/// The firings in order of time, each with whether it repeats another at the same instant.
///
/// A state that stays active across segments, loops, slots or sections begins only once.
fn joined(mut fired: Vec<Firing<'_>>) -> Vec<(Firing<'_>, bool)> {
    fired.sort_by(|x, y| x.start.total_cmp(&y.start));
    let mut joined: Vec<(Firing<'_>, bool)> = Vec::new();
    let mut latest: BTreeMap<*const Notify, usize> = BTreeMap::new();
    for firing in fired {
        let earlier = latest.get(&std::ptr::from_ref(firing.notify));
        let earlier = earlier.map(|index| &mut joined[*index].0);
        match earlier.filter(|earlier| firing.start <= earlier.end + SAME_POSITION) {
            Some(earlier) if firing.notify.trigger.is_state => {
                earlier.end = earlier.end.max(firing.end);
            }
            earlier => {
                let is_repeat = earlier.is_some();
                latest.insert(firing.notify, joined.len());
                joined.push((firing, is_repeat));
            }
        }
    }
    joined
}
