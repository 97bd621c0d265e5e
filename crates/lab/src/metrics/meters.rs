//! Who dealt, healed and took what, and who fell first.

use serde::{Deserialize, Serialize};
use sonmat_engine::rules::Rules;
use sonmat_engine::{
    Appraisal, Battle, Event, Fault, Id, Origin, Setup, Side, Sink, Time, UnitId, UnitKind,
};

use super::Uses;
use super::record::health_shares;

/// The instants at which health is read, from the first on.
pub(crate) const READINGS: u32 = 41;
/// The moves of one unit on a plane that cost as much as a hit.
const MOVES_PER_STEP: f64 = 2.0;

/// What a rollout costs in hits: for each step that the engine counts in it, and besides.
const ROLLOUT_STEP_COST: f64 = 0.6;
const ROLLOUT_OVERHEAD: f64 = 4.0;

/// Sums over some fights of one setup.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Meters {
    /// In the order of the setup. What a summon does counts for its owner.
    pub fighters: Vec<Meter>,
    /// Each side's share of its health at each reading. A fight that has ended stays as it was left.
    pub health: Vec<[f64; 2]>,
    /// For each fight, the first of side A to fall.
    pub first_falls: Vec<Option<Fall>>,
    /// The casts, hits and moves, as a measure of the work.
    pub steps: f64,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Meter {
    pub fights: f64,
    pub taken: f64,
    pub falls: f64,
    pub lines: Vec<Line>,
    pub uses: Uses,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Line {
    pub origin: Origin,
    pub casts: f64,
    /// Without overkill.
    pub damage: f64,
    /// Without overhealing.
    pub healing: f64,
    /// The damage that its shields absorbed.
    pub absorbed: f64,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Fall {
    pub unit: UnitKind,
    pub killer: UnitKind,
    /// The last hit that it took.
    pub origin: Option<Origin>,
    pub at: Time,
}

impl Meter {
    fn line(&mut self, origin: Origin) -> &mut Line {
        let place = self.lines.iter().position(|line| line.origin == origin).unwrap_or_else(|| {
            self.lines.push(Line { origin, casts: 0.0, damage: 0.0, healing: 0.0, absorbed: 0.0 });
            self.lines.len() - 1
        });
        &mut self.lines[place]
    }

    pub fn add(&mut self, other: &Self, weight: f64) {
        self.fights += weight * other.fights;
        self.taken += weight * other.taken;
        self.falls += weight * other.falls;
        self.uses.merge(&other.uses);
        for line in &other.lines {
            let own = self.line(line.origin);
            own.casts += weight * line.casts;
            own.damage += weight * line.damage;
            own.healing += weight * line.healing;
            own.absorbed += weight * line.absorbed;
        }
    }
}

impl Meters {
    pub fn merge(&mut self, other: Self) {
        self.fighters.resize_with(self.fighters.len().max(other.fighters.len()), Meter::default);
        self.fighters.iter_mut().zip(&other.fighters).for_each(|(own, other)| own.add(other, 1.0));
        other
            .health
            .into_iter()
            .enumerate()
            .for_each(|(reading, shares)| self.add_health(reading, shares));
        self.first_falls.extend(other.first_falls);
        self.steps += other.steps;
    }

    fn add_health(&mut self, reading: usize, [a, b]: [f64; 2]) {
        self.health.resize(self.health.len().max(reading + 1), [0.0; 2]);
        self.health[reading] = [self.health[reading][0] + a, self.health[reading][1] + b];
    }

    /// Plays a battle to its end. With an interval of never, health is not read.
    pub fn play(
        &mut self,
        battle: &mut Battle,
        rules: &Rules,
        setup: &Setup,
        interval: Time,
    ) -> Result<(), Fault> {
        self.fighters.resize_with(setup.fighters.len(), Meter::default);
        self.fighters.iter_mut().for_each(|meter| meter.fights += 1.0);
        let units = (0..).zip(&setup.fighters).map(|(owner, fighter)| Known {
            owner,
            kind: fighter.kind,
            last_hit: None,
        });
        let mut reader = Reader { meters: self, setup, units: units.collect(), first_fall: None };
        for reading in (0..READINGS as usize).filter(|_| interval < Time::NEVER) {
            reader.meters.add_health(reading, health_shares(battle, rules, setup));
            if battle.outcome().is_none() {
                battle.advance_dyn(interval, &mut reader)?;
            }
        }
        battle.finish_dyn(&mut reader)?;
        let first_fall = reader.first_fall;
        self.first_falls.push(first_fall);
        let ticks = rules.space.map_or(0.0, |space| battle.now().seconds() / space.tick.seconds());
        self.steps += ticks * setup.fighters.len() as f64 / MOVES_PER_STEP;
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
struct Known {
    /// Its place in the setup, or for a summon its owner's.
    owner: usize,
    kind: UnitKind,
    last_hit: Option<Origin>,
}

struct Reader<'a> {
    meters: &'a mut Meters,
    setup: &'a Setup,
    units: Vec<Known>,
    first_fall: Option<Fall>,
}

impl Reader<'_> {
    fn line(&mut self, unit: UnitId, origin: Origin) -> &mut Line {
        self.meters.fighters[self.units[unit.index()].owner].line(origin)
    }

    #[inline(never)]
    fn note(&mut self, now: Time, event: Event) {
        match event {
            Event::Entered { unit, kind, .. } => {
                self.units.resize(self.units.len().max(unit.index() + 1), Known::default());
                self.units[unit.index()].kind = kind;
            }
            Event::Summoned { unit, owner, .. } => {
                self.units[unit.index()].owner = self.units[owner.index()].owner
            }
            Event::SkillStarted { unit, skill, .. } => {
                self.meters.steps += 1.0;
                self.line(unit, Origin::Skill(skill)).casts += 1.0;
            }
            Event::Hit { source, target, origin, damage, overkill, absorbed, .. } => {
                let (dealt, side) = (damage - overkill + absorbed, |unit: UnitId| {
                    self.setup.fighters[self.units[unit.index()].owner].side
                });
                if side(source) != side(target) {
                    self.line(source, origin).damage += dealt;
                }
                self.meters
                    .fighters
                    .get_mut(target.index())
                    .into_iter()
                    .for_each(|meter| meter.taken += dealt);
                self.units[target.index()].last_hit = Some(origin);
                self.meters.steps += 1.0;
            }
            Event::Healed { source, origin, change, .. } => {
                self.line(source, origin).healing += change
            }
            Event::Absorbed { source, status, damage, .. } => {
                self.line(source, Origin::Status(status)).absorbed += damage
            }
            Event::Fell { unit, killer, .. } => {
                let Some(fighter) = self.setup.fighters.get(unit.index()) else { return };
                self.meters.fighters[unit.index()].falls += 1.0;
                let (killer, origin) =
                    (self.units[killer.index()].kind, self.units[unit.index()].last_hit);
                let fall = Fall { unit: fighter.kind, killer, origin, at: now };
                self.first_fall = self.first_fall.or((fighter.side == Side::A).then_some(fall));
            }
            _ => {}
        }
    }
}

impl Sink for Reader<'_> {
    fn searched(&mut self, appraisal: &Appraisal<'_>) {
        self.meters.steps += ROLLOUT_STEP_COST * appraisal.steps as f64
            + ROLLOUT_OVERHEAD * f64::from(appraisal.rollouts);
        self.meters
            .fighters
            .get_mut(appraisal.unit.index())
            .into_iter()
            .for_each(|meter| meter.uses.note(appraisal));
    }

    /// Inlined, so that the engine never builds the events that are ignored here.
    #[inline(always)]
    fn event(&mut self, now: Time, event: Event) {
        use Event::*;
        if let Entered { .. }
        | Summoned { .. }
        | SkillStarted { .. }
        | Hit { .. }
        | Healed { .. }
        | Absorbed { .. }
        | Fell { .. } = event
        {
            self.note(now, event);
        }
    }
}
