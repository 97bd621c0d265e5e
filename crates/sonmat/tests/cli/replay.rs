use crate::support::Desk;

const RECORD: &str = "fight duel --a hero --b ogre --seed 4 --record duel.json --json";

#[test]
fn a_recording_plays_the_same_lines_with_its_overrides_and_without_its_folder() {
    let desk = Desk::new();
    desk.json("new arena --template arena");
    for fight in [
        "duel --a hero --b ogre --set units.ogre.atk=70",
        "arena --a hero --b boss",
        "roster --a vesper --b nyx",
    ] {
        let played = desk.run(&format!("fight {fight} --step-ms 7 --record fight.json --json"));
        std::fs::remove_dir_all(desk.path(fight.split(' ').next().unwrap())).unwrap();
        let again = desk.run("replay fight.json --json");
        assert!(again.code == 0 && again.out == played.out, "{}", again.err);
    }
}

#[test]
fn a_replay_under_edited_tables_says_at_which_event_it_diverges() {
    let desk = Desk::new();
    let lines = desk.run(RECORD).lines();
    desk.edit("duel/units.csv", "700,52", "700,92");
    let own = desk.run("replay duel.json");
    assert!(own.code == 0 && own.err.contains("warning[other-rules]"));
    let edited = desk.run("replay duel.json --pack duel --json");
    // The first line is the fight's heading, so the ogre's first hit has the number of its place.
    let first =
        lines.iter().position(|line| line["kind"] == "hit" && line["unit"] == "ogre").unwrap();
    assert!(
        edited.code == 1 && edited.err.contains(&format!("diverges at event {first}:")),
        "{}",
        edited.err
    );
    assert_eq!(edited.lines()[..first], lines[..first]);
}

#[test]
fn a_recording_that_is_cut_changed_or_from_a_later_version_is_refused() {
    let desk = Desk::new();
    desk.run(RECORD);
    let whole = desk.read("duel.json");
    for (text, code) in [
        (whole[..whole.len() / 2].to_owned(), "damaged-file"),
        (whole.replace("\"seed\":\"4\"", "\"seed\":\"5\""), "damaged-file"),
        (whole.replacen("\"format\":2", "\"format\":3", 1), "unknown-format"),
        ("[]".to_owned(), "damaged-file"),
    ] {
        desk.write("bad.json", text);
        let ran = desk.run("replay bad.json");
        assert!(ran.code == 1 && ran.err.contains(code), "{}", ran.err);
    }
}

#[test]
fn recording_replaces_no_other_kind_of_file_and_the_arithmetic_comes_on_request() {
    let desk = Desk::new();
    assert!(
        desk.run("fight duel --a hero --b ogre --record duel/units.csv")
            .err
            .contains("would-overwrite")
    );
    let shows_steps = |flag: &str| {
        desk.run(&format!("fight duel --a hero --b ogre {flag}")).out.contains("guard 1")
    };
    assert_eq!([shows_steps(""), shows_steps("--explain")], [false, true]);
}

#[test]
fn the_lab_works_on_both_games_as_they_are() {
    let desk = Desk::new();
    for (game, knob) in
        [("idle", "units.dragon.level=1..9:4"), ("arena", "units.warden.atk=20..140:60")]
    {
        desk.json(&format!("new {game} --template {game}"));
        assert_eq!(desk.json(&format!("sim {game} --a hero --b boss --runs 10"))["timeouts"], 0);
        desk.json(&format!("matrix {game} --runs 2"));
        desk.json(&format!("tune {game} --a hero --b boss --knob {knob} --target win_rate=0.9..1 --runs 8 --out p.toml {}", crate::support::BRIEF));
        let analysis = desk
            .json(&format!("analyze {game} --runs 4 --out report --set analysis.search_budget=2"));
        assert!(
            crate::support::items(&analysis["characters"])
                .iter()
                .all(|unit| crate::support::number(&unit["sheet"]["basic"]) > 0.0)
        );
    }
}
