//! Everything about one character, gathered for the report.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Fault, SkillId};
use sonmat_pack::{Language, Pack, SkillUse};

use super::arena::{Arena, hero};
use super::causes::{Scenario, explain};
use super::kit::{self, Kit, Move};
use super::ledger::Account;
use super::model::{
    Character, Combo, Dot, Fight, Scenarios, Share, Skill, Summon, Term, Ultimate, Workings,
};
use super::scenarios::{Played, Player};
use super::sheet::{self, Basic, Sum, ratio};

/// All but its standing, which needs the whole roster.
pub(crate) fn measure(
    arena: &Arena<'_>,
    language: Language,
    findings: &mut Diagnostics,
) -> Result<Character, Fault> {
    let (pack, kit) = (arena.pack, Kit::measure(arena, &[])?);
    let (def, info) = (&pack.rules.units[arena.unit], &pack.units[arena.unit]);
    let player = Player::new(arena, &kit);
    let describe = Describer { pack, language, player: &player };
    let (basic, rotation) = (player.basic()?, player.rotation()?);
    let burst =
        player.burst(player.ultimate().and_then(|(ultimate, used)| used.then_some(ultimate)))?;
    let fresh = arena.probe()?;
    let stat = |stat| fresh.battle().stat(hero(), stat).unwrap_or_default();
    let first_hit = kit
        .combos
        .iter()
        .flatten()
        .chain(&kit.skills)
        .find(|skill| skill.rate > 0.0)
        .map_or(0.0, |skill| skill.damage / skill.rate);
    let character = Character {
        id: def.id.clone(),
        name: info.name.get(language).to_owned(),
        role: info.role.clone(),
        base_damage: pack
            .analysis
            .base_damage
            .as_ref()
            .and_then(|name| pack.stat(name))
            .map_or(first_hit, stat),
        standing: Default::default(),
        sheet: Scenarios {
            basic: basic.sheet.dps(),
            rotation: rotation.sheet.dps(),
            burst: burst.sheet.dps(),
        },
        simulated: Scenarios { basic: basic.dps(), rotation: rotation.dps(), burst: burst.dps() },
        utility: info.utility.map(|utility| utility.total()),
        utility_parts: info.utility,
        stats: pack
            .column_stats
            .iter()
            .map(|id| (pack.rules.stats[*id].id.clone(), stat(*id)))
            .collect(),
        combos: Basic::all(&kit, pack).iter().map(|combo| describe.combo(combo)).collect(),
        skills: kit.skills.iter().map(|skill| describe.skill(skill)).collect(),
        passives: def
            .statuses
            .iter()
            .map(|status| pack.status_names[*status].get(language).to_owned())
            .collect(),
        dots: describe.dots()?,
        summons: kit
            .skills
            .iter()
            .flat_map(|skill| skill.summons.iter().map(|summon| describe.summon(skill, summon)))
            .collect(),
        workings: Workings {
            rotation: describe.terms(&rotation.sheet),
            burst: describe.terms(&burst.sheet),
            resources: sheet::budgets(&kit, &rotation.sheet, pack),
        },
        fights: Scenarios {
            basic: describe.fight(&basic, Scenario::Basic)?,
            rotation: describe.fight(&rotation, Scenario::Rotation)?,
            burst: describe.fight(&burst, Scenario::Burst)?,
        },
        ultimate: describe.ultimate(&burst)?,
        parry: player.parries(&rotation)?,
        notes: info.notes.get(language).to_owned(),
    };
    warn(pack, &character, &burst, findings);
    Ok(character)
}

fn warn(pack: &Pack, character: &Character, burst: &Played, findings: &mut Diagnostics) {
    let (id, place) = (&character.id, pack.place(&format!("units.{}", character.id)));
    for budget in character.workings.resources.iter().filter(|budget| budget.shortfall > 1e-9) {
        let message = format!(
            "the sheet's rotation for `{id}` needs {:.1} `{}`, and there is {:.1}",
            budget.needed, budget.resource, budget.available
        );
        findings.note(
            "resource-shortfall",
            place.clone(),
            message,
            "trust the simulated figure, which stops casting when it runs out",
        );
    }
    for skill in burst.plan.opener.iter().filter(|skill| !burst.ledger.ever_started(**skill)) {
        let address = format!("skills.{}", pack.rules.skills[*skill].id);
        let message =
            format!("`{id}` never gets to use `{}` in its burst", pack.rules.skills[*skill].id);
        findings.warning(
            "never-cast",
            pack.place(&address),
            message,
            "check its cost, what it requires, and what comes before it",
        );
    }
    if character.simulated.rotation.mean <= 0.0 {
        findings.warning(
            "no-damage",
            place,
            format!("`{id}` deals no damage in its rotation"),
            "give it a basic attack, or a skill that hits",
        );
    }
}

struct Describer<'a> {
    pack: &'a Pack,
    language: Language,
    player: &'a Player<'a>,
}

impl Describer<'_> {
    fn skill(&self, skill: &Move) -> Skill {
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
        }
    }

    fn combo(&self, combo: &Basic<'_>) -> Combo {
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

    fn dots(&self) -> Result<Vec<Dot>, Fault> {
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

    fn summon(&self, skill: &Move, summon: &kit::Summon) -> Summon {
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

    fn terms(&self, sum: &Sum) -> Vec<Term> {
        let term = |term: &sheet::Term| Term {
            source: term.account.source(self.pack, self.language),
            uses: term.uses,
            time: term.time,
            damage: term.damage,
        };
        sum.terms.iter().map(term).collect()
    }

    fn fight(&self, played: &Played, scenario: Scenario) -> Result<Fight, Fault> {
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
        Ok(Fight {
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

    fn ultimate(&self, burst: &Played) -> Result<Option<Ultimate>, Fault> {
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
