//! The profile's `[tables.*]` sections.

use std::collections::BTreeSet;

use toml::Value;

use super::links::{self, Ownership};
use super::page::Page;
use super::survey::Survey;
use super::vocabulary::{self as terms, mention};
use crate::export::{OBJECTS, PARENT};

/// No skill deals this many times its user's attack, so a larger rate is a percentage.
const LARGEST_RATE: f64 = 20.0;
/// Nor is a usual cooldown this many seconds, so a larger one is in milliseconds.
const LONGEST_COOLDOWN: f64 = 400.0;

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
    writer.start("tables.characters", &candidates, "Which table has a row for each character?");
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

/// A path as a formula spells it.
fn name(path: &str) -> String {
    let is_word = |part: &str| {
        part.starts_with(char::is_alphabetic)
            && part.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let parts = path
        .split('.')
        .map(|part| if is_word(part) { part.to_owned() } else { format!("`{part}`") });
    parts.collect::<Vec<_>>().join(".")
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
    fn start(&mut self, key: &str, tables: &[&'s Survey<'s>], question: &str) {
        self.page.section(key);
        if tables.is_empty() {
            self.page.doubt(
                "table",
                question,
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
        self.page.choose(
            key,
            "Several fields could be this.",
            paths.iter().map(|path| name(path)).collect(),
        );
        !paths.is_empty()
    }

    /// As `number`, for one that an import cannot do without, and which may be in a smaller unit.
    fn needed(&mut self, key: &str, terms: &str, (largest, divisor): (f64, u32), unit: &str) {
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
            &format!("Its values are large, so they are taken for {unit}."),
            formulas.map(Value::from).collect(),
        );
    }

    fn unknown(&mut self, key: &str) {
        let numeric = self.table.paths(|column| !column.numbers.is_empty());
        let candidates =
            [1.into()].into_iter().chain(numeric.into_iter().map(|path| name(path).into()));
        self.page.doubt(
            key,
            "No field's name says that it is this, so 1 stands in.",
            candidates.collect(),
        );
    }

    fn text(&mut self, key: &str, terms: &str, only_exact: bool) -> bool {
        let mut paths = self.table.texts(terms);
        // A loose fit must at least be something that rows share, as a role is.
        let is_shared =
            |path: &str| self.table.columns[path].texts.len() * 2 <= self.table.rows.len();
        let is_exact = |path: &str| terms::fit(path, terms).is_some_and(|(is_loose, _)| !is_loose);
        paths.retain(|path| {
            !path.contains('.') && (is_exact(path) || (!only_exact && is_shared(path)))
        });
        self.page.choose(
            key,
            "Several fields could be this.",
            paths.iter().map(|path| format!("{{{path}}}")).collect(),
        );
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
                "These are the classes that have such fields. Leave out any base class.",
                vec![tests.join(" or ").into()],
            );
        }
    }

    fn defaults(&mut self) {
        let unset = self.table.paths(|column| {
            column.numbers.contains(&-1.0) && column.numbers.iter().all(|number| *number >= -1.0)
        });
        let is_default = |row: &&&str| {
            terms::fit(row, terms::DEFAULT_ROWS).is_some_and(|(is_loose, _)| !is_loose)
        };
        let rows: Vec<Value> =
            self.table.rows.iter().filter(is_default).map(|row| Value::from(*row)).collect();
        if !unset.is_empty() && !rows.is_empty() {
            self.page.comment(&format!("-1 stands in {}.", unset.join(", ")));
            self.page.set("unset", -1);
            self.page.doubt("default_row", "Is this the row that gives what is not set?", rows);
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

    fn characters(&mut self, ownership: Option<&Ownership<'_>>) {
        let table = self.table;
        self.keep_blueprints_with(
            [terms::HEALTH, terms::ATTACK]
                .into_iter()
                .find_map(|terms| table.numbers(terms).first().copied()),
        );
        let flags = table.paths(|column| column.flags > 0);
        if !flags.is_empty() && table.name != OBJECTS {
            let candidates = ["true".to_owned()].into_iter().chain(flags.into_iter().map(name));
            self.page.ask(
                "where",
                "Every row is ranked. A formula on these flags can leave some out.",
                candidates.map(Value::from).collect(),
            );
        }
        self.defaults();
        let join = self.names(&table.ids, "row");
        self.text("role", terms::ROLE, table.name == OBJECTS);
        if let Some(Ownership::Listed(fields)) = ownership {
            self.page.set("skills", fields.clone());
        }
        let has_stats = terms::STATS[..3].iter().all(|(_, terms)| !table.numbers(terms).is_empty());
        if !self.number("base_damage", terms::ATTACK) {
            if has_stats {
                self.page.comment("Base damage is (main stat + gear) x runes: see `[damage]`. Or give a formula in `base_damage`.");
            } else {
                self.unknown("base_damage");
            }
        }
        self.number("hp", terms::HEALTH);
        if self.number("mana", terms::MANA) {
            self.number("mana_regen", terms::MANA_REGEN);
        }
        for (stat, terms) in terms::STATS {
            self.number(&format!("stats.{stat}"), terms);
        }
        self.join_names(join);
    }

    fn owner(&mut self, ownership: &Ownership<'_>) {
        match ownership {
            Ownership::Named(templates) => {
                self.page.choose("owner", "Each of these names a character.", templates.clone())
            }
            Ownership::InRowName => {
                self.page.set("owner", "{row}");
                self.page.set("owner_is", "part");
            }
            Ownership::Listed(_) => self.page.comment("The characters list their skills."),
            Ownership::Linked { owner, key, .. } => {
                self.page.set("id", format!("{{{key}}}"));
                self.page.set("owner", format!("{{{owner}}}"));
            }
        }
    }

    fn basic(&mut self, characters: &'s Survey<'s>, skills: Option<&Survey<'_>>) {
        let is_free = |table: &&Survey<'_>| {
            skills.is_none_or(|skills| skills.name != table.name) && !table.montages().is_empty()
        };
        let tables: Vec<_> = self
            .all
            .iter()
            .filter(is_free)
            .filter(|table| links::direct(table, characters).is_some())
            .collect();
        let Some(&table) = tables.first() else { return self.timed_basic(characters) };
        self.table = table;
        self.start("tables.basic", &tables, "Which table has the basic attacks?");
        links::direct(table, characters).iter().for_each(|ownership| self.owner(ownership));
        let mut fields = table.montages();
        fields.sort_by_key(|path| mention(path, "combo attack attacks basic swing").is_none());
        if let Some(inner) =
            table.columns[fields[0]].combo_field.as_deref().filter(|inner| !inner.is_empty())
        {
            self.page.set("montages", inner);
        }
        self.page.choose("combos", "Several fields hold montages.", owned(fields));
        self.number("play_rate", terms::PLAY_RATE);
        if table.name != characters.name {
            self.text("weapon", terms::WEAPON, true);
            self.number("rate", terms::RATE);
        }
    }

    fn timed_basic(&mut self, characters: &'s Survey<'s>) {
        self.page.section("tables.basic");
        let speeds = characters
            .numbers(terms::ATTACK_SPEED)
            .into_iter()
            .map(|path| format!("1 / {}", name(path)));
        let durations: Vec<String> =
            characters.numbers(terms::INTERVAL).into_iter().map(name).chain(speeds).collect();
        if durations.is_empty() {
            self.page.comment("No basic attack was found. If there is one, give its `table`, and its montages in `combos` or its `duration`.");
            return self.page.set("enabled", false);
        }
        self.page.set("table", characters.name);
        self.page.choose("duration", "Several fields could be the time of a swing.", durations);
    }

    fn skills(
        &mut self,
        table: &'s Survey<'s>,
        candidates: &[&'s Survey<'s>],
        ownership: Option<Ownership<'s>>,
    ) {
        self.table = table;
        let link = match ownership {
            Some(Ownership::Linked { table, key, on, .. }) => Some((table, key, on)),
            _ => None,
        };
        match link {
            Some((link, ..)) => self.start("tables.skills", &[link], ""),
            None => {
                self.start("tables.skills", candidates, "Which table has the skills?");
                self.keep_blueprints_with(table.numbers(terms::RATE).first().copied());
                self.defaults();
            }
        }
        match &ownership {
            Some(ownership) => self.owner(ownership),
            None => {
                let texts = table.paths(|column| !column.texts.is_empty() && !column.has_montages);
                let candidates =
                    ["row"].into_iter().chain(texts).map(|path| format!("{{{path}}}").into());
                self.page.doubt(
                    "owner",
                    "Nothing in these rows names a character. A `join` or a `split` may be needed.",
                    candidates.collect(),
                );
            }
        }
        let join = match link {
            Some((link, key, _)) => self.names(&link.columns[key].texts, key),
            None => self.names(&table.ids, "row"),
        };
        self.text("description", terms::DESCRIPTION, true);
        self.needed("rate", terms::RATE, (LARGEST_RATE, 100), "percentages of base damage");
        self.needed("cooldown", terms::COOLDOWN, (LONGEST_COOLDOWN, 1000), "milliseconds");
        self.number("mana", terms::COST);
        self.number("cast_time", terms::CAST_TIME);
        self.page.choose(
            "ultimate",
            "Several flags could be this.",
            table.flags(terms::ULTIMATE).into_iter().map(name).collect(),
        );
        self.timing();
        if let Some((_, key, on)) = link {
            self.page.item("join");
            self.page.choose(
                "table",
                "Which table has the skills?",
                candidates.iter().map(|table| table.name.to_owned()).collect(),
            );
            self.page.set("key", format!("{{{key}}}"));
            on.into_iter().for_each(|on| self.page.set("on", format!("{{{on}}}")));
            self.defaults();
        }
        self.join_names(join);
    }

    fn timing(&mut self) {
        let table = self.table;
        let is_phase = |path: &&str| mention(path, terms::PHASES).is_some();
        let phases: Vec<String> = table
            .paths(|column| !column.numbers.is_empty())
            .into_iter()
            .filter(is_phase)
            .map(name)
            .collect();
        if !table.montages().is_empty() {
            self.page.choose("montages", "Several fields hold montages.", owned(table.montages()));
            self.number("play_rate", terms::PLAY_RATE);
        } else if phases.len() > 1 {
            self.page.doubt(
                "duration",
                "Do these add up to the seconds that a skill takes?",
                vec![phases.join(" + ").into()],
            );
        } else {
            let candidates = table
                .numbers(terms::DURATION)
                .into_iter()
                .map(|path| name(path).into())
                .chain([1.into()]);
            self.page.doubt(
                "duration",
                "The rows name no montage. How many seconds does a skill take?",
                candidates.collect(),
            );
        }
    }
}
