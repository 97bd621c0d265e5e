use crate::support::{Fight, pack, pack_with};

const HASTE: &str = "
    [rules]
    speed = 'haste'
    [stats]
    haste = 1
    == units
    id,   hp,   skills, statuses
    hero, 100,  swing,  spell
    foe,  1000
    == skills
    id,    duration, cooldown, hit
    swing, 1,        ,         plain
    == statuses
    id,    clock
    spell, world
    == modifiers
    id,    status, stat,  kind,    value
    spell, spell,  haste, percent, 100%";

fn haste(overrides: &[(&str, &str)]) -> Fight {
    Fight::auto(pack_with(HASTE, overrides))
}

#[test]
fn haste_speeds_up_timelines_and_cooldowns_alike() {
    assert_eq!(haste(&[]).at(1.5).times("hit"), [0.5, 1.0, 1.5]);
    assert_eq!(haste(&[("skills.swing.cooldown", "3")]).at(5.0).times("hit"), [0.5, 2.5, 4.5]);
}

#[test]
fn haste_that_ends_in_mid_swing_slows_only_the_rest_of_it() {
    // Half of the swing is done by 0.25.
    assert_eq!(haste(&[("statuses.spell.duration", "0.25")]).at(2.0).times("hit"), [0.75, 1.75]);
}

#[test]
fn a_status_on_its_holders_clock_is_hasted_too() {
    let mut fight = haste(&[("statuses.spell.duration", "4"), ("statuses.spell.clock", "unit")]);
    assert_eq!(fight.at(9.0).times("status_end"), [2.0]);
}

#[test]
fn speed_of_minus_150_percent_stops_the_clock_and_does_not_run_it_back() {
    let mut fight = haste(&[("modifiers.spell.value", "-150%"), ("statuses.spell.duration", "2")]);
    assert_eq!(fight.at(4.0).times("hit"), [3.0, 4.0]);
    assert!(fight.events.is_sorted_by_key(|(time, _)| *time));
}

/// A flurry that stops its user's clock for 50 ms at each of these times, and hits at 2.
fn flurry(stops: &[f64]) -> Fight {
    let stops: String = stops
        .iter()
        .enumerate()
        .map(|(n, at)| format!("\n{n}, flurry, {at}, hit_stop, , self, 0.05"))
        .collect();
    Fight::auto(pack(&format!(
        "== units
        id,   hp,  skills, statuses
        hero, 100, flurry, own;shared
        foe,  100
        == skills
        id,     cooldown
        flurry, 100
        == statuses
        id,     duration, clock
        own,    5,        unit
        shared, 5,        world
        == actions
        id,   skill,  at, do,  what,  target, amount
        last, flurry, 2,  hit, plain{stops}"
    )))
}

#[test]
fn ten_hit_stops_delay_the_timeline_and_the_units_buff_but_not_the_worlds() {
    let mut fight = flurry(&[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0]);
    assert_eq!(fight.at(9.0).names("status_end", "status"), ["shared", "own"]);
    assert_eq!(fight.times("status_end"), [5.0, 5.5]);
    assert_eq!(fight.times("hit"), [2.5]);
}

#[test]
fn hit_stops_that_overlap_do_not_add_up() {
    assert_eq!(flurry(&[1.0, 1.0, 1.0]).at(9.0).times("hit"), [2.05]);
}
