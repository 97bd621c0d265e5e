//! Writing tuned values back: into the files that the editor can import again, and into the profile.

use std::io;

use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::{Change, Draft, SourceChange, without_noise};
use sonmat_tables::{
    Files, Source, plain_number, read_table, replace_cell, replace_setting, replace_text,
};

use crate::export::{Export, Fields, editor, position};
use crate::query::may_be_integer;
use crate::{Profile, import};

/// The digits after the point of a float that the editor has written.
const EDITOR_DECIMALS: usize = 6;
const BY_HAND: &str = "make the edit that the patch names by hand, and until then lay it over the export with `--patch`";

/// The files that these changes touch, with just those values replaced. It writes nothing.
///
/// A change to the profile is under the name that the profile was read by.
pub fn edited_files(
    source: &dyn Source,
    profile: &Profile,
    changes: &[Change],
) -> Result<Files, Diagnostics> {
    // Read afresh, since a long search leaves time for the files to be edited.
    let mut expected = Draft::read(&import(source, profile)?.files)?;
    expected.overlay(&sonmat_pack::Patch::new(changes.to_vec()), "")?;
    let mut edited = Edited { source, files: Files::default() };
    for change in changes {
        let Some(at @ SourceChange { field: Some(field), to: Some(to), .. }) = &change.source
        else {
            return Err(refusal(
                "not-editable",
                change,
                "it does not come from one field of the export",
                BY_HAND,
            ));
        };
        let new = match at.row {
            Some(_) => edit_row(&edited, profile, change, (at, field, *to))?,
            None => replace_setting(
                &edited.files.read(&at.file).unwrap_or_else(|_| profile.bytes.clone()),
                field,
                &to.to_string(),
            )
            .ok_or_else(|| {
                refusal(
                    "no-cell",
                    change,
                    &format!("the profile has no number at `{field}`"),
                    BY_HAND,
                )
            })?,
        };
        edited.files.insert(&at.file, new);
    }
    let new_profile = edited
        .files
        .read(profile.file())
        .is_ok()
        .then(|| Profile::read(&edited.files, profile.file()));
    let found =
        Draft::read(&import(&edited, new_profile.transpose()?.as_ref().unwrap_or(profile))?.files)?;
    check_same(&expected, &found)?;
    Ok(edited.files)
}

/// An export with some of its files replaced.
struct Edited<'s> {
    source: &'s dyn Source,
    files: Files,
}

impl Source for Edited<'_> {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.files.read(name).or_else(|_| self.source.read(name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.source.names()
    }
}

fn refusal(code: &'static str, change: &Change, what: &str, remedy: &str) -> Diagnostics {
    let mut place = Place::default().address(&change.path);
    place.file = change.source.as_ref().map(|at| at.file.clone());
    Diagnostics::of_error(
        code,
        place,
        format!("`{}` cannot be changed: {what}", change.path),
        remedy,
    )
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
        refusal("not-editable", change, what, BY_HAND)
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
        return Err(refusal(
            "not-a-whole-number",
            change,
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
    refusal("no-cell", change, &format!("its row has no `{field}` of its own"), BY_HAND)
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

/// One field can feed several values, and then the edit is not the change that was verified.
fn check_same(expected: &Draft, found: &Draft) -> Result<(), Diagnostics> {
    let (expected, found) = (expected.values(), found.values());
    let figures = expected
        .iter()
        .filter(|(address, _)| address.starts_with("units.") || address.starts_with("skills."));
    for (address, text) in figures {
        let (Some(wanted), own) =
            (plain_number(text), found.get(address).and_then(|text| plain_number(text)))
        else {
            continue;
        };
        if own.is_none_or(|own| (own - wanted).abs() > 1e-5 * wanted.abs().max(1.0)) {
            let own = own.map_or_else(|| "nothing".to_owned(), |own| own.to_string());
            return Err(Diagnostics::of_error(
                "shared-value",
                Place::default().address(address),
                format!(
                    "the edits would make `{address}` {own}, and the result was verified with {wanted}"
                ),
                "give that value a field of its own, or lay the patch over the export with `--patch`",
            ));
        }
    }
    Ok(())
}
