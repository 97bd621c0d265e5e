//! The lab for JavaScript. `docs/javascript.md` describes it, and `bindings/wasm/data/lab.d.ts` has the shapes of its data.

mod editing;
mod jobs;
mod lab;
mod options;
mod profile;
mod reports;
mod watching;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const DATA: &str = r#"import type * as Data from "../data/lab.js";"#;
