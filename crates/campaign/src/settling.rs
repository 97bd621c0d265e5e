//! The end of a battle. It takes the fight by value, so a result can be neither kept for later nor settled twice.

use sonmat_engine::{Id, Outcome, Side, StatId, UnitId};
use sonmat_formula::floor;
use sonmat_pack::Deed;

use crate::fighting::Fight;
use crate::play::{Done, Play, subject};
use crate::{BattleResult, Creature, Entrant, Growth, News, Verdict};

impl Fight {
    fn entrants(&self) -> impl Iterator<Item = (UnitId, &Entrant)> {
        self.context
            .fighters
            .iter()
            .enumerate()
            .map(|(place, entrant)| (UnitId::at(place), entrant))
    }

    fn enemies(&self) -> impl Iterator<Item = (UnitId, &Entrant)> {
        self.entrants().filter(|(_, entrant)| entrant.creature.is_none())
    }
}

impl Play<'_> {
    pub fn settle(&mut self, fight: Fight) -> Done {
        let (before, first_news) = (self.journal.party.clone(), self.news.len());
        for (unit, entrant) in fight.entrants() {
            match entrant.creature {
                Some(id) => self.keep_resources(id, &fight.battle, unit)?,
                None => self
                    .journal
                    .seen
                    .extend(fight.battle.has_fought(unit).then(|| entrant.species.clone())),
            }
        }
        let verdict = match fight.battle.outcome() {
            Some(Outcome::Won(Side::A)) => Verdict::Won,
            Some(Outcome::Fled(_)) => Verdict::Fled,
            Some(Outcome::TimedOut) => Verdict::Undecided,
            _ => Verdict::Lost,
        };
        let mut result =
            BattleResult { verdict, gold: 0, items: Vec::new(), caught: None, growth: Vec::new() };
        if verdict == Verdict::Won {
            self.share_exp(&fight)?;
            self.take_spoils(&fight, &mut result)?;
        }
        if verdict == Verdict::Lost || self.journal.party.iter().all(Creature::has_fainted) {
            if let Some(refuge) = self.journal.refuge.clone() {
                self.warp(refuge);
            }
            self.heal();
        }
        // Quests first, since their EXP may be what an evolution needs; and again, since one may ask for the new form.
        self.review_quests()?;
        before.iter().try_for_each(|creature| self.evolve(creature.id))?;
        self.review_quests()?;
        result.growth =
            before.iter().map(|old| self.growth(old, first_news)).collect::<Done<_>>()?;
        self.journal.last_result = Some(result.clone());
        self.news.extend([News::Settled { result }, News::Checkpoint]);
        Ok(())
    }

    /// A stat summed over the enemies, as they were before the battle changed them.
    fn enemies_total(&self, fight: &Fight, stat: Option<StatId>) -> Done<f64> {
        let Some(stat) = stat else { return Ok(0.0) };
        let of = |(_, enemy): (UnitId, &Entrant)| {
            let fighter =
                self.game.pack.fighter(self.game.kind(&enemy.species)?, enemy.level, Side::B);
            Ok(self.game.mirror_match(fighter, 0)?.stat(subject(), stat).unwrap_or(0.0))
        };
        fight.enemies().map(of).sum()
    }

    fn share_exp(&mut self, fight: &Fight) -> Done {
        let trainer =
            fight.context.trainer.as_ref().and_then(|id| self.game.pack.content.trainers.get(id));
        let exp = self.enemies_total(fight, self.game.rules.exp_reward)?
            * trainer.map_or(1.0, |trainer| trainer.exp_multiplier);
        for (unit, id) in
            fight.entrants().filter_map(|(unit, entrant)| Some((unit, entrant.creature?)))
        {
            let share = if fight.battle.has_fought(unit) { 1.0 } else { self.game.rules.exp_share };
            if !self.journal.creature(id)?.has_fainted() {
                self.grant_exp(id, floor(exp * share) as u64)?;
            }
        }
        Ok(())
    }

    fn take_spoils(&mut self, fight: &Fight, result: &mut BattleResult) -> Done {
        let (game, context) = (self.game, &fight.context);
        result.gold = floor(self.enemies_total(fight, game.rules.gold_reward)?) as u64;
        if let Some((id, trainer)) =
            context.trainer.as_ref().and_then(|id| game.pack.content.trainers.get_key_value(id))
        {
            self.journal.beaten.insert(id.clone());
            (result.gold, result.items) =
                (result.gold.saturating_add(trainer.gold), trainer.items.clone());
            self.say(&trainer.name, &trainer.after);
        }
        for (unit, enemy) in fight.enemies().filter(|_| context.trainer.is_none()) {
            self.count_deed(Deed::Win, &enemy.species);
            if context.caught == Some(unit) {
                let id = self.adopt(game.kind(&enemy.species)?, enemy.level);
                self.keep_resources(id, &fight.battle, unit)?;
                result.caught = Some(id);
            } else if !context.drops.is_empty()
                && self.journal.rolls.roll()
                    < game.leader_stat_or_one(&self.journal, game.rules.drop_rate)?
            {
                result.items.push(context.drops[self.journal.draw(context.drops.len())].clone());
            }
        }
        self.add_gold(result.gold);
        result.items.iter().for_each(|item| self.add_items(item, 1));
        Ok(())
    }

    /// Its EXP is summed from the news, so the panel shows what was granted and nothing else.
    fn growth(&self, old: &Creature, first_news: usize) -> Done<Growth> {
        let now = self.journal.creature(old.id)?;
        let gains = self.news[first_news..].iter().filter_map(|news| match news {
            News::ExpGained { creature, amount } if *creature == old.id => Some(*amount),
            _ => None,
        });
        Ok(Growth {
            creature: old.id,
            gained: gains.fold(0, u64::saturating_add),
            exp: now.exp,
            needed: self.game.exp_needed(now)?,
            old_level: old.level,
            level: now.level,
            species: now.species.clone(),
            evolved_from: (now.species != old.species).then(|| old.species.clone()),
        })
    }
}
