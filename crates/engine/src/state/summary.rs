use super::Instance;
use super::copying::copy_from;
use crate::room::Room;
use crate::rules::{Occasion, Rules, StatusClock};
use crate::{InstanceId, PolicyId, TriggerId};

/// What a unit's statuses come to. It is kept by [`Self::add`] and [`Self::remove`] alone, and is never saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    /// A bit for each channel that has a listener.
    channels: u64,
    /// In the order in which they fire.
    pub listeners: Vec<Listener>,
    /// How many instances have each of these.
    stuns: u32,
    shields: u32,
    reactive: u32,
    takeovers: u32,
    seals: u32,
    in_turns: u32,
}

copy_from!(Summary { channels stuns shields reactive takeovers seals in_turns } { listeners });

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Listener {
    pub channel: u8,
    pub trigger: TriggerId,
    pub instance: InstanceId,
}

impl Summary {
    pub fn with_room(room: &Room) -> Self {
        Self { listeners: Vec::with_capacity(room.listeners), ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.listeners.clear();
        *self = Self { listeners: std::mem::take(&mut self.listeners), ..Self::default() };
    }

    pub fn add(&mut self, rules: &Rules, instance: &Instance) {
        self.count(rules, instance, 1);
        for listener in listeners_of(rules, instance) {
            let place = self.listeners.partition_point(|own| *own < listener);
            self.listeners.insert(place, listener);
            self.channels |= 1 << listener.channel;
        }
    }

    pub fn remove(&mut self, rules: &Rules, instance: &Instance) {
        self.count(rules, instance, -1);
        for listener in listeners_of(rules, instance) {
            let Ok(place) = self.listeners.binary_search(&listener) else { continue };
            self.listeners.remove(place);
            if self.listeners.binary_search_by_key(&listener.channel, |own| own.channel).is_err() {
                self.channels &= !(1 << listener.channel);
            }
        }
    }

    pub fn change_clock(&mut self, old: StatusClock, new: StatusClock) {
        self.in_turns = self.in_turns + u32::from(new == StatusClock::Turns)
            - u32::from(old == StatusClock::Turns);
    }

    fn count(&mut self, rules: &Rules, instance: &Instance, change: i32) {
        let def = &rules.statuses[instance.status];
        for (count, has) in [
            (&mut self.stuns, def.stuns),
            (&mut self.shields, def.absorbs.is_some()),
            (&mut self.reactive, def.links.is_reactive),
            (&mut self.takeovers, def.policy.is_some()),
            (&mut self.seals, !def.seals.is_empty()),
            (&mut self.in_turns, instance.clock == StatusClock::Turns),
        ] {
            *count = count.saturating_add_signed(if has { change } else { 0 });
        }
    }

    #[inline(always)]
    pub fn listens(&self, occasion: Occasion, is_watched: bool) -> bool {
        self.channels >> occasion.channel(is_watched) & 1 == 1
    }

    /// A bit for each occasion of its own that it listens for.
    #[inline(always)]
    pub fn channels(&self) -> u64 {
        self.channels
    }

    /// The occasions for which it watches others, as [`Self::listens`] has its own.
    pub fn watches(&self) -> u64 {
        self.channels >> Occasion::WATCHED
    }

    #[inline(always)]
    pub fn counts_turns(&self) -> bool {
        self.in_turns > 0
    }

    #[inline(always)]
    pub fn is_stunned(&self) -> bool {
        self.stuns > 0
    }

    #[inline(always)]
    pub fn has_shield(&self) -> bool {
        self.shields > 0
    }

    #[inline(always)]
    pub fn has_seal(&self) -> bool {
        self.seals > 0
    }

    /// Whether a modifier reads the unit's resources or statuses.
    #[inline(always)]
    pub fn is_reactive(&self) -> bool {
        self.reactive > 0
    }

    /// The policy of the latest status that plays its holder.
    #[inline(always)]
    pub fn takeover(&self, rules: &Rules, statuses: &[Instance]) -> Option<PolicyId> {
        if self.takeovers == 0 {
            return None;
        }
        statuses.iter().rev().find_map(|instance| rules.statuses[instance.status].policy)
    }
}

fn listeners_of(rules: &Rules, instance: &Instance) -> impl Iterator<Item = Listener> {
    let triggers = rules.statuses[instance.status].links.triggers.iter();
    triggers.map(|&trigger| Listener {
        channel: rules.triggers[trigger].channel(),
        trigger,
        instance: instance.id,
    })
}
