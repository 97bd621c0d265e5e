//! One order being carried out.

use sonmat_engine::{Battle, Control, Fighter, Id, Setup, Side, StatId, UnitId, UnitKind};
use sonmat_pack::{CampaignRules, Item, Pack};

use crate::fighting::Fight;
use crate::{Creature, Denial, Journal, News, Order, OrderError};

pub(crate) type Done<T = ()> = Result<T, OrderError>;

/// What does not change during a campaign.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    pub pack: &'a Pack,
    pub rules: &'a CampaignRules,
}

/// A working copy of the campaign, and the news of the order so far.
pub(crate) struct Play<'a> {
    pub game: Game<'a>,
    pub journal: Journal,
    pub fight: Option<Fight>,
    pub news: Vec<News>,
}

/// The unit that a preview is about.
pub(crate) fn subject() -> UnitId {
    UnitId::at(0)
}

impl<'a> Game<'a> {
    pub fn kind(self, species: &str) -> Result<UnitKind, Denial> {
        self.pack.rules.units.find(|unit| unit.id == species).ok_or(Denial::Unknown)
    }

    pub fn item(self, id: &str) -> Result<&'a Item, Denial> {
        self.pack.content.items.get(id).ok_or(Denial::Unknown)
    }

    pub fn has_maps(self) -> bool {
        !self.pack.content.maps.is_empty()
    }

    /// A creature as it would enter a battle: its equipment takes the place of any that its species lists.
    pub fn fighter(self, creature: &Creature) -> Done<Fighter> {
        let (kind, rules) = (self.kind(&creature.species)?, &self.pack.rules);
        let mut fighter = self.pack.fighter(kind, creature.level, Side::A);
        let status_of = |item: &Item| item.equips.as_ref().map(|(status, _)| *status);
        let gear = || self.pack.content.items.values().filter_map(status_of);
        let innate = rules.units[kind]
            .statuses
            .iter()
            .copied()
            .filter(|status| gear().all(|worn| worn != *status));
        let worn = creature.equipment.values().filter_map(|item| status_of(self.item(item).ok()?));
        fighter.statuses = Some(innate.chain(worn).collect());
        let left = |(id, resource): (_, &sonmat_engine::rules::Resource)| {
            Some((id, *creature.resources.get(&resource.id)?))
        };
        fighter.resources = rules.resources.entries().filter_map(left).collect();
        Ok(fighter)
    }

    /// The engine alone works stats out, so a creature is asked about by placing it opposite itself.
    pub fn preview(self, creature: &Creature, seed: u64) -> Done<Battle> {
        let mut fighter = self.fighter(creature)?;
        fighter.immortal = creature.has_fainted();
        self.mirror_match(fighter, seed)
    }

    pub fn mirror_match(self, fighter: Fighter, seed: u64) -> Done<Battle> {
        let mut setup = Setup::new(
            [fighter.clone(), fighter].map(|fighter| fighter.controlled_by(Control::Host)),
        );
        (setup.fighters[0].side, setup.fighters[1].side, setup.ignores_space) =
            (Side::A, Side::B, true);
        Ok(Battle::new(self.pack.rules.clone(), setup, seed)?)
    }

    pub fn stat(self, creature: &Creature, stat: StatId) -> Done<f64> {
        Ok(self.preview(creature, 0)?.stat(subject(), stat).unwrap_or(0.0))
    }

    /// For the factors that a campaign may tie to a stat, such as its prices.
    pub fn leader_stat_or_one(self, journal: &Journal, stat: Option<StatId>) -> Done<f64> {
        journal.party.first().zip(stat).map_or(Ok(1.0), |(leader, stat)| self.stat(leader, stat))
    }
}

impl Play<'_> {
    pub fn carry_out(&mut self, order: &Order) -> Done {
        if self.fight.is_some() && !matches!(order, Order::Errand { .. }) {
            return self.order_in_battle(order);
        }
        let mapless = if self.game.has_maps() { Err(Denial::NotHere) } else { Ok(()) };
        match order {
            Order::Step { direction } => self.step(*direction)?,
            Order::Interact => self.interact()?,
            Order::Buy { item, count } => self.buy(item, *count)?,
            Order::Sell { item, count } => self.sell(item, *count)?,
            Order::Use { item, creature } => self.use_item(item, *creature)?,
            Order::Equip { item, creature } => self.equip(item, *creature)?,
            Order::Unequip { slot, creature } => self.unequip(slot, *creature)?,
            Order::Lead { creature } => self.lead(*creature)?,
            Order::Store { creature } => self.store(*creature)?,
            Order::Withdraw { creature } => self.withdraw(*creature)?,
            Order::Errand { order } => return self.take_errand(order),
            Order::Debug { cheat } => self.cheat(*cheat)?,
            Order::Hunt { area } => {
                mapless?;
                self.meet_wild(area)?.then_some(()).ok_or(Denial::Unknown)?;
            }
            Order::Challenge { trainer } => {
                mapless?;
                self.challenge(trainer)?;
            }
            Order::Rest => {
                mapless?;
                self.heal();
            }
            Order::Skill { .. }
            | Order::Switch { .. }
            | Order::Run
            | Order::Pass
            | Order::Advance { .. } => {
                return Err(Denial::NoBattle.into());
            }
        }
        if self.fight.is_none() {
            self.review_quests()?;
        }
        self.news.extend(order.is_upkeep().then_some(News::Checkpoint));
        Ok(())
    }

    pub fn say(&mut self, speaker: &sonmat_pack::Label, lines: &[sonmat_pack::Label]) {
        if !lines.is_empty() {
            self.news.push(News::Said { speaker: speaker.clone(), lines: lines.to_vec() });
        }
    }
}
