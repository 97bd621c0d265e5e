//! Sharing a budget among the picks at the root, by sequential halving (Karnin, Koren and Somekh, 2013).
//!
//! Rollout `n` of each pick has the same seed (common random numbers), so luck that they share cancels out.

/// The place of what the unit's own policy would do.
const USUAL: usize = 0;
/// A pick is dropped early once it is this many standard errors behind, and has had this share of the budget.
const HOPELESS: f64 = 3.0;
const FAIR_TRIAL: u32 = 16;
/// A smaller gap may be one of health alone, where no line that wins has been found yet.
const LEAST_GAP: f64 = 0.02;
/// The standard errors by which a pick must lead the usual one after one rollout: a base, and more for each decision to come.
/// They shrink with the root of the rollouts, and have a cap.
const CAUTION: [f64; 2] = [3.0, 0.3];
const MOST_CAUTION: f64 = 2.5;
/// The looks at the standings between two halvings.
const LOOKS: u32 = 4;

#[derive(Debug, Default)]
pub(super) struct Race {
    /// Each pick's returns.
    returns: Vec<Vec<f64>>,
    running: Vec<usize>,
}

/// What a race asks of the search.
pub(super) trait Track {
    /// Plays a pick's rollout of this number, and gives its return.
    fn play(&mut self, place: usize, number: u32) -> f64;
    /// Brings the values up to date.
    fn settle(&mut self);
    fn value(&self, place: usize) -> f64;
    fn has_chance(&self) -> bool;
}

impl Race {
    /// The place of the best of `picks`, of which the usual one has had its `first` return. The side has about `decisions` more to make in the fight.
    pub fn run(
        &mut self,
        track: &mut impl Track,
        (picks, first): (usize, f64),
        budget: u32,
        decisions: f64,
    ) -> usize {
        self.returns.resize_with(self.returns.len().max(picks).max(1), Vec::new);
        self.returns.iter_mut().for_each(Vec::clear);
        self.returns[USUAL].push(first);
        self.running.clear();
        self.running.extend(0..picks.min(budget as usize / 2).max(1));
        let mut left = budget;
        while self.running.len() > 1 {
            let rounds = (self.running.len() as u32 - 1).ilog2() + 1;
            let (end, batch) = (left - left / rounds, left / rounds / LOOKS);
            while self.running.len() > 1 && left >= end + self.running.len() as u32 {
                let each = (batch.min(left - end) / self.running.len() as u32).max(1);
                left -= self.play_each(track, each);
                self.drop_hopeless(track, budget / FAIR_TRIAL);
            }
            // However small the budget, each gets a look before any is dropped.
            if !self.running.iter().all(|place| self.has_tried(*place)) {
                left -= self.play_each(track, 1);
            }
            self.halve(track, decisions);
        }
        self.running[0]
    }

    /// Whether a pick has had a rollout.
    pub fn has_tried(&self, place: usize) -> bool {
        !self.returns[place].is_empty()
    }

    fn play_each(&mut self, track: &mut impl Track, each: u32) -> u32 {
        let done = self.running.iter().map(|place| self.returns[*place].len()).min().unwrap_or(0);
        let mut played = 0;
        for number in done..done + each as usize {
            for &place in &self.running {
                if self.returns[place].len() == number {
                    self.returns[place].push(track.play(place, number as u32));
                    played += 1;
                }
            }
        }
        track.settle();
        // Equals stay in their order, the usual one first.
        self.running.sort_by(|x, y| track.value(*y).total_cmp(&track.value(*x)).then(x.cmp(y)));
        played
    }

    /// The standard error of the gap between two picks.
    fn error(returns: &[Vec<f64>], [x, y]: [usize; 2]) -> f64 {
        let gaps = || returns[x].iter().zip(&returns[y]).map(|(x, y)| x - y);
        let count = gaps().count() as f64;
        let mean = gaps().sum::<f64>() / count;
        let squares: f64 = gaps().map(|gap| (gap - mean) * (gap - mean)).sum();
        // As if one more gap had been as large as the mean, so that a few equal ones prove nothing.
        ((squares + mean * mean) / (count * (count - 1.0).max(1.0))).sqrt()
    }

    /// With no chance there is no noise, and a pick that is behind may yet have a better line found for it.
    fn drop_hopeless(&mut self, track: &impl Track, fair_trial: u32) {
        let (leader, returns) = (self.running[0], &self.returns);
        if track.has_chance() && returns[leader].len() as u32 >= fair_trial.max(8) {
            self.running.retain(|&place| {
                let gap = track.value(leader) - track.value(place);
                gap <= LEAST_GAP + HOPELESS * Self::error(returns, [leader, place])
            });
        }
    }

    /// The usual pick stays to the end, and wins unless the other leads it by enough.
    ///
    /// The more decisions a fight has, the less each matters, and the likelier it is that a lead is luck.
    fn halve(&mut self, track: &impl Track, decisions: f64) {
        let (leader, has_usual) = (self.running[0], self.running.contains(&USUAL));
        let kept = self.running.len().div_ceil(2);
        self.running.truncate(kept);
        if !has_usual || self.running.contains(&USUAL) {
            return;
        }
        if kept > 1 {
            self.running[kept - 1] = USUAL;
            return;
        }
        let caution = ((CAUTION[0] + CAUTION[1] * decisions)
            / (self.returns[leader].len() as f64).sqrt())
        .min(MOST_CAUTION);
        let error =
            if track.has_chance() { Self::error(&self.returns, [leader, USUAL]) } else { 0.0 };
        if track.value(leader) - track.value(USUAL) <= caution * error {
            self.running[0] = USUAL;
        }
    }
}
