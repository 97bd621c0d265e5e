use serde::{Deserialize, Serialize};

use crate::Time;

/// Speeds are in millionths, so that converting a time is exact on every platform.
const NORMAL: u32 = 1_000_000;

/// A unit's own time. It reads `local` until the world reaches `world`, and runs at `speed` from then on.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Clock {
    world: Time,
    local: Time,
    speed: u32,
    /// Whether it has always kept the world's time, as most clocks do.
    undisturbed: bool,
}

impl Default for Clock {
    fn default() -> Self {
        Self::starting(Time::ZERO)
    }
}

impl Clock {
    pub fn starting(now: Time) -> Self {
        Self { world: now, local: now, speed: NORMAL, undisturbed: true }
    }

    /// What the clock reads when the world's reads `now`.
    #[inline]
    pub fn read(&self, now: Time) -> Time {
        if self.undisturbed { now } else { self.read_disturbed(now) }
    }

    /// The first world time, from `now` on, at which the clock reads `local` or more.
    #[inline]
    pub fn reaches(&self, local: Time, now: Time) -> Time {
        now.max(if self.undisturbed { local } else { self.reaches_disturbed(local) })
    }

    /// A speed of zero or less stops the clock.
    pub fn set_speed(&mut self, speed: f64, now: Time) {
        let speed = (speed * f64::from(NORMAL) + 0.5) as u32;
        if speed != self.speed {
            *self = Self {
                world: self.world.max(now),
                local: self.read(now),
                speed,
                undisturbed: false,
            };
        }
    }

    /// Overlapping stops do not add up: the later end stands.
    pub fn stop_for(&mut self, length: Time, now: Time) {
        self.local = self.read(now);
        (self.world, self.undisturbed) = (self.world.max(now + length), false);
    }

    #[cold]
    fn read_disturbed(&self, now: Time) -> Time {
        // A hit-stop leaves the speed as it was, and wide division is slow.
        if self.speed == NORMAL {
            return self.local + (now - self.world);
        }
        self.local
            + saturate(
                u128::from((now - self.world).micros()) * u128::from(self.speed)
                    / u128::from(NORMAL),
            )
    }

    #[cold]
    fn reaches_disturbed(&self, local: Time) -> Time {
        if local == Time::NEVER {
            return Time::NEVER;
        }
        match (u128::from((local - self.local).micros()), self.speed) {
            (0, _) => Time::ZERO,
            (_, 0) => Time::NEVER,
            (_, NORMAL) => self.world + (local - self.local),
            (ahead, speed) => {
                self.world + saturate((ahead * u128::from(NORMAL)).div_ceil(u128::from(speed)))
            }
        }
    }
}

fn saturate(micros: u128) -> Time {
    u64::try_from(micros).map_or(Time::NEVER, Time::from_micros)
}
