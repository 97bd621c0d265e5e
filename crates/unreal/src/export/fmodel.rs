//! FModel's dialect: an array of exports with `Type` and `Name`.

use serde_json::value::RawValue;

use super::json::{self, Document};
use super::{DataRow, DataTable, Export};

/// Reads a file's DataTables, and says whether it had any.
pub(super) fn read(export: &mut Export, document: &Document<'_>, root: &RawValue) -> bool {
    let before = export.tables.len();
    for part in json::array(root).unwrap_or_default() {
        let Some(asset) = json::object(part) else { continue };
        let is_table = asset.text("Type").is_some_and(|kind| kind.ends_with("DataTable"));
        if let Some(name) = asset.text("Name").filter(|_| is_table) {
            let entries = json::rows(&asset, |rows| Some(json::object(rows)?.0));
            let row = |(name, part): (String, &RawValue)| DataRow {
                name: name.trim().to_owned(),
                line: document.line(part),
                fields: json::fields(Some(part)),
            };
            let rows = entries.map(|entries| entries.into_iter().map(row).collect());
            export.tables.push(DataTable {
                name,
                file: document.file.to_owned(),
                line: document.line(part),
                rows,
            });
        }
    }
    export.tables.len() > before
}
