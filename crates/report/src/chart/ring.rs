//! Picks round a ring, with an arrow from each to those that it beats.

use maud::{Markup, html};

use super::{COLOURS, px};

const SIZE: [f64; 2] = [640.0, 440.0];
const RADIUS: f64 = 165.0;
/// The length and the half-width of an arrow's head.
const HEAD: [f64; 2] = [11.0, 4.5];
/// The most of a label that is shown, in the width of Latin letters.
const LABEL: usize = 20;

pub(crate) struct Node {
    pub label: String,
    /// From 0 to 1. It sets the size of its dot.
    pub share: f64,
    pub text: String,
}

pub(crate) struct Arrow {
    pub ends: [usize; 2],
    /// From 0 to 1. It sets the arrow's width.
    pub strength: f64,
    pub title: String,
}

pub(crate) fn ring(caption: &str, note: &str, nodes: &[Node], arrows: &[Arrow]) -> Markup {
    let way = |place: usize| {
        let angle = std::f64::consts::TAU * place as f64 / nodes.len() as f64;
        [libm::sin(angle), -libm::cos(angle)]
    };
    let at = |place: usize, beyond: f64| {
        [0, 1].map(|axis| SIZE[axis] / 2.0 + (RADIUS + beyond) * way(place)[axis])
    };
    let dot = |place: usize| 4.0 + 22.0 * nodes[place].share.sqrt();
    let point = |[x, y]: [f64; 2]| format!("{} {}", px(x), px(y));
    let arrow = |Arrow { ends: [from, to], strength, title }: &Arrow| {
        let [start, end] = [*from, *to].map(|place| at(place, 0.0));
        let length = libm::hypot(end[0] - start[0], end[1] - start[1]);
        let [x, y] = [0, 1].map(|axis| (end[axis] - start[axis]) / length);
        let along = |ahead: f64, aside: f64| {
            point([start[0] + x * ahead - y * aside, start[1] + y * ahead + x * aside])
        };
        let tip = length - dot(*to) - 3.0;
        html! {
            g class={ "arrow c" (from % COLOURS) } {
                title { (title) }
                path d={ "M" (along(dot(*from), 0.0)) "L" (along(tip - HEAD[0], 0.0)) } stroke-width=(px(0.8 + 3.0 * strength)) {}
                path d={ "M" (along(tip, 0.0)) "L" (along(tip - HEAD[0], HEAD[1])) "L" (along(tip - HEAD[0], -HEAD[1])) "Z" } {}
            }
        }
    };
    let node = |(place, own): (usize, &Node)| {
        let ([x, y], [across, down]) = (at(place, dot(place) + 6.0), way(place));
        let anchor = if across.abs() < 0.2 {
            "middle"
        } else if across > 0.0 {
            "start"
        } else {
            "end"
        };
        let [cx, cy] = at(place, 0.0);
        html! {
            circle class={ "c" (place % COLOURS) } cx=(px(cx)) cy=(px(cy)) r=(px(dot(place))) {}
            text x=(px(x)) y=(px(y + 4.0 + 6.0 * down)) text-anchor=(anchor) { (super::shortened(&own.label, LABEL)) " " tspan .tick { (own.text) } }
        }
    };
    html! {
        figure .ring {
            figcaption { strong { (caption) } span .key { (note) } }
            svg role="img" aria-label=(caption) viewBox={ "0 0 " (SIZE[0]) " " (SIZE[1]) } {
                @for own in arrows { (arrow(own)) }
                @for own in nodes.iter().enumerate() { (node(own)) }
            }
        }
    }
}
