//! How each element does, on the chart and in the fights.

use sonmat_engine::UnitKind;
use sonmat_pack::{Language, Pack};

use super::league::{mean, mean_multiplier};
use super::model::{Contender, ElementStrength};

pub(super) fn strengths(
    pack: &Pack,
    ranked: &[Contender],
    language: Language,
) -> Vec<ElementStrength> {
    let (rules, roster) = (&pack.rules, pack.characters().collect::<Vec<UnitKind>>());
    let strength = |(element, id): (_, &String)| {
        let members = || ranked.iter().filter(|contender| contender.elements.contains(id));
        let against = |unit: &UnitKind| {
            rules.chart.effectiveness(Some(element), &rules.units[*unit].elements)
        };
        ElementStrength {
            id: id.clone(),
            name: pack.element_names[element].get(language).to_owned(),
            members: members().count(),
            win_rate: mean(members().map(|member| member.win_rate.mean)),
            offence: mean(roster.iter().map(against)).unwrap_or(1.0),
            exposure: mean_multiplier(pack, &roster, [&[element][..]].into_iter()),
        }
    };
    let mut all: Vec<ElementStrength> = rules.chart.elements.entries().map(strength).collect();
    all.sort_by(|x, y| y.win_rate.unwrap_or(-1.0).total_cmp(&x.win_rate.unwrap_or(-1.0)));
    all
}
