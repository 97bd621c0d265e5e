//! EXP, levels and evolution. Level 5 costs 250 to leave, and level 6 costs 300.

use sonmat::campaign::{Cheat, Denial, News, Order};

use crate::support::Player;

fn evolutions(player: &Player) -> usize {
    player.count(|news| matches!(news, News::Evolved { .. }))
}

#[test]
fn the_result_shows_the_exp_gained_the_exp_now_and_what_is_needed() {
    let mut player = Player::new(&[]);
    let growth =
        &player.cheat(|creature| Cheat::Exp { creature, amount: 90 }).beat_rat().result().growth[0];
    assert_eq!(
        (growth.gained, growth.exp, growth.needed, growth.old_level, growth.level),
        (30, 120, Some(250), 5, 5)
    );
}

#[test]
fn one_award_gives_several_levels_and_what_they_add_to_health() {
    let mut player = Player::new(&[]);
    player.beat_rat().cheat(|creature| Cheat::Exp { creature, amount: 250 + 300 });
    // floor(45 x 1.6), less the 12 that it had lost.
    assert_eq!(
        (player.leader().level, player.leader().exp, player.health(0)),
        (7, 30, (60.0, 72.0))
    );
    player.cheat(|creature| Cheat::Exp { creature, amount: u64::MAX });
    assert_eq!((player.leader().level, player.game.exp_needed(player.leader().id)), (20, Ok(None)));
}

#[test]
fn a_creature_evolves_once_for_each_stage_as_a_battle_is_settled_and_stays_itself() {
    let mut player = Player::new(&[]);
    let id = player.leader().id;
    player.cheat(|creature| Cheat::Exp { creature, amount: 240 }).beat_rat();
    let (leader, growth) = (player.leader(), &player.result().growth[0]);
    assert_eq!(
        (leader.id, leader.species.as_str(), leader.level, leader.exp, evolutions(&player)),
        (id, "dog", 6, 20, 1)
    );
    assert_eq!((growth.evolved_from.as_deref(), growth.species.as_str()), (Some("pup"), "dog"));
    assert!(player.game.journal().caught.contains("dog") && player.health(0).1 == 135.0);
    assert_eq!(player.meet_rat().game.fighters()[0].species, "dog");
    assert_eq!(
        (evolutions(player.bite_on()), player.result().growth[0].evolved_from.clone()),
        (1, None)
    );
}

#[test]
fn debug_keys_are_off_at_first_and_take_the_path_that_battles_do() {
    let mut player = Player::new(&[]);
    let creature = player.leader().id;
    player.cannot(Order::Debug { cheat: Cheat::Level { creature, level: 9 } }, Denial::DebugOff);
    player.cheat(|creature| Cheat::Level { creature, level: 9 });
    let gained = player
        .news
        .iter()
        .map(|news| if let News::ExpGained { amount, .. } = news { *amount } else { 0 });
    assert_eq!(
        (gained.sum::<u64>(), player.count(|news| matches!(news, News::LevelUp { .. }))),
        (250 + 300 + 350 + 400, 4)
    );
    // Evolution waits for a battle, as it would have.
    assert_eq!((player.leader().species.as_str(), player.health(0).1), ("pup", 81.0));
    assert_eq!(player.beat_rat().leader().species, "dog");
    assert_eq!(
        (player.beat_rat().beat_rat().leader().species.clone(), evolutions(&player)),
        ("wolf".to_owned(), 2)
    );
}
