//! The command line, run as a user runs it.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

mod addresses;
mod analyze;
mod applying;
mod check;
mod cookbook;
mod creatures;
mod curves;
mod dialects;
mod diff;
mod draws;
mod duel_odds;
mod fields;
mod fight;
mod layouts;
mod levels;
mod limits;
mod one_skill;
mod overwriting;
mod patches;
mod replay;
mod report;
mod safeguards;
mod samples;
mod schemas;
mod sim;
mod spreadsheets;
mod starting;
mod studies;
mod suggestions;
mod support;
mod tune;
mod weights;
mod workbooks;
