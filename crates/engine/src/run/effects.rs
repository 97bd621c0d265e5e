//! What each kind of action does, but for a hit.

use sonmat_formula::round;

use super::{Run, Step};
use crate::rules::{Action, CueKind, Effect};
use crate::view::Context;
use crate::{CueId, Event, Origin, ResourceId, Sink, Time};

impl<S: Sink> Run<'_, S> {
    #[inline(never)]
    pub(super) fn take_effect(
        &mut self,
        action: &Action,
        amount: f64,
        context: &Context,
        origin: Origin,
    ) -> Step {
        let target = context.target;
        let count = round(amount) as u16;
        let as_time = |run: &Self| run.as_time(amount, &action.amount, context);
        match &action.effect {
            Effect::Hit(_) => {}
            Effect::Gain(resource) => {
                self.change_resource(target, *resource, amount * context.share);
                self.nudge(target);
                if *resource == ResourceId::HEALTH && amount < 0.0 {
                    self.check_fall(target, context.actor, origin)?;
                }
            }
            Effect::Apply { status, duration } => {
                if count > 0 && self.hold(*status, count, duration.as_ref(), context)? {
                    self.after_applying(target, *status)?;
                }
            }
            Effect::Remove(status) => self.remove_statuses(target, |held, _| held == *status)?,
            Effect::RemoveTagged(tag) => {
                self.remove_statuses(target, |_, def| def.tags >> tag & 1 == 1)?
            }
            Effect::Extend(status) => self.extend_status(target, *status, as_time(self)?),
            Effect::CutCooldown(skill) => self.cut_cooldown(target, *skill, as_time(self)?),
            Effect::Summon { kind, duration, limit } => {
                let life = duration
                    .as_ref()
                    .map_or(Ok(Time::NEVER), |duration| self.time(duration, context))?;
                for _ in 0..count {
                    self.summon(target, *kind, life, *limit, origin)?;
                }
            }
            Effect::HitStop => {
                let length = as_time(self)?;
                self.state.units[target].clock.stop_for(length, self.state.now);
                self.emit(Event::HitStop { unit: target, length });
            }
            Effect::Interrupt => self.interrupt(target),
            Effect::Capture => self.capture(context, amount),
            Effect::Flee => self.flee(context, amount)?,
            Effect::Launch(kind) => self.launch(*kind, count, context, origin)?,
            Effect::Dash(seconds) => {
                let length = self.time(seconds, context)?;
                self.dash(target, amount, length);
            }
            Effect::KnockBack(seconds) => {
                let length = self.time(seconds, context)?;
                self.knock_back(context, amount, length);
            }
            Effect::Teleport(leap) => self.teleport(context, *leap, amount),
            Effect::Rotate(turn) => self.turn(context, *turn, amount),
            Effect::Open(window) => self.open_window(target, *window),
            Effect::SwitchOff(switch) => self.switch_off(target, *switch),
            Effect::Shake(shake) => self.emit(Event::Shaken {
                unit: context.actor,
                shake: *shake,
                scale: amount.max(0.0),
                origin,
            }),
            Effect::Play(cue) => self.play(*cue, context),
        }
        self.reschedule(target);
        Ok(())
    }

    fn play(&mut self, cue: CueId, context: &Context) {
        let (unit, body) = (context.target, &self.state.units[context.target].body);
        let is_impact =
            self.scratch.impact.is_some_and(|(depth, ..)| depth == 1 && self.scratch.depth == 1);
        let (position, facing) =
            if is_impact { self.source_of(context) } else { (body.position, body.facing) };
        match self.rules.cues[cue].kind {
            CueKind::Animation => self.emit(Event::AnimationPlayed { unit, cue }),
            CueKind::Effect => self.emit(Event::EffectPlayed { unit, cue, position, facing }),
            CueKind::Sound => self.emit(Event::SoundPlayed { unit, cue, position }),
            CueKind::Afterimage { .. } => self.emit(Event::AfterimageStarted { unit, cue }),
            CueKind::Trail { hand, .. } => self.start_trail(unit, hand, cue),
        }
    }
}
