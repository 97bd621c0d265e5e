use crate::context::Context;
use crate::rules::{Action, Effect, Formula};
use crate::run::Terms;
use crate::selection::Selection;
use crate::{Battle, Discard, Fault, Origin, SkillId, StatusId, Time, UnitId, UnitKind};

/// The tries behind the mean of an action that rolls.
const SAMPLES: u32 = 20_000;

/// Asks a copy of a battle "what if", with no time passing, so that closed-form figures use the engine's own rules.
///
/// Its ids must be those of the battle's own rules and units.
#[derive(Clone, Debug)]
pub struct Probe {
    battle: Battle,
    /// What a status's actions read as `value`.
    status_value: f64,
}

/// What an action does on average. Tries on which its condition fails count as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MeanEffect {
    /// The action's amount.
    pub amount: f64,
    /// The damage, for a hit.
    pub damage: f64,
}

/// A status as it would be applied.
#[derive(Clone, Copy, Debug)]
pub struct Application {
    /// Never, for one that lasts for good.
    pub duration: Time,
    /// Never, for one that does not tick.
    pub period: Time,
    /// The number that it would keep.
    pub value: f64,
}

impl Probe {
    /// Takes the battle over.
    pub fn new(battle: Battle) -> Self {
        Self { battle, status_value: 0.0 }
    }

    /// The battle as the probe has left it.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// A formula's value for an actor and a target.
    pub fn value(
        &mut self,
        formula: &Formula,
        actor: UnitId,
        target: UnitId,
        origin: Origin,
    ) -> Result<f64, Fault> {
        self.battle.guarded(&mut Discard, |run| run.value(formula, &context(actor, target, origin)))
    }

    /// A skill's cooldown for an actor.
    pub fn cooldown(
        &mut self,
        skill: SkillId,
        actor: UnitId,
        target: UnitId,
    ) -> Result<Time, Fault> {
        self.battle.guarded(&mut Discard, |run| {
            run.cooldown(&run.rules.skills[skill], &Context::of_skill(actor, target, skill))
        })
    }

    /// What an action would do. It is exact unless something rolls.
    pub fn mean_effect(
        &mut self,
        action: &Action,
        actor: UnitId,
        target: UnitId,
        origin: Origin,
    ) -> Result<MeanEffect, Fault> {
        let context = Context { value: self.status_value, ..context(actor, target, origin) };
        self.battle.guarded(&mut Discard, |run| {
            let rolls = run.state.units[actor].rolls;
            let (mut sum, mut tries) = (MeanEffect::default(), 0);
            while tries == 0 || (tries < SAMPLES && run.state.units[actor].rolls != rolls) {
                tries += 1;
                if run.holds(action.condition.as_ref(), &context)? {
                    let amount = run.value(&action.amount, &context)?;
                    let times =
                        action.times.as_ref().map_or(Ok(1.0), |own| run.value(own, &context))?;
                    let times = sonmat_formula::floor(times).max(0.0);
                    sum.amount += amount * times;
                    if let Effect::Hit(rule) = action.effect {
                        sum.damage +=
                            times * run.work_out_hit(rule, amount, &context)?.unwrap_or(0.0);
                    }
                }
            }
            // Every question gets the same rolls, so that two answers differ only where the rules do.
            run.state.units[actor].rolls = rolls;
            Ok(MeanEffect {
                amount: sum.amount / f64::from(tries),
                damage: sum.damage / f64::from(tries),
            })
        })
    }

    /// Puts a status on a unit, for its modifiers only.
    pub fn hold(&mut self, unit: UnitId, status: StatusId, stacks: u16) -> Result<(), Fault> {
        self.battle.guarded(&mut Discard, |run| {
            run.hold(status, Terms::of(stacks), &Context::new(unit, unit))
        })
    }

    /// Has a unit do all of a skill's actions to itself at once, and for free.
    pub fn perform(&mut self, skill: SkillId, unit: UnitId) -> Result<(), Fault> {
        self.battle.guarded(&mut Discard, |run| {
            run.begin_step(unit);
            let mut actions = run.rules.skills[skill].timeline.iter();
            actions.try_for_each(|(_, action)| {
                run.act(action, &Context::of_skill(unit, unit, skill), Origin::Skill(skill))
            })
        })
    }

    /// Brings in a summon, if there is room.
    pub fn summon(&mut self, owner: UnitId, kind: UnitKind) -> Result<Option<UnitId>, Fault> {
        self.battle.guarded(&mut Discard, |run| run.place_summon(owner, kind, Time::NEVER))
    }

    /// How many an action would reach.
    pub fn reached(
        &self,
        action: &Action,
        actor: UnitId,
        target: UnitId,
        origin: Origin,
    ) -> Result<f64, Fault> {
        let (Battle { rules, state, .. }, registers) = (&self.battle, &mut Default::default());
        let (context, body) = (context(actor, target, origin), &state.units[actor].body);
        Selection::new(
            rules,
            state,
            &rules.selectors[action.target],
            &context,
            (body.position, body.facing),
            registers,
        )?
        .count(state, registers)
    }

    /// What applying a status would come to, where an action gives this duration and this value.
    pub fn application(
        &mut self,
        status: StatusId,
        [duration, value]: [Option<&Formula>; 2],
        [actor, target]: [UnitId; 2],
        origin: Origin,
    ) -> Result<Application, Fault> {
        self.battle.guarded(&mut Discard, |run| {
            let (rolls, context) = (run.state.units[actor].rolls, context(actor, target, origin));
            let terms = run.terms_of(1, [duration, value], &context)?;
            let (instance, duration) = run.instance_of(status, terms, &context)?;
            run.state.units[actor].rolls = rolls;
            Ok(Application { duration, period: instance.period, value: instance.value })
        })
    }

    /// Has later questions about a status's actions take this for its value.
    pub fn suppose_value(&mut self, value: f64) {
        self.status_value = value;
    }
}

fn context(actor: UnitId, target: UnitId, origin: Origin) -> Context<'static> {
    match origin {
        Origin::Skill(skill) => Context::of_skill(actor, target, skill),
        Origin::Status(_) | Origin::Trigger(_) => {
            Context { stacks: 1, ..Context::new(actor, target) }
        }
    }
}
