//! The legal parties of an encounter: all where they are few, and otherwise an even sample.

use sonmat_engine::{Rolls, Side, UnitKind};
use sonmat_pack::Pack;

use super::encounter::{Encounter, Seat, Slot};
use crate::fights::Bout;

/// Up to this many parties are all fought, however few the runs.
const FEW: f64 = 32.0;
/// More than this many are always sampled.
pub(crate) const MANY: f64 = 1000.0;
/// More runs than this go to the same parties again.
const MOST_PARTIES: u64 = 5000;

/// The parties that fight, each as often as the others.
#[derive(Clone)]
pub(crate) struct Draw {
    pub parties: Vec<Vec<Seat>>,
    pub is_sample: bool,
    /// One for each party. Each has fights of its own, so that one run of luck does not count for all.
    pub bouts: Vec<Bout>,
}

impl Slot {
    fn place_of(&self, unit: UnitKind) -> Option<usize> {
        self.candidates.iter().position(|seats| seats[0].unit == unit)
    }

    /// For each candidate and each count, the ways to fill that many seats from that candidate on.
    fn ways(&self) -> Vec<Vec<f64>> {
        let mut ways = vec![vec![0.0; self.count + 1]; self.candidates.len() + 1];
        ways.iter_mut().for_each(|row| row[0] = 1.0);
        for (place, seats) in self.candidates.iter().enumerate().rev() {
            for count in 1..=self.count {
                ways[place][count] =
                    ways[place + 1][count] + seats.len() as f64 * ways[place + 1][count - 1];
            }
        }
        ways
    }

    fn all(&self, from: usize, count: usize) -> Vec<Vec<Seat>> {
        if count == 0 {
            return vec![Vec::new()];
        }
        let starting = |first: usize| {
            let seats: Vec<Vec<Seat>> =
                self.candidates[first].iter().map(|seat| vec![*seat]).collect();
            joined(&seats, &self.all(first + 1, count - 1))
        };
        (from..=self.candidates.len() - count).flat_map(starting).collect()
    }

    fn draw(&self, ways: &[Vec<f64>], rolls: &mut Rolls) -> Vec<Seat> {
        let mut drawn = Vec::new();
        for (place, seats) in self.candidates.iter().enumerate() {
            let open = self.count - drawn.len();
            if open > 0 && rolls.roll() * ways[place][open] >= ways[place + 1][open] {
                drawn.push(seats[(rolls.roll() * seats.len() as f64) as usize]);
            }
        }
        drawn
    }
}

fn joined(heads: &[Vec<Seat>], tails: &[Vec<Seat>]) -> Vec<Vec<Seat>> {
    heads.iter().flat_map(|head| tails.iter().map(move |tail| [&head[..], tail].concat())).collect()
}

impl Encounter {
    pub fn has_seat_for(&self, unit: UnitKind) -> bool {
        self.has_seats_for(&[unit])
    }

    /// Whether these can be in one party.
    pub fn has_seats_for(&self, units: &[UnitKind]) -> bool {
        let seated = |slot: &Slot| {
            units.iter().filter(|unit| slot.place_of(**unit).is_some()).count().min(slot.count)
        };
        self.slots.iter().map(seated).sum::<usize>() >= units.len()
    }

    /// A party with this character in it, in the place of one that is drawn if need be.
    pub fn seating(&self, unit: UnitKind, party: &[Seat], rolls: &mut Rolls) -> Vec<Seat> {
        let (mut party, mut first) = (party.to_vec(), 0);
        for slot in &self.slots {
            if let Some(place) =
                slot.place_of(unit).filter(|_| party.iter().all(|seat| seat.unit != unit))
            {
                let (seats, ways) =
                    (&mut party[first..first + slot.count], &slot.candidates[place]);
                seats[(rolls.roll() * slot.count as f64) as usize] =
                    ways[(rolls.roll() * ways.len() as f64) as usize];
                seats.sort_by_key(|seat| slot.place_of(seat.unit));
            }
            first += slot.count;
        }
        party
    }

    pub fn count_parties(&self) -> f64 {
        self.slots.iter().map(|slot| slot.ways()[0][slot.count]).product::<f64>().min(f64::MAX)
    }

    /// Draws parties for about `runs` fights. An interval needs two fights of each party, so with
    /// too few runs for that the parties are sampled.
    pub fn draw(&self, pack: &Pack, runs: u64, seed: u64) -> Draw {
        let is_sample = self.count_parties() > ((runs / 2) as f64).clamp(FEW, MANY);
        let parties: Vec<Vec<Seat>> = if is_sample {
            let ways: Vec<_> = self.slots.iter().map(Slot::ways).collect();
            let mut rolls = Rolls::of_fighter(!seed, Side::A, 0);
            let party = |_| {
                self.slots
                    .iter()
                    .zip(&ways)
                    .flat_map(|(slot, ways)| slot.draw(ways, &mut rolls))
                    .collect()
            };
            (0..runs.clamp(2, MOST_PARTIES)).map(party).collect()
        } else {
            self.slots
                .iter()
                .fold(vec![Vec::new()], |heads, slot| joined(&heads, &slot.all(0, slot.count)))
        };
        let each = runs.div_ceil(parties.len() as u64).max(if is_sample { 1 } else { 2 });
        let bout = |(place, seats): (u64, &Vec<Seat>)| {
            Bout::new(
                self.party(self.name_of(pack, seats), seats.iter().map(|seat| seat.unit)),
                self.enemy.clone(),
                seed,
                place * each..(place + 1) * each,
            )
        };
        Draw { bouts: (0..).zip(&parties).map(bout).collect(), parties, is_sample }
    }
}
