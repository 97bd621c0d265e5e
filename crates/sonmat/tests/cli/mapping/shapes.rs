//! Several rows from one, default rows, and what a cell can hold.

use rust_xlsxwriter::{Format, Workbook};

use super::assert_says;
use crate::support::{Desk, items};

const RATS: &str = "rules.level = 'level'\nstats.level = 1\ntables.units.set = [{ id = 'rat', hp = 1 }, { id = 'bat', hp = 1 }]\n\
    tables.teams = { table = 'Wave', distinct = '{stage}', set.id = 's{stage}' }\n[tables.members]\ntable = 'Wave'\n";

#[test]
fn repeated_columns_give_a_row_for_each_group_that_is_filled() {
    let profile = format!(
        "{RATS}repeat = {{ who = 'm{{n}}_id', level = 'm{{n}}_lv' }}\nset = {{ team = 's{{stage}}', unit = '{{who}}', level = '{{level}}', wave = '{{n}}' }}"
    );
    let desk = Desk::with_sheets(
        &profile,
        &[(
            "Wave",
            "stage,m1_id,m1_lv,m10_id,m10_lv,m2_id,m2_lv,mode_id 1,rat,3,bat,5,rat,4,x 2,,,,,bat,9,y",
        )],
    );
    assert_eq!(
        desk.drawn("members", "team,unit,level,wave"),
        "s1,rat,3,1 s1,rat,4,2 s1,bat,5,10 s2,bat,9,2"
    );
}

#[test]
fn a_list_in_a_cell_gives_a_row_for_each_item_with_its_parts() {
    let profile = format!(
        "{RATS}each = 'foes'\nsplit.item = ['{{who}}*{{many}}', '{{who}}']\nset = {{ team = 's{{stage}}', unit = '{{who}}', count = '{{many}}' }}"
    );
    let desk = Desk::with_sheets(&profile, &[("Wave", "stage,foes 1,rat*3|bat 2,bat*2")]);
    assert_eq!(desk.drawn("members", "id,unit,count"), "s1:1,rat,3 s1:2,bat, s2:1,bat,2");
}

#[test]
fn default_rows_go_by_template_nearest_first_and_one_that_is_missing_is_an_error() {
    let profile = "stats.atk = 0\n[tables.units]\ntable = 'Move'\nunset = -1\nsplit.row = '{weapon}.{move}'\nwhere = \"move != ''\"\n\
        default_row = ['{weapon}', 'Default.{move}']\nset = { hp = '{hp}', atk = '{atk}' }";
    let desk = Desk::with_sheets(
        profile,
        &[("Move", "id,hp,atk Default.cut,1,2 axe,10,-1 axe.cut,-1, club.cut,,30")],
    );
    assert_eq!(desk.drawn("units", "id,hp,atk"), "axe.cut,10,2 club.cut,1,30");

    let profile = "[tables.units]\ntable = 'Foe'\ndefault_row = '{parent}'\nset.hp = '{hp}'";
    let desk = Desk::with_sheets(profile, &[("Foe", "id,parent,hp a,,5 b,a, c,b,")]);
    assert_eq!(desk.drawn("units", "id,hp"), "a,5 b,5 c,5");
    desk.edit("game/Foe.csv", "b,a,", "b,z,");
    assert_says(&desk.said("unknown-reference"), "Foe.csv:3", "`z`");
}

#[test]
fn an_empty_field_empties_its_cell_and_never_leaves_half_a_formula() {
    let profile = "stats.atk = 4\n[tables.units]\ntable = 'Foe'\nwhere = 'not hidden'\nset = { hp = '{hp} + {more}', atk = '{atk * 2}' }\n";
    let desk =
        Desk::with_sheets(profile, &[("Foe", "id,hp,more,atk,hidden a,5,1,3, b,5,,, c,1,1,1,1")]);
    assert_says(&desk.said("missing-value"), "Foe.csv:3", "`more`");
    desk.edit("game/profile.toml", "where", "empty.more = 0\nwhere");
    assert_eq!(desk.drawn("units", "id,hp,atk"), "a,5 + 1,6 b,5 + 0,");
}

#[test]
fn messages_point_at_the_sheets_cell_or_at_the_profiles_line() {
    let desk = |set: &str| {
        let profile = format!("[tables.units]\ntable = 'Foe'\n{set}");
        Desk::with_sheets(&profile, &[("Foe", "id,Health,kind a,5,big b,oops,tiny")])
    };
    assert_says(&desk("set.hp = '{Health}'").said("unknown-name"), "Foe.csv:3", "oops");
    assert_says(&desk("set.hp = '{Helth}'").said("missing-field"), "profile.toml:4", "Helth");
    assert_says(
        &desk("set.hp = 1\nset.name = 'kind'").said("missing-braces"),
        "profile.toml:5",
        "kind",
    );
    assert_says(
        &desk("set.hp = 1\nset.polcy = 1").said("unread-column"),
        "profile.toml:5",
        "polcy",
    );
    assert_says(
        &desk("set.hp = { by = '{kind}', big = 9 }").said("unknown-choice"),
        "Foe.csv:3",
        "tiny",
    );
    assert_says(&desk("set = { id = 'x', hp = 1 }").said("duplicate-id"), "Foe.csv:3", "Foe.csv:2");
    assert_says(&desk("wher = 1\nset.hp = 1").said("unknown-setting"), "profile.toml:4", "wher");
    assert_says(
        &desk("set.hp = 1\n[hits.x]\ndamage = 'a.akt'").said("unknown-name"),
        "profile.toml:6",
        "akt",
    );
}

#[test]
fn a_manifest_can_mix_its_own_files_with_drawn_tables_and_draw_from_json() {
    let desk = Desk::new();
    desk.write("game/sonmat.toml", "format = 1\n[tables]\nskills = 'skills.csv'\nunits = ['units.csv', { table = 'Enemies', set = { id = 'e{id}', hp = '{params.0}', skills = '{moves}' } }]");
    desk.write("game/skills.csv", "id,duration\nbite,1\nclaw,1\n");
    desk.write("game/units.csv", "id,hp,skills\nhero,9,bite\n");
    desk.write("game/Enemies.json", r#"[null, {"id": 1, "name": "Bat", "params": [20, 0], "moves": ["claw", "bite"]}, {"id": 2, "name": "Bat", "params": [30, 0]}]"#);
    assert_eq!(desk.drawn("units", "id,hp,skills"), "hero,9,bite e1,20,claw;bite e2,30,");
}

const LUBAN: [&str; 7] = [
    "##var,id,name,*effects,,pos,",
    "##type,int,string,list,,vec,",
    "##var,,,kind,amount,x,y",
    "##,编号,名称,类型,数值,横,纵",
    ",1,Cut,hit,2,7,8",
    ",,,heal,3,,",
    ",2,Jab,hit,4,0,0",
];

const FROM_LUBAN: &str = "tables.units.set = { id = 'a', hp = 9, skills = '1;2' }\nhits.x.damage = 'amount'\n\
    tables.skills = { table = 'Skill', set.duration = '{pos.y + 1}' }\n[tables.actions]\ntable = 'Skill'\neach = 'effects'\n\
    set = { skill = '{id}', do = '{item.kind}', what = { by = '{item.kind}', hit = 'x', else = '' }, amount = '{item.amount}' }";

pub fn luban_csv() -> Desk {
    Desk::with_sheets(FROM_LUBAN, &[("Skill", &LUBAN.join(" "))])
}

#[test]
fn lubans_records_go_on_over_several_rows_in_csv_and_in_a_workbook() {
    let workbook = Desk::with_sheets(FROM_LUBAN, &[]);
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.merge_range(0, 3, 0, 4, "*effects", &Format::new()).unwrap();
    for (row, cells) in (0..).zip(LUBAN) {
        (0..)
            .zip(cells.split(','))
            .filter(|(_, cell)| !cell.is_empty())
            .for_each(|(column, cell)| _ = sheet.write(row, column, cell).unwrap());
    }
    book.save(workbook.path("game/Skill.xlsx")).unwrap();
    for desk in [&luban_csv(), &workbook] {
        assert_eq!(desk.drawn("actions", "id,do,amount"), "1:1,hit,2 1:2,heal,3 2:1,hit,4");
        assert_eq!(desk.drawn("skills", "id,duration"), "1,9 2,1");
    }
    assert!(workbook.drawn("sources", "id,cell").contains("actions.1:2.amount,Sheet1!E6"));
}

#[test]
fn every_cell_of_a_real_luban_sheet_is_read() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES").map(std::path::PathBuf::from) else {
        return;
    };
    let desk = Desk::new();
    desk.write("skills.xlsx", std::fs::read(samples.join("sheets/CharaSkills.xlsx")).unwrap());
    let rows = desk.json("inspect skills.xlsx")["tables"][0]["rows"].take();
    let effects = items(&rows).iter().flat_map(|row| items(&row["fields"]["EffectInfos"]));
    let filled = effects
        .flat_map(|effect| effect.as_object().unwrap().values())
        .filter(|cell| !cell.is_null());
    assert_eq!((items(&rows).len(), filled.count()), (8, 63));
}

#[test]
fn ids_that_were_saved_with_a_point_are_the_same_ids_and_a_group_that_lacks_a_column_is_named() {
    let profile = "tables.skills.set.id = 7\ntables.units = { table = 'Foe', set = { hp = { by = '{size}', 2 = 9, else = 1 }, skills = '{move}' } }\n\
        tables.teams.set.id = 't'\n[tables.members]\ntable = 'Wave'\nrepeat = { who = 'id{n}', many = 'count{n}' }\n\
        join = [{ table = 'Foe', key = '{who}' }]\nset = { team = 't', unit = '{who}', count = '{many}' }\n[defaults.skills]\nduration = 1";
    let desk = Desk::with_sheets(
        profile,
        &[
            ("Foe", "id,size,move 1,2.0,7.0 2.0,3,7"),
            ("Wave", "wave,id1,count1,id2,count2 1,1.0,2.0,2,1"),
        ],
    );
    assert_eq!(desk.drawn("units", "id,hp,skills"), "1,9,7 2,1,7");
    assert_eq!(desk.drawn("members", "unit,count"), "1,2 2,1");
    desk.edit("game/Wave.csv", "count2", "other");
    assert_says(&desk.said("missing-field"), "profile.toml:7", "group `2`");
}
