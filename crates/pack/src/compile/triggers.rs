//! The `triggers` table.

use sonmat_engine::rules::{Occasion, Origins, Trigger};
use sonmat_engine::{Defs, Id, SignalId, TriggerId};

use super::actions::Actions;
use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;
use super::statuses::carrier;

pub(super) fn compile(
    rows: &[Cells<'_>],
    names: &Names,
    actions: &mut Actions,
) -> Defs<TriggerId, Trigger> {
    let mut rows: Vec<&Cells<'_>> = rows.iter().collect();
    rows.sort_by_key(|row| names.triggers.get(row.id));
    let trigger = |(index, row): (usize, &Cells<'_>)| {
        let status = carrier(row, names).unwrap_or_default();
        let on = occasion(row, names);
        Trigger {
            id: row.id.to_owned(),
            status,
            on,
            from: origins(row, on),
            skills: row.references("skills", &names.skills),
            condition: row.formula("if", names, Usage::Trigger),
            actions: actions.of_trigger(TriggerId::at(index)),
        }
    };
    rows.into_iter().enumerate().map(trigger).collect()
}

fn occasion(row: &Cells<'_>, names: &Names) -> Occasion {
    let signal =
        Occasion::Signal(row.reference("signal", &names.signals).unwrap_or(SignalId::at(0)));
    let occasions = [
        ("hit_dealt", Occasion::HitDealt),
        ("hit_taken", Occasion::HitTaken),
        ("evaded", Occasion::Evaded),
        ("parry", Occasion::Parry),
        ("kill", Occasion::Kill),
        ("death", Occasion::Death),
        ("skill_start", Occasion::SkillStart),
        ("skill_end", Occasion::SkillEnd),
        ("switch_in", Occasion::SwitchIn),
        ("switch_out", Occasion::SwitchOut),
        ("signal", signal),
    ];
    row.require("on", "an occasion, such as `hit_dealt`");
    let on = row.choice("on", &occasions);
    if on == Some(signal) {
        row.require("signal", "the name of the signal");
    } else if on.is_some() {
        row.unused("signal", "`on` is not `signal`");
    }
    on.unwrap_or(Occasion::Death)
}

fn origins(row: &Cells<'_>, on: Occasion) -> Origins {
    // By default only skills' hits count, so that two reflections do not answer each other. A fall counts whatever caused it.
    let any = matches!(on, Occasion::Kill | Occasion::Death);
    if !row.has("from") {
        return Origins { skills: true, statuses: any, triggers: any };
    }
    let kinds = [("skill", 0), ("status", 1), ("trigger", 2)];
    let listed: Vec<u8> =
        row.list("from").iter().filter_map(|kind| row.choose("from", kind, &kinds)).collect();
    Origins {
        skills: listed.contains(&0),
        statuses: listed.contains(&1),
        triggers: listed.contains(&2),
    }
}
