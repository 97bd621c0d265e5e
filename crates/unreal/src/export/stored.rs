//! Montages and Blueprints as they are written, until something uses them.

use std::cell::OnceCell;
use std::rc::Rc;

use serde_json::Value;
use sonmat_diagnostics::{Place, Text};

use super::json::{self, Span};
use super::{Defaults, Export, Montage, asset_list, fmodel, t3d};

pub(crate) struct Stored {
    pub name: String,
    file: Rc<str>,
    line: u32,
    text: Span,
    dialect: Dialect,
    decoded: OnceCell<Box<Montage>>,
}

pub(super) enum Dialect {
    /// One object of an asset list, which has all of it.
    Json,
    /// The fields of a Blueprint or a data asset, as a JSON object.
    Fields,
    /// With its file's other exports, which its notifies refer to.
    FModel(Rc<[Span]>),
    Text,
}

impl Stored {
    pub(super) fn new(
        name: &str,
        (file, line): (&Rc<str>, u32),
        text: Span,
        dialect: Dialect,
    ) -> Self {
        Self {
            name: name.to_owned(),
            file: Rc::clone(file),
            line,
            text,
            dialect,
            decoded: OnceCell::new(),
        }
    }

    pub fn place(&self) -> Place {
        Place::file(&*self.file).line(self.line).address(&self.name)
    }

    pub(super) fn file(&self) -> &str {
        &self.file
    }

    pub(super) fn has_text_of(&self, other: &Self) -> bool {
        self.text.as_str().lines().eq(other.text.as_str().lines())
    }

    /// Whether a path that it states was written by the engine, and not by someone's script.
    pub(super) fn has_engine_path(&self) -> bool {
        !matches!(self.dialect, Dialect::Json)
    }

    /// A Blueprint's fields, or what is wrong with them.
    pub fn content(&self) -> Result<Value, Text> {
        json::whole(self.text.as_str())
    }

    /// The montage or sequence with its own notifies, decoded afresh.
    pub fn decode(&self) -> Montage {
        let text = self.text.as_str();
        let timing = match &self.dialect {
            Dialect::Json | Dialect::Fields => {
                self.content().and_then(|asset| asset_list::timing(&asset))
            }
            Dialect::FModel(siblings) => fmodel::timing(text, siblings),
            Dialect::Text => t3d::timing(text),
        };
        Montage::new(self.name.clone(), self.place(), timing)
    }

    /// The montage or sequence, with the defaults of its notifies' classes. It is kept.
    pub fn montage(&self, export: &Export) -> &Montage {
        self.decoded.get_or_init(|| {
            let mut montage = self.decode();
            for notify in &mut montage.timing.notifies {
                if let Defaults::Missing(class) = &notify.defaults {
                    notify.defaults = export.class_defaults(class);
                }
            }
            Box::new(montage)
        })
    }
}
