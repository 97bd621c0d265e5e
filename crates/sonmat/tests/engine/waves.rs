use crate::support::{Fight, pack};

const SIEGE: &str = "
    [rules]
    wave_delay = 2
    == units
    id,   hp, skills
    hero, 99, strike
    rat,  1,
    ogre, 2,
    == skills
    id,     duration, hit
    strike, 1,        plain
    == teams
    id,    units,   waves
    pair,  rat;rat,
    siege, ,        pair;ogre;pair";

#[test]
fn a_wave_enters_a_while_after_the_one_before_it_has_fallen_and_the_last_ends_the_fight() {
    let mut fight = Fight::between(pack(SIEGE), "hero", "siege");
    assert_eq!(fight.at(0.0).battle.units().count(), 3);
    fight.at(60.0);
    assert_eq!([fight.times("wave"), fight.times("end")], [vec![4.0, 8.0], vec![10.0]]);
    assert_eq!(fight.times("fall"), [1.0, 2.0, 6.0, 9.0, 10.0]);
}

#[test]
fn a_policy_turns_to_a_new_wave_that_comes_before_its_old_target() {
    let pack = crate::support::pack(
        "
        rules.wave_delay = 1.5
        == units
        id, hp, skills, statuses
        hero, 10, swing
        nest, 1, , brooding
        queen, 1
        grub, 500
        == teams
        id, waves
        hive, nest;queen
        == skills
        id, duration, hit
        swing, 1, plain
        == statuses
        id
        brooding
        == triggers
        id, status, on
        hatch, brooding, death
        == actions
        id, trigger, do, what
        spawn, hatch, summon, grub",
    );
    let mut fight = Fight::between(pack, "hero", "hive");
    assert_eq!(fight.at(9.0).names("hit", "target"), ["nest", "grub", "grub", "queen"]);
}
