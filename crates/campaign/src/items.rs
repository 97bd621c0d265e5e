//! Using an item outside battle, and telling whether one would be wasted.

use sonmat_engine::rules::{Action, Effect, Group};
use sonmat_engine::{Battle, Probe, SkillId, UnitId};

use crate::play::{Done, Game, Play, subject};
use crate::{CreatureId, Denial};

/// An item that works only by chance is tried this often before it counts as doing nothing.
const TRIES: u32 = 200;

impl Game<'_> {
    /// Whether an item's skill only restores or cures, and has nothing to restore or cure.
    pub fn would_be_wasted(self, battle: &Battle, unit: UnitId, skill: SkillId) -> Done<bool> {
        if !self.only_restores(skill) || battle.units().all(|(other, ..)| other != unit) {
            return Ok(false);
        }
        let mut probe = Probe::new(battle.clone());
        // In real time the item waits for the skill under way, which may be another potion.
        if let Some((first, _)) = battle.casting(unit).filter(|(own, _)| self.only_restores(*own)) {
            probe.perform(first, unit)?;
        }
        let condition = |battle: &Battle| (self.resources(battle), self.stacks(battle));
        let before = condition(probe.battle());
        for _ in 0..TRIES {
            probe.perform(skill, unit)?;
            if condition(probe.battle()) != before {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn only_restores(self, skill: SkillId) -> bool {
        let restores = |action: &Action| match action.effect {
            Effect::Heal(_)
            | Effect::Gain(_)
            | Effect::Remove { .. }
            | Effect::RemoveTagged { .. } => {
                matches!(
                    self.pack.rules.selectors[action.target].from,
                    Group::Actor | Group::Allies | Group::Owner
                )
            }
            Effect::Play(_) | Effect::Shake(_) | Effect::SwitchOff(_) => true,
            _ => false,
        };
        self.pack.rules.skills[skill].timeline.iter().all(|(_, action)| restores(action))
    }

    fn resources(self, battle: &Battle) -> Vec<Option<f64>> {
        battle.units().flat_map(|(unit, ..)| self.resources_of(battle, unit)).collect()
    }

    fn resources_of(self, battle: &Battle, unit: UnitId) -> Vec<Option<f64>> {
        self.pack.rules.resources.ids().map(|resource| battle.resource(unit, resource)).collect()
    }

    fn stacks(self, battle: &Battle) -> Vec<u16> {
        let of = |unit| self.pack.rules.statuses.ids().map(move |id| battle.stacks(unit, id));
        battle.units().flat_map(|(unit, ..)| of(unit)).collect()
    }
}

impl Play<'_> {
    /// Statuses do not outlast a battle, so here only a change to a resource counts as an effect.
    pub fn use_item(&mut self, item: &str, creature: Option<CreatureId>) -> Done {
        let game = self.game;
        let skill = game.item(item)?.skill.ok_or(Denial::NoEffect)?;
        let id = creature
            .or(self.journal.party.first().map(|leader| leader.id))
            .ok_or(Denial::NoSuchCreature)?;
        self.take_items(item, 1)?;
        let (seed, creature) = (self.journal.draw_seed(), self.journal.creature(id)?);
        if game.pack.rules.skills[skill].needs_wild {
            return Err(Denial::NoBattle.into());
        } else if creature.has_fainted() {
            return Err(Denial::Fainted.into());
        }
        let before = game.preview(creature, seed)?;
        let mut after = Probe::new(before.clone());
        after.perform(skill, subject())?;
        if game.resources_of(&before, subject()) == game.resources_of(after.battle(), subject()) {
            return Err(Denial::NoEffect.into());
        }
        self.keep_resources(id, after.battle(), subject())
    }
}
