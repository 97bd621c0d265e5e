//! The encounters of a pack that declares none: its trainers, or else the enemies that fight back.

use std::collections::BTreeSet;

use sonmat_engine::UnitKind;
use sonmat_engine::rules::{Effect, Row};
use sonmat_pack::{Pack, Trainer};

use super::encounter::{Encounter, Slot};
use super::{GREEDY, can_fight};
use crate::slices::distinct;

pub(super) fn encounters(pack: &Pack, fighters: &[UnitKind]) -> Vec<Encounter> {
    if fighters.is_empty() {
        return Vec::new();
    }
    let trainers = pack.content.trainers.iter();
    let of_trainers: Vec<Encounter> =
        trainers.filter_map(|(id, trainer)| of_trainer(pack, id, trainer, fighters)).collect();
    if of_trainers.is_empty() { of_enemies(pack, fighters) } else { of_trainers }
}

/// Single enemies in the order of their rows, and then teams of them. One that only comes in a team is fought in that.
fn of_enemies(pack: &Pack, fighters: &[UnitKind]) -> Vec<Encounter> {
    let summons = pack.rules.actions().filter_map(|action| match action.effect {
        Effect::Summon { kind, .. } => Some(kind),
        _ => None,
    });
    let summoned: BTreeSet<UnitKind> = summons.collect();
    let is_enemy = |unit: UnitKind| {
        !pack.units[unit].ranked && Some(unit) != pack.named_dummy() && can_fight(pack, unit)
    };
    let fights_back = |unit: UnitKind| {
        let mut has_action = false;
        for row in pack.rules.reachable([Row::Unit(unit)]) {
            pack.rules.actions_of(row, |_| has_action = true);
        }
        has_action
    };
    let teams = pack
        .teams
        .iter()
        .filter(|(_, team)| team.units().all(is_enemy) && team.units().any(fights_back));
    let (teams, of_one): (Vec<_>, Vec<_>) =
        teams.partition(|(_, team)| team.0.len() > 1 || !team.0[0].stats.is_empty());
    let in_teams: BTreeSet<UnitKind> = teams.iter().flat_map(|(_, team)| team.units()).collect();
    let wild = pack.content.encounters.iter().flat_map(|row| row.species.iter().copied());
    let met: BTreeSet<UnitKind> =
        wild.chain(of_one.iter().map(|(_, team)| team.0[0].kind)).collect();
    let is_met_alone = |unit: &UnitKind| {
        met.contains(unit) || !(in_teams.contains(unit) || summoned.contains(unit))
    };
    let units =
        pack.units.ids().filter(|unit| is_met_alone(unit) && is_enemy(*unit) && fights_back(*unit));
    let of_unit = |unit| {
        Some(Encounter {
            id: pack.rules.units[unit].id.clone(),
            ..Encounter::against(pack, &pack.name_as_side(unit), fighters).ok()?
        })
    };
    let of_team = |(id, _): &(&String, _)| {
        Some(Encounter { follows: false, ..Encounter::against(pack, id, fighters).ok()? })
    };
    units.filter_map(of_unit).chain(teams.iter().filter_map(of_team)).collect()
}

/// A starter and others that can be met by then, as many as the trainer has, each evolved as far as the level allows.
fn of_trainer(
    pack: &Pack,
    id: &str,
    trainer: &Trainer,
    fighters: &[UnitKind],
) -> Option<Encounter> {
    let (settings, is_sound) =
        (pack.content.settings.as_ref(), |unit: &UnitKind| pack.fault_behind(*unit).is_none());
    let grown = |units: &mut dyn Iterator<Item = &UnitKind>| {
        let forms = units.map(|unit| form_at(pack, *unit, trainer.level)).filter(is_sound);
        distinct(forms)
    };
    let starters = grown(&mut settings.iter().flat_map(|settings| &settings.starters));
    let met = pack
        .content
        .encounters
        .iter()
        .filter(|row| row.levels[0] <= trainer.level && row.weight > 0.0);
    let mut others = grown(&mut met.flat_map(|row| &row.species));
    others.retain(|unit| !starters.contains(unit));
    if starters.is_empty() && others.is_empty() {
        others = fighters.to_vec();
    }
    let size =
        trainer.party.len().min(settings.map_or(usize::MAX, |settings| settings.party_size.into()));
    let leader = Slot::of(1, &starters);
    let slots = [Slot::of(size.checked_sub(leader.count)?, &others), leader];
    let slots: Vec<Slot> = slots.into_iter().rev().filter(|slot| slot.count > 0).collect();
    let encounter = Encounter::against(pack, id, fighters).ok()?;
    (!slots.is_empty() && encounter.enemies.iter().all(is_sound)).then(|| Encounter {
        slots,
        level: pack.level.map(|_| trainer.level),
        policy: pack.rules.turns.as_ref().map(|_| GREEDY.to_owned()),
        is_trainer: true,
        ..encounter
    })
}

/// What a creature has become by a level. A sound line of evolution has an end.
pub(crate) fn form_at(pack: &Pack, unit: UnitKind, level: u16) -> UnitKind {
    let next = |unit: &UnitKind| {
        let (to, at) = pack.units[*unit].evolution?;
        (at <= level && pack.fault_behind(to).is_none()).then_some(to)
    };
    std::iter::successors(Some(unit), next).take(pack.units.len()).last().unwrap_or(unit)
}
