//! Lines over a common axis, each with its interval as a band.

use maud::{Markup, html};

use super::{Axis, COLOURS, Panel, WIDTH, figure, px};
use crate::numbers::trimmed;

const HEIGHT: f64 = 280.0;
const LEFT: f64 = 60.0;

pub(crate) struct Line {
    pub label: String,
    /// Each point's x, y, and the half-width of y's interval.
    pub points: Vec<[f64; 3]>,
}

pub(crate) fn lines(caption: &str, x_name: &str, series: &[Line]) -> Markup {
    let points = || series.iter().flat_map(|line| &line.points);
    let (least, most) =
        points().fold((f64::MAX, f64::MIN), |(least, most), [x, ..]| (least.min(*x), most.max(*x)));
    let across = Axis::new(least.min(most), most, LEFT, WIDTH - 20.0);
    let up = Axis::new(
        0.0,
        points().map(|[_, y, error]| y + error).fold(0.0, f64::max) * 1.03,
        HEIGHT - 40.0,
        8.0,
    );
    let trace = |points: &mut dyn Iterator<Item = (f64, f64)>| {
        points
            .map(|(x, y)| format!("{} {}", px(across.at(x)), px(up.at(y))))
            .collect::<Vec<_>>()
            .join("L")
    };
    let class = |index: usize| format!("c{}", index % COLOURS);
    let content = html! {
        (across.columns(up.to, up.from, up.from + 16.0))
        text .tick x=(px((across.from + across.to) / 2.0)) y=(HEIGHT - 6.0) text-anchor="middle" { (x_name) }
        @for tick in up.ticks() {
            path .grid d={ "M" (LEFT) " " (px(up.at(tick))) "H" (across.to) } {}
            text .tick x=(LEFT - 6.0) y=(px(up.at(tick) + 4.0)) text-anchor="end" { (trimmed(tick)) }
        }
        @for (index, line) in series.iter().enumerate() {
            @if line.points.iter().any(|[.., error]| *error > 0.0) {
                @let mut edge = line.points.iter().map(|[x, y, error]| (*x, y + error)).chain(line.points.iter().rev().map(|[x, y, error]| (*x, (y - error).max(0.0))));
                path class={ "band " (class(index)) } d={ "M" (trace(&mut edge)) "z" } {}
            }
            path class={ "line " (class(index)) } d={ "M" (trace(&mut line.points.iter().map(|[x, y, _]| (*x, *y)))) "h0" } { title { (line.label) } }
        }
    };
    // With more lines than colours a legend would mislead; each line still has its tooltip.
    let named = series.iter().enumerate().filter(|_| (2..=COLOURS).contains(&series.len()));
    figure(
        caption,
        &named.map(|(index, line)| (class(index), line.label.clone())).collect::<Vec<_>>(),
        &[Panel { height: HEIGHT, content }],
    )
}
