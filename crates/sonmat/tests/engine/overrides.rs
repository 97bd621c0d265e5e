use crate::support::{Fight, load, pack_with, places};

const BASE: &str = "
    [stats]
    bonus = { value = 1, max = 5 }
    [resources.mp]
    [hits.sword]
    damage = 'a.atk + a.bonus'
    == units
    id,      hp,  atk, skills
    hero,    100, 10,  slash
    foe,     100, 0
    boss.v2, 100, 0
    == skills
    id,    duration, hit
    slash, 1,        sword";

fn first_hit(overrides: &[(&str, &str)]) -> (f64, f64) {
    Fight::auto(pack_with(BASE, overrides)).at(5.0).hits()[0]
}

#[test]
fn an_override_replaces_a_cell_and_the_last_one_stands() {
    assert_eq!(first_hit(&[]), (1.0, 11.0));
    assert_eq!(first_hit(&[("units.hero.atk", "20"), ("units.hero.ATK", "30")]), (1.0, 31.0));
}

#[test]
fn an_override_can_fill_a_column_that_the_file_leaves_out() {
    assert_eq!(
        first_hit(&[("skills.slash.cast_time", "2"), ("units.hero.bonus", "4")]),
        (3.0, 14.0)
    );
}

#[test]
fn an_override_reaches_the_manifest() {
    assert_eq!(first_hit(&[("hits.sword.damage", "a.atk * 3")]), (1.0, 30.0));
    assert_eq!(first_hit(&[("stats.bonus.value", "3")]), (1.0, 13.0));
    assert_eq!(first_hit(&[("stats.atk", "6"), ("units.hero.atk", "")]), (1.0, 7.0));
}

#[test]
fn setting_a_stats_value_keeps_its_range() {
    assert_eq!(first_hit(&[("stats.bonus", "50")]), (1.0, 15.0));
}

#[test]
fn a_row_id_may_hold_dots() {
    let pack = pack_with(BASE, &[("units.boss.v2.hp", "7")]);
    assert_eq!(Fight::between(pack, "hero", "boss.v2").hp("boss.v2"), 7.0);
}

#[test]
fn every_bad_cell_address_is_reported_with_a_suggestion() {
    let addresses = ["unit.hero.atk", "units.hreo.atk", "units.hero.akt", "atk"];
    let faults = load(BASE, &addresses.map(|address| (address, "1"))).unwrap_err();
    assert_eq!(
        faults.iter().map(|fault| &fault.remedy).collect::<Vec<_>>(),
        [
            "did you mean `units`?",
            "did you mean `hero`?",
            "did you mean `atk`?",
            "write it as `table.row.column`"
        ]
    );
}

#[test]
fn a_misspelt_manifest_address_is_an_error_and_not_a_new_entry() {
    for (address, meant) in [
        ("hits.swrod.damage", "sword"),
        ("hits.sword.damge", "damage"),
        ("stats.bonsu", "bonus"),
        ("stats.akt.max", "atk"),
        ("resources.mpp.start", "mp"),
        ("limits.secnds", "seconds"),
    ] {
        let Err(faults) = load(BASE, &[(address, "1")]) else { panic!("{address} was accepted") };
        assert_eq!(faults[0].remedy, format!("did you mean `{meant}`?"), "{address}");
    }
}

#[test]
fn a_bad_value_is_blamed_on_the_override_and_not_on_the_file() {
    let faults =
        load(BASE, &[("units.hero.hp", "lots"), ("hits.sword.damage", "1 +")]).unwrap_err();
    assert_eq!(places(&faults), ["formula-syntax hits.sword.damage", "unknown-name units.hero.hp"]);
}
