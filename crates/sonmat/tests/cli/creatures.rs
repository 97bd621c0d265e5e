//! The lab on turn-based packs.

use std::path::PathBuf;

use crate::support::{Desk, assert_covers, by_id, items, number, repository};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.json("new game --template creatures");
    desk
}

#[test]
fn the_example_checks_clean_no_starter_dominates_and_a_team_beats_itself_half_the_time() {
    let desk = desk();
    let check = desk.json("check game");
    assert!(check["counts"]["species"] == 100 && items(&check["diagnostics"]).is_empty());
    assert_eq!(walk(&desk.path("game")), walk(&repository().join("examples/creatures")));
    let matrix = desk.json("matrix game --ids mossnip,cindlet,dribblet --runs 1000");
    assert!(items(&matrix["dominated"]).is_empty());
    assert!(
        items(&matrix["overall"]).iter().all(|rate| (0.44..0.56).contains(&number(rate))),
        "{matrix}"
    );
    assert_covers(&desk.json("sim game --a red --b red --runs 3000")["win_rate_a"], 0.5);
}

fn walk(folder: &std::path::Path) -> usize {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.map(|path| if path.is_dir() { walk(&path) } else { 1 }).sum()
}

#[test]
fn analyze_finds_a_creature_that_was_made_too_strong_and_its_proposal_fixes_it() {
    let desk = desk();
    // The three starters, and a few others for a median.
    let species = desk.read("game/species.csv");
    let bases =
        species.lines().skip(1).step_by(3).take(9).map(|row| row.split(',').next().unwrap());
    let ranked: String = bases.map(|id| format!(" --set species.{id}.ranked=yes")).collect();
    let line =
        format!("analyze game --runs 100 --lang ko --set defaults.species.ranked=no{ranked}");
    let analysis = desk.json(&format!("{line} --out report --set species.cindlet.base_hp=400"));
    let cindlet = by_id(&analysis["characters"], "cindlet");
    assert!(
        cindlet["tier"] == "OP"
            && cindlet["stage"] == 1
            && number(&cindlet["win_rate"]["mean"]) > 0.8,
        "{cindlet}"
    );
    assert!(number(&by_id(&cindlet["stats"], "base_hp")["over_median"]) > 3.0);
    assert!(
        desk.read("report/report.html").contains("base_hp 400 (동급 중앙값")
            && desk.read("report/report.md").contains("트레이너")
    );
    assert_eq!(
        items(&analysis["trainers"]).len() as f64,
        number(&desk.json("check game")["counts"]["trainers"])
    );

    let proposal = items(&analysis["proposals"])
        .iter()
        .find(|proposal| proposal["character"] == "cindlet")
        .unwrap();
    let changes: String = items(&analysis["proposals"])
        .iter()
        .flat_map(|own| items(&own["changes"]))
        .map(|change| format!(" --set {}={}", change["path"].as_str().unwrap(), change["to"]))
        .collect();
    let fixed = desk
        .json(&format!("{line} --out again --seed 9 --set species.cindlet.base_hp=400{changes}"));
    assert!(
        proposal["verified"] == true && by_id(&fixed["characters"], "cindlet")["tier"] != "OP",
        "{proposal}"
    );
}

#[test]
fn tune_turns_a_cell_of_species_or_of_the_chart_and_writes_it_back() {
    let desk = desk();
    for knob in ["species.mossnip.base_hp=10..400:5", "chart.leaf:fire.multiplier=0.5..12:0.5"] {
        let rate = || {
            number(&desk.json("sim game --a mossnip --b cindlet --runs 2000")["win_rate_a"]["mean"])
        };
        let target = rate() + 0.25;
        desk.json(&format!("tune game --a mossnip --b cindlet --runs 500 --knob {knob} --target win_rate={target}..1 --apply"));
        assert!(rate() > target - 0.04);
    }
}

#[test]
fn a_manifest_alone_loads_a_real_games_tables_and_check_finds_its_known_faults() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES").map(PathBuf::from) else { return };
    let desk = Desk::new();
    let check = |version: &str, code: &str| {
        desk.copy(&samples.join("feloria").join(version), version);
        desk.write(
            &format!("{version}/sonmat.toml"),
            std::fs::read(repository().join(format!("profiles/feloria/{version}.toml"))).unwrap(),
        );
        let report = desk.run(&format!("check {version} --json")).json();
        let found = items(&report["diagnostics"]).iter().filter(|found| found["code"] == code);
        let names: std::collections::BTreeSet<String> = found
            .map(|found| found["message"].as_str().unwrap().split('`').nth(1).unwrap().to_owned())
            .collect();
        Vec::from_iter(names)
    };
    assert_eq!(check("with-duplicates", "duplicate-id"), ["UMBRAFANG", "VERDANTLYNX"]);
    let dangling = check("with-duplicates", "unknown-reference");
    assert!(dangling.len() == 15 && dangling.contains(&"AQUATAIL".to_owned()), "{dangling:?}");
    assert_eq!(check("latest", "evolution-jump"), ["DUSKPAW", "MOSSLYNX"]);
    assert_eq!(check("latest", "unknown-element"), ["땅", "바람", "번개", "어둠"]);
}
