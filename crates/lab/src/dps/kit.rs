//! A character's kit as plain numbers.

use sonmat_engine::rules::{Action, Effect, Occasion, Per, Rules, Stacking};
use sonmat_engine::{Fault, Probe, ResourceId, SelectorId, SignalId, SkillId, StatusId, UnitKind};
use sonmat_pack::SkillUse;

use super::arena::{Arena, hero};
use super::meter::Meter;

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
        let mut meter = Meter { pack, probe: arena.probe()? };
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
        .filter(|trigger| {
            trigger.on == Occasion::HitDealt
                && trigger.watch.is_none()
                && trigger.condition.is_none()
        })
        .flat_map(|trigger| &trigger.actions);
    let stacked = |action: &Action| match action.effect {
        Effect::Apply { status, .. }
            if action.target == SelectorId::ACTOR && action.condition.is_none() =>
        {
            let def = &rules.statuses[status];
            let adds_up = def.stacking == Stacking::Add
                || (def.per == Per::Application && def.max_stacks < u16::MAX);
            (!def.modifiers.is_empty())
                .then_some((status, if adds_up { def.max_stacks } else { 1 }))
        }
        _ => None,
    };
    certain.filter_map(stacked).collect()
}
