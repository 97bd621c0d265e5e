//! Broken play: loops, locks, units that cannot be killed, and skills that leave no choice.
//!
//! A finding is raised only from a fight that shows it, so each has a replay. The first three come from `probes`, in which the
//! other side cannot fall. The last two come from what the search does with each skill.

mod locks;
mod loops;
mod probes;
mod skills;
mod survivors;

use std::collections::BTreeSet;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Origin, SkillId, UnitKind};
use sonmat_pack::{Pack, SkillUse};

pub(crate) use self::loops::behind_failure;
use self::probes::Prober;
pub(crate) use self::skills::of_skills;
use crate::fights::{Bout, Lab};
use crate::model::{Finding, FindingKind, Input, Replay, Source};
use crate::scenario::Scenarios;

/// What the probes found.
#[derive(Default)]
pub(crate) struct Probed {
    pub findings: Vec<Finding>,
    /// The characters that loop under the policy that would play them, and so cannot be ranked.
    pub unplayable: BTreeSet<UnitKind>,
}

pub(crate) fn probe(lab: &Lab<'_>, scenarios: &Scenarios) -> Result<Probed, Diagnostics> {
    let prober = Prober::new(lab, scenarios);
    let mut probed = loops::find(&prober)?;
    probed.findings.extend(locks::find(&prober)?);
    probed.findings.extend(survivors::find(&prober)?);
    Ok(probed)
}

impl Finding {
    /// A finding with the rows of `units` and `origins`, and a replay of the bout's first fight.
    fn new(
        lab: &Lab<'_>,
        code: FindingKind,
        units: &[UnitKind],
        origins: &[Origin],
        bout: &Bout,
    ) -> Self {
        let (pack, language) = (lab.pack, lab.options.language);
        let row_of = |origin: &Origin| match *origin {
            Origin::Trigger(trigger) => Origin::Status(pack.rules.triggers[trigger].status),
            origin => origin,
        };
        let of_origins = origins.iter().map(|origin| pack.rules.address_of(row_of(origin)));
        let wanted: BTreeSet<String> =
            of_origins.chain(units.iter().map(|unit| pack.rules.address_of_unit(*unit))).collect();
        let mut rows = Input::behind(pack, units);
        rows.retain(|row| origins.is_empty() || wanted.contains(&row.address));
        let mut skills: Vec<Source> =
            origins.iter().map(|origin| Source::of(pack, *origin, language)).collect();
        skills.dedup_by(|x, y| x.name == y.name);
        Self {
            code,
            units: units.iter().map(|unit| pack.rules.units[*unit].id.clone()).collect(),
            names: names_of(lab, units),
            skills,
            against: Vec::new(),
            seconds: None,
            decisions: None,
            rows,
            replay: Replay::of_first_fight(bout),
            message: None,
            command: None,
            recording: None,
        }
    }

    /// Whether it tells of something that an earlier finding does not.
    pub(crate) fn adds_to(&self, earlier: &[Self]) -> bool {
        let is_of_skill = matches!(self.code, FindingKind::DominantSkill | FindingKind::DeadSkill);
        let ids = |finding: &Self| {
            finding.skills.iter().map(|skill| skill.id.clone()).collect::<Vec<_>>()
        };
        let alike = || {
            earlier.iter().filter(|finding| {
                finding.code == self.code && (!is_of_skill || ids(finding) == ids(self))
            })
        };
        match self.code {
            FindingKind::DeadSkill => alike().next().is_none(),
            FindingKind::StunLock => {
                let is_known = |foe| {
                    alike().any(|finding| {
                        finding.against.contains(foe)
                            && finding.units.iter().all(|unit| self.units.contains(unit))
                    })
                };
                !self.against.iter().all(is_known)
            }
            _ => !self.units.iter().all(|unit| alike().any(|own| own.units.contains(unit))),
        }
    }
}

fn names_of(lab: &Lab<'_>, units: &[UnitKind]) -> Vec<String> {
    units
        .iter()
        .map(|unit| lab.pack.units[*unit].name.get(lab.options.language).to_owned())
        .collect()
}

/// A unit's skills, but for those that are marked as unused or need a wild opponent.
fn usable_skills(pack: &Pack, unit: UnitKind) -> impl Iterator<Item = SkillId> {
    pack.rules.units[unit].skills.iter().copied().filter(|skill| {
        pack.skills[*skill].usage != SkillUse::Unused && !pack.rules.skills[*skill].needs_wild
    })
}
