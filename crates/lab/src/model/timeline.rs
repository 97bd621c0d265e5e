//! One fight, moment by moment.

use serde::Serialize;

use super::Source;

/// A start and an end.
pub type Span = [f64; 2];

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Timeline {
    pub seconds: f64,
    pub lanes: Vec<Lane>,
    pub statuses: Vec<StatusTrack>,
    pub resources: Vec<ResourceTrack>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Lane {
    pub source: Source,
    pub casts: Vec<Span>,
    /// Each hit's time and damage.
    pub hits: Vec<[f64; 2]>,
    /// While a charge is spent, from the start of the cast.
    pub cooldowns: Vec<Span>,
    /// The seconds for which it sat ready: wasted cooldown time.
    pub idle: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StatusTrack {
    pub id: String,
    pub name: String,
    pub on_enemy: bool,
    pub uptime: f64,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ResourceTrack {
    pub id: String,
    pub max: f64,
    /// Times and values, with straight lines between.
    pub points: Vec<[f64; 2]>,
    /// What came in while it was full.
    pub wasted: f64,
}
