use serde_json::json;
use sonmat::analysis::{Lane, Timeline};

use crate::support::*;

fn lane<'a>(timeline: &'a Timeline, id: &str) -> &'a Lane {
    timeline.lanes.iter().find(|lane| lane.source.id == id).unwrap()
}

#[test]
fn a_timeline_has_each_cast_hit_and_cooldown() {
    let timeline = Export::hero().attack("cut", 3.0, 7.0, 1.0).measure().fights.rotation.timeline;
    let cut = lane(&timeline, "cut");
    assert_eq!(cut.casts, [[0.0, 1.0], [8.0, 9.0], [16.0, 17.0], [24.0, 25.0]]);
    assert_all_near(cut.hits.as_flattened(), &[0.5, 360.0, 8.5, 360.0, 16.5, 360.0, 24.5, 360.0]);
    assert_eq!((cut.idle, lane(&timeline, "").hits.len()), (Some(0.0), 26));
}

#[test]
fn a_skill_that_waits_for_a_swing_wastes_cooldown_time() {
    // It is back at 7.5, 15.5 and 23.5 s, each time halfway through a swing.
    let timeline = Export::hero().attack("cut", 3.0, 6.5, 1.0).measure().fights.rotation.timeline;
    assert_near(lane(&timeline, "cut").idle.unwrap(), 1.5);
}

#[test]
fn a_dots_uptime_is_its_share_of_the_window() {
    let hero =
        Export::hero().attack("cut", 3.0, 7.0, 1.0).profile("skills.cut.dot = 'poison'").measure();
    let poison = &hero.fights.rotation.timeline.statuses[0];
    assert_eq!(poison.spans, [[0.5, 5.5], [8.5, 13.5], [16.5, 21.5], [24.5, 29.5]]);
    assert!(poison.on_enemy);
    assert_near(poison.uptime, 20.0 / 30.0);
}

#[test]
fn mana_that_comes_in_at_a_full_pool_is_wasted() {
    // Of 0.34 a second, only the 1 that each of four casts spends finds room.
    let hero =
        Export::hero().attack("cut", 3.0, 7.0, 1.0).skill_has(json!({"manaCost": 1})).measure();
    let mana = &hero.fights.rotation.timeline.resources[0];
    assert_all_near(&[mana.max, mana.wasted], &[50.0, 0.34 * 30.0 - 4.0]);
}
