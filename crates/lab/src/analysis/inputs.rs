//! Where a character's numbers come from.

use sonmat_engine::rules::Variable;
use sonmat_engine::{Battle, UnitKind};
use sonmat_pack::Pack;

use super::arena::hero;
use super::model::{Derivation, Input};

/// The rows behind a character. An imported row has an entry for each place that its values came from.
pub(super) fn rows(pack: &Pack, unit: UnitKind) -> Vec<Input> {
    let mut inputs: Vec<Input> = Vec::new();
    for address in pack.rows_behind(unit) {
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
            let own = format!("units.{}.{prefix}{column}", pack.rules.units[unit].id);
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

/// The stat that is base damage, and then each stat that it is derived from.
pub(super) fn base_damage(pack: &Pack, unit: UnitKind, battle: &Battle) -> Vec<Derivation> {
    let def = &pack.rules.units[unit];
    let mut stats: Vec<_> =
        pack.analysis.base_damage.iter().filter_map(|name| pack.stat(name)).collect();
    let mut steps = Vec::new();
    while let Some(&stat) = stats.get(steps.len()) {
        let formula = &def.base[stat];
        for variable in formula.variables() {
            if let Variable::Stat(_, input) = variable
                && !stats.contains(&input)
            {
                stats.push(input);
            }
        }
        let text = formula
            .as_constant()
            .is_none()
            .then(|| pack.draft.text(formula.address()).ok().flatten())
            .flatten();
        steps.push(Derivation {
            stat: pack.rules.stats[stat].id.clone(),
            formula: text,
            value: battle.stat(hero(), stat).unwrap_or_default(),
        });
    }
    steps
}
