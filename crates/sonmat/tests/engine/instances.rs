//! Statuses as instances: their sources, values, shields and endings.

use sonmat::{Refusal, Time};

use crate::support::{Fight, load, pack_with, places};

const HEXES: &str = "
    == units
    id,    hp,   atk, skills
    big,   1000, 10,  hex;cleanse;blow
    small, 1000, 1,   hex
    foe,   100,  20,  blow
    == teams
    id,   units
    hero, big;small
    == skills
    id
    hex
    cleanse
    blow
    nova
    == statuses
    id,    duration, period, per,    value, tags
    curse, 5,        1,      source, a.atk, magic
    ward
    == modifiers
    id,   status, stat, kind, value
    edge, ward,   atk,  flat, 0
    == tags
    id
    magic
    == actions
    id,      skill,   status, at,   do,            what,  amount
    hex,     hex,     ,       ,     apply,         curse
    cleanse, cleanse, ,       ,     remove_tagged, magic
    blow,    blow,    ,       ,     hit,           plain, a.atk
    tick,    ,        curse,  tick, hit,           plain, value";

fn hexes(overrides: &[(&str, &str)]) -> Fight {
    Fight::manual(pack_with(HEXES, overrides))
}

impl Fight {
    fn hex(&mut self, by: &str) -> &mut Self {
        self.cast_by(by, "hex", "foe")
    }
}

#[test]
fn two_casters_poisons_of_10_and_1_deal_55_each_credited_to_its_caster() {
    let mut fight = hexes(&[]);
    let hits = fight.hex("big").hex("small").at(9.0).entries("hit");
    let dealt = |unit| {
        hits.iter()
            .filter(|hit| hit["unit"] == unit)
            .map(|hit| hit["damage"].as_f64().unwrap())
            .sum::<f64>()
    };
    assert_eq!((dealt("big"), dealt("small"), fight.hp("foe")), (50.0, 5.0, 45.0));
    assert_eq!(
        hexes(&[("statuses.curse.per", "holder")]).hex("big").hex("small").at(9.0).hp("foe"),
        95.0
    );
}

#[test]
fn stacks_timed_singly_make_way_for_the_newest() {
    let mut fight = hexes(&[
        ("statuses.curse.per", "application"),
        ("statuses.curse.max_stacks", "2"),
        ("statuses.curse.duration", "10"),
    ]);
    fight.hex("small").at(1.0).hex("small").at(2.0).hex("small");
    assert_eq!(
        [2.0, 10.999, 11.0, 11.999, 12.0].map(|time| fight.at(time).stacks("foe", "curse")),
        [2, 2, 1, 1, 0]
    );
}

#[test]
fn a_hud_sees_each_instance() {
    let mut fight = hexes(&[]);
    fight.hex("big").at(1.0).hex("small").at(1.5);
    let held: Vec<_> = fight
        .battle
        .statuses(fight.id("foe"))
        .map(|own| (own.source, own.value, own.stacks, own.time_left))
        .collect();
    let left = |seconds| Some(Time::from_seconds(seconds));
    assert_eq!(
        held,
        [(fight.id("big"), 10.0, 1, left(3.5)), (fight.id("small"), 1.0, 1, left(4.5))]
    );
}

#[test]
fn past_the_room_for_instances_one_is_skipped_with_an_event() {
    let mut fight = hexes(&[("statuses.curse.per", "application"), ("limits.instances", "1")]);
    assert_eq!(fight.hex("big").hex("big").hex("big").stacks("foe", "curse"), 2);
    assert_eq!(fight.names("no_room", "from"), ["skills.hex"]);
}

#[test]
fn a_shield_of_50_leaves_100_then_90_then_nothing() {
    let overrides = [
        ("statuses.ward.absorbs", "50"),
        ("units.foe.statuses", "ward"),
        ("actions.blow.amount", "if(time < 2, 30, 1000)"),
    ];
    let mut fight = hexes(&overrides);
    assert_eq!(
        [0.0, 1.0, 2.0].map(|time| fight.at(time).cast_by("big", "blow", "foe").hp("foe")),
        [100.0, 90.0, 0.0]
    );
    assert_eq!(fight.numbers("absorb", "damage"), [30.0, 20.0]);
    assert_eq!((fight.times("status_end"), fight.times("fall")), (vec![1.0], vec![2.0]));
}

#[test]
fn an_action_happens_at_its_own_ending_and_at_no_other() {
    let endings = ["expire", "remove", "break", "fall"];
    for at in endings.into_iter().chain(["end"]) {
        for ending in endings {
            let mut fight = hexes(&[
                ("actions.tick.at", at),
                ("actions.tick.target", "self"),
                ("statuses.curse.absorbs", if ending == "break" { "5" } else { "" }),
                ("units.foe.hp", if ending == "fall" { "10" } else { "100" }),
            ]);
            match (ending, fight.hex("small")) {
                ("expire", fight) => fight.at(5.0),
                ("remove", fight) => fight.cast_by("big", "cleanse", "foe"),
                (_, fight) => fight.cast_by("big", "blow", "foe"),
            };
            assert_eq!(fight.hp("small") < 1000.0, at == ending || at == "end", "{at} at {ending}");
        }
    }
}

#[test]
fn a_modifier_follows_its_holder_and_an_override_stands_over_all() {
    let mut fight = hexes(&[
        ("units.foe.statuses", "ward"),
        ("modifiers.edge.value", "max_hp - hp + 100 * tags.magic"),
    ]);
    assert_eq!(fight.cast_by("big", "blow", "foe").stat("foe", "atk"), 30.0);
    assert_eq!(fight.hex("small").stat("foe", "atk"), 130.0);
    let fight = hexes(&[
        ("units.foe.statuses", "ward"),
        ("modifiers.edge.kind", "override"),
        ("modifiers.edge.value", "7"),
    ]);
    assert_eq!(fight.stat("foe", "atk"), 7.0);
}

#[test]
fn a_modifier_that_would_chase_itself_is_an_error() {
    for (stat, value) in [("atk", "atk / 2"), ("max_hp", "hp / 2")] {
        let found = load(HEXES, &[("modifiers.edge.stat", stat), ("modifiers.edge.value", value)])
            .unwrap_err();
        assert!(places(&found).contains(&"stat-cycle modifiers.edge.value".to_owned()), "{found}");
    }
}

#[test]
fn a_rise_of_the_maximum_keeps_the_amount_or_if_asked_the_share() {
    for (keeps_share, health) in [("false", 90.0), ("true", 180.0)] {
        let doubled = [
            ("modifiers.edge.status", "curse"),
            ("modifiers.edge.stat", "max_hp"),
            ("modifiers.edge.value", "100"),
        ];
        let mut fight =
            hexes(&[&doubled[..], &[("resources.hp.keeps_share", keeps_share)]].concat());
        assert_eq!(fight.cast_by("big", "blow", "foe").hex("small").hp("foe"), health);
    }
}

#[test]
fn a_status_grants_and_seals_skills_while_it_lasts() {
    let mut fight = hexes(&[("statuses.curse.grants", "nova"), ("statuses.curse.seals", "blow")]);
    let tries =
        |fight: &mut Fight| ["nova", "blow"].map(|skill| fight.try_cast("foe", skill, "big").err());
    assert_eq!(tries(fight.hex("small")), [None, Some(Refusal::Sealed.into())]);
    assert_eq!(tries(fight.at(5.0)), [Some(Refusal::NoSuchSkill.into()), None]);
}

#[test]
fn a_tags_rule_gives_immunity_and_diminishing_returns() {
    let mut fight =
        hexes(&[("tags.magic.lands", "not b.stacks.ward"), ("units.foe.statuses", "ward")]);
    assert_eq!(fight.hex("big").names("resist", "status"), ["curse"]);
    let mut fight =
        hexes(&[("tags.magic.duration", "duration * 0.5 ^ repeats"), ("tags.magic.memory", "10")]);
    // The second ends at 12.5, and is forgotten 10 seconds later.
    fight.hex("small").at(10.0).hex("small").at(22.5).hex("small").at(30.0);
    assert_eq!(fight.times("status_end"), [5.0, 12.5, 27.5]);
}

#[test]
fn a_stun_of_no_length_interrupts_nothing() {
    let mut fight = hexes(&[
        ("statuses.curse.stuns", "yes"),
        ("statuses.curse.duration", "0"),
        ("skills.blow.cast_time", "1"),
    ]);
    assert_eq!(fight.cast_by("foe", "blow", "big").hex("big").at(1.0).hits(), [(1.0, 20.0)]);
}

#[test]
fn a_period_is_worked_out_as_the_status_is_applied() {
    assert_eq!(
        hexes(&[("statuses.curse.period", "value / 4")]).hex("big").at(9.0).times("hit"),
        [2.5, 5.0]
    );
}

#[test]
fn a_caster_removes_only_its_own_and_a_cleanse_can_be_limited() {
    let sources = |overrides: &[(&str, &str)]| {
        let mut fight = hexes(overrides);
        fight.hex("small").hex("big").cast_by("big", "cleanse", "foe").at(1.0).names("hit", "unit")
    };
    assert_eq!(
        sources(&[("actions.cleanse.do", "remove_own"), ("actions.cleanse.what", "curse")]),
        ["small"]
    );
    assert_eq!(sources(&[("actions.cleanse.limit", "1")]), ["big"]);
    assert_eq!(
        sources(&[("actions.cleanse.do", "consume"), ("actions.cleanse.what", "curse")]),
        ["big"]
    );
}
