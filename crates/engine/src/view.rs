//! What formulas see of a battle.

use sonmat_formula::{Host, Registers};

use crate::rules::{Formula, Reads, Rules, Skill, Variable, Who};
use crate::state::{State, Unit};
use crate::{Fault, FaultKind, Id, Rolls, SkillId, StatusId, Time, UnitId};

/// Who a formula is about, and what led to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context {
    pub actor: UnitId,
    pub target: UnitId,
    pub skill: Option<SkillId>,
    /// The holder and place of a snapshot that stands in for the actor's stats.
    pub snapshot: Option<(UnitId, u32)>,
    pub stacks: u16,
    pub amount: f64,
    /// The part of a period that a tick stands for.
    pub share: f64,
    pub damage: f64,
    pub flags: u64,
}

impl Context {
    #[inline]
    pub fn new(actor: UnitId, target: UnitId) -> Self {
        Self {
            actor,
            target,
            skill: None,
            snapshot: None,
            stacks: 0,
            amount: 0.0,
            share: 1.0,
            damage: 0.0,
            flags: 0,
        }
    }

    #[inline]
    pub fn of_skill(actor: UnitId, target: UnitId, skill: SkillId) -> Self {
        Self { skill: Some(skill), ..Self::new(actor, target) }
    }
}

/// Reads a battle for a formula. It rolls on a copy of the actor's stream, so looking never changes the battle.
pub(crate) struct View<'a> {
    rules: &'a Rules,
    state: &'a State,
    context: &'a Context,
    stats: [&'a [f64]; 2],
    pub rolls: Rolls,
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn new(rules: &'a Rules, state: &'a State, context: &'a Context) -> Self {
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

    /// Loads all that a hit rule reads, but for stats.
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
        let against =
            if actor == target { String::new() } else { format!(" against `{}`", name(target)) };
        let what = format!("`{address}` has no defined value for `{}`{against}", name(actor));
        Fault::new(FaultKind::UndefinedValue, address, what, self.state.now, self.state.seed)
    }

    #[inline]
    fn unit(&self, who: Who) -> &Unit {
        &self.state.units[if who == Who::Actor { self.context.actor } else { self.context.target }]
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

    #[inline(never)]
    fn read_any(&self, variable: Variable) -> f64 {
        let now = self.state.now;
        match variable {
            Variable::Stat(who, stat) => self.stats[who as usize][stat.index()],
            Variable::Resource(who, resource) => self.unit(who).resource(self.rules, resource, now),
            Variable::Stacks(who, status) => self.stacks(who, status),
            Variable::Remaining(who, status) => {
                let unit = self.unit(who);
                unit.held(status).map_or(0.0, |held| {
                    (held.ends_at - unit.status_time(held.world_clock, now)).seconds()
                })
            }
            Variable::Cooldown(who, skill) => {
                let (unit, max) = (self.unit(who), self.rules.skills[skill].charges);
                let now = unit.clock.read(now);
                unit.slot(skill).map_or(0.0, |slot| (slot.ready_at(max, now) - now).seconds())
            }
            Variable::Charges(who, skill) => {
                let (unit, max) = (self.unit(who), self.rules.skills[skill].charges);
                unit.slot(skill)
                    .map_or(0.0, |slot| f64::from(slot.charges(max, unit.clock.read(now))))
            }
            Variable::SkillValue(index) => skill_value(self.skill(), index),
            Variable::Amount => self.context.amount,
            Variable::OwnStacks => f64::from(self.context.stacks),
            Variable::Damage => self.context.damage,
            Variable::HitFlag(flag) => (self.context.flags >> flag & 1) as f64,
            Variable::Combo(who) => f64::from(self.unit(who).combo),
            Variable::Threat(who) => {
                let threat = self.unit(who).body.threat.filter(|threat| threat.at >= now);
                threat.map_or(Time::NEVER, |threat| threat.at - now).seconds()
            }
            // Where a setup leaves the plane out, everyone stands at zero.
            Variable::Distance => (self.rules.space.as_ref()).map_or(0.0, |space| {
                self.state.distance(space, self.context.actor, self.context.target)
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
            other => self.read_any(other),
        }
    }

    #[inline]
    fn roll(&mut self) -> f64 {
        self.rolls.roll()
    }
}
