use serde_json::{Value, json};
use sonmat::campaign::{Entrant, News, Order, OrderError};
use sonmat::{Diagnostics, Log, Pack, ResourceId, Side, Sink, UnitId};
use sonmat_diagnostics::suggest;
use sonmat_engine::Id;
use wasm_bindgen::prelude::*;

use crate::convert::{Done, Thrown, bad_argument, from_js, time_of, to_js};
use crate::saves::Save;
use crate::stat_traits::stat_traits;
use crate::view::{View, gauge};

/// A game in progress: the one place for all that outlives a scene.
#[wasm_bindgen]
pub struct Campaign {
    pack: Pack,
    campaign: sonmat::campaign::Campaign,
    warnings: Diagnostics,
    /// Of the latest battle.
    log: Log,
}

/// A log that names every fighter, also those yet to enter, and the summons of a `resumed` battle.
fn log_for(pack: &Pack, fighters: &[Entrant], resumed: Option<&sonmat::Battle>) -> Log {
    let mut log = Log::new(pack);
    resumed.into_iter().for_each(|battle| log.introduce_all(battle));
    for (index, fighter) in fighters.iter().enumerate() {
        let unit = UnitId::at(index);
        let is_named = resumed.is_some_and(|battle| battle.entrants().any(|(id, ..)| id == unit));
        if !is_named && let Some(kind) = pack.unit(&fighter.species) {
            log.introduce(unit, kind);
        }
    }
    log
}

impl Campaign {
    pub(crate) fn new(
        pack: &Pack,
        campaign: sonmat::campaign::Campaign,
        warnings: Diagnostics,
    ) -> Self {
        let log = log_for(pack, campaign.fighters(), campaign.battle());
        Self { pack: pack.clone(), log, campaign, warnings }
    }

    fn carry_out(&mut self, order: &Order) -> Done<(Vec<Value>, Value)> {
        let mut news = Vec::new();
        let refused = match self.campaign.order(order, &mut news) {
            Ok(()) => Value::Null,
            Err(OrderError::Denied(denial)) => json!(denial),
            Err(OrderError::Refused(refusal)) => refusal.code().into(),
            Err(error) => return Err(self.thrown("order", error)),
        };
        Ok((news.into_iter().filter_map(|news| self.tell(news)).collect(), refused))
    }

    /// Nothing for an event that the log folds into a later one.
    fn tell(&mut self, news: News) -> Option<Value> {
        Some(match news {
            News::Battle { time, event, .. } => {
                self.log.event(time, event);
                json!({"kind": "battle", "event": self.log.take().pop()?})
            }
            News::BattleStarted { trainer, fighters, health, .. } => {
                self.log = log_for(&self.pack, &fighters, None);
                let fighters = self.entrants(&fighters, |unit| health.get(unit.index()).copied());
                json!({"kind": "battle_started", "trainer": trainer, "fighters": fighters})
            }
            other => json!(other),
        })
    }

    fn entrants(&self, all: &[Entrant], health: impl Fn(UnitId) -> Option<[f64; 2]>) -> Value {
        let entrant = |(index, fighter): (usize, &Entrant)| {
            let (unit, mut entry) = (UnitId::at(index), json!(fighter));
            entry["name"] = self.log.name(unit).into();
            entry["hp"] = gauge(health(unit).unwrap_or_default());
            entry
        };
        all.iter().enumerate().map(entrant).collect()
    }

    fn seen(&self) -> Option<View<'_>> {
        Some(View { pack: &self.pack, battle: self.campaign.battle()?, log: &self.log })
    }

    fn thrown(&self, argument: &str, error: OrderError) -> Thrown {
        match error {
            OrderError::Fault(fault) => self.pack.explain(&fault).into(),
            other => bad_argument(argument, other, "take it from `journal()`"),
        }
    }
}

#[wasm_bindgen]
impl Campaign {
    /// Carries out an order, and gives what came of it.
    #[wasm_bindgen(unchecked_return_type = "Data.Answer")]
    pub fn order(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Order")] order: JsValue,
    ) -> Done {
        let (news, refused) = self.carry_out(&from_js("order", &order)?)?;
        Ok(to_js(&json!({"news": news, "refused": refused})))
    }

    /// The news of a new game, such as the offer of its first quest. A resumed game has none.
    #[wasm_bindgen(unchecked_return_type = "Data.News[]")]
    pub fn opening(&self) -> JsValue {
        to_js(&self.campaign.opening())
    }

    /// Lets time pass in a real-time battle. With no battle, nothing happens.
    #[wasm_bindgen(unchecked_return_type = "Data.News[]")]
    pub fn advance(&mut self, seconds: f64) -> Done {
        Ok(to_js(&self.carry_out(&Order::Advance { by: time_of("seconds", seconds)? })?.0))
    }

    /// All that the player has.
    #[wasm_bindgen(unchecked_return_type = "Data.Journal")]
    pub fn journal(&self) -> JsValue {
        to_js(self.campaign.journal())
    }

    /// A creature as it is outside battle.
    #[wasm_bindgen(unchecked_return_type = "Data.CreatureSheet")]
    pub fn sheet(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] creature: JsValue,
    ) -> Done {
        let (creature, unit) = (from_js("creature", &creature)?, UnitId::at(0));
        let thrown = |error| self.thrown("creature", error);
        let battle = self.campaign.preview(creature).map_err(thrown)?;
        let view = View { pack: &self.pack, battle: &battle, log: &self.log };
        let mut stats = view.sheet(unit, self.pack.compiled().level)?;
        let kind = battle.units().next().map(|(_, kind, _)| kind);
        let traits = kind.into_iter().flat_map(|kind| stat_traits(&self.pack, kind));
        stats.iter_mut().zip(traits).for_each(|(line, traits)| line["traits"] = json!(traits));
        Ok(to_js(&json!({
            "resources": view.resources(unit),
            "exp_needed": self.campaign.exp_needed(creature).map_err(thrown)?,
            "stats": stats,
        })))
    }

    /// What the shop at hand sells. It is empty where there is none.
    #[wasm_bindgen(unchecked_return_type = "{ item: string; price: number }[]")]
    pub fn shop(&self) -> Done {
        let stock = self.campaign.shop().map_err(|error| self.thrown("campaign", error))?;
        let offer = |(item, price): &(&str, u64)| json!({"item": item, "price": price});
        Ok(to_js(&stock.iter().map(offer).collect::<Value>()))
    }

    /// How far each objective of a quest under way has come.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn progress(&self, quest: &str) -> Done {
        let quests = &self.pack.content().quests;
        let unknown = || {
            bad_argument("quest", format!("there is no `{quest}`"), &suggest(quest, quests.keys()))
        };
        let objectives = quests.get(quest).ok_or_else(unknown)?.objectives.iter();
        Ok(to_js(&objectives.map(|own| self.campaign.progress(quest, own)).collect::<Vec<_>>()))
    }

    /// The game as it stands, also in the middle of a battle. `time` is usually seconds since 1970.
    pub fn save(&self, time: f64) -> Done<Save> {
        Ok(Save(self.campaign.save(time as u64).map_err(|fault| self.pack.explain(&fault))?))
    }

    /// Each thing in its save that the pack no longer has.
    #[wasm_bindgen(unchecked_return_type = "Data.Diagnostic[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.warnings)
    }

    /// Whether `debug` orders are taken. They are not at first.
    #[wasm_bindgen(js_name = allowDebug)]
    pub fn allow_debug(&mut self, on: bool) {
        self.campaign.allows_debug = on;
    }

    /// The battle under way.
    #[wasm_bindgen(unchecked_return_type = "Data.BattleView | null")]
    pub fn view(&self) -> JsValue {
        to_js(&self.seen().map(|view| view.whole(false)))
    }

    /// Its fighters, the fallen too.
    #[wasm_bindgen(unchecked_return_type = "Data.Entrant[]")]
    pub fn fighters(&self) -> JsValue {
        let health = |unit| self.campaign.battle()?.gauge(unit, ResourceId::HEALTH);
        to_js(&self.entrants(self.campaign.fighters(), health))
    }

    /// The trainer that it is against.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn opponent(&self) -> JsValue {
        to_js(&self.campaign.opponent())
    }

    /// The skills of the creature whose turn it is.
    #[wasm_bindgen(unchecked_return_type = "Data.SkillOption[]")]
    pub fn options(&self) -> JsValue {
        let options = self.seen().and_then(|view| {
            let standing = view.battle.units().filter(|(.., side)| *side == Side::A);
            let actor = view.battle.awaited().chain(standing.map(|(unit, ..)| unit)).next()?;
            Some(view.options(actor))
        });
        to_js(&options.unwrap_or_default())
    }
}
