//! Scores: rotation, burst and utility as one number.

use sonmat_pack::{AnalysisSettings, RankBy};

use crate::estimate::median;
use crate::model::Standing;
use crate::ranking::{ratio, tier};

/// A character's simulated rotation and burst DPS, and its utility.
pub(super) type Parts = [f64; 3];

fn weighted(roster: &[Parts], settings: &AnalysisSettings, scale: [f64; 3]) -> Vec<f64> {
    let weights = [settings.weights.rotation, settings.weights.burst, settings.weights.utility];
    roster
        .iter()
        .map(|parts| (0..3).map(|part| weights[part] * parts[part] * scale[part]).sum())
        .collect()
}

/// Makes each part a percentage of the roster's best.
fn normalising(roster: &[Parts]) -> [f64; 3] {
    let best = [0, 1, 2].map(|part| roster.iter().map(|parts| parts[part]).fold(0.0, f64::max));
    best.map(|best| if best > 0.0 { 100.0 / best } else { 0.0 })
}

/// The scores that the settings rank by, and those of the parts' errors.
pub(super) fn ranking(
    roster: &[Parts],
    errors: &[Parts],
    settings: &AnalysisSettings,
) -> [Vec<f64>; 2] {
    let scale = if settings.rank_by == RankBy::Normalised { normalising(roster) } else { [1.0; 3] };
    [roster, errors].map(|parts| weighted(parts, settings, scale))
}

/// The parts of each standing that go by DPS under any yardstick. Of equal scores, the earlier
/// leads.
pub(super) fn standings(roster: &[Parts], settings: &AnalysisSettings) -> Vec<Standing> {
    let [scores, normalised, dps] = [[1.0; 3], normalising(roster), [1.0, 1.0, 0.0]]
        .map(|scale| weighted(roster, settings, scale));
    let utility: Vec<f64> = roster.iter().map(|parts| parts[2]).collect();
    let ranking = if settings.rank_by == RankBy::Normalised { &normalised } else { &scores };
    let [middle, middle_dps, middle_utility] =
        [ranking, &dps, &utility].map(|values| median(values));

    let mut order: Vec<usize> = (0..roster.len()).collect();
    order.sort_by(|x, y| ranking[*y].total_cmp(&ranking[*x]));
    let mut standings = vec![Standing::default(); roster.len()];
    for (place, &index) in order.iter().enumerate() {
        standings[index] = Standing {
            score: scores[index],
            normalised_score: normalised[index],
            over_median: (middle > 0.0).then(|| ranking[index] / middle),
            gap_to_next: order.get(place + 1).map(|next| ranking[index] - ranking[*next]),
            dps_tier: tier(ratio(dps[index], middle_dps), &settings.tiers),
            utility_tier: (middle_utility > 0.0)
                .then(|| tier(utility[index] / middle_utility, &settings.tiers)),
            ..Standing::default()
        };
    }
    standings
}
