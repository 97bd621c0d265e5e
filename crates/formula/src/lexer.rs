use std::ops::Range;

use sonmat_diagnostics::text;

use crate::Error;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Number(f64),
    Name(String),
    Text(String),
    /// Punctuation or an operator, in its usual spelling.
    Symbol(&'static str),
    End,
}

impl Token {
    pub fn is_in(&self) -> bool {
        matches!(self, Self::Name(name) if name.eq_ignore_ascii_case("in"))
    }
}

/// Each way to write a symbol, longest first, with its usual spelling.
const SYMBOLS: &[(&str, &str)] = &[
    ("<=", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("<>", "!="),
    ("&&", "and"),
    ("||", "or"),
    ("!", "not"),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    (",", ","),
];

/// The first token at or after byte `from`, and its span.
pub(crate) fn next_token(text: &str, from: usize) -> Result<(Token, Range<usize>), Error> {
    let rest = text[from..].trim_start();
    let start = text.len() - rest.len();
    let (token, length) = match rest.chars().next() {
        None => (Token::End, 0),
        Some('0'..='9' | '.') => number(rest, start)?,
        Some(quote @ ('"' | '\'')) => {
            let inner = quoted(rest, quote, start)?;
            (Token::Text(inner.to_owned()), inner.len() + 2)
        }
        Some(first) if first.is_alphabetic() || matches!(first, '_' | '`') => name(rest, start)?,
        Some(first) => match SYMBOLS.iter().find(|(written, _)| rest.starts_with(written)) {
            Some((written, symbol)) => (Token::Symbol(symbol), written.len()),
            None => return Err(stray(first, start)),
        },
    };
    Ok((token, start..start + length))
}

fn number(rest: &str, start: usize) -> Result<(Token, usize), Error> {
    let mut previous = ' ';
    let length = rest
        .find(|c: char| {
            let exponent_sign = matches!(c, '+' | '-') && matches!(previous, 'e' | 'E');
            previous = c;
            !(c.is_alphanumeric() || c == '.' || exponent_sign)
        })
        .unwrap_or(rest.len());
    let digits = &rest[..length];
    match digits.parse::<f64>() {
        Ok(value) if value.is_finite() && rest[length..].starts_with('%') => {
            Ok((Token::Number(value / 100.0), length + 1))
        }
        Ok(value) if value.is_finite() => Ok((Token::Number(value), length)),
        _ => Err(Error::syntax(
            start..start + length,
            text!("`{digits}` is not a number", digits),
            text!("write numbers as `12`, `0.5` or `15%`, with no unit, and put `*` before a name"),
        )),
    }
}

/// A dotted name. Backticks hold a part with spaces or symbols in it.
fn name(rest: &str, start: usize) -> Result<(Token, usize), Error> {
    let (mut name, mut length) = (String::new(), 0);
    while let Some(next) = rest[length..].chars().next() {
        if next == '`' {
            let inner = quoted(&rest[length..], '`', start + length)?;
            name.push_str(inner);
            length += inner.len() + 2;
        } else if next.is_alphanumeric() || matches!(next, '_' | '.') {
            name.push(next);
            length += next.len_utf8();
        } else {
            break;
        }
    }
    let token = match rest[..length].to_ascii_lowercase().as_str() {
        "and" => Token::Symbol("and"),
        "or" => Token::Symbol("or"),
        "not" => Token::Symbol("not"),
        "true" => Token::Number(1.0),
        "false" => Token::Number(0.0),
        _ => Token::Name(name),
    };
    Ok((token, length))
}

fn quoted(rest: &str, quote: char, start: usize) -> Result<&str, Error> {
    let closed = rest[1..].split_once(quote).map(|(inner, _)| inner);
    closed.ok_or_else(|| {
        Error::syntax(
            start..start + 1,
            text!("this quote is never closed"),
            text!("add the closing {quote}", quote),
        )
    })
}

fn stray(found: char, start: usize) -> Error {
    let remedy = match found {
        '=' if start == 0 => text!("leave out the leading `=`"),
        '=' => text!("compare with `==`"),
        '%' => text!("write a percentage as `15%`, and a remainder as `mod(x, y)`"),
        '?' | ':' => text!("write a number, or a choice as `if(condition, then, otherwise)`"),
        '&' | '|' => text!("join conditions with `and` and `or`"),
        '×' => text!("multiply with `*`"),
        '÷' => text!("divide with `/`"),
        _ => text!("use numbers, names, functions and the operators `+ - * / ^ < <= > >= == !=`"),
    };
    Error::syntax(
        start..start + found.len_utf8(),
        text!("`{found}` has no meaning in a formula", found),
        remedy,
    )
}
