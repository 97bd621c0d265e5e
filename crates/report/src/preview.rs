//! A preview as HTML: each figure beside the baseline's.

use maud::{Markup, html};
use sonmat_lab::{Estimate, Movement, Preview};
use sonmat_pack::{Language, Yardstick};

use crate::block::{Cell, Opens};
use crate::chart::bars_from_baseline;
use crate::html::{Html, text_of};
use crate::numbers::{estimate, fixed, points_to, rate, signed};
use crate::words::{Words, say};

/// Of a longer list, those that moved most are shown.
const MOST_ROWS: usize = 24;
const MOST_ABOVE: usize = 6;
/// Where all of a list's points are below this share, whole points would hide their differences.
const SMALL: f64 = 0.05;

/// What a list's figures are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Score,
    Rate,
    Points,
}

/// The characters and the encounters, as HTML with buttons.
pub fn preview(preview: &Preview, language: Language) -> String {
    let words = Words::new(language);
    let (key, measure) = match preview.yardstick {
        Yardstick::Encounters if preview.by_margin => ("chart-margin", Measure::Points),
        Yardstick::Encounters => ("preview-worth", Measure::Points),
        Yardstick::Duels => ("col-win-rate", Measure::Rate),
        _ => ("preview-score", Measure::Score),
    };
    let characters = list(&words, ("characters", key), measure, &preview.characters);
    let rates = list(&words, ("encounters", "col-clear-rate"), Measure::Rate, &preview.encounters);
    let margins = list(&words, ("margins", "preview-margin"), Measure::Points, &preview.margins);
    // A short list of encounters goes above the characters.
    let fit = |rows: usize| rows < preview.characters.len().min(MOST_ABOVE + 1);
    text_of(match preview.by_margin {
        true if fit(preview.margins.len()) => html! { (margins) (characters) (rates) },
        true => html! { (characters) (margins) (rates) },
        false if fit(preview.encounters.len() + preview.margins.len()) => {
            html! { (rates) (margins) (characters) }
        }
        false => html! { (characters) (rates) (margins) },
    })
}

fn list(words: &Words, (kind, key): (&str, &str), measure: Measure, all: &[Movement]) -> Markup {
    let (html, rows) = (Html { buttons: Some(words) }, shown(all, measure));
    let are_small = rows.iter().all(|movement| movement.figure.mean.abs() < SMALL);
    let bars = bars_from_baseline(&rows, measure == Measure::Rate);
    html! {
        @if !rows.is_empty() {
            figure .moves data-kind=(kind) {
                figcaption {
                    strong { (words.get(key)) }
                    @if rows.len() < all.len() { span .key { (say!(words, "preview-some", shown = rows.len(), count = all.len())) } }
                }
                ul {
                    @for (own, bar) in rows.iter().zip(bars) {
                        li data-id=(own.id) data-figure=(own.figure.mean) {
                            span .tiers {
                                @if let Some(before) = own.tier_before.filter(|_| has_new_tier(own)) { s { (before.to_string()) } }
                                @if let Some(tier) = own.tier { (html.cell(&Cell::tier(tier))) }
                            }
                            span .name { (html.cell(&Cell::text(&own.name).opening(Opens::Source(own.address.clone())))) }
                            (bar)
                            span .n { (figure(measure, own.figure, are_small)) }
                            (change(words, measure, own))
                            (html.cell(&Cell::default().opening(fight(own))))
                        }
                    }
                }
            }
        }
    }
}

fn fight(own: &Movement) -> Opens {
    own.replay
        .clone()
        .map_or_else(|| Opens::Rotation(own.id.clone()), |replay| Opens::Fight(replay.into()))
}

/// Whether the tier has moved, and not through noise. Where nothing rolls, a change to its peers
/// can move it too.
fn has_new_tier(own: &Movement) -> bool {
    let is_sure = own.is_real || own.change.is_some_and(|change| change.ci95 == 0.0);
    is_sure && own.tier_before.is_some() && own.tier_before != own.tier
}

/// The rows to show, in their original order. Those that really moved are kept first, then the
/// strongest and the weakest characters, and the encounters that are most in doubt.
fn shown(all: &[Movement], measure: Measure) -> Vec<&Movement> {
    let claim = |place: &usize| {
        let own = &all[*place];
        let size = own.change.filter(|_| own.is_real).map_or(0.0, |change| change.mean.abs());
        let dullness = match own.tier {
            Some(_) => (*place).min(all.len() - 1 - place) as f64,
            None if measure == Measure::Rate => (own.figure.mean - 0.5).abs(),
            None => own.figure.mean.abs(),
        };
        (size, has_new_tier(own), -dullness)
    };
    let mut places: Vec<usize> = (0..all.len()).collect();
    places.sort_by(|x, y| claim(y).partial_cmp(&claim(x)).unwrap_or(std::cmp::Ordering::Equal));
    places.truncate(MOST_ROWS);
    places.sort_unstable();
    places.into_iter().map(|place| &all[place]).collect()
}

fn figure(measure: Measure, value: Estimate, is_small: bool) -> String {
    match measure {
        Measure::Score => estimate(value, 1),
        Measure::Rate => rate(value),
        Measure::Points => points_to(value, usize::from(is_small)),
    }
}

fn change(words: &Words, measure: Measure, own: &Movement) -> Markup {
    let Some(change) = own.change.filter(|change| change.mean.abs() > 1e-9) else {
        return html! { span .move {} };
    };
    let scale = if measure == Measure::Score { 1.0 } else { 100.0 };
    let (class, mark, key) = match (own.is_real, change.mean > 0.0) {
        (true, true) => ("up", "▲", "preview-real"),
        (true, false) => ("down", "▼", "preview-real"),
        (false, _) => ("noise", "≈", "preview-noise"),
    };
    let size = signed(change.mean * scale, 1);
    let title = say!(words, key, change = &size, error = fixed(change.ci95 * scale, 1));
    html! { span class={ "move " (class) } title=(title) { (mark) " " (size) } }
}
