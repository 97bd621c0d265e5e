//! The `items` and `encounters` tables.

use indexmap::IndexMap;
use sonmat_diagnostics::text;

use super::{Cells, Index};
use crate::{Encounter, Item};

pub(super) fn items(rows: &[Cells<'_>], index: &Index<'_>) -> IndexMap<String, Item> {
    let item = |row: &Cells<'_>| {
        if row.has("equips") {
            row.require("slot", text!("the slot that it takes, such as `weapon`"));
        } else {
            row.unused("slot", text!("the item has no `equips`"));
        }
        let item = Item {
            name: row.name(),
            description: row.label("description", ""),
            price: row.amount("price"),
            skill: row.reference("skill", &index.names.skills),
            equips: row.reference("equips", &index.names.statuses).zip(row.string("slot")),
        };
        (row.id.to_owned(), item)
    };
    rows.iter().map(item).collect()
}

pub(super) fn encounters(rows: &[Cells<'_>], index: &Index<'_>) -> Vec<Encounter> {
    let encounter = |row: &Cells<'_>| {
        row.require("area", text!("the id of a map, or the name of an area"));
        let area = if index.maps.iter().len() > 0 {
            row.id_in("area", &index.maps)
        } else {
            row.string("area")
        };
        let unit = |name: &String| row.resolve("species", name, &index.names.units);
        Encounter {
            area: area.unwrap_or_default(),
            species: row.list("species").iter().filter_map(unit).collect(),
            levels: levels(row),
            weight: row.within("weight", 0.0..=1e9).unwrap_or(1.0),
            drops: row.ids_in("drops", &index.items),
        }
    };
    rows.iter().map(encounter).collect()
}

fn levels(row: &Cells<'_>) -> [u16; 2] {
    row.require("levels", text!("a level, or the least and the greatest as `4;7`"));
    let level = |text: &String| text.parse::<u16>().ok().filter(|level| *level > 0);
    match row.list("levels").iter().map(level).collect::<Vec<_>>()[..] {
        [] => [1, 1],
        [Some(level)] => [level; 2],
        [Some(least), Some(greatest)] if least <= greatest => [least, greatest],
        _ => {
            let message =
                text!("`levels` cannot be `{row}`", row = row.text("levels").unwrap_or_default());
            row.error(
                "out-of-range",
                "levels",
                message,
                text!("give a level, or the least and the greatest as `4;7`"),
            );
            [1, 1]
        }
    }
}
