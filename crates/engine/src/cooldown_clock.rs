//! The clock that a cooldown runs on: its unit's time, or its unit's turns.

use crate::rules::{Rules, Skill, TurnOrder};
use crate::state::{Stage, State};
use crate::{Time, UnitId};

impl State {
    /// The time on the clock that a unit's cooldown of a skill runs on.
    #[inline]
    pub fn cooldown_time(&self, rules: &Rules, id: UnitId, skill: &Skill) -> Time {
        self.cooldown_time_at(rules, id, skill, self.now)
    }

    /// The same as of `now`, such as when the unit went to the bench.
    #[inline]
    pub fn cooldown_time_at(&self, rules: &Rules, id: UnitId, skill: &Skill, now: Time) -> Time {
        let unit = &self.units[id];
        match skill.cooldown_counts_turns {
            true => self.turns_for_cooldowns(rules, id),
            false => unit.recharge.read(unit.clock.read(now)),
        }
    }

    /// When that clock will read `time`, on the unit's own clock. Turns are counted as rounds.
    #[inline]
    pub fn cooldown_reaches(&self, rules: &Rules, id: UnitId, skill: &Skill, time: Time) -> Time {
        let unit = &self.units[id];
        let own_time = unit.clock.read(self.now);
        match skill.cooldown_counts_turns {
            true if time == Time::NEVER => time,
            true => own_time + (time - self.turns_for_cooldowns(rules, id)),
            false => unit.recharge.reaches(time, own_time),
        }
    }

    /// The turns that a unit has begun, and the one that it is choosing for.
    ///
    /// On a gauge and in an extra turn, a unit chooses after its turn has begun. Otherwise it chooses before, and must
    /// find the same skills ready.
    #[inline(never)]
    fn turns_for_cooldowns(&self, rules: &Rules, id: UnitId) -> Time {
        let coming = u32::from(self.chooses_before_turn(rules, id));
        Time::from_count(self.units[id].turn.taken.saturating_add(coming))
    }

    fn chooses_before_turn(&self, rules: &Rules, id: UnitId) -> bool {
        let round = &self.round;
        let can_choose = match round.turn {
            // The host may still owe its choice for one unit while another takes an extra turn.
            Some(turn) => turn.unit != id && self.units[id].turn.is_awaited,
            None => !round.is_at_turn_edge,
        };
        can_choose
            && match (rules.turns.as_ref().map(|turns| &turns.order), round.stage) {
                (_, Stage::Choosing) => round.queue.contains(&id),
                (Some(TurnOrder::Alternate), Stage::Acting) => {
                    round.queue.get(usize::from(round.next)) == Some(&id)
                }
                _ => false,
            }
    }
}
