use sonmat_formula::{Program, Register};

use super::{Variable, Who};
use crate::StatId;

/// What a hit rule reads, sorted by kind, so that loading it does not ask what each input is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reads {
    /// These alone are steady: a program's prelude may rest on them.
    pub stats: Vec<(Register, Who, StatId)>,

    pub amount: Option<Register>,
    /// Whether there are any of the four below.
    pub has_more: bool,
    pub skill_values: Vec<(Register, u32)>,
    pub effectiveness: Option<Register>,
    pub same_element: Option<Register>,
    pub others: Vec<(Register, Variable)>,
}

impl Reads {
    /// Where all of it is loaded.
    pub fn registers(&self) -> impl Iterator<Item = Register> {
        (self.stats.iter().map(|own| own.0))
            .chain([self.amount, self.effectiveness, self.same_element].into_iter().flatten())
            .chain(self.skill_values.iter().map(|own| own.0))
            .chain(self.others.iter().map(|own| own.0))
    }

    pub fn of(program: &Program<Variable>) -> Self {
        let mut reads = Self::default();
        for (register, variable) in program.bindings() {
            match variable {
                Variable::Stat(who, stat) => reads.stats.push((register, who, stat)),
                Variable::SkillValue(index) => reads.skill_values.push((register, index)),
                Variable::Amount => reads.amount = Some(register),
                Variable::Effectiveness => reads.effectiveness = Some(register),
                Variable::SameElement => reads.same_element = Some(register),
                other => reads.others.push((register, other)),
            }
        }
        reads.has_more =
            program.inputs().any(|input| !matches!(input, Variable::Stat(..) | Variable::Amount));
        reads
    }
}
