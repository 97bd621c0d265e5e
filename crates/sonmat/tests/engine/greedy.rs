//! `greedy` picks the skill with the highest mean damage.

use crate::support::{Fight, pack};

/// Whether the hero takes a gamble with these steps over a sure blow.
fn gambles(steps: &str, sure: f64) -> bool {
    let mut fight = Fight::auto(pack(&format!(
        "
        clock = 'turns'
        [hits.risky]
        {steps}
        == units
        id, hp, skills, policy
        hero, 10, sure;gamble, greedy
        foe, 100000
        == skills
        id, hit
        sure
        gamble, risky
        == actions
        id, skill, do, what, amount
        blow, sure, hit, plain, {sure}"
    )));
    fight.at(0.0).starts() == ["0 gamble"]
}

#[test]
fn rolls_are_weighed_apart_from_each_other() {
    for (steps, mean) in [
        ("lands = 'chance(0.5)'\ndamage = '120 * random()'", 30.0),
        ("lands = 'chance(0.5)'\ndamage = 'if(chance(0.5), 0, 80)'", 20.0),
        ("damage = 'if(chance(0.01), 5000, 1)'", 50.99),
        ("damage = '400 * random() * random()'", 100.0),
    ] {
        assert!(gambles(steps, mean * 0.95) && !gambles(steps, mean * 1.05), "{steps}");
    }
}
