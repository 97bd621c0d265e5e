//! What a figure depends on: the rows that its fighters can reach, and a hash of them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_engine::UnitKind;
use sonmat_engine::rules::Row;
use sonmat_pack::{Fingerprint, Lineup};

use super::{Bout, Edit, Lab, locked};

/// A row, and all that it can bring into a fight.
pub(crate) struct Reach {
    pub rows: BTreeSet<Row>,
    fingerprint: u128,
}

/// Whether an edit can change a fight that has these reaches.
pub(crate) fn bears_on(edit: &Edit, reaches: &[Arc<Reach>]) -> bool {
    edit.owner().is_none_or(|row| reaches.iter().any(|reach| reach.rows.contains(&row)))
}

impl Lab<'_> {
    pub fn reach(&self, row: Row) -> Arc<Reach> {
        let known = locked(&self.reaches).get(&row).cloned();
        known.unwrap_or_else(|| {
            let rows = self.pack.rules.reachable([row]);
            let prints: Vec<u128> = rows.iter().map(|row| self.pack.fingerprint_of(*row)).collect();
            let reach = Arc::new(Reach {
                rows,
                fingerprint: Fingerprint::default().with((row, prints)).digest(),
            });
            locked(&self.reaches).insert(row, Arc::clone(&reach));
            reach
        })
    }

    pub fn reaches_of(&self, lineup: &Lineup) -> Vec<Arc<Reach>> {
        let rows = lineup.0.iter().flat_map(|fighter| {
            let statuses = fighter.statuses.iter().flatten().copied().map(Row::Status);
            [Row::Unit(fighter.kind)].into_iter().chain(statuses)
        });
        rows.map(|row| self.reach(row)).collect()
    }

    /// The reaches of all fighters in these bouts, without repeats. Sides that fail to parse are
    /// skipped.
    pub fn reaches_of_bouts(&self, bouts: &[Bout]) -> Vec<Arc<Reach>> {
        let sides = bouts
            .iter()
            .flat_map(|bout| [&bout.a, &bout.b])
            .filter_map(|party| self.pack.lineup(party).ok());
        let all = sides.flat_map(|side| self.reaches_of(&side));
        all.map(|reach| (reach.fingerprint, reach))
            .collect::<BTreeMap<_, _>>()
            .into_values()
            .collect()
    }

    /// For each row, the characters that can reach it.
    pub fn holders(&self) -> &BTreeMap<Row, Vec<UnitKind>> {
        self.holders.get_or_init(|| {
            let mut holders = BTreeMap::<Row, Vec<UnitKind>>::new();
            for unit in self.pack.characters() {
                for row in self.pack.rules.reachable([Row::Unit(unit)]) {
                    holders.entry(row).or_default().push(unit);
                }
            }
            holders
        })
    }

    /// A hash of the rules that fights with these reaches use, and of the edits that bear on them.
    pub fn fingerprint(&self, reaches: &[Arc<Reach>], edits: &[Edit]) -> Fingerprint {
        let shared =
            Fingerprint::default().with(self.shared.get_or_init(|| self.pack.shared_fingerprint()));
        let rules = reaches.iter().fold(shared, |print, reach| print.with(reach.fingerprint));
        let own = edits.iter().filter(|edit| bears_on(edit, reaches));
        own.fold(rules, |print, edit| print.with((edit.path(), edit.value.to_bits())))
    }
}
