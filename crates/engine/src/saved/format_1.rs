//! Migrating a battle that was saved in format 1.

use serde_json::{Value, json};

use super::Saved;
use crate::state::{Clock, Life, Round, TurnState};
use crate::{Id, Time, UnitId};

impl Saved {
    /// The same battle with the same future, from the fields that format 1 had. Its ties go by the setup, as they did then.
    #[doc(hidden)]
    pub fn from_format_1(mut old: Value) -> Option<Self> {
        let names = old.get("names")?.clone();
        fill(old.get_mut("names")?, json!({"tags": [], "has_turns": false}))?;
        let setup = old.get_mut("setup")?;
        fill(setup, json!({"ties": "Setup", "is_endless": false, "room": 0, "truces": []}))?;
        for fighter in setup.get_mut("fighters")?.as_array_mut()? {
            // In real time, those two left a unit to its own policy.
            if names["has_turns"] != true
                && matches!(fighter["control"].as_str(), Some("Random" | "Greedy"))
            {
                fighter["control"] = "Pack".into();
            }
            fill(
                fighter,
                json!({"resources": [], "statuses": null, "granted": [], "is_wild": false, "faction": null}),
            )?;
        }
        let fighters = setup["fighters"].as_array()?.clone();
        migrate_state(old.get_mut("state")?, &fighters, &names)?;
        let mut saved: Self = serde_json::from_value(old).ok()?;
        if saved.state.started && saved.state.entered.is_empty() {
            saved.number_entrants();
        }
        Some(saved)
    }

    /// Fighters entered wave by wave, and summons as they were called.
    fn number_entrants(&mut self) {
        let (state, fighters) = (&mut self.state, &self.setup.fighters);
        let has_entered =
            |id: &UnitId| !matches!(state.units[*id].life, Life::Vacant | Life::Waiting);
        let mut entrants: Vec<UnitId> = state.units.ids().filter(has_entered).collect();
        entrants.sort_by_key(|id| match fighters.get(id.index()) {
            Some(fighter) => (false, u32::from(fighter.wave)),
            None => (true, state.units[*id].ordinal),
        });
        entrants.into_iter().for_each(|id| state.number_entrant(id));
    }
}

/// Adds the fields that an object lacks.
fn fill(object: &mut Value, fields: Value) -> Option<()> {
    let (object, Value::Object(fields)) = (object.as_object_mut()?, fields) else { return None };
    fields.into_iter().for_each(|(key, value)| _ = object.entry(key).or_insert(value));
    Some(())
}

/// A list by id was written as a pair, of itself and a marker.
fn unwrap_list<'v>(object: &'v mut Value, key: &str) -> Option<&'v mut Vec<Value>> {
    let list = object.get_mut(key)?;
    *list = list.get_mut(0)?.take();
    list.as_array_mut()
}

fn migrate_state(state: &mut Value, fighters: &[Value], names: &Value) -> Option<()> {
    fill(state, json!({"round": Round::default(), "entered": [], "spawned": 0}))?;
    let round = state.get_mut("round")?;
    fill(round, json!({"turn": null}))?;
    if round["stage"] == "Relief" {
        round["stage"] = "Replacing".into();
    }
    let mut readings = Vec::new();
    for shot in state.get_mut("shots")?.as_array_mut()? {
        let (payload, flags) = (shot.get("load")?.clone(), shot.get("flags")?.as_u64()?);
        if payload.get("Strike").is_some() && shot["origin"].get("Trigger").is_some() {
            let steps: Vec<u64> =
                (0..crate::rules::HitRule::MOST_READINGS).map(|step| flags >> step & 1).collect();
            let own = json!({"watched": shot["owner"], "damage": shot["damage"], "overkill": 0, "absorbed": 0, "steps": steps, "numbers": [0, 0, 0, 0]});
            readings.push(json!([shot["id"], own]));
        }
        fill(shot, json!({"payload": payload, "value": 0, "counts_as": null, "speed": 0}))?;
    }
    fill(state, json!({"shot_readings": readings}))?;
    let has_started = state["started"] == true;
    for (id, unit) in unwrap_list(state, "units")?.iter_mut().enumerate() {
        migrate_unit(unit, fighters.get(id), names)?;
        migrate_statuses(unit, id, has_started, names)?;
    }
    Some(())
}

fn migrate_unit(unit: &mut Value, fighter: Option<&Value>, names: &Value) -> Option<()> {
    let mut turn = unit.get("post").cloned().unwrap_or_else(|| json!({"has_fought": true}));
    let needs_replacement = turn["needs_relief"] == true && names["has_turns"] == true;
    fill(&mut turn, json!({"needs_replacement": needs_replacement}))?;
    fill(&mut turn, json!(TurnState::default()))?;
    let (role, pilot) = fighter
        .map_or(("Summon", json!("Pack")), |fighter| ("Fighter", fighter["control"].clone()));
    let faction = u8::from(unit["side"] == "B");
    fill(
        unit,
        json!({
            "number": 0, "faction": faction, "role": role, "pilot": pilot, "is_wild": false, "recharge": Clock::default(),
            "repeats": [], "turn": turn, "doom": null, "refresh_at": Time::NEVER,
        }),
    )?;

    let stats = unwrap_list(unit, "stats")?.clone();
    let stat = |name: String| {
        stats.get(names["stats"].as_array()?.iter().position(|own| *own == name)?).cloned()
    };
    let stands = unit["life"] == "Standing";
    for (pool, resource) in
        unwrap_list(unit, "pools")?.iter_mut().zip(names["resources"].as_array()?)
    {
        let resource = resource.as_str()?;
        let rate = if stands { stat(format!("{resource}_regen"))? } else { json!(0) };
        fill(pool, json!({"rate": rate, "max": stat(format!("max_{resource}"))?}))?;
    }
    // The fallen had no health, and the captured kept theirs.
    if unit["life"] == "Fallen" && (fighter.is_none() || unit["pools"][0]["amount"].as_f64()? > 0.0)
    {
        unit["life"] = "Gone".into();
    }
    let items = fighter.and_then(|fighter| fighter["granted"].as_array()).map_or(0, Vec::len);
    for (place, slot) in unit.get_mut("slots")?.as_array_mut()?.iter_mut().rev().enumerate() {
        fill(slot, json!({"kind": if place < items { "Item" } else { "Own" }}))?;
    }
    Some(())
}

fn migrate_statuses(unit: &mut Value, id: usize, has_started: bool, names: &Value) -> Option<()> {
    let is_new = !has_started || unit["turn"]["has_fought"] == false;
    let (statuses, mut passives) = (unit.get_mut("statuses")?.as_array_mut()?, Vec::new());
    for (place, own) in statuses.iter_mut().enumerate() {
        let clock = if own["world_clock"] == true { "World" } else { "Unit" };
        let snapshot = names["snapshots"].get(usize::try_from(own["status"].as_u64()?).ok()?)?;
        fill(
            own,
            json!({"id": place, "clock": clock, "period": Time::NEVER, "value": 0, "shield": 0, "point": null, "snapshot": snapshot}),
        )?;
        if is_new || (own["source"] == id && own["ends_at"] == json!(Time::NEVER)) {
            passives.push(json!({"status": own["status"], "is_lost": false}));
        }
    }
    let made = statuses.len();
    fill(unit, json!({"passives": passives, "instances_made": made}))
}
