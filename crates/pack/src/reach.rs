//! Which rows a unit depends on.

use std::collections::BTreeSet;

use sonmat_engine::rules::{Action, Effect, Rules};
use sonmat_engine::{Origin, ProjectileKind, SkillId, StatusId, UnitKind};

#[derive(Clone, Copy)]
enum Node {
    Unit(UnitKind),
    Skill(SkillId),
    Status(StatusId),
    Projectile(ProjectileKind),
}

pub(crate) fn rows_behind(rules: &Rules, unit: UnitKind) -> BTreeSet<String> {
    let (mut rows, mut pending) = (BTreeSet::new(), vec![Node::Unit(unit)]);
    while let Some(node) = pending.pop() {
        let address = match node {
            Node::Unit(unit) => rules.address_of_unit(unit),
            Node::Skill(skill) => rules.address_of(Origin::Skill(skill)),
            Node::Status(status) => rules.address_of(Origin::Status(status)),
            Node::Projectile(kind) => format!("projectiles.{}", rules.projectiles[kind].id),
        };
        if !rows.insert(address) {
            continue;
        }
        match node {
            Node::Unit(unit) => {
                let unit = &rules.units[unit];
                pending.extend(unit.skills.iter().map(|skill| Node::Skill(*skill)));
                pending.extend(unit.statuses.iter().map(|status| Node::Status(*status)));
            }
            Node::Skill(skill) => {
                let skill = &rules.skills[skill];
                pending.extend(skill.follow_up.map(Node::Skill));
                pending.extend(
                    skill
                        .timeline
                        .iter()
                        .flat_map(|(_, action)| action.with_sequels())
                        .filter_map(brought_in),
                );
            }
            Node::Status(status) => {
                let def = &rules.statuses[status];
                let triggered = rules
                    .triggers
                    .iter()
                    .filter(|trigger| trigger.status == status)
                    .map(|trigger| &trigger.actions);
                let actions = [&def.on_apply, &def.on_tick, &def.on_expire]
                    .into_iter()
                    .chain(triggered)
                    .flatten();
                pending.extend(actions.flat_map(Action::with_sequels).filter_map(brought_in));
            }
            Node::Projectile(kind) => {
                let def = &rules.projectiles[kind];
                let actions = def.on_impact.iter().chain(&def.on_expire);
                pending.extend(actions.flat_map(Action::with_sequels).filter_map(brought_in));
            }
        }
    }
    rows
}

fn brought_in(action: &Action) -> Option<Node> {
    match action.effect {
        Effect::Apply { status, .. } => Some(Node::Status(status)),
        Effect::Summon { kind, .. } => Some(Node::Unit(kind)),
        Effect::Launch(kind) => Some(Node::Projectile(kind)),
        _ => None,
    }
}
