//! What sets a character apart within its role, derived from its figures.

use crate::estimate::median;
use crate::model::{
    Character, Mechanic, Quality, Reason, Role, SourceKind, Standout, Style, Traits,
};

/// A figure this far from its peers' is a strength or a weakness.
const NOTABLE: f64 = 0.1;

/// Fills in each character's traits, and gives the roles in the order of their best members.
pub(crate) fn describe(characters: &mut [Character]) -> Vec<Role> {
    let traits: Vec<Traits> =
        characters.iter().map(|character| traits(character, characters)).collect();
    characters.iter_mut().zip(traits).for_each(|(character, traits)| character.traits = traits);
    let mut roles: Vec<Role> = Vec::new();
    for first in characters.iter() {
        if roles.iter().any(|role| role.id == first.role) {
            continue;
        }
        let members: Vec<&Character> =
            characters.iter().filter(|character| character.role == first.role).collect();
        let mean = |figure: fn(&Character) -> f64| {
            members.iter().map(|member| figure(member)).sum::<f64>() / members.len() as f64
        };
        roles.push(Role {
            id: first.role.clone(),
            members: members.iter().map(|member| member.id.clone()).collect(),
            shared_mechanics: first
                .traits
                .mechanics
                .iter()
                .copied()
                .filter(|mechanic| {
                    members.iter().all(|member| member.traits.mechanics.contains(mechanic))
                })
                .collect(),
            shared_style: Some(first.traits.style)
                .filter(|style| members.iter().all(|member| member.traits.style == *style)),
            base_damage: mean(|member| member.base_damage),
            rotation: mean(|member| member.simulated.rotation.mean),
            burst: mean(|member| member.simulated.burst.mean),
        });
    }
    roles
}

fn traits(character: &Character, roster: &[Character]) -> Traits {
    let others = || roster.iter().filter(|other| other.id != character.id);
    let has_peers = others().any(|other| other.role == character.role);
    let peers: Vec<&Character> =
        others().filter(|other| !has_peers || other.role == character.role).collect();
    let qualities =
        [Quality::Basic, Quality::Rotation, Quality::Burst, Quality::Health, Quality::Utility];
    let standout = |quality: Quality| {
        let values: Vec<f64> = peers.iter().filter_map(|peer| quality.of(peer)).collect();
        let usual = (!values.is_empty()).then(|| median(&values)).filter(|usual| *usual > 0.0)?;
        Some(Standout { quality, over_peers: quality.of(character)? / usual - 1.0 })
    };
    let mut standouts: Vec<Standout> = qualities
        .into_iter()
        .filter_map(standout)
        .filter(|standout| standout.over_peers.abs() >= NOTABLE)
        .collect();
    standouts.sort_by(|x, y| y.over_peers.abs().total_cmp(&x.over_peers.abs()));
    let (strengths, weaknesses) =
        standouts.into_iter().partition(|standout| standout.over_peers > 0.0);
    let runs_dry =
        character.fights.rotation.causes.iter().any(|cause| cause.reason == Reason::OutOfResource);
    Traits {
        mechanics: mechanics(character),
        strengths,
        weaknesses,
        runs_dry,
        style: style(character),
    }
}

impl Quality {
    fn of(self, character: &Character) -> Option<f64> {
        match self {
            Self::Basic => Some(character.simulated.basic.mean),
            Self::Rotation => Some(character.simulated.rotation.mean),
            Self::Burst => Some(character.simulated.burst.mean),
            Self::Health => character.stats.get("max_hp").copied(),
            Self::Utility => character.utility,
        }
    }
}

/// A character's mechanics, starting with the one that shapes its play most.
fn mechanics(character: &Character) -> Vec<Mechanic> {
    let combo = character.combos.iter().find(|combo| combo.ranked);
    let has = [
        (Mechanic::Summon, !character.summons.is_empty()),
        (Mechanic::Parry, !character.parry.is_empty()),
        (Mechanic::Stacking, character.builds_up),
        (
            Mechanic::Charged,
            combo.is_some_and(|combo| combo.swings.iter().any(|swing| swing.cast_time > 0.0)),
        ),
        (Mechanic::Magazine, combo.is_some_and(|combo| combo.magazine.is_some())),
        (Mechanic::Cancel, combo.is_some_and(|combo| combo.cycle.saving > 0.0)),
        (Mechanic::Dot, !character.dots.is_empty()),
        (Mechanic::Charges, character.skills.iter().any(|skill| skill.charges > 1)),
        (Mechanic::Held, character.skills.iter().any(|skill| skill.held)),
        (Mechanic::Buff, character.skills.iter().any(|skill| skill.buffs)),
    ];
    has.into_iter().filter(|(_, has)| *has).map(|(mechanic, _)| mechanic).collect()
}

fn style(character: &Character) -> Style {
    let (rotation, sources) =
        (character.simulated.rotation.mean, &character.fights.rotation.sources);
    let from = |kinds: &[SourceKind]| {
        sources
            .iter()
            .filter(|share| kinds.contains(&share.source.kind))
            .map(|share| share.dps)
            .sum::<f64>()
    };
    if from(&[SourceKind::Dot, SourceKind::Summon]) > 0.25 * rotation {
        Style::Attrition
    } else if character.simulated.burst.mean > 1.25 * rotation {
        Style::Burst
    } else if from(&[SourceKind::Basic]) > 0.5 * rotation {
        Style::Basics
    } else {
        Style::Skills
    }
}
