//! Packs and exports in .xlsx, which another library writes here.

use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};
use serde_json::json;

use crate::support::{BRIEF, Desk, by_id, items};

/// A sheet with a title, whose table starts at C3.
fn sheet(name: &str, csv: &str) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap().write(0, 0, "Balance, second pass").unwrap();
    for (row, line) in (2..).zip(csv.lines()) {
        for (column, cell) in (2..).zip(line.split(',')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    sheet
}

fn save(desk: &Desk, file: &str, sheets: impl IntoIterator<Item = Worksheet>) {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    desk.write(file, workbook.save_to_buffer().unwrap());
}

/// The duel as one workbook, with its units' sheet changed.
fn duel(change: impl FnOnce(&mut Worksheet)) -> Desk {
    let desk = Desk::new();
    let mut units = sheet("Fighters", &desk.read("duel/units.csv"));
    change(&mut units);
    save(
        &desk,
        "duel/game.xlsx",
        [sheet("Notes", "Read me"), units, sheet("Skills", &desk.read("duel/skills.csv"))],
    );
    desk.edit("duel/sonmat.toml", "units.csv", "game.xlsx#fighters");
    desk.edit("duel/sonmat.toml", "skills.csv", "game.xlsx");
    desk
}

#[test]
fn a_workbook_with_percentages_formulas_and_merged_cells_gives_the_same_fight() {
    let desk = duel(|units| {
        units.write_with_format(3, 6, 0.15, &Format::new().set_num_format("0%")).unwrap();
        units.write(3, 3, Formula::new("=300*2").set_result("600")).unwrap();
        units.merge_range(4, 3, 5, 3, "700", &Format::new()).unwrap();
    });
    let fight = "fight duel --a hero --b ogre --json";
    assert_eq!(
        (desk.faults("check duel"), desk.run(fight).out),
        (vec![], Desk::new().run(fight).out)
    );
}

#[test]
fn a_date_and_a_failed_formula_are_reported_at_their_cells() {
    let desk = duel(|units| {
        units.write_with_format(3, 4, 46024, &Format::new().set_num_format("d-mmm")).unwrap();
        units.write(5, 5, Formula::new("=1/0").set_result("#DIV/0!")).unwrap();
    });
    let found = desk.run("check duel --json").json()["diagnostics"].take();
    assert_eq!(
        json!([found[0]["cell"], found[1]["cell"], found[1]["line"]]),
        json!(["Fighters!E4", "Fighters!F6", 6])
    );
    assert!(desk.run("check duel").err.contains("game.xlsx:Fighters!E4"));
}

#[test]
fn a_sheet_that_cannot_be_told_and_a_file_that_is_no_workbook_are_refused() {
    let desk = duel(|_| {});
    desk.edit("duel/sonmat.toml", "#fighters", "");
    assert_eq!(desk.faults("check duel"), ["unknown-sheet"]);
    let whole = desk.files("duel").remove("game.xlsx").unwrap();
    for bytes in [&whole[..whole.len() / 2], b"\xd0\xcf\x11\xe0 an old or locked workbook"] {
        desk.write("duel/game.xlsx", bytes);
        assert_eq!(desk.faults("check duel"), ["broken-workbook"]);
    }
}

#[test]
fn a_workbook_is_never_edited() {
    let desk = duel(|_| {});
    let before = desk.files("duel");
    let ran = desk.run("tune duel --a hero --b ogre --knob units.ogre.atk=52..59:7 --target win_rate=0.3..0.7 --runs 500 --apply");
    assert!(ran.code == 1 && ran.err.contains("not-editable"), "{}", ran.err);
    assert_eq!(desk.files("duel"), before);
}

#[test]
fn a_designers_workbook_goes_through_a_suggested_profile_to_the_report() {
    let desk = Desk::new();
    let heroes = sheet("영웅", "이름,체력,공격력,공격간격\n검사,900,50,0.5\n궁수,600,60,1");
    let skills = sheet("스킬", "스킬,영웅,계수,쿨타임,선딜,후딜\n강타,검사,400,9,0.25,0.75");
    save(&desk, "game/밸런스.xlsx", [heroes, skills]);
    desk.write("game/~$밸런스.xlsx", "a lock");
    desk.json("import game --suggest-profile --out game");
    let analysis = desk.json("analyze game --out report --lang ko");
    // Three casts of 200 in 3 s, and 27 s at 100 a second.
    let figures = |rank: usize| analysis["characters"][rank]["sheet"]["rotation"].clone();
    assert_eq!([figures(0), figures(1)], [110.0, 60.0]);
}

#[test]
fn a_formula_that_a_script_has_stored_as_0_is_refused_with_the_remedy() {
    let desk = duel(|units| {
        units.write(3, 4, Formula::new("=D4/10")).unwrap();
    });
    let found = desk.run("check duel --json").json()["diagnostics"][0].take();
    assert_eq!(json!([found["code"], found["cell"]]), json!(["not-a-number", "Fighters!E4"]));
    assert!(found["remedy"].as_str().unwrap().contains("recalculate"));
}

/// The workbook and cell of the first row behind a character, as the report has them too.
fn first_input(desk: &Desk, folder: &str, character: &str) -> String {
    let analysis = desk.json(&format!("analyze {folder} --out report {BRIEF}"));
    let inputs = items(&by_id(&analysis["characters"], character)["inputs"]);
    let own = inputs.iter().find(|input| input["address"] == format!("units.{character}")).unwrap();
    let place = [&own["file"], &own["cell"]].map(|part| part.as_str().unwrap()).join(":");
    assert!(desk.read("report/report.html").contains(&place), "{place}");
    place
}

#[test]
fn the_report_names_a_workbooks_rows_by_sheet_and_cell() {
    let desk = duel(|_| {});
    assert_eq!(first_input(&desk, "duel", "hero"), "game.xlsx:Fighters!C4");

    let desk = Desk::new();
    let heroes = sheet("Heroes", "Hero,Atk\nKnight,50\nArcher,60");
    save(&desk, "game/data.xlsx", [heroes, sheet("Skills", "Skill,Rate\nCut,2\nHex,high")]);
    desk.write(
        "game/profile.toml",
        "format = 1\ntables.basic.enabled = false\ntables.characters = { table = 'Heroes', base_damage = 'Atk' }\n\
         tables.skills = { table = 'Skills', owner = 'Archer', rate = 'Rate', cooldown = 5 }",
    );
    assert_eq!(first_input(&desk, "game", "Archer"), "data.xlsx:Heroes!C5");
    assert!(
        desk.read("report/pack/sources.csv").contains("units.Archer.attack,data.xlsx,5,Heroes!D5")
    );
    assert!(desk.run("check game").err.contains("data.xlsx:Skills!D5"));
}
