use std::ops::Range;

use sonmat_diagnostics::text;

use crate::Error;
use crate::function::Function;
use crate::lexer::{Token, next_token};
use crate::operation::Operation;

/// Bounds every recursion over a formula, so that none can overflow the stack.
const MAX_DEPTH: u32 = 100;

const NOT_POWER: u8 = 3;
const COMPARISON_POWER: u8 = 4;
const SIGN_POWER: u8 = 7;

#[derive(Debug)]
pub(crate) struct Expression {
    pub(crate) form: Form,
    pub(crate) span: Range<usize>,
    depth: u32,
    pub(crate) rolls: bool,
}

#[derive(Debug)]
pub(crate) enum Form {
    Number(f64),
    Name(String),
    Text(String),
    Call(Function, Vec<Expression>),
}

pub(crate) fn parse(text: &str) -> Result<Expression, Error> {
    let (token, span) = next_token(text, 0)?;
    let mut parser = Parser { text, token, span, nesting: 0 };
    let expression = parser.expression(0)?;
    match parser.token {
        Token::End => Ok(expression),
        Token::Symbol(")") => Err(Error::syntax(
            parser.span,
            text!("this `)` closes nothing"),
            text!("remove it, or add its `(`"),
        )),
        Token::Symbol(",") => Err(Error::syntax(
            parser.span,
            text!("a comma stands outside a function"),
            text!(
                "write numbers with a decimal point and no thousands separator, such as `1200.5`"
            ),
        )),
        _ => Err(parser.missing_operator()),
    }
}

struct Parser<'t> {
    text: &'t str,
    token: Token,
    span: Range<usize>,
    nesting: u32,
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<(Token, Range<usize>), Error> {
        let (token, span) = next_token(self.text, self.span.end)?;
        Ok((std::mem::replace(&mut self.token, token), std::mem::replace(&mut self.span, span)))
    }

    /// Parses operators that bind tighter than `least`.
    fn expression(&mut self, least: u8) -> Result<Expression, Error> {
        self.nesting += 1;
        if self.nesting > MAX_DEPTH {
            return Err(too_deep(self.span.clone()));
        }
        let mut left = self.operand()?;
        let mut compared = false;
        while let Some(symbol) = self.operator()
            && let Some(power) = binding_power(symbol).filter(|power| *power > least)
        {
            let (_, span) = self.advance()?;
            if power == COMPARISON_POWER && std::mem::replace(&mut compared, true) {
                return Err(Error::syntax(
                    span,
                    text!("comparisons cannot be chained"),
                    text!("write `a < b and b < c`"),
                ));
            }
            left = match symbol {
                "in" => self.among(left, span)?,
                "not in" => {
                    self.advance()?;
                    let among = self.among(left, span.clone())?;
                    call(Function::Plain(Operation::Not), vec![among], span)?
                }
                _ => {
                    let right = self.expression(if symbol == "^" { SIGN_POWER } else { power })?;
                    binary(symbol, left, right, span)?
                }
            };
        }
        self.nesting -= 1;
        Ok(left)
    }

    /// `in` is an operator only where one can stand, so it stays free as a name.
    fn operator(&self) -> Option<&'static str> {
        let is_followed_by_in =
            || next_token(self.text, self.span.end).is_ok_and(|(next, _)| next.is_in());
        match self.token {
            Token::Symbol("not") if is_followed_by_in() => Some("not in"),
            Token::Symbol(symbol) => Some(symbol),
            _ => self.token.is_in().then_some("in"),
        }
    }

    fn among(&mut self, value: Expression, span: Range<usize>) -> Result<Expression, Error> {
        let items = if self.token == Token::Symbol("(") { self.arguments()? } else { Vec::new() };
        if items.is_empty() {
            return Err(Error::syntax(
                span,
                text!("`in` needs a list"),
                text!("write it as `x in (1, 2, 3)`"),
            ));
        }
        call(Function::Among, [value].into_iter().chain(items).collect(), span)
    }

    fn operand(&mut self) -> Result<Expression, Error> {
        let (token, span) = self.advance()?;
        match token {
            Token::Number(value) => Ok(leaf(Form::Number(value), span)),
            Token::Text(text) => Ok(leaf(Form::Text(text), span)),
            Token::Name(name) if self.token == Token::Symbol("(") => {
                let arguments = self.arguments()?;
                call(Function::find(&name, arguments.len(), span.clone())?, arguments, span)
            }
            Token::Name(name) => Ok(leaf(Form::Name(name), span)),
            Token::Symbol("+") => self.expression(SIGN_POWER),
            Token::Symbol("-") => {
                call(Function::Plain(Operation::Negate), vec![self.expression(SIGN_POWER)?], span)
            }
            Token::Symbol("not") => {
                call(Function::Plain(Operation::Not), vec![self.expression(NOT_POWER)?], span)
            }
            Token::Symbol("(") => {
                let inner = self.expression(0)?;
                self.close(span)?;
                Ok(inner)
            }
            Token::Symbol(symbol) => Err(Error::syntax(
                span,
                text!("a value is missing before `{symbol}`", symbol),
                text!("put a number or a name here"),
            )),
            Token::End => Err(Error::syntax(
                span,
                text!("the formula ends where a value should be"),
                text!("add a number or a name"),
            )),
        }
    }

    fn arguments(&mut self) -> Result<Vec<Expression>, Error> {
        let (_, open) = self.advance()?;
        let mut arguments = Vec::new();
        if self.token != Token::Symbol(")") {
            arguments.push(self.expression(0)?);
            while self.token == Token::Symbol(",") {
                self.advance()?;
                arguments.push(self.expression(0)?);
            }
        }
        self.close(open)?;
        Ok(arguments)
    }

    fn close(&mut self, open: Range<usize>) -> Result<(), Error> {
        match self.token {
            Token::Symbol(")") => self.advance().map(drop),
            Token::End => Err(Error::syntax(
                open,
                text!("this `(` is never closed"),
                text!("add the missing `)`"),
            )),
            _ => Err(self.missing_operator()),
        }
    }

    fn missing_operator(&self) -> Error {
        let message =
            text!("an operator is missing before `{text}`", text = &self.text[self.span.clone()]);
        Error::syntax(
            self.span.clone(),
            message,
            text!("join values with an operator such as `*` or `+`"),
        )
    }
}

fn binding_power(symbol: &str) -> Option<u8> {
    match symbol {
        "or" => Some(1),
        "and" => Some(2),
        "<" | "<=" | ">" | ">=" | "==" | "!=" | "in" | "not in" => Some(COMPARISON_POWER),
        "+" | "-" => Some(5),
        "*" | "/" => Some(6),
        "^" => Some(8),
        _ => None,
    }
}

fn binary(
    symbol: &str,
    left: Expression,
    right: Expression,
    span: Range<usize>,
) -> Result<Expression, Error> {
    let number = |value| leaf(Form::Number(value), span.clone());
    let plain = |operation, operands| call(Function::Plain(operation), operands, span.clone());
    let operation = match symbol {
        // As choices, `and` and `or` skip the rolls of a side that does not matter.
        "and" => {
            return call(
                Function::If,
                vec![left, plain(Operation::Truth, vec![right])?, number(0.0)],
                span,
            );
        }
        "or" => {
            return call(
                Function::If,
                vec![left, number(1.0), plain(Operation::Truth, vec![right])?],
                span,
            );
        }
        // Negated rather than swapped, so that rolls still happen from left to right.
        ">" => {
            return plain(Operation::Not, vec![plain(Operation::LessOrEqual, vec![left, right])?]);
        }
        ">=" => return plain(Operation::Not, vec![plain(Operation::Less, vec![left, right])?]),
        "<" => Operation::Less,
        "<=" => Operation::LessOrEqual,
        "==" => Operation::Equal,
        "!=" => Operation::NotEqual,
        "+" => Operation::Add,
        "-" => Operation::Subtract,
        "*" => Operation::Multiply,
        "/" => Operation::Divide,
        _ => Operation::Power,
    };
    plain(operation, vec![left, right])
}

fn leaf(form: Form, span: Range<usize>) -> Expression {
    Expression { form, span, depth: 1, rolls: false }
}

fn call(
    function: Function,
    arguments: Vec<Expression>,
    span: Range<usize>,
) -> Result<Expression, Error> {
    let depth = 1 + arguments.iter().map(|argument| argument.depth).max().unwrap_or(0);
    if depth > MAX_DEPTH {
        return Err(too_deep(span));
    }
    let rolls = matches!(function, Function::Chance | Function::Random)
        || arguments.iter().any(|argument| argument.rolls);
    Ok(Expression { form: Form::Call(function, arguments), span, depth, rolls })
}

fn too_deep(span: Range<usize>) -> Error {
    Error::too_large(span, text!("the formula is more than {MAX_DEPTH} operations deep", MAX_DEPTH))
}
