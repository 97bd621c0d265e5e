//! From references to montages, and from montages to motions.

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, nearest};
use sonmat_pack::Provenance;

use super::{Figure, Hit, Importer, Motion, Rule, evidence};
use crate::export::value::{self, mentions};
use crate::export::{Assets, Montage, Notify, ObjectPath, Stored, Unresolved};
use crate::profile::{Edge, MontageChoice, MultiplierIs};
use crate::query::{Record, RowFault, RowFormula};

/// The paths in a field that holds one or a list. Empty slots are passed over.
pub(super) fn paths_in(field: Option<&Value>) -> Result<Vec<ObjectPath>, RowFault> {
    let is_path = |item: &Value| {
        item.is_null()
            || item.is_string()
            || value::PATH_KEYS.iter().any(|key| item.get(key).is_some())
    };
    let items = field.map_or(&[][..], value::items);
    match items.iter().find(|item| !is_path(item)) {
        Some(other) => Err(RowFault::new(
            "bad-row",
            format!("{other} is not an asset's path"),
            "give a path such as `/Game/A/B.B`",
        )),
        None => Ok(items.iter().filter_map(ObjectPath::from_value).collect()),
    }
}

/// The speed at which a row has its montages played. One that gives none plays them as they are.
pub(super) fn play_rate(
    formula: Option<&RowFormula>,
    record: &Record<'_>,
) -> Result<Option<f64>, RowFault> {
    match formula.map(|formula| formula.evaluate(record)).transpose() {
        Ok(Some(rate)) if rate <= 0.0 => Err(RowFault::new(
            "out-of-range",
            format!("its play rate is {rate}"),
            "give a rate above 0",
        )),
        Err(fault) if fault.code == RowFault::MISSING => Ok(None),
        rate => rate,
    }
}

/// The asset that a path names. `kind` is what messages call it.
pub(super) fn find<'e>(
    assets: &'e Assets<Stored>,
    (code, kind, list): (&'static str, &str, &str),
    path: &ObjectPath,
    findings: &Diagnostics,
) -> Result<&'e Stored, RowFault> {
    let name = &path.name;
    assets.find(path).map_err(|why| match why {
        Unresolved::Missing => {
            let near = (!findings.is_crowded())
                .then(|| nearest(name, assets.iter().map(|asset| &asset.name)))
                .flatten();
            let hint = near.map_or_else(String::new, |near| format!(" (did you mean `{near}`?)"));
            RowFault::new(
                code,
                format!("the {kind} `{name}` is not in the export"),
                format!("export `{}` too (in an asset list, to `{list}`), or correct the reference{hint}", path.package),
            )
        }
        Unresolved::Ambiguous { packages } => RowFault::new(
            code,
            format!("no {kind} is at `{}`, and several are called `{name}`", path.package),
            format!("give the full path of one of {}", packages.join(", ")),
        ),
    })
}

/// The montages that count for timing. Keywords alone never leave out all of them, or the skill would take no time.
pub(super) fn kept<'m>(
    montages: &[&'m Montage],
    keywords: &[String],
    own: Option<&[MontageChoice]>,
) -> Vec<&'m Montage> {
    let is_out = |index: usize, montage: &Montage| match own {
        None => keywords.iter().any(|keyword| mentions(&montage.name, keyword)),
        Some(choices) => choices.iter().any(|choice| choice.is(index, montage)),
    };
    let kept: Vec<&Montage> = montages
        .iter()
        .enumerate()
        .filter(|(index, montage)| !is_out(*index, montage))
        .map(|(_, montage)| *montage)
        .collect();
    if kept.is_empty() && own.is_none() { montages.to_vec() } else { kept }
}

impl MontageChoice {
    pub(super) fn is(&self, index: usize, montage: &Montage) -> bool {
        match self {
            Self::Index(chosen) => *chosen == index,
            Self::Name(keyword) => mentions(&montage.name, keyword),
        }
    }
}

impl<'a> Importer<'a> {
    /// Reports each path that names no usable montage, as a reason to leave `subject` out.
    pub(super) fn resolve(
        &mut self,
        paths: &[ObjectPath],
        subject: &str,
        place: &Place,
    ) -> Option<Vec<&'a Montage>> {
        if self.export.montages.is_empty() && !paths.is_empty() {
            self.lacks_montages.get_or_insert_with(|| place.clone());
            return None;
        }
        let mut montages = Vec::new();
        for path in paths {
            let found = find(
                &self.export.montages,
                ("unresolved-montage", "montage", "AnimMontage.json"),
                path,
                self.findings,
            );
            match found.map(|stored| stored.montage(self.export)) {
                Ok(montage) => match &montage.fault {
                    None => montages.push(montage),
                    Some(fault) => {
                        let what =
                            format!("its montage `{}` cannot be used, since {fault}", montage.name);
                        RowFault::new(
                            "bad-montage",
                            what,
                            "correct the montage, or export it again",
                        )
                        .report(
                            subject,
                            montage.place.clone(),
                            self.findings,
                        );
                    }
                },
                Err(fault) => fault.report(subject, place.clone(), self.findings),
            }
        }
        (montages.len() == paths.len()).then_some(montages)
    }

    /// `patterns` are the owner's own opt-ins to cancelling.
    pub(super) fn motion(&mut self, montage: &Montage, patterns: &[String]) -> Motion {
        let config = &self.profile.config;
        if montage.loops {
            let message = format!(
                "the sections of `{}` loop for ever, and it is timed as if played once",
                montage.name
            );
            self.findings.warning(
                "looping-montage",
                montage.place.clone(),
                message,
                "set the skill's `duration` in the profile, or leave the montage out",
            );
        }
        let (evidence, notifies) = evidence::hits(montage, &config.notifies).unzip();
        let hits: Vec<Hit> =
            notifies.into_iter().flatten().map(|notify| self.hit(montage, notify)).collect();
        let windows =
            montage.notifies.iter().filter(|notify| notify.is(&config.notifies.cancel_window));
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
            name: montage.name.clone(),
            duration: Figure { value: montage.duration, source: Some(source) },
            hits,
            rate: None,
            hits_assumed: false,
            hits_every_enemy: false,
            evidence,
            cancel_at: cancel_at.filter(|at| *at > 0.0 && *at < montage.duration - 1e-6),
            cancels: patterns
                .iter()
                .chain(&config.timing.cancel)
                .any(|pattern| mentions(&montage.name, pattern)),
        }
    }

    fn hit(&mut self, montage: &Montage, notify: &Notify) -> Hit {
        let settings = &self.profile.config.notifies;
        let mut warn = |code, what: String, remedy: &str| {
            self.findings.warning(
                code,
                montage.place.clone(),
                format!("the hit at {:.2} s of `{}` {what}", notify.time, montage.name),
                remedy,
            );
        };
        if notify.time > montage.duration + 1e-3 {
            warn(
                "hit-after-end",
                "is after the montage's end, and counts as at its end".to_owned(),
                "move the notify",
            );
        }
        let multiplier = notify.property(&settings.multiplier).map_or(1.0, |written| {
            let read = value::number(written).map(|number| match settings.multiplier_is {
                MultiplierIs::Absolute => number,
                MultiplierIs::PercentOffset => 1.0 + number / 100.0,
            });
            read.filter(|multiplier| *multiplier >= 0.0).unwrap_or_else(|| {
                let remedy = "correct it, or set `notifies.multiplier_is = \"percent_offset\"` if -30 means 0.7";
                warn("bad-multiplier", format!("has `{}` {written}, and counts as 1", settings.multiplier), remedy);
                1.0
            })
        });
        Hit { time: notify.time.min(montage.duration), multiplier }
    }

    /// For montages that show no hit, which may be on their sequences. False if none of those is missing.
    pub(super) fn warn_of_missing_sequences(
        &mut self,
        montages: &[&Montage],
        subject: &str,
    ) -> bool {
        let Some(montage) = montages.iter().find(|montage| !montage.missing_sequences.is_empty())
        else {
            return false;
        };
        let names: Vec<String> =
            montage.missing_sequences.iter().map(|name| format!("`{name}`")).collect();
        self.findings.warning(
            "missing-sequence",
            montage.place.clone(),
            format!(
                "no hit is seen in `{}` of {subject}, but it may be on {}, which the export lacks",
                montage.name,
                names.join(" or ")
            ),
            "export the sequence too; or name the hit in `notifies.attack_keywords`, or set a skill's `attack`, in the profile",
        );
        true
    }

    /// Where a notify only draws a projectile, the hit is taken to be at the end.
    pub(super) fn settle_visual_hit(&mut self, motion: &mut Motion, subject: &str, place: &Place) {
        if let Some(evidence) =
            motion.evidence.clone().filter(|evidence| evidence.rule == Rule::VisualOnly)
        {
            motion.assume_hit();
            motion.cancel_at = None;
            let message = format!(
                "{subject} counts as an attack only by `{}`, which draws a projectile and is no hit",
                evidence.notify
            );
            let remedy = "add the real hit's notify to `notifies.attack_keywords`, or set the skill's `attack` in the profile";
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
