use serde_json::json;

use crate::support::*;

const STRONGER: &str = "diff gym gym --set units.monk.atk=108";

#[test]
fn no_change_moves_nothing_even_where_fights_roll() {
    let diff = Desk::new().json("diff duel duel --runs 30 --fail-over 0%");
    assert_eq!([&diff["values"], &diff["effects"], &diff["tiers"]], [&json!([]); 3]);
    // Three figures for each of three characters, and three pairs.
    assert_eq!([&diff["compared"], &diff["within_noise"]], [12, 0]);
}

#[test]
fn a_real_change_is_listed_with_its_cause_and_size() {
    let diff = Desk::with_gym().json(STRONGER);
    assert_eq!(diff["values"], json!([{"path": "units.monk.atk", "from": "100", "to": "108"}]));
    assert_eq!(items(&diff["effects"]).len(), 3);
    for effect in items(&diff["effects"]) {
        assert_eq!(effect["id"], "monk");
        assert_near(&effect["size"], 0.08);
    }
}

#[test]
fn a_change_within_noise_fails_nothing() {
    // Swings a thousandth less likely to land are lost in a few of these fights, and no more.
    let diff = Desk::new()
        .json("diff duel duel --set units.ogre.accuracy=0.8997 --runs 40 --fail-over 0%");
    assert_eq!(diff["effects"], json!([]));
    assert!(number(&diff["within_noise"]) > 0.0);
}

#[test]
fn only_a_move_beyond_the_limit_fails() {
    let desk = Desk::with_gym();
    for (limit, code) in [("7%", 1), ("0.07", 1), ("8%", 0), ("9%", 0), ("7", 2)] {
        assert_eq!(desk.run(&format!("{STRONGER} --fail-over {limit}")).code, code, "{limit}");
    }
    assert_eq!(
        desk.run("diff gym gym --set units.monk.atk=50 --fail-over 7% --json").json()["failed"],
        true
    );
}

#[test]
fn the_plain_output_is_markdown_and_names_who_came_and_went() {
    let desk = Desk::with_gym();
    let out = desk.run(STRONGER).out;
    assert!(out.starts_with('#') && out.contains("| ---"), "{out}");
    assert!(
        out.lines().any(|row| row.starts_with('|')
            && row.contains("units.monk.atk")
            && row.contains("108"))
    );
    desk.copy(&desk.path("gym"), "next");
    desk.edit("next/units.csv", "monk", "nun");
    let diff = desk.json("diff gym next");
    assert_eq!([&diff["added"], &diff["removed"]], [&json!(["nun"]), &json!(["monk"])]);
}
