//! Camera shake: the sum of all shakes that are running, held to a cap.

use sonmat_engine::rules::Shake;
use sonmat_engine::{Point, Time};

/// Each shake starts by the golden angle further round, so that a run of hits does not push the camera one way.
const TURN_DEGREES: f64 = 137.5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Shaker {
    active: Vec<Active>,
    angle: f64,
}

#[derive(Clone, Copy, Debug)]
struct Active {
    start: Time,
    end: Time,
    strength: f64,
    frequency: f64,
    angle: f64,
}

impl Shaker {
    pub fn add(&mut self, now: Time, shake: &Shake, scale: f64) {
        self.active.retain(|active| active.end > now);
        // The strength is bounded so that a sum of huge ones stays finite, and the cap can still scale it.
        let (end, strength) = (
            now + Time::from_seconds(shake.duration),
            (shake.strength * scale).min(f64::from(f32::MAX)),
        );
        self.active.push(Active {
            start: now,
            end,
            strength,
            frequency: shake.frequency,
            angle: self.angle,
        });
        self.angle = (self.angle + TURN_DEGREES) % 360.0;
    }

    /// Each shake circles at its frequency, by a radius that falls with the square of its time left.
    pub fn offset(&self, now: Time, cap: f64) -> Point {
        let (mut offset, mut total) = (Point::ZERO, 0.0);
        for active in self.active.iter().filter(|active| (active.start..active.end).contains(&now))
        {
            let left = (active.end - now).seconds() / (active.end - active.start).seconds();
            let radius = active.strength * left * left;
            offset = offset
                + Point::at_degrees(
                    active.angle + 360.0 * active.frequency * (now - active.start).seconds(),
                ) * radius;
            total += radius;
        }
        if total > cap { offset * (cap / total) } else { offset }
    }
}
