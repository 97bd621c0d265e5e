//! One file, as an import would read it.

use serde::Serialize;
use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_tables::Layouts;

use crate::export::{DataRow, Ending, Export, plain_name, unread_remedy, value};

/// A file that has been read. Its parts are decoded one at a time, so that a large one can be streamed.
pub struct Inspection(Export);

/// A row, with literals and text decoded.
#[derive(Debug, Serialize)]
pub struct RowView<'e> {
    /// Its name, or its first cell.
    pub id: &'e str,
    /// Its fields, by the names that the file has for them.
    pub fields: Map<String, Value>,
}

/// A montage or a sequence. Its times are after `RateScale`.
#[derive(Debug, Serialize)]
pub struct MontageView {
    /// Its name.
    pub name: String,
    /// Its whole length, whichever sections are played.
    pub duration: f64,
    /// Whether its sections chain for ever.
    pub loops: bool,
    /// In order of time.
    pub sections: Vec<SectionView>,
    /// In order of time.
    pub notifies: Vec<NotifyView>,
}

/// A section of a montage.
#[derive(Debug, Serialize)]
pub struct SectionView {
    /// Its name.
    pub name: String,
    /// When it starts.
    pub time: f64,
    /// The section that plays after it.
    pub next: Option<String>,
}

/// A notify, or a state if it has a duration.
#[derive(Debug, Serialize)]
#[allow(missing_docs, reason = "each field is the notify's own of that name")]
pub struct NotifyView {
    pub name: String,
    pub class: String,
    pub time: f64,
    pub duration: f64,
}

/// The usable rows of a table.
pub struct TableView<'e> {
    /// Its name.
    pub name: &'e str,
    key: Option<&'e str>,
    rows: Vec<&'e DataRow>,
}

impl Inspection {
    /// Reads a file. What is wrong in parts of it goes to `findings`, here or as they are decoded.
    pub fn read(
        file: &str,
        bytes: Vec<u8>,
        layouts: &Layouts,
        findings: &mut Diagnostics,
    ) -> Result<Self, Diagnostics> {
        let mut export = Export::default();
        if !export.read_file(file, bytes, layouts, findings)? {
            let message =
                text!("`{file}` is in no dialect of tables or montages that Sonmat reads", file);
            return Err(Diagnostics::of_error(
                "unread-file",
                Place::file(file),
                message,
                unread_remedy(file),
            ));
        }
        export.gather_objects();
        Ok(Self(export))
    }

    /// Its tables.
    pub fn tables(&self, findings: &mut Diagnostics) -> Vec<TableView<'_>> {
        let mut views = Vec::new();
        for table in &self.0.tables {
            let rows = table.named_rows(findings);
            views.push(TableView { name: &table.name, key: table.key.as_deref(), rows });
        }
        views
    }

    /// Its montages, and then its sequences.
    pub fn montages(&self, findings: &mut Diagnostics) -> impl Iterator<Item = MontageView> {
        self.0.montages.iter().chain(self.0.sequences.iter()).map(|stored| {
            let montage = stored.decode();
            if let Some(fault) = &montage.fault {
                let message =
                    text!("`{name}` cannot be used, since {fault}", name = montage.name, fault);
                findings.error(
                    "bad-montage",
                    montage.place,
                    message,
                    text!("correct the montage, or export it again"),
                );
            }
            let (speed, sections) = (montage.timing.speed(), &montage.timing.sections);
            let notifies = montage.timing.notifies.into_iter().map(|notify| NotifyView {
                name: notify.name,
                class: notify.class,
                time: notify.time / speed,
                duration: notify.duration / speed,
            });
            let named = sections.iter().filter(|section| !section.name.is_empty());
            let views = named.map(|section| SectionView {
                name: section.name.clone(),
                time: section.start / speed,
                next: section.next.map(|next| sections[next].name.clone()),
            });
            MontageView {
                name: montage.name,
                duration: montage.timing.length / speed,
                loops: sections.route(&[], &[]).ending == Ending::Loops,
                sections: views.collect(),
                notifies: notifies.collect(),
            }
        })
    }

    /// The names of its Blueprints and data assets.
    pub fn blueprints(&self) -> impl Iterator<Item = &str> {
        self.0.blueprints.iter().map(|blueprint| blueprint.name.as_str())
    }
}

impl<'e> TableView<'e> {
    /// Its rows.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = RowView<'e>> {
        self.rows.iter().map(|row| {
            let fields =
                row.fields.all().into_iter().filter(|(name, _)| Some(name.as_str()) != self.key);
            RowView { id: &row.name, fields: plain_fields(fields) }
        })
    }
}

fn plain_fields(fields: impl Iterator<Item = (String, Value)>) -> Map<String, Value> {
    let mut plain_fields = Map::new();
    for (name, field) in fields {
        let short = Some(plain_name(&name)).filter(|short| !plain_fields.contains_key(*short));
        plain_fields.insert(short.unwrap_or(&name).to_owned(), plain(field));
    }
    plain_fields
}

/// A value with each localised text as its string.
fn plain(field: Value) -> Value {
    match field {
        Value::Object(ref parts) if value::TEXT_KEYS.iter().any(|key| parts.contains_key(*key)) => {
            value::text(&field).unwrap_or_default().into()
        }
        Value::Object(parts) => plain_fields(parts.into_iter()).into(),
        Value::Array(items) => items.into_iter().map(plain).collect(),
        other => other,
    }
}
