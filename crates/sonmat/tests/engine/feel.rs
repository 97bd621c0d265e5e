//! Shake, trails and ghosts, as a host would drive them.

use sonmat::{Command, Control, Feel, Hand, Point, Time, UnitId};

use crate::support::{Fight, arena, pack};

const STUDIO: &str = "
    [rules]
    shake_cap = 3
    [space]
    == units
    id,   hp, skills
    hero, 1,  slam;flourish
    foe,  1,  stop
    == skills
    id,       duration
    slam,     0
    flourish, 1
    stop,     0
    == shakes
    id,   strength, duration, frequency
    thud, 2,        0.5,      10
    == effects
    id,     kind,       hand,  fade, ripple, frequency, count, interval
    left,   trail,      left,  0.2,  ,       ,          ,
    right,  trail,      right, 0.2,  0.5,    5,         ,
    ghosts, afterimage, ,      0.25, ,       ,          3,     0.1
    == actions
    id, skill,    at,    do,         what,   amount, duration
    a,  slam,     0,     shake,      thud,   ,
    b,  flourish, 0.11,  trail_on,   left,   ,       0.3
    c,  flourish, 0.3,   trail_on,   right,  ,
    d,  flourish, 0.205, afterimage, ghosts, ,
    e,  flourish, 0.013, shake,      thud,   ,
    f,  stop,     0,     interrupt,  ,       ,";

/// The hero glides along x at 1 a second, and its blades' tips circle it once a second at a distance of 1.
fn track(feel: &mut Feel, unit: UnitId, now: Time) {
    let (x, tip) = (now.seconds(), Point::at_degrees(360.0 * now.seconds()));
    feel.track_body(unit, now, [x, 0.0, 0.0], tip);
    for hand in [Hand::Left, Hand::Right] {
        feel.track_weapon(unit, hand, now, [x, 0.0, 0.0], [x + tip.x, tip.y, 0.0]);
    }
}

struct Shoot {
    fight: Fight,
    feel: Feel,
    frame: u64,
    rate: u64,
}

impl Shoot {
    fn of(skill: &str, rate: u64) -> Self {
        let mut fight = Fight::manual(pack(STUDIO));
        let mut feel = fight.pack.feel();
        track(&mut feel, fight.id("hero"), Time::ZERO);
        fight.cast(skill);
        Self { fight, feel, frame: 0, rate }
    }

    fn until(&mut self, seconds: f64) -> Time {
        let end = Time::from_seconds(seconds);
        while self.fight.battle.now() < end {
            self.frame += 1;
            let (now, hero) = (
                Time::from_micros(self.frame * 1_000_000 / self.rate).min(end),
                self.fight.id("hero"),
            );
            self.fight
                .at(now.seconds())
                .events
                .drain(..)
                .for_each(|(time, event)| sonmat::Sink::event(&mut self.feel, time, event));
            track(&mut self.feel, hero, now);
        }
        end
    }
}

#[test]
fn shake_trails_and_ghosts_agree_at_30_and_144_frames_a_second() {
    let (mut slow, mut fast, mut seen) =
        (Shoot::of("flourish", 30), Shoot::of("flourish", 144), [0; 3]);
    // The two have a frame in common each sixth of a second.
    for sixth in 1..=9 {
        let seconds = (sixth * 1_000_000 / 6) as f64 / 1e6;
        let (now, _) = (slow.until(seconds), fast.until(seconds));
        assert_eq!(slow.feel.shake(now), fast.feel.shake(now));
        let ribbons = [&slow, &fast].map(|shoot| {
            shoot
                .feel
                .ribbons(now)
                .flat_map(|ribbon| ribbon.vertices().to_vec())
                .collect::<Vec<_>>()
        });
        let ghosts = [&slow, &fast].map(|shoot| shoot.feel.ghosts(now).collect::<Vec<_>>());
        assert_eq!((ribbons[0].len(), ghosts[0].len()), (ribbons[1].len(), ghosts[1].len()));
        for (x, y) in ribbons[0].iter().zip(&ribbons[1]) {
            assert!(
                (x.uv, x.alpha) == (y.uv, y.alpha)
                    && (0..3).all(|axis| (x.position[axis] - y.position[axis]).abs() < 0.002)
            );
        }
        for (x, y) in ghosts[0].iter().zip(&ghosts[1]) {
            assert!(
                (x.time, x.alpha) == (y.time, y.alpha)
                    && (x.position[0] - y.position[0]).abs() < 1e-6
            );
        }
        seen = [
            seen[0] + usize::from(slow.feel.shake(now) != Point::ZERO),
            seen[1] + ribbons[0].len(),
            seen[2] + ghosts[0].len(),
        ];
    }
    assert!(seen.iter().all(|count| *count > 2), "{seen:?}");
}

#[test]
fn a_shake_decays_to_exactly_zero_and_many_blend_under_the_cap_and_the_players_scale() {
    let mut shoot = Shoot::of("slam", 60);
    let now = shoot.until(0.25);
    assert!((shoot.feel.shake(now).length() - 2.0 * 0.5 * 0.5).abs() < 1e-12);
    let now = shoot.until(0.5);
    assert_eq!(shoot.feel.shake(now), Point::ZERO);
    for _ in 0..40 {
        let now = shoot.fight.cast("slam").battle.now().seconds();
        let now = shoot.until(now + 0.001);
        assert!(shoot.feel.shake(now).length() <= 3.0);
    }
    shoot.feel.shake_scale = 0.0;
    assert_eq!(shoot.feel.shake(shoot.fight.battle.now()).length(), 0.0);
}

#[test]
fn each_hands_ribbon_follows_its_blade_fades_along_its_length_and_goes_on_its_own() {
    let mut shoot = Shoot::of("flourish", 30);
    let now = shoot.until(0.4);
    let ribbons: Vec<_> = shoot.feel.ribbons(now).collect();
    let off_blade = |ribbon: &sonmat::Ribbon| {
        let tips = ribbon.vertices().iter().filter(|vertex| vertex.uv[1] == 1.0);
        let off = tips.map(|tip| {
            let centre = Point::new(0.4 - 0.2 * f64::from(tip.uv[0]), 0.0);
            ((Point::new(tip.position[0].into(), tip.position[1].into()) - centre).length() - 1.0)
                .abs()
        });
        off.fold(0.0, f64::max)
    };
    // Straight lines between frames would cut the circle by 0.005. The right one ripples.
    assert!(off_blade(&ribbons[0]) < 0.001 && off_blade(&ribbons[1]) > 0.1);
    assert_eq!(
        [ribbons[0].vertices()[0].alpha, ribbons[0].vertices().last().unwrap().alpha],
        [1.0, 0.0]
    );
    let mut hands = |seconds| {
        let now = shoot.until(seconds);
        shoot.feel.ribbons(now).map(|ribbon| ribbon.hand).collect::<Vec<_>>()
    };
    assert_eq!(
        [hands(0.6), hands(0.62), hands(1.2)],
        [vec![Hand::Left, Hand::Right], vec![Hand::Right], vec![]]
    );
}

#[test]
fn ghosts_come_a_tenth_of_a_second_apart_and_an_interruption_ends_them() {
    let shown = |shoot: &mut Shoot| {
        let now = shoot.until(0.43);
        shoot
            .feel
            .ghosts(now)
            .map(|ghost| format!("{:.3} at {:.1}", ghost.position[0], ghost.alpha))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        shown(&mut Shoot::of("flourish", 30)),
        ["0.205 at 0.1", "0.305 at 0.5", "0.405 at 0.9"]
    );
    let mut cut = Shoot::of("flourish", 30);
    cut.until(0.35);
    cut.fight.cast_by("foe", "stop", "hero");
    assert_eq!(shown(&mut cut).len(), 2);
}

#[test]
fn an_idle_hero_shows_nothing_in_ten_minutes_and_a_dash_then_does() {
    let pack = arena();
    let mut setup = pack.versus("hero", "boss").unwrap();
    setup.fighters.iter_mut().for_each(|fighter| fighter.control = Control::Host);
    setup.time_limit = Some(Time::from_seconds(700.0));
    let (mut battle, mut feel) = (pack.battle(setup, 1).unwrap(), pack.feel());
    let unit = battle.units().next().unwrap().0;
    while battle.now() < Time::from_seconds(600.0) {
        battle.advance(Time::from_micros(33_333), &mut feel).unwrap();
        let now = battle.now();
        track(&mut feel, unit, now);
        assert!(
            feel.shake(now) == Point::ZERO
                && feel.ribbons(now).count() + feel.ghosts(now).count() == 0
        );
    }
    battle
        .command(
            Command::Press { unit, skill: pack.skill("dash").unwrap(), target: None },
            &mut feel,
        )
        .unwrap();
    assert_eq!(feel.ghosts(battle.now()).count(), 1);
}
