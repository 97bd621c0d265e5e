use sonmat_host::NamedBattle;
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use sonmat_host::js::{Done, from_js};

/// Rolls a battle back after every frame and has the game play those frames again, to find the first that differs.
#[wasm_bindgen]
pub struct SyncTest(sonmat::SyncTest<NamedBattle>);

#[wasm_bindgen]
impl SyncTest {
    /// `depth` is how many frames it goes back, from 1 to 255.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "number")] depth: JsValue) -> Done<SyncTest> {
        Ok(Self(sonmat::SyncTest::new(from_js::<std::num::NonZeroU8>("depth", &depth)?.get())))
    }

    /// Checks the frame that was just played, and gives the one to play now, from 0. It throws if a frame differs.
    #[wasm_bindgen(js_name = nextFrame)]
    pub fn next_frame(&mut self, battle: &Battle) -> Done<u32> {
        Ok(self.0.next_frame(&mut battle.0.borrow_mut())?)
    }
}
