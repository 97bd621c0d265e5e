//! One character against the dummy.

use std::ops::Range;
use std::sync::Arc;

use sonmat_engine::rules::{Choice, Policy};
use sonmat_engine::{
    Battle, Command, CommandError, Control, Fault, Fighter, Id, Probe, ResourceId, Setup, Side,
    SignalId, Sink, SkillId, StatId, Time, UnitId, UnitKind,
};
use sonmat_pack::Pack;

use super::ledger::{Bookkeeper, Ledger};
use crate::RunOptions;
use crate::runner::{Fights, Silent, Totals};

/// The fights behind a figure, where fights roll.
const DEFAULT_RUNS: u64 = 1000;

pub(crate) fn hero() -> UnitId {
    UnitId::at(0)
}

pub(crate) fn dummy() -> UnitId {
    UnitId::at(1)
}

#[derive(Clone)]
pub(crate) struct Arena<'a> {
    pub pack: &'a Pack,
    pub unit: UnitKind,
    /// Base values that replace the character's own.
    pub stats: Vec<(StatId, f64)>,
    dummy: Fighter,
    pub seed: u64,
    pub runs: u64,
}

/// How a character is played for a window.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub window: Time,
    /// Each used once, ahead of all else.
    pub opener: Vec<SkillId>,
    pub priority: Vec<SkillId>,
    /// The basic attack and its reload, for when nothing else is ready.
    pub fillers: Vec<SkillId>,
    /// In order of time.
    pub signals: Vec<(Time, SignalId)>,
}

impl<'a> Arena<'a> {
    pub fn new(pack: &'a Pack, unit: UnitKind, options: &RunOptions) -> Self {
        let named = pack
            .analysis
            .dummy
            .as_ref()
            .and_then(|id| pack.rules.units.find(|unit| unit.id == *id));
        let mut dummy =
            Fighter::new(named.unwrap_or(pack.blank), Side::B).controlled_by(Control::Host);
        dummy.immortal = true;
        let arena = Self {
            pack,
            unit,
            stats: Vec::new(),
            dummy,
            seed: options.seed,
            runs: options.runs_or(DEFAULT_RUNS),
        };
        if named.is_some() { arena } else { arena.with_dummy_hp(pack.analysis.dummy_hp) }
    }

    pub fn dummy(&self) -> UnitKind {
        self.dummy.kind
    }

    pub fn with_dummy_hp(&self, hp: f64) -> Self {
        let mut arena = self.clone();
        arena.dummy.stats = vec![(self.pack.rules.resources[ResourceId::HEALTH].max, hp)];
        arena
    }

    /// The two at their first instant, for closed-form figures.
    pub fn probe(&self) -> Result<Probe, Fault> {
        Battle::new(Arc::clone(&self.pack.rules), self.setup(&Plan::default()), self.seed)
            .map(Probe::new)
    }

    fn setup(&self, plan: &Plan) -> Setup {
        let choice = |skill: &SkillId, once| Choice {
            once,
            ..Choice::always(*skill, format!("skills.{}", self.pack.rules.skills[*skill].id))
        };
        let repeated = plan.priority.iter().chain(&plan.fillers).map(|skill| choice(skill, false));
        let choices = plan.opener.iter().map(|skill| choice(skill, true)).chain(repeated).collect();
        let mut character =
            Fighter::new(self.unit, Side::A).controlled_by(Control::Policy(Policy { choices }));
        (character.stats, character.immortal) = (self.stats.clone(), true);
        let mut setup = Setup::new([character, self.dummy.clone()]);
        setup.time_limit = Some(plan.window);
        setup
    }

    /// The figure for a plan, on this arena's number of runs.
    pub fn fight(&self, plan: &Plan) -> Result<Ledger, Fault> {
        self.fight_on(plan, 0..self.runs)
    }

    /// Plays the fights with these indices; only the first, if it turns out to have no rolls.
    pub fn fight_on(&self, plan: &Plan, indices: Range<u64>) -> Result<Ledger, Fault> {
        let setup = self.setup(plan);
        let fights =
            Fights { rules: &self.pack.rules, setup: &setup, seed: self.seed, progress: &Silent };
        let play = |battle: &mut Battle, ledger: &mut Ledger| {
            let mut keeper = Bookkeeper::new(self.pack, ledger);
            play(battle, plan, &mut keeper)?;
            keeper.close(battle.has_rolled());
            Ok(())
        };
        let mut ledger = fights.run(indices.start..indices.start + 1, play)?;
        if ledger.rolled && indices.start + 1 < indices.end {
            ledger.merge(fights.run(indices.start + 1..indices.end, play)?);
        }
        Ok(ledger)
    }
}

fn play(battle: &mut Battle, plan: &Plan, sink: &mut impl Sink) -> Result<(), Fault> {
    for &(time, signal) in &plan.signals {
        battle.advance(time - battle.now(), sink)?;
        // The character cannot fall and the window is still open, so nothing can refuse a signal.
        if let Err(CommandError::Fault(fault)) =
            battle.command(Command::Signal { unit: hero(), signal }, sink)
        {
            return Err(fault);
        }
    }
    battle.finish(sink).map(drop)
}
