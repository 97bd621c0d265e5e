//! Curves and `ScalableFloat`s give what the engine gives. Each value is worked out by hand.

use serde_json::{Value, json};

use crate::one_skill::{csv_game, fmodel_game};
use crate::support::Desk;

const HANDLE: &str = r#"(Value=1.000000,Curve=(CurveTable="/Game/CT.CT",RowName="Might"))"#;

fn of_table(curve: &Value, level: f64) -> Desk {
    let desk = csv_game(HANDLE, "Rate", level);
    let table = json!([{"Type": "CurveTable", "Name": "CT", "Rows": {"Might": curve}}]);
    desk.write("game/CT.json", table.to_string());
    desk
}

fn of_file(name: &str, text: &str, level: f64) -> Desk {
    let desk = csv_game(HANDLE, "Rate", level);
    desk.write(&format!("game/{name}"), text);
    desk
}

#[test]
fn each_key_runs_to_the_next_in_its_own_mode() {
    let curve = json!({"Keys": [
        {"InterpMode": "RCIM_Constant", "Time": 1, "Value": 10},
        {"InterpMode": "ERichCurveInterpMode::RCIM_Linear", "Time": 3, "Value": 20},
        {"InterpMode": "RCIM_Cubic", "Time": 5, "Value": 30, "LeaveTangent": 4},
        {"Time": 7, "Value": 40, "ArriveTangent": 2},
    ]});
    // Halfway along a Hermite segment: the mean, and an eighth of its length times the difference of its slopes.
    for (level, rate) in [(2.9, 10.0), (3.0, 20.0), (4.0, 25.0), (6.0, 35.0 + 2.0 * 2.0 / 8.0)] {
        fmodel_game(json!({"Rate": curve}), "Rate", level).assert_rate(rate, &[]);
    }
    of_table(&curve, 6.0).assert_rate(35.5, &[]);
    let literal = "(EditorCurveData=(Keys=((InterpMode=RCIM_Constant,Value=3),(Time=8,Value=9))))";
    csv_game(literal, "Rate", 7.0).assert_rate(3.0, &[]);
}

#[test]
fn a_simple_curve_has_one_mode_and_an_unknown_mode_is_refused() {
    let curve = |mode| json!({"InterpMode": mode, "Keys": [{"Value": 2}, {"Time": 4, "Value": 6}]});
    of_table(&curve("RCIM_Constant"), 3.0).assert_rate(2.0, &[]);
    fmodel_game(json!({"Rate": curve("Smooth")}), "Rate", 3.0).assert_refused("not-a-number");
}

#[test]
fn a_weighted_tangent_reaches_as_far_as_its_weight() {
    // A slope of 3/4 and a weight of 5 put the handle at (4, 3). The other is a third of the way back, at (4, 9).
    let curve = json!({"Keys": [
        {"InterpMode": "RCIM_Cubic", "TangentWeightMode": "RCTWM_WeightedLeave", "LeaveTangent": 0.75, "LeaveTangentWeight": 5},
        {"Time": 6, "Value": 9},
    ]});
    // The middle of a Bézier curve is (a + 3b + 3c + d) / 8.
    of_table(&curve, (12.0 + 12.0 + 6.0) / 8.0).assert_rate((9.0 + 27.0 + 9.0) / 8.0, &[]);
}

#[test]
fn a_curve_goes_on_beyond_its_ends_as_it_says() {
    let keys =
        json!([{"Time": 4, "Value": 20}, {"Time": 6, "Value": 22}, {"Time": 8, "Value": 28}]);
    for (rule, at_3, at_9) in [
        ("Constant", 20.0, 28.0),
        ("Linear", 19.0, 31.0),
        ("Cycle", 25.0, 21.0),
        ("CycleWithOffset", 17.0, 29.0),
        ("Oscillate", 21.0, 25.0),
    ] {
        let curve = |end: &str| json!({"Keys": keys, end: format!("RCCE_{rule}")});
        of_table(&curve("PreInfinityExtrap"), 3.0).assert_rate(at_3, &[]);
        of_table(&curve("PostInfinityExtrap"), 9.0).assert_rate(at_9, &[]);
    }
}

#[test]
fn a_curve_asset_outranks_the_keys_beside_it() {
    let field = "(EditorCurveData=(Keys=((Value=1))),ExternalCurve=\"/Script/Engine.CurveFloat'/Game/CF.CF'\")";
    let desk = csv_game(field, "Rate", 2.0);
    desk.assert_refused("missing-curve");
    desk.write(
        "game/CF.t3d",
        "Begin Object Class=/Script/Engine.CurveFloat Name=\"CF\"\n FloatCurve=(Keys=((Value=4),(Time=4,Value=8)))\nEnd Object\n",
    );
    desk.assert_rate(6.0, &[]);
}

#[test]
fn a_row_that_the_editor_wrote_under_another_curves_times_is_refused() {
    let json = r#"[{"Name": "Long", "1": 1, "2": 2, "9": 3}, {"Name": "Might", "1": 4, "2": 7}]"#;
    for (name, text) in [
        ("CT.csv", "---,1.000000,2.000000,9.000000\nLong,1,2,3\nMight,4,7\n"),
        ("CT.csv", "---,1,2,9\nLong,1,2,3\nMight,4,7,\n"),
        ("CT.json", json),
    ] {
        of_file(name, text, 2.0).assert_refused("short-curve");
    }
    // These cannot be wrong: one never changes, and the other has times of its own.
    of_file("CT.csv", "---,1,2,9\nLong,1,2,3\nMight,4\n", 2.0).assert_rate(4.0, &[]);
    of_file("CT.json", &json.replace(r#""2": 7"#, r#""4": 7"#), 2.0).assert_rate(5.0, &[]);
}

#[test]
fn a_blank_cell_of_a_curve_is_0_with_a_warning_where_that_matters() {
    let table = "Name,1,3,5,7\nMight,8,,4,\n";
    of_file("CT.csv", table, 2.0).assert_rate(4.0, &["blank-key"]);
    of_file("CT.csv", table, 7.0).assert_rate(0.0, &["blank-key"]);
    of_file("CT.csv", table, 5.0).assert_rate(4.0, &[]);
}

#[test]
fn a_scalable_float_takes_its_curve_from_a_table_and_else_from_a_registry() {
    let scalable = |table: &str, row: &str, registry: &str| {
        let cell = format!(
            "(Value=3.0,Curve=(CurveTable={table},RowName=\"{row}\"),RegistryType=(Name=\"{registry}\"))"
        );
        let desk = csv_game(&cell, "Rate", 2.0);
        desk.write("game/CT.csv", "---,1,2\nMight,4,5\n");
        desk
    };
    scalable("/Game/CT.CT", "Might", "Growth").assert_rate(15.0, &[]);
    scalable("/Game/CT.CT", "None", "").assert_rate(3.0, &[]);
    scalable("None", "Might", "").assert_rate(3.0, &[]);
    let desk = scalable("None", "Might", "Growth");
    desk.assert_refused("missing-curve");
    // The message's remedy.
    let named =
        "\"Rate.Value * Scale\"\ncurves.Scale = { table = 'CT', row = '{Rate.Curve.RowName}' }";
    desk.edit("game/profile.toml", "\"Rate\"", named);
    desk.assert_rate(15.0, &[]);
}
