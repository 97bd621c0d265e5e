//! `sonmat inspect`

use std::path::Path;

use serde_json::{Value, json};
use sonmat::Source;
use sonmat_lab::JSON_FORMAT;
use sonmat_report::printable;
use sonmat_tables::Folder;

use crate::output::Output;
use crate::{Outcome, Verdict};

pub fn run(file: &Path, output: &Output) -> Outcome {
    let name = file.to_string_lossy();
    let (parts, diagnostics) = sonmat_unreal::inspect(&name, &Folder::new("").text(&name)?)?;
    let [format, findings] =
        [("format".to_owned(), json!(JSON_FORMAT)), ("diagnostics".to_owned(), json!(diagnostics))];
    let document: Value = [format].into_iter().chain(parts).chain([findings]).collect();
    output.all_messages(&diagnostics);
    output.result(&document, || outline(&document))?;
    Ok(Verdict::failed_if(diagnostics.has_errors()))
}

fn outline(document: &Value) -> String {
    fn items(list: &Value) -> &[Value] {
        list.as_array().map_or(&[], Vec::as_slice)
    }
    let show = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let seconds = |value: &Value| value.as_f64().unwrap_or_default();
    let mut lines = Vec::new();
    for table in items(&document["tables"]) {
        lines.push(format!(
            "table {}: {} row(s)",
            show(&table["name"]),
            items(&table["rows"]).len()
        ));
        for row in items(&table["rows"]) {
            lines.push(format!("  {}", show(&row["id"])));
            lines.extend(
                row["fields"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .map(|(key, value)| format!("    {key} = {}", show(value))),
            );
        }
    }
    for montage in items(&document["montages"]) {
        let loops = if montage["loops"] == true { ", and its sections loop" } else { "" };
        lines.push(format!(
            "montage {}: {:.3} s{loops}",
            show(&montage["name"]),
            seconds(&montage["duration"])
        ));
        for notify in items(&montage["notifies"]) {
            let (start, length) = (seconds(&notify["time"]), seconds(&notify["duration"]));
            let end =
                if length > 0.0 { format!("to {:.3}", start + length) } else { String::new() };
            lines.push(format!(
                "  {start:7.3} {end:9} {} ({})",
                show(&notify["name"]),
                show(&notify["class"])
            ));
        }
    }
    lines.extend(
        items(&document["blueprints"]).iter().map(|name| format!("Blueprint {}", show(name))),
    );
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}
