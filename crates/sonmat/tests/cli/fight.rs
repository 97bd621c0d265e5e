use crate::support::{Desk, number};

#[test]
fn each_hit_shows_arithmetic_that_adds_up() {
    let events = Desk::new().run("fight duel --a hero --b ogre --json").lines();
    let mut health = 700.0;
    for hit in events.iter().filter(|event| event["kind"] == "hit" && event["unit"] == "hero") {
        let step = |name: &str| number(&hit["steps"][name]);
        let critical = if step("critical") == 1.0 { 1.8 } else { 1.0 };
        assert!((34.0..42.4).contains(&step("base")));
        assert_eq!(number(&hit["damage"]), (step("base") * critical * step("guard")).floor());
        health = (health - number(&hit["damage"])).max(0.0);
        assert_eq!(number(&hit["hp"]), health);
    }
    assert!(health < 700.0);
    assert_eq!(events.last().unwrap()["kind"], "end");
}

#[test]
fn the_step_changes_nothing() {
    let desk = Desk::new();
    let logs = [7, 200, 1_000_000].map(|step| {
        desk.run(&format!("fight roster --a vesper --b nyx --json --step-ms {step}")).out
    });
    assert!(logs[0].contains("\"hit\"") && logs[0] == logs[1] && logs[1] == logs[2]);
}

#[test]
fn any_fight_of_a_run_can_be_played_alone() {
    let desk = Desk::new();
    let end = |index| {
        desk.run(&format!("fight duel --a hero --b ogre --seed 9 --index {index} --json"))
            .lines()
            .pop()
            .unwrap()
    };
    let ends: Vec<_> = (0..5).map(end).collect();
    let run = desk.json("sim duel --a hero --b ogre --seed 9 --runs 5");
    assert_eq!(run["wins_a"], ends.iter().filter(|end| end["winner"] == "a").count());
    assert!(
        (number(&run["seconds"]["mean"])
            - ends.iter().map(|end| number(&end["t"])).sum::<f64>() / 5.0)
            .abs()
            < 1e-9
    );
}
