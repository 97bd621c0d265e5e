//! A fight's log on standard output: JSON Lines, or sentences for a designer.

use std::cell::Cell;

use clap::Args;
use serde_json::{Value, json};
use sonmat::Diagnostics;
use sonmat_lab::JSON_FORMAT;
use sonmat_report::{printable, trimmed};

use crate::output::Output;

#[derive(Args, Clone, Copy)]
pub struct Detail {
    /// Show each hit's arithmetic, step by step
    #[arg(long)]
    explain: bool,
    /// Show every event, also those of walking, windows, shakes and effects
    #[arg(long)]
    all: bool,
}

pub struct Transcript<'t> {
    output: &'t Output,
    detail: Detail,
    sides: [&'t str; 2],
    /// With turns every skill is news, and in real time only what it does.
    has_rounds: Cell<bool>,
}

impl<'t> Transcript<'t> {
    pub fn start(
        output: &'t Output,
        detail: Detail,
        sides: [&'t str; 2],
        seed: u64,
    ) -> Result<Self, Diagnostics> {
        let transcript = Self { output, detail, sides, has_rounds: Cell::default() };
        // A seed can be too large for a JSON reader's numbers.
        transcript.print(&[
            json!({"t": 0.0, "kind": "start", "format": JSON_FORMAT, "seed": seed.to_string()}),
        ])?;
        Ok(transcript)
    }

    pub fn print(&self, entries: &[Value]) -> Result<(), Diagnostics> {
        let line = |entry: &Value| {
            if self.output.json {
                return Some(entry.to_string());
            }
            let text = self.sentence(entry).or_else(|| self.detail.all.then(|| in_full(entry)))?;
            Some(format!("{:>8.3}  {}", entry["t"].as_f64()?, printable(&text)))
        };
        // A volley is one line for a reader, and so is a heal with its change of health.
        let is_one_line = |x: &Value, y: &Value| {
            let is_volley = x["kind"] == "launch"
                && ["kind", "t", "unit", "projectile"].iter().all(|key| x[key] == y[key]);
            !self.output.json && (is_volley || y["kind"] == "heal" && x["kind"] == "resource")
        };
        let entries = entries.chunk_by(is_one_line).filter_map(<[Value]>::last);
        self.output
            .stream(|out| entries.filter_map(line).try_for_each(|line| writeln!(out, "{line}")))
    }

    /// Nothing for an entry that only keeps the books, or is for the eye.
    fn sentence(&self, entry: &Value) -> Option<String> {
        let get = |key: &str| show(&entry[key]);
        let (unit, target, [a, b]) = (get("unit"), get("target"), self.sides);
        let from = || get("from").split_once('.').map(|(_, id)| id.to_owned()).unwrap_or_default();
        let side = |key: &str| if entry[key] == "a" { a } else { b };
        let distance = || {
            trimmed(
                sonmat::Point::new(
                    entry["by"][0].as_f64().unwrap_or(0.0),
                    entry["by"][1].as_f64().unwrap_or(0.0),
                )
                .length(),
            )
        };
        Some(match entry["kind"].as_str()? {
            "start" => format!("{a} against {b}, seed {}", get("seed")),
            "wave" => format!("wave {} of {} enters", entry["wave"].as_u64()? + 1, side("side")),
            "hit" => {
                let critical = if entry["critical"] == true { ", critical" } else { "" };
                let steps = if self.detail.explain {
                    format!("  [{}]", fields(&entry["steps"], 0))
                } else {
                    String::new()
                };
                format!(
                    "{unit} hits {target} with {} for {}{critical}; {} hp left{steps}",
                    from(),
                    get("damage"),
                    get("hp")
                )
            }
            "heal" => format!("{unit} heals {target} with {} for {}", from(), get("change")),
            "absorb" => format!(
                "{unit}'s {} absorbs {}; {} left",
                get("status"),
                get("damage"),
                get("value")
            ),
            "revive" => format!("{} revives {unit} with {} hp", get("source"), get("hp")),
            "resist" => format!("{unit} resists {}", get("status")),
            "redirect" => format!("{target} takes the hit for {unit}"),
            "negate" => format!("{unit}'s {} does nothing to {target}", from()),
            "no_room" => format!("there is no room for more of {unit}'s {}", from()),
            "extra_turn" => format!("{unit} gets an extra turn"),
            "miss" => format!("{unit} misses {target} with {}", from()),
            "dodge" => format!("{target} dodges {unit}'s {}", from()),
            "parry" => format!("{target} parries {unit}'s {}", from()),
            "launch" => format!("{unit} launches {}", get("projectile")),
            "knock_back" => format!("{unit} is knocked back by {}", distance()),
            "teleport" => format!("{unit} teleports to {}", get("position")),
            "combo_end" if entry["count"] != 1 => {
                format!("{unit}'s combo ends at {} hits", get("count"))
            }
            "interrupt" => format!("{unit}'s {} is interrupted", get("skill")),
            "cooldown_cut" => {
                format!("{unit}'s {} comes back {} s sooner", get("skill"), get("seconds"))
            }
            "resource" => format!(
                "{unit}'s {} changes by {} to {}",
                get("resource"),
                get("change"),
                get("value")
            ),
            "status_apply" if entry["stacks"] == 1 => format!("{unit} gets {}", get("status")),
            "status_apply" => format!("{unit} gets {} x{}", get("status"), get("stacks")),
            "status_extend" => {
                format!("{unit}'s {} lasts {} s longer", get("status"), get("seconds"))
            }
            "status_end" => format!("{unit} loses {}", get("status")),
            "summon" => format!("{} summons {unit}", get("owner")),
            "round" => {
                self.has_rounds.set(true);
                format!("round {}", get("round"))
            }
            "skill_start" if self.has_rounds.get() => format!("{unit} uses {}", get("skill")),
            "turn_lost" => format!("{unit} loses its turn: {}", get("reason")),
            "switch" => format!("{} takes the place of {unit}", get("to")),
            "capture" if entry["caught"] == true => format!("{unit} catches {target}"),
            "capture" => format!("{target} breaks free"),
            "flee" if entry["fled"] == false => format!("{unit} cannot get away"),
            "end" if entry["fled"].is_string() => format!("{} runs away", side("fled")),
            "leave" => format!("{unit} leaves"),
            "fall" => format!("{unit} falls"),
            "end" if entry["timed_out"] == true => "time is up: a draw".to_owned(),
            "end" if entry["winner"].is_null() => "both sides fall: a draw".to_owned(),
            "end" => format!("{} wins (side {})", side("winner"), get("winner")),
            _ => return None,
        })
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("({})", items.iter().map(show).collect::<Vec<_>>().join(", "))
        }
        Value::String(text) => text.clone(),
        other => other.as_f64().map_or_else(|| other.to_string(), trimmed),
    }
}

/// An object's fields after the first `skipped`.
fn fields(object: &Value, skipped: usize) -> String {
    let filled = object
        .as_object()
        .into_iter()
        .flatten()
        .skip(skipped)
        .filter(|(_, value)| !value.is_null());
    filled.map(|(name, value)| format!("{name} {}", show(value))).collect::<Vec<_>>().join(", ")
}

fn in_full(entry: &Value) -> String {
    format!("  {}: {}", show(&entry["kind"]), fields(entry, 2))
}

/// With `--json`, a failure is one more line.
pub fn failure(diagnostics: &Diagnostics, seconds: f64, output: &Output) {
    output.all_messages(diagnostics);
    if output.json {
        let entry = json!({"t": seconds, "kind": "error", "format": JSON_FORMAT, "diagnostics": output.translated(diagnostics)});
        // The command is failing already, and has said why.
        let _ = output.line(&entry.to_string());
    }
}
