//! Tiers and clear rates alone, beside those of a baseline. It is quick enough to follow a slider.

mod anchor;
mod dps;
mod duels;
mod encounters;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::{Pack, Yardstick};

pub use self::anchor::Anchor;
use self::encounters::Encounters;
use crate::fights::Lab;
use crate::model::{Replay, Tier};
use crate::ranking::{Rating, Ratings};
use crate::scenario::{Scenarios, is_search};
use crate::{Estimate, JSON_FORMAT, RunOptions};

/// How many of an analysis's fights a preview plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sharpness {
    /// One in 25.
    #[default]
    Rough,
    /// One in 4.
    Close,
    /// All of them, which gives the analysis's own figures.
    Full,
}

impl Sharpness {
    fn one_in(self) -> u64 {
        match self {
            Self::Rough => 25,
            Self::Close => 4,
            Self::Full => 1,
        }
    }
}

/// The ids of the characters that an analysis ranked, each with the policy that played it.
pub type Policies = BTreeMap<String, String>;

/// One version of a pack.
#[derive(Clone, Copy)]
pub struct Version<'v> {
    /// Its rules.
    pub pack: &'v Pack,
    /// Without these, every character is played by its own policy.
    pub policies: Option<&'v Policies>,
}

/// The figures that rank, and how they have moved.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Preview {
    /// The version of this document's shape.
    pub format: u32,
    /// How sharp the figures are.
    pub sharpness: Sharpness,
    /// What a character's figure is: its DPS score, its win rate, or its worth to a party.
    pub yardstick: Yardstick,
    /// Whether a worth is in points of margin, since every encounter has one. Otherwise it is in points of clear rate.
    pub by_margin: bool,
    /// The strongest first.
    pub characters: Vec<Movement>,
    /// Their clear rates, in the pack's order.
    pub encounters: Vec<Movement>,
    /// The margins of those that the baseline nearly always wins or loses, whose clear rates have no room to move.
    pub margins: Vec<Movement>,
    /// The baseline's figures. Passing back those of a full preview makes later rough ones sharper.
    pub anchor: Anchor,
}

/// A character's or an encounter's figure, and that of the baseline.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Movement {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The row of the character, or of the encounter's first enemy.
    pub address: String,
    /// The figure.
    pub figure: Estimate,
    /// A character's tier.
    pub tier: Option<Tier>,
    /// The baseline's figure, if it has one.
    pub before: Option<Estimate>,
    /// The baseline's tier.
    pub tier_before: Option<Tier>,
    /// The change, on paired seeds where the same fights were played.
    pub change: Option<Estimate>,
    /// Whether that is too large to be noise.
    pub is_real: bool,
    /// One of its fights. A DPS score has none.
    pub replay: Option<Replay>,
}

/// A figure in the baseline and in the new version.
struct Figures {
    before: Option<Estimate>,
    after: Estimate,
    /// Nothing where the fights do not pair up.
    paired: Option<Estimate>,
    replay: Option<Replay>,
}

/// What a yardstick gives. Characters are those of the new version.
#[derive(Default)]
struct Ranked {
    ratings: [Ratings; 2],
    figures: BTreeMap<UnitKind, Figures>,
}

/// The baseline and the new version.
struct Pair<'a> {
    labs: [&'a Lab<'a>; 2],
    scenarios: &'a [Scenarios; 2],
    sharpness: Sharpness,
    /// Empty where nothing is known, or the figures are full anyway.
    anchor: &'a Anchor,
}

impl Pair<'_> {
    /// The baseline's unit that has the id of one of the new version's.
    fn twin(&self, unit: UnitKind) -> Option<UnitKind> {
        self.labs[0].pack.unit(&self.labs[1].pack.rules.units[unit].id)
    }

    /// The strongest first, each with its strength in the baseline.
    fn characters(&self, Ranked { ratings, figures }: Ranked) -> Vec<(Movement, Option<Estimate>)> {
        let ([old, new], language) = (self.labs.map(|lab| lab.pack), self.labs[1].options.language);
        let character = |(unit, figures): (UnitKind, Figures)| {
            let id = &new.rules.units[unit].id;
            let known = self.anchor.characters.get(id);
            let mut before = self.twin(unit).and_then(|twin| ratings[0].get(&twin)).cloned();
            let mut after = ratings[1].get(&unit).cloned();
            if let (Some(before), Some(after), Some((_, Some(known)))) =
                (&mut before, &mut after, known)
            {
                (before.ratio, after.ratio) =
                    (*known, figures.anchored_strength([before.ratio, after.ratio], *known));
            }
            let is_rate = self.scenarios[1].yardstick == Yardstick::Duels;
            let bounds = if is_rate { 0.0..=1.0 } else { f64::MIN..=f64::MAX };
            let movement = Movement {
                id: id.clone(),
                name: new.units[unit].name.get(language).to_owned(),
                address: new.rules.address_of_unit(unit),
                tier: after.as_ref().map(|rating| rating.tier(&new.analysis.tiers)),
                tier_before: before.as_ref().map(|rating| rating.tier(&old.analysis.tiers)),
                ..Movement::of(figures.anchored(known.map(|(figure, _)| *figure), bounds))
            };
            (
                after.map_or(1.0, |rating| rating.ratio.mean),
                movement,
                before.map(|rating: Rating| rating.ratio),
            )
        };
        let mut all: Vec<_> = figures.into_iter().map(character).collect();
        all.sort_by(|x, y| y.0.total_cmp(&x.0));
        all.into_iter().map(|(_, movement, before)| (movement, before)).collect()
    }
}

impl Figures {
    fn change(&self) -> Option<Estimate> {
        let unpaired = |before| {
            if before == self.after { Estimate::default() } else { self.after.less(before) }
        };
        self.paired.or(self.before.map(unpaired))
    }
}

impl Movement {
    fn of(figures: Figures) -> Self {
        let (change, Figures { before, after, replay, .. }) = (figures.change(), figures);
        let is_real = change.is_some_and(Estimate::is_clear_of_noise);
        Self { figure: after, before, change, is_real, replay, ..Self::default() }
    }
}

/// Ranks both versions on the same seeds. With a memo in the options, only the fights that an edit reaches are played again.
pub fn preview(
    versions: [Version<'_>; 2],
    (sharpness, anchor): (Sharpness, Option<&Anchor>),
    options: &RunOptions,
) -> Result<Preview, Diagnostics> {
    let (options, unknown) = (&options.remembering(), Anchor::default());
    let labs = versions.map(|version| Lab::new(version.pack, options));
    let [old, new] =
        [0, 1].map(|version| scenarios(&labs[version], versions[version].policies, sharpness));
    let anchor = anchor.filter(|_| sharpness != Sharpness::Full).unwrap_or(&unknown);
    let pair = Pair { labs: labs.each_ref(), scenarios: &[old?, new?], sharpness, anchor };
    let yardstick = pair.scenarios[1].yardstick;
    let Encounters { clear_rates: encounters, margins, members, by_margin } = pair.encounters()?;
    let by_margin = by_margin && yardstick == Yardstick::Encounters;
    let mut ranked = match yardstick {
        Yardstick::Encounters => members,
        Yardstick::Duels => pair.by_duels()?,
        _ => pair.by_dps()?,
    };
    // Figures by two yardsticks cannot be compared.
    if pair.scenarios[0].yardstick != yardstick {
        ranked.ratings[0].clear();
        ranked
            .figures
            .values_mut()
            .for_each(|figures| (figures.before, figures.paired) = (None, None));
    }
    let (characters, strengths): (Vec<_>, Vec<_>) = pair.characters(ranked).into_iter().unzip();
    let known = |(movement, strength): (&Movement, _)| {
        Some((movement.id.clone(), (movement.before?, strength)))
    };
    let befores = |all: &[Movement]| {
        all.iter().filter_map(|movement| Some((movement.id.clone(), movement.before?))).collect()
    };
    let anchor = Anchor {
        characters: characters.iter().zip(strengths).filter_map(known).collect(),
        encounters: befores(&encounters),
        margins: befores(&margins),
    };
    Ok(Preview {
        format: JSON_FORMAT,
        sharpness,
        yardstick,
        by_margin,
        characters,
        encounters,
        margins,
        anchor,
    })
}

fn scenarios(
    lab: &Lab<'_>,
    policies: Option<&Policies>,
    sharpness: Sharpness,
) -> Result<Scenarios, Diagnostics> {
    let pack = lab.pack;
    let policy = |unit: &UnitKind| policies?.get(&pack.rules.units[*unit].id);
    let is_ranked = |unit: &UnitKind| {
        pack.fault_behind(*unit).is_none() && (policies.is_none() || policy(unit).is_some())
    };
    let mut scenarios = Scenarios::of(lab, pack.characters().filter(is_ranked).collect())?;
    let mut players = scenarios.players.clone();
    for unit in &scenarios.fighters {
        // A search takes a hundred times as long.
        let name = policy(unit).filter(|name| sharpness == Sharpness::Full || !is_search(name));
        name.into_iter().for_each(|name| players.set(*unit, name));
    }
    scenarios.play_by(players);
    Ok(scenarios)
}
