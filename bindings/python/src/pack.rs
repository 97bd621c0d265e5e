//! A loaded pack, and the lab's jobs on it.

use pyo3::prelude::*;
use serde_json::json;
use sonmat::{Diagnostics, Log, Request, Time, text};
use sonmat_lab::{Batch, JSON_FORMAT, Workers};

use crate::arguments::{self, Any, Overrides, Side, items, optional, party, ranges, text, whole};
use crate::failure::{Done, from_json, to_json};
use crate::job::{self, Options};
use crate::loading::{self, Recipe};

/// How much of a single fight is played between looks for Ctrl-C. The events do not depend on it.
const FIGHT_STEP_MILLIS: u64 = 1000;

type NamedBytes = Vec<(String, Vec<u8>)>;

#[pyclass(frozen, module = "sonmat._native")]
pub struct Pack {
    pack: sonmat::Pack,
    recipe: Recipe,
}

impl Pack {
    pub fn sound(&self) -> Result<&sonmat::Pack, Diagnostics> {
        self.pack.sound()
    }
}

#[pymethods]
impl Pack {
    #[staticmethod]
    fn load(
        py: Python<'_>,
        path: &Any<'_>,
        profile: &Any<'_>,
        patches: Vec<Any<'_>>,
        overrides: &Any<'_>,
        keep_going: bool,
    ) -> Done<Self> {
        let (path, profile) =
            (arguments::path("path", path)?, optional("profile", profile, arguments::path)?);
        let patches =
            patches.iter().map(|file| arguments::path("patch", file)).collect::<Done<Vec<_>>>()?;
        let overrides = optional("overrides", overrides, arguments::overrides)?.unwrap_or_default();
        let (pack, recipe) =
            job::run(py, None, || loading::load(&path, profile, &patches, overrides))?;
        let pack = Self { pack, recipe };
        if !keep_going {
            pack.sound()?;
        }
        Ok(pack)
    }

    #[staticmethod]
    fn from_recipe(py: Python<'_>, files: NamedBytes, overrides: Overrides) -> Done<Self> {
        let recipe = Recipe { files: files.into_iter().collect(), overrides };
        Ok(Self { pack: job::run(py, Some(1), || recipe.compile())?, recipe })
    }

    fn recipe(&self) -> (Vec<(&str, &[u8])>, Overrides) {
        (self.recipe.files.iter().collect(), self.recipe.overrides.clone())
    }

    fn diagnostics(&self) -> String {
        to_json(self.pack.diagnostics())
    }

    fn check(&self, py: Python<'_>) -> Done<String> {
        job::run(py, Some(1), || {
            let (counts, diagnostics) = (self.pack.counts(), self.pack.check());
            Ok(to_json(
                &json!({"format": JSON_FORMAT, "counts": counts, "diagnostics": diagnostics}),
            ))
        })
    }

    fn sim(&self, py: Python<'_>, a: Side<'_>, b: Side<'_>, options: &Options) -> Done<String> {
        let (a, b) = (party("a", &a)?, party("b", &b)?);
        options.document(py, |options| self.sound()?.sim_parties(&a, &b, options))
    }

    fn analyze(&self, py: Python<'_>, proposals: bool, options: &Options) -> Done<String> {
        options.document(py, |options| {
            let mut options = options.clone();
            options.proposes = proposals;
            self.pack.analyze(&options)
        })
    }

    fn diff(
        &self,
        py: Python<'_>,
        new: &Self,
        a: &Any<'_>,
        b: &Any<'_>,
        options: &Options,
    ) -> Done<String> {
        let sides = (!a.is_none() || !b.is_none())
            .then(|| Done::Ok((text("a", a)?, text("b", b)?)))
            .transpose()?;
        let sides = sides.as_ref().map(|(a, b)| (a.as_str(), b.as_str()));
        options.document(py, |options| self.sound()?.diff(new.sound()?, sides, options))
    }

    /// Plays fights that a job on another machine wants.
    fn play(&self, py: Python<'_>, batch: &str) -> Done<String> {
        let batch: Batch = from_json(batch)?;
        job::run(py, Some(1), || Ok(to_json(&batch.play(self.pack.compiled()))))
    }

    fn matrix(&self, py: Python<'_>, ids: &Any<'_>, options: &Options) -> Done<String> {
        let named = optional("ids", ids, items)?;
        if named.as_ref().is_some_and(Vec::is_empty) {
            return Err(arguments::wrong(
                "ids",
                ids,
                &text!("some ids, or None for every character"),
            )
            .into());
        }
        let ids = named.iter().flatten().map(|id| text("ids", id)).collect::<Done<Vec<_>>>()?;
        options.document(py, |options| self.sound()?.matrix(&ids, options))
    }

    fn tune(
        &self,
        py: Python<'_>,
        targets: &Any<'_>,
        knobs: &Any<'_>,
        a: &Any<'_>,
        b: &Any<'_>,
        options: &Options,
    ) -> Done<String> {
        let mut request = Request::default();
        (request.a, request.b) = arguments::subject(a, b)?;
        request.targets = ranges("targets", targets, &text!("a number, or (low, high)"))?;
        if !knobs.is_none() {
            request.knobs = ranges("knobs", knobs, &text!("(low, high), or (low, high, step)"))?;
        }
        options.document(py, |options| self.sound()?.tune(&request, options))
    }

    fn fight(
        &self,
        py: Python<'_>,
        a: Side<'_>,
        b: Side<'_>,
        seed: &Any<'_>,
        index: &Any<'_>,
    ) -> Done<String> {
        let any_whole = |name: &str, value: &Any<'_>| whole(name, value, 0..=u64::MAX);
        let (a, b, seed) = (party("a", &a)?, party("b", &b)?, any_whole("seed", seed)?);
        let seed = optional("index", index, any_whole)?
            .map_or(seed, |index| sonmat::fight_seed(seed, index));
        job::run(py, Some(1), || {
            let pack = self.sound()?;
            let (explain, mut log) = (|fault| pack.explain(&fault), Log::new(pack));
            let mut battle = pack.battle(pack.versus_parties(&a, &b)?, seed).map_err(explain)?;
            while battle.outcome().is_none() {
                Workers::stop_if_cancelled();
                battle.advance(Time::from_millis(FIGHT_STEP_MILLIS), &mut log).map_err(explain)?;
            }
            let (digest, events) = (log.digest(), log.take());
            Ok(to_json(
                &json!({"format": JSON_FORMAT, "seed": seed, "digest": digest, "events": events}),
            ))
        })
    }
}
