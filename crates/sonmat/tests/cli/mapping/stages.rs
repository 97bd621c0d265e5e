//! Teams with members, as stages.

use serde_json::json;

use crate::support::{Desk, by_id, items, number, repository};

/// A hero has one shot of `level * power`, and then falls. So it needs the level at which that reaches the enemy's health.
#[test]
fn each_character_who_fights_alone_gets_the_level_that_it_needs() {
    let desk = Desk::new();
    desk.pack(
        "game",
        "rules.level = 'level'\nanalysis.max_level = 300\nstats = { level = 1, more = 0 }\nhits.shot.damage = 'a.power * a.level'",
        &[
            ("units", "id,ranked,hp,power,skills ann,,1,10,shot bo,,1,4,shot ogre,no,100*level+more,1,roar"),
            ("skills", "id,duration,cooldown,hit shot,1,999,shot roar,2,0,shot"),
            ("teams", "id,more late,0 early,20 never,0"),
            ("members", "team,unit,level early,ogre,1 late,ogre,10 never,ogre,20"),
            ("stages", "id,size early,1 late,1 never,1"),
        ],
    );
    let analysis = desk.json("analyze game --out report --no-proposals");
    let needs = |stage: &serde_json::Value| {
        let [ann, bo] = ["ann", "bo"].map(|id| &by_id(&stage["members"], id)["level_needed"]);
        json!([stage["id"], stage["level"], ann, bo])
    };
    assert_eq!(
        items(&analysis["encounters"]).iter().map(needs).collect::<Vec<_>>(),
        [
            json!(["early", 1, 12, 30]),
            json!(["late", 10, 100, 250]),
            json!(["never", 20, 200, null])
        ]
    );
    assert!(desk.read("report/report.md").contains("bo needs"));
}

#[test]
fn a_real_games_seven_sheets_give_its_monsters_and_stages() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES").map(std::path::PathBuf::from) else {
        return;
    };
    let (desk, profile) = (
        Desk::new(),
        std::fs::read_to_string(repository().join("profiles/nine-chronicles.toml")).unwrap(),
    );
    assert!(profile.lines().count() < 150);
    desk.copy(&samples.join("nine-chronicles"), "game");
    desk.write("game/profile.toml", profile);
    let pack = sonmat::Pack::open(desk.path("game")).unwrap();
    assert_eq!((pack.diagnostics().len(), pack.counts()["teams"]), (0, 520));
    let rules = &pack.compiled().rules;
    let skills = &rules.units[pack.compiled().unit("201001").unwrap()].skills;
    assert_eq!(
        skills.iter().map(|skill| rules.skills[*skill].id.as_str()).collect::<Vec<_>>(),
        ["120000", "120001", "100000"]
    );
    // The third wave is four of 202000 at level 48, and the stage adds 20%.
    let setup = pack.versus("100010", "stage_51").unwrap();
    let last: Vec<_> = setup.fighters.iter().filter(|fighter| fighter.wave == 2).collect();
    assert_eq!(
        last.iter().map(|fighter| rules.units[fighter.kind].id.as_str()).collect::<Vec<_>>(),
        ["202000"; 4]
    );
    assert_eq!(
        last[0].stats[..2].iter().map(|(_, value)| *value).collect::<Vec<_>>(),
        [48.0, 20.0]
    );
    // A separate port of the game's rules, with its own queue of turns, clears this in 53% of its fights.
    let rate = number(
        &desk.json("sim game --a 100010 --b stage_50 --level 69 --runs 800")["win_rate_a"]["mean"],
    );
    assert!((0.47..0.60).contains(&rate), "{rate}");
}
