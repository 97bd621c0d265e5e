//! Hit shapes, and what follows a hit. The hero stands at zero and faces +x.

use sonmat::{Command, CommandError, Control, Event, Point, Refusal};

use crate::support::{Fight, load, pack_with, places};

const RANGE: &str = "
    [space]
    radius = 'size'
    [hits.coin]
    lands = 'b.size < 1'
    damage = 5
    == units
    id,   hp,  size, skills
    hero, 100, 0.5,  swing
    foe,  100, 0.5,
    == skills
    id,    duration
    swing, 1
    == shapes
    id,     kind,   radius, angle, length, width, offset
    circle, circle, 2,      ,      ,       ,      1
    cone,   cone,   3,      90,    ,       ,
    wide,   cone,   3,      270,   ,       ,
    box,    box,    ,       ,      4,      2,
    == actions
    id,   skill, after, at,  do,       what, shape, amount
    cut,  swing, ,      0.5, hit,      coin, cone,
    stop, ,      cut,   ,    hit_stop, ,     ,      0.1";

fn range(overrides: &[(&str, &str)], (x, y): (f64, f64), host_detects_hits: bool) -> Fight {
    let pack = pack_with(RANGE, overrides);
    let mut setup = pack.versus("hero", "foe").unwrap();
    for (fighter, position) in setup.fighters.iter_mut().zip([Point::ZERO, Point::new(x, y)]) {
        (fighter.control, fighter.position) = (Control::Host, Some(position));
    }
    setup.host_detects_hits = host_detects_hits;
    Fight::of(pack, setup)
}

#[test]
fn a_shape_hits_a_body_that_touches_it_and_none_a_little_further() {
    // Beside the cone's edge at 45 degrees, a body of 0.5 at x = 1 reaches it up to y = 1 + 0.5 x sqrt(2).
    for (shape, inside, outside) in [
        ("circle", (3.5, 0.0), (3.51, 0.0)),
        ("circle", (-1.5, 0.0), (-1.51, 0.0)),
        ("cone", (3.5, 0.0), (3.51, 0.0)),
        ("cone", (1.0, -1.70), (1.0, -1.72)),
        ("cone", (-0.5, 0.0), (-0.51, 0.0)),
        ("wide", (-1.0, 0.3), (-1.0, 0.28)),
        ("box", (4.5, 1.0), (4.4, 1.4)),
        ("box", (0.0, -1.5), (0.0, -1.51)),
    ] {
        let hits = |at| {
            range(&[("actions.cut.shape", shape)], at, false).cast("swing").at(1.0).hits().len()
        };
        assert_eq!([hits(inside), hits(outside)], [1, 0], "{shape} {inside:?}");
    }
}

#[test]
fn a_shape_turns_with_its_unit() {
    let mut fight = range(&[], (0.0, 3.0), false);
    let unit = fight.id("hero");
    assert_eq!(fight.cast("swing").at(1.0).hits(), []);
    fight.send(Command::Face { unit, direction: Point::new(0.0, 9.0) }).unwrap();
    assert_eq!(fight.cast("swing").at(2.0).hits(), [(1.5, 5.0)]);
}

#[test]
fn what_follows_a_hit_happens_only_where_it_lands() {
    for (size, stops) in [("0.5", vec![0.5]), ("1", vec![])] {
        assert_eq!(
            range(&[("units.foe.size", size)], (2.0, 0.0), false)
                .cast("swing")
                .at(1.0)
                .times("hit_stop"),
            stops
        );
    }
}

#[test]
fn a_host_that_detects_hits_reports_each_once_and_in_time() {
    let mut fight = range(&[], (2.0, 0.0), true);
    assert_eq!(fight.cast("swing").at(0.6).hits(), []);
    let shot = fight.events.iter().find_map(|(_, event)| {
        if let Event::ShapeSwept { shot, .. } = event { *shot } else { None }
    });
    let report = |fight: &mut Fight, unit: &str| {
        fight.send(Command::Hit {
            shot: shot.unwrap(),
            target: Some(fight.id(unit)),
            position: Point::ZERO,
        })
    };
    let refused = |refusal| Err(CommandError::Refused(refusal));
    assert_eq!(report(&mut fight, "hero"), refused(Refusal::WrongTarget));
    assert_eq!(report(&mut fight, "foe"), Ok(()));
    assert_eq!(report(&mut fight, "foe"), refused(Refusal::AlreadyHit));
    assert_eq!(report(fight.at(0.76), "foe"), refused(Refusal::NoSuchShot));
    assert_eq!((fight.hits(), fight.times("hit_stop")), (vec![(0.6, 5.0)], vec![0.6]));
}

#[test]
fn a_row_that_lacks_what_its_kind_needs_is_refused_by_its_cell() {
    let faults = |text: String| places(&load(&text, &[]).unwrap_err());
    assert_eq!(
        faults(RANGE.replace("3,      90", "3,      ")),
        ["missing-value shapes.csv:3 (shapes.cone.angle)"]
    );
    assert_eq!(
        faults(RANGE.replace("hit_stop", "knock_back")),
        ["missing-value actions.csv:3 (actions.stop.duration)"]
    );
    assert_eq!(
        faults(RANGE.replace(",      cut,", ",      stop,")),
        ["unknown-reference actions.csv:3 (actions.stop.after)"]
    );
    assert_eq!(
        faults(RANGE.replace("[space]\n    radius = 'size'", "")),
        ["missing-setting actions.csv:2 (actions.cut.shape)"]
    );
}
