//! Figures with their ranges, one to a row. It is laid out by the style sheet, so it fits a phone.

use maud::{Markup, html};

use super::{Axis, caption_with_legend, px};
use crate::numbers::trimmed;

pub(crate) struct Span {
    pub label: String,
    pub link: Option<String>,
    /// A heading for this row and those after it that have the same.
    pub group: Option<String>,
    pub class: &'static str,
    /// The low end, the figure and the high end.
    pub range: [f64; 3],
    pub text: String,
}

/// Each figure is a bar from `origin`, with its range as a whisker.
pub(crate) fn spans(
    caption: &str,
    legend: &[(String, String)],
    origin: f64,
    rows: &[Span],
) -> Markup {
    let ends = || rows.iter().flat_map(|row| row.range);
    let (least, most) = (ends().fold(origin, f64::min), ends().fold(origin, f64::max));
    let room = (most - least) * 0.02;
    let axis =
        Axis::new(if least < origin { least - room } else { least }, most + room, 0.0, 100.0);
    let across = |x: f64, y: f64| {
        format!("left:{}%;width:{}%", px(axis.at(x.min(y))), px((axis.at(x) - axis.at(y)).abs()))
    };
    let at = |x: f64| format!("left:{}%", px(axis.at(x)));
    html! {
        figure {
            (caption_with_legend(caption, legend))
            div .spans {
                span {}
                div .track .ticks aria-hidden="true" { @for tick in axis.ticks() { span style=(at(tick)) { (trimmed(tick)) } } }
                span {}
                @for (place, row) in rows.iter().enumerate() {
                    @if row.group.is_some() && (place == 0 || rows[place - 1].group != row.group) { b { (row.group.as_deref().unwrap_or_default()) } }
                    span .name title=(row.label) { @if let Some(anchor) = &row.link { a href={ "#" (anchor) } { (row.label) } } @else { (row.label) } }
                    div .track {
                        i .origin style=(at(origin)) {}
                        i class={ "bar " (row.class) } style=(across(origin, row.range[1])) {}
                        @if row.range[0] < row.range[2] { i .spread style=(across(row.range[0], row.range[2])) {} }
                    }
                    span .n { (row.text) }
                }
            }
        }
    }
}
