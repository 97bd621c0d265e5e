//! Who plays in each version, and the broken play that only the new one has.

use std::collections::BTreeSet;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;

use super::comparison::{Purpose, Versions};
use crate::findings;
use crate::model::Finding;
use crate::play::{Seats, Study};
use crate::ranking::Ratings;

impl Versions<'_> {
    /// The new loops, locks and unkillable units, and the ids of the units that cannot fight without
    /// looping in either version.
    pub fn new_probe_findings(&self) -> Result<(Vec<Finding>, BTreeSet<String>), Diagnostics> {
        let [old, new] =
            [0, 1].map(|version| findings::probe(self.labs[version], &self.scenarios[version]));
        let (old, mut new) = (old?, new?);
        new.findings.retain(|finding| finding.adds_to(&old.findings));
        let looping =
            self.labs.iter().zip([old.unplayable, new.unplayable]).flat_map(|(lab, units)| {
                units.into_iter().map(|unit| lab.pack.rules.units[unit].id.clone())
            });
        Ok((new.findings, looping.collect()))
    }

    /// Finds each version's competent players, and gives the new findings about skills.
    pub fn settle_players(&mut self) -> Result<Vec<Finding>, Diagnostics> {
        for version in [0, 1] {
            self.scenarios[version] = self.scenarios[version].clone().played(self.labs[version])?;
        }
        // Unchanged characters keep their old policy. Otherwise a close choice between two policies
        // could flip, and pass for an effect of the change.
        let (unchanged, mut players): (Vec<[UnitKind; 2]>, _) = (
            self.kept.values().copied().filter(|units| !self.has_changed(*units)).collect(),
            self.scenarios[1].players.clone(),
        );
        unchanged
            .iter()
            .for_each(|[old, new]| players.set(*new, self.scenarios[0].players.of(*old)));
        self.scenarios[1].play_by(players);
        if self.purpose == Purpose::SideEffects {
            return Ok(Vec::new());
        }
        let is_roster_unchanged = unchanged.len() == self.scenarios[1].characters.len();
        let mut audits = Vec::new();
        for version in [0, 1] {
            let seats = Seats::new(self.labs[version], &self.scenarios[version]);
            let mut subjects = seats.characters.clone();
            // Where no character has changed, an enemy may have, and with it anyone's best play.
            subjects.retain(|unit| match is_roster_unchanged {
                true => !seats.is_in_duels(),
                false => unchanged.iter().all(|units| units[version] != *unit),
            });
            let study = Study::of(&seats, &subjects, &Ratings::new())?;
            audits.push(findings::of_skills(&seats, &study)?);
            self.scenarios[version].play_by(study.players(seats.players));
        }
        let (mut new, old) = (audits.remove(1), audits.remove(0));
        let was_in_doubt = |finding: &Finding| {
            finding
                .skills
                .iter()
                .any(|skill| old.doubts.contains(&(finding.code, skill.id.clone())))
        };
        new.findings.retain(|finding| finding.adds_to(&old.findings) && !was_in_doubt(finding));
        Ok(new.findings)
    }
}
