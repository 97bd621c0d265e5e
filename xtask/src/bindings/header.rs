//! `sonmat.h`.

use std::fs;

use anyhow::{Error, Result};

use super::Source;

/// As `sonmat_version` gives it.
pub fn version() -> u32 {
    let parts = env!("CARGO_PKG_VERSION").split(['.', '-']).take(3);
    parts.fold(0, |version, part| version * 1000 + part.parse().unwrap_or(0))
}

pub fn generate(source: &Source) -> Result<String> {
    let mut config = cbindgen::Config::from_file("bindings/c/cbindgen.toml").map_err(Error::msg)?;
    config.after_includes = Some(format!(
        "\n// Major * 1000000 + minor * 1000 + patch.\n#define SONMAT_VERSION {}\n\
         #define SONMAT_OK SONMAT_ERROR_NONE",
        version()
    ));
    let (folder, mut header) = (tempfile::tempdir()?, Vec::new());
    let file = folder.path().join("sonmat.rs");
    fs::write(&file, &source.text)?;
    cbindgen::Builder::new().with_config(config).with_src(file).generate()?.write(&mut header);
    Ok(String::from_utf8(header)?)
}
