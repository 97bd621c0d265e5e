use sonmat_formula::{Program, Register};

use super::{Reads, Variable};

/// How a hit is worked out: named steps, in order.
#[derive(Clone, Debug)]
pub struct HitRule {
    /// Its name.
    pub id: String,
    /// All the steps. It stops early for a miss.
    pub(crate) program: Program<Variable>,
    pub(crate) reads: Reads,
    /// The steps that triggers read, each with its place among those.
    pub(crate) readings: Vec<(u8, Register)>,
    /// Where each step leaves its value.
    pub steps: Vec<HitStep>,
    /// The step that gives the damage.
    pub damage: Register,
    /// The step that says whether the hit is critical.
    pub critical: Option<Register>,
}

impl HitRule {
    /// How many different steps a pack's triggers can read.
    pub const MOST_READINGS: usize = 32;

    /// A rule whose steps are compiled into `program`.
    pub fn new(
        id: String,
        program: Program<Variable>,
        steps: Vec<HitStep>,
        damage: Register,
        critical: Option<Register>,
    ) -> Self {
        let readings =
            steps.iter().filter_map(|step| Some((step.reading?, step.register))).collect();
        Self { id, readings, reads: Reads::of(&program), program, steps, damage, critical }
    }

    /// Everything that its steps read.
    pub fn variables(&self) -> impl Iterator<Item = Variable> {
        self.program.inputs()
    }
}

/// One line of a hit's arithmetic.
#[derive(Clone, Debug)]
pub struct HitStep {
    /// Its name.
    pub name: String,
    /// Where its value is.
    pub register: Register,
    /// Its place among the steps that triggers read.
    pub reading: Option<u8>,
}
