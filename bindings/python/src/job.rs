//! Long work, done without the GIL while the calling thread listens for signals.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use serde::Serialize;
use sonmat::{Diagnostics, Language, Place, RunOptions, text};
use sonmat_lab::{Batch, Round, Workers};

use crate::arguments::{Any, number, optional, text, whole, wrong};
use crate::failure::{Done, from_json, to_json};

const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

/// How to run many fights.
#[pyclass(frozen, module = "sonmat._native")]
pub struct Options {
    pub run: RunOptions,
    pub threads: Option<u16>,
    /// The fights that a job in rounds has stopped for.
    wanted: Mutex<Vec<Batch>>,
}

#[pymethods]
impl Options {
    #[new]
    fn new(
        runs: &Any<'_>,
        seed: &Any<'_>,
        target_error: &Any<'_>,
        threads: &Any<'_>,
        language: &Any<'_>,
    ) -> Done<Self> {
        let runs = optional("runs", runs, |name, runs| whole(name, runs, RunOptions::RUNS))?;
        let threads = optional("threads", threads, |name, threads| {
            whole(name, threads, 1..=Workers::MOST.into())
        })?;
        let language = match text("language", language)?.as_str() {
            "en" => Language::English,
            "ko" => Language::Korean,
            _ => return Err(wrong("language", language, &text!("'en' or 'ko'")).into()),
        };
        let mut run = RunOptions::default()
            .seed(whole("seed", seed, 0..=u64::MAX)?)
            .runs(runs.unwrap_or(0))
            .language(language);
        run.target_error = optional("target_error", target_error, |name, value| {
            let (error, range) = (number(name, value)?, RunOptions::TARGET_ERRORS);
            let wanted =
                text!("a share from {start} to {end}", start = range.start(), end = range.end());
            if range.contains(&error) { Ok(error) } else { Err(wrong(name, value, &wanted).into()) }
        })?;
        Ok(Self { run, threads: threads.map(|threads| threads as u16), wanted: Mutex::default() })
    }

    /// The same options, for a job whose fights are played elsewhere. It gives `null` until it has had them all.
    fn in_rounds(&self) -> Self {
        let mut run = self.run.clone();
        run.memo = Some(Arc::default());
        Self { run, threads: self.threads, wanted: Mutex::default() }
    }

    /// The fights that the last round lacked, in about `parts` batches of at most about `most` fights.
    fn wanted(&self, parts: u64, most: u64) -> Vec<String> {
        let batches =
            std::mem::take(&mut *self.wanted.lock().unwrap_or_else(PoisonError::into_inner));
        let size = (batches.iter().map(Batch::fights).sum::<u64>() / parts.max(1)).min(most);
        batches
            .into_iter()
            .flat_map(|batch| batch.split(size))
            .map(|batch| to_json(&batch))
            .collect()
    }

    fn take_in(&self, played: &str) -> Done<()> {
        let played = from_json(played)?;
        if let Some(memo) = &self.run.memo {
            memo.take_in(played);
        }
        Ok(())
    }
}

impl Options {
    /// Runs a job, and gives its result as JSON.
    pub fn document<T: Serialize>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&RunOptions) -> Result<T, Diagnostics> + Send,
    ) -> Done<String> {
        run(py, self.threads, || {
            let round = match &self.run.memo {
                Some(memo) => memo.round(|| job(&self.run))?,
                None => Round::Done(job(&self.run)?),
            };
            Ok(match round {
                Round::Done(result) => to_json(&result),
                Round::Wants(batches) => {
                    *self.wanted.lock().unwrap_or_else(PoisonError::into_inner) = batches;
                    to_json(&())
                }
            })
        })
    }
}

/// If a signal handler raises, the job is cancelled, and has stopped by the time that this returns.
/// Each job has threads of its own, since a shared pool would not survive a `fork`.
pub fn run<T: Send>(
    py: Python<'_>,
    threads: Option<u16>,
    job: impl FnOnce() -> Result<T, Diagnostics> + Send,
) -> Done<T> {
    py.detach(|| {
        let workers = &Workers::new(threads)?;
        let (running, ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let thread = scope.spawn(move || {
                let _running = running;
                workers.run(job)
            });
            let mut signals = Ok(());
            while signals.is_ok()
                && ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout)
            {
                // There is no Python to attach to once it has begun to exit.
                signals = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
            }
            workers.cancel();
            let result = thread.join().unwrap_or_else(|_| {
                let remedy = text!("report it, with the message on standard error");
                let message = text!("Sonmat has a bug");
                Err(Diagnostics::of_error("internal-error", Place::default(), message, remedy))
            });
            signals?;
            Ok(result?)
        })
    })
}
