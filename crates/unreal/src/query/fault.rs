use sonmat_diagnostics::{Diagnostics, Place};

/// Why a row, or one of its values, cannot be used.
#[derive(Clone, Debug)]
pub(crate) struct RowFault {
    pub code: &'static str,
    pub what: String,
    pub remedy: String,
}

impl RowFault {
    pub const MISSING: &'static str = "missing-value";

    pub fn new(code: &'static str, what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { code, what: what.into(), remedy: remedy.into() }
    }

    pub fn no_level(path: &str) -> Self {
        Self::new(
            "missing-setting",
            format!("its `{path}` goes by level, and no level is given"),
            "set `levels.level` in the profile, or `level` for this table",
        )
    }

    /// Reports that `subject` is left out for this reason.
    pub fn report(self, subject: &str, place: Place, findings: &mut Diagnostics) {
        findings.error(
            self.code,
            place,
            format!("{subject} is left out: {}", self.what),
            self.remedy,
        );
    }
}
