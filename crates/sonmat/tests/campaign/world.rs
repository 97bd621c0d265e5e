//! Maps, shops and quests.

use sonmat::Loader;
use sonmat::campaign::{Denial, Direction, News, Order};

use crate::support::{Player, buy, edited, item};

#[test]
fn walls_people_edges_and_a_closed_warp_only_turn_the_player() {
    let mut player = Player::new(&[]);
    player
        .step(Direction::Up)
        .step(Direction::Left)
        .step(Direction::Right)
        .step(Direction::Up)
        .step(Direction::Right);
    let position = player.game.journal().position.clone().unwrap();
    assert_eq!((position.tile, position.facing), ([2, 1], Direction::Right));
    assert!(
        matches!(player.news.last(), Some(News::Blocked { quest: Some(quest), .. }) if quest == "trial")
    );
    player.cannot(Order::Interact, Denial::NobodyThere).cannot(Order::Rest, Denial::NotHere);
    player.step(Direction::Left).beat_rat().meet_rat().bite_on().step(Direction::Down);
    assert!(matches!(player.news.last(), Some(News::Blocked { quest: None, .. })));
}

#[test]
fn a_shop_deals_only_face_to_face_and_for_gold_that_is_there() {
    let mut player = Player::new(&[]);
    player
        .cannot(buy("potion", 11), Denial::TooDear)
        .cannot(buy("potion", u32::MAX), Denial::TooDear);
    player.cannot(buy("badge", 1), Denial::NotForSale).does(buy("collar", 1));
    player.does(Order::Sell { item: "collar".to_owned(), count: 1 });
    player.cannot(Order::Sell { item: "net".to_owned(), count: 2 }, Denial::NotEnough);
    assert_eq!(
        player
            .step(Direction::Left)
            .cannot(buy("potion", 1), Denial::NotForSale)
            .game
            .journal()
            .gold,
        100 - 51 + 25
    );
}

#[test]
fn items_heal_outside_battle_unless_they_would_do_nothing_and_equipment_counts_in_it() {
    let mut player = Player::new(&[]);
    player
        .does(buy("potion", 1))
        .does(buy("collar", 1))
        .cannot(item("potion"), Denial::NoEffect)
        .cannot(item("net"), Denial::NoBattle);
    let creature = player.leader().id;
    player.does(Order::Equip { item: "collar".to_owned(), creature });
    assert_eq!(player.beat_rat().health(0).0, 59.0);
    assert_eq!(player.does(item("potion")).health(0).0, 63.0);
    player.does(Order::Unequip { slot: "neck".to_owned(), creature });
    assert_eq!(["collar", "potion"].map(|id| player.game.journal().count(id)), [1, 0]);
}

#[test]
fn a_quest_counts_from_its_start_opens_the_way_and_leads_to_the_ending() {
    let mut player = Player::new(&[]);
    player.beat_rat().does(Order::Interact).meet_ann().bite_on();
    let trial = &player.pack.content().quests["trial"];
    assert_eq!(
        trial.objectives.iter().map(|own| player.game.progress("trial", own)).collect::<Vec<_>>(),
        [1, 0, 1]
    );
    // The rat's 30 and the quest's 20.
    assert_eq!(player.beat_rat().result().growth[0].gained, 50);
    player.does(Order::Interact).step(Direction::Right).step(Direction::Right);
    let journal = player.game.journal();
    assert_eq!(
        (journal.has_ended, journal.gold, journal.party[1].species.as_str()),
        (true, 100 + 3 + 43 + 3 + 7, "moth")
    );
    assert_eq!(
        player.count(|news| matches!(
            news,
            News::QuestStarted { .. } | News::QuestCompleted { .. } | News::Ending
        )),
        5
    );
}

#[test]
fn a_fault_in_a_map_or_a_quest_is_named_with_its_file() {
    for (old, new, expected) in [
        ("cave.mouth", "cave.moth", "unknown-reference town.tmx"),
        ("name=\"keeper\"", "name=\"keper\"", "unknown-reference town.tmx"),
        ("1,1,1,1,", "1,2,1,1,", "bad-map town.tmx"),
        ("1,1,1,1,", "1,1,", "bad-map town.tmx"),
        ("</objectgroup>\n</map>", "", "bad-map cave.tmx"),
        ("orthogonal\" width=\"2", "isometric\" width=\"2", "bad-map cave.tmx"),
        ("cave.tmx", "cav.tmx", "missing-file cav.tmx"),
        ("trial,keeper,,", "trial,keeper,depths,", "quest-cycle quests.csv"),
        ("town.door", "town", "unknown-reference sonmat.toml"),
    ] {
        let faults = Loader::new().read(&edited(&[(old, new)])).unwrap_err();
        assert_eq!(
            format!("{} {}", faults[0].code, faults[0].place.file.as_ref().unwrap()),
            expected,
            "{faults}"
        );
    }
}

#[test]
fn a_packed_layer_is_read_if_it_has_all_its_tiles() {
    // The tiles 1 and 3, and then the first alone, packed by Python's own modules.
    for (compression, whole, short) in [
        ("", "AQAAAAMAAAA=", "AQAAAA=="),
        ("compression='zlib'", "eJxjZGBgYAZiAAAcAAU=", "eJxjZGBgAAAACAAC"),
        (
            "compression='gzip'",
            "H4sIAAAAAAACA2NkYGBgBmIAGXA9uwgAAAA=",
            "H4sIAAAAAAACA2NkYGAAAHm4+JkEAAAA",
        ),
    ] {
        let read = |data| {
            let packed = format!("encoding='base64' {compression}>{data}<");
            Loader::new().read(&edited(&[("encoding=\"csv\">1,3<", &packed)]))
        };
        assert!(read(whole).is_ok(), "{compression}");
        let faults = read(short).unwrap_err().to_string();
        assert!(faults.contains("has 1 tiles in the layer `ground`, which needs 2"), "{faults}");
    }
}
