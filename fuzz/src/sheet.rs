//! Any bytes can be read as CSV, and editing a cell never breaks the file's encoding.
#![no_main]

use sonmat_tables::{Files, Layout, Layouts, read_table, replace_cell};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sonmat_fuzz::inspect("table.csv", bytes);
    let Ok(sheet) = read_table(&Files::from_iter([("t", bytes)]), "t", "t", &Layouts::default())
    else {
        return;
    };
    if let Some(row) = sheet.table.rows.last() {
        replace_cell(bytes, &Layout::default(), &sheet.table, (row.line, 1), "7.5");
    }
});
