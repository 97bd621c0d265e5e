//! Resolving a hit.

use sonmat_formula::{Flow, Host, Registers};

use super::resources::without_noise;
use super::triggers::Cause;
use super::{Run, Step};
use crate::rules::{HitRule, Occasion, Rules, Variable};
use crate::state::{Pool, Unit};
use crate::view::{Context, View};
use crate::{Event, Fault, HitRuleId, Origin, ResourceId, Rolls, Sink, Time, UnitId};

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

/// The damage of a rule whose inputs are loaded, or nothing for a miss.
#[inline(always)]
pub(super) fn roll_damage(
    rule: &HitRule,
    steps: &mut Registers,
    rolls: &mut Rolls,
) -> Result<Option<f64>, Flow> {
    // A copy can stay in a CPU register.
    let mut stream = *rolls;
    let flow = rule.program.run_loaded(&mut stream, steps);
    *rolls = stream;
    match (flow, steps[rule.damage]) {
        (Flow::Stopped, _) => Ok(None),
        // Damage never heals, whatever the mitigation.
        (Flow::Finished, damage) if damage.is_finite() => {
            Ok(Some(if damage > 0.0 { damage } else { 0.0 }))
        }
        _ => Err(flow),
    }
}

/// A hit that has been worked out, and does not miss.
pub(super) struct Blow<'r> {
    pub rule: HitRuleId,
    pub def: &'r HitRule,
    pub source: UnitId,
    pub target: UnitId,
    pub origin: Origin,
    pub damage: f64,
    pub now: Time,
}

impl Blow<'_> {
    /// Takes the damage from its target, and gives the health that is left.
    #[inline(always)]
    pub fn land(
        self,
        rules: &Rules,
        steps: &Registers,
        unit: &mut Unit,
        sink: &mut impl Sink,
    ) -> f64 {
        let Self { rule, def, source, target, origin, damage, now } = self;
        for (place, step) in def.steps.iter().enumerate() {
            sink.event(
                now,
                Event::HitStep { rule, step: place as u16, value: steps[step.register] },
            );
        }
        let critical = def.critical.is_some_and(|step| steps[step] != 0.0);
        let (mut health, mut overkill) = (unit.resource(rules, ResourceId::HEALTH, now), 0.0);
        if !unit.immortal {
            overkill = (damage - health).max(0.0);
            unit.overkill += overkill;
            health = without_noise(health - damage);
            unit.pools[ResourceId::HEALTH] = Pool { amount: health, since: now };
        }
        sink.event(now, Event::Hit { source, target, origin, damage, overkill, critical, health });
        health
    }
}

impl<S: Sink> Run<'_, S> {
    /// Runs a hit rule's steps: the damage, or nothing for a miss. The steps' values stay in the attacker's registers.
    #[inline(always)]
    pub fn work_out_hit(&mut self, id: HitRuleId, context: &Context) -> Step<Option<f64>> {
        let rule = &self.rules.hit_rules[id];
        self.load_hit(id, context);
        let unit = &mut self.state.units[context.actor];
        roll_damage(rule, self.scratch.hits.steps(unit.side, id), &mut unit.rolls)
            .map_err(|flow| self.undefined_step(id, context, flow))
    }

    /// Puts all that a hit rule reads in the attacker's registers.
    #[inline(never)]
    pub(super) fn load_hit(&mut self, id: HitRuleId, context: &Context) {
        let view = View::new(self.rules, self.state, context);
        let side = self.state.units[context.actor].side;
        self.scratch.hits.load(side, (id, &self.rules.hit_rules[id]), context, &view);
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
        let Unit { side, occasions: listening, .. } = self.state.units[source];
        let (rule, steps) = (&rules.hit_rules[id], &*self.scratch.hits.steps(side, id));
        let unit = &mut self.state.units[target];
        let health = Blow { rule: id, def: rule, source, target, origin, damage, now }
            .land(rules, steps, unit, self.sink);
        let is_heard =
            listening & Occasion::HitDealt.bit() | unit.occasions & Occasion::HitTaken.bit() != 0;
        let flags = is_heard.then(|| flags(rule, steps));
        if let Some(combo) =
            rules.combo.filter(|_| matches!(origin, Origin::Skill(_)) && source != target)
        {
            self.count_hit(source, combo)?;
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
    pub(super) fn undefined_step(&mut self, id: HitRuleId, context: &Context, flow: Flow) -> Fault {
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
