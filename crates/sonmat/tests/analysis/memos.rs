//! Figures that are kept, and rules that are patched, give what a fresh start gives.

use std::sync::Arc;

use serde_json::{Value, json};
use sonmat::{Loader, Memo, Pack, RunOptions, Subject};

use crate::estimates::keep;
use crate::support::in_repository;

fn remembering() -> (Arc<Memo>, RunOptions) {
    let (memo, mut options) = (Arc::new(Memo::default()), RunOptions::default().runs(200));
    options.memo = Some(Arc::clone(&memo));
    (memo, options)
}

fn afresh(pack: &Pack) -> Value {
    json!(pack.analyze(&RunOptions::default().runs(200)).unwrap())
}

#[test]
fn an_analysis_in_slices_is_the_whole_one() {
    let (pack, (memo, options)) = (keep(&[0.1, 0.2, 0.2, 0.9], 2), remembering());
    let mut slices = (1..)
        .filter_map(|count| Some((count, memo.slice(20, || pack.analyze(&options)).unwrap()?)));
    let (count, analysis) = slices.next().unwrap();
    assert!(count > 3);
    assert_eq!(json!(analysis), afresh(&pack));
}

#[test]
fn after_an_edit_only_the_character_that_it_reaches_is_measured() {
    let (memo, mut options) = remembering();
    let open = |rate: f64| {
        Loader::new()
            .set("skills.kestrel_flurry.rate", rate)
            .open(in_repository("examples/roster"))
            .unwrap()
    };
    options.proposes = false;
    open(3.0).analyze(&options).unwrap();
    let edited = memo.slice(1, || open(2.0).analyze(&options)).unwrap();
    options.memo = None;
    assert_eq!(json!(edited), json!(open(2.0).analyze(&options).unwrap()));
}

#[test]
fn a_number_put_into_compiled_rules_plays_as_one_that_is_compiled() {
    let options = RunOptions::default().runs(3);
    for (example, a, b) in [
        ("raid", "party", "dragon"),
        ("gacha", "sunrise", "nightfall"),
        ("arena", "hero", "boss"),
        ("idle", "mage", "troll"),
    ] {
        let folder = in_repository(&format!("examples/{example}"));
        let pack = Pack::open(&folder).unwrap();
        let values = pack.compiled().draft.values();
        let numbers = values.iter().filter(|(path, _)| pack.compiled().site(path).is_some());
        let mut compared = 0;
        for (path, value) in numbers
            .step_by(3)
            .filter_map(|(path, text)| Some((path, text.parse::<f64>().ok()? * 2.0)))
        {
            let Ok(set) = Loader::new().set(path, value).open(&folder) else { continue };
            let swept = pack.sweep_grid(
                &[format!("{path}={value}").parse().unwrap()],
                &Subject::new(Some(a), Some(b)),
                &options,
            );
            assert_eq!(
                swept.unwrap().series[1].points[0],
                set.sim(a, b, &options).unwrap().seconds,
                "{example}: {path}"
            );
            compared += 1;
        }
        assert!(compared > 5, "{example}");
    }
}
