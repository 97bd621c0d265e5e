//! The main loop: do the next thing due, until the time asked for.

use sonmat_diagnostics::{Text, text};

use super::{Fallible, Run};
use crate::rules::{DoubleKnockout, TurnOrder};
use crate::state::{Life, Phase, Role, When};
use crate::{Event, Fault, FaultKind, Origin, Outcome, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Does everything due up to and including `until`.
    pub fn advance_to(&mut self, until: Time) -> Fallible {
        self.start()?;
        let limit = self.time_limit();
        let until = until.min(limit);
        if let Some(turns) = &self.rules.turns {
            return self.play_rounds(turns, until, limit);
        }
        self.do_all_due(until)?;
        if until == limit {
            self.end(Outcome::TimedOut);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn time_limit(&self) -> Time {
        let usual = if self.setup.is_endless { Time::NEVER } else { self.rules.limits.time };
        // Things that never happen are due at `NEVER`, so no battle may get there.
        self.setup.time_limit.unwrap_or(usual).min(Time::NEVER - Time::MICROSECOND)
    }

    /// Lets time pass up to and including `until`, unless the battle ends first.
    #[inline(never)]
    pub(super) fn do_all_due(&mut self, until: Time) -> Fallible {
        while self.state.outcome.is_none() {
            let due = self.state.agenda.next();
            let (when, unit) = (due.when(), due.unit());
            if when.time() > until {
                self.state.now = until.max(self.state.now);
                break;
            }
            if !self.state.rolled && self.draws_lots() {
                self.state.rolled = when.ties_with(self.state.agenda.next_besides(unit).when());
            }
            self.state.now = when.time();
            self.perform(unit, when.phase())?;
        }
        Ok(())
    }

    /// Ends a unit's step, and does all that is due now.
    #[inline]
    pub fn end_step_and_go_on(&mut self, unit: UnitId) -> Fallible {
        self.requeue(unit);
        self.go_on()
    }

    /// The same, for a step that has started no skill.
    #[inline(always)]
    pub(super) fn go_on(&mut self) -> Fallible {
        self.check_outcome();

        if self.state.agenda.next().when().time() <= self.state.now {
            self.do_all_due(self.state.now)
        } else {
            Ok(())
        }
    }

    /// Takes a unit's step, and its next ones for as long as it alone is due at this instant. Those need not queue.
    #[inline(always)]
    fn perform(&mut self, unit: UnitId, mut phase: Phase) -> Fallible {
        if phase == Phase::Motion {
            return self.tick();
        }
        loop {
            self.begin_step(unit);
            // An idle unit has nothing to blame, so the fault waits for the skill that it starts.
            if self.is_over_budget(unit)
                && (phase != Phase::Decision || self.state.units[unit].cast.is_some())
            {
                return Err(self.endless_acting(unit, phase));
            }
            match phase {
                Phase::Timeline => self.play_timeline(unit)?,
                Phase::Decision => self.decide(unit)?,
                _ => self.do_upkeep(unit, phase)?,
            }
            let (now, when) = (self.state.now, self.due(unit));
            if when.time() > now
                || !self.state.factions.are_at_war()
                || self.state.outcome.is_some()
                || self.state.agenda.next_besides(unit).when().time() <= now
            {
                self.queue(unit, when);
                self.check_outcome();
                return Ok(());
            }
            phase = when.phase();
        }
    }

    /// Every phase but a unit's decisions and its skill's timeline.
    #[inline(never)]
    fn do_upkeep(&mut self, unit: UnitId, phase: Phase) -> Fallible {
        let status = |run: &Self| run.status_due(unit, phase, false);
        match phase {
            Phase::Refresh => self.refresh_stats(unit, &[]),
            Phase::Tick => status(self).map_or(Ok(()), |place| self.tick_status(unit, place)),
            Phase::Expiry => status(self).map_or(Ok(()), |place| self.expire_status(unit, place)),
            Phase::ComboEnd => {
                self.end_combo(unit);
                Ok(())
            }
            Phase::Fall => {
                let killer = self.state.units[unit].doom.map_or(unit, |doom| doom.killer);
                self.scratch.acting = killer;
                self.fell_the_doomed()
            }
            _ if self.state.units[unit].life == Life::Waiting => self.enter_wave(unit),
            _ => self.dismiss(unit),
        }
    }

    #[inline(always)]
    pub fn begin_step(&mut self, unit: UnitId) {
        (self.scratch.reactions, self.scratch.acting) = (0, unit);
        self.scratch.steps += 1;
    }

    /// The outcome waits for the end of a step, so that a killing blow's other effects still happen.
    #[inline(always)]
    pub fn end_step(&mut self, unit: UnitId) {
        self.requeue(unit);
        self.check_outcome();
    }

    #[inline(always)]
    fn check_outcome(&mut self) {
        if !self.state.factions.are_at_war() && !self.setup.is_endless {
            self.name_winner();
        }
    }

    #[cold]
    fn name_winner(&mut self) {
        let acting = self.state.units[self.scratch.acting].side;
        let left = self
            .state
            .units
            .iter()
            .find(|unit| unit.role != Role::Summon && unit.life.is_in_play());
        self.end(match (left, self.rules.double_knockout) {
            (Some(unit), _) => Outcome::Won(unit.side),
            (None, DoubleKnockout::Draw) => Outcome::Draw,
            (None, DoubleKnockout::Attacker) => Outcome::Won(acting),
            (None, DoubleKnockout::Defender) => Outcome::Won(acting.other()),
        });
    }

    /// Must follow any change to a unit's life, timers or clock.
    #[inline(never)]
    pub(super) fn reschedule(&mut self, id: UnitId) {
        let unit = &mut self.state.units[id];
        unit.timers = unit.first_timer(self.state.now);
        self.state.targets.set(id, unit.faction, unit.can_be_hit());
        self.requeue(id);
    }

    /// Enough where only its skill or its next decision has changed.
    #[inline(always)]
    pub(super) fn requeue(&mut self, id: UnitId) {
        self.queue(id, self.due(id));
    }

    #[inline(always)]
    fn due(&self, id: UnitId) -> When {
        let (now, unit) = (self.state.now, &self.state.units[id]);
        debug_assert!(
            unit.timers == unit.first_timer(now) || self.state.outcome.is_some(),
            "a timer has changed unnoticed"
        );
        unit.due(now, self.scratch.is_real_time)
    }

    #[inline(always)]
    fn queue(&mut self, id: UnitId, when: When) {
        let when = if when.time() < Time::NEVER {
            when.ranked(self.rank_at(when.time(), id))
        } else {
            When::NEVER
        };
        self.state.agenda.set(id, when);
    }

    /// A battle of rounds lasts whole rounds.
    pub fn end(&mut self, outcome: Outcome) {
        if self.state.outcome.is_some() {
            return;
        }
        if self
            .rules
            .turns
            .as_ref()
            .is_some_and(|turns| !matches!(turns.order, TurnOrder::Gauge { .. }))
        {
            self.state.now = self.state.now.max(self.state.round.ends_at());
        }
        self.state.outcome = Some(outcome);
        self.emit(Event::Ended { outcome });
    }

    /// Counts one more step, and says whether the unit has taken too many within a second.
    #[inline(always)]
    pub(super) fn is_over_budget(&mut self, id: UnitId) -> bool {
        let (now, unit) = (self.state.now, &mut self.state.units[id]);
        unit.steps = unit.steps.saturating_add(1);
        if unit.steps <= self.rules.limits.steps_per_second {
            return false;
        }
        let is_over = now - unit.counted_from < Time::SECOND;
        if !is_over {
            (unit.steps, unit.counted_from) = (0, now);
        }
        is_over
    }

    #[cold]
    pub(super) fn endless_acting(&self, id: UnitId, phase: Phase) -> Fault {
        let unit = &self.state.units[id];
        let status = [false, true]
            .into_iter()
            .find_map(|counts_turns| self.status_due(id, phase, counts_turns));
        match (unit.cast.filter(|_| matches!(phase, Phase::Timeline | Phase::Decision)), status) {
            (Some(cast), _) => {
                let skill = self.rules.address_of(Origin::Skill(cast.skill));
                self.over_budget(
                    id,
                    self.line_of(id, cast.choice).map_or(&skill, |choice| &choice.address),
                    Text::verbatim(&skill),
                )
            }
            (None, Some(place)) => {
                self.over_budget_by(id, Origin::Status(unit.statuses[place].status))
            }
            (None, None) => {
                self.over_budget(id, &self.rules.address_of_unit(unit.kind), text!("its policy"))
            }
        }
    }

    #[cold]
    pub(super) fn over_budget_by(&self, id: UnitId, origin: Origin) -> Fault {
        let address = self.rules.address_of(origin);
        self.over_budget(id, &address, Text::verbatim(&address))
    }

    #[cold]
    pub(super) fn over_budget(&self, id: UnitId, address: &str, doing: Text) -> Fault {
        let budget = self.rules.limits.steps_per_second;
        let what = text!(
            "`{name}` took over {budget} steps within a second, repeating `{doing}`",
            name = self.name(id),
            budget,
            doing
        );
        self.fault(FaultKind::EndlessActing, address, what)
    }
}
