//! Unreal's dialects, on files of our own.

use serde_json::{Value, json};

use crate::support::{Desk, number};

pub const SLASH: &str = r#"Begin Object Class=/Script/Engine.AnimMontage Name="AM_Slash"
   Begin Object Class=/Game/N/AN_Projectile.AN_Projectile_C Name="Shot_0"
   End Object
   Begin Object Name="Shot_0"
      AttackMultiplier=1.500000
      PlayLength=9.000000
   End Object
   Notifies(1)=(NotifyName="Old",Notify=AN_Projectile_C'"Shot_0"',TriggerTimeOffset=0.000100,EndLink=(LinkValue=3.000000),LinkMethod=Proportional,SegmentBeginTime=1.000000,SegmentLength=2.000000,LinkValue=0.250000)
   RateScale=2.000000
   SequenceLength=4.000000
End Object
"#;

pub fn blueprint(name: &str, parent: &str, properties: Value) -> String {
    let class = json!({"Type": "BlueprintGeneratedClass", "Name": format!("{name}_C"), "SuperStruct": {"ObjectName": format!("Class'{parent}'")}});
    json!([class, {"Type": format!("{name}_C"), "Name": format!("Default__{name}_C"), "Properties": properties}]).to_string()
}

pub fn near(found: &Value, expected: f64) -> bool {
    (number(found) - expected).abs() < 3e-4
}

#[test]
fn a_text_montage_takes_its_own_length_its_link_method_and_its_notifys_class() {
    let desk = Desk::new();
    desk.write("slash.t3d", SLASH);
    let montage = &desk.json("inspect slash.t3d")["montages"][0];
    // (1 + 0.25 x 2) / 2, and no length, since it is no state.
    assert_eq!(
        montage["notifies"],
        json!([{"name": "Old", "class": "AN_Projectile_C", "time": 0.75, "duration": 0.0}])
    );
    assert_eq!(montage["duration"], 2.0);
    desk.write("slash.t3d", SLASH.trim_end().trim_end_matches("End Object"));
    assert!(desk.run("inspect slash.t3d").err.contains("cut short"));
}

#[test]
fn a_row_with_a_type_column_is_not_taken_for_fmodels_and_curves_have_their_keys() {
    let desk = Desk::new();
    desk.write(
        "rows.json",
        json!([{"Name": "a", "Type": "Melee", "Title": "INVTEXT(\"검\")"}]).to_string(),
    );
    assert_eq!(
        desk.json("inspect rows.json")["tables"],
        json!([{"name": "rows", "rows": [{"id": "a", "fields": {"Type": "Melee", "Title": "검"}}]}])
    );
    desk.write("curve.csv", ",1,14.9\nPower,5,7.5\n");
    desk.write("curve.json", json!([{"Type": "CurveTable", "Name": "curve", "Rows": {"Power": {"Keys": [{"Time": 1.0, "Value": 5.0}, {"Time": 14.9, "Value": 7.5}]}}}]).to_string());
    desk.write("moved.csv", "1,---,14.9\n5,Power,7.5\n");
    for file in ["curve.csv", "moved.csv", "curve.json"] {
        assert_eq!(
            desk.json(&format!("inspect {file}"))["tables"][0]["rows"][0]["fields"],
            json!({"1": 5.0, "14.9": 7.5})
        );
    }
}

#[test]
fn a_folder_can_mix_dialects_and_a_blueprint_inherits_what_it_leaves_out() {
    let desk = Desk::new();
    let stats = "\u{feff}---,strength,dexterity,intelligence,attackMontageMap\r\n검사,20,10,10,\"((Sword,(montageArray=(\"\"/Game/A/AM_Slash.AM_Slash\"\"))))\"\r\n";
    desk.write(
        "game/Data/DT_Heroes.csv",
        stats.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    desk.write("game/Anim/Deep/slash.t3d", SLASH);
    desk.write(
        "game/GA_Base.json",
        blueprint(
            "GA_Base",
            "Ability",
            json!({"Owner": "검사", "Tuning": {"Rate": 1.0, "Cooldown": 8.0}}),
        ),
    );
    desk.write(
        "game/GA_Cut.json",
        blueprint(
            "GA_Cut",
            "GA_Base_C",
            json!({"Tuning": {"Rate": 3.0}, "useMontages": ["/Game/A/AM_Slash.0"]}),
        ),
    );
    desk.write(
        "game/profile.toml",
        "format = 1\n[tables]\ncharacters.table = 'DT_Heroes'\nbasic.table = 'DT_Heroes'\n[tables.skills]\ntable = 'Blueprints'\n\
         where = 'ParentClass == \"GA_Base\"'\nowner = '{Owner}'\nrate = 'Tuning.Rate'\ncooldown = 'Tuning.Cooldown'\n",
    );
    let hero = &desk.json("analyze game --out report --strict")["characters"][0];
    // 120 x 1.5 / 2 s; then three casts of 360 in 6 s, and 24 s of that.
    assert!(
        near(&hero["sheet"]["basic"], 90.0)
            && near(&hero["sheet"]["rotation"], (3.0 * 360.0 + 24.0 * 90.0) / 30.0),
        "{hero}"
    );
    std::fs::rename(desk.path("game/GA_Base.json"), desk.path("GA_Base.json")).unwrap();
    desk.edit("game/profile.toml", "{Owner}", "검사");
    desk.write(
        "game/GA_Other.json",
        blueprint("GA_Other", "Ability", json!({"Tuning": {"Cooldown": 1.0}})),
    );
    assert!(
        desk.run("check game").err.contains("error[missing-value]"),
        "a value from a missing parent is not 0"
    );
}

#[test]
fn a_curves_key_that_is_no_number_is_not_taken_for_0() {
    let desk = Desk::new();
    let rows = json!({"Power": {"Keys": [{"Time": 1, "Value": "high"}]}});
    desk.write(
        "curve.json",
        json!([{"Type": "CurveTable", "Name": "curve", "Rows": rows}]).to_string(),
    );
    assert_eq!(desk.faults("inspect curve.json"), ["bad-row"]);
}

#[test]
fn a_text_blueprint_inherits_from_its_archetype_and_is_not_its_own_parent() {
    let desk = Desk::new();
    let object = |name: &str, more: &str, field: &str| {
        format!(
            "Begin Object Class=/Game/{name}.{name}_C Name=\"Default__{name}_C\"{more}\n{field}\nEnd Object\n"
        )
    };
    let archetype = " Archetype=\"/Game/GA_Base.GA_Base_C'/Game/GA_Base.Default__GA_Base_C'\"";
    desk.write(
        "both.t3d",
        object("GA_Base", "", "Cooldown=8") + &object("GA_Cut", archetype, "Rate=3"),
    );
    let rows = desk.json("inspect both.t3d")["tables"][0]["rows"].take();
    assert_eq!(rows[0]["fields"], json!({"ParentClass": null, "Cooldown": 8}));
    assert_eq!(rows[1]["fields"], json!({"ParentClass": "GA_Base", "Rate": 3, "Cooldown": 8}));
}

#[test]
fn a_row_name_or_a_key_that_stands_twice_is_an_error_with_both_places() {
    let desk = Desk::new();
    desk.write(
        "twice.json",
        "[{\"Type\": \"DataTable\", \"Name\": \"T\", \"Rows\": {\n\"a\": {},\n\"A\": {}}}]",
    );
    let found = desk.run("inspect twice.json --json").json()["diagnostics"][0].take();
    assert_eq!((&found["code"], &found["line"]), (&json!("duplicate-id"), &json!(3)));
    assert!(found["message"].as_str().unwrap().contains("twice.json:2"));
    desk.write("key.json", r#"[{"Name": "a", "Tuning": {"Rate": 1, "rate": 2}}]"#);
    assert_eq!(desk.faults("inspect key.json"), ["bad-row"]);
}
