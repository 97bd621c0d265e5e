//! Blending out, and the chance and the weight that a notify needs.

use serde_json::{Value, json};

use crate::animations::*;
use crate::support::*;

fn of_four_seconds(dialect: Dialect, fields: Value) -> Game {
    let montage =
        json!({"SequenceLength": 4, "Notifies": [strike(0.5), strike(2.25), strike(3.875)]});
    Game::of_skill(dialect).montage(with(montage, fields))
}

#[test]
fn a_montage_ends_once_it_has_blended_out_and_later_hits_never_fire() {
    for dialect in DIALECTS {
        let early = json!({"BlendOutTriggerTime": 2, "BlendOut": {"BlendTime": 0.5}});
        let found = of_four_seconds(dialect, early).plays(2.5, &[0.5, 2.25]).diagnostics;
        finding(&found, "unplayed-hit", &["3.88 s", "BlendOutTriggerTime"]);
        // A blend that the export leaves out takes 0.25 s.
        of_four_seconds(dialect, json!({"BlendOutTriggerTime": 3})).plays(1.25, &[0.5]);
    }
}

#[test]
fn a_blend_that_ends_with_the_montage_or_after_it_takes_nothing_away() {
    for trigger in [-1.0, 0.0, 1.0] {
        let blend = json!({"BlendOutTriggerTime": trigger, "BlendOut": {"BlendTime": 1}});
        of_four_seconds(Dialect::Text, blend).plays_without_warning(4.0, &[0.5, 2.25, 3.875]);
    }
}

#[test]
fn a_blend_is_timed_in_seconds_of_play_at_any_speed() {
    let blend = json!({"BlendOutTriggerTime": 1, "BlendOut": {"BlendTime": 0.5}});
    // It plays for 2 s, and blends out from 1 s to 1.5 s.
    let scaled = of_four_seconds(Dialect::Text, with(blend.clone(), json!({"RateScale": 2})));
    scaled.plays(1.5, &[0.25, 1.125]);
    let hurried = of_four_seconds(Dialect::Text, blend).rows(&[("move", "AM_Move", 2.0, "None")]);
    hurried.plays(1.5, &[0.25, 1.125]);
}

#[test]
fn a_blend_out_starts_no_sooner_than_the_last_section() {
    let parts = sections(&[("In", 0.0, "Out"), ("Out", 3.0, "None")]);
    let fields = json!({"BlendOutTriggerTime": 3, "CompositeSections": parts});
    of_four_seconds(Dialect::FModel, fields).plays(3.25, &[0.5, 2.25]);
}

#[test]
fn a_montage_that_never_blends_out_plays_to_its_end_with_a_warning() {
    for dialect in DIALECTS {
        let fields = json!({"BlendOutTriggerTime": 3, "bEnableAutoBlendOut": false});
        let found = of_four_seconds(dialect, fields).plays(4.0, &[0.5, 2.25, 3.875]).diagnostics;
        finding(&found, "unsure-timing", &["last pose"]);
    }
}

#[test]
fn a_time_stretch_curve_gets_a_warning_only_where_the_speed_is_changed() {
    let curve = json!({"TimeStretchCurve": {"Markers": [{"Alpha": 1}]}});
    let game = of_four_seconds(Dialect::FModel, curve);
    game.plays_without_warning(4.0, &[0.5, 2.25, 3.875]);
    let found = game.rows(&[("move", "AM_Move", 2.0, "None")]).analyze().diagnostics;
    finding(&found, "unsure-timing", &["time stretch"]);
}

#[test]
fn a_notify_after_the_end_or_before_the_start_never_fires() {
    let early = with(strike(0.0), json!({"TriggerTimeOffset": -1e-4}));
    let notifies = json!({"Notifies": [early, strike(0.0), strike(4.0004), strike(4.5)]});
    let found = of_four_seconds(Dialect::Text, notifies).plays(4.0, &[0.0, 4.0]).diagnostics;
    finding(&found, "hit-after-end", &["4.50 s"]);
    finding(&found, "unplayed-hit", &["0.00 s"]);
}

#[test]
fn a_notify_that_needs_weight_is_held_back_during_a_blend() {
    let heavy = |notify| with(notify, json!({"TriggerWeightThreshold": 0.5}));
    // The weight is 0.5 or more from 0.5 s to 3.5 s.
    let notifies =
        [strike(0.25), state("Strike", 0.0, 1.0), strike(0.75), strike(3.25), strike(3.75)];
    let fields = json!({"BlendIn": {"BlendTime": 1}, "BlendOut": {"BlendTime": 1}, "Notifies": notifies.map(heavy)});
    for dialect in DIALECTS {
        of_four_seconds(dialect, fields.clone()).plays_without_warning(4.0, &[0.5, 0.75, 3.25]);
    }
    let curved = with(fields, json!({"BlendIn": {"BlendTime": 1, "BlendOption": "Cubic"}}));
    finding(
        &of_four_seconds(Dialect::Text, curved).analyze().diagnostics,
        "unsure-hit",
        &["linear"],
    );
}

fn by_chance(notify: Value, chance: f64) -> Value {
    with(notify, json!({"NotifyTriggerChance": chance}))
}

#[test]
fn a_notify_with_a_chance_of_0_never_hits() {
    for dialect in DIALECTS {
        let notifies = json!({"Notifies": [strike(1.0), by_chance(strike(2.0), 0.0)]});
        let found = of_four_seconds(dialect, notifies).plays_without_warning(4.0, &[1.0]);
        finding(&found.diagnostics, "unplayed-hit", &["chance is 0"]);
    }
    let hero = Export::hero().swing(1.0, [hit(0.25), by_chance(hit(0.5), 0.0)]).measure();
    assert_near(hero.sheet.basic, 120.0);
}

#[test]
fn any_other_chance_is_rolled() {
    let montage =
        json!({"SequenceLength": 1, "Notifies": [strike(0.25), by_chance(strike(0.5), 0.25)]});
    for dialect in DIALECTS {
        let hero = Game::of_combo(dialect).montage(montage.clone()).analyze().characters.remove(0);
        // 100 + 0.25 x 100. Both figures are sampled.
        assert!((hero.sheet.basic - 125.0).abs() < 1.5, "{}", hero.sheet.basic);
        assert!((hero.simulated.basic.mean - 125.0).abs() < 3.0, "{:?}", hero.simulated.basic);
    }
}

#[test]
fn states_and_branching_points_do_not_roll() {
    let branching = json!({"MontageTickType": "EMontageNotifyTickType::BranchingPoint"});
    let of_montage = json!({"Class": "AnimNotify_PlayMontageNotify"});
    let notifies =
        [state("Strike", 1.0, 1.5), with(strike(2.0), branching), with(strike(3.0), of_montage)];
    for dialect in DIALECTS {
        let fields = json!({"Notifies": notifies.clone().map(|notify| by_chance(notify, 0.0))});
        let analysis = of_four_seconds(dialect, fields).plays(4.0, &[1.0, 2.0, 3.0]);
        assert_near(analysis.characters[0].skills[0].damage, 600.0);
    }
}
