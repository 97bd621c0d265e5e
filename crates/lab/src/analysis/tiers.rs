//! Scores and tiers. Tiers go by the roster's median, so an even roster has no OP.

use sonmat_pack::{AnalysisSettings, RankBy, Tiers};

use super::model::{Character, Standing, Tier};

/// A character's simulated rotation and burst DPS, and its utility.
pub(crate) type Parts = [f64; 3];

/// Fills in each standing, sorts the strongest first, and gives the median of the score that ranks.
pub(crate) fn rank(characters: &mut [Character], settings: &AnalysisSettings) -> f64 {
    // Sorted by id first, so that ties do not depend on the order of the files.
    characters.sort_by(|x, y| x.id.cmp(&y.id));
    let parts: Vec<Parts> = characters.iter().map(Character::parts).collect();
    let (standings, median) = standings(&parts, settings);
    for (character, mut standing) in characters.iter_mut().zip(standings) {
        standing.utility_tier = standing.utility_tier.filter(|_| character.utility.is_some());
        character.standing = standing;
    }
    characters.sort_by_key(|character| character.standing.rank);
    median
}

impl Character {
    pub(crate) fn parts(&self) -> Parts {
        [self.simulated.rotation.mean, self.simulated.burst.mean, self.utility.unwrap_or(0.0)]
    }
}

pub(crate) fn standings(roster: &[Parts], settings: &AnalysisSettings) -> (Vec<Standing>, f64) {
    let weights = [settings.weights.rotation, settings.weights.burst, settings.weights.utility];
    let best = [0, 1, 2].map(|part| roster.iter().map(|parts| parts[part]).fold(0.0, f64::max));
    let weighted = |scale: [f64; 3]| -> Vec<f64> {
        roster
            .iter()
            .map(|parts| (0..3).map(|part| weights[part] * parts[part] * scale[part]).sum())
            .collect()
    };
    let scores = weighted([1.0; 3]);
    let normalised = weighted(best.map(|best| if best > 0.0 { 100.0 / best } else { 0.0 }));
    let (dps, utility) =
        (weighted([1.0, 1.0, 0.0]), roster.iter().map(|parts| parts[2]).collect::<Vec<_>>());
    let ranking = if settings.rank_by == RankBy::Normalised { &normalised } else { &scores };
    let [middle, middle_dps, middle_utility] =
        [ranking, &dps, &utility].map(|values| median(values));

    let mut order: Vec<usize> = (0..roster.len()).collect();
    order.sort_by(|x, y| ranking[*y].total_cmp(&ranking[*x]));
    let mut standings = vec![Standing::default(); roster.len()];
    for (place, &index) in order.iter().enumerate() {
        standings[index] = Standing {
            rank: place + 1,
            tier: tier(ranking[index], middle, &settings.tiers),
            score: scores[index],
            normalised_score: normalised[index],
            over_median: (middle > 0.0).then(|| ranking[index] / middle),
            gap_to_next: order.get(place + 1).map(|next| ranking[index] - ranking[*next]),
            dps_tier: tier(dps[index], middle_dps, &settings.tiers),
            utility_tier: (middle_utility > 0.0)
                .then(|| tier(utility[index], middle_utility, &settings.tiers)),
        };
    }
    (standings, middle)
}

pub(crate) fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

pub(crate) fn tier(value: f64, median: f64, tiers: &Tiers) -> Tier {
    // The nudge keeps a score of exactly 1.3 medians from falling short by float noise.
    let ratio = if value == median { 1.0 } else { value / median } + 1e-9;
    let starts = [
        (tiers.op, Tier::Op),
        (tiers.s_plus, Tier::SPlus),
        (tiers.s, Tier::S),
        (tiers.a, Tier::A),
        (tiers.b, Tier::B),
    ];
    starts.into_iter().find(|(start, _)| ratio >= *start).map_or(Tier::C, |(_, tier)| tier)
}
