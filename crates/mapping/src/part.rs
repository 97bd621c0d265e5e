//! A profile's `[tables]`: what each table of a pack is made of.

use std::fmt;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use crate::{Cell, OneOrMany, selects_rows};

/// What each table of a pack is made of.
pub type Mappings = IndexMap<String, OneOrMany<Part>>;

/// Some rows of a pack's table.
#[derive(Debug, JsonSchema)]
#[serde(untagged)]
pub enum Part {
    /// A file that has the pack's own columns.
    File(String),
    /// Rows that are drawn from a table of the game's, or written here.
    Drawn(Box<Mapping>),
}

selects_rows! {
    /// Rows that are drawn from a table of the game's. Without `table`, `set` holds the rows themselves.
    pub struct Mapping {
        #[serde(default)]
        table,
        /// The pack's cells, by column. A list makes several rows of each, and `when` is a formula that says whether there is such a row.
        pub(crate) set: OneOrMany<IndexMap<String, Cell>>,
    }
}

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ByShape;

        impl<'de> Visitor<'de> for ByShape {
            type Value = Part;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a file name, or a table with `set`")
            }

            fn visit_str<E: Error>(self, file: &str) -> Result<Part, E> {
                Ok(Part::File(file.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Part, A::Error> {
                Box::deserialize(MapAccessDeserializer::new(map)).map(Part::Drawn)
            }
        }

        deserializer.deserialize_any(ByShape)
    }
}
