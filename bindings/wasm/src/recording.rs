use sonmat_host::NamedBattle;
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::pack::Pack;
use sonmat_host::js::{Done, to_js};

/// A fight that was kept, as by `sonmat fight --record`.
#[wasm_bindgen]
pub struct Recording(sonmat::Recording);

#[wasm_bindgen]
impl Recording {
    /// Reads one. `name` is for messages.
    pub fn parse(name: &str, text: &str) -> Done<Recording> {
        Ok(Self(sonmat::Recording::from_bytes(name, text.as_bytes())?))
    }

    /// The pack that it was recorded with.
    pub fn pack(&self) -> Done<Pack> {
        Ok(Pack(self.0.pack()?))
    }

    /// Its maker's remarks. The command line notes the sides as `a` and `b`.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn notes(&self) -> JsValue {
        to_js(&self.0.notes)
    }

    /// A battle that sends its own commands, takes no others, and throws if it diverges.
    pub fn play(&self, pack: &Pack) -> Done<Battle> {
        Ok(NamedBattle::play(&pack.0, &self.0)?.into())
    }
}
