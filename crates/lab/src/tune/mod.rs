//! The smallest change that meets some targets.

mod gauge;
mod guards;
mod jump;
mod knob;
mod mending;
mod numbers;
mod oddities;
mod proposals;
mod search;
mod target;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_engine::{UnitKind, fight_seed};
use sonmat_pack::{Change, Pack};

use self::gauge::Gauge;
pub(crate) use self::guards::Guards;
pub use self::jump::Jump;
pub use self::knob::{Knob, round_step, share};
pub(crate) use self::mending::Tweak;
pub(crate) use self::numbers::{Number, Numbers};
pub(crate) use self::proposals::{Plan, Proposals, Proposer};
use self::search::{Dial, Search};
pub use self::target::Target;
use crate::diff::{Comparison, Effect, TierChange};
use crate::fights::{Edit, Lab};
use crate::slices::first_repeat;
use crate::{Estimate, JSON_FORMAT, RunOptions, Undecided};

/// How many winners may fail on fresh seeds before the search gives up.
const ATTEMPTS: u64 = 4;

/// What to turn, and what to aim for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// With none, the kits of the characters concerned or else their stats, and for a clear rate the enemy's stats.
    pub knobs: Vec<Knob>,
    /// All of them must be met.
    pub targets: Vec<Target>,
    /// The side whose win rate counts, or the character of a target that names none.
    pub a: Option<String>,
    /// Its opponent.
    pub b: Option<String>,
}

/// What the tuner found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    /// The version of this document's shape.
    pub format: u32,
    /// The smallest change that meets the targets, or else the one that comes nearest.
    pub changes: Vec<Change>,
    /// Whether every band was reached, and every point has steps on both sides, the nearest of them near it.
    pub reached: bool,
    /// Whether that is so, and the result held on seeds that the search never saw.
    pub verified: bool,
    /// Each target, before and after.
    pub targets: Vec<Reading>,
    /// How many settings of the knobs were tried.
    pub candidates: usize,
    /// Every other figure that the change moves.
    pub side_effects: Vec<Effect>,
    /// Every tier that it moves.
    pub tiers: Vec<TierChange>,
    /// A note for each knob that took coarser steps than it was given.
    #[serde(skip)]
    pub notes: Diagnostics,
}

/// A target's figure.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// What is measured, such as `win_rate` or `rotation.hero`.
    pub measure: String,
    /// The band's low end, or the point.
    pub low: f64,
    /// The band's high end, or the point.
    pub high: f64,
    /// With nothing changed.
    pub before: Estimate,
    /// With the change, on fresh seeds.
    pub after: Estimate,
    /// The fights behind that figure that nobody won.
    #[serde(flatten)]
    pub undecided: Undecided,
    /// Whether that is in the band. For a point, whether it is near it, and bears out what the search saw.
    pub met: bool,
    /// For a target that is not met, the step that leaps over it, if one does.
    pub jump: Option<Jump>,
}

impl Tuning {
    /// Whether a band was missed. A point is always answered, with the nearest step.
    pub fn missed_a_band(&self) -> bool {
        self.targets.iter().any(|target| target.low < target.high && !target.met)
    }
}

/// Finds the change, and what else it does.
pub fn tune(pack: &Pack, request: &Request, options: &RunOptions) -> Result<Tuning, Diagnostics> {
    if request.targets.is_empty() {
        return Err(Diagnostics::of_error(
            "bad-target",
            Place::default(),
            text!("there is nothing to aim for"),
            text!("give a target, such as `win_rate=0.45..0.55`"),
        ));
    }
    let options = options.remembering();
    let lab = Lab::new(pack, &options);
    let gauge = Gauge::new(&lab, request)?;
    let knobs = if request.knobs.is_empty() { usual_knobs(&gauge)? } else { request.knobs.clone() };
    let mut tuning = solve(&gauge, &knobs)?;
    if !tuning.changes.is_empty() {
        let edits: Vec<Edit> =
            tuning.changes.iter().map(|change| Edit::new(pack, &change.path, change.to)).collect();
        let sides = request.a.as_deref().zip(request.b.as_deref());
        let compared = lab.variants.with(&edits, |changed| {
            Comparison::of(
                [&lab, &Lab::new(changed, &options)],
                sides,
                crate::diff::Purpose::SideEffects,
            )
        })?;
        let is_target = |effect: &Effect| match &effect.against {
            Some(b) => effect.measure == "win_rate" && sides == Some((&effect.id, b)),
            None => tuning.targets.iter().any(|target| {
                target.measure == format!("clear_rate.{}", effect.id)
                    && effect.measure == "clear_rate"
            }),
        };
        (tuning.side_effects, tuning.tiers) =
            (compared.real().filter(|effect| !is_target(effect)).collect(), compared.tiers);
    }
    Ok(tuning)
}

/// The characters' kits, or their stats if they have no kit of their own, and the enemies' stats. What other characters
/// share is left alone.
fn usual_knobs(gauge: &Gauge<'_>) -> Result<Vec<Knob>, Diagnostics> {
    let knobs_of = |units: &BTreeSet<UnitKind>, are_stats: bool| {
        let (numbers, parts) =
            (Numbers::new(gauge.lab, are_stats), if are_stats { 100.0 } else { 6.0 });
        let found = units.iter().flat_map(|unit| numbers.unshared(*unit, units));
        let knob = |number: Number| {
            Some((number.edit.path().to_owned(), number.knob(number.usual_range(), parts)?))
        };
        found.filter(|number| number.is_stat == are_stats).filter_map(knob).collect()
    };
    let [own, enemies] = gauge.concerned()?;
    let mut knobs: BTreeMap<String, Knob> = knobs_of(&own, false);
    if knobs.is_empty() {
        knobs = knobs_of(&own, true);
    }
    knobs.extend(knobs_of(&enemies, true));
    if knobs.is_empty() {
        let (message, remedy) = (
            text!("these units have no rate, cooldown or other number of their own to turn"),
            text!("name a value to turn, such as `--knob units.<id>.<stat>=40..70:1`"),
        );
        return Err(Diagnostics::of_error("bad-knob", Place::default(), message, remedy));
    }
    Ok(knobs.into_values().collect())
}

/// Candidates are compared on one set of seeds, so the best of them is partly the luckiest. It is checked on others.
fn solve(gauge: &Gauge<'_>, knobs: &[Knob]) -> Result<Tuning, Diagnostics> {
    let pack = gauge.lab.pack;
    let dials = knobs.iter().map(|knob| Dial::new(knob, pack)).collect::<Result<Vec<_>, _>>()?;
    if let Some(twice) = first_repeat(knobs, Knob::path) {
        return Err(Diagnostics::of_error(
            "bad-knob",
            Place::default().address(twice.path()),
            text!("this knob is given twice"),
            text!("give it once"),
        ));
    }
    let before = gauge.read(&[], None)?;
    let mut search = Search::new(gauge, &dials);
    let mut attempt = 0;
    loop {
        attempt += 1;
        let best = search.best()?;
        let moves = search.moves(&best);
        let (seen, fresh) = (
            gauge.read(&moves, None)?,
            gauge.read(&moves, Some(fight_seed(gauge.lab.options.seed, u64::MAX - attempt)))?,
        );
        let mut targets: Vec<Reading> = gauge
            .targets
            .iter()
            .enumerate()
            .map(|(index, target)| target.reading(&before[index], &seen[index], &fresh[index]))
            .collect();
        let was_inside = gauge
            .targets
            .iter()
            .zip(&seen)
            .all(|(target, seen)| target.is_point() || target.is_met_by(seen));
        let in_bands = gauge
            .targets
            .iter()
            .zip(&targets)
            .all(|(target, reading)| target.is_point() || reading.met);
        if was_inside && !in_bands && attempt < ATTEMPTS {
            search.correct(best, &fresh);
            continue;
        }
        let reached = in_bands
            && gauge.targets.iter().enumerate().all(|(index, target)| {
                !target.is_point() || (search.brackets(index) && target.is_met_by(&seen[index]))
            });
        for (index, reading) in targets.iter_mut().enumerate().filter(|(_, reading)| !reading.met) {
            reading.jump = search.jump(&best, index)?;
        }
        let from = |path: &str| {
            dials.iter().find(|dial| dial.edit.path() == path).map_or(0.0, Dial::current)
        };
        return Ok(Tuning {
            format: JSON_FORMAT,
            changes: moves
                .iter()
                .map(|edit| pack.change(edit.path(), from(edit.path()), edit.value))
                .collect(),
            reached,
            verified: reached && targets.iter().all(|reading| reading.met),
            targets,
            candidates: search.tried(),
            side_effects: Vec::new(),
            tiers: Vec::new(),
            notes: knob::notes_on_steps(knobs, pack),
        });
    }
}
