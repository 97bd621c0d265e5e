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
    for written in [r#"{"Rate": [1, 2]}"#, r#""(Rate=(1,2))""#] {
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
        &|desk| apply(desk, "units.검사.attack=100..110.5:10.5", "110..120"),
        "not-a-whole-number",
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
    let skills = "Name,Rate,Cd\nBase,2,29\nCut,-1,-1\n";
    desk.write("game/Skills.csv", skills);
    desk.edit("game/profile.toml", "'Tuning.Rate'", "'Rate', unset = -1, default_row = 'Base'");
    assert_eq!(raise_rate(&desk).code, 0);
    assert_eq!(desk.read("game/Skills.csv"), skills.replace("Cut,-1", "Cut,5.5"));
}
