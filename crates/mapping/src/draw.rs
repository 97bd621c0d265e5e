//! A pack's tables, drawn from a game's own.

use std::collections::HashMap;

use sonmat_diagnostics::{Diagnostics, text};
use sonmat_pack::Provenance;
use sonmat_pack::import::{Holds, Tables, holds, natural_id, read_part, table_named};
use sonmat_tables::{Layouts, Source, plain_number};

use crate::part::Mapping;
use crate::query::Purpose;
use crate::selection::ROW_KEYS;
use crate::{Cell, Cells, Context, Filled, Mappings, Part, Query, RowFault, Stop};

/// Adds the rows of every mapping. One that is wrong does not keep the others from being checked.
pub fn draw<'a>(
    context: &'a Context<'a>,
    mappings: &'a Mappings,
    (source, layouts): (&dyn Source, &Layouts),
    tables: &mut Tables,
    findings: &mut Diagnostics,
) -> Result<(), Stop> {
    let mut outcome = Ok(());
    for (name, parts) in mappings {
        let key = format!("tables.{name}");
        let table = table_named(name).map_err(|remedy| {
            findings.error(
                "unknown-table",
                context.settings.place(&key),
                text!("a pack has no table `{name}`", name),
                remedy,
            );
        });
        let Ok(table) = table else {
            outcome = Err(Stop);
            continue;
        };
        let mut writer = Writer { context, table, tables, findings, counts: HashMap::new() };
        for (key, part) in parts.keyed(&key) {
            outcome = match part {
                Part::File(file) => writer.copy(source, file, layouts),
                Part::Drawn(mapping) if mapping.selection(&key).table.is_empty() => {
                    writer.write_inline(&key, mapping)
                }
                Part::Drawn(mapping) => writer.draw(&key, mapping),
            }
            .and(outcome);
        }
    }
    outcome
}

/// Writes one table of the pack.
struct Writer<'w, 'a> {
    context: &'a Context<'a>,
    table: &'static str,
    tables: &'w mut Tables,
    findings: &'w mut Diagnostics,
    /// How many rows each owner has, for those that need no id.
    counts: HashMap<String, u32>,
}

impl<'a> Writer<'_, 'a> {
    fn draw(&mut self, key: &str, mapping: &'a Mapping) -> Result<(), Stop> {
        let purpose = Purpose { allows_empty_fields: true, ..Purpose::default() };
        let query = Query::run_for(purpose, self.context, &mapping.selection(key), self.findings)?;
        let compile = |(setting, set): (String, _)| {
            let cells = Cells::compile(&query, (&setting, self.table), set, self.findings)?;
            Ok((self.tables.places.add_pattern(self.table, cells.places.clone()), cells))
        };
        let kinds: Vec<Result<_, Stop>> =
            mapping.set.keyed("set").into_iter().map(compile).collect();
        let (kinds, mut is_empty) = (kinds.into_iter().collect::<Result<Vec<_>, _>>()?, true);
        for record in &query.records {
            let mut add = || {
                if !query.keeps(record)? {
                    return Ok(());
                }
                is_empty = false;
                record.check()?;
                for (pattern, cells) in &kinds {
                    let sets_id = cells.places.iter().any(|(column, _)| column == "id");
                    if let Some(cells) = cells.fill(record)? {
                        self.add(
                            cells,
                            (!sets_id).then(|| crate::template::without_point(record.name())),
                            record.source(),
                            Some(*pattern),
                        )?;
                    }
                }
                Ok(())
            };
            add().unwrap_or_else(|fault| query.report(record, fault, self.findings));
        }
        if is_empty {
            let message =
                text!("`{key}` takes no row of `{name}`", key, name = query.table().name());
            self.findings.warning(
                "no-rows",
                self.context.settings.place(key),
                message,
                text!("check its `where`, or remove it"),
            );
        }
        self.findings.append(query.value_findings());
        Ok(())
    }

    /// Rows that the profile itself holds.
    fn write_inline(&mut self, key: &str, mapping: &Mapping) -> Result<(), Stop> {
        let settings = self.context.settings;
        let needs_table = |findings: &mut Diagnostics, key: &str| {
            findings.error(
                "missing-setting",
                settings.place(key),
                text!("this reads a row, and no table is named"),
                text!("add `table = \"NAME\"`"),
            );
            Stop
        };
        let mut row_keys = ROW_KEYS.split(' ').map(|name| format!("{key}.{name}"));
        if let Some(key) = row_keys.find(|key| settings.has(key)) {
            return Err(needs_table(self.findings, &key));
        }
        for (key, set) in mapping.set.keyed(&format!("{key}.set")) {
            let cell = |(column, cell): (&String, &Cell)| {
                let key = format!("{key}.{column}");
                match cell {
                    Cell::One(text)
                        if !text.to_string().contains('{') && column != crate::cells::WHEN =>
                    {
                        let source = Some(Context::source_of_setting(settings, &key));
                        Ok(Filled {
                            column: column.clone(),
                            text: text.to_string(),
                            source,
                            items: None,
                        })
                    }
                    _ => Err(needs_table(self.findings, &key)),
                }
            };
            let cells = set.iter().map(cell).collect::<Result<_, _>>()?;
            let places = set
                .keys()
                .map(|column| (column.clone(), settings.place(&format!("{key}.{column}"))));
            let pattern = self.tables.places.add_pattern(self.table, places);
            if let Err(fault) = self.add(
                cells,
                None,
                Context::source_of_setting(settings, &key).whole_row(),
                Some(pattern),
            ) {
                fault.report(&text!("this row"), settings.place(&key), self.findings);
            }
        }
        Ok(())
    }

    fn copy(&mut self, source: &dyn Source, file: &str, layouts: &Layouts) -> Result<(), Stop> {
        let part = read_part(source, (self.table, file), layouts, self.findings).ok_or(Stop)?;
        let named = || {
            part.columns
                .iter()
                .enumerate()
                .filter(|(_, name)| !name.is_empty() && !name.starts_with(['#', '_', '/']))
        };
        self.tables.places.add_pattern(
            self.table,
            named().map(|(column, name)| (name.clone(), part.place(part.header_line, column))),
        );
        for row in &part.rows {
            let source = |column: usize, field: Option<&String>| Provenance {
                file: part.file.clone(),
                line: Some(row.line),
                cell: part.place(row.line, column).cell,
                table: Some(part.origin()),
                row: Some(row.cell(part.key).to_owned()),
                scale: field.and(plain_number(row.cell(column))).map(|_| 1.0),
                field: field.cloned(),
                ..Provenance::default()
            };
            let cell = |(column, name): (usize, &String)| Filled {
                column: if column == part.key { "id".to_owned() } else { name.clone() },
                text: row.cell(column).to_owned(),
                source: Some(source(column, Some(name))),
                items: None,
            };
            let cells = named().map(cell).filter(|cell| !cell.text.is_empty()).collect();
            if let Err(fault) = self.add(cells, None, source(part.key, None), None) {
                fault.report(&text!("this row"), part.place(row.line, part.key), self.findings);
            }
        }
        Ok(())
    }

    /// `name` stands in for an id that is not set, where the table has no better one.
    fn add(
        &mut self,
        cells: Vec<Filled>,
        name: Option<&str>,
        source: Provenance,
        pattern: Option<usize>,
    ) -> Result<(), RowFault> {
        let text = |column: &str| {
            cells.iter().find(|cell| cell.column == column).map(|cell| cell.text.as_str())
        };
        let id = match (text("id"), natural_id(self.table, text)) {
            (Some(id), _) => id.to_owned(),
            (None, Some((owner, Some(own)))) => format!("{owner}:{own}"),
            (None, Some((owner, None))) => {
                format!(
                    "{owner}:{}",
                    self.counts
                        .entry(owner.to_owned())
                        .and_modify(|count| *count += 1)
                        .or_insert(1)
                )
            }
            (None, None) => name
                .ok_or_else(|| {
                    RowFault::new(
                        RowFault::MISSING,
                        text!("it has no id"),
                        text!("fill in what `id` is set to"),
                    )
                })?
                .to_owned(),
        };
        let address = format!("{}.{id}", self.table);
        if let Some(first) = self.tables.places.of_row(&address) {
            let remedy = text!(
                "set another `id` for one of them; if rows repeat on purpose, keep the first of each with `distinct`"
            );
            return Err(RowFault::new(
                "duplicate-id",
                text!("its id `{id}` is taken by the row at {first}", id, first),
                remedy,
            ));
        }
        let mut row = vec![("id".to_owned(), id)];
        self.tables.push_source(&address, source);
        for Filled { column, text, source, items } in
            cells.into_iter().filter(|cell| cell.column != "id")
        {
            let cell = format!("{address}.{}", column.to_ascii_lowercase().replace(' ', "_"));
            source
                .into_iter()
                .filter(|_| holds(self.table, &column) != Holds::Prose)
                .for_each(|source| self.tables.push_source(&cell, source));
            items.into_iter().for_each(|items| self.tables.places.add_items(cell.clone(), items));
            row.push((column, text));
        }
        pattern
            .into_iter()
            .for_each(|pattern| self.tables.places.follow_pattern(address.clone(), pattern));
        self.tables.push(self.table, &row);
        Ok(())
    }
}
