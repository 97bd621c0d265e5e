//! The `sources` table, which says where each value came from.

use sonmat_pack::Provenance;

use super::{Row, Writer};
use crate::kit::Grant;

/// Stands for the row that gives a character a skill, where that is not the row with the skill's rate.
const OWNER: &str = "owner";

fn is_same_row(x: &Provenance, y: &Provenance) -> bool {
    (&x.file, x.line, &x.row) == (&y.file, y.line, &y.row)
}

impl Row {
    /// For a skill whose own source has been given.
    pub(super) fn granted(mut self, grants: &[Grant]) -> Self {
        let first = grants.first().and_then(|grant| grant.rows.first()?.as_ref());
        let first =
            first.filter(|first| !self.sources.iter().any(|(_, own)| is_same_row(own, first)));
        self.grants = grants.to_vec();
        self.sourced(OWNER, first)
    }
}

impl Writer<'_> {
    /// A shared skill's sources are those of its first character. Another's own go under that unit's address.
    pub(super) fn add_sources(&mut self, row: &Row) {
        for (column, source) in &row.sources {
            let address = [row.table, &row.id, column].join(".");
            let address = address.strip_suffix('.').unwrap_or(&address);
            self.tables.push_source(address, source.clone());
            let Some((first, others)) = row.grants.split_first() else { continue };
            let is_source =
                |own: &Option<Provenance>| own.as_ref().is_some_and(|own| is_same_row(own, source));
            let Some(index) = first.rows.iter().position(is_source) else { continue };
            for grant in others {
                if let Some(own) =
                    grant.rows[index].as_ref().filter(|own| !is_same_row(own, source))
                {
                    let unit = &self.roster.characters[grant.owner].id;
                    let own =
                        Provenance { field: None, scale: None, is_whole: false, ..own.clone() };
                    self.tables.push_source(&format!("units.{unit}.{address}"), own);
                }
            }
        }
    }
}
