//! Checks overrides in `[hits]`, `[resources]` and `[stats]`. Their keys are free, so a typo would silently add an entry.

use sonmat_diagnostics::{Text, suggest, text};

use super::Loader;
use super::names::{HEALTH, Names};

pub(super) fn check(loader: &Loader<'_>, names: &Names) {
    let manifest = loader.manifest;
    for address in &loader.draft.overridden {
        let require = |noun: Text, name: &str, known: Vec<&str>| {
            let is_known = known.contains(&name);
            if !is_known {
                let message = text!("the pack has no {noun} `{name}`", noun, name);
                loader.setting_error("unknown-address", address, message, suggest(name, known));
            }
            is_known
        };
        match address.split('.').collect::<Vec<_>>()[..] {
            ["hits", rule, ref rest @ ..] => {
                if require(text!("hit rule"), rule, written(loader, "hits", manifest.hits.keys()))
                    && let Some(step) = rest.first()
                {
                    let steps =
                        written(loader, &format!("hits.{rule}"), manifest.hits[rule].keys());
                    require(text!("hit step"), step, steps);
                }
            }
            ["resources", resource, ..] => {
                let mut known = written(loader, "resources", manifest.resources.keys());
                known.push(HEALTH);
                require(text!("resource"), resource, known);
            }
            ["stats", stat, ..] => {
                let of_resources =
                    names.resource_stats.iter().flat_map(|(max, regen)| [*max, *regen]);
                let mut known = written(loader, "stats", manifest.stats.keys());
                known.extend(names.stat_columns.iter().map(|(_, column)| column.as_str()));
                known.extend(names.resources.iter().map(String::as_str));
                known.extend(of_resources.map(|stat| names.stats.name(stat)));
                require(text!("stat"), stat, known);
            }
            _ => {}
        }
    }
}

/// The keys of a section that are in the file, and were not added by an override.
fn written<'a>(
    loader: &Loader<'_>,
    section: &str,
    keys: impl Iterator<Item = &'a String>,
) -> Vec<&'a str> {
    keys.filter(|key| loader.draft.manifest.has(&format!("{section}.{key}")))
        .map(String::as_str)
        .collect()
}
