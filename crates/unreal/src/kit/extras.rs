//! What a row of a character, a swing or a skill has besides its numbers: its hit rule, its gameplay effects and more cells.

use indexmap::IndexMap;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_mapping::{Cell, Cells, Filled, Query, Record, RowFault, Stop, Template};

use crate::export::names_in;

#[derive(Clone, Default)]
pub(crate) struct Extras {
    pub hit: Option<String>,
    /// The gameplay effects that it puts on its target, or that a character enters with.
    pub effects: Vec<String>,
    pub self_effects: Vec<String>,
    pub cells: Vec<Filled>,
    /// Its row, if it names any effect.
    pub place: Option<Box<Place>>,
}

impl Extras {
    pub fn is_same(&self, other: &Self) -> bool {
        let cells = |own: &Self| {
            own.cells
                .iter()
                .map(|cell| [cell.column.clone(), cell.text.clone()])
                .collect::<Vec<_>>()
        };
        (&self.hit, &self.effects, &self.self_effects, cells(self))
            == (&other.hit, &other.effects, &other.self_effects, cells(other))
    }
}

pub(super) struct ExtraColumns<'p> {
    hit: Option<&'p Template>,
    effects: [Option<&'p Template>; 2],
    cells: Cells,
}

impl<'p> ExtraColumns<'p> {
    /// `table` is the pack's, and `effects` are the fields for the target and for the user.
    pub fn compile(
        query: &Query<'_>,
        (table, set): (&str, &IndexMap<String, Cell>),
        hit: Option<&'p Template>,
        effects: [Option<&'p Template>; 2],
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        hit.iter().try_for_each(|hit| query.check_template("hit", hit, true, findings))?;
        for (setting, fields) in ["effects", "self_effects"].into_iter().zip(effects) {
            fields
                .iter()
                .flat_map(|own| own.choices())
                .try_for_each(|field| query.check_field(setting, field, true, findings))?;
        }
        Ok(Self { hit, effects, cells: Cells::compile(query, ("set", table), set, findings)? })
    }

    pub fn read(&self, record: &Record<'_>) -> Result<Extras, RowFault> {
        let [effects, self_effects] = self.effects.map(|fields| {
            let lists = fields
                .into_iter()
                .flat_map(Template::choices)
                .filter_map(|field| record.field(field));
            lists.flat_map(|list| names_in(&list)).collect::<Vec<_>>()
        });
        let place =
            (!effects.is_empty() || !self_effects.is_empty()).then(|| record.place().into());
        let (hit, cells) = (
            self.hit.and_then(|hit| record.text(hit)),
            self.cells.fill(record)?.unwrap_or_default(),
        );
        Ok(Extras { hit, effects, self_effects, cells, place })
    }
}
