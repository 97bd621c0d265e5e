//! The editor's literals, such as `(A=1,B="x")`, `(a,b)` and `NSLOCTEXT("ns", "key", "text")`, as JSON values.

use std::ops::Range;

use serde_json::{Map, Value};
use sonmat_diagnostics::{Text, text};

use super::delta;

/// Far deeper than any struct, and shallow enough for any stack.
const MAX_DEPTH: usize = 64;
/// The macros that make a text. It is their last argument, which for a string table's entry is its key.
const TEXT_MACROS: [&str; 4] = ["NSLOCTEXT", "INVTEXT", "LOCTEXT", "LOCTABLE"];
/// The start of the macros that format their first argument, such as `LOCGEN_NUMBER`.
const FORMAT_MACROS: &str = "LOCGEN_";

/// A cell's value. A plain cell stays text, so that `007` is not 7, and so does prose in brackets.
pub(super) fn decode_cell(cell: &str) -> Result<Value, Text> {
    if !is_literal(cell) {
        return Ok(cell.into());
    }
    let is_surely_literal = !cell.starts_with('(') || cell.contains('=') || cell.starts_with("((");
    decode(cell).or_else(|fault| if is_surely_literal { Err(fault) } else { Ok(cell.into()) })
}

pub(super) fn is_literal(cell: &str) -> bool {
    cell.starts_with('(') || macro_name(cell).is_some()
}

/// The text macro that is called at the start of a text.
fn macro_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_uppercase() && c != '_')?);
    let is_known = TEXT_MACROS.contains(&name) || name.starts_with(FORMAT_MACROS);
    (is_known && rest.starts_with('(')).then_some(name)
}

/// Where the value at a path of members, indices and map keys is written.
pub(super) fn span_of(text: &str, mut path: &[&str]) -> Option<Range<usize>> {
    let mut parser = Parser { rest: text };
    while let [step, rest @ ..] = path {
        // The items of a fixed array are members, such as `Rate[1]`.
        let mut ahead = Parser { rest: parser.rest };
        let index = rest.first().and_then(|index| index.parse().ok());
        if index.and_then(|index| ahead.seek(&delta::item_key(step, index))).is_some() {
            (parser, path) = (ahead, &rest[1..]);
        } else {
            parser.seek(step)?;
            path = rest;
        }
    }
    let start = text.len() - parser.rest.trim_start().len();
    parser.value(0).ok()?;
    Some(start..text[..text.len() - parser.rest.len()].trim_end().len().max(start))
}

pub(super) fn decode(text: &str) -> Result<Value, Text> {
    let mut parser = Parser { rest: text };
    let value = parser.value(0)?;
    if parser.rest.trim().is_empty() {
        Ok(value)
    } else {
        Err(text!("something follows its last bracket"))
    }
}

/// A Blueprint struct's field, `Name_<n>_<32 hex digits>`, as its author named it.
pub(crate) fn plain_name(key: &str) -> &str {
    let mut parts = key.rsplitn(3, '_');
    let has_guid = parts
        .next()
        .is_some_and(|guid| guid.len() == 32 && guid.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let has_number = parts.next().is_some_and(|number| number.parse::<u32>().is_ok());
    parts.next().filter(|_| has_guid && has_number).unwrap_or(key)
}

struct Parser<'t> {
    rest: &'t str,
}

impl Parser<'_> {
    fn take(&mut self, prefix: &str) -> bool {
        self.rest.trim_start().strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Result<Value, Text> {
        if depth > MAX_DEPTH {
            return Err(text!("it is nested over {MAX_DEPTH} deep", MAX_DEPTH));
        }
        if let Some(name) = macro_name(self.rest.trim_start()) {
            self.take(&format!("{name}("));
            let arguments = self.group(depth)?;
            let arguments = super::value::items(&arguments);
            let text =
                if name.starts_with(FORMAT_MACROS) { arguments.first() } else { arguments.last() };
            return Ok(text.cloned().unwrap_or_default());
        }
        if self.take("(") {
            return self.group(depth);
        }
        if self.take("\"") { self.quoted().map(Value::String) } else { Ok(self.bare()) }
    }

    /// What follows an opening bracket: a struct if its items have keys, and a list if they have none.
    fn group(&mut self, depth: usize) -> Result<Value, Text> {
        let (mut fields, mut items) = (Map::new(), Vec::new());
        while !self.take(")") {
            match (self.key(), self.value(depth + 1)?) {
                (Some(key), _) if fields.contains_key(&key) => {
                    return Err(text!("it has `{key}` twice", key));
                }
                (Some(key), value) => drop(fields.insert(key, value)),
                (None, value) => items.push(value),
            }
            if !self.take(",") && !self.rest.trim_start().starts_with(')') {
                return Err(text!("a bracket is never closed, or a comma is missing"));
            }
        }
        match (fields.is_empty(), items.is_empty()) {
            (true, _) => Ok(items.into()),
            (false, true) => Ok(fields.into()),
            (false, false) => Err(text!("some of its items have names, and some do not")),
        }
    }

    /// From before a group, moves to before one of its values.
    fn seek(&mut self, step: &str) -> Option<()> {
        self.take("(").then_some(())?;
        for index in 0_usize.. {
            let key = self.key();
            let mut pair = Parser { rest: self.rest };
            let entry = (key.is_none() && pair.take("("))
                .then(|| pair.key().is_none().then(|| super::value::text(&pair.value(0).ok()?))?)
                .flatten()
                .filter(|_| pair.take(","));
            let is_found = match (key, entry) {
                (Some(key), _) => super::fields::is_named(&key, step),
                (None, Some(entry)) if entry.eq_ignore_ascii_case(step) => {
                    self.rest = pair.rest;
                    true
                }
                // In a map whose keys are numbers, a number is a key and never a place.
                (None, Some(entry)) if entry.parse::<f64>().is_ok() => false,
                (None, _) => step.parse() == Ok(index),
            };
            if is_found {
                break;
            }
            self.value(0).ok()?;
            self.take(",").then_some(())?;
        }
        Some(())
    }

    fn key(&mut self) -> Option<String> {
        let end = self
            .rest
            .find(['=', '(', ')', ',', '"', '\''])
            .filter(|end| self.rest[*end..].starts_with('='))?;
        let written = self.rest[..end].trim();
        let (name, _) = delta::split_key(written);
        let key = [plain_name(name), &written[name.len()..]].concat();
        self.rest = &self.rest[end + 1..];
        Some(key)
    }

    fn quoted(&mut self) -> Result<String, Text> {
        let (mut text, mut chars) = (String::new(), self.rest.chars());
        while let Some(c) = chars.next() {
            match c {
                '"' => {
                    self.rest = chars.as_str();
                    return Ok(text);
                }
                '\\' => text.extend(chars.next().map(|escaped| match escaped {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    other => other,
                })),
                _ => text.push(c),
            }
        }
        Err(text!("a quote is never closed"))
    }

    /// A number, a flag, a name or a reference. `Key=,` has no value.
    fn bare(&mut self) -> Value {
        let (token, rest) =
            self.rest.split_at(self.rest.find([',', ')']).unwrap_or(self.rest.len()));
        self.rest = rest;
        match token.trim() {
            "" => Value::Null,
            "True" => true.into(),
            "False" => false.into(),
            token => token.parse().map_or_else(|_| token.into(), Value::Number),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    #[test]
    fn each_form_of_literal_decodes() {
        for (cell, value) in [
            (
                r#"(A=1,B="x, \"y\")",C=,D=True)"#,
                json!({"A": 1, "B": "x, \"y\")", "C": null, "D": true}),
            ),
            (
                r#"(((TagName="A.B"), 4.5),(Fire,007))"#,
                json!([[{"TagName": "A.B"}, 4.5], ["Fire", "007"]]),
            ),
            (r#"(Mesh=StaticMesh'"/Game/A.A"')"#, json!({"Mesh": "StaticMesh'\"/Game/A.A\"'"})),
            (
                r#"(Hit Rate_2_0123456789ABCDEF0123456789ABCDEF=INVTEXT("끈"))"#,
                json!({"Hit Rate": "끈"}),
            ),
            (r#"NSLOCTEXT("space [A]", "key", "two\nlines")"#, json!("two\nlines")),
            (r#"(A=LOCTABLE("/Game/ST.ST", "Cut_Name"),B=2)"#, json!({"A": "Cut_Name", "B": 2})),
            (
                r#"(A=LOCGEN_FORMAT_NAMED(INVTEXT("{n} hits"), "n", LOCGEN_NUMBER(3, "")),B=2)"#,
                json!({"A": "{n} hits", "B": 2}),
            ),
            ("()", json!([])),
            ("(Passive) Heals (slowly)", json!("(Passive) Heals (slowly)")),
            ("007", json!("007")),
        ] {
            assert_eq!(decode_cell(cell), Ok(value), "{cell}");
        }
    }

    #[test]
    fn a_broken_literal_is_a_fault_and_not_a_guess() {
        for cell in ["((A,1)", "(A=1))", "(A=\"x)", "(A=1,A=2)", "(A=1,2)", &"(".repeat(100_000)] {
            assert!(decode_cell(cell).is_err());
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_quoted_text_comes_back_as_it_went_in(text in "[(),=\"'\\\\ a끈]{0,12}") {
            let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
            prop_assert_eq!(decode_cell(&format!("(Key=(\"{escaped}\"))")), Ok(json!({"Key": [text]})));
        }
    }
}
