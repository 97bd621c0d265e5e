use sonmat::{Discard, FaultKind, Outcome, Setup, Side, Time};

use crate::support::{Fight, pack, pack_with};

const RECOIL: &str = "
    == units
    id,   hp, skills
    hero, 10, ram
    foe,  50
    == skills
    id,  duration
    ram, 1
    == actions
    id,     skill, at,  do,    what,    target, amount
    blow,   ram,   end, hit,   plain,   ,       50
    cheer,  ram,   end, apply, cheered, allies
    recoil, ram,   end, hit,   plain,   self,   10
    == statuses
    id
    cheered";

const HARMLESS: [(&str, &str); 2] = [("actions.blow.amount", "0"), ("actions.recoil.amount", "0")];

#[test]
fn a_killing_blow_still_buffs_and_recoils_and_the_declared_rule_decides_on_either_side() {
    for (a, b, side) in [("hero", "foe", Side::A), ("foe", "hero", Side::B)] {
        for (rule, outcome) in [
            ("draw", Outcome::Draw),
            ("attacker", Outcome::Won(side)),
            ("defender", Outcome::Won(side.other())),
        ] {
            let mut fight =
                Fight::between(pack_with(RECOIL, &[("rules.double_knockout", rule)]), a, b);
            assert_eq!(fight.at(5.0).battle.outcome(), Some(outcome), "{rule}");
            assert_eq!(fight.names("status_apply", "unit"), ["hero"]);
            assert_eq!(fight.names("fall", "unit"), ["foe", "hero"]);
        }
    }
}

#[test]
fn a_double_knockout_is_a_draw_unless_the_pack_says_otherwise() {
    assert_eq!(Fight::auto(pack(RECOIL)).at(5.0).battle.outcome(), Some(Outcome::Draw));
}

#[test]
fn nothing_happens_after_the_end() {
    let mut fight = Fight::auto(pack(RECOIL));
    let events = fight.at(1.0).events.len();
    assert_eq!(fight.at(50.0).events.len(), events);
    assert_eq!(fight.battle.now(), Time::SECOND);
}

#[test]
fn a_fight_that_nobody_can_win_times_out_after_ten_minutes() {
    let mut battle = Fight::auto(pack_with(RECOIL, &HARMLESS)).battle;
    assert_eq!(battle.finish(&mut Discard), Ok(Outcome::TimedOut));
    assert_eq!(battle.now().seconds(), 600.0);
}

#[test]
fn a_blow_at_the_very_time_limit_counts() {
    for (limit, outcome) in [("1", Outcome::Won(Side::A)), ("0.999", Outcome::TimedOut)] {
        let pack = pack_with(RECOIL, &[HARMLESS[1], ("limits.seconds", limit)]);
        assert_eq!(Fight::auto(pack).at(5.0).battle.outcome(), Some(outcome));
    }
}

#[test]
fn a_setup_can_replace_the_packs_time_limit() {
    let pack = pack_with(RECOIL, &HARMLESS);
    let mut setup = pack.versus("hero", "foe").unwrap();
    setup.time_limit = Some(Time::from_millis(2500));
    assert_eq!(Fight::of(pack, setup).at(9.0).times("end"), [2.5]);
}

#[test]
fn a_battle_needs_a_unit_with_health_on_each_side() {
    let pack = pack_with(RECOIL, &[("units.foe.hp", "0")]);
    let alone = Setup::versus(&[pack.unit("hero").unwrap()], &[]);
    for setup in [alone, pack.versus("hero", "foe").unwrap()] {
        assert_eq!(pack.battle(setup, 1).unwrap_err().kind(), FaultKind::BadSetup);
    }
}
