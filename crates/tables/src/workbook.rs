//! Excel's .xlsx. Cells are streamed, since a sheet with one far corner would fill memory as a grid.

use std::io::{Cursor, Read};

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use sonmat_diagnostics::{Diagnostics, Place, Text, text};

use crate::words::UNCALCULATED;
use crate::{Row, limits};

pub(crate) struct Workbook<'f> {
    file: &'f str,
    xlsx: Xlsx<Cursor<Vec<u8>>>,
    /// The bytes that cells may still take. One shared string can stand in any number of them.
    room: usize,
    awaits_calculation: bool,
}

impl<'f> Workbook<'f> {
    pub fn open(file: &'f str, bytes: Vec<u8>) -> Result<Self, Diagnostics> {
        check_unpacked_size(file, &bytes)?;
        let awaits_calculation = awaits_calculation(&bytes).unwrap_or(false);
        let xlsx = Xlsx::new(Cursor::new(bytes)).map_err(|error| broken(file, &error))?;
        Ok(Self { file, xlsx, room: limits::FILE_BYTES, awaits_calculation })
    }

    /// Each sheet's name, and whether it is visible.
    pub fn sheets(&self) -> Vec<(String, bool)> {
        let sheets =
            self.xlsx.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        sheets.map(|sheet| (sheet.name.clone(), sheet.visible == SheetVisible::Visible)).collect()
    }

    /// The rows that are not empty.
    pub fn rows(&mut self, sheet: &str) -> Result<Vec<Row>, Diagnostics> {
        let file = self.file;
        let fail = |error: XlsxError| broken(file, &error);
        let too_large = |what: Text| {
            Err(limits::exceeded(
                Place::file(file),
                text!("the sheet `{sheet}` {what}", sheet, what),
            ))
        };
        let mut merges = self.xlsx.merge_cells_by_sheet_name(sheet).map_err(fail)?;
        let mut reader = self.xlsx.worksheet_cells_reader(sheet).map_err(fail)?;
        let (mut rows, mut cells, mut line) = (Vec::new(), Vec::new(), 0);
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(fail)? {
            let (mut text, column) = (text_of(&cell.value), cell.pos.1 as usize);
            // A script cannot calculate, so it stores nothing for a formula's result, or 0.
            let has_no_result =
                cell.value == DataRef::Empty || (self.awaits_calculation && text == "0");
            if cell.formula.is_some() && has_no_result {
                UNCALCULATED.clone_into(&mut text);
            }
            if text.trim().is_empty() {
                continue;
            }
            if cell.pos.0.saturating_add(1) != line && !cells.is_empty() {
                rows.push(Row::new(line, cells.drain(..)));
            }
            line = cell.pos.0.saturating_add(1);
            let taken = text.len() + column.saturating_sub(cells.len());
            if column >= limits::COLUMNS {
                return too_large(text!("has over {columns} columns", columns = limits::COLUMNS));
            } else if rows.len() >= limits::ROWS {
                return too_large(text!("has over {rows} rows", rows = limits::ROWS));
            } else if taken > self.room {
                return too_large(text!(
                    "has over {size} of text",
                    size = limits::size(limits::FILE_BYTES)
                ));
            }
            self.room -= taken;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        rows.extend((!cells.is_empty()).then(|| Row::new(line, cells)));
        merges.retain(|merge| merge.start.0 < merge.end.0);
        match fill_down(&mut rows, &merges, &mut self.room) {
            Some(()) => Ok(rows),
            None => too_large(text!("has too many merged cells")),
        }
    }
}

/// Whether the workbook asks to be calculated when it is opened. A spreadsheet clears that as it saves.
fn awaits_calculation(bytes: &[u8]) -> Option<bool> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let xml = std::io::read_to_string(archive.by_name("xl/workbook.xml").ok()?).ok()?;
    let (_, value) = xml.split_once(" fullCalcOnLoad=")?;
    Some(value.trim_start_matches(['"', '\'']).starts_with(['1', 't']))
}

fn text_of(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        // Excel shows 15 digits, so its 0.1 + 0.2 is 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(flag) => if *flag { "TRUE" } else { "FALSE" }.to_owned(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        // A date is kept as a count of days, which must not pass for the number that was meant.
        DataRef::DateTime(date) => match date.to_ymd_hms_milli() {
            (.., hour, minute, second, _) if date.as_f64() < 1.0 => {
                format!("{hour}:{minute:02}:{second:02}")
            }
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        DataRef::Error(error) => error.to_string(),
    }
}

/// A cell that is merged over several rows is shown in each, and stored only in the first.
fn fill_down(rows: &mut [Row], merges: &[Dimensions], room: &mut usize) -> Option<()> {
    for Dimensions { start: (top, column), end: (bottom, _) } in merges {
        let (first, column) = (rows.partition_point(|row| row.line <= *top), *column as usize);
        let Some((head, rest)) = rows[first..].split_first_mut() else { continue };
        let text = head.cell(column);
        if head.line - 1 == *top && !text.is_empty() {
            for row in rest.iter_mut().take_while(|row| row.line - 1 <= *bottom) {
                *room = room.checked_sub(text.len() + column + row.bytes())?;
                row.set(column, text);
            }
        }
    }
    Some(())
}

/// An archive can lie about its sizes, so it is unpacked to count them.
fn check_unpacked_size(file: &str, bytes: &[u8]) -> Result<(), Diagnostics> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(file, &error))?;
    let mut room = limits::FILE_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| broken(file, &error))?;
        let size = if part.size() > room {
            part.size()
        } else {
            std::io::copy(&mut part.take(room + 1), &mut std::io::sink())
                .map_err(|error| broken(file, &error))?
        };
        room = room.checked_sub(size).ok_or_else(|| {
            let what = text!(
                "`{file}` is over {size} once unpacked",
                file,
                size = limits::size(limits::FILE_BYTES)
            );
            limits::exceeded(Place::file(file), what)
        })?;
    }
    Ok(())
}

fn broken(file: &str, error: &dyn std::error::Error) -> Diagnostics {
    Diagnostics::of_error(
        "broken-workbook",
        Place::file(file),
        text!("`{file}` cannot be opened as a workbook: {error}", file, error),
        text!("save it again as an Excel Workbook (.xlsx) with no password, or as CSV"),
    )
}
