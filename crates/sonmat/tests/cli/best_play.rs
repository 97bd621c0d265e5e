//! `analyze` ranks by competent play, and `matrix` solves the metagame.

use crate::support::{Desk, assert_covers, by_id, items, number};

/// A shot fells its target as often as its skill says, and then the ogre fells the hero. Ann's list has her worse shot first.
fn range() -> Desk {
    let desk = Desk::new();
    desk.pack(
        "range",
        "[hits.shot]\ndamage = 'if(chance(skill.aim), 100, 0)'\n[hits.roar]\ndamage = '100'\n\
         [analysis.encounters.gate]\nagainst = 'ogre'\nsize = 1",
        &[
            ("units", "id,ranked,hp,skills ann,,100,wild;aimed bo,,100,fair cy,,100,fair ogre,no,100,roar"),
            ("skills", "id,duration,hit,aim wild,1,shot,0.2 aimed,1,shot,0.8 fair,1,shot,0.5 roar,1.5,roar,"),
        ],
    );
    desk
}

#[test]
fn a_character_is_ranked_by_good_play_and_has_a_range() {
    let document = range().json("analyze range --no-proposals");
    let ann = by_id(&document["characters"], "ann");
    for (way, exact) in [("own", 0.2), ("careless", 0.5), ("competent", 0.8), ("best", 0.8)] {
        assert_covers(&ann["play"][way], exact);
    }
    assert_eq!(ann["tier"], "OP");
}

#[test]
fn the_packs_own_play_can_be_asked_for() {
    let document = range().json("analyze range --no-proposals --policy pack");
    let ann = by_id(&document["characters"], "ann");
    assert_covers(&ann["play"]["competent"], 0.2);
    assert_covers(&ann["play"]["best"], 0.8);
    assert_eq!(ann["tier"], "C");
}

#[test]
fn clones_share_one_place_in_the_equilibrium() {
    let desk = Desk::new();
    desk.pack(
        "hands",
        "[hits.blow]\ndamage = '10 * effectiveness'",
        &[
            (
                "units",
                "id,hp,elements,skills r1,100,rock,throw r2,100,rock,throw r3,100,rock,throw \
                 paper,100,paper,wrap scissors,100,scissors,cut pebble,50,rock,throw",
            ),
            (
                "skills",
                "id,duration,hit,element throw,1,blow,rock wrap,1,blow,paper cut,1,blow,scissors",
            ),
            (
                "chart",
                "attack,defence,multiplier rock,scissors,1.5 scissors,paper,1.5 paper,rock,1.5",
            ),
        ],
    );
    let document = desk.json("matrix hands --runs 2000");
    let exact = [1.0 / 9.0, 1.0 / 9.0, 1.0 / 9.0, 1.0 / 3.0, 1.0 / 3.0, 0.0];
    assert_eq!(items(&document["nash"]).len(), exact.len());
    for (share, exact) in items(&document["nash"]).iter().zip(exact) {
        assert!((number(share) - exact).abs() < 0.01, "{}", document["nash"]);
    }
}
