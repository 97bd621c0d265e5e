//! Tuned values go back to the cells that they were drawn from.

use sonmat::{Loader, Pack};
use sonmat_tables::Folder;

use super::shapes::luban_csv;
use crate::support::Desk;

/// The lines that a change edits, or the code of its refusal.
fn edited(desk: &Desk, address: &str, to: f64) -> String {
    let pack = Pack::open(desk.path("game")).unwrap();
    let change =
        pack.compiled().change(address, pack.compiled().draft.number(address).unwrap(), to);
    match Loader::new().edited_files(&Folder::new(desk.path("game")), &[change]) {
        Ok(files) => {
            let (name, bytes) = files.iter().next().unwrap();
            let (old, new) =
                (desk.read(&format!("game/{name}")), String::from_utf8(bytes.to_vec()).unwrap());
            let lines = old.lines().zip(new.lines()).filter(|(old, new)| old != new);
            format!("{name}: {}", lines.map(|(_, new)| new).collect::<Vec<_>>().join(" "))
        }
        Err(refusal) => refusal[0].code.to_owned(),
    }
}

#[test]
fn a_value_goes_back_through_each_kind_of_mapping() {
    let desk = Desk::new();
    desk.copy(&crate::support::repository().join("examples/sheets"), "game");
    for (address, to, lines) in [
        ("units.4.base_atk", 60.0, "HeroStat.csv: 4,ATK,60"),
        ("units.902.base_hp", 250.0, "Monster.csv: 902,Bandit,산적,250,40,16,46,101,100"),
        ("skills.102.cooldown", 5.0, "Skill.csv: 102,Volley,일제 사격,Attack,All,90,4,"),
        ("actions.101:1.amount", 2.05, "Skill.csv: 101,Heavy blow,강타,Attack,One,205,2,"),
        ("modifiers.501:1.value", -0.4, "Buff.csv: 501,Sundered,방어 약화,DEF,-40,3"),
        ("members.stage_2:2.level", 9.0, "StageWave.csv: 2,1,901,5,3,902,9,1"),
        ("teams.stage_3.hp_bonus", 15.0, "Stage.csv: 3,Camp,야영지,6,15"),
        ("stats.level", 2.0, "profile.toml: level = 2"),
        ("actions.101:1.amount", 2.055, "not-a-whole-number"),
    ] {
        assert_eq!(edited(&desk, address, to), lines);
    }
    assert_eq!(edited(&luban_csv(), "actions.1:2.amount", 6.0), "Skill.csv: ,,,heal,6,,");
}

#[test]
fn a_cell_that_feeds_another_value_too_is_refused_and_a_written_row_goes_to_the_profile() {
    let profile = "stats = { atk = 0, def = 0 }\n[[tables.units]]\ntable = 'Foe'\nset = { hp = '{size}', atk = '{size} * 2', def = '{def}' }\n\
        [[tables.units]]\nset = { id = 'z', hp = 3 }";
    let desk = Desk::with_sheets(profile, &[("Foe", "id,size,def a,5,1")]);
    assert_eq!(edited(&desk, "units.a.hp", 6.0), "shared-value");
    assert_eq!(edited(&desk, "units.a.def", 6.0), "Foe.csv: a,5,6");
    assert_eq!(edited(&desk, "units.z.hp", 4.0), "profile.toml: set = { id = 'z', hp = 4 }");
}

#[test]
fn the_worked_example_finds_its_must_pick_and_the_tuner_mends_it_in_the_sheet() {
    let desk = Desk::new();
    desk.json("new game --template sheets");
    let page =
        std::fs::read_to_string(crate::support::repository().join("docs/own-sheets.md")).unwrap();
    let example = page.split("\n## Other shapes").next().unwrap();
    let blocks = example.split("```toml\n").skip(1).map(|block| block.split("```").next().unwrap());
    assert_eq!(blocks.collect::<Vec<_>>().join("\n"), desk.read("game/profile.toml"));

    let first =
        desk.json("analyze game --out report --no-proposals --runs 600")["characters"][0].take();
    assert_eq!((first["id"].as_str(), first["tier"].as_str()), (Some("4"), Some("OP")));
    let odd: Vec<_> = crate::support::items(&first["odd"]).iter().map(|own| &own["path"]).collect();
    assert_eq!(odd, ["units.4.base_atk"]);
    let before = desk.read("game/HeroStat.csv");
    desk.json("tune game --knob units.4.base_atk=40..78:1 --target dps.4=55..60 --runs 400 --apply --out patch.toml");
    let after = desk.read("game/HeroStat.csv");
    let changed: Vec<_> = before
        .lines()
        .zip(after.lines())
        .filter(|(old, new)| old != new)
        .map(|(old, _)| old)
        .collect();
    assert_eq!(changed, ["4,ATK,78"]);
}
