//! The real fights of an analysis: who plays each character in them, and what comes of that.

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_engine::UnitKind;
use sonmat_pack::Yardstick;

use crate::Estimate;
use crate::duels::Leagues;
use crate::encounters::Gauntlet;
use crate::fights::Lab;
use crate::findings;
use crate::model::{Character, Encounter, Finding, Play, SearchEffort};
use crate::play::{self, Seats, Study};
use crate::ranking::{Ranker, Ratings};
use crate::scenario::Scenarios;

/// Where more than this share of fights reach the time limit, the figures say little.
const ENDLESS: f64 = 0.5;

/// The search for best play, and what it was tried against.
pub(super) struct BestPlay<'a> {
    seats: Seats<'a>,
    study: Study,
}

impl<'a> BestPlay<'a> {
    /// Also makes the search play those characters whose verdict it changes.
    pub fn find(lab: &'a Lab<'a>, scenarios: &mut Scenarios) -> Result<Self, Diagnostics> {
        let ratings = match scenarios.yardstick {
            Yardstick::Encounters => Gauntlet::new(lab, &scenarios.encounters, true)?.rank()?,
            Yardstick::Duels => Leagues::new(lab, scenarios)?.rank()?,
            _ => Ratings::new(),
        };
        let seats = Seats::new(lab, scenarios);
        let study = Study::of(&seats, &seats.characters, &ratings)?;
        scenarios.play_by(study.players(scenarios.players.clone()));
        Ok(Self { seats, study })
    }

    pub fn effort(&self) -> SearchEffort {
        self.study.effort
    }

    pub fn findings(&self) -> Result<Vec<Finding>, Diagnostics> {
        Ok(findings::of_skills(&self.seats, &self.study)?.findings)
    }

    pub fn ranges(
        &self,
        characters: &BTreeMap<UnitKind, Character>,
        encounters: &[Encounter],
    ) -> Result<BTreeMap<UnitKind, Play>, Diagnostics> {
        let mut of_parties = BTreeMap::<&str, Vec<Estimate>>::new();
        for member in encounters.iter().flat_map(|encounter| &encounter.members) {
            of_parties.entry(&member.id).or_default().push(member.clear_rate);
        }
        let rate = |(unit, character): (&UnitKind, &Character)| match self.seats.is_in_duels() {
            true => Some((*unit, character.duels.as_ref()?.win_rate)),
            false => Some((*unit, Estimate::mean_of(of_parties.get(character.id.as_str())?)?)),
        };
        play::ranges(&self.seats, &self.study, &characters.iter().filter_map(rate).collect())
    }
}

/// Warns of fights that mostly reach the time limit.
pub(super) fn note_endless(
    lab: &Lab<'_>,
    scenarios: &Scenarios,
    (characters, encounters): (&[Character], &[Encounter]),
    diagnostics: &mut Diagnostics,
) {
    // Under another yardstick, a duel of two healers is no fault.
    let duellists = characters.iter().filter(|_| scenarios.yardstick == Yardstick::Duels);
    let of_duels = duellists
        .filter_map(|character| Some((&character.id, character.duels.as_ref()?.undecided)));
    let all =
        of_duels.chain(encounters.iter().map(|encounter| (&encounter.id, encounter.undecided)));
    let ids: Vec<String> = all
        .filter(|(_, share)| share.timeouts > ENDLESS)
        .map(|(id, _)| format!("`{id}`"))
        .collect();
    let whose = match &ids[..] {
        _ if scenarios.never_end => text!("the characters' duels"),
        [] => return,
        [only] => text!("most fights of {only}", only),
        [first, others @ ..] => {
            text!("most fights of {first} and {count} more", first, count = others.len())
        }
    };
    let (place, limit): (Place, _) =
        (lab.pack.place("limits.seconds"), lab.pack.rules.limits.time.seconds());
    let message = text!(
        "{whose} never end: they reach the limit of {limit} seconds with both sides standing",
        whose,
        limit
    );
    let remedy = text!(
        "look for healing or defence that outweighs all damage; if they only need longer, raise `limits.seconds`"
    );
    diagnostics.warning("endless-fights", place, message, remedy);
}
