//! The reference duel, `examples/duel`.

use sonmat::{Loader, Outcome, Pack, Side};

use crate::support::{Fight, in_steps, open, rest_of};

fn duel(overrides: &[(&str, &str)]) -> Pack {
    let loader =
        overrides.iter().fold(Loader::new(), |loader, (key, value)| loader.set(*key, value));
    open("../../examples/duel", loader)
}

/// The times of the hero's blows in 30 s, landed or not.
fn blows(dex: &str) -> Vec<f64> {
    let endless = [("units.hero.dex", dex), ("units.hero.hp", "1e9"), ("units.ogre.hp", "1e9")];
    let log = Fight::between(duel(&endless), "hero", "ogre").at(30.0).log();
    let blows = log.iter().filter(|entry| entry["kind"] == "hit" || entry["kind"] == "miss");
    blows.filter(|blow| blow["unit"] == "hero").map(|blow| blow["t"].as_f64().unwrap()).collect()
}

#[test]
fn dexterity_sets_the_delay_and_the_first_blow_falls_one_delay_in() {
    for (dex, delay) in [("10", 1.0), ("20", 0.833), ("30", 0.714), ("50", 0.556), ("100", 0.357)] {
        assert_eq!(blows(dex)[..2], [delay, delay * 2.0], "DEX {dex}");
    }
}

#[test]
fn dexterity_100_strikes_84_blows_in_30_seconds() {
    assert_eq!(blows("100").len(), 84);
}

#[test]
fn ticks_of_200_ms_uneven_steps_and_one_jump_give_the_same_events() {
    let battle = Fight::between(duel(&[]), "hero", "ogre").battle;
    let jump = rest_of(battle.clone());
    assert_eq!(in_steps(battle.clone(), &[200_000]), jump);
    assert_eq!(in_steps(battle, &[1, 833_000, 0, 16_667, 2_500_001]), jump);
}

#[test]
fn on_a_tie_side_a_goes_first_and_the_fallen_does_not_strike_back() {
    let sure = [("hits.physical.lands", "1"), ("units.monster.hp", "1"), ("units.ogre.hp", "1")];
    for (a, b) in [("monster", "ogre"), ("ogre", "monster")] {
        let mut fight = Fight::between(duel(&sure), a, b);
        assert_eq!(fight.at(5.0).names("hit", "unit"), [a]);
        assert_eq!(fight.battle.outcome(), Some(Outcome::Won(Side::A)));
    }
}

#[test]
fn a_critical_that_is_blocked_and_parried_is_rounded_once_at_the_end() {
    let pack = duel(&[
        ("hits.physical.lands", "1"),
        ("hits.physical.blocked", "1"),
        ("hits.physical.parried", "1"),
        ("hits.physical.critical", "1"),
        ("hits.physical.base", "37.2"),
    ]);
    // 37.2 x 1.8 x 0.3 x 0.5 = 10.044. Rounding down at each step would give 9.
    assert_eq!(Fight::between(pack, "hero", "ogre").at(0.9).hits(), [(0.833, 10.0)]);
}
