//! `sonmat import --suggest-profile`

use std::path::Path;

use serde_json::json;
use sonmat::{Diagnostics, Files};
use sonmat_lab::JSON_FORMAT;
use sonmat_pack::folder_of;
use sonmat_pack::import::Importer;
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
    let file = Files::from_iter([(name.as_ref(), suggestion.profile.as_str())]);
    if target.is_some() {
        write_folder(Path::new(""), &file, args.force)?;
    }
    let tried = Profile::read(&file, &name).and_then(|profile| profile.import(&source));
    let counts =
        tried.as_ref().ok().and_then(|imported| sonmat_pack::Draft::read(&imported.files).ok());
    let counts = counts.map(|draft| draft.counts()).unwrap_or_default();
    findings.append(tried.map_or_else(|failure| failure, |imported| imported.findings));
    findings.tidy();
    output.messages(&findings);

    let mut lines = vec![format!(
        "As it stands, it imports with {}",
        crate::check::summary(&counts, &findings)
    )];
    lines.extend(suggestion.undecided.iter().map(|open| {
        let candidates = if open.candidates.is_empty() {
            "see its comment".to_owned()
        } else {
            open.candidates.join(" | ")
        };
        printable(&format!("  check {}: {candidates}", open.setting))
    }));
    let document = json!({
        "format": JSON_FORMAT, "profile": suggestion.profile, "undecided": suggestion.undecided,
        "counts": counts, "diagnostics": findings,
    });
    match &target {
        Some(target) => output
            .result(&document, || format!("Wrote {}. {}", target.display(), lines.join("\n")))?,
        None => {
            output.result(&document, || suggestion.profile.trim_end().to_owned())?;
            output.say(&format!(
                "{}\nTo save it beside the data, add `--out {}`.",
                lines.join("\n"),
                folder.display()
            ));
        }
    }
    Ok(Verdict::Passed)
}
