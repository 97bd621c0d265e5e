use sonmat_formula::{Host, Program, Registers, Single};

use crate::{ResourceId, SkillId, StatId, StatusId};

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
    /// The damage of the hit that fired a trigger.
    Damage,
    /// Whether the hit that fired a trigger had this flag.
    HitFlag(u8),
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

/// A compiled formula, with the address to blame if it fails.
#[derive(Clone, Debug)]
pub struct Formula {
    pub(crate) shape: Shape,
    address: Box<str>,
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
        Self {
            shape: simple.unwrap_or_else(|| Shape::Program(Box::new(program))),
            address: address.into(),
        }
    }

    /// A plain number.
    pub fn constant(value: f64) -> Self {
        Self { shape: Shape::Constant(value), address: Box::default() }
    }

    /// The same formula, multiplied.
    pub fn times(&self, factor: f64) -> Self {
        Self { shape: Shape::Scaled(Box::new(self.clone()), factor), address: self.address.clone() }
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

    /// Who must lack which status, if that is all that it asks.
    pub(crate) fn as_lack_of_status(&self) -> Option<(Who, StatusId)> {
        let Shape::Single(single) = &self.shape else { return None };
        let Variable::Stacks(who, status) = single.as_zero_test()? else { return None };
        Some((who, status))
    }

    /// Where the formula is written.
    pub fn address(&self) -> &str {
        &self.address
    }
}
