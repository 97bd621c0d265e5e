//! The properties and methods of `a` and `b`.

use oxc_ast::ast::Expression;
use oxc_span::Span;
use sonmat_diagnostics::text;

use super::names::{number, stat_of};
use super::term::{Term, Value};
use super::{SideEffectKind, Translated, Translator};
use crate::data::{DEATH, EX_PARAMS, PARAMS, SP_PARAMS};

fn truth(text: String) -> Translated<Value> {
    Ok(Value::Number(Term { is_truth: true, ..number(text)?.truth() }))
}

impl Translator<'_> {
    pub(super) fn of_battler(
        &mut self,
        who: &str,
        rest: &str,
        arguments: &[&Expression<'_>],
        span: Span,
    ) -> Translated<Value> {
        let (name, is_user) = (rest.trim_start_matches('.'), who == "a");
        if let Some(stat) = stat_of(name) {
            return number(format!("{who}.{stat}"));
        }
        let mut param = |names: &[&'static str]| {
            let place = self.id(arguments, span)? as usize;
            names.get(place).map_or_else(|| self.unknown(span), |name| Ok(*name))
        };
        let read = |name: &str| number(format!("{who}.{}", stat_of(name).unwrap_or(name)));
        let buff = |name: &str| format!("{who}.stacks.buff_{name} - {who}.stacks.debuff_{name}");
        match name {
            "param()" => read(param(&PARAMS)?),
            "xparam()" => read(param(&EX_PARAMS)?),
            "sparam()" => read(param(&SP_PARAMS)?),
            "buff()" => number(buff(param(&PARAMS)?)),
            "isBuffAffected()" => truth(format!("{} > 0", buff(param(&PARAMS)?))),
            "isDebuffAffected()" => truth(format!("{} < 0", buff(param(&PARAMS)?))),
            "paramBase()" | "paramPlus()" => {
                let stat = format!(
                    "{}_{}",
                    if name == "paramBase()" { "base" } else { "plus" },
                    param(&PARAMS)?
                );
                Ok(Value::Number(self.read(who, stat, 0)))
            }
            "level" | "_level" if self.setting.may_be_enemy[usize::from(!is_user)] => {
                self.out.bugs.push(
                    self.problem(span, text!("is undefined for an enemy, which has no level")),
                );
                Ok(Value::Unset(Term::name(format!("{who}.level"))))
            }
            "level" | "_level" => read("level"),
            "hpRate()" => number(format!("{who}.hp / {who}.max_hp")),
            "mpRate()" => number(format!("{who}.mp / max({who}.max_mp, 1)")),
            "tpRate()" => number(format!("{who}.tp / {who}.max_tp")),
            "maxTp()" => read("max_tp"),
            "isActor()" => truth(format!("{who}.is_actor")),
            "isEnemy()" => truth(format!("not {who}.is_actor")),
            "isDead()" | "isDeathStateAffected()" => truth(format!("{who}.fallen")),
            "isAlive()" => truth(format!("not {who}.fallen")),
            "isDying()" => truth(format!("not {who}.fallen and {who}.hp < {who}.max_hp / 4")),
            "canMove()" => truth(format!("not {who}.stuck")),
            "isGuard()" => truth(format!("{who}.guards and not {who}.stuck")),
            "isStateAffected()" => match self.id(arguments, span)? {
                DEATH => truth(format!("{who}.fallen")),
                id if (self.setting.is_state)(id) => truth(format!("{who}.stacks.state_{id} > 0")),
                _ => truth(format!("{who}.max_hp < 0")),
            },
            "states().length" | "_states.length" => {
                Ok(Value::Number(self.read(who, "states".to_owned(), 0)))
            }
            "elementRate()" => {
                self.stat(who, "element_rate", arguments, 1, span).map(Value::Number)
            }
            "stateRate()" => self.stat(who, "state_rate", arguments, 1, span).map(Value::Number),
            "isWtypeEquipped()" => {
                truth(format!("{} > 0", self.stat(who, "weapon_type", arguments, 0, span)?.text))
            }
            "actorId()" | "_actorId" | "actor().id" => {
                Ok(Value::Unset(self.read(who, "actor_id".to_owned(), 0)))
            }
            "enemyId()" | "_enemyId" | "enemy().id" => {
                Ok(Value::Unset(self.read(who, "enemy_id".to_owned(), 0)))
            }
            "_classId" | "currentClass().id" => {
                Ok(Value::Unset(self.read(who, "class_id".to_owned(), 0)))
            }
            "friendsUnit().aliveMembers().length" if is_user => number("count.allies".to_owned()),
            "opponentsUnit().aliveMembers().length" if is_user => {
                number("count.enemies".to_owned())
            }
            // The stock game's own fields all start with `_`.
            _ if !name.contains(['.', '(', '[']) && !name.starts_with('_') => {
                Ok(Value::Undefined(self.problem(span, text!("is undefined without a plugin"))))
            }
            _ => self.side_effect_call(is_user, name, arguments, span),
        }
    }

    fn side_effect_call(
        &mut self,
        is_on_user: bool,
        call: &str,
        arguments: &[&Expression<'_>],
        span: Span,
    ) -> Translated<Value> {
        let mut amount = |place: usize, role| match arguments.get(place) {
            Some(argument) => self.expression(argument, role).map(|value| self.number(value)),
            None => self.unknown(span),
        };
        match call {
            "gainHp()" | "gainMp()" | "gainTp()" | "gainSilentTp()" | "setHp()" | "setMp()"
            | "setTp()" => {
                let resource = [("Hp()", "hp"), ("Mp()", "mp")]
                    .into_iter()
                    .find(|own| call.ends_with(own.0))
                    .map_or("tp", |own| own.1);
                let (amount, old) = (
                    amount(0, Some("gain"))?,
                    Term::name(format!("{}.{resource}", if is_on_user { "a" } else { "b" })),
                );
                let gain =
                    if call.starts_with("set") { Term::join(amount, "-", old) } else { amount };
                self.add_side_effect(
                    is_on_user,
                    |gain| SideEffectKind::Gain(resource, gain),
                    gain,
                    span,
                )
            }
            "addBuff()" | "addDebuff()" => {
                let (turns, param) = (amount(1, None)?, self.id(arguments, span)? as usize);
                self.add_side_effect(
                    is_on_user,
                    |turns| SideEffectKind::Buff(param, turns, call == "addBuff()"),
                    turns,
                    span,
                )
            }
            "addState()" | "removeState()" => {
                let id = self.id(arguments, span)?;
                let kind = if call == "addState()" {
                    SideEffectKind::AddState(id)
                } else {
                    SideEffectKind::RemoveState(id)
                };
                self.add_side_effect(is_on_user, |_| kind, Term::of(0.0), span)
            }
            _ => self.unknown(span),
        }
    }
}
