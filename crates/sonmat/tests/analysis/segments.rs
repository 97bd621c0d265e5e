//! The notifies of the sequences and composites inside a montage.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::animations::*;
use crate::support::*;

/// A montage of 4 s with these slots, and `A_Cut` of 2 s with these notifies.
fn cut(dialect: Dialect, slots: &[Value], notifies: &[Value]) -> Game {
    Game::of_skill(dialect).montage(json!({"SequenceLength": 4, "SlotAnimTracks": slots})).asset(
        "AnimSequence",
        "A_Cut",
        json!({"SequenceLength": 2, "Notifies": notifies}),
    )
}

fn whole() -> Value {
    segment("A_Cut", 0.0, [0.0, 2.0])
}

#[test]
fn a_notify_at_a_cut_or_a_state_across_it_fires_once() {
    let halves = [slot([segment("A_Cut", 0.0, [0.0, 1.0]), segment("A_Cut", 1.0, [1.0, 2.0])])];
    for dialect in DIALECTS {
        cut(dialect, &halves, &[strike(1.0)]).plays_without_warning(4.0, &[1.0]);
        cut(dialect, &halves, &[state("Strike", 0.5, 1.5)]).plays_without_warning(4.0, &[0.5]);
    }
}

#[test]
fn a_trimmed_segment_fires_a_state_that_began_before_it_and_no_notify_at_its_start() {
    let tail = [slot([segment("A_Cut", 2.0, [1.0, 2.0])])];
    for dialect in DIALECTS {
        cut(dialect, &tail, &[state("Strike", 0.5, 1.5)]).plays(4.0, &[2.0]);
        cut(dialect, &tail, &[state("Strike", 0.5, 1.0), strike(1.0), strike(2.0)])
            .plays(4.0, &[3.0]);
    }
}

#[test]
fn in_two_slots_a_state_fires_once_and_a_notify_twice_with_a_warning() {
    let slots = [slot([whole()]), slot([whole()])];
    for dialect in DIALECTS {
        cut(dialect, &slots, &[state("Strike", 0.5, 1.5)]).plays_without_warning(4.0, &[0.5]);
        let found = cut(dialect, &slots, &[strike(0.5)]).plays(4.0, &[0.5, 0.5]).diagnostics;
        finding(&found, "unsure-hit", &["several slots"]);
    }
}

#[test]
fn each_loop_fires_again_except_a_state_that_never_lets_go() {
    let looped = |count: u32| [slot([with(whole(), json!({"LoopingCount": count}))])];
    cut(Dialect::Text, &looped(2), &[state("Strike", 0.5, 1.5)]).plays(4.0, &[0.5, 2.5]);
    cut(Dialect::Text, &looped(2), &[state("Strike", 0.0, 2.0)]).plays(4.0, &[0.0]);
    cut(Dialect::Text, &looped(0), &[strike(0.5)]).plays(4.0, &[]);
    // Turns after the montage's end are never played.
    cut(Dialect::Text, &looped(2_000_000_000), &[strike(0.5)]).plays(4.0, &[0.5, 2.5]);
}

#[test]
fn a_reversed_segment_meets_a_state_at_its_end_and_two_reversals_cancel() {
    let notifies = [state("Strike", 0.25, 0.5), strike(1.5)];
    for dialect in DIALECTS {
        for (rate, scale, hits) in [
            (-1.0, 1.0, [0.5, 1.5]),
            (1.0, -2.0, [0.25, 0.75]),
            (-0.5, -1.0, [0.5, 3.0]),
            (2.0, 0.0, [0.25, 1.5]),
        ] {
            let sequence = json!({"SequenceLength": 2, "RateScale": scale, "Notifies": notifies});
            let slots = [slot([with(whole(), json!({"AnimPlayRate": rate}))])];
            cut(dialect, &slots, &[]).asset("AnimSequence", "A_Cut", sequence).plays(4.0, &hits);
        }
    }
}

#[test]
fn a_composite_fires_its_own_notifies_and_those_of_its_sequences() {
    let track = json!({"AnimSegments": [segment("A_Cut", 1.0, [0.0, 2.0])]});
    let composite =
        json!({"SequenceLength": 3, "Notifies": [strike(0.5)], "AnimationTrack": track});
    let fast = [slot([with(segment("AC_Run", 1.0, [0.0, 3.0]), json!({"AnimPlayRate": 2}))])];
    for dialect in DIALECTS {
        let game = cut(dialect, &fast, &[strike(1.0)]);
        let game = game.asset("AnimComposite", "AC_Run", composite.clone());
        game.plays_without_warning(4.0, &[1.0 + 0.5 / 2.0, 1.0 + 2.0 / 2.0]);
    }
}

#[test]
fn a_composite_that_holds_itself_and_a_loop_past_counting_are_refused() {
    let composite = json!({"SequenceLength": 2, "AnimationTrack": {"AnimSegments": [whole()]}});
    let game =
        cut(Dialect::Text, &[slot([whole()])], &[]).asset("AnimComposite", "A_Cut", composite);
    finding(&game.analyze().diagnostics, "bad-montage", &["`A_Cut` holds itself"]);
    let blur = with(whole(), json!({"LoopingCount": 2_000_000_000, "AnimPlayRate": 1e5}));
    let found = cut(Dialect::Text, &[slot([blur])], &[strike(1.0)]).analyze().diagnostics;
    finding(&found, "bad-montage", &["over 100000 notifies"]);
}

/// A sequence's notify as its start and end, in frames. A state's are apart.
type Span = (i32, i32);
/// A segment's first frame in the sequence, its length in frames, its turns, and whether it is reversed.
type Part = (i32, i32, i32, bool);

/// Steps through the segments a frame at a time, as the engine does, and gives the times at which hits begin.
fn frame_by_frame(parts: &[Part], spans: &[Span]) -> Vec<f64> {
    let moves = parts.iter().flat_map(|&(first, length, turns, is_reversed)| {
        (0..length * turns).map(move |frame| match frame % length {
            step if is_reversed => (first + length - step, first + length - step - 1),
            step => (first + step, first + step + 1),
        })
    });
    let (mut hits, mut was_active) = (Vec::new(), vec![false; spans.len()]);
    for (frame, (old, new)) in (0..).zip(moves) {
        for (&(start, end), was_active) in spans.iter().zip(&mut was_active) {
            let fires =
                if old < new { start <= new && end > old } else { start < old && end >= new };
            if fires && (start == end || !*was_active) {
                hits.push(seconds(frame + i32::from(!(start..=end).contains(&old))));
            }
            *was_active = fires;
        }
    }
    hits.sort_by(f64::total_cmp);
    hits
}

/// All is on every fourth frame, so that edges often meet and no gap is shorter than a frame.
fn frames(fours: std::ops::Range<i32>) -> impl Strategy<Value = i32> {
    fours.prop_map(|fours| 4 * fours)
}

fn seconds(frames: i32) -> f64 {
    f64::from(frames) / 64.0
}

fn slot_of(parts: &[Part]) -> Value {
    let mut position = 0;
    slot(parts.iter().map(|&(first, length, turns, is_reversed)| {
        let part = segment("A_Cut", seconds(position), [seconds(first), seconds(first + length)]);
        position += length * turns;
        let rate = if is_reversed { -1 } else { 1 };
        with(part, json!({"LoopingCount": turns, "AnimPlayRate": rate}))
    }))
}

fn notify_of(&(start, end): &Span) -> Value {
    if start == end {
        strike(seconds(start))
    } else {
        state("Strike", seconds(start), seconds(end))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_cuts_loops_and_reversals_agree_with_stepping_frame_by_frame(
        parts in prop::collection::vec((frames(0..4), frames(1..5), 1..3, any::<bool>()), 1..5),
        spans in prop::collection::vec((frames(1..7), frames(0..3)).prop_map(|(start, length)| (start, start + length)), 1..4),
        dialect in prop::sample::select(&DIALECTS[..]),
    ) {
        let notifies: Vec<Value> = spans.iter().map(notify_of).collect();
        let analysis = cut(dialect, &[slot_of(&parts)], &notifies).analyze();
        prop_assert_eq!(&analysis.characters[0].skills[0].hits, &frame_by_frame(&parts, &spans));
    }
}
