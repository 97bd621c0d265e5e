//! What the engine skips or keeps for speed changes no event.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sonmat::{CommandError, Pack, Refusal, Time};

use crate::support::{Events, Fight, arena, open, pack, rest_of};

/// Speed, health and a status.
type TurnTaker = (u8, u8, &'static str);

/// With a `zero` that the engine cannot see through, each skill goes by the agenda, and each requirement and stat is worked out anew.
fn turn_takers(units: &[TurnTaker], order: &str, active: u8, zero: &str) -> Pack {
    let rows: String = (units.iter().enumerate())
        .map(|(place, (speed, hp, status))| format!("u{place}, {hp}, {speed}, {status}\n"))
        .collect();
    let [a, b] = [0, 1].map(|side| {
        (side..units.len())
            .step_by(2)
            .map(|place| format!("u{place}"))
            .collect::<Vec<_>>()
            .join(";")
    });
    let drift = zero.replace("pace", "vigour");
    let speed = if order == "speed" { "speed = 'pace'" } else { "" };
    pack(&format!(
        "
        clock = 'turns'
        [turns]
        order = '{order}'
        active = {active}
        {speed}
        [limits]
        seconds = 30
        [defaults.units]
        skills = 'jab;cut;stumble;bleed_out;glance'
        policy = 'random'
        [defaults.skills]
        duration = '{zero}'
        cooldown = '{zero}'
        [stats]
        vigour = 1
        might = '2 * pace + {drift}'
        capped = {{ value = '3 * pace', max = 5 }}
        == units
        id, hp, pace, statuses
        {rows}== teams
        id, units
        a, {a}
        b, {b}
        == skills
        id, cooldown, cost_hp, priority, requires
        jab
        cut, 2, , , b.stacks.bleeding == {zero}
        stumble, , , 1
        bleed_out, , 3
        glance, , , , a.stacks.bleeding == {zero}
        == statuses
        id, duration, period, stuns
        bleeding, 3, 1
        dazed, 1, , yes
        seen, 0
        thorny
        taxed
        echoing
        == modifiers
        id, status, stat, kind, value
        weak, bleeding, might, percent, -0.5
        slow, bleeding, capped, flat, -2
        faint, bleeding, vigour, flat, 1
        == triggers
        id, status, on
        thorns, thorny, hit_taken
        tax, taxed, skill_start
        echo, echoing, skill_end
        == actions
        id, skill, status, trigger, at, do, what, amount, target
        jab, jab, , , , hit, plain, might + capped + vigour * random()
        cut, cut, , , , apply, bleeding
        trip, stumble, , , , apply, dazed, chance(0.5), self
        fall_on, stumble, , , , hit, plain, 7
        pour, bleed_out, , , , hit, plain, 6, enemies
        look, glance, , , , apply, seen, , self
        bleed, , bleeding, , tick, hit, plain, 1
        fade, , seen, , expire, hit, plain, 1
        prick, , , thorns, , hit, plain, 2
        pay, , , tax, , hit, plain, 2, self
        ring, , , echo, , hit, plain, 1"
    ))
}

fn events(pack: &Pack, seed: u64) -> Events {
    rest_of(pack.battle(pack.versus("a", "b").unwrap(), seed).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn turns_by_the_short_ways_are_those_by_the_long_ways(
        units in prop::collection::vec((1..4u8, 1..40u8, prop::sample::select(vec!["", "", "thorny", "taxed", "echoing"])), 2..8),
        order in prop::sample::select(vec!["speed", "alternate"]),
        active in 1..3u8,
        seed: u64,
    ) {
        let [short, long] = ["0", "0 * pace"].map(|zero| events(&turn_takers(&units, order, active, zero), seed));
        prop_assert_eq!(short, long);
    }
}

#[test]
fn a_battle_that_is_reset_is_a_new_one() {
    let creatures = open("../../examples/creatures", sonmat::Loader::new());
    for (pack, [a, b]) in [(creatures, ["red", "blue"]), (arena(), ["hero", "rabble"])] {
        let new = |seed| pack.battle(pack.versus(a, b).unwrap(), seed).unwrap();
        let mut used = new(0);
        for seed in 1..6 {
            used.advance(Time::from_millis(7000 * seed), &mut sonmat::Discard).unwrap();
            used.reset(seed).unwrap();
            assert_eq!(rest_of(used.clone()), rest_of(new(seed)));
        }
    }
}

/// `brand` asks that its target lack `branded`, which comes after this many other statuses.
fn branders(others: usize) -> Pack {
    let others: String = (0..others).map(|place| format!("other{place}\n")).collect();
    pack(&format!(
        "
        == units
        id, hp, skills
        hero, 10, brand
        foe, 10, brand
        == skills
        id, requires
        brand, b.stacks.branded == 0
        == statuses
        id, duration
        {others}branded, 2
        == actions
        id, skill, do, what
        burn_in, brand, apply, branded"
    ))
}

#[test]
fn a_status_bars_a_skill_wherever_it_stands_in_its_table_and_after_a_restore() {
    let unmet = Some(CommandError::Refused(Refusal::RequirementUnmet));
    for (before, after) in [(0, 0), (63, 63), (64, 64), (0, 64), (64, 1)] {
        let mut fight = Fight::manual(branders(before));
        fight.cast("brand").at(1.0);
        let snapshot = fight.pack.snapshot(&fight.battle).unwrap();
        let refusal = |fight: &Fight, [unit, target]: [&str; 2]| {
            let brand = fight.pack.skill("brand").unwrap();
            fight.battle.can_cast(fight.id(unit), brand, fight.id(target)).err()
        };
        assert_eq!(refusal(&fight, ["hero", "foe"]), unmet);
        if before == after {
            fight.battle = fight.pack.restore(&snapshot).unwrap();
        } else {
            fight.pack = branders(after);
            fight.pack.reload(&mut fight.battle, &mut sonmat::Discard).unwrap();
        }
        assert_eq!(refusal(&fight, ["hero", "foe"]), unmet);
        assert_eq!(refusal(&fight, ["foe", "hero"]), None);
        assert_eq!(refusal(fight.at(2.0), ["hero", "foe"]), None);
    }
}
