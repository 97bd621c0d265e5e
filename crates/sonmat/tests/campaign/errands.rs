//! Orders that wait for the end of a battle, and the news that a front end must not miss.

use sonmat::campaign::{Cheat, Denial, Direction, News, Order, Save};

use crate::idle::hero;
use crate::support::{Player, buy, small};

fn errand(order: Order) -> Order {
    Order::Errand { order: Box::new(order) }
}

fn sell(id: &str) -> Order {
    Order::Sell { item: id.to_owned(), count: 1 }
}

fn saved(player: &Player) -> Save {
    Save::from_bytes("save", &player.bytes()).unwrap()
}

#[test]
fn errands_outlive_a_save_and_are_carried_out_once_in_order_as_the_battle_ends() {
    let mut player = hero("rogue");
    let unequip = Order::Unequip { slot: "weapon".to_owned(), creature: player.leader().id };
    player.hunt("lair").does(errand(unequip)).does(errand(sell("dagger")));
    assert_eq!((player.game.journal().errands.len(), player.leader().equipment.len()), (2, 2));
    player.game = player.pack.resume(saved(&player)).unwrap().0;
    player.tick_on().hunt("lair").tick_on();
    // The dragon wins, so there is only half the dagger's 90 on top of the first 30.
    let journal = player.game.journal();
    assert_eq!((journal.gold, journal.errands.len(), journal.party[0].equipment.len()), (75, 0, 1));
}

#[test]
fn an_errand_that_is_denied_is_told_and_changes_nothing_and_the_next_still_runs() {
    let mut player = Player::new(&[]);
    let creature = player.leader().id;
    let collar = Order::Equip { item: "collar".to_owned(), creature };
    player.does(buy("collar", 1)).meet_rat();
    player.does(errand(Order::Store { creature })).does(errand(collar)).bite_on();
    let is_denial =
        |news: &News| matches!(news, News::ErrandDenied { reason: Denial::NobodyToFight, .. });
    assert_eq!((player.count(is_denial), player.game.journal().collection.len()), (1, 0));
    assert_eq!(player.leader().equipment["neck"], "collar");
}

#[test]
fn outside_battle_an_errand_is_an_order_like_any_other_and_a_debug_key_is_never_one() {
    let mut player = Player::new(&[]);
    player.does(errand(buy("potion", 1))).cannot(errand(buy("collar", 9)), Denial::TooDear);
    assert_eq!(player.game.journal().gold, 90);
    player.cannot(errand(Order::Debug { cheat: Cheat::Heal }), Denial::NotHere);
    player.meet_rat().cannot(errand(Order::Run), Denial::NotHere);
}

#[test]
fn a_battle_that_is_called_off_lets_its_errands_run() {
    let mut player = Player::new(&[]);
    let collar = Order::Equip { item: "collar".to_owned(), creature: player.leader().id };
    player.does(buy("collar", 1)).meet_rat().does(errand(collar));
    let (game, _) = small(&[("bite", "nip")]).resume(saved(&player)).unwrap();
    assert!(game.battle().is_none() && game.journal().errands.is_empty());
    assert_eq!(game.journal().party[0].equipment["neck"], "collar");
}

#[test]
fn each_change_to_the_bag_or_the_party_is_a_checkpoint() {
    let mut player = Player::new(&[]);
    player.beat_rat();
    let creature = player.leader().id;
    for order in [
        buy("potion", 2),
        sell("potion"),
        Order::Use { item: "potion".to_owned(), creature: None },
        buy("collar", 1),
        Order::Equip { item: "collar".to_owned(), creature },
        Order::Unequip { slot: "neck".to_owned(), creature },
        Order::Lead { creature },
    ] {
        player.news.clear();
        assert_eq!(player.does(order).news.last(), Some(&News::Checkpoint));
    }
    player.step(Direction::Down).news.clear();
    assert_eq!(player.does(errand(Order::Lead { creature })).news, [News::Checkpoint]);
}

#[test]
fn a_new_game_opens_with_the_offer_of_its_first_quest_and_a_resumed_one_does_not() {
    let mut player = Player::new(&[("trial,keeper", "trial,")]);
    player.news = player.game.opening().to_vec();
    assert_eq!(player.heard(), ["Beat Ann and a rat."]);
    assert!(matches!(player.news[..], [News::Said { .. }, News::QuestStarted { .. }]));
    assert!(player.pack.resume(saved(&player)).unwrap().0.opening().is_empty());
}
