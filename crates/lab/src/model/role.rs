//! What a role's members share, and what sets each apart.

use serde::Serialize;

/// Its figures are its members' means.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Role {
    pub id: Option<String>,
    pub members: Vec<String>,
    pub shared_mechanics: Vec<Mechanic>,
    pub shared_style: Option<Style>,
    pub base_damage: f64,
    pub rotation: f64,
    pub burst: f64,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Traits {
    /// The core one first.
    pub mechanics: Vec<Mechanic>,
    pub strengths: Vec<Standout>,
    pub weaknesses: Vec<Standout>,
    /// Whether its rotation loses casts for want of a resource.
    pub runs_dry: bool,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mechanic {
    Summon,
    Parry,
    Stacking,
    Charged,
    Magazine,
    Cancel,
    Dot,
    Charges,
    Held,
    Buff,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standout {
    pub quality: Quality,
    /// Against the median of the role's other members, or of the roster where there are none: 0.2 is 20% more.
    pub over_peers: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Quality {
    Basic,
    Rotation,
    Burst,
    Health,
    Utility,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    Attrition,
    Burst,
    Basics,
    #[default]
    Skills,
}
