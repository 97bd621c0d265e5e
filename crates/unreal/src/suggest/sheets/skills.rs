//! The sheet of skills, and what they do.

use sonmat_diagnostics::{Text, text};
use toml::{Table, Value};

use super::Game;
use super::outline::Outline;
use super::units::Units;
use crate::suggest::page::Page;
use crate::suggest::sections::{LARGEST_RATE, LONGEST_COOLDOWN};
use crate::suggest::vocabulary::{self as terms, braced, mention, name};

/// The id of the attack that everyone is given.
pub(super) const BASIC: &str = "basic_attack";

/// The likeliest sheet, and those that come close.
pub(super) fn find<'o>(all: &'o [Outline<'o>], units: &[Units<'_>]) -> Vec<&'o Outline<'o>> {
    let score = |table: &Outline<'_>| {
        let has = |terms| u8::from(!table.numbers(terms).is_empty());
        3 * has(terms::COOLDOWN)
            + 2 * u8::from(table.is_about(terms::SKILL_TABLES))
            + has(terms::RATE)
    };
    let mut found: Vec<_> = all
        .iter()
        .filter(|table| {
            table.key.is_some() && units.iter().all(|own| !std::ptr::addr_eq(own.table, *table))
        })
        .collect();
    found.sort_by_key(|table| std::cmp::Reverse(score(table)));
    let least = found.first().map_or(0, |best| score(best).saturating_sub(1)).max(3);
    found.retain(|table| score(table) >= least);
    found
}

impl Game<'_> {
    pub(super) fn write_skills(&self, page: &mut Page) {
        page.part("tables.skills", "tables.skills.0".to_owned());
        page.doubt("set.id", text!("Everyone is given this plain attack, for when no skill is ready. Does the game have one?"), vec![BASIC.into()]);
        page.set("set.name", "Attack");
        page.set("set.name_ko", "기본 공격");
        page.set("set.hit", "strike");
        self.write_duration(page, None);
        let Some(&table) = self.skills.first() else { return };
        let id = braced(table.key.as_deref().unwrap_or_default());
        page.part("tables.skills", "tables.skills.1".to_owned());
        page.choose(
            "table",
            text!("Which sheet has the skills?"),
            self.skills.iter().map(|own| own.name.to_owned()).collect(),
        );
        page.set("set.id", id.as_str());
        page.choose_field("set.name", terms::NAME, &table.texts(terms::NAME), braced);
        self.write_duration(page, Some(table));
        let cooldowns = table.numbers(terms::COOLDOWN);
        if cooldowns.is_empty() {
            page.ask("set.cooldown", text!("No column's name says that it is a cooldown, so each unit uses only its first skill."), Vec::new());
        }
        write_scaled(
            page,
            ("set.cooldown", terms::COOLDOWN),
            table,
            (LONGEST_COOLDOWN, 1000),
            text!("milliseconds"),
        );

        page.part("tables.actions", "tables.actions.0".to_owned());
        page.set("table", table.name);
        let rates = table.numbers(terms::RATE);
        let kinds =
            table.names(|column| !column.is_numeric && (2..=8).contains(&column.items.len()));
        let attacks = kinds.flat_map(|column| {
            let hits = table.columns[column]
                .items
                .iter()
                .filter(|kind| ["attack", "damage", "공격"].contains(&kind.as_str()));
            hits.map(move |kind| format!("{} == '{kind}'", name(column)))
        });
        let tests = attacks
            .chain(rates.first().map(|rate| format!("{} > 0", name(rate))))
            .map(Value::from)
            .chain([true.into()]);
        let question = text!(
            "Which skills hit? The others do nothing until you add their heals and statuses as more actions."
        );
        page.doubt("where", question, tests.collect());
        for (column, text) in
            [("skill", id.as_str()), ("at", "end"), ("do", "hit"), ("what", "strike")]
        {
            page.set(&format!("set.{column}"), text);
        }
        if rates.is_empty() {
            page.doubt(
                "set.amount",
                text!("No column's name says how hard a skill hits, so 1 stands in."),
                vec![1.into()],
            );
        }
        write_scaled(
            page,
            ("set.amount", terms::RATE),
            table,
            (LARGEST_RATE, 100),
            text!("percentages"),
        );
        if let Some(column) = table.column_about(terms::TARGET) {
            let wide = table.columns[column]
                .items
                .iter()
                .filter(|own| mention(own, terms::EVERY_ENEMY).is_some());
            let cases = [("by".to_owned(), braced(column))]
                .into_iter()
                .chain(wide.map(|own| (own.clone(), "enemies".to_owned())));
            let cases: Table = cases
                .chain([("else".to_owned(), "target".to_owned())])
                .map(|(key, text)| (key, text.into()))
                .collect();
            page.doubt(
                "set.target",
                text!("Which of its values mean every enemy?"),
                vec![cases.into()],
            );
        }
    }

    fn write_duration(&self, page: &mut Page, table: Option<&Outline<'_>>) {
        if !self.has_turns() {
            let fields = table.into_iter().flat_map(|table| {
                [terms::DURATION, terms::CAST_TIME]
                    .into_iter()
                    .flat_map(|terms| table.numbers(terms))
            });
            page.doubt(
                "set.duration",
                text!("How many seconds does it take?"),
                fields.map(|field| braced(field).into()).chain([1.into()]).collect(),
            );
        }
    }
}

/// A number that may be in a smaller unit, which shows in its size.
fn write_scaled(
    page: &mut Page,
    (key, terms): (&str, &str),
    table: &Outline<'_>,
    (largest, divisor): (f64, u32),
    unit: Text,
) {
    let fields = table.numbers(terms);
    if fields.first().is_some_and(|field| table.columns[*field].is_mostly_over(largest)) {
        let candidates = fields
            .iter()
            .flat_map(|field| [format!("{{{} / {divisor}}}", name(field)), braced(field)]);
        page.doubt(
            key,
            text!("Its values are large, so they are taken for {unit}.", unit),
            candidates.map(Value::from).collect(),
        );
    } else {
        page.choose_field(key, terms, &fields, braced);
    }
}
