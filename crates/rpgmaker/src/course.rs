//! The order in which a player meets the troops, and the party and the level that the game has given by then.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};
use sonmat_diagnostics::{Diagnostics, Place, text};

use crate::data::{Command, Game, Id, Map, Page};

/// The first meeting with a troop.
pub struct Meeting {
    /// The EXP that the party has earned by then.
    pub exp: f64,
    pub party: Vec<Id>,
    /// Whether the game goes on after a loss, which may then be meant.
    pub may_be_lost: bool,
}

#[derive(Default)]
pub struct Course {
    pub meetings: IndexMap<Id, Meeting>,
    /// All who are in the party at some time.
    pub party: IndexSet<Id>,
    /// The maps with fights that no transfer leads to.
    pub unreached: usize,
    /// The battles whose troop a variable names.
    pub unknown: usize,
    exp: f64,
    /// The common events that have been followed already.
    called: BTreeSet<Id>,
}

impl Game {
    /// The enemies that are there from the start.
    pub fn enemies_of(&self, troop: Id) -> Vec<Id> {
        let members = self.troops.get(&troop).into_iter().flat_map(|own| &own.data.members);
        members
            .filter(|own| !own.hidden && self.enemies.contains_key(&own.enemy_id))
            .map(|own| own.enemy_id)
            .collect()
    }

    fn exp_of(&self, troop: Id) -> f64 {
        self.enemies_of(troop).iter().map(|id| self.enemies[id].data.exp).sum()
    }
}

impl Course {
    /// `actors` are the ids of the actors who can fight.
    pub fn of(game: &Game, actors: &[Id], findings: &mut Diagnostics) -> Self {
        let mut course = Self::default();
        course.party.extend(&game.system.party_members);
        let by_id: BTreeMap<Id, &Map> = game.maps.iter().map(|map| (map.id, map)).collect();
        // Outward from the start, and then whatever is left in the order of the editor's tree.
        let (mut queue, mut next) = (IndexSet::from([game.system.start_map_id]), 0);
        let (mut others, mut is_reached) = (game.maps.iter(), true);
        loop {
            if next == queue.len() {
                let Some(map) = others.find(|map| !queue.contains(&map.id)) else { break };
                queue.insert(map.id);
                is_reached = false;
            }
            if let Some(map) = by_id.get(&queue[next]) {
                let met = course.meetings.len();
                course.cross(game, map, &mut queue, findings);
                course.unreached += usize::from(!is_reached && course.meetings.len() > met);
            }
            next += 1;
        }
        for event in game.common_events.values() {
            if course.called.insert(event.id) {
                course.run(game, [&event.data].into(), &event.place(), &mut queue, findings);
            }
        }
        // With no fight on any map, the database's own order is all there is. Any other troop may be on a map that is missing.
        let is_mapless = course.meetings.is_empty();
        for &troop in game.troops.keys() {
            match (is_mapless, game.lost_maps > 0) {
                (true, _) => course.fight(game, troop, false),
                (_, true) => course.meet(game, troop, false),
                _ => {}
            }
        }
        course.settle_parties(game, actors);
        course
    }

    /// Assumes that the player walks the map's width and height once, and wins every battle of its events.
    fn cross(
        &mut self,
        game: &Game,
        map: &Map,
        queue: &mut IndexSet<Id>,
        findings: &mut Diagnostics,
    ) {
        let (place, (mut weights, mut exp)) = (Place::file(&map.file), (0.0, 0.0));
        for own in map.encounter_list.iter().filter(|own| own.weight > 0.0) {
            if is_troop(game, own.troop_id, &place, findings) {
                self.meet(game, own.troop_id, false);
                (weights, exp) =
                    (weights + own.weight, exp + own.weight * game.exp_of(own.troop_id));
            }
        }
        if weights > 0.0 {
            self.exp +=
                exp / weights * ((map.width + map.height) / map.encounter_step.max(1.0)).max(1.0);
        }
        for event in map.events.iter().flatten() {
            self.run(game, event.pages.iter().collect(), &place, queue, findings);
        }
    }

    /// One event, with the common events that it is the first to call. Its branches are all taken.
    fn run<'g>(
        &mut self,
        game: &'g Game,
        mut pages: Vec<&'g Page>,
        place: &Place,
        queue: &mut IndexSet<Id>,
        findings: &mut Diagnostics,
    ) {
        let (mut fought, mut next) = (BTreeSet::new(), 0);
        while let Some(&page) = pages.get(next) {
            for command in &page.list {
                match (command.code, command.number(0), command.number(1)) {
                    (Command::TRANSFER, Some(0), Some(map)) => _ = queue.insert(map),
                    (Command::CHANGE_PARTY, Some(actor), Some(0)) => _ = self.party.insert(actor),
                    (Command::COMMON_EVENT, Some(id), _) if self.called.insert(id) => {
                        pages.extend(game.common_events.get(&id).map(|own| &own.data))
                    }
                    (Command::BATTLE, Some(0), Some(troop))
                        if fought.insert(troop) && is_troop(game, troop, place, findings) =>
                    {
                        self.fight(
                            game,
                            troop,
                            command.parameters.get(3).is_some_and(|own| *own == true),
                        )
                    }
                    (Command::BATTLE, Some(1), _) => self.unknown += 1,
                    _ => {}
                }
            }
            next += 1;
        }
    }

    fn meet(&mut self, game: &Game, troop: Id, may_be_lost: bool) {
        if !game.enemies_of(troop).is_empty() {
            let first = || Meeting {
                exp: self.exp,
                party: self.party.iter().copied().collect(),
                may_be_lost,
            };
            self.meetings.entry(troop).or_insert_with(first);
        }
    }

    fn fight(&mut self, game: &Game, troop: Id, may_be_lost: bool) {
        self.meet(game, troop, may_be_lost);
        self.exp += game.exp_of(troop);
    }

    /// Where a map is missing, anyone may have joined on it.
    fn settle_parties(&mut self, game: &Game, actors: &[Id]) {
        self.party.retain(|id| actors.contains(id));
        let is_unknown = game.lost_maps > 0 || self.party.is_empty();
        if is_unknown {
            self.party.extend(actors.iter().filter(|id| game.actors[*id].is_named()));
        }
        if self.party.is_empty() {
            self.party.extend(actors);
        }
        for Meeting { party, .. } in self.meetings.values_mut() {
            party.retain(|id| actors.contains(id));
            if is_unknown || party.is_empty() {
                *party = self.party.iter().copied().collect();
            }
        }
    }

    /// The level of the party's first member, who is taken to have had all the EXP.
    pub fn level_at(&self, game: &Game, meeting: &Meeting) -> Option<u16> {
        let leader = &game.actors.get(meeting.party.first()?)?.data;
        let (class, start) =
            (&game.classes.get(&leader.class_id)?.data, leader.initial_level.max(1));
        let exp = class.exp_for(start) + meeting.exp;
        Some(
            (start..=leader.max_level)
                .take_while(|level| class.exp_for(*level) <= exp)
                .last()
                .unwrap_or(start),
        )
    }
}

fn is_troop(game: &Game, id: Id, place: &Place, findings: &mut Diagnostics) -> bool {
    let exists = game.troops.contains_key(&id);
    if !exists {
        let message = text!("a battle is with troop {id}, which is missing or cannot be read", id);
        findings.error(
            "unknown-reference",
            place.clone(),
            message,
            text!("choose another troop; until then the battle is left out"),
        );
    }
    exists
}
