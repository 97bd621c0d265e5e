use serde::{Deserialize, Serialize};

use super::{Body, Clock, Due, Phase, Pool, Post, Slot};
use crate::rules::{Rules, Switch, Window};
use crate::{Defs, ResourceId, Rolls, Side, SkillId, StatId, StatusId, Time, UnitId, UnitKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Life {
    /// Room for a summon.
    Vacant,
    /// In a wave that has yet to enter.
    Waiting,
    Standing,
    /// Down, while its last triggers fire.
    Falling,
    /// Or caught, or gone.
    Fallen,
    /// In a battle of turns, waiting to be sent in.
    Benched,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Unit {
    pub kind: UnitKind,
    /// Which of its kind it was to enter, from 1.
    #[serde(default)]
    pub number: u32,
    pub side: Side,
    pub life: Life,
    pub immortal: bool,
    #[serde(default)]
    pub is_wild: bool,
    pub owner: Option<UnitId>,
    /// For a summon, how many its owner had called before it.
    pub ordinal: u32,
    pub summons_called: u32,
    pub rolls: Rolls,
    /// Its stream as it began.
    pub first_rolls: Rolls,
    pub clock: Clock,
    /// Base values that replace those of its kind.
    pub fixed: Vec<(StatId, f64)>,
    /// Final values, worked out again whenever a modifier changes.
    pub stats: Defs<StatId, f64>,
    /// Whether they are still those of its kind and its fixed values, with no modifier ever applied.
    pub stats_untouched: bool,
    pub pools: Defs<ResourceId, Pool>,
    pub slots: Vec<Slot>,
    /// In the order in which they were applied.
    pub statuses: Vec<Held>,
    /// One run of a source's stats for each status that keeps a snapshot.
    pub snapshots: Vec<f64>,
    /// The [`StatusId::bit`] of each of its statuses.
    #[serde(skip)]
    pub status_bits: u64,
    /// The occasions that its statuses' triggers wait for.
    pub occasions: u16,
    pub stunned: bool,
    /// Whether the triggers of a hit on it are firing. It cannot fall until they all have.
    pub under_hit: bool,
    /// Meanwhile, how far below 0 those hits have taken it. A heal makes this up first.
    #[serde(skip)]
    pub overkill: f64,
    pub cast: Option<Cast>,
    /// What its skill has turned on.
    pub switches: u8,
    pub press: Option<Press>,
    pub combo: u32,
    /// On its own clock.
    pub combo_ends_at: Time,
    pub body: Body,
    #[serde(default)]
    pub post: Post,
    /// When its policy next looks for something to do, in world time.
    pub wake_at: Time,
    /// The same, on its own clock: for what hit-stop and haste move.
    pub think_at: Time,
    /// When a summon goes, or a wave comes, in world time.
    pub leaves_at: Time,
    /// The steps taken since `counted_from`, against the pack's budget.
    pub steps: u32,
    pub counted_from: Time,
}

/// A press that is kept until `at`, on the unit's clock.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Press {
    pub slot: u16,
    pub target: Option<UnitId>,
    pub at: Time,
}

/// A skill about to start. Times are from its start.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Intent {
    pub skill: SkillId,
    pub slot: u16,
    pub target: UnitId,
    /// The policy line that chose it, to blame if it loops.
    pub choice: Option<u16>,
    pub timeline_starts: Time,
    pub first_action: Time,
    pub free_at: Time,
    pub ends_at: Time,
}

impl Intent {
    /// For a skill that takes no time.
    #[inline]
    pub fn instant(skill: SkillId, slot: u16, target: UnitId) -> Self {
        let now = Time::ZERO;
        Self {
            skill,
            slot,
            target,
            choice: None,
            timeline_starts: now,
            first_action: now,
            free_at: now,
            ends_at: now,
        }
    }
}

/// A running skill. Times are on the unit's clock.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Cast {
    pub skill: SkillId,
    pub slot: u16,
    pub target: UnitId,
    pub choice: Option<u16>,
    pub next_action: u32,
    pub next_at: Time,
    pub timeline_starts: Time,
    pub free_at: Time,
    pub ends_at: Time,
}

/// A status on a unit. Times are on the clock that the status names.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Held {
    pub status: StatusId,
    pub source: UnitId,
    pub stacks: u16,
    pub world_clock: bool,
    pub next_tick: Time,
    pub ends_at: Time,
}

impl Unit {
    /// An empty place, with room for all that any unit of these rules can come to hold.
    pub fn vacant(rules: &Rules) -> Self {
        Self {
            kind: UnitKind::default(),
            number: 0,
            side: Side::A,
            life: Life::Vacant,
            immortal: false,
            is_wild: false,
            owner: None,
            ordinal: 0,
            summons_called: 0,
            rolls: Rolls::default(),
            first_rolls: Rolls::default(),
            clock: Clock::starting(Time::ZERO),
            fixed: Vec::with_capacity(rules.stats.len()),
            stats: rules.stats.iter().map(|_| 0.0).collect(),
            stats_untouched: false,
            pools: rules.resources.iter().map(|_| Pool::default()).collect(),
            slots: Vec::with_capacity(rules.needs.slots),
            statuses: Vec::with_capacity(rules.statuses.len()),
            snapshots: vec![0.0; rules.needs.snapshots * rules.stats.len()],
            status_bits: 0,
            occasions: 0,
            stunned: false,
            under_hit: false,
            cast: None,
            switches: 0,
            press: None,
            combo: 0,
            combo_ends_at: Time::ZERO,
            body: Body::default(),
            post: Post::default(),
            overkill: 0.0,
            wake_at: Time::NEVER,
            think_at: Time::NEVER,
            leaves_at: Time::NEVER,
            steps: 0,
            counted_from: Time::ZERO,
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

    /// A summon with no health is out of reach.
    #[inline(always)]
    pub fn can_be_hit(&self, rules: &Rules) -> bool {
        self.is_standing()
            && (self.owner.is_none() || self.stats[rules.resources[ResourceId::HEALTH].max] > 0.0)
    }

    #[inline(always)]
    pub fn resource(&self, rules: &Rules, resource: ResourceId, now: Time) -> f64 {
        let (pool, def) = (&self.pools[resource], &rules.resources[resource]);
        let regen = self.stats[def.regen];
        if regen == 0.0 || !self.is_standing() {
            pool.amount
        } else {
            pool.read(regen, self.stats[def.max], now)
        }
    }

    pub fn has_open(&self, window: Window) -> bool {
        self.switches & Switch::Window(window).bit() != 0
    }

    /// Must follow any change to which statuses it has.
    #[inline]
    pub fn note_status_bits(&mut self) {
        self.status_bits = self.statuses.iter().fold(0, |bits, held| bits | held.status.bit());
    }

    #[inline]
    pub fn held(&self, status: StatusId) -> Option<&Held> {
        self.statuses.iter().find(|held| held.status == status)
    }

    #[inline]
    pub fn stacks(&self, status: StatusId) -> u16 {
        self.held(status).map_or(0, |held| held.stacks)
    }

    pub fn slot(&self, skill: SkillId) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.skill == skill)
    }

    /// The time on the clock that a status runs on.
    #[inline]
    pub fn status_time(&self, world_clock: bool, now: Time) -> Time {
        if world_clock { now } else { self.clock.read(now) }
    }

    /// Puts it at the start of a skill, at this time on its own clock.
    #[inline(always)]
    pub fn enter_skill(&mut self, intent: &Intent, now: Time) {
        let Intent { skill, slot, target, choice, .. } = *intent;
        let (timeline_starts, free_at, ends_at) =
            (now + intent.timeline_starts, now + intent.free_at, now + intent.ends_at);
        let next_at = now + intent.first_action;
        self.cast = Some(Cast {
            skill,
            slot,
            target,
            choice,
            next_action: 0,
            next_at,
            timeline_starts,
            free_at,
            ends_at,
        });
        (self.think_at, self.wake_at) = (free_at, Time::NEVER);
    }

    /// Whether nothing but a decision can come due. It must know of all that [`Self::due`] does.
    #[inline(always)]
    pub fn has_no_timer(&self) -> bool {
        self.statuses.is_empty()
            & self.cast.is_none()
            & (self.combo == 0)
            & (self.leaves_at == Time::NEVER)
    }

    /// The next thing that this unit has to do. With turns it `decides` nothing by the clock.
    #[inline(always)]
    pub fn due(&self, id: UnitId, now: Time, decides: bool) -> Due {
        if !self.is_standing() {
            return if self.life == Life::Waiting {
                Due::new(self.leaves_at, Phase::Departure, id)
            } else {
                Due::NEVER
            };
        }
        if self.clock.is_undisturbed() {
            self.due_by(id, decides, |time| now.max(time))
        } else {
            self.due_when_disturbed(id, now, decides)
        }
    }

    #[inline(never)]
    fn due_when_disturbed(&self, id: UnitId, now: Time, decides: bool) -> Due {
        self.due_by(id, decides, |time| self.clock.reaches(time, now))
    }

    /// `own` gives the world's time for one on the unit's clock.
    #[inline(always)]
    fn due_by(&self, id: UnitId, decides: bool, own: impl Fn(Time) -> Time) -> Due {
        let mut due = self.upkeep_due(id, &own);
        if decides {
            due = due.min(Due::new(own(self.think_at).min(self.wake_at), Phase::Decision, id));
        }
        if let Some(cast) = &self.cast {
            due = due.min(Due::new(own(cast.next_at), Phase::Timeline, id));
        }
        due
    }

    /// The next thing that happens to it, whatever it does itself.
    #[inline(always)]
    pub fn upkeep_due(&self, id: UnitId, own: impl Fn(Time) -> Time) -> Due {
        let mut due = Due::new(self.leaves_at, Phase::Departure, id);
        if self.combo > 0 {
            due = due.min(Due::new(own(self.combo_ends_at), Phase::ComboEnd, id));
        }
        for held in &self.statuses {
            let (time, phase) = held.next();
            due = due.min(Due::new(if held.world_clock { time } else { own(time) }, phase, id));
        }
        due
    }
}

impl Held {
    #[inline]
    pub fn next(&self) -> (Time, Phase) {
        if self.next_tick <= self.ends_at {
            (self.next_tick, Phase::Tick)
        } else {
            (self.ends_at, Phase::Expiry)
        }
    }
}
