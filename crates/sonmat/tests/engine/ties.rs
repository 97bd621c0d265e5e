//! By default the seat decides nothing.

use sonmat::{Loader, Pack, RunOptions};

use crate::support::{Fight, open, pack_with};

const TWINS: &str = "
    == units
    id,   hp, skills
    twin, 30, jab
    == skills
    id,  duration
    jab, 1
    == actions
    id,  skill, at,  do,  what,  amount
    jab, jab,   end, hit, plain, 10";

/// Both are poisoned in the first round, and nothing else happens.
const TOADS: &str = "
    clock = 'turns'
    == units
    id,   hp, skills
    twin, 30, lick
    == skills
    id
    lick
    == statuses
    id,     period
    poison, 1
    == actions
    id,   skill, status, at,   do,    what,   amount
    lick, lick,  ,       ,     apply, poison
    tick, ,      poison, tick, hit,   plain,  10";

/// Side A's wins less side B's, in standard deviations of a fair coin.
fn lead(pack: &Pack, unit: &str) -> f64 {
    let matchup = pack.sim(unit, unit, &RunOptions::default().runs(1000)).unwrap();
    let [a, b] = [matchup.wins_a, matchup.wins_b].map(|wins| wins as f64);
    assert!(a + b > 500.0);
    (a - b) / (a + b).sqrt()
}

#[test]
fn any_unit_against_itself_wins_half_on_both_clocks() {
    let example = |name| open(&format!("../../examples/{name}"), Loader::new());
    let in_turns = |text: &str| pack_with(&format!("clock = 'turns'\n{text}"), &[]);
    let gauge = TOADS.replace(
        "== units",
        "[turns]\norder = 'gauge'\nspeed = 'pace'\n[stats]\npace = 100\n== units",
    );
    for (pack, unit) in [
        (pack_with(TWINS, &[]), "twin"),
        (in_turns(TWINS), "twin"),
        (pack_with(TOADS, &[]), "twin"),
        (pack_with(&gauge, &[]), "twin"),
        (example("arena"), "grunt"),
        (example("arena"), "archer"),
        (example("roster"), "brenna"),
        (example("gacha"), "sunrise"),
    ] {
        let lead = lead(&pack, unit);
        assert!(lead.abs() < 3.5, "{unit} leads by {lead}");
    }
}

#[test]
fn with_ties_by_the_setup_side_a_strikes_first() {
    let matchup = pack_with(TWINS, &[("rules.ties", "setup")])
        .sim("twin", "twin", &RunOptions::default().runs(50))
        .unwrap();
    assert_eq!((matchup.wins_a, matchup.win_rate_a.ci95), (50, 0.0));
}

#[test]
fn lethal_blows_at_one_instant_can_trade() {
    for text in [TWINS, TOADS] {
        let mut fight =
            Fight::between(pack_with(text, &[("rules.blows_trade", "true")]), "twin", "twin");
        assert_eq!(fight.at(9.0).times("fall"), [3.0, 3.0]);
        assert_eq!(fight.battle.outcome(), Some(sonmat::Outcome::Draw));
    }
}
