//! Receiving events.

use crate::{Appraisal, Event, EventKind, Pick, Time};

/// Receives a battle's events in order.
pub trait Sink {
    /// Takes one event, with the time at which it happened.
    fn event(&mut self, time: Time, event: Event);

    /// Hears what a search came to. It is no event, since the other side must not be shown it.
    #[doc(hidden)]
    fn searched(&mut self, _: &Appraisal<'_>) {}

    /// In a replay, gives the recorded pick of the next search, which then need not run.
    #[doc(hidden)]
    fn recall(&mut self) -> Option<Pick> {
        None
    }
}

/// A sink that nobody reads. The code that would build its events compiles away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Discard;

impl Sink for Discard {
    #[inline(always)]
    fn event(&mut self, _: Time, _: Event) {}
}

/// Cleared after each step, a list keeps its storage.
impl Sink for Vec<(Time, Event)> {
    fn event(&mut self, time: Time, event: Event) {
        self.push((time, event));
    }
}

impl<S: Sink + ?Sized> Sink for &mut S {
    #[inline]
    fn event(&mut self, time: Time, event: Event) {
        (**self).event(time, event);
    }

    fn searched(&mut self, appraisal: &Appraisal<'_>) {
        (**self).searched(appraisal);
    }

    fn recall(&mut self) -> Option<Pick> {
        (**self).recall()
    }
}

/// Both get every event, the first before the second.
impl<A: Sink, B: Sink> Sink for (A, B) {
    #[inline]
    fn event(&mut self, time: Time, event: Event) {
        self.0.event(time, event);
        self.1.event(time, event);
    }

    fn searched(&mut self, appraisal: &Appraisal<'_>) {
        self.0.searched(appraisal);
        self.1.searched(appraisal);
    }
}

/// A function that is called with the events of some kinds.
#[derive(Clone, Debug)]
pub struct Subscription<F> {
    kinds: u128,
    receive: F,
}

impl<F: FnMut(Time, Event)> Subscription<F> {
    /// Subscribes to these kinds. A pair of sinks is a sink, so any number can listen.
    pub fn new(kinds: impl IntoIterator<Item = EventKind>, receive: F) -> Self {
        Self { kinds: kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u32), receive }
    }
}

impl<F: FnMut(Time, Event)> Sink for Subscription<F> {
    #[inline]
    fn event(&mut self, time: Time, event: Event) {
        if self.kinds >> event.kind() as u32 & 1 == 1 {
            (self.receive)(time, event);
        }
    }
}
