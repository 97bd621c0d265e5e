//! Campaigns, played through their orders as a front end would.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

mod battles;
mod errands;
mod growth;
mod idle;
mod items;
mod playthrough;
mod saves;
mod support;
mod world;
