//! One character against the dummy.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use sonmat_engine::rules::{Choice, Policy, Rules};
use sonmat_engine::{
    Battle, Command, CommandError, Control, Fault, Fighter, Id, Probe, ResourceId, Setup, Side,
    SignalId, SkillId, StatId, Ties, Time, UnitId, UnitKind,
};
use sonmat_pack::Pack;

use super::ledger::{Bookkeeper, Ledger};
use crate::RunOptions;
use crate::fights::Fights;
use crate::metrics::Totals;

/// The fights behind a figure, where fights roll.
const DEFAULT_RUNS: u64 = 1000;
/// The most fights that are played to reach a target error.
const MOST_RUNS: u64 = 1_000_000;

/// Casts and DoTs that are under way at a window's end are played on for at most this many seconds.
const MOST_OVERTIME: f64 = 3600.0;

pub(crate) fn hero() -> UnitId {
    UnitId::at(0)
}

pub(crate) fn dummy() -> UnitId {
    UnitId::at(1)
}

/// A character that cannot fall, at the level at which characters are compared.
pub(super) fn fighter(pack: &Pack, unit: UnitKind) -> Fighter {
    let mut fighter = Fighter::new(unit, Side::A);
    fighter.stats.extend(pack.level.zip(pack.analysis.level.map(|level| f64::from(level.get()))));
    fighter.immortal = true;
    fighter
}

#[derive(Clone)]
pub(crate) struct Arena<'a> {
    pub pack: &'a Pack,
    pub unit: UnitKind,
    /// The pack's rules, unless a stat weight is being measured on changed ones.
    pub rules: Arc<Rules>,
    pub character: Fighter,
    dummy: Fighter,
    pub targets: u16,
    pub options: &'a RunOptions,
    /// Orders that did well before a change, which save most of a search.
    pub hints: &'a [Vec<SkillId>],
}

/// How a character is played for a window.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub window: Time,
    /// Each used once, ahead of all else.
    pub opener: Vec<SkillId>,
    pub priority: Vec<SkillId>,
    /// The pack's own policy, where that does better than any plain order. `priority` then only lists its skills.
    pub lines: Option<Vec<Choice>>,
    /// The basic attack and its reload, for when nothing else is ready.
    pub fillers: Vec<SkillId>,
    /// In order of time.
    pub signals: Vec<(Time, SignalId)>,
}

impl<'a> Arena<'a> {
    pub fn new(
        pack: &'a Pack,
        unit: UnitKind,
        defences: &[(StatId, f64)],
        options: &'a RunOptions,
    ) -> Self {
        let named = pack.named_dummy();
        let mut dummy = Fighter::new(named.unwrap_or(pack.blank), Side::B)
            .controlled_by(Control::Policy(Policy::default()));
        (dummy.immortal, dummy.stats) = (true, defences.to_vec());
        let character = fighter(pack, unit);
        let arena = Self {
            pack,
            unit,
            rules: Arc::clone(&pack.rules),
            character,
            dummy,
            targets: pack.analysis.targets,
            options,
            hints: &[],
        };
        if named.is_some() { arena } else { arena.with_dummy_hp(pack.analysis.dummy_hp) }
            .with_dummy_stats(&pack.analysis.dummy_stats)
    }

    pub fn with_dummy_stats(mut self, stats: &IndexMap<String, f64>) -> Self {
        // The first value for a stat counts.
        self.dummy.stats.splice(
            0..0,
            stats.iter().filter_map(|(name, value)| Some((self.pack.stat(name)?, *value))),
        );
        self
    }

    pub fn most_runs(&self) -> u64 {
        self.options.runs_or(DEFAULT_RUNS)
    }

    pub fn first_battle(&self, plan: &Plan) -> Result<Battle, Fault> {
        Battle::new(
            Arc::clone(&self.rules),
            self.setup(plan),
            sonmat_engine::fight_seed(self.options.seed, 0),
        )
    }

    pub fn with_dummy_hp(&self, hp: f64) -> Self {
        let mut arena = self.clone();
        arena.dummy.stats.insert(0, (self.pack.rules.resources[ResourceId::HEALTH].max, hp));
        arena
    }

    /// The character and the dummy at the start of a fight, for the sheet's figures.
    pub fn probe(&self) -> Result<Probe, Fault> {
        self.first_battle(&Plan::default()).map(Probe::new)
    }

    fn setup(&self, plan: &Plan) -> Setup {
        let choice = |skill: &SkillId, once| Choice {
            once,
            ..Choice::always(*skill, ["skills.", &self.pack.rules.skills[*skill].id].concat())
        };
        let always = |skills: &[SkillId]| {
            skills.iter().map(|skill| choice(skill, false)).collect::<Vec<_>>()
        };
        let repeated = plan.lines.clone().unwrap_or_else(|| always(&plan.priority));
        let opener = plan.opener.iter().map(|skill| choice(skill, true));
        let choices = opener.chain(repeated).chain(always(&plan.fillers)).collect();
        let character = self.character.clone().controlled_by(Control::Policy(Policy {
            choices,
            uses_granted: true,
            ..Policy::default()
        }));
        let mut setup = Setup::new(
            [character]
                .into_iter()
                .chain(std::iter::repeat_n(self.dummy.clone(), self.targets.into())),
        );
        // DPS is that of a character whose target stays in reach.
        (setup.time_limit, setup.ignores_space) = (Some(plan.window), true);
        // A dummy races nobody, so drawing lots would only turn exact figures into estimates.
        setup.ties = Some(Ties::Setup);
        setup
    }

    /// The figure for a plan, on this arena's number of runs.
    pub fn fight(&self, plan: &Plan) -> Result<Ledger, Fault> {
        let mut ledger = self.fight_on(plan, 0..1)?;
        let error = |dps: crate::Estimate| if dps.mean > 0.0 { dps.ci95 / dps.mean } else { 0.0 };
        while ledger.rolled
            && let Some(total) = self.options.next_total(
                ledger.damage.count,
                error(ledger.damage.estimate()),
                DEFAULT_RUNS,
                MOST_RUNS,
            )
        {
            ledger.merge(self.fight_on(plan, ledger.damage.count..total)?);
        }
        Ok(ledger)
    }

    /// Plays the fights with these indices; only the first, if it turns out to have no rolls.
    pub fn fight_on(&self, plan: &Plan, indices: Range<u64>) -> Result<Ledger, Fault> {
        self.record(plan, indices, true)
    }

    /// The mean damage of [`Self::fight_on`], for less work.
    pub fn mean_damage(&self, plan: &Plan, indices: Range<u64>) -> Result<f64, Fault> {
        Ok(self.record(plan, indices, false)?.damage.estimate().mean)
    }

    fn record(
        &self,
        plan: &Plan,
        indices: Range<u64>,
        keeps_accounts: bool,
    ) -> Result<Ledger, Fault> {
        let mut setup = self.setup(plan);
        setup.time_limit = Some(plan.window + Time::from_seconds(MOST_OVERTIME));
        let fights = Fights { rules: &self.rules, setup: &setup, seed: self.options.seed };
        let play = |battle: &mut Battle, ledger: &mut Ledger| {
            let mut keeper = Bookkeeper::new(self.pack, plan.window, ledger);
            keeper.keeps_accounts = keeps_accounts;
            play(battle, plan, self.rules.turns.is_some(), &mut keeper)?;
            keeper.close(battle);
            Ok(())
        };
        let mut ledger = fights.in_turn(indices.start..indices.start + 1, play)?;
        if ledger.rolled && indices.start + 1 < indices.end {
            ledger.merge(fights.run(indices.start + 1..indices.end, play)?);
        }
        Ok(ledger)
    }
}

fn play(
    battle: &mut Battle,
    plan: &Plan,
    has_turns: bool,
    sink: &mut Bookkeeper<'_>,
) -> Result<(), Fault> {
    for &(time, signal) in &plan.signals {
        battle.advance_dyn(time - battle.now(), sink)?;
        // The character cannot fall and the window is still open, so nothing can refuse a signal.
        if let Err(CommandError::Fault(fault)) =
            battle.command_dyn(Command::Signal { unit: hero(), signal }, sink)
        {
            return Err(fault);
        }
    }
    battle.advance_dyn(plan.window - battle.now(), sink)?;
    while battle.outcome().is_none() && sink.is_under_way(battle.now()) {
        let least = if has_turns { Time::SECOND } else { Time::MICROSECOND };
        let step = (battle.next_due() - battle.now()).clamp(least, Time::SECOND);
        battle.advance_dyn(step, sink)?;
    }
    Ok(())
}
