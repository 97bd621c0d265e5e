//! The script that every binding plays, from Rust. Its pack's manifest explains the rows.

use sonmat::{
    Command, CommandError, Control, Discard, Fighter, Loader, Outcome, Point, Recorder, ResourceId,
    Setup, Side, Terms, Time, UnitId,
};
use sonmat_engine::Id;

use crate::support::open;

#[test]
fn the_shared_script_holds() {
    let pack = open("../../bindings/script", Loader::new());
    let mut setup = Setup::new([]);
    (setup.is_endless, setup.host_detects_hits) = (true, true);
    let (mut battle, mut kept): (Option<Recorder>, Option<Recorder>) = (None, None);
    let (mut found, mut expected) = (Vec::new(), Vec::new());
    let script = std::fs::read_to_string("../../bindings/script/script.csv").unwrap();
    for row in script.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let [verb, name] = [cells[0], cells[1]];
        let [first, second, x, y, refused] =
            [2, 3, 4, 5, 6].map(|cell| cells[cell].parse::<f64>().unwrap());
        let [unit, other] = [first, second].map(|id| UnitId::at((id as usize).wrapping_sub(1)));
        let (point, side, seed) =
            (Point::new(x, y), if second == 1.0 { Side::A } else { Side::B }, second as u64);
        let fighter = || {
            let mut own = Fighter::new(pack.unit(name).unwrap(), side).controlled_by(Control::Host);
            own.position = Some(point);
            own
        };
        let Some(battle) = &mut battle else {
            match verb {
                "fighter" => setup.fighters.push(fighter()),
                "stat" => setup.fighters[unit.index()].stats.push((pack.stat(name).unwrap(), x)),
                _ => battle = Some(pack.recorder(setup.clone(), seed).unwrap()),
            }
            continue;
        };
        let seen = battle.battle();
        let (skill, status, signal) = (
            || pack.skill(name).unwrap(),
            || pack.status(name).unwrap(),
            || pack.signal(name).unwrap(),
        );
        let command = match verb {
            "cast" => Command::Cast { unit, skill: skill(), target: other },
            "cast_at" => Command::CastAt { unit, skill: skill(), point },
            "press" => Command::Press { unit, skill: skill(), target: None },
            "walk" => Command::Walk { unit, direction: point },
            "face" => Command::Face { unit, direction: point },
            "place" => Command::Place { unit, position: point },
            "hit" => Command::Hit {
                shot: seen.projectiles().next().unwrap().0,
                target: Some(other),
                position: point,
            },
            "signal" => Command::Signal { unit, signal: signal() },
            "send" => Command::Send {
                unit,
                signal: signal(),
                numbers: [x, y, 0.0, 0.0],
                target: Some(other),
                point: None,
            },
            "apply" => Command::Apply {
                unit,
                status: status(),
                source: other,
                stacks: 1,
                value: Some(x),
                duration: Some(Time::from_seconds(y)),
            },
            "dispel" => Command::Dispel { unit, status: status(), instance: None },
            "revive" => Command::Revive { unit, health: x },
            "remove" => Command::Remove { unit },
            "switch" => Command::Switch { unit, to: other },
            "pass" => Command::Pass { unit },
            "end" => Command::End { outcome: Outcome::Won(side) },
            _ => {
                match verb {
                    "advance" => battle.advance(Time::from_seconds(x), &mut Discard).unwrap(),
                    "spawn" => assert_eq!(battle.spawn(&fighter(), &mut Discard), Ok(unit)),
                    "keep" => kept = Some(battle.clone()),
                    "roll_back" => battle.copy_from(kept.as_ref().unwrap()),
                    "reset" => battle.reset(seed).unwrap(),
                    "restore" => assert_eq!(
                        pack.restore(&pack.snapshot(seen).unwrap()).unwrap().checksum(),
                        seen.checksum()
                    ),
                    "health" => {
                        assert_eq!(seen.resource(unit, ResourceId::HEALTH), Some(x), "{row}")
                    }
                    "next_due" => assert_eq!(seen.next_due().seconds(), x),
                    "statuses" => {
                        let last = seen.statuses(unit).last().unwrap();
                        assert_eq!(
                            (last.source, last.value, last.time_left.unwrap().seconds()),
                            (other, x, y)
                        );
                    }
                    "checksum" => {
                        found.push(format!("{:016x}", seen.checksum()));
                        expected.push(name);
                    }
                    "verify" => {
                        let mut terms = Terms::new(setup.clone(), seed);
                        terms.allow = name.split(';').map(str::to_owned).collect();
                        let verified = pack.verify(&battle.recording().unwrap().to_bytes(), &terms);
                        assert_eq!(
                            verified.as_ref().ok().map(|own| own.checksum),
                            (refused == 0.0).then(|| seen.checksum()),
                            "{verified:?}"
                        );
                    }
                    _ => panic!("{row}"),
                }
                continue;
            }
        };
        let answer = battle.command(command, &mut Discard);
        assert!(
            if refused == 1.0 {
                matches!(answer, Err(CommandError::Refused(_)))
            } else {
                answer.is_ok()
            },
            "{row}: {answer:?}"
        );
    }
    assert_eq!(found, expected);
}
