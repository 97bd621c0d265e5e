//! Threads for the lab's jobs, which another thread can stop.

use std::cell::OnceCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::{ThreadPool, ThreadPoolBuilder};
use sonmat_diagnostics::{Diagnostics, Place, Text, text};

thread_local! {
    /// The flag of the workers that this thread is one of, so that no job has to pass it down.
    static CANCELLED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// What a cancelled job unwinds with. It is no error value, since searches pass over candidates that fail.
struct Cancelled;

/// A pool of threads on which any job of the lab can be cancelled.
#[derive(Debug)]
pub struct Workers {
    pool: ThreadPool,
    cancelled: Arc<AtomicBool>,
}

impl Workers {
    /// The most threads that a user may ask for.
    pub const MOST: u16 = 1024;

    /// Starts this many threads, or one for each core.
    pub fn new(threads: Option<u16>) -> Result<Self, Diagnostics> {
        let cancelled = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&cancelled);
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.map_or(0, usize::from))
            .start_handler(move |_| CANCELLED.with(|own| _ = own.set(Arc::clone(&flag))))
            .build()
            .map_err(|error| {
                let message =
                    text!("the threads cannot be started: {error}", error = Text::relayed(error));
                Diagnostics::of_error(
                    "no-threads",
                    Place::default(),
                    message,
                    text!("ask for fewer"),
                )
            })?;
        Ok(Self { pool, cancelled })
    }

    /// Runs a job. If it is cancelled, this fails once all of its work has stopped.
    pub fn run<T: Send>(
        &self,
        job: impl FnOnce() -> Result<T, Diagnostics> + Send,
    ) -> Result<T, Diagnostics> {
        // A job only reads its pack, so unwinding leaves nothing half changed.
        match panic::catch_unwind(AssertUnwindSafe(|| self.pool.install(job))) {
            Ok(result) => result,
            Err(cause) if cause.is::<Cancelled>() => Err(Diagnostics::of_error(
                "cancelled",
                Place::default(),
                text!("the job was cancelled"),
                text!("run it again"),
            )),
            Err(cause) => panic::resume_unwind(cause),
        }
    }

    /// Stops every job of these workers, now and later, within a few dozen fights.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Leaves the current job if it has been cancelled. In a build that cannot unwind, the job goes on.
    pub fn stop_if_cancelled() {
        let is_cancelled =
            CANCELLED.with(|own| own.get().is_some_and(|flag| flag.load(Ordering::Relaxed)));
        if is_cancelled && cfg!(panic = "unwind") {
            // Unlike `panic!`, this prints nothing.
            panic::resume_unwind(Box::new(Cancelled));
        }
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    #[test]
    fn cancelling_stops_an_endless_job_and_no_other_workers() {
        let [workers, others] = [(); 2].map(|()| Workers::new(Some(3)).unwrap());
        let endless = workers.run(|| {
            (0..u64::MAX).into_par_iter().panic_fuse().for_each(|step| {
                Workers::stop_if_cancelled();
                if step == 1000 {
                    workers.cancel();
                }
            });
            Ok(())
        });
        assert_eq!(endless.unwrap_err()[0].code, "cancelled");
        let other = others.run(|| {
            Workers::stop_if_cancelled();
            Ok(7)
        });
        assert_eq!(other, Ok(7));
    }

    #[test]
    #[should_panic(expected = "a bug")]
    fn a_panic_is_not_taken_for_cancelling() {
        let _ = Workers::new(Some(1)).unwrap().run::<()>(|| panic!("a bug"));
    }
}
