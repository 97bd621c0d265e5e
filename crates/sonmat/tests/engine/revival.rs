//! Coming back after a fall.

use sonmat::{FaultKind, Outcome, Refusal, Side};

use crate::support::{Fight, pack_with};

const RAISING: &str = "
    == units
    id,     hp,   atk, skills, statuses
    knight, 100,  10,  jab,    strong
    priest, 100,  0,   raise
    foe,    1000, 100, jab
    == teams
    id,   units
    hero, knight;priest
    == skills
    id,    duration
    jab,   1
    raise, 1
    == statuses
    id
    strong
    == modifiers
    id,    status, stat, kind, value
    might, strong, atk,  flat, 5
    == actions
    id,    skill, at,  do,     what,  amount
    jab,   jab,   0,   hit,    plain, a.atk
    raise, raise, end, revive, ,      b.max_hp * 40%";

#[test]
fn a_revived_unit_acts_again_has_its_passives_counts_for_its_side_and_can_fall_again() {
    let pack = pack_with(RAISING, &[]);
    let mut setup = pack.versus("hero", "foe").unwrap();
    setup.fighters[2].control = sonmat::Control::Host;
    let mut fight = Fight::of(pack, setup);
    fight.at(0.5).cast_by("foe", "jab", "knight").at(2.0);
    // The priest looks again at 0.5 or at the next tenth, and takes a second.
    let back = fight.times("revive")[0];
    assert!((1.5..=1.6).contains(&back) && fight.hp("knight") == 40.0, "{back}");
    assert_eq!(fight.hits(), [(0.0, 15.0), (0.5, 100.0), (back, 15.0)]);
    assert_eq!(fight.cast_by("foe", "jab", "priest").at(3.0).battle.outcome(), None);
    assert_eq!(fight.cast_by("foe", "jab", "knight").battle.outcome(), Some(Outcome::Won(Side::B)));
}

#[test]
fn a_skill_that_revives_is_only_for_fallen_allies() {
    let mut fight = Fight::manual(pack_with(RAISING, &[]));
    assert_eq!(fight.try_cast("priest", "raise", "knight"), Err(Refusal::WrongTarget.into()));
    assert_eq!(
        fight.cast_by("foe", "jab", "knight").at(1.0).try_cast("foe", "jab", "knight"),
        Err(Refusal::NoSuchTarget.into())
    );
    assert_eq!(fight.battle.fallen().count(), 1);
    assert_eq!(fight.cast_by("priest", "raise", "knight").at(2.0).hp("knight"), 40.0);
}

const PHOENIX: &str = "
    == units
    id,   hp,  skills, statuses
    hero, 100, jab
    foe,  10,  ,       rebirth
    == skills
    id,  duration
    jab, 1
    == statuses
    id
    rebirth
    == triggers
    id,    status,  on
    again, rebirth, death
    == actions
    id,    skill, trigger, do,     what,    amount, target
    jab,   jab,   ,        hit,    plain,   10
    rise,  ,      again,   revive, ,        5
    spend, ,      again,   remove, rebirth, ,       self";

#[test]
fn the_last_fighter_that_revives_itself_once_keeps_the_battle_going() {
    let mut fight = Fight::auto(pack_with(PHOENIX, &[]));
    assert_eq!(
        (fight.at(9.0).times("fall"), fight.times("revive"), fight.times("end")),
        (vec![0.0, 1.0], vec![0.0], vec![1.0])
    );
}

#[test]
fn falling_and_rising_without_end_meets_a_budget() {
    let text = format!(
        "{PHOENIX}\nburn, , doom, hit, plain, 5, self\n== triggers more\nid, status, on\ndoom, rebirth, revived"
    );
    let fault = Fight::auto(pack_with(&text, &[("actions.spend.if", "0")])).fault();
    assert!(
        fault.kind() == FaultKind::EndlessChain && fault.message().contains("triggers.doom"),
        "{fault}"
    );
}
