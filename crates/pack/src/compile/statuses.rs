//! The `statuses` and `modifiers` tables.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{
    Formula, Modifier, ModifierKind, Per, Rules, Stacking, Status, StatusClock, Variable,
};
use sonmat_engine::{Defs, Id, StatusId, Time};

use super::actions::{Actions, Stage};
use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;
use super::{Rows, tags};
use crate::{Label, schema};

const PERS: &[(&str, Per)] =
    &[("holder", Per::Holder), ("source", Per::Source), ("application", Per::Application)];
const CLOCKS: &[(&str, StatusClock)] =
    &[("unit", StatusClock::Unit), ("world", StatusClock::World), ("turns", StatusClock::Turns)];
const STACKINGS: &[(&str, Stacking)] = &[
    ("refresh", Stacking::Refresh),
    ("add", Stacking::Add),
    ("replace", Stacking::Replace),
    ("extend", Stacking::Extend),
    ("keep", Stacking::Keep),
];
const RESTARTS: &[(&str, [bool; 2])] = &[
    ("duration", [true, false]),
    ("ticks", [false, true]),
    ("both", [true, true]),
    ("neither", [false, false]),
];

const MODIFIER_KINDS: &[(&str, ModifierKind)] = &[
    ("flat", ModifierKind::Flat),
    ("percent", ModifierKind::Percent),
    ("multiply", ModifierKind::Multiply),
    ("override", ModifierKind::Override),
];

pub(super) fn compile(
    rows: &Rows<'_>,
    names: &Names,
    actions: &mut Actions,
) -> (Defs<StatusId, Status>, Defs<StatusId, Label>) {
    let own = rows[schema::STATUSES].iter().enumerate();
    let mut statuses: Defs<StatusId, Status> =
        own.map(|(index, row)| status(row, StatusId::at(index), names, actions)).collect();
    for (status, modifier) in rows[schema::MODIFIERS].iter().filter_map(|row| modifier(row, names))
    {
        statuses[status].modifiers.push(modifier);
    }
    (statuses, rows[schema::STATUSES].iter().map(Cells::name).collect())
}

fn status(row: &Cells<'_>, id: StatusId, names: &Names, actions: &mut Actions) -> Status {
    let (per, stacking) = (
        row.choice("per", PERS).unwrap_or(Per::Holder),
        row.choice("stacking", STACKINGS).unwrap_or(Stacking::Refresh),
    );
    if per == Per::Application && stacking != Stacking::Add {
        row.unused("stacking", text!("each application stands alone"));
    } else if stacking == Stacking::Add {
        row.require("max_stacks", text!("the most stacks that can add up"));
    }
    if per == Per::Application || stacking == Stacking::Keep {
        row.unused("restarts", text!("applying it again leaves an instance as it is"));
    }
    let [on_apply, on_tick] = [Stage::Apply, Stage::Tick].map(|stage| {
        actions.of_status(id, stage).into_iter().map(|(_, action)| action).collect::<Vec<_>>()
    });
    if !on_tick.is_empty() {
        row.require("period", text!("the seconds between its ticks"));
    }
    let period = row.time_formula("period", names, Usage::Status);
    if period
        .as_ref()
        .and_then(Formula::as_constant)
        .is_some_and(|seconds| seconds >= 0.0 && Time::from_seconds(seconds) == Time::ZERO)
    {
        row.error(
            "out-of-range",
            "period",
            text!("`{id}` has a period of 0", id = row.id),
            text!("give a time above 0, or empty the cell"),
        );
    }
    let partial_tick = row.flag("partial_tick").unwrap_or(false);
    if partial_tick && !row.has("period") {
        row.unused("partial_tick", text!("the status has no `period`"));
    }
    let clock = row.choice("clock", CLOCKS).unwrap_or(StatusClock::Unit);
    if clock == StatusClock::Turns && !names.has_turns {
        row.needs_turns("clock");
    }
    Status {
        id: row.id.to_owned(),
        duration: row.time_formula("duration", names, Usage::Status),
        period,
        partial_tick,
        per,
        stacking,
        restarts: row.choice("restarts", RESTARTS),
        max_stacks: row.count("max_stacks").unwrap_or(u16::MAX),
        value: row.formula("value", names, Usage::Status),
        absorbs: row.formula("absorbs", names, Usage::Status),
        snapshots: row.flag("snapshot").unwrap_or(false),
        clock,
        persists: row.flag("persists").unwrap_or(false),
        stuns: row.flag("stuns").unwrap_or(false),
        tags: tags::bits(row, names),
        grants: row.references("grants", &names.skills),
        seals: row.references("seals", &names.skills),
        policy: row.reference("policy", &names.policies),
        modifiers: Vec::new(),
        on_apply,
        on_tick,
        on_end: actions.of_status(id, Stage::End),
        links: Default::default(),
    }
}

/// A maximum that followed its own resource could chase itself for ever, so none may follow a holder's state.
pub(super) fn check_maxima(rows: &[Cells<'_>], names: &Names, rules: &Rules) {
    let Some(max) = rules
        .resources
        .iter()
        .map(|resource| resource.max)
        .find(|max| rules.reactive_stats().contains(max))
    else {
        return;
    };
    let is_live = |variable: &Variable| {
        matches!(
            variable,
            Variable::SettledResource(_) | Variable::Stacks(..) | Variable::Tagged(..)
        )
    };
    for row in rows {
        let Some(status) = row
            .text("status")
            .and_then(|name| names.statuses.get(&name))
            .map(|id| &rules.statuses[id])
        else {
            continue;
        };
        let own =
            status.modifiers.iter().find(|own| own.value.address() == row.address_of("value"));
        if status.links.affects.contains(&max)
            && own.is_some_and(|own| own.value.variables().iter().any(is_live))
        {
            let message = text!(
                "`{id}` reads its holder's resources or statuses, and its status moves `{stat}`",
                id = row.id,
                stat = rules.stats[max].id
            );
            row.error("stat-cycle", "value", message, text!("work the number out in the status's `value`, or move this modifier to a status of its own"));
        }
    }
}

/// The status that a modifier's, a trigger's or an action's row belongs to.
pub(super) fn owning_status(row: &Cells<'_>, names: &Names) -> Option<StatusId> {
    row.require("status", text!("the id of the status that carries it"));
    let status = row.reference("status", &names.statuses)?;
    row.belongs_to(format!("statuses.{}", names.statuses.name(status)));
    Some(status)
}

fn modifier(row: &Cells<'_>, names: &Names) -> Option<(StatusId, Modifier)> {
    let status = owning_status(row, names);
    row.require("stat", text!("the stat to change"));
    row.require("kind", text!("`flat`, `percent`, `multiply` or `override`"));
    row.require("value", text!("a number, or a formula of `stacks`"));
    let (stat, kind) = (row.reference("stat", &names.stats), row.choice("kind", MODIFIER_KINDS));
    let value = row.formula("value", names, Usage::Modifier);
    Some((status?, Modifier { stat: stat?, kind: kind?, value: value? }))
}
