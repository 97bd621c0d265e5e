//! Healing.

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::Occasion;
use crate::{Event, HitRuleId, Origin, ResourceId, Sink};

impl<S: Sink> Run<'_, S> {
    /// Gives the context's amount, or what a rule makes of it.
    pub(super) fn heal(
        &mut self,
        rule: Option<HitRuleId>,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (source, target, rules) = (context.actor, context.target, self.rules);
        let amount = match rule.map(|rule| self.work_out_hit(rule, context)).transpose()? {
            None if context.amount < 0.0 => {
                return self.gain(ResourceId::HEALTH, context.amount, context, origin);
            }
            None => context.amount,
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
        if !self.is_heard(Occasion::HealDealt, source)
            && !self.is_heard(Occasion::HealTaken, target)
        {
            return Ok(());
        }
        let mut cause = context.cause(origin);
        if let Some(rule) = rule {
            cause = cause.with_steps(&rules.hit_rules[rule], self.steps_of(rule, source));
        }
        (cause.readings.damage, cause.readings.overkill) = (amount, overflow);
        self.fire(Occasion::HealDealt, source, target, || cause)?;
        self.fire(Occasion::HealTaken, target, source, || cause)
    }
}
