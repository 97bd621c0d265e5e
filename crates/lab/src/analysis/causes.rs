//! Why the simulation differs from the sheet, source by source.

use std::collections::BTreeSet;

use sonmat_engine::{Fault, SkillId};
use sonmat_pack::Language;

use super::ledger::{Account, Ledger};
use super::model::{Cause, Reason};
use super::scenarios::{Played, Player};

/// A difference in DPS below this would show as 0.00.
const VISIBLE: f64 = 0.005;
/// Casts are means over fights, so they differ only from here.
const OTHER_COUNT: f64 = 0.05;
/// More of a resource than any window can spend.
const PLENTY: f64 = 1e12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scenario {
    Basic,
    Rotation,
    Burst,
}

pub(crate) fn explain(
    player: &Player<'_>,
    played: &Played,
    scenario: Scenario,
    language: Language,
) -> Result<Vec<Cause>, Fault> {
    let unlimited = with_plenty(player, played)?;
    let accounts: BTreeSet<Account> = played
        .ledger
        .accounts()
        .chain(played.sheet.terms.iter().map(|term| term.account))
        .collect();
    let mut causes = Vec::new();
    for account in accounts {
        let (term, (damage, casts)) = (played.sheet.term(account), played.ledger.mean(account));
        let dps = (damage - term.map_or(0.0, |term| term.damage)) / played.sheet.window;
        let sheet_uses = term.and_then(|term| term.uses).unwrap_or(0.0);
        let starved = unlimited
            .as_ref()
            .is_some_and(|ledger| ledger.mean(account).0 > damage * (1.0 + OTHER_COUNT));
        let dropped = |skill: SkillId| {
            !played.plan.priority.contains(&skill) && !played.plan.opener.contains(&skill)
        };
        let reason = match account {
            Account::Skill(_)
                if casts > sheet_uses + OTHER_COUNT
                    && scenario == Scenario::Rotation
                    && casts < sheet_uses + 1.5 =>
            {
                Reason::FirstCastFree
            }
            Account::Skill(_) if casts > sheet_uses + OTHER_COUNT => Reason::MoreCasts,
            Account::Skill(skill) | Account::Summon(sonmat_engine::Origin::Skill(skill))
                if dropped(skill) =>
            {
                Reason::DroppedBySearch
            }
            Account::Skill(_) | Account::Summon(_) if dps < 0.0 && starved => Reason::OutOfResource,
            Account::Skill(_) if casts < sheet_uses - OTHER_COUNT => Reason::FewerCasts,
            Account::Skill(_) => Reason::DamagePerCast,
            Account::Basic if scenario != Scenario::Basic => Reason::TimeForBasics,
            Account::Basic if player.kit.builds_up && dps < 0.0 => Reason::PassiveBuildsUp,
            Account::Basic
                if dps < 0.0
                    && played
                        .plan
                        .fillers
                        .iter()
                        .filter_map(|id| player.kit.skill(*id))
                        .any(|reload| reload.cooldown > 0.0) =>
            {
                Reason::ReloadCooldown
            }
            Account::Basic => Reason::WindowEdge,
            Account::Dot(_) if term.is_some() => Reason::DotUptime,
            Account::Summon(_) if term.is_some() => Reason::SummonTiming,
            Account::Dot(_) | Account::Summon(_) | Account::Trigger(_) => Reason::NotOnSheet,
        };
        if dps.abs() >= VISIBLE {
            causes.push(Cause {
                reason,
                source: account.source(player.arena.pack, language),
                sheet_uses,
                simulated_uses: casts,
                dps,
            });
        }
    }
    causes.sort_by(|x, y| y.dps.abs().total_cmp(&x.dps.abs()));
    Ok(causes)
}

/// The same plan with no limit on what its skills cost, to tell which casts were lost to that.
fn with_plenty(player: &Player<'_>, played: &Played) -> Result<Option<Ledger>, Fault> {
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
        arena.character.stats.extend([(resource.max, PLENTY), (resource.regen, PLENTY)]);
    }
    (!spent.is_empty()).then(|| arena.fight(&played.plan)).transpose()
}
