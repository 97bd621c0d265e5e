use std::ops::{Index, IndexMut};

/// One of a program's working values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Register(pub(crate) u8);

/// Working space for programs. One byte indexes all of it, so no access needs a bounds check.
#[derive(Clone, Debug)]
pub struct Registers([f64; 256]);

impl Default for Registers {
    fn default() -> Self {
        Self([0.0; 256])
    }
}

impl Index<Register> for Registers {
    type Output = f64;

    #[inline]
    fn index(&self, register: Register) -> &f64 {
        &self.0[usize::from(register.0)]
    }
}

impl IndexMut<Register> for Registers {
    #[inline]
    fn index_mut(&mut self, register: Register) -> &mut f64 {
        &mut self.0[usize::from(register.0)]
    }
}
