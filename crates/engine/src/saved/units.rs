//! A fighter and a unit, under the ids of other rules.

use super::LoadError;
use super::names::Translation;
use crate::room::Room;
use crate::rules::Rules;
use crate::state::{Instance, Passive, Plan, Pool, Press, Slot, SlotKind, Unit};
use crate::{Fighter, Id, Time};

impl Translation<'_> {
    pub fn fighter(&self, fighter: &mut Fighter) -> Result<(), LoadError> {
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

    pub fn unit(
        &self,
        old: &Unit,
        stat_count: usize,
        rules: &Rules,
        room: &Room,
    ) -> Result<Unit, LoadError> {
        let mut new = Unit::vacant(rules, room);
        let kind = self.units.of(old.kind)?;
        new.fixed.extend(
            old.fixed.iter().filter_map(|(stat, value)| Some((self.stats.of(*stat).ok()?, *value))),
        );
        for (stat, value) in old.stats.entries() {
            self.stats.of(stat).into_iter().for_each(|stat| new.stats[stat] = *value);
        }
        // A new resource is marked, to be filled as on entering.
        new.pools.fill(Pool { since: Time::NEVER, ..Pool::default() });
        for (resource, pool) in old.pools.entries() {
            self.resources
                .of(resource)
                .into_iter()
                .for_each(|resource| new.pools[resource] = *pool);
        }
        for (tag, repeats) in old.repeats.entries() {
            self.tags.of(tag).into_iter().for_each(|tag| new.repeats[tag] = *repeats);
        }
        new.passives.extend(old.passives.iter().filter_map(|own| {
            Some(Passive { status: self.statuses.of(own.status).ok()?, ..*own })
        }));
        self.statuses_of(old, &mut new, stat_count, rules)?;
        self.slots_of(old, &mut new, &rules.units[kind].skills, rules)?;

        let slot_of = |place: u16| {
            let skill = self.skills.of(old.slots[usize::from(place)].skill)?;
            let missing = || {
                LoadError::Missing(format!(
                    "{}.skills: {}",
                    rules.address_of_unit(kind),
                    rules.skills[skill].id
                ))
            };
            new.slots
                .iter()
                .position(|slot| slot.skill == skill)
                .map(|place| place as u16)
                .ok_or_else(missing)
        };
        let (mut cast, mut turn, mut doom) = (old.cast, old.turn, old.doom);
        if let Some(cast) = &mut cast {
            (cast.skill, cast.slot) = (self.skills.of(cast.skill)?, slot_of(cast.slot)?);
        }
        for plan in turn.plans_mut() {
            if let Some(Plan::Skill { slot, .. }) = plan {
                *slot = slot_of(*slot)?;
            }
        }
        doom.iter_mut()
            .for_each(|doom| doom.skill = doom.skill.and_then(|skill| self.skills.of(skill).ok()));
        let press =
            old.press.and_then(|press| Some(Press { slot: slot_of(press.slot).ok()?, ..press }));
        let Unit {
            fixed,
            stats,
            pools,
            slots,
            statuses,
            passives,
            snapshots,
            repeats,
            summary,
            ..
        } = new;
        Ok(Unit {
            kind,
            fixed,
            stats,
            pools,
            slots,
            statuses,
            passives,
            snapshots,
            repeats,
            summary,
            cast,
            press,
            turn,
            doom,
            ..*old
        })
    }

    fn statuses_of(
        &self,
        old: &Unit,
        new: &mut Unit,
        stat_count: usize,
        rules: &Rules,
    ) -> Result<(), LoadError> {
        for own in &old.statuses {
            let status = self.statuses.of(own.status)?;
            let snapshot = own.snapshot.filter(|_| rules.statuses[status].snapshots);
            if let Some(run) = snapshot.map(|run| run as usize) {
                let values = old
                    .snapshots
                    .chunks_exact(stat_count.max(1))
                    .nth(run)
                    .ok_or(LoadError::Damaged)?;
                let start = run * rules.stats.len();
                new.snapshots.resize(new.snapshots.len().max(start + rules.stats.len()), 0.0);
                for (stat, value) in values.iter().enumerate() {
                    self.stats
                        .of(Id::at(stat))
                        .into_iter()
                        .for_each(|stat| new.snapshots[start + stat.index()] = *value);
                }
            }
            new.statuses.push(Instance { status, snapshot, ..*own });
        }
        Ok(())
    }

    /// Its own skills are those that the rules give it now. Items and granted skills come after, as they were.
    fn slots_of(
        &self,
        old: &Unit,
        new: &mut Unit,
        own: &[crate::SkillId],
        rules: &Rules,
    ) -> Result<(), LoadError> {
        let mut skills: Vec<_> = own.iter().map(|skill| (*skill, SlotKind::Own)).collect();
        for slot in old.slots.iter().filter(|slot| slot.kind != SlotKind::Own) {
            match self.skills.of(slot.skill) {
                Err(missing) if slot.kind == SlotKind::Item => return Err(missing),
                skill => skills.extend(
                    skill
                        .ok()
                        .filter(|skill| slot.kind == SlotKind::Item || !own.contains(skill))
                        .map(|skill| (skill, slot.kind)),
                ),
            }
        }
        for &skill in new.statuses.iter().flat_map(|own| &rules.statuses[own.status].grants) {
            skills.extend(
                skills
                    .iter()
                    .all(|(known, _)| *known != skill)
                    .then_some((skill, SlotKind::Granted)),
            );
        }

        for (skill, kind) in skills {
            let was = old.slots.iter().find(|slot| self.skills.of(slot.skill) == Ok(skill));
            let mut slot = was.map_or(Slot::new(skill, kind), |slot| {
                slot.carried_over((skill, kind), rules.skills[skill].charges)
            });
            slot.follow_up =
                slot.follow_up.and_then(|(next, until)| Some((self.skills.of(next).ok()?, until)));
            new.slots.push(slot);
        }
        Ok(())
    }
}
