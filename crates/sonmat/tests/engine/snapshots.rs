//! Snapshots, and going on under edited tables.

use sonmat::{Discard, Loader, Pack, Time};

use crate::support::{Fight, arena, open, pack, pack_with, rest_of};

fn snapshot_at(pack: &Pack, seconds: f64) -> Vec<u8> {
    let mut battle = pack.battle(pack.versus("hero", "gauntlet").unwrap(), 3).unwrap();
    battle.advance(Time::from_seconds(seconds), &mut Discard).unwrap();
    pack.snapshot(&battle).unwrap()
}

#[test]
fn a_twin_restored_at_every_event_of_a_boss_fight_stays_identical() {
    let pack = arena();
    let mut twin = pack.battle(pack.versus("hero", "boss").unwrap(), 3).unwrap();
    let (unbroken, mut past) = (rest_of(twin.clone()), Vec::new());
    while let Some((next, _)) = unbroken.get(past.len()) {
        twin.advance(*next - twin.now(), &mut past).unwrap();
        twin = pack.restore(&pack.snapshot(&twin).unwrap()).unwrap();
    }
    assert!(past.len() > 1000 && past == unbroken);
}

#[test]
fn a_snapshot_that_is_cut_at_any_length_or_has_a_flipped_byte_is_refused() {
    let (pack, whole) = (arena(), snapshot_at(&arena(), 2.0));
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 1 << (at % 8);
        assert_eq!(
            [&whole[..at], &flipped].map(|bytes| pack.restore(bytes).unwrap_err()[0].code),
            ["damaged-file"; 2]
        );
    }
}

#[test]
fn one_from_a_later_version_is_refused_and_no_state_behind_a_good_checksum_panics() {
    let (pack, whole) = (arena(), snapshot_at(&arena(), 1.3));
    let with = |at: usize, byte: u8| {
        let mut body = whole[..whole.len() - 8].to_vec();
        body[at] = byte;
        body.extend(xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes());
        pack.restore(&body)
    };
    assert_eq!(with(13, 3).unwrap_err()[0].code, "unknown-format");
    for at in (25..whole.len() - 8).step_by(7) {
        if let Ok(mut battle) = with(at, [0, 1, 0x7f, 0xff][at % 4]) {
            battle.advance(Time::from_millis(300), &mut Discard).ok();
        }
    }
}

#[test]
fn a_snapshot_is_for_its_rules_whatever_their_labels_and_goes_on_under_others_only_on_request() {
    let snapshot = snapshot_at(&arena(), 2.0);
    let edited = |address, value| open("../../examples/arena", Loader::new().set(address, value));
    assert!(edited("units.blade.name", "Other").restore(&snapshot).is_ok());
    let stronger = edited("units.blade.atk", "99");
    assert_eq!(stronger.restore(&snapshot).unwrap_err()[0].code, "other-rules");
    let battle = stronger.restore_edited(&snapshot, &mut Discard).unwrap();
    assert_eq!(
        battle.stat(battle.units().next().unwrap().0, stronger.stat("atk").unwrap()),
        Some(99.0)
    );
}

const BOUT: &str = "
    == units
    id,   hp,  atk, skills
    hero, 100, 10,  flurry
    foe,  500, 0,
    == skills
    id,     duration, cooldown
    flurry, 3,        5
    == statuses
    id,   duration, period
    burn, 4,        1
    == actions
    id, skill,  status, at,   do,    what,  amount
    a,  flurry, ,       0.5,  hit,   plain, atk
    b,  flurry, ,       0.5,  apply, burn,
    c,  flurry, ,       2,    hit,   plain, atk
    d,  ,       burn,   tick, hit,   plain, 1";

impl Fight {
    fn reload(&mut self, pack: Pack) -> Result<(), sonmat::Diagnostics> {
        let mut events = Vec::new();
        pack.reload(&mut self.battle, &mut events)?;
        (self.pack, self.events) = (pack, events);
        Ok(())
    }
}

#[test]
fn edited_tables_take_effect_in_mid_skill_and_what_is_running_keeps_its_times() {
    let mut fight = Fight::auto(pack(BOUT));
    // New rows come first, so that every id moves.
    let edited = BOUT
        .replace("hero, 100, 10,  flurry", "rat, 1, 1, poke\nhero, 100, 30, flurry")
        .replace("flurry, 3,", "poke, 1,\nflurry, 3,");
    let edited =
        edited.replace("burn, 4,", "chill, 1,\nburn, 4,").replace(",       2,  ", ",       2.25,");
    fight.at(1.0).reload(pack(&edited)).unwrap();
    assert_eq!(
        fight.at(8.4).hits(),
        [(1.5, 1.0), (2.25, 30.0), (2.5, 1.0), (3.5, 1.0), (4.5, 1.0)]
    );
    assert_eq!((fight.starts(), fight.hp("foe")), (vec!["8 flurry".to_owned()], 456.0));
}

#[test]
fn reloading_the_same_tables_changes_nothing() {
    let pack = arena();
    let mut battle = pack.battle(pack.versus("hero", "boss").unwrap(), 3).unwrap();
    battle.advance(Time::from_millis(1150), &mut Discard).unwrap();
    let before = battle.clone();
    arena().reload(&mut battle, &mut Discard).unwrap();
    let first_hits = |battle| {
        let hits =
            rest_of(battle).into_iter().filter(|(_, event)| event.kind() == sonmat::EventKind::Hit);
        hits.take(3).collect::<Vec<_>>()
    };
    assert_eq!(first_hits(battle), first_hits(before));
}

#[test]
fn a_reload_that_cannot_work_says_why_and_changes_nothing() {
    let mut fight = Fight::auto(pack(BOUT));
    let before = fight.at(1.0).battle.clone();
    assert!(
        fight.reload(pack(&BOUT.replace("burn", "fire"))).unwrap_err()[0]
            .message
            .contains("`statuses.burn`")
    );
    let faulty = pack_with(BOUT, &[("units.hero.atk", "1 / (max_hp - 100)")]);
    assert_eq!(fight.reload(faulty).unwrap_err()[0].code, "undefined-value");
    assert!(rest_of(fight.battle) == rest_of(before));
}

#[test]
fn a_recording_and_a_snapshot_of_each_format_still_give_the_events_that_they_did() {
    let fixtures: [[&[u8]; 2]; 2] = [
        [
            include_bytes!("../fixtures/recording-v1.json"),
            include_bytes!("../fixtures/battle-v1.snapshot"),
        ],
        [
            include_bytes!("../fixtures/recording-v2.json"),
            include_bytes!("../fixtures/battle-v2.snapshot"),
        ],
    ];
    for [recording, snapshot] in fixtures {
        let recording = sonmat::Recording::from_bytes("recording", recording).unwrap();
        let (pack, mut whole, mut rest) = (recording.pack().unwrap(), Vec::new(), Vec::new());
        recording.replay(&pack, &mut whole).unwrap();
        // The snapshot is of the same fight, after its last command.
        let mut battle = pack.restore(snapshot).unwrap();
        whole.retain(|(time, _)| *time > battle.now());
        battle.advance(Time::from_seconds(5.0) - battle.now(), &mut rest).unwrap();
        assert!(rest.len() > 20 && rest == whole);
    }
}

#[test]
fn a_snapshot_of_format_1_with_statuses_and_summons_goes_on_with_ties_by_the_setup() {
    let pack = crate::support::busy_pack();
    let battle = pack.restore(include_bytes!("../fixtures/party-v1.snapshot")).unwrap();
    let mut setup = pack.versus("party", "horde").unwrap();
    setup.ties = Some(sonmat::Ties::Setup);
    let mut whole = rest_of(pack.battle(setup, battle.seed()).unwrap());
    whole.retain(|(time, _)| *time > battle.now());
    assert!(whole.len() > 200 && rest_of(battle) == whole);
}
