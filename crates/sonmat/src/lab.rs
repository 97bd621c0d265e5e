//! The balance lab, as methods of a pack. It runs on rayon's current pool: all cores, unless the caller installs another.

use sonmat_diagnostics::Diagnostics;
use sonmat_lab::model::Analysis;
use sonmat_lab::{
    Axis, Diff, Knob, Matchup, Matrix, Request, RunOptions, Subject, Sweep, Tuning, Weights,
};
use sonmat_pack::Party;

use crate::Pack;

impl Pack {
    /// Fights one side against another, many times. Each is written as [`Party::units`] is.
    pub fn sim(&self, a: &str, b: &str, options: &RunOptions) -> Result<Matchup, Diagnostics> {
        self.sim_parties(&Party::new(a), &Party::new(b), options)
    }

    /// As [`Self::sim`], for sides that may have a level and a policy.
    pub fn sim_parties(
        &self,
        a: &Party,
        b: &Party,
        options: &RunOptions,
    ) -> Result<Matchup, Diagnostics> {
        sonmat_lab::simulate(&self.inner, a, b, options)
    }

    /// Ranks the characters by the yardstick that fits the data, and proposes a change for each outlier.
    pub fn analyze(&self, options: &RunOptions) -> Result<Analysis, Diagnostics> {
        sonmat_lab::analyze(&self.inner, options)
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

    /// At each step of a knob: the matchup of `a` and `b`, the DPS of `a` alone, or with neither [everything](Subject::Everything).
    pub fn sweep(
        &self,
        knob: &Knob,
        a: Option<&str>,
        b: Option<&str>,
        options: &RunOptions,
    ) -> Result<Sweep, Diagnostics> {
        self.sweep_grid(&[knob.into()], &Subject::new(a, b), options)
    }

    /// Measures a subject at every combination of some values.
    pub fn sweep_grid(
        &self,
        axes: &[Axis],
        subject: &Subject,
        options: &RunOptions,
    ) -> Result<Sweep, Diagnostics> {
        sonmat_lab::sweep(&self.inner, axes, subject, options)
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
