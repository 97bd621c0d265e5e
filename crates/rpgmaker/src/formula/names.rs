//! What a formula can read and call: its variables, `Math`, and a little of the game's state.

use oxc_ast::ast::{Expression, StaticMemberExpression};
use oxc_span::{GetSpan, Span};
use sonmat_diagnostics::{Text, text};

use super::term::{Term, Value};
use super::{Stop, Translated, Translator};
use crate::data::{EX_PARAMS, Id, PARAMS, SP_PARAMS};

/// Names that the stock game has, besides those that start with `$`, `Game_` and the like. Any other throws.
const GLOBALS: &str = "a b v item sign Math Number parseInt parseFloat isNaN Infinity NaN undefined Date Array String Object \
    JSON Boolean Function console window eval Graphics Input TouchInput Utils";

/// A chain of members and calls, such as `a.states().length`, with `()` for each call and `[]` for each index.
struct Chain<'e, 'a> {
    root: &'e str,
    root_span: Span,
    rest: String,
    arguments: Vec<&'e Expression<'a>>,
}

fn chain<'e, 'a>(expression: &'e Expression<'a>) -> Option<Chain<'e, 'a>> {
    let (inner, link, arguments) = match expression.without_parentheses() {
        Expression::Identifier(own) => {
            return Some(Chain {
                root: own.name.as_str(),
                root_span: own.span,
                rest: String::new(),
                arguments: Vec::new(),
            });
        }
        Expression::StaticMemberExpression(own) => {
            (&own.object, format!(".{}", own.property.name), Vec::new())
        }
        Expression::ComputedMemberExpression(own) => {
            (&own.object, "[]".to_owned(), vec![&own.expression])
        }
        Expression::CallExpression(own) => (
            &own.callee,
            "()".to_owned(),
            own.arguments.iter().map(|own| own.as_expression()).collect::<Option<_>>()?,
        ),
        _ => return None,
    };
    let mut chain = chain(inner)?;
    chain.rest += &link;
    chain.arguments.extend(arguments);
    Some(chain)
}

fn is_global(name: &str) -> bool {
    GLOBALS.split_whitespace().any(|own| own == name)
        || ["$game", "$data", "Game_", "Scene_", "Sprite_", "Window_"]
            .iter()
            .any(|start| name.starts_with(start))
        || name.ends_with("Manager")
}

/// The pack's name for a parameter, or for the resource that a property is.
pub(super) fn stat_of(property: &str) -> Option<&str> {
    match property {
        "mhp" => Some("max_hp"),
        "mmp" => Some("max_mp"),
        "hp" | "mp" | "tp" => Some(property),
        "_hp" | "_mp" | "_tp" => Some(&property[1..]),
        _ => PARAMS.into_iter().chain(EX_PARAMS).chain(SP_PARAMS).find(|own| *own == property),
    }
}

pub(super) fn number(text: String) -> Translated<Value> {
    let term = Term::name(if text.contains(' ') { format!("({text})") } else { text });
    Ok(Value::Number(term))
}

impl Translator<'_> {
    pub(super) fn identifier(&mut self, name: &str, span: Span) -> Translated<Value> {
        match self.variables.get(name) {
            Some(value) => Ok(value.clone()),
            None if ["NaN", "undefined"].contains(&name) => {
                Ok(Value::Undefined(self.problem(span, text!("is no number"))))
            }
            None if is_global(name) => self.unknown(span),
            None => {
                let hint = stat_of(name).map_or(Text::default(), |_| {
                    text!("; it is written `a.{name}` or `b.{name}`", name)
                });
                Err(Stop::Throws(self.problem(span, text!("is not defined{hint}", hint))))
            }
        }
    }

    /// For `a._hp` and the like: whether it is the user's, and which resource.
    pub(super) fn pool(&self, member: &StaticMemberExpression<'_>) -> Option<(bool, &'static str)> {
        let who = chain(&member.object)
            .filter(|own| own.rest.is_empty() && ["a", "b"].contains(&own.root))?;
        let resource = ["hp", "mp", "tp"]
            .into_iter()
            .find(|own| member.property.name.strip_prefix('_') == Some(own))?;
        Some((who.root == "a", resource))
    }

    pub(super) fn named(
        &mut self,
        expression: &Expression<'_>,
        role: Option<&str>,
    ) -> Translated<Value> {
        let span = expression.span();
        if let Expression::CallExpression(call) = expression
            && let Expression::StaticMemberExpression(member) = &call.callee
            && let ("clamp", [low, high]) = (member.property.name.as_str(), &call.arguments[..])
            && let Some((low, high)) = low.as_expression().zip(high.as_expression())
        {
            let values = [
                self.expression(&member.object, role)?,
                self.expression(low, role)?,
                self.expression(high, role)?,
            ];
            return self.arithmetic(values, |_, terms| Ok(Term::call("clamp", terms)));
        }
        let Some(Chain { root, root_span, rest, arguments }) = chain(expression) else {
            return self.unknown(span);
        };
        match (root, rest.as_str()) {
            (_, "") => self.identifier(root, span),
            _ if self.variables.contains_key(root) => self.unknown(span),
            ("a" | "b", _) => self.of_battler(root, &rest, &arguments, span),
            ("Math", ".PI") => number(std::f64::consts::PI.to_string()),
            ("Math", ".E") => number(std::f64::consts::E.to_string()),
            ("Math", call) => self.of_math(call, &arguments, role, span),
            ("parseInt", "()") => {
                self.of_math(".trunc()", &arguments[..arguments.len().min(1)], role, span)
            }
            ("Number" | "parseFloat", "()") if arguments.len() == 1 => {
                self.expression(arguments[0], role)
            }
            ("v", "[]") => Ok(Value::Unset(self.stat("a", "variable", &arguments, 0, span)?)),
            ("$gameVariables", ".value()") => {
                self.stat("a", "variable", &arguments, 0, span).map(Value::Number)
            }
            ("$gameSwitches", ".value()") => {
                self.stat("a", "switch", &arguments, 0, span).map(Value::Number)
            }
            ("$gameTroop", ".turnCount()") => number("floor(time) + 1".to_owned()),
            ("$gameParty", ".inBattle()") => number("1".to_owned()),
            ("$gameParty", ".aliveMembers().length") => {
                number("if(a.is_actor, count.allies, count.enemies)".to_owned())
            }
            ("$gameTroop", ".aliveMembers().length") => {
                number("if(a.is_actor, count.enemies, count.allies)".to_owned())
            }
            _ if is_global(root) => self.unknown(span),
            _ => self.identifier(root, root_span),
        }
    }

    /// The first argument, which must be a whole number as it stands.
    pub(super) fn id(&mut self, arguments: &[&Expression<'_>], span: Span) -> Translated<Id> {
        let value = arguments.first().map(|own| self.expression(own, None)).transpose()?;
        let id = value
            .and_then(|own| own.truth().constant())
            .filter(|id| id.fract() == 0.0 && *id >= 0.0);
        id.map_or_else(|| self.unknown(span), |id| Ok(id as Id))
    }

    pub(super) fn stat(
        &mut self,
        who: &str,
        kind: &str,
        arguments: &[&Expression<'_>],
        usual: u8,
        span: Span,
    ) -> Translated<Term> {
        let name = format!("{kind}_{}", self.id(arguments, span)?);
        Ok(self.read(who, name, usual))
    }

    pub(super) fn read(&mut self, who: &str, stat: String, usual: u8) -> Term {
        let term = Term::name(format!("{who}.{stat}"));
        self.out.stats.insert((stat, usual));
        term
    }

    fn of_math(
        &mut self,
        call: &str,
        arguments: &[&Expression<'_>],
        role: Option<&str>,
        span: Span,
    ) -> Translated<Value> {
        let Some(name) = call.strip_prefix('.').and_then(|own| own.strip_suffix("()")) else {
            return self.unknown(span);
        };
        let mut values = Vec::new();
        for (place, argument) in arguments.iter().enumerate() {
            values.push(self.expression(
                argument,
                role.filter(|_| name != "pow" || place == 0).and(Some("base")),
            )?);
        }
        self.may_be_nan |= ["pow", "sqrt", "exp", "log", "log10", "log2", "cbrt"].contains(&name);
        let mut values = values.into_iter();
        let Some(first) = values.next() else {
            return if name == "random" {
                number("random()".to_owned())
            } else {
                self.unknown(span)
            };
        };
        if ["min", "max", "pow"].contains(&name) {
            return values.try_fold(first, |x, y| {
                self.arithmetic([x, y], |_, terms| Ok(Term::call(name, terms)))
            });
        }
        self.arithmetic([first], |translator, [x]| match name {
            "floor" | "ceil" | "abs" | "sign" | "sqrt" | "exp" | "log10" | "sin" | "cos" => {
                Ok(Term::call(name, [x]))
            }
            "log" => Ok(Term::call("ln", [x])),
            "log2" => Ok(Term::join(Term::call("ln", [x]), "/", Term::name("ln(2)".to_owned()))),
            "cbrt" => Ok(Term::call("pow", [x, Term::name("1 / 3".to_owned())])),
            // JavaScript takes halves up, also below 0.
            "round" => Ok(Term::call("floor", [Term::join(x, "+", Term::of(0.5))])),
            "trunc" => translator.truncated(x, span),
            "randomInt" => {
                Ok(Term::call("floor", [Term::join(x, "*", Term::name("random()".to_owned()))]))
            }
            "random" => Ok(Term::name("random()".to_owned())),
            _ => translator.unknown(span),
        })
    }
}
