use sonmat_engine::{Fighter, Setup, Side, StatId, UnitKind};

/// One side of a fight.
#[derive(Clone, Debug)]
pub struct Lineup(pub Vec<Fighter>);

impl Lineup {
    /// One unit alone.
    pub fn of(unit: UnitKind) -> Self {
        Self(vec![Fighter::new(unit, Side::A)])
    }

    /// The same units, all with this base value for a stat.
    pub fn with(mut self, value: Option<(StatId, f64)>) -> Self {
        self.0.iter_mut().for_each(|fighter| fighter.stats.extend(value));
        self
    }

    /// The units of every wave.
    pub fn units(&self) -> impl Iterator<Item = UnitKind> {
        self.0.iter().map(|fighter| fighter.kind)
    }

    /// This side as A against another.
    pub fn against(&self, other: &Self) -> Setup {
        let mut setup = Setup::new(self.0.iter().chain(&other.0).cloned());
        for (index, fighter) in setup.fighters.iter_mut().enumerate() {
            fighter.side = if index < self.0.len() { Side::A } else { Side::B };
        }
        setup
    }
}
