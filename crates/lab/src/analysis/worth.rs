//! What a character's stats and skills are worth in its rotation.

use sonmat_engine::{Fault, UnitKind};
use sonmat_pack::{Language, Pack};

use super::arena::Arena;
use super::figures::Figure;
use super::kit::Kit;
use super::scenarios::{Played, Player};
use crate::RunOptions;
use crate::raising::{raise, weighable};
use crate::weights::{Weights, Worth};

pub(crate) fn dps_weights(
    pack: &Pack,
    unit: UnitKind,
    options: &RunOptions,
) -> Result<Weights, Fault> {
    let arena = Arena::new(pack, unit, options);
    let kit = Kit::measure(&arena, &[])?;
    let player = Player::new(&arena, &kit);
    weigh(&player, &player.rotation()?, options.language)
}

/// A stat is raised with the order of skills left as it is. A skill is banned, and the order searched for again.
pub(super) fn weigh(
    player: &Player<'_>,
    rotation: &Played,
    language: Language,
) -> Result<Weights, Fault> {
    let (pack, base) = (player.arena.pack, Figure::of(rotation));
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
        let mut arena = player.arena.clone();
        raise(&mut arena.rules, &mut arena.character, stat);
        let id = &pack.rules.stats[stat].id;
        stats.push(worth(
            id,
            id,
            &Played::unsearched(Default::default(), rotation.plan.clone(), &arena)?,
        ));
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
        skills.push(worth(
            &pack.rules.skills[skill].id,
            pack.skills[skill].name.get(language),
            &Player::new(player.arena, &kit).rotation()?,
        ));
    }
    Ok(Weights::new("rotation", base.dps, stats, skills))
}
