use std::collections::BTreeMap;
use std::io;

use sonmat_diagnostics::{Diagnostics, Place, Text, nearest, text};

use crate::limits;

/// Named bytes. Loaders read from one of these, so they also run where there is no file system.
pub trait Source {
    /// The bytes under a name. Names use `/` between folders.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Every name, sorted.
    fn names(&self) -> io::Result<Vec<String>>;

    /// Whether there is anything under a name, readable or not.
    fn has(&self, name: &str) -> bool {
        !self.read(name).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    /// The bytes under a name, or a message that says why not.
    fn bytes(&self, name: &str) -> Result<Vec<u8>, Diagnostics> {
        let too_large = || {
            let what =
                text!("`{name}` is over {size}", name, size = limits::size(limits::FILE_BYTES));
            Err(limits::exceeded(Place::file(name), what))
        };
        match self.read(name) {
            Ok(bytes) if bytes.len() > limits::FILE_BYTES => too_large(),
            Ok(bytes) => Ok(bytes),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => too_large(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let near = nearest(name, self.names().unwrap_or_default());
                let remedy = near.map_or_else(
                    || text!("add the file, or correct its name"),
                    |near| text!("did you mean `{near}`?", near),
                );
                Err(Diagnostics::of_error(
                    "missing-file",
                    Place::file(name),
                    text!("there is no file `{name}`", name),
                    remedy,
                ))
            }
            Err(error) => Err(Diagnostics::of_error(
                "unreadable-file",
                Place::file(name),
                text!("`{name}` cannot be read: {error}", name, error = Text::relayed(error)),
                text!(
                    "check that it is a file, that you may read it, and that no other program has locked it"
                ),
            )),
        }
    }
}

/// Files held in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(name.into(), bytes.into());
    }

    /// Each file's name and bytes, sorted by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }
}

impl<N: Into<String>, B: Into<Vec<u8>>> FromIterator<(N, B)> for Files {
    fn from_iter<I: IntoIterator<Item = (N, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect())
    }
}

impl Source for Files {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.get(name).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.keys().cloned().collect())
    }
}
