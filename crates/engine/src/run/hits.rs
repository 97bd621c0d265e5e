//! Resolving a hit.

use sonmat_formula::{Flow, Host, Registers};

use super::{Fallible, Run};
use crate::context::{Cause, Context};
use crate::rules::{Ending, HitRule, Occasion, Variable};
use crate::view::View;
use crate::{Event, Fault, HitRuleId, Origin, ResourceId, Rolls, Sink, UnitId};

/// A program whose inputs are loaded asks only for rolls.
impl Host<Variable> for Rolls {
    fn read(&self, _: Variable) -> f64 {
        f64::NAN
    }

    #[inline(always)]
    fn roll(&mut self) -> f64 {
        Rolls::roll(self)
    }
}

impl Cause {
    /// Keeps the steps that triggers read.
    #[inline]
    pub(super) fn note_steps(&mut self, rule: &HitRule, steps: &Registers) {
        for &(place, register) in &rule.readings {
            self.readings.steps[usize::from(place)] = steps[register];
        }
    }
}

impl<S: Sink> Run<'_, S> {
    /// Runs a hit rule's steps: the damage, or nothing for a miss. The steps' values stay in the attacker's registers.
    #[inline(always)]
    pub fn work_out_hit(
        &mut self,
        id: HitRuleId,
        amount: f64,
        context: &Context<'_>,
    ) -> Fallible<Option<f64>> {
        let (rule, side) = (&self.rules.hit_rules[id], self.state.units[context.actor].side);
        let steps = self.scratch.hits.load(side, (id, rule), context, amount, || {
            View::new(self.rules, &self.state, context)
        });
        let unit = &mut self.state.units[context.actor];
        // A copy can stay in a CPU register.
        let mut rolls = unit.rolls;
        let flow = rule.program.run_loaded(&mut rolls, steps);
        unit.rolls = rolls;
        match (flow, steps[rule.damage]) {
            (Flow::Stopped, _) => Ok(None),
            // Damage never heals, whatever the mitigation.
            (Flow::Finished, damage) if damage.is_finite() => {
                Ok(Some(if damage > 0.0 { damage } else { 0.0 }))
            }
            _ => Err(self.undefined_step(id, context, flow)),
        }
    }

    /// The steps of the rule that a unit has just worked out.
    #[inline(always)]
    pub(super) fn steps_of(&mut self, id: HitRuleId, actor: UnitId) -> &mut Registers {
        self.scratch.hits.steps(self.state.units[actor].side, id)
    }

    /// Emits those steps as events, and says whether the hit was critical.
    #[inline(always)]
    pub(super) fn emit_steps(&mut self, id: HitRuleId, actor: UnitId) -> bool {
        let (def, steps) = (
            &self.rules.hit_rules[id],
            &*self.scratch.hits.steps(self.state.units[actor].side, id),
        );
        for (step, own) in (0..=u16::MAX).zip(&def.steps) {
            self.sink.event(
                self.state.now,
                Event::HitStep { rule: id, step, value: steps[own.register] },
            );
        }
        def.critical.is_some_and(|step| steps[step] != 0.0)
    }

    /// Resolves a hit, and says on whom it landed and for how much. A trigger may have sent it to another target.
    #[inline(always)]
    pub(super) fn hit(
        &mut self,
        id: HitRuleId,
        amount: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<(UnitId, f64)>> {
        if !self.state.units[context.target].can_be_hit() {
            return Ok(None);
        }
        if self.has_listener(Occasion::Targeted, context.target) {
            return self.hit_once_aimed(id, amount, context, origin);
        }
        self.resolve(id, amount, context, origin)
    }

    #[inline(never)]
    fn hit_once_aimed(
        &mut self,
        id: HitRuleId,
        amount: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<(UnitId, f64)>> {
        let Some(target) = self.fire_targeted(context, origin)? else { return Ok(None) };
        self.resolve(id, amount, &Context { target, ..*context }, origin)
    }

    #[inline(always)]
    fn resolve(
        &mut self,
        id: HitRuleId,
        amount: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<(UnitId, f64)>> {
        let source = context.actor;
        if self.state.units[context.target].switches != 0 && self.is_guarded(context, origin)? {
            return Ok(None);
        }
        let Some(damage) = self.work_out_hit(id, amount, context)? else {
            return self.miss(context, origin).map(|()| None);
        };
        if self.has_any_listener([
            (Occasion::BeforeHitDealt, source),
            (Occasion::BeforeHitTaken, context.target),
        ]) {
            return self.land_once_changed(id, damage, context, origin);
        }
        self.land(id, damage, context, origin).map(|()| Some((context.target, damage)))
    }

    #[inline(always)]
    fn miss(&mut self, context: &Context<'_>, origin: Origin) -> Fallible {
        let (source, target) = (context.actor, context.target);
        self.emit(Event::Missed { source, target, origin });
        self.fire(Occasion::Evaded, target, source, || context.cause(origin))
    }

    /// As [`Self::hit`] up to where it would land. It also reaches the fallen.
    #[inline(never)]
    pub(super) fn try_hit(
        &mut self,
        id: HitRuleId,
        amount: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<(UnitId, f64)>> {
        let mut context = *context;
        if self.state.units[context.target].can_be_hit()
            && self.has_listener(Occasion::Targeted, context.target)
        {
            let Some(target) = self.fire_targeted(&context, origin)? else { return Ok(None) };
            context.target = target;
        }
        match self.work_out_hit(id, amount, &context)? {
            Some(damage) => Ok(Some((context.target, damage))),
            None => self.miss(&context, origin).map(|()| None),
        }
    }

    #[inline(never)]
    fn land_once_changed(
        &mut self,
        id: HitRuleId,
        damage: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<(UnitId, f64)>> {
        let Some((target, damage)) = self.change_hit(id, damage, context, origin)? else {
            return Ok(None);
        };
        self.land(id, damage, &Context { target, ..*context }, origin)
            .map(|()| Some((target, damage)))
    }

    #[inline(always)]
    fn land(
        &mut self,
        id: HitRuleId,
        whole: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (source, target, rules) = (context.actor, context.target, self.rules);
        let absorbed = if self.state.units[target].summary.has_shield() {
            self.absorb(target, whole)
        } else {
            0.0
        };
        let (damage, critical) = (whole - absorbed, self.emit_steps(id, source));
        let (mut health, mut overkill) = (self.resource(target, ResourceId::HEALTH), 0.0);
        if !self.state.units[target].immortal {
            overkill = (damage - health).max(0.0);
            self.state.units[target].overkill += overkill;
            health = self.set_resource(target, ResourceId::HEALTH, health - damage)?;
        }
        self.emit(Event::Hit {
            source,
            target,
            origin,
            damage,
            overkill,
            critical,
            health,
            absorbed,
        });
        if let Some(combo) =
            rules.combo.filter(|_| matches!(origin, Origin::Skill(_)) && source != target)
        {
            self.count_hit(source, combo)?;
        }
        if health <= 0.0
            || absorbed > 0.0
            || self.has_any_listener([(Occasion::HitDealt, source), (Occasion::HitTaken, target)])
        {
            self.after_hit(id, [damage, overkill, absorbed], context, origin)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn after_hit(
        &mut self,
        id: HitRuleId,
        numbers: [f64; 3],
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (source, target, rule) = (context.actor, context.target, &self.rules.hit_rules[id]);
        let mut cause = context.cause(origin);
        cause.note_steps(rule, self.steps_of(id, source));
        [cause.readings.damage, cause.readings.overkill, cause.readings.absorbed] = numbers;
        let was_spared = std::mem::replace(&mut self.state.units[target].is_spared, true);
        if cause.readings.absorbed > 0.0 {
            self.end_statuses(target, Ending::Broken, None, |own, def| {
                def.absorbs.is_some() && own.shield == 0.0
            })?;
        }
        self.fire_for(Occasion::HitDealt, [source, target], &mut cause)?;
        self.fire_for(Occasion::HitTaken, [target, source], &mut cause)?;
        self.state.units[target].is_spared = was_spared;
        self.check_fall(target, source, || cause)
    }

    /// Has a unit's shields take what they can, from the oldest on.
    #[inline(never)]
    fn absorb(&mut self, id: UnitId, damage: f64) -> f64 {
        let mut left = damage;
        for own in self.state.units[id].statuses.iter_mut().filter(|own| own.shield > 0.0) {
            let taken = own.shield.min(left);
            if taken > 0.0 {
                (own.shield, left) =
                    (super::resources::without_noise(own.shield - taken), left - taken);
                let event = Event::Absorbed {
                    unit: id,
                    status: own.status,
                    source: own.source,
                    damage: taken,
                    value: own.shield,
                };
                self.sink.event(self.state.now, event);
            }
        }
        damage - left
    }

    #[cold]
    fn undefined_step(&mut self, id: HitRuleId, context: &Context<'_>, flow: Flow) -> Fault {
        let rule = &self.rules.hit_rules[id];
        let steps = self.scratch.hits.steps(self.state.units[context.actor].side, id);
        // After an early stop, later steps' registers hold old values and must not be blamed.
        let first = rule
            .steps
            .iter()
            .find(|step| flow == Flow::Finished && !steps[step.register].is_finite());
        let address = first.map_or_else(
            || format!("hits.{}", rule.id),
            |step| format!("hits.{}.{}", rule.id, step.name),
        );
        View::new(self.rules, &self.state, context).undefined(&address)
    }
}
