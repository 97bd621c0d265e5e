//! Which files of a folder are read, and in which dialect. Content decides, except that anything could be CSV.

use std::rc::Rc;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_tables::{Layouts, Sheet, Source, Text, is_workbook, read_sheets};

use super::json::{self, Document};
use super::{DataTable, Export, asset_list, editor, fmodel, t3d};

const ASSETS: &[&str] = &["json", "t3d", "copy"];
const WORKBOOKS: &[&str] = &["xlsx", "xlsm"];
const SHEETS: &[&str] = &["csv", "tsv", "txt"];
const UNREAD_WORKBOOKS: &[&str] = &["xls", "xlsb", "ods", "numbers"];
/// Extensions that are not read although a user may expect it, each with its remedy.
const OTHERS: &[(&[&str], sonmat_diagnostics::Text)] = &[
    (UNREAD_WORKBOOKS, text!("save it as .xlsx or CSV")),
    (&["uasset", "uexp", "pak"], text!("export it from the editor, or as JSON from FModel")),
    (&["toml"], text!("`sonmat check` reads a manifest or a profile with its folder")),
];

/// What to do about a file that is in no known dialect.
pub(crate) fn unread_remedy(file: &str) -> sonmat_diagnostics::Text {
    let known = OTHERS.iter().find(|(extensions, _)| has_extension(file, extensions));
    known.map_or(
        text!("if the analysis needs it, export it as JSON, CSV, .xlsx or .t3d"),
        |(_, remedy)| remedy.clone(),
    )
}

impl Export {
    /// Reads every file that an export can have, at any depth.
    pub fn read(source: &dyn Source, layouts: &Layouts, findings: &mut Diagnostics) -> Self {
        let mut export = Self::default();
        let names = source.names().unwrap_or_else(|error| {
            export.has_broken_file = true;
            findings.error(
                "unreadable-file",
                Place::default(),
                text!(
                    "the folder cannot be listed: {error}",
                    error = sonmat_diagnostics::Text::relayed(error)
                ),
                text!("check that you may read all of it"),
            );
            Vec::new()
        });
        // A pack inside the folder, such as a report's, is Sonmat's own output.
        let packs: Vec<&str> = names
            .iter()
            .filter_map(|name| name.strip_suffix(sonmat_pack::MANIFEST))
            .filter(|folder| folder.ends_with('/'))
            .collect();
        // Excel keeps a lock file beside a workbook that is open.
        let is_lock = |name: &str| name.starts_with("~$") || name.contains("/~$");
        for name in names
            .iter()
            .filter(|name| !is_lock(name) && !packs.iter().any(|pack| name.starts_with(pack)))
        {
            let is_sheet = has_extension(name, SHEETS) || has_extension(name, WORKBOOKS);
            let read = if is_sheet || has_extension(name, ASSETS) {
                source
                    .bytes(name)
                    .and_then(|bytes| export.read_file(name, bytes, layouts, findings))
            } else {
                Ok(!has_extension(name, UNREAD_WORKBOOKS))
            };
            match read {
                Ok(true) => {}
                Ok(false) => {
                    let message =
                        text!("`{name}` is in no dialect that Sonmat knows, and is not read", name);
                    findings.note("unread-file", Place::file(name), message, unread_remedy(name));
                }
                // A folder holds other spreadsheets too, so one that cannot be read matters only if it is used.
                Err(error) if is_sheet => export.tables.push(DataTable::of_file(name, Err(error))),
                Err(error) => {
                    export.has_broken_file = true;
                    findings.append(error);
                }
            }
        }
        export.gather_objects();
        export
    }

    /// Reads one file, and says whether its dialect is known.
    pub fn read_file(
        &mut self,
        file: &str,
        bytes: Vec<u8>,
        layouts: &Layouts,
        findings: &mut Diagnostics,
    ) -> Result<bool, Diagnostics> {
        if has_extension(file, WORKBOOKS) || (is_workbook(&bytes) && has_extension(file, SHEETS)) {
            self.tables.extend(editor::workbook_tables(read_sheets(file, bytes, layouts)?));
            return Ok(true);
        }
        if OTHERS.iter().any(|(extensions, _)| has_extension(file, extensions)) {
            return Ok(false);
        }
        let mut text = Text::decode(file, bytes, layouts.of(file, None).encoding())?;
        let start = text.content.trim_start();
        let is_json = start.starts_with('{')
            || start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
        let is_t3d = start.starts_with("Begin Object");
        if has_extension(file, SHEETS) && !is_json && !is_t3d {
            self.tables.push(editor::sheet_table(Sheet::of_text(file, text, layouts)?));
            return Ok(true);
        }
        // What is kept is these bytes, and decoding may have reserved far more.
        text.content.shrink_to_fit();
        findings.append(text.findings);
        let content = Rc::new(text.content);
        let document = Document::new(file, &content);
        if is_t3d {
            t3d::read(self, &document, findings).map(|()| true)
        } else if is_json || has_extension(file, &["json"]) {
            self.read_json(&document, findings)
        } else {
            Ok(false)
        }
    }

    fn read_json(
        &mut self,
        document: &Document<'_>,
        findings: &mut Diagnostics,
    ) -> Result<bool, Diagnostics> {
        let root = document.root()?;
        if let Some(list) = json::object(root) {
            // Sonmat's own documents and schemas may have been written into the export's folder.
            let Some(assets) = list.get("Assets") else {
                return Ok(list.get("format").or(list.get("$schema")).is_some());
            };
            list.check_keys().map_err(|fault| {
                let message =
                    text!("`{file}` cannot be read: {fault}", file = document.file, fault);
                Diagnostics::of_error(
                    "bad-asset",
                    document.place(root),
                    message,
                    text!("export the file again"),
                )
            })?;
            return asset_list::read(self, document, assets, findings).map(|()| true);
        }
        let items = json::array(root).unwrap_or_default();
        if fmodel::is_fmodel(&items) {
            fmodel::read(self, document, &items, findings);
            return Ok(true);
        }
        Ok(editor::json_table(document, &items).map(|table| self.tables.push(table)).is_some())
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| {
        extensions.iter().any(|extension| extension.eq_ignore_ascii_case(own))
    })
}
