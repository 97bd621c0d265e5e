//! What names mean in a pack's formulas.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Formula, HitRule, Variable, Who};
use sonmat_formula::{Binding, Compiler, Error, Scope};

use super::names::Names;

/// Where a formula stands, which decides what it may read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    /// A unit's own stats only, since the result is cached.
    Stat,
    /// Its status and its holder, for the same reason.
    Modifier,
    /// A cost or a requirement. It is evaluated just to see whether a skill is usable, so it may not roll.
    Check,
    /// A selector's `where` or a shape's size. These may not roll either.
    Filter,
    /// A selector's `order`, `weight` or `take`.
    Ranking,
    /// A time, a skill's action, or a policy's condition.
    Timing,
    /// What comes after a skill's hit.
    Sequel,
    /// A tag's rule for whether a status lands.
    Landing,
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

    /// Built-in names that hide a stat of the same name.
    fn reserved(&self) -> impl Iterator<Item = (&'static str, Variable)> {
        let (usage, names, sees_battle) = (self.usage, self.names, self.sees_battle());
        let has_elements = sees_battle && !names.elements.is_empty();
        let is_of_status = matches!(usage, Usage::Modifier | Usage::Status | Usage::Trigger);
        offered([
            ("time", Variable::Time, sees_battle),
            ("distance", Variable::Distance, sees_battle && names.has_space),
            ("effectiveness", Variable::Effectiveness, has_elements),
            ("same_element", Variable::SameElement, has_elements),
            ("amount", Variable::Amount, usage == Usage::Hit),
            ("stacks", Variable::OwnStacks, is_of_status || usage == Usage::Hit),
            (
                "value",
                Variable::OwnValue,
                usage == Usage::Modifier || (is_of_status && names.has_values),
            ),
            ("damage", Variable::Damage, usage == Usage::Trigger),
            ("duration", Variable::Amount, usage == Usage::Landing),
            ("repeats", Variable::OwnStacks, usage == Usage::Landing),
        ])
    }

    /// Built-in names that a stat of the same name hides, since a game may well have such a stat.
    fn shadowable(&self) -> impl Iterator<Item = (&'static str, Variable)> {
        let (usage, is_trigger) = (self.usage, self.usage == Usage::Trigger);
        let is_selector = matches!(usage, Usage::Filter | Usage::Ranking);
        offered([
            ("stacks", Variable::OwnStacks, is_selector),
            (
                "value",
                Variable::OwnValue,
                !matches!(usage, Usage::Stat | Usage::Check | Usage::Timing | Usage::Sequel),
            ),
            ("damage", Variable::Damage, usage == Usage::Sequel),
            ("overkill", Variable::Overkill, is_trigger),
            ("absorbed", Variable::Absorbed, is_trigger),
            ("healed", Variable::Damage, is_trigger),
            ("overheal", Variable::Overkill, is_trigger),
            ("signal.first", Variable::SignalNumber(0), is_trigger),
            ("signal.second", Variable::SignalNumber(1), is_trigger),
            ("signal.third", Variable::SignalNumber(2), is_trigger),
            ("signal.fourth", Variable::SignalNumber(3), is_trigger),
            ("is_self", Variable::IsSelf, self.sees_battle()),
            ("is_ally", Variable::IsAlly, self.sees_battle()),
            ("is_target", Variable::IsTarget, is_selector),
        ])
    }

    fn of_unit(&self, who: Who, name: &str) -> Option<Variable> {
        let names = self.names;
        if let Some(stat) = names.stats.get(name) {
            names.stats_read.borrow_mut().insert(stat);
            return Some(Variable::Stat(who, stat));
        }
        let variable = match name.split_once('.') {
            _ if self.usage == Usage::Stat => return None,
            Some(("stacks", status)) => {
                return names.statuses.get(status).map(|id| Variable::Stacks(who, id));
            }
            Some(("tags", tag)) => return names.tags.get(tag).map(|id| Variable::Tagged(who, id)),
            _ if self.usage == Usage::Modifier => {
                Variable::SettledResource(names.resources.get(name)?)
            }
            None if name == "combo" && names.has_combo => Variable::Combo(who),
            None if name == "threat" && names.has_space && names.resources.get(name).is_none() => {
                names.reads_threats.set(true);
                Variable::Threat(who)
            }
            None => match (names.resources.get(name), name) {
                (Some(id), _) => Variable::Resource(who, id),
                (_, "turns") if names.has_turns => Variable::Turns(who),
                (_, "fallen") => Variable::IsFallen(who),
                _ => return None,
            },
            Some(("remaining", status)) => Variable::Remaining(who, names.statuses.get(status)?),
            Some(("cooldown", skill)) => Variable::Cooldown(who, names.skills.get(skill)?),
            Some(("charges", skill)) => Variable::Charges(who, names.skills.get(skill)?),
            Some(_) => return None,
        };
        Some(variable)
    }

    fn hit_step(&self, step: &str) -> Option<Variable> {
        let (step, mut readings) =
            (self.names.hit_steps.get(step)?, self.names.readings.borrow_mut());
        if !readings.contains(&step) && readings.len() < HitRule::MOST_READINGS {
            readings.push(step);
        }
        readings.iter().position(|own| *own == step).map(|place| Variable::HitStep(place as u8))
    }
}

fn offered<const N: usize>(
    all: [(&'static str, Variable, bool); N],
) -> impl Iterator<Item = (&'static str, Variable)> {
    all.into_iter()
        .filter(|(_, _, is_offered)| *is_offered)
        .map(|(name, variable, _)| (name, variable))
}

impl Scope for PackScope<'_> {
    type Key = Variable;

    fn bind(&mut self, name: &str) -> Option<Binding<Variable>> {
        let named = |(known, variable): (&str, Variable)| (known == name).then_some(variable);
        let variable = self.reserved().find_map(named).or_else(|| match name.split_once('.') {
            Some(("a", rest)) => self.of_unit(Who::Actor, rest),
            Some(("b", rest)) if self.sees_battle() => self.of_unit(Who::Target, rest),
            Some(("skill", value)) if self.sees_battle() => {
                self.names.skill_values.get(value).map(|value| {
                    self.names.skill_values_read.borrow_mut().insert(value);
                    Variable::SkillValue(value.0 as u32)
                })
            }
            Some(("count", selector)) if self.sees_battle() => {
                self.names.selectors.get(selector).map(Variable::Count)
            }
            Some(("hit", step)) if self.usage == Usage::Trigger => self.hit_step(step),
            _ => self.of_unit(Who::Actor, name),
        });
        if matches!(variable, Some(Variable::Time | Variable::Turns(_))) {
            self.names.reads_time.set(true);
        }
        variable.or_else(|| self.shadowable().find_map(named)).map(Binding::Input)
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
            self.reserved().chain(self.shadowable()).map(|(name, _)| name.to_owned()).collect();
        let mut of_unit: Vec<String> = names.stats.iter().cloned().collect();
        if self.usage != Usage::Stat {
            of_unit.extend(names.resources.iter().cloned());
            of_unit.extend(prefixed("stacks", names.statuses.iter()));
            of_unit.extend(prefixed("tags", names.tags.iter()));
        }
        if self.sees_battle() {
            let own = [
                ("combo", names.has_combo),
                ("threat", names.has_space),
                ("turns", names.has_turns),
                ("fallen", true),
            ];
            of_unit.extend(
                own.iter()
                    .filter(|(_, is_offered)| *is_offered)
                    .map(|(name, _)| (*name).to_owned()),
            );
            of_unit.extend(prefixed("remaining", names.statuses.iter()));
            of_unit.extend(
                ["cooldown", "charges"]
                    .iter()
                    .flat_map(|prefix| prefixed(prefix, names.skills.iter())),
            );
            all.extend(["a", "b"].iter().flat_map(|prefix| prefixed(prefix, of_unit.iter())));
            all.extend(prefixed("skill", names.skill_values.iter()));
            all.extend(prefixed("count", names.selectors.iter()));
        }
        if self.usage == Usage::Trigger {
            all.extend(prefixed("hit", names.hit_steps.iter()));
        }
        all.extend(of_unit);
        all
    }

    fn may_roll(&self) -> bool {
        self.sees_battle() && !matches!(self.usage, Usage::Check | Usage::Filter)
    }
}

pub(super) fn formula(
    text: &str,
    address: &str,
    names: &Names,
    usage: Usage,
) -> Result<Formula, Error> {
    if let Some(number) = text.parse::<f64>().ok().filter(|number| number.is_finite()) {
        return Ok(Formula::constant(number).at(address));
    }
    refuse_doubtful(text)?;
    let program = Compiler::new(&mut PackScope { names, usage }).single(text)?;
    Ok(Formula::new(program, address))
}

/// A date such as `2026-1-2` would pass for arithmetic.
fn refuse_doubtful(text: &str) -> Result<(), Error> {
    sonmat_tables::doubt_about(text).map_or(Ok(()), |(what, remedy)| {
        let (message, remedy) = (text!("`{text}` is {what}", text, what), remedy);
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
            message: text!("`{text}` is not a number", text),
            remedy: text!("give a plain number"),
            ..error
        }),
        Err(error) => Err(error),
    }
}
