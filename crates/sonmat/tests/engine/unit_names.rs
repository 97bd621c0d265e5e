//! A log that takes up a restored battle names its units as a log of the whole battle does.

use serde_json::Value;
use sonmat::{Battle, Command, Control, Discard, Log, Pack, Sink, Time};

use crate::support::{pack, rest_of};

/// Slimes come in waves and as summons, whose places are used again, also by wisps.
const SWAMP: &str = "
    == units
    id,    hp,   atk, skills
    hero,  9999, 1,   stab
    witch, 9,    0,   spawn;kindle
    slime, 2,    0,
    wisp,  1,    0,
    == skills
    id,     duration, cooldown
    stab,   1
    spawn,  0.5,      2
    kindle, 0.5,      3
    == actions
    id,     skill,  at,  do,     what,  amount, duration
    stab,   stab,   end, hit,    plain, atk
    spawn,  spawn,  ,    summon, slime, 1,      0.7
    kindle, kindle, ,    summon, wisp,  1,      0.7
    == teams
    id,    units,             waves
    first, slime;slime;witch
    last,  slime;slime
    swamp, ,                  first;last";

fn taken_up(pack: &Pack, battle: &Battle) -> (Battle, Log) {
    let (restored, mut log) =
        (pack.restore(&pack.snapshot(battle).unwrap()).unwrap(), Log::new(pack));
    log.introduce_all(&restored);
    (restored, log)
}

fn entered(entries: &[Value]) -> Vec<&str> {
    let entries = entries.iter().filter(|entry| entry["kind"] == "enter");
    entries.map(|entry| entry["unit"].as_str().unwrap()).collect()
}

#[test]
fn a_log_taken_up_at_every_step_is_that_of_the_unbroken_battle() {
    let pack = pack(SWAMP);
    let mut battle = pack.battle(pack.versus("hero", "swamp").unwrap(), 1).unwrap();
    let (mut whole, mut pieces) = (Log::new(&pack), Vec::new());
    battle.clone().finish(&mut whole).unwrap();
    while battle.outcome().is_none() {
        let (mut restored, mut log) = taken_up(&pack, &battle);
        restored.advance(Time::from_millis(250), &mut log).unwrap();
        pieces.extend(log.take());
        battle = restored;
    }
    let first = ["hero", "slime", "slime#2", "witch", "slime#3", "wisp", "slime#4"];
    assert_eq!(entered(&pieces)[..7], first);
    assert!(pieces == whole.take());
}

#[test]
fn a_log_follows_a_rollback_and_a_reset() {
    let pack = pack(SWAMP);
    let mut battle = pack.battle(pack.versus("hero", "swamp").unwrap(), 1).unwrap();
    let mut log = Log::new(&pack);
    battle.advance(Time::from_seconds(2.2), &mut log).unwrap();
    let (mut earlier, past) = (battle.clone(), log.take());
    battle.finish(&mut log).unwrap();
    let future = log.take();

    log.introduce_all(&earlier);
    earlier.finish(&mut log).unwrap();
    assert!(log.take() == future);

    battle.reset(1).unwrap();
    log.introduce_all(&battle);
    battle.finish(&mut log).unwrap();
    assert!(log.take() == [past, future].concat());
}

#[test]
fn a_fallen_fighter_whose_replacement_is_awaited_keeps_its_name() {
    let pack = pack(
        "clock = 'turns'
        == units
        id,    hp, atk, skills
        scout, 1,  1,   poke
        foe,   50, 5,   poke
        == skills
        id,   hit
        poke, plain
        == teams
        id,   units
        pair, scout;scout
        == actions
        id,   skill, do,  what,  amount
        poke, poke,  hit, plain, atk",
    );
    let mut setup = pack.versus("pair", "foe").unwrap();
    setup.fighters[..2].iter_mut().for_each(|fighter| fighter.control = Control::Host);
    let mut battle = pack.battle(setup, 1).unwrap();
    battle.advance(Time::NEVER, &mut Discard).unwrap();
    let unit = battle.awaited().next().unwrap();
    battle.command(Command::Pass { unit }, &mut Discard).unwrap();
    battle.advance(Time::NEVER, &mut Discard).unwrap();

    let (mut restored, mut log) = taken_up(&pack, &battle);
    assert_eq!(restored.awaited().map(|unit| log.name(unit)).collect::<Vec<_>>(), ["scout"]);
    let (unit, to) = (log.unit("scout").unwrap(), log.unit("scout#2").unwrap());
    restored.command(Command::Switch { unit, to }, &mut log).unwrap();
    assert_eq!(restored.units().next().map(|(unit, ..)| log.name(unit)).unwrap(), "scout#2");
}

#[test]
fn the_units_of_a_format_1_snapshot_have_the_names_that_its_recording_gives_them() {
    let recording = include_bytes!("../fixtures/recording-v1.json");
    let recording = sonmat::Recording::from_bytes("recording", recording).unwrap();
    let pack = recording.pack().unwrap();
    let battle = pack.restore(include_bytes!("../fixtures/battle-v1.snapshot")).unwrap();
    let (mut whole, mut rest) = (Log::new(&pack), Log::new(&pack));
    recording.play(&pack).unwrap().advance(battle.now(), &mut whole).unwrap();
    whole.take();
    rest.introduce_all(&battle);
    for (time, event) in rest_of(battle) {
        (&mut whole, &mut rest).event(time, event);
    }
    let rest = rest.take();
    assert!(rest.len() > 20 && rest == whole.take());
}
