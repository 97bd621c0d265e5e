//! What formulas see of a battle.

use sonmat_diagnostics::{Text, text};
use sonmat_formula::{Host, Registers};

use crate::context::Context;
use crate::rules::{Formula, Reads, Rules, Skill, Variable, Who};
use crate::selection::{Counts, Selection};
use crate::state::{Life, State, Unit};
use crate::{Fault, FaultKind, Id, Point, Rolls, SelectorId, StatusId, Time, UnitId};

/// Reads a battle for a formula. It rolls on a copy of the actor's stream, so looking never changes the battle.
pub(crate) struct View<'a> {
    rules: &'a Rules,
    state: &'a State,
    context: &'a Context<'a>,
    stats: [&'a [f64]; 2],
    pub rolls: Rolls,
    /// For a selector's candidate: the target that the selector started from, its centre, and what it has counted.
    pub selecting: Option<(UnitId, Point, &'a Counts)>,
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn new(rules: &'a Rules, state: &'a State, context: &'a Context<'a>) -> Self {
        let actor = &state.units[context.actor];
        let actor_stats = match context.snapshot {
            Some((holder, place)) => {
                &state.units[holder].snapshots[place as usize * rules.stats.len()..]
            }
            None => &*actor.stats,
        };
        Self {
            rules,
            state,
            context,
            stats: [actor_stats, &state.units[context.target].stats],
            rolls: actor.rolls,
            selecting: None,
        }
    }

    #[inline(always)]
    pub fn value(&mut self, formula: &Formula, registers: &mut Registers) -> Result<f64, Fault> {
        let value = formula.evaluate(self, registers);
        if value.is_finite() { Ok(value) } else { Err(self.undefined(formula.address())) }
    }

    #[inline(always)]
    pub fn load_stats(&self, reads: &Reads, registers: &mut Registers) {
        for &(register, who, stat) in &reads.stats {
            registers[register] = self.stats[who as usize][stat.index()];
        }
    }

    /// Loads all that a hit rule reads, but for stats and the amount.
    #[inline(always)]
    pub fn load_changing(&self, reads: &Reads, registers: &mut Registers) {
        let skill = self.skill();
        for &(register, index) in &reads.skill_values {
            registers[register] = skill_value(skill, index);
        }
        if let Some(register) = reads.effectiveness {
            registers[register] = self.effectiveness(skill);
        }
        if let Some(register) = reads.same_element {
            registers[register] = self.same_element(skill);
        }
        for &(register, variable) in &reads.others {
            registers[register] = self.read_any(variable);
        }
    }

    #[cold]
    pub fn undefined(&self, address: &str) -> Fault {
        let name = |unit: UnitId| &self.rules.units[self.state.units[unit].kind].id;
        let (actor, target) = (self.context.actor, self.context.target);
        let against = if actor == target {
            Text::default()
        } else {
            text!(" against `{name}`", name = name(target))
        };
        let what = text!(
            "`{address}` has no defined value for `{name}`{against}",
            address,
            name = name(actor),
            against
        );
        Fault::new(FaultKind::UndefinedValue, address, what, self.state.now, self.state.seed)
    }

    #[inline]
    fn unit(&self, who: Who) -> &Unit {
        &self.state.units[self.id(who)]
    }

    #[inline]
    fn id(&self, who: Who) -> UnitId {
        if who == Who::Actor { self.context.actor } else { self.context.target }
    }

    #[inline]
    fn skill(&self) -> Option<&'a Skill> {
        self.context.skill.map(|skill| &self.rules.skills[skill])
    }

    #[inline]
    fn stacks(&self, who: Who, status: StatusId) -> f64 {
        f64::from(self.unit(who).stacks(status))
    }

    #[inline(always)]
    fn effectiveness(&self, skill: Option<&Skill>) -> f64 {
        let defence = &self.rules.units[self.unit(Who::Target).kind].elements;
        self.rules.chart.effectiveness(skill.and_then(|skill| skill.element), defence)
    }

    #[inline]
    fn same_element(&self, skill: Option<&Skill>) -> f64 {
        let attack = skill.and_then(|skill| skill.element);
        let own = &self.rules.units[self.unit(Who::Actor).kind].elements;
        f64::from(own.iter().any(|own| Some(*own) == attack))
    }

    fn count(&self, selector: SelectorId) -> f64 {
        let Some((target, _, counts)) = self.selecting else {
            return self.count_anew(selector, self.context);
        };
        let known = &counts[selector.index() % counts.len()];
        let count = known.get().filter(|(id, _)| *id == selector).map(|(_, count)| count);
        let count = count
            .unwrap_or_else(|| self.count_anew(selector, &Context { target, ..*self.context }));
        known.set(Some((selector, count)));
        count
    }

    /// It has registers of its own, since the formula that asks is using the others.
    #[inline(never)]
    fn count_anew(&self, selector: SelectorId, context: &Context<'_>) -> f64 {
        let (selector, registers) = (&self.rules.selectors[selector], &mut Registers::default());
        let body = &self.unit(Who::Actor).body;
        let selection = Selection::new(
            self.rules,
            self.state,
            selector,
            context,
            (body.position, body.facing),
            registers,
        );
        selection.and_then(|selection| selection.count(self.state, registers)).unwrap_or(f64::NAN)
    }

    #[inline(never)]
    fn read_any(&self, variable: Variable) -> f64 {
        let now = self.state.now;
        match variable {
            Variable::Stat(who, stat) => self.stats[who as usize][stat.index()],
            Variable::Resource(who, resource) => self.unit(who).resource(resource, now),
            Variable::Stacks(who, status) => self.stacks(who, status),
            Variable::SettledResource(resource) => self.unit(Who::Actor).pools[resource].amount,
            Variable::Remaining(who, status) => {
                let unit = self.unit(who);
                let left = unit
                    .instances(status)
                    .map(|own| own.ends_at - unit.status_time(own.clock, now));
                left.max().map_or(0.0, Time::seconds)
            }
            Variable::Tagged(who, tag) => {
                let tags =
                    self.unit(who).statuses.iter().map(|own| self.rules.statuses[own.status].tags);
                tags.filter(|tags| tags & tag.bit() != 0).count() as f64
            }
            Variable::Cooldown(who, skill) => {
                let (unit, def) = (self.unit(who), &self.rules.skills[skill]);
                let now = self.state.cooldown_time(self.rules, self.id(who), def);
                unit.slot(skill)
                    .map_or(0.0, |slot| (slot.ready_at(def.charges, now) - now).seconds())
            }
            Variable::Charges(who, skill) => {
                let (unit, def) = (self.unit(who), &self.rules.skills[skill]);
                unit.slot(skill).map_or(0.0, |slot| {
                    slot.charges(
                        def.charges,
                        self.state.cooldown_time(self.rules, self.id(who), def),
                    )
                    .into()
                })
            }
            Variable::SkillValue(index) => skill_value(self.skill(), index),
            Variable::Amount => self.context.amount,
            Variable::OwnStacks => f64::from(self.context.stacks),
            Variable::OwnValue => self.context.value,
            Variable::Damage => self.context.readings.damage,
            Variable::Overkill => self.context.readings.overkill,
            Variable::Absorbed => self.context.readings.absorbed,
            Variable::HitStep(place) => self.context.readings.steps[usize::from(place)],
            Variable::SignalNumber(place) => self.context.readings.numbers[usize::from(place)],
            Variable::Count(selector) => self.count(selector),
            Variable::Turns(who) => self.unit(who).turn.taken.into(),
            Variable::IsFallen(who) => {
                matches!(self.unit(who).life, Life::Falling | Life::Fallen).into()
            }
            Variable::IsSelf => (self.context.actor == self.context.target).into(),
            Variable::IsAlly => {
                (self.unit(Who::Actor).faction == self.unit(Who::Target).faction).into()
            }
            Variable::IsTarget => {
                self.selecting.is_none_or(|(target, ..)| target == self.context.target).into()
            }
            Variable::Combo(who) => f64::from(self.unit(who).combo),
            Variable::Threat(who) => {
                let threat = self.unit(who).body.threat.filter(|threat| threat.at >= now);
                threat.map_or(Time::NEVER, |threat| threat.at - now).seconds()
            }
            // Where a setup leaves the plane out, everyone stands at zero.
            Variable::Distance => (self.rules.space.as_ref()).map_or(0.0, |space| {
                let from = self
                    .selecting
                    .map_or(self.unit(Who::Actor).body.position, |(_, centre, _)| centre);
                self.state.distance_from(space, from, self.context.target)
            }),
            Variable::Effectiveness => self.effectiveness(self.skill()),
            Variable::SameElement => self.same_element(self.skill()),
            Variable::Time => now.seconds(),
        }
    }
}

#[inline]
fn skill_value(skill: Option<&Skill>, index: u32) -> f64 {
    skill.map_or(0.0, |skill| skill.values[index as usize])
}

impl Host<Variable> for View<'_> {
    #[inline(always)]
    fn read(&self, variable: Variable) -> f64 {
        match variable {
            Variable::Stat(who, stat) => self.stats[who as usize][stat.index()],
            Variable::SkillValue(index) => skill_value(self.skill(), index),
            Variable::Stacks(who, status) => self.stacks(who, status),
            Variable::Resource(who, resource) => self.unit(who).resource(resource, self.state.now),
            Variable::OwnValue => self.context.value,
            Variable::Damage => self.context.readings.damage,
            other => self.read_any(other),
        }
    }

    #[inline]
    fn roll(&mut self) -> f64 {
        self.rolls.roll()
    }
}
