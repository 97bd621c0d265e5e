use serde_json::json;

use crate::duel_odds::{exact, foe};
use crate::support::*;

#[test]
fn the_matrix_has_the_exact_odds_and_names_the_dominated() {
    let matrix = Desk::new().json("matrix duel --runs 3000");
    assert_eq!(matrix["ids"], json!(["hero", "monster", "ogre"]));
    let cell = |row: usize, column: usize| json!({"mean": matrix["win_rate"][row][column], "ci95": matrix["ci95"][row][column]});
    // The hero's and a foe's swings never land at one instant, so who goes first is of no account.
    for (column, atk) in [(1, 36.0), (2, 52.0)] {
        let odds = exact(&foe(atk)).0;
        assert_covers(&cell(0, column), odds);
        assert_covers(&cell(column, 0), 1.0 - odds);
    }
    assert_covers(&cell(2, 2), 0.5);
    assert_eq!(
        matrix["dominated"],
        json!([{"id": "monster", "by": ["hero", "ogre"]}, {"id": "ogre", "by": ["hero"]}])
    );
}

#[test]
fn equals_split_their_fights_and_neither_is_dominated() {
    let matrix = Desk::with_gym().json("matrix gym --ids monk,mage --set units.mage.atk=100");
    assert_eq!(matrix["win_rate"][0][1], matrix["win_rate"][1][0]);
    assert_eq!(matrix["dominated"], json!([]));
}

#[test]
fn a_weight_in_a_matchup_is_the_change_in_the_exact_odds() {
    let weights = Desk::new().json("weights duel --a ogre --b hero --runs 2000");
    let [before, after] = [52.0, 57.2].map(|atk| 1.0 - exact(&foe(atk)).0);
    assert_covers(&weights["base"], before);
    assert_covers(&by_id(&weights["stats"], "atk")["change"], after - before);
    assert_near(&by_id(&weights["skills"], "attack")["result"], 0.0);
}

#[test]
fn weights_in_dps_are_those_worked_by_hand() {
    let weights = Desk::with_gym().json("weights gym --a knight");
    assert_near(&by_id(&weights["stats"], "atk")["change"]["mean"], 380.0 / 30.0);
    assert_near(&by_id(&weights["skills"], "cut")["change"]["mean"], -800.0 / 30.0);
    assert_eq!(weights["stats"][0]["id"], "atk");
}

#[test]
fn a_sweep_of_a_matchup_follows_the_exact_odds() {
    let sweep =
        Desk::new().json("sweep duel --a hero --b ogre --knob units.ogre.atk=50..60:5 --runs 1500");
    assert_eq!(sweep["values"], json!([50.0, 55.0, 60.0]));
    for (step, atk) in [50.0, 55.0, 60.0].into_iter().enumerate() {
        let (odds, seconds) = exact(&foe(atk));
        assert_covers(&sweep["series"][0]["points"][step], odds);
        assert_covers(&sweep["series"][1]["points"][step], seconds);
    }
}

#[test]
fn a_sweep_of_every_row_moves_everyone_and_draws_its_plot() {
    let desk = Desk::with_gym();
    let sweep = desk.json("sweep gym --knob units.*.atk=30..60:30 --out plot.html");
    for (id, dps) in [("knight", 38.0), ("monk", 30.0), ("mage", 30.0)] {
        let series = items(&sweep["series"])
            .iter()
            .find(|it| it["id"] == id && it["measure"] == "rotation")
            .unwrap();
        assert_near(&series["points"][0]["mean"], dps);
        assert_near(&series["points"][1]["mean"], 2.0 * dps);
    }
    assert!(desk.read("plot.html").contains("<svg"));
}

#[test]
fn a_target_error_is_reached_at_the_same_fight_on_any_threads() {
    let desk = Desk::new();
    let line = "sim duel --a hero --b ogre --target-error 1.5%";
    let [one, two, seven] =
        [1, 2, 7].map(|threads| desk.json(&format!("{line} --threads {threads}")));
    assert!(one == two && one == seven);
    assert!(number(&one["win_rate_a"]["ci95"]) <= 0.015);
    // 1.96^2 x 0.808 x 0.192 / 0.015^2 = 2,650 fights are needed.
    assert!((2200.0..5300.0).contains(&number(&one["runs"])), "{}", one["runs"]);
    assert_eq!(desk.json(&format!("{line} --runs 500"))["runs"], 500);
}

#[test]
fn a_target_error_for_dps_is_a_share_of_the_figure() {
    let base = &Desk::new().json("weights duel --a hero --target-error 0.6%")["base"];
    assert!((0.003..=0.006).contains(&(number(&base["ci95"]) / number(&base["mean"]))), "{base}");
}
