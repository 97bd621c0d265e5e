//! A notify as a hit, with its multiplier.

use std::collections::BTreeMap;

use serde_json::Value;
use sonmat_diagnostics::{Place, text};

use super::{Hit, Importer};
use crate::export::{Defaults, Montage, Notify, value, without_class_suffix};
use crate::profile::MultiplierIs;

/// By class, what its hits have shown of their multiplier.
pub(super) type HitClasses = BTreeMap<String, HitClass>;

#[derive(Default)]
pub(super) struct HitClass {
    /// Whether a hit sets it, which shows that the class has one.
    is_set: bool,
    /// The first montage with a hit that leaves it to a default which is not known.
    unknown: Option<(Place, Defaults)>,
}

impl Importer<'_> {
    pub(super) fn hit(&mut self, montage: &Montage, notify: &Notify) -> Hit {
        let settings = &self.profile.config.notifies;
        let mut of_profile = settings.class_multipliers.iter();
        let of_profile = of_profile.find(|(class, _)| {
            without_class_suffix(class).eq_ignore_ascii_case(without_class_suffix(&notify.class))
        });
        let written = notify.property(&settings.multiplier).cloned();
        let written = written.or(of_profile.map(|(_, default)| Value::from(*default)));
        if !matches!(notify.defaults, Defaults::NotNeeded) {
            let class =
                self.hit_classes.entry(without_class_suffix(&notify.class).to_owned()).or_default();
            class.is_set |= written.is_some();
            if written.is_none() {
                class.unknown.get_or_insert((montage.place.clone(), notify.defaults.clone()));
            }
        }
        let multiplier = written.map_or(1.0, |written| {
            let read = value::number(&written).map(|number| match settings.multiplier_is {
                MultiplierIs::Absolute => number,
                MultiplierIs::PercentOffset => 1.0 + number / 100.0,
            });
            read.filter(|multiplier| *multiplier >= 0.0).unwrap_or_else(|| {
                let message = text!("the hit at {time} s of `{name}` has `{multiplier}` {written}, and counts as 1", time = format!("{:.2}", notify.time), name = montage.name, multiplier = settings.multiplier, written);
                let remedy = text!("correct it, or set `notifies.multiplier_is = \"percent_offset\"` if -30 means 0.7");
                self.findings.warning("bad-multiplier", montage.place.clone(), message, remedy);
                1.0
            })
        });
        Hit { time: notify.time, multiplier, chance: notify.trigger.chance }
    }

    /// Most games have no multiplier, so this is a warning only where something shows that the class may have one.
    pub(super) fn report_unknown_multipliers(&mut self) {
        let property = &self.profile.config.notifies.multiplier;
        for (name, class) in std::mem::take(&mut self.hit_classes) {
            let Some((place, defaults)) = class.unknown else { continue };
            let why = match defaults {
                Defaults::Ambiguous => text!("several exported classes have that name"),
                Defaults::Known(_) => {
                    text!("its exported defaults have none, so it is 0 or a parent's")
                }
                _ => text!("the export lacks the class's defaults"),
            };
            let message = text!(
                "hits of `{name}` that set no `{property}` count as 1: {why}",
                name,
                property,
                why
            );
            let remedy = text!(
                "export the class's defaults and its parents', or set `notifies.class_multipliers.{name}` in the profile",
                name
            );
            if class.is_set
                || self.profile.has("notifies.multiplier")
                || matches!(defaults, Defaults::Ambiguous)
            {
                self.findings.warning("unknown-multiplier", place, message, remedy);
            } else if matches!(defaults, Defaults::Missing(_)) {
                self.findings.note("unknown-multiplier", place, message, remedy);
            }
        }
    }
}
