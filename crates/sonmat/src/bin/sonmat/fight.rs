//! `sonmat fight`

use clap::Args;
use serde_json::{Value, json};
use sonmat::{Log, RunOptions, Time};
use sonmat_lab::JSON_FORMAT;
use sonmat_report::{printable, trimmed};

use crate::args::{Input, Sides};
use crate::output::Output;
use crate::{Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    sides: Sides,
    /// The fight's seed, as an error gives it
    #[arg(long, default_value_t = RunOptions::default().seed)]
    seed: u64,
    /// Play this fight, counted from 0, of the `sim` that has the same seed
    #[arg(long, value_name = "N")]
    index: Option<u64>,
    /// Advance in steps of this length, as a game would; the events are the same
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    step_ms: u64,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let pack = args.input.open()?;
    output.messages(pack.diagnostics());
    let seed = args.index.map_or(args.seed, |index| sonmat::fight_seed(args.seed, index));
    let mut battle = pack
        .battle(pack.versus(&args.sides.a, &args.sides.b)?, seed)
        .map_err(|fault| pack.explain(&fault))?;
    let print = |entry: &Value| {
        let line = if output.json { Some(entry.to_string()) } else { sentence(entry, &args.sides) };
        line.map_or(Ok(()), |line| output.line(&line))
    };
    // A seed can be too large for a JSON reader's numbers.
    print(&json!({"t": 0.0, "kind": "start", "format": JSON_FORMAT, "seed": seed.to_string()}))?;
    let mut log = Log::new(&pack);
    while battle.outcome().is_none() {
        let stepped = battle.advance(Time::from_millis(args.step_ms), &mut log);
        log.take().iter().try_for_each(print)?;
        if let Err(fault) = stepped {
            failure(&pack.explain(&fault).into(), battle.now().seconds(), output);
            return Ok(Verdict::Failed);
        }
    }
    Ok(Verdict::Passed)
}

/// With `--json`, a failure is one more line.
pub fn failure(diagnostics: &sonmat::Diagnostics, seconds: f64, output: &Output) {
    output.all_messages(diagnostics);
    if output.json {
        let entry = json!({"t": seconds, "kind": "error", "format": JSON_FORMAT, "diagnostics": diagnostics});
        // The command is failing already, and has said why.
        let _ = output.line(&entry.to_string());
    }
}

/// An entry for a reader. Those that only keep the books are left to `--json`.
fn sentence(entry: &Value, sides: &Sides) -> Option<String> {
    let show = |value: &Value| {
        value.as_f64().map_or_else(|| value.as_str().unwrap_or_default().to_owned(), trimmed)
    };
    let get = |key: &str| show(&entry[key]);
    let (unit, target) = (get("unit"), get("target"));
    let from = || get("from").split_once('.').map(|(_, id)| id.to_owned()).unwrap_or_default();
    let text = match entry["kind"].as_str()? {
        "start" => format!("{} against {}, seed {}", sides.a, sides.b, get("seed")),
        "hit" => {
            let steps: Vec<String> = entry["steps"]
                .as_object()?
                .iter()
                .map(|(name, value)| format!("{name} {}", show(value)))
                .collect();
            let critical = if entry["critical"] == true { ", critical" } else { "" };
            format!(
                "{unit} hits {target} with {} for {}{critical}; {} hp left  [{}]",
                from(),
                get("damage"),
                get("hp"),
                steps.join(", ")
            )
        }
        "miss" => format!("{unit} misses {target} with {}", from()),
        "interrupt" => format!("{unit}'s {} is interrupted", get("skill")),
        "cooldown_cut" => {
            format!("{unit}'s {} comes back {} s sooner", get("skill"), get("seconds"))
        }
        "resource" => {
            format!("{unit}'s {} changes by {} to {}", get("resource"), get("change"), get("value"))
        }
        "status_apply" if entry["stacks"] == 1 => format!("{unit} gets {}", get("status")),
        "status_apply" => format!("{unit} gets {} x{}", get("status"), get("stacks")),
        "status_extend" => format!("{unit}'s {} lasts {} s longer", get("status"), get("seconds")),
        "status_end" => format!("{unit} loses {}", get("status")),
        "summon" => format!("{} summons {unit}", get("owner")),
        "leave" => format!("{unit} leaves"),
        "fall" => format!("{unit} falls"),
        "end" if entry["timed_out"] == true => "time is up: a draw".to_owned(),
        "end" if entry["winner"].is_null() => "both sides fall: a draw".to_owned(),
        "end" => format!(
            "{} wins (side {})",
            if entry["winner"] == "a" { &sides.a } else { &sides.b },
            get("winner")
        ),
        _ => return None,
    };
    Some(format!("{:>8.3}  {}", entry["t"].as_f64()?, printable(&text)))
}
