//! Measuring skills by asking the engine, so that the sheet holds no rule of its own.

use sonmat_engine::rules::{Action, Effect, Formula, Moment, TurnOrder};
use sonmat_engine::{
    Application, Fault, Origin, Probe, SelectorId, SkillId, StatusId, Time, UnitId, UnitKind,
};
use sonmat_pack::{Pack, SkillUse};

use super::arena::{dummy, hero};
use super::kit::{Dot, Move, Parry, Summon};

pub(super) struct Meter<'a> {
    pub pack: &'a Pack,
    pub probe: Probe,
}

impl Meter<'_> {
    /// A skill and its follow-ups, up to where the chain ends or loops.
    pub fn chain(&mut self, first: SkillId, actor: UnitId) -> Result<Vec<Move>, Fault> {
        let mut moves: Vec<Move> = Vec::new();
        let mut next = Some(first);
        while let Some(skill) = next.filter(|skill| moves.iter().all(|known| known.id != *skill)) {
            moves.push(self.measure(skill, actor)?);
            next = self.pack.rules.skills[skill].follow_up;
        }
        Ok(moves)
    }

    fn seconds(&mut self, formula: &Formula, actor: UnitId, origin: Origin) -> Result<f64, Fault> {
        Ok(Time::from_seconds(self.probe.value(formula, actor, dummy(), origin)?).seconds())
    }

    /// With turns, the time from one to the next.
    fn turn(&self, actor: UnitId) -> Option<f64> {
        Some(match self.pack.rules.turns.as_ref()?.order {
            TurnOrder::Gauge { speed, full } => {
                super::sheet::ratio(full, self.probe.battle().stat(actor, speed)?)
            }
            _ => 1.0,
        })
    }

    fn lifetime(
        &mut self,
        formula: Option<&Formula>,
        actor: UnitId,
        origin: Origin,
    ) -> Result<f64, Fault> {
        formula.map_or(Ok(f64::INFINITY), |formula| self.seconds(formula, actor, origin))
    }

    pub fn measure(&mut self, id: SkillId, actor: UnitId) -> Result<Move, Fault> {
        let (def, info, origin) =
            (&self.pack.rules.skills[id], &self.pack.skills[id], Origin::Skill(id));
        let duration =
            self.seconds(&def.duration, actor, origin)?.max(def.last_timed_action.seconds());
        let duration = if def.takes_turn { self.turn(actor).unwrap_or(duration) } else { duration };
        let costs = def
            .costs
            .iter()
            .map(|(resource, cost)| {
                Ok((*resource, self.probe.value(cost, actor, dummy(), origin)?))
            })
            .collect::<Result<_, Fault>>()?;
        let mut found = Move {
            id,
            usage: info.usage,
            is_attack: false,
            cast_time: self.seconds(&def.cast_time, actor, origin)? + info.hold,
            duration,
            busy: def.cancel_at.map_or(duration, |at| at.seconds().min(duration)),
            cooldown: self.probe.cooldown(id, actor, dummy())?.seconds(),
            charges: def.charges,
            costs,
            hits: Vec::new(),
            rate: 0.0,
            damage: 0.0,
            dots: Vec::new(),
            buffs: Vec::new(),
            summons: Vec::new(),
        };
        for (moment, action) in &def.timeline {
            let time = if let Moment::At(time) = moment { time.seconds() } else { duration };
            self.add_action(&mut found, time, action, (actor, id))?;
        }
        let summons_attack =
            found.summons.iter().flat_map(|summon| &summon.cycle).any(|attack| attack.is_attack);
        found.is_attack = info
            .attack
            .unwrap_or(!found.hits.is_empty() || !found.dots.is_empty() || summons_attack);
        Ok(found)
    }

    fn add_action(
        &mut self,
        found: &mut Move,
        time: f64,
        action: &Action,
        (actor, skill): (UnitId, SkillId),
    ) -> Result<(), Fault> {
        let (origin, on_enemy) =
            (Origin::Skill(skill), self.pack.rules.selectors[action.target].can_choose_enemy());
        let reached = self.probe.reached(action, actor, dummy(), origin)?;
        match &action.effect {
            Effect::Hit(_) if on_enemy => {
                let mean = self.probe.mean_effect(action, actor, dummy(), origin)?;
                found.hits.push(time);
                (found.rate, found.damage) =
                    (found.rate + mean.amount, found.damage + mean.damage * reached);
                action
                    .sequels
                    .iter()
                    .try_for_each(|sequel| self.add_action(found, time, sequel, (actor, skill)))?;
            }
            // What projectiles launch is left to the simulation.
            Effect::Launch(kind) => {
                let count = self.probe.mean_effect(action, actor, dummy(), origin)?.amount;
                let impact = self.pack.rules.projectiles[*kind].on_impact.iter();
                let launches = |action: &Action| {
                    action.with_sequels().any(|action| matches!(action.effect, Effect::Launch(_)))
                };
                for action in impact.filter(|action| !launches(action)) {
                    let volley = if matches!(action.effect, Effect::Hit(_)) {
                        sonmat_formula::round(count) as u16
                    } else {
                        1
                    };
                    (0..volley)
                        .try_for_each(|_| self.add_action(found, time, action, (actor, skill)))?;
                }
            }
            // Casts are followed one level deep. Deeper ones are left to the simulation.
            Effect::Cast(inner)
                if skill == found.id && *inner != skill && action.condition.is_none() =>
            {
                let mut timeline = self.pack.rules.skills[*inner].timeline.iter();
                timeline.try_for_each(|(_, action)| {
                    self.add_action(found, time, action, (actor, *inner))
                })?;
            }
            Effect::Apply { status, duration, value } => {
                let terms = self.probe.application(
                    *status,
                    [duration.as_ref(), value.as_ref()],
                    [actor, dummy()],
                    origin,
                )?;
                let duration = if terms.duration == Time::NEVER {
                    f64::INFINITY
                } else {
                    terms.duration.seconds()
                };
                if on_enemy {
                    let dps = self.dot(*status, terms, actor)?;
                    found.dots.extend(dps.map(|dps| Dot {
                        status: *status,
                        duration,
                        dps: dps * reached,
                    }));
                } else {
                    found.buffs.push((*status, duration));
                }
            }
            // What summons summon is left to the simulation.
            Effect::Summon { kind, duration, .. } if actor == hero() => {
                let count = self.probe.mean_effect(action, actor, actor, origin)?.amount;
                let life = self.lifetime(duration.as_ref(), actor, origin)?;
                let mut own = Meter { pack: self.pack, probe: self.probe.clone() };
                let Some(unit) = own.probe.summon(actor, *kind)? else { return Ok(()) };
                let skills = &self.pack.rules.units[*kind].skills;
                let first = skills
                    .iter()
                    .find(|skill| self.pack.skills[**skill].usage == SkillUse::Basic)
                    .or(skills.first());
                let cycle = first.map_or(Ok(Vec::new()), |first| own.chain(*first, unit))?;
                found.summons.push(Summon { kind: *kind, count, life, cycle });
            }
            _ => {}
        }
        Ok(())
    }

    /// A status's damage a second, if its ticks hit.
    fn dot(
        &mut self,
        status: StatusId,
        terms: Application,
        actor: UnitId,
    ) -> Result<Option<f64>, Fault> {
        let (ticks, mut damage) = (self.pack.rules.statuses[status].on_tick.iter(), None);
        self.probe.suppose_value(terms.value);
        for action in ticks.filter(|action| {
            matches!(action.effect, Effect::Hit(_)) && action.target == SelectorId::TARGET
        }) {
            *damage.get_or_insert(0.0) +=
                self.probe.mean_effect(action, actor, dummy(), Origin::Status(status))?.damage;
        }
        Ok(damage.map(|damage| damage / terms.period.seconds()))
    }

    pub fn parry(&mut self, unit: UnitKind) -> Result<Option<Parry>, Fault> {
        let rules = &self.pack.rules;
        let Some(signal) = rules.signals.find(|name| *name == self.pack.analysis.parry_signal)
        else {
            return Ok(None);
        };
        let mut cuts = None;
        for (id, trigger) in rules.triggers.entries().filter(|(_, trigger)| {
            trigger.signal == Some(signal) && rules.units[unit].statuses.contains(&trigger.status)
        }) {
            let cuts = cuts.get_or_insert_with(Vec::new);
            for action in &trigger.actions {
                if let Effect::CutCooldown(skill) = action.effect {
                    cuts.push((
                        skill,
                        self.probe.mean_effect(action, hero(), hero(), Origin::Trigger(id))?.amount,
                    ));
                }
            }
        }
        Ok(cuts.map(|cuts| (signal, cuts)))
    }
}
