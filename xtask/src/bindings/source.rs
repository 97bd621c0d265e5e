//! The C library's source as a caller sees it: one file, with plain pointers and no macros.

use std::fs;

use anyhow::{Context, Result};

/// In the order in which the header has them.
const MODULES: &str = "lib error values pack loader rows shape setup fighter battle refusal commands editing event scene sheet feel rollback recording campaign";

/// Those that export nothing, or that are read another way.
const OTHER_MODULES: &str = "event_kinds handles raw";

pub struct Source {
    pub text: String,
    pub events: Vec<EventKind>,
}

pub struct EventKind {
    pub name: String,
    pub doc: String,
    pub fields: Vec<String>,
    number: u32,
}

fn module(name: &str) -> Result<String> {
    Ok(fs::read_to_string(format!("bindings/c/src/{name}.rs"))?)
}

impl Source {
    pub fn read() -> Result<Self> {
        let mut text = String::new();
        for line in MODULES.split(' ').map(module).collect::<Result<String>>()?.lines() {
            match line.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
                Some(name) => {
                    let mut known = MODULES.split(' ').chain(OTHER_MODULES.split(' '));
                    known
                        .find(|own| *own == name)
                        .with_context(|| format!("list `{name}` in {}", file!()))?;
                }
                None if line.starts_with("//!") => {}
                None => text += &format!("{}\n", lower(line)),
            }
        }
        let events: Vec<_> =
            sonmat_engine::EventKind::ALL.iter().copied().map(event_kind).collect();
        text += "/// What happened, and which fields of the event say more.\n";
        text += "#[repr(u32)]\npub enum EventKind {\nNone = 0,\n";
        for EventKind { name, doc, fields, number } in &events {
            let fields = if fields.is_empty() { "none".to_owned() } else { fields.join(", ") };
            text += &format!("/// {doc}\n/// Fields: {fields}.\n{name} = {number},\n");
        }
        Ok(Self { text: text + "}\n", events })
    }
}

/// Turns the wrappers of `raw.rs` into the types whose layout they have.
fn lower(line: &str) -> String {
    let mut line = line.replace(": Text", ": *const c_char");
    for (wrapper, plain) in [(": Out<", "*mut "), (": In<", "*const "), (": Code<", "")] {
        while let Some((before, rest)) = line.split_once(wrapper) {
            line = format!("{before}: {plain}{}", rest.replacen('>', "", 1));
        }
    }
    line
}

fn event_kind(kind: sonmat_engine::EventKind) -> EventKind {
    EventKind {
        name: format!("{kind:?}"),
        doc: kind.meaning().to_owned(),
        fields: kind.fields().iter().map(|field| field.flat.to_owned()).collect(),
        number: kind as u32 + 1,
    }
}
