//! Figures over the steps of some values.

mod axis;
mod subject;

use serde::Serialize;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_pack::Pack;

pub use self::axis::{Axis, Step};
use self::subject::Figure;
pub use self::subject::Subject;
use crate::fights::{Edit, Lab, par_map};
use crate::slices::first_repeat;
use crate::{Estimate, JSON_FORMAT, RunOptions};

/// More points than this are surely a slip.
const MOST_POINTS: usize = 100_000;

/// Figures at each point of a grid.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    /// The version of this document's shape.
    pub format: u32,
    /// The first of the values that were turned.
    pub path: String,
    /// Its step at each point.
    pub values: Vec<Step>,
    /// All that were turned. The last changes fastest.
    pub knobs: Vec<Axis>,
    /// Each point's step of each.
    pub points: Vec<Vec<Step>>,
    /// One for each measure of each unit, side or encounter.
    pub series: Vec<Series>,
}

/// One measure at each point.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Series {
    /// The unit, side or encounter.
    pub id: String,
    /// `win_rate` and `seconds`, with the shares of `draws` and `timeouts` if there are any; `clear_rate`; or `basic`,
    /// `rotation` and `burst`.
    pub measure: &'static str,
    /// One for each of the sweep's points.
    pub points: Vec<Estimate>,
}

/// Measures at every combination of the axes' steps, on the same seeds.
pub fn sweep(
    pack: &Pack,
    axes: &[Axis],
    subject: &Subject,
    options: &RunOptions,
) -> Result<Sweep, Diagnostics> {
    let refuse = |message: Text, remedy| {
        Diagnostics::of_error("bad-knob", Place::default(), message, remedy)
    };
    let count = axes.iter().fold(1usize, |count, axis| count.saturating_mul(axis.values.len()));
    if axes.is_empty() || !(1..=MOST_POINTS).contains(&count) {
        return Err(refuse(
            text!("a sweep has from 1 to {MOST_POINTS} points", MOST_POINTS),
            text!("give fewer knobs, or larger steps"),
        ));
    }
    if let Some(twice) = first_repeat(axes, |axis| &axis.path) {
        return Err(refuse(
            text!("`{path}` is given twice", path = twice.path),
            text!("give it once"),
        ));
    }
    let widen = |points: Vec<Vec<Step>>, axis: &Axis| {
        points
            .iter()
            .flat_map(|point| {
                axis.values.iter().map(|step| [&point[..], std::slice::from_ref(step)].concat())
            })
            .collect()
    };
    let points: Vec<Vec<Step>> = axes.iter().fold(vec![Vec::new()], widen);
    let (lab, edits) = (
        Lab::new(pack, options),
        axes.iter().map(|axis| Edit::new(pack, &axis.path, 0.0)).collect::<Vec<_>>(),
    );
    let quiet = options.quiet();
    options.progress.begin(points.len() as u64);
    let rows = par_map(&points, |point| {
        let number = |(edit, step): (&Edit, &Step)| {
            if let Step::Number(value) = step { Some(edit.to(*value)) } else { None }
        };
        let row = match edits.iter().zip(point).map(number).collect::<Option<Vec<Edit>>>() {
            Some(edits) => lab.variants.with(&edits, |pack| subject.measure(pack, &quiet)),
            None => {
                subject.measure(&pack.variant(edits.iter().map(Edit::path).zip(point))?, &quiet)
            }
        };
        row.inspect(|_| options.progress.advance(1))
    })?;
    // A step can change who is ranked, and a figure that some point lacks makes no series.
    let series = |(place, (id, measure, _)): (usize, &Figure)| {
        let is_it = |figure: &&Figure| (&figure.0, figure.1) == (id, *measure);
        let figure = |row: &Vec<Figure>| {
            Some(row.get(place).filter(is_it).or_else(|| row.iter().find(is_it))?.2)
        };
        Some(Series {
            id: id.clone(),
            measure,
            points: rows.iter().map(figure).collect::<Option<_>>()?,
        })
    };
    let is_worth_showing = |series: &Series| {
        !["draws", "timeouts"].contains(&series.measure)
            || series.points.iter().any(|point| point.mean > 0.0)
    };
    Ok(Sweep {
        format: JSON_FORMAT,
        path: axes[0].path.clone(),
        values: points.iter().map(|point| point[0].clone()).collect(),
        knobs: axes.to_vec(),
        series: rows[0].iter().enumerate().filter_map(series).filter(is_worth_showing).collect(),
        points,
    })
}
