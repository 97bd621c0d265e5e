//! A table as a profile sees it: joined to others, with computed columns, and filtered.

mod formula;
mod record;
mod template;

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, Place, suggest};
use sonmat_tables::Scalar;

pub(crate) use self::formula::RowFormula;
pub(crate) use self::record::{Record, RowFault};
use crate::Profile;
use crate::export::{DataRow, DataTable, Export};
use crate::profile::{Join, Selection, Template};

/// The rows of one `[tables.*]` section.
pub(crate) struct Query<'a> {
    pub table: &'a DataTable,
    /// Every readable row, whether or not the filter keeps it.
    pub records: Vec<Record<'a>>,
    filter: Option<RowFormula>,
    key: &'static str,
    profile: &'a Profile,
}

/// A setting that the profile has got wrong. It has been reported, and the import cannot go on.
pub(crate) struct Stop;

impl<'a> Query<'a> {
    pub fn run(
        export: &'a Export,
        profile: &'a Profile,
        selection: &Selection<'a>,
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        let key = selection.key;
        let table =
            find_table(export, profile, selection.table, &format!("{key}.table"), findings)?;
        let records =
            readable_rows(table, findings).into_iter().map(|row| Record::new(table, row)).collect();
        let mut query = Self { table, records, filter: None, key, profile };
        for (index, join) in selection.joins.iter().enumerate() {
            query.join(export, join, &format!("join.{index}"), findings)?;
        }
        for (name, text) in selection.columns {
            let formula = query.required(&format!("columns.{name}"), text, findings)?;
            for record in &mut query.records {
                let value = formula.evaluate(record);
                record.add_column(name, value);
            }
        }
        query.filter =
            selection.filter.map(|text| query.required("where", text, findings)).transpose()?;
        Ok(query)
    }

    /// Whether the filter keeps a row.
    pub fn keeps(&self, record: &Record<'_>) -> Result<bool, RowFault> {
        self.filter.as_ref().map_or(Ok(true), |filter| Ok(filter.evaluate(record)? != 0.0))
    }

    /// A formula that the import cannot do without.
    pub fn required(
        &self,
        setting: &str,
        text: &Scalar,
        findings: &mut Diagnostics,
    ) -> Result<RowFormula, Stop> {
        let (key, text) = (self.key_of(setting), text.to_string());
        RowFormula::compile(&text, &self.records).map_err(|error| {
            if self.profile.has(&key) {
                findings
                    .error(error.code, self.profile.place(&key), error.message, error.remedy)
                    .point_at(&text, error.span);
            } else {
                self.report_missing_field(&key, &text, findings);
            }
            Stop
        })
    }

    /// A formula whose default is passed over when the table has no such field.
    pub fn optional(
        &self,
        setting: &str,
        text: &Scalar,
        findings: &mut Diagnostics,
    ) -> Result<Option<RowFormula>, Stop> {
        if self.profile.has(&self.key_of(setting)) {
            return self.required(setting, text, findings).map(Some);
        }
        Ok(RowFormula::compile(&text.to_string(), &self.records).ok())
    }

    /// Checks that the fields of a template are in the table. A default is checked only if it is `needed`.
    pub fn check_template(
        &self,
        setting: &str,
        template: &Template,
        needed: bool,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let mut fields = template.choices().iter().flat_map(|text| template::fields(text));
        fields.try_for_each(|field| self.check_field(setting, field, needed, findings))
    }

    pub fn check_field(
        &self,
        setting: &str,
        field: &str,
        needed: bool,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let key = self.key_of(setting);
        if self.records.is_empty()
            || !(needed || self.profile.has(&key))
            || self.records.iter().any(|record| record.has(field))
        {
            return Ok(());
        }
        self.report_missing_field(&key, field, findings);
        Err(Stop)
    }

    fn report_missing_field(&self, key: &str, field: &str, findings: &mut Diagnostics) {
        let place =
            if self.profile.has(key) { self.profile.place(key) } else { self.table.place() };
        let remedy = format!(
            "set `{key}` in the profile: {}",
            suggest(field, record::field_names(&self.records))
        );
        findings.error(
            "missing-field",
            place,
            format!("no row of `{}` has the field `{field}`", self.table.name),
            remedy,
        );
    }

    fn key_of(&self, setting: &str) -> String {
        format!("{}.{setting}", self.key)
    }

    fn join(
        &mut self,
        export: &'a Export,
        join: &'a Join,
        setting: &str,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let table = find_table(
            export,
            self.profile,
            &join.table,
            &self.key_of(&format!("{setting}.table")),
            findings,
        )?;
        self.check_template(&format!("{setting}.key"), &join.key, true, findings)?;
        let records =
            readable_rows(table, findings).into_iter().map(|row| Record::new(table, row)).collect();
        let other = Self { table, records, filter: None, key: self.key, profile: self.profile };
        if let Some(on) = &join.on {
            other.check_template(&format!("{setting}.on"), on, true, findings)?;
        }
        let mut index: BTreeMap<String, Vec<&'a DataRow>> = BTreeMap::new();
        for record in &other.records {
            if let Some(key) =
                join.on.as_ref().map_or_else(|| Some(record.row.name.clone()), |on| record.text(on))
            {
                index.entry(key.to_lowercase()).or_default().push(record.row);
            }
        }
        for record in &mut self.records {
            let keys: Vec<String> =
                join.key.choices().iter().filter_map(|text| template::fill(text, record)).collect();
            let matches = keys
                .iter()
                .find_map(|key| index.get(&key.to_lowercase()))
                .map_or(&[][..], Vec::as_slice);
            record.add_join(join, table, matches, keys.last().map_or("", String::as_str));
        }
        Ok(())
    }
}

fn find_table<'a>(
    export: &'a Export,
    profile: &Profile,
    name: &str,
    key: &str,
    findings: &mut Diagnostics,
) -> Result<&'a DataTable, Stop> {
    let mut found = export.tables.iter().filter(|table| table.name.eq_ignore_ascii_case(name));
    match (found.next(), found.next()) {
        (Some(table), None) => {
            let Err(fault) = &table.rows else { return Ok(table) };
            let message = format!("the table `{name}` cannot be read: {fault}");
            findings.error("bad-asset", table.place(), message, "export the table again");
        }
        (Some(first), Some(second)) => {
            findings.error(
                "duplicate-id",
                second.place(),
                format!("the table `{name}` is here and at {}", first.place()),
                "remove one of them",
            );
        }
        // The table may well be in the file that could not be read, which has been reported.
        (None, _) if export.has_broken_file && export.tables.is_empty() => {}
        (None, _) if export.tables.is_empty() => {
            let remedy = "add the export's `DataTable.json` or FModel's JSON files; for a pack, add `sonmat.toml`";
            findings.error(
                "missing-file",
                Place::file("DataTable.json"),
                "the folder has no `DataTable.json`, and no other file with a DataTable",
                remedy,
            );
        }
        (None, _) => {
            let file = &export.tables[0].file;
            let in_one_file = export.tables.iter().all(|table| table.file == *file);
            let (place, within) = if in_one_file {
                (Place::file(file), format!("`{file}`"))
            } else {
                (profile.place(key), "the export".to_owned())
            };
            let unless = if key.starts_with("tables.basic.table") {
                " (or `tables.basic.enabled = false`)"
            } else {
                ""
            };
            let choices = suggest(name, export.tables.iter().map(|table| &table.name));
            findings.error(
                "missing-table",
                place,
                format!("{within} has no table `{name}`"),
                format!("export it, or set `{key}` in a profile{unless}: {choices}"),
            );
        }
    }
    Err(Stop)
}

pub(crate) fn readable_rows<'a>(
    table: &'a DataTable,
    findings: &mut Diagnostics,
) -> Vec<&'a DataRow> {
    findings.append(table.findings.clone());
    let (mut rows, mut seen) = (Vec::new(), BTreeMap::new());
    for row in table.rows.iter().flatten() {
        let left_out = format!("the row `{}` of `{}` is left out", row.name, table.name);
        if let Err(fault) = &row.fields {
            findings.error(
                "bad-row",
                table.place_of(row),
                format!("{left_out}: {fault}"),
                "correct the row, or export the table again",
            );
        } else if let Some(first) = seen.get(&row.name.to_lowercase()) {
            let message = format!("{left_out}: its name is taken by the row at {first}");
            findings.error(
                "duplicate-id",
                table.place_of(row),
                message,
                "give one of them another name",
            );
        } else {
            seen.insert(row.name.to_lowercase(), format!("{}:{}", table.file_of(row), row.line));
            rows.push(row);
        }
    }
    rows
}
