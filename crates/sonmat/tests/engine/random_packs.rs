//! What must hold for any pack and any commands.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed};
use sonmat::{Battle, CommandError, Event, EventKind, Pack, Recording, Time};

use crate::generated::{Order, Sent, orders, packs, pairs, sent, setup};
use crate::support::Events;

/// Plays the orders and then to the end, with `pass` letting each stretch of time go by. A fault ends it early.
fn play(
    pack: &Pack,
    mut battle: Battle,
    orders: &[Order],
    mut pass: impl FnMut(&mut Battle, Time, &mut Events) -> bool,
) -> (Battle, Events) {
    let mut events = Vec::new();
    for order in orders.iter().map(Some).chain([None]) {
        let until = battle.now() + Time::from_micros(order.map_or(6_000_000, |order| order.0));
        if !pass(&mut battle, until, &mut events) {
            break;
        }
        let Some(command) = order.and_then(|order| sent(pack, &battle, order)) else { continue };
        // With turns a command first plays on to the host's choice, which is no doing of its own.
        if pack.has_turns() && battle.advance(Time::NEVER, &mut events).is_err() {
            break;
        }
        let before = (pack.snapshot(&battle), events.len());
        let result = match &command {
            Sent::Command(command) => battle.command(*command, &mut events),
            Sent::Spawn(fighter) => battle.spawn(fighter, &mut events).map(drop),
        };
        if let Err(CommandError::Refused(_)) = result {
            assert!(
                (pack.snapshot(&battle), events.len()) == before,
                "a refused {command:?} changed something"
            );
        }
    }
    (battle, events)
}

fn in_one_jump(battle: &mut Battle, until: Time, events: &mut Events) -> bool {
    battle.advance(until - battle.now(), events).is_ok()
}

#[track_caller]
fn assert_same(one: &Events, other: &Events) {
    let same = one.iter().zip(other).take_while(|(x, y)| x == y).count();
    let around = |events: &Events| {
        events
            .iter()
            .skip(same.saturating_sub(6))
            .take(9)
            .map(|event| format!("{event:?}\n"))
            .collect::<String>()
    };
    assert!(one == other, "from event {same}:\n{}\n{}", around(one), around(other));
}

proptest! {
    #![proptest_config(Config { cases: std::env::var("PROPTEST_CASES").map_or(100, |_| Config::default().cases), max_shrink_iters: 0, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_step_size_and_a_twin_restored_at_every_event_give_the_same_events(
        pack in packs(), orders in orders(), seed: u64, mode in 0..8u8, step in 3_000..400_000u64,
    ) {
        let battle = pack.battle(setup(&pack, mode), seed).unwrap();
        let (last, unbroken) = play(&pack, battle.clone(), &orders, in_one_jump);
        let in_strides = |stride: &dyn Fn(&Battle, &Events) -> Time, restores: bool| {
            let pass = |battle: &mut Battle, until: Time, events: &mut Events| loop {
                let before = battle.now();
                if battle.advance(stride(battle, events).min(until - before), events).is_err() {
                    return false;
                }
                if restores {
                    let checksum = battle.checksum();
                    *battle = pack.restore(&pack.snapshot(battle).unwrap()).unwrap();
                    assert_eq!(battle.checksum(), checksum, "restored at {}", battle.now());
                }
                // With turns, time stands still for the host.
                if battle.now() >= until || battle.outcome().is_some() || battle.now() == before {
                    return true;
                }
            };
            let (end, events) = play(&pack, battle.clone(), &orders, pass);
            assert_same(&events, &unbroken);
            assert_eq!(end.checksum(), last.checksum());
        };
        in_strides(&|_, _| Time::from_micros(step), false);
        let to_next_event = |battle: &Battle, past: &Events| {
            unbroken.get(past.len()).map_or(Time::NEVER, |(time, _)| (*time - battle.now()).max(Time::MICROSECOND))
        };
        in_strides(&to_next_event, true);
    }

        #[test]
    fn a_used_battle_that_is_reset_or_made_a_copy_keeps_nothing_of_its_past(
        pack in packs(), orders in orders(), others in orders(), seed: u64, mode in 0..8u8,
    ) {
        let fresh = |seed| pack.battle(setup(&pack, mode), seed).unwrap();
        let (_, expected) = play(&pack, fresh(seed), &orders, in_one_jump);
        let (mut used, _) = play(&pack, fresh(!seed), &others, in_one_jump);
        let mut spare = used.clone();
        used.reset(seed).unwrap();
        let by_copies = |battle: &mut Battle, until: Time, events: &mut Events| {
            spare.copy_from(battle);
            // It plays on by itself, so that the next copy has something to replace.
            _ = battle.advance(Time::SECOND, &mut sonmat::Discard);
            std::mem::swap(battle, &mut spare);
            in_one_jump(battle, until, events)
        };
        assert_same(&play(&pack, used, &orders, by_copies).1, &expected);
    }

    #[test]
    fn health_resources_stacks_and_shields_are_what_the_events_add_up_to(pack in packs(), orders in orders(), seed: u64, mode in 0..8u8) {
        let (mut battle, events) = play(&pack, pack.battle(setup(&pack, mode), seed).unwrap(), &orders, in_one_jump);
        let [hp, mp] = ["hp", "mp"].map(|name| pack.resource(name).unwrap());
        let (mut books, mut held, mut shielded) = (BTreeMap::new(), BTreeMap::new(), 0.0);
        prop_assert!(events.is_sorted_by_key(|(time, _)| *time));
        for (_, event) in &events {
            let (key, change, left) = match *event {
                Event::Entered { unit, kind, .. } => {
                    let fresh = pack.battle(sonmat::Setup::versus(&[kind], &[kind]), 0).unwrap();
                    books.extend([hp, mp].map(|id| ((unit, id), fresh.resource(fresh.units().next().unwrap().0, id).unwrap())));
                    continue;
                }
                Event::StatusApplied { unit, status, stacks, .. }
                | Event::StatusEnded { unit, status, stacks, .. }
                | Event::StacksConsumed { unit, status, stacks, .. } => {
                    held.insert((unit, status), stacks);
                    continue;
                }
                Event::Absorbed { damage, .. } => {
                    shielded += damage;
                    continue;
                }
                Event::Hit { target, damage, overkill, health, absorbed, .. } => {
                    prop_assert!((std::mem::take(&mut shielded) - absorbed).abs() < 1e-6);
                    ((target, hp), overkill - damage, health)
                }
                Event::Revived { unit, health, .. } => ((unit, hp), health, health),
                Event::ResourceChanged { unit, resource, change, value, .. } => ((unit, resource), change, value),
                _ => continue,
            };
            let sum = books.insert(key, left).unwrap() + change;
            prop_assert!(left >= 0.0 && (sum - left).abs() < 1e-6, "{event:?}");
        }
        // A fault leaves a step half done.
        prop_assume!(battle.advance(Time::ZERO, &mut sonmat::Discard).is_ok());
        for ((unit, resource), left) in books {
            prop_assert_eq!(battle.resource(unit, resource), Some(left));
        }
        for ((unit, status), stacks) in held.into_iter().filter(|((unit, _), _)| battle.has_fought(*unit)) {
            prop_assert_eq!(battle.stacks(unit, status), stacks);
        }
    }

    #[test]
    fn a_battle_goes_on_under_any_other_pack_or_is_left_as_it_was([old, new] in pairs(), millis in 0..3000u64, mode in 0..8u8) {
        let mut battle = old.battle(setup(&old, mode), 1).unwrap();
        prop_assume!(battle.advance(Time::from_millis(millis), &mut sonmat::Discard).is_ok());
        let before = old.snapshot(&battle);
        match new.reload(&mut battle, &mut sonmat::Discard) {
            Ok(()) => {
                let twin = new.restore(&new.snapshot(&battle).unwrap()).unwrap();
                assert_same(&play(&new, battle, &[], in_one_jump).1, &play(&new, twin, &[], in_one_jump).1);
            }
            Err(_) => prop_assert!(old.snapshot(&battle) == before),
        }
    }

    #[test]
    fn a_recording_replays_on_the_pack_that_it_holds(pack in packs(), orders in orders(), seed: u64, mode in 0..8u8) {
        let (mut recorder, mut events, mut has_failed) = (pack.recorder(setup(&pack, mode), seed).unwrap(), Events::new(), false);
        for order in &orders {
            has_failed |= recorder.advance(Time::from_micros(order.0), &mut events).is_err();
            let result = match sent(&pack, recorder.battle(), order).filter(|_| !has_failed) {
                Some(Sent::Command(command)) => recorder.command(command, &mut events),
                Some(Sent::Spawn(fighter)) => recorder.spawn(&fighter, &mut events).map(drop),
                None => Ok(()),
            };
            has_failed |= matches!(result, Err(CommandError::Fault(_)));
        }
        let recording = Recording::from_bytes("r", &recorder.recording().unwrap().to_bytes()).unwrap();
        let (own, mut again) = (recording.pack().unwrap(), Events::new());
        let result = recording.replay(&own, &mut again);
        prop_assert!(recording.has_rules_of(&own) && result.is_err() == has_failed, "{result:?}");
        prop_assert_eq!(again.len(), events.len());

        let mut terms = sonmat::Terms::new(setup(&pack, mode), seed);
        terms.allow = "signal send place hit apply dispel revive remove end spawn".split(' ').map(str::to_owned).collect();
        match pack.verify(&recording.to_bytes(), &terms) {
            Ok(verified) => prop_assert_eq!(verified.checksum, recorder.battle().checksum()),
            Err(refusal) => prop_assert!(has_failed || refusal.to_string().contains("does not play"), "{refusal}"),
        }
    }
}

#[test]
fn the_generated_fights_have_every_kind_of_event_that_their_rows_can_give() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let mut missing: Vec<&str> = EventKind::ALL.iter().map(|kind| kind.name()).collect();
    for seed in 0..200 {
        let (pack, orders) = (packs(), orders()).new_tree(&mut runner).unwrap().current();
        let (_, events) = play(
            &pack,
            pack.battle(setup(&pack, seed % 8), seed.into()).unwrap(),
            &orders,
            in_one_jump,
        );
        events.iter().for_each(|(_, event)| missing.retain(|name| *name != event.kind().name()));
    }
    assert_eq!(
        missing,
        ["reload", "animation", "effect", "sound", "afterimage", "capture", "flee"]
    );
}
