use sonmat_engine::{Fighter, Setup, Side, UnitKind};

/// One side of a fight: its units, wave by wave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(pub(crate) Vec<Vec<UnitKind>>);

impl Lineup {
    /// One unit alone.
    pub fn of(unit: UnitKind) -> Self {
        Self(vec![vec![unit]])
    }

    /// The units of every wave.
    pub fn units(&self) -> impl Iterator<Item = UnitKind> {
        self.0.iter().flatten().copied()
    }

    /// This side as A against another, each unit played by its own policy.
    pub fn against(&self, other: &Self) -> Setup {
        Setup::new(self.fighters(Side::A).chain(other.fighters(Side::B)))
    }

    fn fighters(&self, side: Side) -> impl Iterator<Item = Fighter> {
        let waves = (0..=u16::MAX).zip(&self.0);
        waves.flat_map(move |(wave, units)| {
            units.iter().map(move |kind| {
                let mut fighter = Fighter::new(*kind, side);
                fighter.wave = wave;
                fighter
            })
        })
    }
}
