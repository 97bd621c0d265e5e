use sonmat::{Refusal, Time};

use crate::support::{Fight, pack, rest_of};

const ARENA: &str = "
    [resources.mp]
    [hits.wild]
    damage = '1 + random()'
    [limits]
    seconds = 20
    == units
    id,    hp,   mp, skills
    hero,  100,  10, swing;nuke;costly;release;charge
    foe,   1000, 0,  daze
    small, 1
    == teams
    id,   units
    pair, foe;small
    == skills
    id,      duration, cooldown, cost_mp, requires,       hit
    swing,   1,        ,         ,        ,               wild
    nuke,    1,        999,      5,       ,               wild
    costly,  1,        ,         11
    release, 1,        ,         ,        stacks.charged
    charge,  ,         1
    daze,    ,         999
    == actions
    id,     skill,  do,    what,    target
    daze,   daze,   apply, dazed
    charge, charge, apply, charged, self
    == statuses
    id,      duration, stuns
    dazed,   1,        yes
    charged, 1";

fn arena() -> Fight {
    let mut fight = Fight::manual_between(pack(ARENA), "hero", "pair");
    fight.at(0.0);
    fight
}

#[track_caller]
fn refused(fight: &mut Fight, [unit, skill, target]: [&str; 3], refusal: Refusal) {
    let before = (format!("{:?}", fight.battle), fight.events.len());
    let asked =
        fight.battle.can_cast(fight.id(unit), fight.pack.skill(skill).unwrap(), fight.id(target));
    assert_eq!(asked, Err(refusal.into()));
    assert_eq!(fight.try_cast(unit, skill, target), Err(refusal.into()));
    assert!(before == (format!("{:?}", fight.battle), fight.events.len()), "the battle changed");
}

#[test]
fn a_unit_that_the_host_controls_does_nothing_by_itself() {
    assert!(arena().at(10.0).starts().is_empty());
}

#[test]
fn each_refusal_gives_its_reason_and_changes_nothing() {
    let mut fight = arena();
    let mp = fight.pack.resource("mp").unwrap();
    refused(&mut fight, ["hero", "daze", "foe"], Refusal::NoSuchSkill);
    refused(&mut fight, ["hero", "costly", "foe"], Refusal::CannotPay(mp));
    refused(&mut fight, ["hero", "release", "foe"], Refusal::RequirementUnmet);
    refused(fight.cast_by("hero", "nuke", "small"), ["hero", "swing", "foe"], Refusal::Busy);
    refused(fight.at(1.0), ["hero", "nuke", "foe"], Refusal::OnCooldown);
    refused(&mut fight, ["hero", "swing", "small"], Refusal::NoSuchTarget);
    refused(&mut fight, ["small", "swing", "hero"], Refusal::NoSuchUnit);
    refused(fight.cast_by("foe", "daze", "hero"), ["hero", "swing", "foe"], Refusal::Stunned);
    refused(fight.at(20.0), ["hero", "swing", "foe"], Refusal::BattleOver);
}

#[test]
fn a_cast_planned_on_a_charge_that_has_since_expired_is_refused() {
    let mut fight = arena();
    let release = fight.pack.skill("release").unwrap();
    fight.cast("charge").at(0.999);
    assert_eq!(fight.battle.can_cast(fight.id("hero"), release, fight.id("foe")), Ok(release));
    refused(fight.at(1.0), ["hero", "release", "foe"], Refusal::RequirementUnmet);
}

#[test]
fn a_command_comes_after_all_else_at_its_instant() {
    let mut fight = arena();
    fight.cast("swing").at(1.0).cast_by("foe", "daze", "hero");
    assert_eq!(fight.kinds_at(1.0)[..3], ["hit", "skill_end", "skill_start"]);
}

#[test]
fn looking_never_rolls_and_a_spent_skill_stays_spent_in_a_save() {
    let mut fight = arena();
    fight.cast("nuke").at(1.0);
    let save = fight.battle.clone();
    let (hero, foe) = (fight.id("hero"), fight.id("foe"));
    let ready = ["swing", "nuke", "costly", "release"]
        .map(|skill| fight.battle.can_cast(hero, fight.pack.skill(skill).unwrap(), foe).is_ok());
    assert_eq!(ready, [true, false, false, false]);
    assert_eq!(fight.battle.modifiers(hero, fight.pack.stat("max_hp").unwrap()), Ok(vec![]));
    assert_eq!(fight.resource("hero", "mp"), 5.0);
    let after_looking = rest_of(fight.cast("swing").battle.clone());

    fight.battle = save;
    assert_eq!(fight.battle.now(), Time::SECOND);
    refused(&mut fight, ["hero", "nuke", "foe"], Refusal::OnCooldown);
    assert_eq!(rest_of(fight.cast("swing").battle.clone()), after_looking);
}
