mod optimise;

use std::ops::Range;

use sonmat_diagnostics::{suggest, text};

use crate::function::Function;
use crate::operation::Operation;
use crate::parser::{Expression, Form, parse};
use crate::program::Instruction;
use crate::{Binding, Error, Program, Register, Scope};

/// Keeps jump targets within 16 bits.
const MAX_INSTRUCTIONS: usize = 10_000;
/// Each hoisted value takes a register for good, so a large formula keeps the rest for itself.
const MAX_HOISTED: u16 = 64;

#[derive(Clone, Copy)]
enum Value {
    Known(f64),
    /// A constant, an input or a step: its register is never reused.
    Kept(Register),
    Temporary(Register),
}

impl Value {
    /// For a value that is read more than once.
    fn kept(self) -> Self {
        if let Self::Temporary(register) = self { Self::Kept(register) } else { self }
    }
}

/// Compiles formulas into one program.
pub struct Compiler<'s, S: Scope> {
    scope: &'s mut S,
    program: Program<S::Key>,
    steps: Vec<(String, Register)>,
    next_register: u16,
    released: Vec<Register>,
    /// The whole of the formula being compiled, for faults that no one part causes.
    whole: Range<usize>,
}

impl<'s, S: Scope> Compiler<'s, S> {
    /// A compiler with no steps yet.
    pub fn new(scope: &'s mut S) -> Self {
        let program = Program {
            constants: Vec::new(),
            inputs: Vec::new(),
            steady: Vec::new(),
            prelude: Vec::new(),
            instructions: Vec::new(),
            result: Register(0),
        };
        Self {
            scope,
            program,
            steps: Vec::new(),
            next_register: 0,
            released: Vec::new(),
            whole: 0..0,
        }
    }

    /// Compiles a program of one formula.
    pub fn single(mut self, text: &str) -> Result<Program<S::Key>, Error> {
        self.step("", text)?;
        Ok(self.finish())
    }

    /// Adds a step, which later steps can read by name. A faulty step is still named, so that it causes one error only.
    pub fn step(&mut self, name: &str, text: &str) -> Result<Register, Error> {
        self.whole = 0..text.len();
        let register = parse(text).and_then(|expression| match self.expression(&expression)? {
            Value::Known(value) if !value.is_finite() => Err(Error::new(
                "undefined-value",
                0..text.len(),
                text!("the formula has no defined value"),
                text!("look for a division by zero, or a root or logarithm of a negative number"),
            )),
            value => self.register(value),
        });
        self.program.result = register.clone().unwrap_or_default();
        self.steps.push((name.to_owned(), self.program.result));
        register
    }

    /// Ends a run here when the step in `condition` is false.
    pub fn gate(&mut self, condition: Register) {
        match self.program.instructions.last_mut() {
            Some(last) if last.operation == Operation::Chance && last.to == condition => {
                last.operation = Operation::ChanceOrStop
            }
            _ => self.program.instructions.push(Instruction::new(
                Operation::StopUnless,
                condition,
                [condition; 3],
            )),
        }
    }

    /// The program of all steps so far.
    pub fn finish(self) -> Program<S::Key> {
        self.program
    }

    fn expression(&mut self, expression: &Expression) -> Result<Value, Error> {
        let span = expression.span.clone();
        match &expression.form {
            Form::Number(value) => Ok(Value::Known(*value)),
            Form::Name(name) => self.name(name, span),
            Form::Text(text) => self.scope.text(text).map(Value::Known).ok_or_else(|| {
                Error::syntax(
                    span,
                    text!("there is no text to compare with here"),
                    text!("remove the quotes to use a name"),
                )
            }),
            Form::Call(Function::Chance | Function::Random, _) if !self.scope.may_roll() => {
                Err(Error::new(
                    "roll-not-allowed",
                    span,
                    text!("this formula cannot roll, since looking at it must not change a fight"),
                    text!(
                        "move `chance` or `random` to a hit rule, an action, a trigger or a policy"
                    ),
                ))
            }
            Form::Call(Function::Random, _) => self.produce(Operation::Random, &[]),
            Form::Call(Function::Chance, arguments) => {
                let value = self.expression(&arguments[0])?;
                self.produce(Operation::Chance, &[value])
            }
            Form::Call(Function::If, arguments) if arguments[1].rolls || arguments[2].rolls => {
                self.branch(arguments)
            }
            // With no rolls to skip, working out both sides beats a branch that the CPU cannot predict.
            Form::Call(Function::If, arguments) => self.plain(Operation::Select, arguments),
            Form::Call(Function::Choose, arguments) => self.choose(&arguments[0], &arguments[1..]),
            Form::Call(Function::Among, arguments) => self.among(&arguments[0], &arguments[1..]),
            Form::Call(Function::Plain(operation), arguments) => self.plain(*operation, arguments),
            Form::Call(Function::Fold(operation), arguments) => {
                let first = self.expression(&arguments[0])?;
                arguments[1..].iter().try_fold(first, |left, argument| {
                    let right = self.expression(argument)?;
                    self.apply(*operation, &[left, right])
                })
            }
        }
    }

    /// `choose(place, a, b, c)` becomes `if(place < 3, if(place < 2, a, b), c)`, so a place past either end gives that end.
    fn choose(&mut self, place: &Expression, values: &[Expression]) -> Result<Value, Error> {
        let place = self.expression(place)?;
        let place = self.apply(Operation::Floor, &[place])?.kept();
        let mut chosen = self.expression(&values[0])?;
        for (number, value) in (2..).zip(&values[1..]) {
            let is_before =
                self.apply(Operation::Less, &[place, Value::Known(f64::from(number))])?;
            let value = self.expression(value)?;
            chosen = self.apply(Operation::Select, &[is_before, chosen, value])?;
        }
        Ok(chosen)
    }

    /// The value is worked out once, so a roll in it is the same for every item.
    fn among(&mut self, value: &Expression, items: &[Expression]) -> Result<Value, Error> {
        let value = self.expression(value)?.kept();
        items.iter().try_fold(Value::Known(0.0), |found, item| {
            let item = self.expression(item)?;
            let is_it = self.apply(Operation::Equal, &[value, item])?;
            self.apply(Operation::Max, &[found, is_it])
        })
    }

    fn name(&mut self, name: &str, span: Range<usize>) -> Result<Value, Error> {
        if let Some((_, register)) = self.steps.iter().find(|(step, _)| step == name) {
            return Ok(Value::Kept(*register));
        }
        match self.scope.bind(name) {
            Some(Binding::Constant(value)) => Ok(Value::Known(value)),
            Some(Binding::Input(key)) => {
                let mut known = self.program.steady.iter().chain(&self.program.inputs);
                if let Some((register, _)) = known.find(|(_, known)| *known == key) {
                    return Ok(Value::Kept(*register));
                }
                let (register, Program { steady, inputs, .. }) = (self.fresh()?, &mut self.program);
                if self.scope.is_steady(key) { steady } else { inputs }.push((register, key));
                Ok(Value::Kept(register))
            }
            None => {
                let names =
                    self.steps.iter().map(|(step, _)| step.clone()).chain(self.scope.names());
                Err(Error::new(
                    "unknown-name",
                    span,
                    text!("`{name}` is not known here", name),
                    suggest(name, names),
                ))
            }
        }
    }

    fn plain(&mut self, operation: Operation, arguments: &[Expression]) -> Result<Value, Error> {
        let operands = arguments
            .iter()
            .map(|argument| self.expression(argument))
            .collect::<Result<Vec<_>, _>>()?;
        self.apply(operation, &operands)
    }

    fn apply(&mut self, operation: Operation, operands: &[Value]) -> Result<Value, Error> {
        let known = |index: usize| match operands.get(index) {
            Some(Value::Known(value)) => Some(*value),
            Some(_) => None,
            None => Some(0.0),
        };
        if let (Some(x), Some(y), Some(z)) = (known(0), known(1), known(2)) {
            return Ok(Value::Known(operation.apply(x, || y, || z)));
        }
        if operands.iter().all(|operand| self.is_steady(*operand))
            && self.next_register < MAX_HOISTED
        {
            return self.hoist(operation, operands);
        }
        self.fuse(operation, operands)?.map_or_else(|| self.produce(operation, operands), Ok)
    }

    fn branch(&mut self, arguments: &[Expression]) -> Result<Value, Error> {
        let value = self.expression(&arguments[0])?;
        let condition = self.register(value)?;
        self.release(&[value]);
        let to = self.temporary()?;
        let to_otherwise =
            self.emit(Instruction::new(Operation::JumpUnless, to, [condition; 3]))?;
        self.copy_into(to, &arguments[1])?;
        let to_end = self.emit(Instruction::new(Operation::Jump, to, [to; 3]))?;
        self.patch_jump(to_otherwise);
        self.copy_into(to, &arguments[2])?;
        self.patch_jump(to_end);
        Ok(Value::Temporary(to))
    }

    /// Makes a jump go to the next instruction to be added.
    fn patch_jump(&mut self, jump: usize) {
        self.program.instructions[jump].skip = (self.program.instructions.len() - jump - 1) as u16;
    }

    fn copy_into(&mut self, to: Register, expression: &Expression) -> Result<(), Error> {
        let value = self.expression(expression)?;
        let from = self.register(value)?;
        self.release(&[value]);
        self.emit(Instruction::new(Operation::Copy, to, [from; 3])).map(drop)
    }

    fn produce(&mut self, operation: Operation, operands: &[Value]) -> Result<Value, Error> {
        let registers = self.registers(operands)?;
        self.release(operands);
        let to = self.temporary()?;
        self.emit(Instruction::new(operation, to, registers))?;
        Ok(Value::Temporary(to))
    }

    fn emit(&mut self, instruction: Instruction) -> Result<usize, Error> {
        if self.program.instructions.len() >= MAX_INSTRUCTIONS {
            return Err(Error::too_large(
                self.whole.clone(),
                text!("the formula has over {MAX_INSTRUCTIONS} operations", MAX_INSTRUCTIONS),
            ));
        }
        self.program.instructions.push(instruction);
        Ok(self.program.instructions.len() - 1)
    }

    fn registers(&mut self, operands: &[Value]) -> Result<[Register; 3], Error> {
        let mut registers = [Register(0); 3];
        for (register, operand) in registers.iter_mut().zip(operands) {
            *register = self.register(*operand)?;
        }
        Ok(registers)
    }

    fn register(&mut self, value: Value) -> Result<Register, Error> {
        match value {
            Value::Kept(register) | Value::Temporary(register) => Ok(register),
            Value::Known(value) => {
                if let Some((register, _)) = self
                    .program
                    .constants
                    .iter()
                    .find(|(_, known)| known.to_bits() == value.to_bits())
                {
                    return Ok(*register);
                }
                let register = self.fresh()?;
                self.program.constants.push((register, value));
                Ok(register)
            }
        }
    }

    fn release(&mut self, values: &[Value]) {
        for value in values {
            if let Value::Temporary(register) = value {
                self.released.push(*register);
            }
        }
    }

    fn temporary(&mut self) -> Result<Register, Error> {
        self.released.pop().map_or_else(|| self.fresh(), Ok)
    }

    /// Constants and inputs are loaded before any instruction runs, so they need registers that none has written.
    fn fresh(&mut self) -> Result<Register, Error> {
        let index = u8::try_from(self.next_register).map_err(|_| {
            Error::too_large(
                self.whole.clone(),
                text!("the formula needs over 256 different values at once"),
            )
        })?;
        self.next_register += 1;
        Ok(Register(index))
    }
}
