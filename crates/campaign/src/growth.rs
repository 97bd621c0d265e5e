//! EXP, levels and evolution.

use sonmat_formula::ceil;

use crate::play::{Done, Game, Play, subject};
use crate::{Cheat, Creature, CreatureId, News};

impl Game<'_> {
    pub fn exp_needed(self, creature: &Creature) -> Done<Option<u64>> {
        if creature.level >= self.rules.max_level {
            return Ok(None);
        }
        Ok(Some((ceil(self.stat(creature, self.rules.exp_to_next)?) as u64).max(1)))
    }
}

impl Play<'_> {
    /// All EXP comes through here, from battles, quests and debug keys alike.
    pub fn grant_exp(&mut self, id: CreatureId, amount: u64) -> Done {
        let creature = self.journal.creature_mut(id)?;
        if amount == 0 || creature.level >= self.game.rules.max_level {
            return Ok(());
        }
        creature.exp = creature.exp.saturating_add(amount);
        self.news.push(News::ExpGained { creature: id, amount });
        loop {
            let creature = self.journal.creature_mut(id)?;
            match self.game.exp_needed(creature)? {
                Some(needed) if needed <= creature.exp => creature.exp -= needed,
                Some(_) => return Ok(()),
                None => {
                    creature.exp = 0;
                    return Ok(());
                }
            }
            let level = creature.level + 1;
            self.grow(id, |creature| creature.level = level)?;
            self.news.push(News::LevelUp { creature: id, level });
        }
    }

    /// Evolves a creature by one stage, if it has reached the level for that.
    pub fn evolve(&mut self, id: CreatureId) -> Done {
        let (pack, creature) = (self.game.pack, self.journal.creature(id)?);
        let next = pack.units[self.game.kind(&creature.species)?].evolution;
        let Some((next, _)) = next.filter(|(_, level)| creature.level >= *level) else {
            return Ok(());
        };
        let (from, to) = (creature.species.clone(), pack.rules.units[next].id.clone());
        self.grow(id, |creature| creature.species.clone_from(&to))?;
        self.journal.seen.insert(to.clone());
        self.journal.caught.insert(to.clone());
        self.news.push(News::Evolved { creature: id, from, to });
        Ok(())
    }

    /// What a change adds to a maximum is added to the current value too, unless the creature has fainted.
    fn grow(&mut self, id: CreatureId, change: impl FnOnce(&mut Creature)) -> Done {
        let (game, creature) = (self.game, self.journal.creature_mut(id)?);
        let before = game.preview(creature, 0)?;
        change(creature);
        let (after, is_up) = (game.preview(creature, 0)?, !creature.has_fainted());
        for resource in game.pack.rules.resources.iter().filter(|_| is_up) {
            let [old, new] =
                [&before, &after].map(|battle| battle.stat(subject(), resource.max).unwrap_or(0.0));
            if let Some(left) = creature.resources.get_mut(&resource.id) {
                *left = left.min(old) + (new - old).max(0.0);
            }
        }
        Ok(())
    }

    pub fn cheat(&mut self, cheat: Cheat) -> Done {
        match cheat {
            Cheat::Exp { creature, amount } => self.grant_exp(creature, amount)?,
            Cheat::Level { creature: id, level } => loop {
                let creature = self.journal.creature(id)?;
                let Some(needed) =
                    self.game.exp_needed(creature)?.filter(|_| creature.level < level)
                else {
                    break;
                };
                self.grant_exp(id, needed.saturating_sub(creature.exp).max(1))?;
            },
            Cheat::Heal => self.heal(),
        }
        Ok(())
    }
}
