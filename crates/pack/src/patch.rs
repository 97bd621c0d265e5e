//! A list of changes: written by the tuner, laid over a pack, or applied to its files.

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_tables::{Settings, Source};

use crate::{Draft, Pack};

const FORMAT: i64 = 1;

/// Changes to a pack's values.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    format: i64,
    /// The changes, in order.
    #[serde(default)]
    pub changes: Vec<Change>,
}

/// One value, before and after.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Change {
    /// Its address.
    pub path: String,
    /// What it was.
    pub from: f64,
    /// What it becomes.
    pub to: f64,
    /// For an imported pack, what to edit in the export or its profile.
    pub source: Option<SourceChange>,
}

/// A change in the terms of the data that a pack was imported from.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SourceChange {
    /// The file.
    pub file: String,
    /// The table or asset.
    pub table: Option<String>,
    /// The row.
    pub row: Option<String>,
    /// The row's line, which tells it from others of its name.
    pub line: Option<u32>,
    /// The field, or the profile's setting.
    pub field: Option<String>,
    /// The field's value before, where the pack's follows it in proportion.
    pub from: Option<f64>,
    /// The field's value after.
    pub to: Option<f64>,
}

impl Patch {
    /// A patch of these changes.
    pub fn new(changes: Vec<Change>) -> Self {
        Self { format: FORMAT, changes }
    }

    /// Reads a patch's text. `file` names it in messages.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostics> {
        Self::of(&Settings::parse(file, text)?)
    }

    /// Reads a patch's file.
    pub fn read(source: &dyn Source, file: &str) -> Result<Self, Diagnostics> {
        Self::of(&Settings::read(source, file)?)
    }

    fn of(settings: &Settings) -> Result<Self, Diagnostics> {
        settings.check_format(FORMAT)?;
        settings.deserialize()
    }

    /// The patch as a file's text.
    pub fn to_toml(&self) -> String {
        let body = toml::to_string(self).expect("a patch holds only texts and numbers");
        format!("# Lay this over the data with `--patch`.\n{body}")
    }
}

impl Change {
    /// Whether a value is the one that this change starts from, or the one that it has already led to.
    pub(crate) fn fits(&self, value: f64) -> bool {
        [self.from, self.to].iter().any(|known| (known - value).abs() <= 1e-9 * known.abs())
    }
}

impl Draft {
    /// Lays a patch over the draft. A value that is no longer the one that the patch was made for is an error.
    pub fn overlay(&mut self, patch: &Patch, file: &str) -> Result<(), Diagnostics> {
        let mut failures = Diagnostics::default();
        for change in &patch.changes {
            let place = Place::file(file).address(&change.path);
            match self.number(&change.path) {
                Ok(value) if change.fits(value) => {
                    self.set(&change.path, &change.to.to_string())?
                }
                Ok(value) => {
                    let message = text!(
                        "the patch changes `{path}` from {from}, but it is {value} now",
                        path = change.path,
                        from = change.from,
                        value
                    );
                    failures.error(
                        "stale-patch",
                        place,
                        message,
                        text!("tune again, or correct the patch's `from`"),
                    );
                }
                Err(errors) => errors
                    .iter()
                    .for_each(|error| failures.push(error.clone()).place = place.clone()),
            }
        }
        if failures.has_errors() { Err(failures) } else { Ok(()) }
    }
}

impl Pack {
    /// A change to one of this pack's values, with where to make it in the export that the pack came from.
    pub fn change(&self, path: &str, from: f64, to: f64) -> Change {
        let source = self.sources.get(path).map(|source| {
            let scaled = |value: f64| {
                let own = crate::without_noise(value * source.scale? + source.offset);
                // A scale such as 1/3 is rounded, and must not leave a fraction in an integer.
                let whole = sonmat_formula::round(own);
                Some(if source.is_whole && (own - whole).abs() < 1e-6 { whole } else { own })
            };
            let (table, row, field) =
                (source.table.clone(), source.row.clone(), source.field.clone());
            SourceChange {
                file: source.file.clone(),
                table,
                line: source.line.filter(|_| row.is_some()),
                row,
                field,
                from: scaled(from),
                to: scaled(to),
            }
        });
        Change { path: path.to_owned(), from, to, source }
    }
}
