//! How much of a hit belongs to a scenario's window.
//!
//! Cutting off at the end would count a slow swing as all or nothing, by where its hit happens to fall. So whatever is
//! under way then is played out, and counts by its share of time inside: a cast from its start to its end, a tick from
//! the one before it, and a status's last blow from when it was applied.

use sonmat_engine::rules::{Action, Effect, Ending, Rules, Stacking};
use sonmat_engine::{Event, Origin, StatusId, Time, UnitId};

#[derive(Clone, Debug, Default)]
pub(super) struct Window {
    end: Time,
    /// Each unit's latest cast.
    casts: Vec<Cast>,
    /// The statuses that hit when they tick or expire.
    dots: Vec<Dot>,
}

#[derive(Clone, Copy, Debug)]
struct Cast {
    unit: UnitId,
    started: Time,
    ended: Option<Time>,
}

#[derive(Clone, Copy, Debug)]
struct Dot {
    holder: UnitId,
    status: StatusId,
    /// When it was first applied, and when last.
    applied: [Time; 2],
    /// The stretch of time that its latest hits pay for, such as the one since the tick before.
    span: [Time; 2],
    is_held: bool,
}

fn hits<'a>(actions: impl IntoIterator<Item = &'a Action>) -> bool {
    actions
        .into_iter()
        .any(|action| matches!(action.effect, Effect::Hit(_) | Effect::Launch(_) | Effect::Cast(_)))
}

impl Window {
    pub fn open(&mut self, end: Time) {
        self.end = end;
        self.casts.clear();
        self.dots.clear();
    }

    /// What starts at the very end has no time inside.
    fn share(&self, [start, end]: [Time; 2]) -> f64 {
        match start {
            _ if start >= self.end => 0.0,
            _ if end <= self.end => 1.0,
            _ => (self.end - start).seconds() / (end - start).seconds(),
        }
    }

    pub fn start_cast(&mut self, unit: UnitId, now: Time) {
        self.casts.retain(|cast| cast.unit != unit);
        self.casts.push(Cast { unit, started: now, ended: None });
    }

    /// Gives the cast's share.
    pub fn end_cast(&mut self, unit: UnitId, now: Time) -> f64 {
        let Some(cast) = self.casts.iter_mut().find(|cast| cast.unit == unit) else { return 1.0 };
        cast.ended = Some(now);
        let started = cast.started;
        self.share([started, now])
    }

    pub fn note_status(&mut self, rules: &Rules, now: Time, event: &Event) {
        match *event {
            Event::StatusApplied { unit: holder, status, .. } => {
                let def = &rules.statuses[status];
                let fresh =
                    Dot { holder, status, applied: [now; 2], span: [now; 2], is_held: true };
                match self.dots.iter_mut().find(|dot| (dot.holder, dot.status) == (holder, status))
                {
                    Some(dot) if dot.is_held && def.stacking != Stacking::Replace => {
                        dot.applied[1] = now
                    }
                    Some(dot) => *dot = fresh,
                    None if hits(&def.on_tick) || hits(def.actions_at(Ending::Expired)) => {
                        self.dots.push(fresh)
                    }
                    None => {}
                }
            }
            Event::StatusEnded { unit, status, stacks: 0, .. } => {
                for dot in
                    self.dots.iter_mut().filter(|dot| (dot.holder, dot.status) == (unit, status))
                {
                    (dot.is_held, dot.span) = (false, [dot.applied[0], now]);
                }
            }
            _ => {}
        }
    }

    /// A hit's share, or nothing while that waits for the end of its source's cast.
    pub fn share_of_hit(
        &mut self,
        now: Time,
        [source, target]: [UnitId; 2],
        origin: Origin,
    ) -> Option<f64> {
        if let Origin::Status(status) = origin {
            let own = self.dots.iter_mut().filter(|dot| dot.status == status);
            // What a status does as it is applied is part of the cast that applied it.
            let dot = own.min_by_key(|dot| dot.holder != target).filter(|dot| dot.applied[1] < now);
            if let Some(dot) = dot {
                if dot.span[1] < now {
                    dot.span = [dot.span[1], now];
                }
                let span = dot.span;
                return Some(if now <= self.end { 1.0 } else { self.share(span) });
            }
        }
        match self.casts.iter().find(|cast| cast.unit == source) {
            Some(Cast { ended: None, .. }) => None,
            Some(Cast { started, ended, .. }) if *ended == Some(now) => {
                Some(self.share([*started, now]))
            }
            _ => Some(f64::from(now <= self.end)),
        }
    }

    /// Whether anything that began inside can still hit. A status that is kept up for good is given one more window.
    pub fn is_under_way(&self, rules: &Rules, now: Time) -> bool {
        let can_hit = |dot: &Dot| {
            let def = &rules.statuses[dot.status];
            let period = def
                .period
                .as_ref()
                .map(|period| period.as_constant().map_or(self.end, Time::from_seconds));
            let ticks = hits(&def.on_tick) && period.is_some_and(|period| now < self.end + period);
            let bursts = hits(def.actions_at(Ending::Expired)) && now < self.end + self.end;
            dot.is_held
                && ((ticks && dot.span[1] < self.end) || (bursts && dot.applied[0] < self.end))
        };
        self.casts.iter().any(|cast| cast.ended.is_none() && cast.started < self.end)
            || self.dots.iter().any(can_hit)
    }
}
