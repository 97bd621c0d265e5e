//! Where a figure's numbers are written.

use indexmap::IndexMap;
use serde::Serialize;
use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

/// A row of the pack, and where it is written.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Input {
    pub address: String,
    pub file: String,
    pub line: Option<u32>,
    /// In a workbook, a cell of the row, such as `Units!C4`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<String>,
    pub table: Option<String>,
    pub row: Option<String>,
    /// For an import, the field behind each column.
    pub fields: IndexMap<String, String>,
}

impl Input {
    /// The rows behind some units.
    pub(crate) fn behind(pack: &Pack, units: &[UnitKind]) -> Vec<Self> {
        let mut seen = std::collections::BTreeSet::new();
        let all = units
            .iter()
            .flat_map(|unit| rows(pack, pack.rows_behind(*unit), &pack.rules.units[*unit].id));
        all.filter(|input| {
            seen.insert((input.address.clone(), input.file.clone(), input.line, input.row.clone()))
        })
        .collect()
    }

    /// The rows of a team and of its members, if the id is a team's.
    pub(crate) fn of_team(pack: &Pack, id: &str) -> Vec<Self> {
        let team = pack.teams.contains_key(id).then(|| format!("teams.{id}"));
        rows(pack, team, "")
    }
}

/// An imported row has an entry for each place that its values came from, and so has each row that belongs to it.
fn rows(pack: &Pack, addresses: impl IntoIterator<Item = String>, unit: &str) -> Vec<Input> {
    let mut inputs: Vec<Input> = Vec::new();
    let with_parts = |address: String| {
        let parts = pack
            .rows_within(&address)
            .iter()
            .filter(|part| pack.sources.contains_key(*part) || part.starts_with("members."));
        [address].into_iter().chain(parts.cloned().collect::<Vec<_>>())
    };
    for address in addresses.into_iter().flat_map(with_parts) {
        let (first, prefix) = (inputs.len(), format!("{address}."));
        let cells = pack
            .sources
            .range(prefix.clone()..)
            .map_while(|(cell, source)| Some((cell.strip_prefix(&prefix)?, source)));
        let cells = cells.filter(|(column, _)| !column.starts_with("skills."));
        for (column, shared) in
            pack.sources.get(&address).map(|source| ("", source)).into_iter().chain(cells)
        {
            // Characters who share a skill can each have it from a row of their own.
            let own = format!("units.{unit}.{prefix}{column}");
            let source = pack.sources.get(own.trim_end_matches('.')).unwrap_or(shared);
            let is_here = |input: &Input| {
                input.file == source.file && input.line == source.line && input.row == source.row
            };
            let index = inputs[first..]
                .iter()
                .position(is_here)
                .map_or(inputs.len(), |index| first + index);
            if index == inputs.len() {
                inputs.push(Input {
                    address: address.clone(),
                    file: source.file.clone(),
                    line: source.line,
                    cell: source.cell.clone(),
                    table: source.table.clone(),
                    row: source.row.clone(),
                    fields: Default::default(),
                });
            }
            inputs[index].fields.extend(
                shared
                    .field
                    .clone()
                    .filter(|_| !column.is_empty())
                    .map(|field| (column.to_owned(), field)),
            );
        }
        if pack.sources.is_empty() {
            let place = pack.place(&address);
            inputs.push(Input {
                address,
                file: place.file.unwrap_or_default(),
                line: place.line,
                cell: place.cell,
                table: None,
                row: None,
                fields: Default::default(),
            });
        }
    }
    inputs
}
