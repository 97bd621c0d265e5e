//! A montage as the engine keeps it, which FModel and the editor's text export both show.

use serde_json::{Map, Value};
use sonmat_diagnostics::{Text, text};

use super::montage::Timing;
use super::notify::Trigger;
use super::value::{self, checked_number};
use super::{Defaults, Notify, ObjectPath, sequences};

/// The object that a notify refers to.
#[derive(Default)]
pub(super) struct SubObject {
    /// Its class, with that class's path where the export gives it.
    pub class: Option<ObjectPath>,
    pub properties: Map<String, Value>,
}

pub(super) fn timing(
    properties: &Value,
    find: &dyn Fn(&Value) -> Option<SubObject>,
) -> Result<Timing, Text> {
    let timing = Timing::of(properties)?;
    let items = value::list(properties, "Notifies");
    let notifies = items.iter().filter(|item| !item.is_null()).map(|item| notify(item, find));
    Ok(Timing {
        notifies: notifies.collect::<Result<_, _>>()?,
        segments: sequences::segments(properties)?,
        ..timing
    })
}

fn notify(item: &Value, find: &dyn Fn(&Value) -> Option<SubObject>) -> Result<Notify, Text> {
    let reference = |key| value::get(item, key).filter(|reference| **reference != "None");
    let (state, time) = (reference("NotifyStateClass"), linked_time(item)?);
    // On a notify that is no state, `EndLink` and `Duration` are left over from earlier edits.
    let end = match (state, value::get(item, "EndLink")) {
        (None, _) => time,
        (Some(_), Some(link)) => linked_time(link)?,
        (Some(_), None) => time + checked_number(item, "Duration")?.unwrap_or(0.0),
    };
    let SubObject { class: path, properties } =
        state.or_else(|| reference("Notify")).and_then(find).unwrap_or_default();
    let class = path.as_ref().map(|path| path.name.clone()).unwrap_or_default();
    let name = value::get(item, "NotifyName").and_then(value::text).unwrap_or_default();
    let nudge = |key| checked_number(item, key).map(Option::unwrap_or_default);
    let end_nudge = if state.is_some() { nudge("EndTriggerTimeOffset")? } else { 0.0 };
    Ok(Notify {
        name,
        time: time.max(0.0),
        duration: (end - time.max(0.0)).max(0.0),
        properties: properties.into(),
        defaults: path.map_or(Defaults::NotNeeded, |path| {
            Defaults::Missing(path.without_class_suffix().into())
        }),
        trigger: Trigger {
            nudges: [nudge("TriggerTimeOffset")?, end_nudge],
            ..Trigger::read(item, &class, state.is_some())?
        },
        class,
    })
}

/// The position of a notify or a section.
pub(super) fn linked_time(link: &Value) -> Result<f64, Text> {
    let number = |key| checked_number(link, key).map(Option::unwrap_or_default);
    let method = ["CachedLinkMethod", "LinkMethod"]
        .into_iter()
        .find_map(|key| value::text(value::get(link, key)?));
    match method.as_deref() {
        None | Some("Absolute") => number("LinkValue"),
        Some("Relative") => Ok(number("SegmentBeginTime")? + number("LinkValue")?),
        Some("Proportional") => {
            Ok(number("SegmentBeginTime")? + number("LinkValue")? * number("SegmentLength")?)
        }
        Some(other) => {
            Err(text!("a notify or a section has the unknown link method `{other}`", other))
        }
    }
}
