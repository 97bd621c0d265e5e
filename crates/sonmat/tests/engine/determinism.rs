//! The same pack, seed and commands give the same events, however the host plays them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sonmat::{Battle, Discard, Time};

use crate::support::{Fight, busy_pack, in_steps, open, pack, pack_with, rest_of};

fn busy(seed: u64) -> Battle {
    static PACK: std::sync::LazyLock<sonmat::Pack> = std::sync::LazyLock::new(busy_pack);
    PACK.battle(PACK.versus("party", "horde").unwrap(), seed).unwrap()
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_step_sizes_give_the_same_events(
        seed: u64,
        mut steps in prop::collection::vec(prop_oneof![0..3u64, 0..50_000u64, 0..3_000_000u64], 0..8),
        stride in 10_000..500_000u64,
    ) {
        steps.push(stride);
        prop_assert!(in_steps(busy(seed), &steps) == rest_of(busy(seed)));
    }

    #[test]
    fn a_reset_at_any_time_equals_a_new_battle(old: u64, seed: u64, millis in 0..70_000u64) {
        let mut battle = busy(old);
        battle.advance(Time::from_millis(millis), &mut Discard).unwrap();
        battle.reset(seed).unwrap();
        prop_assert!(rest_of(battle) == rest_of(busy(seed)));
    }
}

#[test]
fn a_copy_taken_at_any_event_has_the_future_of_the_unbroken_fight() {
    let (unbroken, mut battle, mut past) = (rest_of(busy(3)), busy(3), Vec::new());
    assert!(unbroken.len() > 500);
    while let Some((next, _)) = unbroken.get(past.len()) {
        battle.advance(*next - battle.now(), &mut past).unwrap();
        battle = battle.clone();
        assert!(rest_of(battle.clone()) == unbroken[past.len()..], "from {next}");
    }
    assert!(past == unbroken);
}

#[test]
fn a_battle_of_any_example_that_is_reset_is_a_new_one() {
    for (example, a, b) in [
        ("creatures", "red", "blue"),
        ("arena", "hero", "rabble"),
        ("raid", "party", "dragon"),
        ("gacha", "sunrise", "nightfall"),
        ("horde", "stormcaller", "siege"),
    ] {
        let pack = open(&format!("../../examples/{example}"), sonmat::Loader::new());
        let new = |seed| pack.battle(pack.versus(a, b).unwrap(), seed).unwrap();
        let mut used = new(0);
        for seed in 1..6 {
            used.advance(Time::from_millis(7000 * seed), &mut Discard).unwrap();
            used.reset(seed).unwrap();
            assert!(rest_of(used.clone()) == rest_of(new(seed)), "{example}");
        }
    }
}

#[test]
fn another_seed_gives_another_fight() {
    assert!(rest_of(busy(1)) != rest_of(busy(2)));
}

#[test]
fn a_fight_that_nobody_watches_ends_the_same_way() {
    let (mut watched, mut unwatched) = (busy(5), busy(5));
    assert_eq!(watched.finish(&mut Vec::new()), unwatched.finish(&mut Discard));
    assert!(format!("{watched:?}") == format!("{unwatched:?}"));
}

const DICE: &str = "
    [hits.dice]
    damage = 'random()'
    == units
    id,   hp,  delay, skills
    hero, 100, 1,     roll
    foe,  100, 1,     roll
    == skills
    id,   duration, hit
    roll, delay,    dice";

#[test]
fn a_change_to_one_unit_leaves_the_others_rolls_as_they_were() {
    let rolls = |unit: &str, foes_delay| {
        let hits = Fight::auto(pack_with(DICE, &[("units.foe.delay", foes_delay)]))
            .at(10.0)
            .entries("hit");
        hits.iter()
            .filter(|hit| hit["unit"] == unit)
            .map(|hit| hit["damage"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(rolls("hero", "1"), rolls("hero", "0.3"));
    assert_ne!(rolls("hero", "1"), rolls("foe", "1"));
}

#[test]
fn a_battle_knows_whether_its_seed_has_mattered() {
    assert!(Fight::auto(pack(DICE)).at(0.0).battle.has_rolled(), "it has broken a tie");
    let mut fight = Fight::auto(pack_with(DICE, &[("rules.ties", "setup")]));
    assert!(!fight.at(0.5).battle.has_rolled());
    assert!(fight.at(1.0).battle.has_rolled());
}
