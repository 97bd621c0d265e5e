//! The committed exports.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::to_value;
use sonmat::analysis::Tier;
use sonmat::{Analysis, Pack, RunOptions};

use crate::support::*;

static PACK: LazyLock<Pack> =
    LazyLock::new(|| Pack::open(in_repository("examples/roster")).unwrap());
static ROSTER: LazyLock<Analysis> = LazyLock::new(|| PACK.analyze(&RunOptions::default()).unwrap());

#[test]
fn the_example_has_ten_characters_in_five_roles_and_no_warning() {
    assert_no_warning(&ROSTER.diagnostics);
    let roles: BTreeSet<_> =
        ROSTER.characters.iter().flat_map(|character| &character.role).collect();
    assert_eq!((ROSTER.characters.len(), roles.len()), (10, 5));
    for character in &ROSTER.characters {
        assert!((5..=6).contains(&character.skills.len()), "{}", character.id);
    }
}

#[test]
fn the_example_has_exactly_one_op_and_one_c() {
    let count = |tier| ROSTER.characters.iter().filter(|found| found.standing.tier == tier).count();
    assert_eq!((count(Tier::Op), count(Tier::C)), (1, 1));
}

#[test]
fn the_causes_add_up_to_the_difference_between_sheet_and_simulation() {
    for character in &ROSTER.characters {
        let (sheet, simulated, fights) =
            (&character.sheet, &character.simulated, &character.fights);
        for (fight, difference) in [
            (&fights.basic, simulated.basic.mean - sheet.basic),
            (&fights.rotation, simulated.rotation.mean - sheet.rotation),
            (&fights.burst, simulated.burst.mean - sheet.burst),
        ] {
            let explained: f64 = fight.causes.iter().map(|cause| cause.dps).sum();
            // A cause that would show as 0.00 is not listed.
            assert!((explained - difference).abs() < 0.02, "{}: {fight:?}", character.id);
        }
    }
}

#[test]
fn an_imported_pack_loaded_again_gives_the_same_figures() {
    let again = analyze(PACK.imported().unwrap());
    assert_eq!(to_value(&again.characters).unwrap(), to_value(&ROSTER.characters).unwrap());
    assert_eq!(to_value(&again.assumptions).unwrap(), to_value(&ROSTER.assumptions).unwrap());
}

/// Users keep their profiles. When this fails, change the reader and not the fixture.
#[test]
fn a_format_1_profile_that_uses_every_setting_opens_with_no_warning() {
    let pack = Pack::open(in_repository("crates/sonmat/tests/fixtures/profile-v1")).unwrap();
    let analysis = pack.analyze(&RunOptions::default()).unwrap();
    assert_no_warning(&analysis.diagnostics);
    assert_eq!(analysis.characters.len(), 2);
    // A swing at -20%, cancelled at 1 s, at 1.3 times damage; four shots of 0.5 + 1 s and a reload of 2 s.
    assert_near(character(&analysis, "knight").sheet.basic, 100.0 * 0.8 * 1.3);
    assert_near(character(&analysis, "archer").sheet.basic, 4.0 * 80.0 * 1.5 / 8.0);
}
