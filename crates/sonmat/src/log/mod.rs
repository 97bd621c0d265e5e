mod fields;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde_json::{Map, Value};
use sonmat_engine::rules::Rules;
use sonmat_engine::{Battle, Event, Id, Sink, Time, UnitId, UnitKind};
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

    /// Names a unit ahead of its `enter`. One that entered before the log began, and has no name, goes by its id.
    pub fn introduce(&mut self, unit: UnitId, kind: UnitKind) {
        self.christen(unit, kind);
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

    fn christen(&mut self, unit: UnitId, kind: UnitKind) {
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
