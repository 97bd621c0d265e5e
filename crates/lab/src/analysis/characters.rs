//! The characters that can be measured, each with its DPS.

use std::collections::BTreeMap;
use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Severity, text};
use sonmat_engine::UnitKind;
use sonmat_pack::{Pack, Yardstick};

use crate::dps::Roster;
use crate::duels::Leagues;
use crate::fights::{Lab, is_pause, par_map};
use crate::model::{Character, Input};
use crate::scenario::Scenarios;

pub(super) struct Measurements<'a> {
    pub lab: &'a Lab<'a>,

    pub roster: Roster<'a>,
    pub characters: BTreeMap<UnitKind, Character>,
}

/// The characters with no error in their rows or in the dummy's. Reports the others as left out.
pub(super) fn without_errors(pack: &Pack, diagnostics: &mut Diagnostics) -> Vec<UnitKind> {
    let is_sound = |unit: &UnitKind| {
        let fault = pack.fault_behind(*unit).or_else(|| pack.fault_behind(pack.named_dummy()?));
        let report = |row: &String| {
            let message = text!(
                "`{id}` is not ranked, because of the error in `{row}`",
                id = pack.rules.units[*unit].id,
                row
            );
            diagnostics.error("left-out", pack.place(row), message, text!("fix that error"));
        };
        fault.inspect(report).is_none()
    };
    pack.characters().filter(is_sound).collect()
}

impl<'a> Measurements<'a> {
    pub fn measure(
        lab: &'a Lab<'a>,
        scenarios: &Scenarios,
        diagnostics: &mut Diagnostics,
    ) -> Result<Self, Diagnostics> {
        let (pack, units, ranks) =
            (lab.pack, &scenarios.characters, scenarios.yardstick == Yardstick::Dps);
        let (options, roster) =
            (lab.options, Roster::new(lab, lab.options.clone()).sized_for(scenarios));
        options.progress.begin(units.len() as u64);
        let measured = par_map(units, |unit| match roster.describe(*unit) {
            Err(failure) if is_pause(&failure) => Err(failure),
            result => Ok(result).inspect(|_| options.progress.advance(1)),
        })?;
        let (mut characters, mut figures) = (BTreeMap::new(), BTreeMap::new());
        for (&unit, measured) in units.iter().zip(measured) {
            let Ok(measured) =
                measured.inspect_err(|failure| leave_out(pack, unit, failure, diagnostics))
            else {
                continue;
            };
            for found in measured.findings.iter() {
                let own = diagnostics.push(found.clone());
                own.place = pack.place(found.place.address.as_deref().unwrap_or_default());
                // A healer deals no damage, and needs none.
                own.severity =
                    if ranks || found.code != "no-damage" { own.severity } else { Severity::Note };
            }
            characters.insert(
                unit,
                Character { inputs: Input::behind(pack, &[unit]), ..measured.character.clone() },
            );
            figures.insert(unit, Arc::clone(&measured.figures));
        }
        Ok(Self { lab, roster: roster.with(figures), characters })
    }

    pub fn add_duels(&mut self, leagues: &Leagues<'_>, has_turns: bool) -> Result<(), Diagnostics> {
        let mut duels = leagues.describe()?;
        for (unit, character) in &mut self.characters {
            character.duels = duels.remove(unit);
            character.stats.standings = has_turns.then(|| leagues.stat_standings(*unit));
        }
        Ok(())
    }
}

fn leave_out(pack: &Pack, unit: UnitKind, failure: &Diagnostics, diagnostics: &mut Diagnostics) {
    for found in failure.iter() {
        let own = diagnostics.push(found.clone());
        let message = text!(
            "`{id}` is not ranked: {message}",
            id = pack.rules.units[unit].id,
            message = own.message_text()
        );
        let mut remedy = own.remedy_text().clone();
        if own.code == "undefined-value" && pack.analysis.dummy.is_none() {
            remedy = text!(
                "{remedy}; the dummy has the roster's median defences and no other stats, unless `analysis.dummy` names a unit",
                remedy
            );
        }
        own.reword(message, remedy);
    }
}
