//! Auto-attacks, which are most of many fights.
//!
//! Where a unit's habit is a plain swing and nothing is listening, a step comes to one hit and the same skill again. Such steps
//! change nothing but health, so what makes them plain is asked once for a whole run of them. They use the same pieces as any other.

use sonmat_formula::Flow;

use super::hits::{Blow, roll_damage};
use super::prepared::pairing;
use super::{Run, Step};
use crate::rules::HitRule;
use crate::state::{Due, Intent, Phase};
use crate::view::Context;
use crate::{Event, HitRuleId, Origin, Side, Sink, Time, UnitId};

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
    /// When its swing ends.
    due: Due,
    /// When it last began a swing that its unit does not know of yet.
    began: Option<Time>,
}

impl Routine<'_> {
    #[inline(always)]
    fn context(&self) -> Context {
        let Intent { skill, target, .. } = self.habit;
        Context { amount: self.amount, ..Context::of_skill(self.unit, target, skill) }
    }
}

/// Why a run of swings has ended.
enum Halt {
    /// Something else comes first.
    Yielded,
    /// The next step is more than a swing.
    Unusual,
    MayHaveFelled,
    Undefined(Flow),
}

impl<'a, S: Sink> Run<'a, S> {
    /// Takes steps from `due` on, for as long as they are swings, and gives what is due then.
    #[inline(never)]
    pub(super) fn swing_on(&mut self, mut due: Due, until: Time) -> Step<Due> {
        while due.time() <= until
            && let Some(mut first) = self.routine(due)
        {
            // The two who are due first leave the agenda, and take turns until anything else is due.
            let next = self.state.agenda.set(first.unit, first.upkeep);
            let (mut second, rest) = match self.routine(next) {
                Some(second) => (second, self.state.agenda.set(second.unit, second.upkeep)),
                None => (Routine { due: Due::NEVER, ..first }, next),
            };
            let rest = rest.min(Due::new(until + Time::MICROSECOND, Phase::Motion, UnitId(0)));
            let halt = self.take_turns(&mut first, &mut second, rest);
            for routine in [&first, &second].into_iter().filter(|routine| routine.due != Due::NEVER)
            {
                if let Some(began) = routine.began {
                    self.state.units[routine.unit].enter_skill(&routine.habit, began);
                }
                due = self.state.agenda.set(routine.unit, routine.due.min(routine.upkeep));
            }
            let last = if first.due < second.due { &first } else { &second };
            match halt {
                Halt::Yielded => {}
                Halt::Unusual => break,
                Halt::MayHaveFelled => return self.end_last_swing(last.unit, last.habit),
                Halt::Undefined(flow) => {
                    return Err(self.undefined_step(last.rule, &last.context(), flow));
                }
            }
        }
        Ok(due)
    }

    /// Swings until `rest` is due. `routine` is due sooner than `waiting`.
    #[inline(always)]
    fn take_turns<'r>(
        &mut self,
        mut routine: &'r mut Routine<'a>,
        mut waiting: &'r mut Routine<'a>,
        rest: Due,
    ) -> Halt {
        let rules = self.rules;
        while routine.due < rest {
            let Routine { unit: id, side, rule, def, .. } = *routine;
            let (Intent { skill, target, .. }, now) = (routine.habit, routine.due.time());
            // Whatever else is due now comes between the end of its skill and its decision.
            if rest.min(waiting.due) <= Due::new(now, Phase::Decision, id) {
                return Halt::Unusual;
            }
            self.state.now = now;
            if self.scratch.hits.pairing(side, rule) != routine.loaded {
                self.load_hit(rule, &routine.context());
            }
            let Some([unit, other]) = self.state.units.pair_mut([id, target]) else {
                return Halt::Unusual;
            };
            if unit.steps >= rules.limits.steps_per_second {
                return Halt::Unusual;
            }
            unit.steps += 1;
            let (steps, origin) = (self.scratch.hits.steps(side, rule), Origin::Skill(skill));
            match roll_damage(def, steps, &mut unit.rolls) {
                Ok(Some(damage)) => {
                    let blow = Blow { rule, def, source: id, target, origin, damage, now };
                    if blow.land(rules, steps, other, self.sink) <= 0.0 {
                        return Halt::MayHaveFelled;
                    }
                }
                Ok(None) => self.sink.event(now, Event::Missed { source: id, target, origin }),
                Err(flow) => return Halt::Undefined(flow),
            }
            self.sink.event(now, Event::SkillEnded { unit: id, skill, cancelled: false });
            self.sink.event(now, Event::SkillStarted { unit: id, skill, target });
            routine.began = Some(now);
            routine.due = Due::new(now + routine.habit.ends_at, Phase::Timeline, id);
            if waiting.due < routine.due {
                (routine, waiting) = (waiting, routine);
            }
        }
        Halt::Yielded
    }

    /// Nothing, unless what is due is a plain swing.
    #[inline(always)]
    fn routine(&self, due: Due) -> Option<Routine<'a>> {
        let (id, now) = (due.phase() == Phase::Timeline).then(|| (due.unit(), due.time()))?;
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
            due,
            began: None,
        })
    }

    /// The rest of a step whose hit may have felled its target.
    #[cold]
    fn end_last_swing(&mut self, id: UnitId, Intent { skill, target, .. }: Intent) -> Step<Due> {
        self.begin_step(id);
        self.check_fall(target, id, Origin::Skill(skill))?;
        self.finish_skill(id, false)?;
        self.conclude(id, Phase::Timeline)?;
        Ok(self.state.agenda.next())
    }
}
