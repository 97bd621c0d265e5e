//! Bars on one scale, each with its error and a mark where the baseline's figure is.

use maud::{Markup, html};
use sonmat_lab::Movement;

use super::{Axis, px, tier_class};

/// The scale of rates is fixed, so that a bar which has not changed stays still.
pub(crate) fn bars_from_baseline(rows: &[&Movement], are_rates: bool) -> Vec<Markup> {
    let ends = || {
        rows.iter()
            .flat_map(|movement| [Some(movement.figure), movement.before])
            .flatten()
            .map(|estimate| estimate.mean)
    };
    let (least, most) = (ends().fold(0.0, f64::min), ends().fold(0.0, f64::max));
    let axis = if are_rates {
        Axis::new(0.0, 1.0, 0.0, 100.0)
    } else {
        Axis::new(least * 1.1, most * 1.1, 0.0, 100.0)
    };
    let at = |value: f64| axis.at(value).clamp(0.0, 100.0);
    let across =
        |x: f64, y: f64| format!("left:{}%;width:{}%", px(at(x.min(y))), px((at(x) - at(y)).abs()));
    let bar = |movement: &&Movement| {
        let (mean, error) = (movement.figure.mean, movement.figure.ci95);
        let class = tier_class(movement.tier);
        html! {
            div .track aria-hidden="true" {
                i .origin style={ "left:" (px(at(0.0))) "%" } {}
                i class={ "bar " (class) } style=(across(0.0, mean)) {}
                @if error > 0.0 { i .spread style=(across(mean - error, mean + error)) {} }
                @if let Some(before) = movement.before.filter(|before| before.mean != mean) { i .baseline style={ "left:" (px(at(before.mean))) "%" } {} }
            }
        }
    };
    rows.iter().map(bar).collect()
}
