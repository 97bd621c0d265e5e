//! Fights that nobody wins are named, and are no losses.

use serde_json::json;

use crate::support::*;

/// Nobody can hurt the rock, whose own blows are too weak to end a fight in 20 rounds. The other three are equals.
fn stalemates() -> Desk {
    let desk = Desk::new();
    desk.pack(
        "game",
        "clock = 'turns'\nlimits.seconds = 20\nhits.cut.damage = 'max(0, a.atk - b.def) * (0.5 + random())'",
        &[
            ("units", "id,hp,atk,def,skills rock,60,2,90,jab ash,60,12,1,jab elm,60,12,1,jab oak,60,12,1,jab"),
            ("skills", "id,hit jab,cut"),
        ],
    );
    desk
}

#[test]
fn a_matrix_counts_a_time_out_as_half_a_win() {
    let desk = stalemates();
    let matrix = desk.json("matrix game --ids rock,ash --runs 20");
    assert_eq!((&matrix["win_rate"][0][1], &matrix["timeouts"][0][1]), (&json!(0.5), &json!(1.0)));
    assert!(
        desk.run("matrix game --runs 20")
            .out
            .contains("rock against ash: 100.0% drawn (100.0% timed out)")
    );
}

#[test]
fn the_unhurtable_is_not_too_weak() {
    let desk = stalemates();
    let analysis = desk.json("analyze game");
    let rock = by_id(&analysis["characters"], "rock");
    assert_eq!(
        (&rock["tier"], &rock["win_rate"]["mean"], &rock["timeouts"]),
        (&json!("A"), &json!(0.5), &json!(1.0))
    );
    assert!(desk.run("analyze game --lang ko").out.contains("시간 초과 100.0%"));
}

#[test]
fn time_outs_are_no_even_match_for_the_tuner() {
    let ran = stalemates().run("tune game --a rock --b ash --knob units.rock.atk=2..3:1 --target win_rate=0.45..0.55 --runs 20");
    assert!(ran.code == 1 && ran.out.contains("most fights time out"), "{}", ran.out);
}

#[test]
fn a_sweep_and_a_diff_show_time_outs() {
    let desk = stalemates();
    let sweep = desk.json("sweep game --a rock --b ash --knob units.rock.atk=2..52:50 --runs 20");
    let timeouts =
        items(&sweep["series"]).iter().find(|series| series["measure"] == "timeouts").unwrap();
    assert_eq!([0, 1].map(|step| number(&timeouts["points"][step]["mean"])), [1.0, 0.0]);
    let ran = desk.run("diff game game --set limits.seconds=1 --fail-over 50% --runs 100");
    assert!(ran.code == 1 && ran.out.contains("Draws"), "{}", ran.out);
}

#[test]
fn a_double_knock_out_is_half_a_win_too() {
    let desk = Desk::new();
    desk.pack(
        "game",
        "hits.blast.damage = 50",
        &[
            ("units", "id,hp,skills bomb,10,burst cask,10,burst"),
            ("skills", "id,duration burst,1"),
            (
                "actions",
                "id,skill,do,what,target them,burst,hit,blast,target own,burst,hit,blast,self",
            ),
        ],
    );
    let matrix = desk.json("matrix game");
    assert_eq!(
        ["win_rate", "draws", "timeouts"].map(|key| number(&matrix[key][0][1])),
        [0.5, 1.0, 0.0]
    );
}
