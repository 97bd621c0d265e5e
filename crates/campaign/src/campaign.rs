use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, suggest, text};
use sonmat_engine::{Battle, Rolls, Side};
use sonmat_pack::{CampaignRules, Objective, Pack};

use crate::fighting::Fight;
use crate::play::{Game, Play};
use crate::{CreatureId, Entrant, Journal, News, Order, OrderError};

/// A game in progress: the one place for all that outlives a scene. Screens only read it.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub(crate) pack: Arc<Pack>,
    pub(crate) rules: CampaignRules,
    pub(crate) rules_hash: u64,
    pub(crate) journal: Journal,
    pub(crate) fight: Option<Fight>,
    opening: Vec<News>,
    /// Whether [`Order::Debug`] is taken. It is off at first, and no part of a save.
    pub allows_debug: bool,
}

impl Campaign {
    /// A campaign with an empty journal, for a new game or a save to fill.
    pub(crate) fn of(pack: Arc<Pack>, rules_hash: u64) -> Result<Self, Diagnostics> {
        if !pack.is_sound() {
            return Err(pack.findings.clone());
        }
        let rules = pack.content.settings.clone().ok_or_else(|| {
            let (message, remedy) =
                (text!("the pack has no campaign"), text!("add `[campaign]` to its manifest"));
            Diagnostics::of_error("missing-setting", pack.place("campaign"), message, remedy)
        })?;
        Ok(Self {
            pack,
            rules,
            rules_hash,
            journal: Journal::default(),
            fight: None,
            opening: Vec::new(),
            allows_debug: false,
        })
    }

    /// A new game.
    #[doc(hidden)]
    pub fn new(
        pack: Arc<Pack>,
        rules_hash: u64,
        name: &str,
        starter: &str,
        seed: u64,
    ) -> Result<Self, Diagnostics> {
        let mut campaign = Self::of(Arc::clone(&pack), rules_hash)?;
        let ids = || campaign.rules.starters.iter().map(|kind| &pack.rules.units[*kind].id);
        let Some(place) = ids().position(|id| id == starter) else {
            let (place, message) =
                (pack.place("campaign.starters"), text!("`{starter}` is not a starter", starter));
            return Err(Diagnostics::of_error(
                "unknown-unit",
                place,
                message,
                suggest(starter, ids()),
            ));
        };
        campaign.journal = Journal {
            name: name.to_owned(),
            starter: starter.to_owned(),
            gold: campaign.rules.gold,
            position: campaign.rules.start.clone(),
            refuge: campaign.rules.start.clone(),
            rolls: Rolls::of_fighter(seed, Side::A, 0),
            ..Journal::default()
        };
        let mut opening = Vec::new();
        let begun = campaign.play(&mut opening, |play| {
            play.game.rules.items.iter().for_each(|item| play.add_items(item, 1));
            let id = play.adopt(play.game.rules.starters[place], play.game.rules.level);
            play.game.preview(play.journal.creature(id)?, 0)?;
            // What the player starts with is no news.
            play.news.clear();
            play.review_quests()
        });
        match begun {
            Err(OrderError::Fault(fault)) => Err(pack.explain(&fault).into()),
            _ => Ok(Self { opening, ..campaign }),
        }
    }

    /// The news of a new game, such as the offer of its first quest. A resumed game has none.
    pub fn opening(&self) -> &[News] {
        &self.opening
    }

    /// Carries out an order, and adds what came of it to `news`. If it fails, nothing has changed.
    pub fn order(&mut self, order: &Order, news: &mut Vec<News>) -> Result<(), OrderError> {
        if matches!(order, Order::Debug { .. }) && !self.allows_debug {
            return Err(crate::Denial::DebugOff.into());
        }
        self.play(news, |play| {
            play.carry_out(order)?;
            play.run_errands()
        })
    }

    /// The work is done on a copy, which is kept only if all of it succeeds.
    pub(crate) fn play(
        &mut self,
        news: &mut Vec<News>,
        work: impl FnOnce(&mut Play<'_>) -> Result<(), OrderError>,
    ) -> Result<(), OrderError> {
        let mut play = Play {
            game: self.game(),
            journal: self.journal.clone(),
            fight: self.fight.clone(),
            news: Vec::new(),
        };
        work(&mut play)?;
        news.append(&mut play.news);
        (self.journal, self.fight) = (play.journal, play.fight);
        Ok(())
    }

    pub(crate) fn game(&self) -> Game<'_> {
        Game { pack: &self.pack, rules: &self.rules }
    }

    /// All that the player has.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// The battle under way, to look at.
    pub fn battle(&self) -> Option<&Battle> {
        self.fight.as_ref().map(|fight| &fight.battle)
    }

    /// Its fighters, in the order of their ids.
    pub fn fighters(&self) -> &[Entrant] {
        self.fight.as_ref().map_or(&[], |fight| &fight.context.fighters)
    }

    /// The trainer that it is against.
    pub fn opponent(&self) -> Option<&str> {
        self.fight.as_ref()?.context.trainer.as_deref()
    }

    /// A battle that has this creature, as it is outside battle, for its first unit: to ask for its stats and modifiers.
    ///
    /// One that has fainted has no health there, and is immortal.
    pub fn preview(&self, creature: CreatureId) -> Result<Battle, OrderError> {
        self.game().preview(self.journal.creature(creature)?, 0)
    }

    /// What a creature's next level costs, unless it has the highest.
    pub fn exp_needed(&self, creature: CreatureId) -> Result<Option<u64>, OrderError> {
        self.game().exp_needed(self.journal.creature(creature)?)
    }

    /// What the shop at hand sells, and at what price. It is empty where there is none.
    pub fn shop(&self) -> Result<Vec<(&str, u64)>, OrderError> {
        self.game().stock(&self.journal)
    }

    /// How far an objective of a quest under way has come, up to its `count`.
    pub fn progress(&self, quest: &str, objective: &Objective) -> u16 {
        self.journal.progress(quest, objective)
    }
}
