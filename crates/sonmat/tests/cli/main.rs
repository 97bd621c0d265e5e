//! The command line, run as a user runs it.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

mod analyze;
mod check;
mod dialects;
mod diff;
mod duel_odds;
mod fight;
mod patches;
mod report;
mod safeguards;
mod sim;
mod starting;
mod studies;
mod support;
mod tune;
