//! A character's kit, as it was read.

use indexmap::IndexMap;
use serde::Serialize;
use sonmat_pack::SkillUse;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Skill {
    pub id: String,
    pub name: String,
    pub description: String,
    #[serde(rename = "use")]
    pub usage: SkillUse,
    pub is_attack: bool,
    pub evidence: Option<String>,
    pub evidence_notify: Option<String>,
    pub cast_time: f64,
    /// Whether the cast time lies inside the duration.
    pub held: bool,
    pub duration: f64,
    /// From the end of the cast time. A hit whose time is a guess is in `assumed_hits`.
    pub hits: Vec<f64>,
    pub assumed_hits: Vec<f64>,
    pub cancel_at: Option<f64>,
    pub unused_cancel_at: Option<f64>,
    pub cooldown: f64,
    pub charges: u16,
    pub costs: IndexMap<String, f64>,
    pub rate: f64,
    pub rate_per_second: Option<f64>,
    pub damage: f64,
    /// Whether it gives its user a status.
    pub buffs: bool,
}

/// One weapon's basic attack.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Combo {
    pub weapon: Option<String>,
    pub ranked: bool,
    pub swings: Vec<Skill>,
    pub magazine: Option<Magazine>,
    /// With the cancels that are in use.
    #[serde(flatten)]
    pub cycle: Cycle,
    pub without_cancels: Cycle,
    /// With the windows that are not in use too, if there are any.
    pub with_unused_cancels: Option<Cycle>,
}

/// One run of a combo, or of a magazine and its reload.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Cycle {
    pub damage: f64,
    pub time: f64,
    pub dps: f64,
    /// The time saved against no cancels.
    pub saving: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Magazine {
    pub shots: u32,
    pub reload: f64,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Dot {
    pub id: String,
    pub name: String,
    /// The names of the skills that apply it.
    pub applied_by: Vec<String>,
    pub duration: Option<f64>,
    pub total: Option<f64>,
    /// On the dummy, as if always up.
    pub dps: f64,
    /// One for each of the settings' `dot_target_hp`.
    pub dps_by_target_hp: Vec<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summon {
    pub skill: String,
    pub name: String,
    pub count: f64,
    pub life: Option<f64>,
    pub cycle: f64,
    pub attacks_in_cycle: usize,
    pub rate: f64,
    pub attacks_in_window: f64,
    pub attacks_in_life: Option<f64>,
    /// While it is out.
    pub dps: f64,
    /// Over the rotation's window.
    pub window_dps: f64,
}

/// One step on the way to base damage.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Derivation {
    pub stat: String,
    pub formula: Option<String>,
    pub value: f64,
}
