//! The cheap policies that are tried for each character: `greedy`, and its usual skills with another put first.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Strategy;
use sonmat_engine::{SkillId, UnitKind};
use sonmat_pack::SkillUse;

use super::seats::{Contest, Round, Seats};
use crate::estimate::CLEAR_OF_NOISE;
use crate::fights::{Keeps, par_map};
use crate::scenario::{GREEDY, OWN, Players, first_of};

/// What each of the two rounds may cost in steps, and the least and the most fights of a policy in each.
const STEPS: f64 = 1e6;
const FIGHTS: [[u64; 2]; 2] = [[16, 100], [64, 500]];
const MOST_LISTS: usize = 8;
const FINALISTS: usize = 2;
/// A policy takes the place of the pack's own only for a gain of this much, and clear of noise.
pub(super) const WORTH_A_CHANGE: f64 = 0.03;

fn candidates(seats: &Seats<'_>, unit: UnitKind) -> Result<Vec<String>, Diagnostics> {
    let (pack, def) = (seats.lab.pack, &seats.lab.pack.rules.units[unit]);
    if def.skills.len() < 2 {
        return Ok(Vec::new());
    }
    let mut skills = def.skills.clone();
    skills.retain(|skill| pack.skills[*skill].usage != SkillUse::Unused);
    let mut usual = Vec::new();
    if seats.players.of(unit) == GREEDY || def.strategy == Strategy::Greedy {
        // Greedy never buffs or heals. A list of what it does use lets such a skill go first.
        let casts = seats.habits(unit)?.casts;
        (usual, skills) = skills.into_iter().partition(|skill| casts.contains_key(skill));
        let is_basic = |skill: &SkillId| pack.skills[*skill].usage == SkillUse::Basic;
        usual.sort_by(|x, y| is_basic(x).cmp(&is_basic(y)).then(casts[y].total_cmp(&casts[x])));
    } else if let Some(first) = pack.rules.policies[def.policy].choices.first()
        && first.condition.is_none()
        && first.weight.is_none()
        && !first.once
    {
        skills.retain(|skill| *skill != first.skill);
    }
    let lists = skills.iter().filter_map(|skill| first_of(pack, &[&[*skill], &usual[..]].concat()));
    let built_in = [GREEDY, OWN].map(str::to_owned).into_iter();
    let is_tried = |name: &String| match def.strategy {
        Strategy::Greedy => false,
        Strategy::Search(_) => name != OWN,
        _ => true,
    };
    let names = built_in.filter(is_tried).chain(lists.take(MOST_LISTS));
    Ok(names.filter(|name| !seats.is_same_play(unit, name)).collect())
}

impl Contest {
    pub(super) fn is_clearly_better(&self) -> bool {
        self.gain.mean >= 0.0
            && self.score.mean >= WORTH_A_CHANGE.max(CLEAR_OF_NOISE * self.score.ci95)
    }
}

/// The best cheap policy for each character, tried while the others keep their present ones.
pub(super) fn choose(seats: &Seats<'_>) -> Result<Players, Diagnostics> {
    let names = par_map(&seats.characters, |unit| candidates(seats, *unit))?;
    let of_unit =
        |(unit, names): (UnitKind, Vec<String>)| names.into_iter().map(move |name| (unit, name));
    let mut entries: Vec<_> =
        seats.characters.iter().copied().zip(names).flat_map(of_unit).collect();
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
