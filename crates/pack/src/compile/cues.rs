//! The `shakes` and `effects` tables.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Cue, CueKind, Hand, Shake};
use sonmat_engine::{CueId, Defs, ShakeId};

use super::cells::Cells;

/// Far above anything that a camera or a ribbon is given.
const LARGEST: f64 = 1e6;
/// In seconds. The history that is kept for a trail grows with its fade.
const LONGEST_FADE: f64 = 10.0;
const MOST_GHOSTS: f64 = 64.0;

pub(super) fn shakes(rows: &[Cells<'_>]) -> Defs<ShakeId, Shake> {
    let shake = |row: &Cells<'_>| {
        let mut shake = Shake::default();
        row.id.clone_into(&mut shake.id);
        [shake.strength, shake.duration, shake.frequency] = ["strength", "duration", "frequency"]
            .map(|column| {
                row.require(column, text!("a number of 0 or more"));
                row.within(column, 0.0..=LARGEST).unwrap_or(0.0)
            });
        shake
    };
    rows.iter().map(shake).collect()
}

pub(super) fn cues(rows: &[Cells<'_>]) -> Defs<CueId, Cue> {
    let cue = |row: &Cells<'_>| {
        row.require("kind", text!("`animation`, `effect`, `sound`, `trail` or `afterimage`"));
        let needed = |column, most| {
            row.require(column, text!("a number above 0"));
            row.within(column, 0.001..=most).unwrap_or(most)
        };
        let optional = |column| row.within(column, 0.0..=LARGEST).unwrap_or(0.0);
        let kinds =
            ["animation", "effect", "sound", "trail", "afterimage"].map(|name| (name, name));
        let (kind, columns): (_, &[&str]) = match row.choice("kind", &kinds) {
            Some("trail") => {
                row.require("hand", text!("`left` or `right`"));
                let hand = row
                    .choice("hand", &[("left", Hand::Left), ("right", Hand::Right)])
                    .unwrap_or(Hand::Right);
                let (fade, ripple, frequency) =
                    (needed("fade", LONGEST_FADE), optional("ripple"), optional("frequency"));
                (
                    CueKind::Trail { hand, fade, ripple, frequency },
                    &["hand", "fade", "ripple", "frequency"],
                )
            }
            Some("afterimage") => {
                let count = sonmat_formula::round(needed("count", MOST_GHOSTS)) as u16;
                let (interval, fade) =
                    (needed("interval", LONGEST_FADE), needed("fade", LONGEST_FADE));
                (CueKind::Afterimage { count, interval, fade }, &["count", "interval", "fade"])
            }
            Some("animation") => (CueKind::Animation, &[]),
            Some("sound") => (CueKind::Sound, &[]),
            _ => (CueKind::Effect, &[]),
        };
        let all = ["hand", "fade", "ripple", "frequency", "count", "interval"];
        all.iter()
            .filter(|column| !columns.contains(column))
            .for_each(|column| row.unused(column, text!("this kind has none")));
        Cue::new(row.id.to_owned(), row.string("asset").unwrap_or_else(|| row.id.to_owned()), kind)
    };
    rows.iter().map(cue).collect()
}
