//! What follows a skill's hit: its damage where that is not a loss of HP, and its effects.

use sonmat_diagnostics::text;

use super::{Cells, Writer, chance, number, product};
use crate::data::{DEATH, Damage, Effect, Id, PARAMS, Row, Skill, Trait};
use crate::formula::{SideEffect, SideEffectKind};

const LUCK: &str = "max(1 + (a.luk - b.luk) / 1000, 0)";

/// Any HP that the fallen gain brings them back.
fn restore(skill: &Skill, amount: &str) -> Vec<Cells> {
    let verbs = ["heal"].into_iter().chain(skill.scope().reaches_fallen().then_some("revive"));
    verbs.map(|verb| Cells::action(verb, "", "target").with("amount", amount)).collect()
}

/// A buff first wears a debuff down, and a debuff a buff.
fn buff(
    param: usize,
    turns: &str,
    is_raised: bool,
    whom: &str,
    roll: Option<String>,
) -> Vec<Cells> {
    let Some(stat) = PARAMS.get(param) else { return Vec::new() };
    let [own, opposite] = if is_raised { ["buff", "debuff"] } else { ["debuff", "buff"] }
        .map(|kind| format!("{kind}_{stat}"));
    let apply = Cells::action("apply", &own, whom)
        .with("duration", format!("max(b.remaining.{own}, {turns} + 1)"));
    vec![
        apply.only_if([Some(format!("not b.stacks.{opposite}")), roll.clone()]),
        Cells::action("consume", &opposite, whom)
            .only_if([Some(format!("b.stacks.{opposite}")), roll]),
    ]
}

impl Writer<'_> {
    pub(super) fn sequels(
        &mut self,
        row: &Row<Skill>,
        side_effects: &[SideEffect],
        is_item: bool,
    ) -> Vec<Cells> {
        let skill = &row.data;
        let mut actions: Vec<Cells> = side_effects
            .iter()
            .flat_map(|side_effect| self.side_effect_actions(side_effect))
            .collect();
        // What a reflected drain takes goes to whoever reflected it.
        let can_be_reflected = skill.is_magical() && self.param("b", "mrf").is_some();
        let drainers =
            if can_be_reflected { &["drainer", "reflector"][..] } else { &["self"] }.iter();
        actions.extend(match skill.damage.kind {
            Damage::MP => vec![Cells::gain("mp", "0 - damage", "target")],
            Damage::HP_RECOVERY => restore(skill, "damage"),
            Damage::MP_RECOVERY => vec![Cells::gain("mp", "damage", "target")],
            Damage::HP_DRAIN => drainers
                .map(|whom| Cells::action("heal", "", whom).with("amount", "damage"))
                .collect(),
            Damage::MP_DRAIN => [Cells::gain("mp", "0 - damage", "target")]
                .into_iter()
                .chain(drainers.map(|whom| Cells::gain("mp", "damage", whom)))
                .collect(),
            _ => Vec::new(),
        });
        for effect in &skill.effects {
            match effect.code {
                Effect::ADD_STATE | Effect::REMOVE_STATE
                    if effect.data_id > 0 && !self.game.states.contains_key(&effect.data_id) =>
                {
                    self.warn_of_missing(row, text!("state"), effect.data_id)
                }
                Effect::LEARN_SKILL if !self.game.skills.contains_key(&effect.data_id) => {
                    self.warn_of_missing(row, text!("skill"), effect.data_id)
                }
                _ => actions.extend(self.effect(skill, effect, is_item)),
            }
        }
        if skill.tp_gain != 0.0 && self.uses_tp {
            let amount = self.param("a", "tcr").map_or(number(skill.tp_gain), |rate| {
                format!("floor({} * {rate})", number(skill.tp_gain))
            });
            actions.push(Cells::gain("tp", amount, "self"));
        }
        actions
    }

    fn side_effect_actions(
        &self,
        SideEffect { is_on_user, condition, kind }: &SideEffect,
    ) -> Vec<Cells> {
        let whom = if *is_on_user { "self" } else { "target" };
        let actions = match kind {
            SideEffectKind::AddState(id) => self.add_state(*id, whom, None).into_iter().collect(),
            SideEffectKind::RemoveState(id) => self.remove_state(*id, whom).into_iter().collect(),
            SideEffectKind::Gain(resource, amount) => vec![Cells::gain(resource, amount, whom)],
            SideEffectKind::Buff(param, turns, is_raised) => {
                buff(*param, turns, *is_raised, whom, None)
            }
        };
        actions
            .into_iter()
            .map(|action| action.only_if([condition.as_ref().map(|own| format!("({own})"))]))
            .collect()
    }

    fn effect(&self, skill: &Skill, effect: &Effect, is_item: bool) -> Vec<Cells> {
        let Effect { data_id: id, value1, value2, .. } = *effect;
        let recovered = |most: &str| {
            let sum = if value1 == 0.0 {
                number(value2)
            } else {
                format!("({most} * {} + {})", number(value1), number(value2))
            };
            format!(
                "floor({})",
                product([
                    Some(sum),
                    self.param("b", "rec"),
                    self.param("a", "pha").filter(|_| is_item)
                ])
            )
        };
        let odds = |state: Id, more: Option<String>| {
            chance(product([
                Some(number(value1)),
                self.read("b", Trait::STATE_RATE, state),
                more,
                Some(LUCK.to_owned()),
            ]))
        };
        let of_param = |verb: &str, kind: &str| {
            PARAMS
                .get(id as usize)
                .map(|stat| Cells::action(verb, format!("{kind}_{stat}"), "target"))
        };
        let one = |action: Option<Cells>| action.into_iter().collect();
        match effect.code {
            Effect::RECOVER_HP => restore(skill, &recovered("b.max_hp")),
            Effect::RECOVER_MP => vec![Cells::gain("mp", recovered("b.max_mp"), "target")],
            Effect::GAIN_TP => vec![Cells::gain("tp", number(value1.floor()), "target")],
            Effect::ADD_STATE if id == 0 => {
                let of_attack = |state| {
                    let rate = self.read("a", Trait::ATTACK_STATE, state);
                    Some(
                        self.add_state(state, "target", odds(state, rate.clone()))?.only_if([rate]),
                    )
                };
                self.touched_ids(Trait::ATTACK_STATE).into_iter().filter_map(of_attack).collect()
            }
            Effect::ADD_STATE => one(self.add_state(
                id,
                "target",
                if skill.is_certain() { chance(number(value1)) } else { odds(id, None) },
            )),
            Effect::REMOVE_STATE => one(self
                .remove_state(id, "target")
                .map(|own| own.only_if([chance(number(value1))]))),
            Effect::ADD_BUFF => buff(id as usize, &number(value1), true, "target", None),
            Effect::ADD_DEBUFF => {
                let roll = chance(product([
                    self.read("b", Trait::DEBUFF_RATE, id),
                    Some(LUCK.to_owned()),
                ]));
                buff(id as usize, &number(value1), false, "target", roll)
            }
            Effect::REMOVE_BUFF => one(of_param("remove", "buff")),
            Effect::REMOVE_DEBUFF => one(of_param("remove", "debuff")),
            Effect::ESCAPE => vec![Cells::action("leave", "", "target")],
            Effect::GROW => {
                one(of_param("apply", "growth")
                    .map(|own| own.with("amount", number(value1.floor()))))
            }
            Effect::LEARN_SKILL if self.skills.contains_key(&id) => {
                vec![
                    Cells::action("apply", format!("skill_{id}"), "target")
                        .with("if", "b.is_actor"),
                ]
            }
            _ => Vec::new(),
        }
    }

    fn add_state(&self, id: Id, whom: &str, roll: Option<String>) -> Option<Cells> {
        let state = &self.game.states.get(&id)?.data;
        let is_open =
            self.read("b", Trait::STATE_RESIST, id).map(|resists| format!("not {resists}"));
        if id == DEATH {
            return Some(Cells::gain("hp", "0 - b.hp", whom).only_if([is_open, roll]));
        }
        let is_free = state.remove_by_restriction.then(|| "not b.restricted".to_owned());
        let is_fresh = self.blocks_reapplying(id).then(|| format!("not b.stacks.state_{id}_lost"));
        Some(
            Cells::action("apply", format!("state_{id}"), whom)
                .only_if([is_open, is_free, is_fresh, roll]),
        )
    }

    fn remove_state(&self, id: Id, whom: &str) -> Option<Cells> {
        match id {
            DEATH => Some(Cells::action("revive", "", whom).with("amount", 1)),
            _ => self.is_state(id).then(|| Cells::action("remove", format!("state_{id}"), whom)),
        }
    }
}
