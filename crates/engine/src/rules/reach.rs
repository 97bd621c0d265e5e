//! The rows that a fight can come to use.

use std::collections::BTreeSet;

use super::{Action, Row, Rules};

impl Rules {
    /// These rows, and all that they can bring into a fight.
    pub fn reachable(&self, from: impl IntoIterator<Item = Row>) -> BTreeSet<Row> {
        let (mut rows, mut pending) = (BTreeSet::new(), Vec::from_iter(from));
        while let Some(row) = pending.pop() {
            if !rows.insert(row) {
                continue;
            }
            let mut bring = |action: &Action| {
                pending.extend(action.with_sequels().filter_map(|own| own.effect.brings()))
            };
            match row {
                Row::Unit(unit) => {
                    pending.extend(self.units[unit].skills.iter().copied().map(Row::Skill));
                    pending.extend(self.units[unit].statuses.iter().copied().map(Row::Status));
                }
                Row::Skill(skill) => {
                    self.skills[skill].timeline.iter().for_each(|(_, action)| bring(action));
                    pending.extend(self.skills[skill].follow_up.map(Row::Skill));
                }
                Row::Status(status) => {
                    let def = &self.statuses[status];
                    def.actions()
                        .chain(def.links.triggers.iter().flat_map(|id| &self.triggers[*id].actions))
                        .for_each(bring);
                    pending.extend(def.grants.iter().copied().map(Row::Skill));
                }
                Row::Projectile(kind) => self.projectiles[kind]
                    .on_impact
                    .iter()
                    .chain(&self.projectiles[kind].on_expire)
                    .for_each(bring),
            }
        }
        rows
    }
}
