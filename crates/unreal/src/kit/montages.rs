//! From a row's references to the montages that it plays.

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, Text, nearest, text};
use sonmat_mapping::{Record, RowFault, RowFormula};

use super::Importer;
use crate::export::value::{self, mentions};
use crate::export::{Assets, Montage, ObjectPath, Stored, Unresolved};
use crate::profile::MontageChoice;

/// The paths in a field that holds one or a list. Empty slots are passed over.
pub(super) fn paths_in(field: Option<&Value>) -> Result<Vec<ObjectPath>, RowFault> {
    let is_path = |item: &Value| {
        item.is_null()
            || item.is_string()
            || value::PATH_KEYS.iter().any(|key| item.get(key).is_some())
    };
    let items = field.map_or(&[][..], value::items);
    match items.iter().find(|item| !is_path(item)) {
        Some(other) => Err(RowFault::new(
            "bad-row",
            text!("{other} is not an asset's path", other),
            text!("give a path such as `/Game/A/B.B`"),
        )),
        None => Ok(items.iter().filter_map(ObjectPath::from_value).collect()),
    }
}

/// The speed at which a row has its montages played. One that gives none plays them as they are.
pub(super) fn play_rate(
    formula: Option<&RowFormula>,
    record: &Record<'_>,
) -> Result<Option<f64>, RowFault> {
    match formula.map(|formula| formula.evaluate(record)).transpose() {
        Ok(Some(rate)) if rate <= 0.0 => Err(RowFault::new(
            "out-of-range",
            text!("its play rate is {rate}", rate),
            text!("give a rate above 0"),
        )),
        Err(fault) if fault.code == RowFault::MISSING => Ok(None),
        rate => rate,
    }
}

/// The asset that a path at `place` names. `kind` is what messages call it.
pub(super) fn find<'e>(
    assets: &'e Assets,
    (code, kind, list): (&'static str, Text, &str),
    (path, place): (&ObjectPath, &Place),
    findings: &mut Diagnostics,
) -> Result<&'e Stored, RowFault> {
    let (name, package) = (&path.name, &path.package);
    let export_it = text!(
        "export `{package}` too (in an asset list, to `{list}`), or correct the reference",
        package,
        list
    );
    if let Some(other) = assets.moved_to(path) {
        let message = text!(
            "no {kind} is at `{package}`, so `{other}` is taken for it",
            kind,
            package,
            other
        );
        findings.warning("moved-asset", place.clone(), message, export_it.clone());
    }
    assets.find(path).map_err(|why| match why {
        Unresolved::Missing { namesakes } if namesakes.is_empty() => {
            let near = (!findings.is_crowded())
                .then(|| nearest(name, assets.iter().map(|asset| &asset.name)))
                .flatten();
            let hint =
                near.map_or_else(Text::default, |near| text!(" (did you mean `{near}`?)", near));
            let what = text!("the {kind} `{name}` is not in the export", kind, name);
            RowFault::new(code, what, Text::join([export_it, hint], ""))
        }
        Unresolved::Missing { namesakes } => {
            let others = namesakes.join(", ");
            let what = text!(
                "no {kind} is at `{package}`, and {others} is another asset",
                kind,
                package,
                others
            );
            RowFault::new(code, what, export_it)
        }
        Unresolved::Ambiguous { places } => RowFault::new(
            code,
            text!(
                "no {kind} is at `{package}`, and several are called `{name}`",
                kind,
                package,
                name
            ),
            text!(
                "give the full path of one of {list}, or remove the others",
                list = places.join(", ")
            ),
        ),
        Unresolved::Contested { places } => RowFault::new(
            code,
            text!(
                "the {kind} `{name}` has different versions, at {list}",
                kind,
                name,
                list = Text::join(places, text!(" and "))
            ),
            text!("remove the one that is out of date"),
        ),
    })
}

/// The montages that count for timing. Keywords alone never leave out all of them, or the skill would take no time.
pub(super) fn kept<'m, T>(
    montages: &'m [T],
    name: impl Fn(&T) -> &str,
    keywords: &[String],
    own: Option<&[MontageChoice]>,
) -> Vec<&'m T> {
    let is_out = |index: usize, name: &str| match own {
        None => keywords.iter().any(|keyword| mentions(name, keyword)),
        Some(choices) => choices.iter().any(|choice| choice.is(index, name)),
    };
    let kept: Vec<&T> = montages
        .iter()
        .enumerate()
        .filter(|(index, montage)| !is_out(*index, name(montage)))
        .map(|(_, montage)| montage)
        .collect();
    if kept.is_empty() && own.is_none() { montages.iter().collect() } else { kept }
}

impl MontageChoice {
    pub(super) fn is(&self, index: usize, montage: &str) -> bool {
        match self {
            Self::Index(chosen) => *chosen == index,
            Self::Name(keyword) => mentions(montage, keyword),
        }
    }
}

impl<'a> Importer<'a> {
    /// Reports each path that names no usable montage, as a reason to leave `subject` out.
    pub(super) fn resolve(
        &mut self,
        paths: &[ObjectPath],
        subject: &Text,
        place: &Place,
    ) -> Option<Vec<&'a Montage>> {
        if self.export.montages.is_empty() && !paths.is_empty() {
            self.lacks_montages.get_or_insert_with(|| place.clone());
            return None;
        }
        let mut montages = Vec::new();
        for path in paths {
            let found = find(
                &self.export.montages,
                ("unresolved-montage", text!("montage"), "AnimMontage.json"),
                (path, place),
                self.findings,
            );
            match found.map(|stored| stored.montage(self.export)) {
                Ok(montage) => match &montage.fault {
                    None => montages.push(montage),
                    Some(fault) => self.report_unusable(montage, fault, subject),
                },
                Err(fault) => fault.report(subject, place.clone(), self.findings),
            }
        }
        (montages.len() == paths.len()).then_some(montages)
    }

    pub(super) fn report_unusable(&mut self, montage: &Montage, fault: &Text, subject: &Text) {
        let what =
            text!("its montage `{name}` cannot be used, since {fault}", name = montage.name, fault);
        let fault =
            RowFault::new("bad-montage", what, text!("correct the montage, or export it again"));
        fault.report(subject, montage.place.clone(), self.findings);
    }
}
