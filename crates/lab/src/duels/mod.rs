//! The yardstick `duels`: each character against its peers, one against one.

mod elements;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{UnitKind, fight_seed};

use self::elements::mean_multiplier;
pub(crate) use self::elements::strengths;
use crate::Estimate;
use crate::estimate::median;
use crate::fights::{Bout, Edit, Lab};
use crate::metrics::{Record, Results, Totals};
use crate::model::{Duels, Opponent, Replay, StatStanding};
use crate::ranking::{Effort, Ranker, Rating, Ratings, ratio};
use crate::scenario::{Players, Scenarios, by_member, peer_groups};
use crate::slices::sample_evenly;

/// In a larger group, each character meets about this many opponents, so that the cost grows no
/// faster than the roster.
const MOST_OPPONENTS: usize = 48;
/// The fights that each character should have, and the least and the most for a pair.
const RUNS_EACH: u64 = 4000;
const RUNS_OF_A_PAIR: [u64; 2] = [200, 2000];
/// Where fights are long, each pair has fewer of them, so that all take about this many steps.
const STEPS: f64 = 1.2e7;
const FEWEST_RUNS: u64 = 20;
/// As `STEPS` and `FEWEST_RUNS`, for the pairs in which a search plays.
const SEARCHED_STEPS: f64 = 3e6;
const FEWEST_SEARCHED_RUNS: u64 = 4;
/// The margin counts a little in a rating, since a win rate of 100% cannot show a small change.
const MARGIN_WEIGHT: f64 = 0.1;

pub(crate) struct Leagues<'a> {
    lab: &'a Lab<'a>,
    /// The peers of each character that has any.
    peers: BTreeMap<UnitKind, Arc<[UnitKind]>>,
    pairs: Vec<[UnitKind; 2]>,
    /// The fights of each pair.
    pub runs: u64,
    /// The characters that a search plays, and the fights of each of their pairs.
    searched: (BTreeSet<UnitKind>, u64),
    players: Players,
    edits: Vec<Edit>,
}

/// Each character's fights against each opponent.
type Table = BTreeMap<UnitKind, Vec<(UnitKind, Record)>>;

/// Every pair of a small group. In a large one, each meets those at some distances round a ring.
fn pairs_among(group: &[UnitKind]) -> Vec<[UnitKind; 2]> {
    let count = group.len();
    if count <= MOST_OPPONENTS + 1 {
        return (0..count)
            .flat_map(|x| (x + 1..count).map(move |y| [group[x], group[y]]))
            .collect();
    }
    let distances: Vec<usize> = (1..count.div_ceil(2)).collect();
    let at = |distance: &usize| {
        (0..count).map(|x| [group[x], group[(x + distance) % count]]).collect::<Vec<_>>()
    };
    sample_evenly(&distances, MOST_OPPONENTS / 2).flat_map(at).collect()
}

impl<'a> Leagues<'a> {
    pub fn new(lab: &'a Lab<'a>, scenarios: &Scenarios) -> Result<Self, Diagnostics> {
        let (pack, options) = (lab.pack, lab.options);
        let groups = peer_groups(pack, &scenarios.fighters);
        let peers = by_member(&groups);
        let pairs = groups.iter().flat_map(|group| pairs_among(group)).collect();
        let players = scenarios.players.clone();
        let searches = |unit: &UnitKind| {
            let own = players.duellist(pack, *unit);
            Bout::new(own.clone(), own, 0, 0..0).is_searched(pack)
        };
        let searched = (peers.keys().copied().filter(searches).collect(), 2);
        let mut leagues = Self { lab, peers, pairs, runs: 2, searched, players, edits: Vec::new() };
        let wanted = (RUNS_EACH * leagues.peers.len() as u64
            / (2 * leagues.pairs.len().max(1) as u64))
            .clamp(RUNS_OF_A_PAIR[0], RUNS_OF_A_PAIR[1]);
        let (searched, cheap): (Vec<_>, Vec<_>) =
            leagues.pairs.iter().partition(|pair| leagues.is_searched(pair));
        let runs = |pairs: &[[UnitKind; 2]], steps, fewest: u64| {
            let affordable = lab.affordable(&leagues.bouts(pairs, 1, options.seed), steps)? as u64
                / pairs.len().max(1) as u64;
            Ok::<_, Diagnostics>(wanted.min(affordable / fewest * fewest).max(fewest))
        };
        let (usual, slow) = (
            runs(&cheap, STEPS, FEWEST_RUNS)?,
            runs(&searched, SEARCHED_STEPS, FEWEST_SEARCHED_RUNS)?,
        );
        // `--runs` is for the fights that the user has asked for, and not for a search that the lab has added.
        leagues.runs = options.paired_runs(if cheap.is_empty() { slow } else { usual });
        leagues.searched.1 =
            if pack.analysis.policy.is_some() { leagues.runs } else { slow.min(leagues.runs) };
        Ok(leagues)
    }

    fn is_searched(&self, pair: &[UnitKind; 2]) -> bool {
        pair.iter().any(|unit| self.searched.0.contains(unit))
    }

    /// One in `part` of the pairs' fights, with each side going first in half of them. Each pair
    /// has its own seeds, so that one run of luck does not count in every pair.
    fn bouts(&self, pairs: &[[UnitKind; 2]], part: u64, seed: u64) -> Vec<Bout> {
        let both = |pair: &[UnitKind; 2]| {
            let [a, b] = pair.map(|unit| self.players.duellist(self.lab.pack, unit));
            let runs = if self.is_searched(pair) { self.searched.1 } else { self.runs };
            let [x, y] = pair.map(|unit| sonmat_engine::Id::index(unit) as u64);
            let (seed, half) = (fight_seed(seed, x << 32 | y), runs.div_ceil(2 * part));
            [Bout::new(a.clone(), b.clone(), seed, 0..half), Bout::new(b, a, seed, half..2 * half)]
        };
        pairs.iter().flat_map(both).collect()
    }

    /// The bouts of all pairs, with one in `part` of their fights.
    pub fn part_of_bouts(&self, part: u64) -> Vec<Bout> {
        self.bouts(&self.pairs, part, self.lab.options.seed)
    }

    /// The two sides of each bout of [`Self::part_of_bouts`].
    pub fn sides(&self) -> impl Iterator<Item = [UnitKind; 2]> {
        self.pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]])
    }

    /// The ratings, from the results of [`Self::part_of_bouts`].
    pub fn ratings(&self, results: &[Results]) -> Ratings {
        let table = Self::tabulate(&self.pairs, results);
        let rates: BTreeMap<UnitKind, Estimate> =
            table.iter().map(|(unit, met)| (*unit, win_rate(met))).collect();
        let mut medians = BTreeMap::new();
        let rating = |(unit, peers): (&UnitKind, &Arc<[UnitKind]>)| {
            let of_peers =
                || median(&peers.iter().map(|peer| rates[peer].mean).collect::<Vec<_>>());
            let (rate, usual) = (rates[unit], *medians.entry(peers[0]).or_insert_with(of_peers));
            let ratio =
                Estimate { mean: ratio(rate.mean, usual), ci95: rate.ci95 / usual.max(0.01) };
            (*unit, Rating { ratio, figure: Some(rate), peers: Arc::clone(peers) })
        };
        self.peers.iter().map(rating).collect()
    }

    fn tabulate(pairs: &[[UnitKind; 2]], results: &[Results]) -> Table {
        let mut table = Table::new();
        for ([a, b], both) in pairs.iter().zip(results.chunks(2)) {
            let mut record = both[0].record;
            record.merge(both[1].record.swapped());
            table.entry(*a).or_default().push((*b, record));
            table.entry(*b).or_default().push((*a, record.swapped()));
        }
        table
    }

    fn play(&self) -> Result<Vec<Results>, Diagnostics> {
        self.lab.play_with_progress(&self.edits, &self.part_of_bouts(1))
    }

    pub fn describe(&self) -> Result<BTreeMap<UnitKind, Duels>, Diagnostics> {
        let (pack, id) =
            (self.lab.pack, |unit: UnitKind| self.lab.pack.rules.units[unit].id.clone());
        let describe = |(unit, mut met): (UnitKind, Vec<(UnitKind, Record)>)| {
            met.sort_by(|x, y| y.1.win_rate().mean.total_cmp(&x.1.win_rate().mean));
            let (all, others) =
                (total(&met), met.iter().map(|(other, _)| *other).collect::<Vec<_>>());
            let [best, worst] = [others[0], others[others.len() - 1]];
            let elements = |unit: &UnitKind| &pack.rules.units[*unit].elements[..];
            let replay = |other| {
                let seed = self.lab.options.seed.to_string();
                let [a, b] = [unit, other].map(|unit| self.players.duellist(pack, unit));
                Replay { a, b, seed, index: Some(0) }
            };
            let duels = Duels {
                win_rate: win_rate(&met),
                undecided: all.undecided(),
                offence: mean_multiplier(pack, &[unit], others.iter().map(elements)),
                exposure: mean_multiplier(pack, &others, [elements(&unit)].into_iter()),
                best_against: id(best),
                worst_against: id(worst),
                opponents: met
                    .iter()
                    .map(|(other, record)| Opponent { id: id(*other), win_rate: record.win_rate() })
                    .collect(),
                replays: [best, worst].map(replay),
            };
            (unit, duels)
        };
        Ok(Self::tabulate(&self.pairs, &self.play()?).into_iter().map(describe).collect())
    }

    /// The columns in which a character has a plain number, but for its level, each beside its peers' median.
    pub fn stat_standings(&self, unit: UnitKind) -> Vec<StatStanding> {
        let (pack, peers) = (self.lab.pack, self.peers.get(&unit).map_or(&[][..], |peers| peers));
        let standing = |stat: &sonmat_engine::StatId| {
            let of = |unit: &UnitKind| pack.rules.units[*unit].base[*stat].as_constant();
            let (value, all) = (of(&unit)?, peers.iter().filter_map(of).collect::<Vec<_>>());
            let over_median = (!all.is_empty())
                .then(|| median(&all))
                .filter(|usual| *usual != 0.0)
                .map(|usual| value / usual);
            Some(StatStanding { id: pack.column_of(*stat).to_owned(), value, over_median })
        };
        pack.column_stats
            .iter()
            .filter(|stat| Some(**stat) != pack.level)
            .filter_map(standing)
            .collect()
    }
}

fn total(met: &[(UnitKind, Record)]) -> Record {
    Record::sum(met.iter().map(|(_, record)| *record))
}

/// The mean over the opponents. Each counts equally, though searched pairs have fewer fights.
fn win_rate(met: &[(UnitKind, Record)]) -> Estimate {
    let (mut groups, mut sum) = (BTreeMap::<u64, Vec<Record>>::new(), Estimate::default());
    met.iter().for_each(|(_, record)| groups.entry(record.runs()).or_default().push(*record));
    for group in groups.into_values() {
        let rate = Record::sum(group.iter().copied())
            .win_rate()
            .per(met.len() as f64 / group.len() as f64);
        sum = sum.plus(rate);
    }
    sum
}

impl Ranker for Leagues<'_> {
    fn accept(&mut self, edits: &[Edit]) -> Result<(), Diagnostics> {
        self.edits = edits.to_vec();
        Ok(())
    }

    fn rank(&self) -> Result<Ratings, Diagnostics> {
        Ok(self.ratings(&self.play()?))
    }

    fn rate(&self, unit: UnitKind, trying: &[Edit], effort: Effort) -> Result<f64, Diagnostics> {
        let pairs: Vec<[UnitKind; 2]> =
            self.pairs.iter().copied().filter(|pair| pair.contains(&unit)).collect();
        let part = if effort == Effort::Probe { 10 } else { 3 };
        let results = self.lab.play(
            &[&self.edits, trying].concat(),
            &self.bouts(&pairs, part, !self.lab.options.seed),
        )?;
        let met = Self::tabulate(&pairs, &results).remove(&unit).unwrap_or_default();
        Ok(2.0 * win_rate(&met).mean + MARGIN_WEIGHT * total(&met).margin.mean())
    }
}
