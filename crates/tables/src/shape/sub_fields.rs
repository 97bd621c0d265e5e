//! Luban's headers: further `##var` rows name the parts of a field, and a `*` marks a list that goes on over several rows.

use crate::{Row, Table};

/// What a row of names starts with. `##+` is the older mark for the rows under the first.
const NAME_ROWS: [&str; 2] = ["##var", "##+"];
const LIST_MARK: char = '*';

pub(crate) fn names_fields(row: &Row) -> bool {
    NAME_ROWS.contains(&row.cell(0))
}

/// Takes out the rows that name parts, and gives the header with each column's whole path, such as `effects.amount`.
pub(super) fn take_sub_fields(table: &mut Table, header: &Row) -> Row {
    if !header.cell(0).starts_with("##") {
        return header.clone();
    }
    let marked = table.rows.iter().take_while(|row| row.cell(0).starts_with("##")).count();
    let parts: Vec<Row> = table.rows.extract_if(..marked, |row| names_fields(row)).collect();
    let levels: Vec<Vec<&str>> =
        [header].into_iter().chain(&parts).map(|row| row.cells().collect()).collect();
    let width = levels.iter().map(Vec::len).max().unwrap_or(0);
    let (mut names, mut path) = (vec![header.cell(0).to_owned()], Vec::<&str>::new());
    for column in 1..width {
        let written = levels.iter().enumerate().filter_map(|(depth, level)| {
            Some((depth, *level.get(column).filter(|name| !name.is_empty())?))
        });
        let mut name = String::new();
        // A field spans the columns up to the next name in its row.
        for (depth, part) in written {
            path.truncate(depth);
            path.push(part.trim_start_matches(LIST_MARK));
            name = path.join(".");
            table.lists.extend(part.starts_with(LIST_MARK).then(|| name.clone()));
        }
        let is_comment = path.iter().any(|part| part.starts_with('#'));
        names.push(if is_comment && !name.is_empty() { format!("#{name}") } else { name });
    }
    Row::new(header.line, names)
}
