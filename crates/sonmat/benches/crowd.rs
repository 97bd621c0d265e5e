//! A 60 Hz step with 200 units and 500 projectiles, and with ten times as many on ten times the ground.
//!
//! Half are archers who keep their range, and half brawlers who close in and swing. The larger crowd is the peer: it may
//! cost 15 times as much. No step may allocate.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the benchmark")]

use std::hint::black_box;

use cpu_time::ProcessTime;
use sonmat::{Battle, Event, Fighter, Files, Loader, Point, Setup, Side, Time};

const FRAME_MICROS: u64 = 16_667;
const STEPS: u32 = 600;
const ROUNDS: usize = 7;

const MANIFEST: &str = "format = 1
[tables]
units = 'units.csv'
skills = 'skills.csv'
actions = 'actions.csv'
shapes = 'shapes.csv'
projectiles = 'projectiles.csv'
policies = 'policies.csv'
[space]
tick = 0.016667
move_speed = 'pace'
radius = 'size'
[limits]
projectiles = 20000
[hits.strike]
critical = 'chance(10%)'
damage = 'floor(a.atk * (0.9 + random() * 0.2) * if(critical, 2, 1))'";

const TABLES: [(&str, &str); 6] = [
    (
        "units.csv",
        "id,hp,atk,pace,size,skills,policy\narcher,1e9,10,3,0.4,volley,archer\nbrawler,1e9,20,4,0.5,swing,",
    ),
    (
        "skills.csv",
        "id,duration,range\nvolley,0.8 + random() * 0.4,30\nswing,0.6 + random() * 0.4,1.5",
    ),
    ("shapes.csv", "id,kind,radius,angle\narc,cone,2,120"),
    ("projectiles.csv", "id,speed,radius,life,pierce,spread,homing\narrow,10,0.1,1.6,1,50,10"),
    (
        "policies.csv",
        "id,policy,skill,move,range,if\na,archer,,keep_range,6,distance < 2 and chance(30%)\nb,archer,volley,,,\nc,archer,,approach,9,",
    ),
    (
        "actions.csv",
        "id,skill,projectile,after,at,do,what,shape,amount,duration\naim,volley,,,0,rotate,target,,,\nloose,volley,,,0.3,launch,arrow,,5,\n\
         hurt,,arrow,,impact,hit,strike,,,\nturn,swing,,,0,rotate,target,,,\ncut,swing,,,0.3,hit,strike,arc,,\npush,,,cut,,knock_back,,,1,0.2",
    ),
];

/// Both sides mixed on a square lattice, 6 apart.
fn crowd(units: usize) -> Battle {
    let pack = Loader::new()
        .read(&TABLES.into_iter().chain([("sonmat.toml", MANIFEST)]).collect::<Files>())
        .unwrap();
    let across = units.isqrt() | 1;
    let fighter = |index: usize| {
        let mut fighter = Fighter::new(
            pack.unit(["archer", "brawler"][index / 2 % 2]).unwrap(),
            [Side::A, Side::B][index % 2],
        );
        fighter.position = Some(Point::new((index % across) as f64, (index / across) as f64) * 6.0);
        fighter
    };
    pack.battle(Setup::new((0..units).map(fighter)), 1).unwrap()
}

/// The CPU seconds of a step, and the mean number of projectiles in flight.
fn measure(battle: &mut Battle, events: &mut Vec<(Time, Event)>) -> (f64, usize) {
    battle.reset(1).unwrap();
    battle.advance(Time::from_seconds(3.0), &mut sonmat::Discard).unwrap();
    let (start, mut flying) = (ProcessTime::now(), 0);
    let counted = allocation_counter::measure(|| {
        for _ in 0..STEPS {
            events.clear();
            battle.advance(Time::from_micros(FRAME_MICROS), events).unwrap();
            flying += black_box(&*battle).projectiles().count();
        }
    });
    assert_eq!(counted.count_total, 0, "a step allocated");
    (start.elapsed().as_secs_f64() / f64::from(STEPS), flying / STEPS as usize)
}

fn main() {
    let (mut small, mut large, mut events) = (crowd(200), crowd(2000), Vec::with_capacity(1 << 16));
    let mut rounds: Vec<_> = (0..ROUNDS)
        .map(|_| [&mut small, &mut large].map(|battle| measure(battle, &mut events)))
        .collect();
    rounds.sort_by(|x, y| (x[1].0 / x[0].0).total_cmp(&(y[1].0 / y[0].0)));
    let [(short, few), (long, many)] = rounds[ROUNDS / 2];
    println!("  200 units, {few:5} projectiles: {:.3} ms a step", short * 1e3);
    println!(
        "2,000 units, {many:5} projectiles: {:.3} ms a step, {:.1} times as much",
        long * 1e3,
        long / short
    );
    assert!(few >= 500 && many >= 5000, "too few projectiles were in flight");
    assert!(long <= 15.0 * short, "the larger crowd costs over 15 times as much");
}
