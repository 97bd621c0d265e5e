use serde_json::json;

use super::{FIGHT, Game, column};
use crate::support::{assert_covers, items};

fn damage(formula: &str) -> f64 {
    Game::new().with("States", 4, json!({})).with_formula(formula).hits_on("enemy_1", 1)[0]
}

#[test]
fn javascript_means_what_it_does_in_the_game() {
    let cases = [
        ("a.atk * (2 - (3 - 2)) - -b.def;", 30.0),
        ("if (b.hp > 500) { 11 } else { 22 }", 11.0),
        ("if (b.hp < 500) 11", 0.0),
        ("b.isStateAffected(4) ? 1 : a.hpRate() >= 1 && !b.isActor() ? 33 : 2", 33.0),
        ("2 ** 3 ** 2 / 4", 128.0),
        ("(a.mhp - a.hp) || 44", 44.0),
        ("a.atk && 45", 45.0),
        ("10 + Math.round(-2.5) + (-7 % 3) + Math.max(a.mat, b.mat, 3)", 22.0),
        ("var x = a.atk; if (b.def < 99) x *= 3; x + ~~2.9", 62.0),
        ("b._enemyId == 1 ? a.level * 5 : 1", 5.0),
        ("(a.atk * 9).clamp(1, 50) + a.paramBase(2) + a.param(3)", 80.0),
        ("b.def - a.atk", 0.0),
        ("9 + 1 / (a.mhp - a.hp) * 0", 0.0),
        ("9 + v[3]", 0.0),
        ("9 + $gameVariables.value(3) + (v[3] > 1)", 9.0),
        ("(b.result().critical = true); 12", 12.0),
        ("", 0.0),
    ];
    for (formula, expected) in cases {
        assert_eq!(damage(formula), expected, "{formula}");
    }
}

#[test]
fn a_variable_is_rolled_once() {
    let desk = Game::new().with_formula("var x = Math.randomInt(2); x * x * 1000").saved();
    assert_covers(
        &desk.json(&format!("sim {FIGHT} --runs 4000 --set limits.seconds=1"))["win_rate_a"],
        0.5,
    );
}

#[test]
fn what_a_formula_does_besides_is_done() {
    let game = Game::new()
        .with("States", 4, json!({}))
        .with_formula("if (b.hp > 0) b.addState(4); a._mp -= 8; b.isStateAffected(4) ? 2 : 1");
    let log = game.log(2, "");
    assert_eq!(column(&log, "hit", ("unit", "actor_1"), "damage")[1], 2.0);
    assert_eq!(column(&log, "resource", ("unit", "actor_1"), "value"), [42.0, 34.0]);
}

#[test]
fn one_that_the_game_turns_into_zero_is_zero_and_is_reported() {
    for formula in [
        "a.level + atk * 100",
        "50 + b.Dp",
        "a.atk *",
        "b.level * 9",
        "b.hp > 1 ? power : 5",
        "Plugin.boost(); 5",
    ] {
        let game = Game::new().with_formula(formula);
        assert_eq!(game.saved().faults("check game"), ["formula-gives-zero"], "{formula}");
        assert_eq!(game.hits_on("enemy_1", 1), [0.0], "{formula}");
    }
}

#[test]
fn one_that_cannot_be_translated_is_an_error_on_that_skill_alone() {
    let deep = format!("{}1{}", "(".repeat(900), ")".repeat(900));
    let chained = format!("1{}", "+1".repeat(900));
    for formula in [
        "for (;;) {}",
        "$gameMap.mapId()",
        "a.hasWeapon($dataWeapons[1])",
        &deep,
        &chained,
        &"!".repeat(3000),
    ] {
        let game =
            Game::new().with("Skills", 3, json!({"name": "Odd", "damage": {"formula": formula}}));
        let document = game.saved().run("check game --json").json();
        let fault = &items(&document["diagnostics"])[0];
        assert_eq!(
            [&fault["code"], &fault["file"], &fault["line"]],
            [&json!("untranslatable-formula"), &json!("data/Skills.json"), &json!(5)]
        );
        assert!(fault["message"].as_str().unwrap().contains("`Odd`"));
        assert_eq!(game.hits_on("enemy_1", 1), [60.0]);
    }
}

#[test]
fn a_formulas_bug_is_explained_in_korean() {
    let ran = Game::new().with_formula("atk * 2").saved().run("check game --lang ko --json");
    let [message, _] = crate::korean::said(&ran.json(), "formula-gives-zero").map(str::to_owned);
    assert_eq!(
        message,
        "`Attack`의 계산식은 결과가 0이 됩니다. `atk`: 정의되지 않았습니다. `a.atk` 또는 `b.atk` 형태로 써야 합니다"
    );
}
