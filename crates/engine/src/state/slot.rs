use serde::{Deserialize, Serialize};

use crate::{SkillId, Time};

/// How a unit came by a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum SlotKind {
    Own,
    /// The setup gave it, for the host alone to use.
    Item,
    /// A status grants it, or once did: the slot stays, and so does its cooldown.
    Granted,
}

/// The state of one of a unit's skills. A follow-up's time is on the unit's clock, and the others on the cooldown's.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Slot {
    pub skill: SkillId,
    pub used: bool,
    pub kind: SlotKind,
    /// The follow-up on offer, and until when.
    pub follow_up: Option<(SkillId, Time)>,
    /// The charges missing as of the last change. They come back one by one, each after `period`.
    missing: u16,
    /// Never, while a cooldown waits for its skill to end.
    next_charge: Time,
    period: Time,
}

impl Slot {
    #[inline]
    pub fn new(skill: SkillId, kind: SlotKind) -> Self {
        Self {
            skill,
            used: false,
            kind,
            follow_up: None,
            missing: 0,
            next_charge: Time::ZERO,
            period: Time::ZERO,
        }
    }

    /// The same state for a skill that may have fewer charges now.
    pub fn carried_over(self, (skill, kind): (SkillId, SlotKind), charges: u16) -> Self {
        Self { skill, missing: self.missing.min(charges), kind, ..self }
    }

    pub fn is_sound(&self) -> bool {
        self.missing == 0 || self.period > Time::ZERO
    }

    /// The follow-up that using this slot would cast now.
    #[inline]
    pub fn offered(&self, now: Time) -> Option<SkillId> {
        self.follow_up.filter(|(_, until)| now <= *until).map(|(skill, _)| skill)
    }

    /// The slot with the charges that have come back by `now`.
    #[inline]
    fn settled(mut self, now: Time) -> Self {
        if self.missing > 0 && self.next_charge <= now {
            let back = 1 + (now - self.next_charge).micros() / self.period.micros();
            let back = back.min(u64::from(self.missing));
            self.missing -= back as u16;
            self.next_charge = self.next_charge + Time::from_micros(back * self.period.micros());
        }
        self
    }

    pub fn charges(&self, max: u16, now: Time) -> u16 {
        max - self.settled(now).missing
    }

    /// When every charge is back: `now`, if all are.
    pub fn full_at(&self, now: Time) -> Time {
        match self.settled(now) {
            Self { missing: 0, .. } => now,
            slot => {
                slot.next_charge
                    + Time::from_micros(u64::from(slot.missing - 1) * slot.period.micros())
            }
        }
    }

    /// When the next charge is back: `now`, if all are.
    pub fn next_back_at(&self, now: Time) -> Time {
        let slot = self.settled(now);
        if slot.missing == 0 { now } else { slot.next_charge }
    }

    /// Whether it had a charge to spend even as of the last change.
    #[inline]
    pub fn has_spare(&self, max: u16) -> bool {
        self.missing < max
    }

    /// When there is a charge to spend: `now`, if there is one already.
    #[inline]
    pub fn ready_at(&self, max: u16, now: Time) -> Time {
        if self.has_spare(max) { now } else { self.next_charge.max(now) }
    }

    /// Takes a charge. If none was on its way back, this one waits for [`Self::start_cooldown`].
    pub fn spend(&mut self, period: Time, now: Time) {
        *self = self.settled(now);
        if self.missing == 0 {
            self.next_charge = Time::NEVER;
        }
        self.missing += 1;
        self.period = period;
    }

    #[inline]
    pub fn awaits_cooldown(&self) -> bool {
        self.missing > 0 && self.next_charge == Time::NEVER
    }

    /// Starts the cooldown that is waiting, and gives its length.
    pub fn start_cooldown(&mut self, now: Time) -> Time {
        self.next_charge = now + self.period;
        self.period
    }

    /// Brings the next charge nearer, and gives by how much. What is left over may spill into those after it.
    pub fn cut(&mut self, by: Time, now: Time, spills: bool) -> Time {
        let mut left = by;
        *self = self.settled(now);
        while self.missing > 0 && self.next_charge != Time::NEVER && left > Time::ZERO {
            let part = left.min(self.next_charge - now);
            (self.next_charge, left) = (self.next_charge - part, left - part);
            if !spills {
                break;
            }
            *self = self.settled(now);
        }
        by - left
    }
}
