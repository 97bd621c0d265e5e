//! Every table, in every way of dressing it: it reads as the bare table does, or a message says that it may not.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

use sonmat_diagnostics::Severity;
use sonmat_tables::{Files, Layouts, Needs, Table, read_table};

/// Rows are parted by ` / `.
const TABLES: [&str; 22] = [
    "id,hp / a,600 / b,70",
    "id,role / a,Tank / b,Healer",
    "id,hp,crit / a,600,0.5 / b,70,1",
    "id,name,hp,atk / 101,기사,600,40 / 102,궁수,70,55",
    "name,id,hp / Knight,a,600 / Archer,b,70",
    "id,hp,atk / a,level * 10,dex + 2 / b,700,52",
    "---,Damage / Slash,30 / Stab,45",
    "---,Damage,Icon,Range / Slash,30,None,2 / Stab,45,None,1",
    "Name,Value / Gravity,980 / Jump,420",
    "Name,Role / Knight,Tank / Cleric,Healer",
    "Name,1,2,3 / hp,10,20,30 / atk,4,5,6",
    "Hero,hp / Knight,600 / Archer,70",
    "Hero,hp / Knight,600",
    "Hero,Class / Knight,Tank / Cleric,Healer",
    "Hero,Class,Home / Knight,Tank,North / Cleric,Healer,South",
    "Hero,Class,hp / Knight,Tank,600 / Cleric,Healer,70",
    "Hero,hp,atk,def / Knight,600,40,12 / Archer,70,55,3",
    "Hero name,Max HP,Attack power / Iron Knight,600,40 / Elf Archer,70,55",
    "Level,Exp / 1,0 / 2,100 / 3,250",
    "Level,Exp,Gold / 1,0,5 / 2,100,8 / 3,250,12",
    "이름,체력 / 기사,600 / 궁수,70",
    "이름,직업,체력,공격력 / 기사,전사,600,40 / 궁수,사수,70,55",
];

/// A row that starts with `*` is cut to the table's width.
const ABOVE: [&str; 22] = [
    "",
    "Heroes",
    "Heroes / ",
    "영웅 밸런스 표 / ",
    "Heroes,draft",
    "Heroes,draft / ",
    "Our heroes, v2",
    "Our heroes, v2 / ",
    "영웅,초안",
    "Heroes,2026",
    "Version,3 / ",
    "Author,Kim / Version,3",
    "Author,Kim / Version,3 / ",
    "Exported:,2026-01-02 / By:,a script",
    "# Heroes, by level",
    "Heroes,draft,Kim / ",
    "*Who,Stats,,",
    "*1,2,3,4",
    "*이름,능력치,비고,기타",
    "*캐릭터,수치,확률,등급",
    "Heroes /  / *캐릭터,수치,확률,등급",
    "*Row name,First value,Second value,Third value",
];

const UNDER: [&str; 7] = [
    "",
    "*string,int,float,int",
    "*아이디,능력치,비고,기타",
    "*캐릭터,수치,확률,등급",
    "*string,int,float,int / *아이디,능력치,비고,기타",
    "*Row name,First value,Second value,Third value",
    "// check these",
];

fn dressed(table: &str, above: &str, under: &str, margin: &str) -> String {
    let (header, data) = table.split_once(" / ").unwrap();
    let width = header.split(',').count();
    let parts = [above, header, under, data].into_iter().filter(|part| !part.is_empty());
    let line = |row: &str| {
        let cut = |row: &str| row.split(',').take(width).collect::<Vec<_>>().join(",");
        format!("{margin}{}\n", row.strip_prefix('*').map_or_else(|| row.to_owned(), cut))
    };
    parts.flat_map(|part| part.split(" / ")).map(line).collect()
}

fn shown(table: &Table) -> String {
    let named = || (0..table.columns.len()).filter(|column| !table.columns[*column].is_empty());
    let header: Vec<&str> = named().map(|column| table.columns[column].as_str()).collect();
    let rows = table.rows.iter().map(|row| named().map(|column| row.cell(column)).collect());
    [header].into_iter().chain(rows).map(|cells| cells.join(",")).collect::<Vec<_>>().join(" / ")
}

/// What is read, unless an error or a warning comes with it.
fn read_in_silence(text: &str, needed: &str) -> Option<String> {
    let mut layouts = Layouts::default();
    layouts.expect("t", Needs::of(needed.split(',')));
    let files = Files::from_iter([("t.csv", text)]);
    let sheet = read_table(&files, "t.csv", "t", &layouts).unwrap();
    sheet.findings.iter().all(|found| found.severity == Severity::Note).then(|| shown(&sheet.table))
}

#[test]
fn a_bare_table_is_read_as_it_is_with_no_message() {
    for table in TABLES {
        assert_eq!(read_in_silence(&dressed(table, "", "", ""), "").as_deref(), Some(table));
    }
}

#[test]
fn no_layout_is_misread_in_silence() {
    let mut misread = Vec::new();
    for table in TABLES {
        for above in ABOVE.iter().filter(|above| !could_head(above, table)) {
            for (under, margin) in UNDER.iter().flat_map(|under| [(under, ""), (under, ",,")]) {
                let text = dressed(table, above, under, margin);
                if let Some(read) = read_in_silence(&text, "").filter(|read| read != table) {
                    misread.push(format!("{} => {read}", text.replace('\n', " / ")));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{} misread:\n{}", misread.len(), misread.join("\n"));
}

/// Nothing marks the header of a table that has only words, and no `id` or `Name`. With a full row of words right
/// above it, it has the very shape of a bare table that is one row longer.
fn could_head(above: &str, table: &str) -> bool {
    let has_number = |text: &str| text.split([',', ' ']).any(|cell| cell.parse::<f64>().is_ok());
    let width = |text: &str| text.split(" / ").next().unwrap().split(',').count();
    let last = above.rsplit(" / ").next().unwrap();
    let is_full = last.starts_with('*') || width(last) == width(table);
    let is_marked = has_number(table) || table.starts_with("id,") || table.starts_with("Name,");
    is_full && !has_number(last) && !last.contains([':', '#']) && !is_marked
}

#[test]
fn with_its_columns_known_a_table_of_numbers_needs_no_message() {
    for table in [
        "id,hp,crit / a,600,0.5 / b,70,1",
        "id,name,hp,atk / 101,기사,600,40 / 102,궁수,70,55",
        "Hero,hp,atk,def / Knight,600,40,12 / Archer,70,55,3",
    ] {
        // A row that numbers the columns is filled as data is, and so gets a warning.
        for above in ABOVE.iter().filter(|above| **above != "*1,2,3,4") {
            for (under, margin) in UNDER.iter().flat_map(|under| [(under, ""), (under, ",,")]) {
                let text = dressed(table, above, under, margin);
                assert_eq!(read_in_silence(&text, "hp").as_deref(), Some(table), "{text}");
            }
        }
    }
}
