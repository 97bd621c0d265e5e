//! The command line, run as a user runs it.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

mod analyze;
mod check;
mod duel_odds;
mod fight;
mod sim;
mod support;
