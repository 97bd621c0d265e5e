//! Timing programs and closures.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use serde_json::Value;
use wait4::Wait4;

/// The contenders take this many turns each, so that a noisy moment hits both.
pub const ROUNDS: usize = 15;

pub struct Ran {
    pub printed: String,
    pub cpu: f64,
    pub wall: f64,
    pub megabytes: f64,
}

impl Ran {
    pub fn number(&self, pointer: &str) -> Result<f64> {
        let document: Value = serde_json::from_str(&self.printed)?;
        document.pointer(pointer).and_then(Value::as_f64).with_context(|| format!("no {pointer}"))
    }

    /// Of a `sonmat sim`: side A's wins, and the milliseconds of all the fights together.
    pub fn totals(&self, fights: u64) -> Result<(u64, u64)> {
        let millis = (self.number("/seconds/mean")? * 1000.0 * fights as f64).round();
        Ok((self.number("/wins_a")? as u64, millis as u64))
    }
}

/// The program that an environment variable names, with the words of `line` as its arguments.
pub fn program(variable: &str, line: &str) -> Result<Command> {
    let path = std::env::var_os(variable).context("run this through `cargo xtask bench`")?;
    let mut command = Command::new(path);
    command.args(line.split_whitespace());
    Ok(command)
}

pub fn run(command: &mut Command) -> Result<Ran> {
    let (start, mut printed) = (Instant::now(), String::new());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    child.stdout.take().context("no output")?.read_to_string(&mut printed)?;
    let end = child.wait4()?;
    ensure!(end.status.success(), "{command:?} failed: run it by hand to see why");
    Ok(Ran {
        printed,
        cpu: (end.rusage.utime + end.rusage.stime).as_secs_f64(),
        wall: start.elapsed().as_secs_f64(),
        megabytes: end.rusage.maxrss as f64 / 1e6,
    })
}

pub fn sonmat(line: &str) -> Result<Ran> {
    run(&mut program("BENCH_SONMAT", line)?)
}

pub fn cpu_seconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The least, the median and the greatest.
pub fn spread(values: impl IntoIterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|place| values[place])
}

/// A line of a table: a peer's pace, and Sonmat's as a multiple of it.
pub fn print_peer(name: &str, pace: f64, own_pace: f64) {
    println!("  {name:22} {pace:12.0} a second    Sonmat is {:8.2} times as fast", own_pace / pace);
}

/// The first of two figures as a multiple of the second.
pub fn print_ratio(what: &str, of: &str, rounds: &[[f64; 2]]) {
    let [least, median, most] = spread(rounds.iter().map(|[x, y]| x / y));
    println!("  {what}: {median:.2} times {of} ({least:.2} to {most:.2} in {ROUNDS} rounds)");
}
