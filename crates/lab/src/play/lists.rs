//! The cheap policies that are tried for each character: `greedy`, and its own list with another skill put first.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_engine::rules::Strategy;
use sonmat_pack::{Pack, SkillUse};

use super::seats::{Contest, Round, Seats};
use crate::estimate::CLEAR_OF_NOISE;
use crate::fights::Keeps;
use crate::scenario::{GREEDY, OWN, Players, first_of};

/// What each of the two rounds may cost in steps, and the least and the most fights of a policy in each.
const STEPS: f64 = 1e6;
const FIGHTS: [[u64; 2]; 2] = [[16, 100], [64, 500]];
const MOST_LISTS: usize = 8;
const FINALISTS: usize = 2;
/// A policy takes the place of the pack's own only for a gain of this much, and clear of noise.
pub(super) const WORTH_A_CHANGE: f64 = 0.03;

fn candidates(pack: &Pack, unit: UnitKind) -> Vec<String> {
    let def = &pack.rules.units[unit];
    let mut names = vec![GREEDY.to_owned()];
    match def.strategy {
        Strategy::Random => names.push(OWN.to_owned()),
        Strategy::Greedy => {}
        _ => {
            let first = pack.rules.policies[def.policy].choices.first();
            let first = first
                .filter(|line| line.condition.is_none() && line.weight.is_none() && !line.once);
            let is_new = |skill: &&_| {
                first.is_none_or(|line| line.skill != **skill)
                    && pack.skills[**skill].usage != SkillUse::Unused
            };
            names.extend(
                def.skills
                    .iter()
                    .filter(is_new)
                    .filter_map(|skill| first_of(pack, &[*skill]))
                    .take(MOST_LISTS),
            );
        }
    }
    if def.skills.len() > 1 { names } else { Vec::new() }
}

impl Contest {
    pub(super) fn is_clearly_better(&self) -> bool {
        self.gain.mean >= 0.0
            && self.score.mean >= WORTH_A_CHANGE.max(CLEAR_OF_NOISE * self.score.ci95)
    }
}

/// Each character's best, with the others as they are.
pub(super) fn choose(seats: &Seats<'_>) -> Result<Players, Diagnostics> {
    let of_unit = |unit: &UnitKind| {
        let names = candidates(seats.lab.pack, *unit).into_iter();
        names
            .filter(|name| !seats.is_same_play(*unit, name))
            .map(|name| (*unit, name))
            .collect::<Vec<_>>()
    };
    let mut entries: Vec<(UnitKind, String)> = seats.characters.iter().flat_map(of_unit).collect();
    for (round, [least, most], kept) in
        [(Round::Lists, FIGHTS[0], FINALISTS), (Round::ListFinals, FIGHTS[1], 1)]
    {
        let fights = seats.affordable(&entries, STEPS)?.clamp(least, most);
        let contests = seats.contests(&entries, fights, round, Keeps::Endings)?;
        let goes_on = |contest: &Contest| match round {
            Round::Lists => {
                contest.score.mean > 0.0
                    && contest.score.mean + contest.score.ci95 >= WORTH_A_CHANGE
            }
            _ => contest.is_clearly_better(),
        };
        let scored = entries
            .into_iter()
            .zip(contests)
            .filter_map(|(entry, contest)| Some((entry, contest.filter(goes_on)?.score.mean)));
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|x, y| x.0.0.cmp(&y.0.0).then(y.1.total_cmp(&x.1)));
        entries = scored
            .chunk_by(|x, y| x.0.0 == y.0.0)
            .flat_map(|own| own.iter().take(kept).map(|own| own.0.clone()))
            .collect();
    }
    let mut players = seats.players.clone();
    entries.iter().for_each(|(unit, name)| players.set(*unit, name));
    Ok(players)
}
