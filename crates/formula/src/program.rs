use crate::operation::{Operation, truth_of};
use crate::{Register, Registers};

/// What a running program asks of the world.
pub trait Host<K> {
    /// The value of an input.
    fn read(&self, key: K) -> f64;

    /// A number from 0 up to, but not including, 1. Only a scope that may roll needs it.
    fn roll(&mut self) -> f64 {
        f64::NAN
    }

    /// Whether something of this probability happens.
    #[inline(always)]
    fn chance(&mut self, probability: f64) -> bool {
        self.roll() < probability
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
pub(crate) struct Instruction {
    pub operation: Operation,
    pub to: Register,
    pub x: Register,
    pub y: Register,
    pub z: Register,
    /// For a jump, the instructions to pass over.
    pub skip: u16,
}

impl Instruction {
    pub fn new(operation: Operation, to: Register, [x, y, z]: [Register; 3]) -> Self {
        Self { operation, to, x, y, z, skip: 0 }
    }
}

/// Compiled formulas: a list of instructions on registers.
#[derive(Clone, Debug)]
pub struct Program<K> {
    pub(crate) constants: Vec<(Register, f64)>,
    pub(crate) inputs: Vec<(Register, K)>,
    /// Inputs that seldom change. They stay in their registers from run to run, as does all that `prelude` works out from them.
    pub(crate) steady: Vec<(Register, K)>,
    pub(crate) prelude: Vec<Instruction>,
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
            steady: Vec::new(),
            prelude: Vec::new(),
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
        self.bindings().map(|(_, key)| key)
    }

    /// Each input with its register, for a host that loads them itself.
    pub fn bindings(&self) -> impl Iterator<Item = (Register, K)> {
        self.steady.iter().chain(&self.inputs).copied()
    }

    /// The last step's value, which is NaN where it is undefined.
    #[inline(never)]
    pub fn evaluate(&self, host: &mut impl Host<K>, registers: &mut Registers) -> f64 {
        match self.run(host, registers) {
            Flow::Finished => registers[self.result],
            Flow::Stopped | Flow::Undefined => f64::NAN,
        }
    }

    /// Runs the steps, and leaves each one's value in its register.
    #[inline]
    pub fn run(&self, host: &mut impl Host<K>, registers: &mut Registers) -> Flow {
        self.install(registers);
        for inputs in [&self.steady, &self.inputs] {
            for &(register, key) in inputs {
                registers[register] = host.read(key);
            }
        }
        self.prepare(registers);
        self.run_loaded(host, registers)
    }

    /// Loads the constants. No run overwrites them.
    #[inline(always)]
    pub fn install(&self, registers: &mut Registers) {
        for &(register, value) in &self.constants {
            registers[register] = value;
        }
    }

    /// Works out what follows from the constants and the steady inputs, once those are loaded. No run overwrites it.
    #[inline(always)]
    pub fn prepare(&self, registers: &mut Registers) {
        for step in &self.prelude {
            registers[step.to] =
                step.operation.apply(registers[step.x], || registers[step.y], || registers[step.z]);
        }
    }

    /// As [`Self::run`], on registers that are installed, loaded and prepared.
    #[inline(always)]
    pub fn run_loaded(&self, host: &mut impl Host<K>, registers: &mut Registers) -> Flow {
        let mut instructions = self.instructions.iter();
        while let Some(step) = instructions.next() {
            let x = registers[step.x];
            registers[step.to] = match step.operation {
                Operation::Random => host.roll(),
                Operation::RandomScaled => host.roll() * registers[step.y] + registers[step.z],
                Operation::Chance => truth_of(x, x, host.chance(x)),
                Operation::ChanceOrStop if host.chance(x) => 1.0,
                Operation::JumpUnless | Operation::StopUnless | Operation::ChanceOrStop
                    if x.is_nan() =>
                {
                    return Flow::Undefined;
                }
                Operation::JumpUnless | Operation::StopUnless if x != 0.0 => continue,
                Operation::StopUnless | Operation::ChanceOrStop => return Flow::Stopped,
                Operation::JumpUnless | Operation::Jump => {
                    instructions.nth(usize::from(step.skip) - 1);
                    continue;
                }
                operation => operation.apply(x, || registers[step.y], || registers[step.z]),
            };
        }
        Flow::Finished
    }
}
