//! The example game from a new game to its ending, by a player who only reads the campaign and sends orders.

use std::collections::{BTreeSet, VecDeque};

use sonmat::campaign::{Campaign, Content, Deed, Direction, News, Order, Position, Save};
use sonmat::{Pack, Side};

use crate::support::{buy, folder, item, skill};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

struct Bot<'p> {
    pack: &'p Pack,
    content: &'p Content,
    game: Campaign,
    /// Saved and loaded before every order.
    twin: Campaign,
    news: Vec<News>,
    battles: u32,
}

impl Bot<'_> {
    fn order(&mut self, order: &Order) -> bool {
        let (twin, warnings) = self
            .pack
            .resume(Save::from_bytes("twin", &self.twin.save(0).unwrap().to_bytes()).unwrap())
            .unwrap();
        let (mut own, mut twins) = (Vec::new(), Vec::new());
        self.twin = twin;
        let result = self.game.order(order, &mut own);
        assert!(
            warnings.is_empty() && self.twin.order(order, &mut twins) == result && own == twins,
            "{order:?}"
        );
        self.news.append(&mut own);
        result.is_ok()
    }

    fn act(&mut self, order: &Order) {
        self.order(order);
        self.battles += u32::from(self.game.battle().is_some());
        assert!(self.battles < 600, "the game is too hard, or stuck");
        while self.game.battle().is_some() {
            let orders = self.choices();
            assert!(orders.iter().any(|order| self.order(order)));
        }
    }

    /// Catch what is new while there is room, and otherwise do what took the most health in a trial.
    fn choices(&self) -> Vec<Order> {
        let (battle, journal) = (self.game.battle().unwrap(), self.game.journal());
        let (foe, kind, _) = battle.units().find(|(.., side)| *side == Side::B).unwrap();
        let is_wanted =
            self.game.opponent().is_none() && !journal.caught.contains(self.pack.id_of_unit(kind));
        let mut orders = Vec::from_iter(
            (is_wanted && (journal.party.len() < 6 || journal.caught.len() < 12))
                .then(|| item("orb")),
        );
        let (unit, hp) = (battle.awaited().next().unwrap(), self.pack.resource("hp").unwrap());
        let left_after = |skill| {
            let mut trial = battle.clone();
            trial
                .command(sonmat::Command::Cast { unit, skill, target: foe }, &mut sonmat::Discard)
                .ok()?;
            Some((trial.resource(foe, hp)? as u64, skill))
        };
        let best =
            battle.options(unit, foe).take(4).filter_map(|(skill, _)| left_after(skill)).min();
        orders.extend(best.map(|(_, best)| skill(self.pack.id_of(sonmat::Origin::Skill(best)))));
        orders.extend(journal.party.iter().map(|creature| Order::Switch { creature: creature.id }));
        orders.push(skill("attack"));
        orders
    }

    /// The steps to the nearest place for which `is_goal` holds, across maps.
    fn way(&self, is_goal: impl Fn(&Position) -> bool) -> Option<Vec<Direction>> {
        let journal = self.game.journal();
        let (mut queue, mut seen) =
            (VecDeque::from([(journal.position.clone()?, Vec::new())]), BTreeSet::new());
        while let Some((here, steps)) = queue.pop_front() {
            for direction in DIRECTIONS {
                let (map, mut next) = (&self.content.maps[&here.map], here.clone());
                let warp = map.warp_at(direction.from(here.tile));
                let is_open = warp.is_none_or(|warp| {
                    warp.requires.iter().all(|quest| journal.completed_quests.contains(quest))
                });
                next.facing = direction;
                if is_open && map.is_free(direction.from(here.tile)) {
                    next.tile = direction.from(here.tile);
                    next = warp.map_or(next, |warp| warp.to.clone());
                }
                if is_goal(&next) {
                    return Some([steps, vec![direction]].concat());
                } else if seen.insert((next.map.clone(), next.tile)) {
                    queue.push_back((next, [&steps[..], &[direction]].concat()));
                }
            }
        }
        None
    }

    /// Says whether it got there. A defeat on the way takes it elsewhere.
    fn go(&mut self, is_goal: impl Fn(&Position) -> bool) -> bool {
        let Some(way) = self.way(&is_goal) else { return false };
        way.into_iter().for_each(|direction| self.act(&Order::Step { direction }));
        is_goal(self.game.journal().position.as_ref().unwrap())
    }

    fn talk_to(&mut self, is_it: impl Fn(&str) -> bool) -> bool {
        let maps = &self.content.maps;
        let is_there = self.go(|at| {
            maps[&at.map].person_at(at.facing.from(at.tile)).is_some_and(|person| is_it(&person.id))
        });
        if is_there {
            self.act(&Order::Interact);
        }
        is_there
    }

    fn rest(&mut self) {
        let npcs = &self.content.npcs;
        self.talk_to(|id| npcs.get(id).is_some_and(|npc| npc.heals));
    }

    fn hunt(&mut self) {
        let (maps, npcs, battles) = (&self.content.maps, &self.content.npcs, self.battles);
        if self.game.journal().count("orb") == 0 && self.game.journal().gold > 300 {
            self.talk_to(|id| {
                npcs.get(id).is_some_and(|npc| npc.sells.contains(&"orb".to_owned()))
            });
            self.order(&buy("orb", 3));
        }
        while self.battles == battles {
            let here = self.game.journal().position.as_ref().unwrap().tile;
            self.go(|at| maps[&at.map].tiles.has_encounters(at.tile) && at.tile != here);
        }
    }

    fn pursue(&mut self, id: &str) {
        let quest = &self.content.quests[id];
        quest.after.iter().for_each(|before| self.pursue(before));
        while !self.game.journal().completed_quests.contains(id) {
            let is_active = self.game.journal().active_quests.contains_key(id);
            let open = quest
                .objectives
                .iter()
                .find(|own| is_active && self.game.progress(id, own) < own.count);
            let what = open
                .map_or(quest.giver.as_deref(), |open| open.what.as_deref())
                .unwrap_or_default();
            match open.map_or(Deed::Talk, |open| open.deed) {
                Deed::Defeat => {
                    self.rest();
                    self.talk_to(|id| id == what);
                    let is_beaten = self.game.journal().beaten.contains(what);
                    (0..3).filter(|_| !is_beaten).for_each(|_| self.hunt());
                }
                Deed::Talk => drop(self.talk_to(|id| id == what)),
                Deed::Reach => drop(self.go(|at| at.map == what)),
                _ => self.hunt(),
            }
            self.battles += 1;
            assert!(self.battles < 600, "`{id}` cannot be done");
        }
    }
}

#[test]
fn the_game_is_played_to_its_ending_and_a_twin_reloaded_at_every_step_ends_the_same() {
    let pack = Pack::open(folder("../../examples/creatures")).unwrap();
    let game = pack.campaign("민아", "mossnip", 1).unwrap();
    let mut bot = Bot {
        pack: &pack,
        content: pack.content(),
        twin: game.clone(),
        game,
        news: Vec::new(),
        battles: 0,
    };
    bot.pursue(pack.content().quests.iter().find(|(_, quest)| quest.ends).unwrap().0);

    let (journal, count) = (bot.game.journal(), |is_it: fn(&News) -> bool| {
        bot.news.iter().filter(|news| is_it(news)).count()
    });
    assert!(journal.has_ended && journal == bot.twin.journal());
    assert_eq!(count(|news| matches!(news, News::Ending)), 1);
    let battles = count(|news| matches!(news, News::Settled { .. }));
    assert_eq!(count(|news| matches!(news, News::BattleStarted { .. })), battles);
    assert!(
        battles > 20
            && journal.party.len() > 2
            && count(|news| matches!(news, News::Evolved { .. })) > 2
    );
}
