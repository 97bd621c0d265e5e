//! Who can be hit, by faction, so that finding an enemy does not cost a look at each unit. It is never saved.

use super::copying::copy_from;
use crate::{Id, Setup, UnitId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Targets {
    /// For each 64 units, a bit for each in the word of its faction.
    words: Vec<[u64; Setup::FACTIONS as _]>,
    /// The factions that have had any.
    factions: u16,
}

copy_from!(Targets { factions } { words });

impl Targets {
    pub fn with_room(units: u16) -> Self {
        Self { words: Vec::with_capacity(units.div_ceil(64).into()), factions: 0 }
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.factions = 0;
    }

    pub fn set(&mut self, id: UnitId, faction: u8, can_be_hit: bool) {
        self.words.resize(self.words.len().max(id.index() / 64 + 1), Default::default());
        let (word, bit) =
            (&mut self.words[id.index() / 64][UnitId(faction.into()).index()], 1 << (id.0 % 64));
        *word = if can_be_hit { *word | bit } else { *word & !bit };
        self.factions |= 1 << faction;
    }

    /// Each 64 units of these factions, with the id of the first.
    #[inline(always)]
    fn of(&self, factions: u16) -> impl Iterator<Item = (u32, u64)> {
        self.words.iter().enumerate().map(move |(place, words)| {
            let (mut left, mut bits) = (factions & self.factions, 0);
            while left != 0 {
                bits |= words[UnitId(left.trailing_zeros() as u16 % 16).index()];
                left &= left - 1;
            }
            (place as u32 * 64, bits)
        })
    }

    #[inline(always)]
    pub fn first(&self, factions: u16) -> Option<UnitId> {
        self.of(factions)
            .find(|(_, bits)| *bits != 0)
            .map(|(base, bits)| UnitId((base + bits.trailing_zeros()) as u16))
    }

    /// The one that lies this share of the way along them.
    pub fn at_share(&self, factions: u16, share: f64) -> Option<UnitId> {
        let count: u32 = self.of(factions).map(|(_, bits)| bits.count_ones()).sum();
        let mut left = ((share * f64::from(count)) as u32).min(count.checked_sub(1)?);
        for (base, mut bits) in self.of(factions) {
            if left < bits.count_ones() {
                (0..left).for_each(|_| bits &= bits - 1);
                return Some(UnitId((base + bits.trailing_zeros()) as u16));
            }
            left -= bits.count_ones();
        }
        None
    }
}
