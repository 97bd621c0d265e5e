//! Basic attacks: one combo for each weapon.

use serde_json::Value;

use super::montages::{kept, paths_in};
use super::{Character, Combo, Importer, Roster};
use crate::export::value;
use crate::query::{Query, Record, RowFault, Stop};

impl Importer<'_> {
    pub(super) fn add_combos(
        &mut self,
        roster: &mut Roster,
        query: &Query<'_>,
    ) -> Result<(), Stop> {
        let table = &self.profile.config.tables.basic;
        query.check_template("owner", &table.owner, true, self.findings)?;
        query.check_field("combos", &table.combos, false, self.findings)?;
        for record in &query.records {
            let Some(owner) = record.text(&table.owner).and_then(|id| roster.character(&id)) else {
                continue;
            };
            let character = &mut roster.characters[owner];
            match query.keeps(record).and_then(|keeps| {
                if keeps { self.combos(record, character) } else { Ok(Vec::new()) }
            }) {
                Ok(combos) => character.combos.extend(combos),
                Err(fault) => fault.report(
                    &format!("the basic attack of `{}`", character.id),
                    record.place(),
                    self.findings,
                ),
            }
        }
        // Without montages every combo is empty, and the one message about the file says it all.
        if self.lacks_montages.is_some() {
            return Ok(());
        }
        for character in roster.characters.iter().filter(|character| character.combos.is_empty()) {
            let message = format!(
                "`{}` has no basic attack, and is ranked on its skills alone",
                character.id
            );
            let remedy = format!(
                "give it a row in `{}` with montages under `{}`",
                query.table.name, table.combos
            );
            self.findings.warning("no-basic-attack", character.place.clone(), message, remedy);
        }
        Ok(())
    }

    fn combos(
        &mut self,
        record: &Record<'_>,
        character: &Character,
    ) -> Result<Vec<Combo>, RowFault> {
        let field = &self.profile.config.tables.basic.combos;
        record.check_joins()?;
        let Some(map) = record.field(field) else { return Ok(Vec::new()) };
        // A game with no weapons names its montages directly.
        if paths_in(Some(map)).is_ok_and(|paths| !paths.is_empty()) {
            return Ok(self
                .combo(record, character, "basic".to_owned(), map)
                .into_iter()
                .collect());
        }
        let weapons = value::entries(map).ok_or_else(|| {
            RowFault::new(
                "bad-row",
                format!("its `{field}` is not a map of weapons"),
                "correct the field",
            )
        })?;
        Ok(weapons
            .into_iter()
            .filter_map(|(weapon, entry)| self.combo(record, character, weapon, entry))
            .collect())
    }

    fn combo(
        &mut self,
        record: &Record<'_>,
        character: &Character,
        weapon: String,
        entry: &Value,
    ) -> Option<Combo> {
        let config = &self.profile.config;
        let (subject, place) =
            (format!("the `{weapon}` combo of `{}`", character.id), record.place());
        let list = if entry.is_object() && paths_in(Some(entry)).is_err() {
            value::get(entry, &config.tables.basic.montages)
        } else {
            Some(entry)
        };
        let paths = paths_in(list)
            .map_err(|fault| fault.report(&subject, place.clone(), self.findings))
            .ok()?;
        let montages = self.resolve(&paths, &subject, &place)?;
        let mut swings = Vec::new();
        for montage in kept(&montages, &config.timing.leave_out, None) {
            let mut swing = self.motion(montage, &character.settings.cancel);
            self.settle_visual_hit(
                &mut swing,
                &format!("the swing `{}`", montage.name),
                &montage.place,
            );
            if swing.hits.is_empty() {
                let message = format!(
                    "the swing `{}` of `{}` has no hit, and deals nothing",
                    montage.name, character.id
                );
                self.findings.warning(
                    "no-hit",
                    montage.place.clone(),
                    message,
                    "add its hit notify's name to `notifies.attack_keywords` in the profile",
                );
            }
            swings.push(swing);
        }
        if swings.iter().all(|swing| swing.duration.value <= 0.0) {
            let message = format!("{subject} is left out: it has no montage that takes any time");
            self.findings.warning(
                "zero-duration",
                place,
                message,
                "give it montages with a `SequenceLength` above 0",
            );
            return None;
        }
        Some(Combo { weapon, swings })
    }
}
