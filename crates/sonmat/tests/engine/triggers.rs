use sonmat::FaultKind;

use crate::support::{Fight, pack, pack_with};

const THORNS: &str = "
    [hits.sword]
    lands = 1
    critical = 0
    damage = 40
    == units
    id,   hp,   skills,    statuses
    hero, 1000, slash;jab
    foe,  100,  ,          spiky
    == skills
    id,    duration, hit
    slash, 1,        sword
    jab,   1,        sword
    == statuses
    id,    duration
    spiky
    mark,  1
    == triggers
    id,     status, on
    thorns, spiky,  hit_taken
    == actions
    id,    trigger, do,  what,  amount
    prick, thorns,  hit, plain, damage / 4";

fn slash(overrides: &[(&str, &str)]) -> Fight {
    let mut fight = Fight::manual(pack_with(THORNS, overrides));
    fight.cast("slash");
    fight
}

fn fired(overrides: &[(&str, &str)]) -> Vec<f64> {
    slash(overrides).at(5.0).times("trigger")
}

const NEVER: [f64; 0] = [];

#[test]
fn a_trigger_reads_the_damage_and_answers_the_other_party() {
    assert_eq!(slash(&[]).at(1.0).hp("hero"), 990.0);
}

#[test]
fn each_occasion_fires_for_the_unit_that_it_happens_to() {
    let (lethal, miss) = (("hits.sword.damage", "100"), ("hits.sword.lands", "0"));
    let plain = ("hits.sword.lands", "1");
    for (on, change, holder, time) in [
        ("hit_dealt", plain, "hero", 1.0),
        ("hit_taken", plain, "foe", 1.0),
        ("evaded", miss, "foe", 1.0),
        ("kill", lethal, "hero", 1.0),
        ("death", lethal, "foe", 1.0),
        ("skill_start", plain, "hero", 0.0),
        ("skill_end", plain, "hero", 1.0),
    ] {
        let mut fight =
            slash(&[("triggers.thorns.on", on), ("units.hero.statuses", "spiky"), change]);
        assert_eq!(fight.at(5.0).names("trigger", "unit"), [holder], "{on}");
        assert_eq!(fight.times("trigger"), [time], "{on}");
    }
}

#[test]
fn a_condition_can_ask_about_a_step_of_the_hit() {
    let on_critical = ("triggers.thorns.if", "hit.critical");
    assert_eq!(fired(&[on_critical]), NEVER);
    assert_eq!(fired(&[on_critical, ("hits.sword.critical", "1")]), [1.0]);
}

#[test]
fn a_trigger_can_be_narrowed_to_some_skills() {
    assert_eq!(fired(&[("triggers.thorns.skills", "jab")]), NEVER);
    assert_eq!(fired(&[("triggers.thorns.skills", "jab;slash")]), [1.0]);
}

#[test]
fn a_trigger_goes_with_its_status() {
    assert_eq!(fired(&[("statuses.spiky.duration", "1")]), NEVER);
}

#[test]
fn a_duration_in_a_triggers_action_reads_what_its_amount_can() {
    let mut fight = slash(&[
        ("actions.prick.do", "apply"),
        ("actions.prick.what", "mark"),
        ("actions.prick.duration", "damage / 20 + stacks"),
    ]);
    assert_eq!(fight.at(5.0).times("status_end"), [1.0 + 40.0 / 20.0 + 1.0]);
}

#[test]
fn a_heal_on_taking_a_hit_saves_a_unit_only_if_it_covers_the_overkill() {
    // It has 100 health, and heals a quarter of the damage: 100 - 120 + 30, and 100 - 200 + 50.
    for (damage, health) in [("120", 10.0), ("200", 0.0)] {
        let mut fight = slash(&[
            ("hits.sword.damage", damage),
            ("actions.prick.do", "heal"),
            ("actions.prick.what", ""),
        ]);
        assert_eq!(fight.at(1.0).hp("foe"), health);
        assert_eq!(fight.battle.outcome().is_some(), health == 0.0);
    }
}

#[test]
fn when_both_sides_reflect_all_damage_there_is_one_reflection() {
    let mut fight = slash(&[("units.hero.statuses", "spiky"), ("actions.prick.amount", "damage")]);
    assert_eq!(fight.at(5.0).names("hit", "from"), ["skills.slash", "triggers.thorns"]);
    assert_eq!((fight.hp("hero"), fight.hp("foe")), (960.0, 60.0));
}

#[test]
fn triggers_that_answer_each_other_meet_a_budget_and_name_their_chain() {
    let fault =
        slash(&[("units.hero.statuses", "spiky"), ("triggers.thorns.from", "skill;trigger")])
            .fault();
    assert_eq!(fault.kind(), FaultKind::EndlessChain);
    assert!(fault.message().contains("triggers.thorns -> triggers.thorns"), "{fault}");
}

#[test]
fn statuses_that_apply_each_other_meet_the_same_budget() {
    let mut fight = Fight::auto(pack(
        "== units
        id,   hp, statuses
        hero, 10, ping
        foe,  10
        == statuses
        id
        ping
        pong
        == actions
        id, status, at,    do,    what
        a,  ping,   apply, apply, pong
        b,  pong,   apply, apply, ping",
    ));
    let fault = fight.fault();
    assert!(fault.message().contains("statuses.ping -> statuses.pong -> statuses.ping"), "{fault}");
}

#[test]
fn five_hits_of_40_on_100_health_are_three_hits_three_thorns_and_one_death() {
    // Spread out or at one instant, and with a second foe so that the fight goes on.
    for gap in [0.0, 0.125] {
        let hits: String = (0..5)
            .map(|n| format!("\n{n}, flurry, , {}, hit, plain, 40", gap * f64::from(n)))
            .collect();
        let pack = pack(&format!(
            "== units
            id,    hp,   skills, statuses
            hero,  1000, flurry
            foe,   100,  ,       spiky
            other, 100
            == teams
            id,   units
            pair, foe;other
            == skills
            id,     cooldown
            flurry, 100
            == statuses
            id
            spiky
            == triggers
            id,     status, on
            thorns, spiky,  hit_taken
            burst,  spiky,  death
            == actions
            id,    skill, trigger, at, do,  what,  amount
            prick, ,      thorns,  ,   hit, plain, 5
            burst, ,      burst,   ,   hit, plain, 100{hits}"
        ));
        let mut fight = Fight::between(pack, "hero", "pair");
        assert_eq!(
            fight.at(5.0).numbers("hit", "damage"),
            [40.0, 5.0, 40.0, 5.0, 40.0, 5.0, 100.0]
        );
        assert_eq!(fight.numbers("hit", "overkill").iter().sum::<f64>(), 20.0);
        assert_eq!(fight.names("fall", "unit"), ["foe"]);
    }
}

#[test]
fn triggers_of_one_occasion_fire_in_the_order_of_their_ids() {
    let text = THORNS.replace("hit_taken", "hit_taken\nanswer, spiky, hit_taken");
    let mut fight = Fight::manual(pack(&text));
    assert_eq!(fight.cast("slash").at(1.0).names("trigger", "trigger"), ["answer", "thorns"]);
}

#[test]
fn an_extra_hit_on_a_killing_blow_does_not_rob_the_defender_of_its_thorns() {
    let text = THORNS
        .replace("hit_taken", "hit_taken\nextra, mark, hit_dealt")
        .replace("damage / 4", "damage / 4\nextra, extra, hit, plain, 1");
    let lethal = [
        ("hits.sword.damage", "100"),
        ("units.hero.statuses", "mark"),
        ("statuses.mark.duration", ""),
    ];
    let mut fight = Fight::manual(pack_with(&text, &lethal));
    assert_eq!(fight.cast("slash").at(1.0).hp("hero"), 1000.0 - 100.0 / 4.0);
}

#[test]
fn a_heal_saves_only_if_it_covers_the_overkill() {
    // 10 health, and a hit of 25: the two heals must come to more than 15.
    for (heal, left) in [(1.0, 0.0), (7.5, 0.0), (9.0, 3.0)] {
        let mut fight = Fight::manual(pack(&format!(
            "
            == units
            id, hp, skills, statuses
            hero, 10, smash
            foe, 10, , mending
            == skills
            id
            smash
            == statuses
            id
            mending
            == triggers
            id, status, on
            mend, mending, hit_taken
            == actions
            id, skill, trigger, do, what, amount
            blow, smash, , hit, plain, 25
            first, , mend, heal, , {heal}
            second, , mend, heal, , {heal}"
        )));
        assert_eq!(fight.cast("smash").hp("foe"), left);
        assert_eq!(fight.times("fall").len(), usize::from(left == 0.0));
    }
}
