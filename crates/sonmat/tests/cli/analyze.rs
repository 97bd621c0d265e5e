use crate::support::{Desk, items};

#[test]
fn the_roster_is_ranked_and_the_report_is_where_it_says() {
    let desk = Desk::new();
    let ran = desk.run("analyze roster --strict");
    assert_eq!(ran.code, 0, "{}", ran.err);
    let first = ran.out.lines().find(|line| line.trim_start().starts_with("1 ")).unwrap();
    assert!(first.contains("OP") && first.contains("Kestrel"), "{first}");
    let page = ran.out.lines().last().unwrap().strip_prefix("Report: ").unwrap();
    assert!(desk.read(page).starts_with("<!DOCTYPE html>"));
}

#[test]
fn the_json_is_the_file_and_is_the_same_on_any_threads() {
    let desk = Desk::new();
    let outputs = [1, 7].map(|threads| {
        desk.run(&format!("analyze roster --json --out report --threads {threads}")).out
    });
    assert!(outputs[0] == outputs[1] && outputs[0] == desk.read("report/analysis.json"));
}

#[test]
fn an_imported_pack_gives_the_exports_figures_and_is_not_overwritten_unasked() {
    let desk = Desk::new();
    assert_eq!(desk.run("import roster --out pack").code, 0);
    assert_eq!(
        desk.json("analyze pack --out one")["characters"],
        desk.json("analyze roster --out two")["characters"]
    );
    desk.edit("pack/units.csv", "Brenna", "Edited");
    assert_eq!(desk.run("import roster --out pack").code, 1);
    assert!(desk.read("pack/units.csv").contains("Edited"));
    assert_eq!(desk.run("import roster --out pack --force").code, 0);
    assert!(desk.read("pack/units.csv").contains("Brenna"));
}

#[test]
fn one_bad_row_is_reported_and_fails_only_a_strict_run() {
    let desk = Desk::new();
    desk.edit(
        "roster/DataTable.json",
        "AM_Ilka_PiercingBolt.AM_Ilka_PiercingBolt",
        "AM_Gone.AM_Gone",
    );
    let ran = desk.run("analyze roster --out report --json");
    assert_eq!((ran.code, items(&ran.json()["characters"]).len()), (0, 10));
    for part in ["DataTable.json", "ilka_piercing_bolt", "AM_Gone", "help:"] {
        assert!(ran.err.contains(part), "{part} is not in {}", ran.err);
    }
    assert!(desk.read("report/report.html").contains("AM_Gone"));
    assert_eq!(desk.run("analyze roster --out report --strict").code, 1);
}

#[test]
fn any_pack_can_be_analysed() {
    // The dummy has the monsters' defences. The hero lands 90% of his swings, one in 0.833 s, for (42 x 1.1 - 8) x
    // (1 + 0.15 x 0.8) less 0.5 for rounding down, and one in twenty is blocked to 30%.
    let analysis = Desk::new().json("analyze duel --out report --runs 100");
    let hero =
        items(&analysis["characters"]).iter().find(|character| character["id"] == "hero").unwrap();
    let expected = 0.9 * (38.2 * 1.12 * 0.965 - 0.5) / 0.833;
    for found in [&hero["sheet"]["basic"], &hero["simulated"]["basic"]["mean"]] {
        assert!(
            (found.as_f64().unwrap() / expected - 1.0).abs() < 0.01,
            "{found} against {expected}"
        );
    }
}
