//! From what was measured to the model that reports read.

use sonmat_engine::{Fault, SkillId};
use sonmat_pack::{Language, Pack, SkillUse};

use super::accounts::Account;
use super::causes::{Scenario, explain};
use super::kit::{self, Kit, Move};
use super::scenarios::{Played, Player};
use super::sheet::{self, Basic, Sum, ratio};
use super::timeline;
use crate::model::{Combo, Dot, Fight, Share, Skill, Summon, Term, Ultimate};

/// The longest stretch of basic attacks that a timeline shows, in seconds.
const LONGEST_COMBO: f64 = 30.0;

pub(super) struct Describer<'a> {
    pub pack: &'a Pack,
    pub language: Language,
    pub player: &'a Player<'a>,
}

impl Describer<'_> {
    pub fn skill(&self, skill: &Move) -> Skill {
        let (def, info) = (&self.pack.rules.skills[skill.id], &self.pack.skills[skill.id]);
        let (hits, assumed_hits) = if info.hits_assumed {
            (Vec::new(), skill.hits.clone())
        } else {
            (skill.hits.clone(), Vec::new())
        };
        Skill {
            id: def.id.clone(),
            name: info.name.get(self.language).to_owned(),
            description: info.description.get(self.language).to_owned(),
            usage: skill.usage,
            is_attack: skill.is_attack,
            evidence: info.evidence.clone(),
            evidence_notify: info.evidence_notify.clone(),
            cast_time: skill.cast_time,
            held: info.hold > 0.0,
            duration: skill.duration,
            hits,
            assumed_hits,
            cancel_at: (skill.busy < skill.duration).then_some(skill.busy),
            unused_cancel_at: info.unused_cancel_at,
            cooldown: skill.cooldown,
            charges: skill.charges,
            costs: skill
                .costs
                .iter()
                .map(|(resource, cost)| (self.pack.rules.resources[*resource].id.clone(), *cost))
                .collect(),
            rate: skill.rate,
            rate_per_second: (skill.time() > 0.0 && skill.usage != SkillUse::Unused)
                .then(|| skill.rate / skill.time()),
            damage: skill.damage,
            buffs: !skill.buffs.is_empty(),
        }
    }

    pub fn combo(&self, combo: &Basic<'_>) -> Combo {
        let first = combo.swings[0].id;
        let unused = |swing: &Move| self.pack.skills[swing.id].unused_cancel_at;
        Combo {
            weapon: self.pack.skills[first].weapon.clone(),
            ranked: self.player.basic.as_ref().is_some_and(|ranked| ranked.swings[0].id == first),
            swings: combo.swings.iter().map(|swing| self.skill(swing)).collect(),
            magazine: combo.magazine.map(|(magazine, _)| magazine),
            cycle: combo.cycle(|swing| swing.busy),
            without_cancels: combo.cycle(|swing| swing.duration),
            with_unused_cancels: combo.swings.iter().find_map(unused).map(|_| {
                combo.cycle(|swing| unused(swing).map_or(swing.busy, |at| at.min(swing.busy)))
            }),
        }
    }

    pub fn dots(&self) -> Result<Vec<Dot>, Fault> {
        fn applied(kit: &Kit) -> impl Iterator<Item = (SkillId, &kit::Dot)> {
            kit.skills
                .iter()
                .chain(kit.combos.iter().flatten())
                .flat_map(|skill| skill.all_dots().map(|dot| (skill.id, dot)))
        }
        let mut dots: Vec<Dot> = Vec::new();
        for (skill, dot) in applied(self.player.kit) {
            let source = Account::Dot(dot.status).source(self.pack, self.language);
            let name = self.pack.skills[skill].name.get(self.language).to_owned();
            if let Some(known) = dots.iter_mut().find(|known| known.id == source.id) {
                known.applied_by.extend((!known.applied_by.contains(&name)).then_some(name));
                continue;
            }
            let against = |hp: &f64| {
                let kit = Kit::measure(&self.player.arena.with_dummy_hp(*hp), &[])?;
                Ok(applied(&kit)
                    .find(|(_, other)| other.status == dot.status)
                    .map_or(0.0, |(_, other)| other.dps))
            };
            dots.push(Dot {
                id: source.id,
                name: source.name,
                applied_by: vec![name],
                duration: finite(dot.duration),
                total: finite(dot.duration).map(|duration| duration * dot.dps),
                dps: dot.dps,
                dps_by_target_hp: self
                    .pack
                    .analysis
                    .dot_target_hp
                    .iter()
                    .map(against)
                    .collect::<Result<_, Fault>>()?,
            });
        }
        Ok(dots)
    }

    pub fn summon(&self, skill: &Move, summon: &kit::Summon) -> Summon {
        let window = self.pack.analysis.rotation_seconds;
        Summon {
            skill: self.pack.rules.skills[skill.id].id.clone(),
            name: self.pack.units[summon.kind].name.get(self.language).to_owned(),
            count: summon.count,
            life: finite(summon.life),
            cycle: summon.cycle_time(),
            attacks_in_cycle: summon.cycle.len(),
            rate: ratio(
                summon.cycle.iter().map(|attack| attack.rate).sum(),
                summon.cycle.len() as f64,
            ),
            attacks_in_window: summon.attacks_within(window),
            attacks_in_life: finite(summon.life).map(|life| summon.attacks_within(life)),
            dps: summon.dps(),
            window_dps: summon.damage_within(window) / window,
        }
    }

    pub fn terms(&self, sum: &Sum) -> Vec<Term> {
        let term = |term: &sheet::Term| Term {
            source: term.account.source(self.pack, self.language),
            uses: term.uses,
            time: term.time,
            damage: term.damage,
        };
        sum.terms.iter().map(term).collect()
    }

    pub fn fight(&self, played: &Played, scenario: Scenario) -> Result<Fight, Fault> {
        let named = |skills: &[SkillId]| {
            skills
                .iter()
                .map(|skill| Account::Skill(*skill).source(self.pack, self.language))
                .collect()
        };
        let share = |account: Account| {
            let (damage, casts) = played.ledger.mean(account);
            Share {
                source: account.source(self.pack, self.language),
                casts,
                dps: damage / played.sheet.window,
            }
        };
        let mut sources: Vec<Share> = played.ledger.accounts().map(share).collect();
        sources.sort_by(|x, y| y.dps.total_cmp(&x.dps));
        let mut shown = played.plan.clone();
        if scenario == Scenario::Basic {
            let cycle = self
                .player
                .basic
                .as_ref()
                .map_or(0.0, |basic| basic.cycle(|swing| swing.busy).time);
            shown.window = sonmat_engine::Time::from_seconds(cycle.clamp(0.001, LONGEST_COMBO));
        }
        Ok(Fight {
            timeline: timeline::record(self.player.arena, &shown, self.language)?,
            runs: played.ledger.damage.count,
            opener: named(&played.plan.opener),
            priority: named(&played.plan.priority),
            orders_tried: played.orders_tried,
            shortest_cooldown_first: played.baseline,
            search_gain: played.dps().mean - played.baseline.mean,
            sources,
            causes: explain(self.player, played, scenario, self.language)?,
        })
    }

    pub fn ultimate(&self, burst: &Played) -> Result<Option<Ultimate>, Fault> {
        let Some((ultimate, used)) = self.player.ultimate() else { return Ok(None) };
        let other = self.player.burst((!used).then_some(ultimate))?.pair();
        let (with, without) = if used { (burst.pair(), other) } else { (other, burst.pair()) };
        let setting = self.pack.units[self.player.arena.unit].ultimate;
        Ok(Some(Ultimate {
            source: Account::Skill(ultimate.id).source(self.pack, self.language),
            setting,
            used,
            with,
            without,
        }))
    }
}

fn finite(value: f64) -> Option<f64> {
    value.is_finite().then_some(value)
}
