//! The language as a designer meets it.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sonmat_formula::{Binding, Compiler, Error, Flow, Host, Registers, Scope};

const NAMES: [(&str, f64); 4] =
    [("a.atk", 45.0), ("b.def", 10.0), ("zero", 0.0), ("공격 속도", 2.0)];

#[derive(Default)]
struct Table {
    rolls: Vec<f64>,
    /// How many of the names, from the first, are steady.
    steady: usize,
}

impl Scope for Table {
    type Key = usize;

    fn bind(&mut self, name: &str) -> Option<Binding<usize>> {
        NAMES.iter().position(|(known, _)| *known == name).map(Binding::Input)
    }

    fn names(&self) -> Vec<String> {
        NAMES.iter().map(|(name, _)| name.to_string()).collect()
    }

    fn is_steady(&self, key: usize) -> bool {
        key < self.steady
    }

    fn may_roll(&self) -> bool {
        !self.rolls.is_empty()
    }
}

impl Host<usize> for Table {
    fn read(&self, key: usize) -> f64 {
        NAMES[key].1
    }

    fn roll(&mut self) -> f64 {
        self.rolls.remove(0)
    }
}

/// Every scripted roll must be used.
fn with_rolls(text: &str, rolls: &[f64]) -> f64 {
    let mut table = Table { rolls: rolls.to_vec(), steady: 0 };
    let value = Compiler::new(&mut table)
        .single(text)
        .unwrap()
        .evaluate(&mut table, &mut Registers::default());
    assert!(table.rolls.is_empty(), "{text} left rolls unused");
    value
}

fn value(text: &str) -> f64 {
    with_rolls(text, &[])
}

fn error(text: &str) -> Error {
    Compiler::new(&mut Table::default()).single(text).unwrap_err()
}

#[test]
fn operators_bind_as_in_arithmetic() {
    for (text, expected) in [
        ("1 + 2 * 3", 7.0),
        ("10 - 4 - 3", 3.0),
        ("a.atk - b.def * 0.5", 40.0),
        ("-2 ^ 2", -4.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("2 ^ -1 * 4", 2.0),
        ("200 * 15%", 30.0),
        ("1.5e2", 150.0),
        ("not 1 > 2 and 3 >= 3", 1.0),
        ("1 or 0 and 0", 1.0),
        ("b.def and a.atk", 1.0),
        ("b.def != 10 || !true", 0.0),
        ("`공격 속도` * 2", 4.0),
        ("b.def + 1 in (3, 5 + 6)", 1.0),
        ("b.def in (3) or a.atk not in (45, 46)", 0.0),
        ("not zero in (1, 2) and 2", 1.0),
    ] {
        assert_eq!(value(text), expected, "{text}");
    }
}

#[test]
fn functions_give_their_usual_values() {
    for (text, expected) in [
        ("MAX(1, b.def, 3)", 10.0),
        ("min(a.atk, b.def)", 10.0),
        ("clamp(a.atk, 0, 30)", 30.0),
        ("lerp(b.def, 20, 0.25)", 12.5),
        ("choose(b.def / 4, 7, 8, 9) + choose(0, 10, 20) + choose(a.atk, 100, 200)", 218.0),
        ("iferror(a.atk / (b.def - 10), 3) + iferror(b.def, 5)", 13.0),
        ("mod(-7, 3)", 2.0),
        ("abs(-3) * sign(-b.def)", -3.0),
        ("sqrt(81) + pow(2, 3) + log10(1000) + ln(1) + exp(0) + sin(0) + cos(0)", 22.0),
        ("if(a.atk > 40, 1, 2)", 1.0),
        ("floor(-2.5) + ceil(-2.5) * 10 + round(-2.5) * 100", -323.0),
    ] {
        assert_eq!(value(text), expected, "{text}");
    }
}

#[test]
fn rounding_snaps_float_noise_but_not_real_fractions() {
    assert_eq!(value("floor(a.atk * (1 + 4 * 0.1))"), 63.0);
    assert_eq!(value("floor(45 * 1.4)"), 63.0);
    assert_eq!(value("ceil(100 * 1.1)"), 110.0);
    assert_eq!(value("round(1.005 * 100)"), 101.0);
    assert_eq!(value("floor(62.999999)"), 62.0);
    assert_eq!(value("floor(3000000000.75)"), 3e9);
    assert_eq!(value("round(2 ^ 52 + 1)"), 4_503_599_627_370_497.0);
}

#[test]
fn only_the_side_that_is_taken_rolls() {
    assert_eq!(with_rolls("if(chance(0.5), random(), 7)", &[0.4, 0.25]), 0.25);
    assert_eq!(with_rolls("if(chance(0.5), random(), 7)", &[0.5]), 7.0);
    assert_eq!(with_rolls("chance(0.1) and chance(0.9)", &[0.2]), 0.0);
    assert_eq!(with_rolls("chance(0.1) or chance(0.9)", &[0.2, 0.8]), 1.0);
    assert_eq!(with_rolls("random() > random()", &[0.7, 0.2]), 1.0);
}

#[test]
fn a_division_by_zero_cannot_be_hidden_but_can_be_guarded() {
    for text in [
        "max(1, 5 / zero)",
        "min(1 / zero, 5)",
        "1 / zero > 2",
        "if(1 / zero, 1, 2)",
        "sqrt(-b.def) ^ 0",
    ] {
        assert!(value(text).is_nan(), "{text}");
    }
    assert_eq!(value("if(zero == 0, 3, 5 / zero)"), 3.0);
    assert_eq!(error("1 / 0").code, "undefined-value");
}

#[test]
fn a_roll_that_is_a_step_keeps_its_own_value() {
    let mut table = Table { rolls: vec![0.25], steady: 0 };
    let (mut compiler, mut registers) = (Compiler::new(&mut table), Registers::default());
    let steps = [("luck", "random()"), ("spread", "1 + luck * 2")]
        .map(|(name, text)| compiler.step(name, text).unwrap());
    compiler.finish().run(&mut table, &mut registers);
    assert_eq!(steps.map(|step| registers[step]), [0.25, 1.5]);
}

#[test]
fn steps_read_earlier_steps_and_stop_at_a_false_gate() {
    for (rolls, flow) in [(vec![0.1, 0.5], Flow::Finished), (vec![0.9], Flow::Stopped)] {
        let mut table = Table { rolls, steady: 0 };
        let mut compiler = Compiler::new(&mut table);
        let lands = compiler.step("lands", "chance(0.8)").unwrap();
        compiler.gate(lands);
        let base = compiler.step("base", "a.atk * random()").unwrap();
        let damage = compiler.step("damage", "floor(base) * 2 + lands").unwrap();
        let mut registers = Registers::default();
        assert_eq!(compiler.finish().run(&mut table, &mut registers), flow);
        if flow == Flow::Finished {
            assert_eq!((registers[base], registers[damage]), (22.5, 45.0));
        }
    }
}

#[test]
fn errors_point_at_the_character_and_say_what_to_do() {
    for (text, span, remedy) in [
        ("1 + a.akt * 2", 4..9, "did you mean `a.atk`?"),
        ("flor(2)", 0..4, "did you mean `floor`?"),
        ("clamp(1, 2)", 0..5, "write it as `clamp(x, low, high)`"),
        ("2 * (1 + 3", 4..5, "add the missing `)`"),
        ("zero = 1", 5..6, "compare with `==`"),
        ("1 < 2 < 3", 6..7, "write `a < b and b < c`"),
        ("2 × 3", 2..4, "multiply with `*`"),
        ("3 *", 3..3, "add a number or a name"),
    ] {
        let error = error(text);
        assert_eq!((error.span, error.remedy.english().as_str()), (span, remedy), "{text}");
    }
    assert_eq!(error("1 + random()").code, "roll-not-allowed");
}

#[test]
fn huge_formulas_are_refused_without_overflowing_the_stack() {
    let many_values: Vec<String> = (0..300).map(|n| n.to_string()).collect();
    for text in [
        "(".repeat(100_000),
        "-".repeat(100_000),
        "1+".repeat(100_000),
        format!("max(zero, {})", many_values.join(",")),
    ] {
        assert_eq!(error(&text).code, "formula-too-large");
    }
}

/// A formula's text beside its value as Rust works it out.
fn worked_formula() -> impl Strategy<Value = (String, f64)> {
    let leaf = prop_oneof![
        (0..20u8).prop_map(|n| (n.to_string(), f64::from(n))),
        (0..3usize).prop_map(|index| (NAMES[index].0.to_owned(), NAMES[index].1)),
    ];
    leaf.prop_recursive(5, 48, 3, |inner| {
        (0..13, inner.clone(), inner.clone(), inner).prop_map(|(form, (p, x), (q, y), (r, z))| {
            match form {
                0 => (format!("({p} + {q})"), x + y),
                1 => (format!("({p} - {q} * {r})"), x - y * z),
                2 => (format!("min({p}, {q}, {r})"), x.min(y).min(z)),
                3 => (format!("if({p} > {q}, {r}, {p})"), if x > y { z } else { x }),
                4 => (format!("if({p} <= {q}, {r} + chance(0), {q})"), if x <= y { z } else { y }),
                5 => (format!("({p} + {q} * {r})"), x + y * z),
                6 => (format!("({p} * if({q}, {r}, 1))"), x * if y != 0.0 { z } else { 1.0 }),
                7 => (format!("({p} * {q} - {r})"), x * y - z),
                8 => (format!("({p} * {q} + {r})"), x * y + z),
                // Whole numbers and halves, whose products have no noise to snap.
                9 => (
                    format!("max({p}, floor(min(abs({q}), 99) * 0.5))"),
                    x.max((y.abs().min(99.0) * 0.5).floor()),
                ),
                10 => (format!("({p} + random() * {q})"), x + 0.5 * y),
                11 => (format!("(if({p}, {q}, 1) * {r})"), if x != 0.0 { y } else { 1.0 } * z),
                _ => (format!("({p} and {q})"), f64::from(x != 0.0 && y != 0.0)),
            }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn compiled_formulas_agree_with_direct_arithmetic((text, expected) in worked_formula(), steady in 0..4usize) {
        let mut table = Table { rolls: vec![0.5; 1000], steady };
        let program = Compiler::new(&mut table).single(&text).unwrap();
        prop_assert_eq!(program.evaluate(&mut table, &mut Registers::default()), expected);
        prop_assert!(program.as_single().is_none_or(|single| single.evaluate(&mut table) == expected));
    }

    #[test]
    fn any_text_compiles_or_points_inside_itself(text in "[-+*/^()<>=!,.%`\"' 0-9a-fi공×]{0,24}") {
        if let Err(error) = Compiler::new(&mut Table::default()).single(&text) {
            prop_assert!(text.get(error.span).is_some());
        }
    }
}
