//! Who goes first among units that are due at one instant.

use super::{Fallible, Run};
use crate::rules::{Rules, TurnOrder};
use crate::state::Unit;
use crate::{Setup, Sink, Ties, Time, UnitId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TieBreak {
    Setup,
    Lots,
    RoundOrder,
}

impl TieBreak {
    pub fn of(rules: &Rules, setup: &Setup) -> Self {
        match (setup.ties.unwrap_or(rules.ties), rules.turns.as_ref().map(|turns| &turns.order)) {
            (Ties::Setup, _) => Self::Setup,
            (_, None | Some(TurnOrder::Gauge { .. })) => Self::Lots,
            _ => Self::RoundOrder,
        }
    }
}

impl<S: Sink> Run<'_, S> {
    #[inline(always)]
    pub(super) fn has_fair_ties(&self) -> bool {
        self.scratch.tie_break != TieBreak::Setup
    }

    /// Whether the seed breaks a tie on the agenda.
    #[inline(always)]
    pub(super) fn draws_lots(&self) -> bool {
        self.scratch.tie_break == TieBreak::Lots
    }

    /// The lowest goes first.
    #[inline(always)]
    pub(super) fn rank_at(&self, time: Time, id: UnitId) -> u16 {
        match self.scratch.tie_break {
            TieBreak::Setup => 0,
            TieBreak::RoundOrder if self.state.round.number > 0 => self.state.units[id].turn.place,
            _ => self.state.lots.draw(time, id),
        }
    }

    /// Does something for each unit that `wanted` picks now.
    pub(super) fn each_in_tie_order(
        &mut self,
        wanted: impl Fn(&Unit) -> bool,
        mut work: impl FnMut(&mut Self, UnitId) -> Fallible,
    ) -> Fallible {
        let found = self.in_tie_order(wanted);
        for place in found.clone() {
            work(self, self.scratch.found[place].1)?;
        }
        self.scratch.found.truncate(found.start);
        Ok(())
    }

    pub(super) fn first_in_tie_order(&mut self, wanted: impl Fn(&Unit) -> bool) -> Option<UnitId> {
        let found = self.in_tie_order(wanted);
        let first = self.scratch.found.get(found.start).map(|(_, id)| *id);
        self.scratch.found.truncate(found.start);
        first
    }

    fn in_tie_order(&mut self, wanted: impl Fn(&Unit) -> bool) -> std::ops::Range<usize> {
        let mark = self.scratch.found.len();
        for id in self.state.units.ids() {
            if wanted(&self.state.units[id]) {
                let rank = self.rank_at(self.state.now, id);
                self.scratch.found.push((rank.into(), id));
            }
        }
        if self.scratch.found.len() > mark + 1 && self.has_fair_ties() {
            self.scratch.found[mark..]
                .sort_unstable_by(|x, y| x.0.total_cmp(&y.0).then(x.1.cmp(&y.1)));
            self.state.rolled |= self.draws_lots() || self.state.round.number == 0;
        }
        mark..self.scratch.found.len()
    }
}
