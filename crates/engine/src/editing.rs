//! What a host can do to a battle from outside its rules: spawning and removing units, and putting statuses on them.

use crate::context::Context;
use crate::run::Terms;
use crate::state::{Life, Role};
use crate::{
    Battle, CommandError, Control, Fighter, InstanceId, Refusal, Setup, Sink, StatusId, UnitId,
};

impl Battle {
    /// Brings a fighter in now, and gives its id. Once it has fallen, [`Remove`](crate::Command::Remove) frees its place.
    ///
    /// With turns, it waits on the bench if its faction's field is full.
    pub fn spawn(
        &mut self,
        fighter: &Fighter,
        sink: &mut impl Sink,
    ) -> Result<UnitId, CommandError> {
        self.catch_up(sink)?;
        self.check_not_over()?;
        let values = fighter
            .stats
            .iter()
            .map(|(_, value)| value)
            .chain(fighter.resources.iter().map(|(_, value)| value));
        let is_usable = values.into_iter().all(|value| value.is_finite())
            && fighter.faction() < Setup::FACTIONS;
        match fighter {
            _ if fighter.is_foreign(&self.rules) => return Err(Refusal::NoSuchRow.into()),
            Fighter { position: Some(position), .. } if !position.is_sane() => {
                return Err(Refusal::BadPoint.into());
            }
            _ if !is_usable || matches!(fighter.control, Control::Policy(_)) => {
                return Err(Refusal::BadValue.into());
            }
            _ => {}
        }
        let id = self
            .guarded(sink, |run| Ok(run.take_place(Role::Spawn, None)))?
            .ok_or(Refusal::NoRoom)?;
        self.guarded(sink, |run| run.spawn(id, fighter))?;
        self.catch_up(sink).map(|()| id)
    }

    pub(crate) fn remove(
        &mut self,
        unit: UnitId,
        sink: &mut impl Sink,
    ) -> Result<(), CommandError> {
        self.check_not_over()?;
        self.known(unit).filter(|unit| unit.life != Life::Gone).ok_or(Refusal::NoSuchUnit)?;
        Ok(self.step(unit, sink, |run| run.dismiss(unit))?)
    }

    pub(crate) fn revive(
        &mut self,
        unit: UnitId,
        health: f64,
        sink: &mut impl Sink,
    ) -> Result<(), CommandError> {
        self.check_not_over()?;
        match self.known(unit).ok_or(Refusal::NoSuchUnit)?.life {
            Life::Fallen if health > 0.0 && health.is_finite() => {
                Ok(self.step(unit, sink, |run| run.revive(unit, unit, health))?)
            }
            Life::Fallen => Err(Refusal::BadValue.into()),
            _ => Err(Refusal::NotFallen.into()),
        }
    }

    pub(crate) fn apply(
        &mut self,
        unit: UnitId,
        status: StatusId,
        source: UnitId,
        terms: Terms,
        sink: &mut impl Sink,
    ) -> Result<(), CommandError> {
        self.actor(unit)?;
        self.known(source).ok_or(Refusal::NoSuchUnit)?;
        self.rules.statuses.get(status.0 as usize).ok_or(Refusal::NoSuchRow)?;
        if terms.stacks == 0 || terms.value.is_some_and(|value| !value.is_finite()) {
            return Err(Refusal::BadValue.into());
        }
        Ok(self.step(unit, sink, |run| run.impose(status, terms, &Context::new(source, unit)))?)
    }

    pub(crate) fn dispel(
        &mut self,
        unit: UnitId,
        status: StatusId,
        instance: Option<InstanceId>,
        sink: &mut impl Sink,
    ) -> Result<(), CommandError> {
        let is_it = move |own: &crate::state::Instance| {
            own.status == status && instance.is_none_or(|id| id == own.id)
        };
        self.check_not_over()?;
        self.known(unit)
            .ok_or(Refusal::NoSuchUnit)?
            .statuses
            .iter()
            .find(|own| is_it(own))
            .ok_or(Refusal::NoSuchStatus)?;
        Ok(self.step(unit, sink, |run| run.remove_statuses(unit, None, |own, _| is_it(own)))?)
    }
}
