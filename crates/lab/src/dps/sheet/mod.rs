//! The closed-form figures, as designers check them by hand.

mod basic;
mod burst;
mod rotation;

pub(crate) use basic::Basic;
pub(crate) use burst::burst;
pub(crate) use rotation::{budgets, parry_gain, rotation};

use super::accounts::Account;
use super::kit::{Move, Summon};

/// A sum of terms over a window.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sum {
    pub window: f64,
    pub terms: Vec<Term>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub account: Account,
    pub uses: Option<f64>,
    pub time: f64,
    pub damage: f64,
}

impl Sum {
    pub fn over(window: f64) -> Self {
        Self { window, terms: Vec::new() }
    }

    pub fn dps(&self) -> f64 {
        self.terms.iter().fold(0.0, |sum, term| sum + term.damage) / self.window
    }

    pub fn term(&self, account: Account) -> Option<&Term> {
        self.terms.iter().find(|term| term.account == account)
    }

    fn time_left(&self) -> f64 {
        (self.window - self.terms.iter().map(|term| term.time).sum::<f64>()).max(0.0)
    }

    /// How many more uses of a skill there is time for.
    fn room_for(&self, skill: &Move) -> f64 {
        if skill.time() > 0.0 {
            sonmat_formula::floor(self.time_left() / skill.time())
        } else {
            f64::INFINITY
        }
    }

    /// Adds to an account's term.
    pub fn add(&mut self, account: Account, uses: Option<f64>, time: f64, damage: f64) {
        match self.terms.iter_mut().find(|term| term.account == account) {
            Some(term) => {
                *term = Term {
                    account,
                    uses: term.uses.zip(uses).map(|(x, y)| x + y),
                    time: term.time + time,
                    damage: term.damage + damage,
                }
            }
            None => self.terms.push(Term { account, uses, time, damage }),
        }
    }

    fn add_casts(&mut self, skill: &Move, uses: f64) {
        self.add(Account::Skill(skill.id), Some(uses), uses * skill.time(), uses * skill.damage);
    }

    fn add_summons(&mut self, skill: &Move) {
        for summon in &skill.summons {
            let account = Account::Summon(sonmat_engine::Origin::Skill(skill.id));
            self.add(
                account,
                Some(summon.attacks_within(self.window)),
                0.0,
                summon.damage_within(self.window),
            );
        }
    }
}

/// `x / y`, and 0 where no time passes.
pub(crate) fn ratio(x: f64, y: f64) -> f64 {
    if y > 0.0 { x / y } else { 0.0 }
}

impl Summon {
    pub fn cycle_time(&self) -> f64 {
        self.cycle.iter().map(Move::time).sum::<f64>()
            + self.cycle.first().map_or(0.0, |first| first.cooldown)
    }

    pub fn dps(&self) -> f64 {
        self.count * ratio(self.cycle.iter().map(|attack| attack.damage).sum(), self.cycle_time())
    }

    pub fn attacks_within(&self, window: f64) -> f64 {
        self.count * ratio(self.life.min(window), self.cycle_time()) * self.cycle.len() as f64
    }

    pub fn damage_within(&self, window: f64) -> f64 {
        self.dps() * self.life.min(window)
    }
}
