//! A short history of some coordinates, as a smooth curve through the host's samples.

use std::collections::VecDeque;

use sonmat_engine::Time;

/// The least seconds between samples, so that a history has a bounded size at any frame rate.
const LEAST_GAP: f64 = 1.0 / 240.0;

#[derive(Clone, Debug)]
pub(crate) struct Track<const N: usize> {
    samples: VecDeque<(f64, [f64; N])>,
    /// The seconds that it goes back.
    memory: f64,
}

impl<const N: usize> Track<N> {
    pub fn new(memory: f64) -> Self {
        Self { samples: VecDeque::with_capacity((2.0 * memory / LEAST_GAP) as usize + 8), memory }
    }

    pub fn push(&mut self, now: Time, values: [f64; N]) {
        let (now, samples) = (now.seconds(), &mut self.samples);
        while samples.back().is_some_and(|(time, _)| *time >= now) {
            samples.pop_back();
        }
        if samples.len() > 1 && now - samples[samples.len() - 2].0 < LEAST_GAP {
            samples.pop_back();
        }
        // Two samples older than `memory` are kept, to give the curve its slope at that end.
        while samples.get(2).is_some_and(|(time, _)| *time < now - self.memory) {
            samples.pop_front();
        }
        samples.push_back((now, values));
    }

    /// On the cubic Bézier between the samples either side. Before the first and after the last, it holds still.
    pub fn at(&self, time: f64) -> Option<[f64; N]> {
        let next = self.samples.partition_point(|(own, _)| *own <= time);
        if next == 0 || next == self.samples.len() {
            return self.samples.get(next.saturating_sub(1)).map(|(_, values)| *values);
        }
        let ((start, from), (end, to)) = (self.samples[next - 1], self.samples[next]);
        let (third, share) = ((end - start) / 3.0, (time - start) / (end - start));
        let mix = |x: f64, y: f64| x + (y - x) * share;
        Some(std::array::from_fn(|axis| {
            let (out, into) = (
                from[axis] + third * self.slope(next - 1, axis),
                to[axis] - third * self.slope(next, axis),
            );
            let middle = mix(out, into);
            mix(mix(mix(from[axis], out), middle), mix(middle, mix(into, to[axis])))
        }))
    }

    /// The slope of the parabola through a sample and its two nearest. That works for uneven frames, and at the newest sample.
    fn slope(&self, index: usize, axis: usize) -> f64 {
        let chord = |first: usize| {
            let ((start, from), (end, to)) = (self.samples[first], self.samples[first + 1]);
            ((start + end) / 2.0, (to[axis] - from[axis]) / (end - start))
        };
        let Some(last) = self.samples.len().checked_sub(3) else { return chord(0).1 };
        let first = index.saturating_sub(1).min(last);
        let ((early, before), (late, after)) = (chord(first), chord(first + 1));
        before + (after - before) * (self.samples[index].0 - early) / (late - early)
    }
}
