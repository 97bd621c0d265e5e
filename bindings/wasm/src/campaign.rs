use sonmat_host::NamedCampaign;
use wasm_bindgen::prelude::*;

use crate::saves::Save;
use sonmat_host::js::{Done, from_js, to_js};

/// A game in progress: the one place for all that outlives a scene.
#[wasm_bindgen]
pub struct Campaign(pub(crate) NamedCampaign);

#[wasm_bindgen]
impl Campaign {
    /// Carries out an order, and gives what came of it.
    #[wasm_bindgen(unchecked_return_type = "Data.Answer")]
    pub fn order(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Order")] order: JsValue,
    ) -> Done {
        Ok(to_js(&self.0.order(&from_js("order", &order)?)?))
    }

    /// The news of a new game, such as the offer of its first quest. A resumed game has none.
    #[wasm_bindgen(unchecked_return_type = "Data.News[]")]
    pub fn opening(&self) -> JsValue {
        to_js(&self.0.campaign.opening())
    }

    /// Lets time pass in a real-time battle. With no battle, nothing happens.
    #[wasm_bindgen(unchecked_return_type = "Data.News[]")]
    pub fn advance(&mut self, seconds: f64) -> Done {
        Ok(to_js(&self.0.advance(seconds)?))
    }

    /// All that the player has.
    #[wasm_bindgen(unchecked_return_type = "Data.Journal")]
    pub fn journal(&self) -> JsValue {
        to_js(self.0.campaign.journal())
    }

    /// A creature as it is outside battle.
    #[wasm_bindgen(unchecked_return_type = "Data.CreatureSheet")]
    pub fn sheet(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] creature: JsValue,
    ) -> Done {
        Ok(to_js(&self.0.sheet(from_js("creature", &creature)?)?))
    }

    /// What the shop at hand sells. It is empty where there is none.
    #[wasm_bindgen(unchecked_return_type = "{ item: string; price: number }[]")]
    pub fn shop(&self) -> Done {
        Ok(to_js(&self.0.shop()?))
    }

    /// How far each objective of a quest under way has come.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn progress(&self, quest: &str) -> Done {
        Ok(to_js(&self.0.progress(quest)?))
    }

    /// The game as it stands, also in the middle of a battle. `time` is usually seconds since 1970.
    pub fn save(&self, time: f64) -> Done<Save> {
        Ok(Save(self.0.save(time as u64)?))
    }

    /// Each thing in its save that the pack no longer has.
    #[wasm_bindgen(unchecked_return_type = "Data.Diagnostic[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.0.warnings)
    }

    /// Whether `debug` orders are taken. They are not at first.
    #[wasm_bindgen(js_name = allowDebug)]
    pub fn allow_debug(&mut self, on: bool) {
        self.0.campaign.allows_debug = on;
    }

    /// The battle under way.
    #[wasm_bindgen(unchecked_return_type = "Data.BattleView | null")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    /// Its fighters, the fallen too.
    #[wasm_bindgen(unchecked_return_type = "Data.Entrant[]")]
    pub fn fighters(&self) -> JsValue {
        to_js(&self.0.fighters())
    }

    /// The trainer that it is against.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn opponent(&self) -> JsValue {
        to_js(&self.0.campaign.opponent())
    }

    /// The skills of the creature whose turn it is.
    #[wasm_bindgen(unchecked_return_type = "Data.SkillOption[]")]
    pub fn options(&self) -> JsValue {
        to_js(&self.0.options())
    }
}
