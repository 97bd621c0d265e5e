//! A time below zero is a fault that names its formula.

use sonmat::FaultKind;

use crate::support::{Fight, load, pack_with};

const PACK: &str = "
    [rules]
    cooldown_scale = 'haste'
    [stats]
    haste = 1
    slack = -2
    == units
    id, hp, skills
    hero, 10, hex
    foe, 10
    == skills
    id, duration, cooldown, cast_time
    hex, 1, 1
    == statuses
    id, duration
    cursed, 5
    == actions
    id, skill, do, what, amount
    curse, hex, apply, cursed
    prolong, hex, extend, cursed, 1";

#[test]
fn each_kind_of_time_is_checked() {
    for address in [
        "skills.hex.duration",
        "skills.hex.cooldown",
        "skills.hex.cast_time",
        "statuses.cursed.duration",
        "actions.prolong.amount",
    ] {
        let fault = Fight::auto(pack_with(PACK, &[(address, "slack + 1")])).fault();
        assert_eq!((fault.kind(), fault.address()), (FaultKind::NegativeTime, address));
        assert_eq!(load(PACK, &[(address, "-1")]).unwrap_err()[0].code, "out-of-range");
    }
}

#[test]
fn the_stat_behind_a_time_is_named() {
    let fault = Fight::auto(pack_with(PACK, &[("skills.hex.duration", "slack")])).fault();
    assert!(fault.message().contains("is -2 for `hero`, by its `slack`"), "{fault}");
    assert_eq!(
        Fight::auto(pack_with(PACK, &[("stats.haste", "-1")])).fault().address(),
        "stats.haste"
    );
}
