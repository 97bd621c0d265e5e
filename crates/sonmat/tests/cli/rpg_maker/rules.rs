use serde_json::{Value, json};

use super::{FIGHT, Game, column, effects, patterns, traits};
use crate::support::{assert_covers, by_id, items, number};

const ALWAYS: [f64; 2] = [0.0; 2];

fn slime_with(all: &[(u8, u32, f64)]) -> Value {
    json!({"traits": traits(&[&[(22, 0, 1.0)], all].concat())})
}

/// The rounds, from 1, in which a unit starts a skill.
fn acts(game: &Game, unit: &str, rounds: u32) -> Vec<f64> {
    column(&game.log(rounds, ""), "skill_start", ("unit", unit), "t")
        .iter()
        .map(|t| t + 1.0)
        .collect()
}

#[test]
fn parameters_come_from_level_gear_and_rates_and_are_rounded() {
    let game = Game::new().with("Weapons", 1, json!({"params": [0, 0, 6, 0, 0, 0, 0, 0]})).with(
        "Actors",
        1,
        json!({"equips": [1, 0], "traits": traits(&[(21, 2, 1.1)])}),
    );
    // (29 + 6) x 1.1 = 38.5, which is 39.
    let damage =
        |game: &Game| column(&game.log(1, "--level 10"), "hit", ("unit", "actor_1"), "damage");
    assert_eq!(damage(&game), [136.0]);
    // She may not wear a weapon of another type: 29 x 1.1 is 32.
    assert_eq!(damage(&game.with("Weapons", 1, json!({"wtypeId": 2}))), [108.0]);
}

#[test]
fn mv_caps_a_parameter_and_mz_does_not() {
    let strong = || {
        Game::new()
            .with("Actors", 1, json!({"traits": traits(&[(21, 2, 60.0)])}))
            .with_formula("a.atk / 3")
    };
    assert_eq!(strong().hits_on("enemy_1", 1), [333.0]);
    assert_eq!(strong().in_mz().hits_on("enemy_1", 1), [400.0]);
}

#[test]
fn an_attack_goes_by_its_best_element_and_repeats() {
    let game = Game::new()
        .with("Actors", 1, json!({"traits": traits(&[(31, 2, 0.0), (34, 0, 1.0), (22, 2, 1.0)])}))
        .with("Skills", 1, json!({"damage": {"critical": true}}))
        .with("Enemies", 1, slime_with(&[(11, 1, 0.5), (11, 2, 1.5), (23, 6, 0.5)]));
    // 60 x 1.5 x 0.5 x 3, twice.
    assert_eq!(game.hits_on("enemy_1", 1), [135.0, 135.0]);
}

#[test]
fn a_hit_and_an_evasion_are_two_rolls_and_variance_is_triangular() {
    let game = Game::new().with("Skills", 1, json!({"successRate": 80, "damage": {"variance": 5}}));
    let game = game.with("Enemies", 1, slime_with(&[(22, 1, 0.25)]));
    let line =
        format!("sim {FIGHT} --runs 20000 --set limits.seconds=1 --set units.enemy_1.mhp=62");
    // The spread is 3, and two rolls of 0 to 3 come to 5 or more in 3 of 16.
    assert_covers(&game.saved().json(&line)["win_rate_a"], 0.8 * 0.75 * 3.0 / 16.0);
}

#[test]
fn a_state_ends_after_acting_or_with_the_round() {
    let sleepy = |timing: u8| {
        Game::new()
            .with_a_biting_slime()
            .with("States", 2, json!({"restriction": 4, "autoRemovalTiming": timing, "minTurns": 2, "maxTurns": 2}))
            .with("Skills", 3, json!({"hitType": 0, "scope": 11, "damage": {"type": 0}, "effects": effects(&[(21, 2, 1.0)])}))
            .with("Enemies", 1, json!({"actions": patterns(&[(1, 1, 0, ALWAYS), (3, 9, 1, ALWAYS)])}))
    };
    // It puts itself to sleep in round 1, and the count is 0 as round 2 ends.
    assert_eq!(acts(&sleepy(2), "enemy_1", 4), [1.0, 3.0, 4.0]);
    assert_eq!(acts(&sleepy(1), "enemy_1", 4), [1.0, 4.0]);
}

#[test]
fn one_that_is_confused_loses_its_turn_and_then_turns_on_its_friends() {
    let game = Game::new()
        .with_a_biting_slime()
        .with("States", 2, json!({"restriction": 3}))
        .with("Skills", 1, json!({"effects": effects(&[(21, 0, 1.0)])}))
        .with("Actors", 1, json!({"traits": traits(&[(32, 2, 1.0)])}));
    assert_eq!(game.hits_on("enemy_1", 3), [60.0, 60.0, 40.0, 60.0, 40.0]);
}

#[test]
fn debuffs_stack_twice() {
    let game = Game::new().with("Skills", 1, json!({"effects": effects(&[(32, 3, 5.0)])}));
    // DEF 10, then 7.5 as 8, and then 5.
    assert_eq!(game.hits_on("enemy_1", 4), [60.0, 64.0, 70.0, 70.0]);
}

#[test]
fn slip_damage_leaves_one_hp_unless_the_project_says_otherwise() {
    let mut game = Game::new().with_formula("0").with("Enemies", 1, slime_with(&[(22, 7, -0.4)]));
    let wins =
        |game: &Game| game.saved().json(&format!("sim {FIGHT} --runs 2 --set limits.seconds=9"));
    assert_eq!(wins(&game)["timeouts"], 2);
    game.system["optSlipDeath"] = json!(true);
    assert_eq!((&wins(&game)["wins_a"], number(&wins(&game)["rounds"]["mean"])), (&json!(2), 3.0));
}

#[test]
fn a_counter_is_one_blow_in_place_of_the_hit() {
    let game = Game::new().with("Enemies", 1, slime_with(&[(22, 6, 1.0), (34, 0, 2.0)]));
    assert_eq!([game.hits_on("enemy_1", 1), game.hits_on("actor_1", 1)], [vec![], vec![40.0]]);
}

#[test]
fn a_reflected_drain_hurts_its_user_and_heals_the_reflector() {
    let game = Game::new().with(
        "Skills",
        1,
        json!({"hitType": 2, "damage": {"type": 5, "formula": "b.mhp / 10"}}),
    );
    let log = game.with("Enemies", 1, slime_with(&[(22, 5, 1.0)])).log(1, "");
    assert_eq!(column(&log, "hit", ("target", "actor_1"), "hp"), [450.0]);
    let healed: Vec<_> =
        log.iter().filter(|own| own["kind"] == "heal").map(|own| &own["target"]).collect();
    assert_eq!(healed, ["enemy_1"]);
}

#[test]
fn a_substitute_takes_the_blows_for_the_dying_and_guards() {
    let game = Game::new()
        .with("Enemies", 1, json!({"params": [150, 0, 15, 10, 10, 10, 1, 10]}))
        .with("Enemies", 2, slime_with(&[(62, 2, 1.0), (62, 1, 1.0)]))
        .with("Troops", 1, json!({"members": [{"enemyId": 1}, {"enemyId": 2}]}));
    assert_eq!(
        [game.hits_on("enemy_1", 3), game.hits_on("enemy_2", 3)],
        [vec![60.0, 60.0], vec![30.0]]
    );
}

#[test]
fn an_enemy_draws_among_ratings_near_the_best_that_it_can_pay_for() {
    let game = (3..=6).fold(Game::new(), |game, id| {
        game.with("Skills", id, json!({"mpCost": if id == 3 { 99 } else { 0 }}))
    });
    let all =
        patterns(&[(3, 9, 0, ALWAYS), (4, 6, 0, ALWAYS), (5, 4, 0, ALWAYS), (6, 3, 0, ALWAYS)]);
    let desk = game.with("Enemies", 1, json!({"actions": all})).saved();
    let document = desk.json(&format!("sim {FIGHT} --runs 1000 --set limits.seconds=8"));
    let skills = items(&by_id(&document["meters"], "enemy_1")["skills"]);
    let casts = |id: &str| {
        skills.iter().find(|own| own["source"]["id"] == id).map_or(0.0, |own| number(&own["casts"]))
    };
    // Weights of 3 and 1 over 8 rounds. Four standard errors are 0.16.
    assert!((casts("skill_4") - 6.0).abs() < 0.16 && (casts("skill_5") - 2.0).abs() < 0.16);
    assert_eq!([casts("skill_3"), casts("skill_6")], [0.0; 2]);
}

#[test]
fn mz_counts_a_turn_one_round_sooner() {
    let game =
        || Game::new().with("Enemies", 1, json!({"actions": patterns(&[(1, 5, 1, [1.0, 2.0])])}));
    assert_eq!(acts(&game(), "enemy_1", 5), [2.0, 4.0]);
    assert_eq!(acts(&game().in_mz(), "enemy_1", 5), [1.0, 3.0, 5.0]);
}

#[test]
fn in_mz_a_trait_can_replace_the_attack() {
    let game = Game::new().in_mz().with("Skills", 3, json!({"damage": {"formula": "7"}}));
    let game = game.with("Actors", 1, json!({"traits": traits(&[(35, 3, 0.0)])}));
    assert_eq!(game.hits_on("enemy_1", 2), [7.0, 7.0]);
    let greedy = game.saved().run("fight game --a party --b troop_1 --json --set limits.seconds=1");
    assert_eq!(column(&greedy.lines(), "hit", ("target", "enemy_1"), "damage"), [7.0]);
}

#[test]
fn both_actions_are_chosen_before_either_is_paid_for() {
    let game = Game::new()
        .with("Skills", 3, json!({"mpCost": 20, "damage": {"formula": "7"}}))
        .with("Enemies", 1, slime_with(&[(61, 0, 1.0)]))
        .with("Enemies", 1, json!({"actions": patterns(&[(3, 9, 0, ALWAYS), (1, 1, 0, ALWAYS)])}));
    assert_eq!(game.hits_on("actor_1", 2), [7.0, 40.0, 40.0]);
}

#[test]
fn random_picks_evenly_among_attack_and_what_has_been_learnt() {
    let learnings = json!([{"level": 1, "skillId": 3}, {"level": 5, "skillId": 4}]);
    let game = Game::new().with("Skills", 2, json!({})).with(
        "Skills",
        3,
        json!({"damage": {"formula": "1000"}}),
    );
    let desk = game
        .with("Skills", 4, json!({}))
        .with("Classes", 1, json!({"learnings": learnings}))
        .saved();
    for (level, exact) in [(4, 0.5), (5, 1.0 / 3.0)] {
        let line = format!(
            "sim game --a party --b troop_1 --policy random --level {level} --runs 4000 --set limits.seconds=1"
        );
        assert_covers(&desk.json(&line)["win_rate_a"], exact);
    }
}

#[test]
fn an_actors_own_policy_raises_the_fallen() {
    let desk = Game::new()
        .with_a_biting_slime()
        .with("Skills", 3, json!({"scope": 9, "hitType": 0, "damage": {"type": 3, "elementId": 0, "formula": "b.mhp / 5"}, "effects": effects(&[(22, 1, 1.0)])}))
        .with("Actors", 1, json!({"traits": traits(&[(43, 3, 1.0), (23, 0, 0.0)])}))
        .with("Actors", 2, json!({"traits": traits(&[(21, 0, 0.08)])}))
        .saved();
    let log = desk
        .run("fight game --a actor_1,actor_2 --b troop_1 --json --set limits.seconds=2")
        .lines();
    // The second has 40 HP and draws every blow. It falls in round 1, and comes back with a fifth.
    assert_eq!(column(&log, "revive", ("unit", "actor_2"), "hp"), [8.0]);
}
