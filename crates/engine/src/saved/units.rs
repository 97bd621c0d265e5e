//! A fighter and a unit, under the ids of other rules.

use super::Misfit;
use super::names::Translation;
use crate::rules::Rules;
use crate::state::{Held, Life, Plan, Pool, Press, Slot, Unit};
use crate::{Fighter, Id, SkillId, Time};

impl Translation<'_> {
    pub fn fighter(&self, fighter: &mut Fighter) -> Result<(), Misfit> {
        fighter.kind = self.units.of(fighter.kind)?;
        for (stat, _) in &mut fighter.stats {
            *stat = self.stats.of(*stat)?;
        }
        for (resource, _) in &mut fighter.resources {
            *resource = self.resources.of(*resource)?;
        }
        for status in fighter.statuses.iter_mut().flatten() {
            *status = self.statuses.of(*status)?;
        }
        for skill in &mut fighter.granted {
            *skill = self.skills.of(*skill)?;
        }
        Ok(())
    }

    pub fn unit(&self, old: &Unit, granted: &[SkillId], rules: &Rules) -> Result<Unit, Misfit> {
        let room = Unit::vacant(rules);
        if old.life == Life::Vacant {
            return Ok(Unit { rolls: old.rolls, first_rolls: old.first_rolls, ..room });
        }
        let Unit {
            mut fixed, mut stats, mut pools, mut slots, mut statuses, mut snapshots, ..
        } = room;
        for (stat, value) in &old.fixed {
            fixed.extend(self.stats.of(*stat).ok().map(|stat| (stat, *value)));
        }
        for (stat, value) in old.stats.entries() {
            self.stats.of(stat).into_iter().for_each(|stat| stats[stat] = *value);
        }
        // A new resource is marked, to be filled as on entering.
        pools.ids().for_each(|resource| pools[resource] = Pool { amount: 0.0, since: Time::NEVER });
        for (resource, pool) in old.pools.entries() {
            self.resources.of(resource).into_iter().for_each(|resource| pools[resource] = *pool);
        }
        for held in &old.statuses {
            let status = self.statuses.of(held.status)?;
            statuses.push(Held { status, ..*held });
            let places = self.old_snapshot(held.status).zip(rules.statuses[status].snapshot);
            for ((from, to), stat) in places
                .into_iter()
                .flat_map(|places| old.stats.ids().map(move |stat| (places, stat)))
            {
                let value = old
                    .snapshots
                    .get(from as usize * old.stats.len() + stat.index())
                    .ok_or(Misfit::Damaged)?;
                self.stats
                    .of(stat)
                    .into_iter()
                    .for_each(|stat| snapshots[to as usize * stats.len() + stat.index()] = *value);
            }
        }
        let kind = self.units.of(old.kind)?;
        for &skill in rules.units[kind].skills.iter().chain(granted) {
            let own = old.slots.iter().find(|slot| self.skills.of(slot.skill) == Ok(skill));
            let mut slot = own.map_or_else(
                || Slot::new(rules, skill),
                |slot| slot.carried_over(skill, rules.skills[skill].charges),
            );
            slot.follow_up =
                slot.follow_up.and_then(|(next, until)| Some((self.skills.of(next).ok()?, until)));
            slots.push(slot);
        }
        let slot_of = |place: u16| {
            let skill = self.skills.of(old.slots[usize::from(place)].skill)?;
            let missing = || {
                Misfit::Missing(format!(
                    "{}.skills: {}",
                    rules.address_of_unit(kind),
                    rules.skills[skill].id
                ))
            };
            slots
                .iter()
                .position(|slot| slot.skill == skill)
                .map(|place| place as u16)
                .ok_or_else(missing)
        };
        let (mut cast, mut press) = (old.cast, old.press);
        if let Some(cast) = &mut cast {
            (cast.skill, cast.slot) = (self.skills.of(cast.skill)?, slot_of(cast.slot)?);
        }
        press = press.and_then(|press| Some(Press { slot: slot_of(press.slot).ok()?, ..press }));
        let mut post = old.post;
        if let Some(Plan::Skill { slot, .. }) = &mut post.plan {
            *slot = slot_of(*slot)?;
        }
        Ok(Unit {
            kind,
            post,
            fixed,
            stats,
            pools,
            slots,
            statuses,
            snapshots,
            cast,
            press,
            ..*old
        })
    }
}
