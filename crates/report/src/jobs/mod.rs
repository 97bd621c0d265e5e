//! The results of the lab's smaller jobs.

mod diff;
mod matrix;
mod metagame;
mod sweep;
mod tuning;
pub(crate) mod weights;

use sonmat_lab::{Estimate, Undecided};
use sonmat_pack::Language;

use crate::block::{Block, Cell};
use crate::numbers::{estimate, fixed, percent, signed};
use crate::words::{Words, say};
use crate::{html, markdown, terminal};

/// One result, ready for any medium.
pub struct Summary {
    pub(crate) title: String,
    pub(crate) blocks: Vec<Block>,
    pub(crate) language: Language,
}

impl Summary {
    /// For a terminal.
    pub fn terminal(&self) -> String {
        format!("{}\n\n{}", terminal::printable(&self.title), terminal::render(&self.blocks))
    }

    /// For a pull request.
    pub fn markdown(&self) -> String {
        markdown::render(&[Block::Heading(self.title.clone())], 2)
            + "\n"
            + &markdown::render(&self.blocks, 3)
    }

    /// A page with its drawings.
    pub fn html(&self) -> String {
        html::page(&self.title, self.language, &self.blocks, &[])
    }
}

/// Measures that are shares, and so are shown as percentages.
fn is_share(measure: &str) -> bool {
    ["win_rate", "clear_rate", "margin", "spread", "draws", "timeouts"]
        .iter()
        .any(|share| measure.starts_with(share))
}

/// Names the fights that nobody won, if there were any.
pub(crate) fn undecided(words: &Words, who: &str, share: Undecided) -> Option<String> {
    (share.draws > 0.0).then(|| {
        let [draws, timeouts] = [share.draws, share.timeouts].map(|share| percent(share, 1));
        say!(words, "undecided", who = who, draws = draws, timeouts = timeouts)
    })
}

/// Lines from [`undecided`], under a note on how draws count. A long list is cut short.
pub(crate) fn draws_note(words: &Words, lines: Vec<String>) -> Vec<Block> {
    const SHOWN: usize = 10;
    let lines = words.at_most(SHOWN, lines.into_iter());
    match lines.is_empty() {
        true => Vec::new(),
        false => vec![Block::Text(words.get("undecided-note")), Block::List(lines)],
    }
}

fn figure(measure: &str, value: Estimate) -> Cell {
    let text = match is_share(measure) {
        true if value.ci95 > 0.0 => {
            format!("{} ± {}", percent(value.mean, 1), percent(value.ci95, 1))
        }
        true => percent(value.mean, 1),
        false => estimate(value, 2),
    };
    Cell::number(text, value.mean)
}

fn bare(measure: &str, value: f64) -> Cell {
    Cell::number(if is_share(measure) { percent(value, 1) } else { fixed(value, 2) }, value)
}

/// A change in a share is in percentage points.
fn change(words: &Words, measure: &str, value: Estimate) -> Cell {
    let (scale, unit) = if is_share(measure) {
        (100.0, format!(" {}", words.get("points")))
    } else {
        (1.0, String::new())
    };
    let error = if value.ci95 > 0.0 {
        format!(" ± {}", fixed(value.ci95 * scale, 2))
    } else {
        String::new()
    };
    Cell::number(format!("{}{error}{unit}", signed(value.mean * scale, 2)), value.mean)
}
