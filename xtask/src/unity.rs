//! The Unity package: its tests outside Unity, its `.meta` files, and its tarball.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::xxh3_128;

use crate::shell::{self, Run, command};
use crate::{bindings, c, files, notices};

const PACKAGE: &str = "bindings/unity/package";
const TESTS: &str = "bindings/unity/tests";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A folder of `Plugins`, and what Unity calls its platform, its processor, and the editor's system if that runs there.
const PLUGINS: [(&str, &str, &str, Option<&str>); 8] = [
    ("windows-x86_64", "Standalone: Win64", "x86_64", Some("Windows")),
    ("linux-x86_64", "Standalone: Linux64", "x86_64", Some("Linux")),
    ("macos-aarch64", "Standalone: OSXUniversal", "ARM64", Some("OSX")),
    ("macos-x86_64", "Standalone: OSXUniversal", "x86_64", Some("OSX")),
    ("android-aarch64", "Android: Android", "ARM64", None),
    ("android-arm", "Android: Android", "ARMv7", None),
    ("android-x86_64", "Android: Android", "X86_64", None),
    ("ios-aarch64", "iPhone: iOS", "ARM64", None),
];

pub fn test() -> Result<()> {
    bindings::check()?;
    files::check_quoted("docs/unity.md", &format!("{TESTS}/Tests/Example.cs"))?;
    let manifest = fs::read_to_string(format!("{PACKAGE}/package.json"))?;
    ensure!(
        manifest.contains(&format!(r#""version": "{VERSION}""#)),
        "package.json is not {VERSION}"
    );
    if let Some((path, _)) = missing_metas(Path::new(PACKAGE))?.first() {
        anyhow::bail!("{PACKAGE}/{path} is missing: run `cargo xtask bindings`");
    }
    for folder in [PACKAGE, TESTS] {
        dotnet(&format!("format whitespace {folder} --folder --verify-no-changes"))?.run()?;
    }
    let (library, output) = (c::build(false)?, shell::target().join("unity"));
    let mut build =
        dotnet(&format!("build {TESTS}/Tests --disable-build-servers --verbosity quiet"))?;
    build.args(["--configuration", "Release", "--artifacts-path"]).arg(&output).run()?;
    let binaries = output.join("bin/Tests/release");
    files::copy(&library, binaries.join(library.file_name().unwrap_or_default()))?;
    dotnet("")?.arg(binaries.join("Tests.dll")).run()
}

/// The one on the `PATH`, or else conda-forge's. Version 9 is the last to hold .NET Standard 2.1 without NuGet.
fn dotnet(line: &str) -> Result<Command> {
    let prefix = shell::target().join("toolchains/dotnet");
    let program = shell::find("dotnet").unwrap_or_else(|| prefix.join("lib/dotnet/dotnet"));
    if !program.is_file() {
        command("micromamba", "create --yes --quiet --channel conda-forge dotnet-sdk=9 --prefix")
            .arg(&prefix)
            .run()
            .context("`dotnet` is not on the PATH. Install the .NET SDK, 8 or later")?;
    }
    let mut dotnet = command(program, line);
    for setting in [
        "NOLOGO",
        "CLI_TELEMETRY_OPTOUT",
        "SYSTEM_GLOBALIZATION_INVARIANT",
        "CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE",
    ] {
        dotnet.env(format!("DOTNET_{setting}"), "true");
    }
    dotnet.env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
    Ok(dotnet)
}

pub fn dist(folder: &Path) -> Result<()> {
    let (library, staging) = (c::build(true)?, tempfile::tempdir()?);
    let root = staging.path().join("package");
    files::copy(PACKAGE, &root)?;
    let platform = format!("{OS}-{ARCH}");
    if PLUGINS.iter().any(|(own, ..)| *own == platform) {
        let name = library.file_name().unwrap_or_default();
        files::copy(&library, root.join("Plugins").join(platform).join(name))?;
    }
    for (from, to) in [("examples/arena", "Samples~/Arena/Pack"), ("docs/unity.md", "README.md")] {
        files::copy(from, root.join(to))?;
    }
    notices::write("--package sonmat-c", &root)?;
    write_metas_in(&root)?;
    files::archive(
        staging.path(),
        "package",
        &folder.join(format!("com.sonmat.engine-{VERSION}.tgz")),
    )
}

pub fn write_metas() -> Result<()> {
    write_metas_in(Path::new(PACKAGE))
}

fn write_metas_in(root: &Path) -> Result<()> {
    missing_metas(root)?
        .into_iter()
        .try_for_each(|(path, text)| Ok(fs::write(root.join(path), text)?))
}

/// Unity passes over a package's file that has no `.meta`. Samples get theirs as they are imported.
fn missing_metas(root: &Path) -> Result<Vec<(String, String)>> {
    let mut missing = Vec::new();
    for path in files::under(root)? {
        let name = path.to_string_lossy().replace('\\', "/");
        let meta = format!("{name}.meta");
        if name.starts_with("Samples~") || name.ends_with(".meta") || root.join(&meta).exists() {
            continue;
        }
        let guid = xxh3_128(format!("com.sonmat.engine/{name}").as_bytes());
        let importer = match name.strip_prefix("Plugins/").and_then(|rest| rest.split_once('/')) {
            _ if root.join(&path).is_dir() => "folderAsset: yes\n".to_owned(),
            Some((platform, _)) => plugin_importer(platform)?,
            None => String::new(),
        };
        missing.push((meta, format!("fileFormatVersion: 2\nguid: {guid:032x}\n{importer}")));
    }
    Ok(missing)
}

fn plugin_importer(folder: &str) -> Result<String> {
    let known = PLUGINS.iter().find(|(own, ..)| *own == folder);
    let (_, platform, cpu, editor) =
        known.with_context(|| format!("Plugins/{folder} is no known platform"))?;
    let entry = |platform: &str, is_on: bool, settings: &str| {
        let enabled = u8::from(is_on);
        format!(
            "  - first:\n      {platform}\n    second:\n      enabled: {enabled}\n      settings: {{{settings}}}\n"
        )
    };
    let in_editor =
        format!("CPU: {cpu}, DefaultValueInitialized: true, OS: {}", editor.unwrap_or("AnyOS"));
    Ok([
        "PluginImporter:\n  serializedVersion: 2\n  platformData:\n".to_owned(),
        entry("Any: ", false, ""),
        entry("Editor: Editor", editor.is_some(), &in_editor),
        entry(platform, true, &format!("CPU: {cpu}")),
    ]
    .concat())
}
