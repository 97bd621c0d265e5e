//! How each element does, on the chart and in the fights.

use sonmat_engine::{ElementId, UnitKind};
use sonmat_pack::{Language, Pack};

use crate::model::{Character, ElementStrength};

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The mean multiplier of all the elemental skills of some units, against each of some defences.
pub(super) fn mean_multiplier<'e>(
    pack: &Pack,
    attackers: &[UnitKind],
    defences: impl Iterator<Item = &'e [ElementId]>,
) -> f64 {
    let rules = &pack.rules;
    let skills = attackers.iter().flat_map(|unit| &rules.units[*unit].skills);
    let attacks: Vec<ElementId> = skills.filter_map(|skill| rules.skills[*skill].element).collect();
    mean(defences.flat_map(|defence| {
        attacks.iter().map(|attack| rules.chart.effectiveness(Some(*attack), defence))
    }))
    .unwrap_or(1.0)
}

pub(crate) fn strengths(
    pack: &Pack,
    ranked: &[Character],
    language: Language,
) -> Vec<ElementStrength> {
    let (rules, roster) = (&pack.rules, pack.characters().collect::<Vec<UnitKind>>());
    let strength = |(element, id): (_, &String)| {
        let members = || ranked.iter().filter(|character| character.elements.contains(id));
        let against = |unit: &UnitKind| {
            rules.chart.effectiveness(Some(element), &rules.units[*unit].elements)
        };
        ElementStrength {
            id: id.clone(),
            name: pack.element_names[element].get(language).to_owned(),
            members: members().count(),
            win_rate: mean(
                members().filter_map(|member| Some(member.duels.as_ref()?.win_rate.mean)),
            ),
            offence: mean(roster.iter().map(against)).unwrap_or(1.0),
            exposure: mean_multiplier(pack, &roster, [&[element][..]].into_iter()),
        }
    };
    let mut all: Vec<ElementStrength> = rules.chart.elements.entries().map(strength).collect();
    all.sort_by(|x, y| y.win_rate.unwrap_or(-1.0).total_cmp(&x.win_rate.unwrap_or(-1.0)));
    all
}
