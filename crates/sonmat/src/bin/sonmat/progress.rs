//! A progress bar on standard error, for runs long enough to need one.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use sonmat::{Language, Progress};
use sonmat_diagnostics::text;

use crate::output::Output;

const SHOW_AFTER: Duration = Duration::from_millis(400);

pub struct Bar {
    bar: ProgressBar,
    started: Instant,
    shown: std::sync::Once,
    output: Output,
}

impl Bar {
    pub fn new(language: Language) -> Self {
        let left = text!("{time} left", time = "{eta}").render(language);
        let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{percent:>3}}%  {left}"))
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            bar: ProgressBar::hidden().with_style(style),
            started: Instant::now(),
            shown: std::sync::Once::new(),
            output: Output::new(false, None).in_language(language),
        }
    }
}

impl Progress for Bar {
    fn begin(&self, total: u64) {
        self.bar.set_length(total);
        self.bar.reset();
    }

    fn advance(&self, done: u64) {
        if self.started.elapsed() > SHOW_AFTER {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(done);
    }

    fn note(&self, text: &str) {
        self.bar.suspend(|| {
            self.output.tell(text!("note: {note}", note = sonmat_report::printable(text)))
        });
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
