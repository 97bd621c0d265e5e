//! Copies for a search, and rows that a fight does not use.

use sonmat::{Discard, Loader, Time};

use crate::support::{Fight, open, pack, rest_of};

/// The hero has one blow, at 1 s, which wins if a coin says so.
const COIN: &str = "
    [hits.coin]
    lands = 'chance(0.5)'
    damage = '1'
    [limits]
    seconds = 1.5
    == units
    id,   hp, skills
    hero, 1,  call
    foe,  1
    == skills
    id,   duration, hit
    call, 1,        coin";

#[test]
fn reseeded_copies_tell_nothing_of_the_originals_next_roll() {
    let mut fight = Fight::auto(pack(COIN));
    let original = &fight.at(0.5).battle;
    let (mut copy, truth) = (original.clone(), original.clone().finish(&mut Discard).unwrap());
    let agrees = |seed: &u64| {
        copy.copy_from(original);
        copy.reseed(*seed);
        copy.finish(&mut Discard).unwrap() == truth
    };
    // Four standard errors of 2,000 tosses are 89.
    let count = (1000..3000).filter(agrees).count();
    assert!(count.abs_diff(1000) < 89, "{count}");
}

#[test]
fn reseeding_at_the_start_gives_the_battle_of_that_seed() {
    for (example, a, b) in [("raid", "party", "dragon"), ("gacha", "sunrise", "nightfall")] {
        let pack = open(&format!("../../examples/{example}"), Loader::new());
        let fresh = |seed| pack.battle(pack.versus(a, b).unwrap(), seed).unwrap();
        let mut battle = fresh(1);
        battle.reseed(2);
        assert!(rest_of(battle) == rest_of(fresh(2)) && rest_of(fresh(1)) != rest_of(fresh(2)));
    }
}

#[test]
fn a_copy_of_another_matchup_becomes_that_matchup() {
    let (duel, coin) = (open("../../examples/duel", Loader::new()), Fight::auto(pack(COIN)));
    let mut battle = duel.battle(duel.versus("hero", "ogre").unwrap(), 1).unwrap();
    battle.advance(Time::SECOND, &mut Discard).unwrap();
    battle.copy_from(&coin.battle);
    assert_eq!(rest_of(battle), rest_of(coin.battle));
}

#[test]
fn rows_that_a_fight_does_not_use_leave_its_snapshot_as_small() {
    let size = |rows: usize| {
        let ids: String = (0..rows).map(|place| format!("idle{place},1\n")).collect();
        let text =
            format!("{COIN}\n== skills more\nid,duration\n{ids}== statuses\nid,duration\n{ids}");
        let mut fight = Fight::auto(pack(&text));
        fight.at(0.5);
        let bytes = fight.pack.snapshot(&fight.battle).unwrap();
        assert_eq!(rest_of(fight.pack.restore(&bytes).unwrap()), rest_of(fight.battle));
        bytes.len()
    };
    assert_eq!(size(1000), size(1));
}
