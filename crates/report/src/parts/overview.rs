//! The first screen, and the terminal's summary.

use sonmat_diagnostics::Severity;
use sonmat_lab::Estimate;
use sonmat_lab::model::Character;
use sonmat_pack::Yardstick;

use super::anchor;
use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::count;
use crate::words::say;

impl Report<'_> {
    pub(crate) fn overview(&self) -> Vec<Block> {
        let answer = [Block::Lead(self.verdict())]
            .into_iter()
            .chain([self.method()])
            .chain(self.caveats())
            .chain(self.notes())
            .chain(self.findings_in_brief())
            .chain([self.board(&self.analysis.characters)])
            .chain(self.outliers());
        answer
            .chain([self.heading("ranking"), self.ranking(), self.aside("ranking-note")])
            .collect()
    }

    pub(crate) fn brief(&self) -> Vec<Block> {
        [Block::Heading(self.title()), self.ranking(), self.aside("ranking-note"), self.method()]
            .into_iter()
            .chain(self.caveats())
            .chain(self.notes())
            .chain(self.findings_in_brief())
            .chain(self.outliers_in_brief())
            .collect()
    }

    /// What was measured, who played, and what that cannot see.
    pub(crate) fn method(&self) -> Block {
        let (analysis, words) = (self.analysis, &self.words);
        Block::Aside(match analysis.yardstick {
            Yardstick::Encounters => say!(
                words,
                "measured-encounters",
                encounters = analysis.encounters.len(),
                fights =
                    count(analysis.encounters.iter().map(|encounter| encounter.runs as f64).sum()),
                player = self.player(),
            ),
            Yardstick::Duels => {
                say!(
                    words,
                    "measured-duels",
                    runs = count(analysis.runs.unwrap_or(0) as f64),
                    player = self.player()
                )
            }
            _ => words.get("measured-dps"),
        })
    }

    pub(crate) fn board(&self, characters: &[Character]) -> Block {
        let tiers = characters.chunk_by(|x, y| x.standing.tier == y.standing.tier);
        Block::Board(
            tiers
                .map(|members| {
                    (
                        members[0].standing.tier,
                        members.iter().map(|member| self.character_cell(member)).collect(),
                    )
                })
                .collect(),
        )
    }

    fn ranking(&self) -> Block {
        let has_basics = self.characters().any(|character| character.simulated.basic.mean > 0.0);
        let rows = self.characters().map(|character| {
            let both = |simulated: Estimate, sheet: f64| {
                let any = has_basics || sheet > 0.0 || simulated.mean > 0.0;
                [Cell::estimate(simulated), Cell::decimal(sheet)]
                    .map(|cell| Cell::or_none(any.then(|| cell.linked(anchor("dps", character)))))
            };
            let (simulated, sheet, standing) =
                (&character.simulated, &character.sheet, &character.standing);
            let id = Cell::code(if character.id.eq_ignore_ascii_case(&character.name) {
                ""
            } else {
                &character.id
            });
            let head = [
                Cell::plain(standing.rank as f64),
                Cell::tier(standing.tier),
                self.character_cell(character),
                id,
                Cell::text(self.role(character.role.as_ref())),
            ];
            let figures = [
                both(simulated.basic, sheet.basic),
                both(simulated.rotation, sheet.rotation),
                both(simulated.burst, sheet.burst),
            ];
            head.into_iter()
                .chain([Cell::decimal(self.ranking_score(character))])
                .chain(figures.into_iter().flatten())
                .collect()
        });
        self.table("rank tier character id role score basic sheet-aside rotation sheet-aside burst sheet-aside", rows)
    }

    /// What a reader must know before trusting the ranking.
    pub(crate) fn caveats(&self) -> Vec<Block> {
        let (analysis, mut lines) = (self.analysis, Vec::new());
        if !analysis.left_out.is_empty() {
            lines.push(say!(self.words, "caveat-left-out", ids = analysis.left_out.join(", ")));
        }
        let [errors, warnings] = [Severity::Error, Severity::Warning]
            .map(|severity| analysis.diagnostics.count(severity));
        if errors + warnings > 0 {
            lines.push(say!(self.words, "caveat-findings", errors = errors, warnings = warnings));
        }
        if let Some(assumed) =
            analysis.assumptions.iter().find(|assumed| assumed.setting == "tables.skills.duration")
        {
            lines.push(say!(self.words, "caveat-duration", seconds = &assumed.value));
        }
        let alone: Vec<String> = self
            .characters()
            .filter(|character| character.standing.over_peers.is_none())
            .map(|own| self.name(own))
            .collect();
        lines.extend(
            (!alone.is_empty())
                .then(|| say!(self.words, "caveat-alone", names = self.some_of(&alone))),
        );
        let sampled = analysis
            .encounters
            .iter()
            .filter(|encounter| encounter.sampled && analysis.yardstick == Yardstick::Encounters);
        let sampled: Vec<String> = sampled.map(|own| own.name.clone()).collect();
        lines.extend(
            (!sampled.is_empty())
                .then(|| say!(self.words, "caveat-sampled", names = self.some_of(&sampled))),
        );
        lines.extend(self.unranked_gains());
        let is_endless = analysis.diagnostics.iter().any(|found| found.code == "endless-fights");
        lines.extend(is_endless.then(|| self.words.get("caveat-endless")));
        // These bear on DPS alone.
        let failed =
            analysis.checks.iter().filter(|check| !check.passed && self.is_by_dps()).count();
        lines.extend((failed > 0).then(|| say!(self.words, "caveat-checks", count = failed)));
        lines.extend(self.unrated().filter(|_| self.is_by_dps()));
        if lines.is_empty() { Vec::new() } else { vec![Block::List(lines)] }
    }
}
