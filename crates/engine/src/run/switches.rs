//! What a skill turns on, and its end turns off: windows and trails.

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Hand, Occasion, Switch, Window};
use crate::{CueId, Event, Origin, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    pub(super) fn open_window(&mut self, id: UnitId, window: Window) {
        let (now, unit) = (self.own_time(id), &mut self.state.units[id]);
        let Some(cast) = &mut unit.cast else { return };
        if window == Window::Cancel {
            (cast.free_at, unit.think_at) = (now, now);
        }
        unit.switches |= Switch::Window(window).bit();
        self.requeue(id);
        self.emit(Event::WindowOpened { unit: id, window });
    }

    pub(super) fn start_trail(&mut self, id: UnitId, hand: Hand, cue: CueId) {
        if self.state.units[id].cast.is_some() {
            self.switch_off(id, Switch::Trail(hand));
            self.state.units[id].switches |= Switch::Trail(hand).bit();
            self.emit(Event::TrailStarted { unit: id, hand, cue });
        }
    }

    pub(super) fn switch_off(&mut self, id: UnitId, switch: Switch) {
        let unit = &mut self.state.units[id];
        if unit.switches & switch.bit() == 0 {
            return;
        }
        unit.switches &= !switch.bit();
        if let Some(cast) = unit.cast.as_mut().filter(|_| switch == Switch::Window(Window::Cancel))
        {
            let cancel_at = self.rules.skills[cast.skill].cancel_at.unwrap_or(Time::NEVER);
            cast.free_at = cast.ends_at.min(cast.timeline_starts + cancel_at);
            (unit.think_at, unit.wake_at) = (cast.free_at, Time::NEVER);
            self.requeue(id);
        }
        self.emit(match switch {
            Switch::Window(window) => Event::WindowClosed { unit: id, window },
            Switch::Trail(hand) => Event::TrailStopped { unit: id, hand },
        });
    }

    #[cold]
    pub(super) fn switch_all_off(&mut self, id: UnitId) {
        Switch::ALL.into_iter().for_each(|switch| self.switch_off(id, switch));
    }

    /// Says whether one of the target's windows stops a hit. None stops what a status does, such as a DoT.
    #[cold]
    pub(super) fn is_guarded(&mut self, context: &Context<'_>, origin: Origin) -> Fallible<bool> {
        let (source, target) = (context.actor, context.target);
        let unit = &self.state.units[target];
        if matches!(origin, Origin::Status(_)) || source == target {
            Ok(false)
        } else if unit.has_open(Window::Parry) {
            self.emit(Event::Parried { source, target, origin });
            self.fire(Occasion::Parry, target, source, || context.cause(origin)).map(|()| true)
        } else if unit.has_open(Window::Invulnerable) {
            self.emit(Event::Dodged { source, target, origin });
            self.fire(Occasion::Evaded, target, source, || context.cause(origin)).map(|()| true)
        } else {
            Ok(false)
        }
    }
}
