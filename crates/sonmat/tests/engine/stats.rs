use sonmat::{FaultKind, ModifierKind};

use crate::support::{Fight, pack, pack_with};

const BUFFS: &str = "
    [defaults.skills]
    cooldown = 1
    [stats]
    threat = 'atk + 1'
    atk = 'might * 2'
    == units
    id,   hp,  might, skills,      statuses
    hero, 100, 50,    cheer;curse,
    foe,  100, 10,    cheer
    == skills
    id
    cheer
    curse
    == actions
    id, skill, do,    what
    a,  cheer, apply, cheered
    b,  curse, apply, cursed
    == statuses
    id,      duration
    sword
    ring
    banner
    frenzy
    giant
    cheered, 2
    cursed,  2
    == modifiers
    id, status,  stat,  kind,     value
    a,  sword,   atk,   flat,     20
    b,  ring,    atk,   percent,  25%
    c,  banner,  atk,   percent,  0.5
    d,  frenzy,  atk,   multiply, 2
    e,  giant,   atk,   multiply, 1.5
    f,  cheered, might, flat,     10
    g,  cursed,  atk,   flat,     -500";

fn buffs(overrides: &[(&str, &str)]) -> Fight {
    Fight::manual(pack_with(BUFFS, overrides))
}

fn atk_with(statuses: &str) -> f64 {
    buffs(&[("units.hero.statuses", statuses)]).stat("hero", "atk")
}

#[test]
fn a_flat_modifier_adds_to_the_base() {
    assert_eq!(atk_with("sword"), 120.0);
}

#[test]
fn percents_are_summed_and_multipliers_are_multiplied() {
    assert_eq!(atk_with("ring;banner"), 100.0 * 1.75);
    assert_eq!(atk_with("frenzy;giant"), 100.0 * 2.0 * 1.5);
}

#[test]
fn flat_comes_before_percent_whatever_the_order_of_application() {
    assert_eq!(atk_with("sword;ring;banner;frenzy"), 120.0 * 1.75 * 2.0);
    assert_eq!(atk_with("frenzy;banner;ring;sword"), 120.0 * 1.75 * 2.0);
}

#[test]
fn derived_stats_follow_a_buff_up_and_down_in_any_written_order() {
    let mut fight = buffs(&[]);
    assert_eq!(fight.stat("hero", "threat"), 101.0);
    assert_eq!(fight.cast_by("hero", "cheer", "hero").stat("hero", "threat"), 121.0);
    assert_eq!(fight.at(2.0).stat("hero", "threat"), 101.0);
}

#[test]
fn a_range_holds_the_final_value_and_what_is_derived_from_it() {
    let range =
        [("stats.atk.min", "5"), ("stats.atk.max", "150"), ("units.hero.statuses", "frenzy")];
    let mut fight = buffs(&range);
    assert_eq!((fight.stat("hero", "atk"), fight.stat("hero", "threat")), (150.0, 151.0));
    assert_eq!(fight.cast("curse").stat("foe", "atk"), 5.0);
    assert_eq!(fight.at(2.0).stat("foe", "atk"), 20.0);
}

#[test]
fn a_units_own_cell_replaces_the_derived_formula() {
    let fight = buffs(&[("units.foe.atk", "might + 3")]);
    assert_eq!((fight.stat("hero", "atk"), fight.stat("foe", "atk")), (100.0, 13.0));
}

#[test]
fn each_modifier_names_its_status_and_who_applied_it() {
    let mut fight = buffs(&[("units.foe.statuses", "ring")]);
    fight.cast("curse");
    let parts = fight.battle.modifiers(fight.id("foe"), fight.pack.stat("atk").unwrap()).unwrap();
    let parts: Vec<_> =
        parts.iter().map(|part| (part.status, part.source, part.kind, part.value)).collect();
    let status = |id| fight.pack.status(id).unwrap();
    assert_eq!(
        parts,
        [
            (status("ring"), fight.id("foe"), ModifierKind::Percent, 0.25),
            (status("cursed"), fight.id("hero"), ModifierKind::Flat, -500.0),
        ]
    );
}

#[test]
fn a_host_can_replace_a_fighters_base_value() {
    let pack = buffs(&[]).pack;
    let mut setup = pack.versus("hero", "foe").unwrap();
    setup.fighters[0].stats.push((pack.stat("might").unwrap(), 7.0));
    assert_eq!(Fight::of(pack, setup).stat("hero", "atk"), 14.0);
}

#[test]
fn a_stat_with_no_defined_value_is_a_fault_at_its_address() {
    let pack = pack(
        "[stats]
        delay = '1 / dex'
        == units
        id,   hp, dex
        hero, 10, 0",
    );
    let fault = pack.battle(pack.versus("hero", "hero").unwrap(), 1).unwrap_err();
    assert_eq!((fault.kind(), fault.address()), (FaultKind::UndefinedValue, "stats.delay"));
}

#[test]
fn a_long_chain_of_derived_stats_is_worked_out_whatever_its_order() {
    let links = (1..=3000).rev().map(|place| format!("link{place} = 'link{} + 1'\n", place - 1));
    let text =
        format!("[stats]\n{}== units\nid,hp,link0\nhero,1,5\nfoe,1,0", links.collect::<String>());
    assert_eq!(Fight::manual(pack(&text)).stat("hero", "link3000"), 3005.0);
}
