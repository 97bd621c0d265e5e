//! The engine and the pack loader, through the public interface. Each module is one mechanic.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod best_play;
mod clocks;
mod commands;
mod cooldowns;
mod copies;

mod creature_checks;
mod determinism;
mod duel;
mod endings;
mod feel;
mod format_1;
mod games;
mod generated;
mod greedy;
mod hits;
mod hosted;
mod in_flight;
mod instances;
mod loading;
mod motion;
mod negative_times;
mod overrides;
mod policies;
mod projectiles;
mod random_packs;
mod resources;
mod revival;
mod searching;
mod selectors;
mod shapes;
mod snapshots;
mod stats;
mod statuses;
mod summons;
mod support;
mod ties;
mod timelines;
mod triggers;
mod turn_order;
mod turns;
mod unit_names;
mod warnings;
mod waves;
mod windows;
