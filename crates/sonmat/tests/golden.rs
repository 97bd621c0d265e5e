//! The same pack and seed give the same fight on every platform and in every binding. Each checks `golden.csv`.

use std::path::Path;

use sonmat::{Control, Log, Pack, Time};

#[test]
fn golden_fights_have_their_digests_at_any_step() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let table = std::fs::read_to_string(repository.join("bindings/golden.csv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let [example, a, b, seed, rollouts, digest] = row[..] else { panic!("{row:?}") };
        let pack = Pack::open(repository.join("examples").join(example)).unwrap();
        for step in [Time::NEVER, Time::from_micros(16_667)] {
            let mut setup = pack.versus(a, b).unwrap();
            if rollouts != "0" {
                setup.fighters[1].control = Control::Search { rollouts: rollouts.parse().unwrap() };
            }
            let mut battle = pack.battle(setup, seed.parse().unwrap()).unwrap();
            let mut log = Log::new(&pack);
            while battle.outcome().is_none() {
                battle.advance(step, &mut log).unwrap();
            }
            let lines: String = log.take().iter().map(|entry| format!("{entry}\n")).collect();
            assert_eq!(
                log.digest(),
                format!("{:016x}", xxhash_rust::xxh3::xxh3_64(lines.as_bytes()))
            );
            assert_eq!(log.digest(), digest, "{row:?}");
        }
    }
}
