//! The profile's `[tables.*]` sections.

mod characters;
mod moves;
mod skills;

use std::collections::BTreeSet;

use sonmat_diagnostics::{Text, text};
use toml::Value;

use super::links;
use super::page::Page;
use super::survey::Survey;
use super::vocabulary::{self as terms, braced, mention, name};
use crate::export::{OBJECTS, PARENT};

/// No skill deals this many times its user's attack, so a larger rate is a percentage.
pub(super) const LARGEST_RATE: f64 = 20.0;
/// Few cooldowns are this many seconds, so a larger one is in milliseconds.
pub(super) const LONGEST_COOLDOWN: f64 = 400.0;
/// Writes them, and says whether a field that they use goes by level.
pub(super) fn write(page: &mut Page, all: &[Survey<'_>]) -> bool {
    let has = |table: &Survey<'_>, terms| i32::from(!table.numbers(terms).is_empty());
    let named = |table: &Survey<'_>, terms| i32::from(mention(table.name, terms).is_some());
    let as_characters = |table: &Survey<'_>| {
        let damage = has(table, terms::ATTACK).max(has(table, terms::STATS[0].1));
        3 * (has(table, terms::HEALTH) + damage - has(table, terms::COOLDOWN))
            + named(table, terms::CHARACTER_TABLES)
    };
    let candidates = best(all, as_characters);
    let characters = candidates.first().copied().unwrap_or(&all[0]);
    if let Some(mark) = moves::mark_in_names(characters) {
        let mut writer = Writer { page, all, table: characters, goes_by_level: false };
        writer.moves(mark);
        return writer.goes_by_level;
    }
    let as_skills = |table: &Survey<'_>| {
        let is_other = table.name != characters.name
            || (table.name == OBJECTS && has(table, terms::HEALTH) > 0);
        i32::from(is_other)
            * (3 * has(table, terms::COOLDOWN)
                + 2 * named(table, terms::SKILL_TABLES)
                + has(table, terms::RATE))
    };
    let skill_tables = best(all, as_skills);
    let skills = skill_tables.first().copied();
    let ownership = skills.and_then(|skills| links::ownership(skills, characters, all));

    let mut writer = Writer { page, all, table: characters, goes_by_level: false };
    writer.start(
        "tables.characters",
        &candidates,
        text!("Which table has a row for each character?"),
    );
    writer.characters(ownership.as_ref());
    writer.basic(characters, skills);
    match skills {
        Some(skills) => writer.skills(skills, &skill_tables, ownership),
        None => {
            writer.page.section("tables.skills");
            writer.page.comment("No table looks like one of skills. If there is one, name it in `table`, and remove this line:");
            writer.page.set("enabled", false);
        }
    }
    writer.goes_by_level
}

/// The table with the best score, if that is 3 or more, and those that come close.
fn best<'s>(all: &'s [Survey<'s>], score: impl Fn(&Survey<'_>) -> i32) -> Vec<&'s Survey<'s>> {
    let mut scored: Vec<_> = all.iter().map(|table| (score(table), table)).collect();
    scored.sort_by_key(|(score, _)| -score);
    let least = scored.first().map_or(0, |(top, _)| top - 1).max(3);
    scored.into_iter().filter(|(score, _)| *score >= least).map(|(_, table)| table).collect()
}

fn owned(paths: Vec<&str>) -> Vec<String> {
    paths.into_iter().map(str::to_owned).collect()
}

struct Writer<'w, 's> {
    page: &'w mut Page,
    all: &'s [Survey<'s>],
    /// The table whose fields are being chosen.
    table: &'s Survey<'s>,
    goes_by_level: bool,
}

impl<'s> Writer<'_, 's> {
    fn start(&mut self, key: &str, tables: &[&'s Survey<'s>], question: Text) {
        self.page.section(key);
        if tables.is_empty() {
            self.page.doubt(
                "table",
                question.clone(),
                self.all.iter().map(|table| table.name.into()).collect(),
            );
        }
        self.page.choose(
            "table",
            question,
            tables.iter().map(|table| table.name.to_owned()).collect(),
        );
    }

    /// Sets a formula to the field whose name fits, and says whether there is one.
    fn number(&mut self, key: &str, terms: &str) -> bool {
        let paths = self.table.numbers(terms);
        self.goes_by_level |=
            paths.first().is_some_and(|path| self.table.columns[*path].goes_by_level);
        self.page.choose_field(key, terms, &paths, name);
        !paths.is_empty()
    }

    /// As `number`, for one that an import cannot do without, and which may be in a smaller unit.
    fn needed(&mut self, key: &str, terms: &str, (largest, divisor): (f64, u32), unit: Text) {
        let paths = self.table.numbers(terms);
        let Some(column) = paths.first().map(|path| &self.table.columns[*path]) else {
            return self.unknown(key);
        };
        if column.numbers.iter().filter(|number| **number > largest).count() * 2
            <= column.numbers.len()
        {
            self.number(key, terms);
            return;
        }
        self.goes_by_level |= column.goes_by_level;
        let formulas =
            paths.iter().flat_map(|path| [format!("{} / {divisor}", name(path)), name(path)]);
        self.page.doubt(
            key,
            text!("Its values are large, so they are taken for {unit}.", unit),
            formulas.map(Value::from).collect(),
        );
    }

    fn unknown(&mut self, key: &str) {
        let numeric = self.table.paths(|column| !column.numbers.is_empty());
        let candidates =
            [1.into()].into_iter().chain(numeric.into_iter().map(|path| name(path).into()));
        self.page.doubt(
            key,
            text!("No field's name says that it is this, so 1 stands in."),
            candidates.collect(),
        );
    }

    fn text(&mut self, key: &str, terms: &str, only_exact: bool) -> bool {
        let mut paths = self.table.texts(terms);
        // A loose fit must at least be something that rows share, as a role is.
        let is_shared =
            |path: &str| self.table.columns[path].texts.len() * 2 <= self.table.rows.len();
        paths.retain(|path| {
            !path.contains('.')
                && (terms::is_exact(path, terms) || (!only_exact && is_shared(path)))
        });
        self.page.choose_field(key, terms, &paths, braced);
        !paths.is_empty()
    }

    /// The table `Blueprints` holds every kind, so keep the classes that have this field.
    fn keep_blueprints_with(&mut self, path: Option<&str>) {
        let Some(column) =
            path.filter(|_| self.table.name == OBJECTS).map(|path| &self.table.columns[path])
        else {
            return;
        };
        let tests: Vec<String> =
            column.parents.iter().map(|parent| format!("{PARENT} == '{parent}'")).collect();
        if !tests.is_empty() {
            self.page.doubt(
                "where",
                text!("These are the classes that have such fields. Leave out any base class."),
                vec![tests.join(" or ").into()],
            );
        }
    }

    fn defaults(&mut self) {
        let unset = self.table.paths(|column| {
            column.numbers.contains(&-1.0) && column.numbers.iter().all(|number| *number >= -1.0)
        });
        let is_default = |row: &&&str| terms::is_exact(row, terms::DEFAULT_ROWS);
        let rows: Vec<Value> =
            self.table.rows.iter().filter(is_default).map(|row| Value::from(*row)).collect();
        if !unset.is_empty() && !rows.is_empty() {
            self.page.comment(&format!("-1 stands in {}.", unset.join(", ")));
            self.page.set("unset", -1);
            self.page.doubt(
                "default_row",
                text!("Is this the row that gives what is not set?"),
                rows,
            );
        } else if !unset.is_empty() {
            self.page.comment(&format!(
                "-1 stands in {}. If it means \"not set\", add `unset = -1` and a `default_row`.",
                unset.join(", ")
            ));
        }
    }

    /// Names from a field, or else the join that finds them in a table of texts, which is written last.
    fn names(&mut self, ids: &BTreeSet<String>, id: &str) -> Option<(&'s str, String)> {
        let (table, prefix, field) =
            (!self.text("name", terms::NAME, true)).then(|| links::name_table(ids, self.all))??;
        self.page.set("name", format!("{{{table}.{field}}}"));
        Some((table, format!("{prefix}{{{id}}}")))
    }

    fn join_names(&mut self, join: Option<(&str, String)>) {
        if let Some((table, key)) = join {
            self.page.item("join");
            self.page.set("table", table);
            self.page.set("key", key);
            self.page.set("optional", true);
        }
    }
}
