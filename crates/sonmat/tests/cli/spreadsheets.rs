//! A pack's tables as people save them give the rules of the clean files.

use serde_json::json;

use crate::support::{BRIEF, Desk, by_id, encoded, items};

const FIGHT: &str = "fight duel --a hero --b ogre --json";

/// The duel, with a name for each fighter.
fn named(desk: &Desk, names: [&str; 3]) -> String {
    let units = desk.read("duel/units.csv");
    units
        .lines()
        .zip(["name"].into_iter().chain(names))
        .map(|(line, name)| format!("{line},{name}\r\n"))
        .collect()
}

#[test]
fn one_table_in_each_encoding_and_with_semicolons_gives_the_same_fight_and_a_patch_keeps_its_bytes()
{
    let clean = Desk::new().run(FIGHT).out;
    let korean = ["떠돌이 검사", "동굴의 괴물", "똠방 오우거"];
    for (label, names, is_european) in [
        ("utf-8", korean, false),
        ("utf-8", korean, true),
        ("utf-16le", korean, false),
        ("utf-16be", korean, true),
        ("euc-kr", korean, false),
        ("shift_jis", ["さすらいの剣士", "洞窟の怪物", "表ソオーガ"], false),
        ("gbk", ["流浪的剑士", "洞穴里的怪物", "食人魔战士"], true),
    ] {
        let desk = Desk::new();
        let text = named(&desk, names);
        let text = if is_european { text.replace(',', ";").replace('.', ",") } else { text };
        let text = if is_european && label == "utf-8" { format!("\u{feff}{text}") } else { text };
        desk.write("duel/units.csv", encoded(&text, label));
        assert_eq!((desk.faults("check duel"), &desk.run(FIGHT).out), (vec![], &clean), "{label}");
        assert_eq!(
            desk.json("inspect duel/units.csv")["tables"][0]["rows"][2]["fields"]["name"],
            names[2]
        );

        let tuned = desk.json("tune duel --a hero --b ogre --knob units.ogre.atk=52..59.5:7.5 --target win_rate=0.3..0.6 --runs 500 --apply --out p.toml");
        assert_eq!(tuned["changes"][0]["to"], 59.5);
        let edited = text.replace("52", if is_european { "59,5" } else { "59.5" });
        assert_eq!(desk.files("duel")["units.csv"], encoded(&edited, label), "{label}");
    }
}

#[test]
fn an_encoding_with_little_to_go_on_is_a_warning_that_a_setting_ends() {
    let desk = Desk::new();
    desk.write("duel/skills.csv", encoded("id,name,duration,hit\nattack,攻击,1,physical\n", "gbk"));
    assert_eq!(desk.faults("check duel"), ["guessed-encoding"]);
    assert!(desk.run("check duel").err.contains("`files.\"skills.csv\".encoding`"));
    desk.edit(
        "duel/sonmat.toml",
        "[stats]",
        "[files.\"skills.csv\"]\nencoding = \"cp936\"\n[stats]",
    );
    assert_eq!(desk.faults("check duel"), [""; 0]);
    assert_eq!(
        desk.json("inspect duel/skills.csv")["tables"][0]["rows"][0]["fields"]["name"],
        "攻击"
    );
}

#[test]
fn headers_and_references_in_any_case_percentages_and_renamed_columns_give_the_same_fight() {
    let desk = Desk::new();
    let clean = desk.run(FIGHT).out;
    desk.edit(
        "duel/units.csv",
        "id,hp,atk,def,crit_rate",
        "전투원 목록\n\n이름, 체력 ,ATK,Def,Crit  Rate",
    );
    desk.edit("duel/units.csv", "0.15", "15%");
    desk.edit("duel/skills.csv", "physical", " Physical ");
    desk.edit("duel/sonmat.toml", "realtime", "Realtime");
    desk.edit("duel/sonmat.toml", "\"attack\"", "\"ATTACK\"");
    assert!(desk.run("check duel").err.contains("set `columns.\"이름\" = \"id\"`"));
    desk.edit(
        "duel/sonmat.toml",
        "[stats]",
        "[files.\"*\"]\ncolumns = { \"이름\" = \"id\", \"체력\" = \"hp\" }\n[stats]",
    );
    assert_eq!((desk.faults("check duel"), desk.run(FIGHT).out), (vec![], clean));
}

#[test]
fn a_date_a_range_and_a_doubtful_comma_are_not_arithmetic() {
    for (cell, cause) in [
        ("2026-01-02", "date"),
        ("1/2/2026", "date"),
        ("40-45", "range"),
        ("#DIV/0!", "no result"),
        ("\"4,2\"", "`decimal`"),
    ] {
        let desk = Desk::new();
        desk.edit("duel/units.csv", ",42,", &format!(",{cell},"));
        assert_eq!(desk.faults("check duel"), ["not-a-number"], "{cell}");
        assert!(desk.run("check duel").err.contains(cause), "{cell}");
    }
}

#[test]
fn ids_that_are_one_number_stay_four_ids() {
    let desk = Desk::with_gym();
    desk.write(
        "gym/units.csv",
        "id,hp,atk,skills\n1E3,9,1,swing\n1000,9,2,swing\n007,9,3,swing\n7,9,4,swing\n",
    );
    let analysis = desk.json(&format!("analyze gym --out report {BRIEF}"));
    let ids: Vec<_> =
        items(&analysis["characters"]).iter().map(|character| &character["id"]).collect();
    assert_eq!(json!(ids), json!(["7", "007", "1000", "1E3"]));
}

#[test]
fn an_id_in_two_files_is_an_error_that_names_both() {
    let desk = Desk::with_gym();
    desk.write("gym/more.csv", "More units\nid,hp,atk,skills\nmonk,1,1,swing\n");
    desk.edit("gym/sonmat.toml", "'units.csv'", "['units.csv', 'more.csv']");
    let found = desk.run("check gym --json").json()["diagnostics"][0].take();
    assert_eq!(
        (&found["code"], &found["file"], &found["line"]),
        (&json!("duplicate-id"), &json!("more.csv"), &json!(3))
    );
    assert!(found["message"].as_str().unwrap().contains("units.csv:3"));
}

#[test]
fn one_check_reports_the_manifest_a_missing_file_and_the_rows_without_their_echoes() {
    let desk = Desk::new();
    desk.edit("duel/sonmat.toml", "clock", "colck");
    desk.edit(
        "duel/sonmat.toml",
        "[stats]",
        "[limits]\nseconds = \"long\"\n[files.\"unit.csv\"]\n[stats]",
    );
    desk.edit("duel/sonmat.toml", "skills.csv", "skils.csv");
    desk.edit("duel/units.csv", "monster", "ogre");
    let mut codes = desk.faults("check duel");
    codes.sort();
    assert_eq!(
        codes,
        ["bad-setting", "duplicate-id", "missing-file", "unknown-reference", "unknown-setting"]
    );
    assert_eq!(desk.run("check duel --json").json()["counts"]["units"], 3);
    desk.write(
        "duel/sonmat.toml",
        "format = 1\nname = “Duel”\n[tables]\nunits = \"data\\units.csv\"\n",
    );
    let said = desk.run("check duel").err;
    assert!(said.contains("curly") && said.contains("write a path with `/`"), "{said}");
}

/// The DPS of one of these units, in the gym. A swing takes 1 s, so that is its attack.
fn basic_dps(desk: &Desk, units: &str, id: &str) -> f64 {
    desk.write("gym/units.csv", units);
    let analysis = desk.json(&format!("analyze gym --out report {BRIEF}"));
    by_id(&analysis["characters"], id)["sheet"]["basic"].as_f64().unwrap()
}

#[test]
fn a_unit_called_average_and_an_id_with_a_hash_are_read() {
    for id in ["average", "Total", "#003"] {
        let desk = Desk::with_gym();
        let units =
            format!("id,hp,atk,skills\nlow,90,10,cut;swing\nhigh,90,30,swing\n{id},90,20,swing\n");
        assert_eq!(basic_dps(&desk, &units, id), 20.0);
        assert_eq!(desk.faults("check gym"), [""; 0]);
    }
}

#[test]
fn a_filled_row_that_is_left_out_fails_a_strict_analysis() {
    let (header, knight) = ("id,hp,atk,skills", "knight,90,10,cut;swing");
    for rows in [
        [header, knight, "#monk,80,5,swing"],
        ["monk,80,5,swing", header, knight],
        [header, knight, "Total,90,10,"],
    ] {
        let desk = Desk::with_gym();
        desk.write("gym/units.csv", rows.join("\n"));
        assert_eq!(desk.json("check gym")["counts"]["units"], 1);
        let ran = desk.run(&format!("analyze gym --out report --strict {BRIEF}"));
        assert!(ran.code == 1 && ran.err.contains("left out"), "{rows:?}: {}", ran.err);
    }
}

#[test]
fn a_file_with_no_header_gets_a_message_that_names_the_setting() {
    let desk = Desk::new();
    desk.write("moves.csv", "31,Jab,A quick blow,8,2\n32,Hook,A slow one,14,5\n");
    let ran = desk.run("inspect moves.csv");
    assert!(ran.code == 1 && ran.err.contains("`files.\"moves.csv\".header_row`"), "{}", ran.err);
}

#[test]
fn a_pack_reads_a_number_in_brackets_as_negative() {
    let desk = Desk::with_gym();
    desk.edit("gym/sonmat.toml", "a.atk * a.might", "(a.atk + a.curse)");
    assert_eq!(basic_dps(&desk, "id,hp,atk,curse,skills\nmonk,90,10,(3),swing\n", "monk"), 7.0);
}

#[test]
fn numbered_ids_with_commas_between_them_are_a_list() {
    let desk = Desk::new();
    desk.write(
        "duel/skills.csv",
        "id,duration,hit\nattack,1,physical\n201,1,physical\n305,1,physical\n",
    );
    let units = desk.read("duel/units.csv");
    let with_skills = |list: &str| {
        let cells = ["skills", list, "attack", "attack"];
        let lines = units.lines().zip(cells).map(|(line, cell)| format!("{line},\"{cell}\"\n"));
        desk.write("duel/units.csv", lines.collect::<String>());
        desk.run(FIGHT)
    };
    let clean = with_skills("201;305");
    assert_eq!(clean.code, 0, "{}", clean.err);
    for list in ["201,305", "201, 305"] {
        assert_eq!((with_skills(list).out, desk.faults("check duel")), (clean.out.clone(), vec![]));
    }
    // As a spreadsheet stores it.
    assert!(with_skills("201305").err.contains("put `;` between the items"));
}
