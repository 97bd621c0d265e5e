//! The asset-list dialect: `{"Assets": [{"AssetName", "AssetPath", ...}]}`.

use std::rc::Rc;

use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Text, text};

use super::json::{self, Document, Object};
use super::montage::Timing;
use super::notify::Trigger;
use super::stored::Dialect;
use super::{DataRow, DataTable, Defaults, Export, Fields, Notify, ObjectPath, Stored, value};

/// Two lists can hold the same notify with its time rounded differently.
const SAME_TIME: f64 = 1e-3;

pub(super) fn read(
    export: &mut Export,
    document: &Document<'_>,
    assets: &str,
    findings: &mut Diagnostics,
) -> Result<(), Diagnostics> {
    let assets = json::array(assets).ok_or_else(|| {
        Diagnostics::of_error(
            "bad-asset",
            document.place(assets),
            text!("`Assets` is not a list"),
            text!("export the file again"),
        )
    })?;
    for part in assets {
        let place = document.place(part);
        let Some((asset, path)) =
            json::object(part).and_then(|asset| path_of(&asset).map(|path| (asset, path)))
        else {
            findings.error(
                "bad-asset",
                place,
                text!("an asset has no `AssetName`, and is left out"),
                text!("give it a name, or export the file again"),
            );
            continue;
        };
        if asset.get("Rows").or(asset.get("RowStructure")).is_some() {
            export.tables.push(table(document, path.name, document.line(part), &asset));
            continue;
        }
        let is_montage = ["SequenceLength", "AnimNotifies", "AnimNotifyStates"]
            .iter()
            .any(|key| asset.get(key).is_some());
        let stored =
            Stored::new(&path.name, document.origin(part), document.span(part), Dialect::Json);
        if is_montage { &mut export.montages } else { &mut export.blueprints }
            .add(path, stored, findings);
    }
    Ok(())
}

fn path_of(asset: &Object<'_>) -> Option<ObjectPath> {
    let name = asset.text("AssetName");
    let mut path = asset
        .text("AssetPath")
        .and_then(|path| ObjectPath::parse(&path))
        .or_else(|| ObjectPath::parse(name.as_ref()?))?;
    // Some exporters give only the folder.
    if let Some(name) = name.filter(|name| !name.eq_ignore_ascii_case(&path.name)) {
        (path.package, path.name) =
            (format!("{}/{name}", path.package.trim_end_matches('/')), name);
    }
    Some(path)
}

fn table(document: &Document<'_>, name: String, line: u32, asset: &Object<'_>) -> DataTable {
    let row = |part: &str| {
        let line = document.line(part);
        match json::object(part).and_then(|row| Some((row.text("RowName")?, row))) {
            Some((name, row)) => {
                let data = row.get("Data").ok_or_else(|| text!("it has no object of fields"));
                let fields = row.check_keys().and(data).map(|data| document.span(data));
                DataRow::new(Some(name), line, fields.map_or_else(Fields::Bad, Fields::Json))
            }
            None => DataRow::new(
                Some(format!("(line {line})")),
                line,
                Fields::Bad(text!("it has no `RowName`")),
            ),
        }
    };
    let rows = json::rows(asset, json::array).map(|rows| rows.into_iter().map(row).collect());
    DataTable::within(&document.file, line, name, rows)
}

pub(super) fn timing(asset: &Value) -> Result<Timing, Text> {
    let mut timing = Timing::of(asset)?;
    let list = |key, is_state| {
        value::list(asset, key)
            .iter()
            .filter(|item| !item.is_null())
            .map(move |item| notify(item, is_state))
    };
    let mut notifies = list("AnimNotifies", false).collect::<Result<Vec<_>, _>>()?;
    // States turn up in both lists, and must count once.
    let mut unmatched: Vec<usize> = (0..notifies.len()).collect();
    for state in list("AnimNotifyStates", true) {
        let state = state?;
        match unmatched.iter().position(|index| is_same(&notifies[*index], &state)) {
            Some(found) => {
                let twin = &mut notifies[unmatched.remove(found)];
                twin.duration = twin.duration.max(state.duration);
                twin.trigger = state.trigger;
                Rc::make_mut(&mut twin.properties).extend(Rc::unwrap_or_clone(state.properties));
                if twin.class.is_empty() {
                    twin.class = state.class;
                }
            }
            None => notifies.push(state),
        }
    }
    timing.notifies = notifies;
    Ok(timing)
}

fn is_same(x: &Notify, y: &Notify) -> bool {
    let agree = |x: &str, y: &str| !x.is_empty() && x.eq_ignore_ascii_case(y);
    let lacks_class = x.class.is_empty() || y.class.is_empty();
    let same_label =
        agree(&x.name, &y.name) || agree(&x.name, &y.class) || agree(&x.class, &y.name);
    (x.time - y.time).abs() < SAME_TIME
        && (agree(&x.class, &y.class) || (lacks_class && same_label))
}

fn notify(item: &Value, is_state: bool) -> Result<Notify, Text> {
    if !item.is_object() {
        return Err(text!("its notify {item} is not an object", item));
    }
    let properties = match value::get(item, "CustomProperties") {
        Some(Value::Object(properties)) => properties.clone(),
        // Scripts write an empty map in several ways.
        Some(other) if other != "" && other.as_array().is_none_or(|items| !items.is_empty()) => {
            return Err(text!(
                "a notify's `CustomProperties` is {other}, which is not an object",
                other
            ));
        }
        _ => Map::new(),
    };
    let text = |key| {
        value::get(item, key)
            .and_then(value::text)
            .filter(|text| !text.is_empty() && text != "None")
    };
    let class = text("NotifyStateClass").or_else(|| text("NotifyClass")).unwrap_or_default();
    let duration = value::checked_number(item, "Duration")?.unwrap_or(0.0).max(0.0);
    let is_state = is_state || duration > 0.0 || text("NotifyStateClass").is_some();
    Ok(Notify {
        name: text("NotifyName").unwrap_or_default(),
        time: value::checked_number(item, "TriggerTime")?.unwrap_or(0.0).max(0.0),
        duration,
        properties: properties.into(),
        defaults: Defaults::NotNeeded,
        trigger: Trigger::read(item, &class, is_state)?,
        class,
    })
}
