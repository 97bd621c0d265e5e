//! The duel's exact odds, worked out from the distribution of a swing's damage and with no sampling.

pub struct Duellist {
    hp: usize,
    atk: f64,
    def: f64,
    /// The chance of a critical, and its factor.
    critical: (f64, f64),
    accuracy: f64,
    evasion: f64,
    block: f64,
    parry: f64,
    delay_ms: usize,
}

pub const HERO: Duellist = Duellist {
    hp: 600,
    atk: 42.0,
    def: 20.0,
    critical: (0.15, 1.8),
    accuracy: 0.95,
    evasion: 0.10,
    block: 0.15,
    parry: 0.10,
    delay_ms: 833,
};

/// The ogre has an attack of 52, and the monster of 36.
pub fn foe(atk: f64) -> Duellist {
    Duellist {
        hp: 700,
        atk,
        def: 16.0,
        critical: (0.05, 1.5),
        accuracy: 0.90,
        evasion: 0.05,
        block: 0.05,
        parry: 0.0,
        delay_ms: 1000,
    }
}

/// The chance that one swing deals at most `damage`.
fn at_most(a: &Duellist, b: &Duellist, damage: usize) -> f64 {
    let lands = a.accuracy - b.evasion;
    let either = |(chance, factor): (f64, f64)| [(chance, factor), (1.0 - chance, 1.0)];
    let mut total = 1.0 - lands;
    for (p, critical) in either(a.critical) {
        for (q, block) in either((b.block, 0.3)) {
            for (r, parry) in either((b.parry, 0.5)) {
                // The roll below which the damage, before rounding down, stays under the next whole number.
                let roll = (((damage + 1) as f64 / (critical * block * parry) + b.def * 0.5)
                    / a.atk
                    - 1.0)
                    / 0.2;
                total += lands * p * q * r * roll.clamp(0.0, 1.0);
            }
        }
    }
    total
}

/// Entry `n` is the chance that `b` still stands after `n` swings of `a`.
fn survival(a: &Duellist, b: &Duellist) -> Vec<f64> {
    let swing: Vec<f64> = (0..200)
        .map(|damage| {
            at_most(a, b, damage) - if damage > 0 { at_most(a, b, damage - 1) } else { 0.0 }
        })
        .collect();
    let mut dealt = vec![0.0; b.hp];
    dealt[0] = 1.0;
    let mut standing = vec![1.0];
    while standing[standing.len() - 1] > 1e-12 {
        dealt = (0..b.hp)
            .map(|sum| swing.iter().zip(dealt[..=sum].iter().rev()).map(|(p, q)| p * q).sum())
            .collect();
        standing.push(dealt.iter().sum());
    }
    standing
}

/// The hero's chance to win, and the mean length in seconds.
pub fn exact(foe: &Duellist) -> (f64, f64) {
    let falls = |standing: Vec<f64>, delay: usize| -> Vec<(usize, f64)> {
        standing
            .windows(2)
            .zip(1..)
            .map(|(pair, swing)| (swing * delay, pair[0] - pair[1]))
            .collect()
    };
    let (foe_falls, hero_falls) =
        (falls(survival(&HERO, foe), HERO.delay_ms), falls(survival(foe, &HERO), foe.delay_ms));
    let pairs =
        || foe_falls.iter().flat_map(|(x, p)| hero_falls.iter().map(move |(y, q)| (*x, *y, p * q)));
    (
        pairs().filter(|(x, y, _)| x <= y).map(|(.., p)| p).sum(),
        pairs().map(|(x, y, p)| p * x.min(y) as f64 / 1000.0).sum(),
    )
}

#[test]
fn the_exact_odds_are_the_known_ones() {
    for (atk, odds, seconds) in [(52.0, 0.807_981, 16.0420), (36.0, 0.999_972, 16.3740)] {
        let found = exact(&foe(atk));
        assert!((found.0 - odds).abs() < 1e-6 && (found.1 - seconds).abs() < 1e-4, "{found:?}");
    }
}
