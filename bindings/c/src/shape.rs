//! Hit shapes.

use crate::error::Error;
use crate::pack::Pack;
use crate::raw::Out;
use crate::rows::Table;
use crate::values::ShapeId;

/// The outline of a shape.
#[repr(u32)]
#[derive(Clone, Copy, Default)]
pub enum Form {
    #[default]
    None = 0,
    /// Of `radius`, around its start.
    Circle = 1,
    /// A slice of that, `degrees` wide in all.
    Cone = 2,
    /// Of `width`, from its start to `length` ahead.
    Box = 3,
}

/// An area in front of a unit, or at a projectile's impact.
#[repr(C)]
#[derive(Default)]
pub struct Shape {
    /// How far ahead it starts.
    offset: f64,
    radius: f64,
    degrees: f64,
    length: f64,
    width: f64,
    form: Form,
    reserved: [u32; 5],
}

/// A hit shape, for a host that draws it or looks for what it touches.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_shape(pack: Pack, shape: ShapeId, result: Out<Shape>) -> Error {
    result.give(|| {
        let pack = pack.get()?;
        let shape = pack.shape(Table::Shapes.row(&pack, shape)?);
        let base = Shape { offset: shape.offset, ..Shape::default() };
        Ok(match shape.form {
            sonmat::Form::Circle { radius } => Shape { form: Form::Circle, radius, ..base },
            sonmat::Form::Cone { radius, degrees } => {
                Shape { form: Form::Cone, radius, degrees, ..base }
            }
            sonmat::Form::Box { length, width } => Shape { form: Form::Box, length, width, ..base },
            _ => base,
        })
    })
}
