//! The manifest's `[rules]`, `[limits]`, `[defaults]` and `[analysis]`.

use sonmat_diagnostics::{Diagnostics, suggest, text};
use sonmat_engine::rules::{Combo, DoubleKnockout, Limits};
use sonmat_engine::{Control, StatId, Time};

use super::Loader;
use super::names::Names;
use crate::manifest::KnockoutRule;
use crate::schema;

/// The stat that the setting at `key` names. It then counts as read.
pub(super) fn stat_named(
    loader: &Loader<'_>,
    names: &Names,
    key: &str,
    name: &Option<String>,
) -> Option<StatId> {
    let name = name.as_ref()?;
    let stat = names.stats.get(name);
    if stat.is_none() {
        loader.setting_error(
            "unknown-reference",
            key,
            text!("there is no stat `{name}`", name),
            suggest(name, names.stats.iter()),
        );
    }
    names.stats_read.borrow_mut().extend(stat);
    stat
}

/// The stats that set a unit's speed, scale its cooldowns and shape its combo counter.
pub(super) fn stats_with_roles(
    loader: &Loader<'_>,
    names: &Names,
) -> (Option<StatId>, Option<StatId>, Option<Combo>) {
    let (stat, rules) = (|key, name| stat_named(loader, names, key, name), &loader.manifest.rules);
    stat("analysis.base_damage", &loader.manifest.analysis.base_damage);
    if rules.combo_cap.is_some() != rules.combo_reset.is_some() {
        let message = text!("a combo counter needs both `combo_cap` and `combo_reset`");
        loader.setting_error(
            "missing-setting",
            "rules.combo_cap",
            message,
            text!("name a stat for each"),
        );
    }
    let combo = stat("rules.combo_cap", &rules.combo_cap)
        .zip(stat("rules.combo_reset", &rules.combo_reset));
    let combo = combo.map(|(cap, reset)| Combo { cap, reset });
    (stat("rules.speed", &rules.speed), stat("rules.cooldown_scale", &rules.cooldown_scale), combo)
}

pub(super) fn rules(loader: &Loader<'_>, names: &Names) -> (DoubleKnockout, Time, Limits) {
    let manifest = loader.manifest;
    let time = |key: &str, seconds: f64| {
        if !(0.001..Time::NEVER.seconds()).contains(&seconds) {
            loader.setting_error(
                "bad-setting",
                key,
                text!("`{key}` is {seconds}", key, seconds),
                text!("give from 0.001 seconds to 200 days"),
            );
        }
        Time::from_seconds(seconds)
    };
    if !(10..=1_000_000).contains(&manifest.limits.steps_per_second) {
        loader.setting_error(
            "bad-setting",
            "limits.steps_per_second",
            text!("the budget is out of bounds"),
            text!("give from 10 to 1000000"),
        );
    }
    if !(1..=Control::MOST_ROLLOUTS).contains(&manifest.limits.rollouts) {
        let remedy =
            text!("give from 1 to {most_rollouts}", most_rollouts = Control::MOST_ROLLOUTS);
        loader.setting_error(
            "bad-setting",
            "limits.rollouts",
            text!("the budget is out of bounds"),
            remedy,
        );
    }
    let rules = &manifest.rules;
    let bounded = [
        ("rules.input_buffer", rules.input_buffer, 10.0),
        ("rules.wave_delay", rules.wave_delay, 3600.0),
        ("rules.shake_cap", rules.shake_cap, 1e6),
        ("limits.projectiles", manifest.limits.projectiles.into(), 1e6),
        ("limits.instances", manifest.limits.instances.into(), 4096.0),
    ];
    for (key, value, most) in
        bounded.into_iter().filter(|(_, value, most)| !(0.0..=*most).contains(value))
    {
        loader.setting_error(
            "bad-setting",
            key,
            text!("`{key}` is {value}", key, value),
            text!("give from 0 to {most}", most),
        );
    }
    let tables = || schema::table_names().map(|table| loader.draft.name_of(table));
    for table in manifest.defaults.keys().filter(|table| !tables().any(|known| known == *table)) {
        let remedy = suggest(table, tables());
        loader.setting_error(
            "unknown-table",
            &format!("defaults.{table}"),
            text!("a pack has no table `{table}`", table),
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
        projectiles: manifest.limits.projectiles,
        instances: manifest.limits.instances,
        rollouts: manifest.limits.rollouts,
    };
    (double_knockout, time("rules.think_interval", manifest.rules.think_interval), limits)
}

fn check_analysis(loader: &Loader<'_>, names: &Names) {
    let analysis = &loader.manifest.analysis;
    if let Some(dummy) = analysis.dummy.as_ref().filter(|dummy| names.units.get(dummy).is_none()) {
        loader.setting_error(
            "unknown-reference",
            "analysis.dummy",
            text!("there is no unit `{dummy}`", dummy),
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
            text!("there is no stat `{stat}`", stat),
            suggest(stat, names.stats.iter()),
        );
    }
    let mut findings = Diagnostics::default();
    analysis.check(&loader.draft.manifest, &mut findings);
    loader.has_fatal_error.set(loader.has_fatal_error.get() || findings.has_errors());
    loader.findings.borrow_mut().append(findings);
}
