use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_pack::Provenance;
use sonmat_tables::letters;

use super::{Fields, value};

pub(crate) struct DataTable {
    pub name: String,
    /// The sheet that it is, which names it too.
    pub sheet: Option<String>,
    /// A sheet's column of row names.
    pub key_column: usize,
    pub file: String,
    pub line: u32,
    /// The rows, or why there are none to read.
    pub rows: Result<Vec<DataRow>, Diagnostics>,
    /// The header of the rows' names, where that is a field's name too.
    pub key: Option<String>,
    /// Whether the first column only starts each row, as in a chart with a row for each pair.
    pub is_list: bool,
    /// Whether it is CSV in the editor's own form, whose numbers count as the editor would import them.
    pub is_editors_csv: bool,
    /// What reading it found to say, which matters only if it is used.
    pub findings: Diagnostics,
}

pub(crate) struct DataRow {
    /// For a row that has none, its line stands in.
    pub name: String,
    pub has_name: bool,
    /// Where that is not its table's file.
    pub file: Option<Rc<str>>,
    pub line: u32,
    pub fields: Fields,
}

impl DataRow {
    pub(super) fn new(name: Option<String>, line: u32, fields: Fields) -> Self {
        let name = name.filter(|name| !name.is_empty());
        Self {
            has_name: name.is_some(),
            name: name.unwrap_or_else(|| format!("(line {line})")),
            file: None,
            line,
            fields,
        }
    }
}

impl DataTable {
    /// A table that is a whole file, and has its name.
    pub(super) fn of_file(file: &str, rows: Result<Vec<DataRow>, Diagnostics>) -> Self {
        let name = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        Self {
            name: name.into_owned(),
            sheet: None,
            key_column: 0,
            file: file.to_owned(),
            line: 1,
            rows,
            key: None,
            is_list: false,
            is_editors_csv: false,
            findings: Diagnostics::default(),
        }
    }

    /// A table among other assets.
    pub(super) fn within(
        file: &str,
        line: u32,
        name: String,
        rows: Result<Vec<DataRow>, Text>,
    ) -> Self {
        let rows = rows.map_err(|fault| {
            let message = text!("the table `{name}` cannot be read: {fault}", name, fault);
            let place = Place::file(file).line(line).address(&name);
            Diagnostics::of_error("bad-asset", place, message, text!("export the table again"))
        });
        Self { name, line, ..Self::of_file(file, rows) }
    }

    pub fn is_called(&self, name: &str) -> bool {
        let is_sheet = |sheet: &String| {
            let in_full = format!("/{}#{sheet}", self.file).to_lowercase();
            sheet.eq_ignore_ascii_case(name)
                || in_full.ends_with(&format!("/{name}").to_lowercase())
        };
        self.name.eq_ignore_ascii_case(name) || self.sheet.as_ref().is_some_and(is_sheet)
    }

    /// A number of one of its rows as the game has it. What is surprising in that goes to `findings`.
    pub fn number(
        &self,
        row: &DataRow,
        (field, written): (&str, &Value),
        findings: &mut Diagnostics,
    ) -> Option<f64> {
        let text = written.as_str().unwrap_or_default().trim();
        let before = |suffix: &[char]| value::number(&text.strip_suffix(suffix)?.into());
        match before(&['%']) {
            // The editor refuses a text of JSON that is not all a number.
            Some(_) if matches!(row.fields, Fields::Editor(_)) => None,
            // In CSV it reads up to the first character that is no part of a number.
            Some(number) if self.is_editors_csv => {
                findings.warning(
                    "percent-sign",
                    self.place_of(row),
                    text!("`{field}` of `{name}` is `{text}`, which Unreal imports as {number}, and so it is read", field, name = row.name, text, number),
                    text!("write {share} or {number}, whichever the game expects", share = number / 100.0, number),
                );
                Some(number)
            }
            _ => value::number(written)
                .or_else(|| before(&['f', 'F']).filter(|_| self.is_editors_csv)),
        }
    }

    pub fn file_of<'t>(&'t self, row: &'t DataRow) -> &'t str {
        row.file.as_deref().unwrap_or(&self.file)
    }

    pub fn place(&self) -> Place {
        self.place_at(&self.file, self.line).address(&self.name)
    }

    pub fn place_of(&self, row: &DataRow) -> Place {
        self.place_at(self.file_of(row), row.line).address(format!("{}.{}", self.name, row.name))
    }

    /// Where a row is, or the value at a path in it.
    pub fn source(&self, row: &DataRow, field: Option<String>) -> Provenance {
        let cell = field.as_ref().and_then(|path| row.fields.cell(path));
        let (line, column) =
            cell.map_or((row.line, self.key_column), |(line, column, _)| (line, column));
        Provenance {
            file: self.file_of(row).to_owned(),
            line: Some(line),
            cell: self.cell_address(line, column),
            table: Some(self.name.clone()),
            row: Some(row.name.clone()),
            scale: field.as_ref().map(|_| 1.0),
            field,
            ..Provenance::default()
        }
    }

    fn place_at(&self, file: &str, line: u32) -> Place {
        let mut place = Place::file(file).line(line);
        place.cell = self.cell_address(line, self.key_column);
        place
    }

    /// Such as `Skills!C4`. Only a workbook has them.
    fn cell_address(&self, line: u32, column: usize) -> Option<String> {
        self.sheet.as_ref().map(|sheet| format!("{sheet}!{}{line}", letters(column)))
    }

    /// The usable rows, which must have names of their own. If the table cannot be read, `findings` says why.
    pub fn named_rows(&self, findings: &mut Diagnostics) -> Vec<&DataRow> {
        match &self.rows {
            Ok(_) => self.survey(true, findings).0,
            Err(faults) => {
                findings.append(faults.clone());
                Vec::new()
            }
        }
    }

    /// The rows that can be used, and the names of their fields. Bad rows are reported only here, so only for tables that are used.
    ///
    /// With `by_name`, each row must have a name of its own.
    pub fn survey(
        &self,
        by_name: bool,
        findings: &mut Diagnostics,
    ) -> (Vec<&DataRow>, BTreeSet<String>) {
        findings.append(self.findings.clone());
        let (mut rows, mut names, mut seen) = (Vec::new(), BTreeSet::new(), BTreeMap::new());
        for row in self.rows.iter().flatten() {
            let left_out = || {
                text!(
                    "the row `{name}` of `{table}` is left out",
                    name = row.name,
                    table = self.name
                )
            };
            let named =
                if by_name && !row.has_name { Err(text!("it has no name")) } else { Ok(()) };
            if let Err(fault) = named.and_then(|()| row.fields.check(&mut names)) {
                let remedy = text!("correct the row, or export the table again");
                findings.error(
                    "bad-row",
                    self.place_of(row),
                    text!("{left_out}: {fault}", left_out = left_out(), fault),
                    remedy,
                );
                continue;
            }
            let first: &DataRow = if self.is_list || !by_name {
                row
            } else {
                seen.entry(row.name.to_lowercase()).or_insert(row)
            };
            if !std::ptr::eq(first, row) {
                let at = self.place_at(self.file_of(first), first.line);
                let message = text!(
                    "{left_out}: its name is taken by the row at {at}",
                    left_out = left_out(),
                    at
                );
                findings.error(
                    "duplicate-id",
                    self.place_of(row),
                    message,
                    text!("give one of them another name"),
                );
                continue;
            }
            for (key, fault) in row.fields.bad_literals() {
                let message = text!(
                    "`{key}` of `{name}` is kept as plain text: {fault}",
                    key,
                    name = row.name,
                    fault
                );
                findings.warning(
                    "bad-literal",
                    self.place_of(row),
                    message,
                    text!("correct its brackets and quotes"),
                );
            }
            rows.push(row);
        }
        (rows, names)
    }
}
