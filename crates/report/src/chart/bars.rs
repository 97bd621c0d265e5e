//! Bars, one to a row: plain with error bars, or stacked.

use maud::{Markup, html};

use super::{Axis, LABELS, WIDTH, figure, label, panels, px};

#[derive(Default)]
pub(crate) struct Bar {
    pub label: String,
    pub link: Option<String>,
    /// Each part's class, size and tooltip.
    pub parts: Vec<(String, f64, String)>,
    /// The half-width of the total's interval.
    pub error: f64,
    /// A second figure to mark on the same row.
    pub mark: Option<f64>,
    pub text: String,
}

impl Bar {
    fn total(&self) -> f64 {
        self.parts.iter().map(|(_, size, _)| size).sum()
    }

    fn reach(&self) -> f64 {
        (self.total() + self.error).max(self.mark.unwrap_or(0.0))
    }
}

pub(crate) fn bars(caption: &str, legend: &[(String, String)], rows: &[Bar]) -> Markup {
    let axis =
        Axis::new(0.0, rows.iter().map(Bar::reach).fold(0.0, f64::max), LABELS, WIDTH - 110.0);
    let draw = |bar: &Bar, middle: f64| {
        html! {
            @let starts = bar.parts.iter().scan(0.0, |sum, (_, size, _)| Some(std::mem::replace(sum, *sum + size)));
            @if let Some(anchor) = &bar.link { a href={ "#" (anchor) } { (label(&bar.label, middle)) } } @else { (label(&bar.label, middle)) }
            @for ((class, size, tip), start) in bar.parts.iter().zip(starts) {
                rect class=(class) x=(px(axis.at(start))) y=(px(middle - 7.0)) width=(px(axis.at(start + size) - axis.at(start))) height="14" { title { (tip) } }
            }
            @if bar.error > 0.0 {
                @let [left, right] = [-bar.error, bar.error].map(|offset| px(axis.at(bar.total() + offset)));
                path .whisker d={ "M" (left) " " (px(middle - 4.0)) "v8m0 -4H" (right) "m0 -4v8" } {}
            }
            @if let Some(mark) = bar.mark { path .mark d={ "M" (px(axis.at(mark))) " " (px(middle - 5.0)) "l5 5l-5 5l-5 -5z" } {} }
            // In a column of its own, where it cannot be taken for the mark's value.
            text x=(WIDTH - 6.0) y=(px(middle + 4.0)) text-anchor="end" { (bar.text) }
        }
    };
    figure(caption, legend, &panels(&axis, rows, draw))
}
