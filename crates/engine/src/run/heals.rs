//! Healing.

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::Occasion;
use crate::{Event, HitRuleId, Origin, ResourceId, Sink};

impl<S: Sink> Run<'_, S> {
    /// Gives the amount, or the `damage` of a hit rule that reads it.
    pub(super) fn heal(
        &mut self,
        rule: Option<HitRuleId>,
        amount: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (source, target, rules) = (context.actor, context.target, self.rules);
        let amount = match rule.map(|rule| self.work_out_hit(rule, amount, context)).transpose()? {
            None if amount < 0.0 => {
                return self.gain(ResourceId::HEALTH, amount, context, origin);
            }
            None => amount,
            Some(Some(amount)) => amount,
            Some(None) => {
                self.emit(Event::Missed { source, target, origin });
                return Ok(());
            }
        };
        let Some([change, overflow]) = self.change_resource(target, ResourceId::HEALTH, amount)?
        else {
            return Ok(());
        };
        self.nudge(target);
        let critical = rule.is_some_and(|rule| self.emit_steps(rule, source));
        self.emit(Event::Healed { source, target, origin, change, overflow, critical });
        if !self.has_any_listener([(Occasion::HealDealt, source), (Occasion::HealTaken, target)]) {
            return Ok(());
        }
        let mut cause = context.cause(origin);
        if let Some(rule) = rule {
            cause.note_steps(&rules.hit_rules[rule], self.steps_of(rule, source));
        }
        (cause.readings.damage, cause.readings.overkill) = (amount, overflow);
        self.fire_for(Occasion::HealDealt, [source, target], &mut cause)?;
        self.fire_for(Occasion::HealTaken, [target, source], &mut cause)
    }
}
