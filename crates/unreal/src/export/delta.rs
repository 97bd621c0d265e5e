//! Unreal writes only what differs from a parent, down to one member of a struct or one item of an array.
//!
//! Such an item is under the key `Rate[2]`. FModel writes a fixed array so, but with plain `Rate` for its first item.

use indexmap::IndexMap;
use serde_json::{Map, Value};

use super::value;

/// Arrays are filled by index and leave out their defaults, so wild indices must not ask for all memory.
pub(super) const MOST_GAPS: usize = 10_000;
/// In place of an index, marks the length to which an array is cut.
const LENGTH: &str = "length";

/// The key of one item of an array.
pub(super) fn item_key(name: &str, index: usize) -> String {
    format!("{name}[{index}]")
}

/// The key that says how many of its parent's items an array keeps.
pub(super) fn length_key(name: &str) -> String {
    format!("{name}[{LENGTH}]")
}

/// A key's name, and what stands in its brackets if it is about a part of an array.
pub(super) fn split_key(key: &str) -> (&str, Option<&str>) {
    let parts = key.strip_suffix(']').and_then(|key| key.rsplit_once('['));
    parts
        .filter(|(_, index)| *index == LENGTH || index.parse::<usize>().is_ok())
        .map_or((key, None), |(name, index)| (name, Some(index)))
}

/// The whole value that some layers make. The first is the object's own, and each next one its parent's.
pub(super) fn resolve(layers: impl DoubleEndedIterator<Item = Value>) -> Value {
    let mut gaps = MOST_GAPS;
    layers.rev().fold(Value::Null, |parent, own| overlay(own, parent, &mut gaps))
}

fn overlay(own: Value, parent: Value, gaps: &mut usize) -> Value {
    match (own, parent) {
        (Value::Object(own), Value::Object(parent)) => members(own, parent, gaps).into(),
        (Value::Object(own), _) => members(own, Map::new(), gaps).into(),
        // The editor writes `()` for a struct in which nothing differs.
        (Value::Array(own), parent @ Value::Object(_)) if own.is_empty() => parent,
        (Value::Array(own), Value::Array(parent)) if is_map(&own) && is_map(&parent) => {
            let mut entries = IndexMap::new();
            for entry in parent.into_iter().chain(own) {
                entries.insert(entry["Key"].to_string(), overlay(entry, Value::Null, gaps));
            }
            entries.into_values().collect()
        }
        (Value::Array(own), _) => {
            own.into_iter().map(|item| overlay(item, Value::Null, gaps)).collect()
        }
        (own, _) => own,
    }
}

/// FModel's form of a map, which holds only the entries that differ from the parent's.
fn is_map(items: &[Value]) -> bool {
    let is_entry = |item: &Value| item.get("Key").and(value::get(item, "Value")).is_some();
    !items.is_empty() && items.iter().all(is_entry)
}

fn members(
    own: Map<String, Value>,
    mut parent: Map<String, Value>,
    gaps: &mut usize,
) -> Map<String, Value> {
    let mut whole = Map::new();
    for (key, field) in own {
        let (name, index) = split_key(&key);
        let slot = whole
            .entry(name)
            .or_insert_with(|| parent.get_mut(name).map(Value::take).unwrap_or_default());
        let is_first_item = slot.as_array().is_some_and(|items| !items.is_empty())
            && !field.is_array()
            && !field.is_null();
        let Some(index) = index.or(is_first_item.then_some("0")) else {
            *slot = overlay(field, slot.take(), gaps);
            continue;
        };
        let mut items = match slot.take() {
            Value::Array(items) => items,
            Value::Null => Vec::new(),
            first => vec![first],
        };
        match index.parse::<usize>() {
            Err(_) => items.truncate(field.as_u64().unwrap_or(0) as usize),
            Ok(index) => {
                // No level or path reaches an item that lies beyond so many gaps.
                if let Some(left) = gaps.checked_sub(index.saturating_sub(items.len())) {
                    *gaps = left;
                    items.resize(items.len().max(index + 1), Value::Null);
                    items[index] = overlay(field, items[index].take(), gaps);
                }
            }
        }
        *slot = items.into();
    }
    for (key, inherited) in parent {
        whole.entry(key).or_insert(inherited);
    }
    whole
}
