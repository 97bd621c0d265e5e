use sonmat_lab::{Series, Sweep};
use sonmat_pack::Language;

use super::{Summary, figure, is_share};
use crate::block::{Block, Cell};
use crate::changes::value;
use crate::chart::{Line, lines};
use crate::parts::table;
use crate::words::{Words, say};

impl Summary {
    /// A plot and a table for each measure.
    pub fn of_sweep(sweep: &Sweep, language: Language) -> Self {
        let (words, mut blocks) = (Words::new(language), Vec::new());
        for measure in ["win_rate", "draws", "timeouts", "seconds", "rotation", "burst", "basic"] {
            let series: Vec<&Series> =
                sweep.series.iter().filter(|series| series.measure == measure).collect();
            if series.is_empty() {
                continue;
            }
            let (name, scale) = (
                words.get(&format!("measure-{measure}")),
                if is_share(measure) { 100.0 } else { 1.0 },
            );
            let line = |series: &&Series| Line {
                label: series.id.clone(),
                points: sweep
                    .values
                    .iter()
                    .zip(&series.points)
                    .map(|(x, y)| [*x, y.mean * scale, y.ci95 * scale])
                    .collect(),
            };
            let caption = if is_share(measure) { format!("{name} (%)") } else { name.clone() };
            let markup = lines(&caption, &sweep.path, &series.iter().map(line).collect::<Vec<_>>());
            let headers = [sweep.path.clone()]
                .into_iter()
                .chain(series.iter().map(|series| series.id.clone()))
                .collect();
            let rows = sweep.values.iter().enumerate().map(|(index, x)| {
                [Cell::number(value(*x), *x)]
                    .into_iter()
                    .chain(series.iter().map(|series| figure(measure, series.points[index])))
                    .collect()
            });
            blocks.extend([
                Block::Heading(name),
                Block::Chart { markup, text: Vec::new() },
                table(headers, rows),
            ]);
        }
        Self { title: say!(words, "sweep-title", path = &sweep.path), blocks, language }
    }
}
