//! Packs and commands drawn at random, with every mechanic, on every clock.

use proptest::prelude::*;
use proptest::sample::select;
use sonmat::{Battle, Command, Control, Fighter, Pack, Point, Setup, Side, Time};

use crate::support::load;

const SETTINGS: &str = "
    [limits]
    seconds = 5
    summons = 4
    projectiles = 12
    instances = 4
    steps_per_second = 300
    [stats]
    haste = { value = 1, max = 9 }
    cap = 4
    might = 1
    [resources]
    mp = {}
    [hits.dice]
    lands = 'chance(0.8)'
    damage = 'amount * (1 + random()) * a.might + a.combo'
    [rules]
    speed = 'haste'
    combo_cap = 'cap'
    combo_reset = 'size'
    wave_delay = 0.3";
const OPTIONS: &[&str] = &[
    "ties = 'setup'",
    "blows_trade = true",
    "retarget = true",
    "cuts_spill = true",
    "summons_follow = true",
    "recharge_rate = 'might'",
];
/// What stands before and after the settings.
const PLANE: [&str; 2] = [
    "",
    "[space]\ntick = 0.03\nwidth = 14\nheight = 8\ngap = 4\nmove_speed = 'pace'\nradius = 'size'",
];
const CLOCKS: &[[&str; 2]] = &[
    PLANE,
    PLANE,
    PLANE,
    ["clock = 'turns'", "[turns]\norder = 'gauge'\nspeed = 'pace'\ngauge = 2\nactive = 2"],
    [
        "clock = 'turns'",
        "[turns]\nspeed = 'pace + random()'\nreorder = true\nactions = '1 + chance(0.3)'\nactive = 2",
    ],
    ["clock = 'turns'", "[turns]\norder = 'alternate'"],
];

const TABLES: &str = "
    == shakes
    id,strength,duration,frequency
    jolt,1,0.2,20
    == effects
    id,kind,hand,fade
    edge,trail,left,0.2
    == statuses
    id,duration,period,stacking,max_stacks,stuns,snapshot,clock,per,value,absorbs,tags,grants,seals,persists,policy
    t0
    t1,0.7,0.2,add,3,,yes,,,,,bad
    t2,0.3,,replace,,yes,,world,,,,bad;control
    t3,2,0.3 + value / 9,,,,yes,COUNTED,source,a.pace * random(),,bad,,s2
    t4,1.5,,,2,,,,application,count.hurt,6 + value,,s3
    t5,1,,,,,,COUNTED,,,,,,,yes,plan
    == modifiers
    id,status,stat,kind,value
    m0,t1,haste,percent,stacks * 30%
    m1,t1,size,flat,0.3
    m2,t2,haste,percent,-150%
    m3,t0,might,flat,1 - hp / max_hp + tags.bad / 4
    m4,t3,pace,percent,value / 4
    m5,t5,might,override,2
    == tags
    id,lands,duration,memory
    control,chance(0.8),duration / (1 + repeats),1
    == teams
    id,units,waves
    us,u0;u1,
    them,u1;u2,u2
    == selectors
    id,from,life,where,order,weight,take,repeats
    hurt,all,,b.hp < b.max_hp,-b.hp,,2
    spray,enemies,,,,b.pace,3,yes
    down,all,fallen,,,,1
    == policies
    id,policy,skill,target,if,weight
    raise,plan,s3,down
    b,plan,s2,random_enemy,b.hp > 5,2
    d,plan,s0,spray,,1";
const PLANE_TABLES: &str = "
    == shapes
    id,kind,radius,angle,length,width
    round,circle,1 + a.might,,,
    fan,cone,3,100,,
    lane,box,,,5,1
    == projectiles
    id,speed,radius,life,homing,pierce,spread
    p0,9,0.2,0.7,,1,40
    p1,3 + a.might,0.4,1,200,,360
    == selectors shaped
    id,from,take,shape,centre
    chain,enemies,3,round,last
    pool,all,,round,point
    == policies moves
    id,policy,move,range,target,if
    a,plan,dodge,,,chance(0.5)
    c,plan,keep_range,2,,hp < 30
    e,plan,approach,1,weakest_enemy,";

/// `do,what,shape,target,amount,duration`
const ANYWHERE: &[&str] = &[
    "hit,plain,,enemies,3,",
    "hit,dice,,spray,6,",
    "heal,dice,,hurt,3,",
    "gain,mp,,self,3,",
    "gain,hp,,self,-6,",
    "apply,t1,,self,2,",
    "apply,t2,,spray,1,",
    "apply,t3,,enemies,,",
    "apply,t4,,allies,,",
    "apply,t5,,enemy,,",
    "remove,t1,,allies,,",
    "remove_own,t3,,enemies,,",
    "remove_tagged,bad,,hurt,,",
    "consume,t4,,hurt,,",
    "extend,t3,,enemies,0.4,",
    "summon,u2,,,1,0.8",
    "cast,s1,,enemy,,",
    "revive,,,down,9,",
    "revive,,,self,4,",
    "leave,,,hurt,,",
    "hit_stop,,,self,0.05,",
    "cut_cooldown,s2,,self,0.5,",
    "shake,jolt,,,,",
];
const ON_A_PLANE: &[&str] = &[
    "hit,dice,round,,5,",
    "hit,dice,fan,,9,",
    "hit,dice,,chain,7,",
    "hit,plain,,pool,4,",
    "heal,,round,allies,4,",
    "apply,t1,lane,,1,",
    "apply,t2,fan,,1,",
    "hit_stop,,round,,0.07,",
    "interrupt,,lane,,,",
    "launch,p0,,,2,",
    "launch,p1,,,1,",
    "dash,,,,3,0.2",
    "knock_back,,round,,2,0.1",
    "teleport,forward,,,-2,",
    "teleport,behind,,enemy,0.5,",
    "rotate,safety,,,,",
    "rotate,,,,75,",
];
const IN_TURNS: &[&str] = &[
    "hit,dice,,enemy,12,",
    "hit,plain,,enemies,9,",
    "extra_turn,,,self,chance(0.3),",
    "interrupt,,,enemy,,",
];
const ON_TIMELINES: &[&str] = &[
    "hit,dice,,,8,",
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
    ",t3,,,,tick",
    ",t3,,,,fall",
    ",t4,,,,break",
    ",t4,,,,end",
    ",,g0,,,",
    ",,g1,,,",
    ",,,,first,",
];
const OCCASIONS: &str = "hit_dealt hit_taken evaded parry kill death skill_start skill_end heal_taken status_taken revived battle_start \
                         turn_start turn_end before_fall targeted";
/// An occasion, and an action that only it allows.
const IN_FLIGHT: &[(&str, &str)] = &[
    ("before_hit_taken", "set_damage,,,,damage / 2,"),
    ("before_hit_dealt", "negate,,,,,"),
    ("before_hit_taken", "redirect,,,,,"),
    ("targeted", "redirect,,,spray,,"),
    ("before_fall", "prevent_fall,,,,2,"),
];

/// A pack, which a failure shows as its text.
#[derive(Clone)]
pub struct Written(Pack, String);

impl std::ops::Deref for Written {
    type Target = Pack;

    fn deref(&self) -> &Pack {
        &self.0
    }
}

impl std::fmt::Debug for Written {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.1)
    }
}

pub fn packs() -> impl Strategy<Value = Written> {
    select(CLOCKS).prop_flat_map(packs_on).no_shrink()
}

/// Two packs on one clock.
pub fn pairs() -> impl Strategy<Value = [Written; 2]> {
    select(CLOCKS).prop_flat_map(|clock| [packs_on(clock), packs_on(clock)]).no_shrink()
}

fn packs_on(clock: [&'static str; 2]) -> impl Strategy<Value = Written> {
    let (is_plane, is_gauge) = (clock == PLANE, clock[1].contains("gauge"));
    let mut anywhere = [ANYWHERE, if is_plane { ON_A_PLANE } else { IN_TURNS }].concat();
    anywhere.extend(is_gauge.then_some("advance,,,hurt,random() - 0.5,"));
    let elsewhere =
        [ELSEWHERE, if is_plane { &[",,,p0,,impact", ",,,p1,,expire"] } else { &[] }].concat();
    let action = prop_oneof![
        3 => (select(TIMELINES), select(anywhere.clone())),
        1 => (select(TIMELINES), select(ON_TIMELINES)),
        2 => (select(elsewhere), select(anywhere)),
    ];
    let watch = || select(&["", "", "allies", "hurt"][..]);
    let trigger = || (select(OCCASIONS.split_whitespace().collect::<Vec<_>>()), watch());
    let durations: &[&str] =
        if is_plane { &["0.3", "0.45", "random() + 0.1"] } else { &["0", "0", "1"] };
    let skill = || (select(durations), select(&["", "0.2"][..]), select(&["", "0.6"][..]));
    let options = prop::sample::subsequence(OPTIONS, 0..4);
    let parts = (
        prop::collection::vec(action, 4..24),
        [trigger(), trigger()],
        (select(IN_FLIGHT), watch()),
        [skill(), skill(), skill()],
        20..200,
        options,
    );
    parts.prop_map(move |(actions, [first, second], ((occasion, change), watch), skills, hp, options)| {
        let actions: String = (0..).zip(actions).map(|(id, (owner, what))| format!("\na{id},{owner},{what}")).collect();
        let rests = if is_plane { [",s1,0.5,2,50%", "1", "4"] } else { [",s1,2", "1", "4,,,,,no"] };
        let skill = |((id, (duration, cancel, cooldown)), rest)| format!("\ns{id},{duration},{cancel},{cooldown},{rest}");
        let skills: String = (0..).zip(skills).zip(rests).map(skill).collect();
        let tables = TABLES.replace("COUNTED", if is_plane { "" } else { "turns" }) + if is_plane { PLANE_TABLES } else { "" };
        let text = format!(
            "{}{SETTINGS}\n{}\n{}{tables}
            == units
            id,hp,mp,pace,size,skills,statuses,policy,inherits
            u0,{hp},20,4,0.5,s0;s2,t0,plan
            u1,60,9,3,0.3,s0;s2,t0,plan
            u2,15,5,5,0,s0,,,might
            == triggers
            id,status,on,watch,if,signal
            g0,t0,{},{}
            g1,t0,{},{}
            g2,t0,{occasion},{watch},chance(0.4)
            g3,t0,signal,,,call
            == skills
            id,duration,cancel_at,cooldown,cost_mp,follow_up,follow_up_window,range,walk_share,takes_turn{skills}
            s3,0.2,,1
            == actions
            id,skill,status,trigger,projectile,after,at,do,what,shape,target,amount,duration
            first,s0,,,,,0,hit,dice,,,4,
            raise,s3,,,,,end,revive,,,,12,
            change,,,g2,,,,{change}
            answer,,,g3,,,,hit,plain,,,abs(signal.first),{actions}",
            clock[0], options.join("\n"), clock[1], first.0, first.1, second.0, second.1
        );
        Written(load(&text, &[]).unwrap_or_else(|faults| panic!("{faults}")), text)
    })
}

/// After a pause in microseconds: a kind of command, two picks among what there is, and a point.
pub type Order = (u64, u8, usize, usize, (f64, f64));

pub fn orders() -> impl Strategy<Value = Vec<Order>> {
    prop::collection::vec(
        (0..300_000u64, 0..18u8, 0..9usize, 0..9usize, (-9.0..9.0, -9.0..9.0)),
        0..30,
    )
}

#[derive(Debug)]
pub enum Sent {
    Command(Command),
    Spawn(Fighter),
}

pub fn sent(
    pack: &Pack,
    battle: &Battle,
    &(_, kind, first, second, (x, y)): &Order,
) -> Option<Sent> {
    let units: Vec<_> = battle
        .units()
        .chain(battle.fallen())
        .chain(battle.bench())
        .map(|(unit, ..)| unit)
        .collect();
    let unit = battle.awaited().next().or(units.get(first.saturating_sub(5)).copied())?;
    let (target, point) = (*units.get(second % units.len().max(1))?, Point::new(x, y));
    let (skill, status) =
        (pack.skill(&format!("s{}", first % 4))?, pack.status(&format!("t{}", first % 6))?);
    Some(Sent::Command(match kind {
        0..3 => Command::Cast { unit, skill, target },
        3 => Command::Press { unit, skill, target: None },
        4 => Command::Press { unit, skill, target: Some(target) },
        5 if pack.has_turns() => Command::Pass { unit },
        6..10 if pack.has_turns() => Command::Switch { unit, to: battle.bench().nth(first % 2)?.0 },
        5 => Command::Walk { unit, direction: point },
        6 => Command::Face { unit, direction: point },
        7 => Command::Place { unit, position: point },
        8 | 9 => Command::Hit {
            shot: battle.projectiles().next()?.0,
            target: (kind == 8).then_some(target),
            position: point,
        },
        10 => Command::CastAt { unit, skill, point },
        11 => Command::Send {
            unit,
            signal: pack.signal("call")?,
            numbers: [x, y, 0.0, 0.0],
            target: Some(target),
            point: None,
        },
        12 => Command::Apply {
            unit: target,
            status,
            source: unit,
            stacks: 2,
            value: Some(x.abs()),
            duration: (y > 0.0).then_some(Time::SECOND),
        },
        13 => Command::Dispel { unit: target, status, instance: None },
        14 => Command::Revive { unit: battle.fallen().next()?.0, health: x },
        15 => Command::Remove { unit: target },
        _ => {
            let mut fighter = Fighter::new(
                pack.unit(["u1", "u2"][first % 2])?,
                if x > 0.0 { Side::A } else { Side::B },
            );
            fighter.faction = (y > 5.0).then_some(2);
            return Some(Sent::Spawn(fighter));
        }
    }))
}

/// Modes are from 0 to 7.
pub fn setup(pack: &Pack, mode: u8) -> Setup {
    let mut setup = pack.versus("us", "them").unwrap();
    setup.fighters[0].control = if mode == 4 { Control::Greedy } else { Control::Host };
    (setup.host_moves_units, setup.host_detects_hits, setup.ignores_space) =
        (mode == 0, mode == 1, mode == 2);
    (setup.is_endless, setup.time_limit) =
        (mode == 3, Some(Time::from_seconds(if pack.has_turns() { 12.0 } else { 5.0 })));
    setup
}
