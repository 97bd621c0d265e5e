//! Data that loads, and is probably not what was meant.

use crate::support::{Fight, load, pack, places};

fn warnings(text: &str) -> Vec<String> {
    places(load(text, &[]).unwrap().diagnostics())
}

#[test]
fn a_typed_value_outside_its_range_is_held_in_it() {
    let pack =
        load("[stats]\nevasion = { max = 0.5 }\n== units\nid,hp,evasion\nhero,1,0.9", &[]).unwrap();
    assert_eq!(places(pack.diagnostics()), ["out-of-range units.csv:2 (units.hero.evasion)"]);
    assert_eq!(Fight::between(pack, "hero", "hero").stat("hero", "evasion"), 0.5);
}

#[test]
fn a_column_that_nothing_reads_is_pointed_out_unless_it_is_a_comment() {
    let pack =
        load("== units\nid,hp,# note\nhero,1,tall\n== skills\nid,cooldwn\nzap,3", &[]).unwrap();
    assert_eq!(places(pack.diagnostics()), ["unread-column skills.csv:1"]);
    assert_eq!(pack.diagnostics()[0].remedy, "did you mean `cooldown`?");
}

#[test]
fn skills_and_policies_that_cannot_work_as_written_are_pointed_out() {
    let found = warnings(
        "== units
        id,   hp, skills, policy
        hero, 1,  first,  plan
        == skills
        id,     duration, cooldown, follow_up
        first,  1,        ,         second
        second, 1,        5
        == actions
        id,   skill, at, do,  what
        late, first, 2,  hit, plain
        == policies
        id, policy, skill
        a,  plan,   second",
    );
    assert_eq!(
        found,
        [
            "action-after-end skills.csv:2 (skills.first.duration)",
            "unusable-choice units.csv:2 (units.hero.policy)",
            "unused-cell skills.csv:3 (skills.second.cooldown)",
        ]
    );
}

#[test]
fn a_cell_that_has_no_effect_is_pointed_out() {
    let found = warnings(
        "== units
        id,   hp
        hero, 1
        == skills
        id,  follow_up_window
        zap, 1
        == statuses
        id,   partial_tick
        mark, yes
        == triggers
        id, status, on,     signal
        t,  mark,   evaded, parry
        == actions
        id, skill, do,     what,  amount, duration, limit
        a,  zap,   heal,   mp,    5
        b,  zap,   remove, mark,  2
        c,  zap,   hit,    plain, ,       3,        2",
    );
    assert_eq!(
        found,
        [
            "unused-cell actions.csv:2 (actions.a.what)",
            "unused-cell actions.csv:3 (actions.b.amount)",
            "unused-cell actions.csv:4 (actions.c.duration)",
            "unused-cell actions.csv:4 (actions.c.limit)",
            "unused-cell skills.csv:2 (skills.zap.follow_up_window)",
            "unused-cell statuses.csv:2 (statuses.mark.partial_tick)",
            "unused-cell triggers.csv:2 (triggers.t.signal)",
        ]
    );
}

#[test]
fn a_default_is_not_pointed_out_in_the_rows_that_have_no_use_for_it() {
    let pack = pack(
        "[defaults.actions]
        duration = 3
        == units
        id,   hp
        hero, 1
        == skills
        id
        zap
        == actions
        id, skill, do,  what
        a,  zap,   hit, plain",
    );
    assert!(pack.diagnostics().is_empty());
}

#[test]
fn a_team_that_hides_a_unit_of_the_same_id_is_pointed_out() {
    let found = warnings("== units\nid,hp\nwolf,1\n== teams\nid,units\nwolf,wolf;wolf");
    assert_eq!(found, ["duplicate-id teams.csv:2 (teams.wolf.id)"]);
}
