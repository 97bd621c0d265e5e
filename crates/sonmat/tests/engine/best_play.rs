//! The search at its default budget, on small games whose best value is worked out here without the engine.

use std::collections::HashMap;

use sonmat::{Control, Discard, Outcome, Pack, Setup, Side, Time};

use crate::support::{Fight, pack_with};

/// Three points of win rate.
const NEAR: f64 = 0.03;

/// The hero is faster. Every blow lands 7 times in 10, and a fight that runs out of rounds is lost.
const DUEL: &str = "
    clock = 'turns'
    [turns]
    speed = 'spd'
    [resources.potions]
    [hits.blow]
    lands = 'chance(0.7)'
    damage = 'a.atk + a.stacks.focused'
    == units
    id,    hp, atk, spd, potions, skills
    hero,  1,  1,   2,   0,       strike;focus;mend
    buddy, 5,  3,   2,   0,       strike
    foe,   1,  1,   1,   0,       strike
    == skills
    id,     hit,  cost_potions
    strike, blow,
    focus,  ,
    mend,   ,     1
    == statuses
    id,      stacking, max_stacks
    focused, add,      2
    == actions
    id, skill, do,    what,    amount, target
    f,  focus, apply, focused, ,       self
    m,  mend,  heal,  ,        4,";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// The hero's and the buddy's. A game without the buddy has it at 0.
    hp: [u8; 2],
    active: usize,
    foe: u8,
    focus: u8,
    potions: u8,
    rounds: u8,
}

/// That duel, solved by dynamic programming.
struct Duel {
    start: Position,
    foe_atk: u8,
    values: HashMap<Position, f64>,
}

impl Duel {
    fn new(hp: [u8; 2], foe: u8, foe_atk: u8, potions: u8, rounds: u8) -> Self {
        let start = Position { hp, active: 0, foe, focus: 0, potions, rounds };
        Self { start, foe_atk, values: HashMap::new() }
    }

    fn value(&mut self, at: Position) -> f64 {
        if at.foe == 0 || at.rounds == 0 || at.hp == [0, 0] {
            return f64::from(at.foe == 0);
        }
        if !self.values.contains_key(&at) {
            let picks = ["strike", "focus", "mend", "switch"];
            let best = picks.into_iter().map(|pick| self.worth(at, pick)).fold(0.0, f64::max);
            self.values.insert(at, best);
        }
        self.values[&at]
    }

    /// The chance to win after this pick and best play. One that is not legal is a pass.
    fn worth(&mut self, mut at: Position, pick: &str) -> f64 {
        match (pick, at.active) {
            ("strike", _) => {
                let foe = at.foe.saturating_sub([1 + at.focus, 3][at.active]);
                return 0.7 * self.answered(Position { foe, ..at }) + 0.3 * self.answered(at);
            }
            ("focus", 0) => at.focus = (at.focus + 1).min(2),
            ("mend", 0) if at.potions > 0 => {
                (at.hp[0], at.potions) = ((at.hp[0] + 4).min(self.start.hp[0]), at.potions - 1)
            }
            ("switch", active) if at.hp[1 - active] > 0 => at.active = 1 - active,
            _ => {}
        }
        self.answered(at)
    }

    fn answered(&mut self, mut at: Position) -> f64 {
        at.rounds -= 1;
        let mut hit = at;
        hit.hp[at.active] = at.hp[at.active].saturating_sub(self.foe_atk);
        hit.active = if hit.hp[at.active] == 0 { 1 - at.active } else { at.active };
        0.7 * self.value(hit) + 0.3 * self.value(at)
    }

    fn pack(&self) -> Pack {
        let Position { hp, foe, potions, rounds, .. } = self.start;
        let addresses = [
            "units.hero.hp",
            "units.foe.hp",
            "units.foe.atk",
            "units.hero.potions",
            "limits.seconds",
        ];
        let values = [hp[0], foe, self.foe_atk, potions, rounds].map(|value| value.to_string());
        pack_with(
            DUEL,
            &addresses.into_iter().zip(values.iter().map(String::as_str)).collect::<Vec<_>>(),
        )
    }

    /// How far a player's win rate is below the best. That is the mean sum of what each of its picks gives away, which has
    /// far less noise than a count of wins.
    fn shortfall(&mut self, control: &Control, fights: u64) -> f64 {
        let (pack, mut lost) = (self.pack(), 0.0);
        let mut setup =
            pack.versus(if self.start.hp[1] > 0 { "hero,buddy" } else { "hero" }, "foe").unwrap();
        let party = setup.fighters.iter_mut().filter(|own| own.side == Side::A);
        party.for_each(|own| own.control = control.clone());
        for seed in 0..fights {
            let mut fight = seeded(&pack, setup.clone(), seed);
            fight.battle.finish(&mut fight.events).unwrap();
            lost += self.given_away(&fight);
        }
        lost / fights as f64
    }

    /// It follows a fight through its log, and checks that both end alike.
    fn given_away(&mut self, fight: &Fight) -> f64 {
        let (log, mut at, mut lost) = (fight.log(), self.start, 0.0);
        while at.foe > 0 && at.rounds > 0 && at.hp != [0, 0] {
            let second = f64::from(self.start.rounds - at.rounds);
            let round: Vec<_> = log.iter().filter(|entry| entry["t"] == second).collect();
            let [own, other] = [at.active, 1 - at.active].map(|place| ["hero", "buddy"][place]);
            let of = |kind: &str, field: &str, unit: &str| {
                round.iter().find(|entry| entry["kind"] == kind && entry[field] == unit)
            };
            let is_switch =
                round.iter().any(|entry| entry["kind"] == "turn" && entry["unit"] == own)
                    && of("switch", "to", other).is_some()
                    && of("skill_start", "unit", own).is_none();
            let skill = of("skill_start", "unit", own).and_then(|entry| entry["skill"].as_str());
            let pick = if is_switch { "switch" } else { skill.unwrap_or("pass") };
            lost += self.value(at) - self.worth(at, pick);
            match pick {
                "focus" => at.focus = (at.focus + 1).min(2),
                "mend" => {
                    (at.hp[0], at.potions) = ((at.hp[0] + 4).min(self.start.hp[0]), at.potions - 1)
                }
                "switch" => at.active = 1 - at.active,
                _ => {}
            }
            if let Some(hit) = of("hit", "target", "foe") {
                at.foe = at.foe.saturating_sub(hit["damage"].as_f64().unwrap() as u8);
            }
            if of("hit", "unit", "foe").is_some() {
                at.hp[at.active] = at.hp[at.active].saturating_sub(self.foe_atk);
                at.active = if at.hp[at.active] == 0 { 1 - at.active } else { at.active };
            }
            at.rounds -= 1;
        }
        assert_eq!(at.foe == 0, fight.battle.outcome() == Some(Outcome::Won(Side::A)));
        lost
    }

    #[track_caller]
    fn assert_solved(&mut self) {
        let (best, greedy) = (self.value(self.start), self.shortfall(&Control::Greedy, 200));
        let search = self.shortfall(&Control::SEARCH, 24);
        println!(
            "best {best:.3}; short of it by {search:.4} with search and {greedy:.3} with greedy"
        );
        assert!(best < 0.95 && greedy > 5.0 * NEAR, "the game tells nothing: {best}, {greedy}");
        assert!(search < NEAR, "{search}");
    }
}

#[test]
fn it_spends_turns_on_a_set_up_move() {
    Duel::new([6, 0], 12, 1, 0, 40).assert_solved();
}

#[test]
fn it_heals_in_time_and_no_sooner() {
    Duel::new([6, 0], 9, 2, 3, 40).assert_solved();
}

#[test]
fn it_switches_to_the_one_who_can_win_in_time() {
    Duel::new([3, 5], 12, 1, 0, 7).assert_solved();
}

#[test]
fn more_rollouts_give_less_away() {
    let mut duel = Duel::new([6, 0], 12, 1, 0, 40);
    let lost = [4, 32, 256].map(|rollouts| duel.shortfall(&Control::Search { rollouts }, 40));
    assert!(lost[0] > lost[1] && lost[1] > lost[2], "{lost:?}");
}

/// The keeper's dive comes first, but is chosen at the same time. A kick that does not score loses.
const PENALTY: &str = "
    clock = 'turns'
    [turns]
    [hits.kick]
    damage = 'chance(amount)'
    == units
    id,   hp, skills
    hero, 1,  high;low
    foe,  1,  leap;dive
    == skills
    id,   priority
    high,
    low,
    leap, 1
    dive, 1
    == statuses
    id,   duration
    up,   1
    down, 1
    == actions
    id, skill, status, at,     do,    what,  amount,                     target
    a,  high,  ,       ,       hit,   kick,  0.9 * (1 - b.stacks.up),
    b,  low,   ,       ,       hit,   kick,  0.45 * (1 - b.stacks.down),
    c,  leap,  ,       ,       apply, up,    ,                           self
    d,  dive,  ,       ,       apply, down,  ,                           self
    e,  ,      up,     expire, hit,   plain, 1,                          enemies
    f,  ,      down,   expire, hit,   plain, 1,                          enemies";

/// The kick of a searching hero, against a host that has chosen this.
fn kick(pack: &Pack, control: &Control, save: &str, seed: u64) -> String {
    let mut setup = pack.versus("foe", "hero").unwrap();
    (setup.fighters[0].control, setup.fighters[1].control) = (Control::Host, control.clone());
    let mut fight = seeded(pack, setup, seed);
    fight.at(0.0).cast_by("foe", save, "hero");
    fight.names("skill_start", "skill").get(1).cloned().unwrap_or_default()
}

#[test]
fn it_mixes_its_picks_so_that_no_answer_does_better() {
    // With high a third of the time, either save leaves 0.9 / 3 = 0.45 * 2 / 3 = 0.3.
    let (pack, fights) = (pack_with(PENALTY, &[]), 1000);
    let kicks: Vec<String> =
        (0..fights).map(|seed| kick(&pack, &Control::SEARCH, "leap", seed)).collect();
    let share = |name: &str| kicks.iter().filter(|own| *own == name).count() as f64 / fights as f64;
    let assured = (0.9 * share("high")).min(0.45 * share("low"));
    println!("best 0.3; search is sure of {assured:.3}");
    assert!(assured > 0.3 - NEAR, "{assured}");
}

#[test]
fn it_does_not_see_the_choice_that_its_rival_has_made() {
    let (pack, control) = (pack_with(PENALTY, &[]), Control::Search { rollouts: 64 });
    let kicks = ["leap", "dive"]
        .map(|save| (0..30).map(|seed| kick(&pack, &control, save, seed)).collect::<Vec<_>>());
    assert_eq!(kicks[0], kicks[1]);
    assert!(["high", "low"].iter().all(|name| kicks[0].iter().any(|own| own == name)));
}

/// Rage triples the blows that land in the 3 s after it. The slam is worth most, but is seldom ready.
const COOLDOWNS: &str = "
    [hits.blow]
    damage = 'skill.power * (1 + 2 * a.stacks.raging)'
    == units
    id,   hp, skills
    hero, 1,  slam;rage;jab
    foe,  1,
    == skills
    id,   duration, cooldown, hit,  power
    jab,  1,        ,         blow, 1
    slam, 2,        4,        blow, 6
    rage, 1,        6,        ,
    == statuses
    id,     duration
    raging, 3.5
    == actions
    id, skill, at,  do,    what,   target
    r,  rage,  end, apply, raging, self";

/// The most damage in the seconds that are left, by trying every order. The others are the seconds until the slam and the
/// rage are ready, and those of raging.
fn most_damage(left: i32, [slam, rage, raging]: [i32; 3]) -> i32 {
    let blow = |power, takes| if raging >= takes { 3 * power } else { power };
    let after =
        |takes, timers| if left < takes { i32::MIN } else { most_damage(left - takes, timers) };
    let jab = after(1, [slam - 1, rage - 1, raging - 1]) + blow(1, 1);
    let slam_now = if slam <= 0 { after(2, [4, rage - 2, raging - 2]) + blow(6, 2) } else { 0 };
    let rage_now = if rage <= 0 { after(1, [slam - 1, 6, 3]) } else { 0 };
    jab.max(slam_now).max(rage_now).max(0)
}

#[test]
fn in_real_time_it_holds_a_cooldown_for_the_moment_that_it_counts_most() {
    for seconds in [7, 11, 13] {
        let most = most_damage(seconds, [0; 3]);
        let wins = |hp: i32, control: Control| {
            let (hp, limit) = (hp.to_string(), format!("{seconds}.25"));
            let pack = pack_with(COOLDOWNS, &[("units.foe.hp", &hp), ("limits.seconds", &limit)]);
            let mut setup = pack.versus("hero", "foe").unwrap();
            setup.fighters[0].control = control;
            pack.battle(setup, 1).unwrap().finish(&mut Discard).unwrap() == Outcome::Won(Side::A)
        };
        assert!(wins(most, Control::SEARCH), "{most} in {seconds} s");
        assert!(
            !wins(most + 1, Control::SEARCH)
                && !wins(most, Control::Pack)
                && !wins(most, Control::Greedy)
        );
    }
}

/// One roll decides the toss, whichever side is called.
const COIN: &str = "
    clock = 'turns'
    [turns]
    speed = 'spd'
    [hits.toss]
    damage = '(random() < 0.5) == skill.face'
    == units
    id,   hp, spd, skills
    hero, 1,  2,   heads;tails
    foe,  1,  1,   smite
    == skills
    id,    hit,   face
    heads, toss,  1
    tails, toss,  0
    smite, plain,";

#[test]
fn it_calls_a_coin_right_half_of_the_time_where_one_who_saw_the_rolls_always_would() {
    let (pack, fights) = (pack_with(COIN, &[]), 1600);
    let wins = |control: &Control, seed| {
        let mut setup = pack.versus("hero", "foe").unwrap();
        setup.fighters[0].control = control.clone();
        let mut battle = pack.battle(setup, seed).unwrap();
        battle.advance(Time::NEVER, &mut Discard).unwrap();
        battle.outcome() == Some(Outcome::Won(Side::A))
    };
    let call = |skill: &str, seed| {
        let mut setup = pack.versus("hero", "foe").unwrap();
        setup.fighters[0].control = Control::Host;
        let mut fight = seeded(&pack, setup, seed);
        fight.at(0.0).cast(skill).battle.outcome() == Some(Outcome::Won(Side::A))
    };
    assert!((0..100).all(|seed| call("heads", seed) != call("tails", seed)));
    // A search that peeked at a single rollout would gain most on a small budget.
    for rollouts in [4, 64] {
        let rate = (0..fights).filter(|seed| wins(&Control::Search { rollouts }, *seed)).count()
            as f64
            / fights as f64;
        assert!((rate - 0.5).abs() < 0.04, "{rate}");
    }
}

fn seeded(pack: &Pack, setup: Setup, seed: u64) -> Fight {
    Fight { pack: pack.clone(), battle: pack.battle(setup, seed).unwrap(), events: Vec::new() }
}
