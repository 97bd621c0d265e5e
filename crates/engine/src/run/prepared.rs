//! Registers that hit rules keep from one hit to the next.

use sonmat_formula::Registers;

use crate::context::Context;
use crate::rules::HitRule;
use crate::view::View;
use crate::{HitRuleId, Id, Side, UnitId};

/// A side's rules take turns in this many sets of registers.
const PER_SIDE: usize = 4;

/// What a hit rule's steady values depend on, as one number that is never 0.
#[inline]
fn pairing(rule: HitRuleId, attacker: UnitId, target: UnitId) -> u64 {
    (u64::from(rule.0) + 1) << 32 | u64::from(attacker.0) << 16 | u64::from(target.0)
}

#[derive(Clone, Debug, Default)]
pub(super) struct PreparedHits {
    /// Whose constants each set holds.
    rules: [Option<HitRuleId>; 2 * PER_SIDE],
    /// Whose stats each set holds, as a [`pairing`]; 0 for none.
    pairings: [u64; 2 * PER_SIDE],
    registers: [Registers; 2 * PER_SIDE],
}

#[inline(always)]
fn set_of(attacker: Side, rule: HitRuleId) -> usize {
    attacker as usize * PER_SIDE + rule.index() % PER_SIDE
}

impl PreparedHits {
    /// Must be called after any change to a stat.
    #[inline]
    pub fn forget_stats(&mut self) {
        self.pairings.fill(0);
    }

    /// Where the steps of a side's last hit by this rule are.
    #[inline(always)]
    pub fn steps(&mut self, attacker: Side, rule: HitRuleId) -> &mut Registers {
        &mut self.registers[set_of(attacker, rule)]
    }

    /// Restores a hit's steps, after others have had the registers.
    pub fn put_back(&mut self, attacker: Side, rule: HitRuleId, steps: Registers) {
        let set = set_of(attacker, rule);
        (self.registers[set], self.rules[set], self.pairings[set]) = (steps, Some(rule), 0);
    }

    /// Puts all that a rule reads in its registers.
    #[inline(always)]
    pub fn load<'v>(
        &mut self,
        attacker: Side,
        (id, rule): (HitRuleId, &HitRule),
        context: &Context<'_>,
        amount: f64,
        view: impl Fn() -> View<'v>,
    ) -> &mut Registers {
        let set = set_of(attacker, id);
        let registers = &mut self.registers[set];
        // A snapshot stands in for the attacker's stats, so its registers are good for this hit alone.
        let wanted =
            if context.snapshot.is_none() { pairing(id, context.actor, context.target) } else { 0 };
        if wanted == 0 || self.pairings[set] != wanted {
            prepare(registers, rule, self.rules[set].replace(id) != Some(id), &view());
            self.pairings[set] = wanted;
        }
        if let Some(register) = rule.reads.amount {
            registers[register] = amount;
        }
        if rule.reads.has_more {
            view().load_changing(&rule.reads, registers);
        }
        registers
    }
}

#[inline(never)]
fn prepare(registers: &mut Registers, rule: &HitRule, is_new: bool, view: &View<'_>) {
    if is_new {
        rule.program.install(registers);
    }
    view.load_stats(&rule.reads, registers);
    rule.program.prepare(registers);
}
