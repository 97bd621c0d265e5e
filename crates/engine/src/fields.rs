//! An event as a list of fields, from which its log entry, its forms in other languages and its row in the manual are made.

use crate::rules::{Hand, Rules, Window};
use crate::{
    CueId, HitRuleId, Id, Origin, Outcome, Point, ProjectileKind, Refusal, ResourceId, ShakeId,
    ShapeId, ShotId, Side, SignalId, SkillId, StatusId, Time, TriggerId, UnitId, UnitKind,
};

/// One field of a kind of event.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its key in a log, if it has one.
    pub log: Option<&'static str>,
    /// Its place in the one struct that C has for all events.
    pub flat: &'static str,
    /// Whether a log leaves it out while it is 0, false or nothing.
    pub is_optional: bool,
    /// Any value of its type.
    pub sample: Value,
}

impl Field {
    pub(crate) const fn new(name: &'static str, sample: Value) -> Self {
        Self { log: Some(name), flat: name, is_optional: false, sample }
    }

    pub(crate) const fn log(self, key: &'static str) -> Self {
        Self { log: Some(key), ..self }
    }

    pub(crate) const fn flat(self, flat: &'static str) -> Self {
        Self { flat, ..self }
    }

    pub(crate) const fn unlogged(self) -> Self {
        Self { log: None, ..self }
    }

    pub(crate) const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each holds the type of that name")]
pub enum Value {
    Unit(UnitId),
    /// A table, and a place in it.
    Row(Table, u32),
    Origin(Origin),
    Number(f64),
    Count(u32),
    Flag(bool),
    Time(Time),
    Point(Option<Point>),
    Shot(Option<ShotId>),
    Side(Side),
    Hand(Hand),
    Window(Window),
    Refusal(Refusal),
    Outcome(Outcome),
}

impl Value {
    /// Whether an optional field is left out.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Number(0.0) | Self::Count(0) | Self::Flag(false) | Self::Point(None))
    }
}

pub(crate) trait Carried {
    const SAMPLE: Value;

    fn value(self) -> Value;
}

macro_rules! carried {
    ($($type:ty: $variant:ident = $sample:expr;)*) => {$(
        impl Carried for $type {
            const SAMPLE: Value = Value::$variant($sample);

            #[inline(always)]
            fn value(self) -> Value {
                Value::$variant(self.into())
            }
        }
    )*};
}

carried! {
    UnitId: Unit = UnitId(0);
    Origin: Origin = Origin::Skill(SkillId(0));
    f64: Number = 0.0;
    u16: Count = 0;
    u32: Count = 0;
    bool: Flag = false;
    Time: Time = Time::ZERO;
    Point: Point = Some(Point::ZERO);
    Option<Point>: Point = None;
    ShotId: Shot = Some(ShotId(0));
    Option<ShotId>: Shot = None;
    Side: Side = Side::A;
    Hand: Hand = Hand::Left;
    Window: Window = Window::Cancel;
    Refusal: Refusal = Refusal::Busy;
    Outcome: Outcome = Outcome::Draw;
}

macro_rules! tables {
    ($($table:ident($id:ty) = $list:ident $(.$name:ident)?;)*) => {
        /// A list of the rules whose rows events name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each is the table of that name")]
        pub enum Table { $($table,)* }

        impl Table {
            /// The id that a row has in its file.
            pub fn name(self, rules: &Rules, row: u32) -> &str {
                match self { $(Self::$table => &rules.$list[<$id>::at(row as usize)]$(.$name)?,)* }
            }
        }

        $(impl Carried for $id {
            const SAMPLE: Value = Value::Row(Table::$table, 0);

            #[inline(always)]
            fn value(self) -> Value {
                Value::Row(Table::$table, self.0)
            }
        })*
    };
}

tables! {
    Units(UnitKind) = units.id;
    Skills(SkillId) = skills.id;
    Statuses(StatusId) = statuses.id;
    Resources(ResourceId) = resources.id;
    Triggers(TriggerId) = triggers.id;
    Signals(SignalId) = signals;
    HitRules(HitRuleId) = hit_rules.id;
    Shapes(ShapeId) = shapes.id;
    Projectiles(ProjectileKind) = projectiles.id;
    Shakes(ShakeId) = shakes.id;
    Cues(CueId) = cues.id;
}
