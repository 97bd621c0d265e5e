//! What was found in the data, and what was assumed.

use sonmat_diagnostics::Severity;

use super::section;
use crate::Report;
use crate::block::{Block, Cell};

impl Report<'_> {
    pub(super) fn validation(&self) -> Vec<Block> {
        self.findings().into_iter().chain(self.assumptions()).collect()
    }

    fn findings(&self) -> Vec<Block> {
        let rows = self.analysis.diagnostics.iter().map(|found| {
            let severity = match found.severity {
                Severity::Error => "severity-error",
                Severity::Warning => "severity-warning",
                _ => "severity-note",
            };
            vec![
                Cell::text(self.words.get(severity)),
                Cell::code(found.place.to_string()),
                Cell::text(&found.message),
                Cell::text(&found.remedy),
            ]
        });
        section(self.heading("findings"), [self.table("severity place message remedy", rows)])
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
