//! The result of `sonmat sweep`.

use sonmat_lab::{Series, Step, Sweep};
use sonmat_pack::Language;

use super::{Summary, figure, is_share};
use crate::block::{Block, Cell};
use crate::chart::{Line, lines};
use crate::parts::table;
use crate::words::{Words, say};

const MEASURES: [&str; 8] =
    ["clear_rate", "win_rate", "draws", "timeouts", "seconds", "rotation", "burst", "basic"];

fn number(step: &Step) -> Option<f64> {
    if let Step::Number(value) = step { Some(*value) } else { None }
}

/// A series over one knob, with a line for each setting of the others.
fn lines_of(sweep: &Sweep, series: &Series, across: usize) -> Vec<Line> {
    let (mut lines, scale) = (
        indexmap::IndexMap::<String, Vec<[f64; 3]>>::new(),
        if is_share(series.measure) { 100.0 } else { 1.0 },
    );
    for (point, figure) in sweep.points.iter().zip(&series.points) {
        let others = point
            .iter()
            .enumerate()
            .filter(|(knob, _)| *knob != across)
            .map(|(_, step)| step.to_string());
        let label = [series.id.clone()].into_iter().chain(others).collect::<Vec<_>>().join(", ");
        lines
            .entry(label)
            .or_default()
            .extend(number(&point[across]).map(|x| [x, figure.mean * scale, figure.ci95 * scale]));
    }
    lines.values_mut().for_each(|points| points.sort_by(|x, y| x[0].total_cmp(&y[0])));
    lines.into_iter().map(|(label, points)| Line { label, points }).collect()
}

impl Summary {
    /// A table for each measure, and a plot over the first knob that takes only numbers.
    pub fn of_sweep(sweep: &Sweep, language: Language) -> Self {
        let (words, mut blocks) = (Words::new(language), Vec::new());
        let paths: Vec<String> = sweep.knobs.iter().map(|knob| knob.path.clone()).collect();
        let across = sweep
            .knobs
            .iter()
            .position(|knob| knob.values.iter().all(|step| number(step).is_some()));
        for measure in MEASURES {
            let series: Vec<&Series> =
                sweep.series.iter().filter(|series| series.measure == measure).collect();
            if series.is_empty() {
                continue;
            }
            let name = words.get(&format!("measure-{measure}"));
            let caption = if is_share(measure) { format!("{name} (%)") } else { name.clone() };
            let chart = across.map(|across| {
                let all: Vec<Line> =
                    series.iter().flat_map(|series| lines_of(sweep, series, across)).collect();
                Block::drawing(lines(&caption, &paths[across], &all))
            });
            let headers = paths
                .iter()
                .cloned()
                .chain(series.iter().map(|series| series.id.clone()))
                .collect();
            let cell = |step: &Step| {
                number(step).map_or_else(
                    || Cell::text(step.to_string()),
                    |value| Cell::number(step.to_string(), value),
                )
            };
            let rows = sweep.points.iter().enumerate().map(|(place, point)| {
                point
                    .iter()
                    .map(cell)
                    .chain(series.iter().map(|series| figure(measure, series.points[place])))
                    .collect()
            });
            blocks.extend(
                [Block::Heading(name)].into_iter().chain(chart).chain([table(headers, rows)]),
            );
        }
        Self { title: say!(words, "sweep-title", path = paths.join(", ")), blocks, language }
    }
}
