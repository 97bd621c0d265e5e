use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use sonmat_engine::rules::{Hand, Rules, Window};
use sonmat_engine::{
    Battle, Event, Id, Origin, Outcome, Point, Side, Sink, Time, UnitId, UnitKind,
};
use xxhash_rust::xxh3::Xxh3Default;

use crate::Pack;

/// A sink that turns events into JSON objects, `{"t", "kind", ...}`, with names in place of ids.
#[derive(Clone)]
pub struct Log {
    rules: Arc<Rules>,
    /// A second unit of one kind is `kind#2`.
    names: BTreeMap<UnitId, String>,
    entered: BTreeMap<String, u32>,
    /// Those that have a name, and may still have their `enter` to come.
    introduced: BTreeSet<(UnitId, UnitKind)>,
    steps: Map<String, Value>,
    entries: Vec<Value>,
    hasher: Box<Xxh3Default>,
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log").field("entries", &self.entries).finish_non_exhaustive()
    }
}

impl Log {
    /// A log for one battle of this pack.
    pub fn new(pack: &Pack) -> Self {
        Self {
            rules: Arc::clone(&pack.inner.rules),
            names: BTreeMap::new(),
            entered: BTreeMap::new(),
            introduced: BTreeSet::new(),
            steps: Map::new(),
            entries: Vec::new(),
            hasher: Box::default(),
        }
    }

    /// Takes names from another pack from here on. It must come before [`Pack::reload`] with that pack.
    pub fn follow(&mut self, pack: &Pack) {
        self.rules = Arc::clone(&pack.inner.rules);
    }

    /// Names a unit that may have entered before the log began, as in a restored battle. Otherwise it goes by its number.
    pub fn introduce(&mut self, unit: UnitId, kind: UnitKind) {
        self.christen(unit, kind);
        self.introduced.insert((unit, kind));
    }

    /// As [`Self::introduce`], for each unit that stands or is on the bench.
    pub fn introduce_all(&mut self, battle: &Battle) {
        let units = battle.units().chain(battle.bench()).map(|(unit, kind, _)| (unit, kind));
        BTreeMap::from_iter(units).into_iter().for_each(|(unit, kind)| self.introduce(unit, kind));
    }

    /// The entries since the last call.
    pub fn take(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.entries)
    }

    /// A hash of every entry so far, as 16 hexadecimal digits. One fight has one digest, on any platform and at any step size.
    pub fn digest(&self) -> String {
        format!("{:016x}", self.hasher.digest())
    }

    /// What the entries call a unit.
    pub fn name(&self, unit: UnitId) -> String {
        self.names.get(&unit).cloned().unwrap_or_else(|| format!("#{}", unit.index()))
    }

    /// The unit of a name.
    pub fn unit(&self, name: &str) -> Option<UnitId> {
        self.names.iter().find(|(_, own)| *own == name).map(|(unit, _)| *unit)
    }

    fn christen(&mut self, unit: UnitId, kind: UnitKind) {
        let id = &self.rules.units[kind].id;
        let count = self.entered.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1);
        self.names.insert(unit, if *count == 1 { id.clone() } else { format!("{id}#{count}") });
    }

    /// The fields of the events that any fight can have.
    fn of_combat(&mut self, event: Event) -> Option<Value> {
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
    fn of_action(&self, event: Event) -> Option<Value> {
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

impl Sink for Log {
    fn event(&mut self, time: Time, event: Event) {
        let rules = &self.rules;
        match event {
            Event::HitStep { rule, step, value, .. } => {
                self.steps.insert(
                    rules.hit_rules[rule].steps[usize::from(step)].name.clone(),
                    value.into(),
                );
                return;
            }
            Event::Entered { unit, kind, .. } if !self.introduced.remove(&(unit, kind)) => {
                self.christen(unit, kind);
            }
            _ => {}
        }
        if let Some(Value::Object(fields)) = self.of_combat(event).or_else(|| self.of_action(event))
        {
            let head = [
                ("t".to_owned(), time.seconds().into()),
                ("kind".to_owned(), event.kind().name().into()),
            ];
            let entry = Value::Object(head.into_iter().chain(fields).collect());
            self.hasher.update(format!("{entry}\n").as_bytes());
            self.entries.push(entry);
        }
    }
}
