//! Who is in the party, and what they wear.

use std::collections::BTreeMap;

use sonmat_engine::{Battle, UnitId, UnitKind};

use crate::play::{Done, Play};
use crate::{Creature, CreatureId, Denial, News};

impl Play<'_> {
    /// A new creature wears the equipment that its species lists.
    pub fn adopt(&mut self, kind: UnitKind, level: u16) -> CreatureId {
        let (def, journal) = (&self.game.pack.rules.units[kind], &mut self.journal);
        let mut equipment = BTreeMap::new();
        for (id, item) in &self.game.pack.content.items {
            if let Some((_, slot)) =
                item.equips.as_ref().filter(|(status, _)| def.statuses.contains(status))
            {
                equipment.entry(slot.clone()).or_insert_with(|| id.clone());
            }
        }
        journal.creatures_had = journal.creatures_had.saturating_add(1);
        let (id, species) = (CreatureId(journal.creatures_had), def.id.clone());
        journal.seen.insert(species.clone());
        journal.caught.insert(species.clone());
        let is_stored = journal.party.len() >= self.game.rules.party_size.into();
        let creature =
            Creature { id, species, level, exp: 0, equipment, resources: BTreeMap::new() };
        if is_stored { &mut journal.collection } else { &mut journal.party }.push(creature);
        self.news.push(News::Joined { creature: id, is_stored });
        id
    }

    pub fn heal(&mut self) {
        let all = self.journal.party.iter_mut().chain(&mut self.journal.collection);
        all.for_each(|creature| creature.resources.clear());
        self.news.push(News::Healed);
    }

    /// Gives a creature the resources that a unit has.
    pub fn keep_resources(&mut self, id: CreatureId, battle: &Battle, unit: UnitId) -> Done {
        let resources = self.game.pack.rules.resources.entries();
        let left = resources
            .filter_map(|(resource, def)| Some((def.id.clone(), battle.resource(unit, resource)?)));
        self.journal.creature_mut(id)?.resources.extend(left);
        Ok(())
    }

    pub fn equip(&mut self, item: &str, id: CreatureId) -> Done {
        let (_, slot) = self.game.item(item)?.equips.as_ref().ok_or(Denial::NoEffect)?;
        self.take_items(item, 1)?;
        let worn = self.journal.creature_mut(id)?.equipment.insert(slot.clone(), item.to_owned());
        if let Some(worn) = worn {
            self.add_items(&worn, 1);
        }
        self.check_stats(id)
    }

    pub fn unequip(&mut self, slot: &str, id: CreatureId) -> Done {
        let worn = self.journal.creature_mut(id)?.equipment.remove(slot).ok_or(Denial::NoEffect)?;
        self.add_items(&worn, 1);
        self.check_stats(id)
    }

    /// Refuses equipment under which a stat's formula fails now, rather than in the next battle.
    fn check_stats(&self, id: CreatureId) -> Done {
        self.game.preview(self.journal.creature(id)?, 0).map(drop)
    }

    pub fn lead(&mut self, id: CreatureId) -> Done {
        let creature = take(&mut self.journal.party, id)?;
        self.journal.party.insert(0, creature);
        Ok(())
    }

    pub fn store(&mut self, id: CreatureId) -> Done {
        let creature = take(&mut self.journal.party, id)?;
        self.journal.collection.push(creature);
        if self.journal.party.iter().all(Creature::has_fainted) {
            Err(Denial::NobodyToFight.into())
        } else {
            Ok(())
        }
    }

    pub fn withdraw(&mut self, id: CreatureId) -> Done {
        let creature = take(&mut self.journal.collection, id)?;
        self.journal.party.push(creature);
        if self.journal.party.len() > self.game.rules.party_size.into() {
            Err(Denial::PartyFull.into())
        } else {
            Ok(())
        }
    }
}

fn take(from: &mut Vec<Creature>, id: CreatureId) -> Result<Creature, Denial> {
    let place = from.iter().position(|creature| creature.id == id).ok_or(Denial::NoSuchCreature)?;
    Ok(from.remove(place))
}
