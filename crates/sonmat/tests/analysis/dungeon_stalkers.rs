//! The shipped profile, on an export with that game's ids and made-up numbers.

use std::sync::LazyLock;

use serde_json::json;
use sonmat::analysis::{Character, Mechanic};
use sonmat::{Analysis, Severity};

use crate::support::*;

impl Export {
    /// Stats that add up to 75, a base damage of 120 for the physical roles, and an ultimate.
    fn stalker(self, id: &str, ultimate: &str, attacks: bool) -> Self {
        self.character(id, [20, 10, 20]).skill(ultimate, 1.0, attacks.then(|| hit(0.5))).ultimate()
    }

    /// A swing of 2 s that can be cancelled at 1.5 s, beside a better one that must not be picked.
    fn cancels(self, weapon: &str, montage: &str) -> Self {
        let quick = format!("AM_Quick_{weapon}");
        self.montage(montage, 2.0, [hit(0.5), cancel_window(1.0, 0.5)])
            .montage(&quick, 1.0, [hit(0.5)])
            .weapons(&[("other", &[&quick]), (weapon, &[montage])])
    }

    fn cut(self, id: &str) -> Self {
        self.attack(id, 3.0, 7.0, 1.0)
    }
}

static ANALYSIS: LazyLock<Analysis> = LazyLock::new(|| {
    let mut export = Export::default()
        .montage("AM_Pet", 2.0, [hit(1.0)])
        .stalker("hilda", "SK100301", false)
        .cancels("weaponShield", "AM_PC_Hilda_B_Attack_W01_01")
        .stalker("urud", "SK110301", true)
        .cut("SK110204")
        .skill("SK110207", 3.0, [])
        .skill_has(json!({"coolTime": 0}))
        .stalker("nave", "SK120301", true)
        .stalker("baran", "SK130301", true)
        .cancels("twoHandWeapon", "AM_PC_Baran_B_Attack_W01_01")
        .stalker("rio", "SK140301", true)
        .stalker("clad", "SK150301", true)
        .cancels("oneHandWeapon", "AM_PC_Clad_Base_Attack_Mace1")
        .cut("SK150201")
        .stalker("rene", "SK160301", false)
        .cut("SK160203")
        .summon("SK160202", 9.0, 5.0, &["AM_Pet"])
        .summon("SK160206", 9.0, 5.0, &["AM_Pet"])
        .stalker("sinobu", "SK180301", true)
        .stalker("lian", "SK190301", false)
        .cut("SK190201")
        .cut("SK190101")
        .skill("SK190209", 1.0, [])
        .stalker("cazimord", "SK170301", true);
    for (id, name) in [("SK170201", "작열"), ("SK170202", "섬광"), ("SK170203", "날개베기")]
    {
        export = export.cut(id).skill_has(json!({"name": name}));
    }
    // With the held ultimate, 25 skills have a cast time.
    for index in 0..24 {
        export = export
            .skill(&format!("SK1709{index:02}"), 1.0, [])
            .skill_has(json!({"castingTime": 1}));
    }
    let export = export
        .montage("AM_Held", 3.0, [event("Ability.Attack.Ready", 1.25), hit(2.0)])
        .skill_named_has(
            "SK130301",
            json!({"castingTime": 10, "useMontages": ["/Game/A/AM_Held.AM_Held"]}),
        );
    let mut files = export.files();
    files.insert(
        "profile.toml",
        std::fs::read(in_repository("profiles/dungeon-stalkers.toml")).unwrap(),
    );
    analyze(&files)
});

fn stalker(id: &str) -> &'static Character {
    character(&ANALYSIS, id)
}

#[test]
fn every_expectation_is_met() {
    assert_eq!(
        ANALYSIS.checks.iter().filter(|check| check.passed).count(),
        14,
        "{:?}",
        ANALYSIS.checks
    );
}

#[test]
fn the_only_warning_is_for_the_magazine_whose_size_is_not_known() {
    let findings = &ANALYSIS.diagnostics;
    finding(findings, "missing-setting", &["lian", "shots"]);
    assert_eq!(findings.iter().filter(|it| it.severity != Severity::Note).count(), 1, "{findings}");
}

#[test]
fn roles_set_base_damage_and_two_have_a_utility() {
    for (role, damage, members) in [
        ("warrior", 120.0, "hilda baran cazimord"),
        ("ranged", 120.0, "urud lian"),
        ("mage", 110.0, "nave rene"),
        ("assassin", 120.0, "rio sinobu"),
        ("support", 100.0, "clad"),
    ] {
        for member in members.split(' ').map(stalker) {
            assert_eq!(member.role.as_deref(), Some(role));
            assert_near(member.base_damage, damage);
        }
    }
    assert_eq!(
        ["rio", "cazimord", "hilda"].map(|id| stalker(id).utility),
        [Some(13.0), Some(15.0), None]
    );
}

#[test]
fn cancels_the_magazine_the_charge_and_the_passive_shape_basic_attacks() {
    let found = ["hilda", "baran", "clad", "urud", "lian", "rio"].map(|id| stalker(id).sheet.basic);
    assert_all_near(&found, &[80.0, 80.0, 100.0 / 1.5, 6.0 * 120.0 / 8.0, 180.0, 180.0]);
    assert_eq!(stalker("rio").traits.mechanics, [Mechanic::Stacking]);
}

#[test]
fn the_held_skill_takes_its_cast_time_from_the_notify() {
    let held = skill(stalker("baran"), "SK130301");
    assert_eq!((held.held, held.cast_time), (true, 1.25));
}

#[test]
fn dots_and_summons_go_to_their_skills() {
    let dots = |id| {
        let mut dots: Vec<_> = stalker(id).dots.iter().map(|dot| dot.id.as_str()).collect();
        dots.sort_unstable();
        dots.join(" ")
    };
    assert_eq!(["urud", "rene", "cazimord"].map(dots), ["poison", "bleed burn", "burn"]);
    let summons: Vec<f64> =
        stalker("rene").summons.iter().flat_map(|it| [it.life.unwrap(), it.rate]).collect();
    assert_all_near(&summons, &[20.0, 1.2, 60.0, 0.8]);
}

#[test]
fn ultimates_are_dropped_forced_and_buff_as_set() {
    let used =
        ["clad", "sinobu", "rene", "nave"].map(|id| stalker(id).ultimate.as_ref().unwrap().used);
    assert_eq!(used, [false, false, true, true]);
    // After 1 s, 14 s of swings of (20 + 80 + 15) x 1.2 every 1.5 s.
    assert_near(stalker("hilda").sheet.burst, 14.0 * 138.0 / 1.5 / 15.0);
    // With halved cooldowns, both attacks are cast twice.
    assert_near(stalker("lian").sheet.burst, (4.0 * 360.0 + 10.0 * 180.0) / 15.0);
}

#[test]
fn cazimords_skills_are_found_by_their_korean_names() {
    let cazimord = stalker("cazimord");
    let opener: Vec<_> = cazimord.fights.burst.opener.iter().map(|it| it.id.as_str()).collect();
    assert_eq!(opener, ["SK170201", "SK170202", "SK170301"]);
    assert_near(skill(cazimord, "SK170301").damage, 1200.0);
    // Each further cast deals 360 in place of a swing of 120.
    let further = 10.0 * (3.8 + 3.8 + 6.8) / 8.0;
    assert_near(cazimord.parry[2].dps.sheet - cazimord.parry[0].dps.sheet, further * 240.0 / 30.0);
}
