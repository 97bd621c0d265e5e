//! The engine and the pack loader, through the public interface. Each module is one mechanic.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod clocks;
mod commands;
mod cooldowns;
mod determinism;
mod duel;
mod endings;
mod format_1;
mod hits;
mod loading;
mod overrides;
mod policies;
mod resources;
mod stats;
mod statuses;
mod summons;
mod support;
mod timelines;
mod triggers;
mod warnings;
