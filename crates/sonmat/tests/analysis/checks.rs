use serde_json::json;

use crate::support::*;

fn sound() -> Export {
    Export::hero().attack("finale", 5.0, 100.0, 1.0).ultimate().attack("cut", 3.0, 7.0, 1.0)
}

#[track_caller]
fn assert_fails(export: Export, id: &str, row: &str) {
    let analysis = export.analyze();
    let check = analysis.checks.iter().find(|check| check.id == id).unwrap();
    assert!(
        !check.passed && check.rows.iter().any(|found| found.contains(row)),
        "{check:?}\n{}",
        analysis.diagnostics
    );
}

#[test]
fn sound_data_passes_every_check() {
    let analysis = sound()
        .skill_has(json!({"castingTime": 1}))
        .skill("rest", 1.0, [])
        .summon("wolf", 1.0, 10.0, &["AM_cut"])
        .profile(
            "skills.cut.dot = 'burn'\n[analysis.expects]\ncharacters = 1\nultimates = 1\nskills_with_cast_time = 1\n\
             stat_total = 30\nstat_total_of = ['strength', 'wisdom']\nattacks = ['cut']\nutilities = ['rest']",
        )
        .analyze();
    assert_eq!(
        analysis.checks.iter().filter(|check| check.passed).count(),
        14,
        "{:?}",
        analysis.checks
    );
}

#[test]
fn a_character_that_lacks_stats_a_basic_attack_or_an_ultimate_is_named() {
    assert_fails(
        sound().character("ghost", [0, 0, 0]).profile("damage.gear = 0"),
        "stats",
        "ghost",
    );
    assert_fails(sound().weapons(&[]), "basic_attack", "hero");
    assert_fails(sound().character("novice", [20, 10, 10]), "ultimate", "novice");
}

#[test]
fn a_skill_that_lacks_a_montage_a_duration_or_a_description_is_named() {
    assert_fails(sound().skill_of("lost", &["AM_Gone"]), "montages", "lost");
    assert_fails(sound().skill_of("blink", &[]), "durations", "blink");
    assert_fails(sound().skill_has(json!({"desc": ""})), "descriptions", "cut");
}

#[test]
fn a_dot_or_a_summon_without_data_is_named() {
    assert_fails(
        sound().profile("skills.cut.dot = 'mild'\ndots.mild.duration = 5"),
        "dots",
        "mild",
    );
    assert_fails(sound().profile("skills.cut.dot = 'absent'"), "dots", "cut");
    assert_fails(sound().summon("wolf", 1.0, 10.0, &[]), "summons", "wolf");
}

#[test]
fn each_unmet_expectation_fails_its_check_and_warns() {
    for (setting, id) in [
        ("characters = 2", "character_count"),
        ("stat_total = 21\nstat_total_of = ['strength']", "stat_total"),
        ("ultimates = 0", "ultimate_count"),
        ("skills_with_cast_time = 1", "cast_time_count"),
        ("attacks = ['absent']", "attacks"),
        ("utilities = ['cut']", "utilities"),
    ] {
        let analysis = sound().profile(&format!("[analysis.expects]\n{setting}")).analyze();
        let failed: Vec<_> =
            analysis.checks.iter().filter(|it| !it.passed).map(|it| it.id).collect();
        assert_eq!(failed, [id]);
        finding(&analysis.diagnostics, "unmet-expectation", &[id]);
    }
}
