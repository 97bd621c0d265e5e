//! The report on a turn-based pack.

mod documents;

use sonmat_diagnostics::Severity;
use sonmat_lab::Estimate;
use sonmat_lab::analysis::model::Direction;
use sonmat_lab::turns::model::{Adjustment, Contender, TurnAnalysis};

use crate::block::{Block, Cell, Style, Table};
use crate::jobs::{draws_note, undecided};
use crate::numbers::{fixed, percent, trimmed};
use crate::parts::verdict;
use crate::words::{Words, say};
use crate::{html, markdown, terminal};

/// A stat or a multiplier that is nearer than this to even is given as no reason.
const NOTABLE: f64 = 0.05;
const MOST_REASONS: usize = 3;
/// The proposals that a terminal shows.
const MOST_LINES: usize = 15;

/// The balance report of a turn-based pack, in its analysis's language.
pub struct TurnReport<'a> {
    analysis: &'a TurnAnalysis,
    words: Words,
}

fn rate(value: Estimate) -> Cell {
    let text = format!("{} ± {}", percent(value.mean, 1), percent(value.ci95, 1));
    Cell { style: Style::Heat, ..Cell::number(text, value.mean) }
}

fn times(value: f64) -> Cell {
    Cell::number(format!("×{}", fixed(value, 2)), value)
}

impl<'a> TurnReport<'a> {
    /// Prepares a report.
    pub fn new(analysis: &'a TurnAnalysis) -> Self {
        Self { analysis, words: Words::new(analysis.language) }
    }

    /// The verdict, the tiers and the proposals, and all about one creature if there is a `focus`.
    pub fn terminal(&self, focus: Option<&Contender>) -> String {
        let span = |members: &[Contender]| {
            let ends = [&members[0], &members[members.len() - 1]];
            let ends = ends.into_iter().flat_map(|end| {
                [Cell::text(format!("{} ({})", end.name, end.tier)), Cell::share(end.win_rate.mean)]
            });
            [Cell::plain(members[0].stage.into()), Cell::plain(members.len() as f64)]
                .into_iter()
                .chain(ends)
                .collect()
        };
        let mut blocks = vec![Block::Heading(self.title())];
        blocks.extend(self.lead());
        blocks.push(
            self.table(
                "stage members strongest win-rate weakest win-rate",
                self.stages().map(span),
            ),
        );
        let line = |proposal: &Adjustment| {
            let (name, before, after) =
                (self.name(&proposal.character), proposal.before.tier, proposal.after.tier);
            format!("{name} ({before} → {after}): {}", self.change(proposal))
        };
        let proposals = &self.analysis.proposals;
        let more = (proposals.len() > MOST_LINES)
            .then(|| say!(self.words, "and-more", count = proposals.len() - MOST_LINES));
        blocks.extend((!proposals.is_empty()).then(|| {
            Block::List(proposals.iter().take(MOST_LINES).map(line).chain(more).collect())
        }));
        blocks.extend(focus.map(|contender| self.ranking(std::slice::from_ref(contender))));
        terminal::render(&blocks)
    }

    /// One page that holds everything, and needs no network.
    pub fn html(&self) -> String {
        html::page(&self.title(), self.analysis.language, &self.overview(), &self.documents())
    }

    /// The same, as one document.
    pub fn markdown(&self) -> String {
        let parts = self
            .documents()
            .into_iter()
            .flat_map(|part| [Block::Heading(part.title)].into_iter().chain(part.blocks));
        markdown::document(
            &self.title(),
            &self.overview().into_iter().chain(parts).collect::<Vec<_>>(),
        )
    }

    fn title(&self) -> String {
        self.analysis.name.as_ref().map_or_else(
            || self.words.get("title"),
            |name| say!(self.words, "title-of", name = name),
        )
    }

    fn table(&self, headers: &str, rows: impl Iterator<Item = Vec<Cell>>) -> Block {
        Block::Table(
            Table { headers: self.words.headers(headers), rows: rows.collect() }
                .without_empty_columns(),
        )
    }

    fn stages(&self) -> impl Iterator<Item = &'a [Contender]> {
        self.analysis.characters.chunk_by(|x, y| x.stage == y.stage)
    }

    fn contender(&self, id: &str) -> Option<&'a Contender> {
        self.analysis.characters.iter().find(|contender| contender.id == id)
    }

    fn name(&self, id: &'a str) -> &'a str {
        self.contender(id).map_or(id, |contender| &contender.name)
    }

    fn stage_heading(&self, members: &[Contender]) -> Block {
        Block::Subheading(say!(self.words, "turns-stage", stage = members[0].stage))
    }

    fn lead(&self) -> Vec<Block> {
        let (analysis, mut caveats) = (self.analysis, Vec::new());
        let named = |direction: Direction| {
            let own = analysis.proposals.iter().filter(|proposal| proposal.direction == direction);
            own.map(|proposal| self.name(&proposal.character)).collect()
        };
        if !analysis.left_out.is_empty() {
            caveats.push(say!(self.words, "caveat-left-out", ids = analysis.left_out.join(", ")));
        }
        let [errors, warnings] = [Severity::Error, Severity::Warning]
            .map(|severity| analysis.diagnostics.count(severity));
        caveats
            .extend((errors + warnings > 0).then(|| {
                say!(self.words, "caveat-findings", errors = errors, warnings = warnings)
            }));
        let of_trainers =
            analysis.trainers.iter().map(|trainer| (&trainer.name, trainer.undecided));
        let mut drawn: Vec<_> = analysis
            .characters
            .iter()
            .map(|one| (&one.name, one.undecided))
            .chain(of_trainers)
            .collect();
        // A double knock-out now and then moves no tier, and is no news.
        drawn.retain(|(_, share)| share.timeouts > 0.0 || share.draws >= NOTABLE);
        drawn.sort_by(|x, y| y.1.draws.total_cmp(&x.1.draws));
        let drawn = drawn.into_iter().filter_map(|(who, share)| undecided(&self.words, who, share));
        [Block::Lead(verdict(&self.words, named))]
            .into_iter()
            .chain((!caveats.is_empty()).then_some(Block::List(caveats)))
            .chain(draws_note(&self.words, drawn.collect()))
            .collect()
    }

    fn overview(&self) -> Vec<Block> {
        let mut blocks = self.lead();
        for members in self.stages() {
            let tier = |own: &[Contender]| {
                (own[0].tier, own.iter().map(|member| Cell::text(&member.name)).collect())
            };
            blocks.extend([
                self.stage_heading(members),
                Block::Board(members.chunk_by(|x, y| x.tier == y.tier).map(tier).collect()),
            ]);
        }
        let row = |proposal: &'a Adjustment| {
            let why = self
                .contender(&proposal.character)
                .map(|contender| self.why(contender, proposal.direction));
            vec![
                Cell::text(self.name(&proposal.character)),
                Cell::tier(proposal.before.tier),
                rate(proposal.before.win_rate),
                Cell::text(why.unwrap_or_default()),
                Cell::text(self.change(proposal)),
                Cell::tier(proposal.after.tier),
                rate(proposal.after.win_rate),
            ]
        };
        if !self.analysis.proposals.is_empty() {
            blocks.extend([
                Block::Heading(self.words.get("turns-outliers")),
                self.table(
                    "character tier win-rate why proposal tier-after resimulated",
                    self.analysis.proposals.iter().map(row),
                ),
                Block::Aside(self.words.get("turns-proposals-note")),
            ]);
        }
        blocks
    }

    fn change(&self, proposal: &Adjustment) -> String {
        let edits = proposal.changes.iter().map(|change| {
            let column = change.path.rsplit('.').next().unwrap_or_default();
            format!("{column} {} → {}", trimmed(change.from), trimmed(change.to))
        });
        let remark = match (proposal.changes.is_empty(), proposal.verified) {
            (true, true) => Some("turns-no-change"),
            (_, false) => Some("turns-falls-short"),
            _ => None,
        };
        edits.chain(remark.map(|key| self.words.get(key))).collect::<Vec<_>>().join("; ")
    }

    /// What sets it apart in the direction in which it is an outlier, the most marked first.
    fn why(&self, contender: &Contender, direction: Direction) -> String {
        let sign = if direction == Direction::Nerf { 1.0 } else { -1.0 };
        let stats = contender.stats.iter().filter_map(|stat| {
            let ratio = stat.over_median?;
            Some((
                ratio - 1.0,
                say!(self.words, "turns-why-stat", stat = &stat.id, times = fixed(ratio, 2)),
            ))
        });
        let chart = [
            (
                contender.offence - 1.0,
                say!(self.words, "turns-why-offence", times = fixed(contender.offence, 2)),
            ),
            (
                1.0 - contender.exposure,
                say!(self.words, "turns-why-exposure", times = fixed(contender.exposure, 2)),
            ),
        ];
        let mut reasons: Vec<(f64, String)> =
            stats.chain(chart).filter(|(lead, _)| sign * lead >= NOTABLE).collect();
        reasons.sort_by(|x, y| y.0.abs().total_cmp(&x.0.abs()));
        let named: Vec<String> =
            reasons.into_iter().take(MOST_REASONS).map(|(_, reason)| reason).collect();
        if named.is_empty() { self.words.get("turns-why-skills") } else { named.join("\n") }
    }
}
