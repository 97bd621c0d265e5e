use sonmat_formula::{Host, Program, Registers, Single};

use crate::{ResourceId, SelectorId, SkillId, StatId, StatusId, TagId, Time};

/// Whose value a formula reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The unit that acts: `a`.
    Actor,
    /// The unit acted on: `b`.
    Target,
}

/// Something that a formula reads from a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    /// A stat's final value.
    Stat(Who, StatId),
    /// A resource's current value.
    Resource(Who, ResourceId),
    /// The stacks of a status; 0 without it.
    Stacks(Who, StatusId),
    /// The seconds left of a status; 0 without it.
    Remaining(Who, StatusId),
    /// The seconds until a skill has a charge.
    Cooldown(Who, SkillId),
    /// The charges that a skill has.
    Charges(Who, SkillId),
    /// One of the numbers of the skill in use; 0 outside a skill.
    SkillValue(u32),
    /// The amount of the hit being resolved.
    Amount,
    /// The stacks of the status that the formula belongs to.
    OwnStacks,
    /// The value of the status that the formula belongs to.
    OwnValue,
    /// The damage of the hit, or the health of the heal, that fired a trigger.
    Damage,
    /// The part of that which was too much.
    Overkill,
    /// What shields took of that hit.
    Absorbed,
    /// A step of that hit, by its place among those that triggers read.
    HitStep(u8),
    /// A number of the signal that fired a trigger.
    SignalNumber(u8),
    /// A resource as of its last change. A modifier reads this, so that a stat follows from the state alone.
    SettledResource(ResourceId),
    /// How many of a unit's statuses have a tag.
    Tagged(Who, TagId),
    /// How many a selector would choose.
    Count(SelectorId),
    /// The turns that a unit has begun.
    Turns(Who),
    /// Whether a unit has fallen.
    IsFallen(Who),
    /// Whether the target is the unit that acts.
    IsSelf,
    /// Whether the target is of its faction.
    IsAlly,
    /// Whether a selector's candidate is the target that it started from.
    IsTarget,
    /// The hits in a unit's combo.
    Combo(Who),
    /// The seconds until the next hit that a unit sees coming, or a very long time.
    Threat(Who),
    /// From the actor's centre to the target's edge; 0 with no plane.
    Distance,
    /// What the element of the skill in use does to the target's.
    Effectiveness,
    /// Whether the actor has the element of the skill in use.
    SameElement,
    /// The seconds since the battle began.
    Time,
}

impl Variable {
    fn reads_target(self) -> bool {
        match self {
            Self::Stat(who, _)
            | Self::Resource(who, _)
            | Self::Stacks(who, _)
            | Self::Remaining(who, _)
            | Self::Cooldown(who, _)
            | Self::Charges(who, _)
            | Self::Tagged(who, _)
            | Self::Turns(who)
            | Self::IsFallen(who)
            | Self::Combo(who)
            | Self::Threat(who) => who == Who::Target,
            Self::Count(_)
            | Self::IsSelf
            | Self::IsAlly
            | Self::IsTarget
            | Self::Distance
            | Self::Effectiveness => true,
            Self::SkillValue(_)
            | Self::Amount
            | Self::OwnStacks
            | Self::OwnValue
            | Self::Damage
            | Self::Overkill
            | Self::Absorbed
            | Self::HitStep(_)
            | Self::SignalNumber(_)
            | Self::SettledResource(_)
            | Self::SameElement
            | Self::Time => false,
        }
    }
}

/// A compiled formula, with the address to blame if it fails.
#[derive(Clone, Debug)]
pub struct Formula {
    pub(crate) shape: Shape,
    address: Box<str>,
    /// Whether it can differ from one target to another.
    pub(crate) reads_target: bool,
    /// Its value as a time, if it is a plain number that can be one.
    pub(crate) as_time: Option<Time>,
}

/// Most cells hold a number or a name, and need no program.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Constant(f64),
    Variable(Variable),
    Single(Box<Single<Variable>>),
    Program(Box<Program<Variable>>),
    Scaled(Box<Formula>, f64),
}

impl Formula {
    /// Wraps a program.
    pub fn new(program: Program<Variable>, address: &str) -> Self {
        let simple = program
            .as_constant()
            .map(Shape::Constant)
            .or_else(|| program.as_input().map(Shape::Variable))
            .or_else(|| program.as_single().map(|single| Shape::Single(Box::new(single))));
        let reads_target = program.inputs().any(Variable::reads_target);
        let as_time = program.as_constant().and_then(time_of);
        Self {
            reads_target,
            as_time,
            shape: simple.unwrap_or_else(|| Shape::Program(Box::new(program))),
            address: address.into(),
        }
    }

    /// A plain number.
    pub fn constant(value: f64) -> Self {
        Self {
            shape: Shape::Constant(value),
            address: Box::default(),
            reads_target: false,
            as_time: time_of(value),
        }
    }

    /// The same formula, written at this address.
    pub fn at(self, address: &str) -> Self {
        Self { address: address.into(), ..self }
    }

    /// The same formula, multiplied.
    pub fn times(&self, factor: f64) -> Self {
        Self { shape: Shape::Scaled(Box::new(self.clone()), factor), as_time: None, ..self.clone() }
    }

    /// The value, if it is a plain number.
    #[inline]
    pub fn as_constant(&self) -> Option<f64> {
        match self.shape {
            Shape::Constant(value) => Some(value),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn evaluate(
        &self,
        host: &mut impl Host<Variable>,
        registers: &mut Registers,
    ) -> f64 {
        match &self.shape {
            Shape::Constant(value) => *value,
            Shape::Variable(variable) => host.read(*variable),
            Shape::Single(single) => single.evaluate(host),
            Shape::Program(program) => program.evaluate(host, registers),
            Shape::Scaled(inner, factor) => inner.evaluate_apart(host, registers) * factor,
        }
    }

    #[cold]
    fn evaluate_apart(&self, host: &mut impl Host<Variable>, registers: &mut Registers) -> f64 {
        self.evaluate(host, registers)
    }

    /// Everything that the formula reads.
    pub fn variables(&self) -> Vec<Variable> {
        match &self.shape {
            Shape::Constant(_) => Vec::new(),
            Shape::Variable(variable) => vec![*variable],
            Shape::Single(single) => single.inputs().collect(),
            Shape::Program(program) => program.inputs().collect(),
            Shape::Scaled(inner, _) => inner.variables(),
        }
    }

    /// Whether its value stays the same for as long as the actor's stats do.
    #[inline]
    pub(crate) fn is_steady(&self) -> bool {
        matches!(self.shape, Shape::Constant(_) | Shape::Variable(Variable::Stat(Who::Actor, _)))
    }

    /// Where the formula is written.
    pub fn address(&self) -> &str {
        &self.address
    }
}

fn time_of(seconds: f64) -> Option<Time> {
    (seconds >= 0.0).then(|| Time::from_seconds(seconds))
}
