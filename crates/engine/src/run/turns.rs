//! One unit's turn.

use sonmat_formula::round;

use super::targeting::Aim;
use super::{Fallible, Run, check_target, readiness};
use crate::context::Context;
use crate::rules::{Occasion, Strategy, TurnOrder, Turns};
use crate::state::{Intent, Life, Phase, Pilot, Plan, SlotKind, Stage, Turn};
use crate::{Event, Origin, Refusal, Sink, SkillId, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Says whether the unit has a plan, or needs none. If not, the host is to choose.
    pub(super) fn ensure_plan(&mut self, id: UnitId) -> Fallible<bool> {
        let unit = &self.state.units[id];
        if unit.turn.plan.is_some_and(|plan| plan != Plan::Undecided)
            || unit.cast.is_some()
            || !unit.is_standing()
        {
            return Ok(true);
        }
        let plan = self.choose(id)?;
        let turn = &mut self.state.units[id].turn;
        (turn.plan, turn.is_awaited) = (plan, plan.is_none());
        Ok(plan.is_some())
    }

    /// Takes the host's choice for a unit that was awaited.
    pub fn accept(&mut self, id: UnitId, plan: Plan) -> Fallible {
        let unit = &mut self.state.units[id];
        unit.turn.is_awaited = false;
        match plan {
            Plan::Switch(to) if !unit.is_standing() => return self.send_in(id, to),
            _ => unit.turn.plan = Some(plan),
        }
        Ok(())
    }

    pub(super) fn begin_turn(&mut self, turns: &Turns, id: UnitId) -> Fallible {
        let turn = &mut self.state.units[id].turn;
        turn.taken = turn.taken.saturating_add(1);
        self.state.round.is_at_turn_edge = true;
        self.begin_step(id);
        self.emit(Event::TurnStarted { unit: id });
        self.count_turn(id, Phase::Tick)?;
        self.fire_at_enemy(Occasion::TurnStart, id)?;
        let turn = &mut self.state.units[id].turn;
        let actions_left = match turn.ahead.actions.take_if(|_| turn.later_plan.is_none()) {
            Some(planned) => planned,
            None => self.count_actions(turns, id)?,
        };
        self.state.round.turn = Some(Turn { unit: id, actions_left });
        self.state.round.is_at_turn_edge = false;
        self.go_on()
    }

    fn count_actions(&mut self, turns: &Turns, id: UnitId) -> Fallible<u16> {
        Ok(round(self.value(&turns.actions, &Context::new(id, id))?) as u16)
    }

    /// Chooses the actions of a unit's turn after the first. A host or a search chooses each as it comes.
    #[inline(never)]
    pub(super) fn plan_ahead(&mut self, turns: &Turns, id: UnitId) -> Fallible {
        let turn = self.state.units[id].turn;
        if turn.plan.is_none() || turn.ahead.actions.is_some() {
            return Ok(());
        }
        let count = self.count_actions(turns, id)?;
        self.state.units[id].turn.ahead.actions = Some(count);
        if !matches!(self.strategy(id), Strategy::Search(_)) {
            for place in 0..turn.ahead.plans.len().min(count.saturating_sub(1).into()) {
                self.state.units[id].turn.ahead.plans[place] = self.choose(id)?;
            }
        }
        Ok(())
    }

    /// Ticks or ends the statuses that count its turns.
    #[inline(always)]
    fn count_turn(&mut self, id: UnitId, phase: Phase) -> Fallible {
        while self.state.units[id].summary.counts_turns()
            && self.state.units[id].is_standing()
            && let Some(place) = self.status_due(id, phase, true)
        {
            if self.is_over_budget(id) {
                return Err(self.endless_acting(id, phase));
            }
            match phase {
                Phase::Tick => self.tick_status(id, place)?,
                _ => self.expire_status(id, place)?,
            }
        }
        Ok(())
    }

    /// Plays the next action of the turn under way, or ends it. False if the host has to choose first.
    pub(super) fn play_turn(&mut self, turns: &Turns) -> Fallible<bool> {
        let Some(Turn { unit: id, actions_left }) = self.state.round.turn else { return Ok(true) };
        let turn = &mut self.state.units[id].turn;
        if turns.plans_ahead && turn.plan.is_none() && turn.later_plan.is_none() {
            turn.plan = turn.ahead.plans.iter_mut().find_map(Option::take);
        }
        if actions_left > 0 && !self.ensure_plan(id)? {
            return Ok(false);
        }
        let plan = self.state.units[id]
            .turn
            .plan
            .take()
            .filter(|plan| actions_left > 0 && *plan != Plan::Undecided);
        let Some(plan) = plan else { return self.end_turn(turns, id).map(|()| true) };
        self.begin_step(id);
        let actions_left = match self.carry_out(id, plan)? {
            Ok(Some(skill)) => actions_left - u16::from(self.rules.skills[skill].takes_turn),
            Ok(None) => 0,
            Err(refusal) => {
                self.emit(Event::TurnLost { unit: id, refusal });
                if refusal == Refusal::Stunned { 0 } else { actions_left - 1 }
            }
        };
        self.state.round.turn = Some(Turn { unit: id, actions_left });
        self.end_step_and_go_on(id).map(|()| true)
    }

    fn end_turn(&mut self, turns: &Turns, id: UnitId) -> Fallible {
        let turn = &mut self.state.units[id].turn;
        (self.state.round.turn, turn.plan) = (None, turn.later_plan.take());
        if turn.plan.is_none() {
            turn.ahead = Default::default();
        }
        self.state.round.is_at_turn_edge = true;
        self.begin_step(id);
        self.fire_at_enemy(Occasion::TurnEnd, id)?;
        self.count_turn(id, Phase::Expiry)?;
        self.go_on()?;
        self.state.round.is_at_turn_edge = false;
        match &turns.order {
            TurnOrder::Speed { speed, reorders: true }
                if self.state.round.stage == Stage::Acting =>
            {
                self.settle_order(speed)
            }
            _ => Ok(()),
        }
    }

    /// A plan is checked again, since those who went first may have spoilt it. Gives the skill that it has started.
    fn carry_out(&mut self, id: UnitId, plan: Plan) -> Fallible<Result<Option<SkillId>, Refusal>> {
        let (slot, target, choice) = match plan {
            Plan::Skill { slot, target, choice } => (slot, target, choice),
            Plan::Switch(to) if self.state.units[to].life == Life::Benched => {
                return self.switch(id, to).map(|()| Ok(None));
            }
            Plan::Switch(_) => return Ok(Err(Refusal::NotOnBench)),
            Plan::Pass | Plan::Undecided => return Ok(Ok(None)),
        };
        let (unit, own) = (&self.state.units[id], self.state.units[id].slots[usize::from(slot)]);
        if unit.is_stunned() && own.kind != SlotKind::Item {
            return Ok(Err(Refusal::Stunned));
        }
        let skill = own.offered(self.own_time(id)).unwrap_or(own.skill);
        let Some(target) =
            self.confirm_target(id, Intent { choice, ..Intent::new(slot, skill, target) })?
        else {
            return Ok(Err(Refusal::NoSuchTarget));
        };
        match readiness(
            self.rules,
            &self.state,
            &mut self.scratch.registers,
            (id, target),
            slot.into(),
        )? {
            Ok(skill) => self
                .start_skill(id, Intent { choice, ..Intent::new(slot, skill, target) })
                .map(|()| Ok(Some(skill))),
            Err(wait) => Ok(Err(wait.refusal)),
        }
    }

    /// A selector of the pack's own chooses as the turn comes, so that a taunt from earlier in the round is obeyed.
    fn confirm_target(
        &mut self,
        id: UnitId,
        Intent { skill, target, choice, .. }: Intent,
    ) -> Fallible<Option<UnitId>> {
        let (rules, line) = (self.rules, self.line_of(id, choice));
        let selector = &rules.selectors[self.selector_for(skill, line)];
        let is_named = choice.is_none()
            && (self.state.units[id].pilot == Pilot::Host
                || matches!(self.strategy(id), Strategy::Search(_)));
        if !is_named && (!selector.is_predefined || selector.takes_fallen()) {
            return Ok(if let Aim::At(target, _) = self.aim(id, skill, line)? {
                Some(target)
            } else {
                None
            });
        }
        if check_target(rules, &self.state, &mut self.scratch.registers, (id, target), skill)?
            .is_ok()
        {
            return Ok(Some(target));
        }
        if rules.retargets || rules.skills[skill].legal_targets.is_some() {
            return self.aim_again(id, skill, choice, target);
        }
        match self.state.units[id].fights(&self.state.units[target]) {
            true => self.first_enemy(id),
            false => Ok(None),
        }
    }

    pub(super) fn give_extra_turns(&mut self, id: UnitId, count: u16, origin: Origin) -> Fallible {
        if self.rules.turns.is_some() && count > 0 {
            self.spend_step(id, origin)?;
            let extra = &mut self.state.units[id].turn.extra;
            *extra = extra.saturating_add(count);
            let count = *extra;
            self.state.round.may_owe_turns = true;
            self.emit(Event::ExtraTurnGained { unit: id, count });
        }
        Ok(())
    }

    /// Counts a step against the unit's budget, since extra turns and gauge moves can repeat for ever with no time passing.
    pub(super) fn spend_step(&mut self, id: UnitId, origin: Origin) -> Fallible {
        if self.is_over_budget(id) { Err(self.over_budget_by(id, origin)) } else { Ok(()) }
    }

    /// Begins the next extra turn, and says whether anyone was owed one. A unit in the middle of a skill loses the turn.
    #[inline(never)]
    pub(super) fn begin_extra_turn(&mut self, turns: &Turns) -> Fallible<bool> {
        let Some(id) = self.first_in_tie_order(|unit| unit.turn.extra > 0 && unit.is_standing())
        else {
            self.state.round.may_owe_turns = false;
            return Ok(false);
        };
        let unit = &mut self.state.units[id];
        unit.turn.extra -= 1;
        if unit.cast.is_none() {
            unit.turn.later_plan = unit.turn.plan.take();
            self.begin_turn(turns, id)?;
        }
        Ok(true)
    }
}
