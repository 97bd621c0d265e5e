//! One number for a whole battle, by which two machines tell whether they still agree.
//!
//! Each list of fields is checked by the compiler to be whole.

use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Default;

use crate::state::{Life, State, Unit};
use crate::{Battle, Fighter, Setup};

struct Hasher(Xxh3Default);

impl Hasher {
    fn add(&mut self, part: impl Serialize) {
        rmp_serde::encode::write(&mut self.0, &part).expect("plain data can be hashed");
    }

    fn add_setup(&mut self, setup: &Setup) {
        let Setup {
            fighters,
            time_limit,
            ignores_space,
            host_moves_units,
            host_detects_hits,
            ties,
            is_endless,
            truces,
            room: _,
        } = setup;
        self.add((
            time_limit,
            ignores_space,
            host_moves_units,
            host_detects_hits,
            ties,
            is_endless,
            truces,
        ));
        for fighter in fighters {
            // Who plays it is in its unit.
            let Fighter {
                kind,
                side,
                stats,
                immortal,
                position,
                wave,
                resources,
                statuses,
                granted,
                is_wild,
                faction,
                control: _,
            } = fighter;
            self.add((
                kind, side, stats, immortal, position, wave, resources, statuses, granted, is_wild,
                faction,
            ));
        }
    }

    /// What statuses have kept of their sources' stats counts only while they last.
    fn add_unit(&mut self, unit: &Unit, stat_count: usize) {
        if unit.snapshots.is_empty() {
            return self.add(unit);
        }
        let runs = unit.statuses.iter().filter_map(|own| own.snapshot);
        let kept = runs
            .flat_map(|run| unit.snapshots.iter().skip(run as usize * stat_count).take(stat_count));
        self.add(Unit { snapshots: kept.copied().collect(), ..unit.clone() });
    }
}

impl Battle {
    /// A hash of the whole state: places, health, timers, rolls to come and all. A copy or a restored snapshot has the same,
    /// on any platform. Compare it only under one pack and one release.
    pub fn checksum(&self) -> u64 {
        let State {
            seed,
            now,
            units,
            shots,
            shots_made,
            shot_readings,
            next_tick,
            round,
            started,
            entered,
            spawned,
            rolled,
            outcome,
            searches,
            fault,
            // These follow from the rest.
            agenda: _,
            factions: _,
            targets: _,
            lots: _,
            watched: _,
            has_plane: _,
        } = &self.state;
        let mut hasher = Hasher(Xxh3Default::new());
        hasher.add_setup(&self.setup);
        hasher.add((seed, now, shots, shots_made, shot_readings, next_tick, round, started));
        hasher.add((entered, spawned, rolled, outcome, searches, fault.is_some()));
        for (id, unit) in units.entries() {
            // A place that nobody has taken yet may hold anything.
            if !matches!(unit.life, Life::Vacant | Life::Waiting) {
                hasher.add(id);
                hasher.add_unit(unit, self.rules.stats.len());
            }
        }
        hasher.0.digest()
    }
}
