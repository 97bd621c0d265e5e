//! Who is probed against whom, and by which policies.

use std::collections::BTreeMap;
use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::{Action, Row};
use sonmat_engine::{SkillId, Time, UnitKind};
use sonmat_pack::{Party, Yardstick};

use super::usable_skills;
use crate::fights::{Bout, Keeps, Lab, unless_broken};
use crate::metrics::Probe;
use crate::scenario::{Scenarios, by_member, first_of, leagues};
use crate::slices::sample_evenly;

/// The most foes that a character is probed against.
const MOST_FOES: usize = 12;
const MOST_LISTS: usize = 8;
/// How many fights must confirm what one fight has shown.
pub(super) const REPEATS: u64 = 6;

pub(super) struct Prober<'a> {
    pub lab: &'a Lab<'a>,
    pub scenarios: &'a Scenarios,
    rivals: BTreeMap<UnitKind, Arc<[UnitKind]>>,
}

/// One side against one foe.
#[derive(Clone)]
pub(super) struct Meeting {
    pub party: Party,
    pub foe: Party,
    /// What to call the foe.
    pub name: String,
}

impl<'a> Prober<'a> {
    pub fn new(lab: &'a Lab<'a>, scenarios: &'a Scenarios) -> Self {
        let all = leagues(lab.pack, &scenarios.fighters);
        let groups: Vec<_> = all.into_iter().map(|league| league.members.into()).collect();
        Self { lab, scenarios, rivals: by_member(&groups) }
    }

    /// A character alone against the enemies that it is judged by, or else against others of its league.
    pub fn meetings(&self, unit: UnitKind) -> Vec<Meeting> {
        let (pack, players, language) =
            (self.lab.pack, &self.scenarios.players, self.lab.options.language);
        if self.scenarios.yardstick == Yardstick::Encounters {
            let seated: Vec<_> = self
                .scenarios
                .encounters
                .iter()
                .filter(|encounter| encounter.has_seat_for(unit))
                .collect();
            let meeting = |encounter: &&crate::scenario::Encounter| Meeting {
                party: encounter.party(pack.name_as_side(unit), [unit]),
                foe: encounter.enemy.clone(),
                name: encounter.name.get(language).to_owned(),
            };
            // The last are the likeliest to be the hardest.
            return sample_evenly(&seated.into_iter().rev().collect::<Vec<_>>(), MOST_FOES)
                .map(meeting)
                .collect();
        }
        let meeting = |other: &UnitKind| Meeting {
            party: players.duellist(pack, unit),
            foe: players.duellist(pack, *other),
            name: pack.units[*other].name.get(language).to_owned(),
        };
        let rivals =
            self.rivals.get(&unit).into_iter().flat_map(|rivals| sample_evenly(rivals, MOST_FOES));
        rivals.filter(|other| **other != unit).map(meeting).collect()
    }

    /// Those of a unit's skills that can lead to such an action.
    pub fn skills_with(&self, unit: UnitKind, is_wanted: impl Fn(&Action) -> bool) -> Vec<SkillId> {
        let mut skills = self.skills(unit);
        skills.retain(|skill| self.can_lead_to(Row::Skill(*skill), &is_wanted));
        skills
    }

    pub fn can_lead_to(&self, row: Row, is_wanted: &impl Fn(&Action) -> bool) -> bool {
        let (rules, mut is_found) = (&self.lab.pack.rules, false);
        for row in rules.reachable([row]) {
            rules.actions_of(row, |action| is_found |= is_wanted(action));
        }
        is_found
    }

    pub fn skills(&self, unit: UnitKind) -> Vec<SkillId> {
        usable_skills(self.lab.pack, unit).collect()
    }

    /// Ways to play a party: by its own policy, with each of these skills first, and with all of
    /// them first in either order.
    pub fn lists(&self, party: &Party, skills: &[SkillId]) -> Vec<Party> {
        let reversed: Vec<SkillId> = skills.iter().rev().copied().collect();
        let together = [skills, &reversed].into_iter().filter(|all| all.len() > 1);
        let names = skills
            .chunks(1)
            .take(MOST_LISTS)
            .chain(together)
            .filter_map(|first| first_of(self.lab.pack, first));
        [party.clone()]
            .into_iter()
            .chain(names.map(|name| party.clone().played_by(Some(name))))
            .collect()
    }

    /// These fights against a foe that cannot fall, for at most this many seconds.
    pub fn bout(&self, party: &Party, foe: &Party, fights: u64, seconds: f64) -> Bout {
        let limit = self.lab.pack.rules.limits.time.min(Time::from_seconds(seconds));
        Bout::new(party.clone(), foe.clone().immortal(true), self.lab.options.seed, 0..fights)
            .keeping(Keeps::Probes(limit))
    }

    /// Empty for a bout with any fault but a loop. The ranking reports such faults.
    pub fn watch(&self, bout: &Bout) -> Result<Vec<Probe>, Diagnostics> {
        Ok(unless_broken(self.lab.play_one(&[], bout.clone()))?
            .map(|results| results.probes)
            .unwrap_or_default())
    }
}
