//! The `triggers` table.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Occasion, OriginKind, Trigger};
use sonmat_engine::{Defs, Id, TriggerId};

use super::actions::Actions;
use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;
use super::statuses::owning_status;

pub(super) fn compile(
    rows: &[Cells<'_>],
    names: &Names,
    actions: &mut Actions,
) -> Defs<TriggerId, Trigger> {
    let mut rows: Vec<&Cells<'_>> = rows.iter().collect();
    rows.sort_by_key(|row| names.triggers.get(row.id));
    let trigger = |(index, row): (usize, &Cells<'_>)| {
        let status = owning_status(row, names).unwrap_or_default();
        let on = occasion(row);
        Trigger {
            id: row.id.to_owned(),
            status,
            on,
            signal: row.reference("signal", &names.signals).filter(|_| on == Occasion::Signal),
            watch: row.selector("watch", names),
            from: origins(row, on),
            skills: row.references("skills", &names.skills),
            statuses: row.references("statuses", &names.statuses),
            condition: row.formula("if", names, Usage::Trigger),
            actions: actions.of_trigger(TriggerId::at(index)),
        }
    };
    rows.into_iter().enumerate().map(trigger).collect()
}

fn occasion(row: &Cells<'_>) -> Occasion {
    row.require("on", text!("an occasion, such as `hit_dealt`"));
    let on = row.choice("on", Occasion::ALL);
    if on == Some(Occasion::Signal) {
        row.require("signal", text!("the name of the signal"));
    } else if on.is_some() {
        row.unused("signal", text!("`on` is not `signal`"));
    }
    on.unwrap_or(Occasion::Death)
}

fn origins(row: &Cells<'_>, on: Occasion) -> Vec<OriginKind> {
    let kinds = [
        ("skill", OriginKind::Skill),
        ("status", OriginKind::Status),
        ("trigger", OriginKind::Trigger),
    ];
    // By default only skills count, so that two reflections do not answer each other. Damage is changed, and a fall counts, whatever caused it.
    let is_for_any = row.has("statuses")
        || matches!(
            on,
            Occasion::BeforeHitDealt
                | Occasion::BeforeHitTaken
                | Occasion::BeforeFall
                | Occasion::Kill
                | Occasion::Death
        );
    match row.has("from") {
        true => {
            row.list("from").iter().filter_map(|kind| row.choose("from", kind, &kinds)).collect()
        }
        false if is_for_any => kinds.map(|(_, kind)| kind).to_vec(),
        false => vec![OriginKind::Skill],
    }
}
