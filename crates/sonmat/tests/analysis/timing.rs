//! Durations, hits, cancels and holds.

use serde_json::json;

use crate::support::*;

#[test]
fn rate_scale_divides_the_length_and_the_notify_times_unless_it_is_0_or_less() {
    for (scale, duration, time) in
        [(1.5, 2.0, 0.8), (0.5, 6.0, 2.4), (0.0, 3.0, 1.2), (-1.0, 3.0, 1.2)]
    {
        let export = Export::hero().skill("cut", 3.0, [hit(1.2)]);
        let analysis = export.montage_has(json!({"RateScale": scale})).analyze();
        let is_doubted = analysis.diagnostics.iter().any(|found| found.code == "unsure-timing");
        assert_eq!(is_doubted, scale <= 0.0);
        let cut = &analysis.characters[0].skills[0];
        assert_near(cut.duration, duration);
        assert_all_near(&cut.hits, &[time]);
    }
}

fn wind_up_and_strike(first: &str) -> Export {
    Export::hero()
        .montage(first, 1.0, [])
        .montage("AM_Strike", 2.0, [hit(0.5)])
        .skill_of("cut", &[first, "AM_Strike"])
}

#[test]
fn several_montages_add_up() {
    let cut = wind_up_and_strike("AM_WindUp").measure().skills.remove(0);
    assert_eq!((cut.duration, cut.hits), (3.0, vec![1.5]));
}

#[test]
fn ready_and_equipment_montages_are_left_out() {
    for name in ["AM_Bow_Ready", "AM_Equipment_Bow"] {
        let cut = wind_up_and_strike(name).measure().skills.remove(0);
        assert_eq!((cut.duration, cut.hits), (2.0, vec![0.5]));
    }
}

#[test]
fn the_profile_leaves_a_montage_out_by_keyword_name_or_index() {
    for setting in [
        "timing.leave_out = ['Wind']",
        "skills.cut.leave_out = ['AM_WindUp']",
        "skills.cut.leave_out = [0]",
    ] {
        let hero = wind_up_and_strike("AM_WindUp").profile(setting).measure();
        assert_near(hero.skills[0].duration, 2.0);
    }
    let kept = wind_up_and_strike("AM_Ready").profile("skills.cut.leave_out = []").measure();
    assert_near(kept.skills[0].duration, 3.0);
}

#[test]
fn alternative_montages_are_averaged_and_hit_once() {
    let hero = Export::hero()
        .montage("AM_Left", 1.0, [hit(0.5)])
        .montage("AM_Right", 2.0, [hit(1.0)])
        .skill_of("cut", &["AM_Left", "AM_Right"])
        .profile("skills.cut.average = true")
        .measure();
    let cut = &hero.skills[0];
    assert_eq!((cut.duration, cut.damage, &cut.hits), (1.5, 360.0, &vec![0.75]));
}

#[test]
fn rate_per_second_counts_the_cast_time_and_the_duration() {
    let export = Export::hero().attack("cut", 3.0, 7.0, 1.5).skill_has(json!({"castingTime": 0.5}));
    assert_near(export.measure().skills[0].rate_per_second.unwrap(), 3.0 / 2.0);
}

fn two_hits() -> Export {
    Export::hero().skill("cut", 2.0, [hit_times("3", 0.5), hit(1.5)])
}

#[test]
fn a_skills_rate_is_shared_among_its_hits_by_their_multipliers() {
    let hero = two_hits().measure();
    assert_near(hero.skills[0].damage, 360.0);
    let lanes = &hero.fights.burst.timeline.lanes;
    let hits = &lanes.iter().find(|lane| lane.source.id == hero.skills[0].id).unwrap().hits;
    assert_all_near(&[hits[0][1], hits[1][1]], &[270.0, 90.0]);
}

#[test]
fn the_profile_can_make_the_rate_per_hit() {
    for setting in ["skills.cut.rate_is = 'per_hit'", "timing.rate_is = 'per_hit'"] {
        let export = Export::hero().skill("cut", 2.0, [hit(0.5), hit(1.5)]);
        assert_near(export.profile(setting).measure().skills[0].damage, 2.0 * 360.0);
        assert_near(two_hits().profile(setting).measure().skills[0].damage, (3.0 + 1.0) * 360.0);
    }
}

#[test]
fn ten_listed_hits_of_0_8_and_two_of_1_make_10() {
    let hero = Export::hero()
        .attack("storm", 0.8, 100.0, 3.0)
        .profile("skills.storm.hits = [0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 1.0, 1.0]")
        .measure();
    assert_near(hero.skills[0].rate, 10.0);
    assert_eq!(hero.skills[0].assumed_hits.len(), 12);
    assert_near(hero.simulated.burst.mean, (1200.0 + 12.0 * 120.0) / 15.0);
}

#[test]
fn a_swings_rate_is_the_sum_of_its_multipliers_with_1_for_a_hit_that_has_none() {
    let hero = Export::hero().swing(1.0, [hit_times("3.5", 0.2), hit(0.6)]).measure();
    assert_near(hero.combos[0].swings[0].rate, 4.5);
}

#[test]
fn a_multiplier_can_be_a_percent_offset_under_another_name() {
    let notify =
        json!({"TriggerTime": 0.2, "NotifyName": "WSAttack", "CustomProperties": {"Bonus": "-30"}});
    let hero = Export::hero()
        .swing(1.0, [notify, hit(0.6)])
        .profile("notifies = { multiplier = 'Bonus', multiplier_is = 'percent_offset' }")
        .measure();
    assert_near(hero.combos[0].swings[0].rate, 0.7 + 1.0);
}

#[test]
fn a_negative_absolute_multiplier_points_to_the_percent_setting() {
    let found = Export::hero().swing(1.0, [hit_times("-30", 0.5)]).analyze().diagnostics;
    finding(&found, "bad-multiplier", &["AnimMontage.json", "AM_Slash", "percent_offset"]);
}

#[test]
fn a_projectile_notify_and_an_event_for_the_same_shot_count_once() {
    let notifies = [event("Event.AttackFire", 0.38), of_class("AN_Projectile_C", 0.4)];
    let hero = Export::hero().swing(1.0, notifies).measure();
    assert_eq!((hero.sheet.basic, &hero.combos[0].swings[0].hits), (120.0, &vec![0.4]));
}

#[test]
fn a_state_counts_once_from_either_list_or_both() {
    let state =
        json!({"TriggerTime": 0.4, "Duration": 0.2, "NotifyStateClass": "ANS_AttackWithEquip_C"});
    let (one, none) = (json!([state]), json!([]));
    for (notifies, states) in [(&one, &none), (&none, &one), (&one, &one)] {
        let lists = json!({"AnimNotifies": notifies, "AnimNotifyStates": states});
        let hero = Export::hero().swing(1.0, []).montage_has(lists).measure();
        assert_eq!(hero.combos[0].swings[0].hits, [0.4]);
    }
}

fn cancellable() -> Export {
    Export::hero().swing(4.57, [hit(1.0), cancel_window(2.73, 1.0)])
}

#[test]
fn a_cancel_ends_a_swing_of_4_57_s_at_3_73_s() {
    for setting in ["characters.hero.cancel = ['AM_Sla']", "timing.cancel = ['AM_Sla']"] {
        let hero = cancellable().profile(setting).measure();
        let (with, without) = (hero.combos[0].cycle, hero.combos[0].without_cancels);
        assert_all_near(&[with.time, without.time, with.saving], &[3.73, 4.57, 0.84]);
        assert_all_near(&[hero.sheet.basic, without.dps], &[120.0 / 3.73, 120.0 / 4.57]);
        assert_near(hero.simulated.basic.mean, 120.0 / 3.73);
    }
}

#[test]
fn a_cancel_window_scales_with_its_montage() {
    let export = cancellable().montage_has(json!({"RateScale": 2}));
    let hero = export.profile("timing.cancel = ['Slash']").measure();
    assert_near(hero.combos[0].cycle.time, 3.73 / 2.0);
}

#[test]
fn a_cancel_never_comes_before_the_last_hit() {
    let export = Export::hero().swing(4.0, [cancel_window(0.5, 0.5), hit(2.0)]);
    let hero = export.profile("timing.cancel = ['Slash']").measure();
    assert_all_near(&[hero.sheet.basic, hero.simulated.basic.mean], &[60.0, 60.0]);
}

#[test]
fn a_window_that_is_not_opted_in_is_pointed_out_and_not_counted() {
    let analysis = cancellable().analyze();
    let hero = &analysis.characters[0];
    assert_near(hero.sheet.basic, 120.0 / 4.57);
    assert_near(hero.combos[0].with_unused_cancels.unwrap().dps, 120.0 / 3.73);
    finding(&analysis.diagnostics, "unused-cancel", &["AM_Slash", "characters.hero.cancel"]);
}

#[test]
fn a_skills_window_that_is_not_opted_in_is_pointed_out_too() {
    let analysis =
        Export::hero().skill("cut", 4.57, [hit(1.0), cancel_window(2.73, 1.0)]).analyze();
    assert_near(analysis.characters[0].skills[0].unused_cancel_at.unwrap(), 3.73);
    finding(&analysis.diagnostics, "unused-cancel", &["AM_cut", "characters.hero.cancel"]);
}

#[test]
fn a_pattern_that_matches_nothing_is_reported_beside_one_that_matches_a_skill() {
    let analysis = Export::hero()
        .skill("cut", 4.57, [hit(1.0), cancel_window(2.73, 1.0)])
        .profile("characters.hero.cancel = ['AM_cut', 'AM_Typo']")
        .analyze();
    assert_near(analysis.characters[0].skills[0].cancel_at.unwrap(), 3.73);
    finding(&analysis.diagnostics, "unknown-reference", &["profile.toml:2", "AM_Typo"]);
}

fn held_shot() -> Export {
    Export::hero()
        .skill("shot", 3.0, [event("Ability.Attack.Ready", 1.2927), hit(2.0)])
        .skill_has(json!({"castingTime": 10, "skillDamageRate": 5}))
}

#[test]
fn the_sheet_adds_a_hold_to_the_duration_and_the_simulation_does_not() {
    let hero = held_shot().profile("skills.shot.held = 'Ability.Attack.Ready'").measure();
    assert!(hero.skills[0].held);
    assert_all_near(&[hero.skills[0].cast_time, hero.skills[0].duration], &[1.2927, 3.0]);
    // floor((30 - 1.2927) / 10) = 2 uses of 4.2927 s.
    assert_near(hero.sheet.rotation, (2.0 * 600.0 + (30.0 - 2.0 * 4.2927) * 120.0) / 30.0);
    // Casts of 3 s at 0, 10 and 20 s.
    assert_near(hero.simulated.rotation.mean, (3.0 * 600.0 + 21.0 * 120.0) / 30.0);
}

#[test]
fn a_hold_is_the_time_of_its_notify_within_its_own_montage() {
    let hero = Export::hero()
        .montage("AM_Nock", 1.0, [])
        .montage("AM_Draw", 2.0, [event("Ability.Attack.Ready", 0.5), hit(1.0)])
        .skill_of("shot", &["AM_Nock", "AM_Draw"])
        .profile("skills.shot.held = 'Ability.Attack.Ready'")
        .measure();
    assert_near(hero.skills[0].cast_time, 0.5);
}

#[test]
fn a_hold_in_a_montage_that_is_left_out_takes_time_in_the_simulation_too() {
    let hero = Export::hero()
        .montage("AM_Ready", 5.0, [event("Ability.Attack.Ready", 2.0)])
        .montage("AM_Fire", 1.0, [hit(0.5)])
        .skill_of("shot", &["AM_Ready", "AM_Fire"])
        .skill_has(json!({"castingTime": 10, "skillDamageRate": 5}))
        .profile("skills.shot.held = 'Ability.Attack.Ready'")
        .measure();
    assert_all_near(&[hero.skills[0].cast_time, hero.skills[0].duration], &[2.0, 1.0]);
    // Casts of 2 + 1 s at 0, 10 and 20 s.
    assert_near(hero.simulated.rotation.mean, (3.0 * 600.0 + 21.0 * 120.0) / 30.0);
}

#[test]
fn a_likely_held_skill_is_pointed_out_and_keeps_its_cast_time() {
    let analysis = held_shot().analyze();
    assert_near(analysis.characters[0].skills[0].cast_time, 10.0);
    finding(&analysis.diagnostics, "likely-held", &["DT_Skill.shot", "1.29 s", "skills.shot.held"]);
    let long = Export::hero().attack("beam", 3.0, 7.0, 1.0).skill_has(json!({"castingTime": 10}));
    finding(&long.analyze().diagnostics, "likely-held", &["DT_Skill.beam"]);
}
