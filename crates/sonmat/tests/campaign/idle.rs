//! The same growth, gold, equipment and shop, in real time and with no maps.

use sonmat::campaign::{News, Order, Verdict};
use sonmat::{Event, Pack, Time};

use crate::support::{Player, folder, item};

pub fn hero(id: &str) -> Player {
    Player::of(Pack::open(folder("../../examples/idle")).unwrap(), id)
}

impl Player {
    pub fn hunt(&mut self, area: &str) -> &mut Self {
        self.does(Order::Hunt { area: area.to_owned() })
    }

    pub fn tick_on(&mut self) -> &mut Self {
        while self.game.battle().is_some() {
            self.does(Order::Advance { by: Time::from_millis(200) });
        }
        self
    }
}

#[test]
fn cha_lowers_prices_and_raises_drops() {
    // CHA 10, and 22 + 4: prices are x1 and x0.68, and drops 20% and 52%.
    for (id, price, drops) in [("knight", 40, 23..57), ("merchant", 27, 83..125)] {
        let mut player = hero(id);
        assert_eq!(player.game.shop().unwrap()[0], ("potion", price));
        let found: usize = (0..200)
            .map(|_| player.does(Order::Rest).hunt("meadow").tick_on().result().items.len())
            .sum();
        assert!(drops.contains(&found) && player.leader().level > 10, "{id}: {found}");
    }
}

#[test]
fn a_potion_is_drunk_as_the_swing_ends() {
    let mut player = hero("knight");
    player.hunt("lair").does(Order::Advance { by: Time::from_seconds(4.0) }).does(item("potion"));
    assert_eq!(player.game.journal().count("potion"), 1);
    assert_eq!(player.tick_on().game.journal().count("potion"), 0);
    let drunk = |news: &News| matches!(news, News::Battle { event: Event::ResourceChanged { change, .. }, .. } if *change > 0.0);
    assert_eq!((player.count(drunk), player.result().verdict), (1, Verdict::Lost));
}

#[test]
fn a_heros_own_gear_can_be_taken_off() {
    let mut player = hero("knight");
    let (creature, atk) = (player.leader().id, player.pack.stat("atk").unwrap());
    let attack = |player: &Player| {
        player
            .game
            .preview(creature)
            .map(|own| own.stat(own.units().next().unwrap().0, atk))
            .unwrap()
    };
    assert_eq!(attack(&player), Some(46.0));
    assert_eq!(
        attack(player.does(Order::Unequip { slot: "weapon".to_owned(), creature })),
        Some(36.0)
    );
}
