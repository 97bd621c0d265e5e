//! The `sources` table, which an import writes.

use std::collections::BTreeMap;

use sonmat_diagnostics::text;

use super::cells::Cells;
use crate::Provenance;

pub(super) fn compile(rows: &[Cells<'_>]) -> BTreeMap<String, Provenance> {
    let source = |row: &Cells<'_>| {
        row.require("file", text!("the file that the value came from"));
        let provenance = Provenance {
            file: row.string("file").unwrap_or_default(),
            line: row.number("line").map(|line| line as u32),
            cell: row.string("cell"),
            table: row.string("table"),
            row: row.string("row"),
            field: row.string("field"),
            scale: row.number("scale"),
            offset: row.number("offset").unwrap_or(0.0),
            is_whole: row.flag("whole").unwrap_or(false),
        };
        (row.id.to_owned(), provenance)
    };
    rows.iter().map(source).collect()
}
