//! Attack or utility.

use serde_json::{Value, json};
use sonmat::Severity;
use sonmat::analysis::Skill;

use crate::support::*;

fn with(notifies: impl IntoIterator<Item = Value>) -> Skill {
    Export::hero().skill("move", 2.0, notifies).measure().skills.remove(0)
}

#[track_caller]
fn assert_attack(skill: &Skill, rule: &str, notify: &str) {
    assert!(skill.is_attack);
    assert_eq!(skill.evidence.as_deref(), Some(rule));
    assert_eq!(skill.evidence_notify.as_deref(), Some(notify));
}

fn custom(name: &str, time: f64) -> Value {
    json!({"TriggerTime": time, "CustomProperties": {"NotifyName": name}})
}

#[test]
fn a_keyword_in_a_notifys_name_custom_name_or_class_makes_an_attack() {
    for keyword in ["AttackWithEquip", "Projectile", "SkillActive", "WSAttack"] {
        let name = format!("My{keyword}01");
        let named = json!({"TriggerTime": 1, "NotifyName": name});
        assert_attack(&with([named]), "notify_name", &name);
        assert_attack(&with([custom(&name, 1.0)]), "custom_name", &name);
        assert_attack(&with([of_class(&name, 1.0)]), "notify_class", &name);
    }
}

#[test]
fn an_event_with_an_attacking_tag_makes_an_attack() {
    for tag in ["Event.SkillActivate", "Event.SpawnProjectile", "Event.AttackFire"] {
        assert_attack(&with([event(tag, 1.0)]), "event_tag", tag);
    }
}

#[test]
fn an_attacking_tag_on_another_class_does_not() {
    let mut sound = event("Event.AttackFire", 1.0);
    sound["NotifyClass"] = "AN_PlaySound_C".into();
    assert!(!with([sound]).is_attack);
}

#[test]
fn keywords_ignore_case_and_underscores() {
    for class in ["AN_Trigger_Skill_Active_C", "an_wsattack_c"] {
        assert_attack(&with([of_class(class, 1.0)]), "notify_class", class);
    }
}

#[test]
fn the_first_rule_wins_and_not_the_first_notify() {
    let all = [
        event("Event.AttackFire", 0.2),
        of_class("AN_Projectile_C", 0.4),
        custom("WSAttack", 0.6),
        hit(0.8),
    ];
    let winners = [("notify_class", 0.4), ("custom_name", 0.6), ("notify_name", 0.8)];
    for (count, (rule, time)) in (2..).zip(winners) {
        let skill = with(all[..count].to_vec());
        assert_eq!((skill.evidence.as_deref(), skill.hits), (Some(rule), vec![time]));
    }
}

#[test]
fn blocking_readying_and_cancelling_are_not_attacks() {
    let cancel =
        json!({"TriggerTime": 1, "Duration": 0.5, "NotifyStateClass": "ANS_SkillCancel_C"});
    for notify in [event("Event.BlockingStart", 1.0), event("Ability.Attack.Ready", 1.0), cancel] {
        let skill = with([notify]);
        assert_eq!((skill.is_attack, skill.damage), (false, 0.0));
    }
}

#[test]
fn a_reload_whose_montage_is_called_attack_is_a_utility() {
    let export = Export::hero().montage("AM_Attack", 2.0, []).skill_of("reload", &["AM_Attack"]);
    assert!(!export.measure().skills[0].is_attack);
}

#[test]
fn a_drawn_projectile_alone_makes_an_attack_with_a_warning_and_no_known_hit() {
    let analysis =
        Export::hero().skill("shot", 2.0, [of_class("AN_ShowFirearmProjectile_C", 0.3)]).analyze();
    let shot = &analysis.characters[0].skills[0];
    assert_attack(shot, "visual_only", "AN_ShowFirearmProjectile_C");
    assert_eq!((shot.hits.len(), shot.damage), (0, 360.0));
    let warning = finding(&analysis.diagnostics, "visual-only", &["DT_Skill.shot"]);
    assert_eq!(warning.severity, Severity::Warning);
}

#[test]
fn a_drawn_projectile_is_no_hit_beside_a_real_one() {
    let skill = with([of_class("AN_ShowFirearmProjectile_C", 0.3), event("Event.AttackFire", 0.9)]);
    assert_attack(&skill, "event_tag", "Event.AttackFire");
    assert_eq!(skill.hits, [0.9]);
}

#[test]
fn a_summon_is_an_attack_when_its_rate_is_above_0() {
    for (rate, is_attack) in [(0.8, true), (0.0, false)] {
        let export = Export::hero().montage("AM_Bite", 2.0, [hit(1.0)]);
        let hero = export.summon("wolf", rate, 20.0, &["AM_Bite"]).measure();
        assert_eq!(hero.skills[0].is_attack, is_attack);
    }
}

#[test]
fn the_profile_can_change_the_keywords_or_decide_for_one_skill() {
    let hero = Export::hero()
        .skill("cleave", 2.0, [of_class("AttackDamagePoint", 0.6)])
        .attack("feint", 3.0, 7.0, 1.0)
        .profile("notifies.attack_keywords = ['AttackWithEquip', 'DamagePoint']")
        .profile("skills.feint.attack = false")
        .measure();
    assert_attack(skill(&hero, "cleave"), "notify_class", "AttackDamagePoint");
    assert!(!skill(&hero, "feint").is_attack);
}
