use serde_json::json;
use sonmat::FaultKind;

use crate::support::{Fight, pack_with};

const STRIKE: &str = "
    [stats]
    atk = 0
    armour = 0
    [hits.strike]
    lands = 'chance(a.accuracy)'
    base = 'a.atk * skill.power * amount'
    critical = 'chance(a.crit_rate)'
    damage = 'floor(base * if(critical, 2, 1) * (1 - b.armour))'
    == units
    id,   hp,   atk, accuracy, crit_rate, armour, skills
    hero, 100,  40,  1,        0,         0,      strike
    foe,  1000, 0,   1,        0,         0.25
    == skills
    id,     duration, power
    strike, 1,        1.5
    == actions
    id,     skill,  at,  do,  what,   amount
    strike, strike, end, hit, strike, 2";

fn strike(overrides: &[(&str, &str)]) -> Fight {
    Fight::auto(pack_with(STRIKE, overrides))
}

#[test]
fn a_hit_shows_each_step_of_its_arithmetic() {
    let hit = &strike(&[]).at(1.0).entries("hit")[0];
    // 40 x 1.5 x 2, less a quarter.
    assert_eq!(hit["steps"], json!({"lands": 1.0, "base": 120.0, "critical": 0.0, "damage": 90.0}));
    assert_eq!((&hit["hp"], &hit["critical"]), (&json!(910.0), &json!(false)));
}

#[test]
fn the_step_called_critical_marks_the_hit() {
    let hit = &strike(&[("units.hero.crit_rate", "1")]).at(1.0).entries("hit")[0];
    assert_eq!((&hit["damage"], &hit["critical"]), (&json!(180.0), &json!(true)));
}

#[test]
fn a_miss_deals_nothing_and_skips_the_later_steps() {
    let mut fight =
        strike(&[("units.hero.accuracy", "0"), ("hits.strike.base", "skill.power / b.atk")]);
    assert_eq!(fight.at(2.0).times("miss"), [1.0, 2.0]);
    assert_eq!(fight.hp("foe"), 1000.0);
}

#[test]
fn a_chance_of_30_percent_lands_about_150_times_in_500() {
    let mut fight = strike(&[("units.hero.accuracy", "30%"), ("units.foe.hp", "1e9")]);
    // Four standard deviations are 4 x sqrt(500 x 0.3 x 0.7) = 41.
    assert!((109..=191).contains(&fight.at(500.0).hits().len()));
}

#[test]
fn mitigation_of_120_percent_does_not_heal() {
    let mut fight = strike(&[("units.foe.armour", "120%"), ("resources.hp.start", "max_hp / 2")]);
    assert_eq!(fight.at(1.0).hits(), [(1.0, 0.0)]);
    assert_eq!(fight.hp("foe"), 500.0);
}

#[test]
fn a_hit_of_three_billion_does_not_wrap() {
    let mut fight = strike(&[("hits.strike.damage", "3e9"), ("units.foe.hp", "5e9")]);
    assert_eq!(fight.at(2.0).numbers("hit", "hp"), [2e9, 0.0]);
    assert_eq!(fight.numbers("hit", "overkill"), [0.0, 1e9]);
}

#[test]
fn float_noise_does_not_cost_a_point_of_damage() {
    let noisy = [("hits.strike.damage", "floor(a.atk * (1 + 4 * 0.1))"), ("units.hero.atk", "45")];
    assert_eq!(strike(&noisy).at(1.0).hits(), [(1.0, 63.0)]);
}

#[test]
fn ten_hits_of_a_tenth_fell_a_unit_with_one_health() {
    let mut fight = strike(&[("hits.strike.damage", "0.1"), ("units.foe.hp", "1")]);
    assert_eq!(fight.at(20.0).times("fall"), [10.0]);
}

#[test]
fn an_immortal_fighter_takes_hits_and_keeps_its_health() {
    let pack = strike(&[]).pack;
    let mut setup = pack.versus("hero", "foe").unwrap();
    setup.fighters[1].immortal = true;
    let mut fight = Fight::of(pack, setup);
    assert_eq!(fight.at(20.0).numbers("hit", "damage"), [90.0; 20]);
    assert_eq!(fight.hp("foe"), 1000.0);
}

#[test]
fn a_division_by_zero_stops_the_fight_and_names_the_step_the_time_and_the_seed() {
    let text = STRIKE.replace("* amount'", "* max(1, amount / b.atk)'");
    let mut fight = Fight::auto(pack_with(&text, &[]));
    let fault = fight.fault();
    assert_eq!(fault.kind(), FaultKind::UndefinedValue);
    assert!(fault.message().ends_with("at 1 s of the fight with seed 7"), "{fault}");
    assert_eq!(fight.pack.explain(&fault).place.to_string(), "sonmat.toml:7 (hits.strike.base)");
    assert_eq!(fight.fault(), fault, "the battle stays stopped");
}
