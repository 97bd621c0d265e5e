use std::fmt;

use serde::Serialize;

/// Where something stands in a user's files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The file, relative to the folder that was loaded.
    pub file: Option<String>,
    /// The line, counted from 1.
    pub line: Option<u32>,
    /// In a workbook, the cell, such as `Units!C7`. The line is then its row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<String>,
    /// The value's address, such as `units.ogre.atk`, or as much of it as is known.
    pub address: Option<String>,
}

impl Place {
    /// A whole file.
    pub fn file(file: impl Into<String>) -> Self {
        Self { file: Some(file.into()), ..Self::default() }
    }

    /// The same place, on a given line.
    pub fn line(mut self, line: u32) -> Self {
        self.line = Some(line);
        self
    }

    /// The same place, at a given address.
    pub fn address(mut self, address: impl Into<String>) -> Self {
        self.address = Some(address.into());
        self
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, &self.cell, self.line) {
            (Some(file), Some(cell), _) => write!(f, "{file}:{cell}")?,
            (Some(file), None, Some(line)) => write!(f, "{file}:{line}")?,
            (Some(file), None, None) => write!(f, "{file}")?,
            (None, ..) => return write!(f, "{}", self.address.as_deref().unwrap_or_default()),
        }
        self.address.as_ref().map_or(Ok(()), |address| write!(f, " ({address})"))
    }
}
