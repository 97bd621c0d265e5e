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

#[test]
fn with_turns_a_wave_enters_only_once_the_one_before_has_fallen_with_its_bench() {
    for order in ["speed", "alternate", "gauge"] {
        let speed = if order == "alternate" { "" } else { ", speed = 'spd'" };
        let pack = pack(&format!(
            "
            clock = 'turns'
            turns = {{ order = '{order}', active = 2{speed} }}
            stats.spd = 100
            == units
            id, hp, skills
            hero, 99, sweep
            rat, 1
            ogre, 1
            == skills
            id
            sweep
            == actions
            id, skill, do, what, target
            all, sweep, hit, plain, enemies
            == teams
            id
            siege
            == members
            team, unit, wave, count
            siege, ogre, 7, 1
            siege, rat, 2, 3"
        ));
        let mut fight = Fight::between(pack, "hero", "siege");
        let falls = fight.at(9.0).times("fall");
        // Two rats, the third from the bench, and then the ogre: a sweep each.
        assert_eq!(
            falls.iter().map(|time| time - falls[0]).collect::<Vec<_>>(),
            [0.0, 0.0, 1.0, 2.0],
            "{order}"
        );
        assert_eq!(fight.times("end").len(), 1);
    }
}

#[test]
fn a_members_stats_come_before_its_teams() {
    let pack = pack(
        "
        rules.level = 'level'
        stats = { level = 1, more = 0 }
        == units
        id, hp, skills
        hero, 99, strike
        rat, level + more
        == skills
        id, duration, hit
        strike, 1, plain
        == teams
        id, level, more
        den, 2, 1
        == members
        team, unit, level, more
        den, rat, ,
        den, rat, 5,
        den, rat, , 0",
    );
    assert_eq!(Fight::between(pack, "hero", "den").at(60.0).times("fall"), [3.0, 9.0, 11.0]);
}
