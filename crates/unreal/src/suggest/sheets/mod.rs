//! A whole pack from plain sheets, where they show that characters are hit as well as hitting.

mod outline;
mod skills;
mod stages;
mod units;

use sonmat_diagnostics::text;
use toml::Value;

use self::outline::{Link, NOTHING, Outline, repeated};
use self::stages::Waves;
use self::units::Units;
use super::page::Page;

use super::vocabulary::{self as terms, name};
use crate::export::Export;

/// What the sheets are taken for.
struct Game<'o> {
    links: Vec<Link<'o>>,
    units: Vec<Units<'o>>,
    /// The likeliest first.
    skills: Vec<&'o Outline<'o>>,
    waves: Option<Waves<'o>>,
}

/// Says whether it has written a profile.
pub(super) fn write(page: &mut Page, export: &Export) -> bool {
    let all: Vec<Outline<'_>> = export.tables.iter().filter_map(Outline::of).collect();
    let links = outline::links(&all);
    let units = units::find(&all, &links);
    let skills = skills::find(&all, &units);
    let game = Game { waves: stages::find(&links, &units, &skills), links, units, skills };
    let is_fought = game.waves.is_some() || game.units.iter().any(Units::shows_fights);
    if !is_fought || !export.montages.is_empty() {
        return false;
    }
    game.write_rules(page);
    game.write_units(page);
    game.write_skills(page);
    game.write_stages(page);
    let is_read = |table: &Outline<'_>| page.mentions(&Value::from(table.name).to_string());
    let unread: Vec<&str> =
        all.iter().filter(|table| !is_read(table)).map(|table| table.name).collect();
    if !unread.is_empty() {
        page.section("analysis.notes.unread");
        page.set("heading", "What this profile leaves out");
        page.set("heading_ko", "이 프로필이 반영하지 않는 것");
        page.set("text_ko", format!("읽지 않은 시트: {}", unread.join(", ")));
        page.doubt(
            "text",
            text!("Do any of these sheets change a fight?"),
            vec![format!("These sheets are not read: {}.", unread.join(", ")).into()],
        );
    }
    true
}

impl Game<'_> {
    fn has_turns(&self) -> bool {
        self.units.iter().all(|own| own.has(terms::SPEED))
    }

    fn has_levels(&self) -> bool {
        self.units.iter().any(Units::grows) || self.waves.as_ref().is_some_and(Waves::has_levels)
    }

    fn write_rules(&self, page: &mut Page) {
        let clocks = if self.has_turns() { ["turns", "realtime"] } else { ["realtime", "turns"] };
        page.doubt(
            "clock",
            text!("Is the game played in turns, or in real time?"),
            clocks.map(Value::from).into(),
        );
        if self.has_turns() {
            page.section("turns");
            page.doubt(
                "order",
                text!(
                    "Does each act once a round, the fastest first, or whenever its gauge is full?"
                ),
                vec!["speed".into(), "gauge".into()],
            );
            page.set("speed", "spd");
            page.comment("How many of a side fight at once. The rest wait on the bench.");
            page.set("active", 100);
        }
        if self.has_levels() {
            page.section("rules");
            page.set("level", "level");
        }
        page.section("stats");
        page.set("def", 0);
        if self.has_levels() {
            page.set("level", 1);
        }
        page.section("hits.strike");
        let rules = ["a.atk * amount * 100 / (100 + b.def)", "max(1, a.atk * amount - b.def)"];
        let question = text!(
            "No sheet holds the game's damage rule, and every figure rests on it. What is it? `a` hits `b`, and `amount` is the skill's."
        );
        page.doubt("damage", question, rules.map(Value::from).into());
    }
}

/// Sets the key on which a link rests.
fn set_link(page: &mut Page, key: &str, value: String, link: &Link<'_>) {
    if link.is_sure {
        page.set(key, value);
    } else {
        let question = text!(
            "Only its numbers say that `{column}` holds ids of `{sheet}`. Does it?",
            column = link.column,
            sheet = link.to.name
        );
        page.doubt(key, question, vec![value.into()]);
    }
}

/// Gives each id in a link's column a row of its own, and returns the field that holds it. `alias` names a repeated column.
fn spread<'o>(page: &mut Page, link: &Link<'o>, alias: &'o str) -> &'o str {
    match repeated(link.from, link.column) {
        Some(pattern) => {
            page.set(&format!("repeat.{alias}"), pattern);
            alias
        }
        None if link.from.columns[link.column].has_lists => {
            page.set("each", link.column);
            "item"
        }
        None => link.column,
    }
}

/// Leaves out the rows whose `field` has a number that stands for "none", if the sheet uses it and it is no id.
fn skip_blanks(page: &mut Page, link: &Link<'_>, field: &str, is_used: impl Fn(&str) -> bool) {
    let is_no_id = |blank: &str| link.to.ids().is_some_and(|ids| !ids.items.contains(blank));
    let blanks = NOTHING.into_iter().filter(|blank| is_no_id(blank) && is_used(blank));
    let blanks: Vec<String> = blanks.map(|blank| format!("'{blank}'")).collect();
    if !blanks.is_empty() {
        page.set("where", format!("{} not in ({})", name(field), blanks.join(", ")));
    }
}
