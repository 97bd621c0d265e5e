//! The `quests` and `objectives` tables.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use sonmat_diagnostics::text;

use super::{Cells, Index, Rows};
use crate::{Deed, Objective, Quest, schema};

const DEEDS: &[(&str, Deed)] = &[
    ("defeat", Deed::Defeat),
    ("catch", Deed::Catch),
    ("hold", Deed::Hold),
    ("level", Deed::Level),
    ("win", Deed::Win),
    ("talk", Deed::Talk),
    ("reach", Deed::Reach),
];

pub(super) fn compile(rows: &Rows<'_>, index: &Index<'_>) -> IndexMap<String, Quest> {
    let mut quests: IndexMap<String, Quest> =
        rows[schema::QUESTS].iter().map(|row| (row.id.to_owned(), quest(row, index))).collect();
    for row in &rows[schema::OBJECTIVES] {
        row.require("quest", text!("the quest that it is part of"));
        if let Some((quest, objective)) =
            row.reference("quest", &index.quests).zip(objective(row, index))
        {
            quests[quest.0].objectives.push(objective);
        }
    }
    let mut open = BTreeSet::new();
    loop {
        let known = open.len();
        for (id, quest) in &quests {
            if quest.after.iter().all(|before| open.contains(before)) {
                open.insert(id);
            }
        }
        if open.len() == known {
            break;
        }
    }
    for (row, _) in
        rows[schema::QUESTS].iter().zip(quests.keys()).filter(|(_, id)| !open.contains(id))
    {
        let message = text!(
            "`{id}` can never start, since the quests before it wait for each other",
            id = row.id
        );
        row.error("quest-cycle", "after", message, text!("take one of them out of an `after`"));
    }
    quests
}

fn quest(row: &Cells<'_>, index: &Index<'_>) -> Quest {
    if row.has("gift") {
        row.require("gift_level", text!("the level of the creature that is given"));
    }
    Quest {
        name: row.name(),
        description: row.label("description", ""),
        giver: row.id_in("giver", &index.npcs),
        after: row.ids_in("after", &index.quests),
        offer: row.lines("offer"),
        thanks: row.lines("thanks"),
        objectives: Vec::new(),
        gold: row.amount("gold"),
        exp: row.amount("exp"),
        items: row.ids_in("items", &index.items),
        gift: row.reference("gift", &index.names.units).zip(row.count("gift_level")),
        ends: row.flag("ends").unwrap_or(false),
    }
}

fn objective(row: &Cells<'_>, index: &Index<'_>) -> Option<Objective> {
    row.require("do", text!("a kind of objective, such as `defeat`"));
    let deed = row.choice("do", DEEDS)?;
    let needed = |known: &super::Dictionary<_>| {
        row.require("what", text!("the id of a row of the {noun}s", noun = known.noun));
        row.id_in("what", known)
    };
    let what = match deed {
        Deed::Defeat => needed(&index.trainers),
        Deed::Hold => needed(&index.items),
        Deed::Talk => needed(&index.npcs),
        Deed::Reach => needed(&index.maps),
        Deed::Catch | Deed::Win => row.id_in("what", &index.names.units),
        Deed::Level => {
            row.unused("what", text!("any creature of the party counts"));
            row.require("count", text!("the level to reach"));
            None
        }
    };
    let count = row.count("count").unwrap_or(1);
    if count > 1 && (deed == Deed::Defeat || (deed == Deed::Catch && what.is_some())) {
        row.error(
            "out-of-range",
            "count",
            text!("`{id}` can only be met once", id = row.id),
            text!("empty the cell"),
        );
    }
    Some(Objective { id: row.id.to_owned(), deed, what, count })
}
