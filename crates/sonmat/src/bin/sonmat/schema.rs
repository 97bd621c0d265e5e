//! `sonmat schema`

use clap::ValueEnum;

use crate::output::{Output, to_json};
use crate::{Outcome, Verdict};

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    /// A pack's sonmat.toml
    Manifest,
    /// An export's profile.toml
    Profile,
}

pub fn run(kind: Kind, output: &Output) -> Outcome {
    let schema = match kind {
        Kind::Manifest => sonmat_unreal::manifest_schema()?,
        Kind::Profile => sonmat_unreal::profile_schema()?,
    };
    output.line(&to_json(&schema)).map(|()| Verdict::Passed)
}
