//! SplitMix64, written out here because every stored result depends on its exact output.

use serde::{Deserialize, Serialize};

use crate::{Side, Time, UnitId};

const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

#[inline]
pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[inline]
fn stride(start: u64, index: u64) -> u64 {
    mix(start.wrapping_add(index.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA)))
}

#[inline]
fn derive(seed: u64, index: u64) -> u64 {
    stride(mix(seed), index)
}

/// The seed of fight number `index` of a run, so that any fight can be played again alone.
#[inline]
pub fn fight_seed(run_seed: u64, index: u64) -> u64 {
    derive(run_seed, index)
}

/// The order of ties in one fight.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lots(u64);

impl Lots {
    /// The complement keeps these apart from every fighter's stream.
    pub fn of(seed: u64) -> Self {
        Self(mix(!seed))
    }

    /// A unit's lot among those due at one instant.
    #[inline]
    pub fn draw(self, time: Time, unit: UnitId) -> u16 {
        (stride(self.0, time.micros() << 16 | u64::from(unit.0)) >> 48) as u16
    }
}

/// One unit's stream of rolls. A change to one unit leaves the others' rolls as they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Rolls(u64);

impl Rolls {
    /// The stream of the fighter at `place` on its side.
    #[inline]
    pub fn of_fighter(seed: u64, side: Side, place: u16) -> Self {
        Self(derive(seed, (side as u64) << 16 | u64::from(place)))
    }

    /// The stream of the unit that a host spawned after `count` others.
    pub(crate) fn of_spawn(seed: u64, count: u32) -> Self {
        Self(derive(seed, 2 << 16)).of_summon(count)
    }

    /// The stream with which the search that has this seed draws its picks.
    pub(crate) fn of_search(seed: u64) -> Self {
        Self(derive(seed, 3 << 32))
    }

    /// The stream of summon number `count` of the unit whose stream began as this.
    pub(crate) fn of_summon(self, count: u32) -> Self {
        Self(derive(self.0, u64::from(count)))
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn roll(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        (mix(self.0) >> 11) as i64 as f64 / (1u64 << 53) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_gives_splitmix64s_published_first_output() {
        assert_eq!(mix(GOLDEN_GAMMA), 0xE220_A839_7B1D_CDAF);
    }
}
