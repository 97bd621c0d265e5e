//! Migrating a recording of format 1.

use serde_json::{Value, json};

/// Format 1 always broke ties by the setup's order, so the migrated setup says so.
pub(super) fn migrate(recording: &mut Value) -> Option<()> {
    let has_turns =
        recording.get("events")?.as_array()?.iter().any(|event| event["kind"] == "round");
    let setup = recording.get_mut("setup")?.as_object_mut()?;
    let added = [
        ("ties", json!("Setup")),
        ("is_endless", json!(false)),
        ("room", json!(0)),
        ("truces", json!([])),
    ];
    setup.extend(added.map(|(key, value)| (key.to_owned(), value)));
    for fighter in setup.get_mut("fighters")?.as_array_mut()? {
        let control = match (fighter.get("is_hosts")?.as_bool()?, fighter["manner"].as_str()) {
            (true, _) => "Host",
            // In real time, format 1 ignored `random` and `greedy`.
            _ if !has_turns => "Pack",
            (_, Some("random")) => "Random",
            (_, Some("greedy")) => "Greedy",
            _ => "Pack",
        };
        fighter["control"] = control.into();
        // With turns, all waves were one bench.
        if has_turns {
            fighter["wave"] = 0.into();
        }
    }
    Some(())
}
