//! Finding a value in the compiled rules, and changing it there, with no text read again.

use std::sync::Arc;

use sonmat_engine::rules::Row;
use sonmat_engine::{SkillId, rules::Formula};

use crate::{Pack, schema};

/// Smaller values need a full compile: a 0 changes what is compiled, such as a skill's costs, and a time may round to 0.
const LEAST: f64 = 0.001;

/// Where the compiled rules keep a plain number.
#[derive(Clone, Debug)]
pub struct Site {
    place: Holder,
    /// The number that is there.
    pub value: f64,
}

#[derive(Clone, Debug)]
enum Holder {
    Formula(Row, String),
    SkillValue(SkillId, usize),
}

impl Site {
    /// Whether [`Pack::put`] gives the rules that compiling with this value would.
    pub fn takes(&self, value: f64) -> bool {
        value >= LEAST && value.is_finite()
    }
}

impl Pack {
    /// The unit, skill, status or projectile that a value belongs to. Any other value may bear on every fight.
    pub fn owner_of(&self, address: &str) -> Option<Row> {
        let (row, _) = address.rsplit_once('.')?;
        let (table, id) = self.owners.get(row).map_or(row, String::as_str).split_once('.')?;
        let rules = &self.rules;
        match schema::meaning(table) {
            schema::UNITS => self.unit(id).map(Row::Unit),
            schema::SKILLS => rules.skills.find(|own| own.id == id).map(Row::Skill),
            schema::STATUSES => rules.statuses.find(|own| own.id == id).map(Row::Status),
            schema::PROJECTILES => rules.projectiles.find(|own| own.id == id).map(Row::Projectile),
            _ => None,
        }
    }

    /// Whether a battle could read the value at an address: no label, no price and no quest.
    pub fn is_rule(&self, address: &str) -> bool {
        let (table, column) = (address.split('.').next(), address.rsplit('.').next());
        let (table, column) = (table.unwrap_or_default(), column.unwrap_or_default());
        let decides_fights = [schema::ENCOUNTERS, schema::PARTIES].contains(&table)
            || (table == schema::STAGES && !schema::PROSE_COLUMNS.contains(&column))
            || (table == schema::TRAINERS && ["policy", "level"].contains(&column));
        let is_apart = schema::OUTSIDE_BATTLE.contains(&table)
            || [schema::SHAKES, schema::EFFECTS, "campaign"].contains(&table)
            || schema::PROSE_COLUMNS.contains(&column);
        decides_fights || !is_apart
    }

    /// Where the number at an address is kept, if it can be changed in place.
    pub fn site(&self, address: &str) -> Option<Site> {
        let (owner, (row, column)) = (self.owner_of(address)?, address.rsplit_once('.')?);
        let column = schema::normalise(column);
        let own_value = self.skill_values.iter().position(|own| *own == column);
        let site = match (owner, own_value.filter(|_| !self.owners.contains_key(row))) {
            (Row::Skill(skill), Some(place)) => Site {
                place: Holder::SkillValue(skill, place),
                value: self.rules.skills[skill].values[place],
            },
            _ => {
                let (address, mut value) = (format!("{row}.{column}"), None);
                self.rules.quantities(owner, &mut |_, formula: &Formula| {
                    if formula.address() == address {
                        value = formula.as_constant();
                    }
                });
                Site { place: Holder::Formula(owner, address), value: value? }
            }
        };
        site.takes(site.value).then_some(site)
    }

    /// Changes a number in the rules, which are copied first if they are shared. The draft stays as it was.
    pub fn put(&mut self, site: &Site, value: f64) {
        let rules = Arc::make_mut(&mut self.rules);
        match &site.place {
            Holder::Formula(row, address) => rules.replace_number(*row, address, value),
            Holder::SkillValue(skill, place) => rules.skills[*skill].values[*place] = value,
        }
    }
}
