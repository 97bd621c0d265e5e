//! The fights in which one character's play is tried: against its peers, or in parties against each encounter.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Strategy;
use sonmat_engine::{Id, Origin, Rolls, Side, SkillId, Time, UnitKind, fight_seed};
use sonmat_pack::{Party, Yardstick};

use crate::Estimate;
use crate::fights::{Bout, Keeps, Lab, par_map, unless_broken};
use crate::metrics::{Ending, Results, Uses, paired_change};
use crate::scenario::{
    CARELESS, Encounter, OWN, Players, Scenarios, Seat, by_member, joined, peer_groups,
};
use crate::slices::sample_evenly;

/// The most opponents, or parties and encounters, that a character is tried in.
const SITUATIONS: usize = 48;
/// What a point of margin counts beside a point of wins. It tells policies apart where the outcome is not in doubt.
const MARGIN_WEIGHT: f64 = 0.5;
/// The fights that tell a character's habits.
const HABIT_FIGHTS: u64 = 12;

/// Each round of trials has seeds of its own, so that a winner's luck does not carry over.
#[derive(Clone, Copy)]
pub(crate) enum Round {
    Habits,
    Lists,
    ListFinals,
    Search,
    SearchFinals,
    Range,
    Skills,
}

pub(crate) struct Seats<'a> {
    pub lab: &'a Lab<'a>,
    pub players: Players,
    pub characters: Vec<UnitKind>,
    peers: BTreeMap<UnitKind, Arc<[UnitKind]>>,
    /// Each encounter, with a sample of its parties.
    encounters: Vec<(Encounter, Vec<Vec<Seat>>)>,
}

/// A party that has the character in it, and its foe.
struct Situation {
    party: Party,
    members: Vec<UnitKind>,
    /// The encounter's own policy for the party, if it names one.
    named: Option<String>,
    foe: Party,
}

/// Another policy in a character's seat, set against its present one.
pub(crate) struct Contest {
    /// In win rate, or in clear rate.
    pub gain: Estimate,
    /// The gain with the margin counted in.
    pub score: Estimate,
    pub uses: Uses,
    pub has_rolled: bool,
}

/// How a character's fights go under its present policy.
#[derive(Default)]
pub(crate) struct Habits {
    /// The steps of a mean fight.
    pub steps: f64,
    pub casts: BTreeMap<SkillId, f64>,
    pub has_rolled: bool,
    pub is_group_fight: bool,
}

impl<'a> Seats<'a> {
    pub fn new(lab: &'a Lab<'a>, scenarios: &Scenarios) -> Self {
        let (pack, yardstick) = (lab.pack, scenarios.yardstick);
        let peers = if yardstick == Yardstick::Duels {
            peer_groups(pack, &scenarios.fighters)
        } else {
            Vec::new()
        };
        let peers = by_member(&peers);
        let encounters = scenarios.encounters.iter().filter(|_| yardstick == Yardstick::Encounters);
        let with_parties = |encounter: &Encounter| {
            (
                encounter.clone(),
                encounter.draw(pack, 2 * SITUATIONS as u64, !lab.options.seed).parties,
            )
        };
        let (players, encounters) =
            (scenarios.players.clone(), encounters.map(with_parties).collect());
        let mut seats = Self { lab, players, characters: Vec::new(), peers, encounters };
        seats.characters =
            scenarios.fighters.iter().copied().filter(|unit| seats.is_seated(*unit)).collect();
        seats
    }

    pub fn is_seated(&self, unit: UnitKind) -> bool {
        self.peers.contains_key(&unit)
            || self.encounters.iter().any(|(encounter, _)| encounter.has_seat_for(unit))
    }

    pub fn is_in_duels(&self) -> bool {
        !self.peers.is_empty()
    }

    /// Whether a policy's name comes to the one that a character has now.
    pub fn is_same_play(&self, unit: UnitKind, name: &str) -> bool {
        let is_random = self.lab.pack.rules.units[unit].strategy == Strategy::Random;
        let [x, y] = [name, self.players.of(unit)]
            .map(|name| if is_random && name == OWN { CARELESS } else { name });
        x == y
    }

    /// Shuffled, so that the first few are a fair sample.
    fn situations(&self, unit: UnitKind) -> Vec<Situation> {
        let (pack, mut rolls) = (self.lab.pack, Rolls::of_fighter(unit.index() as u64, Side::A, 0));
        let mut all = Vec::new();
        for peer in self
            .peers
            .get(&unit)
            .iter()
            .flat_map(|peers| sample_evenly(peers, SITUATIONS + 1))
            .filter(|peer| **peer != unit)
        {
            let [party, foe] = [unit, *peer].map(|unit| self.players.duellist(pack, unit));
            all.push(Situation { party, members: vec![unit], named: None, foe });
        }
        let own: Vec<_> =
            self.encounters.iter().filter(|(encounter, _)| encounter.has_seat_for(unit)).collect();
        for (encounter, parties) in sample_evenly(&own, SITUATIONS) {
            let mut seated: Vec<Vec<Seat>> = sample_evenly(parties, SITUATIONS.div_ceil(own.len()))
                .map(|party| encounter.seating(unit, party, &mut rolls))
                .collect();
            seated.sort();
            seated.dedup();
            all.extend(seated.iter().map(|seats| Situation {
                party: encounter.party(encounter.name_of(pack, seats), []),
                members: seats.iter().map(|seat| seat.unit).collect(),
                named: encounter.policy.clone(),
                foe: encounter.enemy.clone(),
            }));
        }
        for place in (1..all.len()).rev() {
            all.swap(place, (rolls.roll() * (place + 1) as f64) as usize);
        }
        all
    }

    pub fn count_situations(&self, unit: UnitKind) -> u64 {
        self.situations(unit).len() as u64
    }

    /// The bouts for a range of a character's fights under a policy, each with the character's
    /// place in its party. The fights cycle through its situations.
    pub fn bouts(
        &self,
        unit: UnitKind,
        policy: &str,
        fights: Range<u64>,
        round: Round,
    ) -> Vec<(Bout, usize)> {
        let situations = self.situations(unit);
        let seed = fight_seed(!self.lab.options.seed, (unit.index() as u64) << 8 | round as u64);
        let count = situations.len() as u64;
        let bout = |(number, situation): (u64, Situation)| {
            let [start, end] =
                [fights.start, fights.end].map(|end| (end + count - 1 - number) / count);
            let name = |member: &UnitKind| match &situation.named {
                _ if *member == unit => policy,
                Some(named) => named,
                None => self.players.of(*member),
            };
            let party = situation
                .party
                .clone()
                .played_by(joined(situation.members.iter().map(name).collect()));
            let place = situation.members.iter().position(|member| *member == unit)?;
            (start < end).then(|| {
                (
                    Bout::new(party, situation.foe.clone(), fight_seed(seed, number), start..end),
                    place,
                )
            })
        };
        (0..).zip(situations).filter_map(bout).collect()
    }

    /// Nothing if the policy runs into a fault, as one that loops does.
    pub fn play(
        &self,
        bouts: &[(Bout, usize)],
        keeps: Keeps,
    ) -> Result<Option<Vec<Results>>, Diagnostics> {
        let bouts: Vec<Bout> = bouts.iter().map(|(bout, _)| bout.clone().keeping(keeps)).collect();
        unless_broken(self.lab.play(&[], &bouts))
    }

    /// The fights for each of these entries that take this many steps in all.
    pub fn affordable(
        &self,
        entries: &[(UnitKind, String)],
        steps: f64,
    ) -> Result<u64, Diagnostics> {
        let sample = sample_evenly(entries, 8)
            .flat_map(|(unit, _)| self.bouts(*unit, self.players.of(*unit), 0..1, Round::Habits));
        let bouts: Vec<Bout> = sample.map(|(bout, _)| bout).collect();
        // Rounded, so that a small edit seldom changes which fights are played.
        let fights = unless_broken(self.lab.affordable(&bouts, steps))?.unwrap_or(0.0)
            / entries.len().max(1) as f64;
        Ok(crate::round_step(fights.max(1.0)) as u64)
    }

    pub fn contests(
        &self,
        entries: &[(UnitKind, String)],
        fights: u64,
        round: Round,
        keeps: Keeps,
    ) -> Result<Vec<Option<Contest>>, Diagnostics> {
        let won: fn(&Ending) -> f64 =
            if self.is_in_duels() { Ending::won } else { Ending::cleared };
        let score = |ending: &Ending| won(ending) + MARGIN_WEIGHT * ending.margin;
        let of_unit = |entries: &&[(UnitKind, String)]| {
            let unit = entries[0].0;
            let present = self
                .play(&self.bouts(unit, self.players.of(unit), 0..fights, round), Keeps::Endings)?;
            par_map(entries, |(_, policy)| {
                let bouts = self.bouts(unit, policy, 0..fights, round);
                let Some((present, other)) = present.as_ref().zip(self.play(&bouts, keeps)?) else {
                    return Ok(None);
                };
                let [before, after] = [present, &other].map(|all| all.iter().collect::<Vec<_>>());
                Ok::<_, Diagnostics>(Some(Contest {
                    gain: paired_change(&before, &after, won),
                    score: paired_change(&before, &after, score),
                    uses: uses_in(&bouts, &other),
                    has_rolled: other.iter().any(|results| results.record.rolled),
                }))
            })
        };
        let by_unit: Vec<_> = entries.chunk_by(|x, y| x.0 == y.0).collect();
        Ok(par_map(&by_unit, of_unit)?.into_iter().flatten().collect())
    }

    pub fn habits(&self, unit: UnitKind) -> Result<Habits, Diagnostics> {
        self.habits_in(&self.bouts(unit, self.players.of(unit), 0..HABIT_FIGHTS, Round::Habits))
    }

    pub fn habits_in(&self, bouts: &[(Bout, usize)]) -> Result<Habits, Diagnostics> {
        let (mut habits, share) = (Habits::default(), 1.0 / bouts.len() as f64);
        for (results, (_, place)) in
            self.play(bouts, Keeps::Meters(Time::NEVER))?.iter().flatten().zip(bouts)
        {
            let (meter, fighters) = (&results.meters.fighters[*place], &results.meters.fighters);
            habits.steps += share * results.meters.steps / meter.fights;
            habits.has_rolled |= results.record.rolled;
            habits.is_group_fight |= fighters.len() > 2;
            for line in &meter.lines {
                if let Origin::Skill(skill) = line.origin {
                    *habits.casts.entry(skill).or_default() += share * line.casts / meter.fights;
                }
            }
        }
        Ok(habits)
    }
}

/// What the search made of a character's skills in some fights that kept their meters.
pub(crate) fn uses_in(bouts: &[(Bout, usize)], results: &[Results]) -> Uses {
    let meters =
        results.iter().zip(bouts).filter_map(|(own, (_, place))| own.meters.fighters.get(*place));
    meters.fold(Uses::default(), |mut uses, meter| {
        uses.merge(&meter.uses);
        uses
    })
}

impl Habits {
    /// About the steps of one fight in which a search plays the character.
    pub fn cost_of_search(&self, rollouts: u32) -> f64 {
        /// The share of its budget that a search spends, what a rollout costs besides its steps, and the most steps that it takes.
        const SPENT: f64 = 0.7;
        const OVERHEAD: f64 = 10.0;
        const LONGEST: f64 = 1500.0;
        let decisions = self.casts.values().sum::<f64>().max(1.0);
        self.steps
            + decisions * f64::from(rollouts) * SPENT * ((self.steps / 2.0).min(LONGEST) + OVERHEAD)
    }
}
