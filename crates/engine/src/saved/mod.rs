//! A battle apart from its rules: for snapshots, and for going on under edited rules.

mod checks;
mod format_1;
mod names;
mod renumbering;
mod units;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Text, text};

use self::names::Names;
use crate::room::Room;
use crate::rules::Rules;
use crate::state::{Life, Payload, State};
use crate::{Battle, Discard, Event, Fault, Origin, Setup, Sink};

/// A battle's state, with the names behind its ids.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Saved {
    names: Names,
    setup: Setup,
    state: State,
}

/// Why a battle cannot go on under some rules. The battle that asked is left as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.text().english())]
pub enum LoadError {
    /// The battle uses a row that the rules lack.
    Missing(String),
    /// The state could not have come from a battle.
    Damaged,
    /// One of the two has a plane or turns, and the other has not.
    OtherKind,
    /// The rules have a fault that shows in this battle.
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl LoadError {
    /// What `Display` shows, for a message in any language.
    pub fn text(&self) -> Text {
        match self {
            Self::Missing(row) => {
                text!("the battle uses `{row}`, which these rules do not have", row)
            }
            Self::Damaged => text!("the saved state is not that of a battle"),
            Self::OtherKind => {
                text!("the clock cannot change during a battle, nor `[space]` be added or removed")
            }
            Self::Fault(fault) => fault.text(),
        }
    }
}

impl Battle {
    /// Whether these are its very rules.
    #[doc(hidden)]
    pub fn plays_by(&self, rules: &Arc<Rules>) -> bool {
        Arc::ptr_eq(&self.rules, rules)
    }

    /// The state, unless a fault has ended the battle.
    #[doc(hidden)]
    pub fn save(&self) -> Result<Saved, Fault> {
        self.state.fault.clone().map_or(Ok(()), Err)?;
        let mut state = self.state.clone();
        for unit in state.units.iter_mut() {
            if unit.life.is_in_play() {
                unit.stats = Default::default();
            }
            let runs = unit
                .statuses
                .iter()
                .filter_map(|own| own.snapshot)
                .max()
                .map_or(0, |last| last as usize + 1);
            unit.snapshots.truncate(runs * self.rules.stats.len());
        }
        let mut setup = Setup::clone(&self.setup);
        Ok(Saved {
            names: renumbering::keep_used(&self.rules, &mut setup, &mut state),
            setup,
            state,
        })
    }

    /// A battle with the future of the one that was saved. Its rules must be the same, but for the order of their ids.
    #[doc(hidden)]
    pub fn load(rules: Arc<Rules>, saved: Saved) -> Result<Self, LoadError> {
        let Saved { names, mut setup, mut state } = saved;
        if (names.has_space, names.has_turns) != (rules.space.is_some(), rules.turns.is_some()) {
            return Err(LoadError::OtherKind);
        }
        let new = names.translation(&rules);
        setup.fighters.iter_mut().try_for_each(|fighter| new.fighter(fighter))?;
        crate::battle::check_setup(&rules, &setup).map_err(|_| LoadError::Damaged)?;
        // Places that nobody has taken are no part of a battle.
        while state.units.list().pop_if(|unit| unit.life == Life::Vacant).is_some() {}
        let room = Room::of_battle(&rules, &setup);
        checks::holds_together(&state, &setup).then_some(()).ok_or(LoadError::Damaged)?;
        state.units = state
            .units
            .iter()
            .map(|unit| new.unit(unit, names.stat_count(), &rules, &room))
            .collect::<Result<_, _>>()?;
        state.entered = state
            .entered
            .iter()
            .filter_map(|&(kind, count)| Some((new.units.of(kind).ok()?, count)))
            .collect();
        for shot in &mut state.shots {
            shot.skill = shot.skill.map(|skill| new.skills.of(skill)).transpose()?;
            shot.origin = match shot.origin {
                Origin::Skill(skill) => Origin::Skill(new.skills.of(skill)?),
                Origin::Status(status) => Origin::Status(new.statuses.of(status)?),
                Origin::Trigger(trigger) => Origin::Trigger(new.triggers.of(trigger)?),
            };
            shot.payload = match shot.payload {
                Payload::Projectile(kind) => Payload::Projectile(new.projectiles.of(kind)?),
                Payload::Strike(strike) => Payload::Strike(new.strikes.of(strike)?),
            };
        }
        let mut battle = Self::of_state(rules, setup, state, room);
        battle.guarded(&mut Discard, |run| run.rebuild())?;
        Ok(battle)
    }

    /// Goes on under edited rules. Ids of the old rules mean nothing afterwards, but those of units and shots stay.
    #[doc(hidden)]
    pub fn reload(&mut self, rules: Arc<Rules>, sink: &mut impl Sink) -> Result<(), LoadError> {
        let (mut new, mut events) =
            (Self::load(rules, self.save()?)?, vec![(self.now(), Event::RulesReloaded {})]);
        new.guarded(&mut events, |run| run.adapt())?;
        *self = new;
        events.into_iter().for_each(|(time, event)| sink.event(time, event));
        Ok(())
    }
}
