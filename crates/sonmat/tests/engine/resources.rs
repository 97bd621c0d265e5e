use sonmat::{Outcome, Refusal, Side};

use crate::support::{Fight, pack, pack_with};

const MANA: &str = "
    [resources.mp]
    == units
    id,   hp,   mp, mp_regen, skills
    hero, 100,  50, 10,       bolt
    foe,  1000
    == skills
    id,   duration, cost_mp
    bolt, 0.5,      40";

#[test]
fn a_resource_starts_full_unless_it_has_a_start() {
    assert_eq!(Fight::manual(pack(MANA)).resource("hero", "mp"), 50.0);
    let pack = pack_with(MANA, &[("resources.mp.start", "max_mp / 5")]);
    assert_eq!(Fight::manual(pack).resource("hero", "mp"), 10.0);
}

#[test]
fn a_cost_is_paid_at_the_start_and_regenerates_smoothly_to_the_maximum() {
    let mut fight = Fight::manual(pack(MANA));
    assert_eq!(fight.cast("bolt").resource("hero", "mp"), 10.0);
    assert_eq!(fight.at(1.25).resource("hero", "mp"), 22.5);
    assert_eq!(fight.at(60.0).resource("hero", "mp"), 50.0);
    assert_eq!(fight.cast("bolt").resource("hero", "mp"), 10.0, "time spent full is not banked");
}

#[test]
fn a_policy_waits_for_a_cost_and_no_longer() {
    // 10 is left, so 30 more take 3 s; then 40 take 4 s.
    assert_eq!(Fight::auto(pack(MANA)).at(11.0).times("skill_start"), [0.0, 3.0, 7.0, 11.0]);
}

#[test]
fn a_wait_that_is_no_whole_number_of_microseconds_is_rounded_up() {
    let pack = pack_with(MANA, &[("units.hero.mp_regen", "9")]);
    assert_eq!(Fight::auto(pack).at(4.0).times("skill_start"), [0.0, 3.333334]);
}

#[test]
fn a_cost_above_the_maximum_is_never_paid() {
    let mut fight = Fight::auto(pack_with(MANA, &[("skills.bolt.cost_mp", "51")]));
    assert!(fight.at(100.0).starts().is_empty());
    let mp = fight.pack.resource("mp").unwrap();
    assert_eq!(fight.try_cast("hero", "bolt", "foe"), Err(Refusal::CannotPay(mp).into()));
}

const HEALTH: &str = "
    [defaults.skills]
    cooldown = 0.5
    == units
    id,   hp,  hp_regen, skills
    hero, 100, 0,        cut;mend;drain;bless;wither
    foe,  100, 0
    ally, 100, 0
    == teams
    id,   units
    pair, foe;ally
    == skills
    id
    cut
    mend
    drain
    bless
    wither
    == actions
    id,     skill,  do,    what,     target, amount
    cut,    cut,    hit,   plain,    ,       60
    mend,   mend,   heal,  ,         target, 75
    drain,  drain,  gain,  hp,       target, -100
    bless,  bless,  apply, blessed
    wither, wither, apply, withered
    == statuses
    id,       duration
    blessed,  2
    withered, 2
    == modifiers
    id,     status,   stat,     kind,    value
    bless,  blessed,  hp_regen, flat,    10
    wither, withered, max_hp,   percent, -50%";

#[test]
fn healing_stops_at_the_maximum_and_reports_the_overflow() {
    let mut fight = Fight::manual(pack(HEALTH));
    assert_eq!(fight.cast("cut").cast("mend").hp("foe"), 100.0);
    assert_eq!(fight.numbers("resource", "change"), [60.0]);
    assert_eq!(fight.numbers("resource", "overflow"), [15.0]);
}

#[test]
fn a_change_of_regeneration_counts_only_while_it_lasts() {
    let mut fight = Fight::manual(pack_with(HEALTH, &[("units.foe.hp_regen", "1")]));
    fight.cast("cut").at(3.0).cast("bless").at(10.0);
    assert_eq!(fight.hp("foe"), 40.0 + 10.0 * 1.0 + 2.0 * 10.0);
}

#[test]
fn health_cut_by_a_lower_maximum_does_not_come_back_with_it() {
    let mut fight = Fight::manual(pack(HEALTH));
    assert_eq!(fight.cast("wither").hp("foe"), 50.0);
    assert_eq!((fight.at(2.0).hp("foe"), fight.stat("foe", "max_hp")), (50.0, 100.0));
}

#[test]
fn draining_all_health_fells_a_unit() {
    assert_eq!(
        Fight::manual(pack(HEALTH)).cast("drain").battle.outcome(),
        Some(Outcome::Won(Side::A))
    );
}

#[test]
fn ten_drains_of_a_tenth_fell_a_unit_with_one_health() {
    let tenths =
        [("units.foe.hp", "1"), ("actions.drain.amount", "-0.1"), ("units.hero.skills", "drain")];
    assert_eq!(Fight::auto(pack_with(HEALTH, &tenths)).at(10.0).times("fall"), [4.5]);
}

#[test]
fn a_unit_whose_maximum_health_drops_to_zero_falls() {
    let mut fight = Fight::manual(pack_with(HEALTH, &[("modifiers.wither.value", "-100%")]));
    assert_eq!(fight.cast("wither").hp("foe"), 0.0);
    assert_eq!(fight.names("fall", "unit"), ["foe"]);
}

#[test]
fn a_fallen_unit_does_not_regenerate() {
    let pack = pack_with(HEALTH, &[("units.foe.hp_regen", "5")]);
    let mut fight = Fight::manual_between(pack, "hero", "pair");
    assert_eq!(fight.cast("drain").names("fall", "unit"), ["foe"]);
    assert_eq!(fight.at(4.0).hp("foe"), 0.0);
}

#[test]
fn a_policy_notices_when_a_cost_that_is_a_formula_drops() {
    let pack = pack_with(MANA, &[("skills.bolt.cost_mp", "if(time < 2, 99, 40)")]);
    assert_eq!(Fight::auto(pack).at(2.0).times("skill_start"), [2.0]);
}
