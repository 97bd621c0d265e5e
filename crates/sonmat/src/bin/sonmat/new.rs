//! `sonmat new`

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use sonmat::Files;
use sonmat_diagnostics::text;
use sonmat_lab::JSON_FORMAT;
use sonmat_tables::marked_as_utf8;

use crate::files::write_folder;
use crate::output::Output;
use crate::{Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    /// The folder to make
    folder: PathBuf,
    /// The example to start from
    #[arg(long, value_name = "NAME", default_value = "duel")]
    template: Template,
    /// Replace files that are there with other contents
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Template {
    /// A pack of three fighters who trade blows
    Duel,
    /// An auto-battler: six base stats, equipment, magic and a ladder of monsters
    Idle,
    /// An action game: space, projectiles, combos and feel
    Arena,
    /// A creature RPG in turns: 100 species, maps, trainers and quests
    Creatures,
    /// A raid: twelve heroes with threat, shields and revival, against three bosses
    Raid,
    /// Five a side on an action gauge, with rows, ultimates, counters and extra turns
    Gacha,
    /// An action RPG's horde: auras, chain lightning and items with rolled affixes
    Horde,
    /// A studio's own sheets, with link tables and waves, and the profile that reads them
    Sheets,
    /// An Unreal export of ten characters, with its profile
    Roster,
    /// CSV and .t3d files as Unreal's editor exports them, with no profile yet
    Editor,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let example = match args.template {
        Template::Duel => sonmat_examples::DUEL,
        Template::Idle => sonmat_examples::IDLE,
        Template::Arena => sonmat_examples::ARENA,
        Template::Creatures => sonmat_examples::CREATURES,
        Template::Raid => sonmat_examples::RAID,
        Template::Gacha => sonmat_examples::GACHA,
        Template::Horde => sonmat_examples::HORDE,
        Template::Sheets => sonmat_examples::SHEETS,
        Template::Roster => sonmat_examples::ROSTER,
        Template::Editor => sonmat_examples::EDITOR,
    };
    let for_excel = |&(name, bytes): &(&'static str, &[u8])| {
        (name, if name.ends_with(".csv") { marked_as_utf8(bytes.to_vec()) } else { bytes.to_vec() })
    };
    let files: Files = example.iter().map(for_excel).collect();
    write_folder(&args.folder, &files, args.force)?;
    let names: Vec<&str> = files.iter().map(|(name, _)| name).collect();
    let folder = args.folder.display();
    let next = match args.template {
        Template::Editor => format!("import {folder} --suggest-profile --out {folder}"),
        _ => format!("analyze {folder}"),
    };
    output.result(&serde_json::json!({"format": JSON_FORMAT, "files": names}), || {
        text!(
            "Wrote {list} to {folder}. Next: sonmat {next}",
            list = names.join(", "),
            folder,
            next
        )
        .render(output.language)
    })?;
    Ok(Verdict::Passed)
}
