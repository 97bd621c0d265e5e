//! The turn clock: who acts when.

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Formula, TurnOrder, Turns};
use crate::state::{Plan, Stage};
use crate::{Event, Outcome, Sink, Time, UnitId};

/// A place in a round's order: priority, speed and a drawn lot, the greatest first.
pub(super) type Rank = ([f64; 3], UnitId);

impl<S: Sink> Run<'_, S> {
    /// Plays every round that begins by `until`, unless the host has a choice to make first.
    #[inline(never)]
    pub(super) fn play_rounds(&mut self, turns: &Turns, until: Time, limit: Time) -> Fallible {
        let mut goes_on = true;
        while goes_on && self.state.outcome.is_none() {
            let stage = self.state.round.stage;
            goes_on = match stage {
                _ if self.state.round.turn.is_some() => self.play_turn(turns)?,
                _ if self.state.round.may_owe_turns
                    && self.state.round.number > 0
                    && self.begin_extra_turn(turns)? =>
                {
                    true
                }
                Stage::Upkeep => self.do_upkeep_until(turns, until, limit)?,
                // A battle that only the host can end waits for it to bring someone to fight.
                Stage::Replacing => {
                    self.replace_fallen()?
                        && self.state.factions.are_at_war()
                        && self.begin_round(turns)
                }
                Stage::Choosing => self.gather_plans(turns)?,
                Stage::Acting => self.next_turn(turns)?,
            };
        }
        Ok(())
    }

    fn do_upkeep_until(&mut self, turns: &Turns, until: Time, limit: Time) -> Fallible<bool> {
        let ends_at = self.state.round.ends_at();
        if matches!(turns.order, TurnOrder::Gauge { .. }) && self.state.round.number > 0 {
            if let Some(goes_on) = self.fill_gauges(turns, ends_at.min(until))? {
                return Ok(goes_on);
            }
        } else {
            // An extra turn comes at the instant at which it is given.
            while self.state.outcome.is_none()
                && self.state.round.number > 0
                && let due = self.state.agenda.next().when().time()
                && due <= ends_at.min(until)
            {
                self.do_all_due(due)?;
                if self.state.round.may_owe_turns {
                    return Ok(true);
                }
            }
            self.do_all_due(ends_at.min(until))?;
        }
        if self.state.now >= limit {
            self.end(Outcome::TimedOut);
        }
        if self.state.now >= ends_at {
            self.state.round.stage = Stage::Replacing;
        }
        Ok(self.state.now >= ends_at)
    }

    /// The queue starts as the first of each side, then the second of each, and so on.
    fn begin_round(&mut self, turns: &Turns) -> bool {
        let (round, mut counts) = (&mut self.state.round, [0; 2]);
        round.queue.clear();
        for (id, unit) in self.state.units.entries().filter(|(_, unit)| unit.is_standing()) {
            // Ahead of it are the earlier units of its side, and as many of the other side, or one more if it is on side B.
            let (own, other) = (unit.side as usize, unit.side.other() as usize);
            round.queue.insert(counts[own] + usize::min(counts[other], counts[own] + own), id);
            counts[own] += 1;
        }
        (round.number, round.next) = (round.number.saturating_add(1), 0);
        round.stage = match turns.order {
            TurnOrder::Speed { .. } => Stage::Choosing,
            TurnOrder::Alternate => Stage::Acting,
            TurnOrder::Gauge { .. } => Stage::Upkeep,
        };
        self.sink.event(self.state.now, Event::RoundStarted { round: round.number });
        if round.stage == Stage::Acting {
            self.note_order();
        }
        true
    }

    fn gather_plans(&mut self, turns: &Turns) -> Fallible<bool> {
        let mut has_all = true;
        for place in 0..self.state.round.queue.len() {
            has_all &= self.ensure_plan(self.state.round.queue[place])?;
        }
        if has_all {
            for place in (0..self.state.round.queue.len()).filter(|_| turns.plans_ahead) {
                self.plan_ahead(turns, self.state.round.queue[place])?;
            }
            if let TurnOrder::Speed { speed, .. } = &turns.order {
                self.settle_order(speed)?;
            }
            self.state.round.stage = Stage::Acting;
        }
        Ok(has_all)
    }

    /// Orders those who have yet to act.
    pub(super) fn settle_order(&mut self, speed: &Formula) -> Fallible {
        let first = usize::from(self.state.round.next).min(self.state.round.queue.len());
        self.scratch.ranks.clear();
        for place in first..self.state.round.queue.len() {
            let id = self.state.round.queue[place];
            let turn = &self.state.units[id].turn;
            let (plan, later) = (turn.plan, turn.ahead.plans);
            let mut rank = self.rank_of(id, plan, speed)?;
            for plan in later.into_iter().flatten() {
                let own = self.rank_of(id, Some(plan), speed)?;
                rank = if own < rank { own } else { rank };
            }
            self.scratch.ranks.push((rank, id));
        }
        let (state, ranks) = (&mut self.state, &mut self.scratch.ranks);
        let in_order = |x: &Rank, y: &Rank| {
            y.0.partial_cmp(&x.0).unwrap_or(std::cmp::Ordering::Equal).then(x.1.cmp(&y.1))
        };
        ranks.sort_unstable_by(in_order);
        // Only those who tie draw lots, so a battle with no ties may have no rolls.
        for tied in ranks.chunk_by_mut(|x, y| x.0 == y.0).filter(|tied| tied.len() > 1) {
            tied.iter_mut().for_each(|(rank, id)| rank[2] = state.units[*id].rolls.roll());
            tied.sort_unstable_by(in_order);
        }
        state.round.queue[first..].iter_mut().zip(ranks).for_each(|(place, (_, id))| *place = *id);
        self.note_order();
        Ok(())
    }

    /// A unit's priority and speed. The last number is for the lot that breaks a tie, and starts at 0.
    fn rank_of(&mut self, id: UnitId, plan: Option<Plan>, speed: &Formula) -> Fallible<[f64; 3]> {
        let unit = &self.state.units[id];
        let (priority, context) = match plan {
            Some(Plan::Skill { slot, target, .. }) => {
                let slot = &unit.slots[usize::from(slot)];
                let skill = slot.offered(unit.clock.read(self.state.now)).unwrap_or(slot.skill);
                (self.rules.skills[skill].priority, Context::of_skill(id, target, skill))
            }
            Some(Plan::Switch(_)) => (f64::INFINITY, Context::new(id, id)),
            _ => (0.0, Context::new(id, id)),
        };
        Ok([priority, self.value(speed, &context)?, 0.0])
    }

    /// Records each unit's place in the round's order, so that ticks and delayed moves at one instant follow it.
    fn note_order(&mut self) {
        if !self.has_fair_ties() {
            return;
        }
        for place in 0..self.state.round.queue.len() {
            let id = self.state.round.queue[place];
            if std::mem::replace(&mut self.state.units[id].turn.place, place as u16) != place as u16
                || self.state.round.number == 1
            {
                self.requeue(id);
            }
        }
    }

    fn next_turn(&mut self, turns: &Turns) -> Fallible<bool> {
        let place = usize::from(self.state.round.next);
        if place >= self.state.round.queue.len() {
            self.state.round.stage = Stage::Upkeep;
            return Ok(true);
        }
        // Here a newcomer takes over the turn of the one who fell, or the other side would act twice running.
        if matches!(turns.order, TurnOrder::Alternate)
            && !(self.replace_fallen()? && self.ensure_plan(self.state.round.queue[place])?)
        {
            return Ok(false);
        }
        let id = self.state.round.queue[place];
        self.state.round.next += 1;
        if self.state.units[id].turn.plan.is_some() {
            self.begin_turn(turns, id)?;
        }
        Ok(true)
    }
}
