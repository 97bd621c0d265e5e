//! The `maps` table, and the objects of each map.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use sonmat_diagnostics::{Place, Text, nearest, suggest, text};

use super::{Cells, Dictionary, Index, Loader, Ordinal};
use crate::tile_marker::Marker;
use crate::{Direction, Map, Person, Position, TileMap, Warp};

const CLASSES: [&str; 4] = ["spot", "warp", "npc", "trainer"];
const FACINGS: [(&str, Direction); 4] = [
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
    ("up", Direction::Up),
];

pub(super) struct Atlas {
    pub maps: IndexMap<String, Map>,
    /// By `map.spot`.
    spots: BTreeMap<String, Position>,
    /// Whether a map could not be read, and so any spot may exist.
    has_gaps: bool,
}

impl Atlas {
    /// The error is a message and a remedy, or nothing where the spot may be on a map that could not be read.
    pub fn spot(&self, name: &str) -> Result<Position, Option<(Text, Text)>> {
        let fault = || (text!("there is no spot `{name}`", name), suggest(name, self.spots.keys()));
        self.spots.get(name).cloned().ok_or_else(|| (!self.has_gaps).then(fault))
    }
}

/// An object of a map's file.
struct Object<'o> {
    loader: &'o Loader<'o>,
    map: &'o str,
    file: String,
    marker: &'o Marker,
}

impl Object<'_> {
    fn place(&self) -> Place {
        let Marker { class, name, tile: [x, y], .. } = self.marker;
        Place::file(&self.file)
            .address(format!("{class} {name} at column {x}, row {y}").replace("  ", " "))
    }

    fn error(&self, code: &'static str, message: Text, remedy: Text) {
        self.loader.has_fatal_error.set(true);
        self.loader.findings.borrow_mut().error(code, self.place(), message, remedy);
    }

    fn id_in(&self, name: &str, known: &Dictionary<Ordinal>) -> Option<String> {
        let id = known.get(name).map(|id| known.name(id).to_owned());
        if id.is_none() {
            self.error(
                "unknown-reference",
                text!("there is no {noun} `{name}`", noun = known.noun, name),
                suggest(name, known.iter()),
            );
        }
        id
    }

    fn facing(&self) -> Direction {
        let Some(text) = self.marker.properties.get("facing") else { return Direction::Down };
        let found = FACINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        if found.is_none() {
            self.error(
                "unknown-choice",
                text!("`facing` cannot be `{text}`", text),
                suggest(text, FACINGS.map(|(name, _)| name)),
            );
        }
        found.map_or(Direction::Down, |(_, direction)| *direction)
    }

    fn warp(&self, atlas: &Atlas, index: &Index<'_>) -> Option<Warp> {
        let Marker { tile, size, properties, .. } = self.marker;
        let requires =
            properties.get("requires").and_then(|quest| self.id_in(quest, &index.quests));
        let Some(to) = properties.get("to") else {
            self.error(
                "missing-value",
                text!("the warp leads nowhere"),
                text!("give it a property `to`, as `map.spot`"),
            );
            return None;
        };
        let report =
            |(message, remedy): (Text, Text)| self.error("unknown-reference", message, remedy);
        Some(Warp {
            tile: *tile,
            size: *size,
            to: atlas.spot(to).map_err(|fault| fault.map(report)).ok()?,
            requires,
        })
    }
}

pub(super) fn compile(loader: &Loader<'_>, rows: &[Cells<'_>], index: &Index<'_>) -> Atlas {
    let mut atlas = Atlas { maps: IndexMap::new(), spots: BTreeMap::new(), has_gaps: false };
    let mut objects = Vec::new();
    for row in rows {
        row.require("file", text!("the name of its `.tmx` file"));
        let file = row.string("file").unwrap_or_default();
        let tiles = loader.draft.tile_maps.get(&file);
        atlas.has_gaps |= tiles.is_none();
        if tiles.is_none() && row.has("file") && !loader.draft.findings.has_errors() {
            row.error(
                "missing-file",
                "file",
                text!("`{file}` was not read", file),
                text!("write a map's file in its own cell"),
            );
        }
        let markers = tiles.into_iter().flat_map(|tiles| &tiles.markers);
        objects.extend(markers.map(|marker| Object {
            loader,
            map: row.id,
            file: file.clone(),
            marker,
        }));
        let map = Map {
            name: row.name(),
            terrain: row.string("terrain"),
            encounter_rate: row.within("encounter_rate", 0.0..=1.0).unwrap_or(0.1),
            tiles: tiles.map_or_else(|| Arc::new(TileMap::default()), Arc::clone),
            people: Vec::new(),
            warps: Vec::new(),
        };
        atlas.maps.insert(row.id.to_owned(), map);
    }
    // People first, since no spot may be where one stands; and warps last, since they lead to spots.
    objects.sort_by_key(|object| {
        ["spot", "warp"].iter().position(|class| *class == object.marker.class)
    });
    objects.iter().for_each(|object| add(object, &mut atlas, index));
    atlas
}

fn add(object: &Object<'_>, atlas: &mut Atlas, index: &Index<'_>) {
    let Marker { class, name, tile, .. } = object.marker;
    match class.as_str() {
        known if CLASSES.contains(&known) && !object.marker.is_on_map => {
            let (message, remedy) = (
                text!("the {class} `{name}` is off the map, and is left out", class, name),
                text!("move it onto the map, or remove it"),
            );
            object.loader.findings.borrow_mut().warning("bad-map", object.place(), message, remedy);
        }
        "npc" | "trainer" => {
            let is_trainer = class == "trainer";
            let id = object.id_in(name, if is_trainer { &index.trainers } else { &index.npcs });
            let person =
                id.map(|id| Person { id, is_trainer, tile: *tile, facing: object.facing() });
            atlas.maps[object.map].people.extend(person);
        }
        "spot" => {
            if !atlas.maps[object.map].is_free(*tile) {
                object.error(
                    "bad-map",
                    text!("nobody can stand on the spot `{name}`", name),
                    text!("move it to a free tile"),
                );
            }
            let position =
                Position { map: object.map.to_owned(), tile: *tile, facing: object.facing() };
            if let Some(Position { tile: [x, y], .. }) =
                atlas.spots.insert(format!("{}.{name}", object.map), position)
            {
                let message = text!(
                    "the spot `{name}` is there twice: here and at column {x}, row {y}",
                    name,
                    x,
                    y
                );
                object.error("duplicate-id", message, text!("give one of them another name"));
            }
        }
        "warp" => {
            let warp = object.warp(atlas, index);
            atlas.maps[object.map].warps.extend(warp);
        }
        // Any other class is the game's own.
        _ => nearest(class, CLASSES).into_iter().for_each(|near| {
            let (message, remedy) = (
                text!("nothing reads the class `{class}`", class),
                text!("did you mean `{near}`?", near),
            );
            object.loader.findings.borrow_mut().warning(
                "unknown-choice",
                object.place(),
                message,
                remedy,
            );
        }),
    }
}
