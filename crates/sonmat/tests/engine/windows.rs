//! Windows, trails, buffered presses and the combo counter.

use sonmat::{CommandError, Refusal};

use crate::support::{Fight, pack_with};

const DOJO: &str = "
    [rules]
    input_buffer = 0.2
    combo_cap = 'cap'
    combo_reset = 'patience'
    [resources]
    ki = {}
    == units
    id,   hp,  ki, cap, patience, skills,          statuses
    hero, 100, 1,  3,   3,        swing;jab;focus, alert
    foe,  999, 0,  0,   3,        jab;stop;drain,
    == skills
    id,    duration, cooldown, cost_ki
    swing, 2,        ,
    jab,   0,        ,
    focus, 0,        1,        1
    stop,  0,        ,
    drain, 0,        ,
    == effects
    id,   kind,  hand, fade
    edge, trail, left, 0.2
    == statuses
    id
    alert
    == triggers
    id,      status, on
    riposte, alert,  parry
    == actions
    id, skill, trigger, at,  do,        what,         amount,       duration, target
    a,  swing, ,        0.2, window,    parry,        ,             0.2,
    b,  swing, ,        0.4, window,    invulnerable, ,             0.2,
    c,  swing, ,        1,   window,    cancel,       ,             0.5,
    d,  swing, ,        0,   trail_on,  edge,         ,             ,
    e,  jab,   ,        0,   hit,       plain,        10 + a.combo, ,
    f,  stop,  ,        0,   interrupt, ,             ,             ,
    g,  ,      riposte, ,    hit,       plain,        50,           ,
    h,  drain, ,        0,   gain,      ki,           -1,           ,         target";

fn dojo() -> Fight {
    Fight::manual(pack_with(DOJO, &[]))
}

fn refused(refusal: Refusal) -> Result<(), CommandError> {
    Err(CommandError::Refused(refusal))
}

#[test]
fn a_parry_window_answers_a_hit_and_an_invulnerable_one_lets_it_pass() {
    let mut fight = dojo();
    fight.cast("swing");
    for time in [0.19, 0.2, 0.4, 0.6] {
        fight.at(time).cast_by("foe", "jab", "hero");
    }
    assert_eq!((fight.times("parry"), fight.times("dodge")), (vec![0.2], vec![0.4]));
    assert_eq!(fight.hits(), [(0.19, 10.0), (0.2, 50.0), (0.6, 10.0)]);
}

#[test]
fn another_skill_can_start_only_while_the_cancel_window_is_open() {
    let starts = |time| dojo().cast("swing").at(time).try_cast("hero", "jab", "foe");
    assert_eq!(
        [0.99, 1.0, 1.49, 1.5].map(starts),
        [refused(Refusal::Busy), Ok(()), Ok(()), refused(Refusal::Busy)]
    );
}

#[test]
fn an_interrupted_skill_turns_off_what_it_turned_on_and_opens_nothing_more() {
    let mut fight = dojo();
    fight.cast("swing").at(0.3).cast_by("foe", "stop", "hero").at(3.0);
    assert_eq!(
        [fight.times("window_open"), fight.times("window_close"), fight.times("trail_off")],
        [[0.2], [0.3], [0.3]]
    );
}

#[test]
fn a_press_shortly_before_a_cancel_window_starts_as_it_opens_and_an_earlier_one_is_refused() {
    let mut fight = dojo();
    assert_eq!(fight.cast("swing").at(0.79).press("jab"), refused(Refusal::Busy));
    assert_eq!(fight.at(0.8).press("jab"), Ok(()));
    assert_eq!(fight.at(5.0).starts(), ["0 swing", "1 jab"]);
}

#[test]
fn a_press_waits_for_a_cooldown_that_is_nearly_over() {
    let mut fight = Fight::manual(pack_with(DOJO, &[("units.hero.ki", "2")]));
    assert_eq!(fight.cast("focus").at(0.7).press("focus"), refused(Refusal::OnCooldown));
    assert_eq!(fight.at(0.9).press("focus"), Ok(()));
    assert_eq!(fight.at(5.0).starts(), ["0 focus", "1 focus"]);
}

#[test]
fn a_kept_press_is_checked_again_as_it_starts_and_dropped_with_its_reason() {
    let mut fight = dojo();
    fight.cast("swing").at(0.9).press("focus").unwrap();
    fight.cast_by("foe", "drain", "hero").at(5.0);
    assert_eq!(fight.names("input_drop", "reason"), ["cannot-pay"]);
    assert!(!fight.starts().contains(&"1 focus".to_owned()));
}

#[test]
fn the_combo_counts_up_to_its_cap_formulas_read_it_and_it_ends_after_the_last_hit() {
    let mut fight = dojo();
    for time in [0.0, 1.0, 2.0, 4.99, 7.0, 10.0] {
        fight.at(time).cast("jab");
    }
    assert_eq!(fight.numbers("hit", "damage"), [10.0, 11.0, 12.0, 13.0, 13.0, 10.0]);
    assert_eq!(
        (fight.at(20.0).times("combo_end"), fight.numbers("combo_end", "count")),
        (vec![10.0, 13.0], vec![3.0, 1.0])
    );
}
