//! The engine for JavaScript. `docs/javascript.md` describes it, and `data/` has the shapes of its data.

mod battle;
mod campaign;
mod pack;
mod recording;
mod saves;
mod sync_test;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const DATA: &str = r#"import type * as Data from "../data.js";"#;
