//! The manifest's `[hits]`.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{HitRule, HitStep};
use sonmat_engine::{Defs, HitRuleId};
use sonmat_formula::Compiler;

use super::Loader;
use super::names::Names;
use super::scope::{PackScope, Usage};

const LANDS: &str = "lands";
const CRITICAL: &str = "critical";
const DAMAGE: &str = "damage";

/// Triggers must be compiled first, since they decide which steps are kept for them.
pub(super) fn compile(loader: &Loader<'_>, names: &Names) -> Defs<HitRuleId, HitRule> {
    let rule = |(id, written): (&String, &indexmap::IndexMap<String, sonmat_tables::Scalar>)| {
        let mut scope = PackScope { names, usage: Usage::Hit };
        let mut compiler = Compiler::new(&mut scope);
        let mut steps = Vec::new();
        for (name, text) in written {
            let text = text.to_string();
            let register = compiler.step(name, &text).unwrap_or_else(|mut error| {
                if text.get(error.span.clone()).is_some_and(|typed| written.contains_key(typed)) {
                    error.remedy = text!("a step reads only the steps above it: reorder them");
                }
                loader.setting_formula_error(&format!("hits.{id}.{name}"), &text, error);
                Default::default()
            });
            if name == LANDS {
                compiler.gate(register);
            }
            let reading =
                names.readings.borrow().iter().position(|step| names.hit_steps.name(*step) == name);
            steps.push(HitStep {
                name: name.clone(),
                register,
                reading: reading.map(|place| place as u8),
            });
        }
        let find =
            |name: &str| steps.iter().find(|step| step.name == name).map(|step| step.register);
        let (damage, critical) = (find(DAMAGE), find(CRITICAL));
        if damage.is_none() {
            let message = text!("the hit rule `{id}` has no step `{DAMAGE}`", id, DAMAGE);
            loader.setting_error(
                "missing-setting",
                &format!("hits.{id}"),
                message,
                text!("end it with `damage = \"...\"`"),
            );
        }
        HitRule::new(id.clone(), compiler.finish(), steps, damage.unwrap_or_default(), critical)
    };
    loader.manifest.hits.iter().map(rule).collect()
}
