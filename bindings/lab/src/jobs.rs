//! The command line's jobs, with its JSON.

use serde::Deserialize;
use sonmat::{
    Analysis, Axis, Diagnostics, Knob, Party, Request, RunOptions, Subject, Target, Tuning,
};
use sonmat_host::js::{Done, from_js, from_js_or_default};
use wasm_bindgen::prelude::*;

use crate::lab::Lab;
use crate::options::parsed;

/// A side by its name alone, or with a level and a policy.
#[derive(Deserialize)]
#[serde(untagged)]
enum Side {
    Named(String),
    Party(Party),
}

/// What to turn and what to measure, in the command line's notation.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Question {
    knobs: Vec<String>,
    targets: Vec<String>,
    a: Option<String>,
    b: Option<String>,
    encounter: Option<String>,
}

fn party(name: &str, side: &JsValue) -> Done<Party> {
    Ok(match from_js(name, side)? {
        Side::Named(units) => Party::new(units),
        Side::Party(party) => party,
    })
}

#[wasm_bindgen]
impl Lab {
    /// As `sonmat analyze`.
    #[wasm_bindgen(unchecked_return_type = "Data.Analysis")]
    pub fn analyze(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        self.run(&options, |options| self.analysis(options))
    }

    /// As `sonmat sim`.
    #[wasm_bindgen(unchecked_return_type = "Data.Document")]
    pub fn sim(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Side")] a: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Data.Side")] b: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        let (a, b) = (party("a", &a)?, party("b", &b)?);
        self.run(&options, |options| self.pack.sound()?.sim_parties(&a, &b, options))
    }

    /// As `sonmat matrix`. Without ids, every character fights.
    #[wasm_bindgen(unchecked_return_type = "Data.Document")]
    pub fn matrix(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string[]")] ids: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        let ids: Vec<String> = from_js_or_default("ids", &ids)?;
        self.run(&options, |options| self.pack.sound()?.matrix(&ids, options))
    }

    /// As `sonmat weights`.
    #[wasm_bindgen(unchecked_return_type = "Data.Document")]
    pub fn weights(
        &self,
        a: &str,
        b: Option<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        self.run(&options, |options| self.pack.sound()?.weights(a, b.as_deref(), options))
    }

    /// As `sonmat sweep`.
    #[wasm_bindgen(unchecked_return_type = "Data.Document")]
    pub fn sweep(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Question")] question: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        let Question { knobs, a, b, encounter, .. } = from_js("question", &question)?;
        let subject =
            encounter.map_or_else(|| Subject::new(a.as_deref(), b.as_deref()), Subject::Encounter);
        self.run(&options, |options| {
            self.pack.sound()?.sweep_grid(&parsed("knobs", &knobs, Axis::read)?, &subject, options)
        })
    }

    /// As `sonmat tune`.
    #[wasm_bindgen(unchecked_return_type = "Data.Tuning")]
    pub fn tune(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Question")] question: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        let question = from_js("question", &question)?;
        self.run(&options, |options| self.tuning(&question, options))
    }

    /// As `sonmat diff`, from this version to another.
    #[wasm_bindgen(unchecked_return_type = "Data.Document")]
    pub fn diff(
        &self,
        newer: &Lab,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        self.run(&options, |options| self.pack.sound()?.diff(newer.pack.sound()?, None, options))
    }
}

impl Lab {
    pub(crate) fn analysis(&self, options: &RunOptions) -> Result<Analysis, Diagnostics> {
        let mut analysis = self.pack.analyze(options)?;
        for finding in &mut analysis.findings {
            finding.message =
                Some(sonmat_report::sentence(finding, self.pack.has_turns(), self.language));
        }
        Ok(analysis)
    }

    pub(crate) fn tuning(
        &self,
        question: &Question,
        options: &RunOptions,
    ) -> Result<Tuning, Diagnostics> {
        let mut request = Request::default();
        (request.knobs, request.targets) = (
            parsed("knobs", &question.knobs, Knob::read)?,
            parsed("targets", &question.targets, Target::read)?,
        );
        (request.a, request.b) = (question.a.clone(), question.b.clone());
        self.pack.sound()?.tune(&request, options)
    }
}
