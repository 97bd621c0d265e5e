//! The assets of an export, whatever dialect they were written in.
//!
//! An export can be a whole game, of which a profile uses little. So rows and montages stay text until they are asked for.

mod asset_list;
pub(crate) mod editor;
mod engine_montage;
mod fields;
mod files;
mod fmodel;
mod json;
mod literal;
mod montage;
mod objects;
mod path;
mod sequences;
mod stored;
mod t3d;
mod table;
pub(crate) mod value;

use sonmat_diagnostics::Diagnostics;

pub(crate) use self::fields::{Fields, folded, position};
pub(crate) use self::files::unread_remedy;
pub(crate) use self::literal::plain_name;
pub(crate) use self::montage::{Montage, Notify};
pub(crate) use self::objects::{OBJECTS, PARENT};
pub(crate) use self::path::{Assets, ObjectPath, Unresolved};
pub(crate) use self::stored::Stored;
pub(crate) use self::table::{DataRow, DataTable};

#[derive(Default)]
pub(crate) struct Export {
    pub tables: Vec<DataTable>,
    pub montages: Assets<Stored>,
    /// The animations that montages play, whose notifies fire too.
    pub sequences: Assets<Stored>,
    pub blueprints: Assets<Stored>,
    /// Blueprints and data assets, until they are gathered into a table.
    objects: Vec<objects::Object>,
    /// Whether a file could not be read, which may be why something is missing.
    pub has_broken_file: bool,
}

impl Assets<Stored> {
    fn add(&mut self, path: ObjectPath, asset: Stored, findings: &mut Diagnostics) {
        if let Err((twin, first)) = self.insert(path, asset) {
            findings.error(
                "duplicate-id",
                twin.place(),
                format!(
                    "`{}` is here and at {}; the one here is left out",
                    twin.name,
                    first.place()
                ),
                "remove one of them",
            );
        }
    }
}
