//! Sides by name: a unit, a team, a trainer, or several with commas between.

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, Place, Text, suggest, text};
use sonmat_engine::{Fighter, Setup, Side, UnitKind};

use crate::{Lineup, Pack};

/// One side of a fight, as a user names it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Party {
    /// A unit, a team or a trainer, or several with commas between. `knight+sword` is a unit with one more status.
    pub units: String,
    /// The level of them all, in place of their own.
    pub level: Option<u16>,
    /// Who plays them: `random`, `greedy`, `search`, or a policy of the pack. With commas between, one for each of them.
    pub policy: Option<String>,
    /// Whether hits leave their health as it is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub immortal: bool,
}

impl Party {
    /// These units, as the pack has them.
    pub fn new(units: impl Into<String>) -> Self {
        Self { units: units.into(), ..Self::default() }
    }

    /// The same units at a level.
    pub fn at_level(self, level: Option<u16>) -> Self {
        Self { level, ..self }
    }

    /// The same units, played another way.
    pub fn played_by(self, policy: Option<String>) -> Self {
        Self { policy, ..self }
    }

    /// The same units, who cannot fall if `immortal` says so.
    pub fn immortal(self, immortal: bool) -> Self {
        Self { immortal, ..self }
    }
}

fn refusal(code: &'static str, message: Text, remedy: Text) -> Diagnostics {
    Diagnostics::of_error(code, Place::default(), message, remedy)
}

impl Pack {
    /// A fight between two parties.
    pub fn versus_parties(&self, a: &Party, b: &Party) -> Result<Setup, Diagnostics> {
        Ok(self.lineup(a)?.against(&self.lineup(b)?))
    }

    /// The fighters of a party.
    pub fn lineup(&self, party: &Party) -> Result<Lineup, Diagnostics> {
        let mut lineup = self.side(&party.units)?;
        if let Some(level) = party.level {
            let stat = self.level.ok_or_else(|| {
                let message = text!("a level is given, and no stat is named for levels");
                refusal("missing-setting", message, text!("name one as `rules.level`"))
            })?;
            // The first value for a stat counts.
            lineup.0.iter_mut().for_each(|fighter| fighter.stats.insert(0, (stat, level.into())));
        }
        lineup.0.iter_mut().for_each(|fighter| fighter.immortal |= party.immortal);
        let Some(policy) = party.policy.as_deref() else { return Ok(lineup) };
        // A policy's own name may have commas.
        let is_one = self.policy_names.iter().any(|own| own.eq_ignore_ascii_case(policy));
        let names: Vec<&str> =
            if is_one { vec![policy] } else { policy.split(',').map(str::trim).collect() };
        if ![1, lineup.0.len()].contains(&names.len()) {
            let message = text!(
                "`{policy}` names {count} policies for {units} units",
                policy,
                count = names.len(),
                units = lineup.0.len()
            );
            return Err(refusal(
                "bad-setup",
                message,
                text!("name one for them all, or one for each"),
            ));
        }
        for (fighter, name) in lineup.0.iter_mut().zip(names.iter().cycle()) {
            fighter.control = self.control(name, fighter.kind)?;
        }
        Ok(lineup)
    }

    /// The fighters of [`Party::units`]. Alone, an id means a team before a unit, and in a list a unit before a team.
    pub fn side(&self, units: &str) -> Result<Lineup, Diagnostics> {
        if let Some(lineup) = self.teams.get(units).cloned().or_else(|| self.member(units)) {
            return Ok(lineup);
        }
        let (parts, mut fighters): (Vec<&str>, _) = (units.split(',').collect(), Vec::new());
        let mut rest = parts.strip_suffix(&[""]).filter(|some| !some.is_empty()).unwrap_or(&parts);
        while let Some(first) = rest.first() {
            // An id may itself have commas.
            let known = (1..=rest.len().min(8))
                .find_map(|count| Some((count, self.member(rest[..count].join(",").trim())?)));
            let (count, lineup) = known.ok_or_else(|| self.unknown_member(first.trim()))?;
            fighters.extend(lineup.0);
            rest = &rest[count..];
        }
        Ok(Lineup(fighters))
    }

    /// What [`Self::side`] takes for this unit alone.
    pub fn name_as_side(&self, unit: UnitKind) -> String {
        let id = &self.rules.units[unit].id;
        if self.teams.contains_key(id) { format!("{id},") } else { id.clone() }
    }

    /// The unit with this id.
    pub fn unit(&self, id: &str) -> Option<UnitKind> {
        self.rules.units.find(|unit| unit.id == id).filter(|unit| *unit != self.blank)
    }

    fn member(&self, id: &str) -> Option<Lineup> {
        let trainer = || self.content.trainers.get(id).map(|trainer| self.party_of(trainer));
        let equipped = || {
            let (unit, statuses) = id
                .match_indices('+')
                .find_map(|(at, _)| Some((self.unit(&id[..at])?, &id[at + 1..])))?;
            let mut held = self.rules.units[unit].statuses.clone();
            for name in statuses.split('+') {
                let status = self.rules.statuses.find(|status| status.id == name)?;
                held.extend((!held.contains(&status)).then_some(status));
            }
            let mut fighter = Fighter::new(unit, Side::A);
            fighter.statuses = Some(held);
            Some(Lineup(vec![fighter]))
        };
        self.unit(id)
            .map(Lineup::of)
            .or_else(|| self.teams.get(id).cloned())
            .or_else(trainer)
            .or_else(equipped)
    }

    fn unknown_member(&self, id: &str) -> Diagnostics {
        let statuses = || self.rules.statuses.iter().map(|status| &status.id);
        let mut parts = id.split('+');
        let unit = parts.next().unwrap_or(id);
        if let Some(status) =
            parts.find(|name| self.unit(unit).is_some() && statuses().all(|known| known != name))
        {
            return refusal(
                "unknown-reference",
                text!("there is no status `{status}`", status),
                suggest(status, statuses()),
            );
        }
        let units = self.rules.units.entries().filter(|(kind, _)| *kind != self.blank);
        let known = units
            .map(|(_, unit)| &unit.id)
            .chain(self.teams.keys())
            .chain(self.content.trainers.keys());
        refusal("unknown-unit", text!("there is no unit or team `{id}`", id), suggest(unit, known))
    }
}
