//! Jobs whose results are drawn, by the command line's own renderer.

use serde::{Deserialize, Serialize};
use sonmat::analysis::Proposal;
use sonmat::{Change, Diagnostics};
use sonmat_host::js::{Done, from_js, from_js_or_default};
use sonmat_lab::{Anchor, Policies, Preview, Sharpness, Version};
use sonmat_report::{Report, Section, Summary};
use wasm_bindgen::prelude::*;

use crate::lab::Lab;

/// What a report's commands call the data's folder, whose path a browser does not know.
const FOLDER: &str = ".";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Previewing {
    sharpness: Sharpness,
    baseline: Option<Policies>,
    edited: Option<Policies>,
    anchor: Option<Anchor>,
}

#[derive(Serialize)]
struct Sections {
    sections: Vec<Section>,
    proposals: Vec<Proposal>,
    policies: Policies,
    diagnostics: Diagnostics,
}

#[derive(Serialize)]
struct DrawnPreview {
    #[serde(flatten)]
    preview: Preview,
    html: String,
}

#[derive(Serialize)]
struct DrawnTuning {
    changes: Vec<Change>,
    verified: bool,
    section: Section,
}

#[wasm_bindgen]
impl Lab {
    /// The page that `sonmat analyze` writes as `report.html`.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn report(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        self.run(&options, |options| {
            Ok(Report::new(&self.analysis(options)?, self.arguments()).html())
        })
    }

    /// The same report in parts, with buttons in place of its commands.
    #[wasm_bindgen(unchecked_return_type = "Data.Sections")]
    pub fn sections(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        self.run(&options, |options| {
            let analysis = self.analysis(options)?;
            let sections = Report::new(&analysis, self.arguments()).sections();
            let sonmat::Analysis { proposals, policies, diagnostics, .. } = analysis;
            Ok(Sections { sections, proposals, policies, diagnostics })
        })
    }

    /// The policy that the report has each character played by, for `preview`.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn policies(&self) -> Done {
        self.run(&JsValue::UNDEFINED, |options| {
            let mut options = options.clone();
            options.proposes = false;
            Ok(self.pack.analyze(&options)?.policies)
        })
    }

    /// Tiers and clear rates alone, beside those of the files as they are.
    #[wasm_bindgen(unchecked_return_type = "Data.Preview")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Previewing")] previewing: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        let Previewing { sharpness, baseline, edited, anchor } =
            from_js_or_default("previewing", &previewing)?;
        let versions = [
            (&self.data.baseline, baseline.as_ref()),
            (&self.pack, edited.as_ref().or(baseline.as_ref())),
        ]
        .map(|(pack, policies)| Version { pack: pack.compiled(), policies });
        self.run(&options, |options| {
            let preview = sonmat_lab::preview(versions, (sharpness, anchor.as_ref()), options)?;
            Ok(DrawnPreview { html: sonmat_report::preview(&preview, self.language), preview })
        })
    }

    /// As `tune`, with its summary drawn.
    #[wasm_bindgen(js_name = tuneDrawn, unchecked_return_type = "Data.DrawnTuning")]
    pub fn tune_drawn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Question")] question: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Options")] options: JsValue,
    ) -> Done {
        let question = from_js("question", &question)?;
        self.run(&options, |options| {
            let tuning = self.tuning(&question, options)?;
            let section = Summary::of_tuning(&tuning, self.language).section();
            Ok(DrawnTuning { changes: tuning.changes, verified: tuning.verified, section })
        })
    }
}

impl Lab {
    /// Those that load the same data on the command line.
    fn arguments(&self) -> Vec<String> {
        let set = |(address, value)| ["--set".to_owned(), format!("{address}={value}")];
        [FOLDER.to_owned()].into_iter().chain(self.overrides.iter().flat_map(set)).collect()
    }
}
