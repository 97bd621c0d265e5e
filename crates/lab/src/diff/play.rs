//! Who plays in each version, and the broken play that only the new one has.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;

use super::comparison::{Purpose, Versions};
use crate::findings;
use crate::model::Finding;
use crate::play::{Seats, Study};
use crate::ranking::Ratings;

impl Versions<'_> {
    /// The new loops, locks and unkillable units, and whether a character of either version cannot be played for a loop.
    pub fn new_probe_findings(&self) -> Result<(Vec<Finding>, bool), Diagnostics> {
        let [old, new] = [0, 1].map(|own| findings::probe(self.labs[own], &self.scenarios[own]));
        let (old, mut new) = (old?, new?);
        new.findings.retain(|own| own.adds_to(&old.findings));
        Ok((new.findings, !(old.unplayable.is_empty() && new.unplayable.is_empty())))
    }

    /// Finds each version's competent players, and gives the new findings about skills.
    pub fn settle_players(&mut self) -> Result<Vec<Finding>, Diagnostics> {
        for own in [0, 1] {
            self.scenarios[own] = self.scenarios[own].clone().played(self.labs[own])?;
        }
        // A close call that falls the other way must not pass for an effect of the change.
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
        let is_enemys = unchanged.len() == self.scenarios[1].characters.len();
        let mut audits = Vec::new();
        for own in [0, 1] {
            let seats = Seats::new(self.labs[own], &self.scenarios[own]);
            let mut subjects = seats.characters.clone();
            // Where no character has changed, an enemy may have, and with it anyone's best play.
            subjects.retain(|unit| match is_enemys {
                true => !seats.is_in_duels(),
                false => unchanged.iter().all(|units| units[own] != *unit),
            });
            let study = Study::of(&seats, &subjects, &Ratings::new())?;
            audits.push(findings::of_skills(&seats, &study)?);
            self.scenarios[own].play_by(study.players(seats.players));
        }
        let (mut new, old) = (audits.remove(1), audits.remove(0));
        let was_in_doubt = |own: &Finding| {
            own.skills.iter().any(|skill| old.doubts.contains(&(own.code, skill.id.clone())))
        };
        new.findings.retain(|own| own.adds_to(&old.findings) && !was_in_doubt(own));
        Ok(new.findings)
    }
}
