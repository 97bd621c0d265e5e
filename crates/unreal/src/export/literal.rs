//! The editor's literals, such as `(A=1,B="x")`, `(a,b)` and `NSLOCTEXT("ns", "key", "text")`, as JSON values.

use std::ops::Range;

use serde_json::{Map, Value};

/// Far deeper than any struct, and shallow enough for any stack.
const MAX_DEPTH: usize = 64;
/// The macros that make a text. It is their last argument.
const TEXT_MACROS: [&str; 3] = ["NSLOCTEXT(", "INVTEXT(", "LOCTEXT("];

/// A cell's value. A plain cell stays text, so that `007` is not 7, and so does prose in brackets.
pub(super) fn decode_cell(cell: &str) -> Result<Value, String> {
    if !is_literal(cell) {
        return Ok(cell.into());
    }
    let is_surely_literal = !cell.starts_with('(') || cell.contains('=') || cell.starts_with("((");
    decode(cell).or_else(|fault| if is_surely_literal { Err(fault) } else { Ok(cell.into()) })
}

pub(super) fn is_literal(cell: &str) -> bool {
    cell.starts_with('(') || TEXT_MACROS.iter().any(|name| cell.starts_with(name))
}

/// Where the value at a path of members, indices and map keys is written.
pub(super) fn span_of(text: &str, path: &[&str]) -> Option<Range<usize>> {
    let mut parser = Parser { rest: text };
    path.iter().try_for_each(|step| parser.seek(step))?;
    let start = text.len() - parser.rest.trim_start().len();
    parser.value(0).ok()?;
    Some(start..text[..text.len() - parser.rest.len()].trim_end().len().max(start))
}

pub(super) fn decode(text: &str) -> Result<Value, String> {
    let mut parser = Parser { rest: text };
    let value = parser.value(0)?;
    if parser.rest.trim().is_empty() {
        Ok(value)
    } else {
        Err("something follows its last bracket".to_owned())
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

    fn value(&mut self, depth: usize) -> Result<Value, String> {
        if depth > MAX_DEPTH {
            return Err(format!("it is nested over {MAX_DEPTH} deep"));
        }
        if TEXT_MACROS.iter().any(|name| self.take(name)) {
            let arguments = self.group(depth)?;
            return Ok(arguments
                .as_array()
                .and_then(|arguments| arguments.last())
                .cloned()
                .unwrap_or_default());
        }
        if self.take("(") {
            return self.group(depth);
        }
        if self.take("\"") { self.quoted().map(Value::String) } else { Ok(self.bare()) }
    }

    /// What follows an opening bracket: a struct if its items have keys, and a list if they have none.
    fn group(&mut self, depth: usize) -> Result<Value, String> {
        let (mut fields, mut items) = (Map::new(), Vec::new());
        while !self.take(")") {
            match (self.key(), self.value(depth + 1)?) {
                (Some(key), _) if fields.contains_key(&key) => {
                    return Err(format!("it has `{key}` twice"));
                }
                (Some(key), value) => drop(fields.insert(key, value)),
                (None, value) => items.push(value),
            }
            if !self.take(",") && !self.rest.trim_start().starts_with(')') {
                return Err("a bracket is never closed, or a comma is missing".to_owned());
            }
        }
        match (fields.is_empty(), items.is_empty()) {
            (true, _) => Ok(items.into()),
            (false, true) => Ok(fields.into()),
            (false, false) => Err("some of its items have names, and some do not".to_owned()),
        }
    }

    /// From before a group, moves to before one of its values.
    fn seek(&mut self, step: &str) -> Option<()> {
        self.take("(").then_some(())?;
        for index in 0_usize.. {
            let key = self.key();
            let mut pair = Parser { rest: self.rest };
            let is_entry = key.is_none()
                && pair.take("(")
                && pair
                    .value(0)
                    .ok()
                    .as_ref()
                    .and_then(super::value::text)
                    .is_some_and(|key| key.eq_ignore_ascii_case(step))
                && pair.take(",");
            if is_entry {
                self.rest = pair.rest;
            }
            if is_entry
                || key.map_or(step.parse() == Ok(index), |key| super::fields::is_named(&key, step))
            {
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
        let key = plain_name(self.rest[..end].trim()).to_owned();
        self.rest = &self.rest[end + 1..];
        Some(key)
    }

    fn quoted(&mut self) -> Result<String, String> {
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
        Err("a quote is never closed".to_owned())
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
