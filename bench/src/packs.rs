//! Packs that are another pack with rows added, and fights played in this process.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use sonmat_engine::{Battle, Discard, fight_seed};
use sonmat_pack::Draft;
use sonmat_tables::Folder;
use tempfile::TempDir;

use crate::measure::cpu_seconds;

/// A copy of a pack, in a temporary folder.
pub struct Variant(TempDir);

impl Variant {
    pub fn of(folder: &str) -> Result<Self> {
        let copy = tempfile::tempdir()?;
        for file in fs::read_dir(folder)? {
            let file = file?;
            if file.file_type()?.is_file() {
                fs::copy(file.path(), copy.path().join(file.file_name()))?;
            }
        }
        Ok(Self(copy))
    }

    pub fn from_files(files: &[(&str, &str)]) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        files.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Adds lines to a section of the manifest.
    pub fn with_setting(self, section: &str, lines: &str) -> Result<Self> {
        let (path, title) = (self.path().join("sonmat.toml"), format!("[{section}]\n"));
        let text = fs::read_to_string(&path)?;
        let (before, after) = text.split_once(&title).unwrap_or((&text, ""));
        fs::write(path, format!("{before}{title}{lines}\n{after}"))?;
        Ok(self)
    }

    /// Adds a file to a table, which the pack may have already.
    pub fn with_rows(self, table: &str, rows: &str) -> Result<Self> {
        fs::write(self.path().join(format!("more-{table}.csv")), rows)?;
        let path = self.path().join("sonmat.toml");
        let (text, own) = (fs::read_to_string(&path)?, format!("{table} = \"{table}.csv\""));
        if !text.contains(&own) {
            return self.with_setting("tables", &format!("{table} = \"more-{table}.csv\""));
        }
        let both = format!("{table} = [\"{table}.csv\", \"more-{table}.csv\"]");
        fs::write(path, text.replace(&own, &both))?;
        Ok(self)
    }

    pub fn battle(&self, a: &str, b: &str) -> Result<Battle> {
        let pack = Draft::read(&Folder::new(self.path())).and_then(|draft| draft.compile());
        let pack = pack.map_err(|faults| anyhow!("{faults}"))?;
        ensure!(pack.is_sound(), "{}", pack.findings);
        let setup = pack.versus(a, b).map_err(|fault| anyhow!("{fault}"))?;
        Ok(Battle::new(pack.rules.clone(), setup, 0)?)
    }
}

/// A header, and a row for each number below `count`.
pub fn rows(header: &str, count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).fold(format!("{header}\n"), |text, place| text + &row(place) + "\n")
}

/// The CPU seconds of one fight, as a mean over `fights`.
pub fn cost(battle: &mut Battle, fights: u64) -> Result<f64> {
    let (played, seconds) = cpu_seconds(|| {
        (0..fights).try_for_each(|index| {
            battle.reset(fight_seed(1, index))?;
            battle.finish(&mut Discard).map(drop)
        })
    });
    played?;
    Ok(seconds / fights as f64)
}
