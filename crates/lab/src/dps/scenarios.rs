//! The three scenarios and their variants, each on the sheet and in the engine.

use sonmat_engine::rules::{Choice, Effect, Row};
use sonmat_engine::{Fault, SkillId, Time};
use sonmat_pack::{SkillUse, UltimateUse};

use super::accounts::Account;
use super::arena::{Arena, Plan};
use super::kit::{Kit, Move};
use super::ledger::Ledger;
use super::search::{beats, best_order};
use super::sheet::{self, Basic, Sum, ratio};
use crate::Estimate;
use crate::model::{Pair, ParryRate};
use crate::slices::distinct;

/// The fights that compare two orders, where fights roll.
const SEARCH_RUNS: u64 = 24;
/// The search's fights are numbered from here. The figure comes from others, so that a lucky order gains nothing.
const SEARCH_FIGHTS: u64 = 1 << 62;

/// A scenario, on the sheet and in the engine.
pub(crate) struct Played {
    pub sheet: Sum,
    pub plan: Plan,
    pub ledger: Ledger,
    /// The DPS with the shortest cooldown first, before any search.
    pub baseline: Estimate,
    pub orders_tried: usize,
}

impl Played {
    pub fn unsearched(sheet: Sum, plan: Plan, arena: &Arena<'_>) -> Result<Self, Fault> {
        let ledger = arena.fight(&plan)?;
        Ok(Self { sheet, baseline: ledger.dps(plan.window), plan, ledger, orders_tried: 0 })
    }

    pub fn dps(&self) -> Estimate {
        self.ledger.dps(self.plan.window)
    }

    pub fn pair(&self) -> Pair {
        Pair { sheet: self.sheet.dps(), simulated: self.dps() }
    }
}

pub(crate) struct Player<'a> {
    pub arena: &'a Arena<'a>,
    pub kit: &'a Kit,
    pub basic: Option<Basic<'a>>,
}

impl<'a> Player<'a> {
    pub fn new(arena: &'a Arena<'a>, kit: &'a Kit) -> Self {
        Self {
            arena,
            kit,
            basic: Basic::ranked(kit, arena.pack, arena.pack.units[arena.unit].basic),
        }
    }

    fn basic_dps(&self) -> f64 {
        self.basic.as_ref().map_or(0.0, Basic::dps)
    }

    fn plan(&self, window: f64) -> Plan {
        Plan {
            window: Time::from_seconds(window),
            fillers: self.basic.iter().flat_map(Basic::fillers).collect(),
            ..Plan::default()
        }
    }

    pub fn basic(&self) -> Result<Played, Fault> {
        let mut sheet = Sum::over(self.arena.pack.analysis.basic_seconds);
        sheet.add(Account::Basic, None, sheet.window, self.basic_dps() * sheet.window);
        let plan = self.plan(sheet.window);
        Played::unsearched(sheet, plan, self.arena)
    }

    pub fn rotation(&self) -> Result<Played, Fault> {
        let sheet = sheet::rotation(self.kit, self.basic.as_ref(), self.arena.pack);
        self.searched(self.plan(sheet.window), sheet)
    }

    /// The strongest ultimate, and whether the burst has it.
    pub fn ultimate(&self) -> Option<(&'a Move, bool)> {
        let ultimates = self.kit.skills.iter().filter(|skill| skill.usage == SkillUse::Ultimate);
        let key = |skill: &Move| (self.adds_damage(skill), skill.damage);
        let ultimate =
            ultimates.reduce(|best, next| if key(next) > key(best) { next } else { best })?;
        let setting = self.arena.pack.units[self.arena.unit].ultimate;
        Some((
            ultimate,
            setting == UltimateUse::Force
                || (setting == UltimateUse::Auto && self.adds_damage(ultimate)),
        ))
    }

    /// Whether a skill attacks, or changes its user's stats and so might help.
    fn adds_damage(&self, skill: &Move) -> bool {
        skill.is_attack
            || skill
                .buffs
                .iter()
                .any(|(status, _)| !self.arena.pack.rules.statuses[*status].modifiers.is_empty())
    }

    /// Whether a skill might raise the damage of others: by a buff, a debuff, a resource or a cooldown.
    fn might_help(&self, skill: &Move) -> bool {
        let mut helps = false;
        self.arena.pack.rules.actions_of(Row::Skill(skill.id), |action| {
            use Effect::*;
            helps |= matches!(
                action.effect,
                Apply { .. } | Extend(_) | Gain(_) | CutCooldown(_) | Cast(_) | ExtraTurn | Advance
            );
        });
        helps
    }

    /// The lines of the pack's own policy that a rotation may use. A one-sided import's policy is only the importer's guess.
    fn own_lines(&self) -> Vec<Choice> {
        let (pack, unit) = (self.arena.pack, self.arena.unit);
        let is_usable = |line: &&Choice| match pack.skills[line.skill].usage {
            SkillUse::Skill | SkillUse::Reload => self.kit.skill(line.skill).is_some(),
            SkillUse::Basic => pack.units[unit].basic.is_none_or(|picked| picked == line.skill),
            SkillUse::Ultimate | SkillUse::Unused => false,
        };
        let lines = &pack.rules.policies[pack.rules.units[unit].policy].choices;
        lines.iter().filter(|_| !pack.is_one_sided()).filter(is_usable).cloned().collect()
    }

    /// The burst that ranks.
    pub fn ranked_burst(&self) -> Result<Played, Fault> {
        self.burst(self.ultimate().and_then(|(ultimate, used)| used.then_some(ultimate)))
    }

    pub fn burst(&self, ultimate: Option<&Move>) -> Result<Played, Fault> {
        let pack = self.arena.pack;
        let before = &pack.units[self.arena.unit].ultimate_after;
        let opener: Vec<SkillId> = ultimate
            .into_iter()
            .flat_map(|ultimate| {
                before.iter().copied().filter(|id| *id != ultimate.id).chain([ultimate.id])
            })
            .collect();
        let buffed = ultimate
            .filter(|ultimate| !ultimate.buffs.is_empty())
            .map(|ultimate| Kit::measure(self.arena, &ultimate.buffs))
            .transpose()?;
        let combo = self.basic.as_ref().map(|basic| basic.swings[0].id);
        let sheet =
            sheet::burst(self.kit, buffed.as_ref().unwrap_or(self.kit), &opener, combo, pack);
        self.searched(Plan { opener, ..self.plan(sheet.window) }, sheet)
    }

    /// The rotation at 0, 50 and 100% of the chances to parry, which are spread evenly over the window.
    pub fn parries(&self, rotation: &Played) -> Result<Vec<ParryRate>, Fault> {
        let Some((signal, cuts)) = &self.kit.parry else { return Ok(Vec::new()) };
        let (chances, window) = (self.arena.pack.analysis.parries, rotation.sheet.window);
        let gain = sheet::parry_gain(self.kit, cuts, &rotation.sheet, self.basic_dps(), chances);
        let mut rates = vec![ParryRate { success: 0.0, dps: rotation.pair() }];
        for (success, step) in [(0.5, 2), (1.0, 1)] {
            let time = |chance: u32| {
                Time::from_seconds(window * (f64::from(chance) + 0.5) / f64::from(chances))
            };
            let signals =
                (0..chances).step_by(step).map(|chance| (time(chance), *signal)).collect();
            let simulated =
                self.searched(Plan { signals, ..self.plan(window) }, Sum::default())?.dps();
            rates.push(ParryRate {
                success,
                dps: Pair { sheet: rotation.sheet.dps() + success * gain, simulated },
            });
        }
        Ok(rates)
    }

    fn searched(&self, plan: Plan, sheet: Sum) -> Result<Played, Fault> {
        let (arena, attacks) = (self.arena, self.kit.rotation(&self.arena.pack.rules));
        let sorted_by = |key: &dyn Fn(&Move) -> f64| {
            let mut sorted = attacks.clone();
            sorted.sort_by(|x, y| key(y).total_cmp(&key(x)));
            sorted.into_iter().map(|skill| skill.id).collect::<Vec<_>>()
        };
        let lines = self.own_lines();
        let own = lines
            .iter()
            .map(|line| line.skill)
            .filter(|skill| arena.pack.skills[*skill].usage == SkillUse::Skill);
        let own = distinct(own);
        let mut starts = vec![sorted_by(&|_| 0.0)];
        starts.extend(arena.hints.iter().cloned());
        starts.extend([
            sorted_by(&|skill| ratio(skill.damage, skill.time())),
            sorted_by(&|skill| skill.damage),
        ]);
        starts.extend((!lines.is_empty()).then(|| own.clone()));
        let helpful = |skill: &&Move| {
            skill.usage == SkillUse::Skill && (self.adds_damage(skill) || self.might_help(skill))
        };
        let skills: Vec<SkillId> =
            self.kit.skills.iter().filter(helpful).map(|skill| skill.id).collect();
        let with = |order: &[SkillId]| Plan { priority: order.to_vec(), ..plan.clone() };
        let fights = SEARCH_FIGHTS..SEARCH_FIGHTS + SEARCH_RUNS.min(arena.most_runs());
        // Another order than the first may loop on a skill that is free, and is then no candidate.
        let damage = |plan: &Plan| match arena.mean_damage(plan, fights.clone()) {
            Err(fault) if fault.kind() == sonmat_engine::FaultKind::EndlessActing => Ok(f64::MIN),
            result => result,
        };
        let budget = arena.pack.analysis.search_budget as usize;
        let climbs = match arena.hints {
            _ if arena.options.is_rough => 0,
            [] => starts.len(),
            _ => 1,
        };
        let found = best_order(&starts, &skills, [budget, climbs], |order| damage(&with(order)))?;
        let mut best = (found.order != starts[0]).then(|| with(&found.order));
        if !lines.is_empty() && budget > 1 {
            let as_written = Plan { lines: Some(lines), ..with(&own) };
            best = if beats(damage(&as_written)?, found.damage) { Some(as_written) } else { best };
        }

        let mut played = Played {
            orders_tried: found.tried,
            ..Played::unsearched(sheet, with(&starts[0]), arena)?
        };
        if let Some(plan) = best {
            let ledger = arena.fight(&plan)?;
            if ledger.dps(plan.window).mean > played.baseline.mean {
                (played.plan, played.ledger) = (plan, ledger);
            }
        }
        Ok(played)
    }
}
