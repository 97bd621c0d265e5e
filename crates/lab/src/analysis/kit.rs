//! A character's kit as plain numbers. Each comes from asking the engine, so the sheet holds no rule of its own.

use sonmat_engine::rules::{Action, Effect, Formula, Moment, Occasion, Rules, Stacking, Target};
use sonmat_engine::{
    Fault, Origin, Probe, ResourceId, SignalId, SkillId, StatusId, Time, UnitId, UnitKind,
};
use sonmat_pack::{Pack, SkillUse};

use super::arena::{Arena, dummy, hero};

/// The signal for a parry, and the seconds that one takes off each skill's cooldown.
pub(crate) type Parry = (SignalId, Vec<(SkillId, f64)>);

#[derive(Clone)]
pub(crate) struct Kit {
    /// Each basic combo's swings.
    pub combos: Vec<Vec<Move>>,
    pub skills: Vec<Move>,
    /// Whether it was measured with a passive's stacks full.
    pub builds_up: bool,
    pub parry: Option<Parry>,
    pub probe: Probe,
}

/// One use of a skill.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub id: SkillId,
    pub usage: SkillUse,
    pub is_attack: bool,
    /// With a held skill's hold.
    pub cast_time: f64,
    pub duration: f64,
    /// The duration up to a cancel window that is in use.
    pub busy: f64,
    pub cooldown: f64,
    pub charges: u16,
    pub costs: Vec<(ResourceId, f64)>,
    pub hits: Vec<f64>,
    pub rate: f64,
    pub damage: f64,
    pub dots: Vec<Dot>,
    /// The statuses that it gives its user, with their durations.
    pub buffs: Vec<(StatusId, f64)>,
    pub summons: Vec<Summon>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dot {
    pub status: StatusId,
    pub duration: f64,
    pub dps: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Summon {
    pub kind: UnitKind,
    pub count: f64,
    pub life: f64,
    pub cycle: Vec<Move>,
}

impl Move {
    /// How long it keeps its user from anything else.
    pub fn time(&self) -> f64 {
        self.cast_time + self.busy
    }

    /// Its own DoTs and its summons'.
    pub fn all_dots(&self) -> impl Iterator<Item = &Dot> {
        self.dots.iter().chain(
            self.summons.iter().flat_map(|summon| &summon.cycle).flat_map(|attack| &attack.dots),
        )
    }
}

impl Kit {
    /// Measures a character with its passives full, and with `buffs` on it.
    pub fn measure(arena: &Arena<'_>, buffs: &[(StatusId, f64)]) -> Result<Self, Fault> {
        let (pack, def) = (arena.pack, &arena.pack.rules.units[arena.unit]);
        let mut meter = Meter { pack, probe: arena.probe()?, targets: arena.targets.into() };
        let built_up = built_up_statuses(&pack.rules, arena.unit);
        for (status, stacks) in
            built_up.iter().copied().chain(buffs.iter().map(|(status, _)| (*status, 1)))
        {
            meter.probe.hold(hero(), status, stacks)?;
        }
        let (mut combos, mut skills) = (Vec::new(), Vec::new());
        for &skill in &def.skills {
            match pack.skills[skill].usage {
                SkillUse::Basic => combos.push(meter.chain(skill, hero())?),
                _ => skills.push(meter.measure(skill, hero())?),
            }
        }
        let parry = meter.parry(arena.unit)?;
        Ok(Self { combos, skills, builds_up: !built_up.is_empty(), parry, probe: meter.probe })
    }

    pub fn skill(&self, id: SkillId) -> Option<&Move> {
        self.skills.iter().find(|skill| skill.id == id)
    }

    /// The attacks of a rotation: shortest cooldown first, then the highest rate, then by id.
    pub fn rotation(&self, rules: &Rules) -> Vec<&Move> {
        let mut attacks: Vec<&Move> = self
            .skills
            .iter()
            .filter(|skill| skill.is_attack && skill.usage == SkillUse::Skill)
            .collect();
        attacks.sort_by(|x, y| {
            x.cooldown
                .total_cmp(&y.cooldown)
                .then(y.rate.total_cmp(&x.rate))
                .then_with(|| rules.skills[x.id].id.cmp(&rules.skills[y.id].id))
        });
        attacks
    }
}

/// What a unit's passives stack on it with every hit, and to how many stacks.
fn built_up_statuses(rules: &Rules, unit: UnitKind) -> Vec<(StatusId, u16)> {
    let own = rules
        .triggers
        .iter()
        .filter(|trigger| rules.units[unit].statuses.contains(&trigger.status));
    let certain = own
        .filter(|trigger| trigger.on == Occasion::HitDealt && trigger.condition.is_none())
        .flat_map(|trigger| &trigger.actions);
    let stacked = |action: &Action| match action.effect {
        Effect::Apply { status, .. }
            if action.target == Target::Actor && action.condition.is_none() =>
        {
            let def = &rules.statuses[status];
            (!def.modifiers.is_empty())
                .then_some((status, if def.stacking == Stacking::Add { def.max_stacks } else { 1 }))
        }
        _ => None,
    };
    certain.filter_map(stacked).collect()
}

struct Meter<'a> {
    pack: &'a Pack,
    probe: Probe,
    targets: f64,
}

impl Meter<'_> {
    /// A skill and its follow-ups, up to where the chain ends or loops.
    fn chain(&mut self, first: SkillId, actor: UnitId) -> Result<Vec<Move>, Fault> {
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

    fn lifetime(
        &mut self,
        formula: Option<&Formula>,
        actor: UnitId,
        origin: Origin,
    ) -> Result<f64, Fault> {
        formula.map_or(Ok(f64::INFINITY), |formula| self.seconds(formula, actor, origin))
    }

    fn measure(&mut self, id: SkillId, actor: UnitId) -> Result<Move, Fault> {
        let (def, info, origin) =
            (&self.pack.rules.skills[id], &self.pack.skills[id], Origin::Skill(id));
        let duration =
            self.seconds(&def.duration, actor, origin)?.max(def.last_timed_action.seconds());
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
            self.add_action(&mut found, time, action, actor)?;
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
        actor: UnitId,
    ) -> Result<(), Fault> {
        let (origin, on_enemy) =
            (Origin::Skill(found.id), matches!(action.target, Target::Other | Target::Enemies));
        let reached = if action.target == Target::Enemies { self.targets } else { 1.0 };
        match &action.effect {
            Effect::Hit(_) if on_enemy => {
                let mean = self.probe.mean_effect(action, actor, dummy(), origin)?;
                found.hits.push(time);
                (found.rate, found.damage) =
                    (found.rate + mean.amount, found.damage + mean.damage * reached);
            }
            Effect::Apply { status, duration } => {
                let duration = self.lifetime(
                    duration.as_ref().or(self.pack.rules.statuses[*status].duration.as_ref()),
                    actor,
                    origin,
                )?;
                if on_enemy {
                    found.dots.extend(
                        self.dot(*status, duration, actor)?
                            .map(|dot| Dot { dps: dot.dps * reached, ..dot }),
                    );
                } else {
                    found.buffs.push((*status, duration));
                }
            }
            // What summons summon is left to the simulation.
            Effect::Summon { kind, duration, .. } if actor == hero() => {
                let count = self.probe.mean_effect(action, actor, actor, origin)?.amount;
                let life = self.lifetime(duration.as_ref(), actor, origin)?;
                let mut own = Meter { pack: self.pack, probe: self.probe.clone(), ..*self };
                let unit = own.probe.summon(actor, *kind, origin)?;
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

    fn dot(
        &mut self,
        status: StatusId,
        duration: f64,
        actor: UnitId,
    ) -> Result<Option<Dot>, Fault> {
        let def = &self.pack.rules.statuses[status];
        let mut tick = None;
        for action in def.on_tick.iter().filter(|action| {
            matches!(action.effect, Effect::Hit(_)) && action.target == Target::Other
        }) {
            *tick.get_or_insert(0.0) +=
                self.probe.mean_effect(action, actor, dummy(), Origin::Status(status))?.damage;
        }
        Ok(tick.zip(def.period).map(|(damage, period)| Dot {
            status,
            duration,
            dps: damage / period.seconds(),
        }))
    }

    fn parry(&mut self, unit: UnitKind) -> Result<Option<Parry>, Fault> {
        let rules = &self.pack.rules;
        let Some(signal) = rules.signals.find(|name| *name == self.pack.analysis.parry_signal)
        else {
            return Ok(None);
        };
        let mut cuts = None;
        for (id, trigger) in rules.triggers.entries().filter(|(_, trigger)| {
            trigger.on == Occasion::Signal(signal)
                && rules.units[unit].statuses.contains(&trigger.status)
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
