//! An enemy, and the seats of the parties that face it.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::{Label, Pack, Party};

use super::{Players, own_level};
use crate::estimate::median;

/// The pack's own teams that are fought beside all parties.
const MOST_TEAMS: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Encounter {
    pub id: String,
    pub name: Label,
    pub enemy: Party,
    pub enemies: Vec<UnitKind>,
    pub slots: Vec<Slot>,
    /// Each build's id, and its statuses as a party writes them.
    pub builds: Vec<(String, String)>,
    /// The party's level. Without it, each member has its own.
    pub level: Option<u16>,
    pub levels: Vec<u16>,
    /// The party's policy. Without it, each member has the one in `players`.
    pub policy: Option<String>,
    pub players: Players,
    pub wanted: Option<[f64; 2]>,
    /// Whether the one before it in the list comes before it in the game.
    pub follows: bool,
    pub is_trainer: bool,
}

/// Some seats, and who may take them.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub count: usize,
    /// For each candidate, one seat for each build that it can have.
    pub candidates: Vec<Vec<Seat>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seat {
    pub unit: UnitKind,
    pub build: Option<usize>,
}

impl Slot {
    pub fn of(count: usize, units: &[UnitKind]) -> Self {
        let candidates = units.iter().map(|unit| vec![Seat { unit: *unit, build: None }]).collect();
        Self { count: count.min(units.len()), candidates }
    }

    pub fn units(&self) -> Vec<UnitKind> {
        self.candidates.iter().map(|seats| seats[0].unit).collect()
    }
}

impl Encounter {
    /// Any of these characters against a side, in parties of the pack's usual size and level.
    pub fn against(pack: &Pack, id: &str, pool: &[UnitKind]) -> Result<Self, Diagnostics> {
        let enemies: Vec<UnitKind> = pack.side(id)?.units().collect();
        let of_trainer = pack.content.trainers.get(id).map(|trainer| &trainer.name);
        let of_unit = (enemies.len() == 1).then(|| &pack.units[enemies[0]].name);
        let (size, level) = usual_party(pack);
        Ok(Self {
            id: id.to_owned(),
            name: of_trainer
                .or(of_unit)
                .cloned()
                .unwrap_or_else(|| Label::new(id.to_owned(), None)),
            enemy: Party::new(id),
            enemies,
            slots: vec![Slot::of(size, pool)],
            level,
            follows: true,
            ..Self::default()
        })
    }

    pub fn size(&self) -> usize {
        self.slots.iter().map(|slot| slot.count).sum()
    }

    pub fn pool(&self) -> Vec<UnitKind> {
        self.slots.iter().flat_map(Slot::units).collect()
    }

    /// The level that parties have, if the pack has levels. Where each member has its own, the middle one.
    pub fn usual_level(&self, pack: &Pack) -> Option<u16> {
        let own: Vec<f64> =
            self.pool().iter().filter_map(|unit| own_level(pack, *unit)).map(f64::from).collect();
        self.level.or((!own.is_empty()).then(|| median(&own) as u16)).filter(|level| *level > 0)
    }

    pub fn party(&self, units: String, members: impl IntoIterator<Item = UnitKind>) -> Party {
        Party::new(units)
            .at_level(self.level)
            .played_by(self.policy.clone().or_else(|| self.players.of_party(members)))
    }

    /// A party's name, as `--a` takes it.
    pub fn name_of(&self, pack: &Pack, seats: &[Seat]) -> String {
        let name = |seat: &Seat| {
            let build = seat.build.map_or("", |build| &self.builds[build].1);
            [pack.rules.units[seat.unit].id.as_str(), build].concat()
        };
        match seats {
            [only] if only.build.is_none() => pack.name_as_side(only.unit),
            _ => seats.iter().map(name).collect::<Vec<_>>().join(","),
        }
    }

    /// The pack's teams that are parties of this size, from this pool.
    pub fn teams<'p>(&self, pack: &'p Pack) -> Vec<&'p String> {
        let pool = self.pool();
        let teams = pack.teams.iter().filter(|(id, team)| {
            let fits = team.0.len() == self.size() && team.units().all(|unit| pool.contains(&unit));
            fits && **id != self.enemy.units && self.size() > 1 && !self.is_trainer
        });
        teams.map(|(id, _)| id).take(MOST_TEAMS).collect()
    }
}

/// The commonest size and level among the teams of characters.
fn usual_party(pack: &Pack) -> (usize, Option<u16>) {
    fn commonest<T: Copy + PartialEq>(all: Vec<T>) -> Option<T> {
        all.iter().copied().rev().max_by_key(|one| all.iter().filter(|other| *other == one).count())
    }
    let teams = || {
        pack.teams.values().filter(|team| {
            team.0.iter().all(|fighter| fighter.wave == 0 && pack.units[fighter.kind].ranked)
        })
    };
    let of_teams = commonest(teams().map(|team| team.0.len()).filter(|size| *size > 1).collect());
    let of_campaign = pack.content.settings.as_ref().map(|settings| settings.party_size);
    let size = of_teams
        .or(of_campaign.or(pack.rules.turns.as_ref().map(|turns| turns.active)).map(usize::from));
    let level_of = |team: &sonmat_pack::Lineup| {
        team.0
            .first()?
            .stats
            .iter()
            .find(|(stat, _)| Some(*stat) == pack.level)
            .map(|(_, level)| *level as u16)
    };
    let level = pack
        .analysis
        .level
        .map(u16::from)
        .or_else(|| commonest(teams().filter_map(level_of).collect()));
    (size.unwrap_or(1), pack.level.and(level))
}
