//! A damage formula's JavaScript to Sonmat's formulas. It is parsed and never run.
//!
//! The game gives 0 for a formula that throws or comes to NaN, and so does the translation.

mod battlers;
mod expressions;
mod names;
mod term;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_ast::ast::{Expression, Statement};
use oxc_parser::Parser;
use oxc_span::{GetSpan, SourceType, Span};
use sonmat_diagnostics::{Text, text};

use self::term::{Term, Value};
use crate::data::Id;

/// Where a skill's row has its formula.
pub const FIELD: &str = "damage.formula";
/// These keep the parser's recursion, and the translation, within bounds.
const LONGEST: usize = 2000;
const DEEPEST: usize = 30;
const MOST_STEPS: usize = 40;

/// Which of `a` and `b` may be an enemy, and the states that exist.
#[derive(Clone, Copy)]
pub struct Setting<'s> {
    pub may_be_enemy: [bool; 2],
    pub is_state: &'s dyn Fn(Id) -> bool,
}

#[derive(Clone, Default)]
pub struct Translation {
    /// Named values that `value` reads.
    pub steps: Vec<(String, String)>,
    /// Never below 0.
    pub value: String,
    pub numbers: Vec<Number>,
    pub side_effects: Vec<SideEffect>,
    /// The stats that it reads besides the parameters, each with its value where nothing sets it.
    pub stats: BTreeSet<(String, u8)>,
    /// What makes the game give 0.
    pub bugs: Vec<Problem>,
}

/// A number of the formula, which becomes a column of its skill so that it can be tuned.
#[derive(Clone)]
pub struct Number {
    pub name: String,
    pub value: f64,
    pub span: Range<usize>,
}

/// Something that a formula does besides giving a number.
#[derive(Clone)]
pub struct SideEffect {
    pub is_on_user: bool,
    pub condition: Option<String>,
    pub kind: SideEffectKind,
}

#[derive(Clone)]
pub enum SideEffectKind {
    AddState(Id),
    RemoveState(Id),
    /// A resource, and an amount.
    Gain(&'static str, String),
    /// A parameter, its turns, and whether it is raised.
    Buff(usize, String, bool),
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub span: Range<usize>,
    pub reason: Text,
}

enum Stop {
    Throws(Problem),
    Untranslatable(Problem),
}

type Translated<T> = Result<T, Stop>;

struct Translator<'t> {
    script: &'t str,
    setting: Setting<'t>,
    out: Translation,
    variables: BTreeMap<String, Value>,
    /// The conditions under which the part in hand runs.
    path: Vec<Term>,
    /// The conditions under which the script has thrown an exception.
    throws: Vec<Term>,
    /// Whether the value can be undefined.
    may_be_nan: bool,
    depth: usize,
}

pub fn translate(script: &str, setting: Setting<'_>) -> Result<Translation, Problem> {
    let whole = |reason: Text| Problem { span: 0..script.len(), reason };
    if script.len() > LONGEST || nesting(script) > DEEPEST {
        return Err(whole(text!(
            "it is over {LONGEST} bytes long, or {DEEPEST} brackets deep",
            LONGEST,
            DEEPEST
        )));
    }
    let zero = |bug: Problem| Translation {
        value: "0".to_owned(),
        bugs: vec![bug],
        ..Translation::default()
    };
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, script, SourceType::script()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        return Ok(zero(whole(text!("it is not JavaScript ({message})", message = error.message))));
    }
    if !parsed.program.directives.is_empty() {
        return Err(whole(text!("it is a text")));
    }
    let mut translator = Translator {
        script,
        setting,
        out: Translation::default(),
        variables: BTreeMap::new(),
        path: Vec::new(),
        throws: Vec::new(),
        may_be_nan: false,
        depth: 0,
    };
    match translator
        .statements(&parsed.program.body, Value::Undefined(whole(text!("it has no value"))))
    {
        Ok(value) => Ok(translator.finish(value).without_unread_numbers()),
        Err(Stop::Throws(bug)) => Ok(zero(bug)),
        Err(Stop::Untranslatable(problem)) => Err(problem),
    }
}

impl Translation {
    /// Drops the numbers that nothing reads, since translation may have removed the part that had them.
    fn without_unread_numbers(mut self) -> Self {
        let of_side_effects = self.side_effects.iter().flat_map(|side_effect| {
            let amount = match &side_effect.kind {
                SideEffectKind::Gain(_, text) | SideEffectKind::Buff(_, text, _) => Some(text),
                _ => None,
            };
            side_effect.condition.iter().chain(amount)
        });
        let texts =
            self.steps.iter().map(|(_, text)| text).chain([&self.value]).chain(of_side_effects);
        let words = texts.flat_map(|text| text.split([' ', '(', ')', ',', '-']));
        let read: BTreeSet<&str> = words.filter_map(|word| word.strip_prefix("skill.")).collect();
        self.numbers.retain(|own| read.contains(own.name.as_str()));
        self
    }
}

/// The tunable numbers of a formula. They do not depend on the [`Setting`].
pub fn numbers_in(script: &str) -> Vec<Number> {
    let setting = Setting { may_be_enemy: [false; 2], is_state: &|_| true };
    translate(script, setting).map(|own| own.numbers).unwrap_or_default()
}

fn nesting(script: &str) -> usize {
    let depths = script.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(b"([{".contains(&byte)))
            .saturating_sub(usize::from(b")]}".contains(&byte)));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

impl Translator<'_> {
    fn problem(&self, span: Span, what: Text) -> Problem {
        Problem {
            span: span.start as usize..span.end as usize,
            reason: text!("`{name}` {what}", name = span.source_text(self.script), what),
        }
    }

    fn unknown<T>(&self, span: Span) -> Translated<T> {
        Err(Stop::Untranslatable(self.problem(span, text!("has no counterpart in Sonmat"))))
    }

    fn finish(mut self, value: Value) -> Translation {
        if let Value::Undefined(bug) = value {
            // A formula that is only there for its side effects needs no value.
            let is_bug = self.out.side_effects.is_empty() && !self.script.trim().is_empty();
            self.out.bugs.extend(is_bug.then_some(bug));
            return Translation { value: "0".to_owned(), ..self.out };
        }
        let mut term = Term::call("max", [self.number(value), Term::of(0.0)]);
        if let Some(throws) = self.throws.drain(..).reduce(|x, y| Term::join(x, "or", y)) {
            term = Term::call("if", [throws, Term::of(0.0), term]);
        }
        if self.may_be_nan {
            term = Term::call("iferror", [term, Term::of(0.0)]);
        }
        Translation { value: term.text, ..self.out }
    }

    /// A script's value is that of the last statement that has one.
    fn statements(&mut self, statements: &[Statement<'_>], before: Value) -> Translated<Value> {
        statements.iter().try_fold(before, |before, statement| self.statement(statement, before))
    }

    fn statement(&mut self, statement: &Statement<'_>, before: Value) -> Translated<Value> {
        match statement {
            Statement::EmptyStatement(_) => Ok(before),
            Statement::ExpressionStatement(own) => self.expression(&own.expression, Some("base")),
            Statement::BlockStatement(own) => self.statements(&own.body, before),
            Statement::VariableDeclaration(own) => {
                for declaration in &own.declarations {
                    let Some(name) = declaration.id.get_identifier_name() else {
                        return self.unknown(declaration.span);
                    };
                    let value = match &declaration.init {
                        Some(value) => self.expression(value, Some("base"))?,
                        None => {
                            Value::Undefined(self.problem(declaration.span, text!("has no value")))
                        }
                    };
                    self.assign(name.as_str(), value, declaration.span)?;
                }
                Ok(before)
            }
            Statement::IfStatement(own) => {
                let nothing =
                    Value::Undefined(self.problem(own.test.span(), text!("leads to no value")));
                self.branch(&own.test, |translator, holds| {
                    match if holds { Some(&own.consequent) } else { own.alternate.as_ref() } {
                        Some(statement) => translator.statement(statement, nothing.clone()),
                        None => Ok(Value::Unset(Term::of(0.0))),
                    }
                })
            }
            other => self.unknown(other.span()),
        }
    }

    /// Moves a term into a named step, so that reading it twice neither rolls twice nor repeats its text.
    fn hoist(&mut self, term: Term, span: Span) -> Translated<Term> {
        if term.is_simple() {
            return Ok(term);
        }
        if self.out.steps.len() == MOST_STEPS {
            return Err(Stop::Untranslatable(self.problem(
                span,
                text!("takes it over {MOST_STEPS} variables and conditions", MOST_STEPS),
            )));
        }
        let name = format!("part_{:02}", self.out.steps.len() + 1);
        self.out.steps.push((name.clone(), term.text));
        Ok(Term { is_truth: term.is_truth, ..Term::name(name) })
    }

    fn assign(&mut self, name: &str, value: Value, span: Span) -> Translated<Value> {
        let value = match value {
            Value::Number(term) => Value::Number(self.hoist(term, span)?),
            other => other,
        };
        self.variables.insert(name.to_owned(), value.clone());
        Ok(value)
    }

    fn branch(
        &mut self,
        test: &Expression<'_>,
        side: impl Fn(&mut Self, bool) -> Translated<Value>,
    ) -> Translated<Value> {
        let condition = self.expression(test, None)?;
        self.branch_on(condition, test.span(), side)
    }

    /// Follows both sides, and joins their values and their variables.
    fn branch_on(
        &mut self,
        condition: Value,
        span: Span,
        side: impl Fn(&mut Self, bool) -> Translated<Value>,
    ) -> Translated<Value> {
        let condition = condition.truth();
        if let Some(known) = condition.constant() {
            return side(self, known != 0.0);
        }
        let condition = if condition.rolls() { self.hoist(condition, span)? } else { condition };
        let before = self.variables.clone();
        let follow = |translator: &mut Self, holds: bool| {
            translator.path.push(if holds {
                condition.clone()
            } else {
                condition.clone().negated()
            });
            let value = match side(translator, holds) {
                Err(Stop::Throws(bug)) => {
                    translator.out.bugs.push(bug);
                    translator.throws.extend(translator.condition());
                    Value::Number(Term::of(0.0))
                }
                other => other?,
            };
            translator.path.pop();
            Ok((value, std::mem::replace(&mut translator.variables, before.clone())))
        };
        let ((then, mut first), (otherwise, mut second)) =
            (follow(self, true)?, follow(self, false)?);
        let names: BTreeSet<String> = first.keys().chain(second.keys()).cloned().collect();
        for name in names {
            let unset = || Value::Unset(Term::of(0.0));
            let sides = [
                first.remove(&name).unwrap_or_else(unset),
                second.remove(&name).unwrap_or_else(unset),
            ];
            let joined = self.either(&condition, sides);
            self.assign(&name, joined, span)?;
        }
        Ok(self.either(&condition, [then, otherwise]))
    }

    fn either(&mut self, condition: &Term, sides: [Value; 2]) -> Value {
        match sides {
            [Value::Number(x), Value::Number(y)] if x.text == y.text => Value::Number(x),
            [Value::Undefined(bug), Value::Undefined(_) | Value::Unset(_)] => Value::Undefined(bug),
            sides => {
                let [x, y] = sides.map(|side| self.number(side));
                Value::Number(Term {
                    is_truth: x.is_truth && y.is_truth,
                    ..Term::call("if", [condition.clone(), x, y])
                })
            }
        }
    }

    fn condition(&self) -> Option<Term> {
        self.path.iter().cloned().reduce(|x, y| Term::join(x, "and", y))
    }

    /// A value in arithmetic, where one that is missing is NaN.
    fn number(&mut self, value: Value) -> Term {
        let is_set = match value {
            Value::Number(term) => return term,
            Value::Unset(term) => term,
            Value::Undefined(bug) => {
                self.out.bugs.extend(self.out.side_effects.is_empty().then_some(bug));
                Term::of(0.0)
            }
        };
        self.may_be_nan = true;
        // It reads a stat, since a constant that is undefined would be refused.
        let undefined = Term::name("sqrt(-a.max_hp)".to_owned());
        if is_set.constant().is_some() {
            undefined
        } else {
            Term::call("if", [is_set.clone(), is_set, undefined])
        }
    }

    /// A side effect becomes an action after the hit. That cannot read the rule's steps, so they are inlined, and its `b`
    /// is the unit that it is done to, so one on the user cannot read the skill's target.
    fn add_side_effect(
        &mut self,
        is_on_user: bool,
        kind: impl FnOnce(String) -> SideEffectKind,
        amount: Term,
        span: Span,
    ) -> Translated<Value> {
        let spelt_out = |term: Term| {
            let text = self.out.steps.iter().rev().try_fold(term.text, |text, (name, step)| {
                Some(text.replace(name, &format!("({step})")))
                    .filter(|text| text.len() <= 2 * LONGEST)
            });
            let text = text.filter(|text| !(is_on_user && text.contains("b.")));
            text.map_or_else(
                || self.unknown(span),
                |text| Ok(if self.may_be_nan { format!("iferror({text}, 0)") } else { text }),
            )
        };
        let (condition, amount) =
            (self.condition().map(spelt_out).transpose()?, spelt_out(amount)?);
        self.out.side_effects.push(SideEffect { is_on_user, condition, kind: kind(amount) });
        Ok(Value::Undefined(self.problem(span, text!("gives no value"))))
    }
}
