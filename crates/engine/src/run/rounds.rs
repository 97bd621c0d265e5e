//! The turn clock: who acts when.

use super::{Run, Step, readiness};
use crate::rules::{Aim, Rules, Turns};
use crate::state::{Intent, Life, Plan, Stage, State};
use crate::{Event, Outcome, Refusal, Sink, SkillId, Time, UnitId};

/// A place in a round's order: priority, speed and a drawn lot, the greatest first.
pub(super) type Rank = ([f64; 3], UnitId);

/// With no branch, since the order is hard to predict.
#[inline(always)]
fn goes_before(x: &[f64; 3], y: &[f64; 3]) -> bool {
    let by = |key: usize, later: bool| (x[key] > y[key]) | ((x[key] == y[key]) & later);
    by(0, by(1, x[2] > y[2]))
}

/// Before any lot is drawn.
#[inline(always)]
fn rank(rules: &Rules, state: &State, turns: Turns, id: UnitId) -> [f64; 3] {
    let unit = &state.units[id];
    let priority = match unit.post.plan {
        Some(Plan::Skill { slot, .. }) => {
            let slot = &unit.slots[usize::from(slot)];
            rules.skills[slot.offered(unit.clock.read(state.now)).unwrap_or(slot.skill)].priority
        }
        Some(Plan::Switch(_)) => f64::INFINITY,
        _ => 0.0,
    };
    [priority, turns.speed.map_or(0.0, |stat| unit.stats[stat]), 0.0]
}

impl<S: Sink> Run<'_, S> {
    /// Plays every round that begins by `until`, unless the host has a choice to make first.
    #[inline(never)]
    pub(super) fn play_rounds(&mut self, turns: Turns, until: Time, limit: Time) -> Step {
        // The stages follow each other in the code too, which is faster than asking each time which is next.
        while self.state.outcome.is_none() {
            if (self.is_at(Stage::Upkeep) && !self.keep_up_until(until, limit)?)
                || (self.is_at(Stage::Relief) && !(self.relieve()? && self.begin_round(turns)))
                || (self.is_at(Stage::Choosing) && !self.gather_plans(turns)?)
            {
                break;
            }
            while self.is_at(Stage::Acting) {
                if !self.next_turn(turns)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn is_at(&self, stage: Stage) -> bool {
        self.state.round.stage == stage && self.state.outcome.is_none()
    }

    fn keep_up_until(&mut self, until: Time, limit: Time) -> Step<bool> {
        let ends_at = self.state.round.ends_at();
        self.do_all_due(ends_at.min(until))?;
        if self.state.now >= limit {
            self.end(Outcome::TimedOut);
        }
        if self.state.now < ends_at {
            return Ok(false);
        }
        self.state.round.stage = Stage::Relief;
        Ok(true)
    }

    fn begin_round(&mut self, turns: Turns) -> bool {
        let round = &mut self.state.round;
        round.queue.clear();
        match self.scratch.field.of(&self.state.units) {
            // A copy of a known length needs no call.
            &[x, y] => round.queue.extend([x, y]),
            all => round.queue.extend_from_slice(all),
        }
        (round.number, round.next) = (round.number.saturating_add(1), 0);
        round.stage = if turns.alternates { Stage::Acting } else { Stage::Choosing };
        self.sink.event(self.state.now, Event::RoundStarted { round: round.number });
        true
    }

    /// Says whether the unit has a plan, or needs none. If not, the host is to choose.
    #[inline(always)]
    fn have_plan(&mut self, id: UnitId) -> Step<bool> {
        let unit = &self.state.units[id];
        if unit.post.plan.is_some() || unit.cast.is_some() || !unit.is_standing() {
            return Ok(true);
        }
        let has_chosen = self.choose(id)?;
        self.state.units[id].post.is_awaited = !has_chosen;
        Ok(has_chosen)
    }

    fn gather_plans(&mut self, turns: Turns) -> Step<bool> {
        let mut has_all = true;
        for place in 0..self.state.round.queue.len() {
            has_all &= self.have_plan(self.state.round.queue[place])?;
        }
        if has_all {
            self.settle_order(turns);
            self.state.round.stage = Stage::Acting;
        }
        Ok(has_all)
    }

    #[inline(always)]
    fn settle_order(&mut self, turns: Turns) {
        // Most rounds have two, who do not tie.
        if let [x, y] = self.state.round.queue[..] {
            let (x, y) =
                (rank(self.rules, self.state, turns, x), rank(self.rules, self.state, turns, y));
            if goes_before(&x, &y) | goes_before(&y, &x) {
                return self.state.round.queue.swap(0, usize::from(goes_before(&y, &x)));
            }
        }
        self.sort_queue(turns);
    }

    #[inline(never)]
    fn sort_queue(&mut self, turns: Turns) {
        let (state, ranks) = (&mut *self.state, &mut self.scratch.ranks);
        ranks.clear();
        ranks.extend(state.round.queue.iter().map(|id| (rank(self.rules, state, turns, *id), *id)));
        let in_order = |x: &Rank, y: &Rank| {
            goes_before(&y.0, &x.0).cmp(&goes_before(&x.0, &y.0)).then(x.1.cmp(&y.1))
        };
        ranks.sort_unstable_by(in_order);
        // Only those who tie draw lots, so a battle with no ties may have no rolls.
        for tied in ranks.chunk_by_mut(|x, y| x.0 == y.0).filter(|tied| tied.len() > 1) {
            tied.iter_mut().for_each(|(rank, id)| rank[2] = state.units[*id].rolls.roll());
            tied.sort_unstable_by(in_order);
        }
        state.round.queue.iter_mut().zip(ranks).for_each(|(place, (_, id))| *place = *id);
    }

    fn next_turn(&mut self, turns: Turns) -> Step<bool> {
        let place = usize::from(self.state.round.next);
        if place >= self.state.round.queue.len() {
            self.state.round.stage = Stage::Upkeep;
            return Ok(true);
        }
        // Here a newcomer takes over the turn of the one who fell, or the other side would act twice running.
        if turns.alternates
            && !(self.relieve()? && self.have_plan(self.state.round.queue[place])?)
        {
            return Ok(false);
        }
        let id = self.state.round.queue[place];
        self.state.round.next += 1;
        let unit = &mut self.state.units[id];
        if let Some(plan) = unit.post.plan.take().filter(|_| unit.is_standing()) {
            self.begin_step(id);
            self.emit(Event::TurnStarted { unit: id });
            if let Err(refusal) = self.carry_out(id, plan)? {
                self.emit(Event::TurnLost { unit: id, refusal });
                self.end_step_and_go_on(id)?;
            }
        }
        Ok(true)
    }

    /// A plan is checked again, since those who went first may have spoilt it.
    fn carry_out(&mut self, id: UnitId, plan: Plan) -> Step<Result<(), Refusal>> {
        let (slot, target) = match plan {
            Plan::Skill { slot, target } => (usize::from(slot), target),
            Plan::Switch(to) if self.state.units[to].life == Life::Benched => {
                self.switch(id, to)?;
                return self.end_step_and_go_on(id).map(Ok);
            }
            Plan::Switch(_) => return Ok(Err(Refusal::NotOnBench)),
            Plan::Pass => return self.end_step_and_go_on(id).map(Ok),
        };
        let (unit, aimed) = (&self.state.units[id], &self.state.units[target]);
        let is_own = || slot < self.rules.units[unit.kind].skills.len();
        let target = match (aimed.is_standing(), aimed.side == unit.side) {
            _ if unit.stunned && is_own() => return Ok(Err(Refusal::Stunned)),
            (true, _) => Some(target),
            (false, false) => self.aim(id, Aim::Enemy),
            (false, true) => None,
        };
        let Some(target) = target else { return Ok(Err(Refusal::NoSuchTarget)) };
        match readiness(self.rules, self.state, &mut self.scratch.registers, (id, target), slot)? {
            Ok(skill) => self.use_skill(id, slot, skill, target).map(Ok),
            Err(wait) => Ok(Err(wait.refusal)),
        }
    }

    #[inline(always)]
    fn use_skill(&mut self, id: UnitId, slot: usize, skill: SkillId, target: UnitId) -> Step {
        let unit = &self.state.units[id];
        if self.rules.skills[skill].simplicity.is_instant && unit.cast.is_none() {
            let intent = Intent::instant(skill, slot as u16, target);
            self.commit_to(id, &intent)?;
            self.after_starting(id, &intent)?;
            return self.play_at_once(id, &intent);
        }
        self.start_commanded(id, slot, skill, target)?;
        self.end_step_and_go_on(id)
    }

    /// Takes the host's choice for a unit that was awaited.
    pub fn accept(&mut self, id: UnitId, plan: Plan) -> Step {
        let unit = &mut self.state.units[id];
        unit.post.is_awaited = false;
        match plan {
            Plan::Switch(to) if !unit.is_standing() => self.send_in_relief(id, to),
            _ => {
                unit.post.plan = Some(plan);
                Ok(())
            }
        }
    }
}
