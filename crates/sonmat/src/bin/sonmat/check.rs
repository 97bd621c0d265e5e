//! `sonmat check`

use std::collections::BTreeMap;

use serde_json::json;
use sonmat::{Diagnostics, Severity};
use sonmat_diagnostics::{Text, text};
use sonmat_lab::JSON_FORMAT;
use sonmat_pack::{Draft, folder_of};
use sonmat_tables::Folder;

use crate::args::Input;
use crate::output::Output;
use crate::{Outcome, Verdict};

pub fn run(input: &Input, output: &Output) -> Outcome {
    let (counts, diagnostics) = match input.loading.loader().keep_going().open(&input.path) {
        Ok(pack) => (pack.counts(), pack.check()),
        Err(diagnostics) => {
            // A pack's rows can be counted even when they make no rules.
            let draft = folder_of(&input.path).and_then(|folder| Draft::read(&Folder::new(folder)));
            (draft.map(|draft| draft.counts()).unwrap_or_default(), diagnostics)
        }
    };
    output.all_messages(&diagnostics);
    output.result(
        &json!({"format": JSON_FORMAT, "counts": counts, "diagnostics": output.translated(&diagnostics)}),
        || summary(&counts, &diagnostics).render(output.language),
    )?;
    Ok(Verdict::failed_if(diagnostics.has_errors()))
}

pub fn summary(counts: &BTreeMap<String, usize>, diagnostics: &Diagnostics) -> Text {
    let errors = match diagnostics.count(Severity::Error) {
        1 => text!("1 error"),
        count => text!("{count} errors", count),
    };
    let warnings = match diagnostics.count(Severity::Warning) {
        1 => text!("1 warning"),
        count => text!("{count} warnings", count),
    };
    let rows: Vec<String> = counts.iter().map(|(table, rows)| format!("{table} {rows}")).collect();
    if rows.is_empty() {
        text!("{errors}, {warnings}.", errors, warnings)
    } else {
        text!("{errors}, {warnings}. Rows: {rows}.", errors, warnings, rows = rows.join(", "))
    }
}
