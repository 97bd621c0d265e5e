//! The main loop: do the next thing due, until the time asked for.

use super::{Run, Step};
use crate::rules::DoubleKnockout;
use crate::state::{Due, Intent, Life, Phase, State};
use crate::{Event, Fault, FaultKind, Origin, Outcome, Side, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Does everything due up to and including `until`.
    pub fn advance_to(&mut self, until: Time) -> Step {
        self.start()?;
        // Things that never happen are due at `NEVER`, so no battle may get there.
        let limit = self
            .setup
            .time_limit
            .unwrap_or(self.rules.limits.time)
            .min(Time::NEVER - Time::MICROSECOND);
        let until = until.min(limit);
        if let Some(turns) = self.rules.turns {
            return self.play_rounds(turns, until, limit);
        }
        self.do_all_due(until)?;
        if until == limit {
            self.end(Outcome::TimedOut);
        }
        Ok(())
    }

    /// Lets time pass up to and including `until`, unless the battle ends first.
    #[inline]
    pub(super) fn do_all_due(&mut self, until: Time) -> Step {
        match self.state.agenda.next() {
            due if due.time() > until && self.state.outcome.is_none() => {
                self.state.now = until.max(self.state.now);
                Ok(())
            }
            due => self.do_all_from(due, until),
        }
    }

    /// Plays out a skill that takes no time and has just started. If nothing else is due now, the agenda need not hear of it.
    #[inline(always)]
    pub(super) fn play_at_once(&mut self, unit: UnitId, intent: &Intent) -> Step {
        if self.is_calm() && self.state.units[unit].cast.is_some() {
            self.begin_step(unit);
            self.count_step(unit, Phase::Timeline)?;
            self.play_whole_timeline(unit, intent)?;
            if self.is_calm() {
                return Ok(());
            }
        }
        self.end_step_and_go_on(unit)
    }

    /// Whether the battle goes on, with nothing on the agenda for now.
    #[inline(always)]
    fn is_calm(&self) -> bool {
        let State { agenda, now, standing: [a, b], outcome, .. } = &*self.state;
        agenda.next().time() > *now && *a > 0 && *b > 0 && outcome.is_none()
    }

    /// Ends a unit's step, and does all that is due now.
    #[inline(never)]
    pub(super) fn end_step_and_go_on(&mut self, unit: UnitId) -> Step {
        self.end_step(unit);
        self.do_all_due(self.state.now)
    }

    #[inline(never)]
    fn do_all_from(&mut self, mut due: Due, until: Time) -> Step {
        while self.state.outcome.is_none() {
            if due.time() > until {
                self.state.now = until.max(self.state.now);
                break;
            }
            self.state.now = due.time();
            self.perform(due)?;
            due = self.state.agenda.next();
        }
        Ok(())
    }

    #[inline(always)]
    fn perform(&mut self, due: Due) -> Step {
        let (unit, phase) = (due.unit(), due.phase());
        if phase == Phase::Motion {
            return self.tick();
        }
        self.begin_step(unit);
        self.count_step(unit, phase)?;
        if phase == Phase::Timeline {
            self.play_timeline(unit)?;
        } else if phase != Phase::Decision {
            self.keep_up(unit, phase)?;
        }
        self.conclude(unit, phase)
    }

    #[inline(always)]
    pub(super) fn conclude(&mut self, unit: UnitId, phase: Phase) -> Step {
        if phase == Phase::Decision || (phase == Phase::Timeline && self.decides_next(unit)) {
            self.decide(unit)?;
        }
        self.end_step(unit);
        Ok(())
    }

    /// The phases in which a unit does nothing of its own accord.
    #[inline(never)]
    fn keep_up(&mut self, unit: UnitId, phase: Phase) -> Step {
        match phase {
            Phase::Tick => self.tick_status(unit),
            Phase::Expiry => self.expire_status(unit),
            Phase::ComboEnd => {
                self.end_combo(unit);
                Ok(())
            }
            _ if self.state.units[unit].life == Life::Waiting => self.enter_wave(unit),
            _ => {
                self.dismiss(unit);
                Ok(())
            }
        }
    }

    /// Whether the agenda would give this unit's decision next, as it does after most skills. That saves a round of it.
    #[inline]
    fn decides_next(&self, id: UnitId) -> bool {
        let (state, unit) = (&*self.state, &self.state.units[id]);
        let decision = Due::new(state.now, Phase::Decision, id);
        let has_only_that = self.rules.turns.is_none()
            && unit.cast.is_none()
            && unit.statuses.is_empty()
            && unit.leaves_at > state.now
            && unit.is_standing();
        has_only_that
            && state.standing[0] > 0
            && state.standing[1] > 0
            && state.agenda.next_besides(id) > decision
    }

    #[inline(always)]
    pub fn begin_step(&mut self, unit: UnitId) {
        self.scratch.depth = 0;
        self.scratch.reactions = 0;
        self.scratch.acting = self.state.units[unit].side;
    }

    /// The outcome waits for the end of a step, so that a killing blow's other effects still happen.
    #[inline(always)]
    pub fn end_step(&mut self, unit: UnitId) {
        self.reschedule(unit);
        match self.state.standing.map(|count| count > 0) {
            [true, true] => {}
            [true, false] => self.end(Outcome::Won(Side::A)),
            [false, true] => self.end(Outcome::Won(Side::B)),
            [false, false] => self.end(match self.rules.double_knockout {
                DoubleKnockout::Draw => Outcome::Draw,
                DoubleKnockout::Attacker => Outcome::Won(self.scratch.acting),
                DoubleKnockout::Defender => Outcome::Won(self.scratch.acting.other()),
            }),
        }
    }

    /// Must follow any change to a unit's timers or clock.
    #[inline(always)]
    pub(super) fn reschedule(&mut self, id: UnitId) {
        // With turns, most units have no timer, and had none.
        let is_idle = self.rules.turns.is_some()
            && self.state.units[id].has_no_timer()
            && self.state.agenda.of(id).time() >= Time::NEVER;
        if !is_idle {
            self.put_on_agenda(id);
        }
    }

    #[inline]
    fn put_on_agenda(&mut self, unit: UnitId) {
        let due = self.due(unit);
        let known = self.state.agenda.of(unit);
        if due != known && due.min(known).time() < Time::NEVER {
            self.state.agenda.set(unit, due);
        }
    }

    #[inline(always)]
    fn due(&self, unit: UnitId) -> Due {
        self.state.units[unit].due(unit, self.state.now, self.rules.turns.is_none())
    }

    /// A battle of turns lasts whole rounds.
    pub(super) fn end(&mut self, outcome: Outcome) {
        if self.state.outcome.is_some() {
            return;
        }
        self.state.now = self.state.now.max(self.state.round.ends_at());
        self.state.outcome = Some(outcome);
        self.emit(Event::Ended { outcome });
    }

    #[inline(always)]
    fn count_step(&mut self, id: UnitId, phase: Phase) -> Step {
        let now = self.state.now;
        let unit = &mut self.state.units[id];
        unit.steps += 1;
        if unit.steps > self.rules.limits.steps_per_second {
            if now - unit.counted_from < Time::SECOND {
                // An idle unit has nothing to blame, so the fault waits for the skill that it starts.
                return if phase == Phase::Decision && unit.cast.is_none() {
                    Ok(())
                } else {
                    Err(self.endless_acting(id, phase))
                };
            }
            (unit.steps, unit.counted_from) = (0, now);
        }
        Ok(())
    }

    #[cold]
    fn endless_acting(&self, id: UnitId, phase: Phase) -> Fault {
        let unit = &self.state.units[id];
        let (address, doing) = match (
            unit.cast.filter(|_| matches!(phase, Phase::Timeline | Phase::Decision)),
            self.status_due(id, phase),
        ) {
            (Some(cast), _) => {
                let skill = self.rules.address_of(Origin::Skill(cast.skill));
                let choice = cast
                    .choice
                    .zip(self.policy(id))
                    .and_then(|(line, policy)| policy.choices.get(usize::from(line)));
                (choice.map_or_else(|| skill.clone(), |choice| choice.address.clone()), skill)
            }
            (None, Some(index)) => {
                let status = self.rules.address_of(Origin::Status(unit.statuses[index].status));
                (status.clone(), status)
            }
            (None, None) => (self.rules.address_of_unit(unit.kind), "its policy".to_owned()),
        };
        let budget = self.rules.limits.steps_per_second;
        let what = format!(
            "`{}` took over {budget} steps within a second, repeating `{doing}`",
            self.name(id)
        );
        self.fault(FaultKind::EndlessActing, &address, what)
    }
}
