//! Units are numbered kind by kind as they enter, so that their names can outlast a snapshot.

use crate::state::State;
use crate::{Battle, UnitId, UnitKind};

impl Battle {
    /// Each unit that has entered, fallen or not, with its kind and its number among that kind, from 1.
    #[doc(hidden)]
    pub fn entrants(&self) -> impl Iterator<Item = (UnitId, UnitKind, u32)> {
        let entrant = |id| self.known(id).map(|unit| (id, unit.kind, unit.number));
        self.state.units.ids().filter(|_| self.state.started).filter_map(entrant)
    }

    /// How many of each kind have entered. It includes summons whose places have been used again.
    #[doc(hidden)]
    pub fn entered(&self) -> &[(UnitKind, u32)] {
        &self.state.entered
    }
}

impl State {
    /// Gives a unit that enters the next number of its kind.
    pub fn number_entrant(&mut self, id: UnitId) {
        let unit = &mut self.units[id];
        if let Some((_, count)) = self.entered.iter_mut().find(|(kind, _)| *kind == unit.kind) {
            *count = count.saturating_add(1);
            unit.number = *count;
        } else {
            self.entered.push((unit.kind, 1));
            unit.number = 1;
        }
    }
}
