//! A pack's files to a draft. It goes on past whatever cannot be read, so that one run finds every fault.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::{Diagnostics, suggest};
use sonmat_tables::{Settings, Sheet, Source, Table, read_table};

use crate::manifest::Manifest;
use crate::{Draft, FORMAT, MANIFEST, schema};

impl Draft {
    /// Reads the manifest and every table that it names.
    pub fn read(source: &dyn Source) -> Result<Self, Diagnostics> {
        let mut settings = Settings::read(source, MANIFEST)?;
        settings.check_format(FORMAT)?;
        let mut findings = std::mem::take(&mut settings.findings);
        let Some(manifest) = settings.salvage::<Manifest>(&mut findings) else {
            return Err(findings);
        };
        if !manifest.tables.contains_key(schema::UNITS) && !settings.has("tables.units") {
            findings.error(
                "missing-table",
                settings.place("tables"),
                "the pack has no units",
                "add `units = \"units.csv\"` under `[tables]`",
            );
        }
        let (mut tables, mut origins) = (BTreeMap::new(), Vec::new());
        for (name, files) in &manifest.tables {
            if !schema::table_names().any(|known| known == name) {
                findings.error(
                    "unknown-table",
                    settings.place(&format!("tables.{name}")),
                    format!("a pack has no table `{name}`"),
                    suggest(name, schema::table_names()),
                );
                continue;
            }
            let mut parts = Vec::new();
            for file in files.names() {
                let sheet = read_table(source, &file.replace('\\', "/"), name, &manifest.files);
                origins.push(
                    sheet.as_ref().map_or_else(|_| file.clone(), |sheet| sheet.table.origin()),
                );
                match sheet {
                    Ok(sheet) => parts.extend(with_ids(sheet, name, &mut findings)),
                    Err(error) => findings.append(error),
                }
            }
            tables.insert(name.clone(), parts);
        }
        manifest.files.check(&origins, &settings, &mut findings);
        let layouts = manifest.files;
        Ok(Self { manifest: settings, tables, layouts, findings, overridden: BTreeSet::new() })
    }
}

/// The table, keyed by its column `id`. The row names of a CSV from Unreal's editor serve as that.
fn with_ids(sheet: Sheet, name: &str, findings: &mut Diagnostics) -> Option<Table> {
    let Sheet { mut table, findings: own } = sheet;
    findings.append(own);
    let has_row_names = table.columns.get(table.key)? == "---";
    match table.column("id") {
        Some(id) => table.key = id,
        None if has_row_names => table.columns[table.key] = "id".to_owned(),
        None => {
            let (origin, first) = (table.origin(), &table.columns[table.key]);
            findings.error(
                "missing-column",
                table.header_place(),
                format!("the table `{name}` has no column `id` among its headers, in row {}", table.header_line),
                format!(
                    "add one; or under `[files.\"{origin}\"]`, set `columns.\"{first}\" = \"id\"`, or the right `header_row` or `separator`"
                ),
            );
            return None;
        }
    }
    Some(table)
}
