use super::{Action, Formula};
use crate::{Point, StatId, Time};

/// The plane on which a pack's units stand.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    /// The time between moves, whatever the host's frame rate.
    pub tick: Time,
    /// Half the arena's width and height, around zero.
    pub corner: Point,
    /// How far apart the two sides start.
    pub gap: f64,
    /// How far apart the units of one side start.
    pub spacing: f64,
    /// The stat with a unit's walking speed.
    pub move_speed: Option<StatId>,
    /// The stat with the radius of its body.
    pub radius: Option<StatId>,
    /// How long a host that detects hits has to report those of a shape.
    pub report_window: Time,
}

impl Space {
    /// The largest coordinate.
    pub const FARTHEST: f64 = Point::FARTHEST;
}

/// An area in front of a unit, or at a projectile's impact.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shape {
    /// Its name.
    pub id: String,
    /// Its outline. Where formulas give its size, each `ShapeSwept` event has that.
    pub form: Form,
    #[doc(hidden)]
    pub size: Option<[Formula; 2]>,
    /// How far ahead it starts.
    pub offset: f64,
}

/// The outline of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Form {
    /// Around its start.
    Circle { radius: f64 },
    /// A slice of that, `degrees` wide in all.
    Cone { radius: f64, degrees: f64 },
    /// From its start, ahead.
    Box { length: f64, width: f64 },
}

impl Shape {
    /// A shape.
    pub fn new(id: String, form: Form, offset: f64) -> Self {
        Self { id, form, size: None, offset }
    }
}

impl Form {
    /// The same outline with other numbers: its radius and angle, or its length and width.
    pub(crate) fn sized(self, Point { x, y }: Point) -> Self {
        match self {
            Self::Circle { .. } => Self::Circle { radius: x },
            Self::Cone { .. } => Self::Cone { radius: x, degrees: y.min(360.0) },
            Self::Box { .. } => Self::Box { length: x, width: y },
        }
    }

    /// How far from its start it goes.
    pub(crate) fn reach(&self) -> f64 {
        match *self {
            Form::Circle { radius } | Form::Cone { radius, .. } => radius,
            Form::Box { length, width } => Point::new(length, width / 2.0).length(),
        }
    }

    /// Whether it touches a body of this radius, whose centre is given as seen from the shape's start.
    pub(crate) fn touches(&self, centre: Point, body: f64) -> bool {
        let centre = Point::new(centre.x, centre.y.abs());
        let distance = match *self {
            Form::Circle { radius } => centre.length() - radius,
            Form::Box { length, width } => (centre
                - Point::new(centre.x.clamp(0.0, length), centre.y.min(width / 2.0)))
            .length(),
            Form::Cone { radius, degrees } => match Point::at_degrees(degrees / 2.0) {
                edge if centre.x >= centre.length() * edge.x => centre.length() - radius,
                edge => (centre - edge * centre.dot(edge).clamp(0.0, radius)).length(),
            },
        };
        distance <= body + crate::run::TOUCHING
    }
}

/// A kind of projectile.
#[derive(Clone, Debug)]
pub struct Projectile {
    /// Its name.
    pub id: String,
    /// The distance that it flies in a second, worked out as it is launched.
    pub speed: Formula,
    /// The radius of its body.
    pub radius: f64,
    /// How long it flies.
    pub life: Time,
    /// The degrees a second by which it turns toward its target.
    pub homing: f64,
    /// How many enemies it passes through.
    pub pierce: u16,
    /// The degrees over which a volley fans out.
    pub spread: f64,
    /// What it does to each enemy that it meets.
    pub on_impact: Vec<Action>,
    /// What it does where its flight runs out.
    pub on_expire: Vec<Action>,
}

/// An action with a shape, kept apart so that a host's report of a hit can name it.
#[derive(Clone, Debug)]
pub struct Strike {
    /// The id of its row.
    pub id: String,
    /// The action.
    pub action: Action,
}
