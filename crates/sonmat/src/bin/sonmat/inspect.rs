//! `sonmat inspect`. It streams, since a file can be as large as a whole game's data.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::{Serialize, Serializer};
use serde_json::Value;
use sonmat::{Diagnostics, Language, Source, Text, text};
use sonmat_lab::JSON_FORMAT;
use sonmat_report::printable;
use sonmat_tables::{Folder, Layouts, Settings};
use sonmat_unreal::{Inspection, MontageView, TableView};

use crate::output::Output;
use crate::{Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    /// An export in JSON, CSV or .t3d, or a spreadsheet
    file: PathBuf,
    /// The profile or manifest whose [files] says how to read it [default: the nearest in its folder or above]
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let (name, mut findings) = (args.file.to_string_lossy(), Diagnostics::default());
    let settings = args.profile.clone().or_else(|| nearest_settings(&args.file));
    let (mut layouts, _) = layouts_in(settings.as_deref())?;
    if let Some(file) = &settings {
        // It is a manifest or a profile, and each of these passes over the other's `[tables]`.
        let settings = Settings::read(&Folder::new(""), &file.to_string_lossy())?;
        sonmat_pack::expect_columns(&settings, &mut layouts);
        sonmat_unreal::expect_fields(&settings, &mut layouts);
    }
    let inspection =
        Inspection::read(&name, Folder::new("").bytes(&name)?, &layouts, &mut findings)?;
    let tables = inspection.tables(&mut findings);
    inspection.montages(&mut findings).for_each(drop);
    findings.translate(output.language);
    output.all_messages(&findings);
    let mut reported = Diagnostics::default();
    let montages = inspection.montages(&mut reported);
    output.stream(|out| {
        if !output.json {
            return outline((out, output.language), &tables, montages, inspection.blueprints());
        }
        let document = Document {
            format: JSON_FORMAT,
            tables: list(
                tables.iter().map(|table| Table { name: table.name, rows: list(table.rows()) }),
            ),
            montages: list(montages),
            blueprints: inspection.blueprints().collect(),
            diagnostics: &findings,
        };
        serde_json::to_writer_pretty(&mut *out, &document)?;
        writeln!(out)
    })?;
    Ok(Verdict::failed_if(findings.has_errors()))
}

fn nearest_settings(file: &Path) -> Option<PathBuf> {
    let names = [sonmat_pack::MANIFEST, sonmat_unreal::PROFILE];
    file.ancestors()
        .skip(1)
        .flat_map(|folder| names.map(|name| folder.join(name)))
        .find(|path| path.is_file())
}

/// As `Layouts::read`, where there is a file.
pub fn layouts_in(file: Option<&Path>) -> Result<(Layouts, String), Diagnostics> {
    let read = file.map(|file| Layouts::read(&Folder::new(""), &file.to_string_lossy()));
    read.transpose().map(Option::unwrap_or_default)
}

#[derive(Serialize)]
struct Document<'d, T, M> {
    format: u32,
    tables: T,
    montages: M,
    blueprints: Vec<&'d str>,
    diagnostics: &'d Diagnostics,
}

#[derive(Serialize)]
struct Table<'t, R> {
    name: &'t str,
    rows: R,
}

/// A list that is made as it is written.
fn list(items: impl Iterator<Item: Serialize>) -> impl Serialize {
    struct List<I>(RefCell<I>);

    impl<I: Iterator<Item: Serialize>> Serialize for List<I> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(&mut *self.0.borrow_mut())
        }
    }

    List(RefCell::new(items))
}

fn outline<'b>(
    (out, language): (&mut dyn Write, Language),
    tables: &[TableView<'_>],
    montages: impl Iterator<Item = MontageView>,
    mut blueprints: impl Iterator<Item = &'b str>,
) -> io::Result<()> {
    let show = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut line = |text: String| writeln!(out, "{}", printable(&text));
    for table in tables {
        let (name, count) = (table.name, table.rows().len());
        line(text!("table {name}: {count} row(s)", name, count).render(language))?;
        for row in table.rows() {
            line(format!("  {}", row.id))?;
            let mut filled = row.fields.iter().filter(|(_, value)| !value.is_null());
            filled.try_for_each(|(key, value)| line(format!("    {key} = {}", show(value))))?;
        }
    }
    for montage in montages {
        let loops = if montage.loops { text!(", and its sections loop") } else { Text::default() };
        let (name, seconds) = (montage.name, format!("{:.3}", montage.duration));
        line(text!("montage {name}: {seconds} s{loops}", name, seconds, loops).render(language))?;
        for section in montage.sections {
            let next = section.next.map(|next| text!(", then {next}", next)).unwrap_or_default();
            let (name, time) = (section.name, format!("{:.3}", section.time));
            line(text!("  section {name} from {time}{next}", name, time, next).render(language))?;
        }
        for notify in montage.notifies {
            let end = if notify.duration > 0.0 {
                text!("to {time}", time = format!("{:.3}", notify.time + notify.duration))
                    .render(language)
            } else {
                String::new()
            };
            line(format!("  {:7.3} {end:9} {} ({})", notify.time, notify.name, notify.class))?;
        }
    }
    blueprints.try_for_each(|name| line(text!("Blueprint {name}", name).render(language)))
}
