//! What names mean in a pack's formulas.

use sonmat_engine::rules::{Formula, Variable, Who};
use sonmat_formula::{Binding, Compiler, Error, Scope};

use super::names::Names;

/// Flags are bits of one word.
const MAX_FLAGS: usize = 64;

/// Where a formula stands, which decides what it may read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    /// A unit's own stats only, since the result is cached.
    Stat,
    /// Its status's stacks only, for the same reason.
    Modifier,
    /// A cost or a requirement. It is looked at before it counts, so it cannot roll.
    Check,
    /// A time, a skill's action, or a policy's condition.
    Timing,
    Status,
    Trigger,
    Hit,
}

pub(super) struct PackScope<'a> {
    pub names: &'a Names,
    pub usage: Usage,
}

impl PackScope<'_> {
    fn sees_battle(&self) -> bool {
        !matches!(self.usage, Usage::Stat | Usage::Modifier)
    }

    fn specials(&self) -> Vec<(&'static str, Variable)> {
        let (usage, has_elements) =
            (self.usage, self.sees_battle() && !self.names.elements.is_empty());
        let all = [
            ("time", Variable::Time, self.sees_battle()),
            ("distance", Variable::Distance, self.sees_battle() && self.names.has_space),
            ("effectiveness", Variable::Effectiveness, has_elements),
            ("same_element", Variable::SameElement, has_elements),
            ("amount", Variable::Amount, usage == Usage::Hit),
            (
                "stacks",
                Variable::OwnStacks,
                matches!(usage, Usage::Modifier | Usage::Status | Usage::Trigger | Usage::Hit),
            ),
            ("damage", Variable::Damage, usage == Usage::Trigger),
        ];
        all.into_iter()
            .filter(|(_, _, offered)| *offered)
            .map(|(name, variable, _)| (name, variable))
            .collect()
    }

    fn of_unit(&self, who: Who, name: &str) -> Option<Variable> {
        let names = self.names;
        if let Some(stat) = names.stats.get(name).filter(|_| self.usage != Usage::Modifier) {
            names.stats_read.borrow_mut().insert(stat);
            return Some(Variable::Stat(who, stat));
        }
        if !self.sees_battle() {
            return None;
        }
        match name.split_once('.') {
            None if name == "combo" && names.has_combo => Some(Variable::Combo(who)),
            None if name == "threat" && names.has_space => {
                names.reads_threats.set(true);
                Some(Variable::Threat(who))
            }
            None => names.resources.get(name).map(|id| Variable::Resource(who, id)),
            Some(("stacks", status)) => {
                names.statuses.get(status).map(|id| Variable::Stacks(who, id))
            }
            Some(("remaining", status)) => {
                names.statuses.get(status).map(|id| Variable::Remaining(who, id))
            }
            Some(("cooldown", skill)) => {
                names.skills.get(skill).map(|id| Variable::Cooldown(who, id))
            }
            Some(("charges", skill)) => {
                names.skills.get(skill).map(|id| Variable::Charges(who, id))
            }
            Some(_) => None,
        }
    }

    fn flag(&self, step: &str) -> Option<Variable> {
        let (step, mut flags) = (self.names.hit_steps.get(step)?, self.names.flags.borrow_mut());
        if !flags.contains(&step) && flags.len() < MAX_FLAGS {
            flags.push(step);
        }
        flags.iter().position(|flag| *flag == step).map(|flag| Variable::HitFlag(flag as u8))
    }
}

impl Scope for PackScope<'_> {
    type Key = Variable;

    fn bind(&mut self, name: &str) -> Option<Binding<Variable>> {
        let special = self
            .specials()
            .into_iter()
            .find(|(known, _)| *known == name)
            .map(|(_, variable)| variable);
        let variable = special.or_else(|| match name.split_once('.') {
            Some(("a", rest)) => self.of_unit(Who::Actor, rest),
            Some(("b", rest)) if self.sees_battle() => self.of_unit(Who::Target, rest),
            Some(("skill", value)) if self.sees_battle() => {
                self.names.skill_values.get(value).map(|value| {
                    self.names.skill_values_read.borrow_mut().insert(value);
                    Variable::SkillValue(value.0 as u32)
                })
            }
            Some(("hit", step)) if self.usage == Usage::Trigger => self.flag(step),
            _ => self.of_unit(Who::Actor, name),
        });
        variable.map(Binding::Input)
    }

    /// Stats change far less often than hits land, so they stay loaded between hits.
    fn is_steady(&self, variable: Variable) -> bool {
        self.usage == Usage::Hit && matches!(variable, Variable::Stat(..))
    }

    fn names(&self) -> Vec<String> {
        let names = self.names;
        let prefixed = |prefix: &str, list: std::slice::Iter<'_, String>| {
            list.map(|name| format!("{prefix}.{name}")).collect::<Vec<_>>()
        };
        let mut all: Vec<String> =
            self.specials().into_iter().map(|(name, _)| name.to_owned()).collect();
        let mut of_unit: Vec<String> =
            names.stats.iter().filter(|_| self.usage != Usage::Modifier).cloned().collect();
        if self.sees_battle() {
            of_unit.extend(names.resources.iter().cloned());
            of_unit.extend(names.has_combo.then(|| "combo".to_owned()));
            of_unit.extend(names.has_space.then(|| "threat".to_owned()));
            of_unit.extend(
                ["stacks", "remaining"]
                    .iter()
                    .flat_map(|prefix| prefixed(prefix, names.statuses.iter())),
            );
            of_unit.extend(
                ["cooldown", "charges"]
                    .iter()
                    .flat_map(|prefix| prefixed(prefix, names.skills.iter())),
            );
            all.extend(["a", "b"].iter().flat_map(|prefix| prefixed(prefix, of_unit.iter())));
            all.extend(prefixed("skill", names.skill_values.iter()));
        }
        if self.usage == Usage::Trigger {
            all.extend(prefixed("hit", names.hit_steps.iter()));
        }
        all.extend(of_unit);
        all
    }

    fn may_roll(&self) -> bool {
        self.sees_battle() && self.usage != Usage::Check
    }
}

pub(super) fn formula(
    text: &str,
    address: &str,
    names: &Names,
    usage: Usage,
) -> Result<Formula, Error> {
    if let Some(number) = text.parse::<f64>().ok().filter(|number| number.is_finite()) {
        return Ok(Formula::constant(number));
    }
    refuse_doubtful(text)?;
    let program = Compiler::new(&mut PackScope { names, usage }).single(text)?;
    Ok(Formula::new(program, address))
}

/// A date such as `2026-1-2` would pass for arithmetic.
fn refuse_doubtful(text: &str) -> Result<(), Error> {
    sonmat_tables::doubt_about(text).map_or(Ok(()), |(what, remedy)| {
        let (message, remedy) = (format!("`{text}` is {what}"), remedy.to_owned());
        Err(Error { code: "not-a-number", message, remedy, span: 0..text.len() })
    })
}

/// A cell that must be a plain number. Arithmetic on numbers, such as `1/3` or `15%`, counts as one.
pub(crate) fn number(text: &str) -> Result<f64, Error> {
    struct Nothing;

    impl Scope for Nothing {
        type Key = ();

        fn bind(&mut self, _: &str) -> Option<Binding<()>> {
            None
        }

        fn names(&self) -> Vec<String> {
            Vec::new()
        }
    }

    refuse_doubtful(text)?;
    match Compiler::new(&mut Nothing).single(text) {
        Ok(program) => Ok(program.as_constant().unwrap_or_default()),
        Err(error) if error.code == "unknown-name" => Err(Error {
            code: "not-a-number",
            message: format!("`{text}` is not a number"),
            remedy: "give a plain number".to_owned(),
            ..error
        }),
        Err(error) => Err(error),
    }
}
