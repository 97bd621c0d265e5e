use serde::{Deserialize, Serialize};

use crate::Time;

/// A resource's amount. Regeneration is worked out when it is read, so it needs no ticks and no host step can round it.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Pool {
    pub amount: f64,
    pub since: Time,
}

impl Pool {
    pub fn read(&self, regen: f64, max: f64, now: Time) -> f64 {
        (self.amount + regen * (now - self.since).seconds()).min(max).max(0.0)
    }
}
