//! A first profile for an export that has none.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use sonmat::{Diagnostics, Language, Source};
use sonmat_host::js::{Done, files_of, from_js_or_default, to_js};
use sonmat_tables::{Declared, Text};
use sonmat_unreal::{PROFILE, Undecided};
use wasm_bindgen::prelude::*;

use crate::lab::Lab;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Suggesting {
    /// By setting. One that has none keeps its guess.
    answers: BTreeMap<String, String>,
    lang: Language,
}

#[wasm_bindgen]
impl Lab {
    /// The text of a profile or a patch, in whichever encoding it was saved.
    #[wasm_bindgen(js_name = textOf)]
    pub fn text_of(
        name: &str,
        bytes: Vec<u8>,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Lang")] lang: JsValue,
    ) -> Done<String> {
        let lang: Language = from_js_or_default("lang", &lang)?;
        let text = Text::decode(name, bytes, Declared::Nothing);
        Ok(text.map_err(|failure| failure.translated(lang))?.content)
    }

    /// As `sonmat import --suggest-profile`. It gives `null` for a pack, an RPG Maker project, or an export that has a profile.
    #[wasm_bindgen(js_name = suggestProfile, unchecked_return_type = "Data.Suggestion | null")]
    pub fn suggest_profile(
        #[wasm_bindgen(unchecked_param_type = "Data.Files")] files: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Suggesting")] options: JsValue,
    ) -> Done {
        let (files, Suggesting { answers, lang }) =
            (files_of(&files)?, from_js_or_default("options", &options)?);
        let is_project = sonmat_rpgmaker::Project::detect(&files).is_some();
        if is_project || files.has(sonmat_pack::MANIFEST) || files.has(PROFILE) {
            return Ok(JsValue::NULL);
        }
        let suggestion = sonmat_unreal::suggest_profile(
            &files,
            &Default::default(),
            &mut Diagnostics::default(),
        )
        .map_err(|failure| failure.translated(lang))?;
        let answer =
            |(place, open): (usize, &Undecided)| Some((place, answers.get(&open.setting)?.clone()));
        let answers = suggestion.undecided.iter().enumerate().filter_map(answer).collect();
        let question = |open: &Undecided| {
            let question = open.question.render(lang);
            json!({"setting": open.setting, "question": question, "candidates": open.candidates, "guess": open.guess()})
        };
        let undecided: Value = suggestion.undecided.iter().map(question).collect();
        Ok(to_js(&json!({"profile": suggestion.answered(&answers), "undecided": undecided})))
    }
}
