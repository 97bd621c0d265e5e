//! Hoisting and instruction fusion. Neither changes a single bit of a result.

use super::{Compiler, Value};
use crate::operation::Operation;
use crate::program::Instruction;
use crate::{Error, Program, Scope};

impl<S: Scope> Compiler<'_, S> {
    pub(super) fn is_steady(&self, value: Value) -> bool {
        let Program { constants, steady, prelude, .. } = &self.program;
        match value {
            Value::Known(_) => true,
            Value::Kept(register) => {
                constants.iter().any(|(own, _)| *own == register)
                    || steady.iter().any(|(own, _)| *own == register)
                    || prelude.iter().any(|step| step.to == register)
            }
            Value::Temporary(_) => false,
        }
    }

    /// Moves an operation on steady values into the prelude, so that it is not repeated on each run.
    pub(super) fn hoist(
        &mut self,
        operation: Operation,
        operands: &[Value],
    ) -> Result<Value, Error> {
        let (registers, to) = (self.registers(operands)?, self.fresh()?);
        self.program.prelude.push(Instruction::new(operation, to, registers));
        Ok(Value::Kept(to))
    }

    /// Folds an operation into the instruction before it, where that made one of its operands and nothing else reads it.
    pub(super) fn fuse(
        &mut self,
        operation: Operation,
        operands: &[Value],
    ) -> Result<Option<Value>, Error> {
        use Operation::*;
        let Some(&last) = self.program.instructions.last() else { return Ok(None) };
        let is_made = |value: &Value| matches!(value, Value::Temporary(own) if *own == last.to);
        let (other, is_first) = match operands {
            [made] if is_made(made) => (None, true),
            [other, made] if is_made(made) => (Some(*other), false),
            [made, other] if is_made(made) => (Some(*other), true),
            _ => return Ok(None),
        };
        let operation = match (last.operation, operation, is_first) {
            (Multiply, Add, _) => MultiplyAdd,
            (Multiply, Subtract, false) => MinusProduct,
            (Multiply, Subtract, true) => ProductMinus,
            (Multiply, Floor, _) => MultiplyFloor,
            (MultiplyFloor, Max, false) => MultiplyFloorAtLeast,
            (Select, Multiply, _) if self.program.constants.contains(&(last.z, 1.0)) => ScaleIf,
            _ => return Ok(None),
        };
        let z = other.map_or(Ok(last.z), |other| self.register(other))?;
        self.release(other.as_slice());
        let mut fused = Instruction { operation, z, ..last };
        let instructions = &mut self.program.instructions;
        instructions.pop();
        // A roll that is only scaled and shifted, as a spread of damage is. A step's own value must stay in its register.
        if let Some(roll) = instructions.last()
            && (roll.operation, operation) == (Random, MultiplyAdd)
            && roll.to == last.x
            && self.steps.iter().all(|(_, step)| *step != roll.to)
        {
            instructions.pop();
            fused.operation = RandomScaled;
        }
        instructions.push(fused);
        Ok(Some(Value::Temporary(last.to)))
    }
}
