//! `endless-loop`: skills or triggers that repeat with no time passing, until the engine's budget stops the fight.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Effect;
use sonmat_engine::{Origin, SkillId, Time, UnitKind};

use super::Probed;
use super::probes::{Meeting, Prober};
use crate::fights::{Bout, Keeps, Lab, par_map};
use crate::model::{Finding, FindingKind};
use crate::scenario::{CARELESS, IDLE};

const SECONDS: f64 = 60.0;

/// The loop of the first of a bout's fights that has one, and who is in it.
fn first_loop(lab: &Lab<'_>, bout: &Bout) -> Result<Option<(Finding, Vec<UnitKind>)>, Diagnostics> {
    let results =
        crate::fights::unless_broken(lab.play_one(&[], bout.clone()))?.unwrap_or_default();
    let mut fights = bout.fights.clone().zip(results.probes);
    let Some((index, steps)) = fights.find_map(|(index, probe)| Some((index, probe.looped?)))
    else {
        return Ok(None);
    };
    let mut units: Vec<UnitKind> = steps.iter().map(|(unit, _)| *unit).collect();
    let mut origins: Vec<Origin> = steps.iter().map(|(_, origin)| *origin).collect();
    if units.is_empty() {
        units.extend(lab.pack.lineup(&bout.a)?.units());
    }
    units.dedup();
    origins.sort();
    origins.dedup();
    let bout = Bout { fights: index..index + 1, ..bout.clone() };
    Ok(Some((Finding::new(lab, FindingKind::EndlessLoop, &units, &origins, &bout), units)))
}

/// The loop that has stopped a job, if one has: it may take two particular units to make one.
pub(crate) fn behind_failure(
    lab: &Lab<'_>,
    failure: &Diagnostics,
) -> Result<Option<(Finding, Vec<UnitKind>)>, Diagnostics> {
    let Some(bout) = lab.looping_bout(failure) else { return Ok(None) };
    first_loop(lab, &bout.keeping(Keeps::Probes(lab.pack.rules.limits.time)))
}

impl Prober<'_> {
    /// A unit's skills that take no time or no turn, or give some back.
    fn quick_skills(&self, unit: UnitKind) -> Vec<SkillId> {
        let rules = &self.lab.pack.rules;
        let giving = self.skills_with(unit, |action| {
            matches!(action.effect, Effect::ExtraTurn | Effect::Advance)
        });
        let is_quick = |skill: &SkillId| {
            let def = &rules.skills[*skill];
            let may_be_zero = [&def.cast_time, &def.duration]
                .iter()
                .all(|time| time.as_constant().is_none_or(|seconds| seconds == 0.0));
            giving.contains(skill)
                || if rules.turns.is_some() {
                    !def.takes_turn
                } else {
                    may_be_zero && def.last_timed_action == Time::ZERO
                }
        };
        self.skills(unit).into_iter().filter(is_quick).collect()
    }
}

pub(super) fn find(prober: &Prober<'_>) -> Result<Probed, Diagnostics> {
    let of_unit = |unit: &UnitKind| {
        let alone = || {
            let party = prober.scenarios.players.duellist(prober.lab.pack, *unit);
            Meeting {
                foe: party.clone().played_by(Some(IDLE.to_owned())),
                party,
                name: String::new(),
            }
        };
        let Meeting { party, foe, .. } =
            prober.meetings(*unit).into_iter().next().unwrap_or_else(alone);
        let mut parties = prober.lists(&party, &prober.quick_skills(*unit));
        parties.extend(
            (prober.skills(*unit).len() > 1).then(|| party.played_by(Some(CARELESS.to_owned()))),
        );
        for (place, party) in parties.iter().enumerate() {
            if let Some(found) = first_loop(prober.lab, &prober.bout(party, &foe, 1, SECONDS))? {
                // A loop that ends as its victim falls leaves the fight playable.
                let real = Bout::new(party.clone(), foe, prober.lab.options.seed, 0..1)
                    .keeping(Keeps::Probes(Time::from_seconds(SECONDS)));
                let is_unplayable = place == 0 && first_loop(prober.lab, &real)?.is_some();
                return Ok(Some((found, is_unplayable)));
            }
        }
        Ok::<_, Diagnostics>(None)
    };
    let mut probed = Probed::default();
    for ((finding, units), is_unplayable) in
        par_map(&prober.scenarios.fighters, of_unit)?.into_iter().flatten()
    {
        probed.unplayable.extend(units.into_iter().filter(|_| is_unplayable));
        probed.findings.extend(finding.adds_to(&probed.findings).then_some(finding));
    }
    Ok(probed)
}
