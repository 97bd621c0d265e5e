//! Once built, a battle never allocates.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::hint::black_box;
use std::path::Path;

use allocation_counter::measure;
use sonmat::{Battle, Discard, Event, Pack, Sink, Time};

fn battle(folder: &str, a: &str, b: &str) -> Battle {
    let pack = Pack::open(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    pack.battle(pack.versus(a, b).unwrap(), 0).unwrap()
}

/// Shows that the fights measured did the work in question.
#[derive(Default)]
struct Tally {
    hits: u32,
    statuses: u32,
    triggers: u32,
    summons: u32,
    ends: u32,
}

impl Sink for Tally {
    fn event(&mut self, _: Time, event: Event) {
        match event {
            Event::Hit { .. } => self.hits += 1,
            Event::StatusApplied { .. } => self.statuses += 1,
            Event::Triggered { .. } => self.triggers += 1,
            Event::Summoned { .. } => self.summons += 1,
            Event::Ended { .. } => self.ends += 1,
            _ => {}
        }
    }
}

/// There is no warm-up: the first fight counts too.
fn allocations_in_twenty_fights(mut battle: Battle, sink: &mut impl Sink) -> u64 {
    let counted = measure(|| {
        for seed in 1..=20 {
            battle.advance(Time::from_millis(200), sink).unwrap();
            battle.finish(sink).unwrap();
            battle.reset(seed).unwrap();
        }
    });
    counted.count_total
}

fn duel() -> Battle {
    battle("../../examples/duel", "hero", "ogre")
}

#[test]
fn duels_allocate_nothing() {
    let mut tally = Tally::default();
    assert_eq!(allocations_in_twenty_fights(duel(), &mut tally), 0);
    assert_eq!(allocations_in_twenty_fights(duel(), &mut Discard), 0);
    assert_eq!(tally.ends, 20);
    assert!(tally.hits > 20);
}

#[test]
fn fights_with_statuses_triggers_and_summons_allocate_nothing() {
    let mut tally = Tally::default();
    let busy = battle("tests/fixtures/pack-v1", "party", "horde");
    assert_eq!(allocations_in_twenty_fights(busy, &mut tally), 0);
    assert_eq!(tally.ends, 20);
    assert!(tally.statuses > 20 && tally.triggers > 20 && tally.summons > 20);
}

#[test]
fn fights_with_space_projectiles_and_waves_allocate_nothing() {
    let mut tally = Tally::default();
    for b in ["boss", "gauntlet"] {
        assert_eq!(
            allocations_in_twenty_fights(battle("../../examples/arena", "hero", b), &mut tally),
            0
        );
    }
    assert!(tally.ends == 40 && tally.summons > 20);
}

#[test]
fn raids_gauges_and_hordes_allocate_nothing() {
    for (example, a, b) in [
        ("raid", "party", "brood_queen"),
        ("raid", "wardens", "dragon"),
        ("gacha", "sunrise", "nightfall"),
        ("horde", "stormcaller", "siege"),
    ] {
        let mut tally = Tally::default();
        assert_eq!(
            allocations_in_twenty_fights(
                battle(&format!("../../examples/{example}"), a, b),
                &mut tally
            ),
            0,
            "{example}"
        );
        assert!(tally.ends == 20 && tally.statuses > 100 && tally.triggers > 20);
    }
}

#[test]
fn spawning_allocates_only_past_the_room() {
    let pack =
        Pack::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/horde")).unwrap();
    let mut setup = sonmat::Setup::new([]);
    (setup.is_endless, setup.room) = (true, 10);
    let (mut battle, ghoul) = (
        pack.battle(setup, 1).unwrap(),
        sonmat::Fighter::new(pack.unit("ghoul").unwrap(), sonmat::Side::B),
    );
    let mut spawn = |count| {
        measure(|| (0..count).for_each(|_| _ = battle.spawn(&ghoul, &mut Discard).unwrap()))
            .count_total
    };
    assert!(spawn(10) == 0 && spawn(1) > 0);
}

#[test]
fn feel_allocates_nothing_once_it_has_seen_a_fight() {
    let pack =
        Pack::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/arena")).unwrap();
    let mut setup = pack.versus("hero", "boss").unwrap();
    setup.fighters.iter_mut().for_each(|fighter| fighter.immortal = true);
    let (mut battle, mut feel, mut drawn) = (pack.battle(setup, 1).unwrap(), pack.feel(), 0);
    let hero = battle.units().next().unwrap().0;
    let mut a_minute = || {
        for _ in 0..3600 {
            battle.advance(Time::from_micros(16_667), &mut feel).unwrap();
            let (now, at) = (battle.now(), battle.placement(hero).unwrap());
            let position = [at.drawn.x, at.drawn.y, 0.0];
            feel.track_body(hero, now, position, at.facing);
            feel.track_weapon(hero, sonmat::Hand::Left, now, position, [0.0; 3]);
            drawn += feel.ribbons(now).count() + feel.ghosts(now).count();
        }
    };
    a_minute();
    assert_eq!(measure(a_minute).count_total, 0);
    assert!(drawn > 100);
}

#[test]
fn the_counter_does_count() {
    assert_eq!(measure(|| drop(black_box(Box::new(7)))).count_total, 1);
    assert!(allocations_in_twenty_fights(duel(), &mut Vec::new()) > 0, "a growing list allocates");
}

#[test]
fn six_against_six_in_turns_allocates_nothing() {
    let mut tally = Tally::default();
    let battle = battle("../../examples/creatures", "red", "blue");
    assert_eq!(allocations_in_twenty_fights(battle, &mut tally), 0);
    assert!(tally.ends == 20 && tally.statuses > 20);
}

#[test]
fn copying_and_reseeding_allocate_nothing() {
    for (example, a, b) in [
        ("duel", "hero", "ogre"),
        ("raid", "party", "brood_queen"),
        ("arena", "hero", "boss"),
        ("creatures", "red", "blue"),
    ] {
        let mut copy = battle(&format!("../../examples/{example}"), a, b);
        let mut original = copy.clone();
        original.advance(Time::from_millis(5000), &mut Discard).unwrap();
        let counted = measure(|| {
            for seed in 0..5 {
                copy.copy_from(&original);
                copy.reseed(seed);
                copy.finish(&mut Discard).unwrap();
            }
        });
        assert_eq!(counted.count_total, 0, "{example}");
    }
}
