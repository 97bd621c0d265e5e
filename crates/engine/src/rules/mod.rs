//! A game's rules, with every name resolved and every formula compiled. The pack loader builds and checks them.

mod action;
mod cue;
mod element;
pub(crate) mod formula;
mod hit;
mod links;
mod policy;
mod quantities;
mod reach;
mod reads;
mod selector;
mod skill;
mod space;
mod status;
mod tag;
mod trigger;
mod turns;
mod unit;

pub use action::{Action, Leap, Switch, Turn, Window};
pub use cue::{Cue, CueKind, Hand, Shake};
pub use element::Chart;
pub use formula::{Formula, Variable, Who};
pub use hit::{HitRule, HitStep};
pub use links::Links;
pub use policy::{Choice, Move, Policy, Steer, Strategy};
pub use quantities::Quantity;
pub(crate) use reads::Reads;
pub use selector::{Centre, Group, Order, Selector};
pub use skill::{CooldownStart, Moment, Skill};
pub use space::{Form, Projectile, Shape, Space, Strike};
pub use status::{Ending, Modifier, ModifierKind, Per, Stacking, Status, StatusClock, StatusLinks};
pub use tag::Tag;
pub use trigger::{Occasion, OriginKind, Trigger};
pub use turns::{TurnOrder, Turns};
pub use unit::{Resource, Stat, UnitDef};

pub use crate::run::{Effect, Row};
use crate::{
    CueId, Defs, HitRuleId, Origin, PolicyId, ProjectileKind, ResourceId, SelectorId, ShakeId,
    ShapeId, SignalId, SkillId, StatId, StatusId, StrikeId, TagId, Ties, Time, TriggerId, UnitKind,
};

/// Everything that does not change during a battle.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Every stat.
    pub stats: Defs<StatId, Stat>,
    /// The stats, each after those that it is derived from.
    pub stat_order: Vec<StatId>,
    /// Every resource, health first.
    pub resources: Defs<ResourceId, Resource>,
    /// Every hit rule.
    pub hit_rules: Defs<HitRuleId, HitRule>,
    /// Every kind of unit.
    pub units: Defs<UnitKind, UnitDef>,
    /// What the pack calls its table of units.
    pub unit_table: &'static str,
    /// Every skill.
    pub skills: Defs<SkillId, Skill>,
    /// Every status.
    pub statuses: Defs<StatusId, Status>,
    /// Every trigger, in the order in which those of one occasion fire.
    pub triggers: Defs<TriggerId, Trigger>,
    /// Every tag of statuses.
    pub tags: Defs<TagId, Tag>,
    /// Every selector, the predefined ones first.
    pub selectors: Defs<SelectorId, Selector>,
    /// Every policy.
    pub policies: Defs<PolicyId, Policy>,
    /// The name of each signal.
    pub signals: Defs<SignalId, String>,
    /// The turn clock, in a pack that is not in real time.
    pub turns: Option<Turns>,
    /// The elements.
    pub chart: Chart,
    /// The plane, in a pack that has one.
    pub space: Option<Space>,
    /// Every hit shape.
    pub shapes: Defs<ShapeId, Shape>,
    /// Every kind of projectile.
    pub projectiles: Defs<ProjectileKind, Projectile>,
    /// Every action that has a shape.
    pub strikes: Defs<StrikeId, Strike>,
    /// Every kind of camera shake.
    pub shakes: Defs<ShakeId, Shake>,
    /// The farthest that all shakes together move the camera.
    pub shake_cap: f64,
    /// Every animation, effect, sound, trail and afterimage.
    pub cues: Defs<CueId, Cue>,
    /// The combo counter, in a pack that has one.
    pub combo: Option<Combo>,
    /// How early a press may come.
    pub input_buffer: Time,
    /// The pause before a later wave.
    pub wave_delay: Time,
    /// The stat that sets how fast a unit's clock runs, where 1 is the world's speed.
    pub speed: Option<StatId>,
    /// The stat that multiplies a cooldown as it starts.
    pub cooldown_scale: Option<StatId>,
    /// The stat that sets how fast cooldowns run down, where 1 is the speed of the unit's clock.
    pub recharge_rate: Option<StatId>,
    /// Whether what is left of a cooldown's cut comes off the next charge.
    pub cuts_spill: bool,
    /// Whether a summon's inherited stats follow its owner's.
    pub summons_follow: bool,
    /// Whether a skill whose target has fallen chooses another.
    pub retargets: bool,
    /// Who goes first at one instant.
    pub ties: Ties,
    /// Whether a unit whose health has run out still does what it has due at that instant.
    pub blows_trade: bool,
    /// Who wins when both sides fall together.
    pub double_knockout: DoubleKnockout,
    /// How often a waiting unit looks at its conditions again.
    pub think_interval: Time,
    /// Budgets that turn an endless fight into an error.
    pub limits: Limits,
    /// From [`Self::linked`].
    pub links: Links,
}

/// The stats that shape a unit's combo counter.
#[derive(Clone, Copy, Debug)]
pub struct Combo {
    /// The most hits that it counts. A unit with 0 has no counter.
    pub cap: StatId,
    /// The seconds after the last hit at which it starts again.
    pub reset: StatId,
}

/// Who wins when one action fells both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubleKnockout {
    /// Nobody.
    Draw,
    /// The side that acted.
    Attacker,
    /// The other side.
    Defender,
}

/// Budgets for one battle.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// A battle that lasts this long is over.
    pub time: Time,
    /// The decisions, timeline steps and ticks of one unit within a second.
    pub steps_per_second: u32,
    /// The summons that can be out at once.
    pub summons: u16,
    /// The projectiles that can be out at once.
    pub projectiles: u32,
    /// The instances that one unit can hold besides the first of each status.
    pub instances: u16,
    /// The rollouts of a search, for each decision.
    pub rollouts: u32,
}

impl Rules {
    /// The address of the row that an origin stands for, such as `skills.fireball`.
    pub fn address_of(&self, origin: Origin) -> String {
        match origin {
            Origin::Skill(skill) => format!("skills.{}", self.skills[skill].id),
            Origin::Status(status) => format!("statuses.{}", self.statuses[status].id),
            Origin::Trigger(trigger) => format!("triggers.{}", self.triggers[trigger].id),
        }
    }

    /// The address of a unit's row: `units.` and its id.
    pub fn address_of_unit(&self, kind: UnitKind) -> String {
        format!("{}.{}", self.unit_table, self.units[kind].id)
    }

    /// The id of the row that an origin stands for.
    pub fn id_of(&self, origin: Origin) -> &str {
        match origin {
            Origin::Skill(skill) => &self.skills[skill].id,
            Origin::Status(status) => &self.statuses[status].id,
            Origin::Trigger(trigger) => &self.triggers[trigger].id,
        }
    }
}
