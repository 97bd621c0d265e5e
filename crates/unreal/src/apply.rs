//! Writing tuned values back: into the files that the editor can import again, and into the profile.

use sonmat_diagnostics::{Diagnostics, text};
use sonmat_mapping::Part;
use sonmat_pack::import::Edited;
use sonmat_pack::{Change, SourceChange, is_setting, without_noise};
use sonmat_tables::{Source, read_table, replace_cell, replace_setting, replace_text};

use crate::Profile;
use crate::data::may_be_integer;
use crate::export::{DataRow, Export, Fields, editor};

/// The digits after the point of a float that the editor has written.
const EDITOR_DECIMALS: usize = 6;

/// A change to the profile is under the name that the profile was read by.
pub(crate) fn edit(
    edited: &mut Edited<'_>,
    profile: &Profile,
    change: &Change,
) -> Result<(), Diagnostics> {
    let (file, key, to) = match &change.source {
        Some(at @ SourceChange { row: Some(_), field: Some(field), to: Some(to), .. }) => {
            let new = edit_row(edited, profile, change, (at, field, *to))?;
            edited.files.insert(&at.file, new);
            return Ok(());
        }
        Some(SourceChange { file, field: Some(key), to: Some(to), .. }) => {
            (file.as_str(), key, *to)
        }
        None if is_setting(&change.path) && profile.is_written() => {
            (profile.file(), &change.path, change.to)
        }
        _ => {
            return Err(change
                .refusal("not-editable", text!("it does not come from one field of the export")));
        }
    };
    let old = edited.files.read(file).unwrap_or_else(|_| profile.bytes.clone());
    let missing = || change.refusal("no-cell", text!("the profile has no number at `{key}`", key));
    edited.files.insert(file, replace_setting(&old, key, &to.to_string()).ok_or_else(missing)?);
    Ok(())
}

/// Rows of a long table share a name, and a row may have moved since its line was noted.
fn row_of<'t>(rows: &'t [DataRow], at: &SourceChange) -> Option<&'t DataRow> {
    let named = || rows.iter().filter(|row| Some(&row.name) == at.row.as_ref());
    let is_on_line = |row: &&DataRow| Some(row.line) == at.line;
    named()
        .find(is_on_line)
        .or_else(|| named().next().filter(|_| named().count() == 1))
        .or_else(|| rows.iter().find(is_on_line))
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
        let what = text!("only CSV and the editor's own JSON are written to");
        change.refusal("not-editable", what)
    };
    let table =
        export.tables.first().filter(|table| table.sheet.is_none()).ok_or_else(not_editable)?;
    let row =
        table.rows.as_ref().ok().and_then(|rows| row_of(rows, at)).ok_or_else(not_editable)?;
    let path: Vec<&str> = match row.fields.get(field) {
        Some(_) => vec![field],
        None => field.split('.').collect(),
    };
    let mut parts = profile.mappings.values().flat_map(|parts| parts.keyed(""));
    let is_packs_own = parts
        .any(|(_, part)| matches!(part, Part::File(file) if file.replace('\\', "/") == at.file));
    if to.fract() != 0.0
        && !is_packs_own
        && may_be_integer(table, field, &profile.config.tables.floats)
    {
        return Err(change.refusal_with(
            "not-a-whole-number",
            text!("`{field}` may be an integer, and the game would then not read {to}", field, to),
            text!("if it is a float, list it under `tables.floats` in the profile"),
        ));
    }
    let layout = layouts.of(&at.file, None);
    let edited = match &row.fields {
        Fields::Editor(_) => replace_text(&bytes, &layout, |text| {
            editor::edit_json(text, row, &path, |old| spell(to, old))
        }),
        Fields::Cells(..) | Fields::Nested(..) => {
            let sheet = read_table(source, &at.file, "", layouts)?.table;
            let found = row.fields.cell(field).and_then(|(line, column, rest)| {
                let cell = sheet.rows.iter().find(|cells| cells.line == line)?.cell(column);
                let rest: Vec<&str> = rest.iter().map(String::as_str).collect();
                Some(((line, column), cell, editor::span_in_cell(cell, &rest)?))
            });
            let Some((place, cell, span)) = found else { return Err(no_cell(change, field)) };
            // The editor drops a percent sign, so the new number is not written as a percentage.
            let old = &cell[span.clone()];
            let old = if table.is_editors_csv { old.trim_end_matches('%') } else { old };
            let new = [&cell[..span.start], &spell(to, old), &cell[span.end..]].concat();
            replace_cell(&bytes, &layout, &sheet, place, &new)
        }
        _ => return Err(not_editable()),
    };
    edited.ok_or_else(|| no_cell(change, field))
}

fn no_cell(change: &Change, field: &str) -> Diagnostics {
    change.refusal("no-cell", text!("its row has no `{field}` of its own", field))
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
