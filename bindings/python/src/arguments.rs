//! Python's values as Rust's. A wrong one is a diagnostic that names its argument, like any other mistake.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PyString};
use sonmat::{Diagnostics, Party, Text, text};

use crate::failure::{Done, bad_argument};

pub type Any<'py> = Bound<'py, PyAny>;

/// Who fights on a side, at what level, and by which policy.
pub type Side<'py> = (Any<'py>, Any<'py>, Any<'py>);

/// Addresses, and the text to put at each.
pub type Overrides = Vec<(String, String)>;

/// Whole numbers up to here are exact as floats.
const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

pub fn wrong(name: &str, value: &Any<'_>, wanted: &Text) -> Diagnostics {
    let shown = value.repr().map_or_else(|_| "that".to_owned(), |text| text.to_string());
    bad_argument(
        text!("`{name}` cannot be {shown}", name, shown = format!("{shown:.80}")),
        text!("give {wanted}", wanted),
    )
}

pub fn optional<'py, T>(
    name: &str,
    value: &Any<'py>,
    read: impl FnOnce(&str, &Any<'py>) -> Done<T>,
) -> Done<Option<T>> {
    (!value.is_none()).then(|| read(name, value)).transpose()
}

pub fn text(name: &str, value: &Any<'_>) -> Done<String> {
    Ok(value.extract().map_err(|_| wrong(name, value, &text!("a string")))?)
}

pub fn path(name: &str, value: &Any<'_>) -> Done<PathBuf> {
    Ok(value.extract().map_err(|_| wrong(name, value, &text!("a path")))?)
}

/// Python's and NumPy's truth values would otherwise pass for 0 and 1.
fn flag(value: &Any<'_>) -> Option<bool> {
    value.extract().ok()
}

/// Any finite number. A NumPy `float32` counts as what it prints, so that its 0.1 is the pack's 0.1.
pub fn number(name: &str, value: &Any<'_>) -> Done<f64> {
    let printed = || value.str().ok()?.to_string().parse().ok();
    let number = value.extract::<f64>().ok().map(|exact| printed().unwrap_or(exact));
    let number = number.filter(|number| number.is_finite() && flag(value).is_none());
    Ok(number.ok_or_else(|| wrong(name, value, &text!("a finite number")))?)
}

/// An integer, or a float that is one, such as `1e6`.
pub fn whole(name: &str, value: &Any<'_>, range: RangeInclusive<u64>) -> Done<u64> {
    let of_float = || {
        let float = value.extract::<f64>().ok()?;
        (float.fract() == 0.0 && (0.0..EXACT_FLOATS).contains(&float)).then_some(float as u64)
    };
    let whole = value.extract::<u64>().ok().or_else(of_float);
    Ok(whole.filter(|whole| range.contains(whole) && flag(value).is_none()).ok_or_else(|| {
        wrong(
            name,
            value,
            &text!(
                "a whole number from {start} to {end}",
                start = range.start(),
                end = range.end()
            ),
        )
    })?)
}

/// The items of anything iterable but a string, whose letters are never what was meant.
pub fn items<'py>(name: &str, value: &Any<'py>) -> Done<Vec<Any<'py>>> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let items = value.try_iter().ok().filter(|_| !is_text);
    Ok(items.ok_or_else(|| wrong(name, value, &text!("a list")))?.collect::<PyResult<_>>()?)
}

pub fn entries<'py>(name: &str, value: &Any<'py>) -> Done<Vec<(String, Any<'py>)>> {
    let mapping = value.cast::<PyMapping>().map_err(|_| wrong(name, value, &text!("a dict")))?;
    let entry = |key: Any<'py>| {
        let own = key
            .extract()
            .map_err(|_| wrong(name, value, &text!("a dict with strings for keys")))?;
        Ok((own, mapping.get_item(key)?))
    };
    mapping.keys()?.iter().map(entry).collect()
}

/// A value as it would be written in a table.
pub fn cell(address: &str, value: &Any<'_>) -> Done<String> {
    let cell = value.extract().ok().or_else(|| flag(value).map(|flag| flag.to_string()));
    let cell = cell.or_else(|| number(address, value).ok().map(|number| number.to_string()));
    Ok(cell.ok_or_else(|| {
        wrong(address, value, &text!("a finite number, a bool, or a formula's text"))
    })?)
}

pub fn overrides(name: &str, value: &Any<'_>) -> Done<Overrides> {
    let written =
        |(address, value): (String, Any<'_>)| Ok((address.clone(), cell(&address, &value)?));
    entries(name, value)?.into_iter().map(written).collect()
}

/// `name` is `a` or `b`.
pub fn party(name: &str, (units, level, policy): &Side<'_>) -> Done<Party> {
    let key = |key: &str| if name == "b" { format!("{key}_b") } else { key.to_owned() };
    let level =
        optional(&key("level"), level, |name, level| whole(name, level, 1..=u16::MAX.into()))?;
    let policy = optional(&key("policy"), policy, text)?;
    Ok(Party::new(text(name, units)?).at_level(level.map(|level| level as u16)).played_by(policy))
}

/// `a` and `b`, where either may be left out, but `b` not alone.
pub fn subject(a: &Any<'_>, b: &Any<'_>) -> Done<(Option<String>, Option<String>)> {
    match (optional("a", a, text)?, optional("b", b, text)?) {
        (None, Some(_)) => {
            Err(bad_argument(text!("`b` has no opponent"), text!("give `a` too")).into())
        }
        sides => Ok(sides),
    }
}

/// `{name: (low, high, step)}` as the command line's `name=low..high:step`, which the lab then checks.
pub fn ranges<T: std::str::FromStr<Err = String>>(
    name: &str,
    value: &Any<'_>,
    wanted: &Text,
) -> Done<Vec<T>> {
    let range = |(key, value): (String, Any<'_>)| {
        let parts = items(&key, &value).unwrap_or_else(|_| vec![value.clone()]);
        let parts = parts.iter().map(|part| number(&key, part).ok()).collect::<Option<Vec<_>>>();
        let written = match parts.as_deref() {
            Some([point]) => format!("{key}={point}"),
            Some([low, high]) => format!("{key}={low}..{high}"),
            Some([low, high, step]) => format!("{key}={low}..{high}:{step}"),
            _ => return Err(wrong(&key, &value, wanted).into()),
        };
        let refuse = |why| {
            bad_argument(
                text!("in `{name}`, `{key}`: {why}", name, key, why),
                text!("give {wanted}", wanted),
            )
        };
        Ok(written.parse().map_err(refuse)?)
    };
    entries(name, value)?.into_iter().map(range).collect()
}
