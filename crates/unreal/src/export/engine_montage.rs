//! A montage as the engine keeps it, which FModel and the editor's text export both show.

use serde_json::{Map, Value};

use super::montage::Timing;
use super::value::{self, checked_number};
use super::{Notify, sequences};

/// The class and settings of the object that a notify refers to.
pub(super) type SubObject = (String, Map<String, Value>);

pub(super) fn timing(
    properties: &Value,
    find: &dyn Fn(&Value) -> Option<SubObject>,
) -> Result<Timing, String> {
    let timing = Timing::of(properties)?;
    let items = value::get(properties, "Notifies").map_or(&[][..], value::items);
    let notifies =
        items.iter().filter(|item| !item.is_null()).map(|item| notify(item, timing.scale, find));
    Ok(Timing {
        notifies: notifies.collect::<Result<_, _>>()?,
        loops: loops_for_ever(properties),
        segments: sequences::segments(properties)?,
        ..timing
    })
}

fn notify(
    item: &Value,
    scale: f64,
    find: &dyn Fn(&Value) -> Option<SubObject>,
) -> Result<Notify, String> {
    let reference = |key| value::get(item, key).filter(|reference| **reference != "None");
    let (state, time) = (reference("NotifyStateClass"), linked_time(item)?);
    // On a notify that is no state, `EndLink` and `Duration` are left over from earlier edits.
    let end = match (state, value::get(item, "EndLink")) {
        (None, _) => time,
        (Some(_), Some(link)) => linked_time(link)?,
        (Some(_), None) => time + checked_number(item, "Duration")?.unwrap_or(0.0),
    };
    let (class, properties) =
        state.or_else(|| reference("Notify")).and_then(find).unwrap_or_default();
    let name = value::get(item, "NotifyName").and_then(value::text).unwrap_or_default();
    Ok(Notify {
        name,
        class,
        time: time.max(0.0) / scale,
        duration: (end - time).max(0.0) / scale,
        properties,
    })
}

/// `TriggerTimeOffset` only breaks ties, and is left out.
fn linked_time(link: &Value) -> Result<f64, String> {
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
        Some(other) => Err(format!("a notify has the unknown link method `{other}`")),
    }
}

/// Whether the chain of sections from the first never ends.
fn loops_for_ever(properties: &Value) -> bool {
    let sections = value::get(properties, "CompositeSections").map_or(&[][..], value::items);
    let text = |section: &Value, key: &str| value::get(section, key).and_then(value::text);
    let by_name: std::collections::BTreeMap<String, &Value> = sections
        .iter()
        .rev()
        .filter_map(|section| Some((text(section, "SectionName")?.to_lowercase(), section)))
        .collect();
    let next =
        |section: &&Value| by_name.get(&text(section, "NextSectionName")?.to_lowercase()).copied();
    std::iter::successors(sections.first(), next).nth(sections.len()).is_some()
}
