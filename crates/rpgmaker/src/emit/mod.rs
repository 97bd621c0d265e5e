//! A game as the files of an ordinary pack.
//!
//! Whatever has traits becomes a status with modifiers. A skill becomes one `hit` or `try`, with its effects after it.

mod battle_rules;
mod battlers;
mod effects;
mod gaps;
mod gear;
mod hits;
mod manifest;
mod notes;
mod policies;
mod skills;
mod states;
mod traits;

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::{Diagnostics, Text, text};
use sonmat_pack::import::{Places, Tables};
use sonmat_pack::{MANIFEST, without_noise};
use sonmat_tables::Files;

use self::traits::Holder;
use crate::course::Course;
use crate::data::{Game, Id, Row};
use crate::formula::Translation;

/// The status that carries the rules for everyone.
const BATTLER: &str = "battler";

struct Writer<'g> {
    game: &'g Game,
    findings: &'g mut Diagnostics,
    tables: Tables,
    holders: Vec<Holder<'g>>,
    /// The code and data id of every trait that changes anything. The rules leave out a stat that no trait touches.
    touched: BTreeSet<(u8, Id)>,
    /// The skills and the items that can be used in a battle, with their formulas.
    skills: BTreeMap<Id, Translation>,
    items: BTreeMap<Id, Translation>,
    /// The skills whose formulas could not be translated.
    lost_skills: Vec<Id>,
    /// Whether any of `skills` costs TP or mentions it in its formula. If none does, the rules for gaining TP are left out.
    uses_tp: bool,
    /// The stats besides the parameters, with their usual values.
    stats: BTreeMap<String, u8>,
    /// The selectors that are written only when an enemy needs them, so that each is written once.
    selectors: BTreeSet<String>,
    hit_rules: toml::Table,
}

/// The cells of a row.
#[derive(Clone, Default)]
struct Cells(Vec<(String, String)>);

impl Cells {
    fn of(id: impl ToString) -> Self {
        Self::default().with("id", id)
    }

    /// An action, done to `target` or to `self`.
    fn action(verb: &str, what: impl ToString, whom: &str) -> Self {
        Self::default().with("do", verb).with("what", what).with("target", whom)
    }

    fn gain(resource: &str, amount: impl ToString, whom: &str) -> Self {
        Self::action("gain", resource, whom).with("amount", amount)
    }

    fn with(mut self, column: &str, text: impl ToString) -> Self {
        self.0.push((column.to_owned(), text.to_string()));
        self
    }

    fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Puts these conditions before any that the row has already.
    fn only_if(mut self, conditions: impl IntoIterator<Item = Option<String>>) -> Self {
        let own = self.0.extract_if(.., |(column, _)| column == "if").next().map(|(_, text)| text);
        self.with("if", all(conditions.into_iter().chain([own])))
    }
}

/// The cells of a trigger on an occasion.
fn on(occasion: &str) -> Cells {
    Cells::default().with("on", occasion)
}

/// As [`on`], and also for what a trigger causes, since a counterattack's damage counts as any other does.
fn on_any(occasion: &str) -> Cells {
    on(occasion).with("from", "skill;trigger")
}

fn all(conditions: impl IntoIterator<Item = Option<String>>) -> String {
    conditions.into_iter().flatten().filter(|own| !own.is_empty()).collect::<Vec<_>>().join(" and ")
}

/// The condition that any of these holds. It is one operation, since a long chain of `or` would be too deep.
fn any(conditions: &[String]) -> String {
    match conditions {
        _ if conditions.len() > 8 => format!("(max({}) > 0)", conditions.join(", ")),
        _ => format!("({})", conditions.join(" or ")),
    }
}

fn product(factors: impl IntoIterator<Item = Option<String>>) -> String {
    let factors: Vec<String> = factors.into_iter().flatten().filter(|own| own != "1").collect();
    if factors.is_empty() { "1".to_owned() } else { factors.join(" * ") }
}

/// A condition that holds with this probability, or nothing if it always would.
fn chance(probability: String) -> Option<String> {
    (!probability.parse::<f64>().is_ok_and(|own| own >= 1.0))
        .then(|| format!("chance({probability})"))
}

fn number(value: f64) -> String {
    without_noise(value).to_string()
}

fn list(kind: &str, ids: impl IntoIterator<Item = Id>) -> String {
    let ids: indexmap::IndexSet<Id> = ids.into_iter().collect();
    ids.iter()
        .map(|id| format!("{kind}_{id}"))
        .collect::<Vec<_>>()
        .join(sonmat_pack::LIST_SEPARATOR)
}

pub fn pack(game: &Game, findings: &mut Diagnostics) -> (Files, Places) {
    let order = [
        "units",
        "skills",
        "actions",
        "statuses",
        "modifiers",
        "triggers",
        "selectors",
        "policies",
        "teams",
    ];
    let holders = traits::holders(game);
    let all_traits = holders.iter().flat_map(|own| own.traits).filter(|own| !own.is_neutral());
    let mut writer = Writer {
        game,
        findings,
        tables: Tables::new(&order),
        touched: all_traits.map(|own| (own.code, own.data_id)).collect(),
        holders,
        skills: BTreeMap::new(),
        items: BTreeMap::new(),
        lost_skills: Vec::new(),
        uses_tp: false,
        stats: BTreeMap::new(),
        selectors: BTreeSet::new(),
        hit_rules: toml::Table::new(),
    };
    writer.translate_formulas();
    let actors = writer.actors();
    let course = Course::of(game, &actors, writer.findings);
    writer.actor_rows(&actors, &course);
    writer.enemies();
    writer.teams(&actors);
    writer.write_skills();
    writer.write_holders();
    writer.shared_statuses();
    writer.write_battle_rules();
    writer.shared_policies();
    let (mut files, sections) = writer.tables.written();
    files.insert(MANIFEST, writer.manifest(sections, &course));
    (files, writer.tables.places)
}

impl Writer<'_> {
    fn add(&mut self, table: &'static str, cells: Cells) {
        self.tables.push(table, &cells.0);
    }

    /// Adds rows with the ids `NAME_1`, `NAME_2` and so on. `owner` is the cells that say what they belong to.
    fn add_numbered(
        &mut self,
        table: &'static str,
        name: &str,
        owner: &[(&str, &str)],
        rows: impl IntoIterator<Item = Cells>,
    ) {
        for (number, row) in (1..).zip(rows) {
            let id = Cells::of(format!("{name}_{number}"));
            let owned = owner.iter().fold(id, |cells, (column, text)| cells.with(column, text));
            self.add(table, owned.and(row));
        }
    }

    /// A trigger called `STATUS_NAME`, and its actions.
    fn add_trigger(
        &mut self,
        status: &str,
        name: &str,
        cells: Cells,
        actions: impl IntoIterator<Item = Cells>,
    ) {
        let id = format!("{status}_{name}");
        self.add("triggers", Cells::of(&id).with("status", status).and(cells));
        self.add_numbered("actions", &id, &[("trigger", &id)], actions);
    }

    fn is_touched(&self, code: u8, id: Id) -> bool {
        self.touched.contains(&(code, id))
    }

    /// The data ids that the traits with this code name.
    fn touched_ids(&self, code: u8) -> Vec<Id> {
        self.touched.range((code, 0)..=(code, Id::MAX)).map(|(_, id)| *id).collect()
    }

    /// Only a warning, since the game skips an id that no row has, and so does the pack.
    fn warn_of_missing<T>(&mut self, row: &Row<T>, kind: Text, id: Id) {
        let message = text!(
            "`{label}` names {kind} {id}, which is missing or cannot be read",
            label = row.label(),
            kind,
            id
        );
        self.findings.warning(
            "unknown-reference",
            row.place(),
            message,
            text!("choose another {kind}, or remove it", kind),
        );
    }
}
