//! Copying a state into the storage of another. Each list of fields is checked by the compiler to be whole.

use super::{Round, State, Unit};
use crate::Defs;

/// As `Clone::clone_from`, but it reuses the target's storage, which a derived `Clone` does not.
pub(crate) trait CopyFrom {
    fn copy_from(&mut self, other: &Self);
}

impl<T: Copy> CopyFrom for Vec<T> {
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        self.clear();
        if !other.is_empty() {
            self.extend_from_slice(other);
        }
    }
}

impl<I: crate::Id, T: Copy> CopyFrom for Defs<I, T> {
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        self.list().clear();
        if !other.is_empty() {
            self.list().extend_from_slice(other);
        }
    }
}

macro_rules! copy_from {
    ($type:ty { $($plain:ident)* } { $($list:ident)* } $({ $($apart:ident)* })?) => {
        impl $crate::state::CopyFrom for $type {
            #[inline]
            fn copy_from(&mut self, other: &Self) {
                let Self { $($plain,)* $($list,)* $($($apart: _,)*)? } = other;
                $(self.$plain = *$plain;)*
                $($crate::state::CopyFrom::copy_from(&mut self.$list, $list);)*
            }
        }
    };
}
pub(super) use copy_from;

copy_from!(Round { number stage next turn is_at_turn_edge has_open_places may_owe_turns } { queue });
copy_from!(Unit {
    kind number side faction role pilot life immortal is_wild owner ordinal summons_called rolls first_rolls clock recharge
    instances_made cast switches press combo combo_ends_at body turn doom wake_at think_at refresh_at leaves_at steps counted_from
    enemies is_spared overkill revival timers
} { fixed stats pools slots statuses passives snapshots repeats summary });
// `Run::become_copy` copies `units` and `fault` itself.
copy_from!(State {
    seed now shots_made next_tick started spawned rolled outcome searches factions has_plane lots watched
} { shots shot_readings round entered agenda targets } { units fault });
