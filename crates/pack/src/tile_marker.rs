//! An object of a map, on the tiles where Tiled shows it.

use std::collections::BTreeMap;

use sonmat_formula::round;
use tiled::{Object, ObjectAlignment, ObjectShape, Tileset};

use crate::TileMap;
use crate::tile_map::text;

/// An object that has a class.
#[derive(Clone, Debug)]
pub(crate) struct Marker {
    pub class: String,
    pub name: String,
    pub tile: [u32; 2],
    pub size: [u32; 2],
    pub is_on_map: bool,
    pub properties: BTreeMap<&'static str, String>,
}

impl Marker {
    /// `offset` is its layer's, in pixels. A tile object inherits its tile's class and properties.
    pub fn of(object: &Object<'_>, offset: [f32; 2], map: &TileMap) -> Option<Self> {
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let inherited = tile.as_ref().map(|tile| &tile.user_type);
        let class =
            [&object.user_type].into_iter().chain(inherited).find(|class| !class.is_empty())?;
        let property = |name| {
            let inherited = || tile.as_ref()?.properties.get(name);
            Some((name, text(object.properties.get(name).or_else(inherited)?)?))
        };
        let points = rotated(outline(object), object.rotation);
        let origin = [object.x + offset[0], object.y + offset[1]];
        let [columns, rows] = [0, 1].map(|axis| {
            let in_tiles = |point: &[f64; 2]| {
                (f64::from(origin[axis]) + point[axis]) / f64::from(map.tile_size[axis])
            };
            covered(points.iter().map(in_tiles), map.size[axis])
        });
        Some(Self {
            class: class.to_lowercase(),
            name: object.name.trim().to_owned(),
            tile: [columns.start, rows.start],
            size: [columns.len() as u32, rows.len() as u32],
            is_on_map: !columns.is_empty() && !rows.is_empty(),
            properties: ["to", "requires", "facing"].into_iter().filter_map(property).collect(),
        })
    }
}

/// An object's corners, in pixels from its own position.
fn outline(object: &Object<'_>) -> Vec<[f32; 2]> {
    let mut size = match &object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => [*width, *height],
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            return points.iter().map(|(x, y)| [*x, *y]).collect();
        }
        ObjectShape::Point(..) => [0.0; 2],
    };
    let mut corner = [0.0; 2];
    if let Some(tile) = object.get_tile() {
        let set = tile.get_tileset();
        let image = tile.get_tile().and_then(|tile| {
            tile.image.as_ref().map(|image| [image.width as f32, image.height as f32])
        });
        let natural = image.unwrap_or([set.tile_width as f32, set.tile_height as f32]);
        if size == [0.0; 2] {
            size = natural;
        }
        let (anchor, shift) = (anchor(set), [set.offset_x as f32, set.offset_y as f32]);
        // The drawing offset is stretched with the tile.
        corner =
            [0, 1].map(|axis| (shift[axis] / natural[axis].max(1.0) - anchor[axis]) * size[axis]);
    }
    let [left, top] = corner;
    let [right, bottom] = [left + size[0], top + size[1]];
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// Where a tile object's position is within it, as shares of its width and height.
fn anchor(set: &Tileset) -> [f32; 2] {
    match set.object_alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}

/// Tiled turns an object clockwise about its position.
fn rotated(points: Vec<[f32; 2]>, degrees: f32) -> Vec<[f64; 2]> {
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    let turn = |[x, y]: [f64; 2]| [x * cos - y * sin, x * sin + y * cos];
    points.into_iter().map(|point| turn(point.map(f64::from))).collect()
}

/// Along one axis, those of a map's `count` tiles that these points span: at least one, unless it is off the map.
fn covered(points: impl Iterator<Item = f64> + Clone, count: u32) -> std::ops::Range<u32> {
    let low = points.clone().reduce(f64::min).unwrap_or(0.0);
    let high = points.reduce(f64::max).unwrap_or(0.0);
    let length = round(high - low).max(1.0);
    // By its middle, so that one placed a little off the grid is where it looks to be.
    let first = ((low + high) / 2.0 - (length - 1.0) / 2.0).floor();
    (first as u32).min(count)..((first + length) as u32).min(count)
}

#[cfg(test)]
mod tests {
    use sonmat_tables::Files;

    use super::*;

    /// The only marker of a map of 10 by 10 tiles, each of 16 pixels. Its tile 1 is an `npc` who faces left.
    fn marker(tile_set: &str, layers: &str) -> Marker {
        let map = format!(
            r#"<map version="1.10" orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1" {tile_set}>
            <tile id="0" type="npc"><properties><property name="facing" value="left"/></properties></tile>
            </tileset>{layers}</map>"#
        );
        let map = TileMap::read(&Files::from_iter([("m", map)]), "m", &mut Default::default());
        map.expect("a sound map").markers.pop().expect("a marker")
    }

    fn layer(object: &str) -> String {
        format!("<objectgroup><object {object}</object></objectgroup>")
    }

    #[test]
    fn a_tile_object_has_its_tiles_class_and_properties_unless_it_has_its_own() {
        let inherited = marker("", &layer(r#"gid="1" x="32" y="48">"#));
        assert_eq!((&*inherited.class, &*inherited.properties["facing"]), ("npc", "left"));
        let facing = r#"<properties><property name="facing" value="up"/></properties>"#;
        let own = marker("", &layer(&format!(r#"gid="1" type="spot" x="32" y="48">{facing}"#)));
        assert_eq!((&*own.class, &*own.properties["facing"]), ("spot", "up"));
    }

    #[test]
    fn a_tile_object_is_placed_by_its_tile_sets_alignment() {
        // Two tiles by two, with its position at the corner of column 4 and row 6.
        let object = layer(r#"gid="1" x="64" y="96" width="32" height="32">"#);
        for (alignment, tile) in [
            ("unspecified", [4, 4]),
            ("topleft", [4, 6]),
            ("top", [3, 6]),
            ("topright", [2, 6]),
            ("left", [4, 5]),
            ("center", [3, 5]),
            ("right", [2, 5]),
            ("bottomleft", [4, 4]),
            ("bottom", [3, 4]),
            ("bottomright", [2, 4]),
        ] {
            let found = marker(&format!(r#"objectalignment="{alignment}""#), &object);
            assert_eq!((found.tile, found.size), (tile, [2, 2]), "{alignment}");
        }
        assert_eq!(marker("", &layer(r#"gid="1" x="64" y="96">"#)).tile, [4, 5]);
        let shifted = r#"><tileoffset x="16" y="-32"/"#;
        assert_eq!(marker(shifted, &layer(r#"gid="1" x="64" y="96">"#)).tile, [5, 3]);
    }

    #[test]
    fn the_offsets_of_a_layer_and_of_its_groups_add_up() {
        let layers = r#"<group offsetx="16" offsety="48"><objectgroup offsetx="32" offsety="-16">
            <object type="spot" x="16" y="16" width="16" height="16"/></objectgroup></group>"#;
        assert_eq!(marker("", layers).tile, [4, 3]);
    }

    #[test]
    fn any_shape_covers_the_tiles_of_the_box_around_it() {
        for (shape, tile, size) in [
            (r#"width="48" height="32"><ellipse/>"#, [2, 3], [3, 2]),
            (r#"><polygon points="0,0 32,-16 -16,16"/>"#, [1, 2], [3, 2]),
            (r#"width="48" height="16" rotation="90">"#, [1, 3], [1, 3]),
            ("><point/>", [2, 3], [1, 1]),
        ] {
            let found = marker("", &layer(&format!(r#"type="warp" x="32" y="48" {shape}"#)));
            assert_eq!((found.tile, found.size), (tile, size), "{shape}");
        }
    }

    #[test]
    fn what_is_past_the_maps_edge_is_not_moved_onto_it() {
        let at =
            |x: i32| marker("", &layer(&format!(r#"type="warp" x="{x}" width="48" height="16">"#)));
        assert_eq!((at(-32).tile, at(-32).size), ([0, 0], [1, 1]));
        assert_eq!([-48, -32, 144, 160].map(|x| at(x).is_on_map), [false, true, true, false]);
    }
}
