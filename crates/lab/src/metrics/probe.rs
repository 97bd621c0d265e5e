//! One fight, watched for broken play: whether side A lasts, whether side B gets to act, and whether anything loops.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use sonmat_engine::rules::Rules;
use sonmat_engine::{
    Battle, Event, Fault, FaultKind, Id, Origin, Outcome, Setup, Side, Sink, Time, UnitId, UnitKind,
};

use super::record::health_shares;

/// Health is read this many times, at even steps through the time limit.
const READINGS: u32 = 48;
/// Side B's skills count from this share of the time limit on, since a lock takes a moment to set up.
const OPENING: f64 = 1.0 / 6.0;
/// What a loop is made of is told from this many of its last steps.
const LOOP_STEPS: usize = 16;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Probe {
    /// Whether the fight reached its time limit, and whether either side won it.
    pub has_lasted: bool,
    pub is_won: bool,
    /// For each fighter of the setup, the skills that it has finished after the opening.
    pub acts: Vec<u32>,
    /// The hits that were aimed at side A, whatever came of them.
    pub attempts: u32,
    /// Side A's greatest share of its health in the second quarter, and in the last.
    pub peaks: [f64; 2],
    /// The statuses that side A put on side B.
    pub inflicted: Vec<Origin>,
    /// What kept repeating, and for whom, if the fight ended in a loop.
    pub looped: Option<Vec<(UnitKind, Origin)>>,
}

struct Watcher {
    probe: Probe,
    opening: Time,
    units: Vec<(UnitKind, Side)>,
    last_steps: VecDeque<(UnitKind, Origin)>,
}

pub(crate) fn is_loop(code: &str) -> bool {
    [FaultKind::EndlessActing, FaultKind::EndlessChain].iter().any(|kind| kind.code() == code)
}

impl Probe {
    /// Plays a battle whose setup has a time limit.
    pub fn play(battle: &mut Battle, rules: &Rules, setup: &Setup) -> Result<Self, Fault> {
        let limit = setup.time_limit.unwrap_or(rules.limits.time).seconds();
        let mut watcher = Watcher {
            probe: Self { acts: vec![0; setup.fighters.len()], ..Self::default() },
            opening: Time::from_seconds(limit * OPENING),
            units: setup.fighters.iter().map(|fighter| (fighter.kind, fighter.side)).collect(),
            last_steps: VecDeque::new(),
        };
        for reading in 1..=READINGS {
            let until = Time::from_seconds(limit * f64::from(reading) / f64::from(READINGS));
            match battle.advance_dyn(until - battle.now(), &mut watcher) {
                Err(fault) if is_loop(fault.kind().code()) => {
                    watcher.probe.looped = Some(watcher.repeated());
                    break;
                }
                result => result?,
            }
            if battle.outcome().is_some() {
                break;
            }
            if let quarter @ (1 | 3) = (4 * (reading - 1) / READINGS) as usize {
                let peak = &mut watcher.probe.peaks[quarter / 2];
                *peak = peak.max(health_shares(battle, rules, setup)[0]);
            }
        }
        let (has_lasted, is_won) = (
            battle.outcome() == Some(Outcome::TimedOut),
            matches!(battle.outcome(), Some(Outcome::Won(_))),
        );
        Ok(Self { has_lasted, is_won, ..watcher.probe })
    }
}

impl Watcher {
    fn side(&self, unit: UnitId) -> Side {
        self.units[unit.index()].1
    }

    fn step(&mut self, unit: UnitId, origin: Origin) {
        self.last_steps.push_front((self.units[unit.index()].0, origin));
        self.last_steps.truncate(LOOP_STEPS);
    }

    fn repeated(&self) -> Vec<(UnitKind, Origin)> {
        let is_repeated =
            |step: &&_| self.last_steps.iter().filter(|other| other == step).count() > 1;
        let steps: std::collections::BTreeSet<_> =
            self.last_steps.iter().filter(is_repeated).copied().collect();
        steps.into_iter().collect()
    }
}

impl Sink for Watcher {
    fn event(&mut self, now: Time, event: Event) {
        use Event::*;
        match event {
            Entered { unit, kind, side, .. } => {
                self.units.resize(self.units.len().max(unit.index() + 1), (kind, side));
                self.units[unit.index()] = (kind, side);
            }
            SkillStarted { unit, skill, .. } => self.step(unit, Origin::Skill(skill)),
            Triggered { unit, trigger, .. } => self.step(unit, Origin::Trigger(trigger)),
            SkillEnded { unit, triggered: false, .. } if now >= self.opening => {
                self.probe.acts.get_mut(unit.index()).into_iter().for_each(|acts| *acts += 1)
            }
            StatusApplied { unit, status, source, .. } => {
                self.step(source, Origin::Status(status));
                let is_inflicted = (self.side(source), self.side(unit)) == (Side::A, Side::B);
                if is_inflicted && !self.probe.inflicted.contains(&Origin::Status(status)) {
                    self.probe.inflicted.push(Origin::Status(status));
                }
            }
            Hit { source, target, .. }
            | Missed { source, target, .. }
            | Dodged { source, target, .. }
            | Parried { source, target, .. }
            | Negated { source, target, .. } => {
                self.probe.attempts +=
                    u32::from((self.side(source), self.side(target)) == (Side::B, Side::A))
            }
            _ => {}
        }
    }
}
