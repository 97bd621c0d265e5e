//! A table with a row for each attack of each owner, as `Axe.Slash` is, and no table of the owners.

use std::collections::BTreeSet;

use sonmat_diagnostics::text;
use toml::Value;

use super::{Writer, name};
use crate::suggest::survey::Survey;
use crate::suggest::vocabulary::{self as terms, is_exact};

/// In the order in which they are tried: `Weapon_Axe.Slash` parts at its dot.
const MARKS: [char; 4] = ['.', ':', '/', '_'];

/// What stands between an owner and a move in most of the rows' names, where each of the two comes again and again.
pub(super) fn mark_in_names(table: &Survey<'_>) -> Option<char> {
    let parts_names = |mark: &char| {
        let pairs: Vec<(&str, &str)> =
            table.rows.iter().filter_map(|row| row.split_once(*mark)).collect();
        let (owners, moves): (BTreeSet<&str>, BTreeSet<&str>) = pairs.iter().copied().unzip();
        let are_words = moves.iter().all(|own| own.contains(char::is_alphabetic));
        pairs.len() * 3 >= table.rows.len() * 2
            && are_words
            && [owners, moves].iter().all(|own| (2..=pairs.len() / 2).contains(&own.len()))
    };
    MARKS.into_iter().find(parts_names).filter(|_| table.numbers(terms::HEALTH).is_empty())
}

impl Writer<'_, '_> {
    pub(super) fn moves(&mut self, mark: char) {
        let (table, pattern) = (self.table, format!("{{Owner}}{mark}{{Move}}"));
        let pairs = || table.rows.iter().filter_map(|row| row.split_once(mark));
        let usual =
            pairs().map(|(owner, _)| owner).find(|owner| is_exact(owner, terms::DEFAULT_ROWS));
        let is_move = format!(
            "Move != ''{}",
            usual.map(|usual| format!(" and Owner != '{usual}'")).unwrap_or_default()
        );
        self.page.section("tables.characters");
        self.page.set("table", table.name);
        let question = text!(
            "Each row is taken for one attack, and the first part of its name for the character to rank. Is that so?"
        );
        self.page.doubt("split.row", question, vec![pattern.as_str().into()]);
        self.page.set("where", is_move);
        self.page.set("distinct", "{Owner}");
        self.page.set("id", "{Owner}");
        self.page.set("name", "{Owner}");
        self.page.set("base_damage", 1);

        self.page.section("tables.basic");
        self.page.set("table", table.name);
        self.page.set("split.row", pattern);
        if table.columns.values().any(|column| column.numbers.contains(&-1.0)) {
            self.page.doubt("unset", text!("Does -1 mean \"not set\"?"), vec![(-1).into()]);
        }
        let is_row = |name: &str| table.ids.contains(&name.to_lowercase());
        let defaults = [
            pairs()
                .any(|(owner, _)| Some(owner) != usual && is_row(owner))
                .then(|| "{Owner}".to_owned()),
            usual.map(|usual| format!("{usual}{mark}{{Move}}")),
            usual.filter(|usual| is_row(usual)).map(str::to_owned),
        ];
        let defaults: Vec<String> = defaults.into_iter().flatten().collect();
        if !defaults.is_empty() {
            self.page.doubt(
                "default_row",
                text!("Do these rows, in this order, give what an attack does not set?"),
                vec![defaults.into()],
            );
        }
        let (damage, phases) = (table.numbers(terms::ATTACK), self.phases());
        let mut tests = vec!["Move != ''".to_owned()];
        for field in damage.first().into_iter().chain(&phases) {
            self.page.set(&format!("empty.{}", Value::from(*field)), 0);
        }
        tests.extend(damage.first().map(|field| format!("{} > 0", name(field))));
        let length: Vec<String> = phases.iter().map(|field| name(field)).collect();
        tests.extend((length.len() > 1).then(|| format!("{} > 0", length.join(" + "))));
        let moves: BTreeSet<String> = pairs().map(|(_, own)| format!("'{own}'")).collect();
        let question = text!(
            "Each character is ranked by its best move. To compare like with like, add `and Move in (...)` with some of {moves}.",
            moves = Vec::from_iter(moves).join(", ")
        );
        self.page.doubt("where", question, vec![tests.join(" and ").into()]);
        self.page.set("owner", "{Owner}");
        self.page.set("weapon", "{Move}");
        if !self.number("rate", terms::ATTACK) {
            self.unknown("rate");
        }
        match table.montages().first() {
            Some(field) => self.page.set("combos", *field),
            None => self.timing(),
        }
        self.page.section("tables.skills");
        self.page.set("enabled", false);
    }
}
