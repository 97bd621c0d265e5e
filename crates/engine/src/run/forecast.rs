//! The mean damage of a skill, worked out with no roll, so that it tells nothing of the rolls to come.
//!
//! Each `chance` is followed both ways and weighed, so a rare jackpot counts in full. Each `random` takes evenly spaced
//! values, in an order of its own, so that two rolls do not rise and fall together.

use sonmat_formula::{Flow, Host, Registers};

use super::prepared::PreparedHits;
use super::{KnownHits, Run};
use crate::context::Context;
use crate::rules::{Action, Effect, Rules, Variable};
use crate::search::Key;
use crate::selection::Selection;
use crate::state::State;
use crate::view::View;
use crate::{ResourceId, SelectorId, Sink, SkillId, UnitId};

/// The values that each `random` takes.
const SAMPLES: u32 = 16;
/// The stride and the start of each `random` of a hit. Strides are odd, so each meets every value, and these pairs have
/// the least covariance with those before them.
const WALKS: [(u32, u32); 7] = [(1, 0), (3, 5), (5, 0), (7, 1), (5, 13), (1, 3), (3, 8)];
/// The chances of a hit that are followed both ways. Any more are sampled, as `random` is.
const MOST_BRANCHES: u32 = 8;

/// One way that the rolls of an action can go.
#[derive(Clone, Copy, Default)]
struct Path {
    sample: u32,
    /// A bit for each chance so far: set where it fails.
    failures: u32,
    branches: u32,
    randoms: u32,
    probability: f64,
}

impl Path {
    /// The next way through the same chances, depth first.
    fn next(self) -> Option<u32> {
        let last_success = (0..self.branches).rev().find(|bit| self.failures >> bit & 1 == 0)?;
        Some(self.failures & ((1 << last_success) - 1) | 1 << last_success)
    }
}

/// A hit rule whose inputs are loaded asks only for rolls.
impl Host<Variable> for Path {
    fn read(&self, _: Variable) -> f64 {
        f64::NAN
    }

    #[inline]
    fn roll(&mut self) -> f64 {
        let (stride, start) = WALKS[self.randoms as usize % WALKS.len()];
        self.randoms += 1;
        (f64::from((self.sample * stride + start) % SAMPLES) + 0.5) / f64::from(SAMPLES)
    }

    #[inline]
    fn chance(&mut self, probability: f64) -> bool {
        if !(probability > 0.0 && probability < 1.0) {
            return probability >= 1.0;
        }
        if self.branches == MOST_BRANCHES {
            return self.roll() < probability;
        }
        let happens = self.failures >> self.branches & 1 == 0;
        self.branches += 1;
        self.probability *= if happens { probability } else { 1.0 - probability };
        happens
    }
}

/// Reads variables from the battle, and takes its rolls from a [`Path`].
struct PathHost<'a> {
    view: View<'a>,
    path: &'a mut Path,
}

impl Host<Variable> for PathHost<'_> {
    fn read(&self, variable: Variable) -> f64 {
        self.view.read(variable)
    }

    fn roll(&mut self) -> f64 {
        self.path.roll()
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.path.chance(probability)
    }
}

struct Forecast<'a> {
    rules: &'a Rules,
    state: &'a State,
    registers: &'a mut Registers,
    hits: &'a mut PreparedHits,
    known: &'a mut KnownHits,
}

impl Forecast<'_> {
    /// An action's mean damage, of which no more than `most` counts.
    fn mean(&mut self, action: &Action, context: &Context<'_>, most: f64) -> f64 {
        let (key, mut sum) = (self.key_of(action, context), 0.0);
        if let Some((ways, samples)) = key.and_then(|key| self.known.get(key)) {
            ways.iter().for_each(|(damage, probability)| sum += damage.min(most) * probability);
            return sum / f64::from(samples);
        }
        self.known.begin(key.is_some());
        let (mut samples, mut is_sampled) = (0, true);
        while samples < SAMPLES && is_sampled {
            let mut next = Some(0);
            is_sampled = false;
            while let Some(failures) = next {
                let mut path =
                    Path { sample: samples, failures, probability: 1.0, ..Path::default() };
                let damage = self.damage(action, context, &mut path);
                self.known.add((damage, path.probability));
                sum += damage.min(most) * path.probability;
                (next, is_sampled) = (path.next(), is_sampled || path.randoms > 0);
            }
            samples += 1;
        }
        key.into_iter().for_each(|key| self.known.keep(key, samples));
        sum / f64::from(samples)
    }

    /// A hash of all that decides a plain hit: one with no condition, no rolled amount and no hit to follow it.
    fn key_of(&mut self, action: &Action, context: &Context<'_>) -> Option<u64> {
        let is_hit = |action: &Action| matches!(action.effect, Effect::Hit(_));
        let Effect::Hit(rule) = action.effect else { return None };
        if action.condition.is_some()
            || action.sequels.iter().any(is_hit)
            || !self.rules.selectors[action.target].can_choose_enemy()
        {
            return None;
        }
        let (view, path) = (|| View::new(self.rules, self.state, context), &mut Path::default());
        let amount = action.amount.evaluate(&mut PathHost { view: view(), path }, self.registers);
        let (side, def) = (self.state.units[context.actor].side, &self.rules.hit_rules[rule]);
        let loaded = self.hits.load(side, (rule, def), context, amount, view);
        let key = def
            .reads
            .registers()
            .fold(Key(rule.0.into()), |key, register| key.with(loaded[register].to_bits()));
        (path.branches + path.randoms == 0).then_some(key.0)
    }

    /// A count that rolls is taken at one of its values.
    fn times(&mut self, action: &Action, context: &Context<'_>) -> f64 {
        let Some(times) = &action.times else { return 1.0 };
        let (view, path) = (View::new(self.rules, self.state, context), &mut Path::default());
        sonmat_formula::floor(times.evaluate(&mut PathHost { view, path }, self.registers)).max(0.0)
    }

    /// How many a hit reaches. Each is taken to be like the target.
    fn reached(&mut self, action: &Action, context: &Context<'_>) -> f64 {
        let body = &self.state.units[context.actor].body;
        let (selector, source) =
            (&self.rules.selectors[action.target], (body.position, body.facing));
        let selection =
            Selection::new(self.rules, self.state, selector, context, source, self.registers);
        selection.and_then(|selection| selection.count(self.state, self.registers)).unwrap_or(0.0)
    }

    /// The damage of a hit and its sequels along one path. An undefined value counts as none, and is a fault once the skill is used.
    fn damage(&mut self, action: &Action, context: &Context<'_>, path: &mut Path) -> f64 {
        let (Effect::Hit(rule), true) =
            (&action.effect, self.rules.selectors[action.target].can_choose_enemy())
        else {
            return 0.0;
        };
        let mut host = PathHost { view: View::new(self.rules, self.state, context), path };
        if action
            .condition
            .as_ref()
            .is_some_and(|holds| holds.evaluate(&mut host, self.registers) == 0.0)
        {
            return 0.0;
        }
        let amount = action.amount.evaluate(&mut host, self.registers);
        let (side, def) = (self.state.units[context.actor].side, &self.rules.hit_rules[*rule]);
        let view = || View::new(self.rules, self.state, context);
        let steps = self.hits.load(side, (*rule, def), context, amount, view);
        if def.program.run_loaded(path, steps) != Flow::Finished {
            return 0.0;
        }
        let own = steps[def.damage].max(0.0);
        action.sequels.iter().fold(own, |sum, sequel| sum + self.damage(sequel, context, path))
    }
}

impl<S: Sink> Run<'_, S> {
    /// What a skill's own hits would take from its user's enemies.
    pub(super) fn mean_damage(&mut self, id: UnitId, target: UnitId, skill: SkillId) -> f64 {
        // Overkill is worth nothing, so a sure finish beats a risky one.
        let most = match self.state.units[target].immortal {
            true => f64::INFINITY,
            false => self.resource(target, ResourceId::HEALTH),
        };
        let (rules, context) = (self.rules, Context::of_skill(id, target, skill));
        let (registers, hits) = (&mut self.scratch.registers, &mut self.scratch.hits);
        let mut forecast = Forecast {
            rules,
            state: &self.state,
            registers,
            hits,
            known: &mut self.scratch.known_hits,
        };
        let (mut on_target, mut on_others) = (0.0_f64, 0.0);
        for (_, action) in rules.skills[skill]
            .timeline
            .iter()
            .filter(|(_, action)| matches!(action.effect, Effect::Hit(_)))
        {
            let mean = forecast.mean(action, &context, most) * forecast.times(action, &context);
            match action.target {
                SelectorId::TARGET => on_target += mean,
                _ => {
                    let reached = forecast.reached(action, &context);
                    (on_target, on_others) = (
                        on_target + mean * reached.min(1.0),
                        on_others + mean * (reached - 1.0).max(0.0),
                    );
                }
            }
        }
        on_target.min(most) + on_others
    }
}
