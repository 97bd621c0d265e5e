//! The balance lab, as methods of a pack. It runs on rayon's current pool: all cores, unless the caller installs another.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::Fault;
use sonmat_lab::analysis::Analysis;
use sonmat_lab::{Matchup, RunOptions};

use crate::Pack;

impl Pack {
    /// Fights one unit or team against another, many times.
    pub fn sim(&self, a: &str, b: &str, options: &RunOptions) -> Result<Matchup, Diagnostics> {
        sonmat_lab::simulate(&self.inner.rules, &self.versus(a, b)?, options)
            .map_err(|fault| self.failure(&fault))
    }

    /// Ranks the characters by their basic, rotation and burst DPS.
    pub fn analyze(&self, options: &RunOptions) -> Result<Analysis, Diagnostics> {
        sonmat_lab::analysis::analyze(&self.inner, options)
    }

    fn failure(&self, fault: &Fault) -> Diagnostics {
        self.explain(fault).into()
    }
}
