//! Starting quests, tracking their objectives and completing them.

use sonmat_pack::{Deed, Label, Objective, Quest};

use crate::play::{Done, Play};
use crate::{Journal, News};

impl Journal {
    pub(crate) fn progress(&self, quest: &str, objective: &Objective) -> u16 {
        let what = objective.what.as_deref();
        let counted = self
            .active_quests
            .get(quest)
            .and_then(|counts| counts.get(&objective.id))
            .map_or(0, |count| usize::from(*count));
        let done = match (objective.deed, what) {
            (Deed::Defeat, Some(trainer)) => self.beaten.contains(trainer).into(),
            (Deed::Catch, Some(species)) => self.caught.contains(species).into(),
            (Deed::Catch, None) => self.caught.len(),
            (Deed::Hold, Some(item)) => self.count(item) as usize,
            (Deed::Level, _) => {
                self.party.iter().map(|creature| creature.level.into()).max().unwrap_or(0)
            }
            (Deed::Reach, _) => {
                counted.max((self.position.as_ref().map(|at| at.map.as_str()) == what).into())
            }
            _ => counted,
        };
        done.min(objective.count.into()) as u16
    }
}

impl Play<'_> {
    /// For the deeds that leave no trace in the journal otherwise.
    pub fn count_deed(&mut self, deed: Deed, what: &str) {
        for (quest, counts) in &mut self.journal.active_quests {
            let objectives = self
                .game
                .pack
                .content
                .quests
                .get(quest)
                .into_iter()
                .flat_map(|quest| &quest.objectives);
            for objective in objectives
                .filter(|own| own.deed == deed && own.what.as_ref().is_none_or(|own| own == what))
            {
                let count = counts.entry(objective.id.clone()).or_default();
                *count = count.saturating_add(1).min(objective.count);
            }
        }
    }

    pub fn review_quests(&mut self) -> Done {
        self.review_quests_with(None)
    }

    /// Starts and completes all that can be, with an NPC at hand or none. One quest's reward may complete the next.
    pub fn review_quests_with(&mut self, npc: Option<&str>) -> Done {
        loop {
            let news_before = self.news.len();
            for (id, quest) in &self.game.pack.content.quests {
                let journal = &mut self.journal;
                if journal.active_quests.contains_key(id) {
                    if quest.objectives.iter().all(|own| journal.progress(id, own) >= own.count) {
                        self.complete(id, quest)?;
                    }
                } else if !journal.completed_quests.contains(id)
                    && quest.giver.as_deref().is_none_or(|giver| Some(giver) == npc)
                    && quest.after.iter().all(|before| journal.completed_quests.contains(before))
                {
                    journal.active_quests.insert(id.clone(), Default::default());
                    self.say_for(quest, &quest.offer);
                    self.news.push(News::QuestStarted { quest: id.clone() });
                }
            }
            if self.news.len() == news_before {
                return Ok(());
            }
        }
    }

    fn complete(&mut self, id: &str, quest: &Quest) -> Done {
        self.journal.active_quests.remove(id);
        self.journal.completed_quests.insert(id.to_owned());
        self.say_for(quest, &quest.thanks);
        self.news.push(News::QuestCompleted { quest: id.to_owned() });
        self.add_gold(quest.gold);
        quest.items.iter().for_each(|item| self.add_items(item, 1));
        for place in 0..self.journal.party.len() {
            self.grant_exp(self.journal.party[place].id, quest.exp)?;
        }
        if let Some((kind, level)) = quest.gift {
            self.adopt(kind, level);
        }
        if quest.ends && !std::mem::replace(&mut self.journal.has_ended, true) {
            self.news.push(News::Ending);
        }
        Ok(())
    }

    fn say_for(&mut self, quest: &Quest, lines: &[Label]) {
        let giver = quest.giver.as_ref().map(|giver| &self.game.pack.content.npcs[giver].name);
        self.say(giver.unwrap_or(&quest.name), lines);
    }
}
