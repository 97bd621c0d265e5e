//! Whether a tagged status lands: immunity, resistance and diminishing returns.

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Status, Tag};
use crate::state::{Instance, Repeats};
use crate::{Sink, TagId, Time, UnitId};

impl<'a, S: Sink> Run<'a, S> {
    fn tags_of(&self, def: &Status) -> impl Iterator<Item = (TagId, &'a Tag)> + use<'a, S> {
        let (tags, own) = (&self.rules.tags, def.tags);
        tags.entries()
            .take(64 - own.leading_zeros() as usize)
            .filter(move |(id, _)| own & id.bit() != 0)
    }

    /// Applies the rule of each of a status's tags. A rule that cuts the duration to 0 resists the status.
    pub(super) fn lands(
        &mut self,
        fresh: &Instance,
        duration: &mut Time,
        context: &Context<'_>,
    ) -> Fallible<bool> {
        for (id, tag) in self.tags_of(&self.rules.statuses[fresh.status]) {
            let Repeats { count, until } = self.state.units[context.target].repeats[id];
            // A tag's formulas read these two as `repeats` and `duration`.
            let (stacks, amount) =
                (if self.state.now < until { count } else { 0 }, duration.seconds());
            let context = Context { stacks, amount, value: fresh.value, ..*context };
            if !self.holds(tag.lands.as_ref(), &context)? {
                return Ok(false);
            }
            if let Some(seconds) = tag.duration.as_ref().filter(|_| *duration < Time::NEVER) {
                *duration = self.time(seconds, &context)?;
                if *duration == Time::ZERO {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    pub(super) fn count_repeats(&mut self, holder: UnitId, def: &Status, duration: Time) {
        let now = self.state.now;
        for (id, tag) in self.tags_of(def).filter(|(_, tag)| tag.memory > Time::ZERO) {
            let repeats = &mut self.state.units[holder].repeats[id];
            let count = if now < repeats.until { repeats.count.saturating_add(1) } else { 1 };
            let course = if duration < Time::NEVER { duration } else { Time::ZERO };
            *repeats = Repeats { count, until: repeats.until.max(now + course + tag.memory) };
        }
    }
}
