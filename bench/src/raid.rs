//! Five against the boss of `bench/raid`: through `sonmat sim`, and by hand in Rust.

use std::hint::black_box;

use anyhow::{Result, ensure};
use sonmat_engine::{Rolls, Side, fight_seed};

use crate::measure::{ROUNDS, cpu_seconds, print_ratio, sonmat, spread};

const FIGHTS: u64 = 20_000;
const SEED: u64 = 1;
const NEVER: u32 = u32::MAX;
const TANK: usize = 0;
const HEALER: usize = 1;
const CASTERS: [usize; 2] = [2, 3];
const BOSS: usize = 5;

/// Health, power, armour, chance of a critical, threat for each point of damage, and the milliseconds of a swing.
type Sheet = (f64, f64, f64, f64, f64, u32);

const SHEETS: [Sheet; 6] = [
    (2600.0, 60.0, 120.0, 0.1, 3.0, 1200),
    (1300.0, 80.0, 25.0, 0.1, 1.0, 1600),
    (1150.0, 150.0, 20.0, 0.2, 1.0, 1900),
    (1300.0, 140.0, 20.0, 0.1, 1.0, 2100),
    (1350.0, 100.0, 35.0, 0.35, 1.0, 1000),
    (26000.0, 400.0, 35.0, 0.1, 0.0, 1500),
];

#[derive(Clone, Copy, PartialEq)]
enum Skill {
    Strike,
    Provoke,
    Mend,
    Ignite,
    Breath,
}

#[derive(Clone, Copy)]
struct Unit {
    hp: f64,
    power: f64,
    threat: f64,
    rolls: Rolls,
    skill: Option<Skill>,
    target: usize,
    free_at: u32,
    /// When its one skill with a cooldown is back.
    ready_at: u32,
}

/// Times are in milliseconds.
struct Fight<'a> {
    sheets: &'a [Sheet; 6],
    units: [Unit; 6],
    now: u32,
    taunt_ends: u32,
    shield: (f64, u32),
    /// Each caster's next tick, and its last.
    burns: [(u32, u32); 2],
    hits: u64,
}

#[derive(Debug, Default)]
struct Totals {
    wins: u64,
    hits: u64,
    millis: u64,
}

impl<'a> Fight<'a> {
    fn new(sheets: &'a [Sheet; 6], seed: u64) -> Self {
        let units = std::array::from_fn(|id| {
            let rolls = if id == BOSS {
                Rolls::of_fighter(seed, Side::B, 0)
            } else {
                Rolls::of_fighter(seed, Side::A, id as u16)
            };
            Unit {
                hp: sheets[id].0,
                power: sheets[id].1,
                threat: 0.0,
                rolls,
                skill: None,
                target: 0,
                free_at: 0,
                ready_at: 0,
            }
        });
        Self {
            sheets,
            units,
            now: 0,
            taunt_ends: 0,
            shield: (0.0, 0),
            burns: [(NEVER, 0); 2],
            hits: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.units[BOSS].hp <= 0.0 || self.units[..BOSS].iter().all(|unit| unit.hp <= 0.0)
    }

    fn play(&mut self) {
        loop {
            self.now = self
                .units
                .iter()
                .map(|unit| unit.free_at)
                .chain(self.burns.map(|burn| burn.0))
                .fold(NEVER, u32::min);
            for (place, caster) in CASTERS.into_iter().enumerate() {
                if let (tick, last) = self.burns[place]
                    && tick == self.now
                {
                    self.burns[place].0 = if tick < last { tick + 1000 } else { NEVER };
                    self.land(caster, BOSS, (self.sheets[caster].1 * 0.3 + 1e-9) as i64 as f64);
                }
            }
            for id in 0..6 {
                if self.units[id].free_at == self.now && !self.is_over() {
                    self.finish(id);
                }
            }
            if self.is_over() {
                return;
            }
            (0..6).for_each(|id| {
                if self.units[id].free_at == self.now {
                    self.decide(id)
                }
            });
        }
    }

    /// The first of the party with the highest score.
    fn best(&self, score: impl Fn(usize, &Unit) -> f64) -> usize {
        let standing = self.units[..BOSS].iter().enumerate().filter(|(_, unit)| unit.hp > 0.0);
        standing
            .map(|(id, unit)| (id, score(id, unit)))
            .fold((0, f64::MIN), |best, own| if own.1 > best.1 { own } else { best })
            .0
    }

    fn decide(&mut self, id: usize) {
        let (is_ready, strike) =
            (self.units[id].ready_at <= self.now, (Skill::Strike, self.sheets[id].5));
        let ((skill, length), target) = match id {
            TANK if is_ready => ((Skill::Provoke, 500), BOSS),
            HEALER => match self.best(|id, unit| -(unit.hp / self.sheets[id].0)) {
                weakest if self.units[weakest].hp < self.sheets[weakest].0 * 0.75 => {
                    ((Skill::Mend, 1800), weakest)
                }
                _ => (strike, BOSS),
            },
            BOSS => {
                let aggro = self.best(|id, unit| if id == TANK && self.now < self.taunt_ends { 1e9 } else { 0.0 } + unit.threat);
                (if is_ready { (Skill::Breath, 2500) } else { strike }, aggro)
            }
            _ if is_ready && CASTERS.contains(&id) => ((Skill::Ignite, 1000), BOSS),
            _ => (strike, BOSS),
        };
        let unit = &mut self.units[id];
        (unit.skill, unit.target, unit.free_at) = (Some(skill), target, self.now + length);
    }

    fn finish(&mut self, id: usize) {
        let (now, Unit { skill, target, power, .. }) = (self.now, self.units[id]);
        match skill {
            Some(Skill::Strike) => self.attack(id, target, 1.0),
            Some(Skill::Provoke) => {
                (self.taunt_ends, self.shield, self.units[id].ready_at) =
                    (now + 4000, (300.0, now + 6000), now + 8000)
            }
            Some(Skill::Mend) if self.units[target].hp > 0.0 => {
                self.units[target].hp =
                    (self.units[target].hp + power * 3.5).min(self.sheets[target].0)
            }
            Some(Skill::Ignite) => {
                (self.burns[id - CASTERS[0]], self.units[id].ready_at) =
                    ((now + 1000, now + 10_000), now + 11_000)
            }
            Some(Skill::Breath) => {
                (0..BOSS).for_each(|target| self.attack(id, target, 0.8));
                self.units[id].ready_at = now + 14_000;
            }
            _ => {}
        }
    }

    fn attack(&mut self, id: usize, target: usize, amount: f64) {
        if self.units[target].hp > 0.0 {
            let unit = &mut self.units[id];
            let base = unit.power * amount * (0.9 + unit.rolls.roll() * 0.2);
            let critical = if unit.rolls.roll() < self.sheets[id].3 { 1.5 } else { 1.0 };
            self.land(
                id,
                target,
                (base * critical * (100.0 / (100.0 + self.sheets[target].2)) + 1e-9) as i64 as f64,
            );
        }
    }

    fn land(&mut self, id: usize, target: usize, mut damage: f64) {
        if target == TANK && self.now < self.shield.1 {
            let taken = self.shield.0.min(damage);
            (self.shield.0, damage) = (self.shield.0 - taken, damage - taken);
        }
        self.hits += 1;
        self.units[id].threat += damage * self.sheets[id].4;
        let unit = &mut self.units[target];
        unit.hp -= damage;
        if unit.hp <= 0.0 {
            unit.free_at = NEVER;
        } else if target == BOSS && unit.hp < self.sheets[BOSS].0 * 0.3 {
            unit.power = self.sheets[BOSS].1 * 1.5;
        }
    }
}

fn by_hand(sheets: &[Sheet; 6], fights: u64) -> Totals {
    let mut totals = Totals::default();
    for index in 0..fights {
        let mut fight = Fight::new(sheets, fight_seed(SEED, index));
        fight.play();
        totals.wins += u64::from(fight.units[BOSS].hp <= 0.0);
        totals.hits += fight.hits;
        totals.millis += u64::from(fight.now);
    }
    totals
}

pub fn compare() -> Result<()> {
    let line = format!(
        "sim bench/raid --a party --b boss --runs {FIGHTS} --seed {SEED} --threads 1 --json"
    );
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let (hand, seconds) = cpu_seconds(|| by_hand(black_box(&SHEETS), FIGHTS));
        let own = sonmat(&line)?;
        let is_same = own.totals(FIGHTS)? == (hand.wins, hand.millis);
        ensure!(is_same, "the loop and the engine must fight the same fights");
        rounds.push([seconds, own.cpu].map(|cpu| hand.hits as f64 / cpu));
    }
    let own = spread(rounds.iter().map(|paces| paces[1]))[1];
    println!(
        "Five against a boss, in hits, on one thread\n  {:22} {own:12.0} a second",
        "sonmat sim"
    );
    print_ratio("CPU time", "the hand-written loop's", &rounds);
    Ok(())
}
