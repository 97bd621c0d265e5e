//! The combo counter.

use super::{Fallible, Run};
use crate::rules::Combo;
use crate::{Event, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    #[inline(never)]
    pub(super) fn count_hit(&mut self, id: UnitId, combo: Combo) -> Fallible {
        let reset = Time::from_seconds(self.time_stat(id, combo.reset)?);
        let (now, unit) = (self.own_time(id), &mut self.state.units[id]);
        let cap = sonmat_formula::floor(unit.stats[combo.cap]) as u32;
        if cap == 0 || !unit.is_standing() {
            return Ok(());
        }
        unit.combo = unit.combo.saturating_add(1).min(cap);
        unit.combo_ends_at = now + reset;
        let count = unit.combo;
        self.emit(Event::ComboCounted { unit: id, count });
        self.reschedule(id);
        Ok(())
    }

    pub(super) fn end_combo(&mut self, id: UnitId) {
        let count = std::mem::take(&mut self.state.units[id].combo);
        if count > 0 {
            self.reschedule(id);
            self.emit(Event::ComboEnded { unit: id, count });
        }
    }
}
