//! A snapshot names only the rows that its battle uses, so its size does not depend on the pack's.

use std::collections::BTreeMap;

use super::names::Names;
use crate::rules::Rules;
use crate::state::{Payload, State};
use crate::{Id, Origin, Setup};

/// The rows of one table, numbered as they are met.
struct Used<I> {
    rows: Vec<I>,
    numbers: BTreeMap<usize, I>,
}

impl<I: Id> Used<I> {
    fn new() -> Self {
        Self { rows: Vec::new(), numbers: BTreeMap::new() }
    }

    fn renumber(&mut self, id: &mut I) {
        *id = *self.numbers.entry(id.index()).or_insert_with(|| {
            self.rows.push(*id);
            I::at(self.rows.len() - 1)
        });
    }
}

/// Gives each id its place among those that are used, and gives their names.
pub(super) fn keep_used(rules: &Rules, setup: &mut Setup, state: &mut State) -> Names {
    let (mut units, mut skills, mut statuses) = (Used::new(), Used::new(), Used::new());
    let (mut triggers, mut projectiles, mut strikes) = (Used::new(), Used::new(), Used::new());
    for fighter in &mut setup.fighters {
        units.renumber(&mut fighter.kind);
        fighter.statuses.iter_mut().flatten().for_each(|id| statuses.renumber(id));
        fighter.granted.iter_mut().for_each(|id| skills.renumber(id));
    }
    state.entered.iter_mut().for_each(|(kind, _)| units.renumber(kind));
    for unit in state.units.iter_mut() {
        units.renumber(&mut unit.kind);
        for slot in &mut unit.slots {
            skills.renumber(&mut slot.skill);
            slot.follow_up.iter_mut().for_each(|(id, _)| skills.renumber(id));
        }
        unit.cast.iter_mut().for_each(|cast| skills.renumber(&mut cast.skill));
        unit.doom.iter_mut().flat_map(|doom| &mut doom.skill).for_each(|id| skills.renumber(id));
        unit.statuses.iter_mut().for_each(|own| statuses.renumber(&mut own.status));
        unit.passives.iter_mut().for_each(|own| statuses.renumber(&mut own.status));
    }
    for shot in &mut state.shots {
        shot.skill.iter_mut().for_each(|id| skills.renumber(id));
        match &mut shot.origin {
            Origin::Skill(id) => skills.renumber(id),
            Origin::Status(id) => statuses.renumber(id),
            Origin::Trigger(id) => triggers.renumber(id),
        }
        match &mut shot.payload {
            Payload::Projectile(id) => projectiles.renumber(id),
            Payload::Strike(id) => strikes.renumber(id),
        }
    }
    macro_rules! names {
        ($($used:ident)*; $($whole:ident)*) => {
            Names {
                $($used: $used.rows.iter().map(|id| rules.$used[*id].id.clone()).collect(),)*
                $($whole: rules.$whole.iter().map(|row| row.id.clone()).collect(),)*
                has_space: rules.space.is_some(),
                has_turns: rules.turns.is_some(),
            }
        };
    }
    names!(units skills statuses triggers projectiles strikes; stats resources tags)
}
