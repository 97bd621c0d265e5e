//! `unkillable`: a unit that no enemy brings down, or even wears down, however long they hit it.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_engine::rules::Effect;
use sonmat_pack::{Party, Yardstick};

use super::probes::{Meeting, Prober, REPEATS};
use crate::fights::par_map;
use crate::metrics::Probe;
use crate::model::{Finding, FindingKind};
use crate::scenario::{CARELESS, Encounter, GREEDY};
use crate::slices::{distinct, sample_evenly};

/// A fight is watched to the pack's time limit, or for this long.
const SECONDS: f64 = 3600.0;
/// A unit whose health peaks lower by this share late in the fight is being worn down.
const WEAR: f64 = 0.01;
/// A unit with fewer hits aimed at it may have survived only by being left alone.
const FEWEST_ATTEMPTS: u32 = 5;
/// The parties that an enemy is tried against.
const PARTIES: usize = 4;

fn survives(probe: &Probe) -> bool {
    probe.has_lasted && probe.peaks[1] > probe.peaks[0] - WEAR
}

impl Prober<'_> {
    /// A finding, if these units survive every meeting, whichever way the foe plays.
    fn survivor(
        &self,
        units: &[UnitKind],

        meetings: &[Meeting],
    ) -> Result<Option<Finding>, Diagnostics> {
        let mut most = None::<(u32, &Meeting)>;
        for (policy, fights) in [(None, 1), (Some(GREEDY), 1), (Some(CARELESS), 1), (None, REPEATS)]
        {
            // Other policies are tried only for foes that a player controls. An enemy's policy is
            // fixed by the game.
            let is_enemy = self.scenarios.yardstick == Yardstick::Encounters
                && self.lab.pack.units[units[0]].ranked;
            for meeting in meetings.iter().filter(|_| policy.is_none() || !is_enemy) {
                let foe = Party::clone(&meeting.foe)
                    .played_by(policy.map(str::to_owned).or(meeting.foe.policy.clone()));
                let probes = self.watch(&self.bout(&meeting.party, &foe, fights, SECONDS))?;
                if probes.is_empty() || !probes.iter().all(survives) {
                    return Ok(None);
                }
                if policy.is_none()
                    && most.is_none_or(|(attempts, _)| probes[0].attempts > attempts)
                {
                    most = Some((probes[0].attempts, meeting));
                }
            }
        }
        Ok(most.filter(|(attempts, _)| *attempts >= FEWEST_ATTEMPTS).map(
            |(_, Meeting { party, foe, .. })| Finding {
                against: meetings.iter().map(|meeting| meeting.name.clone()).collect(),
                seconds: Some(self.lab.pack.rules.limits.time.seconds().min(SECONDS)),
                ..Finding::new(
                    self.lab,
                    FindingKind::Unkillable,
                    units,
                    &[],
                    &self.bout(party, foe, 1, SECONDS),
                )
            },
        ))
    }

    /// Tries the character's own policy, and then lists that put its defensive skills first.
    fn unkillable_character(&self, unit: UnitKind) -> Result<Option<Finding>, Diagnostics> {
        let (meetings, mut skills) = (self.meetings(unit), self.skills(unit));
        let hitting = self.skills_with(unit, |action| matches!(action.effect, Effect::Hit(_)));
        let saving = self.skills_with(unit, |action| {
            matches!(action.effect, Effect::Heal(_) | Effect::Apply { .. } | Effect::Gain(_))
        });
        skills.retain(|skill| !hitting.contains(skill) || saving.contains(skill));
        for way in
            meetings.first().map(|first| self.lists(&first.party, &skills)).unwrap_or_default()
        {
            let with_way = |meeting: &Meeting| Meeting {
                party: meeting.party.clone().played_by(way.policy.clone()),
                ..meeting.clone()
            };
            if let Some(finding) =
                self.survivor(&[unit], &meetings.iter().map(with_way).collect::<Vec<_>>())?
            {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    fn unkillable_enemy(&self, encounter: &Encounter) -> Result<Option<Finding>, Diagnostics> {
        let draw = encounter.draw(self.lab.pack, 2 * PARTIES as u64, self.lab.options.seed);
        let meeting =
            |(bout, seats): &(&crate::fights::Bout, &Vec<crate::scenario::Seat>)| Meeting {
                party: bout.b.clone(),
                foe: bout.a.clone(),
                name: super::names_of(
                    self.lab,
                    &seats.iter().map(|seat| seat.unit).collect::<Vec<_>>(),
                )
                .join(" + "),
            };
        let parties: Vec<_> = draw.bouts.iter().zip(&draw.parties).collect();
        let units = distinct(encounter.enemies.iter().copied());
        self.survivor(&units, &sample_evenly(&parties, PARTIES).map(meeting).collect::<Vec<_>>())
    }
}

pub(super) fn find(prober: &Prober<'_>) -> Result<Vec<Finding>, Diagnostics> {
    let scenarios = prober.scenarios;
    let encounters =
        if scenarios.yardstick == Yardstick::Encounters { &scenarios.encounters[..] } else { &[] };
    let of_characters = par_map(&scenarios.fighters, |unit| prober.unkillable_character(*unit))?;
    let mut findings: Vec<Finding> = of_characters.into_iter().flatten().collect();
    for finding in
        par_map(encounters, |encounter| prober.unkillable_enemy(encounter))?.into_iter().flatten()
    {
        findings.extend(finding.adds_to(&findings).then_some(finding));
    }
    Ok(findings)
}
