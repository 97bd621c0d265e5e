use std::collections::BTreeMap;

use js_sys::{Array, Object, Uint8Array};
use serde::Deserialize;
use serde_json::Value;
use sonmat::{Control, Files, Loader, Party, RunOptions, Side};
use sonmat_tables::same_column;
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::campaign::Campaign;
use crate::catalog;
use crate::convert::{Done, Seed, bad_argument, from_js, to_js};
use crate::saves::Save;

/// A game's rules, loaded and checked.
#[wasm_bindgen]
pub struct Pack(pub(crate) sonmat::Pack);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct BattleOptions {
    a: String,
    b: String,
    seed: Option<Seed>,
    #[serde(default)]
    hosted: u32,
    policy: Option<String>,
    policy_b: Option<String>,
}

#[wasm_bindgen]
impl Pack {
    /// Loads a pack, or an export with its profile. `overrides` replace values by address, as `--set` does.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Data.Files")] files: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, string | number>")]
        overrides: JsValue,
    ) -> Done<Pack> {
        let overrides: BTreeMap<String, Value> = if overrides.is_undefined() {
            BTreeMap::new()
        } else {
            from_js("overrides", &overrides)?
        };
        let loader = overrides.iter().fold(Loader::new(), |loader, (address, value)| {
            loader.set(address, value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        });
        Ok(Self(loader.read(&files_of(&files)?)?))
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
        let BattleOptions { a, b, seed, hosted, policy, policy_b } = from_js("options", &options)?;
        let mut setup = self
            .0
            .versus_parties(&Party::new(a).played_by(policy), &Party::new(b).played_by(policy_b))?;
        let own = setup.fighters.iter_mut().filter(|fighter| fighter.side == Side::A);
        own.take(hosted as usize).for_each(|fighter| fighter.control = Control::Host);
        let seed = seed.map_or(RunOptions::default().seed, |seed| seed.0);
        let battle = self.0.battle(setup, seed).map_err(|fault| self.0.explain(&fault))?;
        Ok(Battle::new(&self.0, battle))
    }

    /// The battle of a snapshot, with the same future and the same names. Its digest starts afresh.
    pub fn restore(&self, snapshot: &[u8]) -> Done<Battle> {
        Ok(Battle::new(&self.0, self.0.restore(snapshot)?))
    }

    /// A new game, with one of the pack's starters.
    pub fn campaign(
        &self,
        player: &str,
        starter: &str,
        #[wasm_bindgen(unchecked_param_type = "number | string")] seed: JsValue,
    ) -> Done<Campaign> {
        let campaign = self.0.campaign(player, starter, from_js::<Seed>("seed", &seed)?.0)?;
        Ok(Campaign::new(&self.0, campaign, Default::default()))
    }

    /// The campaign of a save.
    pub fn resume(&self, save: &Save) -> Done<Campaign> {
        let (campaign, warnings) = self.0.resume(save.0.clone())?;
        Ok(Campaign::new(&self.0, campaign, warnings))
    }
}

fn files_of(object: &JsValue) -> Done<Files> {
    const REMEDY: &str = "give an object that has each file's bytes or text under its name";
    let object = Object::try_from(object)
        .ok_or_else(|| bad_argument("files", "it is not an object", REMEDY))?;
    let mut files = Files::default();
    for entry in Object::entries(object).iter().map(|entry| Array::from(&entry)) {
        let (name, content) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        let bytes = content.as_string().map(String::into_bytes);
        let bytes = bytes.or_else(|| Some(content.dyn_ref::<Uint8Array>()?.to_vec()));
        let what = || format!("`{name}` is neither a Uint8Array nor a string");
        let bytes = bytes.ok_or_else(|| bad_argument("files", what(), REMEDY))?;
        files.insert(name, bytes);
    }
    Ok(files)
}
