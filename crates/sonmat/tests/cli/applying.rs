//! `tune --apply` on an export leaves files that the editor can import again.

use crate::support::{Desk, Ran, encoded};

const HEROES: &str = "---,Atk,Swing\r\n검사,\"100\",\"1.000000\"\r\n";
const SKILLS: &str = "---,Title,Tuning,Cd\r\n\
    Cut,\"NSLOCTEXT(\"\"S\"\", \"\"k\"\", \"\"베기\"\")\",\"(Tag=\"\"a,b\"\",Rate=(1.000000,2.000000))\",\"29.000000\"\r\n";

/// Cut is cast once in the window, so rotation DPS is (100 x rate + 29 x 100) / 30.
fn game() -> Desk {
    let desk = Desk::new();
    desk.write("game/Heroes.csv", encoded(HEROES, "utf-16le"));
    desk.write("game/Skills.csv", encoded(SKILLS, "utf-16le"));
    desk.write(
        "game/profile.toml",
        "format = 1\nlevels.level = 2\n[tables]\ncharacters = { table = 'Heroes', base_damage = 'Atk' }\n\
         basic = { table = 'Heroes', duration = 'Swing' }\n\
         skills = { table = 'Skills', owner = '검사', rate = 'Tuning.Rate', cooldown = 'Cd', duration = 1 }\n",
    );
    desk
}

fn apply(desk: &Desk, knob: &str, target: &str) -> Ran {
    desk.run(&format!(
        "tune game --knob {knob} --target rotation.검사={target} --apply --out patch.toml"
    ))
}

fn raise_rate(desk: &Desk) -> Ran {
    apply(desk, "skills.Cut.rate=1..9:0.5", "114..116")
}

#[test]
fn only_the_number_inside_the_literal_changes_in_the_editors_own_form() {
    let desk = game();
    assert_eq!(raise_rate(&desk).code, 0);
    assert_eq!(
        desk.files("game")["Skills.csv"],
        encoded(&SKILLS.replace("2.000000", "5.500000"), "utf-16le")
    );
    assert_eq!(desk.json("analyze game --out report")["characters"][0]["sheet"]["rotation"], 115.0);
}

#[test]
fn the_editors_json_and_the_profile_are_edited_too() {
    for written in [r#"{"Rate": [1.5, 2]}"#, r#""(Rate=(1.5,2))""#, r#""(Rate[0]=1.5,Rate[1]=2)""#]
    {
        let desk = game();
        std::fs::remove_file(desk.path("game/Skills.csv")).unwrap();
        let rows = format!("[\n\t{{\"Name\": \"Cut\", \"Tuning\": {written}, \"Cd\": 39}}\n]");
        desk.write("game/Skills.json", &rows);
        assert_eq!(raise_rate(&desk).code, 0);
        assert_eq!(desk.read("game/Skills.json"), rows.replace('2', "5.5"));
    }
    let desk = game();
    let profile = desk.read("game/profile.toml") + "[skills.Cut]\nrate = 3 # for now\n";
    desk.write("game/profile.toml", &profile);
    assert_eq!(raise_rate(&desk).code, 0);
    assert_eq!(desk.read("game/profile.toml"), profile.replace("3 #", "5.5 #"));
}

#[test]
fn nothing_is_written_that_the_editor_would_refuse_or_that_was_not_verified() {
    let refused = |desk: &Desk, run: &dyn Fn(&Desk) -> Ran, code: &str| {
        let (before, ran) = (desk.files("game"), run(desk));
        assert!(ran.code == 1 && ran.err.contains(code), "{}", ran.err);
        assert_eq!(desk.files("game"), before);
    };
    refused(
        &game(),
        &|desk| apply(desk, "units.검사.attack=100..110.5:10.5", "114..114.3"),
        "whole-steps",
    );
    let desk = game();
    desk.edit("game/profile.toml", "cooldown = 'Cd'", "cooldown = 'Cd + Tuning.Rate'");
    refused(&desk, &raise_rate, "shared-value");
    desk.edit("game/profile.toml", "rate = 'Tuning.Rate'", "rate = 'Tuning.Rate + Cd - 29'");
    refused(&desk, &raise_rate, "not-editable");
}

#[test]
fn a_value_from_the_default_row_is_written_into_its_own_row() {
    let desk = game();
    let skills = "Name,Rate,Cd\nBase,2.5,29\nCut,-1,-1\n";
    desk.write("game/Skills.csv", skills);
    desk.edit("game/profile.toml", "'Tuning.Rate'", "'Rate', unset = -1, default_row = 'Base'");
    assert_eq!(raise_rate(&desk).code, 0);
    assert_eq!(desk.read("game/Skills.csv"), skills.replace("Cut,-1", "Cut,5.5"));
}

#[test]
fn a_field_that_may_be_an_integer_takes_whole_steps_until_the_profile_says_it_is_a_float() {
    for (file, rows) in [
        ("game/Skills.csv", "---,Rate,Cd\nCut,\"2\",\"39\"\n"),
        ("game/Skills.json", r#"[{"Name": "Cut", "Rate": 2, "Cd": 39}]"#),
    ] {
        let desk = game();
        std::fs::remove_file(desk.path("game/Skills.csv")).unwrap();
        desk.write(file, rows);
        desk.edit("game/profile.toml", "'Tuning.Rate'", "'Rate'");
        // Only 5.5 meets this target.
        let ran = raise_rate(&desk);
        assert!(ran.code == 1 && ran.err.contains("whole-steps"), "{}", ran.err);
        assert_eq!(desk.read(file), rows);
        assert_eq!(apply(&desk, "skills.Cut.rate=1..9:0.5", "114..118").code, 0);
        assert_eq!(desk.read(file), rows.replace('2', "6"));
        desk.edit("game/profile.toml", "[tables]", "[tables]\nfloats = ['Skills.Rate']");
        assert_eq!(raise_rate(&desk).code, 0);
        assert_eq!(desk.read(file), rows.replace('2', "5.5"));
    }
}

#[test]
fn whole_steps_are_those_of_the_field_and_not_of_the_formula_on_it() {
    let desk = game();
    desk.write("game/Skills.csv", "---,Power,Cd\nCut,\"((9, 1),(2, 6))\",29\n");
    desk.edit("game/profile.toml", "'Tuning.Rate'", "'Power / 3'");
    // 16 / 3 gives 114.4, and 15 / 3 gives 113.3.
    assert_eq!(apply(&desk, "skills.Cut.rate=1..9:0.1", "114..116").code, 0);
    assert_eq!(desk.read("game/Skills.csv"), "---,Power,Cd\nCut,\"((9, 1),(2, 16))\",29\n");
}

#[test]
fn a_proposal_changes_a_field_of_the_export_and_not_a_constant_of_the_profile() {
    let desk = Desk::new();
    desk.write("game/Arms.csv", "---,Hit,Swing\nPike,60,2\nFlail,62,2\nStick,30,2\n");
    desk.write(
        "game/profile.toml",
        "format = 1\n[tables]\ncharacters = { table = 'Arms', base_damage = 1 }\n\
         basic = { table = 'Arms', rate = 'Hit', duration = 'Swing' }\nskills.enabled = false\n",
    );
    desk.json("analyze game --out report");
    let patch: serde_json::Value = toml::from_str(&desk.read("report/proposals.toml")).unwrap();
    let [change] = &patch["changes"].as_array().unwrap()[..] else { panic!("{patch}") };
    assert_eq!([&change["source"]["row"], &change["source"]["field"]], ["Stick", "Hit"]);
    desk.json("tune game --target over_median.Stick=0.9..1.1 --apply --out patch.toml");
    assert!(desk.read("game/Arms.csv").contains("Stick,55,2"));
}
