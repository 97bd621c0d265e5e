//! The designer's expression language: parse, check, compile, evaluate.
//!
//! A [`Scope`] says what names mean. A [`Compiler`] turns one formula, or a list of named steps, into a [`Program`],
//! which runs without allocating and gives the same bits on every platform.
//!
//! ```
//! use sonmat_formula::{Binding, Compiler, Host, Registers, Scope};
//!
//! struct Attack(f64);
//!
//! impl Scope for Attack {
//!     type Key = ();
//!     fn bind(&mut self, name: &str) -> Option<Binding<()>> {
//!         (name == "atk").then_some(Binding::Input(()))
//!     }
//!     fn names(&self) -> Vec<String> {
//!         vec!["atk".to_owned()]
//!     }
//! }
//!
//! impl Host<()> for Attack {
//!     fn read(&self, _: ()) -> f64 {
//!         self.0
//!     }
//! }
//!
//! let program = Compiler::new(&mut Attack(0.0)).single("floor(atk * 1.4)")?;
//! assert_eq!(program.evaluate(&mut Attack(45.0), &mut Registers::default()), 63.0);
//! # Ok::<(), sonmat_formula::Error>(())
//! ```

mod compiler;
mod error;
mod function;
mod lexer;
mod operation;
mod parser;
mod program;
mod registers;
mod rounding;
mod scope;
mod single;
mod uses;

pub use compiler::Compiler;
pub use error::Error;
pub use program::{Flow, Host, Program};
pub use registers::{Register, Registers};
pub use rounding::{ceil, floor, round};
pub use scope::{Binding, Scope};
pub use single::Single;
pub use uses::Uses;
