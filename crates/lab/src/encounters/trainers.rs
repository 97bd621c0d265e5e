//! Trainers' encounters, by the starter that the player has.

use sonmat_engine::UnitKind;

use super::{Gauntlet, Stage, Trial};
use crate::metrics::Record;
use crate::model::{Difficulty, StarterRate};
use crate::scenario::form_at;

impl Gauntlet<'_> {
    pub fn trainers(&self, trials: &[Trial]) -> Vec<Difficulty> {
        let (pack, language) = (self.lab.pack, self.lab.options.language);
        let difficulty = |(stage, trial): (&Stage<'_>, &Trial)| {
            let trainer = pack
                .content
                .trainers
                .get(&stage.encounter.id)
                .filter(|_| stage.encounter.is_trainer)?;
            let rate = |starter: &UnitKind| {
                let form = form_at(pack, *starter, trainer.level);
                let led = stage
                    .draw
                    .parties
                    .iter()
                    .zip(&trial.records)
                    .filter(|(party, _)| party[0].unit == form);
                StarterRate {
                    id: pack.rules.units[*starter].id.clone(),
                    name: pack.units[*starter].name.get(language).to_owned(),
                    win_rate: Record::sum(led.map(|(_, record)| *record)).win_rate(),
                }
            };
            let (all, starters) = (
                trial.total(),
                pack.content.settings.iter().flat_map(|settings| &settings.starters),
            );
            Some(Difficulty {
                id: stage.encounter.id.clone(),
                name: trainer.name.get(language).to_owned(),
                level: trainer.level,
                party: trainer.party.len(),
                win_rate: all.win_rate(),
                undecided: all.undecided(),
                rounds: all.length.estimate(),
                starters: starters
                    .filter(|unit| pack.fault_behind(**unit).is_none())
                    .map(rate)
                    .collect(),
            })
        };
        self.stages.iter().zip(trials).filter_map(difficulty).collect()
    }
}
