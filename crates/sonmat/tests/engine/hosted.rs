//! A battle that the host changes.

use sonmat::{Command, Fighter, Outcome, Recording, Refusal, Setup, Side, Time, UnitId};

use crate::support::{Events, Fight, pack_with};

const FIELD: &str = "
    == units
    id,   hp,  atk, skills, statuses
    hero, 100, 10,  jab,    alert
    rat,  10,  1,   jab
    == skills
    id,  duration
    jab, 1
    == statuses
    id,    per
    alert
    affix, application
    == modifiers
    id,    status, stat, kind, value
    affix, affix,  atk,  flat, value
    == triggers
    id,   status, on,     signal
    trap, alert,  signal, trap
    == actions
    id,   skill, trigger, at,  do,  what,  amount
    jab,  jab,   ,        end, hit, plain, a.atk
    trap, ,      trap,    ,    hit, plain, signal.first * signal.second";

fn endless() -> Setup {
    let mut setup =
        Setup::new([Fighter::new(pack_with(FIELD, &[]).unit("hero").unwrap(), Side::A)]);
    setup.is_endless = true;
    setup
}

impl Fight {
    fn alone() -> Self {
        Self::of(pack_with(FIELD, &[]), endless())
    }

    fn spawn_rat(&mut self) -> UnitId {
        self.battle
            .spawn(&Fighter::new(self.pack.unit("rat").unwrap(), Side::B), &mut self.events)
            .unwrap()
    }

    fn affix(&self, value: f64) -> Command {
        let (unit, status) = (self.id("hero"), self.pack.status("affix").unwrap());
        Command::Apply { unit, status, source: unit, stacks: 1, value: Some(value), duration: None }
    }
}

#[test]
fn an_endless_battle_waits_for_enemies_past_the_packs_limit_and_ends_when_told() {
    let mut fight = Fight::alone();
    fight.at(1000.0).spawn_rat();
    assert_eq!((fight.at(2000.0).times("fall"), fight.battle.outcome()), (vec![1001.0], None));
    fight.send(Command::End { outcome: Outcome::Won(Side::A) }).unwrap();
    assert_eq!(fight.times("end"), [2000.0]);
}

#[test]
fn a_removed_units_place_is_used_again_and_the_room_grows_when_it_must() {
    let mut fight = Fight::alone();
    let first = fight.spawn_rat();
    for second in 1..200 {
        fight.at(f64::from(second * 2)).send(Command::Remove { unit: first }).unwrap();
        fight.send(Command::Revive { unit: fight.id("hero"), health: 100.0 }).ok();
        assert_eq!(fight.spawn_rat(), first);
    }
    (0..50).for_each(|_| _ = fight.spawn_rat());
    assert_eq!(fight.battle.units().filter(|(.., side)| *side == Side::B).count(), 51);
}

#[test]
fn an_affix_of_17_3_is_one_command_and_comes_off_alone() {
    let mut fight = Fight::alone();
    [17.3, 2.0].into_iter().for_each(|value| fight.send(fight.affix(value)).unwrap());
    assert_eq!(fight.stat("hero", "atk"), 10.0 + (17.3 + 2.0));
    let (unit, first) = (fight.id("hero"), fight.battle.statuses(fight.id("hero")).nth(1).unwrap());
    fight
        .send(Command::Dispel { unit, status: first.status, instance: Some(first.instance) })
        .unwrap();
    assert_eq!(fight.stat("hero", "atk"), 12.0);
}

#[test]
fn a_signal_carries_numbers_and_a_target() {
    let mut fight = Fight::alone();
    let (target, signal) = (Some(fight.spawn_rat()), fight.pack.signal("trap").unwrap());
    fight
        .send(Command::Send {
            unit: fight.id("hero"),
            signal,
            numbers: [1.5, 4.0, 0.0, 0.0],
            target,
            point: None,
        })
        .unwrap();
    assert_eq!(fight.hp("rat"), 4.0);
}

#[test]
fn a_bad_command_is_refused_with_its_reason_and_changes_nothing() {
    let mut fight = Fight::alone();
    let (unit, rat, status) =
        (fight.at(0.0).id("hero"), fight.spawn_rat(), fight.pack.status("affix").unwrap());
    fight.send(Command::Remove { unit: rat }).unwrap();
    let before = fight.pack.snapshot(&fight.battle);
    for (command, refusal) in [
        (fight.affix(f64::NAN), Refusal::BadValue),
        (Command::Dispel { unit, status, instance: None }, Refusal::NoSuchStatus),
        (Command::Revive { unit, health: 1.0 }, Refusal::NotFallen),
        (Command::Remove { unit: rat }, Refusal::NoSuchUnit),
    ] {
        assert_eq!(fight.send(command), Err(refusal.into()));
    }
    assert!(fight.pack.snapshot(&fight.battle) == before);
}

#[test]
fn spawns_and_edits_are_recorded() {
    let fight = Fight::alone();
    let (mut recorder, mut events, mut again) =
        (fight.pack.recorder(endless(), 3).unwrap(), Events::new(), Events::new());
    let unit = recorder
        .spawn(&Fighter::new(fight.pack.unit("rat").unwrap(), Side::B), &mut events)
        .unwrap();
    for command in
        [fight.affix(0.1), Command::Remove { unit }, Command::End { outcome: Outcome::Draw }]
    {
        recorder.advance(Time::from_millis(700), &mut events).unwrap();
        recorder.command(command, &mut events).unwrap();
    }
    let recording =
        Recording::from_bytes("recording", &recorder.recording().unwrap().to_bytes()).unwrap();
    recording.replay(&recording.pack().unwrap(), &mut again).unwrap();
    assert!(events.len() > 8 && again == events);
}
