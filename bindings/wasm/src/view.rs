//! A battle as it stands, with names in place of ids.

use serde_json::{Map, Value, json};
use sonmat::{
    Battle, Log, ModifierKind, Pack, Placement, Point, Side, SkillId, StatId, Time, UnitId,
    UnitKind,
};
use sonmat_engine::rules::Variable;

use crate::convert::Done;

pub struct View<'v> {
    pub pack: &'v Pack,
    pub battle: &'v Battle,
    pub log: &'v Log,
}

pub fn pair(point: Point) -> [f64; 2] {
    [point.x, point.y]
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
        let projectile = |(shot, kind, own)| {
            let mut entry = placement(own);
            (entry["shot"], entry["kind"]) = (json!(shot), self.pack.id_of_projectile(kind).into());
            entry
        };
        json!({
            "now": battle.now().seconds(),
            "round": battle.round(),
            "is_over": is_over,
            "units": self.units().map(|unit| self.unit(unit)).collect::<Value>(),
            "projectiles": battle.projectiles().map(projectile).collect::<Value>(),
            "awaited": battle.awaited().map(|unit| self.log.name(unit)).collect::<Value>(),
        })
    }

    fn unit(&self, (unit, kind, side): (UnitId, UnitKind, Side)) -> Value {
        let (battle, rules) = (self.battle, &self.pack.compiled().rules);
        let stacks = rules.statuses.entries().map(|(id, def)| (&def.id, battle.stacks(unit, id)));
        let held =
            stacks.filter(|(_, stacks)| *stacks > 0).map(|(id, stacks)| (id.clone(), stacks));
        json!({
            "name": self.log.name(unit),
            "kind": self.pack.id_of_unit(kind),
            "side": if side == Side::A { "a" } else { "b" },
            "is_benched": battle.bench().any(|(other, ..)| other == unit),
            "resources": self.resources(unit),
            "statuses": held.collect::<Value>(),
            "placement": battle.placement(unit).map(placement),
            "casting": battle.casting(unit).map(|(skill, time)| json!({"skill": rules.skills[skill].id, "time": time.seconds()})),
            "combo": battle.combo(unit),
        })
    }

    pub fn resources(&self, unit: UnitId) -> Map<String, Value> {
        let all = self.pack.compiled().rules.resources.entries();
        all.filter_map(|(id, def)| Some((def.id.clone(), gauge(self.battle.gauge(unit, id)?))))
            .collect()
    }

    /// Its own skills, and not those that a setup has granted it. One that is not standing has none.
    pub fn options(&self, unit: UnitId) -> Vec<Value> {
        let (battle, rules) = (self.battle, &self.pack.compiled().rules);
        let Some((_, kind, side)) = battle.units().find(|(id, ..)| *id == unit) else {
            return Vec::new();
        };
        let enemy = battle.units().find(|(.., other)| *other != side).map_or(unit, |(id, ..)| id);
        let wait = |until: Option<Time>| {
            until.filter(|time| *time < Time::NEVER).map(|time| (time - battle.now()).seconds())
        };
        let option = |&skill: &SkillId| {
            let answer = battle.can_cast(unit, skill, enemy);
            json!({
                "skill": rules.skills[skill].id,
                "starts": answer.as_ref().ok().map(|starts| &rules.skills[*starts].id),
                "refused": answer.err().and_then(|error| crate::command::refusal(self.pack, error).ok()),
                "charges": battle.charges(unit, skill),
                "recharged_in": wait(battle.recharged_at(unit, skill)),
                "next_charge_in": wait(battle.next_charge_at(unit, skill)),
            })
        };
        rules.units[kind].skills.iter().map(option).collect()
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
