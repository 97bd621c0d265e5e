//! The balance lab, as methods of a pack. It runs on rayon's current pool: all cores, unless the caller installs another.

use sonmat_diagnostics::Diagnostics;
use sonmat_lab::analysis::Analysis;
use sonmat_lab::turns::TurnAnalysis;
use sonmat_lab::{Diff, Knob, Matchup, Matrix, Request, RunOptions, Sweep, Tuning, Weights};

use crate::Pack;

impl Pack {
    /// Fights one unit or team against another, many times.
    pub fn sim(&self, a: &str, b: &str, options: &RunOptions) -> Result<Matchup, Diagnostics> {
        sonmat_lab::simulate(&self.inner.rules, &self.versus(a, b)?, options)
            .map_err(|fault| self.explain(&fault).into())
    }

    /// Ranks the characters by their DPS, and proposes a change for each outlier.
    pub fn analyze(&self, options: &RunOptions) -> Result<Analysis, Diagnostics> {
        sonmat_lab::analysis::analyze(&self.inner, options)
    }

    /// What suits a pack that [has turns](Self::has_turns): win rates within each stage, elements, and trainers.
    pub fn analyze_turns(&self, options: &RunOptions) -> Result<TurnAnalysis, Diagnostics> {
        sonmat_lab::turns::analyze(&self.inner, options)
    }

    /// Fights every pair of these units or teams, or of all characters if none is named.
    pub fn matrix(&self, ids: &[String], options: &RunOptions) -> Result<Matrix, Diagnostics> {
        sonmat_lab::matrix(&self.inner, ids, options)
    }

    /// What the stats and skills of `a` are worth: in win rate against `b`, or else in rotation DPS.
    pub fn weights(
        &self,
        a: &str,
        b: Option<&str>,
        options: &RunOptions,
    ) -> Result<Weights, Diagnostics> {
        sonmat_lab::weights(&self.inner, a, b, options)
    }

    /// At each step of a knob: the matchup of `a` and `b`, the DPS of `a` alone, or with neither everyone's DPS.
    pub fn sweep(
        &self,
        knob: &Knob,
        a: Option<&str>,
        b: Option<&str>,
        options: &RunOptions,
    ) -> Result<Sweep, Diagnostics> {
        sonmat_lab::sweep(&self.inner, knob, a, b, options)
    }

    /// Looks for the smallest change that meets the request's targets.
    pub fn tune(&self, request: &Request, options: &RunOptions) -> Result<Tuning, Diagnostics> {
        sonmat_lab::tune(&self.inner, request, options)
    }

    /// What the changes from this pack to `new` do to the balance, and to the matchup of `sides`.
    pub fn diff(
        &self,
        new: &Self,
        sides: Option<(&str, &str)>,
        options: &RunOptions,
    ) -> Result<Diff, Diagnostics> {
        sonmat_lab::diff(&self.inner, &new.inner, sides, options)
    }
}
