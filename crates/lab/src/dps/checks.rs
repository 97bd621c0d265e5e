//! The validation report's checks.

use sonmat_diagnostics::{Diagnostics, Place, Severity, text};
use sonmat_pack::{Pack, SkillUse};

use crate::model::{Character, Check, Skill};

pub(crate) fn run(pack: &Pack, characters: &[Character], findings: &mut Diagnostics) -> Vec<Check> {
    let lacking = |has: &dyn Fn(&Character) -> bool| {
        characters
            .iter()
            .filter(|character| !has(character))
            .map(|character| character.id.clone())
            .collect::<Vec<_>>()
    };
    let mut skills: Vec<&Skill> =
        characters.iter().flat_map(|character| &character.skills).collect();
    skills.sort_by_key(|skill| &skill.id);
    skills.dedup_by_key(|skill| &skill.id);
    let skills_that = |fails: &dyn Fn(&Skill) -> bool| {
        skills.iter().filter(|skill| fails(skill)).map(|skill| skill.id.clone()).collect::<Vec<_>>()
    };
    let reported = |concerns: &dyn Fn(&sonmat_diagnostics::Diagnostic) -> bool| {
        let places = findings
            .iter()
            .filter(|found| found.severity != Severity::Note && concerns(found))
            .map(|found| &found.place);
        places
            .map(|place| place.address.clone().unwrap_or_else(|| place.to_string()))
            .collect::<Vec<_>>()
    };
    let has_no_ultimates = pack.analysis.expects.ultimates == Some(0);
    let bad_rows = [
        "missing-value",
        "not-a-number",
        "bad-row",
        "out-of-range",
        "undefined-value",
        "duplicate-id",
        "unmatched-join",
        "left-out",
    ];
    let swings =
        characters.iter().flat_map(|character| &character.combos).flat_map(|combo| &combo.swings);
    let instant = swings.filter(|swing| swing.duration == 0.0).map(|swing| swing.id.clone());
    let idle_dots = characters
        .iter()
        .flat_map(|character| &character.dots)
        .filter(|dot| dot.dps <= 0.0)
        .map(|dot| dot.id.clone());
    let mut checks = vec![
        Check::of(
            "stats",
            [
                reported(&|found| {
                    (found.severity == Severity::Error && bad_rows.contains(&found.code))
                        || found.code == "unknown-owner"
                }),
                lacking(&|character| character.base_damage > 0.0),
            ]
            .concat(),
        ),
        Check::of("basic_attack", lacking(&|character| !character.combos.is_empty())),
        Check::of(
            "ultimate",
            lacking(&|character| character.ultimate.is_some() || has_no_ultimates),
        ),
        Check::of(
            "montages",
            reported(&|found| ["unresolved-montage", "bad-montage"].contains(&found.code)),
        ),
        Check::of(
            "durations",
            skills_that(&|skill| skill.duration == 0.0 && skill.usage != SkillUse::Unused)
                .into_iter()
                .chain(instant)
                .collect(),
        ),
        Check::of("descriptions", skills_that(&|skill| skill.description.is_empty())),
        Check::of(
            "dots",
            reported(&|found| {
                found.place.address.as_ref().is_some_and(|key| key.ends_with(".dot"))
            })
            .into_iter()
            .chain(idle_dots)
            .collect(),
        ),
        Check::of("summons", reported(&|found| found.code == "missing-summon-data")),
    ];

    let (expects, of_any_data) = (&pack.analysis.expects, checks.len());
    let count = |id, expected: Option<usize>, rows: Vec<String>| {
        let (expected, found) = (expected?, rows.len());
        Some(Check {
            id,
            passed: expected == found,
            expected: Some(expected as f64),
            found: Some(found as f64),
            rows: if expected == found { Vec::new() } else { rows },
        })
    };
    checks.extend(count("character_count", expects.characters, lacking(&|_| false)));
    if let Some(expected) = expects.stat_total {
        let total = |character: &Character| {
            expects.stat_total_of.iter().filter_map(|stat| character.stats.get(stat)).sum::<f64>()
        };
        let off = characters.iter().filter(|character| (total(character) - expected).abs() > 1e-9);
        checks.push(Check {
            expected: Some(expected),
            ..Check::of(
                "stat_total",
                off.map(|character| format!("{} ({})", character.id, total(character))).collect(),
            )
        });
    }
    checks.extend(count(
        "ultimate_count",
        expects.ultimates,
        skills_that(&|skill| skill.usage == SkillUse::Ultimate),
    ));
    checks.extend(count(
        "cast_time_count",
        expects.skills_with_cast_time,
        skills_that(&|skill| skill.cast_time > 0.0),
    ));
    for (id, listed, is_attack) in
        [("attacks", &expects.attacks, true), ("utilities", &expects.utilities, false)]
    {
        let is_right = |listed: &&String| {
            skills.iter().any(|skill| {
                skill.id.eq_ignore_ascii_case(listed)
                    && skill.is_attack == is_attack
                    && skill.usage != SkillUse::Unused
            })
        };
        checks.extend((!listed.is_empty()).then(|| {
            Check::of(id, listed.iter().filter(|listed| !is_right(listed)).cloned().collect())
        }));
    }
    for check in checks[of_any_data..].iter().filter(|check| !check.passed) {
        let detail = check.expected.zip(check.found).map_or_else(
            || text!("it fails for {list}", list = check.rows.join(", ")),
            |(expected, found)| text!("{found} found, {expected} expected", found, expected),
        );
        let place = Place::default().address("analysis.expects");
        findings.warning(
            "unmet-expectation",
            place,
            text!("the check `{id}` failed: {detail}", id = check.id, detail),
            text!("correct the data, or the expectation"),
        );
    }
    checks
}

impl Check {
    fn of(id: &'static str, mut rows: Vec<String>) -> Self {
        rows.dedup();
        Self { id, passed: rows.is_empty(), expected: None, found: None, rows }
    }
}
