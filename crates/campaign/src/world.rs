//! Walking about, and talking.

use sonmat_pack::{Deed, Direction, Person, Position};

use crate::play::{Done, Game, Play};
use crate::{Creature, Denial, Journal, News};

impl<'a> Game<'a> {
    pub fn person_ahead(self, journal: &Journal) -> Option<&'a Person> {
        let position = journal.position.as_ref()?;
        self.pack.content.maps.get(&position.map)?.person_at(position.facing.from(position.tile))
    }
}

impl Play<'_> {
    pub fn step(&mut self, direction: Direction) -> Done {
        let position = self.journal.position.as_mut().ok_or(Denial::NotHere)?;
        let map = self.game.pack.content.maps.get(&position.map).ok_or(Denial::NotHere)?;
        let (ahead, done) = (direction.from(position.tile), &self.journal.completed_quests);
        let warp = map.warp_at(ahead);
        let quest =
            warp.and_then(|warp| warp.requires.clone()).filter(|quest| !done.contains(quest));
        position.facing = direction;
        if !map.is_free(ahead) || quest.is_some() {
            self.news.push(News::Blocked { position: position.clone(), quest });
            return Ok(());
        }
        position.tile = ahead;
        self.news.push(News::Moved { position: position.clone() });
        let area = position.map.clone();
        if let Some(warp) = warp {
            self.warp(warp.to.clone());
            self.news.push(News::Checkpoint);
        } else if map.tiles.has_encounters(ahead)
            && !self.journal.party.iter().all(Creature::has_fainted)
            && self.journal.rolls.roll() < map.encounter_rate
        {
            self.meet_wild(&area)?;
        }
        Ok(())
    }

    pub fn warp(&mut self, position: Position) {
        self.count_deed(Deed::Reach, &position.map);
        self.news.push(News::Warped { position: position.clone() });
        self.journal.position = Some(position);
    }

    pub fn interact(&mut self) -> Done {
        let (content, person) = (
            &self.game.pack.content,
            self.game.person_ahead(&self.journal).ok_or(Denial::NobodyThere)?,
        );
        if person.is_trainer && !self.journal.beaten.contains(&person.id) {
            return self.challenge(&person.id);
        } else if person.is_trainer {
            let trainer = &content.trainers[&person.id];
            self.say(&trainer.name, &trainer.after);
            return Ok(());
        }
        let npc = &content.npcs[&person.id];
        self.say(&npc.name, &npc.lines);
        if npc.heals {
            self.heal();
            self.journal.refuge.clone_from(&self.journal.position);
        }
        self.count_deed(Deed::Talk, &person.id);
        self.review_quests_with(Some(&person.id))?;
        self.news.extend((!npc.sells.is_empty()).then_some(News::ShopOpened));
        self.news.push(News::Checkpoint);
        Ok(())
    }
}
