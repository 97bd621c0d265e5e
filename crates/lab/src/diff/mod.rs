//! What a change to the data did, told apart from noise.

mod comparison;
mod duels;
mod encounters;
mod play;

use std::collections::BTreeSet;

use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_pack::Pack;

pub(crate) use self::comparison::{Comparison, Purpose};
use crate::fights::Lab;
use crate::model::{Finding, Tier};
use crate::{Estimate, JSON_FORMAT, RunOptions};

/// The differences between two versions of a pack.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// The version of this document's shape.
    pub format: u32,
    /// The values that differ.
    pub values: Vec<ValueChange>,
    /// The addresses of those that no figure shows.
    pub not_measured: Vec<String>,
    /// The characters that only the new version has.
    pub added: Vec<String>,
    /// The characters that only the old version has.
    pub removed: Vec<String>,
    /// The figures that moved beyond noise, largest first.
    pub effects: Vec<Effect>,
    /// The characters whose tier moved, which a change to others can cause.
    pub tiers: Vec<TierChange>,
    /// The broken play that only the new version has.
    pub findings: Vec<Finding>,
    /// How many figures were compared.
    pub compared: usize,
    /// How many of them moved, but within noise.
    pub within_noise: usize,
}

/// One value that differs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ValueChange {
    /// Its address.
    pub path: String,
    /// What was written there, if anything.
    pub from: Option<String>,
    /// What is written there, if anything.
    pub to: Option<String>,
}

/// One figure that moved.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// Whose figure it is: a character, a side, or for all parties the encounter.
    pub id: String,
    /// The opponent or the encounter.
    pub against: Option<String>,
    /// `basic`, `rotation`, `burst`, `win_rate`, `clear_rate`, `margin`, or `draws` for the share of fights that nobody won.
    pub measure: &'static str,
    /// The old figure.
    pub before: f64,
    /// The new figure.
    pub after: f64,
    /// The change, on paired seeds.
    pub change: Estimate,
    /// The change as a share of the old DPS (1 if that was 0), or else in points.
    pub size: f64,
}

/// A character in another tier.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TierChange {
    /// Its id.
    pub id: String,
    /// Its old tier.
    pub from: Tier,
    /// Its new tier.
    pub to: Tier,
}

impl Diff {
    /// Whether any figure really moved by more than this share.
    pub fn exceeds(&self, share: f64) -> bool {
        self.effects.iter().any(|effect| effect.size.abs() > share + 1e-9)
    }
}

/// Fights whatever a changed row can reach, under both versions, and the matchup of `sides`.
pub fn diff(
    old: &Pack,
    new: &Pack,
    sides: Option<(&str, &str)>,
    options: &RunOptions,
) -> Result<Diff, Diagnostics> {
    let options = &options.remembering();
    let compared = Comparison::of(
        [&Lab::new(old, options), &Lab::new(new, options)],
        sides,
        Purpose::Verdict,
    )?;
    let only = |x: &Pack, y: &Pack| {
        let ids = |pack: &Pack| {
            pack.characters().map(|unit| pack.rules.units[unit].id.clone()).collect::<BTreeSet<_>>()
        };
        ids(x).difference(&ids(y)).cloned().collect()
    };
    let (values, effects) = (values(old, new), compared.real().collect::<Vec<_>>());
    let unseen = values
        .iter()
        .filter(|value| !compared.shows(if value.to.is_some() { new } else { old }, &value.path));
    Ok(Diff {
        format: JSON_FORMAT,
        not_measured: unseen.map(|value| value.path.clone()).collect(),
        values,
        added: only(new, old),
        removed: only(old, new),
        within_noise: compared.moved.len() - effects.len(),
        effects,
        tiers: compared.tiers,
        findings: compared.findings,
        compared: compared.count,
    })
}

fn values(old: &Pack, new: &Pack) -> Vec<ValueChange> {
    let (before, after) = (old.draft.values(), new.draft.values());
    let same =
        |x: &String, y: &String| x == y || x.parse::<f64>().is_ok_and(|x| y.parse() == Ok(x));
    let paths: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    let differs =
        |path: &&String| !before.get(*path).zip(after.get(*path)).is_some_and(|(x, y)| same(x, y));
    paths
        .into_iter()
        .filter(differs)
        .map(|path| ValueChange {
            path: path.clone(),
            from: before.get(path).cloned(),
            to: after.get(path).cloned(),
        })
        .collect()
}
