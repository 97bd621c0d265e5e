use super::UnitDef;
use crate::{Defs, ElementId, Id, UnitKind};

/// What each element does to each other.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// Each element's id.
    pub elements: Defs<ElementId, String>,
    /// By the attack's element, then the defender's. A row that is empty is all 1.
    pub multipliers: Defs<ElementId, Vec<f64>>,
    /// [`Self::effectiveness`] by the defender's kind, then the attack's element.
    against_units: Vec<f64>,
}

impl Chart {
    /// A chart of these elements.
    pub fn new(elements: Defs<ElementId, String>, multipliers: Defs<ElementId, Vec<f64>>) -> Self {
        Self { elements, multipliers, against_units: Vec::new() }
    }

    pub(super) fn note_units(&mut self, units: &[UnitDef]) {
        let pairs =
            units.iter().flat_map(|unit| self.elements.ids().map(move |attack| (attack, unit)));
        self.against_units =
            pairs.map(|(attack, unit)| self.effectiveness(Some(attack), &unit.elements)).collect();
    }

    #[inline]
    pub(crate) fn against(&self, attack: ElementId, defender: UnitKind) -> f64 {
        self.against_units[defender.index() * self.elements.len() + attack.index()]
    }

    /// The product of an attack's multipliers against each of a defender's elements.
    #[inline]
    pub fn effectiveness(&self, attack: Option<ElementId>, defence: &[ElementId]) -> f64 {
        let Some(row) = attack.map(|attack| &self.multipliers[attack]) else { return 1.0 };
        defence.iter().filter_map(|element| row.get(element.index())).product()
    }
}
