//! The engine for JavaScript. `docs/javascript.md` describes it, and `data/` has the shapes of its data.

mod battle;
mod campaign;
mod catalog;
mod command;
mod convert;
mod pack;
mod recording;
mod saves;
mod stat_traits;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const DATA: &str = r#"import type * as Data from "../data.js";"#;
