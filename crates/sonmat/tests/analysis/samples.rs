//! A shipped game's data, which is not ours to commit. Set `SONMAT_SAMPLES` to the folder that holds it.

use std::path::Path;

use sonmat::{Loader, RunOptions};

use crate::support::*;

#[test]
fn the_palworld_profile_ranks_138_creatures() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES") else {
        return eprintln!("skipped: SONMAT_SAMPLES is not set");
    };
    // The search changes nothing that is checked here, and is slow in a debug build.
    let loader = Loader::new().set("analysis.search_budget", 1);
    let loader = loader.profile(in_repository("profiles/palworld.toml"));
    let pack = loader.open(Path::new(&samples).join("unreal/palworld")).unwrap();
    let analysis = pack.analyze(&RunOptions::default()).unwrap();
    assert_eq!(analysis.characters.len(), 138);
    assert!(analysis.characters.iter().all(|creature| creature.skills.len() == 7));
    finding(&analysis.diagnostics, "assumed-duration", &["1 s"]);

    let sheep = character(&analysis, "SheepBall");
    assert_eq!((sheep.name.as_str(), sheep.role.as_deref()), ("도로롱", Some("Normal")));
    // Cooldowns of 1, 2 and 4 s fill the window with 15, 10 and 5 casts.
    let rotation = 70.0 * (15.0 * 0.35 + 10.0 * 0.25 + 5.0 * 0.35) / 30.0;
    let burst = 70.0 * (0.35 + 0.25 + 0.35 + 1.8 + 0.5 + 0.7 + 1.5) / 15.0;
    assert_all_near(
        &[sheep.sheet.basic, sheep.sheet.rotation, sheep.sheet.burst],
        &[0.0, rotation, burst],
    );
}
