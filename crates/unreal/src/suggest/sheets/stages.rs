//! The sheet that says which enemies each stage has.

use std::collections::BTreeSet;

use sonmat_diagnostics::text;

use super::outline::{Link, Outline, repeated};
use super::units::Units;
use super::{Game, set_link, skip_blanks, spread};
use crate::suggest::page::Page;
use crate::suggest::vocabulary::{self as terms, braced, mention};

/// The party that is suggested where there are twice as many characters.
const USUAL_PARTY: usize = 3;

pub(super) struct Waves<'o> {
    /// Its columns of units. The others are repeats of the first.
    units: Vec<Link<'o>>,
    /// The column that names the stage.
    stage: &'o str,
}

pub(super) fn find<'o>(
    links: &[Link<'o>],
    units: &[Units<'o>],
    skills: &[&Outline<'o>],
) -> Option<Waves<'o>> {
    let is_unit = |table: &Outline<'o>| units.iter().any(|own| own.table == table);
    let of_link = |link: &Link<'o>| {
        let table = link.from;
        let is_about_stages = table.is_about(terms::STAGES) || table.is_about(terms::WAVE);
        let stage = table.column_about(terms::STAGES).filter(|own| *own != link.column);
        let stage = stage.or(table.key.as_deref().filter(|_| is_about_stages))?;
        let pattern = repeated(table, link.column);
        let is_alike = |other: &&Link<'_>| {
            other.from == table
                && other.to == link.to
                && (other.column == link.column
                    || (pattern.is_some() && repeated(table, other.column) == pattern))
        };
        Some(Waves { units: links.iter().filter(is_alike).copied().collect(), stage })
    };
    let mut candidates: Vec<_> = links
        .iter()
        .filter(|link| is_unit(link.to) && !is_unit(link.from) && !skills.contains(&link.from))
        .collect();
    candidates.sort_by_key(|link| !link.to.is_about(terms::ENEMIES));
    candidates.into_iter().find_map(of_link)
}

impl<'o> Waves<'o> {
    fn table(&self) -> &'o Outline<'o> {
        self.units[0].from
    }

    /// The ids of a sheet's units that stand in some stage.
    pub fn met(&self, units: &Outline<'_>) -> BTreeSet<&'o String> {
        let own = self.units.iter().filter(|link| std::ptr::addr_eq(link.to, units));
        own.flat_map(|link| &link.from.columns[link.column].items).collect()
    }

    pub fn has_levels(&self) -> bool {
        self.beside(terms::LEVEL).is_some()
    }

    /// The column that gives each member a number, or the pattern of such columns. The flag says which.
    fn beside(&self, terms: &str) -> Option<(String, bool)> {
        let table = self.table();
        let fits = || {
            table
                .names(|column| column.is_numeric)
                .filter(|own| mention(own, terms).is_some() && *own != self.stage)
        };
        let pattern = fits()
            .find_map(|own| repeated(table, own))
            .filter(|_| repeated(table, self.units[0].column).is_some());
        pattern.map(|own| (own, true)).or_else(|| Some((fits().next()?.to_owned(), false)))
    }
}

impl Game<'_> {
    pub(super) fn write_stages(&self, page: &mut Page) {
        let Some(waves) = &self.waves else { return };
        let (table, link, team) =
            (waves.table(), &waves.units[0], format!("stage_{}", braced(waves.stage)));
        let each_stage = |page: &mut Page, section: &str| {
            page.section(section);
            page.set("table", table.name);
            page.set("distinct", braced(waves.stage));
            page.set("set.id", team.as_str());
        };
        each_stage(page, "tables.teams");

        page.section("tables.members");
        page.set("table", table.name);
        let unit = spread(page, link, "member");
        skip_blanks(page, link, unit, |blank| {
            waves.met(link.to).iter().any(|own| *own == blank)
                || table
                    .columns
                    .values()
                    .any(|own| own.items.len() == 1 && own.items.contains(blank))
        });
        page.set("set.team", team.as_str());
        let prefix =
            self.units.iter().find(|own| own.table == link.to).map_or("", |own| &own.prefix);
        set_link(page, "set.unit", format!("{prefix}{}", braced(unit)), link);
        table
            .column_about(terms::WAVE)
            .filter(|own| Some(*own) != table.key.as_deref())
            .into_iter()
            .for_each(|wave| page.set("set.wave", braced(wave)));
        for (column, terms) in [("level", terms::LEVEL), ("count", terms::COUNT)] {
            match waves.beside(terms) {
                Some((pattern, true)) => {
                    page.set(&format!("repeat.member_{column}"), pattern);
                    page.set(&format!("set.{column}"), braced(&format!("member_{column}")));
                }
                Some((field, false)) => page.doubt(
                    &format!("set.{column}"),
                    text!("Is this each enemy's {column}?", column),
                    vec![braced(&field).into()],
                ),
                None => {}
            }
        }

        each_stage(page, "tables.stages");
        let ids = self
            .units
            .iter()
            .filter(|own| !own.table.is_about(terms::ENEMIES))
            .filter_map(|own| Some((own.table.ids()?, waves.met(own.table))));
        let players: usize =
            ids.map(|(ids, met)| ids.items.iter().filter(|id| !met.contains(id)).count()).sum();
        let size = if players >= 2 * USUAL_PARTY { USUAL_PARTY as i64 } else { 1 };
        page.doubt("set.size", text!("How many characters make a party?"), vec![size.into()]);
        if self.has_levels() {
            page.ask("set.level", text!("At what level do players come to a stage? Without this, at that of its highest enemy."), Vec::new());
        }
    }
}
