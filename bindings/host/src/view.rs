//! A battle as it stands, with names in place of ids.

use serde_json::{Map, Value, json};
use sonmat::{
    Battle, CommandError, Log, ModifierKind, Outcome, Pack, Placement, Point, Refusal, Side,
    SkillId, StatId, Time, UnitId, UnitKind,
};
use sonmat_engine::Id;
use sonmat_engine::rules::Variable;

use crate::Done;
use crate::driver::answer;

pub struct View<'v> {
    pub pack: &'v Pack,
    pub battle: &'v Battle,
    pub log: &'v Log,
}

/// A point as plain data.
pub fn pair(point: Point) -> [f64; 2] {
    [point.x, point.y]
}

pub fn winner(outcome: Option<Outcome>) -> Option<&'static str> {
    if let Some(Outcome::Won(side)) = outcome { Some(side_name(side)) } else { None }
}

fn side_name(side: Side) -> &'static str {
    if side == Side::A { "a" } else { "b" }
}

pub fn gauge([value, max]: [f64; 2]) -> Value {
    json!({"value": value, "max": max})
}

fn placement(own: Placement) -> Value {
    json!({
        "position": pair(own.position), "drawn": pair(own.drawn), "facing": pair(own.facing),
        "velocity": pair(own.velocity), "radius": own.radius,
    })
}

impl View<'_> {
    /// Those that stand, and then those on the bench.
    pub fn units(&self) -> impl Iterator<Item = (UnitId, UnitKind, Side)> {
        self.battle.units().chain(self.battle.bench())
    }

    pub fn whole(&self, is_over: bool) -> Value {
        let battle = self.battle;
        let standing = battle.units().map(|unit| self.unit(unit, false));
        let projectile = |(shot, kind, own)| {
            let mut entry = placement(own);
            (entry["shot"], entry["kind"]) = (json!(shot), self.pack.id_of_projectile(kind).into());
            entry
        };
        json!({
            "now": battle.now().seconds(),
            "round": battle.round(),
            "is_over": is_over,
            "winner": winner(battle.outcome()),
            "fallen": battle.fallen().map(|(unit, ..)| self.log.name(unit)).collect::<Value>(),
            "units": standing.chain(battle.bench().map(|unit| self.unit(unit, true))).collect::<Value>(),
            "projectiles": battle.projectiles().map(projectile).collect::<Value>(),
            "awaited": battle.awaited().map(|unit| self.log.name(unit)).collect::<Value>(),
        })
    }

    fn unit(&self, (unit, kind, side): (UnitId, UnitKind, Side), is_benched: bool) -> Value {
        let (battle, rules) = (self.battle, &self.pack.compiled().rules);
        let held = battle
            .statuses(unit)
            .map(|own| (rules.statuses[own.status].id.clone(), battle.stacks(unit, own.status)));
        json!({
            "name": self.log.name(unit),
            "kind": self.pack.id_of_unit(kind),
            "id": unit.index() + 1,
            "side": side_name(side),
            "faction": battle.faction(unit),
            "is_benched": is_benched,
            "resources": self.resources(unit),
            "statuses": held.collect::<Value>(),
            "placement": battle.placement(unit).map(placement),
            "casting": battle.casting(unit).map(|(skill, time)| json!({"skill": rules.skills[skill].id, "time": time.seconds()})),
            "combo": battle.combo(unit),
        })
    }

    pub fn statuses(&self, unit: UnitId) -> Vec<Value> {
        let held = self.battle.statuses(unit).map(|own| {
            json!({
                "instance": own.instance, "status": self.pack.compiled().rules.statuses[own.status].id,
                "source": self.log.name(own.source), "stacks": own.stacks, "value": own.value, "shield": own.shield,
                "time_left": own.time_left.map(Time::seconds),
            })
        });
        held.collect()
    }

    pub fn resources(&self, unit: UnitId) -> Map<String, Value> {
        let all = self.pack.compiled().rules.resources.entries();
        all.filter_map(|(id, def)| Some((def.id.clone(), gauge(self.battle.gauge(unit, id)?))))
            .collect()
    }

    /// A unit's skills, or none if it is not standing. A campaign grants its items as skills, and lists them apart.
    pub fn options(&self, unit: UnitId, with_granted: bool) -> Vec<Value> {
        let (battle, rules) = (self.battle, &self.pack.compiled().rules);
        let Some((_, kind, side)) = battle.units().find(|(id, ..)| *id == unit) else {
            return Vec::new();
        };
        let enemy = battle.units().find(|(.., other)| *other != side).map_or(unit, |(id, ..)| id);
        let wait = |until: Option<Time>| {
            until.filter(|time| *time < Time::NEVER).map(|time| (time - battle.now()).seconds())
        };
        let is_listed = |skill: SkillId| with_granted || rules.units[kind].skills.contains(&skill);
        let is_misaimed = |result: &_| {
            matches!(
                result,
                Err(CommandError::Refused(Refusal::WrongTarget | Refusal::NoSuchTarget))
            )
        };
        let option = |(skill, at_enemy)| {
            // A heal or a revival is tried on the first unit that it can be aimed at.
            let mut at_others = battle
                .units()
                .chain(battle.fallen())
                .map(|(other, ..)| battle.can_cast(unit, skill, other));
            let result = match is_misaimed(&at_enemy) {
                true => at_others.find(|own| !is_misaimed(own)).unwrap_or(at_enemy),
                false => at_enemy,
            };
            let answer = answer(result).ok();
            json!({
                "skill": rules.skills[skill].id,
                "starts": answer.and_then(Result::ok).map(|starts| &rules.skills[starts].id),
                "refused": answer.and_then(Result::err).map(Refusal::code),
                "charges": battle.charges(unit, skill),
                "recharged_in": wait(battle.recharged_at(unit, skill)),
                "next_charge_in": wait(battle.next_charge_at(unit, skill)),
            })
        };
        battle.options(unit, enemy).filter(|(skill, _)| is_listed(*skill)).map(option).collect()
    }

    /// A stat that is `given` by the setup has no formula.
    pub fn sheet(&self, unit: UnitId, given: Option<StatId>) -> Done<Vec<Value>> {
        let (inner, rules) = (self.pack.compiled(), &self.pack.compiled().rules);
        let Some((_, kind, _)) = self.units().find(|(id, ..)| *id == unit) else {
            return Ok(Vec::new());
        };
        let line = |stat: StatId| {
            let (def, base) = (&rules.stats[stat], &rules.units[kind].base[stat]);
            let formula =
                inner.draft.text(base.address()).ok().flatten().filter(|_| given != Some(stat));
            let mut inputs = Vec::new();
            for variable in base.variables() {
                match variable {
                    Variable::Stat(_, input) if !inputs.contains(&&rules.stats[input].id) => {
                        inputs.push(&rules.stats[input].id);
                    }
                    _ => {}
                }
            }
            let modifiers =
                self.battle.modifiers(unit, stat).map_err(|fault| self.pack.explain(&fault))?;
            let modifiers = modifiers.iter().map(|own| {
                let kind = match own.kind {
                    ModifierKind::Flat => "flat",
                    ModifierKind::Percent => "percent",
                    ModifierKind::Override => "override",
                    _ => "multiply",
                };
                json!({"status": rules.statuses[own.status].id, "kind": kind, "value": own.value})
            });
            Ok(json!({
                "stat": def.id,
                "value": self.battle.stat(unit, stat),
                "formula": formula,
                "inputs": inputs,
                "modifiers": modifiers.collect::<Value>(),
                "min": (def.min > f64::MIN).then_some(def.min),
                "max": (def.max < f64::MAX).then_some(def.max),
            }))
        };
        rules.stats.ids().map(line).collect()
    }
}
