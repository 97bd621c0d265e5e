//! What a search makes of each skill.

use serde::{Deserialize, Serialize};
use sonmat_engine::{Appraisal, SkillId};

/// Picks whose worths are nearer than this are equal, as two that both win at once are.
const TIE: f64 = 1e-5;
/// A lead of this much is no luck of the rollouts.
const DECISIVE: f64 = 0.1;
/// Where a fight is as good as decided, picks differ by a trifle. Leads under this, which are also under this share of the
/// skill's deficits, are no use of it.
const TRIFLE: (f64, f64) = (0.01, 0.25);

/// Counts of one fighter's searched decisions.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Uses {
    pub decisions: u32,
    skills: Vec<Use>,
    pairs: Vec<Pair>,
}

/// One skill against another, in the decisions that offered both.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
struct Pair {
    skills: [SkillId; 2],
    offered: u32,
    /// How often the first was the worse, and by how much in all.
    worse: u32,
    lost: f64,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Use {
    pub skill: SkillId,
    pub offered: u32,
    /// It was picked, and not as one of two equals.
    pub picked: u32,
    /// Of those, it was far ahead of all else.
    pub decisive: u32,
    /// Something else was picked, and was better.
    pub worse: u32,
    /// The sum of its leads where it was picked.
    gained: f64,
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

    fn add_pair(&mut self, more: Pair) {
        match self.pairs.iter_mut().find(|own| own.skills == more.skills) {
            Some(own) => {
                (own.offered, own.worse) = (own.offered + more.offered, own.worse + more.worse);
                own.lost += more.lost;
            }
            None => self.pairs.push(more),
        }
    }

    /// Another skill was on offer whenever it was, and would have done as well but for a trifle.
    pub fn is_outdone(&self, skill: SkillId) -> bool {
        let own = self.of(skill);
        let gain = own.gained / f64::from(own.picked.max(1));
        let outdoes = |pair: &Pair| {
            pair.skills[0] == skill
                && pair.offered == own.offered
                && own.gained < TRIFLE.1 * pair.lost
                && gain * f64::from(pair.worse) < TRIFLE.1 * pair.lost
        };
        own.decisive == 0 && gain < TRIFLE.0 && self.pairs.iter().any(outdoes)
    }

    pub fn merge(&mut self, other: &Self) {
        self.decisions += other.decisions;
        other.skills.iter().for_each(|own| self.add(*own));
        other.pairs.iter().for_each(|own| self.add_pair(*own));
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
        let mut skills: Vec<SkillId> = tried.iter().filter_map(|own| own.0.skill()).collect();
        skills.sort();
        skills.dedup();
        for &skill in &skills {
            for &other in skills.iter().filter(|other| **other != skill) {
                let deficit = best(&|own| own == Some(other)) - best(&|own| own == Some(skill));
                let (worse, lost) = ((deficit > TIE).into(), deficit.max(0.0));
                self.add_pair(Pair { skills: [skill, other], offered: 1, worse, lost });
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
