//! Profiles for the ways in which games lay their data out.

use serde_json::json;

use crate::dialects::{SLASH, blueprint};
use crate::support::Desk;

/// Two heroes, and a table of skills that `settings` describes.
fn game(skills: &str, settings: &str) -> Desk {
    let desk = Desk::new();
    desk.write("game/Heroes.csv", "Name,Atk,Kit\nKnight,100,\"(Cut,Bash)\"\nDark_Knight,100,Cut\n");
    desk.write("game/Skills.csv", skills);
    desk.write(
        "game/profile.toml",
        format!(
            "format = 1\ntables.basic.enabled = false\n[tables.characters]\ntable = 'Heroes'\nbase_damage = 'Atk'\n\
             [tables.skills]\ntable = 'Skills'\nrate = 'Rate'\ncooldown = 'Cd'\n{settings}"
        ),
    );
    desk
}

fn kits(desk: &Desk) -> [String; 2] {
    assert_eq!(desk.faults("import game --out pack --force"), [""; 0]);
    let rows = desk.json("inspect pack/units.csv")["tables"][0]["rows"].take();
    [0, 1].map(|row| rows[row]["fields"]["skills"].as_str().unwrap_or_default().to_owned())
}

#[test]
fn an_owner_is_a_part_of_the_row_name_by_a_pattern_or_by_the_longest_id_in_it() {
    let skills = "Name,Rate,Cd\nGA_knight.Cut_1,2,5\nGA_Dark_Knight.Hex_1,2,5\nKnighthood,1,1\n";
    let by_pattern =
        "split.row = 'GA_{Hero}.{Move}_1'\nowner = '{Hero}'\nid = '{Move}'\nwhere = \"Hero != ''\"";
    assert_eq!(kits(&game(skills, by_pattern)), ["Cut", "Hex"]);
    assert_eq!(
        kits(&game(skills, "owner = '{row}'\nowner_is = 'part'")),
        ["GA_knight.Cut_1", "GA_Dark_Knight.Hex_1"]
    );
    assert_eq!(game(skills, "split.row = 'BP_{Hero}'").faults("check game"), ["bad-setting"]);
}

#[test]
fn characters_can_list_their_skills_and_one_that_is_not_there_is_an_error() {
    let desk = game("Name,Rate,Cd\ncut,2,5\nBash,2,5\nSpare,1,1\n", "");
    desk.edit("game/profile.toml", "base_damage", "skills = 'Kit'\nbase_damage");
    assert_eq!(kits(&desk), ["cut;Bash", "cut"]);
    desk.edit("game/Skills.csv", "Bash", "Bush");
    assert!(desk.faults("check game").contains(&"unknown-reference".to_owned()));
}

#[test]
fn minus_one_and_an_empty_cell_take_the_default_rows_value() {
    let skills =
        "Name,Rate,Cd,Up,Down\nDefault,1,8,0.25,0.5\nCut,150%,-1,-1,1\nBash,,3,0,-1.000000\n";
    let desk = game(
        skills,
        "owner = 'Knight'\nduration = 'Up + Down'\nunset = -1\ndefault_row = 'default'",
    );
    let value = desk.imported();
    let figures =
        |id| ["rate", "cooldown", "duration"].map(|column| value(&format!("skills.{id}.{column}")));
    assert_eq!([figures("Cut"), figures("Bash")], [[1.5, 8.0, 1.25], [1.0, 3.0, 0.5]]);
    assert_eq!(kits(&desk)[0], "Cut;Bash");
}

#[test]
fn values_by_level_come_from_lists_curves_and_scalable_floats() {
    let handle = "(CurveTable=/Game/CT_Power.CT_Power,RowName=Cut)";
    let skills = format!(
        "Name,Rate,Cd\nList,\"(1,2,3,4)\",\"(9,8)\"\nHandle,\"{handle}\",\"(Value=7)\"\n\
         Scaled,\"(Value=2,Curve={handle})\",\"(Keys=((Time=1,Value=10),(Time=6)))\"\n"
    );
    let desk = game(&skills, "owner = 'Knight'\n[levels]\nlevel = 3");
    desk.write(
        "game/CT_Power.csv",
        "---,1,5,10\nCut,5,10,16\nKnight,20,30,40\nDark_Knight,1,1,1\n",
    );
    desk.edit(
        "game/profile.toml",
        "base_damage = 'Atk'",
        "level = 99\ncurves.Might = { table = 'CT_Power', row = '{row}' }\nbase_damage = 'Might'",
    );
    let all = [
        "List.rate",
        "List.cooldown",
        "Handle.rate",
        "Handle.cooldown",
        "Scaled.rate",
        "Scaled.cooldown",
    ];
    let value = desk.imported();
    assert_eq!(
        all.map(|address| value(&format!("skills.{address}"))),
        [3.0, 8.0, 7.5, 7.0, 15.0, 6.0]
    );
    assert_eq!(value("units.Knight.attack"), 40.0);
    desk.edit("game/profile.toml", "level = 3", "level = 3\nfirst = 0\ninterpolation = 'constant'");
    let value = desk.imported();
    assert_eq!([value("skills.List.rate"), value("skills.Handle.rate")], [4.0, 5.0]);
    desk.edit("game/profile.toml", "level = 3", "");
    assert!(desk.run("check game").err.contains("`levels.level`"));
}

#[test]
fn a_row_can_join_the_blueprint_that_it_refers_to_and_play_its_montage_faster() {
    let desk = game(
        "Name,Ability,Play Speed\nCut,/Game/GA_Cut.GA_Cut_C,1.6\n",
        "owner = 'Knight'\nmontages = 'Anim'\nplay_rate = 'PlaySpeed'\njoin = [{ table = 'Blueprints', key = '{Ability}' }]",
    );
    desk.write(
        "game/cut.json",
        blueprint("GA_Cut", "Ability", json!({"Rate": 3, "Cd": 8, "Anim": "/Game/AM_Slash.0"})),
    );
    desk.write("game/slash.t3d", SLASH);
    let analysis = desk.json("analyze game --out report");
    let cut = &analysis["characters"][0]["skills"][0];
    // 2 s and a hit at 0.75, over 1.6.
    assert_eq!(json!([cut["duration"], cut["hits"]]), json!([1.25, [0.46875]]));
}

#[test]
fn rows_with_one_owner_and_weapon_are_one_combo() {
    let desk = game("Name,Rate,Cd\n", "owner = 'Knight'");
    desk.write("game/Swings.csv", "Name,Hero,Arm,Time,Rate\na,Knight,sword,0.5,1\nb,Knight,axe,2,1\nc,Knight,sword,1.5,4\nd,Dark_Knight,axe,1,1\n");
    let basic = "tables.basic = { table = 'Swings', owner = '{Hero}', weapon = '{Arm}', duration = 'Time', rate = 'Rate' }";
    desk.edit("game/profile.toml", "tables.basic.enabled = false", basic);
    assert_eq!(
        desk.json("analyze game --out report")["characters"][0]["sheet"]["basic"],
        100.0 * (1.0 + 4.0) / 2.0
    );
}

#[test]
fn a_hit_on_a_sequence_counts_and_a_missing_sequence_is_not_taken_for_no_hit() {
    let desk =
        game("Name,Rate,Cd,useMontages\nCut,2,5,/Game/AM_Spin.AM_Spin\n", "owner = 'Knight'");
    let segment = json!({"AnimReference": "/Game/A_Spin.0", "StartPos": 1, "AnimStartTime": 0.5, "AnimEndTime": 2.5, "AnimPlayRate": 2, "LoopingCount": 2});
    let montage = json!({"SequenceLength": 3, "RateScale": 2, "SlotAnimTracks": [{"AnimTrack": {"AnimSegments": [segment]}}]});
    desk.write(
        "game/spin.json",
        json!([{"Type": "AnimMontage", "Name": "AM_Spin", "Properties": montage}]).to_string(),
    );
    assert!(desk.faults("check game").contains(&"missing-sequence".to_owned()));

    let notifies = [0.25, 1.5].map(|time| json!({"NotifyName": "Projectile", "LinkValue": time}));
    let sequence = json!({"SequenceLength": 4, "Notifies": notifies});
    desk.write(
        "game/sequence.json",
        json!([{"Type": "AnimSequence", "Name": "A_Spin", "Properties": sequence}]).to_string(),
    );
    // The first is trimmed off. The second plays at 1 + (1.5 - 0.5) / 2 and a second later, and the montage halves both.
    assert_eq!(
        desk.json("analyze game --out report")["characters"][0]["skills"][0]["hits"],
        json!([0.75, 1.25])
    );
}

#[test]
fn a_near_miss_of_a_default_field_gets_a_warning_and_every_bad_setting_is_reported_at_once() {
    let desk = game("Name,Rate,Cd,castingTme\nCut,2,5,1\n", "owner = 'Knight'");
    assert!(desk.faults("import game --out pack").contains(&"unread-column".to_owned()));
    for (right, wrong) in [("'Atk'", "'Attack'"), ("'Rate'", "'Rate *'"), ("'Knight'", "'{Owner}'")]
    {
        desk.edit("game/profile.toml", right, wrong);
    }
    assert_eq!(
        desk.faults("check game"),
        ["unknown-name", "missing-field", "formula-syntax", "unread-column"]
    );
}

#[test]
fn imported_rows_that_look_like_comments_or_totals_are_read_back_whole() {
    let desk = game("", "owner = 'Knight'");
    std::fs::remove_file(desk.path("game/Skills.csv")).unwrap();
    let rows = ["#1", "Total"].map(|name| json!({"Name": name, "Rate": 2, "Cd": 5}));
    desk.write("game/Skills.json", json!(rows).to_string());
    assert_eq!(kits(&desk)[0], "#1;Total");
    assert_eq!(desk.json("check pack")["counts"]["skills"], 2);
}

#[test]
fn a_curve_table_is_read_and_checked_as_any_other_table_is() {
    let skills = "Name,Rate,Cd\nCut,\"(CurveTable=/Game/CT.CT,RowName=Cut)\",5\nBash,1,1\n";
    let desk = game(skills, "owner = 'Knight'\n[levels]\nlevel = 2");
    desk.write("game/CT.csv", "Growth\nName,1,3\nCut,10,20\n");
    assert_eq!(desk.imported()("skills.Cut.rate"), 15.0);
    for (curves, code) in [
        ("---,1,3\nCut,1,3\nCut,5,7\n", "duplicate-id"),
        ("---;1;3\nCut;1.000;3\nHex;0,5;1\n", "ambiguous-number"),
        ("---,1,nan\nCut,1,3\n", "not-a-number"),
        ("", "no-header"),
    ] {
        desk.write("game/CT.csv", curves);
        assert!(
            desk.faults("import game --out pack --force").contains(&code.to_owned()),
            "{curves}"
        );
    }
    desk.write("game/CT.csv", "---,1\nCut,1\n");
    desk.write("game/old/CT.csv", "---,1\nCut,2\n");
    assert_eq!(desk.faults("import game --out pack --force"), ["duplicate-id"]);
}

#[test]
fn a_field_is_a_text_only_where_it_is_compared_with_one() {
    let skills = "Name,Rate,Cd,Kind\nCut,none,5,Fire\nBash,2,5,3\nHex,2,5,Ice\n";
    let desk = game(skills, "owner = 'Knight'\nwhere = \"'Ice' != Kind\"");
    desk.edit("game/profile.toml", "'Rate'", "\"if(Rate == 'none', 1, Rate * 2)\"");
    assert_eq!(kits(&desk)[0], "Cut;Bash");
    assert_eq!(["skills.Cut.rate", "skills.Bash.rate"].map(desk.imported()), [1.0, 4.0]);
    desk.edit("game/Skills.csv", "Bash,2", "Bash,two");
    assert_eq!(desk.faults("import game --out pack --force"), ["not-a-number"]);
    desk.edit("game/profile.toml", "Rate == 'none'", "Kind == 'Wind'");
    assert_eq!(
        desk.faults("import game --out pack --force"),
        ["not-a-number", "not-a-number", "unmatched-text"]
    );
}

#[test]
fn the_fields_that_a_profile_names_tell_its_header_from_the_labels_around_it() {
    for top in [
        "Skill,Rate,Cd\nID,Damage rate,Cooldown",
        "Name,Power,Wait\nSkill,Rate,Cd",
        "Skills,v2,draft\nSkill,Rate,Cd",
    ] {
        let desk = game(&format!("{top}\nCut,2,5\n"), "owner = 'Knight'");
        assert_eq!(desk.imported()("skills.Cut.rate"), 2.0, "{top}");
        let shown = desk.json("inspect game/Skills.csv")["tables"][0]["rows"].take();
        assert_eq!(shown, json!([{"id": "Cut", "fields": {"Rate": "2", "Cd": "5"}}]));
    }
}

#[test]
fn a_number_in_brackets_is_negative_among_numbers_and_refused_alone() {
    let desk = game(
        "Name,Rate,Cd,Extra\nCut,2,5,(1.5)\nBash,2,5,1\n",
        "owner = 'Knight'\n[levels]\nlevel = 1",
    );
    desk.edit("game/profile.toml", "'Rate'", "'Rate + Extra'");
    assert_eq!(desk.imported()("skills.Cut.rate"), 0.5);
    desk.edit("game/Skills.csv", "Bash,2,5,1", "Bash,2,5,(1)");
    assert!(desk.faults("check game").contains(&"ambiguous-number".to_owned()));
}

#[test]
fn a_characters_list_of_numbered_skills_is_not_taken_for_a_number() {
    let desk = game("Name,Rate,Cd\n201,2,5\n305,2,5\n", "");
    desk.write("game/Heroes.csv", "Name,Atk,Kit\nKnight,10.5,\"201,305\"\nDark_Knight,100,305\n");
    desk.edit("game/profile.toml", "base_damage", "skills = 'Kit'\nbase_damage");
    assert_eq!(kits(&desk), ["201;305", "305"]);
}

#[test]
fn an_imported_name_stays_text_in_a_spreadsheet_and_reads_back_the_same() {
    let names = ["=2*3", "@검사"];
    let desk = game("Name,Rate,Cd\n007,2,5\n", "owner = 'Knight'");
    desk.write(
        "game/Heroes.csv",
        format!("---,Atk,Title\nKnight,9,{}\nDark_Knight,9,{}\n", names[0], names[1]),
    );
    desk.edit("game/profile.toml", "base_damage", "name = '{Title}'\nbase_damage");
    assert_eq!(kits(&desk)[0], "007");
    let written = desk.read("pack/units.csv");
    assert!(written.starts_with('\u{feff}'));
    assert!(
        ["'=2*3", "'@검사", "'007"].iter().all(|cell| written.contains(&format!(",{cell}"))),
        "{written}"
    );
    let rows = desk.json("inspect pack/units.csv")["tables"][0]["rows"].take();
    assert_eq!([0, 1].map(|row| rows[row]["fields"]["name"].as_str().unwrap()), names);
    let analysis = desk.json("analyze pack --out report");
    assert!(analysis["characters"].to_string().contains("\"=2*3\""));
}
