//! Carrying out actions, for skills, statuses and triggers alike.

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Action, Effect};
use crate::{Fault, FaultKind, Origin, SelectorId, Sink};

/// How deep statuses, triggers and skills may set each other off.
pub(super) const MAX_CHAIN: usize = 16;
/// How many may go off in one step, however shallow.
const MAX_REACTIONS: u32 = 100_000;

impl<'a, S: Sink> Run<'a, S> {
    /// Does actions that something has set off, within the budget for chains.
    pub(super) fn react(
        &mut self,
        actions: impl IntoIterator<Item = &'a Action>,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let mut actions = actions.into_iter().peekable();
        if actions.peek().is_none() {
            return Ok(());
        }
        self.as_link(origin, |run| actions.try_for_each(|action| run.act(action, context, origin)))
    }

    /// Does something as the next link of a chain.
    pub(super) fn as_link(
        &mut self,
        origin: Origin,
        work: impl FnOnce(&mut Self) -> Fallible,
    ) -> Fallible {
        self.scratch.reactions += 1;
        if self.scratch.depth == MAX_CHAIN || self.scratch.reactions > MAX_REACTIONS {
            return Err(self.endless_chain(origin));
        }
        self.scratch.chain[self.scratch.depth] = Some(origin);
        self.scratch.depth += 1;
        work(self)?;
        self.scratch.depth -= 1;
        Ok(())
    }

    #[inline(always)]
    pub fn act(&mut self, action: &Action, context: &Context<'_>, origin: Origin) -> Fallible {
        match action.target {
            SelectorId::TARGET => self.act_on(action, context, origin),
            _ => self.act_on_selected(action, context, origin),
        }
    }

    #[inline(never)]
    fn act_on_selected(
        &mut self,
        action: &Action,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let selector = &self.rules.selectors[action.target];
        if selector.is_plain() {
            if let Some(target) = selector.from.only(&self.state, context) {
                return self.act_on(action, &Context { target, ..*context }, origin);
            }
            for target in self.state.units.ids() {
                if selector.covers(&self.state, context, target) {
                    self.act_on(action, &Context { target, ..*context }, origin)?;
                }
            }
            return Ok(());
        }
        if selector.shape.is_some() && !self.sweep(action, context, origin)? {
            return Ok(());
        }
        let found = self.select(selector, context, usize::MAX, |_, _| Ok(true))?;
        for place in found.clone() {
            self.act_on(
                action,
                &Context { target: self.scratch.found[place].1, ..*context },
                origin,
            )?;
        }
        self.scratch.found.truncate(found.start);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn act_on(
        &mut self,
        action: &Action,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (target, is_own) = (&self.state.units[context.target], context.target == context.actor);
        if !action.effect.reaches(target, is_own)
            || !self.holds(action.condition.as_ref(), context)?
        {
            return Ok(());
        }
        let amount = self.value(&action.amount, context)?;
        let Effect::Hit(rule) = action.effect else {
            return self.take_effect(action, amount, context, origin);
        };
        if let Some(target) = self.hit(rule, amount * context.share, context, origin)?
            && !action.sequels.is_empty()
        {
            self.follow_hit(&action.sequels, &Context { target, ..*context }, origin)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn follow_hit(
        &mut self,
        sequels: &[Action],
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        sequels.iter().try_for_each(|action| self.act(action, context, origin))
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
