//! Which of a montage's notifies are hits. A name such as "Attack" proves nothing.

use super::{Evidence, Rule};
use crate::export::Notify;
use crate::export::value::{self, mentions};
use crate::profile::Notifies;

const HIT_RULES: [Rule; 4] =
    [Rule::NotifyName, Rule::CustomName, Rule::NotifyClass, Rule::EventTag];

/// The first rule that any notify meets, and the notifies that meet it. Only one rule applies, so a shot that several notifies mark counts once.
pub(super) fn hits<'m>(
    fired: &'m [Notify],
    settings: &Notifies,
) -> Option<(Evidence, Vec<&'m Notify>)> {
    let is_visual =
        |notify: &&Notify| settings.visual_only.iter().any(|keyword| notify.is(keyword));
    let of_rule = |rule| {
        let real = fired.iter().filter(|notify| !is_visual(notify));
        let (notifies, labels): (Vec<_>, Vec<_>) =
            real.filter_map(|notify| Some((notify, meets(notify, rule, settings)?))).unzip();
        Some((Evidence { rule, notify: labels.into_iter().next()? }, notifies))
    };
    HIT_RULES.into_iter().find_map(of_rule).or_else(|| {
        let visual = fired.iter().find(is_visual)?;
        let notify = if visual.class.is_empty() { &visual.name } else { &visual.class };
        Some((Evidence { rule: Rule::VisualOnly, notify: notify.clone() }, Vec::new()))
    })
}

pub(crate) fn has_known_hit(fired: &[Notify], settings: &Notifies) -> bool {
    hits(fired, settings).is_some_and(|(_, notifies)| !notifies.is_empty())
}

/// The name, class or tag by which a notify meets a rule.
fn meets(notify: &Notify, rule: Rule, settings: &Notifies) -> Option<String> {
    let attacking = |text: String| {
        settings.attack_keywords.iter().any(|keyword| mentions(&text, keyword)).then_some(text)
    };
    match rule {
        Rule::NotifyName => attacking(notify.name.clone()),
        Rule::CustomName => attacking(value::text(notify.property("NotifyName")?)?),
        Rule::NotifyClass => attacking(notify.class.clone()),
        _ if settings.event_classes.iter().any(|class| mentions(&notify.class, class)) => {
            settings.event_tags.iter().find(|tag| notify.has_tag(tag)).cloned()
        }
        _ => None,
    }
}
