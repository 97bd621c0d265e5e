//! `dead-skill` and `dominant-skill`: what the search never has a use for, and what leaves it no other.
//!
//! A skill that nothing has used so far is a suspect. Its holders are searched in earnest, batch by batch, until it is used or
//! they have been through all of their situations. One that the allowance cannot settle is not reported.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::{Action, Effect};
use sonmat_engine::{Origin, ResourceId, SelectorId, SkillId, Time, UnitKind};

use super::usable_skills;
use crate::fights::{Bout, Keeps, par_map};
use crate::metrics::Uses;
use crate::model::{Finding, FindingKind};
use crate::play::{Round, Seats, Study, uses_in};
use crate::scenario::{GREEDY, search};
use crate::slices::sample_evenly;

const ROLLOUTS: u32 = 256;
/// In every third batch of duels the opponent searches too, on this budget. Otherwise the counter
/// to one fixed policy would seem to be the only useful skill.
const RIVAL_ROLLOUTS: u32 = 64;
const BATCH: u64 = 6;
/// A character has at least this many fights, and one in each of its situations.
const FEWEST_FIGHTS: u64 = 24;
/// Of a skill's holders, this many are searched in earnest.
const MOST_HOLDERS: usize = 3;
/// With rolls, a pick in under this share of decisions may be the search's own noise.
const NOISE: f64 = 0.03;
/// Picks that lead by less than this on average may be noise too, as when a fight is all but
/// decided.
const NEGLIGIBLE_LEAD: f64 = 0.01;

/// What has been seen of one character.
#[derive(Default)]
struct Evidence {
    uses: Uses,
    has_rolled: bool,
    /// How many fights were searched on the full budget.
    fights: u64,
    first: Option<Bout>,
}

/// What the audit came to.
#[derive(Default)]
pub(crate) struct Audit {
    pub findings: Vec<Finding>,
    /// The skills that stayed suspects, as dead ones or as dominant ones, and that the allowance could not settle.
    pub doubts: BTreeSet<(FindingKind, String)>,
}

struct Auditor<'a> {
    seats: &'a Seats<'a>,
    study: &'a Study,
    seen: BTreeMap<UnitKind, Evidence>,
    lesser_hits: BTreeMap<UnitKind, Vec<SkillId>>,
}

/// A character's skills that only hit, and that `greedy` never finds to be its best blow.
fn lesser_hits(seats: &Seats<'_>, unit: UnitKind) -> Result<Vec<SkillId>, Diagnostics> {
    let rules = &seats.lab.pack.rules;
    // Many games give their user some energy for any blow.
    let is_charge = |action: &Action| {
        matches!(action.effect, Effect::Gain(resource) if resource != ResourceId::HEALTH)
            && action.target == SelectorId::ACTOR
    };
    let only_hits = |action: &Action| {
        matches!(action.effect, Effect::Hit(_))
            && rules.selectors[action.target].can_choose_enemy()
            && action.sequels.iter().all(is_charge)
    };
    let mut skills = rules.units[unit].skills.clone();
    skills
        .retain(|skill| rules.skills[*skill].timeline.iter().all(|(_, action)| only_hits(action)));
    if !skills.is_empty() {
        let fights = seats.count_situations(unit).max(BATCH);
        let mut bouts = seats.bouts(unit, GREEDY, 0..fights, Round::Habits);
        // Any blow will do for a foe that is about to fall.
        bouts.iter_mut().for_each(|(bout, _)| bout.b.immortal = true);
        let casts = seats.habits_in(&bouts)?.casts;
        skills.retain(|skill| !casts.is_empty() && !casts.contains_key(skill));
    }
    Ok(skills)
}

impl Auditor<'_> {
    fn skills(&self, unit: UnitKind) -> impl Iterator<Item = SkillId> {
        usable_skills(self.seats.lab.pack, unit)
    }

    /// Whether the search uses a skill, or for a character that was not searched, its cheap policy
    /// does.
    fn has_use(&self, unit: UnitKind, skill: SkillId) -> bool {
        match self.seen.get(&unit).filter(|seen| seen.uses.decisions > 0) {
            Some(seen) => {
                let own = seen.uses.of(skill);
                let noise = if seen.has_rolled { NOISE * f64::from(own.offered) } else { 0.0 };
                own.decisive > 0 || (f64::from(own.picked) > noise && !self.is_outdone(unit, skill))
            }
            None => {
                self.study.habits.get(&unit).is_none_or(|habits| habits.casts.contains_key(&skill))
            }
        }
    }

    /// Whether another skill hits harder, and the search gains next to nothing by picking this one.
    fn is_outdone(&self, unit: UnitKind, skill: SkillId) -> bool {
        let own = self.seen[&unit].uses.of(skill);
        self.lesser_hits.get(&unit).is_some_and(|lesser| lesser.contains(&skill))
            && own.gained <= NEGLIGIBLE_LEAD * f64::from(own.picked)
    }

    /// Whether a skill is mostly worse than another, or can never be paid for. A skill whose
    /// requirements were never met is not judged.
    fn is_rejected(&self, unit: UnitKind, skill: SkillId) -> bool {
        let (own, def) =
            (self.seen[&unit].uses.of(skill), &self.seats.lab.pack.rules.skills[skill]);
        // In a party that is never in trouble, nothing but the quickest blow has a use.
        let is_tested = self.seats.is_in_duels()
            || self.skills(unit).any(|other| self.seen[&unit].uses.of(other).decisive > 0);
        let mut actions = def.timeline.iter().flat_map(|(_, action)| action.with_sequels());
        let revives = actions.any(|action| matches!(action.effect, Effect::Revive));
        match own.offered {
            0 => !def.costs.is_empty() && def.requires.is_none() && def.legal_targets.is_none(),
            offered => {
                self.is_outdone(unit, skill) || (2 * own.worse >= offered && is_tested && !revives)
            }
        }
    }

    fn wanted_fights(&self, unit: UnitKind) -> u64 {
        self.seats.count_situations(unit).max(FEWEST_FIGHTS)
    }

    fn is_settled(&self, unit: UnitKind) -> bool {
        self.seen
            .get(&unit)
            .is_some_and(|seen| seen.fights >= self.wanted_fights(unit) && seen.uses.decisions > 0)
    }

    /// Each suspect, with the characters that are to settle it.
    fn suspects(&self) -> Vec<(FindingKind, SkillId, Vec<UnitKind>)> {
        let (mut holders, mut suspects) = (BTreeMap::<SkillId, Vec<UnitKind>>::new(), Vec::new());
        for &unit in &self.seats.characters {
            self.skills(unit).for_each(|skill| holders.entry(skill).or_default().push(unit));
            let used: Vec<SkillId> =
                self.skills(unit).filter(|skill| self.has_use(unit, *skill)).collect();
            if let ([only], true) = (&used[..], self.skills(unit).count() > 1) {
                suspects.push((FindingKind::DominantSkill, *only, vec![unit]));
            }
        }
        for (skill, units) in holders
            .iter()
            .filter(|(skill, units)| units.iter().all(|unit| !self.has_use(*unit, **skill)))
        {
            suspects.push((
                FindingKind::DeadSkill,
                *skill,
                sample_evenly(units, MOST_HOLDERS).copied().collect(),
            ));
        }
        suspects
    }

    fn search_more(&mut self, units: &[UnitKind]) -> Result<(), Diagnostics> {
        let play = |unit: &UnitKind| {
            let done = self.seen.get(unit).map_or(0, |seen| seen.fights);
            let mut bouts =
                self.seats.bouts(*unit, &search(ROLLOUTS), done..done + BATCH, Round::Skills);
            if self.seats.is_in_duels() && done / BATCH % 3 == 1 {
                bouts.iter_mut().for_each(|(bout, _)| bout.b.policy = Some(search(RIVAL_ROLLOUTS)));
            }
            Ok::<_, Diagnostics>((
                self.seats.play(&bouts, Keeps::Meters(Time::NEVER))?.unwrap_or_default(),
                bouts,
            ))
        };
        for (unit, (results, bouts)) in units.iter().zip(par_map(units, play)?) {
            let seen = self.seen.entry(*unit).or_default();
            seen.uses.merge(&uses_in(&bouts, &results));
            seen.has_rolled |= results.iter().any(|results| results.record.rolled);
            seen.fights += BATCH;
            seen.first = seen.first.take().or(bouts.into_iter().next().map(|(bout, _)| bout));
        }
        Ok(())
    }

    fn finding(&self, code: FindingKind, skill: SkillId, units: &[UnitKind]) -> Option<Finding> {
        let is_shown = |unit: &UnitKind| match code {
            FindingKind::DeadSkill => self.is_rejected(*unit, skill),
            _ => self.skills(*unit).all(|other| other == skill || self.is_rejected(*unit, other)),
        };
        let bout = self.seen[&units[0]].first.as_ref().filter(|_| units.iter().all(is_shown))?;
        let holders: Vec<UnitKind> = match code {
            FindingKind::DeadSkill => self
                .seats
                .characters
                .iter()
                .copied()
                .filter(|unit| self.skills(*unit).any(|own| own == skill))
                .collect(),
            _ => units.to_vec(),
        };
        let decisions = Some(
            holders
                .iter()
                .filter_map(|unit| self.seen.get(unit))
                .map(|seen| seen.uses.decisions)
                .sum(),
        );
        Some(Finding {
            decisions,
            ..Finding::new(self.seats.lab, code, &holders, &[Origin::Skill(skill)], bout)
        })
    }
}

/// Looks for dead and dominant skills among the characters that `study` covers.
pub(crate) fn of_skills(seats: &Seats<'_>, study: &Study) -> Result<Audit, Diagnostics> {
    let evidence = |(uses, has_rolled): &(Uses, bool)| Evidence {
        uses: uses.clone(),
        has_rolled: *has_rolled,
        ..Evidence::default()
    };
    let seen = study.uses.iter().map(|(unit, own)| (*unit, evidence(own))).collect();
    let searched: Vec<UnitKind> = study.uses.keys().copied().collect();
    let lesser = par_map(&searched, |unit| lesser_hits(seats, *unit))?;
    let lesser_hits = searched.into_iter().zip(lesser).collect();
    let (mut auditor, mut left) = (Auditor { seats, study, seen, lesser_hits }, study.allowance);
    loop {
        let fights_to_go = |unit: UnitKind| {
            auditor
                .wanted_fights(unit)
                .saturating_sub(auditor.seen.get(&unit).map_or(0, |seen| seen.fights))
        };
        let open: BTreeSet<UnitKind> =
            auditor.suspects().into_iter().flat_map(|(.., units)| units).collect();
        let mut open: Vec<(UnitKind, f64)> = open
            .into_iter()
            .map(|unit| (unit, study.cost(seats, unit, ROLLOUTS, fights_to_go(unit))))
            .collect();
        open.sort_by(|x, y| x.1.total_cmp(&y.1));
        // Take only as many characters as the rest of the allowance could settle.
        let (mut promised, mut units) = (0.0, Vec::new());
        for (unit, cost) in open.into_iter().filter(|(unit, _)| fights_to_go(*unit) > 0) {
            promised += cost;
            units.extend((promised <= left).then_some(unit));
        }
        if units.is_empty() {
            break;
        }
        left -= units.iter().map(|unit| study.cost(seats, *unit, ROLLOUTS, BATCH)).sum::<f64>();
        auditor.search_more(&units)?;
    }
    let mut audit = Audit::default();
    for (code, skill, units) in auditor.suspects() {
        if units.iter().all(|unit| auditor.is_settled(*unit)) {
            audit.findings.extend(auditor.finding(code, skill, &units));
        } else {
            audit.doubts.insert((code, seats.lab.pack.rules.skills[skill].id.clone()));
        }
    }
    audit.findings.sort_by_key(|finding| finding.code);
    Ok(audit)
}
