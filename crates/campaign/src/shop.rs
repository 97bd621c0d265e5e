//! Gold, the inventory and shops.

use sonmat_formula::round;

use crate::play::{Done, Game, Play};
use crate::{Denial, Journal, News};

impl<'a> Game<'a> {
    /// With no maps, one shop sells everything. Otherwise it is that of the NPC ahead.
    pub fn stock(self, journal: &Journal) -> Done<Vec<(&'a str, u64)>> {
        let content = &self.pack.content;
        let npc = self.person_ahead(journal).filter(|person| !person.is_trainer);
        let ids: Vec<&String> = match npc {
            Some(person) => content.npcs[&person.id].sells.iter().collect(),
            None => content.items.keys().filter(|_| !self.has_maps()).collect(),
        };
        let factor = self.leader_stat_or_one(journal, self.rules.price_factor)?;
        let offer = |id: &'a String| {
            let item = &content.items[id];
            // Never under what the shop pays, or gold could be made by buying and selling back.
            let price = (round(item.price as f64 * factor) as u64).max(item.buy_back()).max(1);
            (item.price > 0).then_some((id.as_str(), price))
        };
        Ok(ids.into_iter().filter_map(offer).collect())
    }
}

impl Play<'_> {
    pub fn buy(&mut self, item: &str, count: u32) -> Done {
        self.game.item(item)?;
        let stock = self.game.stock(&self.journal)?;
        let (_, price) = stock.iter().find(|(id, _)| *id == item).ok_or(Denial::NotForSale)?;
        let cost = price
            .checked_mul(count.into())
            .filter(|cost| *cost <= self.journal.gold)
            .ok_or(Denial::TooDear)?;
        if count == 0 || self.journal.count(item).checked_add(count).is_none() {
            return Err(Denial::NoEffect.into());
        }
        self.journal.gold -= cost;
        self.news.push(News::Gold { change: 0i64.saturating_sub_unsigned(cost) });
        self.add_items(item, count);
        Ok(())
    }

    pub fn sell(&mut self, item: &str, count: u32) -> Done {
        let listed = self.game.item(item)?;
        if listed.price == 0 || self.game.stock(&self.journal)?.is_empty() {
            return Err(Denial::NotForSale.into());
        }
        self.take_items(item, count)?;
        self.add_gold(listed.buy_back().saturating_mul(count.into()));
        Ok(())
    }

    pub fn add_gold(&mut self, amount: u64) {
        self.journal.gold = self.journal.gold.saturating_add(amount);
        self.news.extend(
            (amount > 0).then_some(News::Gold { change: 0i64.saturating_add_unsigned(amount) }),
        );
    }

    pub fn add_items(&mut self, item: &str, count: u32) {
        self.journal
            .inventory
            .insert(item.to_owned(), self.journal.count(item).saturating_add(count));
        self.news.push(News::Items { item: item.to_owned(), change: count.into() });
    }

    pub fn take_items(&mut self, item: &str, count: u32) -> Result<(), Denial> {
        match self.journal.count(item).checked_sub(count).ok_or(Denial::NotEnough)? {
            _ if count == 0 => return Err(Denial::NoEffect),
            0 => self.journal.inventory.remove(item),
            left => self.journal.inventory.insert(item.to_owned(), left),
        };
        self.news.push(News::Items { item: item.to_owned(), change: -i64::from(count) });
        Ok(())
    }
}
