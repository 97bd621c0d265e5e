use sonmat::{Diagnostics, Files, Loader};

use crate::support::{Fight, files, load, pack, places};

fn faults(text: &str) -> Diagnostics {
    load(text, &[]).unwrap_err()
}

fn with_manifest(manifest: &str, units: impl Into<Vec<u8>>) -> Files {
    let manifest = format!("{manifest}\n[tables]\nunits = 'units.csv'");
    Files::from_iter([("sonmat.toml", manifest.into_bytes()), ("units.csv", units.into())])
}

fn manifest_faults(manifest: &str) -> Diagnostics {
    Loader::new().read(&with_manifest(manifest, "id,hp\nhero,1")).unwrap_err()
}

#[test]
fn one_run_gives_every_fault_with_its_place_and_remedy() {
    let faults = faults(
        "[hits.sword]
        damage = 'a.akt - b.def'
        == units
        id,   hp,  atk, def, skills
        hero, 100, 10,  5,   slahs
        foe,  1O0, 10,  5
        == skills
        id,    duration, charges, hit
        slash, -1,       1.5,     sword
        == statuses
        id,   stacking
        burn, refersh",
    );
    let mut found: Vec<_> =
        faults.iter().map(|fault| format!("{}: {}", fault.place, fault.remedy)).collect();
    found.sort();
    assert_eq!(
        found,
        [
            "skills.csv:2 (skills.slash.charges): give a whole number from 1 to 65535",
            "skills.csv:2 (skills.slash.duration): give 0 or more seconds",
            "sonmat.toml:3 (hits.sword.damage): did you mean `a.atk`?",
            "statuses.csv:2 (statuses.burn.stacking): did you mean `refresh`?",
            "units.csv:2 (units.hero.skills): did you mean `slash`?",
            "units.csv:3 (units.foe.hp): write numbers as `12`, `0.5` or `15%`, with no unit, and put `*` before a name",
        ]
    );
    let excerpt =
        faults.iter().find(|fault| fault.code == "unknown-name").unwrap().excerpt.clone().unwrap();
    assert_eq!(&excerpt.text[excerpt.span], "a.akt");
}

#[test]
fn a_bad_reference_does_not_hide_the_other_faults_of_its_row() {
    let faults = faults(
        "== units
        id,   hp
        hero, 1
        == actions
        id, skill, status, trigger, at,   do,  what
        a,  nope,  ,       ,        soon, hit, plian
        b,  ,      nope,   ,        soon, hit, plian
        c,  ,      ,       nope,    ,     hit, plian
        d,  ,      ,       ,        ,     hit, plian
        == policies
        id, policy, skill, once
        e,  plan,   nope,  maybe",
    );
    let mut cells: Vec<_> = faults
        .iter()
        .map(|fault| fault.place.address.as_ref().unwrap().split_once('.').unwrap().1)
        .collect();
    cells.sort_unstable();
    assert_eq!(
        cells.join(" "),
        "a.at a.skill a.what b.at b.status b.what c.trigger c.what d.skill d.what e.once e.skill"
    );
}

#[test]
fn an_id_twice_in_one_file_names_both_places() {
    let faults = faults("== units\nid,hp\nhero,1\nfoe,1\nhero,2");
    assert_eq!(places(&faults), ["duplicate-id units.csv:4 (units.hero.id)"]);
    assert!(faults[0].message.contains("units.csv:2"), "{faults}");
}

#[test]
fn an_id_in_two_files_names_both_places() {
    let faults = faults("== units\nid,hp\nhero,1\n== units more\nid,hp\nfoe,1\nhero,2");
    assert_eq!(places(&faults), ["duplicate-id more.csv:3 (units.hero.id)"]);
    assert!(faults[0].message.contains("units.csv:2"), "{faults}");
}

#[test]
fn ids_that_look_like_equal_numbers_are_four_ids() {
    let pack = pack("== units\nid,hp\n1E3,1\n1000,2\n007,3\n7,4");
    let hp = ["1E3", "1000", "007", "7"].map(|id| Fight::between(pack.clone(), id, id).hp(id));
    assert_eq!(hp, [1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn a_table_reads_the_same_with_a_byte_order_mark_as_utf_16_and_with_other_separators() {
    let text = "ID,HP\r\n기사,12\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [
        text.to_owned(),
        format!("\u{feff}{text}"),
        text.replace(',', ";"),
        text.replace(',', "\t"),
    ];
    for bytes in others.map(String::into_bytes).into_iter().chain([utf16]) {
        let pack = Loader::new().read(&with_manifest("format = 1", bytes)).unwrap();
        assert_eq!(Fight::between(pack, "기사", "기사").hp("기사"), 12.0);
    }
}

#[test]
fn a_stat_that_is_read_needs_a_value_for_every_unit() {
    let faults = faults("[stats]\npower = 'atk * 2'\n== units\nid,hp,atk\nhero,1,5\nfoe,1");
    assert_eq!(places(&faults), ["missing-value units.csv:3 (units.foe.atk)"]);
}

#[test]
fn a_stat_cycle_is_named_link_by_link() {
    let faults =
        faults("[stats]\natk = 'def + 1'\ndef = 'atk / 2'\npower = 'atk'\n== units\nid,hp\nhero,1");
    assert_eq!((faults.len(), faults[0].code), (1, "stat-cycle"));
    let message = &faults[0].message;
    assert!(
        message.ends_with("atk -> def -> atk") || message.ends_with("def -> atk -> def"),
        "{message}"
    );
    assert!(matches!(faults[0].place.line, Some(3 | 4)));
}

#[test]
fn a_stat_cycle_that_a_cell_closes_is_reported_at_that_cell() {
    let text = "[stats]\ndef = 'atk / 2'\n== units\nid,hp,atk\nhero,1,5\nfoe,1,def + 1";
    let faults = Loader::new().keep_going().read(&files(text)).unwrap_err();
    assert_eq!(places(&faults), ["stat-cycle units.csv:3 (units.foe.atk)"]);
}

#[test]
fn a_hit_rule_needs_a_damage_step_and_reads_only_the_steps_above() {
    let faults = faults("[hits.odd]\nfirst = 'second'\nsecond = 1\n== units\nid,hp\nhero,1");
    assert_eq!(
        places(&faults),
        ["missing-setting sonmat.toml:2 (hits.odd)", "unknown-name sonmat.toml:3 (hits.odd.first)"]
    );
    assert!(faults.to_string().contains("reorder them"), "{faults}");
}

#[test]
fn what_a_host_may_look_at_cannot_roll() {
    let faults = faults(
        "[stats]
        luck = 'random()'
        == units
        id,   hp
        hero, 1
        == skills
        id,  cost_hp,  requires
        bet, random(), chance(0.5)",
    );
    assert_eq!(faults.iter().map(|fault| fault.code).collect::<Vec<_>>(), ["roll-not-allowed"; 3]);
}

#[test]
fn a_dot_needs_a_period_above_zero_and_added_stacks_need_a_cap() {
    let faults = faults(
        "== units
        id,   hp
        hero, 1
        == statuses
        id,   period, stacking
        none
        zero, 0
        pile, ,       add
        == actions
        id, status, at,   do,  what
        a,  none,   tick, hit, plain",
    );
    assert_eq!(
        places(&faults),
        [
            "missing-value statuses.csv:2 (statuses.none.period)",
            "missing-value statuses.csv:4 (statuses.pile.max_stacks)",
            "out-of-range statuses.csv:3 (statuses.zero.period)",
        ]
    );
}

#[test]
fn a_manifest_must_say_its_format() {
    for manifest in ["", "format = 0", "format = 'one'"] {
        let faults = manifest_faults(manifest);
        assert_eq!(
            (faults[0].code, &*faults[0].remedy),
            ("unknown-format", "make its first line `format = 1`")
        );
    }
}

#[test]
fn a_later_format_asks_for_an_update_and_not_about_its_new_keys() {
    let faults = manifest_faults("format = 99\nweather = 'rain'");
    assert_eq!(places(&faults), ["unknown-format sonmat.toml:1 (format)"]);
    assert_eq!(faults[0].remedy, "update Sonmat");
}

#[test]
fn a_misspelt_setting_or_table_gets_a_suggestion() {
    let setting = &manifest_faults("format = 1\n[limits]\nsecnds = 5")[0];
    assert_eq!((setting.place.line, &*setting.remedy), (Some(3), "did you mean `seconds`?"));
    assert_eq!(faults("== units\nid,hp\nhero,1\n== skils\nid")[0].remedy, "did you mean `skills`?");
}

#[test]
fn keep_going_loads_the_sound_rows_and_keeps_the_fault() {
    let text = "== units\nid,hp,skills\nhero,5\nfoe,5,nope";
    let pack = Loader::new().keep_going().read(&files(text)).unwrap();
    assert_eq!(places(pack.diagnostics()), ["unknown-reference units.csv:3 (units.foe.skills)"]);
    assert_eq!(Fight::between(pack, "hero", "hero").hp("hero"), 5.0);
}
