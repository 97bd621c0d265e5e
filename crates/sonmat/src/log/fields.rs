//! Each kind of event's fields.

use serde_json::{Value, json};
use sonmat_engine::rules::{Hand, Window};
use sonmat_engine::{Event, Origin, Outcome, Point, Side};

use super::Log;

impl Log {
    /// The fields of the events that any fight can have.
    pub(super) fn of_combat(&mut self, event: Event) -> Option<Value> {
        let (rules, steps) = (&self.rules, std::mem::take(&mut self.steps));
        let name = |unit| self.name(unit);
        let skill_id = |skill| rules.id_of(Origin::Skill(skill));
        let status_id = |status| rules.id_of(Origin::Status(status));
        let side_name = |side| if side == Side::A { "a" } else { "b" };
        Some(match event {
            Event::Entered { unit, side, .. } => {
                json!({"unit": name(unit), "side": side_name(side)})
            }
            Event::WaveStarted { side, wave, .. } => json!({"side": side_name(side), "wave": wave}),
            Event::RulesReloaded { .. } => json!({}),
            Event::SkillStarted { unit, skill, target, .. } => {
                json!({"unit": name(unit), "skill": skill_id(skill), "target": name(target)})
            }
            Event::SkillEnded { unit, skill, cancelled, .. } => {
                json!({"unit": name(unit), "skill": skill_id(skill), "cancelled": cancelled})
            }
            Event::SkillInterrupted { unit, skill, .. }
            | Event::InputBuffered { unit, skill, .. } => {
                json!({"unit": name(unit), "skill": skill_id(skill)})
            }
            Event::InputDropped { unit, skill, refusal, .. } => {
                json!({"unit": name(unit), "skill": skill_id(skill), "reason": refusal.code()})
            }
            Event::CooldownStarted { unit, skill, length, .. }
            | Event::CooldownCut { unit, skill, by: length, .. }
            | Event::FollowUpOffered { unit, skill, length, .. } => {
                json!({"unit": name(unit), "skill": skill_id(skill), "seconds": length.seconds()})
            }
            Event::Hit { source, target, origin, damage, overkill, critical, health, .. } => {
                json!({
                    "unit": name(source), "target": name(target), "from": rules.address_of(origin), "damage": damage,
                    "overkill": overkill, "critical": critical, "hp": health, "steps": steps,
                })
            }
            Event::Missed { source, target, origin, .. }
            | Event::Dodged { source, target, origin, .. }
            | Event::Parried { source, target, origin, .. } => {
                json!({"unit": name(source), "target": name(target), "from": rules.address_of(origin)})
            }
            Event::ResourceChanged { unit, resource, change, overflow, value, .. } => json!({
                "unit": name(unit), "resource": rules.resources[resource].id, "change": change, "overflow": overflow, "value": value,
            }),
            Event::StatusApplied { unit, status, source, stacks, .. } => {
                json!({"unit": name(unit), "status": status_id(status), "source": name(source), "stacks": stacks})
            }
            Event::StatusExtended { unit, status, by, .. } => {
                json!({"unit": name(unit), "status": status_id(status), "seconds": by.seconds()})
            }
            Event::StatusEnded { unit, status, expired, .. } => {
                json!({"unit": name(unit), "status": status_id(status), "expired": expired})
            }
            Event::Triggered { unit, trigger, .. } => {
                json!({"unit": name(unit), "trigger": rules.triggers[trigger].id})
            }
            Event::Signalled { unit, signal, .. } => {
                json!({"unit": name(unit), "signal": rules.signals[signal]})
            }
            Event::Summoned { unit, owner, origin, .. } => {
                json!({"unit": name(unit), "owner": name(owner), "from": rules.address_of(origin)})
            }
            Event::Left { unit, .. } => json!({"unit": name(unit)}),
            Event::HitStop { unit, length, .. } => {
                json!({"unit": name(unit), "seconds": length.seconds()})
            }
            Event::ComboCounted { unit, count, .. } | Event::ComboEnded { unit, count, .. } => {
                json!({"unit": name(unit), "count": count})
            }
            Event::Fell { unit, killer, .. } => json!({"unit": name(unit), "killer": name(killer)}),
            Event::Ended { outcome, .. } => {
                let winner =
                    if let Outcome::Won(side) = outcome { Some(side_name(side)) } else { None };
                let fled =
                    if let Outcome::Fled(side) = outcome { Some(side_name(side)) } else { None };
                json!({"winner": winner, "timed_out": outcome == Outcome::TimedOut, "fled": fled})
            }
            Event::RoundStarted { round, .. } => json!({"round": round}),
            Event::Benched { unit, .. } | Event::TurnStarted { unit, .. } => {
                json!({"unit": name(unit)})
            }
            Event::TurnLost { unit, refusal, .. } => {
                json!({"unit": name(unit), "reason": refusal.code()})
            }
            Event::Switched { unit, to, .. } => json!({"unit": name(unit), "to": name(to)}),
            Event::CaptureTried { unit, target, chance, caught, .. } => {
                json!({"unit": name(unit), "target": name(target), "chance": chance, "caught": caught})
            }
            Event::FleeTried { unit, chance, fled, .. } => {
                json!({"unit": name(unit), "chance": chance, "fled": fled})
            }
            _ => return None,
        })
    }

    /// The fields of the events of space and of presentation.
    pub(super) fn of_action(&self, event: Event) -> Option<Value> {
        let (rules, name, point) = (&self.rules, |unit| self.name(unit), |at: Point| [at.x, at.y]);
        let hand_name = |hand| if hand == Hand::Left { "left" } else { "right" };
        Some(match event {
            Event::WindowOpened { unit, window, .. } | Event::WindowClosed { unit, window, .. } => {
                let window = match window {
                    Window::Cancel => "cancel",
                    Window::Parry => "parry",
                    _ => "invulnerable",
                };
                json!({"unit": name(unit), "window": window})
            }
            Event::ShapeSwept { unit, shape, position, facing, shot, .. } => json!({
                "unit": name(unit), "shape": rules.shapes[shape].id, "position": point(position), "facing": point(facing), "shot": shot,
            }),
            Event::ProjectileLaunched { shot, kind, unit, position, heading, .. } => json!({
                "unit": name(unit), "projectile": rules.projectiles[kind].id, "shot": shot, "position": point(position),
                "facing": point(heading),
            }),
            Event::ProjectileHit { shot, target, position, .. } => {
                json!({"shot": shot, "target": name(target), "position": point(position)})
            }
            Event::ProjectileEnded { shot, position, expired, .. } => {
                json!({"shot": shot, "position": point(position), "expired": expired})
            }
            Event::WalkStarted { unit, .. } | Event::WalkStopped { unit, .. } => {
                json!({"unit": name(unit)})
            }
            Event::Dashed { unit, by, length, .. } => {
                json!({"unit": name(unit), "by": point(by), "seconds": length.seconds()})
            }
            Event::KnockedBack { unit, source, by, length, .. } => {
                json!({"unit": name(unit), "source": name(source), "by": point(by), "seconds": length.seconds()})
            }
            Event::Teleported { unit, from, to, facing, .. } => {
                json!({"unit": name(unit), "was": point(from), "position": point(to), "facing": point(facing)})
            }
            Event::Turned { unit, facing, .. } => {
                json!({"unit": name(unit), "facing": point(facing)})
            }
            Event::Shaken { unit, shake, scale, origin, .. } => {
                json!({"unit": name(unit), "shake": rules.shakes[shake].id, "scale": scale, "from": rules.address_of(origin)})
            }
            Event::AnimationPlayed { unit, cue, .. }
            | Event::AfterimageStarted { unit, cue, .. } => {
                json!({"unit": name(unit), "effect": rules.cues[cue].id})
            }
            Event::EffectPlayed { unit, cue, position, .. }
            | Event::SoundPlayed { unit, cue, position, .. } => {
                json!({"unit": name(unit), "effect": rules.cues[cue].id, "position": point(position)})
            }
            Event::TrailStarted { unit, hand, cue, .. } => {
                json!({"unit": name(unit), "hand": hand_name(hand), "effect": rules.cues[cue].id})
            }
            Event::TrailStopped { unit, hand, .. } => {
                json!({"unit": name(unit), "hand": hand_name(hand)})
            }
            _ => return None,
        })
    }
}
