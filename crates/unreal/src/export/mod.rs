//! The assets of an export, whatever dialect they were written in.

mod asset_list;
mod editor;
mod engine_montage;
mod fmodel;
mod json;
mod literal;
mod montage;
mod objects;
mod path;
mod t3d;
pub(crate) mod value;

use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_tables::Source;

use self::json::Document;
pub(crate) use self::montage::{Montage, Notify};
pub(crate) use self::objects::OBJECTS;
pub(crate) use self::path::{Assets, ObjectPath, Unresolved};

#[derive(Debug, Default)]
pub(crate) struct Export {
    pub tables: Vec<DataTable>,
    pub montages: Assets<Montage>,
    pub blueprints: Assets<Blueprint>,
    /// Blueprints and data assets, until they are gathered into a table.
    objects: Vec<DataRow>,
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
    /// What reading it found to say, which matters only if it is used.
    pub findings: Diagnostics,
}

#[derive(Debug)]
pub(crate) struct DataRow {
    pub name: String,
    /// Where that is not its table's file.
    pub file: Option<String>,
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
    /// A table that is a whole file, and has its name.
    fn of_file(file: &str, rows: Result<Vec<DataRow>, String>) -> Self {
        let name = std::path::Path::new(file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        Self { name, file: file.to_owned(), line: 1, rows, findings: Diagnostics::default() }
    }

    pub fn file_of<'t>(&'t self, row: &'t DataRow) -> &'t str {
        row.file.as_ref().unwrap_or(&self.file)
    }

    pub fn place(&self) -> Place {
        Place::file(&self.file).line(self.line).address(&self.name)
    }

    pub fn place_of(&self, row: &DataRow) -> Place {
        Place::file(self.file_of(row)).line(row.line).address(format!("{}.{}", self.name, row.name))
    }
}

impl Export {
    /// Reads every file that an export can have, at any depth.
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
        // A pack inside the folder, such as a report's, is Sonmat's own output.
        let packs: Vec<&str> = names
            .iter()
            .filter_map(|name| name.strip_suffix(sonmat_pack::MANIFEST))
            .filter(|folder| folder.ends_with('/'))
            .collect();
        for name in names.iter().filter(|name| {
            has_extension(name, &["json", "t3d", "csv", "tsv"])
                && !packs.iter().any(|pack| name.starts_with(pack))
        }) {
            match source.text(name).and_then(|text| export.read_file(name, &text, findings)) {
                Ok(true) => {}
                Ok(false) => {
                    let message =
                        format!("`{name}` is in no dialect that Sonmat knows, and is not read");
                    findings.note(
                        "unread-file",
                        Place::file(name),
                        message,
                        "export it in another form if the analysis needs it",
                    );
                }
                // A folder holds other spreadsheets too, so one that cannot be read matters only if it is used.
                Err(error) if has_extension(name, &["csv", "tsv"]) => {
                    export.tables.push(DataTable::of_file(name, Err(error.to_string())))
                }
                Err(error) => {
                    export.has_broken_file = true;
                    findings.append(error);
                }
            }
        }
        export.gather_objects();
        export
    }

    /// Reads one file, and says whether its dialect is known. Content decides, except that anything could be CSV.
    pub fn read_file(
        &mut self,
        file: &str,
        text: &str,
        findings: &mut Diagnostics,
    ) -> Result<bool, Diagnostics> {
        if text.trim_start().starts_with("Begin Object") {
            t3d::read(self, file, text, findings).map(|()| true)
        } else if has_extension(file, &["csv", "tsv"]) {
            self.tables.push(editor::csv_table(file, text));
            Ok(true)
        } else if has_extension(file, &["json"]) || text.trim_start().starts_with('{') {
            self.read_json(&Document::new(file, text), findings)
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
            // Sonmat's own documents have a `format`, and may have been written into the export's folder.
            let Some(assets) = list.get("Assets") else { return Ok(list.get("format").is_some()) };
            list.check_keys().map_err(|fault| {
                let message = format!("`{}` cannot be read: {fault}", document.file);
                Diagnostics::of_error(
                    "bad-asset",
                    document.place(root),
                    message,
                    "export the file again",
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

    fn add_montage(&mut self, path: ObjectPath, montage: Montage, findings: &mut Diagnostics) {
        let (name, place) = (montage.name.clone(), montage.place.clone());
        report_twin(
            &name,
            place,
            self.montages.insert(path, montage).err().map(|first| &first.place),
            findings,
        );
    }

    fn add_blueprint(
        &mut self,
        path: ObjectPath,
        blueprint: Blueprint,
        findings: &mut Diagnostics,
    ) {
        let (name, place) = (blueprint.name.clone(), blueprint.place.clone());
        report_twin(
            &name,
            place,
            self.blueprints.insert(path, blueprint).err().map(|first| &first.place),
            findings,
        );
    }
}

fn report_twin(name: &str, place: Place, first: Option<&Place>, findings: &mut Diagnostics) {
    if let Some(first) = first {
        findings.error(
            "duplicate-id",
            place,
            format!("`{name}` is here and at {first}; the one here is left out"),
            "remove one of them",
        );
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| {
        extensions.iter().any(|extension| extension.eq_ignore_ascii_case(own))
    })
}
