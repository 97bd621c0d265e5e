//! Looking for the best priority order: hill climbing from a few starts, on a budget, with no rolls of its own.

use std::collections::BTreeMap;

use sonmat_engine::SkillId;

/// A gain smaller than this share is rounding, and no reason to leave the simpler order.
const REAL_GAIN: f64 = 1e-9;

pub(crate) struct Found {
    pub order: Vec<SkillId>,
    pub damage: f64,
    pub tried: usize,
}

pub(crate) fn beats(damage: f64, other: f64) -> bool {
    damage > other + other.abs() * REAL_GAIN
}

/// The best order of some of `skills`. The first start stands unless another order beats it. Only the best `climbs` of
/// the starts are climbed from.
pub(crate) fn best_order<E>(
    starts: &[Vec<SkillId>],
    skills: &[SkillId],
    [budget, climbs]: [usize; 2],
    mut damage: impl FnMut(&[SkillId]) -> Result<f64, E>,
) -> Result<Found, E> {
    let mut known: BTreeMap<Vec<SkillId>, f64> = BTreeMap::new();
    let mut try_order = |order: &Vec<SkillId>| match known.get(order) {
        Some(value) => Ok(Some(*value)),
        None if known.len() >= budget => Ok(None),
        None => damage(order).map(|value| Some(*known.entry(order.clone()).or_insert(value))),
    };

    let mut peaks = Vec::new();
    for start in starts {
        peaks.extend(try_order(start)?.map(|value| (start.clone(), value)));
    }
    // The most promising start climbs first, in case the budget runs out.
    let mut climbers: Vec<usize> = (0..peaks.len()).collect();
    climbers.sort_by(|x, y| peaks[*y].1.total_cmp(&peaks[*x].1));
    for climber in climbers.into_iter().take(climbs) {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for order in neighbours(&peaks[climber].0, skills) {
                if let Some(value) =
                    try_order(&order)?.filter(|value| beats(*value, peaks[climber].1))
                {
                    (peaks[climber], improved) = ((order, value), true);
                }
            }
        }
    }
    let best =
        peaks.into_iter().reduce(|best, peak| if beats(peak.1, best.1) { peak } else { best });
    let (order, damage) = best.unwrap_or_default();
    Ok(Found { order, damage, tried: known.len() })
}

/// Each order that leaves one skill out, or puts one somewhere else.
fn neighbours(order: &[SkillId], skills: &[SkillId]) -> Vec<Vec<SkillId>> {
    let mut found = Vec::new();
    for skill in skills {
        let rest: Vec<SkillId> = order.iter().copied().filter(|other| other != skill).collect();
        found.extend(
            (0..=rest.len()).map(|place| [&rest[..place], &[*skill], &rest[place..]].concat()),
        );
        found.push(rest);
    }
    found
}
