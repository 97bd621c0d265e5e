//! How one fighter of a setup enters.

use std::sync::Arc;

use num_enum::TryFromPrimitive;
use sonmat::Fighter;

use crate::error::{Done, Error, Failure, guard};
use crate::raw::{Code, In, Text};
use crate::rows::Table;
use crate::setup::Setup;
use crate::values::{Point, ResourceId, SkillId, StatId, StatusId, UnitId, faction_of, finite};

/// Who decides what a fighter does.
#[repr(u32)]
#[derive(Clone, Copy, TryFromPrimitive)]
pub enum Control {
    /// The policy that the pack gives it.
    Pack = 0,
    /// The host, through commands.
    Host = 1,
    /// Any skill that it can use.
    Random = 2,
    /// The skill that deals the most; in real time, the most in a second.
    Greedy = 3,
    /// What does best on copies of the battle, on the pack's budget.
    Search = 4,
}

/// Something that a fighter is not, until it is marked so.
#[repr(u32)]
#[derive(Clone, Copy, TryFromPrimitive)]
pub enum Mark {
    /// Hits leave its health as it is.
    Immortal = 1,
    /// It can be captured, and run from.
    Wild = 2,
}

impl Setup {
    pub fn with_fighter<R>(
        self,
        unit: UnitId,
        work: impl FnOnce(&Arc<sonmat::Pack>, &mut Fighter) -> Done<R>,
    ) -> Done<R> {
        self.with(|pack, setup| match setup.fighters.get_mut(unit.wrapping_sub(1) as usize) {
            Some(fighter) => work(pack, fighter),
            None => Err(Failure::not_found(format!("the setup has no fighter {unit}"))),
        })
    }

    fn edit(self, unit: UnitId, work: impl FnOnce(&sonmat::Pack, &mut Fighter) -> Done) -> Error {
        guard(|| self.with_fighter(unit, |pack, fighter| work(pack, fighter)))
    }
}

/// Says who plays a fighter.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_control(
    setup: Setup,
    unit: UnitId,
    control: Code<Control>,
) -> Error {
    setup.edit(unit, |_, fighter| {
        fighter.control = match control.read("control")? {
            Control::Pack => sonmat::Control::Pack,
            Control::Host => sonmat::Control::Host,
            Control::Random => sonmat::Control::Random,
            Control::Greedy => sonmat::Control::Greedy,
            Control::Search => sonmat::Control::SEARCH,
        };
        Ok(())
    })
}

/// Has a search play a fighter, with this many rollouts for each decision: at most 100,000, and with 0 as the pack says.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_search(setup: Setup, unit: UnitId, rollouts: u32) -> Error {
    setup.edit(unit, |_, fighter| {
        if rollouts > sonmat::Control::MOST_ROLLOUTS {
            return Err(Failure::bad_argument("`rollouts` is over 100,000"));
        }
        fighter.control = sonmat::Control::Search { rollouts };
        Ok(())
    })
}

/// Has a policy of the pack play a fighter, in place of its own. A battle with one has no snapshots.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_policy(setup: Setup, unit: UnitId, policy: Text) -> Error {
    setup.edit(unit, |pack, fighter| {
        fighter.control = pack
            .compiled()
            .control(policy.read("policy")?, fighter.kind)
            .map_err(Failure::not_found)?;
        Ok(())
    })
}

/// A fighter's faction, from 0 to 15. Side A is 0 and side B is 1 by default.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_faction(setup: Setup, unit: UnitId, faction: u32) -> Error {
    setup
        .edit(unit, |_, fighter| faction_of(faction).map(|faction| fighter.faction = Some(faction)))
}

/// Where a fighter starts, in place of its side's line.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_position(setup: Setup, unit: UnitId, position: Point) -> Error {
    setup.edit(unit, |_, fighter| {
        fighter.position = Some(position.into());
        Ok(())
    })
}

/// A fighter's wave, from 0. It enters once all earlier waves of its side have fallen.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_wave(setup: Setup, unit: UnitId, wave: u16) -> Error {
    setup.edit(unit, |_, fighter| {
        fighter.wave = wave;
        Ok(())
    })
}

/// Replaces a fighter's base value of a stat.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_stat(
    setup: Setup,
    unit: UnitId,
    stat: StatId,
    value: f64,
) -> Error {
    setup.edit(unit, |pack, fighter| put(&mut fighter.stats, Table::Stats.row(pack, stat)?, value))
}

/// How much of a resource a fighter enters with, such as the health left from its last battle.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_resource(
    setup: Setup,
    unit: UnitId,
    resource: ResourceId,
    value: f64,
) -> Error {
    setup.edit(unit, |pack, fighter| {
        put(&mut fighter.resources, Table::Resources.row(pack, resource)?, value)
    })
}

fn put<I: PartialEq>(values: &mut Vec<(I, f64)>, id: I, value: f64) -> Done {
    let value = finite(value, "value")?;
    values.retain(|(own, _)| *own != id);
    values.push((id, value));
    Ok(())
}

/// The statuses that a fighter enters with, in place of its own.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_statuses(
    setup: Setup,
    unit: UnitId,
    statuses: In<StatusId>,
    count: usize,
) -> Error {
    setup.edit(unit, |pack, fighter| {
        let rows =
            statuses.read(count, "statuses")?.iter().map(|id| Table::Statuses.row(pack, *id));
        fighter.statuses = Some(rows.collect::<Done<_>>()?);
        Ok(())
    })
}

/// Gives a fighter a skill besides its own, which only the host can use, such as an item.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_grant(setup: Setup, unit: UnitId, skill: SkillId) -> Error {
    setup.edit(unit, |pack, fighter| {
        Table::Skills.row(pack, skill).map(|skill| fighter.granted.push(skill))
    })
}

/// Marks a fighter.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_mark(setup: Setup, unit: UnitId, mark: Code<Mark>) -> Error {
    setup.edit(unit, |_, fighter| {
        mark.read("mark").map(|mark| match mark {
            Mark::Immortal => fighter.immortal = true,
            Mark::Wild => fighter.is_wild = true,
        })
    })
}
