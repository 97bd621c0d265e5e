//! Drawings, as SVG. Colours come from the page's style sheet, so they follow light, dark and print.

mod bars;
mod baseline;
mod lines;
mod ring;
mod spans;
mod timeline;

use maud::{Markup, html};
use sonmat_lab::model::Tier;

pub(crate) use self::bars::{Bar, bars};
pub(crate) use self::baseline::bars_from_baseline;
pub(crate) use self::lines::{Line, lines};
pub(crate) use self::ring::{Arrow, Node, ring};
pub(crate) use self::spans::{Span, spans};
pub(crate) use self::timeline::{Row, timeline};
use crate::numbers::{fixed, trimmed};

const WIDTH: f64 = 960.0;
/// The room for labels, left of a plot.
const LABELS: f64 = 190.0;
const ROW: f64 = 20.0;
/// The room for an axis, above the rows.
const TOP: f64 = 22.0;
/// As many as fit on a page that lies on its side.
const MOST_ROWS: usize = 25;
/// How many colours the style sheet has.
pub(crate) const COLOURS: usize = 10;

/// One drawing, as wide as [`WIDTH`].
struct Panel {
    height: f64,
    content: Markup,
}

/// Maps values to places, with round ticks.
struct Axis {
    low: f64,
    high: f64,
    from: f64,
    to: f64,
}

impl Axis {
    fn new(low: f64, high: f64, from: f64, to: f64) -> Self {
        Self { low, high: if high > low { high } else { low + 1.0 }, from, to }
    }

    fn at(&self, value: f64) -> f64 {
        self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)
    }

    fn ticks(&self) -> Vec<f64> {
        let step = sonmat_lab::round_step((self.high - self.low) / 4.0);
        let first = (self.low / step - 1e-9).ceil();
        (0..20)
            .map(|index| (first + f64::from(index)) * step)
            .take_while(|tick| *tick <= self.high + step * 1e-9)
            .collect()
    }

    /// Upright grid lines from `top` to `bottom`, with their values at `label_at`.
    fn columns(&self, top: f64, bottom: f64, label_at: f64) -> Markup {
        html! {
            @for tick in self.ticks() {
                path .grid d={ "M" (px(self.at(tick))) " " (px(top)) "V" (px(bottom)) } {}
                text .tick x=(px(self.at(tick))) y=(px(label_at)) text-anchor="middle" { (trimmed(tick)) }
            }
        }
    }
}

/// The style sheet's class for a bar of this tier.
pub(crate) fn tier_class(tier: Option<Tier>) -> &'static str {
    match tier {
        Some(Tier::Op) => "strong",
        Some(Tier::C) => "weak",
        _ => "even",
    }
}

fn px(place: f64) -> String {
    fixed(place, 1).trim_end_matches(".0").to_owned()
}

/// A text cut to the width of this many Latin letters. Its tooltip has all of it.
fn shortened(text: &str, most: usize) -> Markup {
    let mut width = 0;
    let fits = |c: &char| {
        width += if c.is_ascii() { 1 } else { 2 };
        width <= most
    };
    let short: String = text.chars().take_while(fits).collect();
    html! { (short) @if short.len() < text.len() { "…" title { (text) } } }
}

/// A row's label.
fn label(text: &str, y: f64) -> Markup {
    html! { text x=(LABELS - 8.0) y=(px(y + 4.0)) text-anchor="end" { (shortened(text, 26)) } }
}

/// Rows under an axis, each drawn by `draw` at its middle.
///
/// A drawing cannot break across pages, so many rows make several, each with the axis again.
fn panels<R>(axis: &Axis, rows: &[R], draw: impl Fn(&R, f64) -> Markup) -> Vec<Panel> {
    let per_panel = rows.len().div_ceil(rows.len().div_ceil(MOST_ROWS).max(1)).max(1);
    let panel = |rows: &[R]| {
        let height = TOP + ROW * rows.len() as f64 + 4.0;
        let content = html! {
            (axis.columns(TOP - 4.0, height, 12.0))
            @for (index, row) in rows.iter().enumerate() { (draw(row, TOP + ROW * (index as f64 + 0.5))) }
        };
        Panel { height, content }
    };
    rows.chunks(per_panel).map(panel).collect()
}

/// Drawings under their legend: each entry is a class and its meaning.
fn figure(caption: &str, legend: &[(String, String)], panels: &[Panel]) -> Markup {
    html! {
        figure .long[panels.len() > 1] {
            (caption_with_legend(caption, legend))
            div .plot {
                @for Panel { height, content } in panels {
                    svg role="img" aria-label=(caption) viewBox={ "0 0 " (WIDTH) " " (px(*height)) } { (content) }
                }
            }
        }
    }
}

fn caption_with_legend(caption: &str, legend: &[(String, String)]) -> Markup {
    html! {
        figcaption {
            strong { (caption) }
            @for (class, meaning) in legend { span .key { i class=(class) {} (meaning) } }
        }
    }
}
