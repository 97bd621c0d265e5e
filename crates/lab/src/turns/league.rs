//! The creatures of one stage, each against every other.

use rayon::prelude::*;
use sonmat_engine::{ElementId, Fault, StatId, UnitKind};
use sonmat_pack::{Language, Lineup, Pack};

use super::model::{Contender, Placing, StatStanding};
use crate::RunOptions;
use crate::analysis::{median, tier};
use crate::matchup::Record;
use crate::runner::Totals;

pub(super) struct League<'a> {
    pub pack: &'a Pack,
    pub members: Vec<UnitKind>,
    /// Each member as it fights, with any change that has been proposed.
    pub sides: Vec<Lineup>,
}

/// Each member's fights against each other one. Against itself it has none.
pub(super) struct Table(Vec<Vec<Record>>);

impl Table {
    pub fn placings(&self, pack: &Pack) -> Vec<Placing> {
        let (rates, middle) = (self.0.iter().map(|row| Record::sum(row).win_rate()), self.median());
        rates
            .map(|win_rate| Placing {
                tier: tier(win_rate.mean, middle, &pack.analysis.tiers),
                win_rate,
            })
            .collect()
    }

    pub fn median(&self) -> f64 {
        median(&self.0.iter().map(|row| Record::sum(row).win_rate().mean).collect::<Vec<_>>())
    }
}

impl Record {
    pub(super) fn sum(records: &[Self]) -> Self {
        records.iter().fold(Self::default(), |mut sum, record| {
            sum.merge(*record);
            sum
        })
    }
}

/// The mean multiplier of all the elemental skills of some units, against each of some defences.
pub(super) fn mean_multiplier<'e>(
    pack: &Pack,
    attackers: &[UnitKind],
    defences: impl Iterator<Item = &'e [ElementId]>,
) -> f64 {
    let rules = &pack.rules;
    let skills = attackers.iter().flat_map(|unit| &rules.units[*unit].skills);
    let attacks: Vec<ElementId> = skills.filter_map(|skill| rules.skills[*skill].element).collect();
    mean(defences.flat_map(|defence| {
        attacks.iter().map(|attack| rules.chart.effectiveness(Some(*attack), defence))
    }))
    .unwrap_or(1.0)
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl<'a> League<'a> {
    pub fn new(pack: &'a Pack, members: Vec<UnitKind>) -> Self {
        let level = pack.level.zip(pack.analysis.level.map(|level| f64::from(level.get())));
        Self {
            pack,
            sides: members.iter().map(|unit| Lineup::of(*unit).with(level)).collect(),
            members,
        }
    }

    pub fn play(&self, options: &RunOptions) -> Result<Table, Fault> {
        let count = self.members.len();
        let pairs: Vec<(usize, usize)> =
            (0..count).flat_map(|row| (row + 1..count).map(move |column| (row, column))).collect();
        options.progress.begin(pairs.len() as u64);
        let play = |&(row, column): &(usize, usize)| {
            options.progress.advance(1);
            self.meet(&self.sides[row], (row, column), options)
        };
        let mut table = vec![vec![Record::default(); count]; count];
        for (&(row, column), record) in
            pairs.iter().zip(pairs.par_iter().map(play).collect::<Vec<_>>())
        {
            table[row][column] = record?;
            table[column][row] = table[row][column].swapped();
        }
        Ok(Table(table))
    }

    /// The win rate of another side in one member's place.
    pub fn rate_of(&self, side: &Lineup, place: usize, options: &RunOptions) -> Result<f64, Fault> {
        let others = (0..self.members.len()).into_par_iter().filter(|other| *other != place);
        let records: Vec<_> =
            others.map(|other| self.meet(side, (place, other), options)).collect();
        Ok(Record::sum(&records.into_iter().collect::<Result<Vec<_>, _>>()?).win_rate().mean)
    }

    /// Each pair has seeds of its own, or one run of luck would count against every opponent.
    fn meet(
        &self,
        side: &Lineup,
        (place, other): (usize, usize),
        options: &RunOptions,
    ) -> Result<Record, Fault> {
        let seed =
            sonmat_engine::fight_seed(options.seed, (place * self.members.len() + other) as u64);
        Record::both_ways(
            &self.pack.rules,
            [side, &self.sides[other]],
            &options.clone().seed(seed),
            super::DEFAULT_RUNS,
        )
    }

    /// The columns in which a member has a plain number, but for its level.
    pub fn numbers(&self, place: usize) -> impl Iterator<Item = (StatId, f64)> {
        let (pack, base) = (self.pack, &self.pack.rules.units[self.members[place]].base);
        let stats = pack.column_stats.iter().filter(|stat| Some(**stat) != pack.level);
        stats.filter_map(|stat| Some((*stat, base[*stat].as_constant()?)))
    }

    pub fn contenders(&self, table: &Table, language: Language) -> Vec<Contender> {
        let (pack, placings) = (self.pack, table.placings(self.pack));
        let (units, id) =
            (&pack.rules.units, |place: usize| pack.rules.units[self.members[place]].id.clone());
        let mut order: Vec<usize> = (0..self.members.len()).collect();
        order.sort_by(|x, y| {
            placings[*y]
                .win_rate
                .mean
                .total_cmp(&placings[*x].win_rate.mean)
                .then(id(*x).cmp(&id(*y)))
        });
        let contender = |(rank, place): (usize, usize)| {
            let unit = self.members[place];
            let others: Vec<UnitKind> =
                self.members.iter().copied().filter(|other| *other != unit).collect();
            let standing = |(stat, value): (StatId, f64)| {
                let all: Vec<f64> = self
                    .members
                    .iter()
                    .filter_map(|member| units[*member].base[stat].as_constant())
                    .collect();
                let over_median =
                    Some(median(&all)).filter(|middle| *middle != 0.0).map(|middle| value / middle);
                StatStanding { id: pack.column_of(stat).to_owned(), value, over_median }
            };
            let opponents = || (0..self.members.len()).filter(|other| *other != place);
            let by_rate = |x: &usize, y: &usize| {
                let rate = |other: &usize| table.0[place][*other].win_rate().mean;
                rate(x).total_cmp(&rate(y))
            };
            Contender {
                id: id(place),
                name: pack.units[unit].name.get(language).to_owned(),
                stage: pack.units[unit].stage,
                elements: units[unit]
                    .elements
                    .iter()
                    .map(|element| pack.rules.chart.elements[*element].clone())
                    .collect(),
                rank,
                tier: placings[place].tier,
                win_rate: placings[place].win_rate,
                undecided: Record::sum(&table.0[place]).undecided(),
                stats: self.numbers(place).map(standing).collect(),
                offence: mean_multiplier(
                    pack,
                    &[unit],
                    others.iter().map(|other| &units[*other].elements[..]),
                ),
                exposure: mean_multiplier(pack, &others, [&units[unit].elements[..]].into_iter()),
                best_against: opponents().max_by(by_rate).map(id).unwrap_or_default(),
                worst_against: opponents().min_by(by_rate).map(id).unwrap_or_default(),
            }
        };
        (1..).zip(order).map(contender).collect()
    }
}
