//! Everything about one character, gathered for the report.

use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::Fault;

use super::arena::{Arena, hero};
use super::causes::Scenario;
use super::describe::Describer;
use super::figures::Figures;
use super::kit::Kit;
use super::scenarios::Player;
use super::sheet::{self, Basic};
use super::warnings::warn;
use super::{derivation, worth};
use crate::fights::Variants;
use crate::model::{Character, OtherScenario, Scenarios, Stats, Workings};

/// A character's results, without its standing in the roster or the places of its rows.
pub(crate) struct Measured {
    pub character: Character,
    pub figures: Arc<Figures>,
    /// Their places hold only an address, so they stay valid when a row moves in its file.
    pub findings: Diagnostics,
}

/// With `variants`, its stats and skills are weighed too.
pub(super) fn measure(
    arena: &Arena<'_>,
    variants: Option<&Variants<'_>>,
) -> Result<Measured, Fault> {
    let (language, mut findings) = (arena.options.language, Diagnostics::default());
    let (pack, kit) = (arena.pack, Kit::measure(arena, &[])?);
    let (def, info) = (&pack.rules.units[arena.unit], &pack.units[arena.unit]);
    let player = Player::new(arena, &kit);
    let describe = Describer { pack, language, player: &player };
    let (basic, rotation) = (player.basic()?, player.rotation()?);
    let burst = player.ranked_burst()?;
    let fresh = arena.probe()?;
    let stat = |stat| fresh.battle().stat(hero(), stat).unwrap_or_default();
    let first_hit = kit
        .combos
        .iter()
        .flatten()
        .chain(&kit.skills)
        .find(|skill| skill.rate > 0.0)
        .map_or(0.0, |skill| skill.damage / skill.rate);
    let character = Character {
        id: def.id.clone(),
        name: info.name.get(language).to_owned(),
        role: info.role.clone(),
        base_damage: pack
            .analysis
            .base_damage
            .as_ref()
            .and_then(|name| pack.stat(name))
            .map_or(first_hit, stat),
        stage: info.stage,
        elements: def
            .elements
            .iter()
            .map(|element| pack.rules.chart.elements[*element].clone())
            .collect(),
        sheet: Scenarios {
            basic: basic.sheet.dps(),
            rotation: rotation.sheet.dps(),
            burst: burst.sheet.dps(),
        },
        simulated: Scenarios { basic: basic.dps(), rotation: rotation.dps(), burst: burst.dps() },
        utility: info.utility.map(|utility| utility.total()),
        utility_parts: info.utility,
        stats: Stats {
            values: pack
                .column_stats
                .iter()
                .map(|id| (pack.rules.stats[*id].id.clone(), stat(*id)))
                .collect(),
            standings: None,
        },
        combos: Basic::all(&kit, pack).iter().map(|combo| describe.combo(combo)).collect(),
        skills: kit.skills.iter().map(|skill| describe.skill(skill)).collect(),
        passives: def
            .statuses
            .iter()
            .map(|status| pack.status_names[*status].get(language).to_owned())
            .collect(),
        dots: describe.dots()?,
        summons: kit
            .skills
            .iter()
            .flat_map(|skill| skill.summons.iter().map(|summon| describe.summon(skill, summon)))
            .collect(),
        workings: Workings {
            rotation: describe.terms(&rotation.sheet),
            burst: describe.terms(&burst.sheet),
            resources: sheet::budgets(&kit, &rotation.sheet, pack),
        },
        fights: Scenarios {
            basic: describe.fight(&basic, Scenario::Basic)?,
            rotation: describe.fight(&rotation, Scenario::Rotation)?,
            burst: describe.fight(&burst, Scenario::Burst)?,
        },
        ultimate: describe.ultimate(&burst)?,
        parry: player.parries(&rotation)?,
        other_scenarios: other_scenarios(arena)?,
        weights: variants.map(|variants| worth::weigh(&player, &rotation, variants)).transpose()?,
        builds_up: kit.builds_up,
        base_damage_steps: derivation::base_damage(pack, arena.unit, fresh.battle()),
        notes: info.notes.get(language).to_owned(),
        ..Character::default()
    };
    warn(pack, &character, &burst, &mut findings);
    let figures = Arc::new(Figures::of_played(Some(&basic), [&rotation, &burst]));
    Ok(Measured { character, figures, findings })
}

fn other_scenarios(arena: &Arena<'_>) -> Result<Vec<OtherScenario>, Fault> {
    let fight = |(id, scenario): (&String, &sonmat_pack::Scenario)| {
        let mut arena = arena.clone().with_dummy_stats(&scenario.dummy_stats);
        arena.targets = scenario.targets.unwrap_or(arena.targets);
        let figures = Figures::within(&arena)?;
        Ok(OtherScenario {
            id: id.clone(),
            rotation: figures.rotation.dps,
            burst: figures.burst.dps,
        })
    };
    arena.pack.analysis.scenarios.iter().map(fight).collect()
}
