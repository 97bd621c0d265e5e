use serde_json::Value;

use crate::duel_odds::{exact, foe};
use crate::support::*;

fn changes(tuning: &Value) -> Vec<(&str, f64, f64)> {
    items(&tuning["changes"])
        .iter()
        .map(|it| (it["path"].as_str().unwrap(), number(&it["from"]), number(&it["to"])))
        .collect()
}

fn ogres_attack(steps: &str, target: &str) -> f64 {
    let tuning = Desk::new().json(&format!(
        "tune duel --a hero --b ogre --knob units.ogre.atk={steps} --target {target} --runs 1500 {BRIEF}"
    ));
    assert_eq!((&tuning["verified"], changes(&tuning).len()), (&true.into(), 1));
    changes(&tuning)[0].2
}

#[test]
fn an_even_duel_is_one_of_the_two_steps_either_side_of_even() {
    let atk = ogres_attack("40..70:1", "win_rate=0.5");
    assert!(exact(&foe(atk - 1.0)).0 > 0.5 && exact(&foe(atk + 1.0)).0 < 0.5, "{atk}");
}

#[test]
fn a_band_gives_the_smallest_change_that_gets_inside() {
    let odds = [56.0, 60.0, 64.0].map(|atk| exact(&foe(atk)).0);
    let top = (odds[0] + odds[1]) / 2.0;
    assert_eq!(ogres_attack("40..72:4", &format!("win_rate={}..{top}", odds[2] / 2.0)), 60.0);
}

#[test]
fn a_side_that_has_no_kit_of_its_own_has_its_stats_turned() {
    let tuning = Desk::new().json(&format!(
        "tune duel --a ogre --b hero --target win_rate=0.75..0.85 --runs 400 {BRIEF}"
    ));
    let changes = changes(&tuning);
    assert_eq!(tuning["verified"], true);
    assert!(!changes.is_empty() && changes.iter().all(|own| own.0.starts_with("units.ogre.")));
}

#[test]
fn a_fights_length_can_be_the_target() {
    let seconds = exact(&foe(70.0)).1;
    assert_eq!(ogres_attack("50..90:10", &format!("seconds={seconds}")), 70.0);
}

#[test]
fn a_dps_band_is_reached_at_its_near_edge_however_many_steps_there_are() {
    // The knight's DPS is (4 x rate + 26) x 100 / 30, which is 150 at a rate of 4.75.
    for (step, rate) in [(0.5, 5.0), (0.01, 4.75)] {
        let tuning = Desk::with_gym().json(&format!(
            "tune gym --knob skills.cut.rate=1..9:{step} --target rotation.knight=150..200"
        ));
        assert_eq!(changes(&tuning), [("skills.cut.rate", 3.0, rate)]);
        assert_near(&tuning["targets"][0]["before"]["mean"], 3800.0 / 30.0);
        assert_near(&tuning["targets"][0]["after"]["mean"], (4.0 * rate + 26.0) * 100.0 / 30.0);
    }
}

#[test]
fn a_target_that_is_met_already_changes_nothing() {
    let tuning = Desk::with_gym().json("tune gym --target rotation.knight=120..130");
    assert!(changes(&tuning).is_empty() && tuning["verified"] == true);
}

#[test]
fn a_spread_is_narrowed_within_its_role_alone() {
    // Scores go as 126.67 and the monk's attack: 115 leaves 9.7% of their median, and 110 leaves 14%.
    let tuning = Desk::with_gym().json(
        "tune gym --knob units.monk.atk=50..200:5 --target spread.warrior=0..10% --set units.mage.atk=500",
    );
    assert_eq!(changes(&tuning), [("units.monk.atk", 100.0, 115.0)]);
    let knight = 3800.0 / 30.0;
    assert_near(
        &tuning["targets"][0]["after"]["mean"],
        (knight - 115.0) / ((knight + 115.0) / 2.0),
    );
}

#[test]
fn a_band_out_of_reach_fails_with_the_nearest_result_and_applies_nothing() {
    let desk = Desk::with_gym();
    let before = desk.files("gym");
    let ran = desk.run(
        "tune gym --knob units.monk.atk=50..150:10 --target rotation.monk=300..400 --apply --json",
    );
    let tuning = ran.json();
    assert!(ran.code == 1 && tuning["reached"] == false && tuning["verified"] == false);
    assert_eq!(changes(&tuning), [("units.monk.atk", 100.0, 150.0)]);
    assert_eq!(desk.files("gym"), before);
}

#[test]
fn what_a_shared_value_does_to_others_is_listed() {
    let tuning = Desk::with_gym()
        .json("tune gym --knob skills.swing.rate=1..2:0.1 --target rotation.monk=120..130");
    let rotation = |id: &str| {
        items(&tuning["side_effects"])
            .iter()
            .find(|it| it["id"] == id && it["measure"] == "rotation")
            .unwrap()
    };
    assert_near(&rotation("mage")["after"], 132.0);
    assert_near(&rotation("knight")["after"], (4.0 * 300.0 + 26.0 * 120.0) / 30.0);
}

#[test]
fn a_tuning_is_the_same_bytes_on_any_threads() {
    let desk = Desk::new();
    let [one, seven] = [1, 7].map(|threads| {
        let ran = desk.run(&format!(
            "tune duel --a hero --b ogre --knob units.ogre.atk=40..70:1 --knob units.ogre.hp=600..900:20 \
             --target win_rate=0.4..0.6 --runs 150 {BRIEF} --threads {threads} --out patch.toml --json"
        ));
        assert!(!changes(&ran.json()).is_empty());
        (ran.out, desk.read("patch.toml"))
    });
    assert_eq!(one, seven);
}

/// `text` has `@` for the value, and must be the only thing in the pack to change.
#[track_caller]
fn assert_applies(
    file: &str,
    text: &str,
    encode: fn(&str) -> Vec<u8>,
    knob: &str,
    [old, new]: [&str; 2],
) {
    let desk = Desk::with_gym();
    desk.write(&format!("gym/{file}"), encode(&text.replace('@', old)));
    let mut expected = desk.files("gym");
    expected.insert(file.to_owned(), encode(&text.replace('@', new)));
    desk.json(&format!("tune gym --knob {knob} --target rotation.monk=120..130 --apply"));
    assert_eq!(desk.files("gym"), expected);
}

const UNITS: &str = "\u{feff}id,name,hp,atk,skills\r\nknight,\"기사, \"\"100\"\"\r\nthe bold\",1000,100,\"cut;swing\"\r\n\r\nmonk,\"100,100\",1000.0,@,swing";
const ATTACK: &str = "units.monk.atk=50..200:5";

fn utf8(text: &str) -> Vec<u8> {
    text.into()
}

#[test]
fn applying_keeps_line_ends_the_mark_and_quotes() {
    assert_applies("units.csv", UNITS, utf8, ATTACK, ["100", "120"]);
    assert_applies("units.csv", UNITS, utf8, ATTACK, ["\"100\"", "\"120\""]);
}

#[test]
fn applying_keeps_utf_16_of_either_order() {
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_applies("units.csv", UNITS, little, ATTACK, ["100", "120"]);
    assert_applies("units.csv", UNITS, big, ATTACK, ["100", "120"]);
}

#[test]
fn applying_keeps_a_percentage_a_percentage() {
    let units = "id,hp,atk,might,skills\nmonk,1000,400,@,swing\nknight,1000,100,15%,cut\n";
    assert_applies("units.csv", units, utf8, "units.monk.might=5%..50%:5%", ["15%", "30%"]);
}

#[test]
fn applying_to_the_manifest_keeps_its_comments_and_spacing() {
    let manifest =
        Desk::with_gym().read("gym/sonmat.toml").replace("1.0", "  @").replace('\n', "\r\n");
    assert_applies("sonmat.toml", &manifest, utf8, "stats.might=1..2:0.1", ["1.0", "1.2"]);
}

#[test]
fn a_result_that_rests_on_an_override_is_not_applied() {
    let desk = Desk::with_gym();
    let before = desk.files("gym");
    let ran = desk.run(&format!(
        "tune gym --knob {ATTACK} --target rotation.monk=120..130 --set units.monk.atk=90 --apply"
    ));
    assert_eq!(ran.code, 2, "{}", ran.err);
    assert_eq!(desk.files("gym"), before);
}

#[test]
fn an_export_is_never_edited_and_its_patch_speaks_in_the_exports_terms() {
    let desk = Desk::new();
    let table = |name: &str, rows: Value| {
        serde_json::json!([{"Type": "DataTable", "Name": name, "Rows": rows}]).to_string()
    };
    desk.write(
        "export/beasts.json",
        table("DT_Beasts", serde_json::json!({"Fox": {"Attack": 100}})),
    );
    desk.write(
        "export/moves.json",
        table(
            "DT_Moves",
            serde_json::json!({"Row_7": {"Move": "Bite", "Beast": "Fox", "Power": 150, "Wait": 4}}),
        ),
    );
    desk.write(
        "export/profile.toml",
        "format = 1\ntables.basic.enabled = false\ntables.characters = { table = 'DT_Beasts', base_damage = 'Attack' }\n\
         tables.skills = { table = 'DT_Moves', id = '{Move}', owner = '{Beast}', rate = 'Power / 100', cooldown = 'Wait' }\n",
    );
    let before = desk.files("export");
    // Six bites in 30 s make 20 DPS for each unit of rate.
    let ran = desk.run("tune export --knob skills.Bite.rate=1..3:0.1 --target rotation.Fox=40..50 --apply --out patch.toml");
    assert!(ran.code == 1 && ran.err.contains("not-editable"), "{}", ran.err);
    assert_eq!(desk.files("export"), before);
    let patch = sonmat::Patch::parse("patch.toml", &desk.read("patch.toml")).unwrap();
    let source = patch.changes[0].source.as_ref().unwrap();
    assert_eq!(
        [&source.table, &source.row, &source.field].map(|name| name.as_deref().unwrap()),
        ["DT_Moves", "Row_7", "Power"]
    );
    assert_eq!(
        (source.file.as_str(), source.from, source.to),
        ("moves.json", Some(150.0), Some(200.0))
    );
    let patched = desk.json("analyze export --patch patch.toml");
    assert_near(&patched["characters"][0]["simulated"]["rotation"]["mean"], 40.0);
}

#[test]
fn a_target_that_the_figure_jumps_over_is_not_met() {
    // The monk needs ten swings, and goes first on a tie. The mage needs nine from an attack of 112.
    let desk = Desk::with_gym();
    for target in ["0.5", "0.4..0.6"] {
        let line = format!(
            "tune gym --a monk --b mage --set rules.ties=setup --knob units.mage.atk=1..300:1 --target win_rate={target}"
        );
        let tuning = desk.run(&format!("{line} --json")).json();
        let reading = &tuning["targets"][0];
        assert!(tuning["verified"] == false && reading["met"] == false);
        let jump = serde_json::json!({"path": "units.mage.atk", "values": [111.0, 112.0], "figures": [1.0, 0.0]});
        assert_eq!(reading["jump"], jump);
        assert!(
            desk.run(&line)
                .out
                .contains("from 100.0% to 0.0% as units.mage.atk goes from 111 to 112")
        );
    }
}
