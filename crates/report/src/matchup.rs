use sonmat_lab::Matchup;
use sonmat_pack::Language;

use crate::numbers::{estimate, percent};
use crate::printable;
use crate::words::{Words, say};

/// A matchup's result, for a terminal.
pub fn matchup(a: &str, b: &str, result: &Matchup, in_rounds: bool, language: Language) -> String {
    let (words, length) =
        (Words::new(language), if in_rounds { "matchup-rounds" } else { "matchup-seconds" });
    say!(
        words,
        "matchup",
        a = printable(a),
        b = printable(b),
        rate = percent(result.win_rate_a.mean, 2),
        error = percent(result.win_rate_a.ci95, 2),
        runs = result.runs.to_string(),
        wins = result.wins_a.to_string(),
        losses = result.wins_b.to_string(),
        draws = result.draws.to_string(),
        timeouts = result.timeouts.to_string(),
        length = say!(words, length, length = estimate(result.seconds, 3)),
    )
}
