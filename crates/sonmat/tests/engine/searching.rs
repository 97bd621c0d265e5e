//! The built-in players inside a battle: in snapshots and recordings, on both clocks, and in fights that never end.

use sonmat::{Control, Discard, Loader, Outcome, Pack, Recording, Setup, Side, Time};

use crate::support::{Fight, in_steps, open, pack, rest_of};

/// Turns with a bench, an action gauge, real time, and real time on a plane.
fn searched_fights() -> Vec<(Pack, Setup)> {
    let fights = [
        ("creatures", "pyrangol,tidespire", "tapirain,calderam"),
        ("gacha", "sora,mirae", "nyx,vesna"),
        ("raid", "paladin,druid", "dragon"),
        ("arena", "hero", "rabble"),
    ];
    let fight = |(example, a, b): (&str, &str, &str)| {
        let pack =
            open(&format!("../../examples/{example}"), Loader::new().set("limits.seconds", "6"));
        let mut setup = pack.versus(a, b).unwrap();
        let party = setup.fighters.iter_mut().filter(|own| own.side == Side::A);
        party.for_each(|own| own.control = Control::Search { rollouts: 12 });
        (pack, setup)
    };
    fights.map(fight).into()
}

#[test]
fn a_searched_fight_is_the_same_at_any_step_from_a_snapshot_and_from_its_recording() {
    for (pack, setup) in searched_fights() {
        let mut battle = pack.battle(setup.clone(), 5).unwrap();
        let whole = rest_of(battle.clone());
        assert!(whole.len() > 20 && in_steps(battle.clone(), &[16_667, 250_000]) == whole);

        let mut resumed = Vec::new();
        while battle.outcome().is_none() {
            battle.advance(Time::from_millis(700), &mut resumed).unwrap();
            battle = pack.restore(&pack.snapshot(&battle).unwrap()).unwrap();
        }
        assert!(resumed == whole);

        let (mut recorder, mut replayed) = (pack.recorder(setup, 5).unwrap(), Vec::new());
        recorder.advance(Time::NEVER, &mut Discard).unwrap();
        let recording =
            Recording::from_bytes("r", &recorder.recording().unwrap().to_bytes()).unwrap();
        recording.replay(&recording.pack().unwrap(), &mut replayed).unwrap();
        assert!(replayed == whole);
    }
}

const YARD: &str = "
    [limits]
    seconds = 300
    == units
    id,   hp,   skills
    hero, 10,   poke;smash;rest
    foe,  9000,
    == skills
    id,    duration, cooldown
    poke,  1,
    smash, 1,        2
    rest,  1,
    == actions
    id, skill, do,  what,  amount
    p,  poke,  hit, plain, 1
    s,  smash, hit, plain, 5";

fn skills_used(control: Control) -> Vec<String> {
    let pack = pack(YARD);
    let mut setup = pack.versus("hero", "foe").unwrap();
    setup.fighters[0].control = control;
    Fight::of(pack, setup).at(299.5).names("skill_start", "skill")
}

#[test]
fn in_real_time_greedy_takes_the_hardest_hit_that_is_ready() {
    assert_eq!(skills_used(Control::Greedy)[..5], ["smash", "poke", "poke", "smash", "poke"]);
}

#[test]
fn in_real_time_random_takes_any_skill_that_is_ready() {
    // A smash comes a third of the time that it is ready, and is then away for two picks: one pick in 3 + 2.
    let used = skills_used(Control::Random);
    let counts =
        ["smash", "poke", "rest"].map(|name| used.iter().filter(|own| *own == name).count());
    assert!(
        counts.iter().zip([60, 120, 120]).all(|(found, mean)| found.abs_diff(mean) < 25),
        "{counts:?}"
    );
}

/// Counts the rollouts of a fight.
struct Rollouts(u32);

impl sonmat::Sink for Rollouts {
    fn event(&mut self, _: Time, _: sonmat::Event) {}

    fn searched(&mut self, appraisal: &sonmat_engine::Appraisal<'_>) {
        self.0 += appraisal.rollouts;
    }
}

#[test]
fn a_search_spends_ever_less_on_a_fight_that_goes_nowhere() {
    let pack = pack(&YARD.replace("hit, plain", "heal, "));
    let mut setup = pack.versus("hero", "hero").unwrap();
    setup.fighters.iter_mut().for_each(|own| own.control = Control::Search { rollouts: 100 });
    let (mut battle, mut spent) = (pack.battle(setup, 1).unwrap(), Rollouts(0));
    assert_eq!(battle.finish(&mut spent).unwrap(), Outcome::TimedOut);
    // The 600 decisions could have had 60,000.
    assert!((100..12_000).contains(&spent.0), "{}", spent.0);
}
