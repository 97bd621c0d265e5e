//! The result of `sonmat sim`.

use sonmat_lab::Matchup;
use sonmat_pack::Language;

use crate::block::Block;
use crate::fights::meter_table;
use crate::numbers::{estimate, percent};
use crate::words::{Words, say};
use crate::{printable, terminal};

/// A matchup's result, for a terminal.
pub fn matchup(a: &str, b: &str, result: &Matchup, language: Language) -> String {
    let words = Words::new(language);
    let length = match result.rounds {
        Some(rounds) => say!(words, "matchup-rounds", length = estimate(rounds, 3)),
        None => say!(words, "matchup-seconds", length = estimate(result.seconds, 3)),
    };
    let totals = say!(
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
        length = length,
    );
    let health =
        Block::Text(say!(words, "matchup-health", share = percent(result.health_left_a.mean, 1)));
    format!(
        "{totals}\n{}",
        terminal::render(&[health, meter_table(&words, &result.meters)]).trim_end()
    )
}
