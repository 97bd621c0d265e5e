use crate::support::{Desk, items};

#[test]
fn a_sound_pack_passes_with_its_counts() {
    let result = Desk::new().json("check duel");
    assert_eq!((&result["counts"]["units"], items(&result["diagnostics"]).len()), (&3.into(), 0));
}

#[test]
fn every_fault_is_listed_with_its_place_and_a_mark_under_it() {
    let desk = Desk::new();
    desk.edit("duel/sonmat.toml", "a.atk *", "a.akt *");
    desk.edit("duel/units.csv", "ogre,700", "ogre,7OO");
    let ran = desk.run("check duel --json");
    let document = ran.json();
    let places: Vec<_> = items(&document["diagnostics"])
        .iter()
        .map(|found| (found["file"].as_str().unwrap(), found["line"].as_u64().unwrap()))
        .collect();
    assert_eq!((ran.code, places), (1, vec![("sonmat.toml", 31), ("units.csv", 4)]));
    assert!(
        ran.err.contains("| ^^^^^\n") && ran.err.contains("did you mean `a.atk`?"),
        "{}",
        ran.err
    );
}

#[test]
fn a_folder_that_is_not_there_is_named() {
    let ran = Desk::new().run("check nowhere");
    assert!(ran.code == 1 && ran.err.contains("`nowhere` does not exist"));
}
