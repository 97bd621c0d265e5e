//! The editor's own DataTable and CurveTable exports, in CSV and in JSON. The file's name is the table's.

use serde_json::value::RawValue;
use serde_json::{Map, Value};
use sonmat_diagnostics::Diagnostics;
use sonmat_tables::Table;

use super::json::{self, Document};
use super::{DataRow, DataTable, literal, value};

/// The rows' names are under `---`, wherever a spreadsheet has moved it, or else in the first column.
pub(super) fn csv_table(file: &str, text: &str) -> DataTable {
    let mut findings = Diagnostics::default();
    let header = if text.starts_with([',', ';', '\t']) { "---" } else { "" };
    let table = Table::from_delimited(file, &format!("{header}{text}"), &mut findings);
    let key = table.column("---").unwrap_or(0);
    let row = |row: &sonmat_tables::Row| {
        let cells = table
            .columns
            .iter()
            .zip(&row.cells)
            .filter(|(column, _)| !column.is_empty() && **column != table.columns[key]);
        let fields = cells
            .map(|(column, cell)| {
                (column.clone(), if cell.is_empty() { Value::Null } else { cell.as_str().into() })
            })
            .collect();
        named_row(Some(row.cells[key].clone()), row.line, Ok(fields))
    };
    decoded(DataTable {
        findings,
        ..DataTable::of_file(file, Ok(table.rows.iter().map(row).collect()))
    })
}

/// Nothing unless it is a list of rows with a `Name`.
pub(super) fn json_table(document: &Document<'_>, items: &[&RawValue]) -> Option<DataTable> {
    let name = |part: &RawValue| json::object(part)?.text("Name");
    items.iter().find_map(|part| name(part))?;
    let row = |part: &&RawValue| {
        let fields = json::fields(Some(part)).map(|fields| {
            fields.into_iter().filter(|(key, _)| !key.eq_ignore_ascii_case("Name")).collect()
        });
        named_row(name(part), document.line(part), fields)
    };
    Some(decoded(DataTable::of_file(document.file, Ok(items.iter().map(row).collect()))))
}

fn named_row(
    name: Option<String>,
    line: u32,
    fields: Result<Map<String, Value>, String>,
) -> DataRow {
    match name.filter(|name| !name.is_empty()) {
        Some(name) => DataRow { name, file: None, line, fields },
        None => DataRow {
            name: format!("(line {line})"),
            file: None,
            line,
            fields: Err("it has no name".to_owned()),
        },
    }
}

/// Decodes literals and text. A curve's cells, whose headers are all numbers, become numbers.
fn decoded(mut table: DataTable) -> DataTable {
    let mut rows = std::mem::replace(&mut table.rows, Ok(Vec::new()));
    for row in rows.iter_mut().flatten() {
        let place = table.place_of(row);
        let Ok(fields) = &mut row.fields else { continue };
        let is_curve = fields.keys().all(|key| key.parse::<f64>().is_ok());
        for (key, cell) in fields {
            let number = value::number(cell).filter(|_| is_curve).map(|number| Ok(number.into()));
            match number.or_else(|| cell.as_str().map(|text| literal::decode_cell(text.trim()))) {
                Some(Ok(value)) => *cell = value,
                Some(Err(fault)) => {
                    let message =
                        format!("`{key}` of `{}` is kept as plain text: {fault}", row.name);
                    table.findings.warning(
                        "bad-literal",
                        place.clone(),
                        message,
                        "correct its brackets and quotes",
                    );
                }
                None => {}
            }
        }
    }
    DataTable { rows, ..table }
}
