//! Who plays each character.

use std::collections::BTreeMap;
use std::sync::Arc;

use sonmat_engine::UnitKind;
use sonmat_engine::rules::Strategy;
use sonmat_pack::{Pack, Party};

pub(crate) const OWN: &str = "pack";
pub(crate) const CARELESS: &str = "random";
pub(crate) const IDLE: &str = "idle";
pub(crate) const GREEDY: &str = "greedy";

/// Policies by name, as `--policy` takes them. A character that has none here plays by its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Players(Arc<BTreeMap<UnitKind, String>>);

pub(crate) fn search(rollouts: u32) -> String {
    format!("search:{rollouts}")
}

pub(crate) fn is_search(name: &str) -> bool {
    name.split(':').next().is_some_and(|word| word.eq_ignore_ascii_case("search"))
}

impl Players {
    /// The policies to start from. `greedy` replaces random play, which misjudges a character, and
    /// a search, which costs too much to give to all.
    pub fn usual(pack: &Pack, characters: &[UnitKind]) -> Self {
        let name = |unit: &UnitKind| {
            let def = &pack.rules.units[*unit];
            let name = match (&pack.analysis.policy, def.strategy) {
                (Some(named), _) if !is_search(named) => named,
                (_, Strategy::Random) if def.skills.len() > 1 => GREEDY,
                (_, Strategy::Search(_)) => GREEDY,
                _ => return None,
            };
            Some((*unit, name.to_owned()))
        };
        Self(Arc::new(characters.iter().filter_map(name).collect()))
    }

    pub fn of(&self, unit: UnitKind) -> &str {
        self.0.get(&unit).map_or(OWN, String::as_str)
    }

    pub fn set(&mut self, unit: UnitKind, name: &str) {
        Arc::make_mut(&mut self.0).insert(unit, name.to_owned());
    }

    /// As [`Party::policy`], for these members.
    pub fn of_party(&self, members: impl IntoIterator<Item = UnitKind>) -> Option<String> {
        joined(members.into_iter().map(|unit| self.of(unit)).collect())
    }

    /// A character alone, at the level at which characters are compared.
    pub fn duellist(&self, pack: &Pack, unit: UnitKind) -> Party {
        let level = pack.level.and(pack.analysis.level).map(u16::from);
        Party::new(pack.name_as_side(unit)).at_level(level).played_by(self.of_party([unit]))
    }
}

/// As [`Party::policy`], from a name for each member.
pub(crate) fn joined(names: Vec<&str>) -> Option<String> {
    match names.iter().all(|name| *name == names[0]) {
        true => names.first().filter(|name| **name != OWN).map(|name| (*name).to_owned()),
        false => Some(names.join(",")),
    }
}

/// A policy that uses these skills whenever it can, and otherwise goes by the unit's own list.
pub(crate) fn first_of(pack: &Pack, skills: &[sonmat_engine::SkillId]) -> Option<String> {
    let ids: Vec<&str> = skills.iter().map(|skill| pack.rules.skills[*skill].id.as_str()).collect();
    let can_be_listed = |id: &&str| !id.contains([',', ';']) && *id != OWN;
    (!ids.is_empty() && ids.iter().all(can_be_listed)).then(|| format!("{};{OWN}", ids.join(";")))
}
