//! A montage's sections: what a skill plays of them, and how they make a combo.

use serde_json::{Value, json};
use sonmat::Severity;

use crate::animations::*;
use crate::support::*;

/// Sections of 1, 2 and 4 s with these links. Each hits a quarter of a second in.
fn three_sections([first, second, third]: [&str; 3]) -> Value {
    json!({
        "SequenceLength": 7,
        "CompositeSections": sections(&[("In", 0.0, first), ("Mid", 1.0, second), ("Out", 3.0, third)]),
        "Notifies": [strike(0.25), strike(1.25), strike(3.25)],
    })
}

#[test]
fn a_skill_stops_at_a_section_with_no_link_and_the_rest_is_pointed_out() {
    for dialect in DIALECTS {
        for link in ["None", "Misspelt"] {
            let game = Game::of_skill(dialect).montage(three_sections([link, "Out", "None"]));
            let found = game.plays(1.0, &[0.25]).diagnostics;
            let words = ["`Mid`, `Out`", "skills.move.sections"];
            assert_eq!(finding(&found, "unreached-section", &words).severity, Severity::Warning);
        }
    }
}

#[test]
fn links_can_run_on_skip_and_go_back() {
    for dialect in DIALECTS {
        let game = |links| Game::of_skill(dialect).montage(three_sections(links));
        game(["mid", "Out", "None"]).plays_without_warning(7.0, &[0.25, 1.25, 3.25]);
        game(["Out", "None", "Mid"]).plays_without_warning(7.0, &[0.25, 1.25, 5.25]);
        let found = game(["Out", "None", "None"]).plays(5.0, &[0.25, 1.25]).diagnostics;
        finding(&found, "unreached-section", &["section `Mid`"]);
    }
}

#[test]
fn an_asset_list_follows_its_sections_too() {
    let parts = json!({"CompositeSections": [{"SectionName": "In", "StartTime": 0}, {"SectionName": "Out", "StartTime": 1}]});
    let analysis =
        Export::hero().skill("cut", 3.0, [hit(0.5), hit(2.0)]).montage_has(parts).analyze();
    let cut = &analysis.characters[0].skills[0];
    assert_eq!((cut.duration, &cut.hits), (1.0, &vec![0.5]));
}

#[test]
fn a_loop_is_played_once_with_a_warning_unless_the_profile_lists_its_turns() {
    for dialect in DIALECTS {
        let game = Game::of_skill(dialect).montage(three_sections(["Mid", "Mid", "None"]));
        finding(&game.plays(3.0, &[0.25, 1.25]).diagnostics, "looping-montage", &["AM_Move"]);
        let listed = |list: &str| game.clone().profile(&format!("skills.move.sections = {list}"));
        listed("['In', 'Mid', 'Mid', 'Out']").plays_without_warning(9.0, &[0.25, 1.25, 3.25, 5.25]);
        listed("['Mid', 'Mid']").plays_without_warning(4.0, &[0.25, 2.25]);
    }
}

#[test]
fn a_profile_or_a_row_names_the_section_that_a_skill_starts_at() {
    for dialect in DIALECTS {
        let game = Game::of_skill(dialect).montage(three_sections(["None", "Out", "None"]));
        let of_row = game.clone().rows(&[("move", "AM_Move", 2.0, "Out")]);
        of_row.plays_without_warning(2.0, &[0.125]);
        let named = game.clone().profile("skills.move.sections = ['Mid']");
        named.plays_without_warning(6.0, &[0.25, 2.25]);
        let misspelt = game.profile("skills.move.sections = ['Midd']").plays(1.0, &[0.25]);
        finding(&misspelt.diagnostics, "unknown-reference", &["profile.toml", "`Midd`", "`Mid`"]);
    }
}

#[test]
fn a_notify_on_the_edge_of_two_sections_is_in_the_one_that_the_editor_nudged_it_to() {
    for dialect in DIALECTS {
        for (nudge, in_first, in_second) in
            [(-1e-4, vec![1.0], vec![]), (0.0, vec![1.0], vec![]), (1e-4, vec![], vec![0.0])]
        {
            let notify = with(strike(1.0), json!({"TriggerTimeOffset": nudge}));
            let montage = with(three_sections(["None"; 3]), json!({"Notifies": [notify]}));
            let game = Game::of_skill(dialect).montage(montage);
            game.plays(1.0, &in_first);
            game.profile("skills.move.sections = ['Mid']").plays(2.0, &in_second);
        }
    }
}

#[test]
fn a_section_of_no_length_at_the_start_is_passed_over() {
    let parts = sections(&[("Default", 0.0, "None"), ("Cut", 0.0, "None")]);
    let montage =
        json!({"SequenceLength": 2, "CompositeSections": parts, "Notifies": [strike(0.5)]});
    Game::of_skill(Dialect::Text).montage(montage).plays_without_warning(2.0, &[0.5]);
}

/// The same three sections, each with a cancel window from half a second in.
fn chained(links: [&str; 3]) -> Value {
    let mut montage = three_sections(links);
    let windows = [0.5, 1.5, 3.5].map(|start| state("Chain", start, start + 0.25));
    montage["Notifies"].as_array_mut().unwrap().extend(windows);
    montage
}

fn swings(game: &Game) -> Vec<(String, f64, Vec<f64>)> {
    let mut analysis = game.analyze();
    assert_no_warning(&analysis.diagnostics);
    let swings = analysis.characters.remove(0).combos.remove(0).swings;
    swings.into_iter().map(|swing| (swing.name, swing.duration, swing.hits)).collect()
}

fn swing(section: &str, duration: f64, hits: &[f64]) -> (String, f64, Vec<f64>) {
    (format!("AM_Move ({section})"), duration, hits.to_vec())
}

#[test]
fn sections_are_a_combos_swings_and_each_is_cancelled_at_its_own_window() {
    for dialect in DIALECTS {
        for links in [["None"; 3], ["Mid", "Out", "None"], ["Mid", "Out", "In"]] {
            let game = Game::of_combo(dialect).montage(chained(links));
            let each = [("In", 1.0), ("Mid", 2.0), ("Out", 4.0)];
            assert_eq!(swings(&game), each.map(|(name, length)| swing(name, length, &[0.25])));
            assert_near(game.analyze().characters[0].sheet.basic, 300.0 / 7.0);
            let cancelled = game.profile("timing.cancel = ['AM_Move']").analyze();
            assert_near(cancelled.characters[0].sheet.basic, 300.0 / 1.5);
            finding(&cancelled.diagnostics, "sections-as-swings", &["`In`, `Mid`, `Out`"]);
        }
    }
}

#[test]
fn linked_sections_with_no_window_between_them_are_one_swing() {
    let game = Game::of_combo(Dialect::Text).montage(three_sections(["Mid", "Out", "None"]));
    assert_eq!(swings(&game), [("AM_Move".to_owned(), 7.0, vec![0.25, 1.25, 3.25])]);
}

#[test]
fn a_swing_takes_in_the_recovery_that_it_links_to_and_a_section_with_no_hit_is_no_swing() {
    let parts =
        [("One", 0.0, "Rest"), ("Two", 1.0, "Rest"), ("Rest", 3.0, "None"), ("Bow", 3.5, "None")];
    let montage = json!({"SequenceLength": 9, "CompositeSections": sections(&parts), "Notifies": [strike(0.5), strike(2.0)]});
    for dialect in DIALECTS {
        let game = Game::of_combo(dialect).montage(montage.clone());
        assert_eq!(swings(&game), [swing("One", 1.5, &[0.5]), swing("Two", 2.5, &[1.0])]);
        finding(&game.analyze().diagnostics, "unreached-section", &["`Bow`"]);
    }
}

#[test]
fn a_state_that_begins_with_a_swing_is_no_hit_of_the_swing_before() {
    let notifies = [0.0, 1.0, 3.0].map(|start| state("Strike", start, start + 0.5));
    let montage = with(three_sections(["None"; 3]), json!({"Notifies": notifies}));
    let found = swings(&Game::of_combo(Dialect::Text).montage(montage));
    assert_eq!(
        found,
        [swing("In", 1.0, &[0.0]), swing("Mid", 2.0, &[0.0]), swing("Out", 4.0, &[0.0])]
    );
}

#[test]
fn a_profile_or_rows_choose_a_combos_swings() {
    let game = Game::of_combo(Dialect::FModel).montage(three_sections(["None"; 3]));
    let chosen = [swing("Out", 4.0, &[0.25]), swing("In", 1.0, &[0.25])];
    assert_eq!(swings(&game.clone().profile("characters.hero.sections = ['Out', 'In']")), chosen);
    let rows = [("first", "AM_Move", 1.0, "Out"), ("second", "AM_Move", 1.0, "In")];
    assert_eq!(swings(&game.clone().rows(&rows)), chosen);
    let found = game.profile("characters.hero.sections = ['Outt']").analyze().diagnostics;
    finding(&found, "unknown-reference", &["`Outt`", "`Out`"]);
}
