//! The assets of an export, whatever dialect they were written in.
//!
//! An export can be a whole game, of which a profile uses little. So rows and montages stay text until they are asked for.

mod asset_list;
mod assets;
mod blend;
mod components;
mod curve;
mod delta;
pub(crate) mod editor;
mod engine_montage;
mod enums;
mod fields;
mod files;
mod fmodel;
mod json;
mod literal;
mod montage;
mod nesting;
mod notify;
mod notify_classes;
mod objects;
mod path;
mod playback;
mod sections;
mod sequences;
mod stored;
mod t3d;
mod table;
pub(crate) mod value;

use std::cell::OnceCell;
use std::collections::BTreeMap;

pub(crate) use self::assets::{Assets, Unresolved};
pub(crate) use self::components::COMPONENT;
pub(crate) use self::curve::RichCurve;
pub(crate) use self::fields::{Fields, folded, is_named};
pub(crate) use self::files::unread_remedy;
pub(crate) use self::literal::plain_name;
pub(crate) use self::montage::Montage;
pub(crate) use self::notify::{Defaults, Notify};
pub(crate) use self::objects::{OBJECTS, PARENT};
pub(crate) use self::path::{ObjectPath, names_in, without_class_suffix};
pub(crate) use self::playback::{Oddity, Playback};
pub(crate) use self::sections::{Ending, Route};
pub(crate) use self::stored::Stored;
pub(crate) use self::table::{DataRow, DataTable};

#[derive(Default)]
pub(crate) struct Export {
    pub tables: Vec<DataTable>,
    pub montages: Assets,
    /// The sequences and composites that montages play, whose notifies fire too.
    pub sequences: Assets,
    pub blueprints: Assets,
    /// Blueprints and data assets, until they are gathered into a table.
    objects: Vec<objects::Object>,
    classes: OnceCell<notify_classes::Classes>,
    /// The parent class of each Blueprint whose own asset was exported, which holds none of its values.
    declared: Vec<objects::Object>,
    /// What the editor shows for each `E_Kind::NewEnumerator1`, by that text in lower case.
    enum_names: BTreeMap<String, String>,
    /// Whether a file could not be read, which may be why something is missing.
    pub has_broken_file: bool,
}
