//! A fight's log as sentences.

use std::collections::BTreeMap;

use serde_json::Value;
use sonmat_pack::Language;

use crate::numbers::trimmed;
use crate::words::Words;

/// Puts the entries of one fight's log into words.
pub struct Narrator {
    words: Words,
    sides: [String; 2],
    /// What to call units, skills and statuses, by address. Those that are not here go by their ids.
    pub names: BTreeMap<String, String>,
    /// With turns, each use of a skill gets a line. In real time, only its effects do.
    has_rounds: bool,
}

impl Narrator {
    /// `sides` is what to call the two.
    pub fn new(sides: [&str; 2], language: Language) -> Self {
        let (words, names) = (Words::new(language), BTreeMap::new());
        Self { words, sides: sides.map(str::to_owned), names, has_rounds: false }
    }

    /// The entries that are a line each. A volley is one line for a reader, and so is a heal with its change of health.
    pub fn lines(entries: &[Value]) -> impl Iterator<Item = &Value> {
        let is_one_line = |x: &Value, y: &Value| {
            let is_volley = x["kind"] == "launch"
                && ["kind", "t", "unit", "projectile"].iter().all(|key| x[key] == y[key]);
            is_volley || y["kind"] == "heal" && x["kind"] == "resource"
        };
        entries.chunk_by(is_one_line).filter_map(<[Value]>::last)
    }

    /// Nothing for an entry that is only bookkeeping or a visual cue.
    pub fn sentence(&mut self, entry: &Value) -> Option<String> {
        let kind = entry["kind"].as_str()?;
        self.has_rounds |= kind == "round";
        let key = match kind {
            "hit" if entry["critical"] == true => "critical-hit",
            "status_apply" if entry["stacks"] != 1 => "status-stacks",
            "capture" if entry["caught"] != true => "capture-failed",
            "flee" if entry["fled"] == false => "flee-failed",
            "end" if entry["fled"].is_string() => "fled",
            "end" if entry["timed_out"] == true => "timed-out",
            "end" if entry["winner"].is_null() => "both-fell",
            "combo_end" if entry["count"] == 1 => return None,
            "skill_start" if !self.has_rounds => return None,
            kind => kind,
        };
        let key = Some(format!("log-{key}")).filter(|key| self.words.has(key))?;
        let values = FIELDS.map(|field| (field, self.field(entry, field).into()));
        Some(self.words.format(&key, &values))
    }

    /// What a unit of the log is called. The second of a kind keeps its number.
    pub fn unit(&self, name: &str) -> String {
        let (id, number) = name.split_at(name.rfind('#').unwrap_or(name.len()));
        format!("{}{number}", self.names.get(&format!("units.{id}")).map_or(id, String::as_str))
    }

    fn field(&self, entry: &Value, field: &str) -> String {
        let written = || shown(&entry[field]);
        let named = |address: String| {
            let id = address.split_once('.').map_or("", |(_, id)| id);
            self.names.get(&address).map_or(id, String::as_str).to_owned()
        };
        let side = |key: &str| self.sides[usize::from(entry[key] != "a")].clone();
        match field {
            "unit" | "target" | "source" | "owner" | "to" => self.unit(&written()),
            "from" => named(written()),
            "skill" => named(format!("skills.{}", written())),
            "status" => named(format!("statuses.{}", written())),
            "a" => self.sides[0].clone(),
            "b" => self.sides[1].clone(),
            "side" if entry["kind"] == "end" => side("winner"),
            "side" | "fled" => side(field),
            "wave" => (entry[field].as_u64().unwrap_or(0) + 1).to_string(),
            "distance" => {
                let [x, y] = [0, 1].map(|axis| entry["by"][axis].as_f64().unwrap_or(0.0));
                trimmed(libm::hypot(x, y))
            }
            _ => written(),
        }
    }

    /// An object's fields after the first `skipped`, as `name value, name value`.
    pub fn fields(object: &Value, skipped: usize) -> String {
        let all = object.as_object().into_iter().flatten().skip(skipped);
        let filled = all.filter(|(_, value)| !value.is_null());
        filled
            .map(|(name, value)| format!("{name} {}", shown(value)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// What the sentences can name.
const FIELDS: [&str; 28] = [
    "a",
    "b",
    "change",
    "count",
    "damage",
    "distance",
    "fled",
    "from",
    "hp",
    "owner",
    "position",
    "projectile",
    "reason",
    "resource",
    "round",
    "seconds",
    "seed",
    "side",
    "skill",
    "source",
    "stacks",
    "status",
    "target",
    "to",
    "unit",
    "value",
    "wave",
    "winner",
];

fn shown(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("({})", items.iter().map(shown).collect::<Vec<_>>().join(", "))
        }
        Value::String(text) => text.clone(),
        other => other.as_f64().map_or_else(|| other.to_string(), trimmed),
    }
}
