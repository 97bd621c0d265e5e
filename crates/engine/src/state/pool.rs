use serde::{Deserialize, Serialize};

use crate::Time;

/// A resource: its amount at one time, and how it has been filling since.
///
/// Regeneration is worked out when it is read, so it needs no ticks and no host step can round it.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Pool {
    pub amount: f64,
    pub since: Time,
    pub rate: f64,
    pub max: f64,
}

impl Pool {
    #[inline(always)]
    pub fn read(&self, now: Time) -> f64 {
        if self.rate == 0.0 {
            return self.amount;
        }
        (self.amount + self.rate * (now - self.since).seconds()).min(self.max).max(0.0)
    }

    /// Fixes what has regenerated so far.
    #[inline]
    pub fn settle(&mut self, now: Time) {
        (self.amount, self.since) = (self.read(now), now);
    }

    pub fn is_moving(&self) -> bool {
        (self.rate > 0.0 && self.amount < self.max) || (self.rate < 0.0 && self.amount > 0.0)
    }
}
