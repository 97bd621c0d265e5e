//! One fight as moments to step through: what is said of each, and whose health it changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sonmat::analysis::Replay;
use sonmat::{Battle, Diagnostics, Log, ResourceId, RunOptions, Side, Time, UnitId, text};
use sonmat_host::js::{Done, from_js, to_js};
use sonmat_report::Narrator;
use wasm_bindgen::prelude::*;

use crate::lab::Lab;

/// A fight that never ends has shown that by then.
const MOST_LINES: usize = 3000;
const MOST_STEPS: usize = 100_000;

#[derive(Deserialize)]
#[serde(untagged)]
enum Wanted {
    Rotation { rotation: String },
    Fight(Replay),
}

#[derive(Default, Serialize)]
struct Fight {
    sides: [String; 2],
    has_turns: bool,
    units: Vec<Unit>,
    moments: Vec<Moment>,
    /// Whether it went on after the last of those.
    is_cut: bool,
    /// The fault that stopped it, if one did.
    diagnostics: Diagnostics,
}

#[derive(Serialize)]
struct Unit {
    name: String,
    /// 0 for A, and 1 for B.
    side: usize,
}

#[derive(Serialize)]
struct Moment {
    t: f64,
    lines: Vec<String>,
    /// A unit's place in the list, its health and its most.
    health: Vec<(usize, f64, f64)>,
}

#[wasm_bindgen]
impl Lab {
    /// Plays a `replay` of an analysis, or a character's rotation against the dummy.
    #[wasm_bindgen(unchecked_return_type = "Data.Fight")]
    pub fn watch(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Replay")] replay: JsValue,
    ) -> Done {
        let (battle, sides) = self.said(self.start(from_js("replay", &replay)?))?;
        Ok(to_js(&self.play(battle, sides)))
    }
}

impl Lab {
    fn start(&self, wanted: Wanted) -> Result<(Battle, [String; 2]), Diagnostics> {
        match wanted {
            Wanted::Rotation { rotation } => {
                let battle = sonmat_lab::rotation_battle(
                    self.pack.compiled(),
                    &rotation,
                    &RunOptions::default(),
                )?;
                let pack = self.pack.compiled();
                let dummy = self.pack.id_of_unit(pack.named_dummy().unwrap_or(pack.blank));
                Ok((battle, [rotation, dummy.to_owned()]))
            }
            Wanted::Fight(replay) => {
                let setup = self.pack.versus_parties(&replay.a, &replay.b)?;
                let battle = self.pack.battle(setup, replay.fight_seed());
                Ok((
                    battle.map_err(|fault| self.pack.explain(&fault))?,
                    [replay.a.units, replay.b.units],
                ))
            }
        }
    }

    fn names(&self) -> BTreeMap<String, String> {
        let (pack, rules) = (self.pack.compiled(), &self.pack.compiled().rules);
        let units = pack.units.entries().map(|(id, own)| ("units", &rules.units[id].id, &own.name));
        let skills =
            pack.skills.entries().map(|(id, own)| ("skills", &rules.skills[id].id, &own.name));
        let statuses = pack
            .status_names
            .entries()
            .map(|(id, name)| ("statuses", &rules.statuses[id].id, name));
        let all = units.chain(skills).chain(statuses);
        let named = all
            .map(|(table, id, name)| (format!("{table}.{id}"), name.get(self.language).to_owned()));
        named
            .chain([(
                format!("units.{}", rules.units[pack.blank].id),
                text!("Dummy").render(self.language),
            )])
            .collect()
    }

    fn play(&self, mut battle: Battle, sides: [String; 2]) -> Fight {
        let names = self.names();
        let side_name = |side: String| {
            let name =
                |id: &str| names.get(&format!("units.{id}")).map_or(id, String::as_str).to_owned();
            side.split(',').map(name).collect::<Vec<_>>().join(", ")
        };
        let mut fight = Fight {
            sides: sides.map(side_name),
            has_turns: self.pack.has_turns(),
            ..Fight::default()
        };
        let mut narrator = Narrator::new(fight.sides.each_ref().map(String::as_str), self.language);
        narrator.names = names;
        let (mut log, mut seen) =
            (Log::new(&self.pack), BTreeMap::<UnitId, (usize, [f64; 2])>::new());
        log.introduce_all(&battle);
        // The first moment is before anything has happened.
        let (mut step, mut said) = (None, 0);
        for _ in 0..MOST_STEPS {
            let stepped = step.map_or(Ok(()), |step| battle.advance_dyn(step, &mut log));
            let entries = log.take();
            let lines: Vec<String> =
                Narrator::lines(&entries).filter_map(|entry| narrator.sentence(entry)).collect();
            for (unit, _, side) in battle.units().chain(battle.bench()) {
                seen.entry(unit).or_insert_with(|| {
                    fight.units.push(Unit {
                        name: narrator.unit(&log.name(unit)),
                        side: usize::from(side == Side::B),
                    });
                    (fight.units.len() - 1, [-1.0; 2])
                });
            }
            let health = seen.iter_mut().filter_map(|(unit, (place, was))| {
                let now = battle.gauge(*unit, ResourceId::HEALTH).unwrap_or([0.0, was[1]]);
                (std::mem::replace(was, now) != now).then_some((*place, now[0], now[1]))
            });
            let moment = Moment { t: battle.now().seconds(), health: health.collect(), lines };
            said += moment.lines.len();
            fight
                .moments
                .extend((!moment.lines.is_empty() || !moment.health.is_empty()).then_some(moment));
            if let Err(fault) = stepped {
                fight.diagnostics =
                    Diagnostics::from(self.pack.explain(&fault)).translated(self.language);
                return fight;
            }
            if battle.outcome().is_some() || said > MOST_LINES {
                break;
            }
            let least = if fight.has_turns { Time::SECOND } else { Time::MICROSECOND };
            let next = (battle.next_due() - battle.now()).clamp(least, Time::SECOND);
            step = Some(if step.is_some() { next } else { Time::ZERO });
        }
        Fight { is_cut: battle.outcome().is_none(), ..fight }
    }
}
