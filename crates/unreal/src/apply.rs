//! Writing tuned values back: into the files that the editor can import again, and into the profile.

use sonmat_diagnostics::Diagnostics;
use sonmat_pack::import::Edited;
use sonmat_pack::{Change, SourceChange, without_noise};
use sonmat_tables::{Source, read_table, replace_cell, replace_setting, replace_text};

use crate::Profile;
use crate::export::{Export, Fields, editor, position};
use crate::query::may_be_integer;

/// The digits after the point of a float that the editor has written.
const EDITOR_DECIMALS: usize = 6;

/// A change to the profile is under the name that the profile was read by.
pub(crate) fn edit(
    edited: &mut Edited<'_>,
    profile: &Profile,
    change: &Change,
) -> Result<(), Diagnostics> {
    let Some(at @ SourceChange { field: Some(field), to: Some(to), .. }) = &change.source else {
        return Err(change.refusal("not-editable", "it does not come from one field of the export"));
    };
    let new = match at.row {
        Some(_) => edit_row(edited, profile, change, (at, field, *to))?,
        None => {
            let old = edited.files.read(&at.file).unwrap_or_else(|_| profile.bytes.clone());
            let missing =
                || change.refusal("no-cell", &format!("the profile has no number at `{field}`"));
            replace_setting(&old, field, &to.to_string()).ok_or_else(missing)?
        }
    };
    edited.files.insert(&at.file, new);
    Ok(())
}

fn edit_row(
    source: &dyn Source,
    profile: &Profile,
    change: &Change,
    (at, field, to): (&SourceChange, &str, f64),
) -> Result<Vec<u8>, Diagnostics> {
    let (layouts, bytes, mut export) =
        (&profile.config.files, source.bytes(&at.file)?, Export::default());
    export.read_file(&at.file, bytes.clone(), layouts, &mut Diagnostics::default())?;
    let not_editable = || {
        let what = "only CSV and the editor's own JSON are written to";
        change.refusal("not-editable", what)
    };
    let table = export
        .tables
        .first()
        .filter(|table| table.sheet.is_none() && !table.is_list)
        .ok_or_else(not_editable)?;
    let row = table
        .rows
        .iter()
        .flatten()
        .find(|row| Some(&row.name) == at.row.as_ref())
        .ok_or_else(not_editable)?;
    let path: Vec<&str> = match row.fields.get(field) {
        Some(_) => vec![field],
        None => field.split('.').collect(),
    };
    if to.fract() != 0.0 && may_be_integer(table, field, &profile.config.tables.floats) {
        return Err(change.refusal_with(
            "not-a-whole-number",
            &format!("`{field}` may be an integer, and Unreal would then not read {to}"),
            "if it is a float, list it under `tables.floats` in the profile",
        ));
    }
    let layout = layouts.of(&at.file, None);
    let edited = match &row.fields {
        Fields::Editor(_) => replace_text(&bytes, &layout, |text| {
            editor::edit_json(text, row, &path, |old| spell(to, old))
        }),
        Fields::Cells(..) => {
            let sheet = read_table(source, &at.file, "", layouts)?.table;
            let column = position(sheet.columns.iter().map(String::as_str), path[0]);
            let cells = sheet.rows.iter().find(|cells| cells.line == row.line);
            let found = column.zip(cells).and_then(|(column, cells)| {
                Some((
                    column,
                    cells.cell(column),
                    editor::span_in_cell(cells.cell(column), &path[1..])?,
                ))
            });
            let Some((column, cell, span)) = found else { return Err(no_cell(change, field)) };
            // The editor drops a percent sign, so the new number is not written as a percentage.
            let old = &cell[span.clone()];
            let old = if table.is_editors_csv { old.trim_end_matches('%') } else { old };
            let new = [&cell[..span.start], &spell(to, old), &cell[span.end..]].concat();
            replace_cell(&bytes, &layout, &sheet, (row.line, column), &new)
        }
        _ => return Err(not_editable()),
    };
    edited.ok_or_else(|| no_cell(change, field))
}

fn no_cell(change: &Change, field: &str) -> Diagnostics {
    change.refusal("no-cell", &format!("its row has no `{field}` of its own"))
}

/// A number, written as the one that it replaces was.
fn spell(number: f64, old: &str) -> String {
    let in_editors_form = format!("{number:.EDITOR_DECIMALS$}");
    if old.ends_with('%') {
        format!("{}%", without_noise(number * 100.0))
    } else if old.split_once('.').is_some_and(|(_, decimals)| decimals.len() == EDITOR_DECIMALS) {
        in_editors_form
    } else if old.contains('.') && number.fract() == 0.0 {
        // The point is what shows that the field takes fractions.
        format!("{number:.1}")
    } else {
        number.to_string()
    }
}
