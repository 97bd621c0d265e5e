//! Parties, levels and policies in `sim`, `fight`, `sweep` and `tune`.

use serde_json::json;

use crate::support::{Desk, assert_covers, assert_near, by_id, items};

#[test]
fn a_party_has_its_level_its_statuses_and_a_meter_for_each_unit() {
    let desk = Desk::with_keep("");
    let sim = |flags: &str| desk.json(&format!("sim keep --b ogre --runs 20000 {flags}"));
    assert_covers(&sim("--a ann,cy --level 20")["win_rate_a"], 1.0 - 0.8 * 0.4);
    assert_covers(&sim("--a ann+charm")["win_rate_a"], 0.3);
    // A party that wins has lost nothing, and one that loses has lost all.
    assert_covers(&sim("--a di,ed")["health_left_a"], 0.76);

    let lost = sim("--a ann,bo --set units.*.luck=0");
    assert_near(&by_id(&lost["meters"], "ogre")["damage"], 200.0);
    assert_near(&by_id(&lost["meters"], "bo")["taken"], 100.0);
    assert_near(&by_id(&lost["meters"], "bo")["falls"], 1.0);
    assert_eq!(desk.faults("sim keep --a ann,nobody --b ogre"), ["unknown-unit"]);
}

#[test]
fn a_policy_replaces_a_sides_own_and_is_recorded() {
    let desk = Desk::with_gym();
    desk.write("gym/policies.csv", "id,policy,skill\nonly,plain,swing\n");
    desk.edit("gym/sonmat.toml", "[tables]", "[tables]\npolicies = 'policies.csv'");
    // The mage's tenth blow lands at 9.5 s. The knight needs 300 + 7 x 100 with its cut, and 1,100 is a blow too many without.
    let wins = |flags: &str| {
        desk.json(&format!(
            "sim gym --a knight --b mage --runs 10 --set units.mage.hp=1100 {flags}"
        ))["wins_a"]
            .take()
    };
    assert_eq!([wins(""), wins("--policy plain")], [10, 0]);
    assert_eq!(desk.run("fight gym --a knight --b mage --policy plain --record kept.json").code, 0);
    assert_eq!(desk.run("replay kept.json").code, 0);
}

#[test]
fn a_sweep_takes_a_grid_and_values_that_are_not_numbers() {
    let desk = Desk::with_keep("size = 2");
    let sweep = desk.json("sweep keep --a ann --b ogre --knob units.ann.luck=0.2,level/20 --knob units.ogre.hp=100..200:100");
    assert_eq!(
        sweep["points"],
        json!([[0.2, 100.0], [0.2, 200.0], ["level/20", 100.0], ["level/20", 200.0]])
    );
    for (point, exact) in items(&sweep["series"][0]["points"]).iter().zip([0.2, 0.0, 0.5, 0.0]) {
        assert_covers(point, exact);
    }
    let sweep = desk.json("sweep keep --encounter gate --knob units.*.luck=0.1,0.5");
    for (point, exact) in items(&sweep["series"][0]["points"]).iter().zip([0.19, 0.75]) {
        assert_covers(point, exact);
    }
}

#[test]
fn a_clear_rate_is_a_target() {
    // 1 - 0.6 x (1 - luck) is 0.88 at 0.8, with 0.82 and 0.94 beside it.
    let desk = Desk::with_keep("size = 2\npool = ['gun']");
    let tuning =
        desk.json("tune keep --knob units.ed.luck=0..1:0.1 --target clear_rate.gate=85%..91%");
    assert_near(&tuning["changes"][0]["to"], 0.8);
    assert_eq!(tuning["verified"], true);
}
