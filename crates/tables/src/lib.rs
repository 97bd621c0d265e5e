//! Bytes to tables and settings that know where they came from. `docs/spreadsheets.md` describes what is read.
//!
//! A table is read in three steps: `delimited` or `workbook` gives rows of cells, `shape` finds the header and the
//! data among them, and `decimal_marks` gives each number one spelling.

mod decimal_marks;
mod delimited;
mod edit;
mod faults;
mod folder;
mod header;
mod kinds;
mod layout;
pub mod limits;
mod needs;
mod negatives;
mod numbers;
mod schema;
mod separators;
mod settings;
mod shape;
mod sheets;
mod source;
mod table;
mod text;
mod words;
mod workbook;
mod writing;

pub use edit::{replace_cell, replace_setting, replace_text};
pub use folder::{Folder, write_atomically};
pub use layout::{Layout, Layouts};
pub use needs::Needs;
pub use numbers::{doubt_about, is_digits, plain_number};
pub use schema::schema_of;
pub use settings::{Scalar, Settings};
pub use sheets::{Sheet, is_workbook, read_sheets, read_table};
pub use source::{Files, Source};
pub use table::{Row, Table, letters, same_column};
pub use text::{Declared, Lines, Text};
pub use words::flag;
pub use writing::marked_as_utf8;
