//! Collecting a scenario's damage from its events.

use std::collections::BTreeMap;

use sonmat_engine::{Battle, Event, Origin, Sink, SkillId, StatusId, Time, TriggerId, UnitId};
use sonmat_pack::{Language, Pack, SkillUse};

use super::arena::hero;
use super::model::{Source, SourceKind};
use crate::Estimate;
use crate::estimate::{Tally, millionths};
use crate::runner::Totals;
use crate::samples::Samples;

/// What damage is put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Account {
    Skill(SkillId),
    Basic,
    Dot(StatusId),
    /// A summon, by what called it.
    Summon(Origin),
    Trigger(TriggerId),
}

impl Account {
    pub fn source(self, pack: &Pack, language: Language) -> Source {
        let (kind, origin) = match self {
            Self::Basic => {
                return Source { kind: SourceKind::Basic, id: String::new(), name: String::new() };
            }
            Self::Skill(skill) => (SourceKind::Skill, Origin::Skill(skill)),
            Self::Dot(status) => (SourceKind::Dot, Origin::Status(status)),
            Self::Summon(origin) => (SourceKind::Summon, origin),
            Self::Trigger(trigger) => (SourceKind::Trigger, Origin::Trigger(trigger)),
        };
        let id = pack.rules.id_of(origin);
        let name = match origin {
            Origin::Skill(skill) => pack.skills[skill].name.get(language),
            Origin::Status(status) => pack.status_names[status].get(language),
            Origin::Trigger(trigger) => {
                pack.status_names[pack.rules.triggers[trigger].status].get(language)
            }
            _ => id,
        };
        Source { kind, id: id.to_owned(), name: name.to_owned() }
    }
}

/// Sums over the fights of one plan.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    pub damage: Tally,
    pub samples: Samples,
    entries: BTreeMap<Account, Entry>,
    /// How often each skill was started, whether or not it hit.
    started: BTreeMap<SkillId, u64>,
    pub rolled: bool,
    /// Kept from fight to fight for its storage.
    attribution: Attribution,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    damage: i128,
    casts: u64,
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
        (entry.damage as f64 / 1e6 / fights, entry.casts as f64 / fights)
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

/// Tells whose damage a hit is, by following who summoned whom.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attribution {
    summoned_by: Vec<(UnitId, Origin)>,
    /// The dummies, and what they summon.
    enemies: Vec<UnitId>,
}

impl Attribution {
    /// The account and damage of a hit on the enemy's side. It must see every entry, summon and hit.
    #[inline]
    pub fn follow(&mut self, pack: &Pack, event: &Event) -> Option<(Account, f64)> {
        match *event {
            Event::Entered { unit, side, .. } => {
                self.summoned_by.retain(|(known, _)| *known != unit);
                self.enemies.retain(|known| *known != unit);
                self.enemies.extend((side == sonmat_engine::Side::B).then_some(unit));
            }
            Event::Summoned { unit, owner, origin, .. } => {
                self.summoned_by.push((unit, self.caller(owner).unwrap_or(origin)))
            }
            Event::Hit { source, target, origin, damage, .. } if self.enemies.contains(&target) => {
                let account = match (origin, self.caller(source)) {
                    (Origin::Status(status), _) => Account::Dot(status),
                    (_, Some(caller)) => Account::Summon(caller),
                    (Origin::Skill(skill), None) if pack.skills[skill].usage != SkillUse::Basic => {
                        Account::Skill(skill)
                    }
                    (Origin::Trigger(trigger), None) => Account::Trigger(trigger),
                    _ => Account::Basic,
                };
                return Some((account, damage));
            }
            _ => {}
        }
        None
    }

    fn caller(&self, unit: UnitId) -> Option<Origin> {
        self.summoned_by.iter().find(|(known, _)| *known == unit).map(|(_, origin)| *origin)
    }
}

/// Writes one fight into a ledger.
pub(crate) struct Bookkeeper<'a> {
    pack: &'a Pack,
    ledger: &'a mut Ledger,
    total: i128,
    /// Whether the running skill has yet to hit.
    fresh_cast: bool,
    /// Without them, only the total is written.
    pub keeps_accounts: bool,
}

impl<'a> Bookkeeper<'a> {
    pub fn new(pack: &'a Pack, ledger: &'a mut Ledger) -> Self {
        Self { pack, ledger, total: 0, fresh_cast: false, keeps_accounts: true }
    }

    pub fn close(self, battle: &Battle) {
        self.ledger.samples.push(battle.seed(), self.total);
        self.ledger.damage.add(self.total);
        self.ledger.rolled |= battle.has_rolled();
    }
}

impl Bookkeeper<'_> {
    #[inline(never)]
    fn note(&mut self, event: Event) {
        if let Event::SkillStarted { unit, skill, .. } = event
            && unit == hero()
        {
            self.fresh_cast = true;
            *self.ledger.started.entry(skill).or_default() += 1;
        }
        let Some((account, damage)) = self.ledger.attribution.follow(self.pack, &event) else {
            return;
        };
        let damage = millionths(damage);
        self.total = self.total.saturating_add(damage);
        if self.keeps_accounts {
            let entry = self.ledger.entries.entry(account).or_default();
            entry.damage = entry.damage.saturating_add(damage);
            if matches!(account, Account::Skill(_) | Account::Basic) {
                entry.casts += u64::from(std::mem::take(&mut self.fresh_cast));
            }
        }
    }
}

impl Sink for Bookkeeper<'_> {
    /// Inlined, so that the engine never builds the other kinds.
    #[inline(always)]
    fn event(&mut self, _: Time, event: Event) {
        match event {
            Event::SkillStarted { .. } if self.keeps_accounts => self.note(event),
            Event::Entered { .. } | Event::Summoned { .. } | Event::Hit { .. } => self.note(event),
            _ => {}
        }
    }
}
