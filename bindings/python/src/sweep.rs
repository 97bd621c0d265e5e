//! Figures at any number of points, each a set of overrides, as the flat rows that data frames take.

use pyo3::prelude::*;
use rayon::prelude::*;
use serde_json::{Map, Value};
use sonmat::{Diagnostics, Estimate, Matchup, RunOptions, Setup, text};
use sonmat_lab::{Shard, Subject, Workers};
use sonmat_pack::Draft;

use crate::arguments::{Any, Overrides, Side, optional, overrides, party, subject, text};
use crate::failure::{Done, bad_argument, to_json};
use crate::job::{self, Options};
use crate::pack::Pack;

pub type Row = Map<String, Value>;

#[pyclass(frozen, module = "sonmat._native")]
pub struct Sweep {
    pack: sonmat::Pack,
    points: Vec<Overrides>,
    subject: Subject,
}

#[pymethods]
impl Sweep {
    #[new]
    fn new(
        pack: &Pack,
        points: Vec<Any<'_>>,
        a: Side<'_>,
        b: Side<'_>,
        encounter: &Any<'_>,
    ) -> Done<Self> {
        let points = points.iter().map(|point| overrides("values", point)).collect::<Done<_>>()?;
        let has_settings = [&a.1, &a.2, &b.1, &b.2].iter().any(|setting| !setting.is_none());
        let subject = match (subject(&a.0, &b.0)?, optional("encounter", encounter, text)?) {
            ((Some(_), _), Some(_)) => {
                return Err(bad_argument(
                    text!("an encounter has its own sides"),
                    text!("give `encounter` or `a`"),
                )
                .into());
            }
            ((Some(_), Some(_)), None) => Subject::Matchup(party("a", &a)?, party("b", &b)?),
            _ if has_settings => {
                return Err(bad_argument(
                    text!("a level or a policy is for a matchup"),
                    text!("give `a` and `b` too"),
                )
                .into());
            }
            (_, Some(id)) => Subject::Encounter(id),
            ((id, _), None) => Subject::Dps(id),
        };
        Ok(Self { pack: pack.sound()?.clone(), points, subject })
    }

    /// The points as plain text, which any worker can unpickle.
    fn points(&self) -> Vec<Overrides> {
        self.points.clone()
    }

    /// Each point's rows.
    fn rows(&self, py: Python<'_>, options: &Options) -> Done<String> {
        options.document(py, |options| self.at_each_point(|pack| self.measure(pack, options)))
    }

    /// The totals of a range of fights, for a sweep of one point.
    fn shard(&self, py: Python<'_>, start: u64, end: u64, options: &Options) -> Done<String> {
        job::run(py, options.threads, || {
            let shards = self.at_each_point(|pack| {
                Shard::play(
                    &pack.rules,
                    &self.setup(pack)?,
                    options.run.seed,
                    start..end.max(start),
                )
                .map_err(|fault| pack.explain(&fault).into())
            })?;
            Ok(shards.iter().map(to_json).collect())
        })
    }
}

impl Sweep {
    /// If points fail, the first one's failure is given, on any number of threads.
    pub fn at_each_point<T: Send>(
        &self,
        work: impl Fn(&sonmat_pack::Pack) -> Result<T, Diagnostics> + Sync,
    ) -> Result<Vec<T>, Diagnostics> {
        let at = |point: &Overrides| {
            Workers::stop_if_cancelled();
            work(&self.variant(point)?)
        };
        self.points.par_iter().map(at).panic_fuse().collect::<Vec<_>>().into_iter().collect()
    }

    /// The sides are looked up at each point, since a point may change who is in a team.
    pub fn setup(&self, pack: &sonmat_pack::Pack) -> Result<Setup, Diagnostics> {
        let Subject::Matchup(a, b) = &self.subject else {
            return Err(bad_argument(
                text!("only a matchup is cut into ranges of fights"),
                text!("give `a` and `b`"),
            ));
        };
        pack.versus_parties(a, b)
    }

    fn variant(&self, point: &Overrides) -> Result<sonmat_pack::Pack, Diagnostics> {
        let mut draft = Draft::clone(&self.pack.compiled().draft);
        point.iter().try_for_each(|(address, value)| draft.set(address, value))?;
        let pack = draft.compile()?;
        if pack.is_sound() { Ok(pack) } else { Err(pack.findings) }
    }

    fn measure(
        &self,
        pack: &sonmat_pack::Pack,
        options: &RunOptions,
    ) -> Result<Vec<Row>, Diagnostics> {
        if let Subject::Matchup(a, b) = &self.subject {
            return Ok(vec![matchup_row(&Subject::matchup(pack, [a, b], options)?)]);
        }
        let figures = self.subject.measure(pack, options)?;
        let row = |own: &[(String, &str, Estimate)]| {
            let id = ("id".to_owned(), own[0].0.as_str().into());
            [id].into_iter()
                .chain(own.iter().flat_map(|(_, measure, figure)| columns((measure, *figure))))
                .collect()
        };
        Ok(figures.chunk_by(|x, y| x.0 == y.0).map(row).collect())
    }
}

pub fn matchup_row(matchup: &Matchup) -> Row {
    let estimates = [("win_rate_a", matchup.win_rate_a), ("seconds", matchup.seconds)];
    let counts = [
        ("runs", matchup.runs),
        ("wins_a", matchup.wins_a),
        ("wins_b", matchup.wins_b),
        ("draws", matchup.draws),
        ("timeouts", matchup.timeouts),
    ];
    let counts = counts.map(|(name, count)| (name.to_owned(), count.into()));
    estimates.into_iter().flat_map(columns).chain(counts).collect()
}

fn columns((name, estimate): (&str, Estimate)) -> [(String, Value); 2] {
    [(name.to_owned(), estimate.mean.into()), (format!("{name}_ci95"), estimate.ci95.into())]
}
