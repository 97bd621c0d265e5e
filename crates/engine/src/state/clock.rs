use crate::Time;

/// Speeds are in millionths, so that converting a time is exact on every platform.
const NORMAL: u32 = 1_000_000;

/// A unit's own time. It reads `local` until the world reaches `world`, and runs at `speed` from then on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    world: Time,
    local: Time,
    speed: u32,
}

impl Clock {
    pub fn starting(now: Time) -> Self {
        Self { world: now, local: now, speed: NORMAL }
    }

    /// What the clock reads when the world's reads `now`.
    #[inline]
    pub fn read(&self, now: Time) -> Time {
        let passed = now - self.world;
        self.local + if self.speed == NORMAL { passed } else { self.scale_to_local(passed) }
    }

    /// The first world time, from `now` on, at which the clock reads `local` or more.
    #[inline]
    pub fn reaches(&self, local: Time, now: Time) -> Time {
        if local == Time::NEVER {
            return Time::NEVER;
        }
        if local <= self.local {
            return now;
        }
        let ahead = local - self.local;
        now.max(self.world + if self.speed == NORMAL { ahead } else { self.scale_to_world(ahead) })
    }

    /// A speed of zero or less stops the clock.
    pub fn set_speed(&mut self, speed: f64, now: Time) {
        let speed = (speed * f64::from(NORMAL) + 0.5) as u32;
        if speed != self.speed {
            *self = Self { world: self.world.max(now), local: self.read(now), speed };
        }
    }

    /// Overlapping stops do not add up: the later end stands.
    pub fn stop_for(&mut self, length: Time, now: Time) {
        self.local = self.read(now);
        self.world = self.world.max(now + length);
    }

    #[inline(never)]
    fn scale_to_local(&self, world: Time) -> Time {
        saturate(u128::from(world.micros()) * u128::from(self.speed) / u128::from(NORMAL))
    }

    #[inline(never)]
    fn scale_to_world(&self, local: Time) -> Time {
        match self.speed {
            0 => Time::NEVER,
            speed => saturate(
                (u128::from(local.micros()) * u128::from(NORMAL)).div_ceil(u128::from(speed)),
            ),
        }
    }
}

fn saturate(micros: u128) -> Time {
    u64::try_from(micros).map_or(Time::NEVER, Time::from_micros)
}
