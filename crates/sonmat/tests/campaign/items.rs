//! An item that would do nothing is refused, and kept.

use sonmat::Time;
use sonmat::campaign::{Denial, Order};

use crate::idle::hero;
use crate::support::{Player, buy, item};

/// The small pack, with these rows in place of the potion's one action.
fn with_potion(actions: &str) -> Player {
    let rows = format!("id,skill,do,amount,what,target,if\n{actions}");
    let mut player = Player::new(&[
        ("id,skill,do,amount\ndrink,drink,heal,5", &rows),
        ("capture,1\n", "capture,1,,,\n"),
        ("flee,0.5", "flee,0.5,,,"),
    ]);
    player.does(buy("potion", 1));
    player
}

#[test]
fn a_potion_at_full_health_is_refused_in_battle_as_outside_and_costs_no_turn() {
    let mut player = Player::new(&[]);
    player.does(buy("potion", 1)).cannot(item("potion"), Denial::NoEffect);
    player.meet_rat().cannot(item("potion"), Denial::NoEffect);
    player.does(Order::Pass).does(item("potion"));
    assert_eq!(player.game.journal().count("potion"), 0);
}

#[test]
fn a_potion_that_rolls_is_refused_only_where_no_roll_could_help() {
    for action in ["drink,drink,heal,1 + random(),,allies,", "drink,drink,heal,5,,,chance(10%)"] {
        let mut player = with_potion(action);
        player.meet_rat().cannot(item("potion"), Denial::NoEffect);
        player.does(Order::Pass).does(item("potion"));
        assert_eq!(player.game.journal().count("potion"), 0);
    }
}

#[test]
fn a_cure_is_refused_unless_there_is_something_to_cure() {
    let cure = "drink,drink,remove,,spiked,self,";
    with_potion(cure).meet_rat().does(Order::Pass).cannot(item("potion"), Denial::NoEffect);
    let mut player = with_potion(cure);
    let collar = Order::Equip { item: "collar".to_owned(), creature: player.leader().id };
    player.does(buy("collar", 1)).does(collar).meet_rat().does(item("potion"));
    assert_eq!(player.game.journal().count("potion"), 0);
}

#[test]
fn an_item_that_does_more_than_restore_its_user_is_taken_at_full_health() {
    for actions in [
        "drink,drink,heal,5,,,\nspikes,drink,apply,,spiked,self,",
        "drink,drink,hit,,blow,,",
        "drink,drink,remove,,spiked,target,",
    ] {
        let mut player = with_potion(actions);
        assert_eq!(player.meet_rat().does(item("potion")).game.journal().count("potion"), 0);
    }
}

#[test]
fn in_real_time_a_potion_is_refused_at_full_health_and_while_another_is_filling_it() {
    let mut player = hero("merchant");
    player.does(buy("potion", 1)).hunt("woods").cannot(item("potion"), Denial::NoEffect);
    let (tick, hp) = (Order::Advance { by: Time::from_millis(10) }, player.pack.resource("hp"));
    let wound = |player: &Player| {
        let battle = player.game.battle().unwrap();
        let [left, most] = battle.gauge(battle.units().next().unwrap().0, hp.unwrap()).unwrap();
        most - left
    };
    while wound(&player) == 0.0 {
        player.does(tick.clone());
    }
    player.does(item("potion"));
    while player.game.journal().count("potion") == 2 {
        player.does(tick.clone());
    }
    // The first is half drunk, and its 120 will cover the wound.
    assert!((1.0..120.0).contains(&wound(&player)));
    player.cannot(item("potion"), Denial::NoEffect);
}
