//! What was found in the data, and what was assumed.

use super::{diagnostics, section};
use crate::Report;
use crate::block::{Block, Cell, Style};
use crate::numbers::trimmed;
use crate::words::say;

/// How many of the rows that fail a check are named. The JSON has them all.
const NAMED: usize = 25;

impl Report<'_> {
    pub(super) fn validation(&self) -> Vec<Block> {
        [self.checks(), self.diagnostics(), self.assumptions()].into_iter().flatten().collect()
    }

    fn checks(&self) -> Vec<Block> {
        let rows = self.analysis.checks.iter().map(|check| {
            let (key, style) = if check.passed {
                ("check-passed", Style::Passed)
            } else {
                ("check-failed", Style::Failed)
            };
            let detail = match (check.expected.map(trimmed), check.found.map(trimmed)) {
                (Some(expected), Some(found)) => {
                    say!(self.words, "check-found", expected = expected, found = found)
                }
                (Some(expected), None) => say!(self.words, "check-expected", expected = expected),
                _ => String::new(),
            };
            let named = self.words.at_most(NAMED, check.rows.iter().cloned());
            let result = Cell { style, ..Cell::text(self.words.get(key)) };
            vec![
                Cell::text(self.words.get(&format!("check-{}", check.id))),
                result,
                Cell::text(detail),
                Cell::code(named.join(", ")),
            ]
        });
        section(self.heading("checks"), [self.table("check result detail rows", rows)])
    }

    fn diagnostics(&self) -> Vec<Block> {
        let rows = diagnostics::rows(&self.words, &self.analysis.diagnostics);
        section(self.heading("findings"), [self.table(diagnostics::HEADERS, rows)])
    }

    fn assumptions(&self) -> Vec<Block> {
        let rows = self.analysis.assumptions.iter().map(|assumed| {
            let parts: Vec<&str> = assumed.setting.split('.').collect();
            let meaning = [parts.last(), parts.first()]
                .into_iter()
                .flatten()
                .find_map(|part| self.words.find(&format!("assumed-{part}")));
            vec![
                Cell::text(meaning.unwrap_or_default()),
                Cell::text(&assumed.value),
                Cell::code(&assumed.setting),
            ]
        });
        section(
            self.heading("assumptions"),
            [self.aside("assumptions-note"), self.table("assumption value setting", rows)],
        )
    }
}
