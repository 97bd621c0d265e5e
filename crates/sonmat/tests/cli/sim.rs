use sonmat::{Pack, RunOptions};

use crate::duel_odds::{exact, foe};
use crate::support::{Desk, number, repository};

#[test]
fn sim_agrees_with_the_duels_exact_odds() {
    let desk = Desk::new();
    for (line, atk) in
        [("--b ogre", 52.0), ("--b monster", 36.0), ("--b ogre --set units.ogre.atk=60", 60.0)]
    {
        let (result, (odds, seconds)) =
            (desk.json(&format!("sim duel --a hero --runs 30000 {line}")), exact(&foe(atk)));
        assert_eq!(
            number(&result["wins_a"]) + number(&result["wins_b"]) + number(&result["draws"]),
            30_000.0
        );
        // Twice the 95% interval is four standard errors.
        for (key, truth) in [("win_rate_a", odds), ("seconds", seconds)] {
            assert!(
                (number(&result[key]["mean"]) - truth).abs() < 2.0 * number(&result[key]["ci95"]),
                "{line}: {result}"
            );
        }
        assert!(
            number(&result["win_rate_a"]["ci95"]) < 0.006
                && number(&result["seconds"]["ci95"]) < 0.03
        );
    }
}

#[test]
fn the_intervals_cover_the_exact_odds_about_95_times_in_100() {
    let (pack, (odds, seconds)) =
        (Pack::open(repository().join("examples/duel")).unwrap(), exact(&foe(52.0)));
    let results: Vec<_> = (0..400)
        .map(|seed| pack.sim("hero", "ogre", &RunOptions::default().seed(seed).runs(300)).unwrap())
        .collect();
    let rates = results
        .iter()
        .filter(|result| (result.win_rate_a.mean - odds).abs() <= result.win_rate_a.ci95)
        .count();
    let lengths = results
        .iter()
        .filter(|result| (result.seconds.mean - seconds).abs() <= result.seconds.ci95)
        .count();
    // 380 of 400 are expected, give or take 4.4. All 400 would mean intervals that are too wide.
    assert!(
        (367..=393).contains(&rates) && (367..=393).contains(&lengths),
        "{rates} and {lengths} of 400"
    );
}

#[test]
fn the_bytes_are_the_same_on_1_2_and_7_threads() {
    let desk = Desk::new();
    for flags in ["", "--json"] {
        let outputs = [1, 2, 7].map(|threads| {
            desk.run(&format!("sim duel --a hero --b ogre --runs 1003 --threads {threads} {flags}"))
                .out
        });
        assert!(outputs[0].contains("1003"));
        assert!(outputs[0] == outputs[1] && outputs[1] == outputs[2]);
        assert_ne!(
            outputs[0],
            desk.run(&format!("sim duel --a hero --b ogre --runs 1003 --seed 2 {flags}")).out
        );
    }
}

#[test]
fn a_unit_can_meet_itself_and_going_first_helps() {
    let result = Desk::new().json("sim duel --a hero --b hero --runs 10000");
    assert!((0.52..0.60).contains(&number(&result["win_rate_a"]["mean"])), "{result}");
}

#[test]
fn a_fight_that_fails_is_never_averaged_in_and_its_seed_plays_it_again() {
    let desk = Desk::new();
    let faulty = "duel --a hero --b ogre --set hits.physical.damage=base/(1-chance(0.0001))";
    let runs =
        [1, 7].map(|threads| desk.run(&format!("sim {faulty} --runs 20000 --threads {threads}")));
    assert_eq!((runs[0].code, runs[0].out.as_str()), (1, ""));
    assert_eq!(runs[0].err, runs[1].err);
    let (first_line, _) =
        runs[0].err.split_once("error[undefined-value]").unwrap().1.split_once('\n').unwrap();
    let again =
        desk.run(&format!("fight {faulty} --seed {}", first_line.rsplit(' ').next().unwrap()));
    assert!(again.code == 1 && again.err.contains(first_line), "{}", again.err);
}

#[test]
fn bad_data_exits_with_1_and_bad_usage_with_2() {
    let desk = Desk::new();
    let unknown = desk.run("sim duel --a hero --b oger --json");
    assert_eq!(
        (unknown.code, &unknown.json()["diagnostics"][0]["remedy"]),
        (1, &"did you mean `ogre`?".into())
    );
    for line in [
        "sim duel --a hero",
        "sim duel --a hero --b ogre --runs 0",
        "sim duel --a hero --b ogre --set atk",
    ] {
        assert_eq!(desk.run(line).code, 2, "{line}");
    }
}
