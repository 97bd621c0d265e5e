//! Resolving a hit.

use sonmat_formula::Flow;

use super::triggers::Cause;
use super::{Run, Step};
use crate::rules::{HitRule, Occasion};
use crate::state::Pool;
use crate::view::{Context, View};
use crate::{Event, Fault, HitRuleId, Origin, ResourceId, Sink};

/// Less health than this is float noise: ten hits of 0.1 must fell a unit with 1.
const NO_HEALTH: f64 = 1e-9;

impl<S: Sink> Run<'_, S> {
    /// Runs a hit rule's steps: the damage, or nothing for a miss. The steps' values stay in the registers.
    #[inline]
    pub fn work_out_hit(&mut self, rule: &HitRule, context: &Context) -> Step<Option<f64>> {
        let mut view = View::new(self.rules, self.state, context);
        let flow = rule.program.run(&mut view, &mut self.scratch.registers);
        self.state.units[context.actor].rolls = view.rolls;
        let damage = self.scratch.registers[rule.damage];
        match flow {
            Flow::Stopped => Ok(None),
            // Damage never heals, whatever the mitigation.
            Flow::Finished if damage.is_finite() => {
                Ok(Some(if damage > 0.0 { damage } else { 0.0 }))
            }
            _ => Err(self.undefined_step(rule, context, flow)),
        }
    }

    #[inline]
    pub(super) fn hit(&mut self, id: HitRuleId, context: &Context, origin: Origin) -> Step {
        let (source, target, rule) = (context.actor, context.target, &self.rules.hit_rules[id]);
        if !self.state.units[target].can_be_hit(self.rules) {
            return Ok(());
        }
        let Some(damage) = self.work_out_hit(rule, context)? else {
            self.emit(Event::Missed { source, target, origin });
            return self.fire(Occasion::Evaded, target, source, Cause::of(origin));
        };
        for (step, def) in rule.steps.iter().enumerate() {
            self.emit(Event::HitStep {
                rule: id,
                step: step as u16,
                value: self.scratch.registers[def.register],
            });
        }
        let critical = rule.critical.is_some_and(|step| self.scratch.registers[step] != 0.0);
        let mut health = self.resource(target, ResourceId::HEALTH);
        let mut overkill = 0.0;
        if !self.state.units[target].immortal {
            overkill = (damage - health).max(0.0);
            health = if health - damage < NO_HEALTH { 0.0 } else { health - damage };
            self.state.units[target].pools[ResourceId::HEALTH] =
                Pool { amount: health, since: self.state.now };
        }
        self.emit(Event::Hit { source, target, origin, damage, overkill, critical, health });
        if self.state.units[source].occasions | self.state.units[target].occasions != 0 {
            let cause = Cause { origin: Some(origin), damage, flags: self.hit_flags(rule) };
            self.fire(Occasion::HitDealt, source, target, cause)?;
            self.fire(Occasion::HitTaken, target, source, cause)?;
        }
        self.check_fall(target, source, origin)
    }

    fn hit_flags(&self, rule: &HitRule) -> u64 {
        let held = rule.steps.iter().filter(|step| self.scratch.registers[step.register] != 0.0);
        held.filter_map(|step| step.flag).fold(0, |flags, flag| flags | 1 << flag)
    }

    #[cold]
    fn undefined_step(&self, rule: &HitRule, context: &Context, flow: Flow) -> Fault {
        // After an early stop, later steps' registers hold old values and must not be blamed.
        let first = rule.steps.iter().find(|step| {
            flow == Flow::Finished && !self.scratch.registers[step.register].is_finite()
        });
        let address = first.map_or_else(
            || format!("hits.{}", rule.id),
            |step| format!("hits.{}.{}", rule.id, step.name),
        );
        View::new(self.rules, self.state, context).undefined(&address)
    }
}
