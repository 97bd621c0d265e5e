//! The checksum, and the sync test.

use std::collections::BTreeSet;

use sonmat::{Battle, Command, Control, Discard, Loader, Pack, Point, SyncTest, Time, UnitId};
use sonmat_engine::Id;

use crate::support::{arena, open};

const FRAME: Time = Time::SECOND;

fn hosted(pack: &Pack) -> Battle {
    let mut setup = pack.versus("hero", "boss").unwrap();
    setup.fighters[0].control = Control::Host;
    pack.battle(setup, 1).unwrap()
}

fn walk(battle: &mut Battle, y: f64) {
    battle
        .command(Command::Walk { unit: UnitId::at(0), direction: Point::new(0.0, y) }, &mut Discard)
        .unwrap();
}

#[test]
fn the_checksum_survives_a_restore_and_a_rollback_at_every_frame_of_every_kind_of_game() {
    let golden = std::fs::read_to_string("../../bindings/golden.csv").unwrap();
    for row in golden
        .lines()
        .skip(1)
        .map(|row| row.split(',').collect::<Vec<_>>())
        .filter(|row| row[4] == "0")
    {
        let pack = open(&format!("../../examples/{}", row[0]), Loader::new());
        let mut battle = pack.battle(pack.versus(row[1], row[2]).unwrap(), 3).unwrap();
        let (mut spare, mut seen) = (battle.clone(), BTreeSet::new());
        // It has held a later state, which must leave no trace.
        spare.finish(&mut Discard).unwrap();
        while battle.outcome().is_none() {
            let mut restored = pack.restore(&pack.snapshot(&battle).unwrap()).unwrap();
            spare.copy_from(&battle);
            assert!(seen.insert(battle.checksum()));
            assert_eq!(
                [restored.checksum(), spare.checksum()],
                [battle.checksum(); 2],
                "{row:?} at {}",
                battle.now()
            );
            battle.advance(Time::from_millis(730), &mut Discard).unwrap();
            restored.advance(Time::from_millis(730), &mut Discard).unwrap();
            [300, 430]
                .into_iter()
                .for_each(|part| spare.advance(Time::from_millis(part), &mut Discard).unwrap());
            assert_eq!(
                [restored.checksum(), spare.checksum()],
                [battle.checksum(); 2],
                "{row:?} at {}",
                battle.now()
            );
        }
        spare.reset(4).unwrap();
        assert_eq!(
            spare.checksum(),
            pack.battle(pack.versus(row[1], row[2]).unwrap(), 4).unwrap().checksum()
        );
    }
}

#[test]
fn it_tells_apart_what_no_event_shows() {
    let pack = arena();
    let mut start = hosted(&pack);
    start.advance(Time::ZERO, &mut Discard).unwrap();
    let changes: [fn(&mut Battle); 5] = [
        |_| {},
        |battle| walk(battle, 1.0),
        |battle| walk(battle, -1.0),
        |battle| battle.reseed(2),
        |battle| battle.advance(Time::MICROSECOND, &mut Discard).unwrap(),
    ];
    let checksums = changes.map(|change| {
        let mut battle = start.clone();
        change(&mut battle);
        battle.checksum()
    });
    assert_eq!(BTreeSet::from(checksums).len(), changes.len());
}

#[test]
fn a_sync_test_plays_each_frame_again_up_to_its_depth() {
    let (mut battle, mut test) = (hosted(&arena()), SyncTest::new(2));
    let frames = std::iter::repeat_with(|| {
        let frame = test.next_frame(&mut battle).unwrap();
        assert_eq!(battle.now().seconds(), f64::from(frame));
        battle.advance(FRAME, &mut Discard).unwrap();
        frame
    });
    assert_eq!(frames.take(12).collect::<Vec<_>>(), [0, 0, 1, 0, 1, 2, 1, 2, 3, 2, 3, 4]);
}

#[test]
fn it_names_the_first_frame_whose_input_is_not_rolled_back() {
    let (mut battle, mut test) = (hosted(&arena()), SyncTest::new(8));
    let mut is_pressed = true;
    let failure = loop {
        match test.next_frame(&mut battle) {
            Ok(3) if std::mem::take(&mut is_pressed) => walk(&mut battle, 1.0),
            Ok(frame) => assert!(frame <= 3),
            Err(failure) => break failure,
        }
        battle.advance(FRAME, &mut Discard).unwrap();
    };
    assert!(failure.to_string().starts_with("frame 3 "), "{failure}");
}
