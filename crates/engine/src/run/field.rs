//! Who stands in a battle of turns, where most units are on the bench.

use crate::state::Unit;
use crate::{Defs, UnitId};

#[derive(Clone, Debug)]
pub(super) struct Field {
    standing: Vec<UnitId>,
    is_stale: bool,
}

impl Field {
    pub fn with_room(units: usize) -> Self {
        Self { standing: Vec::with_capacity(units), is_stale: true }
    }

    /// Must follow whenever a unit comes to stand, or ceases to.
    #[inline]
    pub fn forget(&mut self) {
        self.is_stale = true;
    }

    /// The first of each side, then the second of each, and so on.
    #[inline]
    pub fn of(&mut self, units: &Defs<UnitId, Unit>) -> &[UnitId] {
        if self.is_stale {
            self.survey(units);
        }
        &self.standing
    }

    fn survey(&mut self, units: &Defs<UnitId, Unit>) {
        let mut counts = [0; 2];
        self.standing.clear();
        for (id, unit) in units.entries().filter(|(_, unit)| unit.is_standing()) {
            // Before it go those of its own side, and as many of the other; one more, for side B.
            let (own, other) = (unit.side as usize, unit.side.other() as usize);
            self.standing.insert(counts[own] + usize::min(counts[other], counts[own] + own), id);
            counts[own] += 1;
        }
        self.is_stale = false;
    }
}
