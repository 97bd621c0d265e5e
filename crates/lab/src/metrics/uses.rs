//! What a search makes of each skill.

use serde::{Deserialize, Serialize};
use sonmat_engine::{Appraisal, SkillId};

/// Picks whose worths are nearer than this are equal, as two that both win at once are.
const TIE: f64 = 1e-5;
/// A lead of this much is no luck of the rollouts.
const DECISIVE: f64 = 0.1;

/// Counts of one fighter's searched decisions.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Uses {
    pub decisions: u32,
    pub skills: Vec<Use>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Use {
    pub skill: SkillId,
    pub offered: u32,
    /// How often it was picked, ties aside.
    pub picked: u32,
    /// How often it was picked and was far ahead of all else.
    pub decisive: u32,
    /// How often something else was picked, and was better.
    pub worse: u32,
    /// The sum of its leads where it was picked.
    pub gained: f64,
}

impl Uses {
    pub fn of(&self, skill: SkillId) -> Use {
        self.skills
            .iter()
            .copied()
            .find(|own| own.skill == skill)
            .unwrap_or(Use { skill, ..Use::default() })
    }

    fn add(&mut self, more: Use) {
        match self.skills.iter_mut().find(|own| own.skill == more.skill) {
            Some(own) => {
                (own.offered, own.picked) = (own.offered + more.offered, own.picked + more.picked);
                (own.decisive, own.worse) = (own.decisive + more.decisive, own.worse + more.worse);
                own.gained += more.gained;
            }
            None => self.skills.push(more),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.decisions += other.decisions;
        other.skills.iter().for_each(|own| self.add(*own));
    }

    pub(super) fn note(&mut self, Appraisal { pick, tried, .. }: &Appraisal<'_>) {
        let best = |counts: &dyn Fn(Option<SkillId>) -> bool| {
            tried
                .iter()
                .filter(|own| counts(own.0.skill()))
                .map(|own| own.1)
                .fold(f64::MIN, f64::max)
        };
        self.decisions += 1;
        for (place, skill) in
            tried.iter().enumerate().filter_map(|(place, own)| Some((place, own.0.skill()?)))
        {
            if tried[..place].iter().any(|own| own.0.skill() == Some(skill)) {
                continue;
            }
            let lead = best(&|own| own == Some(skill)) - best(&|own| own != Some(skill));
            let is_picked = pick.skill() == Some(skill);
            self.add(Use {
                skill,
                offered: 1,
                picked: (is_picked && lead.abs() > TIE).into(),
                decisive: (is_picked && lead > DECISIVE).into(),
                worse: (!is_picked && lead < -TIE).into(),
                gained: if is_picked { lead.clamp(0.0, 1.0) } else { 0.0 },
            });
        }
    }
}
