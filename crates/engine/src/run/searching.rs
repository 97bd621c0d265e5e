//! A searching unit's decisions: in the battle, where it searches, and in the copies, where the tree picks for it.

use super::decisions::Sleep;
use super::{Fallible, Run};
use crate::rules::{Strategy, TurnOrder};
use crate::search::{Key, Pick, Rollout, Searcher};
use crate::state::{Intent, Pilot, Plan, Stage};
use crate::{Sink, UnitId};

/// Positions can come round again, so a rollout leaves the tree after this many decisions at the latest.
const MOST_DEPTH: usize = 100;

/// How a searching unit makes one decision.
pub(super) enum Decision {
    Picked(Pick),
    /// In a copy, beyond the tree.
    Follows(Strategy),
}

impl<S: Sink> Run<'_, S> {
    #[inline(never)]
    pub(super) fn decide_by_search(&mut self, id: UnitId, rollouts: u32) -> Fallible<Decision> {
        let Some(mut rollout) = self.scratch.rollout.take() else {
            return self.search_for(id, rollouts).map(Decision::Picked);
        };
        rollout.decisions += u32::from(self.state.units[id].faction == rollout.faction);
        rollout.tree.is_left |= rollout.tree.depth() >= MOST_DEPTH;
        let picked =
            if rollout.tree.is_left { Ok(None) } else { self.pick_in_tree(id, &mut rollout) };
        let strategy = self.usual_strategy(id, &rollout);
        self.scratch.rollout = Some(rollout);
        Ok(picked?.map_or(Decision::Follows(strategy), Decision::Picked))
    }

    fn search_for(&mut self, id: UnitId, rollouts: u32) -> Fallible<Pick> {
        let mut picks = std::mem::take(&mut self.scratch.picks);
        self.list_picks(id, &mut picks)?;
        let only = (picks.len() <= 1).then(|| picks.first().copied().unwrap_or(Pick::Wait));
        self.scratch.picks = picks;
        if let Some(pick) = only {
            return Ok(pick);
        }
        let rollouts = if rollouts == 0 { self.rules.limits.rollouts } else { rollouts };
        let budget = self.state.count_search(rollouts.min(crate::Control::MOST_ROLLOUTS));
        if let Some(pick) = self.sink.recall() {
            return Ok(pick);
        }
        let searcher = (self.scratch.searcher)
            .get_or_insert_with(|| Box::new(Searcher::new(self.rules, self.setup, &self.state)));
        let (appraisal, has_rolled) = searcher.search(self.rules, &self.state, id, budget);
        self.state.rolled |= has_rolled;
        self.sink.searched(&appraisal);
        Ok(appraisal.pick)
    }

    /// Makes this copy the battle as a unit knows it: with no plan or press of the others, and with no host.
    pub fn hide_from(&mut self, searcher: UnitId) {
        let (faction, is_choosing) = (self.state.units[searcher].faction, self.is_joint_choice());
        self.state.rolled = false;
        for id in self.state.units.ids() {
            let (searches, is_enemy) = (
                matches!(self.strategy(id), Strategy::Search(_)),
                self.state.units[searcher].fights(&self.state.units[id]),
            );
            let unit = &mut self.state.units[id];
            if unit.faction != faction {
                (unit.press, unit.turn.ahead) = (None, Default::default());
                for plan in [&mut unit.turn.plan, &mut unit.turn.later_plan] {
                    *plan = plan.and(Some(Plan::Undecided).filter(|_| !is_choosing));
                }
            }
            let is_hosts = unit.pilot == Pilot::Host;
            unit.turn.is_awaited = false;
            unit.pilot = match unit.pilot {
                Pilot::Host if !is_enemy => Pilot::Pack,
                _ if searches || is_hosts => Pilot::Search(0),
                pilot => pilot,
            };
            if is_hosts {
                self.nudge(id);
            }
        }
    }

    /// In a copy, makes the decision that is being searched. The others who are due now come after it.
    pub fn resume(&mut self, id: UnitId) -> Fallible {
        let Some(turns) = &self.rules.turns else {
            self.begin_step(id);
            self.decide(id)?;
            self.end_step(id);
            return Ok(());
        };
        // The searcher cannot know the rolled order of those who have yet to act, so it is rolled again.
        if let (TurnOrder::Speed { speed, .. }, Stage::Acting) =
            (&turns.order, self.state.round.stage)
        {
            self.settle_order(speed)?;
        }
        match self.state.units[id].is_standing() {
            true => self.ensure_plan(id).map(drop),
            false => self.replace(id),
        }
    }

    /// Whether all are choosing their plans for a round, each unseen by the other side.
    fn is_joint_choice(&self) -> bool {
        self.state.round.stage == Stage::Choosing && self.state.round.turn.is_none()
    }

    /// A searching enemy that chooses at the same time as this unit.
    fn opposite_of(&self, id: UnitId, faction: u8) -> Option<UnitId> {
        let own = &self.state.units[id];
        let is_opposite = |other: &UnitId| {
            let unit = &self.state.units[*other];
            (unit.faction == faction) != (own.faction == faction)
                && unit.is_standing()
                && unit.cast.is_none()
                && unit.turn.plan.is_none_or(|plan| plan == Plan::Undecided)
                && matches!(self.strategy(*other), Strategy::Search(_))
        };
        self.state.round.queue.iter().copied().find(is_opposite).filter(|_| self.is_joint_choice())
    }

    /// Nothing if the rollout leaves the tree here.
    fn pick_in_tree(&mut self, id: UnitId, rollout: &mut Rollout) -> Fallible<Option<Pick>> {
        let side = usize::from(self.state.units[id].faction != rollout.faction);
        let mut units = [Some(id), self.opposite_of(id, rollout.faction)];
        units.rotate_left(side);
        let depth = rollout.tree.depth();
        let (node, edge) = match rollout.root_edge.filter(|_| depth == 0) {
            Some(edge) => (0, edge),
            None => {
                let start = Key(id.0.into());
                let exact = (!rollout.tree.is_rough()).then(|| {
                    start.exactly(self.rules, &self.state, self.time_limit(), rollout.far)
                });
                let node = match exact.and_then(|key| rollout.tree.find(key)) {
                    Some(node) => node,
                    None => {
                        for (unit, picks) in units.iter().zip(&mut rollout.picks) {
                            picks.clear();
                            unit.map_or(Ok(()), |unit| self.list_picks(unit, picks))?;
                        }
                        if rollout.picks[side].len() <= 1 && rollout.picks[1 - side].is_empty() {
                            return Ok(rollout.picks[side].first().copied());
                        }
                        let Some(node) = self.node_for(units, (start, exact), rollout)? else {
                            rollout.tree.is_left = true;
                            return Ok(None);
                        };
                        node
                    }
                };
                (node, rollout.tree.select(node))
            }
        };
        let picks = rollout.tree.follow(node, edge, self.state.now);
        if let Some((opposite, pick)) = units[1 - side].zip(picks[1 - side]) {
            self.state.units[opposite].turn.plan = Some(self.plan_of(opposite, pick)?);
        }
        Ok(picks[side])
    }

    /// Finds or adds the node for a position that has no exact one. `rollout.picks` must hold its picks.
    fn node_for(
        &mut self,
        units: [Option<UnitId>; 2],
        (start, exact): (Key, Option<Key>),
        rollout: &mut Rollout,
    ) -> Fallible<Option<usize>> {
        let exact = exact.filter(|_| !rollout.tree.is_crowded());
        let key = exact.unwrap_or_else(|| {
            rollout.picks.iter().flatten().fold(start, Key::with_pick).roughly(&self.state)
        });
        let known = rollout.tree.find(key);
        if known.is_some() || !rollout.tree.has_room() {
            return Ok(known);
        }
        for (side, unit) in units.into_iter().enumerate() {
            if let Some(unit) = unit.filter(|unit| self.state.units[*unit].is_standing()) {
                let usual = self.usual_intent(unit, self.usual_strategy(unit, rollout))?;
                self.put_first(unit, usual, &mut rollout.picks[side])?;
            }
        }
        let [rows, columns] = &rollout.picks;
        Ok(Some(rollout.tree.add(key, exact.is_none(), [rows, columns])))
    }

    /// What plays a searching unit beyond the tree.
    fn usual_strategy(&self, id: UnitId, rollout: &Rollout) -> Strategy {
        let unit = &self.state.units[id];
        match self.rules.units[unit.kind].strategy.follows_list() {
            true if !rollout.is_greedy[usize::from(unit.faction != rollout.faction)] => {
                Strategy::Listed
            }
            _ => Strategy::Greedy,
        }
    }

    fn usual_intent(&mut self, id: UnitId, strategy: Strategy) -> Fallible<Option<Intent>> {
        let Some(policy) = self.policy(id) else { return Ok(None) };
        self.choose_intent(id, policy, strategy, &mut { Sleep::INDEFINITE })
    }
}
