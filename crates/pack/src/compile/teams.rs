//! The `teams` and `members` tables.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use sonmat_diagnostics::text;
use sonmat_engine::{Fighter, Side, StatId, UnitKind};

use super::cells::Cells;
use super::names::{Names, open_columns};
use super::{Loader, Rows};
use crate::{Lineup, schema};

/// Bounds the memory that one row can ask for.
const MOST_COPIES: f64 = 1000.0;

/// The columns of a table that give its fighters base values.
struct StatColumns {
    level: Option<StatId>,
    others: Vec<(StatId, String)>,
}

impl StatColumns {
    fn of(loader: &Loader<'_>, names: &Names, table: &str, level: Option<StatId>) -> Self {
        let stat = |column: String| Some((names.declared_stat(&column)?, column));
        Self { level, others: open_columns(loader, table).into_iter().filter_map(stat).collect() }
    }

    fn read(&self, row: &Cells<'_>) -> Vec<(StatId, f64)> {
        if row.has("level") && self.level.is_none() {
            let message = text!("`{id}` has a level, and no stat is named for levels", id = row.id);
            row.error("missing-setting", "level", message, text!("name one as `rules.level`"));
        }
        let others =
            self.others.iter().filter_map(|(stat, column)| Some((*stat, row.number(column)?)));
        self.level.zip(row.count("level").map(f64::from)).into_iter().chain(others).collect()
    }
}

/// The first value for a stat counts, so a member's own comes before its team's.
fn with_stats(mut fighter: Fighter, stats: &[(StatId, f64)]) -> Fighter {
    fighter.stats.extend(stats);
    fighter
}

fn in_wave(kind: UnitKind, wave: u16) -> Fighter {
    let mut fighter = Fighter::new(kind, Side::A);
    fighter.wave = wave;
    fighter
}

pub(super) fn compile(
    loader: &Loader<'_>,
    all: &Rows<'_>,
    names: &Names,
    level: Option<StatId>,
) -> IndexMap<String, Lineup> {
    let (rows, columns) =
        (&all[schema::TEAMS], StatColumns::of(loader, names, schema::TEAMS, level));
    let mut own: Vec<Vec<Fighter>> = rows.iter().map(|row| listed(row, names)).collect();
    let of_members = StatColumns::of(loader, names, schema::MEMBERS, level);
    let mut has_members = vec![false; rows.len()];
    for row in &all[schema::MEMBERS] {
        row.require("team", text!("the team that it is in"));
        let Some(team) = row.reference("team", &names.teams) else { continue };
        row.belongs_to(rows[team.0].address());
        has_members[team.0] = true;
        own[team.0].extend(members(row, names, &of_members));
    }
    let stats: Vec<_> = rows.iter().map(|row| columns.read(row)).collect();
    let lineup = |(index, row): (usize, &Cells<'_>)| {
        if own[index].is_empty() && !row.has("waves") && !row.has("units") {
            let cause = if has_members[index] {
                text!("its members come to none")
            } else {
                text!("it has no `units`")
            };
            let remedy = text!("give it units, with `;` between them, or rows of `members`");
            row.error(
                "missing-value",
                "units",
                text!("the team `{id}` is empty: {cause}", id = row.id, cause),
                remedy,
            );
        }
        let numbers: BTreeSet<u16> = own[index].iter().map(|fighter| fighter.wave).collect();
        let of_number =
            |number: u16| own[index].iter().filter(move |fighter| fighter.wave == number);
        let mut waves: Vec<Vec<Fighter>> = numbers
            .into_iter()
            .map(|number| {
                of_number(number).map(|own| with_stats(own.clone(), &stats[index])).collect()
            })
            .collect();
        for name in row.list("waves") {
            if let Some(unit) = names.units.get(&name).filter(|_| names.teams.get(&name).is_none())
            {
                waves.push(vec![with_stats(in_wave(unit, 1), &stats[index])]);
                continue;
            }
            let Some(team) = row.resolve("waves", &name, &names.teams) else { continue };
            let inner = &own[team.0];
            if rows[team.0].has("waves")
                || inner.iter().any(|fighter| fighter.wave != inner[0].wave)
            {
                let message = text!("the wave `{id}` has waves of its own", id = rows[team.0].id);
                row.error(
                    "unknown-reference",
                    "waves",
                    message,
                    text!("list those here in its place"),
                );
            }
            waves.push(
                inner
                    .iter()
                    .map(|own| with_stats(with_stats(own.clone(), &stats[index]), &stats[team.0]))
                    .collect(),
            );
        }
        let fighters = (0..=u16::MAX).zip(waves).flat_map(|(wave, fighters)| {
            fighters.into_iter().map(move |mut fighter| {
                fighter.wave = wave;
                fighter
            })
        });
        (row.id.to_owned(), Lineup(fighters.collect()))
    };
    rows.iter().enumerate().map(lineup).collect()
}

/// Unlike other lists, a team may hold a unit more than once.
fn listed(row: &Cells<'_>, names: &Names) -> Vec<Fighter> {
    row.belongs_to(row.address());
    if names.units.exact(row.id).is_some() {
        let message =
            text!("`{id}` is both a team and a unit, and as a side it means the team", id = row.id);
        row.warning("duplicate-id", "id", message, text!("give the team another id"));
    }
    row.list("units")
        .iter()
        .filter_map(|name| Some(in_wave(row.resolve("units", name, &names.units)?, 1)))
        .collect()
}

fn members(row: &Cells<'_>, names: &Names, columns: &StatColumns) -> Vec<Fighter> {
    row.require("unit", text!("a unit's id"));
    let whole = |column, most| row.whole(column, most).unwrap_or(1) as u16;
    let (wave, count, stats) =
        (whole("wave", u16::MAX.into()), whole("count", MOST_COPIES), columns.read(row));
    let fighter =
        row.reference("unit", &names.units).map(|kind| with_stats(in_wave(kind, wave), &stats));
    fighter.map_or_else(Vec::new, |fighter| vec![fighter; count.into()])
}
