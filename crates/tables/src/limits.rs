//! How large input may be. Each is far above real use, and bounds the memory that a bad file can ask for.

use sonmat_diagnostics::{Diagnostics, Place, Text, text};

const MEBIBYTE: usize = 1 << 20;

/// One file, and a workbook once unpacked.
pub const FILE_BYTES: usize = 1024 * MEBIBYTE;
/// A manifest, a profile or a patch.
pub const SETTINGS_BYTES: usize = 16 * MEBIBYTE;
/// One row, montage or Blueprint, which takes many times its size once decoded.
pub const ITEM_BYTES: usize = 16 * MEBIBYTE;
/// The rows of a table, or the items of a list.
pub const ROWS: usize = 5_000_000;
/// The columns of a sheet.
pub const COLUMNS: usize = 4096;

/// A size as messages give it.
pub fn size(bytes: usize) -> String {
    format!("{} MiB", bytes / MEBIBYTE)
}

/// The refusal of something that is past a limit.
pub fn exceeded(place: Place, what: Text) -> Diagnostics {
    Diagnostics::of_error(
        "over-limit",
        place,
        what,
        text!("split the file, or remove what Sonmat does not need from it"),
    )
}
