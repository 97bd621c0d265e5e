use sonmat::Refusal;

use crate::support::{Fight, pack_with};

const BLAST: &str = "
    [rules]
    cooldown_scale = 'recharge'
    [stats]
    recharge = 1
    == units
    id,   hp,  skills, statuses
    hero, 100, blast,  alert
    foe,  100, kick
    == skills
    id,    duration, cooldown, requires
    blast, 1,        4
    kick,  ,         100,      time == 0.5
    == statuses
    id
    alert
    == triggers
    id,    status, on,     signal
    parry, alert,  signal, parry
    == actions
    id,   skill, trigger, do,           what,  amount
    cut,  ,      parry,   cut_cooldown, blast, 1.5
    kick, kick,  ,        interrupt";

/// The foe only kicks where a test gives it the skill back.
fn blast(overrides: &[(&str, &str)]) -> Fight {
    Fight::auto(pack_with(BLAST, &[&[("units.foe.skills", "")], overrides].concat()))
}

#[test]
fn a_cooldown_runs_from_the_end_of_its_skill() {
    assert_eq!(blast(&[]).at(10.0).times("skill_start"), [0.0, 5.0, 10.0]);
}

#[test]
fn a_cooldown_can_run_from_the_start_instead() {
    let mut fight = blast(&[("skills.blast.cooldown_starts", "start")]);
    assert_eq!(fight.at(10.0).times("skill_start"), [0.0, 4.0, 8.0]);
}

#[test]
fn an_interrupted_skill_goes_on_cooldown_from_the_interruption() {
    let mut fight = blast(&[("units.foe.skills", "kick")]);
    assert_eq!(fight.at(5.0).starts(), ["0 blast", "0.5 kick", "4.5 blast"]);
}

#[test]
fn charges_are_spent_back_to_back_and_return_one_by_one() {
    let mut fight = blast(&[("skills.blast.charges", "3")]);
    assert_eq!(fight.at(13.0).times("skill_start"), [0.0, 1.0, 2.0, 5.0, 9.0, 13.0]);
}

#[test]
fn a_long_rest_stores_no_more_than_the_most_charges() {
    let mut fight = Fight::manual(pack_with(BLAST, &[("skills.blast.charges", "2")]));
    fight.cast("blast").at(100.0).cast("blast").at(101.0).cast("blast").at(102.0);
    assert_eq!(fight.try_cast("hero", "blast", "foe"), Err(Refusal::OnCooldown.into()));
}

#[test]
fn a_cut_brings_the_next_use_nearer() {
    assert_eq!(blast(&[]).at(2.0).signal("hero", "parry").at(4.0).times("skill_start"), [0.0, 3.5]);
}

#[test]
fn a_cut_longer_than_what_is_left_is_not_carried_over() {
    let mut fight = blast(&[]);
    fight.at(4.5).signal("hero", "parry").at(10.0);
    assert_eq!(fight.numbers("cooldown_cut", "seconds"), [0.5]);
    assert_eq!(fight.times("skill_start"), [0.0, 4.5, 9.5]);
}

#[test]
fn a_cut_does_nothing_before_the_cooldown_has_begun() {
    assert_eq!(blast(&[]).at(0.5).signal("hero", "parry").at(5.0).times("skill_start"), [0.0, 5.0]);
}

#[test]
fn the_scale_stat_multiplies_a_cooldown() {
    assert_eq!(blast(&[("stats.recharge", "0.75")]).at(8.0).times("skill_start"), [0.0, 4.0, 8.0]);
    assert_eq!(blast(&[("stats.recharge", "0")]).at(2.0).times("skill_start"), [0.0, 1.0, 2.0]);
}

#[test]
fn a_host_is_told_when_the_next_charge_is_back_and_when_the_last_is() {
    let mut fight = Fight::manual(pack_with(BLAST, &[("skills.blast.charges", "2")]));
    let (hero, skill) = (fight.id("hero"), fight.pack.skill("blast").unwrap());
    let waits = |fight: &Fight| {
        [fight.battle.next_charge_at(hero, skill), fight.battle.recharged_at(hero, skill)]
            .map(|time| time.unwrap().seconds())
    };
    // The first cast ends at 1, and each charge takes 4 seconds.
    assert_eq!(waits(fight.cast("blast").at(1.0).cast("blast").at(3.0)), [5.0, 9.0]);
    assert_eq!(waits(fight.at(6.0)), [9.0, 9.0]);
    assert_eq!(waits(fight.at(10.0)), [10.0, 10.0]);
}

#[test]
fn a_cut_spills_into_the_next_charge_only_if_the_pack_says() {
    const CHARGES: &str = "
        == units
        id,   hp,  skills
        hero, 100, dash;focus
        foe,  100
        == skills
        id,    cooldown, charges
        dash,  10,       3
        focus
        == actions
        id,  skill, do,           what, amount
        cut, focus, cut_cooldown, dash, 5";
    for (spills, back) in [("true", [7.0, 15.0, 25.0]), ("false", [7.0, 17.0, 27.0])] {
        let mut fight = Fight::manual(pack_with(CHARGES, &[("rules.cuts_spill", spills)]));
        fight.cast("dash").cast("dash").cast("dash").at(7.0).cast("focus");
        let (hero, dash) = (fight.id("hero"), fight.pack.skill("dash").unwrap());
        for (charges, time) in (1..).zip(back) {
            assert!(
                time == 7.0
                    || fight.at(time - 0.001).battle.charges(hero, dash) == Some(charges - 1)
            );
            assert_eq!(fight.at(time).battle.charges(hero, dash), Some(charges));
        }
    }
}

#[test]
fn a_recharge_rate_counts_while_the_cooldown_runs() {
    const HASTED: &str = "
        [rules]
        recharge_rate = 'rate'
        [stats]
        rate = 1
        == units
        id,   hp,  skills, statuses
        hero, 100, blast,  rush
        foe,  100
        == skills
        id,    cooldown
        blast, 10
        == statuses
        id,   duration
        rush, 2
        == modifiers
        id,   status, stat, kind, value
        rush, rush,   rate, flat, 2";
    // Two seconds at three times the rate leave four.
    assert_eq!(Fight::auto(pack_with(HASTED, &[])).at(16.0).times("skill_start"), [0.0, 6.0, 16.0]);
}
