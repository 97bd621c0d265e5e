//! A pack's files to a draft. It goes on past whatever cannot be read, so that one run finds every fault.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, text};
use sonmat_tables::{Layouts, Needs, Settings, Sheet, Source, Table, read_table};

use crate::manifest::Manifest;
use crate::schema::Holds;
use crate::{Draft, FORMAT, HEALTH, MANIFEST, TileMap, schema};

impl Draft {
    /// Reads the manifest and every table that it names.
    pub fn read(source: &dyn Source) -> Result<Self, Diagnostics> {
        Self::of(Settings::read(source, MANIFEST)?, source)
    }

    /// Reads the tables that a manifest names.
    pub(crate) fn of(mut settings: Settings, source: &dyn Source) -> Result<Self, Diagnostics> {
        settings.check_format(FORMAT)?;
        let mut findings = std::mem::take(&mut settings.findings);
        let Some(manifest) = settings.salvage::<Manifest>(&mut findings) else {
            return Err(findings);
        };
        let has = |table: &str| {
            manifest.tables.contains_key(table) || settings.has(&format!("tables.{table}"))
        };
        if has(schema::UNITS) && has(schema::SPECIES) {
            let message = text!("`species` is another name for `units`, and the pack has both");
            findings.error(
                "duplicate-id",
                settings.place("tables.species"),
                message,
                text!("list all their files under one"),
            );
        } else if !has(schema::UNITS) && !has(schema::SPECIES) {
            findings.error(
                "missing-table",
                settings.place("tables"),
                text!("the pack has no units"),
                text!("add `units = \"units.csv\"` under `[tables]`"),
            );
        }
        let mut layouts = manifest.files.clone();
        expect_columns(&settings, &mut layouts);
        let (mut tables, mut origins) = (BTreeMap::new(), Vec::new());
        for (name, files) in &manifest.tables {
            if let Err(remedy) = schema::table_named(name) {
                let place = settings.place(&format!("tables.{name}"));
                findings.error(
                    "unknown-table",
                    place,
                    text!("a pack has no table `{name}`", name),
                    remedy,
                );
                continue;
            }
            let mut parts = Vec::new();
            for file in files.names() {
                let part = read_part(source, (name, file), &layouts, &mut findings);
                origins.push(part.as_ref().map_or_else(|| file.clone(), Table::origin));
                parts.extend(part);
            }
            tables.insert(name.clone(), parts);
        }
        layouts.check(&origins, &settings, &mut findings);
        let tile_maps =
            tile_maps(source, tables.get(schema::MAPS).map_or(&[], Vec::as_slice), &mut findings);
        Ok(Self {
            manifest: settings,
            tables,
            tile_maps,
            layouts,
            findings,
            overridden: BTreeSet::new(),
            places: Arc::default(),
        })
    }
}

/// One file of a table, keyed by its ids. What is wrong with it goes to `findings`.
pub fn read_part(
    source: &dyn Source,
    (table, file): (&str, &str),
    layouts: &Layouts,
    findings: &mut Diagnostics,
) -> Option<Table> {
    let sheet = read_table(source, &file.replace('\\', "/"), table, layouts);
    with_ids(sheet.map_err(|error| findings.append(error)).ok()?, table, findings)
}

/// Tells `layouts` which columns a pack looks for in each file that its manifest names.
pub fn expect_columns(manifest: &Settings, layouts: &mut Layouts) {
    let section =
        |name| manifest.values.get(name).and_then(toml::Value::as_table).into_iter().flatten();
    for (table, files) in section("tables") {
        let mut columns: Vec<&str> = schema::columns(table).collect();
        let texts: Vec<&str> = columns
            .iter()
            .copied()
            .filter(|column| schema::holds(table, column) != Holds::Value)
            .collect();
        if schema::meaning(table) == schema::UNITS {
            columns.extend(section("stats").map(|(stat, _)| stat.as_str()).chain([HEALTH]));
        }
        let needs = Needs::of(columns).with_texts(texts).without_literals();
        let files = files.as_array().map_or(std::slice::from_ref(files), Vec::as_slice);
        files
            .iter()
            .filter_map(toml::Value::as_str)
            .for_each(|file| layouts.expect(file, needs.clone()));
    }
}

fn tile_maps(
    source: &dyn Source,
    tables: &[Table],
    findings: &mut Diagnostics,
) -> BTreeMap<String, Arc<TileMap>> {
    let cells = tables.iter().filter_map(|table| Some((table, table.column("file")?)));
    let files: BTreeSet<&str> = cells
        .flat_map(|(table, column)| table.rows.iter().map(move |row| row.cell(column)))
        .collect();
    let mut parsed = Default::default();
    let read = |file: &str| {
        let map = TileMap::read(source, &file.replace('\\', "/"), &mut parsed)
            .map_err(|error| findings.append(error));
        Some((file.to_owned(), Arc::new(map.ok()?)))
    };
    files.into_iter().filter(|file| !file.is_empty()).filter_map(read).collect()
}

fn add_natural_ids(table: &mut Table, [first, second]: [&str; 2]) {
    let (first, second, mut counts) = (table.column(first), table.column(second), BTreeMap::new());
    table.key = table.column_or_add("id");
    for row in &mut table.rows {
        let group = first.map_or("", |first| row.cell(first)).to_owned();
        let count = *counts.entry(group.clone()).and_modify(|count| *count += 1).or_insert(1);
        let own = second.map(|second| row.cell(second)).filter(|own| !own.is_empty());
        let id = own.map_or_else(|| format!("{group}:{count}"), |own| format!("{group}:{own}"));
        row.set(table.key, &id);
    }
}

/// The table, keyed by its column `id`. The row names of a CSV from Unreal's editor serve as that.
fn with_ids(sheet: Sheet, name: &str, findings: &mut Diagnostics) -> Option<Table> {
    let Sheet { mut table, findings: own } = sheet;
    findings.append(own);
    let has_row_names = table.columns.get(table.key)? == "---";
    let natural = schema::NATURAL_KEYS.iter().find(|(known, _)| *known == name);
    match (table.column("id"), natural) {
        (Some(id), _) => table.key = id,
        _ if has_row_names => table.columns[table.key] = "id".to_owned(),
        (None, Some((_, columns))) => add_natural_ids(&mut table, *columns),
        (None, None) => {
            let (origin, first) = (table.origin(), &table.columns[table.key]);
            findings.error(
                "missing-column",
                table.header_place(),
                text!("the table `{name}` has no column `id` among its headers, in row {header_line}", name, header_line = table.header_line),
                text!("add one; or under `[files.\"{origin}\"]`, set `columns.\"{first}\" = \"id\"`, or the right `header_row` or `separator`", origin, first),
            );
            return None;
        }
    }
    Some(table)
}
