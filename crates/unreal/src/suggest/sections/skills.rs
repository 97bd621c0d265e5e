//! The section for skills.

use sonmat_diagnostics::{Text, text};

use crate::suggest::links::Ownership;
use crate::suggest::survey::Survey;
use crate::suggest::vocabulary::{self as terms, braced, mention};

use super::{LARGEST_RATE, LONGEST_COOLDOWN, Writer, name, owned};

impl<'s> Writer<'_, 's> {
    pub(super) fn skills(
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
            Some((link, ..)) => self.start("tables.skills", &[link], Text::default()),
            None => {
                self.start("tables.skills", candidates, text!("Which table has the skills?"));
                self.keep_blueprints_with(table.numbers(terms::RATE).first().copied());
                self.defaults();
            }
        }
        match &ownership {
            Some(ownership) => self.owner(ownership),
            None => {
                let texts = table.paths(|column| !column.texts.is_empty() && !column.has_montages);
                let candidates = ["row"].into_iter().chain(texts).map(|path| braced(path).into());
                self.page.doubt(
                    "owner",
                    text!("Nothing in these rows names a character. A `join` or a `split` may be needed."),
                    candidates.collect(),
                );
            }
        }
        let join = match link {
            Some((link, key, _)) => self.names(&link.columns[key].texts, key),
            None => self.names(&table.ids, "row"),
        };
        self.text("description", terms::DESCRIPTION, true);
        self.needed("rate", terms::RATE, (LARGEST_RATE, 100), text!("percentages of base damage"));
        self.needed("cooldown", terms::COOLDOWN, (LONGEST_COOLDOWN, 1000), text!("milliseconds"));
        self.number("mana", terms::COST);
        self.number("cast_time", terms::CAST_TIME);
        self.page.choose_field("ultimate", terms::ULTIMATE, &table.flags(terms::ULTIMATE), name);
        self.timing();
        if let Some((_, key, on)) = link {
            self.page.item("join");
            self.page.choose(
                "table",
                text!("Which table has the skills?"),
                candidates.iter().map(|table| table.name.to_owned()).collect(),
            );
            self.page.set("key", braced(key));
            on.into_iter().for_each(|on| self.page.set("on", braced(on)));
            self.defaults();
        }
        self.join_names(join);
    }

    /// The fields with the parts of an action.
    pub(super) fn phases(&self) -> Vec<&'s str> {
        let mut paths = self.table.paths(|column| !column.numbers.is_empty());
        paths.retain(|path| mention(path, terms::PHASES).is_some());
        paths
    }

    pub(super) fn timing(&mut self) {
        let table = self.table;
        let phases: Vec<String> = self.phases().into_iter().map(name).collect();
        if !table.montages().is_empty() {
            self.page.choose(
                "montages",
                text!("Several fields hold montages."),
                owned(table.montages()),
            );
            self.number("play_rate", terms::PLAY_RATE);
        } else if phases.len() > 1 {
            self.page.doubt(
                "duration",
                text!("Do these add up to the seconds that a skill takes?"),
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
                text!("The rows name no montage. How many seconds does a skill take?"),
                candidates.collect(),
            );
        }
    }
}
