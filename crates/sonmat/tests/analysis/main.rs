//! From an Unreal export to the balance figures. Every expected value is worked out by hand.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod animations;
mod assets;
mod attacks;
mod bad_input;
mod basic_attacks;
mod blends;
mod burst;
mod checks;
mod dungeon_stalkers;
mod estimates;
mod examples;
mod memos;
mod previews;
mod profiles;
mod reading;
mod roles;
mod rotation;
mod samples;
mod sections;
mod segments;
mod simulation;
mod sources;
mod support;
mod targets;
mod tiers;
mod timelines;
mod timing;
mod window;
