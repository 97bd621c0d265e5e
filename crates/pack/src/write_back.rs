//! Writing changes back to a pack's files. These functions give the new bytes, and write nothing to disk.

use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_tables::{Files, Source, replace_cell, replace_setting};

use crate::import::Edited;
use crate::{Change, Draft, MANIFEST, is_setting, without_noise};

/// Says why the value at an address, which may come from a file of an export, cannot be written back.
pub(crate) fn refusal(
    (path, file): (&str, Option<String>),
    code: &'static str,
    what: Text,
    remedy: Text,
) -> Diagnostics {
    let mut place = Place::default().address(path);
    place.file = file;
    Diagnostics::of_error(
        code,
        place,
        text!("`{path}` cannot be changed: {what}", path, what),
        remedy,
    )
}

impl Draft {
    /// The files of a pack that these changes touch, with just those values replaced.
    pub fn edited_files(source: &dyn Source, changes: &[Change]) -> Result<Files, Diagnostics> {
        // Read afresh, since a long search leaves time for the files to be edited.
        let (draft, mut edited) = (Self::read(source)?, Edited::of(source, Files::default()));
        for change in changes {
            if !change.fits(draft.number(&change.path)?) {
                return Err(change.refusal_with(
                    "stale-patch",
                    text!("its file does not have {from} there", from = change.from),
                    text!("tune again, with no override on this value"),
                ));
            }
            let is_percent = draft.text(&change.path)?.is_some_and(|text| text.ends_with('%'));
            let value = if is_percent {
                format!("{}%", without_noise(change.to * 100.0))
            } else {
                change.to.to_string()
            };
            draft.replace(&mut edited, &change.path, &value)?;
        }
        Ok(edited.files)
    }

    /// Adds changes of any text, by address, to files that are `edited` already.
    pub fn with_texts(
        source: &dyn Source,
        edited: Files,
        texts: &[(&str, &str)],
    ) -> Result<Files, Diagnostics> {
        let mut edited = Edited::of(source, edited);
        if texts.is_empty() {
            return Ok(edited.files);
        }
        let (mut expected, mut draft) = (Self::read(source)?, Self::read(&edited));
        for (address, value) in texts {
            draft?.replace(&mut edited, address, value)?;
            expected.set(address, value)?;
            // A text can have another number of lines than the one that it replaces. It may also mean something to the
            // file's format, as a quote or a leading `#` does.
            draft = Self::read(&edited);
            if !draft.as_ref().is_ok_and(|draft| draft.text(address) == expected.text(address)) {
                return Err(Diagnostics::of_error(
                    "not-editable",
                    Place::default().address(*address),
                    text!(
                        "`{address}` would not be read back as `{value}` from its file",
                        address,
                        value
                    ),
                    text!("make this change in the file itself"),
                ));
            }
        }
        Ok(edited.files)
    }

    fn replace(
        &self,
        edited: &mut Edited<'_>,
        address: &str,
        value: &str,
    ) -> Result<(), Diagnostics> {
        let (file, new) = if is_setting(address) {
            (
                MANIFEST,
                edited.read(MANIFEST).ok().and_then(|old| replace_setting(&old, address, value)),
            )
        } else {
            let at = self.locate(address)?;
            let table = &self.tables[at.table][at.file];
            if table.sheet.is_some() {
                let remedy = text!(
                    "type the patch's values into the workbook, and until then lay it over the pack with `--patch`"
                );
                return Err(refusal(
                    (address, None),
                    "not-editable",
                    text!("Sonmat does not write to workbooks"),
                    remedy,
                ));
            }
            let (layout, line) = (self.layouts.of(&table.file, None), table.rows[at.row].line);
            let cell = edited.read(&table.file).ok().zip(table.column(at.column));
            let replaced = |(old, column): (Vec<u8>, _)| {
                replace_cell(&old, &layout, table, (line, column), value)
            };
            (table.file.as_str(), cell.and_then(replaced))
        };
        let missing = || {
            let remedy = text!("add the column, or use the patch with `--patch`");
            refusal((address, None), "no-cell", text!("`{file}` has no cell for it", file), remedy)
        };
        edited.files.insert(file, new.ok_or_else(missing)?);
        Ok(())
    }
}
