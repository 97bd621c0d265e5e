//! `analyze` by encounters, against odds that are worked out by hand.

use serde_json::{Value, json};

use crate::support::{Desk, assert_covers, by_id, items, number};

const LUCK: [(&str, f64); 5] = [("ann", 0.1), ("bo", 0.2), ("cy", 0.3), ("di", 0.4), ("ed", 0.6)];

fn gate(desk: &Desk, flags: &str) -> Value {
    desk.json(&format!("analyze keep --no-proposals {flags}"))["encounters"][0].take()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn worths_and_the_clear_rate_are_those_of_every_party_through_sim() {
    let desk = Desk::with_keep("size = 2");
    let mut parties = Vec::new();
    for (place, (x, first)) in LUCK.iter().enumerate() {
        for (y, second) in &LUCK[place + 1..] {
            let rate =
                &desk.json(&format!("sim keep --a {x},{y} --b ogre --runs 20000"))["win_rate_a"];
            assert_covers(rate, 1.0 - (1.0 - first) * (1.0 - second));
            parties.push(([*x, *y], number(&rate["mean"])));
        }
    }
    let gate = gate(&desk, "");
    assert_eq!((&gate["parties"], &gate["sampled"]), (&json!(10.0), &json!(false)));
    assert_covers(&gate["clear_rate"], mean(parties.iter().map(|party| party.1)));
    for (id, _) in LUCK {
        let of = |has_it| {
            mean(
                parties.iter().filter(|party| party.0.contains(&id) == has_it).map(|party| party.1),
            )
        };
        assert_covers(&by_id(&gate["members"], id)["worth"], of(true) - of(false));
    }
    assert_eq!(gate["best"][0]["units"], json!(["di", "ed"]));
    assert_covers(&gate["best"][0]["clear_rate"], 1.0 - 0.6 * 0.4);
    assert_eq!([&gate["time_to_kill"]["p50"], &gate["time_to_wipe"]["p50"]], [1.0, 2.0]);
    assert_eq!(gate["first_falls"][0]["killer"], "ogre");
}

#[test]
fn slots_pools_levels_and_builds_make_the_parties() {
    // One of 0.1, 0.2 and 0.3, with one of 0.4 and 0.6.
    let slots = gate(&Desk::with_keep("slots = { bow = 1, gun = 1 }"), "");
    assert_eq!(slots["parties"], 6.0);
    assert_covers(&slots["clear_rate"], 1.0 - 0.8 * 0.5);

    let levels =
        gate(&Desk::with_keep("size = 1\npool = ['cy']\nlevels = [5, 10, 20]"), "--runs 20000");
    for (rung, exact) in items(&levels["levels"]).iter().zip([0.15, 0.3, 0.6]) {
        assert_covers(&rung["clear_rate"], exact);
    }
    // 0.3 x 1.7 is the first to reach a half.
    assert!((17..=18).contains(&levels["level_needed"].as_u64().unwrap()), "{levels}");

    let builds = "size = 1\npool = ['gun']\nbuilds.plain = { statuses = [] }\nbuilds.lucky = { statuses = ['charm'], for = ['di'] }";
    let builds = gate(&Desk::with_keep(builds), "");
    assert_eq!(builds["parties"], 3.0);
    assert_covers(&by_id(&by_id(&builds["members"], "di")["builds"], "lucky")["clear_rate"], 0.6);
}

#[test]
fn an_encounter_that_cannot_be_fought_is_refused_at_its_key() {
    for (settings, key) in [
        ("size = 6", "size"),
        ("slots = { gun = 3 }", "slots"),
        ("size = 0", "size"),
        ("clear_rate = [0.8, 0.2]", "clear_rate"),
        ("pool = ['nobody']", "pool"),
    ] {
        let ran = Desk::with_keep(settings).run("analyze keep");
        assert_eq!(ran.code, 1, "{settings}");
        assert!(ran.err.contains(&format!("analysis.encounters.gate.{key}")), "{}", ran.err);
    }
}

#[test]
fn a_wipes_replay_is_a_wipe() {
    let desk = Desk::with_keep("size = 2");
    let replay = &gate(&desk, "")["first_falls"][0]["replay"];
    let [a, seed] = [&replay["a"]["units"], &replay["seed"]].map(|text| text.as_str().unwrap());
    let events = desk
        .run(&format!(
            "fight keep --a {a} --b ogre --seed {seed} --index {} --json",
            replay["index"]
        ))
        .lines();
    assert_eq!(events.last().unwrap()["winner"], "b");
}

#[test]
fn proposals_keep_the_clear_rate_or_bring_it_into_its_band() {
    let desk = Desk::with_keep("size = 2");
    let analysis = desk.json("analyze keep --set units.ed.luck=0.95 --out first");
    assert_eq!(by_id(&analysis["characters"], "ed")["tier"], "OP");
    assert!(desk.read("first/proposals.toml").contains("units.ed.luck"));
    let after = gate(&desk, "--set units.ed.luck=0.95 --seed 5");
    desk.edit("keep/units.csv", "0.6", "0.95");
    let rates = [after, gate(&desk, "--patch first/proposals.toml --seed 5")]
        .map(|gate| number(&gate["clear_rate"]["mean"]));
    assert!((rates[0] - rates[1]).abs() <= 0.1, "{rates:?}");

    // A shot takes 100, so an ogre with more is never felled by one alone.
    let desk = Desk::with_keep("size = 3\npool = ['cy', 'di', 'ed']\nclear_rate = [0.2, 0.5]");
    let analysis = desk.json("analyze keep --out band");
    assert_eq!(analysis["proposals"][0]["encounter"], "gate");
    // Two or three of 0.3, 0.4 and 0.6: 0.12 + 0.18 + 0.24 - 2 x 0.072.
    assert_covers(&gate(&desk, "--patch band/proposals.toml")["clear_rate"], 0.396);
}

#[test]
fn the_raids_planted_faults_are_found_and_its_proposals_mend_the_two_heroes() {
    let desk = Desk::with_example("raid");
    let outliers = |analysis: &Value| {
        let found = items(&analysis["characters"])
            .iter()
            .filter(|own| own["tier"] == "OP" || own["tier"] == "C");
        found
            .map(|own| [own["id"].clone(), own["tier"].clone(), own["odd"][0]["column"].clone()])
            .collect::<Vec<_>>()
    };
    let before = desk.json("analyze raid --out first");
    assert_eq!(
        outliers(&before),
        [["ranger", "OP", "base_power"], ["cryomancer", "C", "base_power"]]
    );
    let spikes: Vec<_> = items(&before["encounters"]).iter().map(|own| &own["spike"]).collect();
    assert_eq!(
        (spikes, &before["wall"]),
        (vec![&json!(false), &json!(false), &json!(true)], &json!("dragon"))
    );

    let after = desk.json("analyze raid --patch first/proposals.toml --no-proposals");
    assert_eq!(outliers(&after).len(), 0);
    for (old, new) in items(&before["encounters"]).iter().zip(items(&after["encounters"])) {
        assert!(
            (number(&old["clear_rate"]["mean"]) - number(&new["clear_rate"]["mean"])).abs() <= 0.1
        );
    }
}

#[test]
fn threads_change_no_byte() {
    let desk = Desk::with_keep("size = 2\nlevels = [8, 12]");
    let files = |threads: u32| {
        desk.json(&format!(
            "analyze keep --set units.ed.luck=0.95 --threads {threads} --out t{threads}"
        ));
        desk.files(&format!("t{threads}"))
    };
    assert!(files(1) == files(5));
}

#[test]
fn diff_sees_what_a_dummy_cannot_and_names_what_it_cannot_see() {
    let desk = Desk::with_keep("size = 2");
    let diff = |set: &str| desk.run(&format!("diff keep keep --fail-over 5% --set {set}"));
    assert_eq!(diff("units.ogre.hp=150").code, 1);
    // No hero has the charm.
    let unseen = diff("modifiers.m.value=0.5");
    assert_eq!(unseen.code, 0);
    assert!(
        unseen.out.contains("Not measured") && !unseen.out.contains("Passed:"),
        "{}",
        unseen.out
    );

    for (example, set) in [
        ("raid", "skills.mend.rate=0"),
        ("idle", "units.dragon.level=90"),
        ("creatures", "species.mossnip.base_hp=500"),
    ] {
        let ran = Desk::with_example(example)
            .run(&format!("diff {example} {example} --runs 200 --fail-over 5% --set {set}"));
        assert_eq!(ran.code, 1, "{example}: {}", ran.out);
        assert!(ran.out.contains("Failed"), "{example}: {}", ran.err);
    }
}
