//! The example games do what they are there to show.

use std::collections::BTreeSet;

use sonmat::{EventKind, Loader, Subscription, Time};

use crate::support::{Fight, arena, in_steps, open};

fn idle(overrides: &[(&str, &str)]) -> sonmat::Pack {
    open(
        "../../examples/idle",
        overrides
            .iter()
            .fold(Loader::new(), |loader, (address, value)| loader.set(*address, value)),
    )
}

#[test]
fn each_base_stat_drives_its_derived_ones_with_equipment_and_within_their_ranges() {
    let knight = Fight::between(idle(&[]), "knight", "slime");
    // DEX is 10 - 2 in chain mail.
    let stats = [
        "atk",
        "def",
        "max_hp",
        "mag_atk",
        "mag_def",
        "max_mp",
        "block_rate",
        "parry_rate",
        "attack_delay",
    ];
    assert_eq!(
        stats.map(|stat| knight.stat("knight", stat)),
        [46.0, 30.0, 314.0, 12.0, 9.0, 24.0, 0.2, 0.1, 1.042]
    );
    let rogue = Fight::between(idle(&[("units.rogue.dex", "300")]), "rogue", "slime");
    assert_eq!(
        ["crit_rate", "evasion", "accuracy"].map(|stat| rogue.stat("rogue", stat)),
        [1.0, 0.5, 1.0]
    );
}

#[test]
fn dex_sets_the_delay_and_a_200_ms_tick_does_not_round_it() {
    for (dex, delay) in [("10", 1.0), ("20", 0.833), ("30", 0.714), ("50", 0.556), ("100", 0.357)] {
        assert_eq!(
            Fight::between(idle(&[("units.rogue.dex", dex)]), "rogue", "slime")
                .stat("rogue", "attack_delay"),
            delay
        );
    }
    let pack =
        idle(&[("units.rogue.dex", "100"), ("units.slime.level", "900"), ("stats.slow", "99")]);
    let mut setup = pack.versus("rogue", "slime").unwrap();
    setup.time_limit = Some(Time::from_seconds(30.0));
    let events = in_steps(pack.battle(setup, 1).unwrap(), &[200_000]);
    let blows = events
        .iter()
        .filter(|(_, event)| [EventKind::Hit, EventKind::Missed].contains(&event.kind()));
    assert_eq!(blows.count(), 84);
}

#[test]
fn a_monsters_level_gives_its_stats_and_its_type_its_delay() {
    let figures = |id| {
        let fight = Fight::between(idle(&[]), "knight", id);
        ["atk", "attack_delay"].map(|stat| fight.stat(id, stat))
    };
    assert_eq!(["bat", "goblin", "troll"].map(figures), [[18.0, 0.7], [24.0, 1.1], [48.0, 1.8]]);
}

#[test]
fn magic_costs_mp() {
    let mut mage = Fight::between(idle(&[]), "mage", "orc");
    assert_eq!(mage.at(0.0).resource("mage", "mp"), 23.0 * 4.0 - 10.0);
}

#[test]
fn the_arena_uses_every_kind_of_timeline_event_and_a_boss_fight_shows_them() {
    let (pack, mut seen, mut hits) = (arena(), BTreeSet::new(), 0);
    let all = Subscription::new(EventKind::ALL.iter().copied(), |_, event| {
        seen.extend([event.kind().name()])
    });
    let only_hits = Subscription::new([EventKind::Hit], |_, event| {
        hits += i32::from(event.kind() == EventKind::Hit) * 2 - 1
    });
    pack.battle(pack.versus("hero", "boss").unwrap(), 1)
        .unwrap()
        .finish(&mut (all, only_hits))
        .unwrap();
    let wanted = "hit shape launch impact shake dash teleport face knock_back status_apply summon animation effect sound trail_on \
        trail_off afterimage hit_stop window_open parry dodge combo walk interrupt";
    assert!(wanted.split_whitespace().all(|kind| seen.contains(kind)) && hits > 50, "{seen:?}");
}

#[test]
fn pressing_again_within_3_s_casts_the_follow_up_and_later_the_main_skill_is_back() {
    for (pause, window, second) in
        [(3.0, "3", "finisher"), (7.0, "3", "whirl"), (7.0, "8", "finisher")]
    {
        let pack =
            open("../../examples/arena", Loader::new().set("stats.follow_up_window", window));
        let mut fight = Fight::manual_between(pack, "hero", "boss");
        fight
            .cast_by("blade", "whirl", "warden")
            .at(0.7 + pause)
            .cast_by("blade", "whirl", "warden");
        assert_eq!(fight.names("skill_start", "skill"), ["whirl", second]);
    }
}

#[test]
fn the_games_of_parties_check_clean_and_use_what_they_are_there_to_show() {
    for (example, [a, b], kinds) in [
        ("raid", ["party", "dragon"], "absorb heal revive resist summon"),
        ("gacha", ["sunrise", "nightfall"], "absorb advance extra_turn redirect resist revive"),
        ("horde", ["stormcaller", "siege"], "shape launch wave trigger"),
    ] {
        let (pack, mut seen) =
            (open(&format!("../../examples/{example}"), Loader::new()), BTreeSet::new());
        assert!(pack.check().is_empty(), "{}", pack.check());
        for seed in 0..20 {
            let mut battle = pack.battle(pack.versus(a, b).unwrap(), seed).unwrap();
            battle
                .finish(&mut Subscription::new(
                    EventKind::ALL.iter().copied(),
                    |_, event: sonmat::Event| _ = seen.insert(event.kind().name()),
                ))
                .unwrap();
        }
        assert_eq!(kinds.split(' ').find(|kind| !seen.contains(kind)), None, "{example}");
    }
}
