use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};

/// A setting that the profile has got wrong. It has been reported, and the import cannot go on.
pub struct Stop;

/// Why a row, or one of its values, cannot be used.
#[derive(Clone, Debug)]
pub struct RowFault {
    /// The diagnostic's code.
    pub code: &'static str,
    /// What is wrong, as in "it has no id".
    pub what: Text,
    /// How to fix it.
    pub remedy: Text,
    /// The field at fault, which may be in a joined row.
    pub at: Option<Box<Place>>,
}

impl RowFault {
    /// The code for a field that a row lacks.
    pub const MISSING: &'static str = "missing-value";

    /// A fault of the row as a whole.
    pub fn new(code: &'static str, what: Text, remedy: Text) -> Self {
        Self { code, what, remedy, at: None }
    }

    pub(crate) fn no_level(path: &str) -> Self {
        Self::new(
            "missing-setting",
            text!("its `{path}` goes by level, and no level is given", path),
            text!("set `levels.level` in the profile, or `level` for this table"),
        )
    }

    /// For a field that a row lacks, which may be its missing parent's.
    pub fn lacks(path: &str, missing_parent: Option<&str>) -> Self {
        let cause = missing_parent
            .map(|name| text!(", and the defaults of `{name}` are not in the export", name));
        let remedy = text!(
            "add the field to the row, or say what it means when empty, as in `empty.{path} = 0`",
            path
        );
        Self::new(
            Self::MISSING,
            text!("it has no `{path}`{cause}", path, cause = cause.unwrap_or_default()),
            remedy,
        )
    }

    /// For a value that should be a number.
    pub fn not_a_number(path: &str, written: &Value) -> Self {
        let (what, remedy) = written
            .as_str()
            .and_then(sonmat_tables::doubt_about)
            .unwrap_or((text!("not a number"), text!("correct the field")));
        let shown: String = written.to_string().chars().take(80).collect();
        Self::new(
            "not-a-number",
            text!("its `{path}` is {shown}, which is {what}", path, shown, what),
            remedy,
        )
    }

    /// Reports that `subject` is left out for this reason.
    pub fn report(self, subject: &Text, mut place: Place, findings: &mut Diagnostics) {
        if let Some(at) = self.at {
            (place.file, place.line, place.cell) = (at.file, at.line, at.cell);
        }
        findings.error(
            self.code,
            place,
            text!("{subject} is left out: {what}", subject, what = self.what),
            self.remedy,
        );
    }
}
