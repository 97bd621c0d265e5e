//! The tables, what has been changed in them, and the files that hold those changes.

use std::collections::BTreeSet;

use js_sys::{Object, Reflect, Uint8Array};
use serde_json::{Value, json};
use sonmat::{Change, Diagnostics, Files, Loader, Patch, Place, Severity, text};
use sonmat_host::js::{Done, to_js};
use sonmat_lab::round_step;
use sonmat_pack::{Draft, number_in, without_noise};
use wasm_bindgen::prelude::*;

use crate::lab::Lab;

/// About how many steps a slider has from 0 to the value.
const STEPS: f64 = 50.0;

/// An address, its new text, and the change if it is of a number.
type Difference<'l> = (&'l str, &'l str, Option<Change>);

#[wasm_bindgen]
impl Lab {
    /// The names of the tables. That of the settings is empty.
    #[wasm_bindgen(js_name = tableNames)]
    pub fn table_names(&self) -> Vec<String> {
        self.written().grid_names()
    }

    /// A table as the files have it.
    #[wasm_bindgen(unchecked_return_type = "Data.Table | null")]
    pub fn table(&self, name: &str) -> JsValue {
        let mut grid = self.written().grid(name);
        grid.iter_mut().for_each(|grid| grid.takes_text &= self.pack.imported().is_none());
        to_js(&grid)
    }

    /// Where a value is written, and for a number the range of a slider for it.
    #[wasm_bindgen(unchecked_return_type = "Data.Cell")]
    pub fn cell(&self, address: &str) -> Done {
        let (pack, text) =
            (self.data.baseline.compiled(), self.said(self.written().text(address))?);
        let slider = text.as_deref().and_then(|text| self.slider(address, text));
        let field = pack.sources.get(address).and_then(|source| source.field.as_ref());
        Ok(to_js(
            &json!({"text": text, "place": pack.place(address), "field": field, "slider": slider}),
        ))
    }

    /// What is wrong with the replaced values: the errors that they bring, and any that could not be saved.
    #[wasm_bindgen(unchecked_return_type = "Data.Diagnostic[]")]
    pub fn faults(&self) -> JsValue {
        let known: BTreeSet<_> = self
            .data
            .baseline
            .diagnostics()
            .iter()
            .map(|own| (own.code, &own.place.address))
            .collect();
        let mut faults = self.pack.diagnostics().clone();
        faults.retain(|own| {
            own.severity == Severity::Error && !known.contains(&(own.code, &own.place.address))
        });
        for address in self.overrides.keys().filter(|_| faults.is_empty()).collect::<Vec<_>>() {
            if self.change(address).is_none() && !self.takes_text(address) {
                faults.error(
                    "not-editable",
                    Place::default().address(address),
                    text!("`{address}` comes from a workbook or an export, where only a number can be replaced, by a number", address),
                    text!("type a number, or make this change in your own file and open it again"),
                );
            }
        }
        to_js(&faults.translated(self.language))
    }

    /// Each replaced value that differs from what the files have.
    #[wasm_bindgen(unchecked_return_type = "Data.Edit[]")]
    pub fn edits(&self) -> JsValue {
        let edit = |(address, to, change): Difference<'_>| {
            let from = self.written().text(address).ok().flatten();
            let place = self.data.baseline.compiled().place(address);
            let source = change.and_then(|change| change.source);
            json!({"address": address, "from": from, "to": to, "place": place, "source": source})
        };
        to_js(&self.differences().map(edit).collect::<Value>())
    }

    /// The replaced values as a patch's text. It throws if one is not a number.
    pub fn patch(&self) -> Done<String> {
        let (changes, texts) = self.changes();
        let Some((address, _)) = texts.first() else { return Ok(Patch::new(changes).to_toml()) };
        self.said(Err(Diagnostics::of_error(
            "not-a-number",
            Place::default().address(*address),
            text!(
                "a patch holds only numbers, and the change to `{address}` is not of one",
                address
            ),
            text!("save the edited files, or take that change back"),
        )))
    }

    /// The values that a patch's text sets. It throws if the patch was made for other values.
    #[wasm_bindgen(js_name = readPatch, unchecked_return_type = "Data.Change[]")]
    pub fn read_patch(&self, name: &str, bytes: &[u8]) -> Done {
        let patch = self.said(Patch::read(&Files::from_iter([(name, bytes)]), name))?;
        self.said(self.written().clone().overlay(&patch, name))?;
        Ok(to_js(&patch.changes))
    }

    /// The files that the replaced values touch, with just those changed, after the checks of `--apply`.
    #[wasm_bindgen(js_name = editedFiles, unchecked_return_type = "Record<string, Uint8Array>")]
    pub fn edited_files(&self) -> Done {
        let ((changes, texts), files) = (self.changes(), &self.data.files);
        let edited = Loader::new().edited_files(files, &changes);
        let edited =
            self.said(edited.and_then(|edited| Draft::with_texts(files, edited, &texts)))?;
        let object = Object::new();
        for (name, bytes) in edited.iter() {
            // A new object takes any property.
            let _ = Reflect::set(&object, &name.into(), &Uint8Array::from(bytes));
        }
        Ok(object.into())
    }
}

impl Lab {
    fn written(&self) -> &Draft {
        &self.data.prepared.draft
    }

    fn takes_text(&self, address: &str) -> bool {
        self.pack.imported().is_none() && self.written().takes_text(address)
    }

    /// Nothing unless a number has replaced a number.
    fn change(&self, address: &str) -> Option<Change> {
        let (from, to) =
            (self.written().number(address).ok()?, number_in(&self.overrides[address])?);
        Some(self.data.baseline.compiled().change(address, from, to))
    }

    fn differences(&self) -> impl Iterator<Item = Difference<'_>> {
        let all =
            self.overrides.iter().map(|(address, to)| (&**address, &**to, self.change(address)));
        all.filter(|(address, to, change)| match change {
            Some(change) => change.from != change.to,
            None => self.written().text(address).is_ok_and(|from| from.unwrap_or_default() != *to),
        })
    }

    /// Those of numbers, and the others.
    fn changes(&self) -> (Vec<Change>, Vec<(&str, &str)>) {
        let (mut changes, mut texts) = (Vec::new(), Vec::new());
        for (address, to, change) in self.differences() {
            match change {
                Some(change) => changes.push(change),
                None => texts.push((address, to)),
            }
        }
        (changes, texts)
    }

    /// From 0 to twice the value, in the cell's own unit, and in steps that the game's field can hold.
    fn slider(&self, address: &str, text: &str) -> Option<Value> {
        let (number, is_percent) = (number_in(text)?, text.ends_with('%'));
        let scale = if is_percent { 100.0 } else { 1.0 };
        let value = without_noise(number * scale);
        let size = if value == 0.0 { 5.0 } else { value.abs() };
        let source =
            self.data.baseline.compiled().sources.get(address).filter(|source| source.is_whole);
        let grain = source.and_then(|source| Some(scale / source.scale?.abs()));
        let step = match grain.or((value.fract() == 0.0 && size >= 10.0).then_some(1.0)) {
            Some(grain) => without_noise(grain * round_step(size / grain / STEPS).max(1.0)),
            None => round_step(size / STEPS),
        };
        // So that the value itself is one of the steps.
        let reach = (size / step + 1e-9).floor().max(1.0) * step;
        let [low, high] = [if value == 0.0 { 0.0 } else { value - reach }, value + reach]
            .map(|end| if end.abs() < step * 1e-6 { 0.0 } else { without_noise(end) });
        Some(
            json!({"low": low, "high": high, "step": step, "unit": if is_percent { "%" } else { "" }}),
        )
    }
}
