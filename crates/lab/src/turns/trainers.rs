//! How often a player at the expected level beats each trainer.

use rayon::prelude::*;
use sonmat_engine::{Control, Fault, Rolls, Side, UnitKind, fight_seed};
use sonmat_pack::{Lineup, Pack, Trainer};

use super::model::{Difficulty, StarterRate};
use crate::RunOptions;
use crate::matchup::Record;
use crate::runner::Silent;

/// Each fight has a party of its own, so that the interval covers the luck of the draw too.
pub(super) fn difficulties(pack: &Pack, options: &RunOptions) -> Result<Vec<Difficulty>, Fault> {
    let is_sound = |unit: UnitKind| pack.fault_behind(unit).is_none();
    let starters = pack.content.settings.iter().flat_map(|settings| &settings.starters);
    let starters: Vec<UnitKind> = starters.copied().filter(|unit| is_sound(*unit)).collect();
    let mut found = Vec::new();
    options.progress.begin(pack.content.trainers.len() as u64);
    for (id, trainer) in &pack.content.trainers {
        options.progress.advance(1);
        let met = pack
            .content
            .encounters
            .iter()
            .filter(|row| row.levels[0] <= trainer.level && row.weight > 0.0);
        let mut wild: Vec<UnitKind> = met
            .flat_map(|row| row.species.iter().map(|unit| form_at(pack, *unit, trainer.level)))
            .collect();
        wild.sort();
        wild.dedup();
        wild.retain(|unit| is_sound(*unit));
        let leaders: Vec<Option<UnitKind>> = if starters.is_empty() {
            vec![None]
        } else {
            starters.iter().copied().map(Some).collect()
        };
        if (starters.is_empty() && wild.is_empty())
            || !trainer.party.iter().all(|(unit, _)| is_sound(*unit))
        {
            continue;
        }
        let mut records = Vec::new();
        for (leader, group) in leaders.iter().zip(0..) {
            let seed = |index| fight_seed(fight_seed(options.seed, group), index);
            let fight = |index| {
                fight(pack, trainer, (*leader, &wild), &options.clone().seed(seed(index)).runs(1))
            };
            let fights: Vec<_> =
                (0..options.runs_or(super::DEFAULT_RUNS)).into_par_iter().map(fight).collect();
            records.push(Record::sum(&fights.into_iter().collect::<Result<Vec<_>, _>>()?));
        }
        let rate = |(unit, record): (&UnitKind, &Record)| StarterRate {
            id: pack.rules.units[*unit].id.clone(),
            name: pack.units[*unit].name.get(options.language).to_owned(),
            win_rate: record.win_rate(),
        };
        let all = Record::sum(&records);
        found.push(Difficulty {
            id: id.clone(),
            name: trainer.name.get(options.language).to_owned(),
            level: trainer.level,
            party: trainer.party.len(),
            win_rate: all.win_rate(),
            undecided: all.undecided(),
            rounds: all.summarise(options.seed).seconds,
            starters: starters.iter().zip(&records).map(rate).collect(),
        });
    }
    Ok(found)
}

fn fight(
    pack: &Pack,
    trainer: &Trainer,
    (leader, wild): (Option<UnitKind>, &[UnitKind]),
    options: &RunOptions,
) -> Result<Record, Fault> {
    let mut rolls = Rolls::of_fighter(options.seed, Side::A, 0);
    let drawn =
        std::iter::from_fn(|| wild.get((rolls.roll() * wild.len() as f64) as usize).copied());
    let most =
        pack.content.settings.as_ref().map_or(usize::MAX, |settings| settings.party_size.into());
    let party = leader
        .map(|unit| form_at(pack, unit, trainer.level))
        .into_iter()
        .chain(drawn)
        .take(trainer.party.len().min(most));
    let party = Lineup(
        party
            .map(|unit| pack.fighter(unit, trainer.level, Side::A).controlled_by(Control::Greedy))
            .collect(),
    );
    Record::of(&pack.rules, &party.against(&pack.party_of(trainer)), options, 1, &Silent)
}

/// What a creature has become by a level. A sound line of evolution has an end.
fn form_at(pack: &Pack, unit: UnitKind, level: u16) -> UnitKind {
    let next = |unit: &UnitKind| {
        let (to, at) = pack.units[*unit].evolution?;
        (at <= level && pack.fault_behind(to).is_none()).then_some(to)
    };
    std::iter::successors(Some(unit), next).take(pack.units.len()).last().unwrap_or(unit)
}
