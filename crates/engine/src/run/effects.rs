//! The kinds of action, and what each does.
//!
//! A new kind is a variant here, where the compiler then asks for each thing that it must say, and a row in the pack
//! loader's table of verbs.

use sonmat_formula::round;

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Action, CueKind, Formula, Leap, Switch, Turn, Window};
use crate::state::{Life, Unit};
use crate::{
    CueId, Event, HitRuleId, Origin, ProjectileKind, ResourceId, ShakeId, Sink, SkillId, StatusId,
    TagId, Time, UnitKind,
};

/// What an action does with its amount.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Effect {
    /// Resolves a hit rule, which reads the amount.
    Hit(HitRuleId),
    /// Works a hit rule out as a hit does, and deals nothing. What follows it can use the damage.
    Try(HitRuleId),
    /// Gives health: the amount, or the `damage` of a hit rule that reads it.
    Heal(Option<HitRuleId>),
    /// Adds to a resource, or drains it by a negative amount.
    Gain(ResourceId),
    /// Applies that many stacks. A duration or a value replaces the status's own.
    Apply { status: StatusId, duration: Option<Formula>, value: Option<Formula> },
    /// Removes a status: every instance, or only those that the actor applied.
    Remove { status: StatusId, is_own: bool },
    /// Removes the statuses with a tag, from the oldest on.
    RemoveTagged { tag: TagId, limit: Option<u16> },
    /// Takes that many stacks off a status, from the oldest on.
    Consume(StatusId),
    /// Makes a status last that many seconds longer.
    Extend(StatusId),
    /// Takes that many seconds off a cooldown.
    CutCooldown(SkillId),
    /// Brings in that many units for the target. If the owner already has `limit` of them, the oldest leaves.
    Summon { kind: UnitKind, duration: Option<Formula>, limit: Option<u16> },
    /// Has the actor do all of a skill's actions to the target, at once and for free.
    Cast(SkillId),
    /// Brings a fallen fighter back with that much health.
    Revive,
    /// Takes the target out of the battle, with no fall.
    Leave,
    /// Makes that the damage of the hit in flight.
    SetDamage,
    /// Sends the hit in flight to the target.
    Redirect,
    /// Stops the hit in flight.
    Negate,
    /// Leaves a unit whose health has run out with that much.
    PreventFall,
    /// Gives that many turns, which come after the one under way.
    ExtraTurn,
    /// Fills the target's action gauge by that share, or drains it by a negative one.
    Advance,
    /// Stops the target's clock for that many seconds.
    HitStop,
    /// Breaks off the target's skill.
    Interrupt,
    /// Takes a wild target out of the battle, with the amount as the chance.
    Capture,
    /// Ends a battle against the wild, with the amount as the chance.
    Flee,
    /// Sends off that many projectiles.
    Launch(ProjectileKind),
    /// Moves the target that far ahead, over these seconds.
    Dash(Formula),
    /// Moves the target that far from the action's source, over these seconds.
    KnockBack(Formula),
    /// Moves the actor at once, by that far or to that far from the target.
    Teleport(Leap),
    /// Turns the actor, and then by that many degrees.
    Rotate(Turn),
    /// Opens a window of the running skill.
    Open(Window),
    /// Closes a window, or stops a trail.
    SwitchOff(Switch),
    /// Shakes the camera, that many times as hard as usual.
    Shake(ShakeId),
    /// Plays an animation, an effect, a sound, a trail or an afterimage on the target.
    Play(CueId),
}

/// A row that has actions of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is a row of that table")]
pub enum Row {
    Unit(UnitKind),
    Skill(SkillId),
    Status(StatusId),
    Projectile(ProjectileKind),
}

impl Effect {
    /// The row that it brings into a fight, and that its user's figures therefore rest on.
    pub fn brings(&self) -> Option<Row> {
        use Effect::*;
        match *self {
            Apply { status, .. } => Some(Row::Status(status)),
            Summon { kind, .. } => Some(Row::Unit(kind)),
            Cast(skill) => Some(Row::Skill(skill)),
            Launch(kind) => Some(Row::Projectile(kind)),
            Hit(_)
            | Try(_)
            | Heal(_)
            | Gain(_)
            | Remove { .. }
            | RemoveTagged { .. }
            | Consume(_)
            | Extend(_)
            | CutCooldown(_)
            | Revive
            | Leave
            | SetDamage
            | Redirect
            | Negate
            | PreventFall
            | ExtraTurn
            | Advance
            | HitStop
            | Interrupt
            | Capture
            | Flee
            | Dash(_)
            | KnockBack(_)
            | Teleport(_)
            | Rotate(_)
            | Open(_)
            | SwitchOff(_)
            | Shake(_)
            | Play(_) => None,
        }
    }

    /// Whether it can be done to this unit, which `is_own` says is the actor. Most need one that stands.
    #[inline]
    pub(crate) fn reaches(&self, target: &Unit, is_own: bool) -> bool {
        let stands = target.is_present() || (is_own && target.is_standing());
        match self {
            Self::Revive => matches!(target.life, Life::Falling | Life::Fallen),
            Self::Try(_) => stands || target.life == Life::Fallen,
            // A killing blow still shakes and flashes. A `cast` checks its target itself.
            Self::Launch(_)
            | Self::Shake(_)
            | Self::Play(_)
            | Self::Cast(_)
            | Self::SetDamage
            | Self::Negate => true,
            // A unit that is falling may still leave something behind, or use up what would bring it back.
            Self::Summon { .. } => stands || is_own,
            Self::Remove { .. } | Self::Consume(_) => stands || target.life == Life::Falling,
            _ => stands,
        }
    }
}

impl<S: Sink> Run<'_, S> {
    #[inline(never)]
    pub(super) fn take_effect(
        &mut self,
        action: &Action,
        amount: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (actor, target, count) = (context.actor, context.target, || round(amount) as u16);
        let as_time = |run: &Self| run.as_time(amount, &action.amount, context.actor);
        match &action.effect {
            // They have sequels, so `act_once` resolves them.
            Effect::Hit(_) | Effect::Try(_) => {}
            Effect::Heal(rule) => self.heal(*rule, amount * context.share, context, origin)?,
            Effect::Gain(resource) => {
                self.gain(*resource, amount * context.share, context, origin)?
            }
            Effect::Apply { status, duration, value } if count() > 0 => {
                let terms = self.terms_of(count(), [duration.as_ref(), value.as_ref()], context)?;
                self.apply(*status, terms, context, origin)?;
            }
            Effect::Apply { .. } => {}
            Effect::Remove { status, is_own } => self.remove_statuses(target, None, |own, _| {
                own.status == *status && (!is_own || own.source == actor)
            })?,
            Effect::RemoveTagged { tag, limit } => {
                self.remove_statuses(target, *limit, |_, def| def.tags & tag.bit() != 0)?
            }
            Effect::Consume(status) => self.consume(target, *status, count())?,
            Effect::Extend(status) => self.extend_status(context, *status, as_time(self)?),
            Effect::CutCooldown(skill) => self.cut_cooldown(target, *skill, as_time(self)?),
            Effect::Summon { kind, duration, limit } => {
                let life = duration
                    .as_ref()
                    .map_or(Ok(Time::NEVER), |duration| self.time(duration, context))?;
                self.summon(target, (*kind, count()), life, *limit, origin)?;
            }
            Effect::Cast(skill) => self.cast_at_once(*skill, context, origin)?,
            // It comes back once it has fallen.
            Effect::Revive if self.state.units[target].life == Life::Falling => {
                self.state.units[target].revival = Some((actor, amount, origin))
            }
            Effect::Revive => self.revive(target, actor, amount)?,
            Effect::Leave => self.dismiss(target)?,
            Effect::SetDamage => self.change_in_flight(|hit| hit.damage = amount.max(0.0)),
            Effect::Redirect => self.redirect(target),
            Effect::Negate => self.change_in_flight(|hit| hit.is_negated = true),
            Effect::PreventFall => self.prevent_fall(target, amount)?,
            Effect::ExtraTurn => self.give_extra_turns(target, count(), origin)?,
            Effect::Advance => self.move_gauge(target, amount, origin)?,
            Effect::HitStop => {
                let length = as_time(self)?;
                self.state.units[target].clock.stop_for(length, self.state.now);
                self.reschedule(target);
                self.emit(Event::HitStop { unit: target, length });
            }
            Effect::Interrupt => self.interrupt(target),
            Effect::Capture => self.capture(context, amount)?,
            Effect::Flee => self.flee(context, amount)?,
            Effect::Launch(kind) => self.launch(*kind, count(), context, origin)?,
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
                unit: actor,
                shake: *shake,
                scale: amount.max(0.0),
                origin,
            }),
            Effect::Play(cue) => self.play(*cue, context),
        }
        Ok(())
    }

    fn play(&mut self, cue: CueId, context: &Context<'_>) {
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
