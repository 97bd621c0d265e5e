//! Which asset a reference means, and the defaults of a notify's class.

use serde_json::{Value, json};
use sonmat::Severity;

use crate::animations::*;
use crate::support::*;

fn lasting(length: f64) -> Value {
    json!({"SequenceLength": length, "Notifies": [strike(length / 2.0)]})
}

fn of_a_sequence(dialect: Dialect) -> Game {
    let slots = [slot([segment("A_Cut", 0.0, [0.0, 4.0])])];
    Game::of_skill(dialect).montage(json!({"SequenceLength": 4, "SlotAnimTracks": slots}))
}

#[test]
fn a_sequence_that_states_another_path_is_another_sequence() {
    for dialect in DIALECTS {
        let game = of_a_sequence(dialect);
        let game = game.asset_at("Orc/A_Cut", "AnimSequence", "/Game/Orc/A_Cut", lasting(2.0));
        finding(&game.plays(4.0, &[]).diagnostics, "missing-sequence", &["/Game/Hero/A_Cut"]);
        game.asset("AnimSequence", "A_Cut", lasting(4.0)).plays_without_warning(4.0, &[2.0]);
    }
}

#[test]
fn an_older_fmodel_sequence_states_its_path_in_its_notifies() {
    let link = json!({"LinkedSequence": {"ObjectPath": "Project/Content/Orc/A_Cut.0"}});
    let sequence = json!({"SequenceLength": 4, "Notifies": [with(strike(1.0), link)]});
    let game = of_a_sequence(Dialect::FModel).asset_at("A_Cut", "AnimSequence", "A_Cut", sequence);
    finding(&game.plays(4.0, &[]).diagnostics, "missing-sequence", &["/Game/Hero/A_Cut"]);
}

#[test]
fn a_montage_that_states_another_path_is_another_montage() {
    for dialect in DIALECTS {
        let game = Game::of_skill(dialect);
        let game = game.asset_at("AM_Move", "AnimMontage", "/Game/Orc/AM_Move", lasting(2.0));
        let words = ["/Game/Hero/AM_Move", "/Game/Orc/AM_Move"];
        finding(&game.analyze().diagnostics, "unresolved-montage", &words);
    }
}

#[test]
fn a_plug_ins_content_has_a_root_of_its_own() {
    let mut game = Game::of_skill(Dialect::Text).montage(lasting(1.0));
    game = game.asset_at("Extra/AM_Move", "AnimMontage", "/Extra/Hero/AM_Move", lasting(2.0));
    game.files = edited(game.files, "Skills.csv", "/Game/", "Project/Plugins/Extra/Content/");
    game.plays_without_warning(2.0, &[1.0]);
}

#[test]
fn assets_that_state_no_path_are_told_apart_by_their_folders_or_refused() {
    for dialect in DIALECTS {
        let in_folders = |first: &str| {
            of_a_sequence(dialect)
                .asset_at(&format!("{first}/A_Cut"), "AnimSequence", "A_Cut", lasting(4.0))
                .asset_at("Orc/A_Cut", "AnimSequence", "A_Cut", lasting(2.0))
        };
        in_folders("Hero").plays_without_warning(4.0, &[2.0]);
        finding(
            &in_folders("Elf").analyze().diagnostics,
            "bad-montage",
            &["Elf/A_Cut", "Orc/A_Cut"],
        );
    }
}

#[test]
fn the_file_named_after_a_montage_wins_over_its_backups() {
    for dialect in DIALECTS {
        for package in ["/Game/Hero/AM_Move", "AM_Move"] {
            let mut game = Game::of_skill(dialect);
            for (file, length) in [
                ("AM_Move - Copy", 2.0),
                ("AM_Move (1)", 3.0),
                ("AM_Move", 1.0),
                ("AM_Move_old", 4.0),
            ] {
                game = game.asset_at(file, "AnimMontage", package, lasting(length));
            }
            game.plays(1.0, &[0.5]);
        }
    }
}

#[test]
fn two_versions_with_an_equal_claim_are_refused_unless_they_are_the_same() {
    for dialect in DIALECTS {
        let with_backup = |length| {
            let game = Game::of_skill(dialect).montage(lasting(1.0));
            game.asset_at("Old/AM_Move", "AnimMontage", "/Game/Hero/AM_Move", lasting(length))
        };
        with_backup(1.0).plays_without_warning(1.0, &[0.5]);
        let found = with_backup(2.0).analyze().diagnostics;
        finding(&found, "unresolved-montage", &["different versions", "Old/AM_Move"]);
    }
}

/// A swing of 1 s with two hits of the class `AN_Strike_C`. The second has these values of its own.
fn of_a_class(dialect: Dialect, values: Value) -> Game {
    let notifies = [
        json!({"Class": "AN_Strike_C", "LinkValue": 0.25}),
        json!({"Class": "AN_Strike_C", "LinkValue": 0.5, "Values": values}),
    ];
    Game::of_combo(dialect).montage(json!({"SequenceLength": 1, "Notifies": notifies}))
}

#[track_caller]
fn assert_dps(game: &Game, expected: f64) {
    let analysis = game.analyze();
    assert_no_warning(&analysis.diagnostics);
    assert_near(analysis.characters[0].sheet.basic, expected);
}

#[test]
fn a_notify_takes_what_it_leaves_out_from_its_class_or_a_parent_of_that() {
    let (own, default) = (json!({"AttackMultiplier": 0.5}), json!({"AttackMultiplier": 3}));
    for dialect in DIALECTS {
        let game = of_a_class(dialect, own.clone());
        let direct =
            game.clone().class("AN_Strike", ("AN_Strike_C", "AnimNotify"), default.clone());
        assert_dps(&direct, 350.0);
        let backup = direct.class("AN_Strike - Copy", ("AN_Strike_C", "AnimNotify"), own.clone());
        assert_dps(&backup, 350.0);
        let child = game.class("AN_Strike", ("AN_Strike_C", "AN_Base_C"), json!({"Reach": 1}));
        let child = child.class("AN_Base", ("AN_Base_C", "AnimNotify"), default.clone());
        assert_dps(&child.class("AN_Base_old", ("AN_Base_C", "AnimNotify"), own.clone()), 350.0);
    }
}

#[test]
fn a_class_that_states_another_path_is_another_class() {
    for dialect in DIALECTS {
        let game = of_a_class(dialect, json!({}));
        let game = game.class_at("/Game/Orc/AN_Strike", json!({"AttackMultiplier": 9}));
        assert_dps(&game, 200.0);
        finding(&game.analyze().diagnostics, "unknown-multiplier", &["AN_Strike"]);
        assert_dps(
            &game.class_at("/Game/Notifies/AN_Strike", json!({"AttackMultiplier": 3})),
            600.0,
        );
    }
}

#[test]
fn a_tag_of_its_class_marks_a_hit_unless_the_notify_has_another() {
    let tag = |name: &str| json!({"EventTag": {"TagName": name}});
    let notifies = [
        json!({"Class": "AN_SimpleSendEvent_C", "LinkValue": 0.25}),
        json!({"Class": "AN_SimpleSendEvent_C", "LinkValue": 0.5, "Values": tag("Event.Shout")}),
    ];
    let game =
        Game::of_skill(Dialect::FModel).montage(json!({"SequenceLength": 1, "Notifies": notifies}));
    game.class("event", ("AN_SimpleSendEvent_C", "AnimNotify"), tag("Event.AttackFire"))
        .plays(1.0, &[0.25]);
}

#[test]
fn a_default_that_is_not_exported_is_pointed_out_and_the_profile_can_give_it() {
    for dialect in DIALECTS {
        for (values, severity) in
            [(json!({}), Severity::Note), (json!({"AttackMultiplier": 0.5}), Severity::Warning)]
        {
            let found = of_a_class(dialect, values).analyze().diagnostics;
            let words = ["notifies.class_multipliers.AN_Strike"];
            assert_eq!(finding(&found, "unknown-multiplier", &words).severity, severity);
        }
        let game = of_a_class(dialect, json!({"AttackMultiplier": 0.5}));
        assert_dps(&game.profile("notifies.class_multipliers.AN_Strike = 2"), 250.0);
    }
}
