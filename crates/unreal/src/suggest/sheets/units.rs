//! The sheets with a row for each unit, and those that hold their stats.

use std::collections::BTreeSet;

use sonmat_diagnostics::text;
use toml::Value;

use super::outline::{Column, Link, Outline, repeated};
use super::skills::BASIC;
use super::{Game, set_link, skip_blanks, spread};
use crate::suggest::page::Page;
use crate::suggest::vocabulary::{self as terms, best_fits, braced, is_exact, mention, name};

const STATS: [(&str, &str); 4] =
    [("hp", terms::HEALTH), ("atk", terms::ATTACK), ("def", terms::DEFENCE), ("spd", terms::SPEED)];
/// A longer list of ids is no help in a profile.
const MOST_LISTED: usize = 40;

pub(super) struct Units<'o> {
    pub table: &'o Outline<'o>,
    /// Another sheet that holds their stats.
    stats: Option<(Link<'o>, Layout<'o>)>,
    /// The fields with numbers, their own and that sheet's.
    fields: Vec<&'o str>,
    /// Stands before each id, where two sheets have the same ids.
    pub prefix: String,
}

#[derive(Clone, Copy)]
enum Layout<'o> {
    /// A row for each unit.
    Beside,
    /// A row for each stat, with its name and its value in these columns.
    Long(&'o str, &'o str),
    /// A row for each level, which this column has.
    Levels(&'o str),
}

fn has_health<'n>(names: impl IntoIterator<Item = &'n str>) -> bool {
    !best_fits(names, terms::HEALTH).is_empty()
}

fn layout<'o>(link: &Link<'o>) -> Option<(Layout<'o>, Vec<&'o str>)> {
    let table = link.from;
    let numeric: Vec<&str> =
        table.names(|column| column.is_numeric).filter(|own| *own != link.column).collect();
    let named = table.names(|column| !column.is_numeric && column.items.len() < column.cells.len());
    let values =
        |column: &str| table.columns[column].items.iter().map(String::as_str).collect::<Vec<_>>();
    if let Some(column) =
        named.filter(|own| *own != link.column).find(|own| has_health(values(own)))
    {
        let value = table.numbers(terms::VALUE).first().or(numeric.last()).copied()?;
        return Some((Layout::Long(column, value), values(column)));
    }
    let layout = match table.columns[link.column].is_unique() {
        true => Layout::Beside,
        false => Layout::Levels(table.numbers(terms::LEVEL).first()?),
    };
    has_health(numeric.iter().copied()).then_some((layout, numeric))
}

pub(super) fn find<'o>(all: &'o [Outline<'o>], links: &[Link<'o>]) -> Vec<Units<'o>> {
    let of_table = |table: &'o Outline<'o>| {
        let mut fields: Vec<&str> =
            table.names(|column| column.is_numeric && !column.has_lists).collect();
        // A monster's row names a skill, and does not hold that skill's stats.
        let is_about_it = |link: &&Link<'_>| {
            let (own, ids) = (&link.from.columns[link.column], table.ids());
            let covers =
                |ids: &Column| ids.items.intersection(&own.items).count() * 2 > ids.items.len();
            link.to == table && !table.is_about(terms::SKILL_TABLES) && ids.is_some_and(covers)
        };
        let mut others =
            links.iter().filter(is_about_it).filter(|_| !has_health(fields.iter().copied()));
        let stats = others.find_map(|link| Some((*link, layout(link)?)));
        fields.extend(stats.iter().flat_map(|(_, (_, more))| more));
        let units = Units {
            table,
            stats: stats.map(|(link, (layout, _))| (link, layout)),
            fields,
            prefix: String::new(),
        };
        let is_plain = units.fields.iter().any(|field| is_exact(field, terms::HEALTH))
            || table.is_about(terms::CHARACTER_TABLES);
        let is_other = table.is_about(terms::STAGES)
            || table.is_about("item items equipment gear weapon weapons armor");
        (table.key.is_some()
            && units.has(terms::HEALTH)
            && units.has(terms::ATTACK)
            && is_plain
            && !is_other)
            .then_some(units)
    };
    let mut found: Vec<Units<'o>> = all.iter().filter_map(of_table).collect();
    let serving: Vec<&Outline<'_>> =
        found.iter().filter_map(|own| Some(own.stats?.0.from)).collect();
    found.retain(|own| !serving.contains(&own.table));
    let ids = || found.iter().filter_map(|own| own.table.ids()).flat_map(|ids| &ids.items);
    if BTreeSet::from_iter(ids()).len() < ids().count() {
        found.iter_mut().for_each(|own| own.prefix = format!("{}_", own.table.name.to_lowercase()));
    }
    found
}

impl Units<'_> {
    pub fn has(&self, terms: &str) -> bool {
        !self.fields_for(terms).is_empty()
    }

    /// With only health and attack, there is no more to go on than DPS.
    pub fn shows_fights(&self) -> bool {
        self.has(terms::DEFENCE) || self.stats.is_some()
    }

    pub fn grows(&self) -> bool {
        matches!(self.stats, Some((_, Layout::Levels(_))))
            || STATS.iter().any(|(_, terms)| self.growth(terms).is_some())
    }

    fn fields_for(&self, terms: &str) -> Vec<&str> {
        best_fits(
            self.fields.iter().copied().filter(|field| mention(field, terms::GROWTH).is_none()),
            terms,
        )
    }

    fn growth(&self, terms: &str) -> Option<&str> {
        self.fields.iter().copied().find(|field| {
            mention(field, terms::GROWTH).is_some() && mention(field, terms).is_some()
        })
    }

    fn key(&self) -> &str {
        self.table.key.as_deref().unwrap_or_default()
    }

    fn write_stats(&self, page: &mut Page) {
        for (stat, terms) in STATS {
            let (fields, key) = (self.fields_for(terms), format!("set.{stat}"));
            match (self.stats, self.growth(terms).filter(|_| !fields.is_empty())) {
                (Some((link, Layout::Levels(_))), _)
                    if fields.first().is_some_and(|own| link.from.columns.contains_key(*own)) =>
                {
                    page.choose_field(&key, terms, &fields[..1], |_| {
                        format!("choose(level, {{{stat}_by_level}})")
                    });
                }
                (_, Some(growth)) => {
                    page.choose_field(&format!("set.base_{stat}"), terms, &fields, braced);
                    page.set(&format!("set.{stat}_per_level"), braced(growth));
                    page.doubt(
                        &key,
                        text!("Is this how it grows?"),
                        vec![format!("base_{stat} + {stat}_per_level * (level - 1)").into()],
                    );
                }
                _ => page.choose_field(&key, terms, &fields, braced),
            }
        }
    }

    fn join_stats(&self, page: &mut Page, link: &Link<'_>, layout: Layout<'_>) {
        self.start_join(page, link);
        match layout {
            Layout::Beside => {}
            Layout::Long(name, value) => {
                page.set("wide.name", braced(name));
                page.set("wide.value", value);
            }
            Layout::Levels(level) => {
                page.doubt(
                    "order",
                    text!("Is there a row for every level from 1?"),
                    vec![name(level).into()],
                );
                page.set("separator", ", ");
                for (stat, terms) in STATS {
                    let field = self
                        .fields_for(terms)
                        .first()
                        .copied()
                        .filter(|own| link.from.columns.contains_key(*own));
                    field.into_iter().for_each(|field| {
                        page.set(&format!("list.{stat}_by_level"), braced(field))
                    });
                }
            }
        }
    }

    fn start_join(&self, page: &mut Page, link: &Link<'_>) {
        page.set("table", link.from.name);
        page.set("key", braced(self.key()));
        set_link(page, "on", braced(link.column), link);
    }
}

impl Game<'_> {
    pub(super) fn write_units(&self, page: &mut Page) {
        for (place, units) in self.units.iter().enumerate() {
            page.part("tables.units", format!("tables.units.{place}"));
            page.set("table", units.table.name);
            page.set("set.id", format!("{}{}", units.prefix, braced(units.key())));
            page.choose_field("set.name", terms::NAME, &units.table.texts(terms::NAME), braced);
            self.write_ranked(page, units);
            units.write_stats(page);
            let lists = self.skill_links(units);
            if lists.is_empty() && !self.skills.is_empty() {
                page.ask("set.skills", text!("Nothing says which skills these have. A column of theirs or a `join` with a `list` can."), Vec::new());
            }
            let listed: String =
                (1..=lists.len()).map(|number| format!("{{skills{number}}};")).collect();
            page.set("set.skills", format!("{listed}{BASIC}"));
            let mut joins = (0..).map(|join| format!("tables.units.{place}.join.{join}"));
            if let Some((link, layout)) = &units.stats {
                page.part("tables.units.join", joins.next().unwrap_or_default());
                units.join_stats(page, link, *layout);
            }
            for ((number, (owner, skill)), key) in (1..).zip(lists).zip(joins) {
                page.part("tables.units.join", key);
                units.start_join(page, &owner);
                write_skill_list(page, &format!("list.skills{number}"), &owner, skill);
            }
        }
    }

    /// For each way in which units have skills: the link from that sheet to the units, and its link to the skills unless it is theirs.
    fn skill_links<'g>(&'g self, units: &'g Units<'g>) -> Vec<(Link<'g>, Option<Link<'g>>)> {
        let Some(&skills) = self.skills.first() else { return Vec::new() };
        let itself =
            Link { from: units.table, column: units.key(), to: units.table, is_sure: true };
        let owners = self.links.iter().filter(|link| {
            link.to == units.table && self.units.iter().all(|own| own.table != link.from)
        });
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        for owner in [itself].into_iter().chain(owners.copied()) {
            found.extend(
                (owner.from == skills && Some(owner.column) != skills.key.as_deref())
                    .then_some((owner, None)),
            );
            let listed = self.links.iter().filter(|link| {
                link.from == owner.from && link.to == skills && link.column != owner.column
            });
            let is_new = |link: &&Link<'_>| {
                seen.insert((
                    owner.from.name,
                    repeated(link.from, link.column).unwrap_or_else(|| link.column.to_owned()),
                ))
            };
            found.extend(listed.filter(is_new).map(|link| (owner, Some(*link))));
        }
        found
    }

    fn write_ranked(&self, page: &mut Page, units: &Units<'_>) {
        let (table, met) = (
            units.table,
            self.waves.as_ref().map(|waves| waves.met(units.table)).unwrap_or_default(),
        );
        if table.is_about(terms::ENEMIES) {
            return page.set("set.ranked", false);
        } else if table.is_about(terms::PLAYERS) && met.is_empty() {
            return;
        }
        let ids = table.ids().map_or(&[][..], |ids| &ids.cells);
        let unmet: Vec<&String> = ids.iter().filter(|id| !met.contains(id)).collect();
        let quoted = |texts: BTreeSet<&String>| {
            texts.iter().map(|text| format!("'{text}'")).collect::<Vec<_>>().join(", ")
        };
        // A column such as `side` has values that no enemy has, in several rows.
        let by_kind = |(header, column): (&String, &Column)| {
            let of_enemies: BTreeSet<&String> = ids
                .iter()
                .zip(&column.cells)
                .filter(|(id, _)| met.contains(id))
                .map(|(_, cell)| cell)
                .collect();
            let others: BTreeSet<&String> =
                column.cells.iter().filter(|cell| !of_enemies.contains(cell)).collect();
            let count = column.cells.iter().filter(|cell| others.contains(cell)).count();
            let is_kind = column.items.len() <= 4
                && others.len() < count
                && count * 2 >= unmet.len()
                && !met.is_empty();
            is_kind.then(|| format!("{{{} in ({})}}", name(header), quoted(others)))
        };
        let listed = (!met.is_empty() && (1..=MOST_LISTED).contains(&unmet.len())).then(|| {
            format!("{{{} in ({})}}", name(units.key()), quoted(unmet.iter().copied().collect()))
        });
        let candidates = table.columns.iter().filter_map(by_kind).chain(listed).map(Value::from);
        let question =
            text!("Which of these do players field? The others are enemies, and are not ranked.");
        page.doubt("set.ranked", question, candidates.chain([met.is_empty().into()]).collect());
    }
}

fn write_skill_list(page: &mut Page, key: &str, owner: &Link<'_>, skill: Option<Link<'_>>) {
    let Some(link) = skill else {
        return page.set(key, braced(owner.from.key.as_deref().unwrap_or("row")));
    };
    let field = spread(page, &link, "listed");
    let is_listing = |header: &str| {
        header == link.column
            || repeated(link.from, header)
                .is_some_and(|own| Some(own) == repeated(link.from, link.column))
    };
    skip_blanks(page, &link, field, |blank| {
        link.from
            .columns
            .iter()
            .any(|(header, own)| is_listing(header) && own.items.contains(blank))
    });
    page.set("distinct", format!("{} {}", braced(owner.column), braced(field)));
    set_link(page, key, braced(field), &link);
}
