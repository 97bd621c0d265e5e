//! How one side fared against another.

use serde::Serialize;
use sonmat_engine::{Origin, Side, UnitKind};
use sonmat_pack::{Language, Pack, Party};

use super::{Source, SourceKind};
use crate::Estimate;
use crate::fights::Bout;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Matchup {
    pub format: u32,
    pub seed: u64,
    /// The fights that it stands for. A fight with no rolls is played once.
    pub runs: u64,
    pub wins_a: u64,
    pub wins_b: u64,
    /// The fights that nobody won.
    pub draws: u64,
    /// The draws that reached the time limit.
    pub timeouts: u64,
    /// Side A's share of all fights.
    pub win_rate_a: Estimate,
    pub seconds: Estimate,
    /// The share of its health that side A ends with.
    pub health_left_a: Estimate,
    /// With turns, the rounds that a fight begins.
    pub rounds: Option<Estimate>,
    /// One for each fighter, from the first thousand fights.
    pub meters: Vec<Meter>,
}

/// The fights behind a win rate that nobody won, each of which counts as half a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Undecided {
    /// Their share of all fights.
    pub draws: f64,
    /// The share of all fights that were draws at the time limit.
    pub timeouts: f64,
}

/// What a unit and its summons do in a mean fight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Meter {
    pub id: String,
    pub name: String,
    /// `a` or `b`.
    pub side: &'static str,
    pub damage: f64,
    pub healing: f64,
    pub absorbed: f64,
    pub taken: f64,
    pub falls: f64,
    /// The greatest first.
    pub skills: Vec<MeterLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MeterLine {
    pub source: Source,
    pub casts: f64,
    pub damage: f64,
    pub healing: f64,
    pub absorbed: f64,
}

/// The arguments of `sonmat fight` for one fight, or without `index` those of `sonmat sim`.
#[derive(Clone, Debug, serde::Deserialize, Serialize)]
#[non_exhaustive]
pub struct Replay {
    pub a: Party,
    pub b: Party,
    /// As text, since a seed can be too large for a JSON reader's numbers.
    pub seed: String,
    pub index: Option<u64>,
}

impl Replay {
    /// The seed of its one fight.
    pub fn fight_seed(&self) -> u64 {
        sonmat_engine::fight_seed(
            self.seed.parse().unwrap_or_default(),
            self.index.unwrap_or_default(),
        )
    }

    pub(crate) fn of_first_fight(bout: &Bout) -> Self {
        Self::of(bout, Some(bout.fights.start))
    }

    pub(crate) fn of(bout: &Bout, index: Option<u64>) -> Self {
        Self { a: bout.a.clone(), b: bout.b.clone(), seed: bout.seed.to_string(), index }
    }
}

impl Source {
    pub(crate) fn of(pack: &Pack, origin: Origin, language: Language) -> Self {
        let (kind, name) = match origin {
            Origin::Skill(skill) => (SourceKind::Skill, &pack.skills[skill].name),
            Origin::Status(status) => (SourceKind::Dot, &pack.status_names[status]),
            Origin::Trigger(trigger) => {
                (SourceKind::Trigger, &pack.status_names[pack.rules.triggers[trigger].status])
            }
            _ => return Self { kind: SourceKind::Trigger, id: String::new(), name: String::new() },
        };
        Self { kind, id: pack.rules.id_of(origin).to_owned(), name: name.get(language).to_owned() }
    }
}

impl Meter {
    pub(crate) fn of(
        pack: &Pack,
        (unit, side): (UnitKind, Side),
        sums: &crate::metrics::Meter,
        language: Language,
    ) -> Self {
        let mean = |sum: f64| sum / sums.fights;
        let lines = sums.lines.iter().map(|line| MeterLine {
            source: Source::of(pack, line.origin, language),
            casts: mean(line.casts),
            damage: mean(line.damage),
            healing: mean(line.healing),
            absorbed: mean(line.absorbed),
        });
        let (mut skills, size): (Vec<MeterLine>, fn(&MeterLine) -> f64) =
            (lines.collect(), |line| line.damage + line.healing + line.absorbed);
        skills.sort_by(|x, y| size(y).total_cmp(&size(x)).then(x.source.id.cmp(&y.source.id)));
        let total =
            |part: fn(&MeterLine) -> f64| skills.iter().map(part).fold(0.0, |sum, own| sum + own);
        Self {
            id: pack.rules.units[unit].id.clone(),
            name: pack.units[unit].name.get(language).to_owned(),
            side: if side == Side::A { "a" } else { "b" },
            damage: total(|line| line.damage),
            healing: total(|line| line.healing),
            absorbed: total(|line| line.absorbed),
            taken: mean(sums.taken),
            falls: mean(sums.falls),
            skills,
        }
    }
}
