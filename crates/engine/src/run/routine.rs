//! Auto-attacks, which are most of many fights.
//!
//! Where a unit's habit is a plain swing and nothing is listening, a step comes to one hit and the same skill again. Such steps
//! change nothing but health, so what makes them plain is asked once for a whole run of them. They use the same pieces as any other.

use super::hits::{Blow, roll_damage};
use super::prepared::pairing;
use super::{Run, Step};
use crate::rules::HitRule;
use crate::state::{Due, Intent, Phase};
use crate::view::Context;
use crate::{Event, HitRuleId, Id, Origin, Side, Sink, Time, UnitId};

/// What holds of a unit from one swing to the next.
#[derive(Clone, Copy)]
struct Routine<'a> {
    unit: UnitId,
    side: Side,
    habit: Intent,
    rule: HitRuleId,
    def: &'a HitRule,
    amount: f64,
    /// What its side's registers hold once they are ready for it; never, if they must be loaded for each hit.
    loaded: u64,
    /// When a status or its departure next needs a step.
    upkeep: Due,
}

impl<'a, S: Sink> Run<'a, S> {
    /// Takes steps from `due` on, for as long as they are swings, and gives what is due then.
    #[inline(never)]
    pub(super) fn swing_on(&mut self, mut due: Due, until: Time) -> Step<Due> {
        let (rules, mut known) = (self.rules, [None; 2]);
        while due.phase() == Phase::Timeline && due.time() <= until {
            let (id, now) = (due.unit(), due.time());
            let place: &mut Option<Routine<'_>> = &mut known[id.index() % 2];
            if place.as_ref().is_none_or(|routine| routine.unit != id) {
                *place = self.routine(id, now);
            }
            let Some(routine @ Routine { side, habit, rule, def, .. }) = &*place else { break };
            let (skill, target, origin) = (habit.skill, habit.target, Origin::Skill(habit.skill));
            // Whatever else is due now comes between the end of its skill and its decision.
            if self.state.agenda.next_besides(id).min(routine.upkeep)
                <= Due::new(now, Phase::Decision, id)
            {
                break;
            }
            self.state.now = now;
            let context =
                || Context { amount: routine.amount, ..Context::of_skill(id, target, skill) };
            if self.scratch.hits.pairing(*side, *rule) != routine.loaded {
                self.load_hit(*rule, &context());
            }
            let Some([unit, other]) = self.state.units.pair_mut([id, target]) else { break };
            if unit.steps >= rules.limits.steps_per_second {
                break;
            }
            unit.steps += 1;
            let steps = self.scratch.hits.steps(*side, *rule);
            match roll_damage(def, steps, &mut unit.rolls) {
                Ok(Some(damage)) => {
                    let blow = Blow { rule: *rule, def, source: id, target, origin, damage, now };
                    if blow.land(rules, steps, other, self.sink) <= 0.0 {
                        return self.end_last_swing(id, target, origin);
                    }
                }
                Ok(None) => self.sink.event(now, Event::Missed { source: id, target, origin }),
                Err(flow) => return Err(self.undefined_step(*rule, &context(), flow)),
            }
            self.sink.event(now, Event::SkillEnded { unit: id, skill, cancelled: false });
            unit.enter_skill(habit, now);
            self.sink.event(now, Event::SkillStarted { unit: id, skill, target });
            due = self
                .state
                .agenda
                .set(id, Due::new(now + habit.ends_at, Phase::Timeline, id).min(routine.upkeep));
        }
        Ok(due)
    }

    #[inline]
    fn routine(&self, id: UnitId, now: Time) -> Option<Routine<'a>> {
        let unit = &self.state.units[id];
        let (habit, cast) = (unit.habit?, unit.cast?);
        let ((rule, amount), target) =
            (self.rules.skills[habit.skill].simplicity.swing?, &self.state.units[habit.target]);
        let is_plain = (cast.skill, cast.target, cast.next_action)
            == (habit.skill, habit.target, 0)
            && habit.free_at == habit.ends_at
            && unit.occasions | target.occasions == 0
            && unit.switches | target.switches == 0
            && unit.clock.is_undisturbed()
            && !unit.stunned
            && target.can_be_hit(self.rules);
        let def = &self.rules.hit_rules[rule];
        let loaded = if def.program.has_changing_inputs() {
            u64::MAX
        } else {
            pairing(rule, id, habit.target)
        };
        let upkeep = || unit.upkeep_due(id, |time| now.max(time));
        is_plain.then(|| Routine {
            unit: id,
            side: unit.side,
            habit,
            rule,
            def,
            amount,
            loaded,
            upkeep: upkeep(),
        })
    }

    /// The rest of a step whose hit may have felled its target.
    #[cold]
    fn end_last_swing(&mut self, id: UnitId, target: UnitId, origin: Origin) -> Step<Due> {
        self.begin_step(id);
        self.check_fall(target, id, origin)?;
        self.finish_skill(id, false)?;
        self.conclude(id, Phase::Timeline)?;
        Ok(self.state.agenda.next())
    }
}
