//! Writing a tuned number back. Every other byte stays, so that the editor and version control see only that change.

use std::ops::Range;

use indexmap::IndexMap;
use serde_json::value::RawValue;
use sonmat_diagnostics::{Diagnostics, text};
use sonmat_pack::import::Edited;
use sonmat_pack::{Change, SourceChange};
use sonmat_tables::{Layout, Source, replace_text};

use crate::formula::{self, FIELD};
use crate::read::offset;

pub fn edit(source: &mut Edited<'_>, change: &Change) -> Result<(), Diagnostics> {
    let Some(SourceChange { file, row: Some(row), field: Some(field), to: Some(to), .. }) =
        &change.source
    else {
        return Err(change
            .refusal("not-editable", text!("it does not come from one number of the project")));
    };
    let edited = replace_text(&source.bytes(file)?, &Layout::default(), |text| {
        replacement(text, row, field, *to)
    });
    let missing =
        || change.refusal("no-cell", text!("row {row} has no number at `{field}`", row, field));
    source.files.insert(file, edited.ok_or_else(missing)?);
    Ok(())
}

fn replacement(text: &str, row: &str, field: &str, to: f64) -> Option<(Range<usize>, String)> {
    let in_formula = field.strip_prefix(FIELD).and_then(|rest| rest.strip_prefix('.'));
    let path = if in_formula.is_some() { FIELD } else { field };
    let old = path.split('.').try_fold(member(text, row)?, member)?;
    let new = match in_formula.filter(|_| old.starts_with('"')) {
        Some(name) => {
            let mut script: String = serde_json::from_str(old).ok()?;
            let number = formula::numbers_in(&script).into_iter().find(|own| own.name == name)?;
            // `a.atk -2` must not become `a.atk --2`.
            script.replace_range(
                number.span,
                &if to < 0.0 { format!("({to})") } else { to.to_string() },
            );
            serde_json::to_string(&script).ok()?
        }
        None => old.parse::<f64>().ok().map(|_| to.to_string())?,
    };
    let start = offset(text, old);
    Some((start..start + old.len(), new))
}

/// The text of a list's item or of an object's value.
fn member<'t>(json: &'t str, key: &str) -> Option<&'t str> {
    match key.parse::<usize>() {
        Ok(place) => {
            serde_json::from_str::<Vec<&RawValue>>(json).ok()?.get(place).map(|own| own.get())
        }
        Err(_) => serde_json::from_str::<IndexMap<String, &RawValue>>(json)
            .ok()?
            .get(key)
            .map(|own| own.get()),
    }
}
