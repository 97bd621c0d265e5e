//! Files that are generated: the C header and the C# declarations from the C library's source, and the other forms of
//! events and actions from their declarations.

mod csharp;
mod events;
mod header;
mod source;

use std::fs;

use anyhow::{Context, Result, ensure};

use self::source::Source;

fn generate() -> Result<Vec<(String, String)>> {
    let source = Source::read()?;
    let mut files = vec![("bindings/c/include/sonmat.h".to_owned(), header::generate(&source)?)];
    for (name, text) in csharp::generate(&source)? {
        files.push((format!("bindings/unity/package/Runtime/Core/Generated/{name}.g.cs"), text));
    }
    files.push(("bindings/wasm/data/events.d.ts".to_owned(), events::typescript()));
    files.push(with_table("docs/events.md", &events::table())?);
    files.push(with_table("docs/actions.md", &sonmat_pack::action_table())?);
    Ok(files)
}

/// A page with its generated table replaced.
fn with_table(path: &str, table: &str) -> Result<(String, String)> {
    const MARK: &str = "<!-- `cargo xtask bindings` writes this table. -->\n\n";
    let page = fs::read_to_string(path)?;
    let (before, rest) =
        page.split_once(MARK).with_context(|| format!("{path} has no place for its table"))?;
    let after: String =
        rest.split_inclusive('\n').skip_while(|line| line.starts_with('|')).collect();
    Ok((path.to_owned(), format!("{before}{MARK}{table}{after}")))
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
