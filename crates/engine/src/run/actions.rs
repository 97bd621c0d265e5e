//! Carrying out actions, for skills, statuses and triggers alike.

use sonmat_formula::round;

use super::{Run, Step};
use crate::rules::{Action, Effect, Target};
use crate::view::Context;
use crate::{Event, Fault, FaultKind, Origin, ResourceId, Sink, Time};

/// How deep statuses and triggers may set each other off.
pub(super) const MAX_CHAIN: usize = 16;
/// How many may go off in one step, however shallow.
const MAX_REACTIONS: u32 = 100_000;

impl<S: Sink> Run<'_, S> {
    /// Does a status's or a trigger's actions, within the budget for chains.
    pub(super) fn react(&mut self, actions: &[Action], context: &Context, origin: Origin) -> Step {
        if actions.is_empty() {
            return Ok(());
        }
        self.scratch.reactions += 1;
        if self.scratch.depth == MAX_CHAIN || self.scratch.reactions > MAX_REACTIONS {
            return Err(self.endless_chain(origin));
        }
        self.scratch.chain[self.scratch.depth] = Some(origin);
        self.scratch.depth += 1;
        for action in actions {
            self.act(action, *context, origin)?;
        }
        self.scratch.depth -= 1;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn act(&mut self, action: &Action, mut context: Context, origin: Origin) -> Step {
        match action.target {
            Target::Other => {}
            Target::Actor => context.target = context.actor,
            Target::Owner => {
                context.target = self.state.units[context.actor].owner.unwrap_or(context.actor)
            }
            Target::Enemies | Target::Allies => {
                return self.act_on_side(action, &mut context, origin);
            }
        }
        self.act_on(action, &mut context, origin)
    }

    #[inline(never)]
    fn act_on_side(&mut self, action: &Action, context: &mut Context, origin: Origin) -> Step {
        let own_side = self.state.units[context.actor].side;
        for id in self.state.units.ids() {
            let unit = &self.state.units[id];
            let chosen = match action.target {
                Target::Enemies => unit.side != own_side && unit.can_be_hit(self.rules),
                _ => unit.side == own_side,
            };
            if chosen {
                context.target = id;
                self.act_on(action, context, origin)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn act_on(&mut self, action: &Action, context: &mut Context, origin: Origin) -> Step {
        // A unit that is falling may still leave something behind.
        let leaves_summon =
            || context.target == context.actor && matches!(action.effect, Effect::Summon { .. });
        if !(self.state.units[context.target].is_standing() || leaves_summon())
            || !self.holds(action.condition.as_ref(), context)?
        {
            return Ok(());
        }
        let amount = self.value(&action.amount, context)?;
        match &action.effect {
            Effect::Hit(rule) => {
                context.amount = amount * context.share;
                self.hit(*rule, context, origin)
            }
            effect => self.take_effect(effect, amount, context, origin),
        }
    }

    #[inline(never)]
    fn take_effect(
        &mut self,
        effect: &Effect,
        amount: f64,
        context: &Context,
        origin: Origin,
    ) -> Step {
        let target = context.target;
        let count = round(amount) as u16;
        match effect {
            Effect::Hit(_) => {}
            Effect::Gain(resource) => {
                self.change_resource(target, *resource, amount * context.share);
                self.nudge(target);
                if *resource == ResourceId::HEALTH && amount < 0.0 {
                    self.check_fall(target, context.actor, origin)?;
                }
            }
            Effect::Apply { status, duration } => {
                if count > 0 && self.hold(*status, count, duration.as_ref(), context)? {
                    self.after_applying(target, *status)?;
                }
            }
            Effect::Remove(status) => self.remove_statuses(target, |held, _| held == *status)?,
            Effect::RemoveTagged(tag) => {
                self.remove_statuses(target, |_, def| def.tags >> tag & 1 == 1)?
            }
            Effect::Extend(status) => {
                self.extend_status(target, *status, Time::from_seconds(amount))
            }
            Effect::CutCooldown(skill) => {
                self.cut_cooldown(target, *skill, Time::from_seconds(amount))
            }
            Effect::Summon { kind, duration, limit } => {
                let life = duration
                    .as_ref()
                    .map_or(Ok(Time::NEVER), |duration| self.time(duration, context))?;
                for _ in 0..count {
                    self.summon(target, *kind, life, *limit, origin)?;
                }
            }
            Effect::HitStop => {
                let length = Time::from_seconds(amount);
                self.state.units[target].clock.stop_for(length, self.state.now);
                self.emit(Event::HitStop { unit: target, length });
            }
            Effect::Interrupt => self.interrupt(target),
        }
        self.reschedule(target);
        Ok(())
    }

    #[cold]
    fn endless_chain(&self, next: Origin) -> Fault {
        let chain = &self.scratch.chain[..self.scratch.depth];
        let cycle_start = chain.iter().rposition(|link| *link == Some(next)).unwrap_or(0);
        let links: Vec<String> = chain[cycle_start..]
            .iter()
            .flatten()
            .chain([&next])
            .map(|link| self.rules.address_of(*link))
            .collect();
        let what = format!("effects keep setting each other off: {}", links.join(" -> "));
        self.fault(FaultKind::EndlessChain, &self.rules.address_of(next), what)
    }
}
