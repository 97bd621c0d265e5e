use crate::operation::{Operation, verdict};
use crate::{Register, Registers};

/// What a running program asks of the world.
pub trait Host<K> {
    /// The value of an input.
    fn read(&self, key: K) -> f64;

    /// A number from 0 up to, but not including, 1. Only a scope that may roll needs it.
    fn roll(&mut self) -> f64 {
        f64::NAN
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Every step ran.
    Finished,
    /// A gate was false, and the steps after it did not run.
    Stopped,
    /// A gate or a choice had an undefined condition.
    Undefined,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Instruction {
    Apply { operation: Operation, to: Register, x: Register, y: Register, z: Register },
    Random { to: Register },
    Chance { to: Register, probability: Register },
    JumpUnless { condition: Register, target: u16 },
    Jump { target: u16 },
    StopUnless { condition: Register },
}

/// Compiled formulas: a list of instructions on registers.
#[derive(Clone, Debug)]
pub struct Program<K> {
    pub(crate) constants: Vec<(Register, f64)>,
    pub(crate) inputs: Vec<(Register, K)>,
    pub(crate) instructions: Vec<Instruction>,
    pub(crate) result: Register,
}

impl<K: Copy> Program<K> {
    /// A program that always gives `value`.
    pub fn constant(value: f64) -> Self {
        let result = Register::default();
        Self {
            constants: vec![(result, value)],
            inputs: Vec::new(),
            instructions: Vec::new(),
            result,
        }
    }

    /// The result, if it is known without running.
    pub fn as_constant(&self) -> Option<f64> {
        let constant = self.constants.iter().find(|(register, _)| *register == self.result);
        constant.filter(|_| self.instructions.is_empty()).map(|(_, value)| *value)
    }

    /// The input, if the program does nothing but return one.
    pub fn as_input(&self) -> Option<K> {
        let input = self.inputs.iter().find(|(register, _)| *register == self.result);
        input.filter(|_| self.instructions.is_empty()).map(|(_, key)| *key)
    }

    /// Everything that the program reads.
    pub fn inputs(&self) -> impl Iterator<Item = K> {
        self.inputs.iter().map(|(_, key)| *key)
    }

    /// Whether the program can roll.
    pub fn rolls(&self) -> bool {
        self.instructions
            .iter()
            .any(|step| matches!(step, Instruction::Random { .. } | Instruction::Chance { .. }))
    }

    /// The last step's value, which is NaN where it is undefined.
    #[inline]
    pub fn evaluate(&self, host: &mut impl Host<K>, registers: &mut Registers) -> f64 {
        match self.run(host, registers) {
            Flow::Finished => registers[self.result],
            Flow::Stopped | Flow::Undefined => f64::NAN,
        }
    }

    /// Runs the steps, and leaves each one's value in its register.
    #[inline]
    pub fn run(&self, host: &mut impl Host<K>, registers: &mut Registers) -> Flow {
        for &(register, value) in &self.constants {
            registers[register] = value;
        }
        for &(register, key) in &self.inputs {
            registers[register] = host.read(key);
        }
        let mut next = 0;
        while let Some(&instruction) = self.instructions.get(next) {
            next += 1;
            match instruction {
                Instruction::Apply { operation, to, x, y, z } => {
                    registers[to] = operation.apply(registers[x], registers[y], || registers[z]);
                }
                Instruction::Random { to } => registers[to] = host.roll(),
                Instruction::Chance { to, probability } => {
                    let probability = registers[probability];
                    registers[to] = verdict(probability, probability, host.roll() < probability);
                }
                Instruction::Jump { target } => next = usize::from(target),
                Instruction::JumpUnless { condition, target } => match registers[condition] {
                    0.0 => next = usize::from(target),
                    value if value.is_nan() => return Flow::Undefined,
                    _ => {}
                },
                Instruction::StopUnless { condition } => match registers[condition] {
                    0.0 => return Flow::Stopped,
                    value if value.is_nan() => return Flow::Undefined,
                    _ => {}
                },
            }
        }
        Flow::Finished
    }
}
