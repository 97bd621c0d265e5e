//! `sonmat new`

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use sonmat::Files;
use sonmat_lab::JSON_FORMAT;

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
    /// An Unreal export of ten characters, with its profile
    Roster,
    /// CSV and .t3d files as Unreal's editor exports them, with no profile yet
    Editor,
}

macro_rules! example {
    ($folder:literal: $($file:literal),*) => {
        [$(($file, &include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/", $folder, "/", $file))[..])),*].into_iter().collect()
    };
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let files: Files = match args.template {
        Template::Duel => example!("duel": "sonmat.toml", "units.csv", "skills.csv"),
        Template::Editor => {
            example!("editor": "DT_Heroes.csv", "DT_Skills.csv", "AM_Combo.t3d", "AM_Cast.t3d")
        }
        Template::Idle => {
            example!("idle": "actions.csv", "encounters.csv", "equipment.csv", "heroes.csv", "items.csv", "modifiers.csv", "monsters.csv", "policies.csv", "skills.csv", "sonmat.toml", "statuses.csv", "teams.csv")
        }
        Template::Arena => {
            example!("arena": "actions.csv", "effects.csv", "modifiers.csv", "policies.csv", "projectiles.csv", "shakes.csv", "shapes.csv", "skills.csv", "sonmat.toml", "statuses.csv", "teams.csv", "triggers.csv", "units.csv")
        }
        Template::Creatures => {
            example!("creatures":
                "actions.csv", "chart.csv", "elements.csv", "encounters.csv", "items.csv",
                "maps.csv", "maps/cave.tmx", "maps/forest.tmx", "maps/snowfield.tmx", "maps/temple.tmx",
                "maps/tiles.png", "maps/tiles.tsx", "maps/village.tmx", "maps/volcano.tmx", "modifiers.csv",
                "npcs.csv", "objectives.csv", "parties.csv", "quests.csv", "skills.csv",
                "sonmat.toml", "species.csv", "statuses.csv", "teams.csv", "trainers.csv",
                "triggers.csv")
        }
        Template::Roster => {
            example!("roster": "profile.toml", "DataTable.json", "AnimMontage.json", "Blueprint.json")
        }
    };
    write_folder(&args.folder, &files, args.force)?;
    let names: Vec<&str> = files.iter().map(|(name, _)| name).collect();
    let folder = args.folder.display();
    let next = match args.template {
        Template::Editor => format!("import {folder} --suggest-profile --out {folder}"),
        _ => format!("analyze {folder}"),
    };
    output.result(&serde_json::json!({"format": JSON_FORMAT, "files": names}), || {
        format!("Wrote {} to {folder}. Next: sonmat {next}", names.join(", "))
    })?;
    Ok(Verdict::Passed)
}
