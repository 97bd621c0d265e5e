//! Carrying out actions, for skills, statuses and triggers alike.

use sonmat_diagnostics::text;
use sonmat_formula::floor;

use super::selecting::MOST_REPEATS;
use super::{Fallible, Run};
use crate::context::{Context, Readings};
use crate::rules::{Action, Effect, Formula};
use crate::{Fault, FaultKind, Origin, SelectorId, Sink, UnitId};

/// How deep statuses, triggers and skills may set each other off.
pub(super) const MAX_CHAIN: usize = 16;
/// How many reactions one step may have in all, at any depth.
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
        self.in_chain(origin, |run| actions.try_for_each(|action| run.act(action, context, origin)))
    }

    /// Does `work` one level deeper in the chain of reactions, or faults if the chain is over its budget.
    pub(super) fn in_chain(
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
        match &action.times {
            None => self.act_once(action, context, origin),
            Some(times) => self.act_repeatedly(action, times, context, origin),
        }
    }

    #[inline(never)]
    fn act_repeatedly(
        &mut self,
        action: &Action,
        times: &Formula,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let count = floor(self.value(times, context)?) as usize;
        if count > MOST_REPEATS {
            let what = text!(
                "`{address}` is {count}, and an action is done at most {MOST_REPEATS} times",
                address = times.address(),
                count,
                MOST_REPEATS
            );
            return Err(self.fault(FaultKind::EndlessChain, times.address(), what));
        }
        (0..count).try_for_each(|_| self.act_once(action, context, origin))
    }

    #[inline(always)]
    fn act_once(&mut self, action: &Action, context: &Context<'_>, origin: Origin) -> Fallible {
        let (target, is_own) = (&self.state.units[context.target], context.target == context.actor);
        if !action.effect.reaches(target, is_own)
            || !self.holds(action.condition.as_ref(), context)?
        {
            return Ok(());
        }
        let amount = self.value(&action.amount, context)?;
        let landed = match action.effect {
            Effect::Hit(rule) => self.hit(rule, amount * context.share, context, origin)?,
            Effect::Try(rule) => self.try_hit(rule, amount * context.share, context, origin)?,
            _ => return self.take_effect(action, amount, context, origin),
        };
        match landed {
            Some(landed) if !action.sequels.is_empty() => {
                self.follow_hit(&action.sequels, landed, context, origin)
            }
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn follow_hit(
        &mut self,
        sequels: &[Action],
        (target, damage): (UnitId, f64),
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        // Only a skill's sequels read this hit's damage. A trigger's keep the readings of its occasion.
        let watched = Some(context.target);
        let own = matches!(origin, Origin::Skill(_)).then(|| Readings {
            damage,
            watched,
            ..*context.readings
        });
        let context =
            Context { target, readings: own.as_ref().unwrap_or(context.readings), ..*context };
        sequels.iter().try_for_each(|action| self.act(action, &context, origin))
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
        let what = text!("effects keep setting each other off: {list}", list = links.join(" -> "));
        self.fault(FaultKind::EndlessChain, &self.rules.address_of(next), what)
    }
}
