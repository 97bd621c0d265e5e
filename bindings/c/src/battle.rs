//! A battle's life: starting, stepping, saving and reloading.

use std::collections::VecDeque;
use std::sync::Arc;

use sonmat::{Feel, Log, Sink, Time};
use sonmat_host::Driver;

use crate::error::{Done, Error, Failure, guard};
use crate::handles::Registry;
use crate::pack::Pack;
use crate::raw::{In, Out, list};
use crate::setup::Setup;
use crate::values::time_of;

/// One fight, with its unread events and its feel.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Battle {
    handle: u64,
}

pub struct Hosted {
    pub pack: Arc<sonmat::Pack>,
    pub battle: Driver,
    pub listeners: Listeners,
}

#[derive(Clone)]
pub struct Listeners {
    pub unread: VecDeque<(Time, sonmat::Event)>,
    pub feel: Feel,
    log: Option<Log>,
}

/// More than a busy frame has, so that the queue seldom has to grow.
const USUAL_EVENTS: usize = 256;

static BATTLES: Registry<Hosted> = Registry::new("battle");

impl Listeners {
    fn new(pack: &sonmat::Pack) -> Self {
        Self { unread: VecDeque::with_capacity(USUAL_EVENTS), feel: pack.feel(), log: None }
    }
}

impl Sink for Listeners {
    fn event(&mut self, time: Time, event: sonmat::Event) {
        self.unread.push_back((time, event));
        self.feel.event(time, event);
        if let Some(log) = &mut self.log {
            log.event(time, event);
            // Only its digest is wanted.
            log.take();
        }
    }
}

impl Clone for Hosted {
    fn clone(&self) -> Self {
        Self {
            pack: Arc::clone(&self.pack),
            battle: self.battle.clone(),
            listeners: self.listeners.clone(),
        }
    }

    fn clone_from(&mut self, other: &Self) {
        let (shake_scale, own) = (self.listeners.feel.shake_scale, &mut self.listeners);
        own.unread.clone_from(&other.listeners.unread);
        (own.feel, own.log) = (other.listeners.feel.clone(), other.listeners.log.clone());
        // The player's setting is no part of the battle.
        own.feel.shake_scale = shake_scale;
        self.pack = Arc::clone(&other.pack);
        self.battle.clone_from(&other.battle);
    }
}

impl AsRef<sonmat::Battle> for Hosted {
    fn as_ref(&self) -> &sonmat::Battle {
        &self.battle
    }
}

impl Hosted {
    fn start_digest(&mut self) {
        self.listeners.log.insert(Log::new(&self.pack)).introduce_all(&self.battle);
    }
}

impl Battle {
    pub fn of(pack: Arc<sonmat::Pack>, battle: Driver) -> Self {
        let listeners = Listeners::new(&pack);
        Self { handle: BATTLES.add(Hosted { pack, battle, listeners }) }
    }

    pub fn start(setup: Setup, seed: u64, is_recorded: bool) -> Done<Self> {
        setup.with(|pack, setup| {
            let battle = Driver::start(pack, setup.clone(), seed, is_recorded);
            Ok(Self::of(Arc::clone(pack), battle.map_err(|fault| Failure::fault(pack, &fault))?))
        })
    }

    pub fn copy_from(self, other: Self) -> Done {
        BATTLES.with_pair([self.handle, other.handle], |own, other| own.clone_from(other))
    }

    pub fn with<R>(self, work: impl FnOnce(&mut Hosted) -> Done<R>) -> Done<R> {
        BATTLES.with(self.handle, work)
    }

    /// Runs an exported call that has no result.
    pub fn change(self, work: impl FnOnce(&mut Hosted) -> Done) -> Error {
        guard(|| self.with(work))
    }
}

/// Starts a battle. The same pack, setup, seed and commands give the same events on any platform.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_new(setup: Setup, seed: u64, result: Out<Battle>) -> Error {
    result.give(|| Battle::start(setup, seed, false))
}

/// Frees a battle.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_free(battle: Battle) -> Error {
    guard(|| BATTLES.free(battle.handle))
}

/// Lets time pass. How it is cut into calls changes nothing. With turns, a second is a round.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_advance(battle: Battle, seconds: f64) -> Error {
    battle.change(|Hosted { pack, battle, listeners }| {
        let by = time_of(seconds, "seconds")?;
        battle.advance(by, listeners).map_err(|stop| Failure::stop(pack, stop))
    })
}

/// Goes back to the first instant, with another seed. Its unread events, feel and digest start afresh.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_reset(battle: Battle, seed: u64) -> Error {
    battle.change(|own| {
        own.listeners.unread.clear();
        own.listeners.feel.clear();
        own.battle.reset(seed).map_err(|stop| Failure::stop(&own.pack, stop))?;
        if own.listeners.log.is_some() {
            own.start_digest();
        }
        Ok(())
    })
}

/// A copy with the same future, unread events, feel and digest, as for a rollback.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_clone(battle: Battle, result: Out<Battle>) -> Error {
    result.give(|| battle.with(|own| Ok(Battle { handle: BATTLES.add(own.clone()) })))
}

/// The battle as bytes, which any binding can restore. They leave out its unread events, feel and digest.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_snapshot(
    battle: Battle,
    buffer: Out<u8>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| Ok(own.pack.snapshot(&own.battle)?))?.into_iter().for_each(push);
        Ok(())
    })
}

/// The battle of a snapshot, with the same future. One that is damaged, or from other rules, is refused.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_restore(
    pack: Pack,
    bytes: In<u8>,
    length: usize,
    result: Out<Battle>,
) -> Error {
    result.give(|| {
        let pack = pack.get()?;
        let battle = pack.restore(bytes.read(length, "bytes")?)?;
        Ok(Battle::of(pack, battle.into()))
    })
}

/// Restores a snapshot, and reloads it if the tables have been edited since.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_restore_edited(
    pack: Pack,
    bytes: In<u8>,
    length: usize,
    result: Out<Battle>,
) -> Error {
    result.give(|| {
        let pack = pack.get()?;
        let mut listeners = Listeners::new(&pack);
        let battle = pack.restore_edited(bytes.read(length, "bytes")?, &mut listeners)?.into();
        Ok(Battle { handle: BATTLES.add(Hosted { pack, battle, listeners }) })
    })
}

/// Goes on under an edited pack, or is left as it was. Ids of units and shots stay: look the others up again.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_reload(battle: Battle, edited: Pack) -> Error {
    battle.change(|Hosted { pack, battle, listeners }| {
        let (edited, mut events) = (edited.get()?, Vec::new());
        edited.reload(battle.live().map_err(|stop| Failure::stop(pack, stop))?, &mut events)?;
        let shake_scale = std::mem::replace(&mut listeners.feel, edited.feel()).shake_scale;
        listeners.feel.shake_scale = shake_scale;
        listeners.log.iter_mut().for_each(|log| log.follow(&edited));
        events.into_iter().for_each(|(time, event)| listeners.event(time, event));
        *pack = edited;
        Ok(())
    })
}

/// Hashes every event from here on, to compare fights. It is slow and it allocates, so it is off at first.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_start_digest(battle: Battle) -> Error {
    battle.change(|own| {
        own.start_digest();
        Ok(())
    })
}

/// The hash so far. For a whole fight, it is what `sonmat fight --digest` prints in hexadecimal.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_digest(battle: Battle, result: Out<u64>) -> Error {
    result.give(|| {
        let digest = battle.with(|own| Ok(own.listeners.log.as_ref().map(Log::digest)))?;
        let digest = digest.and_then(|digits| u64::from_str_radix(&digits, 16).ok());
        digest.ok_or_else(|| Failure::not_found("the battle has no digest; start one first"))
    })
}
