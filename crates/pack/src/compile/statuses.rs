//! The `statuses` and `modifiers` tables.

use sonmat_engine::rules::{Modifier, ModifierKind, Stacking, Status, Trigger};
use sonmat_engine::{Defs, Id, StatusId, Time, TriggerId};

use super::Rows;
use super::actions::{Actions, Stage};
use super::cells::Cells;
use super::effects::MAX_TAGS;
use super::names::Names;
use super::scope::Usage;
use crate::{Label, schema};

const STACKINGS: &[(&str, Stacking)] = &[
    ("refresh", Stacking::Refresh),
    ("add", Stacking::Add),
    ("replace", Stacking::Replace),
    ("extend", Stacking::Extend),
    ("keep", Stacking::Keep),
];

const MODIFIER_KINDS: &[(&str, ModifierKind)] = &[
    ("flat", ModifierKind::Flat),
    ("percent", ModifierKind::Percent),
    ("multiply", ModifierKind::Multiply),
];

pub(super) fn compile(
    rows: &Rows<'_>,
    names: &Names,
    triggers: &Defs<TriggerId, Trigger>,
    actions: &mut Actions,
) -> (Defs<StatusId, Status>, Defs<StatusId, Label>) {
    let mut statuses: Defs<StatusId, Status> = Defs::default();
    let mut snapshots = 0..;
    for (index, row) in rows[schema::STATUSES].iter().enumerate() {
        let id = StatusId::at(index);
        let stacking = row.choice("stacking", STACKINGS).unwrap_or(Stacking::Refresh);
        if stacking == Stacking::Add {
            row.require("max_stacks", "the most stacks that can add up");
        }
        let on_tick = actions.of_status(id, Stage::Tick);
        if !on_tick.is_empty() {
            row.require("period", "the seconds between its ticks");
        }
        let period = row.seconds("period");
        if period == Some(Time::ZERO) {
            row.error(
                "out-of-range",
                "period",
                format!("`{}` has a period of 0", row.id),
                "give a time above 0, or empty the cell",
            );
        }
        let partial_tick = row.flag("partial_tick").unwrap_or(false);
        if partial_tick && !row.has("period") {
            row.unused("partial_tick", "the status has no `period`");
        }
        statuses.push(Status {
            id: row.id.to_owned(),
            duration: row.time_formula("duration", names, Usage::Timing),
            period,
            partial_tick,
            stacking,
            max_stacks: row.count("max_stacks").unwrap_or(u16::MAX),
            snapshot: row.flag("snapshot").filter(|keeps| *keeps).and_then(|_| snapshots.next()),
            world_clock: row.choice("clock", &[("unit", false), ("world", true)]).unwrap_or(false),
            stuns: row.flag("stuns").unwrap_or(false),
            tags: tags(row, names),
            occasions: 0,
            modifiers: Vec::new(),
            affects: Vec::new(),
            on_apply: actions.of_status(id, Stage::Apply),
            on_tick,
            on_expire: actions.of_status(id, Stage::Expire),
        });
    }
    // A trigger whose row is bad has a stand-in for its status, which may not exist.
    for trigger in
        triggers.iter().filter(|trigger| trigger.status.index() < rows[schema::STATUSES].len())
    {
        statuses[trigger.status].occasions |= trigger.on.bit();
    }
    for (status, modifier) in rows[schema::MODIFIERS].iter().filter_map(|row| modifier(row, names))
    {
        statuses[status].modifiers.push(modifier);
    }
    (statuses, rows[schema::STATUSES].iter().map(Cells::name).collect())
}

fn tags(row: &Cells<'_>, names: &Names) -> u64 {
    let tags = row.references("tags", &names.tags);
    if tags.iter().any(|tag| tag.0 >= MAX_TAGS) {
        row.error(
            "out-of-range",
            "tags",
            format!("the pack has over {MAX_TAGS} tags"),
            "merge or remove some",
        );
    }
    tags.iter().fold(0, |bits, tag| bits | 1 << (tag.0 % MAX_TAGS))
}

/// The status that a modifier's, a trigger's or an action's row belongs to.
pub(super) fn carrier(row: &Cells<'_>, names: &Names) -> Option<StatusId> {
    row.require("status", "the id of the status that carries it");
    let status = row.reference("status", &names.statuses)?;
    row.belongs_to(format!("statuses.{}", names.statuses.name(status)));
    Some(status)
}

fn modifier(row: &Cells<'_>, names: &Names) -> Option<(StatusId, Modifier)> {
    let status = carrier(row, names);
    row.require("stat", "the stat to change");
    row.require("kind", "`flat`, `percent` or `multiply`");
    row.require("value", "a number, or a formula of `stacks`");
    let (stat, kind) = (row.reference("stat", &names.stats), row.choice("kind", MODIFIER_KINDS));
    let value = row.formula("value", names, Usage::Modifier);
    Some((status?, Modifier { stat: stat?, kind: kind?, value: value? }))
}
