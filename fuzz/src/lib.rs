//! What the targets share.

use sonmat_diagnostics::Diagnostics;
use sonmat_tables::Layouts;
use sonmat_unreal::{Inspection, MontageView};

/// The fields of each row of a file, and its montages.
pub fn inspect(file: &str, bytes: &[u8]) -> (Vec<serde_json::Value>, Vec<MontageView>) {
    let mut findings = Diagnostics::default();
    let Ok(inspection) = Inspection::read(file, bytes.to_vec(), &Layouts::default(), &mut findings)
    else {
        return Default::default();
    };
    let tables = inspection.tables(&mut findings);
    let rows = tables.iter().flat_map(|table| table.rows()).map(|row| row.fields.into()).collect();
    (rows, inspection.montages(&mut findings).collect())
}
