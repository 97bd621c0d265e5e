//! Scores and tiers.

use sonmat::Analysis;

use crate::support::*;

/// Characters `c0`, `c1` and so on, whose rotation and burst both have these DPS.
fn roster(dps: &[u32]) -> Export {
    let add = |export: Export, (index, dps): (usize, &u32)| {
        export.character(&format!("c{index}"), [*dps, 0, 0])
    };
    let export = dps.iter().enumerate().fold(Export::default(), add);
    export.profile("tables.characters.base_damage = 'strength'")
}

fn tiers(analysis: &Analysis) -> String {
    let tiers = analysis.characters.iter().map(|character| character.standing.tier.to_string());
    Vec::from_iter(tiers).join(" ")
}

#[test]
fn the_score_weighs_the_simulated_rotation_and_burst_and_the_utility() {
    let export = Export::hero()
        .attack("cut", 3.0, 7.0, 1.0)
        .attack("doom", 6.0, 0.0, 1.0)
        .ultimate()
        .profile("characters.hero.utility = { control = 4, survival = 5, mobility = 1, team = 3 }");
    // Four cuts in the rotation; the ultimate and two cuts in the burst.
    let (rotation, burst) = (152.0, (720.0 + 720.0 + 12.0 * 120.0) / 15.0);
    assert_near(export.measure().standing.score, 0.4 * rotation + 0.3 * burst + 0.3 * 13.0);
    let weighed = export.profile("analysis.weights = { rotation = 1, burst = 0, utility = 2 }");
    assert_near(weighed.measure().standing.score, rotation + 26.0);
}

#[test]
fn utility_that_is_not_rated_counts_as_0() {
    let hero = Export::hero().measure();
    assert_eq!((hero.utility, hero.standing.utility_tier), (None, None));
    assert_near(hero.standing.score, 0.7 * 120.0);
}

#[test]
fn the_plain_score_ranks_unless_the_profile_picks_the_normalised_one() {
    let export = roster(&[110, 100]).profile("characters.c1.utility = 20");
    let plain = export.analyze();
    let (first, second) = (&plain.characters[0].standing, &plain.characters[1].standing);
    assert_all_near(&[first.score, second.score, first.gap_to_next.unwrap()], &[77.0, 76.0, 1.0]);
    assert_all_near(&[first.normalised_score, second.normalised_score], &[70.0, 70.0 / 1.1 + 30.0]);
    assert_near(plain.median_score, 76.5);
    assert_eq!(second.gap_to_next, None);
    assert_eq!(export.profile("analysis.rank_by = 'normalised'").measure().id, "c1");
}

#[test]
fn each_tier_starts_exactly_at_its_share_of_the_median() {
    let analysis = roster(&[130, 129, 115, 114, 105, 104, 100, 99, 90, 89, 75, 74, 10]).analyze();
    assert_eq!(tiers(&analysis), "OP S+ S+ S S A A A A B B C C");
}

#[test]
fn the_bounds_are_settings() {
    let export = roster(&[130, 100, 74]).profile("analysis.tiers = { op = 1.5, b = 0.5 }");
    assert_eq!(tiers(&export.analyze()), "S+ A B");
}

#[test]
fn an_even_roster_has_no_op() {
    assert_eq!(tiers(&roster(&[102, 101, 100, 100, 98]).analyze()), "A A A A A");
}

#[test]
fn dps_and_utility_have_tiers_of_their_own() {
    let analysis = roster(&[140, 100, 70])
        .profile("characters = { c0.utility = 5, c1.utility = 10, c2.utility = 15 }")
        .analyze();
    let both = analysis.characters.iter().map(|character| {
        format!("{} {}", character.standing.dps_tier, character.standing.utility_tier.unwrap())
    });
    assert_eq!(Vec::from_iter(both), ["OP C", "A A", "C OP"]);
}
