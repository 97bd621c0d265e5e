//! Resolving a hit.

use sonmat_formula::{Flow, Registers};

use super::resources::without_noise;
use super::triggers::Cause;
use super::{Run, Step};
use crate::rules::{HitRule, Occasion};
use crate::state::Pool;
use crate::view::{Context, View};
use crate::{Event, Fault, HitRuleId, Origin, ResourceId, Sink};

impl<S: Sink> Run<'_, S> {
    /// Runs a hit rule's steps: the damage, or nothing for a miss. The steps' values stay in the attacker's registers.
    #[inline(always)]
    pub fn work_out_hit(&mut self, id: HitRuleId, context: &Context) -> Step<Option<f64>> {
        let (rule, mut view) =
            (&self.rules.hit_rules[id], View::new(self.rules, self.state, context));
        let prepared = self.scratch.prepared_hit(context.actor);
        // A snapshot stands in for the attacker's stats, so its registers are good for this hit alone.
        let pair = u64::from(context.actor.0) << 16 | u64::from(context.target.0);
        let wanted =
            if context.snapshot.is_none() { (u64::from(id.0) + 1) << 32 | pair } else { 0 };
        if wanted == 0 || prepared.holds != wanted {
            rule.program.prepare(&view, &mut prepared.registers);
            prepared.holds = wanted;
        }
        let flow = rule.program.run_prepared(&mut view, &mut prepared.registers);
        let damage = prepared.registers[rule.damage];
        self.state.units[context.actor].rolls = view.rolls;
        match flow {
            Flow::Stopped => Ok(None),
            // Damage never heals, whatever the mitigation.
            Flow::Finished if damage.is_finite() => {
                Ok(Some(if damage > 0.0 { damage } else { 0.0 }))
            }
            _ => Err(self.undefined_step(rule, context, flow)),
        }
    }

    /// Says whether it landed.
    #[inline(always)]
    pub(super) fn hit(&mut self, id: HitRuleId, context: &Context, origin: Origin) -> Step<bool> {
        let (source, target, rules, now) =
            (context.actor, context.target, self.rules, self.state.now);
        let unit = &self.state.units[target];
        if !unit.can_be_hit(rules) || (unit.switches != 0 && self.is_guarded(context, origin)?) {
            return Ok(false);
        }
        let Some(damage) = self.work_out_hit(id, context)? else {
            self.emit(Event::Missed { source, target, origin });
            return self
                .fire(Occasion::Evaded, target, source, || Cause::of(origin))
                .map(|()| false);
        };
        let (rule, steps) = (&rules.hit_rules[id], &self.scratch.prepared_hit(source).registers);
        for (step, def) in rule.steps.iter().enumerate() {
            self.sink.event(
                now,
                Event::HitStep { rule: id, step: step as u16, value: steps[def.register] },
            );
        }
        let critical = rule.critical.is_some_and(|step| steps[step] != 0.0);
        let listening = self.state.units[source].occasions;
        let unit = &mut self.state.units[target];
        let (mut health, mut overkill) = (unit.resource(rules, ResourceId::HEALTH, now), 0.0);
        if !unit.immortal {
            overkill = (damage - health).max(0.0);
            health = without_noise(health - damage);
            unit.pools[ResourceId::HEALTH] = Pool { amount: health, since: now };
        }
        self.sink
            .event(now, Event::Hit { source, target, origin, damage, overkill, critical, health });
        let flags = (listening | unit.occasions != 0).then(|| flags(rule, steps));
        if let Some(combo) =
            rules.combo.filter(|_| matches!(origin, Origin::Skill(_)) && source != target)
        {
            self.count_hit(source, combo);
        }
        if let Some(flags) = flags {
            let cause = Cause { origin: Some(origin), damage, flags };
            let nested = std::mem::replace(&mut self.state.units[target].under_hit, true);
            self.fire(Occasion::HitDealt, source, target, || cause)?;
            self.fire(Occasion::HitTaken, target, source, || cause)?;
            self.state.units[target].under_hit = nested;
            return self.check_fall(target, source, origin).map(|()| true);
        }
        if health > 0.0 { Ok(true) } else { self.check_fall(target, source, origin).map(|()| true) }
    }

    #[cold]
    fn undefined_step(&mut self, rule: &HitRule, context: &Context, flow: Flow) -> Fault {
        let steps = &self.scratch.prepared_hit(context.actor).registers;
        // After an early stop, later steps' registers hold old values and must not be blamed.
        let first = rule
            .steps
            .iter()
            .find(|step| flow == Flow::Finished && !steps[step.register].is_finite());
        let address = first.map_or_else(
            || format!("hits.{}", rule.id),
            |step| format!("hits.{}.{}", rule.id, step.name),
        );
        View::new(self.rules, self.state, context).undefined(&address)
    }
}

/// One bit for each step that held, of those that triggers ask about.
fn flags(rule: &HitRule, steps: &Registers) -> u64 {
    rule.steps
        .iter()
        .filter(|step| steps[step.register] != 0.0)
        .filter_map(|step| step.flag)
        .fold(0, |flags, flag| flags | 1 << flag)
}
