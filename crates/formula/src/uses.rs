//! How a formula uses a name, for hosts whose values can be texts.

use crate::lexer::{Token, next_token};

/// The ways in which one name is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Uses {
    /// It is compared with a quoted text, by `==`, `!=` or `in`.
    pub as_text: bool,
    /// It also stands elsewhere.
    pub as_number: bool,
}

impl Uses {
    /// The uses of `name` in a formula.
    pub fn of(name: &str, formula: &str) -> Self {
        let (mut tokens, mut from) = (Vec::new(), 0);
        while let Some((token, span)) =
            next_token(formula, from).ok().filter(|(token, _)| *token != Token::End)
        {
            tokens.push(token);
            from = span.end;
        }
        let mut uses = Self::default();
        for (at, token) in tokens.iter().enumerate() {
            if matches!(token, Token::Name(own) if own == name) {
                if let Some(items) = list_after(&tokens[at + 1..]) {
                    uses.as_text |= items.iter().any(|item| matches!(item, Token::Text(_)));
                    uses.as_number |= items
                        .iter()
                        .any(|item| !matches!(item, Token::Text(_) | Token::Symbol(",")));
                    continue;
                }
                let is_compared =
                    matches!(tokens[at + 1..], [Token::Symbol("==" | "!="), Token::Text(_), ..])
                        || matches!(tokens[..at], [.., Token::Text(_), Token::Symbol("==" | "!=")]);
                uses.as_text |= is_compared;
                uses.as_number |= !is_compared;
            }
        }
        uses
    }
}

/// What stands in the brackets, if these tokens start with `in (` or `not in (`.
fn list_after(tokens: &[Token]) -> Option<&[Token]> {
    let [word, Token::Symbol("("), items @ ..] =
        tokens.strip_prefix(&[Token::Symbol("not")]).unwrap_or(tokens)
    else {
        return None;
    };
    items.split(|token| *token == Token::Symbol(")")).next().filter(|_| word.is_in())
}
