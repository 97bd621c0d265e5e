use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use sonmat_engine::fields::Value as Field;
use sonmat_engine::rules::{Hand, Rules, Window};
use sonmat_engine::{Battle, Event, Id, Outcome, Side, Sink, Time, UnitId, UnitKind};
use xxhash_rust::xxh3::Xxh3Default;

use crate::Pack;

/// A sink that turns events into JSON objects, `{"t", "kind", ...}`, with names in place of ids.
#[derive(Clone)]
pub struct Log {
    rules: Arc<Rules>,
    /// A second unit of one kind is `kind#2`.
    names: BTreeMap<UnitId, String>,
    entered: BTreeMap<String, u32>,
    /// The units that were named ahead of their `enter`, which must not name them again.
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

    /// Names a unit ahead of its `enter`. One that entered before the log began, and has no name, goes by its id.
    pub fn introduce(&mut self, unit: UnitId, kind: UnitKind) {
        self.assign_name(unit, kind);
        self.introduced.insert((unit, kind));
    }

    /// Takes up a battle where it stands, as after a restore or a rollback. Every unit, also one that has fallen or has yet to
    /// enter, gets the name that a log of the whole battle would give it.
    pub fn introduce_all(&mut self, battle: &Battle) {
        let counted = |&(kind, count): &(UnitKind, u32)| (self.rules.units[kind].id.clone(), count);
        self.entered = battle.entered().iter().map(counted).collect();
        let named = |(unit, kind, number)| (unit, name_of(&self.rules.units[kind].id, number));
        self.names = battle.entrants().map(named).collect();
        self.introduced.clear();
        // Until its first step a battle has given no `enter`, but its units already take commands.
        if self.names.is_empty() {
            let units = battle.units().chain(battle.bench()).map(|(unit, kind, _)| (unit, kind));
            for (unit, kind) in BTreeMap::from_iter(units) {
                self.introduce(unit, kind);
            }
        }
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

    /// Adds a field to an entry. An outcome is three keys.
    fn write(&self, entry: &mut Map<String, Value>, key: &str, field: Field) {
        let side = |side| if side == Side::A { "a" } else { "b" };
        let value = match field {
            Field::Unit(unit) => self.name(unit).into(),
            Field::Row(table, row) => table.name(&self.rules, row).into(),
            Field::Origin(origin) => self.rules.address_of(origin).into(),
            Field::Number(number) => number.into(),
            Field::Count(count) => count.into(),
            Field::Flag(flag) => flag.into(),
            Field::Time(time) => time.seconds().into(),
            Field::Point(point) => json!(point.map(|point| [point.x, point.y])),
            Field::Shot(shot) => json!(shot),
            Field::Side(own) => side(own).into(),
            Field::Hand(hand) => if hand == Hand::Left { "left" } else { "right" }.into(),
            Field::Window(Window::Cancel) => "cancel".into(),
            Field::Window(Window::Parry) => "parry".into(),
            Field::Window(_) => "invulnerable".into(),
            Field::Refusal(refusal) => refusal.code().into(),
            Field::Outcome(outcome) => {
                let winner = if let Outcome::Won(own) = outcome { Some(side(own)) } else { None };
                let fled = if let Outcome::Fled(own) = outcome { Some(side(own)) } else { None };
                let keys = [
                    ("winner", json!(winner)),
                    ("timed_out", json!(outcome == Outcome::TimedOut)),
                    ("fled", json!(fled)),
                ];
                return entry.extend(keys.map(|(key, value)| (key.to_owned(), value)));
            }
        };
        entry.insert(key.to_owned(), value);
    }

    fn assign_name(&mut self, unit: UnitId, kind: UnitKind) {
        let id = &self.rules.units[kind].id;
        let count = self.entered.entry(id.clone()).or_default();
        *count = count.saturating_add(1);
        self.names.insert(unit, name_of(id, *count));
    }
}

fn name_of(kind: &str, number: u32) -> String {
    if number == 1 { kind.to_owned() } else { format!("{kind}#{number}") }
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
                self.assign_name(unit, kind);
            }
            _ => {}
        }
        let mut entry = Map::from_iter([
            ("t".to_owned(), time.seconds().into()),
            ("kind".to_owned(), event.kind().name().into()),
        ]);
        event.for_each_field(|field, value| {
            if let Some(key) = field.log.filter(|_| !(field.is_optional && value.is_blank())) {
                self.write(&mut entry, key, value);
            }
        });
        if event.kind().has_steps() {
            entry.insert("steps".to_owned(), std::mem::take(&mut self.steps).into());
        }
        let entry = Value::Object(entry);
        self.hasher.update(format!("{entry}\n").as_bytes());
        self.entries.push(entry);
    }
}
