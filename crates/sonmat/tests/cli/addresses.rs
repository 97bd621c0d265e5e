//! `sweep`, `tune` and `--set` agree, wherever a value is written.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::support::*;

const MANIFEST: &str = "
    [rules]
    level = 'level'
    wave_delay = 1
    [limits]
    seconds = 200
    [stats]
    level = 5
    grit = { value = 2, max = 50 }
    [resources.mp]
    start = 4
    [defaults.units]
    mp = 30
    [hits.cut]
    base = 3
    damage = '(base + a.atk * a.level / 5 + a.grit) * amount * effectiveness * (0.5 + random())'
    [space]
    gap = 2
    [analysis]
    basic_seconds = 5
    rotation_seconds = 6
    burst_seconds = 4";

const TABLES: &[(&str, &str)] = &[
    (
        "units",
        "id,hp,atk,skills,statuses,policy,elements hero,400,8,bolt;sweep,keen,own, wolf,100,4,bite,,,fur",
    ),
    ("skills", "id,duration,cooldown,cost_mp,element bolt,1,2,2,fire sweep,1,0,0, bite,1,0,0,"),
    (
        "actions",
        "id,skill,projectile,trigger,status,at,do,what,amount,shape \
         fire,bolt,,,,0.5,launch,spark,1, burn,,spark,,,,hit,cut,2, swing,sweep,,,,0.5,hit,cut,1,ring \
         snap,bite,,,,0.5,hit,cut,1, open,,,wound,,,apply,bleed,1, drip,,,,bleed,tick,hit,cut,0.2,",
    ),
    ("statuses", "id,duration,period keen,, bleed,1,0.5"),
    ("modifiers", "id,status,stat,kind,value edge,keen,atk,flat,2"),
    ("triggers", "id,status,on,if wound,keen,hit_dealt,1"),
    ("policies", "id,policy,skill,if first,own,bolt,1 second,own,sweep,1"),
    ("shapes", "id,kind,radius ring,circle,6"),
    ("projectiles", "id,speed,life,radius spark,10,2,0.5"),
    ("chart", "attack,defence,multiplier fire,fur,2"),
    ("teams", "id,units,waves,level party,hero,,5 pack,,wolf;wolf,5"),
    ("trainers", "id,level keeper,5"),
    ("parties", "trainer,slot,species,level keeper,1,wolf,5"),
];

/// An address, two values that play differently, the opponent, and whether it reaches the hero's DPS too.
const ADDRESSES: &[(&str, [f64; 2], &str, bool)] = &[
    ("units.hero.atk", [12.0, 20.0], "pack", true),
    ("units.wolf.grit", [30.0, 45.0], "pack", false),
    ("skills.bolt.duration", [0.5, 0.75], "pack", true),
    ("actions.swing.amount", [2.0, 3.0], "pack", true),
    ("statuses.bleed.period", [0.1, 0.25], "pack", true),
    ("modifiers.edge.value", [8.0, 20.0], "pack", true),
    ("triggers.wound.if", [0.0, 1.0], "pack", true),
    ("policies.first.if", [0.0, 1.0], "pack", false),
    ("shapes.ring.radius", [1.0, 6.0], "pack", false),
    ("projectiles.spark.speed", [0.5, 1.0], "pack", false),
    ("chart.fire:fur.multiplier", [0.5, 4.0], "pack", false),
    ("teams.party.level", [8.0, 15.0], "pack", false),
    ("teams.pack.level", [50.0, 90.0], "pack", false),
    ("parties.keeper:1.level", [200.0, 400.0], "keeper", false),
    ("stats.grit.value", [10.0, 20.0], "pack", true),
    ("stats.grit.max", [0.0, 1.0], "pack", true),
    ("resources.mp.start", [0.0, 20.0], "pack", true),
    ("defaults.units.mp", [0.0, 2.0], "pack", true),
    ("hits.cut.base", [9.0, 20.0], "pack", true),
    ("rules.wave_delay", [3.0, 5.0], "pack", false),
    ("space.gap", [5.0, 7.0], "pack", false),
];

fn point<'v>(sweep: &'v Value, measure: &str, step: usize) -> &'v Value {
    &items(&sweep["series"]).iter().find(|series| series["measure"] == measure).unwrap()["points"]
        [step]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_kind_of_address_gives_the_figures_of_set(seed: u64, step in 0..2usize) {
        let desk = Desk::new();
        desk.pack("game", MANIFEST, TABLES);
        for &(address, [low, high], foe, reaches_dps) in ADDRESSES {
            let (value, run) = ([low, high][step], format!("--seed {seed} --runs 24"));
            let (knob, set) = (format!("--knob {address}={low}..{high}:{}", high - low), format!("--set {address}={value}"));
            let sides = format!("game --a party --b {foe} {run}");
            let (sim, sweep) = (desk.json(&format!("sim {sides} {set}")), desk.json(&format!("sweep {sides} {knob}")));
            prop_assert_ne!(point(&sweep, "seconds", 0), point(&sweep, "seconds", 1), "{}", address);
            prop_assert_eq!(point(&sweep, "seconds", step), &sim["seconds"], "{}", address);
            prop_assert_eq!(point(&sweep, "win_rate", step), &sim["win_rate_a"], "{}", address);
            let mut targets = vec![(sides, "seconds", sim["seconds"].clone())];
            if reaches_dps {
                let hero = format!("game --a hero {run}");
                let dps = desk.json(&format!("weights {hero} {set}"))["base"].take();
                let sweep = desk.json(&format!("sweep {hero} {knob}"));
                prop_assert_eq!(point(&sweep, "rotation", step), &dps, "{}", address);
                targets.push((hero, "rotation", dps));
            }
            // The search plays the same seeds, so only that step gives exactly the figure.
            for (subject, measure, figure) in targets {
                let tuning = desk.json(&format!("tune {subject} {knob} --target {measure}={}", figure["mean"]));
                match items(&tuning["changes"]).first() {
                    Some(change) => prop_assert_eq!(number(&change["to"]), value, "{}: {}", address, measure),
                    None => prop_assert_eq!(&tuning["targets"][0]["before"], &figure, "{}", address),
                }
            }
        }
    }
}
