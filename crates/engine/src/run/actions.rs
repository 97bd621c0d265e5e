//! Carrying out actions, for skills, statuses and triggers alike.

use super::{Run, Step};
use crate::rules::{Action, Effect, Target};
use crate::view::Context;
use crate::{Fault, FaultKind, Origin, Sink};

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
    pub fn act(&mut self, action: &Action, mut context: Context, origin: Origin) -> Step {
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
        let side = if action.target == Target::Enemies { own_side.other() } else { own_side };
        if let Some(reach) = action.reach.filter(|_| self.space().is_some()) {
            return self.act_in_shape(action, (reach, side), context, origin);
        }
        for id in self.state.units.ids() {
            if self.state.units[id].side == side {
                context.target = id;
                self.act_on_member(action, context, origin)?;
            }
        }
        Ok(())
    }

    /// For one of the enemies or allies that an action is on.
    #[inline(never)]
    pub(super) fn act_on_member(
        &mut self,
        action: &Action,
        context: &mut Context,
        origin: Origin,
    ) -> Step {
        let unit = &self.state.units[context.target];
        let is_reached = if action.target == Target::Enemies {
            unit.can_be_hit(self.rules)
        } else {
            unit.is_standing()
        };
        if is_reached { self.act_on(action, context, origin) } else { Ok(()) }
    }

    #[inline(never)]
    fn follow_hit(&mut self, sequels: &[Action], context: &Context, origin: Origin) -> Step {
        sequels.iter().try_for_each(|action| self.act(action, *context, origin))
    }

    #[inline(always)]
    fn act_on(&mut self, action: &Action, context: &mut Context, origin: Origin) -> Step {
        // A unit that is falling may still leave something behind.
        let leaves_summon =
            || context.target == context.actor && matches!(action.effect, Effect::Summon { .. });
        if !(self.state.units[context.target].is_standing()
            || leaves_summon()
            || !action.effect.needs_target())
            || !self.holds(action.condition.as_ref(), context)?
        {
            return Ok(());
        }
        let amount = self.value(&action.amount, context)?;
        match &action.effect {
            Effect::Hit(rule) => {
                context.amount = amount * context.share;
                let landed = self.hit(*rule, context, origin)?;
                if landed && !action.sequels.is_empty() {
                    self.follow_hit(&action.sequels, context, origin)
                } else {
                    Ok(())
                }
            }
            _ => self.take_effect(action, amount, context, origin),
        }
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
