//! The assets of one kind, and finding the one that a reference names.

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, text};

use super::{ObjectPath, Stored};

/// Why a reference names no one asset.
pub(crate) enum Unresolved {
    /// `namesakes` are the packages of other assets that have its name.
    Missing { namesakes: Vec<String> },
    /// Several assets have its name, and none has its path.
    Ambiguous { places: Vec<String> },
    /// Several files claim its path, and they differ.
    Contested { places: Vec<String> },
}

struct Entry {
    package: Box<str>,
    asset: Stored,
    /// Where another version is that has as good a claim to the path.
    rival: Option<Box<str>>,
}

#[derive(Default)]
pub(crate) struct Assets {
    entries: Vec<Entry>,
    by_package: BTreeMap<String, usize>,
    by_name: BTreeMap<String, Vec<usize>>,
}

impl Assets {
    /// Of two assets with one path, the one whose file is named after it is kept, and the other is taken for a backup.
    pub(super) fn add(&mut self, path: ObjectPath, asset: Stored, findings: &mut Diagnostics) {
        let index =
            *self.by_package.entry(path.package.to_lowercase()).or_insert(self.entries.len());
        let Some(known) = self.entries.get_mut(index) else {
            let named = self.by_name.entry(path.name.to_lowercase()).or_default();
            named.reserve_exact(usize::from(named.is_empty()));
            named.push(index);
            return self.entries.push(Entry { package: path.package.into(), asset, rival: None });
        };
        let is_original = |asset: &Stored| is_named_after(asset.file(), &asset.name);
        let is_decided = is_original(&asset) != is_original(&known.asset);
        let other = if is_decided && is_original(&asset) {
            known.rival = None;
            std::mem::replace(&mut known.asset, asset)
        } else {
            asset
        };
        let message = text!(
            "`{name}` is here and at {place}",
            name = other.name,
            place = known.asset.place()
        );
        let remedy = text!("remove the one that is out of date");
        if other.has_text_of(&known.asset) {
            findings.note("duplicate-id", other.place(), message, text!("remove one of them"));
        } else if is_decided {
            let message =
                text!("{message}; the one here is taken for a backup, and left out", message);
            findings.warning("duplicate-id", other.place(), message, remedy);
        } else {
            known.rival = Some(other.place().to_string().into());
            let message = text!("{message}, and they differ, so neither is used", message);
            findings.warning("duplicate-id", other.place(), message, remedy);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Stored> {
        self.entries.iter().map(|entry| &entry.asset)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether any asset has the path or its name.
    pub fn knows(&self, path: &ObjectPath) -> bool {
        self.by_name.contains_key(&path.name.to_lowercase())
            || self.by_package.contains_key(&path.package.to_lowercase())
    }

    pub fn find(&self, path: &ObjectPath) -> Result<&Stored, Unresolved> {
        let entry = self.entry(path)?;
        match &entry.rival {
            None => Ok(&entry.asset),
            Some(rival) => Err(Unresolved::Contested {
                places: vec![entry.asset.place().to_string(), rival.to_string()],
            }),
        }
    }

    /// The package of the asset that a path finds by name, where that asset states another.
    pub fn moved_to(&self, path: &ObjectPath) -> Option<&str> {
        self.entry(path).ok().filter(|entry| entry.contradicts(path)).map(|entry| &*entry.package)
    }

    /// By the full path, or else by the name among the assets that could be at that path.
    fn entry(&self, path: &ObjectPath) -> Result<&Entry, Unresolved> {
        if let Some(index) = self.by_package.get(&path.package.to_lowercase()) {
            return Ok(&self.entries[*index]);
        }
        let indices = self.by_name.get(&path.name.to_lowercase()).map_or(&[][..], Vec::as_slice);
        let namesakes = indices.iter().map(|index| &self.entries[*index]);
        let mut possible: Vec<&Entry> = (namesakes.clone())
            .filter(|entry| !entry.contradicts(path) || !entry.asset.has_engine_path())
            .collect();
        // Where files state no path, the folders that they were exported to may follow it.
        if possible.iter().all(|entry| !entry.states_path()) {
            let fit = |entry: &&Entry| shared_ending(entry.asset.file(), &path.package);
            let best = possible.iter().map(fit).max();
            possible.retain(|entry| Some(fit(entry)) == best);
        }
        match possible[..] {
            [only] => Ok(only),
            [] => {
                Err(Unresolved::Missing { namesakes: namesakes.map(Entry::whereabouts).collect() })
            }
            _ => Err(Unresolved::Ambiguous {
                places: possible.into_iter().map(Entry::whereabouts).collect(),
            }),
        }
    }
}

impl Entry {
    fn states_path(&self) -> bool {
        self.package.starts_with('/')
    }

    fn contradicts(&self, path: &ObjectPath) -> bool {
        self.states_path()
            && path.package.starts_with('/')
            && !self.package.eq_ignore_ascii_case(&path.package)
    }

    fn whereabouts(&self) -> String {
        if self.states_path() { self.package.to_string() } else { self.asset.file().to_owned() }
    }
}

/// How many of the last parts of a file's path, less its extension, are those of a package.
fn shared_ending(file: &str, package: &str) -> usize {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let parts = stem.rsplit(['/', '\\']).zip(package.rsplit('/'));
    parts.take_while(|(own, other)| own.eq_ignore_ascii_case(other)).count()
}

/// Whether a file has the name that the editor and FModel give to an asset's export.
pub(super) fn is_named_after(file: &str, asset: &str) -> bool {
    shared_ending(file, asset) > 0
}
