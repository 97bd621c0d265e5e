//! `--suggest-profile` on plain sheets.

use crate::support::{Desk, items, repository};

#[test]
fn links_long_tables_and_waves_are_found_from_the_values() {
    let desk = Desk::new();
    desk.copy(&repository().join("examples/sheets"), "game");
    let suggestion = desk.json("import game --suggest-profile --out game --force");
    assert_eq!(suggestion["fails"], false);
    let open: Vec<_> = items(&suggestion["undecided"])
        .iter()
        .map(|open| open["setting"].as_str().unwrap())
        .collect();
    assert!(
        ["hits.strike.damage", "clock", "tables.stages.set.size"]
            .iter()
            .all(|key| open.contains(key)),
        "{open:?}"
    );
    assert_eq!(desk.read("game/profile.toml").matches("# CHECK").count(), open.len());
    let units = desk.drawn("units", "id,ranked,hp,skills");
    assert!(
        units.contains("4,,330,102;100;basic_attack")
            && units.contains("903,false,900,105;100;basic_attack"),
        "{units}"
    );
    assert!(
        desk.drawn("members", "team,wave,unit,level,count")
            .ends_with("stage_4,2,903,12,1 stage_4,2,901,10,2")
    );
}

#[test]
fn sheets_that_number_their_rows_alike_are_told_apart_by_their_names() {
    let desk = Desk::with_sheets(
        "",
        &[
            ("heroes", "id,hp,attack,armor,skill_ids 1,90,9,1,1;2 2,80,8,2,2"),
            ("monsters", "id,hp,attack,armor,skill_ids 1,30,5,0,1 2,40,6,1,1"),
            ("skills", "id,damage,cooldown 1,1.5,3 2,2,5"),
            ("stage_monsters", "stage_id,monster_id,count 1,1,2 1,2,1 2,2,2"),
        ],
    );
    desk.json("import game --suggest-profile --out game --force");
    assert_eq!(
        desk.drawn("members", "team,unit,count"),
        "stage_1,monsters_1,2 stage_1,monsters_2,1 stage_2,monsters_2,2"
    );
    assert!(
        desk.drawn("units", "id,skills")
            .starts_with("heroes_1,1;2;basic_attack heroes_2,2;basic_attack")
    );
}

#[test]
fn a_table_of_each_weapons_attacks_gives_a_character_for_each_weapon() {
    let attacks = "---,Damage,Windup,Recovery Default.Cut,30,0.5,0.5 Default.Stab,20,0.4,0.4 Axe.Cut,60,-1,1 Axe.Stab,-1,-1,-1 Dirk.Cut,-1,0.25,-1 Dirk.Stab,40,-1,0.1";
    let desk = Desk::with_sheets("", &[("Attacks", attacks)]);
    desk.json("import game --suggest-profile --out game --force");
    assert_eq!(desk.drawn("units", "id"), "Axe Dirk");
    assert_eq!(
        desk.drawn("skills", "id,rate,duration"),
        "Axe_Cut_1,60,1.5 Axe_Stab_1,20,0.8 Dirk_Cut_1,30,0.75 Dirk_Stab_1,40,0.5"
    );
}

#[test]
fn a_suggestion_that_fails_says_so_in_its_first_line_and_in_the_output() {
    let desk = Desk::with_sheets(
        "",
        &[
            ("Units", "id,hp,atk,def,skills a,5,1,0,s1 b,6,2,0,s1;s2;s3;s4;nope"),
            ("Skills", "id,power,cooldown s1,1,1 s2,1,1 s3,1,1 s4,1,1"),
        ],
    );
    let ran = desk.run("import game --suggest-profile");
    assert!(
        ran.out.lines().next().unwrap().contains("FAILS") && ran.err.contains("it FAILS"),
        "{}{}",
        ran.out,
        ran.err
    );
    assert_eq!(desk.json("import game --suggest-profile")["fails"], true);
}
