//! From the map into a battle, and back with its result.

use sonmat::Refusal;
use sonmat::campaign::{Denial, Direction, News, Order, Save, Verdict};

use crate::support::{Player, buy, item, skill};

#[test]
fn a_battles_result_is_there_back_on_the_map_and_in_the_next_battle() {
    let mut player = Player::new(&[]);
    // Three bites, each after one of the rat's.
    assert_eq!(player.beat_rat().health(0), (51.0, 63.0));
    let journal = player.game.journal();
    assert_eq!(
        (
            journal.gold,
            journal.party[0].exp,
            journal.seen.contains("rat"),
            journal.caught.contains("rat")
        ),
        (103, 30, true, false)
    );
    assert_eq!(player.beat_rat().health(0).0, 39.0);
}

#[test]
fn a_result_is_settled_once_whatever_is_sent_or_loaded_afterwards() {
    let mut player = Player::new(&[]);
    player.meet_rat().bite_on();
    for order in
        [skill("bite"), Order::Run, Order::Pass, Order::Advance { by: sonmat::Time::SECOND }]
    {
        player.cannot(order, Denial::NoBattle);
    }
    player.game = player.pack.resume(Save::from_bytes("s", &player.bytes()).unwrap()).unwrap().0;
    player.step(Direction::Up);
    assert_eq!((player.game.journal().gold, player.leader().exp), (103, 30));
    assert_eq!(player.count(|news| matches!(news, News::Settled { .. })), 1);
}

#[test]
fn a_trainers_creature_cannot_be_caught_or_run_from_and_trying_costs_no_turn_or_item() {
    let mut player = Player::new(&[]);
    player.meet_ann().cannot(item("net"), Refusal::NotWild).cannot(Order::Run, Refusal::NotWild);
    player.cannot(skill("throw"), Refusal::NoSuchSkill).cannot(Order::Interact, Denial::InBattle);
    assert_eq!((player.game.journal().count("net"), player.game.battle().unwrap().round()), (1, 1));
}

#[test]
fn a_trainer_sends_its_party_in_order_pays_once_and_then_only_talks() {
    let mut player = Player::new(&[]);
    let species: Vec<_> =
        player.meet_ann().game.fighters().iter().map(|fighter| fighter.species.clone()).collect();
    assert_eq!(species, ["pup", "rat", "moth"]);
    player.bite_on().does(Order::Interact).does(Order::Interact);
    assert!(player.game.battle().is_none());
    assert_eq!(
        player.heard(),
        ["Halt!", "En garde!", "Well fought.", "Well fought.", "Well fought."]
    );
    // 40 and the two levels in gold, and 30 x 1.5 in EXP.
    assert_eq!(
        (player.game.journal().gold, player.game.journal().count("badge"), player.leader().exp),
        (143, 1, 45)
    );
}

#[test]
fn an_item_from_the_shop_is_there_in_battle_and_is_used_up() {
    let mut player = Player::new(&[]);
    player.meet_rat().cannot(item("potion"), Denial::NotEnough).bite_on().step(Direction::Up);
    player
        .does(buy("potion", 1))
        .meet_rat()
        .does(item("potion"))
        .cannot(item("potion"), Denial::NotEnough);
    // 51, +5 for the potion, and four bites of the rat's.
    assert_eq!(player.bite_on().health(0).0, 51.0 + 5.0 - 16.0);
}

#[test]
fn an_item_whose_turn_never_comes_is_kept() {
    let mut player = Player::new(&[("drink,,1", "drink,,"), ("rat,20,4", "rat,20,40")]);
    player.does(buy("potion", 1)).meet_rat().does(Order::Pass).does(item("potion"));
    assert_eq!(
        (player.result().verdict, player.game.journal().count("potion")),
        (Verdict::Lost, 1)
    );
}

#[test]
fn a_catch_joins_with_its_wounds_or_goes_to_the_collection_and_the_bench_gets_its_share() {
    let mut player = Player::new(&[]);
    player.does(buy("net", 1)).meet_rat().does(skill("bite")).does(item("net"));
    assert_eq!(
        (player.result().caught, player.health(1)),
        (Some(player.game.journal().party[1].id), (14.0, 24.0))
    );
    player.step(Direction::Up).meet_rat().does(item("net"));
    let journal = player.game.journal();
    assert_eq!((journal.party.len(), journal.collection.len(), journal.count("net")), (2, 1, 0));
    assert_eq!([0, 1].map(|place| journal.party[place].exp), [60, 15]);
    let (pup, stored) = (journal.party[0].id, journal.collection[0].id);
    player.cannot(Order::Withdraw { creature: stored }, Denial::PartyFull);
    player
        .does(Order::Store { creature: pup })
        .does(Order::Withdraw { creature: stored })
        .does(Order::Lead { creature: stored });
    assert_eq!(player.leader().id, stored);
}

#[test]
fn the_fainted_are_replaced_and_a_defeat_heals_the_party_where_it_was_last_healed() {
    let mut player = Player::new(&[("rat,20,4", "rat,900,99")]);
    player.meet_rat().does(item("net")).step(Direction::Left).does(skill("bite"));
    let [pup, rat] = [0, 1].map(|place| player.game.journal().party[place].id);
    player
        .cannot(skill("bite"), Refusal::NoSuchUnit)
        .cannot(Order::Switch { creature: pup }, Refusal::NotOnBench);
    player.does(Order::Switch { creature: rat });
    while player.game.battle().is_some() {
        player.does(Order::Pass);
    }
    assert_eq!((player.result().verdict, player.health(0)), (Verdict::Lost, (63.0, 63.0)));
    assert_eq!(player.game.journal().position.as_ref().unwrap().tile, [1, 1]);
}

#[test]
fn running_away_gives_nothing_and_keeps_the_wounds() {
    let mut player = Player::new(&[("flee,0.5", "flee,1")]);
    player.meet_rat().does(skill("bite")).does(Order::Run);
    assert_eq!(
        (player.result().verdict, player.health(0).0, player.leader().exp),
        (Verdict::Fled, 59.0, 0)
    );
}
