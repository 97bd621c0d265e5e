//! Why the simulation differs from the sheet, source by source.

use std::collections::BTreeSet;

use sonmat_engine::{Fault, Origin, SkillId};
use sonmat_pack::Language;

use super::accounts::Account;
use super::kit::Move;
use super::ledger::Ledger;
use super::scenarios::{Played, Player};
use super::sheet::ratio;
use crate::estimate::CLEAR_OF_NOISE;
use crate::model::{Cause, Reason};

/// A difference in DPS below this would show as 0.00.
const VISIBLE: f64 = 0.005;
/// Damage is a noisy mean, so an unlimited resource must add this share to count as a help.
const REAL_GAIN: f64 = 0.05;
/// Where fights roll, the sheet's means are sampled too, and stray by up to this share.
const SHEET_NOISE: f64 = 0.01;
/// More of a resource than any window can spend.
const UNLIMITED: f64 = 1e12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scenario {
    Basic,
    Rotation,
    Burst,
}

/// A reason is given only for the part of a difference that it accounts for. What is left is `Other`.
pub(crate) fn explain(
    player: &Player<'_>,
    played: &Played,
    scenario: Scenario,
    language: Language,
) -> Result<Vec<Cause>, Fault> {
    let inquiry =
        Inquiry { player, played, scenario, unlimited: with_unlimited_resources(player, played)? };
    let accounts: BTreeSet<Account> = played
        .ledger
        .accounts()
        .chain(played.sheet.terms.iter().map(|term| term.account))
        .collect();
    let mut causes = Vec::new();
    for account in accounts {
        let (term, (damage, casts)) = (played.sheet.term(account), played.ledger.mean(account));
        let difference = damage - term.map_or(0.0, |term| term.damage);
        let mut parts = inquiry.parts(account, difference);
        parts.push((Reason::Other, difference - parts.iter().map(|(_, part)| part).sum::<f64>()));
        let cause = |(reason, damage): (Reason, f64)| Cause {
            reason,
            source: account.source(player.arena.pack, language),
            sheet_uses: term.and_then(|term| term.uses).unwrap_or(0.0),
            simulated_uses: match account {
                Account::Skill(skill) if player.kit.skill(skill).is_some() => {
                    played.ledger.uses(skill)
                }
                _ => casts,
            },
            dps: damage / played.sheet.window,
        };
        causes.extend(parts.into_iter().map(cause).filter(|cause| cause.dps.abs() >= VISIBLE));
    }
    causes.sort_by(|x, y| y.dps.abs().total_cmp(&x.dps.abs()));
    Ok(causes)
}

struct Inquiry<'a> {
    player: &'a Player<'a>,
    played: &'a Played,
    scenario: Scenario,
    unlimited: Option<Ledger>,
}

impl Inquiry<'_> {
    /// Reasons, each with the damage that it accounts for.
    fn parts(&self, account: Account, difference: f64) -> Vec<(Reason, f64)> {
        let is_on_sheet = self.played.sheet.term(account).is_some();
        let whole = match account {
            Account::Basic => return self.of_basics(difference),
            Account::Skill(skill) => match self.player.kit.skill(skill) {
                Some(skill) => return self.of_skill(skill, difference),
                None => Reason::NotOnSheet,
            },
            _ if !is_on_sheet => Reason::NotOnSheet,
            Account::Summon(Origin::Skill(skill)) if self.is_dropped(skill) => {
                Reason::DroppedBySearch
            }
            _ if self.is_noise(account, difference) => return Vec::new(),
            Account::Summon(_) if difference < 0.0 && self.is_starved(account) => {
                Reason::OutOfResource
            }
            Account::Summon(_) => Reason::SummonTiming,
            Account::Dot(_) if difference < 0.0 => Reason::DotUptime,
            Account::Dot(_) | Account::Trigger(_) => return Vec::new(),
        };
        vec![(whole, difference)]
    }

    fn of_skill(&self, skill: &Move, difference: f64) -> Vec<(Reason, f64)> {
        let (account, uses) = (Account::Skill(skill.id), self.played.ledger.uses(skill.id));
        let term = self.played.sheet.term(account);
        let on_sheet = term.and_then(|term| term.uses).unwrap_or(0.0);
        let each =
            term.filter(|_| on_sheet > 0.0).map_or(skill.damage, |term| term.damage / on_sheet);
        let reason = match uses - on_sheet {
            _ if term.is_none() => return vec![(Reason::NotOnSheet, difference)],
            more if more > 0.0 && more <= 1.0 + 1e-6 && self.scenario == Scenario::Rotation => {
                Reason::FirstCastFree
            }
            more if more > 0.0 => Reason::MoreCasts,
            _ if self.is_dropped(skill.id) => Reason::DroppedBySearch,
            _ if self.is_starved(account) => Reason::OutOfResource,
            _ => Reason::FewerCasts,
        };
        let by_count = (uses - on_sheet) * each;
        let by_cast = Some((Reason::DamagePerCast, difference - by_count))
            .filter(|(_, part)| !self.is_noise(account, *part));
        [(reason, by_count)].into_iter().chain(by_cast).collect()
    }

    fn of_basics(&self, difference: f64) -> Vec<(Reason, f64)> {
        let Played { sheet, ledger, plan, .. } = self.played;
        let Some((basic, term)) = self.player.basic.as_ref().zip(sheet.term(Account::Basic)) else {
            return vec![(Reason::NotOnSheet, difference)];
        };
        // Under an ultimate's buff, the sheet's swings deal more than the kit's.
        let scale = Some(ratio(term.damage, term.time * basic.dps()))
            .filter(|scale| *scale > 0.0)
            .unwrap_or(1.0);
        let swung: f64 =
            basic.swings.iter().map(|swing| ledger.uses(swing.id) * swing.damage).sum();
        let by_count = swung * scale - term.damage;
        let has_skills = term.time < sheet.window
            || plan.opener.iter().chain(&plan.priority).any(|skill| ledger.ever_started(*skill));
        let reload_waits = plan
            .fillers
            .iter()
            .filter_map(|id| self.player.kit.skill(*id))
            .any(|reload| reload.cooldown > 0.0);
        let at_edge = basic.damage_within(sheet.window) - term.damage;
        let mut parts = match has_skills {
            true => vec![(Reason::TimeForBasics, by_count)],
            false if reload_waits && by_count < at_edge => vec![(Reason::ReloadCooldown, by_count)],
            false => vec![(Reason::WindowEdge, at_edge)],
        };
        let by_swing = difference - by_count;
        let reason = if self.player.kit.builds_up && by_swing < 0.0 {
            Reason::PassiveBuildsUp
        } else {
            Reason::DamagePerCast
        };
        parts.extend((!self.is_noise(Account::Basic, by_swing)).then_some((reason, by_swing)));
        parts
    }

    fn is_dropped(&self, skill: SkillId) -> bool {
        !self.played.plan.priority.contains(&skill) && !self.played.plan.opener.contains(&skill)
    }

    fn is_starved(&self, account: Account) -> bool {
        let dealt = self.played.ledger.mean(account).0;
        self.unlimited
            .as_ref()
            .is_some_and(|ledger| ledger.mean(account).0 > dealt * (1.0 + REAL_GAIN))
    }

    fn is_noise(&self, account: Account, damage: f64) -> bool {
        let ledger = &self.played.ledger;
        ledger.rolled
            && damage.abs()
                <= CLEAR_OF_NOISE * ledger.damage.estimate().ci95
                    + SHEET_NOISE * ledger.mean(account).0
    }
}

/// The same plan with no limit on what its skills cost, to tell which casts were lost to that.
fn with_unlimited_resources(player: &Player<'_>, played: &Played) -> Result<Option<Ledger>, Fault> {
    let skills = played
        .plan
        .opener
        .iter()
        .chain(&played.plan.priority)
        .filter_map(|id| player.kit.skill(*id));
    let spent: BTreeSet<_> =
        skills.flat_map(|skill| &skill.costs).map(|(resource, _)| *resource).collect();
    let mut arena = player.arena.clone();
    for resource in spent.iter().map(|resource| &arena.pack.rules.resources[*resource]) {
        arena
            .character
            .stats
            .splice(0..0, [(resource.max, UNLIMITED), (resource.regen, UNLIMITED)]);
    }
    (!spent.is_empty()).then(|| arena.fight(&played.plan)).transpose()
}
