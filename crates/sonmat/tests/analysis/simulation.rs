//! Timelines worked out by hand, and the search.

use serde_json::json;
use sonmat::analysis::{Fight, Reason};
use sonmat::{Pack, RunOptions};

use crate::support::*;

fn cause(fight: &Fight, reason: Reason) -> f64 {
    fight.causes.iter().filter(|cause| cause.reason == reason).map(|cause| cause.dps).sum()
}

#[test]
fn the_first_cast_is_free() {
    let hero = Export::hero().attack("cut", 3.0, 7.0, 1.0).measure();
    assert_near(hero.sheet.rotation, (3.0 * 360.0 + 27.0 * 120.0) / 30.0);
    // Casts at 0, 8, 16 and 24 s.
    assert_near(hero.simulated.rotation.mean, (4.0 * 360.0 + 26.0 * 120.0) / 30.0);
    assert_near(cause(&hero.fights.rotation, Reason::FirstCastFree), 360.0 / 30.0);
    assert_near(cause(&hero.fights.rotation, Reason::TimeForBasics), -120.0 / 30.0);
}

#[test]
fn a_cooldown_can_start_with_its_skill() {
    let export = Export::hero().attack("cut", 3.0, 7.0, 1.0);
    let hero = export.profile("timing.cooldown_starts = 'start'").measure();
    // Casts at 0, 7, 14, 21 and 28 s.
    assert_near(hero.simulated.rotation.mean, (5.0 * 360.0 + 25.0 * 120.0) / 30.0);
}

#[test]
fn a_cast_time_is_paid_on_every_cast() {
    let export = Export::hero().attack("cut", 5.0, 5.0, 1.0).skill_has(json!({"castingTime": 2}));
    // Casts of 3 s at 0, 8, 16 and 24 s.
    assert_near(export.measure().simulated.rotation.mean, (4.0 * 600.0 + 18.0 * 120.0) / 30.0);
}

#[test]
fn mana_runs_out() {
    let export = Export::hero().attack("bolt", 3.0, 4.0, 1.0).skill_has(json!({"manaCost": 20}));
    let hero = export.measure();
    assert_near(hero.sheet.rotation, (6.0 * 360.0 + 24.0 * 120.0) / 30.0);
    // Casts at 0 and 5 s leave 11.7. It is 20 again at 29.4 s, during the last swing.
    assert_near(hero.simulated.rotation.mean, (2.0 * 360.0 + 28.0 * 120.0) / 30.0);
    assert_near(cause(&hero.fights.rotation, Reason::OutOfResource), -4.0 * 360.0 / 30.0);
}

#[test]
fn a_dot_lapses_between_casts() {
    let export = Export::hero().attack("sting", 1.0, 14.0, 1.0);
    let hero = export.profile("skills.sting.dot = 'poison'").measure();
    // Casts at 0 and 15 s, for 20% of 1,000 each.
    assert_near(hero.simulated.rotation.mean, 120.0 + 400.0 / 30.0);
    assert_near(cause(&hero.fights.rotation, Reason::DotUptime), 400.0 / 30.0 - 40.0);
}

#[test]
fn a_summon_attacks_from_the_end_of_its_skill_until_it_leaves() {
    let export = Export::hero().montage("AM_Bite", 2.0, [hit(1.0)]);
    let hero = export.summon("wolf", 0.5, 9.5, &["AM_Bite"]).measure();
    // It is out from 1 to 10.5 s, and bites at 2, 4, 6, 8 and 10 s.
    assert_near(hero.simulated.rotation.mean, (29.0 * 120.0 + 5.0 * 60.0) / 30.0);
}

/// `jab` is always ready, so with the shortest cooldown first `nuke` is never cast.
fn crowded_out() -> Export {
    Export::hero().attack("jab", 2.0, 0.0, 1.0).attack("nuke", 10.0, 9.0, 1.0)
}

#[test]
fn the_search_beats_shortest_cooldown_first() {
    let hero = crowded_out().measure();
    let (rotation, burst) = (&hero.fights.rotation, &hero.fights.burst);
    assert_eq!(rotation.priority[0].id, "nuke");
    assert_near(hero.simulated.rotation.mean, (3.0 * 1200.0 + 27.0 * 240.0) / 30.0);
    assert_all_near(&[rotation.shortest_cooldown_first.mean, rotation.search_gain], &[240.0, 96.0]);
    assert_near(hero.simulated.burst.mean, (2.0 * 1200.0 + 13.0 * 240.0) / 15.0);
    assert_near(burst.search_gain, 128.0);
}

#[test]
fn the_search_drops_a_skill_that_is_worse_than_a_swing() {
    let hero = Export::hero().attack("poke", 0.5, 1.0, 1.0).measure();
    assert_all_near(&[hero.sheet.rotation, hero.simulated.rotation.mean], &[90.0, 120.0]);
    assert_near(cause(&hero.fights.rotation, Reason::DroppedBySearch), -30.0);
}

#[test]
fn the_search_keeps_to_its_budget() {
    for (budget, dps) in [(1, 240.0), (2, 336.0), (3, 336.0)] {
        let hero = crowded_out().profile(&format!("analysis.search_budget = {budget}")).measure();
        assert_eq!(hero.fights.rotation.orders_tried, budget);
        assert_near(hero.simulated.rotation.mean, dps);
    }
}

#[test]
fn a_fight_with_no_rolls_runs_once_and_one_with_rolls_many_times() {
    let hero = crowded_out().measure();
    assert_eq!((hero.fights.rotation.runs, hero.simulated.rotation.ci95), (1, 0.0));
    let duel = Pack::open(in_repository("examples/duel")).unwrap();
    let fighter = duel.analyze(&RunOptions::default().runs(20)).unwrap().characters.remove(0);
    assert_eq!(fighter.fights.rotation.runs, 20);
    assert!(fighter.simulated.rotation.ci95 > 0.0);
}
