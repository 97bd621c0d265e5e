//! The ways that hits can go, kept by what their rules read. `greedy` asks about the same few hits all through a fight.

/// A power of two.
const SLOTS: usize = 1024;
/// A hit that can go more ways than this is not kept.
const MOST_WAYS: usize = 128;
const ROOM: usize = 64 * MOST_WAYS * 4;

/// A damage, and its probability.
pub(super) type Way = (f64, f64);

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    key: u64,
    start: u32,
    count: u16,
    /// What the probabilities add up to; 0 in an empty slot.
    samples: u16,
}

/// The default has no storage and caches nothing, so that a running battle never allocates for it.
#[derive(Debug, Default)]
pub(crate) struct KnownHits {
    slots: Vec<Slot>,
    ways: Vec<Way>,
    /// Where the ways of the hit that is being worked out start, unless it is not to be kept.
    open: Option<usize>,
}

impl KnownHits {
    pub fn with_room() -> Self {
        Self { slots: vec![Slot::default(); SLOTS], ways: Vec::with_capacity(ROOM), open: None }
    }

    /// A hit's ways, and what their probabilities add up to.
    pub(super) fn get(&self, key: u64) -> Option<(&[Way], u32)> {
        let slot = self
            .slots
            .get(key as usize % SLOTS)
            .filter(|slot| slot.key == key && slot.samples > 0)?;
        Some((&self.ways[slot.start as usize..][..slot.count.into()], slot.samples.into()))
    }

    pub(super) fn begin(&mut self, is_kept: bool) {
        if self.ways.len() + MOST_WAYS > ROOM {
            self.ways.clear();
            self.slots.fill(Slot::default());
        }
        self.open = (is_kept && !self.slots.is_empty()).then_some(self.ways.len());
    }

    pub(super) fn add(&mut self, way: Way) {
        self.open = self.open.filter(|start| self.ways.len() - start < MOST_WAYS);
        if self.open.is_some() && way.0 != 0.0 {
            self.ways.push(way);
        }
    }

    pub(super) fn keep(&mut self, key: u64, samples: u32) {
        if let Some(start) = self.open {
            let count = (self.ways.len() - start) as u16;
            self.slots[key as usize % SLOTS] =
                Slot { key, start: start as u32, count, samples: samples as u16 };
        }
    }
}
