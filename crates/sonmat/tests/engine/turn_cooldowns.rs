//! A cooldown that counts its user's turns blocks the same turns under every order.

use sonmat::{Battle, Command, CommandError, Control, Pack, Refusal};

use crate::support::{Fight, pack_with};

const ORDERS: [&str; 3] = ["gauge", "speed", "alternate"];

/// Under each order the hero has one turn a round, and goes first. The foe only passes.
const DUEL: &str = "
    clock = 'turns'
    [turns]
    speed = 'spd'
    [limits]
    seconds = 12
    == units
    id,   hp,   spd, skills
    hero, 100,  100, smash;jab
    foe,  1000, 50
    == skills
    id,    cooldown, cooldown_clock
    smash, 2,        turns
    jab
    == actions
    id,    skill, do,  what,  amount
    smash, smash, hit, plain, 30
    jab,   jab,   hit, plain, 10";

fn duel(order: &str, tables: &str, cells: &[(&str, &str)]) -> Pack {
    pack_with(&format!("{DUEL}\n{tables}"), &[&[("turns.order", order)], cells].concat())
}

/// The first letters of the first six skills that are started.
fn casts(mut fight: Fight) -> String {
    let skills = fight.at(11.0).names("skill_start", "skill");
    skills.iter().take(6).map(|skill| &skill[..1]).collect()
}

/// What the host is told of the hero's smash: why it is refused, and its charges.
fn smash(fight: &Fight, battle: &Battle) -> (Option<Refusal>, u16) {
    let hero = fight.id("hero");
    let (skill, answer) = battle.options(hero, fight.id("foe")).next().unwrap();
    let refusal = answer.err().map(|error| match error {
        CommandError::Refused(refusal) => refusal,
        fault => panic!("{fault}"),
    });
    (refusal, battle.charges(hero, skill).unwrap())
}

const READY: (Option<Refusal>, u16) = (None, 1);
const BLOCKED: (Option<Refusal>, u16) = (Some(Refusal::OnCooldown), 0);

#[test]
fn a_cooldown_of_2_blocks_one_turn_and_a_cooldown_of_1_none() {
    for order in ORDERS {
        for (cooldown, expected) in [("1", "ssssss"), ("2", "sjsjsj"), ("3", "sjjsjj")] {
            let pack = duel(order, "", &[("skills.smash.cooldown", cooldown)]);
            assert_eq!(casts(Fight::auto(pack)), expected, "{order}, {cooldown}");
        }
    }
}

#[test]
fn the_search_smashes_every_other_turn() {
    // 30 + 10 + 30 + 10 + 30 is the only way to deal 110 in the five turns that there are.
    for order in ORDERS {
        let seconds = if order == "gauge" { "5.5" } else { "5" };
        let pack = duel(order, "", &[("units.foe.hp", "110"), ("limits.seconds", seconds)]);
        let mut setup = pack.versus("hero", "foe").unwrap();
        setup.fighters[0].control = Control::Search { rollouts: 200 };
        assert_eq!(casts(Fight::of(pack, setup)), "sjsjs", "{order}");
    }
}

#[test]
fn a_policys_condition_counts_the_turn_that_it_chooses_for() {
    // After a smash in turn 1, the cooldown has 2 left in turn 2 and 1 in turn 3. The hero passes in turn 2.
    let policy = "== policies
        id,    policy, skill, if
        smash, timed,  smash
        jab,   timed,  jab,   a.cooldown.smash == 1";
    for order in ORDERS {
        let cells = [("skills.smash.cooldown", "3"), ("units.hero.policy", "timed")];
        let mut fight = Fight::auto(duel(order, policy, &cells));
        fight.at(11.0);
        let (times, skills) = (fight.times("skill_start"), fight.names("skill_start", "skill"));
        assert_eq!(skills[..3], ["smash", "jab", "smash"], "{order}");
        assert_eq!([times[1] - times[0], times[2] - times[0]], [2.0, 3.0], "{order}");
    }
}

#[test]
fn the_host_is_offered_the_skill_in_turn_3_and_a_restored_battle_agrees() {
    for order in ORDERS {
        let mut fight = Fight::against_policy(duel(order, "", &[]));
        fight.cast("smash");
        assert_eq!(smash(&fight, &fight.battle), BLOCKED, "{order}");
        assert_eq!(fight.try_cast("hero", "smash", "foe"), Err(Refusal::OnCooldown.into()));
        fight.cast("jab");
        assert_eq!(smash(&fight, &fight.battle), READY, "{order}");
        let restored = fight.pack.restore(&fight.pack.snapshot(&fight.battle).unwrap()).unwrap();
        assert_eq!(smash(&fight, &restored), READY, "{order}");
        fight.cast("smash");
        assert_eq!(casts(fight), "sjs", "{order}");
    }
}

#[test]
fn a_free_action_belongs_to_the_turn_that_the_host_is_choosing_for() {
    for order in ORDERS {
        let mut fight =
            Fight::against_policy(duel(order, "", &[("skills.smash.takes_turn", "no")]));
        fight.at(5.0).cast("smash");
        // The rest of turn 1, then turns 2 and 3.
        for expected in [BLOCKED, BLOCKED, READY] {
            assert_eq!(smash(&fight, &fight.battle), expected, "{order}");
            fight.send(Command::Pass { unit: fight.id("hero") }).unwrap();
        }
    }
}

#[test]
fn an_extra_turn_counts_as_one_turn() {
    // Each smash gives an extra turn. Cast in turn 1, it is ready in turn 1 + the cooldown.
    for order in ORDERS {
        for (cooldown, expected) in [("2", "sjsjsj"), ("3", "sjjsjj")] {
            let cells = [("skills.smash.cooldown", cooldown)];
            let mut fight = Fight::auto(duel(order, "again, smash, extra_turn", &cells));
            let turns = fight.at(1.0).names("turn", "unit");
            assert_eq!(turns[..2], ["hero", "hero"], "{order}");
            assert_eq!(casts(fight), expected, "{order}, {cooldown}");
        }
    }
}

#[test]
fn a_skill_that_an_extra_turn_uses_first_costs_the_turn_that_was_planned_for_it() {
    // The hero plans a smash for round 1, and the faster foe gives it an extra turn, in which it smashes.
    // That is turn 1. The planned smash is refused in turn 2, and round 2 is turn 3.
    let tables = "gift, gift, extra_turn, , , target
        == skills more
        id,   cooldown
        gift, 99";
    let text = format!("{DUEL}\n{tables}").replace("what,  amount", "what, amount, target");
    let cells = [("turns.order", "speed"), ("units.foe.spd", "200"), ("units.foe.skills", "gift")];
    let mut fight = Fight::auto(pack_with(&text, &cells));
    assert_eq!(fight.at(2.0).starts(), ["0 gift", "0 smash", "1 smash", "2 jab"]);
}

#[test]
fn a_trigger_at_the_end_of_anothers_turn_does_not_count_the_coming_one() {
    // As its turn ends, the foe hits for what is left of the smash's cooldown: 2 in turn 1, and 1 in turn 2.
    let tables = "== statuses
        id
        watch
        == triggers
        id,   status, on
        peek, watch,  turn_end";
    for order in ORDERS {
        let text = format!("{DUEL}\npeek, , hit, plain, b.cooldown.smash, peek\n{tables}")
            .replace("what,  amount", "what, amount, trigger");
        let cells =
            [("turns.order", order), ("units.foe.statuses", "watch"), ("units.foe.spd", "99")];
        let mut fight = Fight::auto(pack_with(&text, &cells));
        assert_eq!(fight.at(2.5).numbers("hit", "damage")[..4], [30.0, 2.0, 10.0, 1.0], "{order}");
    }
}

#[test]
fn actions_that_are_planned_ahead_keep_to_the_cooldown() {
    let cells = [("turns.plan_ahead", "true"), ("turns.actions", "2")];
    let mut fight = Fight::auto(duel("speed", "", &cells));
    let starts = fight.at(4.5).starts();
    let smashes: Vec<_> = starts.iter().filter(|own| own.ends_with("smash")).collect();
    assert_eq!(smashes, ["0 smash", "2 smash", "4 smash"]);
}
