//! A formula of one operation, such as `stacks.burn == 0` or `chance(skill.odds)`. Most conditions are, and it needs no registers.

use crate::operation::{Operation, truth_of};
use crate::{Host, Program, Register};

#[derive(Clone, Copy, Debug)]
enum Operand<K> {
    Constant(f64),
    Input(K),
}

/// What [`Program::as_single`] gives.
#[derive(Clone, Copy, Debug)]
pub struct Single<K> {
    operation: Operation,
    operands: [Operand<K>; 2],
}

impl<K: Copy> Program<K> {
    /// The program as its one operation, if that is a comparison, a product or a chance.
    pub fn as_single(&self) -> Option<Single<K>> {
        use Operation::*;
        let ([step], []) = (&self.instructions[..], &self.prelude[..]) else { return None };
        let operand = |register: Register| {
            let constant = self.constants.iter().find(|(own, _)| *own == register);
            let input = self.inputs.iter().find(|(own, _)| *own == register);
            constant
                .map(|(_, value)| Operand::Constant(*value))
                .or(input.map(|(_, key)| Operand::Input(*key)))
        };
        let second = match step.operation {
            Chance | Not => Operand::Constant(0.0),
            Less | LessOrEqual | Equal | NotEqual | Multiply => operand(step.y)?,
            _ => return None,
        };
        (step.to == self.result)
            .then_some(Single { operation: step.operation, operands: [operand(step.x)?, second] })
    }
}

impl<K: Copy> Single<K> {
    /// As [`Program::evaluate`].
    #[inline(always)]
    pub fn evaluate(&self, host: &mut impl Host<K>) -> f64 {
        let read = |operand| match operand {
            Operand::Constant(value) => value,
            Operand::Input(key) => host.read(key),
        };
        let (x, y) = (read(self.operands[0]), read(self.operands[1]));
        match self.operation {
            Operation::Chance => truth_of(x, x, host.chance(x)),
            operation => operation.apply(x, || y, || 0.0),
        }
    }

    /// Everything that it reads.
    pub fn inputs(&self) -> impl Iterator<Item = K> {
        self.operands
            .into_iter()
            .filter_map(|own| if let Operand::Input(key) = own { Some(key) } else { None })
    }
}
