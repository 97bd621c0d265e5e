//! A server checks recordings from a client that cheats, and that can seal a recording as well as we can.

use serde_json::{Value, json};
use sonmat::{
    Command, Control, Discard, Loader, Outcome, Pack, Recorder, Setup, Side, Terms, Time, UnitId,
};
use sonmat_engine::Id;

use crate::support::open;

fn duel() -> Pack {
    open("../../examples/duel", Loader::new())
}

fn granted(pack: &Pack) -> Setup {
    let mut setup = pack.versus("hero", "ogre").unwrap();
    setup.fighters[0].control = Control::Host;
    setup
}

/// The hero attacks whenever it can, after `first`.
fn played(pack: &Pack, setup: Setup, seed: u64, first: Option<Command>) -> Recorder {
    let mut recorder = pack.recorder(setup, seed).unwrap();
    first.into_iter().for_each(|command| recorder.command(command, &mut Discard).unwrap());
    while recorder.battle().outcome().is_none() {
        let attack = Command::Cast {
            unit: UnitId::at(0),
            skill: pack.skill("attack").unwrap(),
            target: UnitId::at(1),
        };
        _ = recorder.command(attack, &mut Discard);
        recorder.advance(Time::from_millis(100), &mut Discard).unwrap();
    }
    recorder
}

fn bytes(recorder: &Recorder) -> Vec<u8> {
    recorder.recording().unwrap().to_bytes()
}

fn resealed(recording: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut document: Value = serde_json::from_slice(recording).unwrap();
    document.as_object_mut().unwrap().shift_remove("checksum");
    edit(&mut document);
    document["checksum"] =
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(document.to_string().as_bytes())).into();
    document.to_string().into_bytes()
}

#[track_caller]
fn assert_refused(recording: &[u8], terms: &Terms, code: &str, says: &str) {
    let refusal = duel().verify(recording, terms).unwrap_err();
    let first = refusal.iter().next().unwrap();
    assert!(first.code == code && first.message.contains(says), "{}: {refusal}", first.code);
}

#[test]
fn an_honest_recording_gives_the_clients_outcome_and_one_that_stops_early_gives_none() {
    let pack = duel();
    let (client, terms) = (played(&pack, granted(&pack), 5, None), Terms::new(granted(&pack), 5));
    let (verified, battle) = (pack.verify(&bytes(&client), &terms).unwrap(), client.battle());
    assert_eq!(
        (verified.outcome, verified.now, verified.checksum),
        (battle.outcome(), battle.now(), battle.checksum())
    );

    let mut quitter = pack.recorder(granted(&pack), 5).unwrap();
    quitter.advance(Time::SECOND, &mut Discard).unwrap();
    assert_eq!(pack.verify(&bytes(&quitter), &terms).unwrap().outcome, None);
}

#[test]
fn a_battle_other_than_the_one_granted_is_refused() {
    let pack = duel();
    let terms = Terms::new(granted(&pack), 5);
    assert_refused(&bytes(&played(&pack, granted(&pack), 6, None)), &terms, "other-seed", "seed 6");

    let mut strong = granted(&pack);
    strong.fighters[0].stats.push((pack.stat("atk").unwrap(), 999.0));
    assert_refused(
        &bytes(&played(&pack, strong, 5, None)),
        &terms,
        "other-setup",
        "fighters.0.stats",
    );

    let edited = open("../../examples/duel", Loader::new().set("units.ogre.hp", 1));
    let easy = bytes(&played(&edited, granted(&edited), 5, None));
    assert_refused(&easy, &terms, "other-rules", "other rules");
    let disguised =
        |own: &mut Value| own["rules_hash"] = format!("{:016x}", pack.rules_hash()).into();
    assert_refused(&resealed(&easy, disguised), &terms, "diverged", "diverges");
}

#[test]
fn a_command_that_is_not_the_players_is_refused_unless_it_is_allowed() {
    let pack = duel();
    let mut terms = Terms::new(granted(&pack), 5);
    let cheat = |command| bytes(&played(&pack, granted(&pack), 5, Some(command)));
    let ended = cheat(Command::End { outcome: Outcome::Won(Side::A) });
    assert_refused(&ended, &terms, "illegal-command", "`end`");

    let honest = bytes(&played(&pack, granted(&pack), 5, None));
    let edited = |edit: fn(&mut Value)| resealed(&honest, edit);
    assert_refused(
        &edited(|own| own["commands"][1][1]["unit"] = 1.into()),
        &terms,
        "illegal-command",
        "does not play",
    );
    assert_refused(
        &edited(|own| own["commands"][1][0] = 1.into()),
        &terms,
        "illegal-command",
        "the rules refuse",
    );
    assert_refused(
        &edited(|own| own["commands"][2][0] = 1.into()),
        &terms,
        "illegal-command",
        "out of order",
    );

    terms.allow = vec!["end".to_owned()];
    assert_eq!(pack.verify(&ended, &terms).unwrap().outcome, Some(Outcome::Won(Side::A)));
    terms.allow = vec!["ned".to_owned()];
    assert_refused(&ended, &terms, "bad-argument", "`ned`");
}

#[test]
fn edited_events_and_oversized_recordings_are_refused() {
    let pack = duel();
    let (honest, terms) =
        (bytes(&played(&pack, granted(&pack), 5, None)), Terms::new(granted(&pack), 5));
    assert_refused(&honest[..honest.len() / 2], &terms, "damaged-file", "damaged");
    let edits: [fn(&mut Value); 3] = [
        |own| own["events"][3] = json!({}),
        |own| own["events"][3]["t"] = 99.into(),
        |own| (own["kinds"], own["events"]) = (json!([]), json!([])),
    ];
    edits
        .into_iter()
        .for_each(|edit| assert_refused(&resealed(&honest, edit), &terms, "diverged", "diverges"));

    assert_refused(&vec![b' '; 17 << 20], &terms, "over-limit", "bytes");
    assert_refused(
        &resealed(&honest, |own| own["until"] = u64::MAX.into()),
        &terms,
        "over-limit",
        "seconds",
    );
    let mut few = terms;
    few.max_commands = 3;
    assert_refused(&honest, &few, "over-limit", "commands");
}

#[test]
fn a_client_cannot_choose_the_moves_of_an_enemy_that_searches() {
    let pack = open("../../examples/creatures", Loader::new());
    let mut setup = pack.versus("tapirain", "cumulord").unwrap();
    setup.fighters[1].control = Control::Search { rollouts: 20 };
    let mut client = pack.recorder(setup.clone(), 1).unwrap();
    client.advance(Time::NEVER, &mut Discard).unwrap();
    let passive =
        resealed(&bytes(&client), |own| own["picks"][0] = json!({"do": "wait", "until": null}));
    assert_eq!(
        pack.verify(&passive, &Terms::new(setup, 1)).unwrap().checksum,
        client.battle().checksum()
    );
}
