//! Which skill, DoT, summon or trigger a hit is credited to.

use sonmat_engine::{Event, Origin, SkillId, StatusId, TriggerId, UnitId};
use sonmat_pack::{Language, Pack, SkillUse};

use crate::model::{Source, SourceKind};

/// What damage is credited to.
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
        let of = |origin| Source::of(pack, origin, language);
        match self {
            Self::Basic => {
                Source { kind: SourceKind::Basic, id: String::new(), name: String::new() }
            }
            Self::Skill(skill) => of(Origin::Skill(skill)),
            Self::Dot(status) => of(Origin::Status(status)),
            Self::Summon(origin) => Source { kind: SourceKind::Summon, ..of(origin) },
            Self::Trigger(trigger) => of(Origin::Trigger(trigger)),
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
