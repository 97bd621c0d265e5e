//! Orders that wait for the end of a battle. They are in the journal, so a save keeps them.

use crate::play::{Done, Play};
use crate::{Denial, News, Order, OrderError};

impl Play<'_> {
    pub fn take_errand(&mut self, order: &Order) -> Done {
        if !order.can_wait() {
            return Err(Denial::NotHere.into());
        }
        if self.fight.is_none() {
            return self.carry_out(order);
        }
        self.journal.errands.push(order.clone());
        self.news.push(News::Checkpoint);
        Ok(())
    }

    /// Runs them in the order given. If one starts a battle, the rest wait for the end of that.
    pub fn run_errands(&mut self) -> Done {
        while self.fight.is_none() && !self.journal.errands.is_empty() {
            let order = self.journal.errands.remove(0);
            let (journal, first_news) = (self.journal.clone(), self.news.len());
            match self.take_errand(&order) {
                Err(OrderError::Denied(reason)) => {
                    self.journal = journal;
                    self.news.truncate(first_news);
                    self.news.push(News::ErrandDenied { order, reason });
                }
                other => other?,
            }
        }
        Ok(())
    }
}
