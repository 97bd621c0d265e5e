//! Every release must open `fixtures/pack-v1` as it is, with these results.

use std::collections::BTreeSet;

use crate::support::{Fight, busy_pack};

#[test]
fn it_opens_with_nothing_to_say_and_has_every_table() {
    let pack = busy_pack();
    assert!(pack.diagnostics().is_empty(), "{}", pack.diagnostics());
    let tables: Vec<_> = pack.counts().into_keys().collect();
    assert_eq!(
        tables.join(" "),
        "actions modifiers policies skills sources statuses teams triggers units"
    );
    assert_eq!(pack.counts()["units"], 3 + 4);
}

#[test]
fn the_knights_combo_deals_30_then_50_and_builds_rage() {
    let mut fight = Fight::manual_between(busy_pack(), "knight", "post");
    fight.cast_by("knight", "slash", "post").at(0.75).cast_by("knight", "slash", "post").at(2.0);
    // Attack 40 at powers 1 and 1.5, less defence 10.
    assert_eq!(fight.hits(), [(0.5, 30.0), (1.75, 50.0)]);
    assert_eq!(fight.resource("knight", "rage"), 20.0);
}

#[test]
fn a_rally_and_a_parry_bring_the_bash_back_sooner() {
    let mut fight = Fight::manual_between(busy_pack(), "knight", "post");
    fight.cast_by("knight", "rally", "knight").at(1.0).cast_by("knight", "bash", "post");
    fight.at(2.0).signal("knight", "parry");
    // Attack 50 at power 0.5, less 10. The rally halves the bash's 6 s, and comes too late for its own 15.
    assert_eq!(fight.hits(), [(1.25, 15.0)]);
    assert_eq!(fight.numbers("cooldown", "seconds"), [15.0, 3.0]);
    assert_eq!(fight.numbers("cooldown_cut", "seconds"), [2.0]);
}

#[test]
fn the_mages_burn_ticks_three_and_a_half_times_and_bursts() {
    let mut fight = Fight::manual_between(busy_pack(), "mage", "post");
    fight.cast_by("mage", "ignite", "post").at(2.0);
    assert_eq!(fight.resource("mage", "mp"), 60.0 - 20.0 + 2.0 * 5.0 + 1.0);
    assert_eq!(
        fight.at(9.0).hits(),
        [(1.5, 15.0), (2.5, 15.0), (3.5, 15.0), (4.0, 7.5), (4.0, 10.0)]
    );
}

#[test]
fn its_team_fights_have_every_kind_of_event() {
    let mut log = Vec::new();
    for seed in 0..10 {
        let mut fight = Fight::between(busy_pack(), "party", "horde");
        fight.battle.reset(seed).unwrap();
        log.extend(fight.at(1.0).signal("knight", "parry").at(60.0).log());
    }
    let seen: BTreeSet<_> = log.iter().map(|entry| entry["kind"].as_str().unwrap()).collect();
    let all = "enter skill_start skill_end interrupt cooldown cooldown_cut hit miss heal resource status_apply \
               status_extend status_end trigger signal summon leave hit_stop fall end";
    assert_eq!(seen, all.split(' ').collect());
}
