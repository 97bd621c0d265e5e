//! One fight of a scenario, moment by moment: what was cast, what was up, and what went to waste.

use std::collections::BTreeMap;

use sonmat_engine::{Battle, Event, Fault, ResourceId, SkillId, StatusId, Time, UnitId};
use sonmat_pack::{Language, Pack, SkillUse};

use super::accounts::{Account, Attribution};
use super::arena::{Arena, Plan, dummy, hero};
use crate::model::{Lane, ResourceTrack, Span, StatusTrack, Timeline};

/// The first of the fights behind a plan's figure.
pub(super) fn record(
    arena: &Arena<'_>,
    plan: &Plan,
    language: Language,
) -> Result<Timeline, Fault> {
    let (pack, mut battle) = (arena.pack, arena.first_battle(plan)?);
    let skills: Vec<SkillId> = plan.opener.iter().chain(&plan.priority).copied().collect();
    let spent = |resource: &ResourceId| {
        skills
            .iter()
            .chain(&plan.fillers)
            .any(|skill| pack.rules.skills[*skill].costs.iter().any(|(cost, _)| cost == resource))
    };
    let resources = pack
        .rules
        .resources
        .ids()
        .filter(spent)
        .map(|id| {
            (
                id,
                ResourceTrack {
                    id: pack.rules.resources[id].id.clone(),
                    ..ResourceTrack::default()
                },
            )
        })
        .collect();
    let mut recorder = Recorder {
        pack,
        language,
        window: plan.window.seconds(),
        attribution: Attribution::default(),
        lanes: BTreeMap::new(),
        statuses: BTreeMap::new(),
        resources,
    };
    let mut events = Vec::new();
    let mut until = Time::ZERO;
    while battle.outcome().is_none() {
        battle.advance_dyn(until - battle.now(), &mut events)?;
        events.drain(..).for_each(|(time, event)| recorder.note(time.seconds(), &event));
        let next = if pack.rules.turns.is_some() {
            battle.now() + Time::SECOND
        } else {
            battle.next_due()
        };
        until = next.min(plan.window);
        recorder.look_ahead(&battle, until, &skills);
    }
    Ok(recorder.finish(&plan.priority))
}

struct Recorder<'a> {
    pack: &'a Pack,
    language: Language,
    window: f64,
    attribution: Attribution,
    lanes: BTreeMap<Account, Lane>,
    statuses: BTreeMap<(UnitId, StatusId), Vec<Span>>,
    resources: BTreeMap<ResourceId, ResourceTrack>,
}

impl Recorder<'_> {
    fn lane(&mut self, account: Account) -> &mut Lane {
        let source = || account.source(self.pack, self.language);
        self.lanes.entry(account).or_insert_with(|| Lane {
            source: source(),
            casts: Vec::new(),
            hits: Vec::new(),
            cooldowns: Vec::new(),
            idle: None,
        })
    }

    fn lane_of(&mut self, skill: SkillId) -> &mut Lane {
        self.lane(if self.pack.skills[skill].usage == SkillUse::Basic {
            Account::Basic
        } else {
            Account::Skill(skill)
        })
    }

    /// A span that has not ended runs to the window's end.
    fn note(&mut self, time: f64, event: &Event) {
        if let Some((account, damage)) = self.attribution.follow(self.pack, event) {
            self.lane(account).hits.push([time, damage]);
        }
        let window = self.window;
        let end =
            |spans: &mut Vec<Span>| spans.last_mut().into_iter().for_each(|span| span[1] = time);
        match *event {
            Event::SkillStarted { unit, skill, triggered: false, .. }
                if unit == hero() && time < window =>
            {
                self.lane_of(skill).casts.push([time, window])
            }
            Event::SkillEnded { unit, skill, triggered: false, .. }
            | Event::SkillInterrupted { unit, skill, .. }
                if unit == hero() && time < window =>
            {
                end(&mut self.lane_of(skill).casts)
            }
            Event::StatusApplied { unit, status, .. } if [hero(), dummy()].contains(&unit) => {
                extend(self.statuses.entry((unit, status)).or_default(), [time, window])
            }
            Event::StatusEnded { unit, status, stacks: 0, .. } => {
                self.statuses.get_mut(&(unit, status)).into_iter().for_each(end)
            }
            Event::ResourceChanged { unit, resource, overflow, .. } if unit == hero() => self
                .resources
                .get_mut(&resource)
                .into_iter()
                .for_each(|track| track.wasted += overflow),
            _ => {}
        }
    }

    /// Nothing happens before `until`, so until then cooldowns only run down and resources only fill.
    fn look_ahead(&mut self, battle: &Battle, until: Time, skills: &[SkillId]) {
        let (now, end) = (battle.now().seconds(), until.seconds());
        for &skill in skills {
            let ready = battle.recharged_at(hero(), skill).unwrap_or_default().min(until).seconds();
            if ready > now {
                extend(&mut self.lane_of(skill).cooldowns, [now, ready]);
            }
        }
        for (id, track) in &mut self.resources {
            let def = &self.pack.rules.resources[*id];
            let [value, max, regen] = [
                battle.resource(hero(), *id),
                battle.stat(hero(), def.max),
                battle.stat(hero(), def.regen),
            ]
            .map(Option::unwrap_or_default);
            let unbounded = value + regen * (end - now);
            let full_at =
                (unbounded > max && value < max).then(|| [now + (max - value) / regen, max]);
            track.points.extend(
                [[now, value]].into_iter().chain(full_at).chain([[end, unbounded.clamp(0.0, max)]]),
            );
            (track.max, track.wasted) =
                (track.max.max(max), track.wasted + (unbounded - max).max(0.0));
        }
    }

    fn finish(mut self, priority: &[SkillId]) -> Timeline {
        let (pack, window) = (self.pack, self.window);
        let covered =
            |spans: &[Span]| spans.iter().fold(0.0, |sum, [start, end]| sum + end - start);
        for &skill in priority
            .iter()
            .filter(|skill| pack.rules.skills[**skill].cooldown.as_constant() != Some(0.0))
        {
            let lane = self.lane_of(skill);
            lane.idle = Some((window - covered(&lane.cooldowns)).max(0.0));
        }
        // A passive that only carries triggers is always up, and says nothing.
        let shown = self.statuses.into_iter().filter(|((unit, status), _)| {
            *unit != hero()
                || pack.rules.statuses[*status].duration.is_some()
                || !pack.rules.statuses[*status].modifiers.is_empty()
        });
        let track = |((unit, status), spans): ((UnitId, StatusId), Vec<Span>)| StatusTrack {
            id: pack.rules.statuses[status].id.clone(),
            name: pack.status_names[status].get(self.language).to_owned(),
            on_enemy: unit != hero(),
            uptime: covered(&spans) / window,
            spans,
        };
        let simplified = |mut track: ResourceTrack| {
            track.points.dedup();
            track
        };
        Timeline {
            seconds: window,
            lanes: self.lanes.into_values().collect(),
            statuses: shown.map(track).collect(),
            resources: self.resources.into_values().map(simplified).collect(),
        }
    }
}

/// Adds a span, as part of the last where the two touch.
fn extend(spans: &mut Vec<Span>, span: Span) {
    match spans.last_mut() {
        Some(last) if last[1] >= span[0] => last[1] = last[1].max(span[1]),
        _ => spans.push(span),
    }
}
