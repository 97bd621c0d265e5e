//! Sonmat as a C library. `cargo xtask bindings` turns these files into the header and the C# declarations.
//!
//! A release may add functions and enumerators, and give a meaning to `reserved` space. It changes nothing else.

mod battle;
mod campaign;
mod commands;
mod editing;
mod error;
mod event;
mod event_kinds;
mod feel;
mod fighter;
mod handles;
mod loader;
mod pack;
mod raw;
mod recording;
mod refusal;
mod rollback;
mod rows;
mod scene;
mod setup;
mod shape;
mod sheet;
mod values;

/// The library's version, as `SONMAT_VERSION` has the header's. A later one will do.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_version() -> u32 {
    let parts = env!("CARGO_PKG_VERSION").split(['.', '-']).take(3);
    parts.fold(0, |version, part| version * 1000 + part.parse().unwrap_or(0))
}
