//! The lines of a policy that move a unit.

use super::{Fallible, Run, TOUCHING};
use crate::context::Context;
use crate::rules::{Move, Steer};
use crate::state::Walk;
use crate::{Sink, SkillId, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Sets a unit walking by the first of these lines that asks for it, and says whether one did.
    pub(super) fn follow_first(&mut self, id: UnitId, lines: &[Move]) -> Fallible<bool> {
        for line in lines {
            if let Some(walk) = self.steer(id, line)? {
                self.set_walk(id, walk);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The walk that a line asks for, unless the unit is where it wants to be.
    fn steer(&mut self, id: UnitId, line: &Move) -> Fallible<Option<Walk>> {
        let Some(space) = self.space() else { return Ok(None) };
        let Some(target) = self.first_of(line.target, id, None)? else {
            return Ok(None);
        };
        let context = Context::new(id, target);
        if !self.holds(line.condition.as_ref(), &context)? {
            return Ok(None);
        }
        let range = self.value(&line.range, &context)?.max(0.0);
        let off = self.state.distance(space, id, target) - range;
        Ok(match line.steer {
            Steer::Approach => (off > TOUCHING).then_some(Walk::To(target, range)),
            // A body's width of slack, or it would do nothing but follow each step of its target.
            Steer::KeepRange => (off > TOUCHING
                || off < -2.0 * self.state.radius(space, id) - TOUCHING)
                .then_some(Walk::To(target, range)),
            Steer::Dodge => {
                let threat =
                    self.state.units[id].body.threat.filter(|threat| threat.at >= self.state.now);
                threat.map(|threat| Walk::Along(threat.escape))
            }
        })
    }

    /// Whether a policy would use a skill from this far.
    #[inline(always)]
    pub(super) fn is_in_range(&mut self, skill: SkillId, context: &Context<'_>) -> Fallible<bool> {
        let Some(range) = &self.rules.skills[skill].range else { return Ok(true) };
        let Some(space) = self.space() else { return Ok(true) };
        Ok(self.state.distance(space, context.actor, context.target)
            <= self.value(range, context)? + 2.0 * TOUCHING)
    }
}
