//! Bytes to tables and settings that know where they came from.

mod delimited;
mod edit;
mod folder;
mod settings;
mod source;
mod table;
mod text;

pub use edit::{replace_cell, replace_setting};
pub use folder::{Folder, write_atomically};
pub use settings::{Scalar, Settings};
pub use source::{Files, Source};
pub use table::{Row, Table, same_column};
pub use text::{Lines, decode};
