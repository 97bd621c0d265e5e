//! Doing a job again when its files change. Polling works on network drives too, where change events do not.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sonmat::Source;
use sonmat_tables::Folder;

use crate::files::REPORTS;
use crate::results::CHECKSUMS;

const POLL: Duration = Duration::from_millis(250);

type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

/// Runs `job` now and after each change. What it writes into `own` is no change.
pub fn repeat(watched: &[&Path], own: &Path, mut job: impl FnMut()) -> ! {
    loop {
        let mut seen = stamps(watched, own);
        job();
        let mut changed = false;
        // An export writes several files, so wait until they have been still for a moment.
        loop {
            std::thread::sleep(POLL);
            let now = stamps(watched, own);
            if changed && now == seen {
                break;
            }
            changed |= now != seen;
            seen = now;
        }
    }
}

fn stamps(watched: &[&Path], own: &Path) -> Stamps {
    let within = |path: &&Path| {
        let folder = sonmat_pack::folder_of(path).unwrap_or(path);
        let names = Folder::new(Path::new(".").join(folder))
            .names()
            .unwrap_or_default()
            .into_iter()
            .filter(|name| !name.is_empty());
        let is_data = |name: &String| !name.starts_with(REPORTS);
        let data = names
            .filter(is_data)
            .map(|name| folder.join(name))
            .filter(|file| !is_written(file, own));
        data.chain(path.is_file().then(|| path.to_path_buf())).collect::<Vec<_>>()
    };
    let stamp = |path: PathBuf| {
        let stamp =
            path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())));
        (path, stamp)
    };
    watched.iter().flat_map(within).map(stamp).collect()
}

/// Whether a file is one that a report consists of. The report's folder may be the data's own.
fn is_written(file: &Path, own: &Path) -> bool {
    let Some(name) = file
        .canonicalize()
        .ok()
        .zip(own.canonicalize().ok())
        .and_then(|(file, own)| Some(file.strip_prefix(own).ok()?.to_owned()))
    else {
        return false;
    };
    let is_document =
        name.extension().is_some_and(|extension| extension == "md" || extension == "html");
    is_document
        || (name.starts_with("pack") && own.join("pack").join(CHECKSUMS).exists())
        || name == Path::new("analysis.json")
        || name == Path::new("proposals.toml")
}
