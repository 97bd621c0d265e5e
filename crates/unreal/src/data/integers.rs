//! Which fields may be integers in the game. An export does not state types, and Unreal drops an integer's fraction.

use serde_json::Value;

use crate::export::{DataTable, folded, value};

/// A path without the indices and level keys in it, which all lead to one type.
pub(super) fn without_indices(path: &str) -> String {
    path.split('.').filter(|step| !is_number(step)).collect::<Vec<_>>().join(".")
}

fn is_number(step: &str) -> bool {
    step.parse::<f64>().is_ok()
}

/// True unless a row writes the field with decimals, it is part of a curve, or it is among the profile's `floats`.
pub(crate) fn may_be_integer(table: &DataTable, path: &str, floats: &[String]) -> bool {
    let name = without_indices(path);
    let in_full = format!("{}.{name}", table.name);
    let is_listed =
        |float: &String| [&name, &in_full].iter().any(|own| folded(own).eq(folded(float)));
    // A curve's fields are its keys' times.
    if name.is_empty() || floats.iter().any(is_listed) {
        return false;
    }
    let steps: Vec<&str> = path.split('.').collect();
    !table.rows.iter().flatten().any(|row| match row.fields.get(path) {
        Some(field) => is_float(&field, &[]),
        None => row.fields.get(steps[0]).is_some_and(|field| is_float(&field, &steps[1..])),
    })
}

fn is_float(field: &Value, steps: &[&str]) -> bool {
    match (field, steps) {
        (Value::Number(number), []) => number.is_f64(),
        (Value::String(text), []) => {
            let text = text.trim_end_matches(['f', 'F']);
            sonmat_tables::plain_number(text).is_some() && text.contains(['.', '%'])
        }
        (_, []) => false,
        // The factor of a `ScalableFloat`.
        (_, ["Value"]) if value::get(field, "Curve").is_some() => true,
        (_, [step, rest @ ..]) if field.is_array() || is_number(step) => {
            value::members(field).iter().any(|item| is_float(item, rest))
        }
        (_, [step, rest @ ..]) => value::get(field, step).is_some_and(|next| is_float(next, rest)),
    }
}
