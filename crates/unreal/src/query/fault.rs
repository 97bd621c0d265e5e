use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::Provenance;

/// Why a row, or one of its values, cannot be used.
#[derive(Clone, Debug)]
pub(crate) struct RowFault {
    pub code: &'static str,
    pub what: String,
    pub remedy: String,
    /// The field at fault, where that is a cell of a workbook.
    pub cell: Option<Box<Provenance>>,
}

impl RowFault {
    pub const MISSING: &'static str = "missing-value";

    pub fn new(code: &'static str, what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { code, what: what.into(), remedy: remedy.into(), cell: None }
    }

    pub fn no_level(path: &str) -> Self {
        Self::new(
            "missing-setting",
            format!("its `{path}` goes by level, and no level is given"),
            "set `levels.level` in the profile, or `level` for this table",
        )
    }

    /// Reports that `subject` is left out for this reason.
    pub fn report(self, subject: &str, mut place: Place, findings: &mut Diagnostics) {
        if let Some(at) = self.cell {
            (place.file, place.line, place.cell) = (Some(at.file), at.line, at.cell);
        }
        findings.error(
            self.code,
            place,
            format!("{subject} is left out: {}", self.what),
            self.remedy,
        );
    }
}
