//! The `teams` table.

use std::collections::BTreeMap;

use sonmat_engine::{Fighter, Side, StatId, UnitKind};

use super::cells::Cells;
use super::names::Names;
use crate::Lineup;

pub(super) fn compile(
    rows: &[Cells<'_>],
    names: &Names,
    level: Option<StatId>,
) -> BTreeMap<String, Lineup> {
    let members = |row: &Cells<'_>| {
        row.belongs_to(row.address());
        if names.units.exact(row.id).is_some() {
            let message =
                format!("`{}` is both a team and a unit, and as a side it means the team", row.id);
            row.warning("duplicate-id", "id", message, "give the team another id");
        }
        // Unlike other lists, a team may hold a unit more than once.
        row.list("units")
            .iter()
            .filter_map(|name| row.resolve("units", name, &names.units))
            .collect()
    };
    let own: Vec<Vec<UnitKind>> = rows.iter().map(members).collect();
    let lineup = |(row, units): (&Cells<'_>, &Vec<UnitKind>)| {
        if !row.has("waves") {
            row.require("units", "its units, with `;` between them");
        }
        let mut waves = Vec::from_iter((!units.is_empty()).then(|| units.clone()));
        for name in row.list("waves") {
            if let Some(unit) = names.units.get(&name).filter(|_| names.teams.get(&name).is_none())
            {
                waves.push(vec![unit]);
                continue;
            }
            let Some(team) = row.resolve("waves", &name, &names.teams) else { continue };
            if rows[team.0].has("waves") {
                let message = format!("the wave `{}` has waves of its own", rows[team.0].id);
                row.error("unknown-reference", "waves", message, "list those here in its place");
            }
            waves.push(own[team.0].clone());
        }
        if row.has("level") && level.is_none() {
            let message = format!("`{}` has a level, and no stat is named for levels", row.id);
            row.error("missing-setting", "level", message, "name one as `rules.level`");
        }
        let fighters = (0..=u16::MAX).zip(waves).flat_map(|(wave, units)| {
            units.into_iter().map(move |kind| {
                let mut fighter = Fighter::new(kind, Side::A);
                fighter.wave = wave;
                fighter
            })
        });
        (
            row.id.to_owned(),
            Lineup(fighters.collect()).with(level.zip(row.count("level").map(f64::from))),
        )
    };
    rows.iter().zip(&own).map(lineup).collect()
}
