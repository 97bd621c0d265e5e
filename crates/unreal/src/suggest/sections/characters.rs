//! The sections for characters and their basic attacks.

use sonmat_diagnostics::text;
use toml::Value;

use crate::export::OBJECTS;
use crate::suggest::links::{self, Ownership};
use crate::suggest::survey::Survey;
use crate::suggest::vocabulary::{self as terms, braced, mention};

use super::{Writer, name, owned};

impl<'s> Writer<'_, 's> {
    pub(super) fn characters(&mut self, ownership: Option<&Ownership<'_>>) {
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
                text!("Every row is ranked. A formula on these flags can leave some out."),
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
        if !self.number("hp", terms::HEALTH) {
            let question = text!(
                "No field's name says that it is health, which fights between characters need."
            );
            self.page.ask("hp", question, Vec::new());
        }
        if self.number("mana", terms::MANA) {
            self.number("mana_regen", terms::MANA_REGEN);
        }
        for (stat, terms) in terms::STATS {
            self.number(&format!("stats.{stat}"), terms);
        }
        self.join_names(join);
    }

    pub(super) fn owner(&mut self, ownership: &Ownership<'_>) {
        match ownership {
            Ownership::Named(templates) => self.page.choose(
                "owner",
                text!("Each of these names a character."),
                templates.clone(),
            ),
            Ownership::InRowName => {
                self.page.set("owner", "{row}");
                self.page.set("owner_is", "part");
            }
            Ownership::Listed(_) => self.page.comment("The characters list their skills."),
            Ownership::Linked { owner, key, .. } => {
                self.page.set("id", braced(key));
                self.page.set("owner", braced(owner));
            }
        }
    }

    pub(super) fn basic(&mut self, characters: &'s Survey<'s>, skills: Option<&Survey<'_>>) {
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
        self.start("tables.basic", &tables, text!("Which table has the basic attacks?"));
        links::direct(table, characters).iter().for_each(|ownership| self.owner(ownership));
        let mut fields = table.montages();
        fields.sort_by_key(|path| mention(path, "combo attack attacks basic swing").is_none());
        if let Some(inner) =
            table.columns[fields[0]].combo_field.as_deref().filter(|inner| !inner.is_empty())
        {
            self.page.set("montages", inner);
        }
        self.page.choose("combos", text!("Several fields hold montages."), owned(fields));
        self.number("play_rate", terms::PLAY_RATE);
        if table.name != characters.name {
            self.text("weapon", terms::WEAPON, true);
            self.number("rate", terms::RATE);
        }
    }

    fn timed_basic(&mut self, characters: &'s Survey<'s>) {
        self.page.section("tables.basic");
        let (intervals, speeds) =
            (characters.numbers(terms::INTERVAL), characters.numbers(terms::ATTACK_SPEED));
        let durations: Vec<String> = (intervals.iter().map(|path| name(path)))
            .chain(speeds.iter().map(|path| format!("1 / {}", name(path))))
            .collect();
        if durations.is_empty() {
            self.page.comment("No basic attack was found. If there is one, give its `table`, and its montages in `combos` or its `duration`.");
            return self.page.set("enabled", false);
        }
        self.page.set("table", characters.name);
        match (intervals.is_empty(), speeds.is_empty()) {
            (_, true) => self.page.choose_field("duration", terms::INTERVAL, &intervals, name),
            (true, _) => self.page.choose_field("duration", terms::ATTACK_SPEED, &speeds, |path| {
                format!("1 / {}", name(path))
            }),
            _ => self.page.choose(
                "duration",
                text!("Several fields could be the time of a swing."),
                durations,
            ),
        }
    }
}
