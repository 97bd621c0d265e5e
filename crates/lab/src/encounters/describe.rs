//! From what was fought to the model that reports read.

use std::collections::BTreeMap;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;

use super::best::better_first;
use super::{Gauntlet, Stage, Trial, levels};
use crate::fights::{Lab, par_map};
use crate::metrics::Average;
use crate::model::{BuildRate, Encounter, Input, Member, PartyRate, Replay};
use crate::scenario::Seat;

/// In a longer campaign, the rows of the same few skills under every encounter would be most of the report.
const MOST_IN_FULL: usize = 50;

impl Gauntlet<'_> {
    pub fn describe(&self, trials: &[Trial]) -> Result<Vec<Encounter>, Diagnostics> {
        let (lab, both) = (self.lab, self.stages.iter().zip(trials).collect::<Vec<_>>());
        lab.options.progress.begin(2 * both.len() as u64);
        let step = || lab.options.progress.advance(1);
        let mut encounters =
            par_map(&both, |(stage, trial)| stage.describe(lab, trial).inspect(|_| step()))?;
        let ladder = levels::ladder(lab, &encounters);
        let rungs = par_map(&both, |(stage, trial)| {
            let own = &stage.encounter.levels;
            stage.rungs(lab, trial, if own.is_empty() { &ladder } else { own }).inspect(|_| step())
        })?;
        encounters.iter_mut().zip(rungs).for_each(|(encounter, rungs)| encounter.levels = rungs);
        if encounters.len() > MOST_IN_FULL {
            let is_fighter = |address: &str| {
                ["teams.", "members.", "units."].iter().any(|table| address.starts_with(table))
            };
            encounters
                .iter_mut()
                .for_each(|encounter| encounter.inputs.retain(|input| is_fighter(&input.address)));
        }
        let follows: Vec<bool> = self.stages.iter().map(|stage| stage.encounter.follows).collect();
        levels::mark_spikes(&mut encounters, &follows);
        Ok(encounters)
    }
}

impl Stage<'_> {
    fn describe(&self, lab: &Lab<'_>, trial: &Trial) -> Result<Encounter, Diagnostics> {
        let (pack, encounter, all) = (lab.pack, self.encounter, trial.total());
        let (look, level_needed) = (self.details(lab, trial)?, self.level_needed(lab, trial)?);
        Ok(Encounter {
            id: encounter.id.clone(),
            name: encounter.name.get(lab.options.language).to_owned(),
            against: encounter.enemy.clone(),
            size: encounter.size(),
            level: encounter.usual_level(pack),
            policy: encounter.policy.clone(),
            parties: encounter.count_parties(),
            levels_by_member: encounter.has_levels_by_member(pack),
            sampled: trial.is_sample,
            runs: all.runs(),
            clear_rate: trial.clear_rate(),
            wanted: encounter.wanted,
            wipes: all.wins[1] as f64 / all.runs() as f64,
            undecided: all.undecided(),
            margin: trial.margin(),
            by_margin: trial.is_lopsided(),
            time_to_kill: look.time_to_kill,
            time_to_wipe: look.time_to_wipe,
            members: self.members(lab, trial, level_needed)?,
            best: self.best(lab, trial)?,
            teams: self.teams(lab)?,
            pairs: self.pairs(pack, trial),
            levels: Vec::new(),
            level_needed,
            spike: false,
            meters: look.meters,
            health: look.health,
            first_falls: look.first_falls,
            replay: look.replay,
            inputs: [
                Input::of_team(pack, &encounter.enemy.units),
                Input::behind(pack, &encounter.enemies),
            ]
            .concat(),
        })
    }

    fn members(
        &self,
        lab: &Lab<'_>,
        trial: &Trial,
        usual_need: Option<u16>,
    ) -> Result<Vec<Member>, Diagnostics> {
        let (pack, ratings) = (lab.pack, trial.ratings(lab.pack, self.encounter));
        let (mut builds, mut best) =
            (BTreeMap::<Seat, Average>::new(), BTreeMap::<UnitKind, usize>::new());
        for (place, (party, record)) in self.draw.parties.iter().zip(&trial.records).enumerate() {
            for seat in party {
                let sum = builds.entry(*seat).or_default();
                *sum = sum.with(Average::of(record));
                let own = best.entry(seat.unit).or_insert(place);
                *own =
                    if better_first(record, &trial.records[*own]).is_lt() { place } else { *own };
            }
        }
        let member = |(unit, with): (&UnitKind, &Average)| {
            let own = builds
                .range(Seat { unit: *unit, build: None }..)
                .take_while(|(seat, _)| seat.unit == *unit);
            let build = |(seat, parties): (&Seat, &Average)| {
                Some(BuildRate {
                    id: self.encounter.builds[seat.build?].0.clone(),
                    clear_rate: parties.clear_rate(trial.is_sample)?,
                })
            };
            let bout = &self.draw.bouts[best[unit]];
            Ok(Member {
                id: pack.rules.units[*unit].id.clone(),
                name: pack.units[*unit].name.get(lab.options.language).to_owned(),
                worth: trial.worth(*unit, Average::clear_rate),
                margin: trial.worth(*unit, Average::margin),
                clear_rate: with.clear_rate(trial.is_sample).unwrap_or_default(),
                tier: ratings.get(unit).map(|rating| rating.tier(&pack.analysis.tiers)),
                builds: own.filter_map(build).collect(),
                level_needed: self.level_needed_by(lab, *unit, usual_need)?,
                replay: Replay::of_first_fight(bout),
            })
        };
        let mut members = trial.with.iter().map(member).collect::<Result<Vec<_>, Diagnostics>>()?;
        let key =
            |member: &Member| [member.worth, member.margin].map(|own| own.unwrap_or_default().mean);
        members
            .sort_by(|x, y| key(y)[0].total_cmp(&key(x)[0]).then(key(y)[1].total_cmp(&key(x)[1])));
        Ok(members)
    }

    fn teams(&self, lab: &Lab<'_>) -> Result<Vec<PartyRate>, Diagnostics> {
        let (bouts, mut teams) = (self.team_bouts(lab), Vec::new());
        for (bout, results) in bouts.iter().zip(lab.play(&[], &bouts)?) {
            let seats: Vec<Seat> = lab
                .pack
                .side(&bout.a.units)?
                .units()
                .map(|unit| Seat { unit, build: None })
                .collect();
            teams.push(PartyRate {
                id: Some(bout.a.units.clone()),
                ..self.party_rate(lab.pack, &seats, bout, &results.record)
            });
        }
        Ok(teams)
    }
}
