//! Pointing out the hits that never fire, and what only the game's code could settle.

use super::{Importer, has_known_hit};
use crate::export::{Ending, Oddity, Playback};

const SET_DURATION: &str =
    "if the game plays it otherwise, set the skill's `duration` in the profile";

impl Importer<'_> {
    pub(super) fn report_doubts(&mut self, played: &Playback<'_>) {
        let (montage, timing) = (played.montage, &played.montage.timing);
        let mut warn = |code, what: &str, remedy: &str| {
            let message = format!("`{}` {what}", montage.name);
            self.findings.warning(code, montage.place.clone(), message, remedy);
        };
        if played.route.ending == Ending::Loops {
            warn(
                "looping-montage",
                "has sections that loop for ever, and it is timed as if each played once",
                "list what is played in the skill's `sections` in the profile, such as [\"Start\", \"Loop\", \"Loop\", \"End\"]",
            );
        }
        if played.route.ending == Ending::Stops && timing.blends.holds_last_pose {
            let what = "keeps its last pose until the game stops it, and is timed to its end";
            warn("unsure-timing", what, SET_DURATION);
        }
        if timing.rate_scale <= 0.0 {
            let what = format!(
                "has a `RateScale` of {}, which does not play from its start, and it counts as 1",
                timing.rate_scale
            );
            warn("unsure-timing", &what, SET_DURATION);
        }
        if timing.has_stretch_curve && (timing.speed() * played.play_rate - 1.0).abs() > 1e-6 {
            let what =
                "has a time stretch curve, and its hits are timed as if it were sped up evenly";
            warn("unsure-timing", what, "check its hits' times in the game; its length holds");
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
            let message = format!("the hit at {:.2} s of `{}` {what}", notify.time, played.name());
            if code == "unplayed-hit" && still_hits {
                self.findings.note(code, place.clone(), message, remedy);
            } else {
                self.findings.warning(code, place.clone(), message, remedy);
            }
        }
        if still_hits && !played.missing_sequences.is_empty() {
            let message = format!(
                "`{}` plays {}, which the export lacks, so any hits there do not count",
                played.montage.name,
                missing(played)
            );
            self.findings.note(
                "missing-sequence",
                place.clone(),
                message,
                "export the sequence too",
            );
        }
    }

    /// For montages that show no hit, which may be on their sequences. False if none of those is missing.
    pub(super) fn warn_of_missing_sequences(
        &mut self,
        montages: &[Playback<'_>],
        subject: &str,
    ) -> bool {
        let Some(played) = montages.iter().find(|played| !played.missing_sequences.is_empty())
        else {
            return false;
        };
        self.findings.warning(
            "missing-sequence",
            played.montage.place.clone(),
            format!(
                "no hit is seen in `{}` of {subject}, but it may be on {}, which the export lacks",
                played.name(),
                missing(played)
            ),
            "export the sequence too; or name the hit in `notifies.attack_keywords`, or set a skill's `attack`, in the profile",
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
fn describe(oddity: Oddity) -> (&'static str, &'static str, &'static str) {
    const MOVE_IT: &str = "move the notify, if it should hit";
    match oddity {
        Oddity::AfterEnd => {
            ("hit-after-end", "is after the montage's end, and never fires", MOVE_IT)
        }
        Oddity::BeforeStart => {
            ("unplayed-hit", "is just before the montage's start, and never fires", MOVE_IT)
        }
        Oddity::BlendedOut => (
            "unplayed-hit",
            "never fires, since the montage has blended out by then",
            "if it should hit, move the notify or lower `BlendOutTriggerTime`",
        ),
        Oddity::NoChance => (
            "unplayed-hit",
            "never fires, since its trigger chance is 0",
            "raise `NotifyTriggerChance`, if it should hit",
        ),
        Oddity::TooLittleWeight => (
            "unplayed-hit",
            "never fires, since the montage has too little blend weight then",
            "lower `TriggerWeightThreshold`, if it should hit",
        ),
        Oddity::CurvedBlend => (
            "unsure-hit",
            "needs some blend weight during a blend, which is taken to be linear and is not",
            "check in the game whether it fires",
        ),
        Oddity::SecondSlot => (
            "unsure-hit",
            "is played in several slots, and counts in each, as it does if the animation graph uses them all",
            "if it should hit once, move the notify from the sequence to the montage",
        ),
    }
}
