//! The manifest's `[rules]`, `[limits]`, `[defaults]` and `[analysis]`.

use sonmat_diagnostics::{Diagnostics, suggest};
use sonmat_engine::rules::{DoubleKnockout, Limits};
use sonmat_engine::{StatId, Time};

use super::Loader;
use super::names::Names;
use crate::manifest::KnockoutRule;
use crate::schema;

/// The stats that set a unit's speed and scale its cooldowns.
pub(super) fn stats_with_roles(
    loader: &Loader<'_>,
    names: &Names,
) -> (Option<StatId>, Option<StatId>) {
    let stat = |key: &str, name: &Option<String>| {
        let name = name.as_ref()?;
        let stat = names.stats.get(name);
        if stat.is_none() {
            loader.setting_error(
                "unknown-reference",
                key,
                format!("there is no stat `{name}`"),
                suggest(name, names.stats.iter()),
            );
        }
        names.stats_read.borrow_mut().extend(stat);
        stat
    };
    let manifest = loader.manifest;
    stat("analysis.base_damage", &manifest.analysis.base_damage);
    (
        stat("rules.speed", &manifest.rules.speed),
        stat("rules.cooldown_scale", &manifest.rules.cooldown_scale),
    )
}

pub(super) fn rules(loader: &Loader<'_>, names: &Names) -> (DoubleKnockout, Time, Limits) {
    let manifest = loader.manifest;
    let time = |key: &str, seconds: f64| {
        if !(0.001..Time::NEVER.seconds()).contains(&seconds) {
            loader.setting_error(
                "bad-setting",
                key,
                format!("`{key}` is {seconds}"),
                "give from 0.001 seconds to 200 days",
            );
        }
        Time::from_seconds(seconds)
    };
    if !(10..=1_000_000).contains(&manifest.limits.steps_per_second) {
        loader.setting_error(
            "bad-setting",
            "limits.steps_per_second",
            "the budget is out of bounds",
            "give from 10 to 1000000",
        );
    }
    for table in
        manifest.defaults.keys().filter(|table| !schema::table_names().any(|known| known == *table))
    {
        let remedy = suggest(table, schema::table_names());
        loader.setting_error(
            "unknown-table",
            &format!("defaults.{table}"),
            format!("a pack has no table `{table}`"),
            remedy,
        );
    }
    check_analysis(loader, names);
    let double_knockout = match manifest.rules.double_knockout {
        KnockoutRule::Draw => DoubleKnockout::Draw,
        KnockoutRule::Attacker => DoubleKnockout::Attacker,
        KnockoutRule::Defender => DoubleKnockout::Defender,
    };
    let limits = Limits {
        time: time("limits.seconds", manifest.limits.seconds),
        steps_per_second: manifest.limits.steps_per_second,
        summons: manifest.limits.summons,
    };
    (double_knockout, time("rules.think_interval", manifest.rules.think_interval), limits)
}

fn check_analysis(loader: &Loader<'_>, names: &Names) {
    let analysis = &loader.manifest.analysis;
    if let Some(dummy) = analysis.dummy.as_ref().filter(|dummy| names.units.get(dummy).is_none()) {
        loader.setting_error(
            "unknown-reference",
            "analysis.dummy",
            format!("there is no unit `{dummy}`"),
            suggest(dummy, names.units.iter()),
        );
    }
    let of_scenarios = analysis.scenarios.iter().flat_map(|(id, scenario)| {
        scenario
            .dummy_stats
            .keys()
            .map(move |stat| (format!("scenarios.{id}.dummy_stats.{stat}"), stat))
    });
    let of_dummy = analysis.dummy_stats.keys().map(|stat| (format!("dummy_stats.{stat}"), stat));
    let of_total = analysis
        .expects
        .stat_total_of
        .iter()
        .map(|stat| ("expects.stat_total_of".to_owned(), stat));
    for (key, stat) in of_dummy
        .chain(of_scenarios)
        .chain(of_total)
        .filter(|(_, stat)| names.stats.get(stat).is_none())
    {
        loader.setting_error(
            "unknown-reference",
            &format!("analysis.{key}"),
            format!("there is no stat `{stat}`"),
            suggest(stat, names.stats.iter()),
        );
    }
    let mut findings = Diagnostics::default();
    analysis.check(&loader.draft.manifest, &mut findings);
    loader.spoilt.set(loader.spoilt.get() || findings.has_errors());
    loader.findings.borrow_mut().append(findings);
}
