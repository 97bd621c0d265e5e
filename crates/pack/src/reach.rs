//! Which rows a unit depends on.

use std::collections::BTreeSet;

use sonmat_engine::rules::{Action, Row, Rules};
use sonmat_engine::{Origin, UnitKind};

pub(crate) fn rows_behind(rules: &Rules, unit: UnitKind) -> BTreeSet<String> {
    let (mut rows, mut pending) = (BTreeSet::new(), vec![Row::Unit(unit)]);
    while let Some(row) = pending.pop() {
        let address = match row {
            Row::Unit(unit) => rules.address_of_unit(unit),
            Row::Skill(skill) => rules.address_of(Origin::Skill(skill)),
            Row::Status(status) => rules.address_of(Origin::Status(status)),
            Row::Projectile(kind) => format!("projectiles.{}", rules.projectiles[kind].id),
        };
        if !rows.insert(address) {
            continue;
        }
        let actions: Vec<&Action> = match row {
            Row::Unit(unit) => {
                pending.extend(rules.units[unit].skills.iter().copied().map(Row::Skill));
                pending.extend(rules.units[unit].statuses.iter().copied().map(Row::Status));
                Vec::new()
            }
            Row::Skill(skill) => {
                pending.extend(rules.skills[skill].follow_up.map(Row::Skill));
                rules.skills[skill].timeline.iter().map(|(_, action)| action).collect()
            }
            Row::Status(status) => {
                let def = &rules.statuses[status];
                pending.extend(def.grants.iter().copied().map(Row::Skill));
                def.actions()
                    .chain(def.links.triggers.iter().flat_map(|id| &rules.triggers[*id].actions))
                    .collect()
            }
            Row::Projectile(kind) => rules.projectiles[kind]
                .on_impact
                .iter()
                .chain(&rules.projectiles[kind].on_expire)
                .collect(),
        };
        pending.extend(
            actions
                .into_iter()
                .flat_map(Action::with_sequels)
                .filter_map(|action| action.effect.brings()),
        );
    }
    rows
}
