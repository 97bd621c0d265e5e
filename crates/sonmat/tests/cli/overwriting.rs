//! No command replaces a file that it did not write, or one that it was given.

use crate::support::*;

const TUNE: &str = "tune gym --knob units.monk.atk=50..200:5";

#[track_caller]
fn assert_refused(desk: &Desk, line: &str, file: &str) {
    let (before, ran) = (desk.read(file), desk.run(line));
    assert!(ran.code == 1 && ran.err.contains("would-overwrite"), "{line}: {}", ran.err);
    assert_eq!(desk.read(file), before);
}

#[test]
fn a_patch_that_was_given_is_never_replaced() {
    let desk = Desk::with_gym();
    desk.json("analyze gym --out r");
    for flags in ["--out r", "--out ./gym/../r", "--out r --watch"] {
        assert_refused(
            &desk,
            &format!("analyze gym --patch r/proposals.toml {flags}"),
            "r/proposals.toml",
        );
    }
    desk.json(&format!("{TUNE} --target rotation.monk=120..130 --out t"));
    assert_refused(
        &desk,
        &format!("{TUNE} --target rotation.monk=150..160 --patch t --out t"),
        "t",
    );
    desk.json("analyze gym --patch t --out r");
}

#[test]
fn a_report_replaces_only_what_an_earlier_one_left_unedited() {
    let desk = Desk::with_gym();
    desk.write("site/report.html", "<!DOCTYPE html><p>Mine");
    assert_refused(&desk, "analyze gym --out site", "site/report.html");
    assert_refused(&desk, "analyze gym --out site --watch", "site/report.html");
    assert_eq!(desk.files("site").len(), 1);

    desk.json("analyze gym --out r");
    desk.json("analyze gym --out r --set units.monk.atk=300");
    for name in ["r/proposals.toml", "r/4-tiers.md", "r/analysis.json"] {
        let written = desk.read(name);
        desk.write(name, format!("{written}\n"));
        let before = desk.files("r");
        assert_refused(&desk, "analyze gym --out r", name);
        assert_eq!(desk.files("r"), before);
        desk.write(name, written);
    }
    desk.json("analyze gym --out r");
}

#[test]
fn a_lone_result_that_was_edited_stays() {
    let desk = Desk::with_gym();
    for (line, file, old, new) in [
        (
            &*format!("{TUNE} --target rotation.monk=120..130 --out t.toml"),
            "t.toml",
            "to = 120",
            "to = 125",
        ),
        ("matrix gym --out m.html", "m.html", "monk", "abbot"),
        ("fight gym --a monk --b mage --record f.json", "f.json", "monk", "abbot"),
    ] {
        assert_eq!([desk.run(line).code, desk.run(line).code], [0, 0]);
        desk.edit(file, old, new);
        assert_refused(&desk, line, file);
    }
}

#[cfg(unix)]
#[test]
fn applying_edits_what_a_link_points_to() {
    let desk = Desk::with_gym();
    std::fs::rename(desk.path("gym/units.csv"), desk.path("shared.csv")).unwrap();
    std::os::unix::fs::symlink("../shared.csv", desk.path("gym/units.csv")).unwrap();
    desk.json(&format!("{TUNE} --target rotation.monk=120..130 --apply"));
    assert!(desk.path("gym/units.csv").is_symlink());
    assert!(desk.read("shared.csv").contains("monk,warrior,1000,120,"));
}

#[test]
fn nothing_is_applied_while_a_row_is_left_out() {
    let desk = Desk::new();
    desk.write("export/DT_Beasts.csv", "---,Attack\nFox,100.000000\n");
    desk.write(
        "export/DT_Moves.csv",
        "---,Beast,Power,Wait\nBite,Fox,1.500000,4\nMaul,Fox,#REF!,9\n",
    );
    desk.write(
        "export/profile.toml",
        "format = 1\ntables.basic.enabled = false\ntables.characters = { table = 'DT_Beasts', base_damage = 'Attack' }\n\
         tables.skills = { table = 'DT_Moves', owner = '{Beast}', rate = 'Power', cooldown = 'Wait' }\n",
    );
    let line = "tune export --knob skills.Bite.rate=1..3:0.1 --target rotation.Fox=40..50 --apply";
    let (before, ran) = (desk.files("export"), desk.run(line));
    assert!(ran.code == 1 && ran.err.contains("the data has errors"), "{}", ran.err);
    assert_eq!(desk.files("export"), before);

    desk.edit("export/DT_Moves.csv", "Maul,Fox,#REF!,9\n", "");
    desk.json(line);
    assert!(desk.read("export/DT_Moves.csv").contains("Bite,Fox,2.000000"));
}
