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
            self.actions_of(row, |action| pending.extend(action.effect.brings()));
            match row {
                Row::Unit(unit) => {
                    pending.extend(self.units[unit].skills.iter().copied().map(Row::Skill));
                    pending.extend(self.units[unit].statuses.iter().copied().map(Row::Status));
                }
                Row::Skill(skill) => pending.extend(self.skills[skill].follow_up.map(Row::Skill)),
                Row::Status(status) => {
                    pending.extend(self.statuses[status].grants.iter().copied().map(Row::Skill))
                }
                Row::Projectile(_) => {}
            }
        }
        rows
    }

    /// Visits each action of a row, those of its triggers and those that follow its hits.
    pub fn actions_of(&self, row: Row, mut visit: impl FnMut(&Action)) {
        let visit = |action: &Action| action.with_sequels().for_each(&mut visit);
        match row {
            Row::Unit(_) => {}
            Row::Skill(skill) => {
                self.skills[skill].timeline.iter().map(|(_, action)| action).for_each(visit)
            }
            Row::Status(status) => {
                let def = &self.statuses[status];
                let of_triggers =
                    def.links.triggers.iter().flat_map(|id| &self.triggers[*id].actions);
                def.actions().chain(of_triggers).for_each(visit);
            }
            Row::Projectile(kind) => {
                let def = &self.projectiles[kind];
                def.on_impact.iter().chain(&def.on_expire).for_each(visit);
            }
        }
    }
}
