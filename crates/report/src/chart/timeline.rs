//! Rows over time: casts, hits, cooldowns, statuses and resources.

use maud::{Markup, html};
use sonmat_lab::model::Span;

use super::{Axis, LABELS, WIDTH, figure, label, panels, px};

#[derive(Default)]
pub(crate) struct Row<'t> {
    pub label: String,
    /// The class of its spans or its level.
    pub class: &'static str,
    pub spans: &'t [Span],
    pub cooldowns: &'t [Span],
    pub hits: &'t [[f64; 2]],
    /// Times and values, and the greatest value.
    pub level: Option<(&'t [[f64; 2]], f64)>,
}

pub(crate) fn timeline(
    caption: &str,
    legend: &[(String, String)],
    seconds: f64,
    rows: &[Row<'_>],
) -> Markup {
    let axis = Axis::new(0.0, seconds, LABELS, WIDTH - 14.0);
    // One path for all of a row's marks keeps a page of hundreds of timelines small.
    let boxes = |spans: &[Span], top: f64, height: f64| -> String {
        let width = |[start, end]: &Span| px((axis.at(*end) - axis.at(*start) - 1.0).max(1.5));
        spans
            .iter()
            .map(|span| {
                format!("M{} {}h{2}v{height}h-{2}z", px(axis.at(span[0])), px(top), width(span))
            })
            .collect()
    };
    let draw = |row: &Row<'_>, middle: f64| {
        html! {
            (label(&row.label, middle))
            @if !row.cooldowns.is_empty() { path .cooldown d=(boxes(row.cooldowns, middle - 2.0, 4.0)) {} }
            @if !row.spans.is_empty() { path class=(row.class) d=(boxes(row.spans, middle - 6.0, 12.0)) {} }
            @if !row.hits.is_empty() { path .hit d={ @for [time, _] in row.hits { "M" (px(axis.at(*time))) " " (px(middle - 8.0)) "v16" } } {} }
            @if let Some((points, max)) = row.level {
                @let up = Axis::new(0.0, max, middle + 9.0, middle - 9.0);
                path class=(row.class) d={ "M" (LABELS) " " (px(up.from)) @for [time, value] in points { "L" (px(axis.at(*time))) " " (px(up.at(*value))) } "V" (px(up.from)) "z" } {}
            }
        }
    };
    figure(caption, legend, &panels(&axis, rows, draw))
}
