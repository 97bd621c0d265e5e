//! What measuring again costs after one cell of the example roster changes, as it does under `--watch`.

use std::sync::Arc;
use std::time::Instant;

use sonmat::{Diagnostics, Loader, RunOptions};

const ROUNDS: u32 = 15;
const ROSTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/roster");

/// The milliseconds of importing the roster with this rate, and of analysing it.
fn measure(rate: f64, options: &RunOptions) -> Result<[f64; 2], Diagnostics> {
    let start = Instant::now();
    let pack = Loader::new().set("skills.kestrel_flurry.rate", rate).open(ROSTER)?;
    let loading = start.elapsed();
    pack.analyze(options)?;
    Ok([loading, start.elapsed() - loading].map(|time| time.as_secs_f64() * 1000.0))
}

fn main() -> Result<(), Diagnostics> {
    let (fresh, mut kept) = (RunOptions::default(), RunOptions::default());
    kept.memo = Some(Arc::default());
    measure(3.0, &kept)?;
    let mut rounds = Vec::new();
    for rate in (1..=ROUNDS).map(|round| 3.0 + f64::from(round) / 100.0) {
        let ([loading, again], [_, anew]) = (measure(rate, &kept)?, measure(rate, &fresh)?);
        rounds.push([loading, again, again / anew]);
    }
    let [loading, again, share] = [0, 1, 2].map(|figure| {
        rounds.sort_by(|x, y| x[figure].total_cmp(&y[figure]));
        rounds[rounds.len() / 2][figure]
    });
    println!(
        "Importing: {loading:.1} ms. Analysing again, with proposals: {again:.1} ms, or {share:.2} of doing it anew"
    );
    Ok(())
}
