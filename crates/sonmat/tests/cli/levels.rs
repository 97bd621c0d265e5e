//! Lists and maps by level, and what a Blueprint inherits of them.

use serde_json::{Value, json};

use crate::dialects::blueprint;
use crate::one_skill::{csv_game, fmodel_game, game};
use crate::support::Desk;

fn text_object(class: &str, name: &str, lines: &str) -> String {
    format!("Begin Object Class={class} Name=\"{name}\"\n{lines}\nEnd Object\n")
}

/// `Jab` with these properties, as a child of `GA_Base`, which is exported if it has any.
fn child(own: Value, parent: Option<Value>, level: f64) -> Desk {
    let desk = game("Blueprints", "Rate", level);
    desk.write("game/Jab.json", blueprint("Jab", "GA_Base_C", own));
    if let Some(parent) = parent {
        desk.write("game/GA_Base.json", blueprint("GA_Base", "Ability", parent));
    }
    desk
}

#[test]
fn a_map_goes_by_its_keys_in_every_dialect() {
    let pairs =
        json!([{"Key": "8", "Value": 7}, {"Key": "2", "Value": 3}, {"Key": "4", "Value": 5}]);
    let structs = json!([{"Level": 2, "Hit": 3}, {"Level": 4, "Hit": 5}, {"Level": 8, "Hit": 7}]);
    let games = |level| {
        [
            fmodel_game(json!({"Rate": pairs}), "Rate", level),
            fmodel_game(json!({"Rate": {"2": 3, "4": 5, "8": 7}}), "Rate", level),
            fmodel_game(json!({"Rate": structs}), "Rate.Hit", level),
            csv_game("((2, (Hit=3)),(4, (Hit=5)),(8, (Hit=7)))", "Rate.Hit", level),
        ]
    };
    games(4.0).iter().for_each(|desk| desk.assert_rate(5.0, &[]));
    let [between, ..] = games(7.0);
    between.assert_rate(5.0, &["missing-level"]);
    let [below, ..] = games(1.0);
    below.assert_refused("out-of-range");
    csv_game("((Fire, 2),(Ice, 3))", "Rate", 2.0).assert_refused("ambiguous-list");
}

#[test]
fn modifiers_are_chosen_by_attribute_and_never_by_level() {
    let modifier = |attribute: &str, kind: &str, value: f64| {
        let magnitude = json!({"MagnitudeCalculationType": format!("EGameplayEffectMagnitudeCalculation::{kind}"), "ScalableFloatMagnitude": {"Value": value}});
        json!({"Attribute": {"AttributeName": attribute}, "ModifierMagnitude": magnitude})
    };
    let all = [
        modifier("Health", "ScalableFloat", 6.0),
        modifier("Poise", "ScalableFloat", 9.0),
        modifier("Rage", "SetByCaller", 1.0),
    ];
    let read = |modifiers: &[Value], which: &str| {
        let rate = format!("Modifiers{which}.ModifierMagnitude.ScalableFloatMagnitude");
        fmodel_game(json!({"Modifiers": modifiers}), &rate, 2.0)
    };
    read(&all, "").assert_refused("ambiguous-list");
    read(&all[..1], "").assert_rate(6.0, &[]);
    read(&all, ".Health").assert_rate(6.0, &[]);
    read(&all, ".1").assert_rate(9.0, &[]);
    read(&all, ".Rage").assert_refused("not-a-number");
}

#[test]
fn the_numbered_keys_of_a_fixed_array_are_one_list() {
    let fixed = json!({"Rate": 2.0, "Rate[1]": 4.0, "Rate[2]": 8.0});
    fmodel_game(fixed.clone(), "Rate", 3.0).assert_rate(8.0, &[]);
    fmodel_game(json!({"Hit": fixed}), "Hit.Rate", 2.0).assert_rate(4.0, &[]);
    csv_game("(Hit[0]=2,Hit[1]=4)", "Rate.Hit", 2.0).assert_rate(4.0, &[]);
    for (level, rate) in [(1.0, 3.0), (2.0, 4.0), (3.0, 9.0)] {
        child(json!({"Rate": 3.0, "Rate[2]": 9.0}), Some(fixed.clone()), level)
            .assert_rate(rate, &[]);
    }
}

#[test]
fn fmodel_writes_a_childs_list_whole_and_only_the_changed_entries_of_its_map() {
    child(json!({"Rate": [5]}), Some(json!({"Rate": [1, 2]})), 2.0).assert_rate(5.0, &[]);
    let map = |level: &str, rate: u32| json!({"Rate": [{"Key": level, "Value": rate}]});
    child(map("1", 5), Some(map("2", 7)), 2.0).assert_rate(7.0, &[]);
}

#[test]
fn a_text_export_has_only_the_items_that_differ_from_the_parents() {
    let read = |own: &str, parents: &str, level| {
        let (desk, class) = (game("Blueprints", "Ranks.Hit", level), "/Game/Move.Move_C");
        let both = text_object(class, "Default__Move_C", parents) + &text_object(class, "Jab", own);
        desk.write("game/moves.t3d", both);
        desk
    };
    let parents = "Ranks(0)=(Hit=2)\nRanks(1)=(Hit=4)\nRanks(2)=(Hit=8)";
    read("Ranks(0)=(Hit=3)", parents, 3.0).assert_rate(8.0, &[]);
    read("Ranks(1)=(Cost=1)", parents, 2.0).assert_rate(4.0, &[]);
    read("Ranks.RemoveIndex(2)\nRanks.RemoveIndex(1)", parents, 3.0).assert_rate(2.0, &[]);
    // The editor leaves the lists out of a class's defaults.
    read("Ranks(0)=(Hit=3)", "Cost=1", 3.0).assert_rate(3.0, &["missing-parent"]);
}

#[test]
fn a_factor_whose_curve_may_be_a_missing_parents_gets_a_warning() {
    let own = json!({"Rate": {"Value": 3.0}});
    child(own.clone(), None, 2.0).assert_rate(3.0, &["missing-parent"]);
    let curve = json!({"CurveTable": {"ObjectPath": "/Game/CT.0"}, "RowName": "Might"});
    let desk = child(own, Some(json!({"Rate": {"Value": 1.0, "Curve": curve}})), 2.0);
    desk.write("game/CT.csv", "---,1,2\nMight,4,5\n");
    desk.assert_rate(15.0, &[]);
    child(json!({"Rate": {"Curve": curve}}), None, 2.0).assert_refused("missing-value");
}

#[test]
fn a_blueprints_text_names_its_parent_and_its_defaults_hold_its_values() {
    let desk = game("Blueprints", "Rate", 1.0);
    let parent = "ParentClass=\"/Script/Engine.BlueprintGeneratedClass'/Game/GA_Base.GA_Base_C'\"";
    desk.write("game/Jab.t3d", text_object("/Script/Engine.Blueprint", "Jab", parent));
    desk.write("game/GA_Base.json", blueprint("GA_Base", "Ability", json!({"Rate": 2})));
    let row = desk.json("inspect game/Jab.t3d")["tables"][0]["rows"][0].take();
    assert_eq!(row, json!({"id": "Jab", "fields": {"ParentClass": "GA_Base"}}));
    // Its own rate may be anything.
    let (rate, faults) = desk.jab();
    assert_eq!(
        (rate, faults),
        (None, ["missing-value", "missing-defaults"].map(String::from).into())
    );
    desk.write("game/defaults.t3d", text_object("/Game/Jab.Jab_C", "Default__Jab_C", "Cost=1"));
    desk.assert_rate(2.0, &[]);
}
