use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place};

/// A setting that the profile has got wrong. It has been reported, and the import cannot go on.
pub struct Stop;

/// Why a row, or one of its values, cannot be used.
#[derive(Clone, Debug)]
pub struct RowFault {
    /// The diagnostic's code.
    pub code: &'static str,
    /// What is wrong, as in "it has no id".
    pub what: String,
    /// How to fix it.
    pub remedy: String,
    /// The field at fault, which may be in a joined row.
    pub at: Option<Box<Place>>,
}

impl RowFault {
    /// The code for a field that a row lacks.
    pub const MISSING: &'static str = "missing-value";

    /// A fault of the row as a whole.
    pub fn new(code: &'static str, what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { code, what: what.into(), remedy: remedy.into(), at: None }
    }

    pub(crate) fn no_level(path: &str) -> Self {
        Self::new(
            "missing-setting",
            format!("its `{path}` goes by level, and no level is given"),
            "set `levels.level` in the profile, or `level` for this table",
        )
    }

    /// For a field that a row lacks, which may be its missing parent's.
    pub fn lacks(path: &str, missing_parent: Option<&str>) -> Self {
        let cause = missing_parent
            .map(|name| format!(", and the defaults of `{name}` are not in the export"));
        let remedy = format!(
            "add the field to the row, or say what it means when empty, as in `empty.{path} = 0`"
        );
        Self::new(Self::MISSING, format!("it has no `{path}`{}", cause.unwrap_or_default()), remedy)
    }

    /// For a value that should be a number.
    pub fn not_a_number(path: &str, written: &Value) -> Self {
        let (what, remedy) = written
            .as_str()
            .and_then(sonmat_tables::doubt_about)
            .unwrap_or(("not a number", "correct the field"));
        let shown: String = written.to_string().chars().take(80).collect();
        Self::new("not-a-number", format!("its `{path}` is {shown}, which is {what}"), remedy)
    }

    /// Reports that `subject` is left out for this reason.
    pub fn report(self, subject: &str, mut place: Place, findings: &mut Diagnostics) {
        if let Some(at) = self.at {
            (place.file, place.line, place.cell) = (at.file, at.line, at.cell);
        }
        findings.error(
            self.code,
            place,
            format!("{subject} is left out: {}", self.what),
            self.remedy,
        );
    }
}
