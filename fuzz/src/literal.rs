//! Any cell can be read, and any text comes back from inside a literal.
#![no_main]

use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    let row = json!([{"Name": "a", "Any": text, "Quoted": format!("(Key=(\"{escaped}\"))")}]);
    let (rows, _) = sonmat_fuzz::inspect("table.json", row.to_string().as_bytes());
    assert_eq!(rows[0]["Quoted"], json!({"Key": [text]}));
});
