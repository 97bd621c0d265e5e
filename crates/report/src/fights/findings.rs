//! Broken play.

use sonmat_lab::model::{Finding, FindingKind, SourceKind};
use sonmat_pack::Language;

use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::{count, trimmed};
use crate::words::{Words, say};

/// The findings that the first screen has room for.
const MOST_SHOWN: usize = 5;

/// A finding in plain words. With turns, a second is a round.
pub fn sentence(finding: &Finding, has_turns: bool, language: Language) -> String {
    let words = &Words::new(language);
    // A lock's statuses are among its rows. They are named only where no skill is behind them.
    let is_by_skills = finding.code == FindingKind::StunLock
        && finding.skills.iter().any(|source| source.kind == SourceKind::Skill);
    let named =
        finding.skills.iter().filter(|source| !is_by_skills || source.kind == SourceKind::Skill);
    let skills: Vec<String> = named.map(|own| own.name.clone()).collect();
    let key = match (finding.code, skills.is_empty()) {
        (kind @ (FindingKind::EndlessLoop | FindingKind::StunLock), true) => {
            format!("finding-{}-bare", kind.code())
        }
        (kind, _) => format!("finding-{}", kind.code()),
    };
    let length = trimmed(finding.seconds.unwrap_or(0.0));
    say!(
        words,
        &key,
        units = words.some_of(&finding.names),
        skills = words.some_of(&skills),
        against = words.some_of(&finding.against),
        length =
            say!(words, if has_turns { "length-rounds" } else { "length-seconds" }, count = length),
        decisions = count(finding.decisions.unwrap_or(0).into()),
    )
}

impl Report<'_> {
    fn sentence(&self, finding: &Finding) -> String {
        finding
            .message
            .clone()
            .unwrap_or_else(|| sentence(finding, self.analysis.has_turns, self.analysis.language))
    }

    /// For the first screen.
    pub(crate) fn findings_in_brief(&self) -> Vec<Block> {
        let all = &self.analysis.findings;
        let lines =
            self.words.at_most(MOST_SHOWN, all.iter().map(|finding| self.sentence(finding)));
        crate::parts::section(self.heading("doc-findings"), [Block::List(lines)])
    }

    pub(super) fn findings(&self) -> Vec<Block> {
        let blocks = |(place, finding): (usize, &Finding)| {
            let code = finding.code.code();
            let recording = finding
                .recording
                .as_ref()
                .map(|file| shell_words::join(["sonmat", "replay", file]));
            [
                self.heading(&format!("kind-{code}")),
                Block::Text(self.sentence(finding)),
                self.aside(&format!("advice-{code}")),
                Block::Command(self.command(&finding.replay)),
            ]
            .into_iter()
            .chain(recording.map(Cell::code).map(Block::Command))
            .chain([self.sources(format!("finding-{}", place + 1), &finding.rows)])
        };
        self.analysis.findings.iter().enumerate().flat_map(blocks).collect()
    }
}
