use serde::{Deserialize, Serialize};

use super::{
    Body, Cast, Clock, Instance, Passive, Phase, Pool, Press, Repeats, Slot, Summary, TurnState,
    When,
};
use crate::room::Room;
use crate::rules::{OriginKind, Rules, StatusClock, Switch, Window};
use crate::{
    Control, Defs, InstanceId, Origin, ResourceId, Rolls, Side, SkillId, StatId, StatusId, TagId,
    Time, UnitId, UnitKind,
};

/// Only `Run::set_life` changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Life {
    /// The place has no unit yet.
    #[default]
    Vacant,
    /// In a wave that has yet to enter.
    Waiting,
    /// In a battle of turns, waiting to be sent in.
    Benched,
    Standing,
    /// On its way out, while its last triggers fire and its statuses end.
    Falling,
    /// A fighter that can be revived.
    Fallen,
    /// Captured, removed, or a summon that has ended.
    Gone,
}

impl Life {
    /// Whether a fighter keeps its faction in the battle.
    #[inline]
    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Waiting | Self::Benched | Self::Standing)
    }
}

/// What a place among a battle's units is kept for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Role {
    #[default]
    Fighter,
    Summon,
    /// A fighter that the host brings in.
    Spawn,
}

/// A [`Control`] without the policy that it may hold, which stays in the setup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Pilot {
    #[default]
    Pack,
    Host,
    Random,
    Greedy,
    Search(u32),
    Policy,
}

impl From<&Control> for Pilot {
    fn from(control: &Control) -> Self {
        match control {
            Control::Pack => Self::Pack,
            Control::Host => Self::Host,
            Control::Random => Self::Random,
            Control::Greedy => Self::Greedy,
            Control::Search { rollouts } => Self::Search(*rollouts),
            Control::Policy(_) => Self::Policy,
        }
    }
}

/// With `blows_trade`, marks a unit whose health has run out. It falls as this instant ends.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Doom {
    pub killer: UnitId,
    pub from: Option<OriginKind>,
    pub skill: Option<SkillId>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Unit {
    pub kind: UnitKind,
    /// Which of its kind it was to enter, from 1.
    pub number: u32,
    pub side: Side,
    pub faction: u8,
    pub role: Role,
    pub pilot: Pilot,
    pub life: Life,
    pub immortal: bool,
    pub is_wild: bool,
    pub owner: Option<UnitId>,
    /// For a summon, how many its owner had called before it.
    pub ordinal: u32,
    pub summons_called: u32,
    pub rolls: Rolls,
    /// Its stream as it began.
    pub first_rolls: Rolls,
    pub clock: Clock,
    /// What its cooldowns run on. It reads the unit's clock as that reads the world's.
    pub recharge: Clock,
    /// Base values that replace those of its kind.
    pub fixed: Vec<(StatId, f64)>,
    /// Final values. They follow from the rest while it is in play, and are saved only once it has left.
    pub stats: Defs<StatId, f64>,
    pub pools: Defs<ResourceId, Pool>,
    pub slots: Vec<Slot>,
    /// In the order in which they were applied.
    pub statuses: Vec<Instance>,
    pub instances_made: u32,
    pub passives: Vec<Passive>,
    /// For each status that keeps a snapshot, all of its source's stats, end to end.
    pub snapshots: Vec<f64>,
    pub repeats: Defs<TagId, Repeats>,
    pub cast: Option<Cast>,
    /// What its skill has turned on.
    pub switches: u8,
    pub press: Option<Press>,
    pub combo: u32,
    /// On its own clock.
    pub combo_ends_at: Time,
    pub body: Body,
    pub turn: TurnState,
    pub doom: Option<Doom>,
    /// When its policy next looks for something to do, in world time.
    pub wake_at: Time,
    /// The same, on its own clock: for what hit-stop and haste move.
    pub think_at: Time,
    /// When its stats next catch up with a regenerating resource, in world time.
    pub refresh_at: Time,
    /// When a summon goes, or a wave comes, in world time.
    pub leaves_at: Time,
    /// The steps taken since `counted_from`, against the pack's budget.
    pub steps: u32,
    pub counted_from: Time,

    #[serde(skip)]
    pub summary: Summary,
    /// What [`Self::first_timer`] gave when last its timers changed.
    #[serde(skip)]
    pub timers: When,
    /// A bit for each faction that it fights.
    #[serde(skip)]
    pub enemies: u16,
    /// Whether triggers that could save it are firing. It cannot fall until they all have.
    #[serde(skip)]
    pub is_spared: bool,
    /// How far below 0 its health has been taken. A heal makes this up first.
    #[serde(skip)]
    pub overkill: f64,
    /// Who has revived it while it was still falling, with how much health, and by what.
    #[serde(skip)]
    pub revival: Option<(UnitId, f64, Origin)>,
}

impl Unit {
    /// An empty place.
    pub fn vacant(rules: &Rules, room: &Room) -> Self {
        Self {
            fixed: Vec::with_capacity(rules.stats.len()),
            stats: rules.stats.iter().map(|_| 0.0).collect(),
            pools: rules.resources.iter().map(|_| Pool::default()).collect(),
            slots: Vec::with_capacity(room.slots),
            statuses: Vec::with_capacity(room.instances),
            passives: Vec::with_capacity(room.passives),
            snapshots: Vec::with_capacity(room.snapshots * rules.stats.len()),
            repeats: rules.tags.iter().map(|_| Repeats::default()).collect(),
            summary: Summary::with_room(room),
            ..Self::default()
        }
    }

    pub fn start_rolls(&mut self, rolls: Rolls) {
        (self.rolls, self.first_rolls) = (rolls, rolls);
    }

    pub fn has_rolled(&self) -> bool {
        self.rolls != self.first_rolls
    }

    #[inline]
    pub fn is_standing(&self) -> bool {
        self.life == Life::Standing
    }

    /// Whether it stands, as others see it.
    #[inline]
    pub fn is_present(&self) -> bool {
        self.is_standing() && self.doom.is_none()
    }

    #[inline]
    pub fn is_stunned(&self) -> bool {
        self.summary.is_stunned()
    }

    #[inline]
    pub fn fights(&self, other: &Self) -> bool {
        self.enemies >> other.faction & 1 == 1
    }

    /// A summon with no health is out of reach.
    #[inline(always)]
    pub fn can_be_hit(&self) -> bool {
        self.is_present() && (self.role != Role::Summon || self.pools[ResourceId::HEALTH].max > 0.0)
    }

    #[inline(always)]
    pub fn resource(&self, resource: ResourceId, now: Time) -> f64 {
        self.pools[resource].read(now)
    }

    pub fn has_open(&self, window: Window) -> bool {
        self.switches & Switch::Window(window).bit() != 0
    }

    #[inline]
    pub fn instances(&self, status: StatusId) -> impl Iterator<Item = &Instance> {
        self.statuses.iter().filter(move |instance| instance.status == status)
    }

    #[inline]
    pub fn instance(&self, id: InstanceId) -> Option<&Instance> {
        // Passives come first and stay, so most are at the place of their id.
        if let Some(own) = self.statuses.get(crate::Id::index(id)).filter(|own| own.id == id) {
            return Some(own);
        }
        let place = self.statuses.binary_search_by_key(&id, |instance| instance.id).ok()?;
        Some(&self.statuses[place])
    }

    #[inline]
    pub fn stacks(&self, status: StatusId) -> u16 {
        self.instances(status).fold(0, |sum, instance| sum.saturating_add(instance.stacks))
    }

    pub fn slot(&self, skill: SkillId) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.skill == skill)
    }

    /// The time on the clock that a status runs on.
    #[inline]
    pub fn status_time(&self, clock: StatusClock, now: Time) -> Time {
        match clock {
            StatusClock::Unit => self.clock.read(now),
            StatusClock::World => now,
            StatusClock::Turns => Time::from_count(self.turn.taken),
        }
    }

    /// The next thing that happens to it, but for its skill and its decisions.
    pub fn first_timer(&self, now: Time) -> When {
        match self.life {
            Life::Standing => {}
            Life::Waiting => return When::new(self.leaves_at, Phase::Departure),
            _ => return When::NEVER,
        }
        let own = |time| self.clock.reaches(time, now);
        let mut due = When::new(self.leaves_at, Phase::Departure)
            .min(When::new(self.refresh_at, Phase::Refresh));
        if self.combo > 0 {
            due = due.min(When::new(own(self.combo_ends_at), Phase::ComboEnd));
        }
        for instance in &self.statuses {
            let (time, phase) = instance.next();
            match instance.clock {
                StatusClock::Unit => due = due.min(When::new(own(time), phase)),
                StatusClock::World => due = due.min(When::new(time.max(now), phase)),
                StatusClock::Turns => {}
            }
        }
        if self.doom.is_some() { due.min(When::new(now, Phase::Fall)) } else { due }
    }

    /// The next thing that it has to do. With turns it `decides` nothing by the clock.
    #[inline(always)]
    pub fn due(&self, now: Time, decides: bool) -> When {
        let mut due = self.timers;
        if let Some(cast) = &self.cast {
            due = due.min(When::new(self.clock.reaches(cast.next_at, now), Phase::Timeline));
        }
        if decides && self.is_standing() {
            due = due.min(When::new(
                self.clock.reaches(self.think_at, now).min(self.wake_at.max(now)),
                Phase::Decision,
            ));
        }
        due
    }
}
