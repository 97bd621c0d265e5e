//! The turn clock. Round `n` is played at second `n - 1`, and its statuses tick at second `n`.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sonmat::{
    Battle, Command, CommandError, Control, Discard, Event, FaultKind, Loader, Outcome, Pack,
    Recording, Refusal, Side, Time,
};

use crate::support::{Events, Fight, in_steps, open, pack_with, rest_of};

const YARD: &str = "
    clock = 'turns'
    [turns]
    speed = 'spd'
    [hits.blow]
    lands = 'chance(skill.accuracy)'
    damage = 'max(1, floor((a.atk * skill.power / 50 - b.def / 2) * effectiveness))'
    [defaults.skills]
    accuracy = 1
    == units
    id,   hp,  atk, def, spd, elements,   skills,                        policy
    hero, 100, 20,  0,   10,  ,           tap;jab;flame;sting;daze;net;bolt,
    pal,  100, 20,  0,   10,  ,           tap,
    foe,  100, 20,  8,   20,  leaf/ice,   tap,
    imp,  10,  20,  0,   20,  water,      tap,
    == teams
    id,   units
    us,   hero;pal
    imps, imp;imp;imp
    == chart
    attack, defence, multiplier
    fire,   leaf,    2
    fire,   ice,     1.5
    fire,   water,   0.5
    == skills
    id,    hit,  power, accuracy, element, priority, cooldown
    tap,   blow, 25,    ,         ,        ,
    jab,   blow, 25,    ,         ,        1,        2
    flame, blow, 40,    ,         fire,    ,
    sting, ,     ,      ,         ,        ,
    daze,  ,     ,      ,         ,        1,
    net,   ,     ,      ,         ,        1,
    bolt,  ,     ,      ,         ,        1,
    == statuses
    id,     duration, period, stuns, clock
    poison, 3,        1,      ,      unit
    dazed,  1,        ,       yes,
    == actions
    id, skill, status, at,   do,      what,   amount,                                    target
    a,  sting, ,       ,     apply,   poison, ,                                          self
    b,  ,      poison, tick, hit,     plain,  1,
    c,  daze,  ,       ,     apply,   dazed,  ,
    d,  net,   ,       ,     capture, ,       0.5 * (1 - b.hp / b.max_hp) + 0.2 * 0.5,
    e,  bolt,  ,       ,     flee,    ,       1,";

/// The host plays side A, and the battle is at its first choice.
fn against(overrides: &[(&str, &str)], a: &str, b: &str, is_wild: bool) -> Fight {
    let pack = pack_with(YARD, overrides);
    let mut setup = pack.versus(a, b).unwrap();
    for fighter in &mut setup.fighters {
        fighter.is_wild = is_wild && fighter.side == Side::B;
        fighter.control = if fighter.side == Side::A { Control::Host } else { Control::Pack };
    }
    let mut fight = Fight::of(pack, setup);
    fight.battle.advance(Time::NEVER, &mut fight.events).unwrap();
    fight
}

impl Fight {
    fn switch(&mut self, unit: &str, to: &str) -> Result<(), CommandError> {
        self.send(Command::Switch { unit: self.id(unit), to: self.id(to) })
    }

    fn pass(&mut self, unit: &str) -> &mut Self {
        self.send(Command::Pass { unit: self.id(unit) }).unwrap();
        self
    }
}

#[test]
fn the_faster_goes_first_unless_the_other_has_priority_and_a_cooldown_counts_rounds() {
    let mut fight = against(&[], "hero", "foe", false);
    fight.cast("tap").cast("jab");
    assert_eq!(fight.press("jab"), Err(Refusal::OnCooldown.into()));
    fight.pass("hero").cast("jab");
    assert_eq!(
        fight.names("turn", "unit"),
        ["foe", "hero", "hero", "foe", "foe", "hero", "hero", "foe"]
    );
    assert_eq!((fight.battle.round(), fight.battle.now()), (5, Time::from_seconds(4.0)));
}

#[test]
fn time_stands_still_for_the_host_and_a_fight_lasts_whole_rounds() {
    let mut fight = against(&[], "hero", "imp", false);
    assert_eq!(fight.battle.finish(&mut Discard).unwrap_err().kind(), FaultKind::AwaitsHost);
    assert_eq!(
        (fight.battle.now(), fight.battle.awaited().collect()),
        (Time::ZERO, vec![fight.id("hero")])
    );
    fight.cast_by("hero", "jab", "imp");
    // The imp has fallen before its turn.
    assert_eq!(
        (fight.hp("hero"), fight.battle.outcome(), fight.battle.now()),
        (100.0, Some(Outcome::Won(Side::A)), Time::SECOND)
    );
}

#[test]
fn four_units_of_equal_speed_come_in_all_24_orders_about_equally_often() {
    let pack = pack_with(YARD, &[("turns.active", "2")]);
    let (mut battle, mut counts) =
        (pack.battle(pack.versus("us", "us").unwrap(), 0).unwrap(), BTreeMap::new());
    let mut order_for = |seed| {
        let mut events = Events::new();
        battle.reset(seed).and_then(|()| battle.advance(Time::ZERO, &mut events)).unwrap();
        events
            .iter()
            .filter_map(|(_, event)| {
                if let Event::TurnStarted { unit, .. } = event { Some(*unit) } else { None }
            })
            .collect::<Vec<_>>()
    };
    (0..24_000).for_each(|seed| *counts.entry(order_for(seed)).or_insert(0.0) += 1.0);
    // With 23 degrees of freedom, fair draws pass 49.7 once in a thousand times.
    let chi_squared: f64 =
        counts.values().map(|count| (count - 1000.0) * (count - 1000.0) / 1000.0).sum();
    assert!(counts.len() == 24 && chi_squared < 49.7, "{chi_squared}");
    assert_eq!(order_for(5), order_for(5));
}

#[test]
fn sides_that_alternate_do_so_even_when_one_falls() {
    let mut fight = against(&[("turns.order", "alternate")], "hero", "imps", false);
    (0..3).for_each(|_| fight.press("tap").unwrap());
    assert_eq!(fight.names("turn", "unit"), ["hero", "imp#2", "hero", "imp#3", "hero"]);
    assert_eq!(fight.hp("hero"), 80.0);
}

#[test]
fn a_dual_element_multiplies_both_entries_of_the_chart() {
    // (20 x 40 / 50 - 8 / 2) x 2 x 1.5, and 16 x 0.5.
    assert_eq!(against(&[], "hero", "foe", false).cast("flame").hp("foe"), 100.0 - 36.0);
    assert_eq!(against(&[], "hero", "imp", false).cast_by("hero", "flame", "imp").hp("imp"), 2.0);
}

#[test]
fn a_switch_goes_first_the_newcomer_takes_the_blow_and_nothing_ticks_on_the_bench() {
    for clock in ["unit", "world"] {
        let mut fight = against(&[("statuses.poison.clock", clock)], "us", "foe", false);
        fight.cast("sting").switch("hero", "pal").unwrap();
        fight.pass("pal").pass("pal").pass("pal");
        assert_eq!((fight.hp("hero"), fight.hp("pal")), (100.0 - 10.0 - 1.0, 60.0));
        fight.switch("pal", "hero").unwrap();
        fight.pass("hero").pass("hero");
        let ticks: Vec<f64> = fight
            .hits()
            .into_iter()
            .filter(|(_, damage)| *damage == 1.0)
            .map(|(time, _)| time)
            .collect();
        assert_eq!((ticks, fight.times("status_end")), (vec![1.0, 6.0, 7.0], vec![7.0]));
    }
}

#[test]
fn the_host_replaces_a_fallen_fighter_for_free_and_a_policy_sends_its_next() {
    let mut fight = against(&[("units.hero.hp", "5")], "us", "imps", false);
    fight.press("tap").unwrap();
    assert_eq!(
        fight.send(Command::Pass { unit: fight.id("hero") }),
        Err(Refusal::NoSuchUnit.into())
    );
    assert_eq!(fight.switch("hero", "imp"), Err(Refusal::NotOnBench.into()));
    fight.switch("hero", "pal").unwrap();
    assert_eq!((fight.hp("pal"), fight.battle.round()), (100.0, 2));
    fight.cast_by("pal", "tap", "imp");
    assert_eq!(fight.names("switch", "to"), ["pal", "imp#2"]);
}

#[test]
fn a_stun_from_a_faster_unit_costs_the_turn() {
    let mut fight = against(&[], "hero", "foe", false);
    fight.cast("daze").pass("hero");
    assert_eq!(
        (fight.names("turn_lost", "reason"), fight.hits()),
        (vec!["stunned".to_owned()], vec![(1.0, 10.0)])
    );
}

#[test]
fn only_the_wild_can_be_caught_or_run_from_and_a_refusal_costs_no_turn() {
    let mut tame = against(&[], "hero", "foe", false);
    let before = tame.pack.snapshot(&tame.battle);
    assert_eq!(
        [tame.press("net"), tame.press("bolt")],
        [Err(Refusal::NotWild.into()), Err(Refusal::NotWild.into())]
    );
    assert!(tame.pack.snapshot(&tame.battle) == before);

    assert_eq!(
        against(&[], "hero", "foe", true).cast("bolt").battle.outcome(),
        Some(Outcome::Fled(Side::A))
    );
    let mut wild = against(&[("units.hero.hp", "9000")], "hero", "foe", true);
    wild.cast("flame");
    while wild.battle.outcome().is_none() {
        wild.cast("net");
    }
    // 0.5 x 36% + 0.1.
    assert!(wild.numbers("capture", "chance").iter().all(|chance| (chance - 0.28).abs() < 1e-12));
    assert_eq!(
        (wild.battle.outcome(), wild.hp("foe"), wild.times("fall")),
        (Some(Outcome::Won(Side::A)), 64.0, vec![])
    );
}

#[test]
fn greedy_weighs_element_and_accuracy_and_random_picks_each_ready_skill_alike() {
    let first = |overrides: &[(&str, &str)], foe| {
        let overrides =
            [overrides, &[("units.hero.policy", "greedy"), ("units.imp.hp", "99")]].concat();
        let mut fight = Fight::between(pack_with(YARD, &overrides), "hero", foe);
        fight.at(0.0).names("skill_start", "skill").pop().unwrap()
    };
    // Against the foe `tap` deals 6 and `flame` 36; against the imp, 10 and 8.
    assert_eq!(
        [first(&[], "foe"), first(&[], "imp"), first(&[("skills.flame.accuracy", "10%")], "foe")],
        ["flame", "tap", "tap"]
    );

    let overrides = [
        ("units.hero.policy", "random"),
        ("units.hero.skills", "tap;flame;net"),
        ("units.pal.skills", "jab;sting;daze;bolt"),
        ("units.*.hp", "1e9"),
    ];
    let picks = Fight::auto(pack_with(YARD, &overrides)).at(600.0).names("skill_start", "skill");
    let flames = picks.iter().filter(|skill| *skill == "flame").count();
    // 300, give or take three times the square root of 150.
    assert!(picks.len() == 1200 && (263..337).contains(&flames), "{flames}");
}

fn creatures() -> &'static Pack {
    static PACK: std::sync::OnceLock<Pack> = std::sync::OnceLock::new();
    PACK.get_or_init(|| open("../../examples/creatures", Loader::new()))
}

#[test]
fn any_step_size_gives_the_same_rounds() {
    let battle = creatures().battle(creatures().versus("red", "blue").unwrap(), 3).unwrap();
    assert!(in_steps(battle.clone(), &[370_000, 2_500_000, 1]) == rest_of(battle));
}

fn any_command(battle: &Battle, (kind, pick): (u8, usize)) -> Option<Command> {
    let all: Vec<_> = battle.units().chain(battle.bench()).map(|(unit, ..)| unit).collect();
    let (unit, other) =
        (battle.awaited().nth(pick % 2).or(battle.awaited().next())?, all[pick % all.len()]);
    let skills: Vec<_> = battle.options(unit, other).map(|(skill, _)| skill).collect();
    Some(match kind {
        0 => Command::Pass { unit },
        1 | 2 => Command::Switch { unit, to: other },
        3 => Command::Cast { unit, skill: skills[pick % skills.len()], target: other },
        _ => Command::Press { unit, skill: skills[pick % skills.len()], target: None },
    })
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn under_any_commands_a_restored_twin_and_a_replay_give_the_same_events(
        seed: u64, active in 1..4u8, order in prop::sample::select(&["speed", "alternate"][..]), picks in prop::collection::vec((0..8u8, 0..99usize), 40),
    ) {
        let pack = open("../../examples/creatures", Loader::new().set("turns.active", active).set("turns.order", order));
        let mut setup = pack.versus("red", "blue").unwrap();
        setup.fighters[..6].iter_mut().for_each(|fighter| fighter.control = Control::Host);
        let (mut recorder, mut twin) = (pack.recorder(setup.clone(), seed).unwrap(), pack.battle(setup, seed).unwrap());
        let (mut own, mut twins, mut again) = (Events::new(), Events::new(), Events::new());
        recorder.advance(Time::NEVER, &mut own).and(twin.advance(Time::NEVER, &mut twins)).unwrap();
        for pick in picks {
            prop_assert_eq!(twin.awaited().next().is_none(), twin.outcome().is_some());
            let Some(command) = any_command(&twin, pick) else { break };
            let before = pack.snapshot(&twin).unwrap();
            twin = pack.restore(&before).unwrap();
            let result = recorder.command(command, &mut own);
            prop_assert_eq!(&twin.command(command, &mut twins), &result);
            prop_assert!(result.is_ok() || pack.snapshot(&twin).unwrap() == before);
        }
        let recording = Recording::from_bytes("r", &recorder.recording().unwrap().to_bytes()).unwrap();
        recording.replay(&recording.pack().unwrap(), &mut again).unwrap();
        prop_assert!(own == twins && own == again && own.is_sorted_by_key(|(time, _)| *time));
    }
}
