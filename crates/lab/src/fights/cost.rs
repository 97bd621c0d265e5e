//! What fights cost. It goes by counts of steps, so it is the same on any machine.

use sonmat_diagnostics::{Diagnostics, Text, text};
use sonmat_engine::Time;

use super::{Bout, Keeps, Lab};
use crate::metrics::Results;
use crate::scenario::{CARELESS, GREEDY};
use crate::slices::sample_evenly;

/// How many bouts are sampled to tell what a kind of fight costs.
const PILOTS: usize = 8;
/// What a greedy choice costs, in steps: it looks at every skill's mean damage.
const GREEDY_STEP: f64 = 2.0;
/// A fight that never ends is refused if it takes more steps than this, with a search or a time limit of over an hour.
const ENDLESS_STEPS: f64 = 2e5;
const LONG_LIMIT: f64 = 3600.0;
/// A search looks ahead at each decision, so it takes long over a fight of more steps than this.
const LONG_TO_SEARCH: f64 = 200.0;

impl Lab<'_> {
    /// How many fights like those of these bouts take this many steps. It refuses fights that never end and would take long.
    pub fn affordable(&self, bouts: &[Bout], steps: f64) -> Result<f64, Diagnostics> {
        let pilot = |bout: &Bout| {
            let fights = bout.fights.start..bout.fights.start + 1;
            Bout { fights, ..bout.clone() }.keeping(Keeps::Meters(Time::NEVER))
        };
        let pilots: Vec<Bout> = sample_evenly(bouts, PILOTS).map(pilot).collect();
        let is_searched = pilots.first().is_some_and(|first| first.is_searched(self.pack));
        if is_searched && self.never_end_unsearched(&pilots)? {
            return Err(self.endless(&pilots[0], text!("under `greedy` and `random` they")));
        }
        let results = self.play(&[], &pilots)?;
        let cost = |(bout, results): (&Bout, &Results)| {
            let is_greedy =
                [&bout.a, &bout.b].iter().any(|side| side.policy.as_deref() == Some(GREEDY));
            results.meters.steps
                * if is_greedy && !bout.is_searched(self.pack) { GREEDY_STEP } else { 1.0 }
        };
        let each = pilots.iter().zip(&results).map(cost).sum::<f64>() / pilots.len().max(1) as f64;
        let is_slow = each > ENDLESS_STEPS
            && (is_searched || self.pack.rules.limits.time.seconds() > LONG_LIMIT);
        if is_slow && results.iter().all(|results| results.record.timeouts > 0) {
            return Err(self.endless(&pilots[0], text!("all that were tried")));
        }
        Ok(steps / each.max(1.0))
    }

    /// Even one searched fight that never ends can take minutes, so cheap players go first.
    fn never_end_unsearched(&self, pilots: &[Bout]) -> Result<bool, Diagnostics> {
        let stand_in = |bout: &Bout, names: [&str; 2]| {
            let [a, b] = [0, 1].map(|side| {
                [&bout.a, &bout.b][side].clone().played_by(Some(names[side].to_owned()))
            });
            Bout { a, b, ..bout.clone() }
        };
        let pairs = [[GREEDY, GREEDY], [GREEDY, CARELESS], [CARELESS, GREEDY]];
        let bouts: Vec<Bout> =
            pilots.iter().flat_map(|bout| pairs.map(|names| stand_in(bout, names))).collect();
        let are_endless = |all: Vec<Results>| {
            all.iter().all(|results| results.record.timeouts > 0)
                && all.iter().any(|results| results.meters.steps > LONG_TO_SEARCH)
        };
        Ok(super::unless_broken(self.play(&[], &bouts))?.is_some_and(are_endless))
    }

    fn endless(&self, Bout { a, b, .. }: &Bout, tried: Text) -> Diagnostics {
        let (a, b, limit) = (&a.units, &b.units, self.pack.rules.limits.time.seconds());
        let message = text!(
            "the fights of `{a}` against `{b}` never end: {tried} reach the limit of {limit} seconds, and more would take long",
            a,
            b,
            tried,
            limit
        );
        let remedy = text!(
            "look for healing or defence that outweighs all damage, or lower `limits.seconds`"
        );
        Diagnostics::of_error("endless-fights", self.pack.place("limits.seconds"), message, remedy)
    }
}
