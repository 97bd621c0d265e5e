//! A campaign with names in place of ids.

use serde_json::{Value, json};
use sonmat::campaign::{Campaign, CreatureId, Entrant, News, Order, OrderError, Save};
use sonmat::{Diagnostics, Log, Pack, ResourceId, Side, Sink, UnitId};
use sonmat_diagnostics::{Text, suggest, text};
use sonmat_engine::Id;

use crate::stat_traits::stat_traits;
use crate::view::{View, gauge};
use crate::{Done, bad_argument, time_of};

/// A game in progress: the one place for all that outlives a scene.
pub struct NamedCampaign {
    pack: Pack,
    /// Public, since its journal, opening news and opponent need no names put in.
    pub campaign: Campaign,
    /// Each thing in its save that the pack no longer has.
    pub warnings: Diagnostics,
    /// The log of the latest battle.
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

impl NamedCampaign {
    fn new(pack: &Pack, campaign: Campaign, warnings: Diagnostics) -> Self {
        let log = log_for(pack, campaign.fighters(), campaign.battle());
        Self { pack: pack.clone(), log, campaign, warnings }
    }

    fn carry_out(&mut self, order: &Order) -> Done<(Vec<Value>, Value)> {
        let mut news = Vec::new();
        let refused = match self.campaign.order(order, &mut news) {
            Ok(()) => Value::Null,
            Err(OrderError::Denied(denial)) => json!(denial),
            Err(OrderError::Refused(refusal)) => refusal.code().into(),
            Err(error) => return Err(self.explain("order", error)),
        };
        Ok((news.into_iter().filter_map(|news| self.news_as_json(news)).collect(), refused))
    }

    /// Nothing for an event that the log folds into a later one.
    fn news_as_json(&mut self, news: News) -> Option<Value> {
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

    fn viewer(&self) -> Option<View<'_>> {
        Some(View { pack: &self.pack, battle: self.campaign.battle()?, log: &self.log })
    }

    fn explain(&self, argument: &str, error: OrderError) -> Diagnostics {
        match error {
            OrderError::Fault(fault) => self.pack.explain(&fault).into(),
            other => {
                bad_argument(argument, Text::relayed(other), text!("take it from `journal()`"))
            }
        }
    }
}

impl NamedCampaign {
    /// A new game, with one of the pack's starters.
    pub fn start(pack: &Pack, player: &str, starter: &str, seed: u64) -> Done<Self> {
        Ok(Self::new(pack, pack.campaign(player, starter, seed)?, Diagnostics::default()))
    }

    /// The campaign of a save.
    pub fn resume(pack: &Pack, save: Save) -> Done<Self> {
        let (campaign, warnings) = pack.resume(save)?;
        Ok(Self::new(pack, campaign, warnings))
    }

    /// Carries out an order, and gives `{news, refused}`.
    pub fn order(&mut self, order: &Order) -> Done {
        let (news, refused) = self.carry_out(order)?;
        Ok(json!({"news": news, "refused": refused}))
    }

    /// Lets time pass in a real-time battle, and gives the news.
    pub fn advance(&mut self, seconds: f64) -> Done<Vec<Value>> {
        Ok(self.carry_out(&Order::Advance { by: time_of("seconds", seconds)? })?.0)
    }

    /// A creature as it is outside battle.
    pub fn sheet(&self, creature: CreatureId) -> Done {
        let unit = UnitId::at(0);
        let explain = |error| self.explain("creature", error);
        let battle = self.campaign.preview(creature).map_err(explain)?;
        let view = View { pack: &self.pack, battle: &battle, log: &self.log };
        let mut stats = view.sheet(unit, self.pack.compiled().level)?;
        let kind = battle.units().next().map(|(_, kind, _)| kind);
        let traits = kind.into_iter().flat_map(|kind| stat_traits(&self.pack, kind));
        stats.iter_mut().zip(traits).for_each(|(line, traits)| line["traits"] = json!(traits));
        Ok(json!({
            "resources": view.resources(unit),
            "exp_needed": self.campaign.exp_needed(creature).map_err(explain)?,
            "stats": stats,
        }))
    }

    /// What the shop at hand sells.
    pub fn shop(&self) -> Done {
        let stock = self.campaign.shop().map_err(|error| self.explain("campaign", error))?;
        let offer = |(item, price): &(&str, u64)| json!({"item": item, "price": price});
        Ok(stock.iter().map(offer).collect())
    }

    /// How far each objective of a quest under way has come.
    pub fn progress(&self, quest: &str) -> Done {
        let quests = &self.pack.content().quests;
        let unknown = || {
            bad_argument(
                "quest",
                text!("there is no `{quest}`", quest),
                suggest(quest, quests.keys()),
            )
        };
        let objectives = quests.get(quest).ok_or_else(unknown)?.objectives.iter();
        Ok(objectives.map(|own| self.campaign.progress(quest, own)).collect())
    }

    /// The game as it stands.
    pub fn save(&self, time: u64) -> Done<Save> {
        Ok(self.campaign.save(time).map_err(|fault| self.pack.explain(&fault))?)
    }

    /// The battle under way.
    pub fn view(&self) -> Value {
        self.viewer().map(|view| view.whole(false)).unwrap_or_default()
    }

    /// Its fighters, the fallen too.
    pub fn fighters(&self) -> Value {
        let health = |unit| self.campaign.battle()?.gauge(unit, ResourceId::HEALTH);
        self.entrants(self.campaign.fighters(), health)
    }

    /// The skills of the creature whose turn it is.
    pub fn options(&self) -> Vec<Value> {
        let options = self.viewer().and_then(|view| {
            let standing = view.battle.units().filter(|(.., side)| *side == Side::A);
            let actor = view.battle.awaited().chain(standing.map(|(unit, ..)| unit)).next()?;
            Some(view.options(actor, false))
        });
        options.unwrap_or_default()
    }
}
