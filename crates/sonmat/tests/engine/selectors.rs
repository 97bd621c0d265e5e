//! Choosing units.

use sonmat::{Command, Control, FaultKind, Fighter, Point, Refusal, Setup, Side};

use crate::support::{Fight, load, pack_with, places};

const PARTY: &str = "
    [stats]
    lure = 1
    == units
    id,   hp,   skills, policy, lure
    hero, 1000, strike, picky
    a,    500
    b,    200,  ,       ,       3
    c,    400,  ,       ,       0
    d,    200
    tank, 9000, taunt
    == teams
    id, units
    foe, a;b;c;d;tank
    == skills
    id,     duration, cooldown
    strike, 1
    taunt,  ,         100
    == statuses
    id,    duration
    taunt, 3.5
    == selectors
    id,     from,    where,      order
    chosen, enemies
    weak,   enemies, b.hp < 450, -b.hp
    == policies
    id,   policy, skill,  target
    line, picky,  strike, chosen
    == actions
    id,    skill,  at, do,    what,  amount, target
    blow,  strike, 0,  hit,   plain, 1
    shout, taunt,  0,  apply, taunt, ,       self";

/// Whom one strike hits, where `chosen` is its action's target and has these cells.
fn struck(cells: &[(&str, &str)]) -> Vec<String> {
    let cells: Vec<_> =
        cells.iter().map(|(column, text)| (format!("selectors.chosen.{column}"), *text)).collect();
    let mut overrides: Vec<_> =
        cells.iter().map(|(address, text)| (address.as_str(), *text)).collect();
    overrides.push(("actions.blow.target", "chosen"));
    let mut fight = Fight::manual(pack_with(PARTY, &overrides));
    fight.cast_by("hero", "strike", "a").names("hit", "target")
}

#[test]
fn a_taunting_tank_listed_last_of_five_takes_every_attack_while_it_taunts() {
    let mut fight = Fight::auto(pack_with(
        PARTY,
        &[
            ("selectors.chosen.order", "b.stacks.taunt"),
            ("units.tank.statuses", "taunt"),
            ("units.tank.skills", ""),
        ],
    ));
    assert_eq!(fight.at(5.0).names("hit", "target"), ["tank", "tank", "tank", "tank", "a", "a"]);
}

#[test]
fn it_filters_then_orders_with_equals_by_place_then_takes() {
    assert_eq!(struck(&[]), ["a", "b", "c", "d", "tank"]);
    assert_eq!(struck(&[("where", "b.hp < 450"), ("order", "-b.hp")]), ["b", "d", "c"]);
    assert_eq!(struck(&[("order", "b.hp"), ("take", "2")]), ["tank", "a"]);
    assert_eq!(struck(&[("from", "all"), ("where", "is_self or is_target")]), ["hero", "a"]);
    assert_eq!(struck(&[("take", "count.weak - 1")]), ["a", "b"]);
}

#[test]
fn draws_go_by_weight_and_repeat_only_when_told_to() {
    let mut once = struck(&[("weight", "b.lure"), ("take", "9")]);
    once.sort();
    assert_eq!(once, ["a", "b", "d", "tank"]);
    let drawn = struck(&[("weight", "b.lure"), ("take", "180"), ("repeats", "yes")]);
    let count = |name: &str| drawn.iter().filter(|own| *own == name).count();
    // Half of the weight is b's: 90 of 180, with a standard deviation of 6.7.
    assert!(drawn.len() == 180 && count("c") == 0 && (70..=110).contains(&count("b")), "{drawn:?}");
}

#[test]
fn a_policy_filters_before_it_draws_so_no_time_is_lost() {
    for target in ["chosen", "random_enemy"] {
        let overrides = [
            ("selectors.chosen.weight", "1"),
            ("policies.line.target", target),
            ("policies.line.if", "b.lure == 3"),
        ];
        let mut fight = Fight::auto(pack_with(PARTY, &overrides));
        assert_eq!(fight.at(4.0).times("hit"), [0.0, 1.0, 2.0, 3.0, 4.0]);
        assert_eq!(fight.names("hit", "target"), ["b"; 5]);
    }
}

#[test]
fn a_hosts_command_must_meet_a_skills_legal_targets() {
    let mut fight = Fight::manual(pack_with(PARTY, &[("skills.strike.legal_targets", "weak")]));
    assert_eq!(fight.try_cast("hero", "strike", "a"), Err(Refusal::WrongTarget.into()));
    assert_eq!(fight.cast_by("hero", "strike", "c").at(1.0).press("strike"), Ok(()));
    assert_eq!(fight.names("hit", "target"), ["c", "b"]);
}

#[test]
fn a_skill_chooses_again_when_its_target_has_fallen_only_if_the_pack_says() {
    for (retarget, hits) in [("false", &["a"][..]), ("true", &["a", "b"])] {
        let overrides =
            [("rules.retarget", retarget), ("units.a.hp", "1"), ("skills.strike.hit", "plain")];
        assert_eq!(
            Fight::manual(pack_with(PARTY, &overrides))
                .cast_by("hero", "strike", "a")
                .at(1.0)
                .names("hit", "target"),
            hits
        );
    }
}

#[test]
fn a_third_faction_fights_both_others_unless_there_is_a_truce() {
    let pack = pack_with(PARTY, &[("actions.blow.target", "enemies")]);
    for (truces, hit) in [(vec![], &["a", "b"][..]), (vec![[0, 2]], &["a"])] {
        let fighter = |(id, side, faction)| {
            let mut fighter = Fighter::new(pack.unit(id).unwrap(), side);
            fighter.faction = faction;
            fighter
        };
        let mut setup = Setup::new(
            [("hero", Side::A, None), ("a", Side::B, None), ("b", Side::B, Some(2))].map(fighter),
        );
        setup.truces = truces;
        assert_eq!(Fight::of(pack.clone(), setup).at(0.0).names("hit", "target"), hit);
    }
}

#[test]
fn a_bad_selector_is_an_error_with_its_place() {
    for (address, text, code) in [
        ("selectors.chosen.from", "foes", "unknown-choice"),
        ("selectors.chosen.take", "0", "out-of-range"),
        ("selectors.chosen.where", "count.chosen > 1", "selector-cycle"),
        ("selectors.weak.weight", "1", "unknown-choice"),
        ("selectors.chosen.shape", "ring", "missing-setting"),
        ("policies.line.target", "chosne", "unknown-reference"),
    ] {
        let found = load(PARTY, &[(address, text)]).unwrap_err();
        assert!(places(&found).contains(&format!("{code} {address}")), "{found}");
    }
    let hidden = load(&PARTY.replace("weak,", "enemy,"), &[]).unwrap_err();
    assert_eq!(places(&hidden), ["duplicate-id selectors.csv:3 (selectors.enemy.id)"]);
}

#[test]
fn a_draw_without_end_meets_a_budget() {
    let cells = [
        ("selectors.chosen.weight", "1"),
        ("selectors.chosen.take", "1e9"),
        ("selectors.chosen.repeats", "yes"),
        ("actions.blow.target", "chosen"),
    ];
    let fault = Fight::auto(pack_with(PARTY, &cells)).fault();
    assert_eq!((fault.kind(), fault.address()), (FaultKind::EndlessChain, "selectors.chosen.take"));
}

const STORM: &str = "
    [space]
    == units
    id,   hp,  skills
    hero, 100, zap
    foe,  100
    == skills
    id,  duration
    zap, 1
    == shapes
    id,  kind,   radius
    hop, circle, 3
    == selectors
    id,    from,    take, shape, centre
    chain, enemies, 4,    hop,   last
    == actions
    id,  skill, do,  what,  amount, target
    zap, zap,   hit, plain, 10,     chain";

/// The hero at zero, and an enemy at each of these distances.
fn storm(distances: &[f64], overrides: &[(&str, &str)]) -> Fight {
    let pack = pack_with(STORM, overrides);
    let fighter = |id, side, x| {
        let mut fighter = Fighter::new(pack.unit(id).unwrap(), side).controlled_by(Control::Host);
        fighter.position = Some(Point::new(x, 0.0));
        fighter
    };
    let foes = distances.iter().map(|x| fighter("foe", Side::B, *x));
    let setup = Setup::new([fighter("hero", Side::A, 0.0)].into_iter().chain(foes));
    Fight::of(pack, setup)
}

#[test]
fn lightning_that_jumps_three_times_among_two_enemies_hits_twice() {
    assert_eq!(storm(&[10.0, 12.0], &[]).cast("zap").names("hit", "target"), ["foe", "foe#2"]);
    let bouncing = storm(&[10.0, 12.0], &[("selectors.chain.repeats", "yes")])
        .cast("zap")
        .names("hit", "target");
    assert_eq!(bouncing, ["foe", "foe#2", "foe", "foe#2"]);
}

#[test]
fn a_chain_jumps_to_the_nearest_and_stops_at_a_gap() {
    assert_eq!(
        storm(&[10.0, 14.5, 12.0, 18.0], &[]).cast("zap").names("hit", "target"),
        ["foe", "foe#3", "foe#2"]
    );
}

#[test]
fn a_shape_lies_on_the_target_or_on_the_point_aimed_at_and_its_size_can_be_a_formula() {
    let on = |centre| {
        storm(
            &[10.0, 12.0, 20.0],
            &[("selectors.chain.centre", centre), ("shapes.hop.radius", "a.hp / 40")],
        )
    };
    assert_eq!(on("target").cast("zap").names("hit", "target"), ["foe", "foe#2"]);
    let mut fight = on("point");
    let (unit, skill) = (fight.id("hero"), fight.pack.skill("zap").unwrap());
    fight.send(Command::CastAt { unit, skill, point: Point::new(18.0, 0.0) }).unwrap();
    assert_eq!(fight.names("hit", "target"), ["foe#3"]);
    assert_eq!(fight.entries("shape")[0]["size"][0], 2.5);
}
