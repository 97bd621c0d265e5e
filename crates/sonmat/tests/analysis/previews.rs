//! A preview's figures, against exact odds and against the analysis that it stands in for.

use sonmat::{Files, Loader, Pack, RunOptions};
use sonmat_lab::{Anchor, Movement, Preview, Sharpness, Version, preview};

use crate::estimates::keep;
use crate::support::in_repository;

const LUCKS: [f64; 4] = [0.1, 0.2, 0.3, 0.4];

fn of(packs: [&Pack; 2], how: (Sharpness, Option<&Anchor>), seed: u64) -> Preview {
    let versions = packs.map(|pack| Version { pack: pack.compiled(), policies: None });
    preview(versions, how, &RunOptions::default().seed(seed)).unwrap()
}

fn row<'p>(rows: &'p [Movement], id: &str) -> &'p Movement {
    rows.iter().find(|own| own.id == id).unwrap()
}

#[test]
fn a_full_preview_has_the_analysis_own_figures_and_tiers_under_each_yardstick() {
    let example = |name: &str| Loader::new().open(in_repository(name)).unwrap();
    let mut options = RunOptions::default().runs(60);
    options.proposes = false;
    for pack in [keep(&LUCKS, 2), example("examples/roster"), example("examples/duel")] {
        let analysis = pack.analyze(&options).unwrap();
        let version = Version { pack: pack.compiled(), policies: Some(&analysis.policies) };
        let shown = preview([version; 2], (Sharpness::Full, None), &options).unwrap();
        assert_eq!(shown.characters.len(), analysis.characters.len());
        for own in &analysis.characters {
            let figure = own.worth.or(own.duels.as_ref().map(|duels| duels.win_rate));
            let seen = row(&shown.characters, &own.id);
            assert_eq!(seen.figure.mean, figure.map_or(own.standing.score, |figure| figure.mean));
            assert_eq!((seen.tier, seen.is_real), (Some(own.standing.tier), false));
        }
        let rates = analysis.encounters.iter().map(|own| own.clear_rate);
        assert!(shown.encounters.iter().map(|own| own.figure).eq(rates));
    }
}

#[test]
fn a_change_is_within_its_error_of_the_exact_one() {
    // Half of the pairs have h0. Each of those now fails 0.5 times its partner's misses, and not 0.9 times: 0.8, 0.7 or 0.6.
    let (of_its_parties, packs) = (0.4 * 0.7, [keep(&LUCKS, 2), keep(&[0.5, 0.2, 0.3, 0.4], 2)]);
    let (mut covered, mut real) = ([0; 2], 0);
    for seed in 0..40 {
        let shown = of(packs.each_ref(), (Sharpness::Close, None), seed);
        let changes = [
            (&shown.encounters[0], of_its_parties / 2.0),
            (row(&shown.characters, "h0"), of_its_parties),
        ];
        for (count, (own, exact)) in covered.iter_mut().zip(changes) {
            let change = own.change.unwrap();
            *count += u32::from((change.mean - exact).abs() <= change.ci95);
            real += u32::from(own.is_real);
        }
    }
    // Fewer than 34 of 40 would happen to a true 95% interval once in 300 tries.
    assert!(covered.iter().all(|count| *count >= 34), "{covered:?}");
    assert_eq!(real, 80);
}

#[test]
fn a_change_too_small_to_tell_is_not_called_real() {
    let packs = [keep(&LUCKS, 2), keep(&[0.104, 0.2, 0.3, 0.4], 2)];
    let moved: Vec<Movement> = (0..20)
        .map(|seed| of(packs.each_ref(), (Sharpness::Close, None), seed).encounters.remove(0))
        .collect();
    assert!(moved.iter().any(|own| own.change.unwrap().mean > 0.0));
    assert!(moved.iter().all(|own| !own.is_real));
}

#[test]
fn with_an_anchor_a_rough_preview_of_no_change_is_the_full_one() {
    let pack = keep(&LUCKS, 2);
    let full = of([&pack; 2], (Sharpness::Full, None), 1);
    let figures = |shown: Preview| {
        let all = shown.characters.into_iter().chain(shown.encounters);
        all.map(|own| (own.id, own.figure, own.tier)).collect::<Vec<_>>()
    };
    let [anchored, loose] = [Some(&full.anchor), None]
        .map(|anchor| figures(of([&pack; 2], (Sharpness::Rough, anchor), 1)));
    assert_ne!(loose, anchored);
    assert_eq!(anchored, figures(full));
}

/// Two of three heroes against an ogre. It hits each for 10 at 1 s, and their blows kill it at 2 s.
fn walkover(health: [u32; 3]) -> Pack {
    let heroes: String = (0..3).map(|own| format!("h{own},,{},blow\n", health[own])).collect();
    let files = Files::from_iter([
        (
            "sonmat.toml",
            "format = 1\n[tables]\nunits = 'units.csv'\nskills = 'skills.csv'\nactions = 'actions.csv'\n\
             [hits.flat]\ndamage = '10'\n[analysis]\nbasic_seconds = 2\nrotation_seconds = 2\nburst_seconds = 2\n\
             [analysis.encounters.gate]\nagainst = 'ogre'\nsize = 2\n",
        ),
        ("units.csv", &format!("id,ranked,hp,skills\n{heroes}ogre,no,10,roar\n")),
        ("skills.csv", "id,duration,cooldown\nblow,2,999\nroar,1,999\n"),
        (
            "actions.csv",
            "id,skill,at,do,what,target\nb,blow,end,hit,flat,\nr,roar,end,hit,flat,enemies\n",
        ),
    ]);
    Loader::new().read(&files).unwrap()
}

#[test]
fn where_every_fight_is_won_an_edit_moves_the_margin() {
    let packs = [walkover([100; 3]), walkover([60, 100, 100])];
    let full = of([&packs[0]; 2], (Sharpness::Full, None), 1);
    for anchor in [None, Some(&full.anchor)] {
        let shown = of(packs.each_ref(), (Sharpness::Rough, anchor), 1);
        assert!(shown.by_margin && !shown.encounters[0].is_real);
        // A party ends with 180 of 200, or with h0 at 140 of 160. Two of the three parties have h0.
        let [margin, h0, h1] =
            [&shown.margins[0], row(&shown.characters, "h0"), row(&shown.characters, "h1")];
        let loss = 140.0 / 160.0 - 0.9;
        for (own, exact) in [(margin, loss * 2.0 / 3.0), (h0, loss), (h1, loss / 2.0 - loss)] {
            assert!(own.is_real && (own.change.unwrap().mean - exact).abs() < 1e-5, "{own:?}");
        }
        assert!((margin.before.unwrap().mean - 0.9).abs() < 1e-5);
    }
}

#[test]
fn an_encounter_in_doubt_has_no_margin() {
    let shown = of([&keep(&LUCKS, 2); 2], (Sharpness::Close, None), 1);
    assert!(shown.margins.is_empty() && !shown.by_margin);
}
