use sonmat::Loader;
use sonmat_host::{NamedBattle, NamedCampaign, NamedSetup, Overrides, Seed, catalog};
use sonmat_tables::same_column;
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::campaign::Campaign;
use crate::saves::Save;
use sonmat_host::js::{Done, files_of, from_js, from_js_or_default, to_js};

/// A game's rules, loaded and checked.
#[wasm_bindgen]
pub struct Pack(pub(crate) sonmat::Pack);

#[wasm_bindgen]
impl Pack {
    /// Loads a pack, or an export with its profile. `overrides` replace values by address, as `--set` does.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Data.Files")] files: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, string | number>")]
        overrides: JsValue,
    ) -> Done<Pack> {
        let overrides: Overrides = from_js_or_default("overrides", &overrides)?;
        Ok(Self(overrides.on(Loader::new()).read(&files_of(&files)?)?))
    }

    /// The messages of `sonmat check`.
    #[wasm_bindgen(unchecked_return_type = "Data.Diagnostic[]")]
    pub fn check(&self) -> JsValue {
        to_js(&self.0.check())
    }

    /// Its units, skills and the rest, with their names.
    #[wasm_bindgen(unchecked_return_type = "Data.Catalog")]
    pub fn catalog(&self) -> JsValue {
        to_js(&catalog::of_rules(&self.0))
    }

    /// Its items, trainers, quests and maps.
    #[wasm_bindgen(unchecked_return_type = "Data.Content")]
    pub fn content(&self) -> JsValue {
        to_js(&catalog::of_campaign(&self.0))
    }

    /// The address of the `amount` of every action that does this, such as `hit_stop`.
    #[wasm_bindgen(js_name = addressesOf)]
    pub fn addresses_of(&self, action: &str) -> Vec<String> {
        let values = self.0.compiled().draft.values();
        let amount = |(address, value): (&String, &String)| {
            let id = address.strip_prefix("actions.")?.strip_suffix(".do")?;
            same_column(value, action).then(|| format!("actions.{id}.amount"))
        };
        values.iter().filter_map(amount).collect()
    }

    /// Starts a battle.
    pub fn battle(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.BattleOptions")] options: JsValue,
    ) -> Done<Battle> {
        Ok(NamedBattle::start(&self.0, &from_js("options", &options)?)?.into())
    }

    /// Plays a client's recording of the battle that these options give, or throws why it is refused.
    #[wasm_bindgen(unchecked_return_type = "Data.Verified")]
    pub fn verify(
        &self,
        recording: &str,
        #[wasm_bindgen(unchecked_param_type = "Data.BattleOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Limits")] limits: JsValue,
    ) -> Done {
        let (setup, limits) =
            (from_js::<NamedSetup>("options", &options)?, from_js_or_default("limits", &limits)?);
        Ok(to_js(&setup.verify(&self.0, recording.as_bytes(), limits)?))
    }

    /// The battle of a snapshot, with the same future and the same names. Its digest starts afresh.
    pub fn restore(&self, snapshot: &[u8]) -> Done<Battle> {
        Ok(NamedBattle::restore(&self.0, snapshot)?.into())
    }

    /// A new game, with one of the pack's starters.
    pub fn campaign(
        &self,
        player: &str,
        starter: &str,
        #[wasm_bindgen(unchecked_param_type = "number | string")] seed: JsValue,
    ) -> Done<Campaign> {
        Ok(Campaign(NamedCampaign::start(
            &self.0,
            player,
            starter,
            from_js::<Seed>("seed", &seed)?.0,
        )?))
    }

    /// The campaign of a save.
    pub fn resume(&self, save: &Save) -> Done<Campaign> {
        Ok(Campaign(NamedCampaign::resume(&self.0, save.0.clone())?))
    }
}
