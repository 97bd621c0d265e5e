//! Projectiles. The hero stands at zero and faces +x.

use sonmat::{Command, Control, Fighter, Point, Setup, Side};

use crate::support::{Fight, pack_with};

const GALLERY: &str = "
    [space]
    tick = 0.1
    move_speed = 'pace'
    radius = 'size'
    == units
    id,   hp,  pace, size, skills,     policy
    hero, 100, 0,    0.5,  shoot,
    foe,  100, 5,    0.5,  roll;cross, wary
    == skills
    id,    duration
    shoot, 0
    roll,  2
    cross, 1
    == projectiles
    id,   speed, radius, life
    bolt, 10,    0.25,   2
    == shapes
    id,    kind,   radius
    blast, circle, 2
    == actions
    id,   skill, projectile, at,     do,     what,         shape, amount, duration
    fire, shoot, ,           0,      launch, bolt,         ,      1,
    hurt, ,      bolt,       impact, hit,    plain,        ,      7,
    boom, ,      bolt,       expire, hit,    plain,        blast, 3,
    safe, roll,  ,           0,      window, invulnerable, ,      ,
    leap, cross, ,           0.4,    dash,   ,             ,      8,      0.1
    == policies
    id, policy, move
    a,  wary,   dodge";

fn setup(pack: &sonmat::Pack, foes: &[(f64, f64)]) -> Setup {
    let fighter = |id, side, (x, y)| {
        let mut fighter = Fighter::new(pack.unit(id).unwrap(), side).controlled_by(Control::Host);
        fighter.position = Some(Point::new(x, y));
        fighter
    };
    Setup::new(
        [fighter("hero", Side::A, (0.0, 0.0))]
            .into_iter()
            .chain(foes.iter().map(|at| fighter("foe", Side::B, *at))),
    )
}

fn gallery(overrides: &[(&str, &str)], foes: &[(f64, f64)]) -> Fight {
    let pack = pack_with(GALLERY, overrides);
    let setup = setup(&pack, foes);
    Fight::of(pack, setup)
}

#[test]
fn a_projectile_hits_in_the_tick_in_which_it_touches_and_counts_as_from_its_skill() {
    let mut fight = gallery(&[], &[(5.0, 0.0)]);
    assert_eq!(fight.cast("shoot").at(3.0).hits(), [(0.5, 7.0)]);
    assert_eq!(fight.entries("impact")[0]["position"], serde_json::json!([4.25, 0.0]));
    assert_eq!(fight.names("hit", "from"), ["skills.shoot"]);
}

#[test]
fn neither_a_fast_projectile_nor_a_fast_unit_slips_through_between_ticks() {
    assert_eq!(
        gallery(&[("projectiles.bolt.speed", "9000")], &[(5.0, 0.7)]).cast("shoot").at(1.0).hits(),
        [(0.1, 7.0)]
    );
    let mut fight = gallery(&[], &[(4.5, 4.0)]);
    fight.send(Command::Face { unit: fight.id("foe"), direction: Point::new(0.0, -1.0) }).unwrap();
    assert_eq!(fight.cast("shoot").cast_by("foe", "cross", "hero").at(1.0).hits(), [(0.5, 7.0)]);
}

#[test]
fn a_piercing_projectile_meets_each_enemy_once_nearest_first() {
    let overrides = [("projectiles.bolt.pierce", "1"), ("projectiles.bolt.speed", "500")];
    let mut fight = gallery(&overrides, &[(9.0, 0.0), (6.0, 0.0), (3.0, 0.0)]);
    assert_eq!(fight.cast("shoot").at(3.0).names("hit", "target"), ["foe#3", "foe#2"]);
}

#[test]
fn a_volley_fans_out_evenly() {
    let overrides = [("projectiles.bolt.spread", "90"), ("actions.fire.amount", "3")];
    let mut fight = gallery(&overrides, &[(4.0, 4.0), (4.0, 0.0), (4.0, -4.0), (8.0, 3.0)]);
    assert_eq!(fight.cast("shoot").at(1.0).names("hit", "target"), ["foe#2", "foe#3", "foe"]);
}

#[test]
fn a_homing_projectile_turns_no_faster_than_it_may() {
    let hits = |rate| {
        gallery(&[("projectiles.bolt.homing", rate)], &[(5.0, 5.0)])
            .cast("shoot")
            .at(1.5)
            .hits()
            .len()
    };
    assert_eq!([hits("0"), hits("30"), hits("360")], [0, 0, 1]);
}

#[test]
fn one_that_runs_out_bursts_where_it_is() {
    assert_eq!(
        gallery(&[], &[(20.0, 2.4), (17.0, 2.4)]).cast("shoot").at(3.0).hits(),
        [(2.0, 3.0)]
    );
}

#[test]
fn it_passes_through_an_invulnerable_unit_and_hits_the_next() {
    let mut fight = gallery(&[], &[(3.0, 0.0), (6.0, 0.0)]);
    fight.cast_by("foe", "roll", "hero").cast("shoot").at(1.0);
    assert_eq!(
        [fight.names("dodge", "target"), fight.names("hit", "target")],
        [["foe"], ["foe#2"]]
    );
}

#[test]
fn a_policy_steps_out_of_its_line() {
    let pack = pack_with(GALLERY, &[]);
    let mut setup = setup(&pack, &[(8.0, -0.2)]);
    setup.fighters[1].control = Control::Pack;
    let mut fight = Fight::of(pack, setup);
    assert_eq!(fight.at(1.0).cast("shoot").at(4.0).hits(), []);
    assert!(fight.placement("foe").position.y < -0.75);
}

#[test]
fn a_host_can_stop_one_at_a_wall_or_say_whom_it_hit() {
    let pack = pack_with(GALLERY, &[]);
    let mut setup = setup(&pack, &[(5.0, 0.0)]);
    setup.host_detects_hits = true;
    let mut fight = Fight::of(pack, setup);
    assert_eq!(fight.cast("shoot").cast("shoot").at(1.0).hits(), []);
    let shots: Vec<_> = fight.battle.projectiles().map(|(shot, ..)| shot).collect();
    fight
        .send(Command::Hit { shot: shots[0], target: None, position: Point::new(3.0, 0.0) })
        .unwrap();
    fight
        .send(Command::Hit { shot: shots[1], target: Some(fight.id("foe")), position: Point::ZERO })
        .unwrap();
    assert_eq!((fight.hits(), fight.battle.projectiles().count()), (vec![(1.0, 7.0)], 0));
    // The blast at the wall is a shape, and so is the host's to resolve too.
    assert_eq!(fight.entries("shape")[0]["position"], serde_json::json!([3.0, 0.0]));
}

#[test]
fn past_the_room_a_shot_is_skipped_with_an_event() {
    let mut fight =
        gallery(&[("limits.projectiles", "2"), ("actions.fire.amount", "3")], &[(5.0, 0.0)]);
    assert_eq!(
        (fight.cast("shoot").entries("launch").len(), fight.names("no_room", "from")),
        (2, vec!["skills.shoot".to_owned()])
    );
}

#[test]
fn with_the_plane_left_out_each_lands_at_once() {
    let pack = pack_with(GALLERY, &[("actions.fire.amount", "2")]);
    let mut setup = setup(&pack, &[(50.0, 50.0)]);
    setup.ignores_space = true;
    assert_eq!(Fight::of(pack, setup).cast("shoot").hits(), [(0.0, 7.0); 2]);
}
