//! Who plays a unit, by name: a built-in policy, one of the pack's, or skills listed in place.

use sonmat_diagnostics::{Diagnostics, Place, Text, suggest, text};
use sonmat_engine::rules::{Choice, Policy, Strategy};
use sonmat_engine::{Control, Id, PolicyId, UnitKind};

use crate::{Fingerprint, Pack};

/// In a list of skills, the lines of the unit's own policy.
const OWN: &str = "pack";
/// The policies that every pack has.
pub(crate) const BUILT_IN: [&str; 5] = [OWN, "random", "greedy", "search", "idle"];

/// The built-in policy of this name, unless it is a list. `search:200` is a search of 200 rollouts.
pub(crate) fn strategy(name: &str) -> Option<Strategy> {
    match name.to_lowercase().as_str() {
        "random" => Some(Strategy::Random),
        "greedy" => Some(Strategy::Greedy),
        "search" => Some(Strategy::Search(0)),
        name => {
            let rollouts = name.strip_prefix("search:")?.trim().parse().ok()?;
            (1..=Control::MOST_ROLLOUTS).contains(&rollouts).then_some(Strategy::Search(rollouts))
        }
    }
}

pub(crate) fn control_of(strategy: Strategy) -> Control {
    match strategy {
        Strategy::Listed => Control::Pack,
        Strategy::Random => Control::Random,
        Strategy::Greedy => Control::Greedy,
        Strategy::Search(rollouts) => Control::Search { rollouts },
    }
}

/// What to do about a name that is no policy.
pub(crate) fn remedy<'n>(name: &str, known: impl Iterator<Item = &'n str>) -> Text {
    match name.to_lowercase().starts_with("search:") {
        true => text!(
            "give from 1 to {most_rollouts} rollouts, as in `search:200`",
            most_rollouts = Control::MOST_ROLLOUTS
        ),
        false => suggest(name, known.chain(BUILT_IN)),
    }
}

impl Pack {
    /// What plays a unit under a policy's name. A policy of the pack comes before a built-in one of the same name.
    pub fn control(&self, name: &str, unit: UnitKind) -> Result<Control, Diagnostics> {
        if let Some(place) = self.policy_names.iter().position(|own| own.eq_ignore_ascii_case(name))
        {
            return Ok(Control::Policy(self.rules.policies[PolicyId::at(place)].clone()));
        }
        match (name, strategy(name)) {
            (_, Some(strategy)) => Ok(control_of(strategy)),
            (OWN, _) => Ok(Control::Pack),
            ("idle", _) => Ok(Control::Policy(Policy::default())),
            _ if name.contains(';') => self.listed(name, unit).map(Control::Policy),
            _ => {
                let remedy = remedy(name, self.policy_names.iter().map(String::as_str));
                Err(unknown(text!("there is no policy `{name}`", name), remedy))
            }
        }
    }

    /// `freeze;pack` uses that skill whenever it can, and otherwise goes by the unit's own list. It walks as that list says.
    fn listed(&self, list: &str, unit: UnitKind) -> Result<Policy, Diagnostics> {
        let own = &self.rules.policies[self.rules.units[unit].policy];
        let (mut policy, mut own_at) = (Policy::default(), None);
        for name in list.split(';').map(str::trim).filter(|name| !name.is_empty()) {
            if name == OWN {
                own_at = own_at.or(Some(policy.choices.len()));
                policy.choices.extend(own.choices.iter().cloned());
                continue;
            }
            let skill = self.rules.skills.find(|skill| skill.id == name).ok_or_else(|| {
                let known = self.rules.skills.iter().map(|skill| &skill.id);
                unknown(text!("there is no skill `{name}`", name), suggest(name, known))
            })?;
            // It is aimed as the unit's own list aims it.
            let target =
                own.choices.iter().find(|line| line.skill == skill).and_then(|line| line.target);
            policy
                .choices
                .push(Choice { target, ..Choice::always(skill, format!("skills.{name}")) });
        }
        policy.moves.clone_from(&own.moves);
        for line in &mut policy.moves {
            line.place = own_at.map_or(policy.choices.len(), |first| first + line.place);
        }
        policy.uses_granted = own.uses_granted && own_at.is_some();
        policy.ends_greedily = own.ends_greedily && own_at.is_some();
        Ok(policy)
    }

    /// A name under which [`Self::control`] gives a unit this list, if there is one.
    pub fn name_of_policy(&self, policy: &Policy, unit: UnitKind) -> Option<String> {
        let print = |policy: &Policy| Fingerprint::default().with_debug(policy).digest();
        let own = &self.rules.policies[self.rules.units[unit].policy].choices;
        let (mut list, mut rest) = (String::new(), &policy.choices[..]);
        while let Some(line) = rest.first() {
            let is_own = own.first().is_some_and(|first| first.address == line.address);
            list += if is_own { OWN } else { &self.rules.skills[line.skill].id };
            list.push(';');
            rest = rest.get(if is_own { own.len() } else { 1 }..)?;
        }
        let wanted = print(policy);
        self.policy_names.iter().cloned().chain(["idle".to_owned(), list]).find(|name| {
            matches!(self.control(name, unit), Ok(Control::Policy(named)) if print(&named) == wanted)
        })
    }
}

fn unknown(message: Text, remedy: Text) -> Diagnostics {
    Diagnostics::of_error("unknown-reference", Place::default(), message, remedy)
}
