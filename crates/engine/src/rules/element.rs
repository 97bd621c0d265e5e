use crate::{Defs, ElementId, Id};

/// What each element does to each other.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// Each element's id.
    pub elements: Defs<ElementId, String>,
    /// By the attack's element, then the defender's. A row that is empty is all 1.
    pub multipliers: Defs<ElementId, Vec<f64>>,
}

impl Chart {
    /// The product of an attack's multipliers against each of a defender's elements.
    #[inline]
    pub fn effectiveness(&self, attack: Option<ElementId>, defence: &[ElementId]) -> f64 {
        let Some(row) = attack.map(|attack| &self.multipliers[attack]) else { return 1.0 };
        defence.iter().filter_map(|element| row.get(element.index())).product()
    }
}
