//! The manifest's `[turns]`.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{self, Formula, Turns};

use super::Loader;
use super::names::Names;
use super::scope::Usage;
use super::settings::stat_named;
use super::stats::setting_formula;
use crate::manifest::TurnOrder;

/// Nothing for a pack in real time.
pub(super) fn compile(loader: &Loader<'_>, names: &Names) -> Option<Turns> {
    let manifest = loader.manifest;
    if !names.has_turns && manifest.turns.is_some() {
        loader.setting_error(
            "bad-setting",
            "turns",
            text!("`[turns]` has no effect in real time"),
            text!("add `clock = \"turns\"`, or remove it"),
        );
    } else if names.has_turns && names.has_space {
        loader.setting_error(
            "bad-setting",
            "space",
            text!("a battle of turns has no plane"),
            text!("remove `[space]`"),
        );
    }
    let turns = manifest.turns.clone().unwrap_or_default();
    if !names.has_turns {
        return None;
    }
    let formula = |key, text: Option<String>, usual| {
        text.map_or(Formula::constant(usual), |text| {
            setting_formula(loader, names, key, &text, Usage::Timing)
        })
    };
    for (key, is_set, order, name) in [
        ("reorder", turns.reorder, TurnOrder::Speed, "speed"),
        ("gauge", turns.gauge.is_some(), TurnOrder::Gauge, "gauge"),
    ] {
        if is_set && turns.order != order {
            loader.setting_error(
                "bad-setting",
                &format!("turns.{key}"),
                text!("`turns.{key}` has no effect in this order", key),
                text!("add `order = \"{name}\"`, or remove it", name),
            );
        }
    }
    let order = match turns.order {
        TurnOrder::Speed => {
            // A stat's name may hold a space, which a formula would have to quote.
            let quoted = |text: String| {
                names
                    .stats
                    .get(&text)
                    .map_or(text, |stat| format!("a.`{}`", names.stats.name(stat)))
            };
            rules::TurnOrder::Speed {
                speed: formula("turns.speed", turns.speed.map(quoted), 0.0),
                reorders: turns.reorder,
            }
        }
        TurnOrder::Alternate => {
            stat_named(loader, names, "turns.speed", &turns.speed);
            rules::TurnOrder::Alternate
        }
        TurnOrder::Gauge => {
            let full = turns.gauge.unwrap_or(100.0);
            if turns.speed.is_none() {
                loader.setting_error(
                    "missing-setting",
                    "turns.speed",
                    text!("a gauge fills by a stat, and none is named"),
                    text!("name one as `speed` under `[turns]`"),
                );
            }
            if !(1e-6..=1e12).contains(&full) {
                loader.setting_error(
                    "bad-setting",
                    "turns.gauge",
                    text!("`turns.gauge` is {full}", full),
                    text!("give a number above 0"),
                );
            }
            rules::TurnOrder::Gauge {
                speed: stat_named(loader, names, "turns.speed", &turns.speed).unwrap_or_default(),
                full,
            }
        }
    };
    let actions = formula("turns.actions", turns.actions.map(|actions| actions.to_string()), 1.0);
    Some(Turns {
        order,
        active: turns.active.map_or(1, u16::from),
        actions,
        plans_ahead: turns.plan_ahead,
    })
}
