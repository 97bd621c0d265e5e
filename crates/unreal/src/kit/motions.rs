//! From played montages to motions: their length, their hits and their cancel windows.

use sonmat_diagnostics::{Place, Text, text};
use sonmat_pack::Provenance;

use super::{Figure, Hit, Importer, Motion, Rule, evidence};
use crate::export::Playback;
use crate::export::value::mentions;
use crate::profile::Edge;

impl Importer<'_> {
    /// `patterns` are its owner's `cancel`: parts of the names of montages that can be cancelled.
    pub(super) fn motion(&mut self, played: &Playback<'_>, patterns: &[String]) -> Motion {
        let (config, montage, name) = (&self.profile.config, played.montage, played.name());
        self.report_doubts(played);
        let (evidence, notifies) = evidence::hits(&played.notifies, &config.notifies).unzip();
        let hits: Vec<Hit> =
            notifies.into_iter().flatten().map(|notify| self.hit(montage, notify)).collect();
        let windows =
            played.notifies.iter().filter(|notify| notify.is(&config.notifies.cancel_window));
        // Cancelling never drops a hit, and a window that ends with the montage saves nothing.
        let last_hit = hits.last().map_or(0.0, |hit| hit.time);
        let cancel_at = windows
            .map(|window| {
                (window.time
                    + if config.notifies.cancel_edge == Edge::End { window.duration } else { 0.0 })
                .max(last_hit)
            })
            .reduce(f64::max);
        let source = Provenance {
            file: montage.place.file.clone().unwrap_or_default(),
            line: montage.place.line,
            table: Some(montage.name.clone()),
            ..Provenance::default()
        };
        Motion {
            extras: Default::default(),
            duration: Figure { value: played.duration, source: Some(source) },
            hits,
            rate: None,
            hits_assumed: false,
            hits_every_enemy: false,
            evidence,
            cancel_at: cancel_at.filter(|at| *at > 0.0 && *at < played.duration - 1e-6),
            cancels: patterns
                .iter()
                .chain(&config.timing.cancel)
                .any(|pattern| mentions(&name, pattern)),
            name,
            section: Some(played.first_section().to_owned()),
        }
    }

    /// Where a notify only draws a projectile, the hit is taken to be at the end.
    pub(super) fn settle_visual_hit(&mut self, motion: &mut Motion, subject: &Text, place: &Place) {
        if let Some(evidence) =
            motion.evidence.clone().filter(|evidence| evidence.rule == Rule::VisualOnly)
        {
            motion.assume_hit();
            motion.cancel_at = None;
            let message = text!(
                "{subject} counts as an attack only by `{notify}`, which draws a projectile and is no hit",
                subject,
                notify = evidence.notify
            );
            let remedy = text!(
                "add the real hit's notify to `notifies.attack_keywords`, or set the skill's `attack` in the profile"
            );
            self.findings.warning("visual-only", place.clone(), message, remedy);
        }
    }
}

/// Montages played one after another.
pub(super) fn in_sequence(motions: Vec<Motion>) -> Motion {
    let mut whole = Motion::default();
    for motion in motions {
        let offset = whole.duration.value;
        whole.hits.extend(motion.hits.iter().map(|hit| Hit { time: offset + hit.time, ..*hit }));
        // Only the last montage's window ends the whole, so messages about it need that name.
        whole.name = motion.name;
        (whole.cancel_at, whole.cancels) = (motion.cancel_at.map(|at| offset + at), motion.cancels);
        whole.duration = Figure {
            value: offset + motion.duration.value,
            source: whole.duration.source.or(motion.duration.source),
        };
    }
    whole
}

/// Montages of which one is played: the first that hits, stretched to their mean length.
pub(super) fn on_average(motions: Vec<Motion>) -> Motion {
    let mean = motions.iter().map(|motion| motion.duration.value).sum::<f64>()
        / motions.len().max(1) as f64;
    let mut chosen = motions
        .iter()
        .find(|motion| !motion.hits.is_empty())
        .or(motions.first())
        .cloned()
        .unwrap_or_default();
    chosen.stretch_to(Figure { value: mean, source: chosen.duration.source.clone() });
    chosen
}

impl Motion {
    pub(super) fn play_at(&mut self, speed: Option<f64>) {
        if let Some(speed) = speed {
            self.stretch_to(self.duration.times(1.0 / speed));
        }
    }

    pub(crate) fn stretch_to(&mut self, duration: Figure) {
        let factor =
            if self.duration.value > 0.0 { duration.value / self.duration.value } else { 1.0 };
        self.hits.iter_mut().for_each(|hit| hit.time *= factor);
        self.cancel_at = self.cancel_at.map(|at| at * factor);
        self.duration = duration;
    }
}
