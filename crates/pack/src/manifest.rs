//! The shape of `sonmat.toml`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_tables::{Layouts, Scalar};

use crate::{AnalysisSettings, schema};

/// The manifest's keys that an override can reach.
pub(crate) const SECTIONS: &[&str] = &[
    "stats",
    "resources",
    "hits",
    "rules",
    "space",
    "turns",
    "campaign",
    "limits",
    "defaults",
    "analysis",
];

/// The JSON Schema of `sonmat.toml`.
pub fn manifest_schema() -> serde_json::Value {
    let mut whole = sonmat_tables::schema_of::<Manifest>("Sonmat pack", &toml::Table::new());
    for section in ["tables", "defaults"] {
        let section = &mut whole["properties"][section];
        let entry = std::mem::replace(&mut section["additionalProperties"], false.into());
        section["properties"] = schema::spellings().map(|name| (name, entry.clone())).collect();
    }
    let needs = |table| serde_json::json!({"required": [table]});
    whole["properties"]["tables"]["oneOf"] = [schema::UNITS, schema::SPECIES].map(needs).into();
    whole
}

/// A game's combat rules, and where its tables are. Times are in seconds.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    /// The version of this file's format: 1.
    #[serde(rename = "format")]
    _format: i64,
    /// The game's name.
    pub name: Option<String>,
    /// Its name in Korean.
    pub name_ko: Option<String>,
    /// What decides who acts when.
    #[serde(default)]
    pub clock: Clock,
    /// How rounds are played, with `clock = "turns"`.
    pub turns: Option<TurnSettings>,
    /// What lasts between battles.
    pub campaign: Option<CampaignSettings>,
    /// The file or files of each table: CSV, TSV, or a workbook as `name.xlsx` or `name.xlsx#Sheet`.
    pub tables: IndexMap<String, FileList>,
    #[serde(default)]
    pub files: Layouts,
    /// By table, then by column: what an empty or missing cell means.
    #[serde(default)]
    pub defaults: IndexMap<String, IndexMap<String, Scalar>>,
    /// Each stat's default, as a number or a formula, and its range.
    #[serde(default)]
    pub stats: IndexMap<String, StatEntry>,
    /// Resources besides `hp`. Each brings the stats `max_NAME` and `NAME_regen`.
    #[serde(default)]
    pub resources: IndexMap<String, ResourceEntry>,
    /// Hit rules, as named steps in order. `lands`, `critical` and `damage` have a meaning.
    #[serde(default)]
    pub hits: IndexMap<String, IndexMap<String, Scalar>>,
    /// Rules on which games differ.
    #[serde(default)]
    pub rules: RuleSettings,
    /// Puts the units on a plane.
    pub space: Option<SpaceSettings>,
    /// A fight's budgets.
    #[serde(default)]
    pub limits: LimitSettings,
    #[serde(default)]
    pub analysis: AnalysisSettings,
}

#[derive(Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Clock {
    #[default]
    Realtime,
    Turns,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct TurnSettings {
    /// Whether all choose and then act by speed, the sides take turns, or each acts when its gauge is full.
    pub order: TurnOrder,
    /// The stat or the formula that orders a round, or the stat that fills a gauge.
    pub speed: Option<String>,
    /// Whether those who have yet to act in a round are ordered again after each turn.
    pub reorder: bool,
    /// What a full gauge holds: 100 by default. A gauge gains its unit's speed in each round.
    pub gauge: Option<f64>,
    /// The actions in a turn, as a number or a formula: 1 by default.
    pub actions: Option<Scalar>,
    /// With `order = "speed"`, whether a turn's actions are all chosen as the round begins.
    pub plan_ahead: bool,
    /// The fighters of a side that are on the field: 1 by default.
    pub active: Option<std::num::NonZeroU16>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TurnOrder {
    #[default]
    Speed,
    Alternate,
    Gauge,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct CampaignSettings {
    /// The units that a new game can begin with.
    pub starters: Vec<String>,
    /// The starter's level.
    pub level: u16,
    /// The highest level.
    pub max_level: u16,
    /// The most creatures in the party.
    pub party_size: u16,
    /// The gold of a new game.
    pub gold: u64,
    /// The items of a new game. One may stand more than once.
    pub items: Vec<String>,
    /// The spot to start on, as `map.spot`.
    pub start: Option<String>,
    /// The stat with the EXP that a creature's next level costs.
    pub exp_to_next: String,
    /// The stat with the EXP that a fallen or caught enemy gives.
    pub exp_reward: Option<String>,
    /// The stat with the gold that it gives.
    pub gold_reward: Option<String>,
    /// The share of the EXP for those who did not take the field.
    pub exp_share: f64,
    /// The leader's stat that multiplies prices.
    pub price_factor: Option<String>,
    /// The leader's stat with the chance of a drop.
    pub drop_rate: Option<String>,
    /// The skill that running uses.
    pub run: Option<String>,
}

impl Default for CampaignSettings {
    fn default() -> Self {
        Self {
            starters: Vec::new(),
            level: 1,
            max_level: 100,
            party_size: 6,
            gold: 0,
            items: Vec::new(),
            start: None,
            exp_to_next: "exp_to_next".to_owned(),
            exp_reward: None,
            gold_reward: None,
            exp_share: 0.0,
            price_factor: None,
            drop_rate: None,
            run: None,
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a file name, or a list of them")]
pub(crate) enum FileList {
    One(String),
    Many(Vec<String>),
}

impl FileList {
    pub fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a number, a formula, or a table of `value`, `min`, `max` and `whole`"
)]
pub(crate) enum StatEntry {
    Value(Scalar),
    Full(StatDetail),
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StatDetail {
    /// A number or a formula, for units that have none.
    pub value: Option<Scalar>,
    /// The least final value.
    pub min: Option<f64>,
    /// The greatest final value.
    pub max: Option<f64>,
    /// Whether the final value is rounded.
    #[serde(default)]
    pub whole: bool,
}

impl StatEntry {
    pub fn detail(&self) -> StatDetail {
        match self {
            Self::Value(value) => {
                StatDetail { value: Some(value.clone()), ..StatDetail::default() }
            }
            Self::Full(detail) => detail.clone(),
        }
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResourceEntry {
    /// What a unit enters with. Without it, it enters full.
    pub start: Option<Scalar>,
    /// Whether a change of its maximum keeps the share that is filled, and not the amount.
    #[serde(default)]
    pub keeps_share: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct RuleSettings {
    /// The stat that sets the speed of a unit's clock; 1 is normal.
    pub speed: Option<String>,
    /// The stat with a unit's level, which teams, trainers and campaigns set.
    pub level: Option<String>,
    /// The stat that multiplies a cooldown.
    pub cooldown_scale: Option<String>,
    /// The stat that sets how fast cooldowns run down while they run; 1 is normal.
    pub recharge_rate: Option<String>,
    /// Whether what is left of a cooldown's cut comes off the next charge.
    pub cuts_spill: bool,
    /// Whether the stats that a summon inherits follow its owner's.
    pub summons_follow: bool,
    /// Whether a running skill chooses another target when its own has fallen.
    pub retarget: bool,
    /// Who goes first among units that are due at one instant.
    pub ties: TieRule,
    /// Whether a unit whose health has run out still does what it has due at that instant.
    pub blows_trade: bool,
    /// Who wins when both sides fall in one step.
    pub double_knockout: KnockoutRule,
    /// How often a waiting unit looks at its conditions again.
    pub think_interval: f64,
    /// The stat with the most hits that a combo counts. With `combo_reset`, it turns the counter on.
    pub combo_cap: Option<String>,
    /// The stat with the seconds after the last hit at which a combo starts again.
    pub combo_reset: Option<String>,
    /// How early a player's press may come.
    pub input_buffer: f64,
    /// The pause before a later wave.
    pub wave_delay: f64,
    /// The farthest that all shakes together move the camera.
    pub shake_cap: f64,
}

impl Default for RuleSettings {
    fn default() -> Self {
        Self {
            speed: None,
            level: None,
            cooldown_scale: None,
            recharge_rate: None,
            cuts_spill: false,
            summons_follow: false,
            retarget: false,
            ties: TieRule::Fair,
            blows_trade: false,
            double_knockout: KnockoutRule::Draw,
            think_interval: 0.1,
            combo_cap: None,
            combo_reset: None,
            input_buffer: 0.15,
            wave_delay: 0.0,
            shake_cap: 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum KnockoutRule {
    Draw,
    Attacker,
    Defender,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TieRule {
    Fair,
    Setup,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct LimitSettings {
    /// A fight times out here.
    pub seconds: f64,
    /// One unit's budget of steps.
    pub steps_per_second: u32,
    /// The room for summons, of both sides together.
    pub summons: u16,
    /// The room for projectiles, of both sides together.
    pub projectiles: u32,
    /// The room on one unit for instances of statuses, besides the first of each.
    pub instances: u16,
    /// The copies of the battle that the policy `search` plays for each decision.
    pub rollouts: u32,
}

impl Default for LimitSettings {
    fn default() -> Self {
        Self {
            seconds: 600.0,
            steps_per_second: 2000,
            summons: 32,
            projectiles: 256,
            instances: 64,
            rollouts: 1000,
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct SpaceSettings {
    /// The seconds between moves, whatever the host's frame rate.
    pub tick: f64,
    /// The arena's size along x, around zero. Without it there is no wall.
    pub width: Option<f64>,
    /// Its size along y.
    pub height: Option<f64>,
    /// How far apart the two sides start.
    pub gap: f64,
    /// How far apart the units of one side start.
    pub spacing: f64,
    /// The stat with a unit's walking speed. Without it nobody walks.
    pub move_speed: Option<String>,
    /// The stat with the radius of a unit's body. Without it units are points.
    pub radius: Option<String>,
    /// How long a host that detects hits has to report those of a shape.
    pub report_window: f64,
}

impl Default for SpaceSettings {
    fn default() -> Self {
        Self {
            tick: 0.02,
            width: None,
            height: None,
            gap: 10.0,
            spacing: 2.0,
            move_speed: None,
            radius: None,
            report_window: 0.25,
        }
    }
}
