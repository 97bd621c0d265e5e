//! What a character's stats and skills are worth in its rotation.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Fault, UnitKind};

use super::arena::Arena;
use super::dummy::Defences;
use super::figures::Figure;
use super::kit::Kit;
use super::scenarios::{Played, Player};
use crate::STAT_STEP;
use crate::fights::{Lab, Variants};
use crate::model::{Weights, Worth};
use crate::raising::{raise, weighable};

pub(crate) fn weights(lab: &Lab<'_>, unit: UnitKind) -> Result<Weights, Diagnostics> {
    let arena = Arena::new(lab.pack, unit, &Defences::of(lab.pack).medians, lab.options);
    let weights = Kit::measure(&arena, &[]).and_then(|kit| {
        let player = Player::new(&arena, &kit);
        weigh(&player, &player.rotation()?, &lab.variants)
    });
    weights.map_err(|fault| lab.pack.explain(&fault).into())
}

/// A stat is raised with the order of skills left as it is. A skill is banned, and the order searched for again from there.
pub(super) fn weigh(
    player: &Player<'_>,
    rotation: &Played,
    variants: &Variants<'_>,
) -> Result<Weights, Fault> {
    let (pack, base, language) =
        (player.arena.pack, Figure::of(rotation), player.arena.options.language);
    let worth = |id: &str, name: &str, played: &Played| {
        let figure = Figure::of(played);
        Worth {
            id: id.to_owned(),
            name: name.to_owned(),
            result: figure.dps.mean,
            change: figure.change_from(&base),
            undecided: Default::default(),
        }
    };
    let (mut stats, mut skills) = (Vec::new(), Vec::new());
    for stat in weighable(pack, &player.arena.character) {
        let (mut arena, formula) =
            (player.arena.clone(), &pack.rules.units[player.arena.unit].base[stat]);
        let play = |arena: &Arena<'_>| {
            Played::unsearched(Default::default(), rotation.plan.clone(), arena)
        };
        // `raise` would copy the whole rules for a formula, and this is done for every character.
        let played = if formula.as_constant().is_none()
            && arena.character.stats.iter().all(|(own, _)| *own != stat)
        {
            variants.with_stat((arena.unit, stat), formula.times(1.0 + STAT_STEP), |raised| {
                arena.rules = raised.rules.clone();
                play(&{ arena })
            })
        } else {
            raise(&mut arena.rules, &mut arena.character, stat);
            play(&arena)
        };
        let id = &pack.rules.stats[stat].id;
        stats.push(worth(id, id, &played?));
    }
    let unused = player
        .kit
        .rotation(&pack.rules)
        .into_iter()
        .map(|skill| skill.id)
        .filter(|skill| !rotation.plan.priority.contains(skill));
    skills.extend(unused.map(|skill| {
        worth(&pack.rules.skills[skill].id, pack.skills[skill].name.get(language), rotation)
    }));
    for &skill in &rotation.plan.priority {
        let mut kit = player.kit.clone();
        kit.skills.retain(|known| known.id != skill);
        let rest =
            [rotation.plan.priority.iter().copied().filter(|other| *other != skill).collect()];
        let mut arena = player.arena.clone();
        arena.hints = &rest;
        skills.push(worth(
            &pack.rules.skills[skill].id,
            pack.skills[skill].name.get(language),
            &Player::new(&arena, &kit).rotation()?,
        ));
    }
    Ok(Weights::new("rotation", base.dps, stats, skills))
}
