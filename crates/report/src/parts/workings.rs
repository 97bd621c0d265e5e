//! The arithmetic behind one character's figures.

use sonmat_lab::model::{Cause, Character, Reason, Source, Term};

use super::scenarios::{BASIC, BURST, Pick, ROTATION, VISIBLE};
use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::{estimate, fixed, signed, trimmed};
use crate::words::say;

/// How many causes of a difference are named.
const MAIN_CAUSES: usize = 4;

impl Report<'_> {
    pub(super) fn workings(&self, character: &Character) -> Vec<Block> {
        let (settings, mut blocks) =
            (&self.analysis.settings, Vec::from_iter(self.base_damage(character)));
        if let Some(combo) = character.combos.iter().find(|combo| combo.ranked) {
            blocks.push(Block::Subheading(say!(
                self.words,
                "scenario-basic",
                seconds = trimmed(settings.basic_seconds)
            )));
            blocks.push(Block::Text(self.basic_formula(character, combo)));
            blocks.extend(self.as_fought(character, BASIC));
            blocks.push(self.timeline_chart(&character.fights.basic.timeline));
        }
        let sums = [
            (
                "scenario-rotation",
                ROTATION,
                &character.workings.rotation,
                settings.rotation_seconds,
            ),
            ("scenario-burst", BURST, &character.workings.burst, settings.burst_seconds),
        ];
        for (key, pick, terms, seconds) in sums {
            blocks.push(Block::Subheading(say!(self.words, key, seconds = trimmed(seconds))));
            blocks.extend(self.sum(character, pick, terms, seconds));
            if key == "scenario-rotation" {
                blocks.extend(self.budgets(character));
            }
            blocks.extend(self.as_fought(character, pick));
            let (_, simulated, fight) = pick(character);
            blocks.extend(self.sources_chart(fight, simulated.mean));
            blocks.push(self.timeline_chart(&fight.timeline));
            blocks.extend(self.waste(&fight.timeline));
        }
        blocks.extend(
            character
                .weights
                .iter()
                .flat_map(|weights| crate::jobs::weights::blocks(&self.words, weights)),
        );
        blocks
    }

    /// The sheet's terms beside what each source dealt in the simulation.
    fn sum(&self, character: &Character, pick: Pick, terms: &[Term], seconds: f64) -> Vec<Block> {
        let (sheet, _, fight) = pick(character);
        let same = |x: &Source, y: &Source| x.kind == y.kind && x.id == y.id;
        let only_simulated = fight
            .sources
            .iter()
            .map(|share| &share.source)
            .filter(|source| terms.iter().all(|term| !same(&term.source, source)));
        let rows = terms.iter().map(|term| &term.source).chain(only_simulated).map(|source| {
            let (term, share) = (
                terms.iter().find(|term| same(&term.source, source)),
                fight.sources.iter().find(|share| same(&share.source, source)),
            );
            let cells = [
                term.and_then(|term| term.uses).map(Cell::plain),
                term.and_then(|term| {
                    Some(Cell::decimal(term.damage / term.uses.filter(|uses| *uses > 0.0)?))
                }),
                term.filter(|term| term.time > 0.0).map(|term| Cell::plain(term.time)),
                term.map(|term| Cell::decimal(term.damage)),
                term.map(|term| Cell::decimal(term.damage / seconds)),
                share.filter(|share| share.casts > 0.0).map(|share| Cell::plain(share.casts)),
                share.map(|share| Cell::decimal(share.dps)),
            ];
            [Cell::text(self.source(source))].into_iter().chain(cells.map(Cell::or_none)).collect()
        });
        let damages: Vec<String> = terms
            .iter()
            .filter(|term| term.damage > 0.0)
            .map(|term| fixed(term.damage, 1))
            .collect();
        let sum = if damages.is_empty() { "0".to_owned() } else { damages.join(" + ") };
        vec![
            self.table(
                "source sheet-uses per-use time damage sheet-dps simulated-uses simulated-dps",
                rows,
            ),
            Block::Text(say!(
                self.words,
                "formula-sum",
                sum = sum,
                seconds = trimmed(seconds),
                dps = fixed(sheet, 1)
            )),
        ]
    }

    fn budgets(&self, character: &Character) -> Vec<Block> {
        let line = |budget: &sonmat_lab::model::ResourceBudget| {
            Block::Text(say!(
                self.words,
                if budget.shortfall > 0.0 { "budget-short" } else { "budget" },
                resource = self.stat(&budget.resource),
                pool = trimmed(budget.pool),
                regen = trimmed(budget.regen),
                seconds = trimmed(self.analysis.settings.rotation_seconds),
                available = trimmed(budget.available),
                needed = trimmed(budget.needed),
                shortfall = trimmed(budget.shortfall),
            ))
        };
        character.workings.resources.iter().map(line).collect()
    }

    fn as_fought(&self, character: &Character, pick: Pick) -> Vec<Block> {
        let (sheet, simulated, fight) = pick(character);
        let names = |sources: &[Source]| {
            sources.iter().map(|source| source.name.as_str()).collect::<Vec<_>>().join(" → ")
        };
        let mut lines = vec![say!(
            self.words,
            if fight.runs == 1 { "fought-once" } else { "fought" },
            dps = estimate(simulated, 1),
            difference = signed(simulated.mean - sheet, 1),
            runs = fight.runs
        )];
        if !fight.opener.is_empty() {
            lines.push(say!(self.words, "fought-opener", skills = names(&fight.opener)));
        }
        if !fight.priority.is_empty() {
            let baseline = estimate(fight.shortest_cooldown_first, 1);
            lines.push(say!(
                self.words,
                "fought-priority",
                skills = names(&fight.priority),
                tried = fight.orders_tried,
                baseline = baseline,
                gain = signed(fight.search_gain, 1)
            ));
        }
        let causes: Vec<String> = fight
            .causes
            .iter()
            .filter(|cause| cause.dps.abs() >= VISIBLE.max(simulated.ci95))
            .take(MAIN_CAUSES)
            .map(|cause| self.cause(cause))
            .collect();
        [Block::Text(lines.join(" "))]
            .into_iter()
            .chain((!causes.is_empty()).then_some(Block::List(causes)))
            .collect()
    }

    pub(super) fn cause(&self, cause: &Cause) -> String {
        let key = match cause.reason {
            Reason::FirstCastFree => "cause-first-cast",
            Reason::MoreCasts => "cause-more-casts",
            Reason::OutOfResource => "cause-resource",
            Reason::DroppedBySearch => "cause-dropped",
            Reason::FewerCasts => "cause-fewer-casts",
            Reason::DamagePerCast => "cause-per-cast",
            Reason::TimeForBasics => "cause-basics",
            Reason::PassiveBuildsUp => "cause-passive",
            Reason::ReloadCooldown => "cause-reload",
            Reason::WindowEdge => "cause-edge",
            Reason::DotUptime => "cause-dot",
            Reason::SummonTiming => "cause-summon",
            Reason::NotOnSheet => "cause-not-on-sheet",
            _ => "cause-other",
        };
        let why = say!(
            self.words,
            key,
            sheet = trimmed(cause.sheet_uses),
            simulated = trimmed(cause.simulated_uses)
        );
        format!("{} {}: {why}", self.source(&cause.source), signed(cause.dps, 1))
    }
}
