//! Loading data, and running a job on it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use serde_json::json;
use sonmat::{Diagnostics, Files, Language, Loader, Memo, Pack, Prepared, RunOptions};
use sonmat_host::js::{Done, files_of, from_js_or_default, to_js};
use sonmat_lab::JSON_FORMAT;
use wasm_bindgen::prelude::*;

use crate::options::{Loading, Options, for_a_slice};

/// A game's data, with some values replaced.
#[wasm_bindgen]
pub struct Lab {
    pub(crate) data: Rc<Data>,
    pub(crate) pack: Pack,
    pub(crate) overrides: BTreeMap<String, String>,
    pub(crate) language: Language,
    /// In milliseconds, while a job is run in a slice.
    slice: Cell<Option<f64>>,
}

/// What all versions of the same files share.
pub(crate) struct Data {
    pub files: Files,
    pub prepared: Prepared,
    /// With nothing replaced.
    pub baseline: Pack,
    memo: Arc<Memo>,
}

#[wasm_bindgen]
impl Lab {
    /// Loads whatever the command line reads. A bad row does not throw: `check()` lists it, and an analysis leaves it out.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Data.Files")] files: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Data.Loading")] options: JsValue,
    ) -> Done<Lab> {
        let (files, loading) =
            (files_of(&files)?, from_js_or_default::<Loading>("options", &options)?);
        let (loader, language) = (Loader::new().keep_going(), loading.lang);
        let load = || {
            let prepared = loader.prepare(&files)?;
            let baseline = loader.compile(&prepared)?;
            Self::of(Rc::new(Data { files, prepared, baseline, memo: Arc::default() }), loading)
        };
        Ok(load().map_err(|failure: Diagnostics| failure.translated(language))?)
    }

    /// The same files with other values replaced, or in another language. Figures that these do not reach are not measured again.
    pub fn with(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Loading")] options: JsValue,
    ) -> Done<Lab> {
        let loading: Loading = from_js_or_default("options", &options)?;
        let language = loading.lang;
        Ok(Self::of(Rc::clone(&self.data), loading)
            .map_err(|failure: Diagnostics| failure.translated(language))?)
    }

    /// As `sonmat check`.
    #[wasm_bindgen(unchecked_return_type = "Data.Check")]
    pub fn check(&self) -> JsValue {
        let (counts, diagnostics) =
            (self.pack.counts(), self.pack.check().translated(self.language));
        to_js(&json!({"format": JSON_FORMAT, "counts": counts, "diagnostics": diagnostics}))
    }

    /// Makes the next job pause after about this many milliseconds, and give `undefined`. Run it again to go on.
    #[wasm_bindgen(js_name = pauseAfter)]
    pub fn pause_after(&self, millis: f64) {
        self.slice.set(Some(millis));
    }

    /// Drops the figures that no job has used since the last call.
    #[wasm_bindgen(js_name = forgetUnused)]
    pub fn forget_unused(&self) {
        self.data.memo.forget_unused();
    }
}

impl Lab {
    fn of(data: Rc<Data>, Loading { set, lang }: Loading) -> Result<Self, Diagnostics> {
        let (loader, overrides) = (set.on(Loader::new().keep_going()), set.0);
        let pack = if overrides.is_empty() {
            data.baseline.clone()
        } else {
            loader.compile(&data.prepared)?
        };
        Ok(Self { data, pack, overrides, language: lang, slice: Cell::default() })
    }

    /// A result, with its failure in this lab's language.
    pub(crate) fn said<T>(&self, result: Result<T, Diagnostics>) -> Done<T> {
        Ok(result.map_err(|failure| failure.translated(self.language))?)
    }

    /// A job's document, or `undefined` if it has paused.
    pub(crate) fn run<T: Serialize>(
        &self,
        options: &JsValue,
        job: impl FnOnce(&RunOptions) -> Result<T, Diagnostics>,
    ) -> Done {
        let (slice, memo) = (self.slice.take(), &self.data.memo);
        let options: Options = from_js_or_default("options", options)?;
        let mut options = self.said(options.checked())?.language(self.language);
        options.memo = Some(Arc::clone(memo));
        let result =
            memo.slice_while(for_a_slice(slice.unwrap_or(f64::INFINITY)), || job(&options));
        Ok(self.said(result)?.map_or(JsValue::UNDEFINED, |document| to_js(&document)))
    }
}
