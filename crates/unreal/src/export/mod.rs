//! The assets of an export, whatever dialect they were written in.

mod asset_list;
mod fmodel;
mod json;
mod montage;
mod path;
pub(crate) mod value;

use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_tables::Source;

use self::json::Document;
pub(crate) use self::montage::{Montage, Notify};
pub(crate) use self::path::{Assets, ObjectPath, Unresolved};

#[derive(Debug, Default)]
pub(crate) struct Export {
    pub tables: Vec<DataTable>,
    pub montages: Assets<Montage>,
    pub blueprints: Assets<Blueprint>,
    /// Whether a file could not be read, which may be why something is missing.
    pub has_broken_file: bool,
}

#[derive(Debug)]
pub(crate) struct DataTable {
    pub name: String,
    pub file: String,
    pub line: u32,
    /// The rows, or why there are none to read.
    pub rows: Result<Vec<DataRow>, String>,
}

#[derive(Debug)]
pub(crate) struct DataRow {
    pub name: String,
    pub line: u32,
    /// The fields, or what is wrong with them. A table that nothing uses may have bad rows in peace.
    pub fields: Result<Map<String, Value>, String>,
}

#[derive(Debug)]
pub(crate) struct Blueprint {
    pub name: String,
    pub place: Place,
    /// Its fields, or what is wrong with them.
    pub content: Result<Value, String>,
}

impl DataTable {
    pub fn place(&self) -> Place {
        Place::file(&self.file).line(self.line).address(&self.name)
    }

    pub fn place_of(&self, row: &DataRow) -> Place {
        Place::file(&self.file).line(row.line).address(format!("{}.{}", self.name, row.name))
    }
}

impl Export {
    /// Reads every JSON file. Dialects are told apart by content.
    pub fn read(source: &dyn Source, findings: &mut Diagnostics) -> Self {
        let mut export = Self::default();
        let names = source.names().unwrap_or_else(|error| {
            export.has_broken_file = true;
            findings.error(
                "unreadable-file",
                Place::default(),
                format!("the folder cannot be listed: {error}"),
                "check that you may read all of it",
            );
            Vec::new()
        });
        for name in names.iter().filter(|name| name.to_ascii_lowercase().ends_with(".json")) {
            if let Err(error) = source
                .text(name)
                .and_then(|text| export.read_file(&Document::new(name, &text), findings))
            {
                export.has_broken_file = true;
                findings.append(error);
            }
        }
        export
    }

    fn read_file(
        &mut self,
        document: &Document<'_>,
        findings: &mut Diagnostics,
    ) -> Result<(), Diagnostics> {
        let root = document.root()?;
        let object = json::object(root);
        if let Some(list) = &object
            && let Some(assets) = list.get("Assets")
        {
            list.check_keys().map_err(|fault| {
                let message = format!("`{}` cannot be read: {fault}", document.file);
                Diagnostics::of_error(
                    "bad-asset",
                    document.place(root),
                    message,
                    "export the file again",
                )
            })?;
            return asset_list::read(self, document, assets, findings);
        }
        // Sonmat's own output, where a report was written into the export's folder.
        let is_report = object.is_some_and(|object| object.get("format").is_some());
        if !is_report && !fmodel::read(self, document, root) {
            let message = format!(
                "`{}` is neither an asset list nor an FModel DataTable, and is not read",
                document.file
            );
            findings.note(
                "unread-file",
                Place::file(document.file),
                message,
                "export it in one of those forms if the analysis needs it",
            );
        }
        Ok(())
    }
}
