//! A battle with names in place of ids.

use serde_json::{Value, json};
use sonmat::{Battle, Feel, Log, Pack, Recording, Time, UnitId, text};
use sonmat_engine::Id;

use crate::command::Resolved;
use crate::view::View;
use crate::{Done, Driver, NamedCommand, NamedSetup, bad_argument, time_of};

/// The numbers for each unit in [`NamedBattle::positions`].
pub const POSITION_STRIDE: usize = 7;

/// One fight, with all that a rollback has to undo.
#[allow(missing_docs, reason = "each is what its type says")]
pub struct NamedBattle {
    pub pack: Pack,
    pub driver: Driver,
    pub log: Log,
    pub feel: Feel,
}

impl Clone for NamedBattle {
    fn clone(&self) -> Self {
        Self {
            pack: self.pack.clone(),
            driver: self.driver.clone(),
            log: self.log.clone(),
            feel: self.feel.clone(),
        }
    }

    fn clone_from(&mut self, other: &Self) {
        self.driver.clone_from(&other.driver);
        (self.pack, self.log, self.feel) =
            (other.pack.clone(), other.log.clone(), other.feel.clone());
    }
}

impl AsRef<Battle> for NamedBattle {
    fn as_ref(&self) -> &Battle {
        &self.driver
    }
}

fn log_of(pack: &Pack, battle: &Battle) -> Log {
    let mut log = Log::new(pack);
    log.introduce_all(battle);
    log
}

impl NamedBattle {
    fn new(pack: &Pack, driver: Driver) -> Self {
        Self { pack: pack.clone(), log: log_of(pack, &driver), driver, feel: pack.feel() }
    }

    /// A battle at its first instant.
    pub fn start(pack: &Pack, setup: &NamedSetup) -> Done<Self> {
        let driver = Driver::start(pack, setup.resolve(pack)?, setup.seed(), setup.record);
        Ok(Self::new(pack, driver.map_err(|fault| pack.explain(&fault))?))
    }

    /// The battle of a snapshot.
    pub fn restore(pack: &Pack, snapshot: &[u8]) -> Done<Self> {
        Ok(Self::new(pack, pack.restore(snapshot)?.into()))
    }

    /// A battle that sends a recording's commands to itself.
    pub fn play(pack: &Pack, recording: &Recording) -> Done<Self> {
        Ok(Self::new(pack, Driver::Playback(recording.play(pack)?.into())))
    }

    fn viewer(&self) -> View<'_> {
        View { pack: &self.pack, battle: &self.driver, log: &self.log }
    }

    /// The unit of a name.
    pub fn unit(&self, name: &str) -> Done<UnitId> {
        let what = || text!("`{name}` has not been in this battle", name);
        self.log
            .unit(name)
            .ok_or_else(|| bad_argument("unit", what(), text!("take a name from `view()`")))
    }

    /// Lets time pass, and gives what happened.
    pub fn advance(&mut self, seconds: f64) -> Done<Vec<Value>> {
        let result =
            self.driver.advance(time_of("seconds", seconds)?, &mut (&mut self.log, &mut self.feel));
        result.map_err(|stop| stop.explain(&self.pack))?;
        Ok(self.log.take())
    }

    /// Carries out a command now, and gives `{events, refused}`, and for a spawn its `unit`.
    pub fn command(&mut self, command: &NamedCommand) -> Done {
        let resolved = command.resolve(&self.pack, &self.log);
        let sink = &mut (&mut self.log, &mut self.feel);
        let answer = match resolved {
            Ok(Resolved::Command(command)) => {
                self.driver.command(command, sink).map(|own| own.map(|()| None))
            }
            Ok(Resolved::Spawn(fighter)) => {
                self.driver.spawn(&fighter.resolve(&self.pack)?, sink).map(|own| own.map(Some))
            }
            Err(refusal) => Ok(Err(refusal)),
        };
        let answer = answer.map_err(|stop| stop.explain(&self.pack))?;
        let mut reply = json!({"events": [], "refused": answer.err().map(sonmat::Refusal::code)});
        reply["events"] = self.log.take().into();
        if let Ok(Some(unit)) = answer {
            reply["unit"] = self.log.name(unit).into();
        }
        Ok(reply)
    }

    /// All that there is to draw.
    pub fn view(&self) -> Value {
        self.viewer().whole(self.driver.is_over())
    }

    /// What a unit may do.
    pub fn options(&self, unit: &str) -> Done<Vec<Value>> {
        Ok(self.viewer().options(self.unit(unit)?, true))
    }

    /// Where each of a unit's stats comes from.
    pub fn sheet(&self, unit: &str) -> Done<Vec<Value>> {
        self.viewer().sheet(self.unit(unit)?, None)
    }

    /// Each instance of a status on a unit, the oldest first.
    pub fn statuses(&self, unit: &str) -> Done<Vec<Value>> {
        Ok(self.viewer().statuses(self.unit(unit)?))
    }

    /// For each unit that stands on a plane: its id, and x and y of its position, of where to draw it, and of its facing.
    pub fn positions(&self) -> Vec<f64> {
        let battle: &Battle = &self.driver;
        let mut numbers = Vec::with_capacity(POSITION_STRIDE * battle.units().count());
        for (unit, ..) in battle.units() {
            let Some(own) = battle.placement(unit) else { break };
            let id = (unit.index() + 1) as f64;
            numbers.extend_from_slice(&[
                id,
                own.position.x,
                own.position.y,
                own.drawn.x,
                own.drawn.y,
                own.facing.x,
                own.facing.y,
            ]);
        }
        numbers
    }

    /// The name of the unit with an id, which counts from 1.
    pub fn name(&self, id: f64) -> Done<String> {
        let unit = (id.fract() == 0.0 && (1.0..=f64::from(u16::MAX)).contains(&id))
            .then(|| UnitId::at(id as usize - 1));
        let unit = unit.filter(|unit| self.driver.faction(*unit).is_some());
        let unknown = || {
            bad_argument(
                "id",
                text!("the battle has no unit {id}", id),
                text!("take one from `positions()`"),
            )
        };
        Ok(self.log.name(unit.ok_or_else(unknown)?))
    }

    /// When the next thing happens, unless a command comes first.
    pub fn next_due(&self) -> Option<f64> {
        Some(self.driver.next_due()).filter(|time| *time < Time::NEVER).map(Time::seconds)
    }

    /// The hash of the whole state, as 16 hexadecimal digits.
    pub fn checksum(&self) -> String {
        format!("{:016x}", self.driver.checksum())
    }

    /// The battle as bytes.
    pub fn snapshot(&self) -> Done<Vec<u8>> {
        self.pack.snapshot(&self.driver)
    }

    /// The fight so far, as JSON.
    pub fn recording(&self) -> Done<String> {
        Ok(String::from_utf8_lossy(&self.driver.recording()?).into_owned())
    }

    /// Goes back to the first instant. Its digest and feel start afresh.
    pub fn reset(&mut self, seed: u64) -> Done<()> {
        self.driver.reset(seed).map_err(|stop| stop.explain(&self.pack))?;
        self.log = log_of(&self.pack, &self.driver);
        self.feel.clear();
        Ok(())
    }

    /// Goes on from here with other rolls.
    pub fn reseed(&mut self, seed: u64) -> Done<()> {
        self.driver.live().map_err(|stop| stop.explain(&self.pack))?.reseed(seed);
        Ok(())
    }

    /// Goes on under another pack's rules, or is left as it was.
    pub fn reload(&mut self, pack: &Pack) -> Done<()> {
        let mut log = self.log.clone();
        log.follow(pack);
        pack.reload(self.driver.live().map_err(|stop| stop.explain(&self.pack))?, &mut log)?;
        (self.pack, self.log, self.feel) = (pack.clone(), log, pack.feel());
        Ok(())
    }
}
