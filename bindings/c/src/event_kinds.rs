//! An event's kind and fields, as the engine declares them, in the one flat struct.

use sonmat_engine::fields::Value;

use crate::event::Event;
use crate::values::Flat;

/// The header has this as an enumeration: the engine's kinds in order, from 1.
#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub struct EventKind(u32);

pub fn flatten(time: sonmat::Time, event: sonmat::Event) -> Event {
    let mut flat = Event {
        time: time.seconds(),
        kind: EventKind(event.kind() as u32 + 1),
        ..Event::default()
    };
    event.for_each_field(|field, value| _ = flat.set(field.flat, value));
    flat
}

impl Event {
    /// Nothing, if it has no field of that name and type.
    fn set(&mut self, name: &str, value: Value) -> Option<()> {
        macro_rules! among {
            ($value:expr; $($field:ident)*) => {
                match name {
                    $(stringify!($field) => self.$field = $value,)*
                    _ => return None,
                }
            };
        }
        match value {
            Value::Unit(id) => among!(id.flat(); unit source target owner killer),
            Value::Row(_, row) => {
                among!(row + 1; unit_kind skill status resource trigger signal rule shape projectile shake cue)
            }
            Value::Origin(own) => among!(own.flat(); origin),
            Value::Number(number) => {
                among!(number; damage overkill health change overflow value scale chance absorbed)
            }
            Value::Count(number) => among!(number; step stacks count wave round),
            Value::Flag(flag) => {
                among!(flag; critical cancelled expired caught fled triggered broken)
            }
            Value::Time(time) => among!(time.seconds(); length),
            Value::Point(point) => among!(point.flat(); position facing from by size),
            Value::Shot(id) => among!(id.flat(); shot),
            Value::Side(own) => among!(own.flat(); side),
            Value::Hand(own) => among!(own.flat(); hand),
            Value::Window(own) => among!(own.flat(); window),
            Value::Refusal(own) => among!(own.flat(); refusal),
            Value::Outcome(own) => among!(own.flat(); outcome),
        }
        Some(())
    }
}

#[test]
fn every_field_of_the_engine_has_a_place() {
    for kind in sonmat::EventKind::ALL {
        for field in kind.fields() {
            assert!(
                Event::default().set(field.flat, field.sample).is_some(),
                "{kind:?}: {}",
                field.flat
            );
        }
    }
}
