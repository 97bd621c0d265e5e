//! Collecting a scenario's damage from its events.

use std::collections::BTreeMap;

use sonmat_engine::{Battle, Event, Sink, SkillId, Time, UnitId};
use sonmat_pack::Pack;

use super::accounts::{Account, Attribution};
use super::arena::hero;
use super::window::Window;
use crate::Estimate;
use crate::estimate::{Tally, millionths};
use crate::metrics::{Samples, Totals};

/// Sums over the fights of one plan.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    pub damage: Tally,
    pub samples: Samples,
    entries: BTreeMap<Account, Entry>,
    /// How often each skill was used, whether or not it hit, in millionths.
    started: BTreeMap<SkillId, i128>,
    pub rolled: bool,
    /// This and the next two fields are scratch space, kept here to reuse their allocations.
    attribution: Attribution,
    window: Window,
    /// The hits of casts that have yet to end, by unit, and whether each is the first of its cast.
    pending: Vec<(UnitId, Account, f64, bool)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    damage: i128,
    /// In millionths, as the damage is.
    casts: i128,
}

impl Ledger {
    pub fn dps(&self, window: Time) -> Estimate {
        self.damage.estimate().per(window.seconds())
    }

    pub fn accounts(&self) -> impl Iterator<Item = Account> {
        self.entries.keys().copied()
    }

    /// An account's mean damage, and its mean number of casts that hit.
    pub fn mean(&self, account: Account) -> (f64, f64) {
        let (entry, fights) =
            (self.entries.get(&account).copied().unwrap_or_default(), self.damage.count as f64);
        (entry.damage as f64 / 1e6 / fights, entry.casts as f64 / 1e6 / fights)
    }

    /// A skill's mean number of uses.
    pub fn uses(&self, skill: SkillId) -> f64 {
        self.started.get(&skill).map_or(0.0, |uses| *uses as f64 / 1e6 / self.damage.count as f64)
    }

    pub fn ever_started(&self, skill: SkillId) -> bool {
        self.started.contains_key(&skill)
    }
}

impl Totals for Ledger {
    fn merge(&mut self, other: Self) {
        self.damage.merge(&other.damage);
        self.samples.merge(other.samples);
        self.rolled |= other.rolled;
        for (account, entry) in other.entries {
            let own = self.entries.entry(account).or_default();
            *own = Entry {
                damage: own.damage.saturating_add(entry.damage),
                casts: own.casts + entry.casts,
            };
        }
        for (skill, count) in other.started {
            *self.started.entry(skill).or_default() += count;
        }
    }
}

/// Writes one fight into a ledger.
pub(crate) struct Bookkeeper<'a> {
    pack: &'a Pack,
    ledger: &'a mut Ledger,
    end: Time,
    total: i128,
    /// Whether the running skill has yet to hit.
    fresh_cast: bool,
    /// Whether damage is also recorded by account. If not, only the total is.
    pub keeps_accounts: bool,
}

impl<'a> Bookkeeper<'a> {
    pub fn new(pack: &'a Pack, end: Time, ledger: &'a mut Ledger) -> Self {
        ledger.window.open(end);
        ledger.pending.clear();
        Self { pack, ledger, end, total: 0, fresh_cast: false, keeps_accounts: true }
    }

    pub fn is_under_way(&self, now: Time) -> bool {
        self.ledger.window.is_under_way(&self.pack.rules, now)
    }

    pub fn close(self, battle: &Battle) {
        self.ledger.samples.push(battle.seed(), self.total);
        self.ledger.damage.add(self.total);
        self.ledger.rolled |= battle.has_rolled();
    }
}

impl Bookkeeper<'_> {
    #[inline(never)]
    fn start_cast(&mut self, now: Time, unit: UnitId) {
        self.ledger.window.start_cast(unit, now);
        if unit == hero() && self.keeps_accounts && now < self.end {
            self.fresh_cast = true;
        }
    }

    #[inline(never)]
    fn end_cast(&mut self, now: Time, unit: UnitId, skill: SkillId) {
        let share = self.ledger.window.end_cast(unit, now);
        if unit == hero() && self.keeps_accounts && share > 0.0 {
            *self.ledger.started.entry(skill).or_default() += millionths(share);
        }
        while let Some(place) = self.ledger.pending.iter().rposition(|(own, ..)| *own == unit) {
            let (_, account, damage, is_first) = self.ledger.pending.swap_remove(place);
            self.book(account, damage, is_first, share);
        }
    }

    #[inline(never)]
    fn note(&mut self, now: Time, event: Event) {
        let followed = self.ledger.attribution.follow(self.pack, &event);
        let (Some((account, damage)), Event::Hit { source, target, origin, .. }) =
            (followed, event)
        else {
            return;
        };
        let is_first = matches!(account, Account::Skill(_) | Account::Basic)
            && std::mem::take(&mut self.fresh_cast);
        match self.ledger.window.share_of_hit(now, [source, target], origin) {
            Some(share) => self.book(account, damage, is_first, share),
            None => self.ledger.pending.push((source, account, damage, is_first)),
        }
    }

    fn book(&mut self, account: Account, damage: f64, is_first: bool, share: f64) {
        let damage = millionths(damage * share);
        self.total = self.total.saturating_add(damage);
        if self.keeps_accounts && share > 0.0 {
            let entry = self.ledger.entries.entry(account).or_default();
            entry.damage = entry.damage.saturating_add(damage);
            entry.casts += if is_first { millionths(share) } else { 0 };
        }
    }
}

impl Sink for Bookkeeper<'_> {
    /// Inlined, so that the engine never builds the events that are ignored here.
    #[inline(always)]
    fn event(&mut self, now: Time, event: Event) {
        match event {
            Event::SkillStarted { unit, triggered: false, .. } => self.start_cast(now, unit),
            Event::SkillEnded { unit, skill, triggered: false, .. }
            | Event::SkillInterrupted { unit, skill, .. } => self.end_cast(now, unit, skill),
            Event::StatusApplied { .. } | Event::StatusEnded { .. } => {
                self.ledger.window.note_status(&self.pack.rules, now, &event)
            }
            Event::Entered { .. } | Event::Summoned { .. } | Event::Hit { .. } => {
                self.note(now, event)
            }
            _ => {}
        }
    }
}
