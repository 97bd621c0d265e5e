//! Pointing out the hits that never fire, and what only the game's code could settle.

use sonmat_diagnostics::{Text, text};

use super::{Importer, has_known_hit};
use crate::export::{Ending, Oddity, Playback};

const SET_DURATION: Text =
    text!("if the game plays it otherwise, set the skill's `duration` in the profile");

impl Importer<'_> {
    pub(super) fn report_doubts(&mut self, played: &Playback<'_>) {
        let (montage, timing) = (played.montage, &played.montage.timing);
        let mut warn = |code, what: Text, remedy: Text| {
            let message = text!("`{name}` {what}", name = montage.name, what);
            self.findings.warning(code, montage.place.clone(), message, remedy);
        };
        if played.route.ending == Ending::Loops {
            warn(
                "looping-montage",
                text!("has sections that loop for ever, and it is timed as if each played once"),
                text!(
                    "list what is played in the skill's `sections` in the profile, such as [\"Start\", \"Loop\", \"Loop\", \"End\"]"
                ),
            );
        }
        if played.route.ending == Ending::Stops && timing.blends.holds_last_pose {
            let what =
                text!("keeps its last pose until the game stops it, and is timed to its end");
            warn("unsure-timing", what, SET_DURATION);
        }
        if timing.rate_scale <= 0.0 {
            let what = text!(
                "has a `RateScale` of {rate_scale}, which does not play from its start, and it counts as 1",
                rate_scale = timing.rate_scale
            );
            warn("unsure-timing", what, SET_DURATION);
        }
        if timing.has_stretch_curve && (timing.speed() * played.play_rate - 1.0).abs() > 1e-6 {
            let what = text!(
                "has a time stretch curve, and its hits are timed as if it were sped up evenly"
            );
            warn(
                "unsure-timing",
                what,
                text!("check its hits' times in the game; its length holds"),
            );
        }
        self.report_odd_hits(played);
    }

    fn report_odd_hits(&mut self, played: &Playback<'_>) {
        let (settings, place) = (&self.profile.config.notifies, &played.montage.place);
        let still_hits = has_known_hit(&played.notifies, settings);
        for (notify, oddity) in &played.oddities {
            if !has_known_hit(std::slice::from_ref(notify), settings) {
                continue;
            }
            let (code, what, remedy) = describe(*oddity);
            let message = text!(
                "the hit at {time} s of `{name}` {what}",
                time = format!("{:.2}", notify.time),
                name = played.name(),
                what
            );
            if code == "unplayed-hit" && still_hits {
                self.findings.note(code, place.clone(), message, remedy);
            } else {
                self.findings.warning(code, place.clone(), message, remedy);
            }
        }
        if still_hits && !played.missing_sequences.is_empty() {
            let message = text!(
                "`{name}` plays {missing}, which the export lacks, so any hits there do not count",
                name = played.montage.name,
                missing = missing(played)
            );
            self.findings.note(
                "missing-sequence",
                place.clone(),
                message,
                text!("export the sequence too"),
            );
        }
    }

    /// For montages that show no hit, which may be on their sequences. False if none of those is missing.
    pub(super) fn warn_of_missing_sequences(
        &mut self,
        montages: &[Playback<'_>],
        subject: &Text,
    ) -> bool {
        let Some(played) = montages.iter().find(|played| !played.missing_sequences.is_empty())
        else {
            return false;
        };
        self.findings.warning(
            "missing-sequence",
            played.montage.place.clone(),
            text!("no hit is seen in `{name}` of {subject}, but it may be on {missing}, which the export lacks", name = played.name(), subject, missing = missing(played)),
            text!("export the sequence too; or name the hit in `notifies.attack_keywords`, or set a skill's `attack`, in the profile"),
        );
        true
    }
}

fn missing(played: &Playback<'_>) -> String {
    let names: Vec<String> =
        played.missing_sequences.iter().map(|name| format!("`{name}`")).collect();
    names.join(", ")
}

/// The code, the end of the message, and the remedy.
fn describe(oddity: Oddity) -> (&'static str, Text, Text) {
    const MOVE_IT: Text = text!("move the notify, if it should hit");
    match oddity {
        Oddity::AfterEnd => {
            ("hit-after-end", text!("is after the montage's end, and never fires"), MOVE_IT)
        }
        Oddity::BeforeStart => {
            ("unplayed-hit", text!("is just before the montage's start, and never fires"), MOVE_IT)
        }
        Oddity::BlendedOut => (
            "unplayed-hit",
            text!("never fires, since the montage has blended out by then"),
            text!("if it should hit, move the notify or lower `BlendOutTriggerTime`"),
        ),
        Oddity::NoChance => (
            "unplayed-hit",
            text!("never fires, since its trigger chance is 0"),
            text!("raise `NotifyTriggerChance`, if it should hit"),
        ),
        Oddity::TooLittleWeight => (
            "unplayed-hit",
            text!("never fires, since the montage has too little blend weight then"),
            text!("lower `TriggerWeightThreshold`, if it should hit"),
        ),
        Oddity::CurvedBlend => (
            "unsure-hit",
            text!("needs some blend weight during a blend, which is taken to be linear and is not"),
            text!("check in the game whether it fires"),
        ),
        Oddity::SecondSlot => (
            "unsure-hit",
            text!(
                "is played in several slots, and counts in each, as it does if the animation graph uses them all"
            ),
            text!("if it should hit once, move the notify from the sequence to the montage"),
        ),
    }
}
