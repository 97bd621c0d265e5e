//! Broken play is found where it is planted, on both clocks, and nowhere else.

use serde_json::Value;

use crate::support::{Desk, items};

const CLOCKS: [&str; 2] = ["realtime", "turns"];
const ANALYZE: &str = "analyze yard --no-proposals --runs 40";

/// Three who have a strong skill on a cooldown and a weak one for the time between. Only cy's skills differ.
fn yard(clock: &str, skills: &str) -> Desk {
    let (desk, has_turns) = (Desk::new(), clock == "turns");
    let (beat, takes_turn) = if has_turns { ("", "no") } else { ("1", "") };
    desk.pack(
        "yard",
        &format!(
            "clock = '{clock}'\n[limits]\nseconds = 120\n\
             [hits.blow]\ndamage = 'skill.power * (0.8 + 0.4 * random())'"
        ),
        &[
            ("units", &format!("id,hp,skills ann,100,smash;jab bo,110,smash;jab cy,100,{skills}")),
            (
                "skills",
                &format!(
                    "id,duration,cooldown,takes_turn,hit,power smash,{beat},4,,blow,25 jab,{beat},,,blow,10 \
                     tickle,{beat},,,blow,2 nuke,{beat},,,blow,40 daze,{beat},3,,, mend,{beat},,,, \
                     fidget,,,{takes_turn},,"
                ),
            ),
            ("statuses", "id,duration,stuns dazed,6,yes"),
            ("actions", "id,skill,do,what,amount d,daze,apply,dazed, m,mend,heal,,100"),
        ],
    );
    desk
}

/// Each finding's code, units and skills, as words.
fn told(findings: &Value) -> Vec<String> {
    let words = |own: &Value| {
        let skills = items(&own["skills"]).iter().map(|skill| &skill["id"]);
        let all = [&own["code"]].into_iter().chain(items(&own["units"])).chain(skills);
        all.map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    items(findings).iter().map(words).collect()
}

#[track_caller]
fn assert_finds(skills: &str, expected: &[&str]) {
    for clock in CLOCKS {
        let found = told(&yard(clock, skills).json(ANALYZE)["findings"]);
        assert_eq!(found, expected, "{clock}");
    }
}

#[test]
fn a_sound_roster_has_none() {
    assert_finds("smash;jab", &[]);
}

#[test]
fn a_weaker_copy_of_a_skill_is_dead() {
    assert_finds("smash;jab;tickle", &["dead-skill cy tickle"]);
}

#[test]
fn a_free_skill_that_hits_hardest_is_dominant() {
    assert_finds("smash;nuke;jab", &["dominant-skill cy nuke"]);
}

#[test]
fn a_stun_that_outlasts_its_cooldown_is_a_lock_even_if_the_list_never_uses_it() {
    assert_finds("smash;jab;daze", &["stun-lock cy daze dazed"]);
}

#[test]
fn a_free_full_heal_makes_its_user_unkillable() {
    for clock in CLOCKS {
        let found = told(&yard(clock, "smash;jab;mend").json(ANALYZE)["findings"]);
        assert_eq!(found.first().unwrap(), "unkillable cy", "{clock}");
    }
}

#[test]
fn a_skill_that_takes_no_time_is_a_loop_and_the_others_are_still_ranked() {
    for clock in CLOCKS {
        let document = yard(clock, "fidget;smash;jab").json(ANALYZE);
        assert_eq!(told(&document["findings"]), ["endless-loop cy fidget"], "{clock}");
        assert_eq!(items(&document["characters"]).len(), 2);
    }
}

#[test]
fn a_finding_has_its_sentence_rows_command_and_recording() {
    let desk = yard("realtime", "smash;jab;daze");
    let finding = desk.json(&format!("{ANALYZE} --out report"))["findings"][0].take();
    assert!(finding["message"].as_str().unwrap().contains("cy can keep"));
    let rows: Vec<_> = items(&finding["rows"]).iter().map(|row| &row["address"]).collect();
    assert!(rows.contains(&&"statuses.dazed".into()) && rows.contains(&&"skills.daze".into()));

    let command = finding["command"].as_str().unwrap().strip_prefix("sonmat ").unwrap();
    let log = desk.run(&format!("{} --json", command.replace(['"', '\''], ""))).lines();
    let starts = log.iter().filter(|event| event["kind"] == "skill_start");
    // The foe may have begun one skill before the first stun.
    assert!(starts.clone().filter(|event| event["unit"] != "cy").count() <= 1);
    assert!(starts.count() > 5);
    let recording = finding["recording"].as_str().unwrap();
    assert_eq!(desk.run(&format!("replay report/{recording}")).code, 0);
    assert!(desk.read("report/report.html").contains("Broken play"));
    assert_eq!(desk.run(&format!("{ANALYZE} --strict")).code, 1);
}

#[test]
fn diff_fails_on_a_new_finding_and_not_on_an_old_one() {
    let desk = yard("turns", "smash;jab;daze");
    desk.copy(&desk.path("yard"), "mild");
    desk.edit("mild/statuses.csv", "dazed,6", "dazed,1");
    let worse = desk.run("diff mild yard --runs 200 --json");
    assert_eq!(worse.code, 1);
    assert_eq!(told(&worse.json()["findings"]), ["stun-lock cy daze dazed"]);
    let same = desk.json("diff yard yard --set units.bo.hp=111 --runs 200");
    assert_eq!(told(&same["findings"]), [""; 0]);
}

#[test]
fn an_old_loop_does_not_hide_a_change_to_the_others_from_diff() {
    for clock in CLOCKS {
        let desk = yard(clock, "fidget;smash;jab");
        let run =
            desk.run("diff yard yard --set units.ann.hp=1000 --runs 200 --fail-over 5% --json");
        assert_eq!(run.code, 1, "{clock}");
        let diff = run.json();
        assert_eq!([&diff["effects"][0]["id"], &diff["effects"][0]["against"]], ["ann", "bo"]);
        assert!(items(&diff["not_measured"]).is_empty(), "{clock}");
    }
}

#[test]
fn fights_that_never_end_get_a_message_whoever_plays() {
    for clock in CLOCKS {
        let desk = yard(clock, "smash;jab");
        let harmless = "--set hits.blow.damage=0";
        let faults = desk.faults(&format!("{ANALYZE} {harmless}"));
        assert!(faults.contains(&"endless-fights".to_owned()), "{clock}: {faults:?}");
        for job in ["sim", "weights", "tune --knob units.ann.hp=90..110:10 --target win_rate=0.5"] {
            let searched = "--set units.ann.policy=search --set limits.seconds=100000";
            let faults = desk.faults(&format!("{job} yard --a ann --b bo {searched} {harmless}"));
            assert!(faults.contains(&"endless-fights".to_owned()), "{clock}, {job}: {faults:?}");
        }
    }
}
