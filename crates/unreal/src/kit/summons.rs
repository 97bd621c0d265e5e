//! A summon: how long it stays, and the montages that it attacks with.

use serde_json::Value;
use sonmat_diagnostics::text;
use sonmat_mapping::RowFault;
use sonmat_pack::Label;

use super::montages::find;
use super::skill_rows::SkillRow;
use super::{Importer, Skill, Summon};
use crate::export::{Export, ObjectPath};
use crate::profile::SummonSettings;

impl Importer<'_> {
    /// Nothing if what it needs is missing, which is reported.
    pub(super) fn summon(
        &mut self,
        row: &SkillRow,
        skill: &Skill,
        settings: Option<&SummonSettings>,
        key: &str,
    ) -> Option<Summon> {
        let (settings, key) = (settings.cloned().unwrap_or_default(), format!("{key}.summon"));
        let subject = text!("the summon of `{id}`", id = row.id);
        let life = settings.duration.map_or_else(
            || row.numbers.summon_life.clone(),
            |given| self.setting(&format!("{key}.duration"), given.0),
        );
        let rate = settings.rate.map_or_else(
            || skill.rate.clone(),
            |given| self.setting(&format!("{key}.rate"), given.0),
        );
        let mut cycle = Vec::new();
        if rate.value > 0.0 {
            let paths = self
                .summon_paths(row, &settings, &key)
                .map_err(|fault| fault.report(&subject, row.place.clone(), self.findings))
                .ok()?;
            let montages = self.resolve(&paths, &subject, &row.place)?;
            for played in self.play_swings(&montages, &[], 1.0, &subject)? {
                let mut motion = self.motion(&played, &[]);
                if motion.hits.is_empty() {
                    motion.assume_hit();
                }
                (motion.cancel_at, motion.cancels) = (None, false);
                cycle.push(motion);
            }
            let lacking = if life.value <= 0.0 {
                Some((text!("it has no duration"), "duration"))
            } else {
                cycle
                    .iter()
                    .all(|motion| motion.duration.value <= 0.0)
                    .then_some((text!("it has no montage that takes any time"), "montages"))
            };
            if let Some((what, setting)) = lacking {
                let fault = RowFault::new(
                    "missing-summon-data",
                    what,
                    text!("set `{key}.{setting}` in the profile", key, setting),
                );
                fault.report(&subject, row.place.clone(), self.findings);
                return None;
            }
        }
        Some(Summon {
            name: match settings.name {
                Some(default) => Label::new(default, settings.name_ko),
                None => Label::new(
                    skill.name.default.clone(),
                    settings.name_ko.or_else(|| skill.name.korean.clone()),
                ),
            },
            life,
            rate,
            cycle,
            dot: self.dot(&format!("{key}.dot"), settings.dot.as_deref()),
            limit: settings.limit.map_or(1, Into::into),
        })
    }

    fn summon_paths(
        &mut self,
        row: &SkillRow,
        settings: &SummonSettings,
        key: &str,
    ) -> Result<Vec<ObjectPath>, RowFault> {
        let (None, Some(class)) = (&settings.montages, &row.summon_class) else {
            return Ok(settings
                .montages
                .iter()
                .flatten()
                .filter_map(|path| ObjectPath::parse(path))
                .collect());
        };
        let blueprint = find(
            &self.export.blueprints,
            ("missing-summon-data", text!("Blueprint"), "Blueprint.json"),
            (class, &row.place),
            self.findings,
        )
        .map_err(|mut fault| {
            fault.remedy = text!(
                "{remedy}; or list its montages in `{key}.montages` in the profile",
                remedy = fault.remedy,
                key
            );
            fault
        })?;
        let content = blueprint.content().map_err(|fault| {
            let what = text!(
                "its Blueprint at {place} cannot be used, since {fault}",
                place = blueprint.place(),
                fault
            );
            RowFault::new("bad-asset", what, text!("correct the Blueprint, or export it again"))
        })?;
        let mut paths = Vec::new();
        collect_montages(&content, self.export, &mut paths);
        if paths.is_empty() {
            let what = text!("its Blueprint `{name}` names no montage", name = blueprint.name);
            return Err(RowFault::new(
                "missing-summon-data",
                what,
                text!("list them in `{key}.montages` in the profile", key),
            ));
        }
        Ok(paths)
    }
}

/// A Blueprint's layout is not fixed, so every text in it is searched, literals such as `(A="path",B="path")` too.
fn collect_montages(value: &Value, export: &Export, paths: &mut Vec<ObjectPath>) {
    match value {
        Value::String(text) => {
            let candidates = text
                .split(['(', ')', ',', '='])
                .filter(|part| part.contains('/'))
                .filter_map(ObjectPath::parse);
            paths.extend(candidates.filter(|path| {
                path.class
                    .as_ref()
                    .map_or_else(|| export.montages.knows(path), |class| class == "AnimMontage")
            }));
        }
        Value::Array(items) => items.iter().for_each(|item| collect_montages(item, export, paths)),
        Value::Object(fields) => {
            fields.values().for_each(|field| collect_montages(field, export, paths))
        }
        _ => {}
    }
}
