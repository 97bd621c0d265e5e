//! A formula compiles and runs, or its error points at a part of it.
#![no_main]

use sonmat_formula::{Binding, Compiler, Host, Registers, Scope};

struct Names;

impl Scope for Names {
    type Key = usize;

    fn bind(&mut self, name: &str) -> Option<Binding<usize>> {
        (name.len() < 4).then_some(Binding::Input(name.len()))
    }

    fn names(&self) -> Vec<String> {
        vec!["atk".to_owned()]
    }
}

impl Host<usize> for Names {
    fn read(&self, key: usize) -> f64 {
        [f64::MAX, 0.0, -1.5, 45.0][key]
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Compiler::new(&mut Names).single(text) {
        Ok(program) => {
            let value = program.evaluate(&mut Names, &mut Registers::default());
            assert!(
                program.as_constant().is_none_or(|constant| constant == value || value.is_nan())
            );
        }
        Err(error) => assert!(text.get(error.span).is_some()),
    }
});
