//! The policy `search`: Monte Carlo tree search, on copies of the battle that are seeded anew.
//!
//! Enemies that follow a policy are played by it in the copies. Those that a host or a search plays are rivals, who pick
//! against the searcher. Beyond the tree, everyone follows a policy. `docs/best-play.md` describes the behaviour.

mod mixing;
mod pick;
mod position;
mod race;
mod stalemate;
mod tree;
mod values;

pub use self::pick::{Appraisal, Pick};
use self::position::Goal;
pub(crate) use self::position::Key;
use self::race::{Race, Track};
pub(crate) use self::stalemate::Searches;
use self::tree::ROOT;
pub(crate) use self::tree::Tree;
use crate::room::Room;
use crate::rules::Rules;
use crate::run::{KnownHits, Run, Scratch};
use crate::state::{Pilot, State};
use crate::{Discard, Rolls, Setup, Time, UnitId, fight_seed};

/// A rollout looks about this many steps ahead. A fight that has not ended by then is judged by health.
const HORIZON: u64 = 2000;
/// In seconds, the least time beyond which timers are all alike.
const FAR: f64 = 20.0;
/// The least and the most rollouts with each policy, to choose the one for beyond the tree.
const TRYOUTS: [u32; 2] = [3, 16];

/// What a copy of the battle knows of the search that plays it.
#[derive(Debug, Default)]
pub(crate) struct Rollout {
    pub tree: Tree,
    /// The searcher's faction.
    pub faction: u8,
    /// The edge to take at the root, once there is one.
    pub root_edge: Option<usize>,
    /// Whether the searcher's side, and its rivals, play `greedy` in place of their own lists.
    pub is_greedy: [bool; 2],
    /// The decisions that the searcher's side has come to.
    pub decisions: u32,
    /// A timer that runs for longer than this is taken to outlast the fight.
    pub far: Time,
    /// Room for the picks of both sides.
    pub picks: [Vec<Pick>; 2],
}

/// A search's storage, which a battle keeps from one search to the next.
#[derive(Debug)]
pub(crate) struct Searcher {
    /// As the battle's, with the engine doing the host's physics.
    setup: Setup,
    root: State,
    copy: State,
    scratch: Scratch,
    race: Race,
    tried: Vec<(Pick, f64)>,
}

/// One search under way.
struct Search<'a> {
    rules: &'a Rules,
    setup: &'a Setup,
    root: &'a State,
    copy: &'a mut State,
    scratch: &'a mut Scratch,
    unit: UnitId,
    goal: Goal,
    seed: u64,
    until: Time,
    rollouts: u32,
    has_rolled: bool,
}

impl Searcher {
    pub fn new(rules: &Rules, setup: &Setup, state: &State) -> Self {
        let setup = Setup { host_moves_units: false, host_detects_hits: false, ..setup.clone() };
        let mut scratch = Scratch::new(rules, &setup, Room::default(), 0);
        (scratch.rollout, scratch.known_hits) = (Some(Box::default()), KnownHits::with_room());
        let (race, tried) = Default::default();
        Self { setup, root: state.clone(), copy: state.clone(), scratch, race, tried }
    }

    /// What a unit should do, and whether that depends on the seed.
    pub fn search(
        &mut self,
        rules: &Rules,
        state: &State,
        unit: UnitId,
        budget: u32,
    ) -> (Appraisal<'_>, bool) {
        let Self { setup, root, copy, scratch, race, tried } = self;
        // It derives from the battle's seed, but is scrambled so that the search learns nothing of the real rolls.
        let seed = fight_seed(state.seed.rotate_left(32) ^ 0x5EA2C4, state.searches.made.into());
        let (sink, first_step) = (&mut Discard, scratch.steps);
        let mut run = Run::over(rules, setup, root, scratch, sink);
        run.become_copy(state);
        run.reseed(seed);
        run.hide_from(unit);
        drop(run);
        let is_rival = |other: &crate::state::Unit| {
            root.units[unit].fights(other) && matches!(other.pilot, Pilot::Search(_))
        };
        let has_rival = root.units.iter().any(is_rival);
        let (goal, until) = (Goal::of(root, unit, has_rival), root.now + rules.limits.time);
        let mut search = Search {
            rules,
            setup,
            root,
            copy,
            scratch,
            unit,
            goal,
            seed,
            until,
            rollouts: 0,
            has_rolled: false,
        };
        let (decisions, by_policy) = search.prepare(budget, has_rival);
        // This rollout plays as the one by policy did, so a different return shows that the fight has chance in it.
        let first = search.play(None, 0);
        search.rollout().tree.has_chance |= first != by_policy;
        let (left, picks) =
            (budget.saturating_sub(search.rollouts), search.tree().root_picks().len());
        tried.clear();
        let place = if search.tree().is_root_joint() {
            for number in 0..left {
                let edge = search.rollout().tree.select(ROOT);
                search.play(Some(edge), number + 1);
            }
            search.rollout().tree.draw_at_root(tried)
        } else {
            let place = race.run(&mut search, (picks, first), left, decisions);
            let picks = search.tree().root_picks().iter().enumerate();
            let picks = picks.filter(|(place, _)| race.has_tried(*place));
            tried.extend(picks.map(|(place, pick)| (*pick, search.value(place))));
            place
        };
        let pick = search.tree().root_picks().get(place).copied().unwrap_or(Pick::Wait);
        let (rollouts, steps) = (search.rollouts, search.scratch.steps.wrapping_sub(first_step));
        let has_rolled = search.has_rolled || search.tree().has_drawn;
        (Appraisal { unit, pick, tried, rollouts, steps }, has_rolled)
    }
}

impl Search<'_> {
    fn rollout(&mut self) -> &mut Rollout {
        self.scratch.rollout.get_or_insert_default()
    }

    fn tree(&self) -> &Tree {
        &self.scratch.rollout.as_ref().expect("a searcher's copy has a rollout").tree
    }

    /// Settles how far to look, and by which policies. It gives about how many decisions the side has left, and one return.
    fn prepare(&mut self, budget: u32, has_rival: bool) -> (f64, f64) {
        let (faction, rolls) = (self.root.units[self.unit].faction, Rolls::of_search(self.seed));
        let rollout = self.rollout();
        rollout.tree.clear(rolls);
        (rollout.faction, rollout.is_greedy) = (faction, [false; 2]);
        let first_step = self.scratch.steps;
        let mut worth = self.play_by_policy(0);
        let (steps, decisions) =
            (self.scratch.steps.wrapping_sub(first_step), self.rollout().decisions);
        // The same time for every rollout, or those that do less would see farther.
        let length = (self.copy.now - self.root.now).seconds().max(1.0);
        self.rollout().far = Time::from_seconds((3.0 * length).max(FAR));
        let span = length * HORIZON as f64 / steps.max(1) as f64;
        self.until = self.until.min(self.root.now + Time::from_seconds(span.max(1.0)));
        let tryouts = (budget / 32).clamp(TRYOUTS[0], TRYOUTS[1]);
        for side in 0..1 + usize::from(has_rival) {
            if self.has_lists(side) && budget >= 2 * self.rollouts + 4 * tryouts {
                self.rollout().is_greedy[side] = self.is_greedy_better(side, tryouts);
            }
        }
        if self.rollout().is_greedy != [false; 2] {
            worth = self.play_by_policy(0);
        }
        (decisions.into(), worth)
    }

    /// Whether any unit of the searcher's side, or any rival, would follow a list beyond the tree.
    fn has_lists(&self, side: usize) -> bool {
        let faction = self.root.units[self.unit].faction;
        self.root.units.iter().any(|unit| {
            matches!(unit.pilot, Pilot::Search(_))
                && usize::from(unit.faction != faction) == side
                && unit.slots.len() > 1
                && self.rules.units[unit.kind].strategy.follows_list()
        })
    }

    /// A list may be no more than the skills in their order, and rollouts by a bad one tell nothing.
    fn is_greedy_better(&mut self, side: usize, tryouts: u32) -> bool {
        let (mut sum, mut squares, count) = (0.0, 0.0, f64::from(tryouts));
        for number in 0..tryouts {
            let [listed, greedy] = [false, true].map(|is_greedy| {
                self.rollout().is_greedy[side] = is_greedy;
                self.play_by_policy(number)
            });
            let gain = if side == 0 { greedy - listed } else { listed - greedy };
            (sum, squares) = (sum + gain, squares + gain * gain);
        }
        sum > 2.0 * ((squares - sum * sum / count).max(0.0) * count / (count - 1.0)).sqrt()
    }

    fn play_by_policy(&mut self, number: u32) -> f64 {
        self.rollout().tree.begin_rollout();
        self.rollout().tree.is_left = true;
        self.play_out(!u64::from(number))
    }

    fn play(&mut self, root_edge: Option<usize>, number: u32) -> f64 {
        self.rollout().tree.begin_rollout();
        self.rollout().root_edge = root_edge;
        let worth = self.play_out(number.into());
        let now = self.copy.now;
        self.rollout().tree.back_up(worth, now);
        worth
    }

    /// A rollout that runs into a fault is lost by whoever picked last.
    fn play_out(&mut self, number: u64) -> f64 {
        (self.rollouts, self.rollout().decisions) = (self.rollouts + 1, 0);
        let (sink, last_step) = (&mut Discard, self.scratch.steps + 2 * HORIZON);
        let mut run = Run::over(self.rules, self.setup, self.copy, self.scratch, sink);
        run.become_copy(self.root);
        run.reseed(fight_seed(self.seed, number));
        let (mut result, mut reached, mut stride) =
            (run.resume(self.unit), self.root.now, Time::SECOND);
        while result.is_ok()
            && run.state.outcome.is_none()
            && reached < self.until
            && run.scratch.steps < last_step
        {
            stride = stride + stride;
            reached = self.until.min(reached + stride);
            result = run.advance_to(reached);
        }
        drop(run);
        self.has_rolled |= self.copy.has_rolled();
        let tree = self.tree();
        match result {
            Ok(()) => self.goal.worth(self.copy),
            Err(_) => f64::from(tree.ends_with_rival()),
        }
    }
}

impl Track for Search<'_> {
    fn play(&mut self, place: usize, number: u32) -> f64 {
        Search::play(self, Some(place), number)
    }

    fn settle(&mut self) {
        self.rollout().tree.sweep();
    }

    fn value(&self, place: usize) -> f64 {
        self.tree().root_value(place)
    }

    fn has_chance(&self) -> bool {
        self.tree().has_chance
    }
}
