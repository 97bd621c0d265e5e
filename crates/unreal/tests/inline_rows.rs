//! Rows that a profile holds itself, in a section with no `table`.

use sonmat_pack::import::Importer;
use sonmat_tables::Files;
use sonmat_unreal::{PROFILE, Profile};

/// The code and the line of each fault, where the section has this setting on line 5.
fn faults(setting: &str) -> Vec<(&'static str, Option<u32>)> {
    let text = format!(
        "format = 1\nclock = 'realtime'\n[tables.units]\nset = {{ id = 'hero', hp = 10 }}\n{setting}"
    );
    let files = Files::from_iter([(PROFILE, text)]);
    let imported = Profile::read(&files, PROFILE).and_then(|profile| profile.import(&files));
    let findings = imported.map_or_else(|faults| faults, |imported| imported.findings);
    findings.iter().map(|found| (found.code, found.place.line)).collect()
}

#[test]
fn a_setting_that_works_on_a_tables_rows_is_refused_and_not_passed_over() {
    assert_eq!(faults(""), []);
    for setting in [
        "where = 'false'",
        "unset = -1",
        "default_row = 'base'",
        "empty.hp = 0",
        "split.row = '{a}_{b}'",
        "each = 'skills'",
        "repeat.skill = 'skill{n}'",
        "join = [{ table = 'stats', key = '{row}' }]",
        "level = 3",
        "curves.hp = { table = 'growth', row = 'hp' }",
        "columns.twice = 'hp * 2'",
        "distinct = '{row}'",
    ] {
        assert_eq!(faults(setting), [("missing-setting", Some(5))], "{setting}");
    }
}
