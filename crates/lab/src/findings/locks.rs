//! `stun-lock`: an enemy that hardly gets to act, by whatever means it is kept from it.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::{Action, Effect, Row, Rules, TurnOrder};
use sonmat_engine::{Origin, SkillId, StatusId, UnitKind};
use sonmat_pack::{Party, Yardstick};

use super::probes::{Meeting, Prober, REPEATS};
use crate::fights::{Bout, par_map};
use crate::metrics::Probe;
use crate::model::{Finding, FindingKind};
use crate::scenario::{IDLE, OWN, first_of, joined, search};

/// How long a lock must hold, in seconds, or with turns in rounds.
const LENGTH: [f64; 2] = [60.0, 30.0];
/// A locked enemy finishes at most this share of the skills that it does when left alone, of which there must be this many.
const LOCKED: f64 = 0.1;
const FEWEST_ACTS: u32 = 3;
/// Where lists hold an enemy to this share with several skills, a search may find the timing that closes the gaps.
const NEARLY_LOCKED: f64 = 0.75;
const ROLLOUTS: u32 = 64;
/// The most characters with crowd control that are tried in pairs.
const MOST_PAIRED: usize = 6;

fn is_crowd_control(rules: &Rules, status: StatusId) -> bool {
    let pace = rules.turns.as_ref().and_then(|turns| match turns.order {
        TurnOrder::Gauge { speed, .. } => Some(speed),
        _ => None,
    });
    let def = &rules.statuses[status];
    let slows =
        def.modifiers.iter().any(|modifier| [rules.speed, pace].contains(&Some(modifier.stat)));
    def.stuns || !def.seals.is_empty() || def.policy.is_some() || slows
}

fn is_control(rules: &Rules, action: &Action) -> bool {
    rules.selectors[action.target].can_choose_enemy()
        && match action.effect {
            Effect::Apply { status, .. } => is_crowd_control(rules, status),
            Effect::Interrupt | Effect::HitStop | Effect::Advance => true,
            _ => false,
        }
}

impl Prober<'_> {
    fn control_of(&self, unit: UnitKind) -> Vec<SkillId> {
        self.skills_with(unit, |action| is_control(&self.lab.pack.rules, action))
    }

    fn length(&self) -> f64 {
        LENGTH[usize::from(self.lab.pack.rules.turns.is_some())]
            .min(self.lab.pack.rules.limits.time.seconds())
    }

    /// The least share of its usual skills that one of the foe's fighters finishes in these fights. A lost fight is no lock.
    fn share_left(
        &self,
        party: &Party,
        foe: &Party,
        fights: u64,
    ) -> Result<(f64, Vec<Probe>), Diagnostics> {
        let probes = self.watch(&self.bout(party, foe, fights, self.length()))?;
        let alone = party.clone().played_by(Some(IDLE.to_owned())).immortal(true);
        let usual = self.watch(&self.bout(&alone, foe, 1, self.length()))?;
        let first = self.lab.pack.lineup(party)?.0.len();
        let acts = usual
            .iter()
            .flat_map(|usual| usual.acts.iter().enumerate().skip(first))
            .filter(|(_, acts)| **acts >= FEWEST_ACTS);
        let share = |(place, usual): (usize, &u32)| {
            let of_fight = |probe: &Probe| {
                if probe.has_lasted {
                    f64::from(probe.acts[place]) / f64::from(*usual)
                } else {
                    1.0
                }
            };
            probes.iter().map(of_fight).sum::<f64>() / probes.len() as f64
        };
        Ok((acts.map(share).fold(1.0, f64::min), probes))
    }

    /// The first of these ways to play that locks the foe, with the statuses that it puts on it.
    fn lock(
        &self,
        mut ways: Vec<Party>,
        foe: &Party,
        may_search: bool,
    ) -> Result<Option<(Party, Vec<Origin>)>, Diagnostics> {
        let (mut least, lists, mut place) = (1.0_f64, ways.len(), 0);
        while let Some(party) = ways.get(place).cloned() {
            let (share, probes) = self.share_left(&party, foe, 1)?;
            let repeats = if place < lists { REPEATS } else { 2 };
            if share <= LOCKED && self.share_left(&party, foe, repeats)?.0 <= LOCKED {
                return Ok(Some((
                    party,
                    probes.into_iter().flat_map(|probe| probe.inflicted).collect(),
                )));
            }
            // The party is made immortal here: if it dies in a gap of its lock, a search that
            // closes the gap may save it.
            if may_search && place < lists {
                least = least.min(self.share_left(&party.clone().immortal(true), foe, 1)?.0);
            }
            place += 1;
            if place == lists
                && least <= NEARLY_LOCKED
                && self.lab.pack.analysis.search_effort > 0.0
            {
                ways.push(party.played_by(Some(search(ROLLOUTS))));
            }
        }
        Ok(None)
    }

    /// One finding for all the foes that some units lock.
    fn locks_by(
        &self,
        units: &[UnitKind],
        meetings: &[Meeting],
        ways: impl Fn(&Party) -> Vec<Party>,
    ) -> Result<Option<Finding>, Diagnostics> {
        let skills: Vec<SkillId> = units.iter().flat_map(|unit| self.control_of(*unit)).collect();
        let (rules, mut finding) = (&self.lab.pack.rules, None::<Finding>);
        // Only statuses can be timed to close a gap. Hit-stops do not count, since in an action
        // game every blow has one.
        let lasts = |action: &Action| {
            matches!(action.effect, Effect::Apply { .. }) && is_control(rules, action)
        };
        let may_search = units.iter().flat_map(|unit| self.skills_with(*unit, lasts)).count() > 1;
        for Meeting { party, foe, name } in meetings {
            let Some((party, statuses)) = self.lock(ways(party), foe, may_search)? else {
                continue;
            };
            let holds = |origin: &Origin| matches!(origin, Origin::Status(id) if is_crowd_control(rules, *id));
            let origins: Vec<Origin> = skills
                .iter()
                .copied()
                .map(Origin::Skill)
                .chain(statuses.into_iter().filter(holds))
                .collect();
            // The replay is the fight as it would be played, with a foe that can fall.
            let bout = Bout::new(party, foe.clone(), self.lab.options.seed, 0..1);
            let new = || Finding {
                seconds: Some(self.length()),
                ..Finding::new(self.lab, FindingKind::StunLock, units, &origins, &bout)
            };
            finding.get_or_insert_with(new).against.push(name.clone());
        }
        Ok(finding)
    }

    /// Characters that lock nothing alone may do so together, in a party that has seats for them
    /// all.
    fn locks_together(&self, group: &[UnitKind]) -> Result<Option<Finding>, Diagnostics> {
        let (pack, language) = (self.lab.pack, self.lab.options.language);
        let ids: Vec<&str> = group.iter().map(|unit| pack.rules.units[*unit].id.as_str()).collect();
        let meeting = |encounter: &crate::scenario::Encounter| Meeting {
            party: encounter.party(ids.join(","), group.iter().copied()),
            foe: encounter.enemy.clone(),
            name: encounter.name.get(language).to_owned(),
        };
        let meetings: Vec<Meeting> = self
            .scenarios
            .encounters
            .iter()
            .filter(|encounter| encounter.has_seats_for(group))
            .map(meeting)
            .collect();
        let lists: Vec<Option<String>> =
            group.iter().map(|unit| first_of(pack, &self.control_of(*unit))).collect();
        let eager = joined(lists.iter().map(|name| name.as_deref().unwrap_or(OWN)).collect());
        self.locks_by(group, &meetings, |party| {
            vec![party.clone(), party.clone().played_by(eager.clone())]
        })
    }
}

pub(super) fn find(prober: &Prober<'_>) -> Result<Vec<Finding>, Diagnostics> {
    let has_control = |unit: &UnitKind| {
        prober.can_lead_to(Row::Unit(*unit), &|action| is_control(&prober.lab.pack.rules, action))
    };
    let mut units: Vec<UnitKind> =
        prober.scenarios.fighters.iter().copied().filter(has_control).collect();
    let alone = |unit: &UnitKind| {
        prober.locks_by(&[*unit], &prober.meetings(*unit), |party| {
            prober.lists(party, &prober.control_of(*unit))
        })
    };
    let found = par_map(&units, alone)?;
    let mut has_lock = found.iter().map(Option::is_some);
    units.retain(|_| {
        has_lock.next() == Some(false) && prober.scenarios.yardstick == Yardstick::Encounters
    });
    units.truncate(MOST_PAIRED);
    let pairs = (0..units.len()).flat_map(|x| (x + 1..units.len()).map(move |y| [x, y]));
    let mut groups: Vec<Vec<UnitKind>> =
        pairs.map(|pair| pair.map(|place| units[place]).into()).collect();
    groups.extend((units.len() > 2).then_some(units));
    let mut findings: Vec<Finding> = found.into_iter().flatten().collect();
    for finding in par_map(&groups, |group| prober.locks_together(group))?.into_iter().flatten() {
        findings.extend(finding.adds_to(&findings).then_some(finding));
    }
    Ok(findings)
}
