//! The picks that searches made. A replay reuses them, so it is quick, and still matches after the search has changed.

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, text};
use sonmat_engine::{Appraisal, Event, Pick, Sink, Time, UnitId};

use super::named::found;
use crate::Pack;

/// All that a battle gives a recorder.
#[derive(Clone, Debug, Default)]
pub(super) struct Captured {
    pub events: Vec<(Time, Event)>,
    pub picks: Vec<Pick>,
}

impl Sink for Captured {
    fn event(&mut self, time: Time, event: Event) {
        self.events.push((time, event));
    }

    fn searched(&mut self, appraisal: &Appraisal<'_>) {
        self.picks.push(appraisal.pick);
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(super) enum NamedPick {
    Skill { skill: String, target: UnitId },
    Switch { to: UnitId },
    Wait { until: Option<String> },
}

impl NamedPick {
    pub fn of(pick: Pick, pack: &Pack) -> Self {
        let name = |skill| pack.inner.rules.skills[skill].id.clone();
        match pick {
            Pick::Skill { skill, target } => Self::Skill { skill: name(skill), target },
            Pick::Switch(to) => Self::Switch { to },
            Pick::Wait => Self::Wait { until: None },
            Pick::WaitFor(skill) => Self::Wait { until: Some(name(skill)) },
        }
    }

    pub fn resolve(&self, pack: &Pack) -> Result<Pick, Diagnostics> {
        let id = |skill: &String| found(pack.skill(skill), text!("skill"), skill);
        Ok(match self {
            Self::Skill { skill, target } => Pick::Skill { skill: id(skill)?, target: *target },
            Self::Switch { to } => Pick::Switch(*to),
            Self::Wait { until: None } => Pick::Wait,
            Self::Wait { until: Some(skill) } => Pick::WaitFor(id(skill)?),
        })
    }
}
