//! Several dummies, and dummies with a defence. The hero casts each attack four times in the rotation.

use crate::support::*;

fn hero(profile: &str) -> sonmat::analysis::Character {
    Export::hero().attack("cut", 3.0, 7.0, 1.0).profile(profile).measure()
}

#[test]
fn only_an_area_skill_gains_from_more_targets() {
    assert_near(hero("analysis.targets = 3").simulated.rotation.mean, 152.0);
    let sweeper = hero("analysis.targets = 3\nskills.cut.area = true");
    assert_near(sweeper.simulated.rotation.mean, (4.0 * 3.0 * 360.0 + 26.0 * 120.0) / 30.0);
    assert_near(sweeper.sheet.rotation, (3.0 * 3.0 * 360.0 + 27.0 * 120.0) / 30.0);
}

#[test]
fn a_defence_lessens_hits_by_the_profiles_formula() {
    for (formula, factor) in
        [("", 100.0 / 160.0), ("damage.mitigation = '1 - b.defence / 100'", 0.4)]
    {
        let hero = hero(&format!("analysis.dummy_stats.defence = 60\n{formula}"));
        assert_all_near(
            &[hero.sheet.rotation, hero.simulated.rotation.mean],
            &[144.0 * factor, 152.0 * factor],
        );
    }
}

#[test]
fn further_scenarios_stand_beside_the_one_that_ranks() {
    let hero = hero(
        "skills.cut.area = true\n[analysis.scenarios]\ncrowd.targets = 2\nwall.dummy_stats.defence = 100",
    );
    let found: Vec<f64> =
        hero.other_scenarios.iter().flat_map(|it| [it.rotation.mean, it.burst.mean]).collect();
    assert_all_near(&found, &[200.0, (2.0 * 720.0 + 13.0 * 120.0) / 15.0, 76.0, 76.0]);
    assert_near(hero.simulated.rotation.mean, 152.0);
}

#[test]
fn an_area_skills_dot_ticks_on_every_target() {
    // Each poison deals 200 in 5 s, and the sheet counts it as always up.
    let hero = hero("analysis.targets = 2\nskills.cut = { area = true, dot = 'poison' }");
    assert_near(hero.simulated.rotation.mean, 200.0 + 2.0 * 4.0 * 200.0 / 30.0);
    assert_near(hero.sheet.rotation, (3.0 * 2.0 * 360.0 + 27.0 * 120.0) / 30.0 + 2.0 * 40.0);
}
