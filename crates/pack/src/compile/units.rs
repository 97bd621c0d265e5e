//! The `units` table.

use std::collections::BTreeSet;

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Policy, Skill, Strategy, UnitDef};
use sonmat_engine::{Defs, Id, PolicyId, SkillId, UnitKind};

use super::cells::Cells;
use super::names::Names;
use super::stats::Bases;
use crate::{Label, UltimateUse, UnitInfo, Utility};

const BLANK: &str = "(dummy)";

/// Each row, and last the blank unit.
pub(super) fn compile(
    rows: &[Cells<'_>],
    names: &Names,
    bases: Vec<Bases>,
    all_skills: &Defs<SkillId, Skill>,
    policies: &mut Defs<PolicyId, Policy>,
    summoned: &BTreeSet<UnitKind>,
) -> (Defs<UnitKind, UnitDef>, Defs<UnitKind, UnitInfo>) {
    let (mut units, mut infos) = (Defs::default(), Defs::default());
    for (index, base) in bases.into_iter().enumerate() {
        let Some(row) = rows.get(index) else {
            let policy = policies.push(Policy::default());
            units.push(UnitDef {
                id: BLANK.to_owned(),
                base,
                skills: Vec::new(),
                statuses: Vec::new(),
                policy,
                strategy: Strategy::Listed,
                elements: Vec::new(),
                inherits: Vec::new(),
            });
            infos.push(UnitInfo {
                name: Label { default: BLANK.to_owned(), korean: None },
                ..UnitInfo::default()
            });
            break;
        };
        let skills = row.references("skills", &names.skills);
        let strategy = strategy(row, names);
        let listed =
            (strategy == Strategy::Listed).then(|| row.reference("policy", &names.policies));
        let policy = listed.flatten().unwrap_or_else(|| {
            policies.push(super::policies::of_skills(
                &skills,
                all_skills,
                &row.address_of("skills"),
            ))
        });
        infos.push(info(row, names, &skills, summoned.contains(&UnitKind::at(index))));
        let (statuses, inherits) =
            (row.references("statuses", &names.statuses), row.references("inherits", &names.stats));
        let (id, elements) = (row.id.to_owned(), names.elements.list(row, "elements"));
        units.push(UnitDef { id, base, skills, statuses, policy, strategy, elements, inherits });
    }
    (units, infos)
}

/// A list of the same name comes before a built-in policy.
fn strategy(row: &Cells<'_>, names: &Names) -> Strategy {
    let name = row.text("policy").filter(|name| names.policies.get(name).is_none());
    name.as_deref().and_then(crate::players::strategy).unwrap_or_default()
}

fn info(row: &Cells<'_>, names: &Names, skills: &[SkillId], summoned: bool) -> UnitInfo {
    let own_skills = |column: &str| {
        let (own, foreign): (Vec<_>, Vec<_>) = row
            .references(column, &names.skills)
            .into_iter()
            .partition(|skill| skills.contains(skill));
        for skill in foreign {
            let message = text!(
                "`{id}` does not have the skill `{name}`",
                id = row.id,
                name = names.skills.name(skill)
            );
            row.error(
                "unknown-reference",
                column,
                message,
                text!("add it to `skills`, or name one that is there"),
            );
        }
        own
    };
    let uses =
        [("auto", UltimateUse::Auto), ("drop", UltimateUse::Drop), ("force", UltimateUse::Force)];
    UnitInfo {
        name: row.name(),
        role: row.string("role"),
        ranked: row.flag("ranked").unwrap_or(!summoned),
        basic: own_skills("basic").first().copied(),
        ultimate: row.choice("ultimate", &uses).unwrap_or_default(),
        ultimate_after: own_skills("ultimate_after"),
        utility: utility(row),
        notes: row.label("notes", ""),
        ..UnitInfo::default()
    }
}

fn utility(row: &Cells<'_>) -> Option<Utility> {
    let columns =
        ["utility_control", "utility_survival", "utility_mobility", "utility_team", "utility"];
    let given = columns.map(|column| row.number(column));
    let first = columns.iter().zip(&given).find(|(_, rating)| rating.is_some())?.0;
    let ratings = given.map(Option::unwrap_or_default);
    let [control, survival, mobility, team, other] = ratings;
    let utility = Utility { control, survival, mobility, team, other };
    if ratings.iter().any(|rating| *rating < 0.0) || utility.total() > Utility::MAX {
        let message =
            text!("the utility of `{id}` adds up to {total}", id = row.id, total = utility.total());
        row.error(
            "out-of-range",
            first,
            message,
            text!("give ratings of 0 or more that add up to at most {max}", max = Utility::MAX),
        );
    }
    Some(utility)
}
