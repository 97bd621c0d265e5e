use crate::support::*;

const PATCH: &str = include_str!("../fixtures/patch-v1.toml");

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("patch.toml", PATCH);
    desk
}

#[test]
fn a_patch_of_format_1_does_on_any_command_what_editing_the_cells_does() {
    let desk = desk();
    desk.copy(&desk.path("duel"), "edited");
    desk.edit("edited/units.csv", "ogre,700,52,16,0.05", "ogre,700,60,16,0.1");
    for (command, flags) in [
        ("fight", "--a hero --b ogre"),
        ("sim", "--a hero --b ogre --runs 100"),
        ("matrix", "--runs 100"),
        ("weights", "--a ogre --runs 20"),
        ("sweep", "--a ogre --knob units.ogre.dex=10..20:10 --runs 10"),
    ] {
        let out = |pack: &str| desk.run(&format!("{command} {pack} {flags} --json")).out;
        assert_eq!(out("duel --patch patch.toml"), out("edited"), "{command}");
        assert_ne!(out("duel"), out("edited"), "{command}");
    }
    assert_eq!(
        desk.run("check edited --patch patch.toml").code,
        0,
        "an applied patch is not stale"
    );
}

#[test]
fn a_stale_patch_is_refused_with_the_value_that_moved() {
    let desk = desk();
    desk.edit("duel/units.csv", "700,52", "700,55");
    for command in ["sim duel --a hero --b ogre", "analyze duel --runs 2"] {
        let ran = desk.run(&format!("{command} --patch patch.toml"));
        assert_eq!(ran.code, 1, "{command}");
        assert!(
            ["stale-patch", "units.ogre.atk", "55"].iter().all(|part| ran.err.contains(part)),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_patch_of_a_later_format_is_refused() {
    let desk = desk();
    desk.edit("patch.toml", "format = 1", "format = 2\nnovelty = true");
    let ran = desk.run("sim duel --a hero --b ogre --patch patch.toml");
    assert!(ran.code == 1 && ran.err.contains("unknown-format"), "{}", ran.err);
}

#[test]
fn with_its_proposals_the_roster_has_no_outlier_and_the_promised_figures() {
    let desk = Desk::new();
    let before = desk.json("analyze roster --out one");
    let after = desk.json("analyze roster --out two --patch one/proposals.toml");
    let outliers = |analysis: &serde_json::Value| {
        items(&analysis["characters"])
            .iter()
            .filter(|it| it["tier"] == "OP" || it["tier"] == "C")
            .count()
    };
    assert!(outliers(&before) > 0 && items(&before["proposals"]).len() >= outliers(&before));
    assert_eq!((outliers(&after), items(&after["proposals"]).len()), (0, 0));
    for proposal in items(&before["proposals"]) {
        let found = by_id(&after["characters"], proposal["character"].as_str().unwrap());
        assert_eq!(proposal["verified"], true);
        for key in ["tier", "score", "over_median"] {
            assert_eq!(proposal["after"][key], found[key], "{key}");
        }
        for key in ["rotation", "burst"] {
            assert_eq!(proposal["after"][key], found["simulated"][key], "{key}");
        }
    }
}
