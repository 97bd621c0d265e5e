//! Doing a job again when its files change. Polling works on network drives too, where change events do not.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sonmat::Source;
use sonmat_tables::Folder;

use crate::analyze::{FIGURES, PACK_COPY, PROPOSALS};
use crate::files::REPORTS;
use crate::findings::RECORDINGS;
use crate::results::CHECKSUMS;

const POLL: Duration = Duration::from_millis(250);

type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

/// Runs `job` now and after each change. The report that it writes into `out` does not count as one.
pub fn repeat(watched: &[&Path], out: &Path, mut job: impl FnMut()) -> ! {
    loop {
        let mut seen = stamps(watched, out);
        job();
        let mut changed = false;
        // An export writes several files, so wait until they have been still for a moment.
        loop {
            std::thread::sleep(POLL);
            let now = stamps(watched, out);
            if changed && now == seen {
                break;
            }
            changed |= now != seen;
            seen = now;
        }
    }
}

fn stamps(watched: &[&Path], out: &Path) -> Stamps {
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
            .filter(|file| !is_part_of_report(file, out));
        data.chain(path.is_file().then(|| path.to_path_buf())).collect::<Vec<_>>()
    };
    let stamp = |path: PathBuf| {
        let stamp =
            path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())));
        (path, stamp)
    };
    watched.iter().flat_map(within).map(stamp).collect()
}

/// The report's folder may be the data's folder, or lie inside it.
fn is_part_of_report(file: &Path, out: &Path) -> bool {
    let Some(name) = file
        .canonicalize()
        .ok()
        .zip(out.canonicalize().ok())
        .and_then(|(file, out)| Some(file.strip_prefix(out).ok()?.to_owned()))
    else {
        return false;
    };
    let is_document =
        name.extension().is_some_and(|extension| extension == "md" || extension == "html");
    is_document
        || name.starts_with(RECORDINGS)
        || (name.starts_with(PACK_COPY) && out.join(PACK_COPY).join(CHECKSUMS).exists())
        || name == Path::new(FIGURES)
        || name == Path::new(PROPOSALS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::write_file;

    #[test]
    fn a_findings_recording_inside_the_watched_folder_is_no_change() {
        let data = tempfile::tempdir().expect("a folder");
        let (watched, out) = ([data.path()], data.path().join("out"));
        let before = stamps(&watched, &out);
        write_file(&out.join("findings/1-endless-loop.json"), b"{}").expect("a recording");
        assert_eq!(stamps(&watched, &out), before);
        write_file(&data.path().join("units.csv"), b"id").expect("a table");
        assert_ne!(stamps(&watched, &out), before);
    }
}
