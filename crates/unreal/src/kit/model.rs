//! A roster, with everything worked out and nothing yet written.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use sonmat_diagnostics::Place;
use sonmat_pack::{Label, Provenance};

use super::{Effect, Extras};
use crate::profile::{Buff, CharacterSettings};

#[derive(Default)]
pub(crate) struct Roster {
    pub characters: Vec<Character>,
    /// By id, in lower case.
    pub(super) by_id: BTreeMap<String, usize>,
    pub skills: Vec<Skill>,
    /// The stats that the profile reads, for characters and for enemies.
    pub stats: IndexSet<String>,
    /// The gameplay effects that could be read, by name in lower case.
    pub effects: IndexMap<String, Effect>,
    pub has_mana: bool,
    /// Whether skills' durations are one guess for all, in a game with no montages.
    pub durations_guessed: bool,
    /// Settings that mattered and that the profile did not give, with their values.
    pub assumed: IndexMap<String, String>,
}

impl Roster {
    pub fn character(&self, id: &str) -> Option<usize> {
        self.by_id.get(&id.to_lowercase()).copied()
    }
}

/// A number, and where it came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Figure {
    pub value: f64,
    pub source: Option<Provenance>,
}

impl Figure {
    /// A multiple of this, which still follows the same field.
    pub fn times(&self, factor: f64) -> Self {
        self.through(factor, 0.0)
    }

    /// `self * factor + addend`, likewise.
    pub fn through(&self, factor: f64, addend: f64) -> Self {
        Self {
            value: self.value * factor + addend,
            source: self.source.clone().map(|source| source.through(factor, addend)),
        }
    }
}

impl From<f64> for Figure {
    fn from(value: f64) -> Self {
        Self { value, source: None }
    }
}

pub(crate) struct Character {
    pub id: String,
    pub name: Label,
    pub role: Option<String>,
    pub is_enemy: bool,
    pub extras: Extras,
    pub place: Place,
    pub source: Provenance,
    pub stats: Vec<(String, Figure)>,
    pub power: Power,
    pub hp: Figure,
    pub mana: Figure,
    pub mana_regen: Figure,
    pub combos: Vec<Combo>,
    /// Indices into the roster's skills, which characters can share.
    pub skills: Vec<usize>,
    /// The skills that its own row names.
    pub listed_skills: Vec<String>,
    /// The profile's section for it, with skills' ids spelled as the data has them.
    pub settings: CharacterSettings,
    /// That section's key, such as `characters.hero`.
    pub settings_key: String,
}

/// Where base damage comes from.
pub(crate) enum Power {
    Given(Figure),
    Class(String),
    /// The profile's own hit rules read none.
    Unused,
}

pub(crate) struct Combo {
    pub weapon: String,
    pub swings: Vec<Motion>,
}

/// What a montage, or a run of them, does over time.
#[derive(Clone, Default)]
pub(crate) struct Motion {
    pub name: String,
    /// The section that it starts at.
    pub section: Option<String>,
    pub duration: Figure,
    pub hits: Vec<Hit>,
    /// For a swing, what its row multiplies each hit by.
    pub rate: Option<Figure>,
    pub hits_assumed: bool,
    pub hits_every_enemy: bool,
    pub evidence: Option<Evidence>,
    /// When the next action may start, whether or not the profile uses that.
    pub cancel_at: Option<f64>,
    pub cancels: bool,
    pub extras: Extras,
}

#[derive(Clone, Copy)]
pub(crate) struct Hit {
    pub time: f64,
    pub multiplier: f64,
    /// The chance that its notify fires.
    pub chance: f64,
}

/// Why something counts as an attack, or does not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Evidence {
    pub rule: Rule,
    pub notify: String,
}

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    NotifyName,
    CustomName,
    NotifyClass,
    EventTag,
    VisualOnly,
    Rate,
    Dot,
    Profile,
}

impl Rule {
    pub fn code(self) -> &'static str {
        match self {
            Self::NotifyName => "notify_name",
            Self::CustomName => "custom_name",
            Self::NotifyClass => "notify_class",
            Self::EventTag => "event_tag",
            Self::VisualOnly => "visual_only",
            Self::Rate => "rate",
            Self::Dot => "dot",
            Self::Profile => "profile",
        }
    }
}

#[derive(Default)]
pub(crate) struct Skill {
    pub id: String,
    pub name: Label,
    pub description: Label,
    pub source: Provenance,
    pub rate: Figure,
    pub rate_is_per_hit: bool,
    pub cooldown: Figure,
    pub mana: Figure,
    pub cast_time: Figure,
    pub hold: f64,
    pub charges: Option<u16>,
    pub is_ultimate: bool,
    pub is_attack: bool,
    /// Whether something that its figures need is missing.
    pub is_broken: bool,
    pub motion: Motion,
    pub dot: Option<String>,
    pub buff: Option<Buff>,
    pub summon: Option<Summon>,
    pub grants: Vec<Grant>,
}

/// The rows from which one character has a skill. Those who share the skill can each have their own.
#[derive(Clone)]
pub(crate) struct Grant {
    pub owner: usize,
    /// Its row of the skills' table, and then the source of each figure, in one order for all.
    pub rows: Vec<Option<Provenance>>,
}

pub(crate) struct Summon {
    pub name: Label,
    pub life: Figure,
    pub rate: Figure,
    pub cycle: Vec<Motion>,
    pub dot: Option<String>,
    pub limit: u16,
}

impl Motion {
    /// One hit at the end, for a skill that is known to hit but not when.
    pub fn assume_hit(&mut self) {
        (self.hits, self.hits_assumed) =
            (vec![Hit { time: self.duration.value, multiplier: 1.0, chance: 1.0 }], true);
    }

    /// What all of a swing deals, as a multiple of base damage.
    pub fn whole_rate(&self) -> Figure {
        let of_montage = || Figure {
            value: 1.0,
            source: self.duration.source.clone().map(Provenance::whole_row),
        };
        self.rate.clone().unwrap_or_else(of_montage).times(self.multiplier_sum())
    }

    /// When the next action does start early: `cancel_at`, if the profile counts it.
    pub fn counted_cancel(&self) -> Option<f64> {
        self.cancel_at.filter(|_| self.cancels)
    }

    pub fn multiplier_sum(&self) -> f64 {
        self.hits.iter().map(|hit| hit.multiplier).sum()
    }
}
