use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use sonmat_engine::{Event, Origin, Outcome, Side, Sink, Time, UnitId};

use crate::Pack;

/// A sink that turns events into JSON objects, `{"t", "kind", ...}`, with names in place of ids.
#[derive(Debug)]
pub struct Log<'a> {
    pack: &'a Pack,
    /// A second unit of one kind is `kind#2`.
    names: BTreeMap<UnitId, String>,
    entered: BTreeMap<&'a str, u32>,
    steps: Map<String, Value>,
    entries: Vec<Value>,
}

impl<'a> Log<'a> {
    /// A log for one battle of this pack, from its start.
    pub fn new(pack: &'a Pack) -> Self {
        Self {
            pack,
            names: BTreeMap::new(),
            entered: BTreeMap::new(),
            steps: Map::new(),
            entries: Vec::new(),
        }
    }

    /// The entries since the last call.
    pub fn take(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.entries)
    }

    fn describe(&mut self, event: Event) -> Option<(&'static str, Value)> {
        let rules = &self.pack.inner.rules;
        if let Event::Entered { unit, kind, .. } = event {
            let id = rules.units[kind].id.as_str();
            let count = self.entered.entry(id).and_modify(|count| *count += 1).or_insert(1);
            self.names
                .insert(unit, if *count == 1 { id.to_owned() } else { format!("{id}#{count}") });
        }
        let name = |unit| self.names.get(&unit);
        let skill_id = |skill| rules.id_of(Origin::Skill(skill));
        let status_id = |status| rules.id_of(Origin::Status(status));
        let side_name = |side| if side == Side::A { "a" } else { "b" };
        Some(match event {
            Event::HitStep { rule, step, value, .. } => {
                self.steps.insert(
                    rules.hit_rules[rule].steps[usize::from(step)].name.clone(),
                    value.into(),
                );
                return None;
            }
            Event::Entered { unit, side, .. } => {
                ("enter", json!({"unit": name(unit), "side": side_name(side)}))
            }
            Event::SkillStarted { unit, skill, target, .. } => (
                "skill_start",
                json!({"unit": name(unit), "skill": skill_id(skill), "target": name(target)}),
            ),
            Event::SkillEnded { unit, skill, cancelled, .. } => (
                "skill_end",
                json!({"unit": name(unit), "skill": skill_id(skill), "cancelled": cancelled}),
            ),
            Event::SkillInterrupted { unit, skill, .. } => {
                ("interrupt", json!({"unit": name(unit), "skill": skill_id(skill)}))
            }
            Event::CooldownStarted { unit, skill, length, .. } => (
                "cooldown",
                json!({"unit": name(unit), "skill": skill_id(skill), "seconds": length.seconds()}),
            ),
            Event::CooldownCut { unit, skill, by, .. } => (
                "cooldown_cut",
                json!({"unit": name(unit), "skill": skill_id(skill), "seconds": by.seconds()}),
            ),
            Event::Hit { source, target, origin, damage, overkill, critical, health, .. } => (
                "hit",
                json!({
                    "unit": name(source), "target": name(target), "from": rules.address_of(origin), "damage": damage,
                    "overkill": overkill, "critical": critical, "hp": health, "steps": std::mem::take(&mut self.steps),
                }),
            ),
            Event::Missed { source, target, origin, .. } => (
                "miss",
                json!({"unit": name(source), "target": name(target), "from": rules.address_of(origin)}),
            ),
            Event::ResourceChanged { unit, resource, change, overflow, value, .. } => (
                "resource",
                json!({"unit": name(unit), "resource": rules.resources[resource].id, "change": change, "overflow": overflow, "value": value}),
            ),
            Event::StatusApplied { unit, status, source, stacks, .. } => (
                "status_apply",
                json!({"unit": name(unit), "status": status_id(status), "source": name(source), "stacks": stacks}),
            ),
            Event::StatusExtended { unit, status, by, .. } => (
                "status_extend",
                json!({"unit": name(unit), "status": status_id(status), "seconds": by.seconds()}),
            ),
            Event::StatusEnded { unit, status, expired, .. } => (
                "status_end",
                json!({"unit": name(unit), "status": status_id(status), "expired": expired}),
            ),
            Event::Triggered { unit, trigger, .. } => {
                ("trigger", json!({"unit": name(unit), "trigger": rules.triggers[trigger].id}))
            }
            Event::Signalled { unit, signal, .. } => {
                ("signal", json!({"unit": name(unit), "signal": rules.signals[signal]}))
            }
            Event::Summoned { unit, owner, origin, .. } => (
                "summon",
                json!({"unit": name(unit), "owner": name(owner), "from": rules.address_of(origin)}),
            ),
            Event::Left { unit, .. } => ("leave", json!({"unit": name(unit)})),
            Event::HitStop { unit, length, .. } => {
                ("hit_stop", json!({"unit": name(unit), "seconds": length.seconds()}))
            }
            Event::Fell { unit, killer, .. } => {
                ("fall", json!({"unit": name(unit), "killer": name(killer)}))
            }
            Event::Ended { outcome, .. } => {
                let winner =
                    if let Outcome::Won(side) = outcome { Some(side_name(side)) } else { None };
                ("end", json!({"winner": winner, "timed_out": outcome == Outcome::TimedOut}))
            }
            _ => return None,
        })
    }
}

impl Sink for Log<'_> {
    fn event(&mut self, time: Time, event: Event) {
        if let Some((kind, Value::Object(fields))) = self.describe(event) {
            let head = [("t".to_owned(), time.seconds().into()), ("kind".to_owned(), kind.into())];
            self.entries.push(Value::Object(head.into_iter().chain(fields).collect()));
        }
    }
}
