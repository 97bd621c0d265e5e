//! A map from Tiled, as a grid.

use std::cell::Cell;
use std::io::{self, Cursor};
use std::path::{Component, Path};

use serde::Serialize;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_tables::Source;
use tiled::{DefaultResourceCache, LayerType, Orientation, Properties, PropertyValue};

use crate::tile_layers::{self, MOST_TILES};
use crate::tile_marker::Marker;

/// A map's own file, its tile sets and its templates. Past this, a template includes itself.
const MOST_FILES: usize = 64;

/// A map's tiles. What blocks the way is read from the same tiles that are drawn.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct TileMap {
    /// Its columns and rows.
    pub size: [u32; 2],
    /// A tile's width and height in pixels.
    pub tile_size: [u32; 2],
    /// Its tile sets, whose tiles are numbered on from 1.
    pub tile_sets: Vec<TileSet>,
    /// Each visible layer's tiles from the bottom layer up, row by row: 0 for none, with Tiled's three flip bits on top.
    pub layers: Vec<Vec<u32>>,
    #[serde(skip)]
    blocked: Vec<bool>,
    #[serde(skip)]
    wild: Vec<bool>,
    #[serde(skip)]
    pub(crate) markers: Vec<Marker>,
}

/// One image of tiles.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TileSet {
    /// The image's name within the pack. A set of single images has none.
    pub image: Option<String>,
    /// The number of its first tile.
    pub first: u32,
    /// The pixels around the tiles.
    pub margin: u32,
    /// The pixels between them.
    pub spacing: u32,
}

impl TileMap {
    /// Whether nobody can walk on a tile, as is so past the edges.
    pub fn blocks(&self, tile: [u32; 2]) -> bool {
        self.index(tile).is_none_or(|index| self.blocked[index])
    }

    /// Whether a step onto a tile may start a battle.
    pub fn has_encounters(&self, tile: [u32; 2]) -> bool {
        self.index(tile).is_some_and(|index| self.wild[index])
    }

    fn index(&self, [x, y]: [u32; 2]) -> Option<usize> {
        (x < self.size[0] && y < self.size[1]).then(|| (y * self.size[0] + x) as usize)
    }

    /// Maps share their tile sets, and `parsed` keeps those from one map to the next.
    pub(crate) fn read(
        source: &dyn Source,
        file: &str,
        parsed: &mut DefaultResourceCache,
    ) -> Result<Self, Diagnostics> {
        let fail = |what: Text, remedy: Text| {
            Diagnostics::of_error(
                "bad-map",
                Place::file(file),
                text!("`{name}` {what}", name = file, what),
                remedy,
            )
        };
        tile_layers::check(&source.bytes(file)?)
            .map_err(|what| fail(what, text!("restore it, or save it again from Tiled")))?;
        // Cached files count toward `MOST_FILES`, so a failure is tried again with an empty cache.
        let map = parse(source, file, parsed).or_else(|_| {
            *parsed = DefaultResourceCache::new();
            parse(source, file, parsed)
        });
        let map = map.map_err(|error| {
            fail(
                text!("cannot be read: {error}", error = Text::relayed(error)),
                text!("save it from Tiled as a `.tmx` file, without Zstandard"),
            )
        })?;
        let count = u64::from(map.width) * u64::from(map.height);
        let is_grid =
            map.orientation == Orientation::Orthogonal && map.tile_width > 0 && map.tile_height > 0;
        if map.infinite() || !is_grid || count > MOST_TILES {
            let what =
                text!("is not a finite, orthogonal map of at most {MOST_TILES} tiles", MOST_TILES);
            return Err(fail(what, text!("change that in its properties")));
        }
        let mut first = 1u32;
        let tile_set = |set: &std::sync::Arc<tiled::Tileset>| TileSet {
            image: set.image.as_ref().map(|image| name_of(&image.source)),
            first: {
                let own = first;
                first = first.saturating_add(set.tilecount);
                own
            },
            margin: set.margin,
            spacing: set.spacing,
        };
        let mut grid = Self {
            size: [map.width, map.height],
            tile_size: [map.tile_width, map.tile_height],
            tile_sets: map.tilesets().iter().map(tile_set).collect(),
            blocked: vec![false; count as usize],
            wild: vec![false; count as usize],
            ..Self::default()
        };
        map.layers().for_each(|layer| grid.add(&layer, true, [0.0; 2]));
        Ok(grid)
    }

    /// `offset` is that of the groups around the layer, in pixels.
    fn add(&mut self, layer: &tiled::Layer<'_>, is_shown: bool, offset: [f32; 2]) {
        let offset = [offset[0] + layer.offset_x, offset[1] + layer.offset_y];
        let is_shown = is_shown && layer.visible;
        match layer.layer_type() {
            LayerType::Group(group) => {
                group.layers().for_each(|inner| self.add(&inner, is_shown, offset))
            }
            LayerType::Objects(objects) => {
                let markers: Vec<Marker> = objects
                    .objects()
                    .filter_map(|object| Marker::of(&object, offset, self))
                    .collect();
                self.markers.extend(markers);
            }
            LayerType::Tiles(tiles) => {
                let mut numbers = vec![0; self.blocked.len()];
                for (index, number) in numbers.iter_mut().enumerate() {
                    let (x, y) = (index as u32 % self.size[0], index as u32 / self.size[0]);
                    let Some(tile) = tiles.get_tile(x as i32, y as i32) else { continue };
                    let flips = u32::from(tile.flip_h) << 31
                        | u32::from(tile.flip_v) << 30
                        | u32::from(tile.flip_d) << 29;
                    *number = self.tile_sets[tile.tileset_index()].first.saturating_add(tile.id())
                        | flips;
                    let has =
                        |name| tile.get_tile().is_some_and(|data| is_set(&data.properties, name));
                    self.blocked[index] |= has("blocks");
                    self.wild[index] |= has("encounters");
                }
                self.layers.extend(is_shown.then_some(numbers));
            }
            LayerType::Image(_) => {}
        }
    }
}

pub(crate) fn text(value: &PropertyValue) -> Option<String> {
    match value {
        PropertyValue::StringValue(text) => Some(text.trim().to_owned()),
        PropertyValue::BoolValue(flag) => Some(flag.to_string()),
        PropertyValue::IntValue(number) => Some(number.to_string()),
        _ => None,
    }
}

fn is_set(properties: &Properties, name: &str) -> bool {
    let value = properties.get(name).and_then(text);
    value.is_some_and(|value| value == "1" || sonmat_tables::flag(&value) == Some(true))
}

/// A path as a source names it, with `..` resolved.
fn name_of(path: &Path) -> String {
    let mut parts: Vec<String> = Vec::new();
    for part in path.components().filter(|part| *part != Component::CurDir) {
        if part == Component::ParentDir && parts.last().is_some_and(|last| last != "..") {
            parts.pop();
        } else {
            parts.push(part.as_os_str().to_string_lossy().into_owned());
        }
    }
    parts.join("/")
}

fn parse(
    source: &dyn Source,
    file: &str,
    parsed: &mut DefaultResourceCache,
) -> tiled::Result<tiled::Map> {
    let opened = Cell::new(parsed.tilesets.len() + parsed.templates.len());
    let read = |path: &Path| {
        if opened.replace(opened.get() + 1) >= MOST_FILES {
            return Err(io::Error::other(format!("it uses over {MOST_FILES} files")));
        }
        source.read(&name_of(path)).map(Cursor::new)
    };
    let mut loader = tiled::Loader::with_cache_and_reader(std::mem::take(parsed), read);
    let map = loader.load_tmx_map(file);
    (*parsed, _) = loader.into_inner();
    map
}

#[cfg(test)]
mod tests {
    use sonmat_tables::Files;

    use super::*;

    #[test]
    fn the_limit_on_a_maps_files_does_not_depend_on_the_maps_before_it() {
        let mut parsed = DefaultResourceCache::new();
        // With the map's own file, 63 tile sets make 64.
        for (sets, is_read) in [(0..40, true), (40..103, true), (40..104, false)] {
            let (mut files, mut listed) = (Files::default(), String::new());
            for set in sets.clone() {
                let tiles = r#"<tileset name="t" tilewidth="8" tileheight="8" tilecount="0" columns="0"></tileset>"#;
                files.insert(format!("{set}.tsx"), tiles);
                listed += &format!(r#"<tileset firstgid="{}" source="{set}.tsx"/>"#, set + 1);
            }
            let map = r#"<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">"#;
            files.insert("m.tmx", format!("{map}{listed}</map>"));
            assert_eq!(TileMap::read(&files, "m.tmx", &mut parsed).is_ok(), is_read, "{sets:?}");
        }
    }
}
