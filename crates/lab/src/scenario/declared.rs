//! The encounters that a pack declares under `[analysis.encounters]`.

use sonmat_diagnostics::{Diagnostics, Text, text};
use sonmat_engine::UnitKind;
use sonmat_pack::{EncounterSettings, Label, Pack};

use super::encounter::{Encounter, Seat, Slot};
use crate::slices::distinct;

pub(super) fn encounters(
    pack: &Pack,
    fighters: &[UnitKind],
) -> Result<Vec<Encounter>, Diagnostics> {
    pack.analysis
        .encounters
        .iter()
        .map(|(id, settings)| declare(pack, id, settings, fighters))
        .collect()
}

fn declare(
    pack: &Pack,
    id: &str,
    settings: &EncounterSettings,
    fighters: &[UnitKind],
) -> Result<Encounter, Diagnostics> {
    let fail = |key: &str, message: Text, remedy: Text| {
        Diagnostics::of_error(
            "bad-setting",
            pack.place(&format!("analysis.encounters.{id}.{key}")),
            message,
            remedy,
        )
    };
    let has_role = |unit: &UnitKind, role: &String| pack.units[*unit].role.as_ref() == Some(role);
    let named = |name: &String| match pack.side(name) {
        Ok(side) => side.units().filter(|unit| pack.fault_behind(*unit).is_none()).collect(),
        Err(_) => fighters.iter().copied().filter(|unit| has_role(unit, name)).collect::<Vec<_>>(),
    };
    let listed = if settings.pool.is_empty() {
        fighters.to_vec()
    } else {
        settings.pool.iter().flat_map(named).collect()
    };
    let mut pool = distinct(listed);
    let enemies: Vec<UnitKind> = pack.side(&settings.against)?.units().collect();
    if let Some(row) = enemies.iter().find_map(|unit| pack.fault_behind(*unit)) {
        return Err(fail(
            "against",
            text!("`{id}` cannot be fought, because of the error in `{row}`", id, row),
            text!("fix that error"),
        ));
    }
    // A boss that nobody has marked as unranked is no member of the party that fights it.
    if settings.pool.is_empty() && !pack.teams.contains_key(&settings.against) {
        pool.retain(|unit| !enemies.contains(unit));
    }
    let usual = Encounter::against(pack, &settings.against, &pool)?;
    let wanted: Vec<(usize, Option<&String>)> = match settings.slots.is_empty() {
        true => vec![(settings.size.map_or(usual.size().max(1), usize::from), None)],
        false => {
            settings.slots.iter().map(|(role, count)| (usize::from(*count), Some(role))).collect()
        }
    };
    let wearers: Vec<Vec<UnitKind>> = settings
        .builds
        .iter()
        .map(|(_, build)| build.wearers.iter().flat_map(named).collect())
        .collect();
    let mut slots = Vec::new();
    for (count, role) in wanted.into_iter().filter(|(count, _)| *count > 0) {
        let units: Vec<UnitKind> = pool
            .iter()
            .copied()
            .filter(|unit| role.is_none_or(|role| has_role(unit, role)))
            .collect();
        if units.len() < count {
            let who = role.map_or(text!("characters"), |role| text!("of the role `{role}`", role));
            let message = text!(
                "`{id}` needs {count} {who}, and its pool has {able} who can fight",
                id,
                count,
                who,
                able = units.len()
            );
            return Err(fail(
                if role.is_some() { "slots" } else { "size" },
                message,
                text!("make the party smaller, or the pool larger"),
            ));
        }
        let mut slot = Slot::of(count, &units);
        for seats in &mut slot.candidates {
            let unit = seats[0].unit;
            let is_for = |build: &usize| {
                settings.builds[*build].wearers.is_empty() || wearers[*build].contains(&unit)
            };
            let own: Vec<Seat> = (0..wearers.len())
                .filter(is_for)
                .map(|build| Seat { unit, build: Some(build) })
                .collect();
            if !own.is_empty() {
                *seats = own;
            }
        }
        slots.push(slot);
    }
    let mut levels = settings.levels.clone();
    levels.sort_unstable();
    levels.dedup();
    let is_listed = usual.usual_level(pack).is_some_and(|level| levels.contains(&level));
    let middle = levels.get(levels.len() / 2).copied().filter(|_| !is_listed);
    let written = |statuses: &[String]| statuses.iter().flat_map(|status| ["+", status]).collect();
    let name = match &settings.name {
        Some(name) => Label::new(name.clone(), settings.name_ko.clone()),
        None if id == settings.against => Label::new(
            usual.name.default.clone(),
            settings.name_ko.clone().or(usual.name.korean.clone()),
        ),
        None => Label::new(id.to_owned(), settings.name_ko.clone()),
    };
    Ok(Encounter {
        id: id.to_owned(),
        name,
        slots,
        builds: settings
            .builds
            .iter()
            .map(|(id, build)| (id.clone(), written(&build.statuses)))
            .collect(),
        level: settings.level.or(middle).or(usual.level),
        levels,
        policy: settings.policy.clone(),
        wanted: settings.clear_rate,
        ..usual
    })
}
