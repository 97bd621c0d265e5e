//! What is under way at a window's end counts by its share of time inside.

use sonmat::analysis::Character;
use sonmat::{Files, Loader, RunOptions};

use crate::support::*;

/// A mage whose rotation lasts 10 s.
fn mage(skills: &str, actions: &str) -> Character {
    let files = Files::from_iter([
        (
            "sonmat.toml",
            "format = 1\nanalysis.rotation_seconds = 10\nhits.plain.damage = 'amount'\n\
             tables = { units = 'u.csv', skills = 's.csv', actions = 'a.csv', statuses = 'b.csv' }",
        ),
        ("u.csv", "id,hp,skills\nmage,10,spell\nimp,0,claw"),
        ("s.csv", &format!("id,duration,cooldown\n{skills}\nclaw,6,0")),
        ("b.csv", "id,duration,period\nburn,99,4\nbomb,16,"),
        (
            "a.csv",
            &format!("id,skill,status,at,do,what,amount\nscratch,claw,,6,hit,plain,60\n{actions}"),
        ),
    ]);
    let analysis = Loader::new().read(&files).unwrap().analyze(&RunOptions::default()).unwrap();
    analysis.characters.into_iter().find(|character| character.id == "mage").unwrap()
}

#[test]
fn a_slow_swing_has_its_sustained_dps_wherever_its_hit_falls() {
    for at in [0.01, 3.0, 7.0] {
        let hero = Export::hero().swing(7.0, [hit(at)]).measure();
        let simulated = [hero.simulated.basic, hero.simulated.rotation, hero.simulated.burst];
        assert_all_near(&simulated.map(|dps| dps.mean), &[120.0 / 7.0; 3]);
    }
}

#[test]
fn a_cast_that_starts_at_the_very_end_does_not_count() {
    // Casts at 0 and 5 s, and not the one at 10 s.
    assert_near(mage("spell,0,5", "zap,spell,,0,hit,plain,50").simulated.rotation.mean, 10.0);
}

#[test]
fn a_tick_counts_from_the_one_before_it() {
    // Ticks at 4 and 8 s, and half of the one at 12 s.
    let mage = mage("spell,0,99", "light,spell,,0,apply,burn,\ntick,,burn,tick,hit,plain,40");
    assert_near(mage.simulated.rotation.mean, 2.5 * 40.0 / 10.0);
}

#[test]
fn a_delayed_blow_counts_from_when_it_was_set() {
    let mage = mage(
        "spell,0,99",
        "tap,spell,,0,hit,plain,0\nplant,spell,,0,apply,bomb,\nblow,,bomb,expire,hit,plain,160",
    );
    assert_near(mage.simulated.rotation.mean, 160.0 * (10.0 / 16.0) / 10.0);
}

#[test]
fn a_summons_swing_counts_by_its_share_too() {
    assert_near(
        mage("spell,0,99", "call,spell,,0,summon,imp,").simulated.rotation.mean,
        60.0 / 6.0,
    );
}
