//! Reading Unreal's values. Its names ignore case, and scripts write numbers as strings.

use serde_json::{Map, Value};
use sonmat_diagnostics::{Text, text};

/// The keys of which localised text has one, in the order in which they count.
pub(crate) const TEXT_KEYS: [&str; 3] =
    ["LocalizedString", "SourceString", "CultureInvariantString"];
/// The keys under which a reference has its path.
pub(crate) const PATH_KEYS: [&str; 2] = ["AssetPathName", "ObjectPath"];

fn field<'v>(fields: &'v Map<String, Value>, key: &str) -> Option<&'v Value> {
    let found = fields.get(key).or_else(|| {
        fields.iter().find(|(known, _)| super::fields::is_named(known, key)).map(|(_, value)| value)
    });
    found.filter(|value| !value.is_null())
}

pub(crate) fn get<'v>(value: &'v Value, key: &str) -> Option<&'v Value> {
    field(value.as_object()?, key)
}

pub(crate) fn number(value: &Value) -> Option<f64> {
    let number = match value {
        Value::Number(number) => number.as_f64()?,
        Value::Bool(flag) => f64::from(*flag),
        Value::String(text) => sonmat_tables::plain_number(text.trim())
            .or_else(|| sonmat_tables::flag(text.trim()).map(f64::from))?,
        _ => return None,
    };
    number.is_finite().then(|| denoise(number))
}

/// Unreal keeps 32-bit floats, so 3.799999952316284 is what a designer typed as 3.8.
fn denoise(number: f64) -> f64 {
    let narrow = number as f32;
    if f64::from(narrow) == number && number.fract() != 0.0 {
        narrow.to_string().parse().unwrap_or(number)
    } else {
        number
    }
}

/// A value as text: localised text gives its string, and an enum its bare name.
pub(crate) fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(without_enum_type(text.trim()).to_owned()),
        Value::Number(written) if !written.is_f64() => Some(written.to_string()),
        Value::Number(_) => number(value).map(|number| number.to_string()),
        Value::Bool(flag) => Some(flag.to_string()),
        Value::Object(_) => (TEXT_KEYS.into_iter().chain(["TagName"]).chain(PATH_KEYS))
            // An entry of a string table that was not found still has its key.
            .chain(get(value, "TableId").map(|_| "Key"))
            .filter_map(|key| get(value, key))
            .find_map(|inner| text(inner).filter(|text| !text.is_empty())),
        // A cell such as `(Passive)` reads as a list, and is wanted as it was written.
        Value::Array(items) if !items.is_empty() => Some(format!(
            "({})",
            items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(",")
        )),
        Value::Null | Value::Array(_) => None,
    }
}

fn without_enum_type(text: &str) -> &str {
    let is_word =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_');
    text.split_once("::")
        .filter(|(kind, name)| is_word(kind) && is_word(name))
        .map_or(text, |(_, name)| name)
}

/// A map's entries: an object, FModel's list of `Key` and `Value`, or the editor's list of pairs.
pub(crate) fn entries(value: &Value) -> Option<Vec<(String, &Value)>> {
    match value {
        Value::Object(map) => Some(
            map.iter().map(|(key, value)| (without_enum_type(key).to_owned(), value)).collect(),
        ),
        Value::Array(pairs) => pairs
            .iter()
            .map(|pair| match pair.as_array().map(Vec::as_slice) {
                Some([key, value]) => Some((text(key)?, value)),
                _ => Some((text(get(pair, "Key")?)?, get(pair, "Value")?)),
            })
            .collect(),
        _ => None,
    }
}

/// A map's values, or a list's items.
pub(crate) fn members(value: &Value) -> Vec<&Value> {
    match entries(value) {
        Some(entries) => entries.into_iter().map(|(_, member)| member).collect(),
        None => value.as_array().into_iter().flatten().collect(),
    }
}

/// A list's items. A lone value is a list of one.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// The items of the list under a key. A list that is left out has none.
pub(super) fn list<'v>(object: &'v Value, key: &str) -> &'v [Value] {
    get(object, key).map_or(&[], items)
}

/// Whether `name` has `keyword` in it, without regard to case or underscores.
pub(crate) fn mentions(name: &str, keyword: &str) -> bool {
    let fold = |text: &str| text.replace('_', "").to_lowercase();
    let keyword = fold(keyword);
    !keyword.is_empty() && fold(name).contains(&keyword)
}

/// A field that may be missing, but must be a number if it is there.
pub(super) fn checked_number(object: &Value, key: &str) -> Result<Option<f64>, Text> {
    let parse = |written| {
        number(written)
            .ok_or_else(|| text!("its `{key}` is {written}, which is not a number", key, written))
    };
    get(object, key).map(parse).transpose()
}
