//! The command that plays a fight again.

use sonmat_lab::model::Replay;

/// For a replay with no index, it plays all the fights of a party. `data` is the arguments that load the pack.
pub fn command(data: &[String], replay: &Replay) -> String {
    let Replay { a, b, seed, index, .. } = replay;
    let flags = [
        ("a", Some(a.units.clone())),
        ("b", Some(b.units.clone())),
        ("level", a.level.map(|level| level.to_string())),
        ("level-b", b.level.map(|level| level.to_string())),
        ("policy", a.policy.clone()),
        ("policy-b", b.policy.clone()),
        ("seed", Some(seed.clone())),
        ("index", index.map(|index| index.to_string())),
    ];
    let mut words =
        vec!["sonmat".to_owned(), if index.is_some() { "fight" } else { "sim" }.to_owned()];
    words.extend(data.iter().cloned());
    for (flag, value) in flags.into_iter().filter_map(|(flag, value)| Some((flag, value?))) {
        // On its own, such an id would be taken for a flag.
        words.extend(if value.starts_with('-') {
            vec![format!("--{flag}={value}")]
        } else {
            vec![format!("--{flag}"), value]
        });
    }
    words.extend(b.immortal.then(|| "--immortal-b".to_owned()));
    shell_words::join(words)
}
