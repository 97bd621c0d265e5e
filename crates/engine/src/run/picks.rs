//! What a searching unit can do with a decision, and doing it. The checks are those of a host's commands.

use super::decisions::Sleep;
use super::readiness::{offered, unmet_conditions};
use super::{Fallible, Run, check_target, readiness};
use crate::context::Context;
use crate::rules::{Centre, Effect, Group, Rules, Skill};
use crate::search::Pick;
use crate::state::{Intent, Life, Plan, SlotKind, Walk};
use crate::{Refusal, Sink, SkillId, Time, UnitId};

/// In a crowd, a skill is tried on only this many.
const MOST_TARGETS: usize = 8;
/// A unit that chooses to wait looks again after this long at the latest.
const LONGEST_WAIT: Time = Time::SECOND;

/// Whom it makes sense to aim a skill at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Audience {
    /// It does the same whoever is the target.
    Nobody,
    Anyone,
    Allies,
    Enemies,
}

fn audience(rules: &Rules, skill: &Skill) -> Audience {
    use Effect::*;
    let of_action = |(_, action): &(_, crate::rules::Action)| {
        let selector = &rules.selectors[action.target];
        match action.effect {
            Launch(_) | Teleport(_) | Rotate(_) => Audience::Enemies,
            Open(_) | SwitchOff(_) | Shake(_) | Play(_) => Audience::Nobody,
            _ if selector.from != Group::Target && selector.centre == Centre::Actor => {
                Audience::Nobody
            }
            Hit(_) | Interrupt | KnockBack(_) | Capture => Audience::Enemies,
            Apply { status, .. } if rules.statuses[status].stuns => Audience::Enemies,
            Heal(_) | Revive => Audience::Allies,
            _ => Audience::Anyone,
        }
    };
    match skill.timeline.iter().map(of_action).max().unwrap_or(Audience::Nobody) {
        Audience::Nobody => Audience::Nobody,
        _ if skill.legal_targets.is_some() => Audience::Anyone,
        audience => audience,
    }
}

impl<S: Sink> Run<'_, S> {
    pub(super) fn list_picks(&mut self, id: UnitId, picks: &mut Vec<Pick>) -> Fallible {
        picks.clear();
        let stands = self.state.units[id].is_standing();
        if stands {
            for slot in 0..self.state.units[id].slots.len() {
                self.list_slot_picks(id, slot, picks, &mut { Sleep::INDEFINITE })?;
            }
            // Waiting for one skill is no different from waiting, where none can be used now.
            if picks.iter().all(|pick| pick.skill().is_none()) {
                picks.clear();
            }
            picks.push(Pick::Wait);
        }
        picks.extend(
            self.state
                .units
                .ids()
                .filter(|to| self.state.is_free_on_bench(id, *to))
                .map(Pick::Switch),
        );
        Ok(())
    }

    /// Adds the ways to use a slot, or else says when to look again. True if nothing will announce that it can be used.
    fn list_slot_picks(
        &mut self,
        id: UnitId,
        slot: usize,
        picks: &mut Vec<Pick>,
        sleep: &mut Sleep,
    ) -> Fallible<bool> {
        let (rules, unit) = (self.rules, &self.state.units[id]);
        let (own, count) = (unit.slots[slot], picks.len());
        if own.kind == SlotKind::Item {
            return Ok(false);
        }
        let wait = match offered(rules, &self.state, id, &own) {
            Err(wait) => Some(wait),
            Ok(skill) => {
                let (audience, mut unpaid) = (audience(rules, &rules.skills[skill]), None);
                let most = if audience == Audience::Nobody { 1 } else { MOST_TARGETS };
                for target in self.state.units.ids() {
                    let is_enemy = self.state.units[id].fights(&self.state.units[target]);
                    let is_meant = match audience {
                        Audience::Anyone => true,
                        Audience::Allies => !is_enemy,
                        Audience::Nobody if rules.skills[skill].legal_targets.is_some() => true,
                        _ => is_enemy,
                    };
                    if picks.len() - count == most
                        || !is_meant
                        || !self.can_aim(id, skill, target)?
                    {
                        continue;
                    }
                    match unmet_conditions(
                        rules,
                        &self.state,
                        &mut self.scratch.registers,
                        (id, target),
                        skill,
                    )? {
                        None => picks.push(Pick::Skill { skill: own.skill, target }),
                        Some(wait) if matches!(wait.refusal, Refusal::CannotPay(_)) => {
                            unpaid = Some(wait)
                        }
                        Some(_) => {}
                    }
                }
                unpaid.filter(|_| picks.len() == count)
            }
        };
        let Some(wait) = wait else { return Ok(picks.len() == count) };
        self.wait_for(id, slot, &wait, sleep);
        // On a plane a unit has to steer, so it never sleeps for long.
        if wait.until < Time::NEVER && rules.turns.is_none() && !self.state.has_plane {
            picks.push(Pick::WaitFor(own.skill));
        }
        Ok(false)
    }

    fn can_aim(&mut self, id: UnitId, skill: SkillId, target: UnitId) -> Fallible<bool> {
        let is_known =
            |unit: &crate::state::Unit| !matches!(unit.life, Life::Vacant | Life::Waiting);
        Ok(self.state.units.get(crate::Id::index(target)).is_some_and(is_known)
            && check_target(
                self.rules,
                &self.state,
                &mut self.scratch.registers,
                (id, target),
                skill,
            )?
            .is_ok()
            && self.is_in_range(skill, &Context::of_skill(id, target, skill))?)
    }

    /// Moves the pick that the unit's policy would make to the front: its skill, or else waiting.
    pub(super) fn put_first(
        &mut self,
        id: UnitId,
        usual: Option<Intent>,
        picks: &mut Vec<Pick>,
    ) -> Fallible {
        let mut pick = Pick::Wait;
        if let Some(Intent { slot, skill, target, .. }) = usual {
            let own = self.state.units[id].slots[usize::from(slot)].skill;
            let listed = picks.iter().copied().find(|pick| pick.skill() == Some(own));
            let is_aimed = audience(self.rules, &self.rules.skills[skill]) != Audience::Nobody;
            pick = match is_aimed && self.can_aim(id, skill, target)? {
                true => Pick::Skill { skill: own, target },
                false => listed.unwrap_or(Pick::Wait),
            };
        }
        picks.retain(|other| *other != pick);
        picks.insert(0, pick);
        Ok(())
    }

    /// The skill that a pick starts, if it is one and is allowed. A recording's picks may be anything.
    fn intent_of(&mut self, id: UnitId, pick: Pick) -> Fallible<Option<Intent>> {
        let Pick::Skill { skill, target } = pick else { return Ok(None) };
        let slots = &self.state.units[id].slots;
        let slot = slots.iter().position(|own| own.skill == skill && own.kind != SlotKind::Item);
        let Some(slot) = slot.filter(|_| crate::Id::index(target) < self.state.units.len()) else {
            return Ok(None);
        };
        Ok(
            match readiness(
                self.rules,
                &self.state,
                &mut self.scratch.registers,
                (id, target),
                slot,
            )? {
                Ok(skill) if self.can_aim(id, skill, target)? => {
                    Some(Intent::new(slot as u16, skill, target))
                }
                _ => None,
            },
        )
    }

    pub(super) fn plan_of(&mut self, id: UnitId, pick: Pick) -> Fallible<Plan> {
        Ok(match pick {
            Pick::Switch(to) if self.state.is_free_on_bench(id, to) => Plan::Switch(to),
            _ => Plan::of(self.intent_of(id, pick)?),
        })
    }

    /// Carries out a pick in real time. Walking is left to the unit's own policy.
    #[inline(never)]
    pub(super) fn act_on_pick(&mut self, id: UnitId, pick: Pick) -> Fallible {
        let moves = self.policy(id).map_or(&[][..], |policy| &policy.moves);
        let (mut sleep, steers) = (Sleep::INDEFINITE, !moves.is_empty() && self.state.has_plane);
        if steers {
            self.state.units[id].body.walk = Walk::Stand;
        }
        if let Some(intent) = self.intent_of(id, pick)? {
            return self.start_chosen(id, intent, moves);
        }
        let (mut picks, mut polls) = (std::mem::take(&mut self.scratch.picks), steers);
        picks.clear();
        let mut is_blocked = false;
        for slot in 0..self.state.units[id].slots.len() {
            if pick == Pick::Wait || pick == Pick::WaitFor(self.state.units[id].slots[slot].skill) {
                is_blocked |= self.list_slot_picks(id, slot, &mut picks, &mut sleep)?;
            }
        }
        let now = self.state.now;
        if picks.iter().any(|pick| pick.skill().is_some()) {
            let next = self.state.agenda.next_besides(id).when().time();
            sleep.wake_by(next.min(now + LONGEST_WAIT).max(now + self.rules.think_interval));
        } else {
            polls |= is_blocked;
        }
        self.scratch.picks = picks;
        if polls {
            self.poll(&mut sleep);
        }
        self.follow_first(id, moves)?;
        self.fall_asleep(id, &sleep);
        Ok(())
    }
}
