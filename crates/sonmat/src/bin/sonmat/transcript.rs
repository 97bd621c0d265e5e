//! A fight's log on standard output: JSON Lines, or sentences for a designer.

use std::cell::RefCell;

use clap::Args;
use serde_json::{Value, json};
use sonmat::Diagnostics;
use sonmat_lab::JSON_FORMAT;
use sonmat_report::{Narrator, printable};

use crate::output::Output;

#[derive(Args, Clone, Copy)]
pub struct Detail {
    /// Show each hit's arithmetic, step by step
    #[arg(long)]
    explain: bool,
    /// Show every event, also those of walking, windows, shakes and effects
    #[arg(long)]
    all: bool,
}

pub struct Transcript<'t> {
    output: &'t Output,
    detail: Detail,
    narrator: RefCell<Narrator>,
}

impl<'t> Transcript<'t> {
    pub fn start(
        output: &'t Output,
        detail: Detail,
        sides: [&str; 2],
        seed: u64,
    ) -> Result<Self, Diagnostics> {
        let transcript =
            Self { output, detail, narrator: Narrator::new(sides, output.language).into() };
        // A seed can be too large for a JSON reader's numbers.
        transcript.print(&[
            json!({"t": 0.0, "kind": "start", "format": JSON_FORMAT, "seed": seed.to_string()}),
        ])?;
        Ok(transcript)
    }

    pub fn print(&self, entries: &[Value]) -> Result<(), Diagnostics> {
        self.output.stream(|out| match self.output.json {
            true => entries.iter().try_for_each(|entry| writeln!(out, "{entry}")),
            false => Narrator::lines(entries)
                .filter_map(|entry| self.line(entry))
                .try_for_each(|line| writeln!(out, "{line}")),
        })
    }

    fn line(&self, entry: &Value) -> Option<String> {
        let kind = entry["kind"].as_str()?;
        let in_full = || format!("  {kind}: {}", Narrator::fields(entry, 2));
        let sentence = self.narrator.borrow_mut().sentence(entry);
        let mut text = sentence.or_else(|| self.detail.all.then(in_full))?;
        if self.detail.explain && kind == "hit" {
            text += &format!("  [{}]", Narrator::fields(&entry["steps"], 0));
        }
        Some(format!("{:>8.3}  {}", entry["t"].as_f64()?, printable(&text)))
    }
}

/// With `--json`, a failure is one more line.
pub fn failure(diagnostics: &Diagnostics, seconds: f64, output: &Output) {
    output.all_messages(diagnostics);
    if output.json {
        let entry = json!({"t": seconds, "kind": "error", "format": JSON_FORMAT, "diagnostics": output.translated(diagnostics)});
        // The command is failing already, and has said why.
        let _ = output.line(&entry.to_string());
    }
}
