//! `sonmat import --suggest-profile`

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;
use sonmat::{Diagnostics, Files, Text, text};
use sonmat_lab::JSON_FORMAT;
use sonmat_pack::import::Importer;
use sonmat_pack::{Draft, folder_of};
use sonmat_report::printable;
use sonmat_tables::Folder;
use sonmat_unreal::{PROFILE, Profile};

use crate::files::write_folder;
use crate::import::{Arguments, not_an_export};
use crate::inspect::layouts_in;
use crate::output::Output;
use crate::{Outcome, Verdict};

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let folder = folder_of(&args.path)?;
    if folder.join(sonmat_pack::MANIFEST).is_file() {
        return Err(not_an_export());
    }
    // A profile that is there may be needed to read the files at all.
    let own = Some(folder.join(PROFILE)).filter(|path| path.is_file());
    let (layouts, section) = layouts_in(args.profile.as_deref().or(own.as_deref()))?;
    let (source, mut findings) = (Folder::new(folder), Diagnostics::default());
    let mut suggestion = sonmat_unreal::suggest_profile(&source, &layouts, &mut findings)?;
    if !section.is_empty() {
        suggestion.profile += &format!("\n{section}");
    }

    let target = args.out.as_ref().map(|out| match out.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("toml") => out.clone(),
        _ => out.join(PROFILE),
    });
    let name = target.as_deref().unwrap_or(Path::new(PROFILE)).to_string_lossy();
    let file = |text: &str| Files::from_iter([(name.as_ref(), text)]);
    let (counts, faults) = try_out(&file(&suggestion.profile), &name, &source);
    findings.append(faults);
    findings.tidy();
    let error = findings.first().filter(|_| findings.has_errors());
    error.iter().for_each(|error| suggestion.mark_failing(error));
    if target.is_some() {
        write_folder(Path::new(""), &file(&suggestion.profile), args.force)?;
    }
    output.messages(&findings);

    let (summary, language) = (crate::check::summary(&counts, &findings), output.language);
    let verdict = match error {
        Some(_) => text!("As it stands, it FAILS with {summary}", summary),
        None => text!("As it stands, it imports with {summary}", summary),
    };
    let doubts = suggestion.undecided.iter().map(|open| {
        let candidates = match open.candidates.is_empty() {
            true => text!("see its comment"),
            false => Text::join(&open.candidates, " | "),
        };
        text!("  check {setting}: {candidates}", setting = open.setting, candidates)
    });
    let lines = [verdict].into_iter().chain(doubts).map(|own| printable(&own.render(language)));
    let lines = Text::join(lines, "\n");
    let document = json!({
        "format": JSON_FORMAT, "profile": suggestion.profile, "undecided": suggestion.undecided,
        "fails": error.is_some(), "counts": counts, "diagnostics": output.translated(&findings),
    });
    match &target {
        Some(target) => output.result(&document, || {
            text!("Wrote {file}. {lines}", file = target.display(), lines).render(language)
        })?,
        None => {
            output.result(&document, || suggestion.profile.trim_end().to_owned())?;
            output.tell(lines);
            let folder = folder.display();
            output.tell(text!("To save it beside the data, add `--out {folder}`.", folder));
        }
    }
    Ok(Verdict::Passed)
}

/// The rows of the pack that a profile makes, and all that importing and compiling it find.
fn try_out(
    files: &Files,
    profile: &str,
    source: &Folder,
) -> (BTreeMap<String, usize>, Diagnostics) {
    let imported = match Profile::read(files, profile).and_then(|profile| profile.import(source)) {
        Ok(imported) => imported,
        Err(failure) => return (BTreeMap::new(), failure),
    };
    let (draft, mut findings) = (imported.draft(), imported.findings);
    let counts = draft.as_ref().map(Draft::counts).unwrap_or_default();
    findings.append(
        draft.and_then(Draft::compile).map_or_else(|failure| failure, |pack| pack.findings),
    );
    (counts, findings)
}
