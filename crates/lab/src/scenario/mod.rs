//! Who fights whom, and by which yardstick a pack is judged.

mod declared;
mod discovery;
mod encounter;
mod parties;
mod peers;
mod players;

use sonmat_diagnostics::{Diagnostics, Place, suggest, text};
use sonmat_engine::{Battle, Setup, Time, UnitKind};
use sonmat_pack::{Pack, Yardstick};

pub(crate) use self::discovery::form_at;
pub(crate) use self::encounter::{Encounter, Seat};
pub(crate) use self::parties::{Draw, MANY};
pub(crate) use self::peers::{by_member, by_role, leagues, leagues_at, own_level, peer_groups};
pub(crate) use self::players::{
    CARELESS, GREEDY, IDLE, OWN, Players, first_of, is_search, joined, search,
};
use crate::fights::{Bout, Keeps, Lab, unless_broken};
use crate::slices::sample_evenly;

/// The pairs that are tried, to tell whether characters can beat each other.
const TRIAL_DUELS: usize = 32;
/// In seconds.
const LONGEST_TRIAL: f64 = 3600.0;

/// All that a pack's characters can be put through.
#[derive(Clone)]
pub(crate) struct Scenarios {
    pub yardstick: Yardstick,
    pub characters: Vec<UnitKind>,
    pub encounters: Vec<Encounter>,
    /// Those of the characters for whom being hit is modelled.
    pub fighters: Vec<UnitKind>,
    pub players: Players,
    /// Whether characters hit each other, and yet their duels all reach the time limit.
    pub never_end: bool,
}

/// Whether a unit has no faulty row, and the health to enter a fight.
fn can_fight(pack: &Pack, unit: UnitKind) -> bool {
    pack.fault_behind(unit).is_none()
        && Battle::new(pack.rules.clone(), Setup::versus(&[unit], &[unit]), 0).is_ok()
}

impl Scenarios {
    pub fn of(lab: &Lab<'_>, characters: Vec<UnitKind>) -> Result<Self, Diagnostics> {
        let pack = lab.pack;
        let (asked, is_declared) = (pack.analysis.yardstick, !pack.analysis.encounters.is_empty());
        let has_model =
            !pack.is_one_sided() || is_declared || asked.is_some_and(|own| own != Yardstick::Dps);
        let fighters: Vec<UnitKind> =
            characters.iter().copied().filter(|unit| has_model && can_fight(pack, *unit)).collect();
        let encounters = match is_declared {
            true => declared::encounters(pack, &fighters)?,
            false => discovery::encounters(pack, &fighters),
        };
        let can_duel = fighters.len() > 1 && fighters.len() == characters.len();
        // Trainers that field ranked creatures test only the matchups that they happen to have, so
        // duels are the better yardstick.
        let are_rivals = !is_declared
            && encounters
                .iter()
                .any(|encounter| encounter.enemies.iter().any(|unit| pack.units[*unit].ranked));
        let has_enemies = if are_rivals { !can_duel } else { !encounters.is_empty() };
        let (players, mut never_end) = (Players::usual(pack, &fighters), false);
        let yardstick = match asked {
            Some(asked) => asked,
            None if has_enemies => Yardstick::Encounters,
            None if can_duel && can_beat_each_other(lab, &fighters, &players, &mut never_end)? => {
                Yardstick::Duels
            }
            None => Yardstick::Dps,
        };
        let lack = match yardstick {
            Yardstick::Encounters if encounters.is_empty() => Some((
                text!("no enemy to face"),
                text!("declare one under `[analysis.encounters]`"),
            )),
            Yardstick::Duels if !can_duel => Some((
                text!("no two characters who can fight"),
                text!("give each character health"),
            )),
            _ => None,
        };
        if let Some((lack, remedy)) = lack {
            let message = text!("`analysis.yardstick` does not fit: the pack has {lack}", lack);
            return Err(Diagnostics::of_error(
                "bad-setting",
                pack.place("analysis.yardstick"),
                message,
                remedy,
            ));
        }
        let mut scenarios = Self {
            yardstick,
            characters,
            encounters,
            fighters,
            players: Players::default(),
            never_end,
        };
        scenarios.play_by(players);
        Ok(scenarios)
    }

    pub fn play_by(&mut self, players: Players) {
        self.encounters.iter_mut().for_each(|encounter| encounter.players = players.clone());
        self.players = players;
    }

    /// The encounter with this id, or with none the only one. `code` is that of the refusal.
    pub fn encounter(
        &self,
        id: Option<&str>,
        code: &'static str,
    ) -> Result<Encounter, Diagnostics> {
        let ids = || self.encounters.iter().map(|encounter| &encounter.id);
        let (message, remedy) = match (id, &self.encounters[..]) {
            (None, [only]) => return Ok(only.clone()),
            (_, []) => (
                text!("the pack has no encounter"),
                text!("declare one under `[analysis.encounters]`"),
            ),
            (None, [first, ..]) => (
                text!("the pack has several encounters"),
                text!("name one, as in `clear_rate.{id}`", id = first.id),
            ),
            (Some(id), all) => match all.iter().find(|own| own.id == id) {
                Some(found) => return Ok(found.clone()),
                None => (text!("there is no encounter `{id}`", id), suggest(id, ids())),
            },
        };
        Err(Diagnostics::of_error(code, Place::default(), message, remedy))
    }
}

/// Whether any trial duel is decided. It tries the characters' usual policies and then `greedy`,
/// since a list that never attacks says nothing of the rules.
fn can_beat_each_other(
    lab: &Lab<'_>,
    fighters: &[UnitKind],
    players: &Players,
    never_end: &mut bool,
) -> Result<bool, Diagnostics> {
    let (pairs, limit): (Vec<_>, _) = (
        fighters.windows(2).collect(),
        lab.pack.rules.limits.time.min(Time::from_seconds(LONGEST_TRIAL)),
    );
    let mut is_hit = false;
    for (pair, is_greedy) in [false, true]
        .into_iter()
        .flat_map(|is| sample_evenly(&pairs, TRIAL_DUELS).map(move |pair| (pair, is)))
    {
        let [a, b] = [pair[0], pair[1]].map(|unit| players.duellist(lab.pack, unit));
        let a = if is_greedy { a.played_by(Some(GREEDY.to_owned())) } else { a };
        let bout = Bout::new(a, b, lab.options.seed, 0..4).keeping(Keeps::Probes(limit));
        // A fight that fails is for the duels to report.
        let Some(results) = unless_broken(lab.play_one(&[], bout))? else { return Ok(true) };
        if results.probes.iter().any(|probe| probe.is_won || probe.looped.is_some()) {
            return Ok(true);
        }
        is_hit |= results.probes.iter().any(|probe| probe.has_lasted && probe.attempts > 0);
    }
    *never_end = is_hit;
    Ok(false)
}
