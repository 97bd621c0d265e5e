//! The small campaign of the fixtures. From the door, the keeper is up, Ann is left, grass is down and the cave is right.
//!
//! At level 5 the pup has 63 health and deals 10. A wild rat has 24, is faster, and deals 4.

use std::path::{Path, PathBuf};

use sonmat::campaign::{
    BattleResult, Campaign, Cheat, Creature, CreatureId, Direction, News, Order, OrderError,
};
use sonmat::{Files, Loader, Pack};

pub fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// The small pack's files, with each text replaced in all of them.
pub fn edited(edits: &[(&str, &str)]) -> Files {
    let paths = std::fs::read_dir(folder("tests/fixtures/campaign-v1"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let text =
            edits.iter().fold(std::fs::read_to_string(&path).unwrap(), |text, (old, new)| {
                text.replace(old, new)
            });
        (path.file_name().unwrap().to_string_lossy().into_owned(), text)
    };
    paths.map(read).collect()
}

#[track_caller]
pub fn small(edits: &[(&str, &str)]) -> Pack {
    Loader::new().read(&edited(edits)).unwrap_or_else(|faults| panic!("{faults}"))
}

pub struct Player {
    pub pack: Pack,
    pub game: Campaign,
    pub news: Vec<News>,
}

pub fn item(id: &str) -> Order {
    Order::Use { item: id.to_owned(), creature: None }
}

pub fn buy(id: &str, count: u32) -> Order {
    Order::Buy { item: id.to_owned(), count }
}

pub fn skill(id: &str) -> Order {
    Order::Skill { skill: id.to_owned(), target: None }
}

impl Player {
    pub fn of(pack: Pack, starter: &str) -> Self {
        Self { game: pack.campaign("민아", starter, 1).unwrap(), pack, news: Vec::new() }
    }

    pub fn new(edits: &[(&str, &str)]) -> Self {
        Self::of(small(edits), "pup")
    }

    #[track_caller]
    pub fn does(&mut self, order: Order) -> &mut Self {
        self.game.order(&order, &mut self.news).unwrap();
        self
    }

    /// Checks too that the refusal has changed nothing.
    #[track_caller]
    pub fn cannot(&mut self, order: Order, reason: impl Into<OrderError>) -> &mut Self {
        let before = (self.bytes(), self.news.len());
        assert_eq!(self.game.order(&order, &mut self.news), Err(reason.into()));
        assert!((self.bytes(), self.news.len()) == before);
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.game.save(0).unwrap().to_bytes()
    }

    pub fn step(&mut self, direction: Direction) -> &mut Self {
        self.does(Order::Step { direction })
    }

    pub fn meet_rat(&mut self) -> &mut Self {
        self.step(Direction::Down)
    }

    pub fn meet_ann(&mut self) -> &mut Self {
        self.step(Direction::Left).does(Order::Interact)
    }

    pub fn bite_on(&mut self) -> &mut Self {
        while self.game.battle().is_some() {
            self.does(skill("bite"));
        }
        self
    }

    /// From the door, and back to it.
    pub fn beat_rat(&mut self) -> &mut Self {
        self.meet_rat().bite_on().step(Direction::Up)
    }

    pub fn cheat(&mut self, cheat: impl FnOnce(CreatureId) -> Cheat) -> &mut Self {
        self.game.allows_debug = true;
        self.does(Order::Debug { cheat: cheat(self.leader().id) })
    }

    pub fn leader(&self) -> &Creature {
        &self.game.journal().party[0]
    }

    pub fn result(&self) -> &BattleResult {
        self.game.journal().last_result.as_ref().unwrap()
    }

    /// A party member's health and its maximum.
    pub fn health(&self, place: usize) -> (f64, f64) {
        let preview = self.game.preview(self.game.journal().party[place].id).unwrap();
        let unit = preview.units().next().unwrap().0;
        (
            preview.resource(unit, self.pack.resource("hp").unwrap()).unwrap(),
            preview.stat(unit, self.pack.stat("max_hp").unwrap()).unwrap(),
        )
    }

    pub fn count(&self, is_it: impl Fn(&News) -> bool) -> usize {
        self.news.iter().filter(|news| is_it(news)).count()
    }

    pub fn heard(&self) -> Vec<&str> {
        let lines = self
            .news
            .iter()
            .flat_map(|news| if let News::Said { lines, .. } = news { &lines[..] } else { &[] });
        lines.map(|line| line.default.as_str()).collect()
    }
}
