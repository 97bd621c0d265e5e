use serde::{Deserialize, Serialize};

use crate::{Point, Time, UnitId};

/// A unit's place on the plane.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Body {
    pub position: Point,
    /// Where it was one tick earlier, for swept collisions and for drawing.
    pub previous: Point,
    pub facing: Point,
    /// What it moved, or wanted to, in the last tick, for each second.
    pub velocity: Point,
    pub walk: Walk,
    pub is_walking: bool,
    /// Up to when it has been moved, on its own clock.
    pub since: Time,
    pub push: Option<Push>,
    pub threat: Option<Threat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) enum Walk {
    #[default]
    Stand,
    /// At this share of its speed.
    Along(Point),
    /// Toward a unit or away from it, until it is at this distance.
    To(UnitId, f64),
}

/// A dash or a knock-back. Times are on the unit's clock.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Push {
    pub velocity: Point,
    pub since: Time,
    pub ends_at: Time,
    /// Whether the running skill began it, and so ends it if it is cut short.
    pub is_dash: bool,
}

/// The next hit that a unit can see coming.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Threat {
    pub at: Time,
    /// The quickest way out of its line.
    pub escape: Point,
}
