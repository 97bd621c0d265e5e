//! Choosing units by a selector.

use std::ops::Range;

use sonmat_diagnostics::text;

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Centre, Group, Order, Selector};
use crate::selection::Selection;
use crate::{FaultKind, Sink, UnitId};

/// The most that a selector which can repeat a unit may take.
pub(super) const MOST_REPEATS: usize = 256;

impl<'a, S: Sink> Run<'a, S> {
    #[inline]
    pub(super) fn selection<'c>(
        &mut self,
        selector: &'a Selector,
        context: &Context<'c>,
    ) -> Fallible<Selection<'c>>
    where
        'a: 'c,
    {
        let source = self.source_of(context);
        Selection::new(
            self.rules,
            &self.state,
            selector,
            context,
            source,
            &mut self.scratch.registers,
        )
    }

    /// The first that a selector chooses among those that `accept` allows.
    #[inline]
    pub(super) fn select_one(
        &mut self,
        selector: &'a Selector,
        context: &Context<'_>,
        accept: impl FnMut(&mut Self, UnitId) -> Fallible<bool>,
    ) -> Fallible<Option<UnitId>> {
        let found = self.select(selector, context, 1, accept)?;
        let first = self.scratch.found.get(found.start).map(|(_, id)| *id);
        self.scratch.found.truncate(found.start);
        Ok(first)
    }

    /// Adds the chosen to `scratch.found` in order, up to `most` of them. The caller takes them off again.
    pub(super) fn select(
        &mut self,
        selector: &'a Selector,
        context: &Context<'_>,
        most: usize,
        mut accept: impl FnMut(&mut Self, UnitId) -> Fallible<bool>,
    ) -> Fallible<Range<usize>> {
        let (mark, mut selection) = (self.scratch.found.len(), self.selection(selector, context)?);
        let take = selection
            .take(&self.state, &mut self.scratch.registers)?
            .map_or(most, |take| take.min(most));
        if selector.repeats && take > MOST_REPEATS {
            let address = format!("selectors.{}.take", selector.id);
            let what = text!(
                "`{address}` is {take}, and a selector that repeats takes at most {MOST_REPEATS}",
                address,
                take,
                MOST_REPEATS
            );
            return Err(self.fault(FaultKind::EndlessChain, &address, what));
        }
        if selector.centre == Centre::Last {
            self.follow_chain(&mut selection, context, take, &mut accept)?;
        } else {
            self.choose_among(&mut selection, context, take, &mut accept)?;
        }
        self.state.units[context.actor].rolls = selection.rolls;
        Ok(mark..self.scratch.found.len())
    }

    /// Each is chosen around the one before. The first is the target, if it is a candidate.
    fn follow_chain(
        &mut self,
        selection: &mut Selection<'_>,
        context: &Context<'_>,
        take: usize,
        accept: &mut impl FnMut(&mut Self, UnitId) -> Fallible<bool>,
    ) -> Fallible {
        let (mark, repeats) = (self.scratch.found.len(), selection.selector.repeats);
        for jump in 0..take {
            let end = mark + jump;
            let is_target = |run: &mut Self, id| Ok(id == context.target && accept(run, id)?);
            if jump == 0 {
                self.choose_among(selection, context, 1, &mut { is_target })?;
            }
            if self.scratch.found.len() == end {
                let visited = if repeats { end.saturating_sub(1).max(mark) } else { mark }..end;
                let is_new = |run: &Self, id| {
                    run.scratch.found[visited.clone()].iter().all(|(_, own)| *own != id)
                };
                self.choose_among(selection, context, 1, &mut |run, id| {
                    Ok(is_new(run, id) && accept(run, id)?)
                })?;
            }
            let Some(&(_, last)) = self.scratch.found.get(end) else { break };
            selection.move_to(self.state.units[last].body.position);
        }
        Ok(())
    }

    fn choose_among(
        &mut self,
        selection: &mut Selection<'_>,
        context: &Context<'_>,
        take: usize,
        accept: &mut impl FnMut(&mut Self, UnitId) -> Fallible<bool>,
    ) -> Fallible {
        let (mark, selector) = (self.scratch.found.len(), selection.selector);
        let is_by_place = matches!(selector.order, Order::Place)
            || (matches!(selector.order, Order::Nearest) && !self.state.has_plane);
        // The grid only narrows the candidates. They are filtered in place, so `found` needs no more room.
        let near = self.find_near(selection, context);
        let only = selector.from.only(&self.state, context);
        let looked_at = near
            .as_ref()
            .map_or(if only.is_some() { 1 } else { self.state.units.len() }, Range::len);
        let mut kept = mark;
        for place in 0..looked_at {
            if is_by_place && kept - mark == take {
                break;
            }
            let id = match near {
                Some(_) => self.scratch.found[mark + place].1,
                None => only.unwrap_or(crate::Id::at(place)),
            };
            if !selection.admits(&self.state, id, &mut self.scratch.registers)? {
                continue;
            }
            // `accept` may roll too, and both draw on one stream.
            self.state.units[context.actor].rolls = selection.rolls;
            let is_accepted = accept(self, id)?;
            selection.rolls = self.state.units[context.actor].rolls;
            if is_accepted
                && let Some(key) = selection.key(&self.state, id, &mut self.scratch.registers)?
            {
                match self.scratch.found.get_mut(kept) {
                    Some(entry) => *entry = (key, id),
                    None => self.scratch.found.push((key, id)),
                }
                kept += 1;
            }
        }
        let found = &mut self.scratch.found;
        found.truncate(kept);
        let in_order =
            |x: &(f64, UnitId), y: &(f64, UnitId)| x.0.total_cmp(&y.0).then(x.1.cmp(&y.1));
        match selector.order {
            _ if is_by_place => {}
            Order::Drawn(_) => draw(found, mark, take, selection),
            _ if take == 1 => {
                let first = found.drain(mark..).min_by(in_order);
                found.extend(first);
            }
            _ => found[mark..].sort_unstable_by(in_order),
        }
        found.truncate(mark.saturating_add(take));
        Ok(())
    }

    /// Those on the plane who could be in a selection's shape, in the order of their ids.
    #[inline]
    fn find_near(
        &mut self,
        selection: &Selection<'_>,
        context: &Context<'_>,
    ) -> Option<Range<usize>> {
        let (area, selector) = (selection.area?, selection.selector);
        let is_on_grid = matches!(selector.from, Group::Enemies | Group::Allies | Group::All)
            && !selector.takes_fallen();
        let (start, actor) = (selection.start_of(&area), context.actor);
        is_on_grid.then(|| {
            self.find(actor, selector.from, (start, start), area.form.reach(), |_, _, _| Some(0.0))
        })
    }
}

/// Replaces the weighted candidates from `mark` on with those that are drawn.
fn draw(found: &mut Vec<(f64, UnitId)>, mark: usize, take: usize, selection: &mut Selection<'_>) {
    let mut candidates = found.len() - mark;
    for _ in 0..take {
        let mut left = selection.rolls.roll()
            * found[mark..mark + candidates].iter().map(|(weight, _)| weight).sum::<f64>();
        let Some(last) = candidates.checked_sub(1) else { break };
        let is_drawn = |(weight, _): &(f64, UnitId)| {
            left -= weight;
            left < 0.0
        };
        let place = mark + found[mark..mark + candidates].iter().position(is_drawn).unwrap_or(last);
        let drawn = if selection.selector.repeats { found[place] } else { found.remove(place) };
        found.push(drawn);
        candidates -= usize::from(!selection.selector.repeats);
        if candidates == 0 {
            break;
        }
    }
    found.drain(mark..mark + candidates);
}
