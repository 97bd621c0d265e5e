use sonmat::Analysis;
use sonmat::analysis::{Mechanic, Quality, Style};

use crate::support::*;

/// Rotations of 120, 152, and 120 with four poisons of 400.
fn roster() -> Analysis {
    Export::hero()
        .character("cutter", [20, 10, 10])
        .attack("cut", 3.0, 7.0, 1.0)
        .character("viper", [20, 10, 10])
        .attack("bite", 1.0, 7.0, 1.0)
        .profile("roles.warrior.members = ['hero', 'cutter']\nroles.assassin.members = ['viper']")
        .profile("skills.bite.dot = 'poison'\nanalysis.dummy_hp = 2000")
        .analyze()
}

#[test]
fn a_role_has_its_members_means_and_what_they_share() {
    let analysis = roster();
    let role = |id| analysis.roles.iter().find(|role| role.id.as_deref() == Some(id)).unwrap();
    assert_eq!(role("warrior").members, ["cutter", "hero"]);
    assert_near(role("warrior").rotation, 136.0);
    assert_eq!(role("warrior").shared_style, Some(Style::Basics));
    assert_eq!(role("assassin").shared_mechanics, [Mechanic::Dot]);
}

#[test]
fn strengths_and_weaknesses_are_measured_against_the_role() {
    let analysis = roster();
    let traits = |id| &character(&analysis, id).traits;
    assert!(traits("hero").strengths.is_empty() && traits("cutter").weaknesses.is_empty());
    for (found, ratio) in
        [(&traits("cutter").strengths, 152.0 / 120.0), (&traits("hero").weaknesses, 120.0 / 152.0)]
    {
        assert_eq!(found.len(), 2);
        for standout in found {
            assert!([Quality::Rotation, Quality::Burst].contains(&standout.quality));
            assert_near(standout.over_peers, ratio - 1.0);
        }
    }
}

#[test]
fn one_alone_in_its_role_is_measured_against_the_roster() {
    let analysis = roster();
    let traits = &character(&analysis, "viper").traits;
    let rotation = traits.strengths.iter().find(|it| it.quality == Quality::Rotation).unwrap();
    assert_near(rotation.over_peers, (3600.0 + 4.0 * 400.0) / 30.0 / 136.0 - 1.0);
    assert_eq!(traits.style, Style::Attrition);
}

#[test]
fn a_big_ultimate_makes_a_burst_style_and_a_big_skill_a_skill_style() {
    let hero = || Export::hero().attack("blast", 10.0, 7.0, 1.0);
    assert_eq!(hero().measure().traits.style, Style::Skills);
    assert_eq!(hero().ultimate().measure().traits.style, Style::Burst);
}
