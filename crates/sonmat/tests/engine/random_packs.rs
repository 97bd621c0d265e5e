//! What must hold for any pack and any commands.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use sonmat::{Battle, Command, CommandError, Control, Event, Pack, Point, Recording, Time};

use crate::support::{Events, load};

const FIXED: &str = "
    [space]
    tick = 0.03
    width = 14
    height = 8
    gap = 4
    move_speed = 'pace'
    radius = 'size'
    [rules]
    speed = 'haste'
    combo_cap = 'cap'
    combo_reset = 'size'
    wave_delay = 0.3
    [limits]
    seconds = 5
    summons = 6
    projectiles = 40
    steps_per_second = 300
    [stats]
    haste = { value = 1, max = 9 }
    cap = 4
    [resources]
    mp = {}
    [hits.dice]
    lands = 'chance(0.8)'
    damage = 'amount * (1 + random()) + a.combo'
    == shapes
    id,kind,radius,angle,length,width
    round,circle,2,,,
    fan,cone,3,100,,
    lane,box,,,5,1
    == projectiles
    id,speed,radius,life,homing,pierce,spread
    p0,9,0.2,0.7,,1,40
    p1,4,0.4,1,200,,360
    == shakes
    id,strength,duration,frequency
    jolt,1,0.2,20
    == effects
    id,kind,hand,fade
    edge,trail,left,0.2
    == statuses
    id,duration,period,stacking,max_stacks,stuns,snapshot,clock
    t0,,,,,,,
    t1,0.7,0.2,add,3,,yes,
    t2,0.3,,replace,,yes,,world
    == modifiers
    id,status,stat,kind,value
    m0,t1,haste,percent,stacks * 30%
    m1,t1,size,flat,0.3
    m2,t2,haste,percent,-150%
    == teams
    id,units,waves
    us,u0;u1,
    them,u1;u2,u2
    == policies
    id,policy,skill,move,range,target,if
    a,plan,,dodge,,,chance(0.5)
    b,plan,s2,,,random_enemy,
    c,plan,,keep_range,2,,hp < 30
    d,plan,s0,,,,
    e,plan,,approach,1,weakest_enemy,";

/// `do,what,shape,target,amount,duration`
const ANYWHERE: &[&str] = &[
    "hit,dice,round,,5,",
    "hit,dice,fan,,9,",
    "hit,plain,,enemies,3,",
    "heal,,round,allies,4,",
    "gain,mp,,self,3,",
    "gain,hp,,self,-6,",
    "apply,t1,lane,,1,",
    "apply,t2,fan,,1,",
    "apply,t1,,self,2,",
    "remove,t1,,allies,,",
    "summon,u2,,,1,0.8",
    "hit_stop,,round,,0.07,",
    "hit_stop,,,self,0.05,",
    "interrupt,,lane,,,",
    "launch,p0,,,2,",
    "launch,p1,,,1,",
    "dash,,,,3,0.2",
    "knock_back,,round,,2,0.1",
    "teleport,forward,,,-2,",
    "rotate,safety,,,,",
    "rotate,,,,75,",
    "shake,jolt,,,,",
    "cut_cooldown,s2,,self,0.5,",
];
const ON_TIMELINES: &[&str] = &[
    "hit,dice,,,8,",
    "teleport,behind,,,0.5,",
    "rotate,target,,,,",
    "window,cancel,,,,0.1",
    "window,parry,,,,0.3",
    "window,invulnerable,,,,",
    "trail_on,edge,,,,0.2",
];
/// `skill,status,trigger,projectile,after,at`
const TIMELINES: &[&str] =
    &["s0,,,,,0", "s0,,,,,0.11", "s1,,,,,0.2", "s1,,,,,end", "s2,,,,,0", "s2,,,,,0.25"];
const ELSEWHERE: &[&str] = &[
    ",t1,,,,tick",
    ",t2,,,,expire",
    ",,g0,,,",
    ",,g1,,,",
    ",,,p0,,impact",
    ",,,p1,,expire",
    ",,,,first,",
];

fn packs() -> impl Strategy<Value = Pack> {
    let action = prop_oneof![
        2 => (select(TIMELINES), select(ANYWHERE)),
        1 => (select(TIMELINES), select(ON_TIMELINES)),
        1 => (select(ELSEWHERE), select(ANYWHERE)),
    ];
    let occasion = || {
        select(
            &[
                "hit_dealt",
                "hit_taken",
                "evaded",
                "parry",
                "kill",
                "death",
                "skill_start",
                "skill_end",
            ][..],
        )
    };
    let skill = (
        select(&["0.3", "0.45", "random() + 0.1"][..]),
        select(&["", "0.2"][..]),
        select(&["", "0.6"][..]),
    );
    (prop::collection::vec(action, 4..20), [occasion(), occasion()], [skill.clone(), skill.clone(), skill], 20..200)
        .prop_map(|(actions, [first, second], skills, hp)| {
            let actions: String = (0..).zip(actions).map(|(id, (owner, what))| format!("\na{id},{owner},{what}")).collect();
            let skills: String = (0..).zip(skills).zip([",2,s1,0.5", "1,,,", "4,,,"])
                .map(|((id, (duration, cancel, cooldown)), rest)| format!("\ns{id},{duration},{cancel},{cooldown},{rest}"))
                .collect();
            let text = format!(
                "{FIXED}\n== units\nid,hp,mp,pace,size,skills,statuses,policy\nu0,{hp},20,4,0.5,s0;s2,t0,plan\n\
                 u1,60,9,3,0.3,s0;s2,t0,plan\nu2,15,5,5,0,s0,,\n== triggers\nid,status,on\ng0,t0,{first}\ng1,t0,{second}\n\
                 == skills\nid,duration,cancel_at,cooldown,cost_mp,range,follow_up,follow_up_window{skills}\n\
                 == actions\nid,skill,status,trigger,projectile,after,at,do,what,shape,target,amount,duration\n\
                 first,s0,,,,,0.1,hit,dice,fan,,4,{actions}"
            );
            load(&text, &[]).unwrap_or_else(|faults| panic!("{faults}"))
        })
        .no_shrink()
}

/// After a pause in microseconds: a kind of command, two picks among what there is, and a point.
type Order = (u64, u8, usize, usize, (f64, f64));

fn orders() -> impl Strategy<Value = Vec<Order>> {
    prop::collection::vec(
        (0..300_000u64, 0..8u8, 0..9usize, 0..9usize, (-9.0..9.0, -9.0..9.0)),
        0..30,
    )
}

fn command(
    pack: &Pack,
    battle: &Battle,
    &(_, kind, first, second, (x, y)): &Order,
) -> Option<Command> {
    let units: Vec<_> = battle.units().map(|(unit, ..)| unit).collect();
    let (unit, target) = (*units.get(first.saturating_sub(5))?, units[second % units.len()]);
    let (skill, point) = (pack.skill(["s0", "s1", "s2"][second % 3])?, Point::new(x, y));
    Some(match kind {
        0 => Command::Cast { unit, skill, target },
        1 | 2 => Command::Press { unit, skill, target: (kind == 1).then_some(target) },
        3 => Command::Walk { unit, direction: point },
        4 => Command::Face { unit, direction: point },
        5 => Command::Place { unit, position: point },
        _ => Command::Hit {
            shot: battle.projectiles().next()?.0,
            target: (kind == 6).then_some(target),
            position: point,
        },
    })
}

fn setup(pack: &Pack, mode: u8) -> sonmat::Setup {
    let mut setup = pack.versus("us", "them").unwrap();
    setup.fighters[0].control = Control::Host;
    (setup.host_moves_units, setup.host_detects_hits, setup.ignores_space) =
        (mode == 0, mode == 1, mode == 2);
    setup
}

/// Plays the orders and then to the end, with `pass` letting each stretch of time go by. A fault ends it early.
fn play(
    pack: &Pack,
    mut battle: Battle,
    orders: &[Order],
    mut pass: impl FnMut(&mut Battle, Time, &mut Events) -> bool,
) -> (Battle, Events) {
    let mut events = Vec::new();
    for order in orders.iter().map(Some).chain([None]) {
        let until = battle.now() + Time::from_micros(order.map_or(6_000_000, |order| order.0));
        if !pass(&mut battle, until, &mut events) {
            break;
        }
        let Some(command) = order.and_then(|order| command(pack, &battle, order)) else { continue };
        let before = (pack.snapshot(&battle), events.len());
        if let Err(CommandError::Refused(_)) = battle.command(command, &mut events) {
            assert!(
                (pack.snapshot(&battle), events.len()) == before,
                "a refused {command:?} changed something"
            );
        }
    }
    (battle, events)
}

fn in_one_jump(battle: &mut Battle, until: Time, events: &mut Events) -> bool {
    battle.advance(until - battle.now(), events).is_ok()
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_step_size_and_a_twin_restored_at_every_event_give_the_same_events(
        pack in packs(), orders in orders(), seed: u64, mode in 0..8u8, step in 3_000..400_000u64,
    ) {
        let battle = pack.battle(setup(&pack, mode), seed).unwrap();
        let (_, unbroken) = play(&pack, battle.clone(), &orders, in_one_jump);
        let in_strides = |stride: &dyn Fn(&Battle, &Events) -> Time, restores: bool| {
            let pass = |battle: &mut Battle, until: Time, events: &mut Events| loop {
                if battle.advance(stride(battle, events).min(until - battle.now()), events).is_err() {
                    return false;
                }
                if restores {
                    *battle = pack.restore(&pack.snapshot(battle).unwrap()).unwrap();
                }
                if battle.now() == until || battle.outcome().is_some() {
                    return true;
                }
            };
            play(&pack, battle.clone(), &orders, pass).1
        };
        prop_assert!(in_strides(&|_, _| Time::from_micros(step), false) == unbroken);
        let to_next_event = |battle: &Battle, past: &Events| {
            unbroken.get(past.len()).map_or(Time::NEVER, |(time, _)| (*time - battle.now()).max(Time::MICROSECOND))
        };
        prop_assert!(in_strides(&to_next_event, true) == unbroken);
    }

    #[test]
    fn health_and_resources_are_what_the_events_add_up_to(pack in packs(), orders in orders(), seed: u64, mode in 0..8u8) {
        let (battle, events) = play(&pack, pack.battle(setup(&pack, mode), seed).unwrap(), &orders, in_one_jump);
        let ([hp, mp], mut books) = (["hp", "mp"].map(|name| pack.resource(name).unwrap()), BTreeMap::new());
        let most = |unit, name| battle.stat(unit, pack.stat(name).unwrap());
        prop_assert!(events.is_sorted_by_key(|(time, _)| *time));
        for (_, event) in &events {
            let (key, change, left) = match *event {
                Event::Entered { unit, .. } => {
                    books.extend([((unit, hp), most(unit, "max_hp")), ((unit, mp), most(unit, "max_mp"))]);
                    continue;
                }
                Event::Hit { target, damage, overkill, health, .. } => ((target, hp), overkill - damage, health),
                Event::ResourceChanged { unit, resource, change, value, .. } => ((unit, resource), change, value),
                _ => continue,
            };
            let sum = books.insert(key, Some(left)).flatten().unwrap() + change;
            prop_assert!(left >= 0.0 && (sum - left).abs() < 1e-6, "{event:?}");
        }
        for ((unit, resource), left) in books {
            prop_assert_eq!(battle.resource(unit, resource), left);
        }
    }

    #[test]
    fn a_battle_goes_on_under_any_other_pack_or_is_left_as_it_was(old in packs(), new in packs(), millis in 0..3000u64, mode in 0..8u8) {
        let mut battle = old.battle(setup(&old, mode), 1).unwrap();
        prop_assume!(battle.advance(Time::from_millis(millis), &mut sonmat::Discard).is_ok());
        let before = old.snapshot(&battle);
        match new.reload(&mut battle, &mut sonmat::Discard) {
            Ok(()) => {
                let twin = new.restore(&new.snapshot(&battle).unwrap()).unwrap();
                prop_assert!(play(&new, battle, &[], in_one_jump).1 == play(&new, twin, &[], in_one_jump).1);
            }
            Err(_) => prop_assert!(old.snapshot(&battle) == before),
        }
    }

    #[test]
    fn a_recording_replays_on_the_pack_that_it_holds(pack in packs(), orders in orders(), seed: u64, mode in 0..8u8) {
        let (mut recorder, mut events, mut has_failed) = (pack.recorder(setup(&pack, mode), seed).unwrap(), Events::new(), false);
        for order in &orders {
            has_failed |= recorder.advance(Time::from_micros(order.0), &mut events).is_err();
            if let Some(command) = command(&pack, recorder.battle(), order).filter(|_| !has_failed) {
                has_failed |= matches!(recorder.command(command, &mut events), Err(CommandError::Fault(_)));
            }
        }
        let recording = Recording::from_bytes("r", &recorder.recording().unwrap().to_bytes()).unwrap();
        let (own, mut again) = (recording.pack().unwrap(), Events::new());
        let result = recording.replay(&own, &mut again);
        prop_assert!(recording.has_rules_of(&own) && result.is_err() == has_failed, "{result:?}");
        prop_assert_eq!(again.len(), events.len());
    }
}
