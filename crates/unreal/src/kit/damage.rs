//! Which damage class a character is in. The pack itself works the base damage out.

use sonmat_diagnostics::{suggest, text};
use sonmat_formula::{Binding, Compiler, Host, Program, Registers, Scope};
use sonmat_mapping::{Query, Stop};
use sonmat_tables::Scalar;

use super::{Figure, Importer};

/// The classes that have a `when`, in order.
pub(super) struct Classes(Vec<(String, Program<usize>)>);

/// A few names, such as a character's stats.
pub(super) struct Names<'n>(pub &'n [&'n str]);

struct Stats<'s>(&'s [(String, Figure)]);

impl Classes {
    pub fn of(&self, stats: &[(String, Figure)]) -> Option<String> {
        let holds = |when: &Program<usize>| {
            when.evaluate(&mut Stats(stats), &mut Registers::default()).abs() > 0.0
        };
        self.0.iter().find(|(_, when)| holds(when)).map(|(class, _)| class.clone())
    }
}

impl Importer<'_> {
    pub(super) fn classes(&mut self, stats: &[&str], query: &Query<'_>) -> Result<Classes, Stop> {
        let config = &self.profile.config;
        for (role, class) in
            config.roles.iter().filter_map(|(id, role)| Some((id, role.class.as_ref()?)))
        {
            if !config.damage.classes.contains_key(class) {
                let (place, remedy) = (
                    self.profile.place(&format!("roles.{role}.class")),
                    suggest(class, config.damage.classes.keys()),
                );
                self.findings.error(
                    "unknown-reference",
                    place,
                    text!("there is no damage class `{class}`", class),
                    remedy,
                );
                return Err(Stop);
            }
        }
        let mut conditional = Vec::new();
        for (id, class) in &config.damage.classes {
            self.stat_formula(
                &format!("damage.classes.{id}.main_stat"),
                &class.main_stat,
                stats,
                query,
            )?;
            if let Some(when) = &class.when {
                conditional.push((
                    id.clone(),
                    self.stat_formula(&format!("damage.classes.{id}.when"), when, stats, query)?,
                ));
            }
        }
        // A class that always fits comes last, wherever the profile has put it.
        conditional.sort_by_key(|(_, when)| when.as_constant().is_some());
        Ok(Classes(conditional))
    }

    fn stat_formula(
        &mut self,
        key: &str,
        text: &Scalar,
        stats: &[&str],
        query: &Query<'_>,
    ) -> Result<Program<usize>, Stop> {
        let text = text.to_string();
        Compiler::new(&mut Names(stats)).single(&text).map_err(|error| {
            if self.profile.has(key) {
                self.findings.error(error.code, self.profile.place(key), error.message, error.remedy).point_at(&text, error.span);
            } else {
                let stat = &text[error.span];
                let message = text!("no row of `{name}` has the field `{stat}`, which base damage needs", name = query.table().name(), stat);
                let remedy = text!("in a profile, name its field in `tables.characters.stats.{stat}`, or set `tables.characters.base_damage`", stat);
                self.findings.error("missing-field", query.table().place(), message, remedy);
            }
            Stop
        })
    }
}

impl Scope for Names<'_> {
    type Key = usize;

    fn bind(&mut self, name: &str) -> Option<Binding<usize>> {
        self.0.iter().position(|known| *known == name).map(Binding::Input)
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().map(|name| (*name).to_owned()).collect()
    }
}

impl Host<usize> for Stats<'_> {
    fn read(&self, key: usize) -> f64 {
        self.0[key].1.value
    }
}
