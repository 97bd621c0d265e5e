//! One unit's numbers, and what it may do.

use crate::battle::{Battle, Hosted};
use crate::error::{Done, Error, Failure};
use crate::raw::{Out, list};
use crate::refusal::Refusal;
use crate::rows::Table;
use crate::values::{Flat, InstanceId, ResourceId, SkillId, StatId, StatusId, UnitId, engine_id};

/// A resource, for a bar.
#[repr(C)]
#[derive(Default)]
pub struct Gauge {
    value: f64,
    max: f64,
}

/// One of a unit's skills, for a button.
#[repr(C)]
#[derive(Default)]
pub struct SkillOption {
    skill: SkillId,
    /// What casting it would start now: itself, its follow-up, or none.
    starts: SkillId,
    /// Why it would start none.
    refusal: Refusal,
    charges: u32,
    /// Seconds until it has all its charges back: infinite while its cooldown waits for it to end.
    recharged_in: f64,
    /// The same for its next charge alone, which is the wait to show a player.
    next_charge_in: f64,
    reserved: [u32; 4],
}

/// How a modifier counts.
#[repr(u32)]
#[derive(Clone, Copy, Default)]
pub enum ModifierKind {
    #[default]
    None = 0,
    /// Added to the base.
    Flat = 1,
    /// Summed with other percents; 0.2 is +20%.
    Percent = 2,
    /// Multiplied on top.
    Multiply = 3,
    /// The final value, whatever the others say.
    Override = 4,
}

/// One modifier on a stat.
#[repr(C)]
#[derive(Default)]
pub struct Modifier {
    /// At the status's present stacks.
    value: f64,
    kind: ModifierKind,
    /// The status that carries it.
    status: StatusId,
    /// The unit that applied the status.
    source: UnitId,
    reserved: [u32; 3],
}

/// One instance of a status, for a HUD.
#[repr(C)]
#[derive(Default)]
pub struct HeldStatus {
    /// The number that it has kept from when it was applied.
    value: f64,
    /// The damage that it can still absorb.
    shield: f64,
    /// In seconds, or turns: infinite if it lasts for good.
    time_left: f64,
    instance: InstanceId,
    status: StatusId,
    /// The unit that applied it.
    source: UnitId,
    stacks: u32,
    reserved: [u32; 6],
}

fn no_unit(unit: UnitId) -> Failure {
    Failure::not_found(format!("the battle has no unit {unit}"))
}

impl Hosted {
    fn known(&self, unit: UnitId) -> Done<sonmat::UnitId> {
        let health = self.battle.resource(engine_id(unit), sonmat::ResourceId::HEALTH);
        health.map(|_| engine_id(unit)).ok_or_else(|| no_unit(unit))
    }

    fn option(
        &self,
        unit: sonmat::UnitId,
        skill: sonmat::SkillId,
        answer: Result<sonmat::SkillId, sonmat::CommandError>,
    ) -> Done<SkillOption> {
        let answer = sonmat_host::answer(answer).map_err(|stop| Failure::stop(&self.pack, stop))?;
        let (starts, refusal) = (answer.ok().flat(), answer.err().flat());
        let [recharged_in, next_charge_in] =
            [self.battle.recharged_at(unit, skill), self.battle.next_charge_at(unit, skill)].map(
                |time| match time {
                    Some(sonmat::Time::NEVER) => f64::INFINITY,
                    time => time.map(|time| time - self.battle.now()).flat(),
                },
            );
        let (skill, charges) = (skill.flat(), self.battle.charges(unit, skill).flat());
        Ok(SkillOption {
            skill,
            starts,
            refusal,
            charges,
            recharged_in,
            next_charge_in,
            ..SkillOption::default()
        })
    }
}

/// Each of a unit's skills, and whether it could be cast at a target now.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_options(
    battle: Battle,
    unit: UnitId,
    target: UnitId,
    buffer: Out<SkillOption>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            let unit = own.known(unit)?;
            let mut options = own.battle.options(unit, engine_id(target));
            options.try_for_each(|(skill, answer)| own.option(unit, skill, answer).map(&mut *push))
        })
    })
}

/// Whether one skill could be cast at a target now.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_option(
    battle: Battle,
    unit: UnitId,
    skill: SkillId,
    target: UnitId,
    result: Out<SkillOption>,
) -> Error {
    result.give(|| {
        battle.with(|own| {
            let (unit, skill) = (own.known(unit)?, Table::Skills.row(&own.pack, skill)?);
            own.option(unit, skill, own.battle.can_cast(unit, skill, engine_id(target)))
        })
    })
}

/// A resource's value and its greatest.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_resource(
    battle: Battle,
    unit: UnitId,
    resource: ResourceId,
    result: Out<Gauge>,
) -> Error {
    result.give(|| {
        battle.with(|own| {
            let gauge =
                own.battle.gauge(engine_id(unit), Table::Resources.row(&own.pack, resource)?);
            gauge.map(|[value, max]| Gauge { value, max }).ok_or_else(|| no_unit(unit))
        })
    })
}

/// A stat's final value.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_stat(
    battle: Battle,
    unit: UnitId,
    stat: StatId,
    result: Out<f64>,
) -> Error {
    result.give(|| {
        battle.with(|own| {
            let stat = Table::Stats.row(&own.pack, stat)?;
            own.battle.stat(engine_id(unit), stat).ok_or_else(|| no_unit(unit))
        })
    })
}

/// The stacks of a status that a unit holds; 0 without it.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_stacks(
    battle: Battle,
    unit: UnitId,
    status: StatusId,
    result: Out<u32>,
) -> Error {
    result.give(|| {
        battle.with(|own| {
            Ok(own.battle.stacks(own.known(unit)?, Table::Statuses.row(&own.pack, status)?).into())
        })
    })
}

/// Each instance of a status on a unit, the oldest first.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_statuses(
    battle: Battle,
    unit: UnitId,
    buffer: Out<HeldStatus>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            for held in own.battle.statuses(own.known(unit)?) {
                push(HeldStatus {
                    value: held.value,
                    shield: held.shield,
                    time_left: held.time_left.map_or(f64::INFINITY, Flat::flat),
                    instance: held.instance.flat(),
                    status: held.status.flat(),
                    source: held.source.flat(),
                    stacks: held.stacks.into(),
                    ..HeldStatus::default()
                });
            }
            Ok(())
        })
    })
}

/// Each modifier on a stat, for a character sheet. It allocates.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_modifiers(
    battle: Battle,
    unit: UnitId,
    stat: StatId,
    buffer: Out<Modifier>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            let parts = own.battle.modifiers(own.known(unit)?, Table::Stats.row(&own.pack, stat)?);
            for part in parts.map_err(|fault| Failure::fault(&own.pack, &fault))? {
                let kind = match part.kind {
                    sonmat::ModifierKind::Flat => ModifierKind::Flat,
                    sonmat::ModifierKind::Percent => ModifierKind::Percent,
                    sonmat::ModifierKind::Multiply => ModifierKind::Multiply,
                    sonmat::ModifierKind::Override => ModifierKind::Override,
                    _ => ModifierKind::None,
                };
                let (status, source) = (part.status.flat(), part.source.flat());
                push(Modifier { value: part.value, kind, status, source, ..Modifier::default() });
            }
            Ok(())
        })
    })
}
