//! The profile's `[notifies]`: which of a game's own are hits, and which opens a combo window.

use std::collections::BTreeMap;

use sonmat_diagnostics::text;
use toml::Value;

use super::page::Page;
use super::vocabulary::{self as terms, mention};
use crate::export::{Export, value, without_class_suffix};
use crate::kit::has_known_hit;
use crate::profile::Notifies;

/// The montages that are looked at.
const SAMPLE: usize = 5000;
/// How many notifies the comment lists.
const LISTED: usize = 30;

/// A notify's kind, without what every class has around it.
fn label(class: &str) -> &str {
    let class = without_class_suffix(class);
    ["AnimNotifyState_", "AnimNotify_"]
        .iter()
        .find_map(|prefix| class.strip_prefix(prefix))
        .unwrap_or(class)
}

pub(super) fn write(page: &mut Page, export: &Export, defaults: &Notifies) {
    // By label: the montages that have it, and whether it is a state.
    let (mut seen, mut defaults_fit) = (BTreeMap::<String, (usize, bool)>::new(), false);
    for stored in export.montages.iter().take(SAMPLE) {
        let montage = stored.decode();
        let Ok(montage) = montage.play_whole(export) else { continue };
        defaults_fit |= has_known_hit(&montage.notifies, defaults);
        let own: BTreeMap<&str, bool> = (montage.notifies.iter())
            .map(|notify| {
                (
                    label(if notify.class.is_empty() { &notify.name } else { &notify.class }),
                    notify.duration > 0.0,
                )
            })
            .collect();
        for (label, is_state) in own.into_iter().filter(|(label, _)| !label.is_empty()) {
            let entry = seen.entry(label.to_owned()).or_default();
            *entry = (entry.0 + 1, entry.1 || is_state);
        }
    }
    let mut seen: Vec<_> = seen.into_iter().collect();
    if seen.is_empty() {
        return;
    }
    seen.sort_by_key(|(_, (count, _))| std::cmp::Reverse(*count));
    page.section("notifies");
    page.comment("The commonest, with the number of montages that have each:");
    for line in seen[..seen.len().min(LISTED)].chunks(3) {
        let line: Vec<String> =
            line.iter().map(|(label, (count, _))| format!("{label} ({count})")).collect();
        page.comment(&format!("  {}", line.join(", ")));
    }

    let labels = |terms: &'static str| {
        let labels = seen.iter().map(|(label, _)| label.as_str());
        labels.filter(move |label| {
            mention(label, terms).is_some() && mention(label, terms::NOT_HITS).is_none()
        })
    };
    let is_new = |label: &&str| {
        !defaults.attack_keywords.iter().any(|keyword| value::mentions(label, keyword))
    };
    let likely: Vec<&str> = labels(terms::HITS).filter(is_new).collect();
    let possible =
        labels(terms::POSSIBLE_HITS).filter(|label| is_new(label) && !likely.contains(label));
    let built_in = defaults.attack_keywords.iter().map(String::as_str).filter(|_| defaults_fit);
    let together: Vec<&str> = built_in.chain(likely.iter().copied()).collect();
    let first = (!together.is_empty()).then(|| Value::from(together));
    let candidates: Vec<Value> =
        first.into_iter().chain(possible.map(|label| vec![label].into())).collect();
    page.doubt(
        "attack_keywords",
        text!("Which notifies deal damage? A name with \"Attack\" in it proves nothing."),
        candidates,
    );

    let states =
        || seen.iter().filter(|(_, (_, is_state))| *is_state).map(|(label, _)| label.as_str());
    let mut windows: Vec<&str> =
        states().filter(|label| mention(label, terms::WINDOWS).is_some()).collect();
    windows.sort_by_key(|label| mention(label, terms::WINDOWS));
    if !windows.is_empty() && !states().any(|label| value::mentions(label, &defaults.cancel_window))
    {
        page.doubt(
            "cancel_window",
            text!("Which state lets the next attack start?"),
            windows.into_iter().map(Value::from).collect(),
        );
        page.doubt(
            "cancel_edge",
            text!("Does it start as the window opens, or as it closes?"),
            vec!["end".into(), "start".into()],
        );
        page.section("timing");
        page.ask("cancel", text!("Attacks play to their end. To chain at the window, list parts of their montages' names."), Vec::new());
        page.comment("cancel = [\"AM_\"]");
    }
}
