//! The `[analysis]` section, of a manifest and of a profile alike.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, Text, text};
use sonmat_tables::Settings;

use crate::EncounterSettings;

/// The longest window, in seconds. Each is fought hundreds of times.
const LONGEST_WINDOW: f64 = 3600.0;

/// How a pack is analysed. Times are in seconds.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct AnalysisSettings {
    /// What characters are measured by. Without it, the one that fits the data.
    pub yardstick: Option<Yardstick>,
    /// The fights that parties face, in the game's order.
    #[serde(skip_serializing)]
    pub encounters: IndexMap<String, EncounterSettings>,
    /// Who plays every character: `pack`, `random`, `greedy`, `search`, or a policy of the pack. Without it, the best that is found for each.
    pub policy: Option<String>,
    /// How much work goes into the search for best play, where 1 is about as much as into the rest. With 0 nothing is searched.
    pub search_effort: f64,
    /// The stat to show as base damage. Without it, the mean damage of a basic hit is shown.
    pub base_damage: Option<String>,
    /// The unit to hit. Without it, one with the roster's median defences.
    pub dummy: Option<String>,
    /// The dummy's maximum health, where no unit is named.
    pub dummy_hp: f64,
    /// How many dummies there are. Only actions on `enemies` reach more than the first.
    pub targets: u16,
    /// Stats that replace the dummy's own, such as its defence.
    pub dummy_stats: IndexMap<String, f64>,
    /// Further scenarios, which the report shows beside the one that ranks.
    #[serde(skip_serializing)]
    pub scenarios: IndexMap<String, Scenario>,
    /// How long basic attacks are simulated.
    pub basic_seconds: f64,
    /// The rotation's window.
    pub rotation_seconds: f64,
    /// The burst's window.
    pub burst_seconds: f64,
    /// The targets against which DoTs are compared.
    pub dot_target_hp: Vec<f64>,
    /// The chances to parry within the rotation's window.
    pub parries: u32,
    /// The signal that stands for a successful parry.
    pub parry_signal: String,
    /// The most orders tried for each character and scenario.
    pub search_budget: u32,
    /// The level at which characters are compared. Without it, each has its own.
    pub level: Option<std::num::NonZeroU16>,
    /// The highest level that a party can have. Without it, the campaign's, or else 100 or four times the party's.
    #[serde(skip_serializing)]
    pub max_level: Option<std::num::NonZeroU16>,
    /// Whether an imported pack models being hit, so that real fights can judge it.
    #[serde(skip_serializing)]
    pub takes_hits: bool,
    /// Which score ranks.
    pub rank_by: RankBy,
    /// What each part counts in the score.
    pub weights: Weights,
    /// Where each tier starts.
    pub tiers: Tiers,
    /// What to call each role.
    #[serde(skip_serializing)]
    pub roles: IndexMap<String, RoleName>,
    /// What the data should hold, for the validation report.
    #[serde(skip_serializing)]
    pub expects: Expectations,
    /// What the report's first screen should also say, such as what the pack leaves out.
    pub notes: IndexMap<String, Note>,
    /// The settings that an import filled in by itself, with their values.
    #[serde(skip_serializing)]
    pub assumed: IndexMap<String, String>,
}

/// What a character is measured by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Yardstick {
    /// What it adds to a party's clear rate.
    Encounters,
    /// Its win rate among its peers.
    Duels,
    /// Its damage to a dummy.
    Dps,
}

/// Which score ranks the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RankBy {
    /// The weighted sum of the parts as they are.
    Score,
    /// The weighted sum of the parts, each as a share of the roster's best.
    Normalised,
}

/// What each part counts in the score.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Weights {
    /// Rotation DPS.
    pub rotation: f64,
    /// Burst DPS.
    pub burst: f64,
    /// Utility.
    pub utility: f64,
}

/// The score, over the roster's median, at which each tier starts. C is everything below B.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is the tier of that name")]
pub struct Tiers {
    pub op: f64,
    pub s_plus: f64,
    pub s: f64,
    pub a: f64,
    pub b: f64,
}

/// A line for the report's first screen.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// What it stands under. Neighbouring notes share a heading that is the same.
    pub heading: String,
    /// The same in Korean.
    pub heading_ko: Option<String>,
    /// What it says.
    pub text: String,
    /// The same in Korean.
    pub text_ko: Option<String>,
    /// The ids of the encounters that it bears on.
    #[serde(default)]
    pub encounters: Vec<String>,
}

/// What to call a role.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct RoleName {
    /// In English.
    pub name: Option<String>,
    /// In Korean.
    pub name_ko: Option<String>,
}

/// What the data should hold.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Expectations {
    /// The roster's size.
    pub characters: Option<usize>,
    /// What each character's stats add up to.
    pub stat_total: Option<f64>,
    /// The stats that make that total.
    pub stat_total_of: Vec<String>,
    /// The ultimates in the roster.
    pub ultimates: Option<usize>,
    /// The skills that have a cast time.
    pub skills_with_cast_time: Option<usize>,
    /// Skills that must come out as attacks.
    pub attacks: Vec<String>,
    /// Skills that must come out as utilities.
    pub utilities: Vec<String>,
}

/// Other dummies to fight.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Scenario {
    /// How many.
    pub targets: Option<u16>,
    /// Stats that replace their own.
    pub dummy_stats: IndexMap<String, f64>,
}

impl Default for AnalysisSettings {
    fn default() -> Self {
        Self {
            yardstick: None,
            encounters: IndexMap::new(),
            notes: IndexMap::new(),
            policy: None,
            search_effort: 1.0,
            base_damage: None,
            dummy: None,
            dummy_hp: 1000.0,
            targets: 1,
            dummy_stats: IndexMap::new(),
            scenarios: IndexMap::new(),
            basic_seconds: 300.0,
            rotation_seconds: 30.0,
            burst_seconds: 15.0,
            dot_target_hp: vec![100.0, 500.0, 1000.0],
            parries: 10,
            parry_signal: "parry".to_owned(),
            search_budget: 400,
            level: None,
            max_level: None,
            takes_hits: false,
            rank_by: RankBy::Score,
            weights: Weights::default(),
            tiers: Tiers::default(),
            roles: IndexMap::new(),
            expects: Expectations::default(),
            assumed: IndexMap::new(),
        }
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self { rotation: 0.4, burst: 0.3, utility: 0.3 }
    }
}

impl Default for Tiers {
    fn default() -> Self {
        Self { op: 1.30, s_plus: 1.15, s: 1.05, a: 0.90, b: 0.75 }
    }
}

impl AnalysisSettings {
    /// Reports each value that is out of bounds, at its place in `file`.
    pub fn check(&self, file: &Settings, findings: &mut Diagnostics) {
        let mut require = |key: &str, holds: bool, remedy: Text| {
            if !holds {
                let key = format!("analysis.{key}");
                findings.error(
                    "bad-setting",
                    file.place(&key),
                    text!("`{key}` is out of bounds", key),
                    remedy,
                );
            }
        };
        let windows = [
            ("basic_seconds", self.basic_seconds),
            ("rotation_seconds", self.rotation_seconds),
            ("burst_seconds", self.burst_seconds),
        ];
        for (key, seconds) in windows {
            require(
                key,
                (0.001..=LONGEST_WINDOW).contains(&seconds),
                text!("give from 0.001 to 3600 seconds"),
            );
        }
        let positive = |value: &f64| value.is_finite() && *value > 0.0;
        require("dummy_hp", positive(&self.dummy_hp), text!("give a number above 0"));
        require(
            "dot_target_hp",
            self.dot_target_hp.iter().all(positive),
            text!("give numbers above 0"),
        );
        let own = self.scenarios.iter().map(|(id, scenario)| {
            (format!("scenarios.{id}."), scenario.targets, &scenario.dummy_stats)
        });
        for (prefix, targets, stats) in
            [(String::new(), Some(self.targets), &self.dummy_stats)].into_iter().chain(own)
        {
            require(
                &format!("{prefix}targets"),
                targets.is_none_or(|count| (1..=100).contains(&count)),
                text!("give from 1 to 100"),
            );
            require(
                &format!("{prefix}dummy_stats"),
                stats.values().all(|value| value.is_finite()),
                text!("give plain numbers"),
            );
        }
        for (id, encounter) in &self.encounters {
            encounter.check(|key, holds, remedy| {
                require(&format!("encounters.{id}.{key}"), holds, remedy)
            });
        }
        let totals_something =
            self.expects.stat_total.is_none() || !self.expects.stat_total_of.is_empty();
        require(
            "expects.stat_total",
            totals_something,
            text!("list the stats to add up in `stat_total_of`"),
        );
        require(
            "search_effort",
            (0.0..=1000.0).contains(&self.search_effort),
            text!("give from 0 to 1000"),
        );
        require("parries", self.parries <= 1000, text!("give at most 1000"));
        require(
            "search_budget",
            (1..=100_000).contains(&self.search_budget),
            text!("give from 1 to 100000"),
        );
        let weights = [self.weights.rotation, self.weights.burst, self.weights.utility];
        let weighs = weights.iter().all(|weight| *weight == 0.0 || positive(weight))
            && weights.iter().any(positive);
        require(
            "weights",
            weighs,
            text!("give weights of 0 or more, at least one of them above 0"),
        );
        let Tiers { op, s_plus, s, a, b } = self.tiers;
        let falling = [op, s_plus, s, a, b].is_sorted_by(|high, low| high > low)
            && positive(&op)
            && positive(&b);
        require(
            "tiers",
            falling,
            text!("make `op`, `s_plus`, `s`, `a` and `b` fall in that order, all above 0"),
        );
    }
}
