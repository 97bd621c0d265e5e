//! The C header and the C# declarations, both generated from the C library's source.

mod csharp;
mod header;
mod source;

use std::fs;

use anyhow::{Result, ensure};

use self::source::Source;

fn generate() -> Result<Vec<(String, String)>> {
    let source = Source::read()?;
    let mut files = vec![("bindings/c/include/sonmat.h".to_owned(), header::generate(&source)?)];
    for (name, text) in csharp::generate(&source)? {
        files.push((format!("bindings/unity/package/Runtime/Core/Generated/{name}.g.cs"), text));
    }
    Ok(files)
}

pub fn write() -> Result<()> {
    generate()?.into_iter().try_for_each(|(path, text)| Ok(fs::write(path, text)?))
}

pub fn check() -> Result<()> {
    for (path, text) in generate()? {
        let is_current = fs::read_to_string(&path).is_ok_and(|committed| committed == text);
        ensure!(is_current, "{path} is stale: run `cargo xtask bindings`");
    }
    Ok(())
}
