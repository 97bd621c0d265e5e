//! JavaScript's operators.

use oxc_ast::ast::{
    AssignmentExpression, AssignmentTarget, BinaryExpression, BinaryOperator, Expression,
    LogicalExpression, LogicalOperator, NumericLiteral, UnaryExpression, UnaryOperator,
};
use oxc_span::{GetSpan, Span};
use sonmat_diagnostics::text;

use super::term::{Term, Value};
use super::{Number, Stop, Translated, Translator};

/// Under the depth that Sonmat's own formulas may have.
const MOST_NESTED: usize = 60;
/// A formula's further numbers stay in its text.
const MOST_NUMBERS: usize = 8;

/// The name for a number that multiplies this expression: `per_atk` for `a.atk`, and `per_target_def` for `b.def`.
fn factor_of(expression: &Expression<'_>) -> String {
    let Expression::StaticMemberExpression(member) = expression.without_parentheses() else {
        return "factor".to_owned();
    };
    let is_word = member.property.name.bytes().all(|byte| byte.is_ascii_lowercase());
    match &member.object {
        Expression::Identifier(who) if is_word && who.name == "a" => {
            format!("per_{}", member.property.name)
        }
        Expression::Identifier(who) if is_word && who.name == "b" => {
            format!("per_target_{}", member.property.name)
        }
        _ => "factor".to_owned(),
    }
}

impl Translator<'_> {
    /// `role` names a number that stands here. With none, the numbers within are not for tuning.
    pub(super) fn expression(
        &mut self,
        expression: &Expression<'_>,
        role: Option<&str>,
    ) -> Translated<Value> {
        if self.depth == MOST_NESTED {
            return Err(Stop::Untranslatable(self.problem(
                expression.span(),
                text!("is over {MOST_NESTED} operations deep", MOST_NESTED),
            )));
        }
        self.depth += 1;
        let value = self.operation(expression.without_parentheses(), role);
        self.depth -= 1;
        value
    }

    fn operation(&mut self, expression: &Expression<'_>, role: Option<&str>) -> Translated<Value> {
        match expression {
            Expression::NumericLiteral(own) if own.value.is_finite() => {
                Ok(Value::Number(self.literal(own, role)))
            }
            Expression::BooleanLiteral(own) => Ok(Value::Number(Term::of(f64::from(own.value)))),
            Expression::NullLiteral(_) => Ok(Value::Number(Term::of(0.0))),
            Expression::UnaryExpression(own) => self.unary(own, role),
            Expression::BinaryExpression(own) => self.binary(own, role),
            Expression::LogicalExpression(own) => self.logical(own, role),
            Expression::AssignmentExpression(own) => self.assignment(own, role),
            Expression::ConditionalExpression(own) => {
                self.branch(&own.test, |translator, holds| {
                    translator
                        .expression(if holds { &own.consequent } else { &own.alternate }, role)
                })
            }
            Expression::SequenceExpression(own) => own
                .expressions
                .iter()
                .try_fold(Value::Number(Term::of(0.0)), |_, own| self.expression(own, role)),
            other => self.named(other, role),
        }
    }

    fn literal(&mut self, literal: &NumericLiteral<'_>, role: Option<&str>) -> Term {
        let numbers = &mut self.out.numbers;
        let Some(role) = role.filter(|_| literal.value != 0.0 && numbers.len() < MOST_NUMBERS)
        else {
            return Term::of(literal.value);
        };
        let numbered =
            |count: usize| if count == 1 { role.to_owned() } else { format!("{role}_{count}") };
        let name = (1..)
            .map(numbered)
            .find(|name| numbers.iter().all(|own| own.name != *name))
            .unwrap_or_default();
        let term = Term::name(format!("skill.{name}"));
        numbers.push(Number {
            name,
            value: literal.value,
            span: literal.span.start as usize..literal.span.end as usize,
        });
        term
    }

    fn unary(&mut self, unary: &UnaryExpression<'_>, role: Option<&str>) -> Translated<Value> {
        let operand = unary.argument.without_parentheses();
        match (unary.operator, operand) {
            (UnaryOperator::LogicalNot, _) => {
                Ok(Value::Number(self.expression(operand, None)?.truth().negated()))
            }
            (UnaryOperator::UnaryPlus, _) => self.expression(operand, role),
            (UnaryOperator::UnaryNegation, _) => {
                let value = self.expression(operand, role)?;
                self.arithmetic([value], |_, [x]| Ok(x.minus()))
            }
            (UnaryOperator::BitwiseNot, Expression::UnaryExpression(inner))
                if inner.operator == UnaryOperator::BitwiseNot =>
            {
                let value = self.expression(&inner.argument, role)?;
                self.arithmetic([value], |translator, [x]| translator.truncated(x, unary.span))
            }
            _ => self.unknown(unary.span),
        }
    }

    pub(super) fn truncated(&mut self, term: Term, span: Span) -> Translated<Term> {
        let term = self.hoist(term, span)?;
        Ok(Term::join(
            Term::call("sign", [term.clone()]),
            "*",
            Term::call("floor", [Term::call("abs", [term])]),
        ))
    }

    /// What is worked out from an undefined value is undefined.
    pub(super) fn arithmetic<const N: usize>(
        &mut self,
        operands: [Value; N],
        work: impl FnOnce(&mut Self, [Term; N]) -> Translated<Term>,
    ) -> Translated<Value> {
        if let Some(undefined) = operands.iter().find(|own| matches!(own, Value::Undefined(_))) {
            return Ok(undefined.clone());
        }
        let terms = operands.map(|own| self.number(own));
        work(self, terms).map(Value::Number)
    }

    fn binary(&mut self, binary: &BinaryExpression<'_>, role: Option<&str>) -> Translated<Value> {
        use BinaryOperator::*;
        let roles = match binary.operator {
            Multiplication => [Some(factor_of(&binary.right)), Some(factor_of(&binary.left))],
            Addition | Subtraction => [Some("base".to_owned()), Some("base".to_owned())],
            Division => [Some("base".to_owned()), Some("divisor".to_owned())],
            Exponential | BitwiseOR => [Some("base".to_owned()), None],
            _ => [None, None],
        };
        let left = self.expression(&binary.left, role.and(roles[0].as_deref()))?;
        let right = self.expression(&binary.right, role.and(roles[1].as_deref()))?;
        self.operate(binary.operator, [left, right], binary.span)
    }

    fn operate(
        &mut self,
        operator: BinaryOperator,
        operands: [Value; 2],
        span: Span,
    ) -> Translated<Value> {
        use BinaryOperator::*;
        let comparison = match operator {
            Equality | StrictEquality => Some("=="),
            Inequality | StrictInequality => Some("!="),
            LessThan | LessEqualThan | GreaterThan | GreaterEqualThan => Some(operator.as_str()),
            _ => None,
        };
        if let Some(symbol) = comparison {
            let is_undefined = operands.iter().any(|own| matches!(own, Value::Undefined(_)));
            let [x, y] = operands.map(Value::truth);
            return Ok(Value::Number(if is_undefined {
                Term::of(f64::from(symbol == "!="))
            } else {
                Term::join(x, symbol, y)
            }));
        }
        self.arithmetic(operands, |translator, [x, y]| {
            translator.may_be_nan |= matches!(operator, Division | Remainder | Exponential);
            match operator {
                Addition | Subtraction | Multiplication | Division => {
                    Ok(Term::join(x, operator.as_str(), y))
                }
                Exponential => Ok(Term::call("pow", [x, y])),
                // JavaScript's remainder has the sign of the dividend.
                Remainder => {
                    let x = translator.hoist(x, span)?;
                    let size =
                        Term::call("mod", [x.clone(), y].map(|own| Term::call("abs", [own])));
                    Ok(Term::join(Term::call("sign", [x]), "*", size))
                }
                BitwiseOR if y.constant() == Some(0.0) => translator.truncated(x, span),
                _ => translator.unknown(span),
            }
        })
    }

    /// In JavaScript, `x || y` and `x && y` give one of their operands, and not 1 or 0.
    fn logical(
        &mut self,
        logical: &LogicalExpression<'_>,
        role: Option<&str>,
    ) -> Translated<Value> {
        if logical.operator == LogicalOperator::Coalesce {
            return self.unknown(logical.span);
        }
        let (is_or, left) = (
            logical.operator == LogicalOperator::Or,
            self.expression(&logical.left, role)?.truth(),
        );
        let left = if left.is_truth { left } else { self.hoist(left, logical.span)? };
        let kept = if left.is_truth {
            Term { is_truth: true, ..Term::of(f64::from(is_or)) }
        } else {
            left.clone()
        };
        self.branch_on(Value::Number(left), logical.span, |translator, holds| {
            match holds == is_or {
                true => Ok(Value::Number(kept.clone())),
                false => match translator.expression(&logical.right, role)? {
                    // As a condition, what is missing is only false.
                    value if role.is_none() => Ok(Value::Number(value.truth())),
                    value => Ok(value),
                },
            }
        })
    }

    fn assignment(
        &mut self,
        assignment: &AssignmentExpression<'_>,
        role: Option<&str>,
    ) -> Translated<Value> {
        let (span, operator) = (assignment.span, assignment.operator.to_binary_operator());
        if operator.is_none() && !assignment.operator.is_assign() {
            return self.unknown(span);
        }
        let value = self.expression(&assignment.right, role.or(Some("base")))?;
        match &assignment.left {
            AssignmentTarget::AssignmentTargetIdentifier(name)
                if !["a", "b", "v"].contains(&name.name.as_str()) =>
            {
                let value = match operator {
                    Some(operator) => {
                        let old = self.identifier(name.name.as_str(), name.span)?;
                        self.operate(operator, [old, value], span)?
                    }
                    None => value,
                };
                self.assign(name.name.as_str(), value, span)
            }
            // The game has rolled by now, so this only changes what is shown.
            AssignmentTarget::StaticMemberExpression(member)
                if member.span.source_text(self.script) == "b.result().critical" =>
            {
                Ok(value)
            }
            AssignmentTarget::StaticMemberExpression(member) => {
                let Some((is_on_user, resource)) = self.pool(member) else {
                    return self.unknown(span);
                };
                let old = Term::name(format!("{}.{resource}", if is_on_user { "a" } else { "b" }));
                let new = match operator {
                    Some(operator) => {
                        self.operate(operator, [Value::Number(old.clone()), value], span)?
                    }
                    None => value,
                };
                let gain = Term::join(self.number(new.clone()), "-", old);
                self.add_side_effect(
                    is_on_user,
                    |amount| super::SideEffectKind::Gain(resource, amount),
                    gain,
                    span,
                )?;
                Ok(new)
            }
            _ => self.unknown(span),
        }
    }
}
