//! One fight, for a server or a game.

use pyo3::prelude::*;
use sonmat::Recording;
use sonmat_host::{NamedBattle, NamedSetup, POSITION_STRIDE, Seed, parse};

use crate::failure::{Done, to_json};
use crate::pack::Pack;

#[pyclass(module = "sonmat._native")]
pub struct Battle(NamedBattle);

#[pyclass(module = "sonmat._native")]
pub struct SyncTest(sonmat::SyncTest<NamedBattle>);

#[pymethods]
impl Battle {
    #[staticmethod]
    fn start(pack: &Pack, setup: &str) -> Done<Self> {
        Ok(Self(NamedBattle::start(pack.sound()?, &parse("setup", setup)?)?))
    }

    #[staticmethod]
    fn restore(pack: &Pack, snapshot: &[u8]) -> Done<Self> {
        Ok(Self(NamedBattle::restore(pack.sound()?, snapshot)?))
    }

    #[staticmethod]
    fn play(pack: &Pack, recording: &[u8]) -> Done<Self> {
        Ok(Self(NamedBattle::play(
            pack.sound()?,
            &Recording::from_bytes("the recording", recording)?,
        )?))
    }

    #[staticmethod]
    fn verify(
        py: Python<'_>,
        pack: &Pack,
        recording: &[u8],
        setup: &str,
        limits: &str,
    ) -> Done<String> {
        let (pack, setup, limits) =
            (pack.sound()?, parse::<NamedSetup>("setup", setup)?, parse("limits", limits)?);
        Ok(to_json(&py.detach(|| setup.verify(pack, recording, limits))?))
    }

    fn advance(&mut self, seconds: f64) -> Done<String> {
        Ok(to_json(&self.0.advance(seconds)?))
    }

    fn command(&mut self, command: &str) -> Done<String> {
        Ok(to_json(&self.0.command(&parse("command", command)?)?))
    }

    fn view(&self) -> String {
        to_json(&self.0.view())
    }

    fn positions(&self) -> Vec<Vec<f64>> {
        self.0.positions().chunks(POSITION_STRIDE).map(<[f64]>::to_vec).collect()
    }

    fn name(&self, id: f64) -> Done<String> {
        Ok(self.0.name(id)?)
    }

    fn options(&self, unit: &str) -> Done<String> {
        Ok(to_json(&self.0.options(unit)?))
    }

    fn sheet(&self, unit: &str) -> Done<String> {
        Ok(to_json(&self.0.sheet(unit)?))
    }

    fn statuses(&self, unit: &str) -> Done<String> {
        Ok(to_json(&self.0.statuses(unit)?))
    }

    fn next_due(&self) -> Option<f64> {
        self.0.next_due()
    }

    fn snapshot(&self) -> Done<Vec<u8>> {
        Ok(self.0.snapshot()?)
    }

    fn recording(&self) -> Done<String> {
        Ok(self.0.recording()?)
    }

    fn digest(&self) -> String {
        self.0.log.digest()
    }

    fn checksum(&self) -> String {
        self.0.checksum()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    fn reset(&mut self, seed: &str) -> Done<()> {
        Ok(self.0.reset(parse::<Seed>("seed", seed)?.0)?)
    }

    fn reseed(&mut self, seed: &str) -> Done<()> {
        Ok(self.0.reseed(parse::<Seed>("seed", seed)?.0)?)
    }

    fn reload(&mut self, pack: &Pack) -> Done<()> {
        Ok(self.0.reload(pack.sound()?)?)
    }
}

#[pymethods]
impl SyncTest {
    #[new]
    fn new(depth: &str) -> Done<Self> {
        Ok(Self(sonmat::SyncTest::new(parse::<std::num::NonZeroU8>("depth", depth)?.get())))
    }

    fn next_frame(&mut self, battle: &mut Battle) -> Done<u32> {
        Ok(self.0.next_frame(&mut battle.0)?)
    }
}
