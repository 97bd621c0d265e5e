//! JSON, taken apart one level at a time so that each part knows its line, stays text, and shows repeated keys.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_tables::{Lines, limits};

/// How much of a broken line is shown on each side of the fault. Exports are often one long line.
const CONTEXT_BYTES: usize = 40;
/// As deep as `serde_json` reads.
const MOST_DEPTH: usize = 127;

pub(super) struct Document<'t> {
    pub file: Rc<str>,
    pub text: &'t Rc<String>,
    lines: Lines<'t>,
}

/// A part of a file's text.
#[derive(Clone)]
pub(crate) struct Span {
    text: Rc<String>,
    /// No file is as long as 4 GiB.
    range: Range<u32>,
}

impl Span {
    pub(super) fn of(value: &Value) -> Self {
        let mut text = value.to_string();
        text.shrink_to_fit();
        Self { range: 0..text.len() as u32, text: Rc::new(text) }
    }

    pub(super) fn range(&self) -> Range<usize> {
        self.range.start as usize..self.range.end as usize
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text[self.range()]
    }
}

impl<'t> Document<'t> {
    pub fn new(file: &str, text: &'t Rc<String>) -> Self {
        Self { file: file.into(), text, lines: Lines::new(text) }
    }

    /// All of it, once it is known to be JSON and within the limits.
    pub fn root(&self) -> Result<&'t str, Diagnostics> {
        self.check_limits()?;
        serde_json::from_str(self.text).map(RawValue::get).map_err(|error| {
            let remedy = if error.is_eof() {
                text!("the file is cut short: export it again")
            } else {
                text!("correct it here, or export the file again")
            };
            let place = Place::file(&*self.file).line(error.line().max(1) as u32);
            let line =
                self.text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
            let at = line.floor_char_boundary(error.column().saturating_sub(1));
            let (start, end) = (
                line.floor_char_boundary(at.saturating_sub(CONTEXT_BYTES)),
                line.ceil_char_boundary(at + CONTEXT_BYTES),
            );
            let mut findings = Diagnostics::default();
            let message = text!(
                "`{file}` is not valid JSON: {error}",
                file = self.file,
                error = Text::relayed(error)
            );
            findings
                .error("broken-json", place, message, remedy)
                .point_at(&line[start..end], at - start..at - start);
            findings
        })
    }

    /// Counts the items of the outer lists, which are taken apart whatever their size.
    fn check_limits(&self) -> Result<(), Diagnostics> {
        let (mut commas, mut depth, mut in_text, mut is_escaped) = ([0; 8], 0_usize, false, false);
        for (offset, byte) in self.text.bytes().enumerate() {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = true,
                b'"' => in_text = !in_text,
                _ if in_text => {}
                b'[' | b'{' => {
                    depth += 1;
                    commas.get_mut(depth).into_iter().for_each(|count| *count = 0);
                }
                b']' | b'}' => depth = depth.saturating_sub(1),
                b',' if depth < commas.len() => {
                    commas[depth] += 1;
                    if commas[depth] >= limits::ROWS {
                        let place = Place::file(&*self.file).line(self.lines.of(offset));
                        return Err(limits::exceeded(
                            place,
                            text!("a list has over {rows} items", rows = limits::ROWS),
                        ));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The line on which a part of this document starts.
    pub fn line(&self, part: &str) -> u32 {
        self.lines.of(self.offset(part))
    }

    pub fn place(&self, part: &str) -> Place {
        Place::file(&*self.file).line(self.line(part))
    }

    /// The file and line of a part, as assets keep them.
    pub fn origin(&self, part: &str) -> (&Rc<str>, u32) {
        (&self.file, self.line(part))
    }

    pub fn span(&self, part: &str) -> Span {
        let start = self.offset(part) as u32;
        Span { text: Rc::clone(self.text), range: start..start + part.len() as u32 }
    }
}

/// An object's entries, in order and with any repeats.
pub(super) struct Object<'t>(pub Vec<(Cow<'t, str>, &'t str)>);

impl<'t> Object<'t> {
    pub fn get(&self, key: &str) -> Option<&'t str> {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|(_, value)| *value)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        super::value::text(&value(self.get(key)?)?).filter(|text| !text.is_empty())
    }

    /// Refuses a key that stands twice, in any case, since only one of its values could be read.
    pub fn check_keys(&self) -> Result<(), Text> {
        check_keys(self.0.iter().map(|(key, _)| key.as_ref()).collect())
    }
}

fn check_keys(mut keys: Vec<&str>) -> Result<(), Text> {
    fn folded(key: &str) -> impl Iterator<Item = u8> {
        key.bytes().map(|byte| byte.to_ascii_lowercase())
    }
    keys.sort_by(|x, y| x.len().cmp(&y.len()).then_with(|| folded(x).cmp(folded(y))));
    let repeat = keys.windows(2).find(|pair| pair[0].eq_ignore_ascii_case(pair[1]));
    repeat.map_or(Ok(()), |pair| Err(text!("it has the key `{key}` twice", key = pair[1])))
}

pub(super) fn object(part: &str) -> Option<Object<'_>> {
    serde_json::from_str(part).ok()
}

pub(super) fn array(part: &str) -> Option<Vec<&str>> {
    Some(
        serde_json::from_str::<Vec<&RawValue>>(part).ok()?.into_iter().map(RawValue::get).collect(),
    )
}

/// Fails only on size, nesting or numbers beyond what any export holds.
pub(super) fn value(part: &str) -> Option<Value> {
    check_size(part).ok().and_then(|()| serde_json::from_str(part).ok())
}

pub(super) fn check_size(part: &str) -> Result<(), Text> {
    if part.len() > limits::ITEM_BYTES {
        return Err(text!("it is over {size}", size = limits::size(limits::ITEM_BYTES)));
    }
    Ok(())
}

/// A row's or an asset's entries, if all that is in them can be read.
pub(super) fn checked(part: &str) -> Result<Object<'_>, Text> {
    check_size(part)?;
    let fields = object(part).ok_or(text!("it has no object of fields"))?;
    serde_json::from_str::<UniqueKeys>(part).map_err(|error| {
        match error.to_string().split(" at line ").next() {
            Some("recursion limit exceeded") => {
                text!("it is nested over {MOST_DEPTH} deep", MOST_DEPTH)
            }
            Some("number out of range") => text!("it holds a number that is too large"),
            said => Text::relayed(said.unwrap_or_default()),
        }
    })?;
    Ok(fields)
}

/// An asset's fields, or what is wrong with them.
pub(super) fn whole(part: &str) -> Result<Value, Text> {
    checked(part)?;
    serde_json::from_str(part).map_err(Text::relayed)
}

/// A table's `Rows`, as `read` takes them apart. Null is a table with none.
pub(super) fn rows<'t, T>(
    table: &Object<'t>,
    read: impl FnOnce(&'t str) -> Option<Vec<T>>,
) -> Result<Vec<T>, Text> {
    table.check_keys()?;
    match table.get("Rows").ok_or(text!("it has no `Rows`"))? {
        "null" => Ok(Vec::new()),
        rows => read(rows).ok_or_else(|| text!("its `Rows` are not in this dialect's form")),
    }
}

#[derive(Deserialize)]
struct Key<'t>(#[serde(borrow)] Cow<'t, str>);

impl<'t> Deserialize<'t> for Object<'t> {
    fn deserialize<D: Deserializer<'t>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries;

        impl<'t> Visitor<'t> for Entries {
            type Value = Object<'t>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Object<'t>, A::Error> {
                let mut entries = Vec::new();
                while let Some((Key(key), part)) = map.next_entry::<_, &RawValue>()? {
                    entries.push((key, part.get()));
                }
                Ok(Object(entries))
            }
        }

        deserializer.deserialize_map(Entries)
    }
}

/// Any value in which no object has a key twice. Nothing of it is kept.
struct UniqueKeys;

impl<'t> Deserialize<'t> for UniqueKeys {
    fn deserialize<D: Deserializer<'t>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($kind:ty)?))*) => {$(
        fn $method<E>(self $(, _: $kind)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'t> Visitor<'t> for UniqueKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    accept!(visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str));

    fn visit_seq<A: SeqAccess<'t>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Self, A::Error> {
        let mut keys = Vec::new();
        while let Some((Key(key), Self)) = map.next_entry()? {
            keys.push(key);
        }
        check_keys(keys.iter().map(Cow::as_ref).collect())
            .map(|()| self)
            .map_err(|fault| A::Error::custom(fault.english()))
    }
}
