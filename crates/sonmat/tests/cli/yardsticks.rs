//! Which yardstick a pack gets, and the verdicts that a bare dummy would get wrong.

use serde_json::Value;

use crate::support::{Desk, assert_near, by_id, items};

fn tiers(analysis: &Value) -> Vec<[&str; 2]> {
    let characters = items(&analysis["characters"]).iter();
    characters.map(|own| ["id", "tier"].map(|key| own[key].as_str().unwrap())).collect()
}

#[test]
fn each_example_gets_the_yardstick_that_fits_it_and_is_told_so() {
    let expected = [
        ("encounters", "Measured by encounters", &["raid", "gacha", "idle", "arena", "horde"][..]),
        ("duels", "Measured by duels", &["duel", "creatures"]),
        ("dps", "Measured by DPS", &["roster"]),
    ];
    for (yardstick, sentence, examples) in expected {
        for example in examples {
            let desk = Desk::with_example(example);
            let ran = desk.run(&format!("analyze {example} --runs 2 --no-proposals --out out"));
            assert!(ran.out.contains(sentence), "{example}: {}{}", ran.out, ran.err);
            let analysis: Value = serde_json::from_str(&desk.read("out/analysis.json")).unwrap();
            assert_eq!(analysis["yardstick"], yardstick);
        }
    }
}

#[test]
fn the_idle_games_merchant_is_named() {
    let analysis = Desk::with_example("idle").json("analyze idle --no-proposals");
    assert_eq!(tiers(&analysis).last(), Some(&["merchant", "C"]));
}

fn armoury(units: &str) -> Desk {
    let desk = Desk::new();
    let skills = ("skills", "id,duration,hit slow,1,h fast,0.2,h");
    desk.pack("armoury", "[hits.h]\ndamage = 'max(1, a.atk - b.def)'", &[("units", units), skills]);
    desk
}

#[test]
fn the_dummy_has_the_rosters_median_defence() {
    // Against a defence of 20: 5 x 2, 50 and 60. Against none the dagger's 110 would be first.
    let desk = armoury(
        "id,hp,atk,def,skills dagger,500,22,20,fast sword,500,70,20,slow axe,500,80,30,slow",
    );
    for flags in ["", "--set analysis.yardstick=dps"] {
        let analysis = desk.json(&format!("analyze armoury --no-proposals {flags}"));
        assert_eq!(tiers(&analysis)[2], ["dagger", "C"]);
        assert_near(
            &by_id(&analysis["characters"], "dagger")["simulated"]["rotation"]["mean"],
            10.0,
        );
    }
}

#[test]
fn of_two_characters_far_apart_both_are_named() {
    let desk = armoury("id,hp,atk,def,skills strong,500,80,0,slow weak,500,50,0,slow");
    for flags in ["", "--set analysis.yardstick=dps"] {
        assert_eq!(
            tiers(&desk.json(&format!("analyze armoury --no-proposals {flags}"))),
            [["strong", "OP"], ["weak", "C"]]
        );
    }
}

#[test]
fn a_skill_that_only_weakens_the_enemy_is_cast() {
    let desk = Desk::new();
    let tables = [
        ("units", "id,hp,skills witch,300,curse;swing"),
        ("skills", "id,duration,hit,cooldown swing,1,h, curse,1,,30"),
        ("statuses", "id,duration cursed,60"),
        ("modifiers", "id,status,stat,kind,value m,cursed,frailty,multiply,4"),
        ("actions", "id,skill,do,what c,curse,apply,cursed"),
    ];
    desk.pack("coven", "[stats]\nfrailty = 1\n[hits.h]\ndamage = '15 * b.frailty'", &tables);
    // A second for the curse, and 29 swings of 60.
    assert_near(
        &desk.json("analyze coven")["characters"][0]["simulated"]["rotation"]["mean"],
        58.0,
    );
}

#[test]
fn a_combos_bonus_is_not_put_down_to_the_windows_end() {
    let analysis = Desk::with_example("arena").json("analyze arena --no-proposals --runs 100");
    let causes = items(&by_id(&analysis["characters"], "blade")["fights"]["basic"]["causes"]);
    assert_eq!(causes[0]["reason"], "damage_per_cast");
}

#[test]
fn in_turns_a_doubled_attack_is_turned_back_and_leads_to_its_cell() {
    let desk = Desk::new();
    let tables = [
        (
            "units",
            "id,hp,atk,skills ant,200,30,bite bee,205,29,bite cat,195,31,bite dog,200,60,bite eel,200,30,bite",
        ),
        ("skills", "id,hit bite,h"),
    ];
    desk.pack("zoo", "clock = 'turns'\n[turns]\nspeed = 'speed'\n[stats]\nspeed = 1\n[hits.h]\ndamage = 'a.atk * 2 * random()'", &tables);
    let analysis = desk.json("analyze zoo");
    let changes = items(&analysis["proposals"][0]["changes"]);
    assert_eq!(changes.iter().map(|change| &change["path"]).collect::<Vec<_>>(), ["units.dog.atk"]);
    assert_eq!(
        (&changes[0]["place"]["line"], &analysis["proposals"][0]["verified"]),
        (&5.into(), &true.into())
    );
    let inputs = items(&by_id(&analysis["characters"], "dog")["inputs"]);
    assert!(inputs.iter().any(|input| input["file"] == "units.csv" && input["line"] == 5));
}

#[test]
fn a_roster_that_deals_no_damage_is_not_called_even() {
    let desk = Desk::new();
    desk.edit("duel/sonmat.toml", "max(1, floor(", "min(0, floor(");
    desk.run("analyze duel --set analysis.yardstick=dps --no-proposals --runs 8 --out report");
    assert!(desk.read("report/report.html").contains("Nobody deals any damage"));
}
