//! A sweep of a matchup that is played elsewhere: which fights are wanted, and what their totals come to.

use pyo3::prelude::*;
use sonmat::text;
use sonmat_lab::ShardedMatchup;

use crate::failure::{Done, bad_argument, from_json, to_json};
use crate::job::{self, Options};
use crate::sweep::{Sweep, matchup_row};

#[pyclass(module = "sonmat._native")]
pub struct ShardedSweep(Vec<ShardedMatchup>);

#[pymethods]
impl ShardedSweep {
    /// Compiles every point and plays its first fight, so that a slip is found before a cluster is put to work.
    #[new]
    fn new(py: Python<'_>, sweep: &Sweep, options: &Options) -> Done<Self> {
        let start = |pack: &sonmat_pack::Pack| {
            ShardedMatchup::start(&pack.rules, &sweep.setup(pack)?, &options.run)
                .map_err(|fault| pack.explain(&fault).into())
        };
        job::run(py, options.threads, || sweep.at_each_point(start)).map(Self)
    }

    /// `(point, start, end)` for each point that needs more fights. Merge them all before asking again.
    fn wanted(&self) -> Vec<(usize, u64, u64)> {
        let wanted = |(point, matchup): (usize, &ShardedMatchup)| {
            matchup.wanted().map(|fights| (point, fights.start, fights.end))
        };
        self.0.iter().enumerate().filter_map(wanted).collect()
    }

    fn merge(&mut self, point: usize, shard: &str) -> Done<()> {
        let matchup = self.0.get_mut(point).ok_or_else(|| {
            bad_argument(text!("there is no such point"), text!("give one that is wanted"))
        })?;
        matchup.merge(from_json(shard)?);
        Ok(())
    }

    /// As [`Sweep`]'s rows.
    fn rows(&self) -> Done<String> {
        let rows = self.0.iter().map(|matchup| Some([matchup_row(&matchup.result()?)]));
        let unfinished =
            || bad_argument(text!("some fights are still wanted"), text!("merge them first"));
        Ok(to_json(&rows.collect::<Option<Vec<_>>>().ok_or_else(unfinished)?))
    }
}
