//! Each character's place among its peers.

use sonmat_engine::UnitKind;
use sonmat_pack::Yardstick;

use super::characters::Measurements;
use super::proposals::subject_of;
use crate::model::{Character, OddNumber, Standing};
use crate::ranking::Ratings;
use crate::scenario::leagues;
use crate::slices::sample_evenly;
use crate::tune::Numbers;

const PEERS_NAMED: usize = 12;
const ODDITIES_NAMED: usize = 3;

/// League by league, the strongest first. Equals go by id, so that the order of the files does not count.
pub(super) fn rank(
    mut measured: Measurements<'_>,
    yardstick: Yardstick,
    ratings: &Ratings,
    numbers: &Numbers<'_>,
) -> Vec<Character> {
    let (pack, mut standings, mut ranked) =
        (measured.lab.pack, measured.roster.standings(), Vec::new());
    let (units, id) = (Vec::from_iter(measured.characters.keys().copied()), |unit: &UnitKind| {
        &pack.rules.units[*unit].id
    });
    let ratio = |unit: &UnitKind| ratings.get(unit).map_or(1.0, |rating| rating.ratio.mean);
    for mut league in leagues(pack, &units) {
        league.members.sort_by(|x, y| ratio(y).total_cmp(&ratio(x)).then(id(x).cmp(id(y))));
        for (rank, unit) in (1..).zip(league.members) {
            let Some((mut character, by_dps)) =
                measured.characters.remove(&unit).zip(standings.remove(&unit))
            else {
                continue;
            };
            let (rating, peers) =
                (ratings.get(&unit), ratings.get(&unit).map_or(&[][..], |rating| &rating.peers));
            character.standing = Standing {
                rank,
                place: ranked.len() + 1,
                band: league.band,
                tier: rating.map(|rating| rating.tier(&pack.analysis.tiers)).unwrap_or_default(),
                over_peers: rating.map(|rating| rating.ratio.mean),
                peers: sample_evenly(peers, PEERS_NAMED)
                    .filter(|peer| **peer != unit)
                    .map(id)
                    .cloned()
                    .collect(),
                utility_tier: by_dps.utility_tier.filter(|_| character.utility.is_some()),
                ..by_dps
            };
            character.worth = rating
                .and_then(|rating| rating.figure)
                .filter(|_| yardstick == Yardstick::Encounters);
            if character.standing.tier.is_outlier() {
                let oddities = numbers
                    .oddities(unit, peers, ratio(&unit) - 1.0)
                    .into_iter()
                    .take(ODDITIES_NAMED);
                character.odd.extend(oddities.map(|odd| OddNumber {
                    path: odd.number.edit.path().to_owned(),
                    subject: subject_of(measured.lab, &odd.number),
                    column: odd.number.table_and_column().1.to_owned(),
                    value: odd.number.edit.value,
                    usual: sonmat_pack::without_noise(odd.usual),
                }));
            }
            ranked.push(character);
        }
    }
    ranked
}
