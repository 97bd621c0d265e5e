//! Basic attacks: one combo for each weapon.

use serde_json::Value;
use sonmat_diagnostics::text;
use sonmat_mapping::{Query, Record, RowFault, RowFormula, Stop};

use super::extras::ExtraColumns;
use super::montages::{kept, paths_in, play_rate};
use super::{Character, Combo, Evidence, Figure, Importer, Motion, Roster, Rule};
use crate::export::value;

/// The weapon of a row that names none.
const NO_WEAPON: &str = "basic";

/// A combo's swings, or nothing after a fault that has been reported.
type Swings = Option<Vec<Motion>>;

pub(super) struct Columns<'p> {
    extras: ExtraColumns<'p>,
    rate: Option<RowFormula>,
    duration: Option<RowFormula>,
    play_rate: Option<RowFormula>,
}

impl<'a> Importer<'a> {
    pub(super) fn combo_columns(&mut self, query: &Query<'_>) -> Result<Columns<'a>, Stop> {
        let (table, findings) = (&self.profile.config.tables.basic, &mut *self.findings);
        let checks =
            [
                query.check_template("owner", &table.owner, true, findings),
                query.check_field("combos", &table.combos, false, findings),
                table.weapon.as_ref().map_or(Ok(()), |weapon| {
                    query.check_template("weapon", weapon, true, findings)
                }),
                table.section.as_ref().map_or(Ok(()), |section| {
                    query.check_template("section", section, true, findings)
                }),
            ];
        let [rate, duration, play_rate] =
            [("rate", &table.rate), ("duration", &table.duration), ("play_rate", &table.play_rate)]
                .map(|(setting, text)| query.given(setting, text.as_ref(), findings));
        checks.into_iter().collect::<Result<(), Stop>>()?;
        let effects = [table.effects.as_ref(), table.self_effects.as_ref()];
        let extras = ExtraColumns::compile(
            query,
            ("skills", &table.set),
            table.hit.as_ref(),
            effects,
            findings,
        )?;
        Ok(Columns { extras, rate: rate?, duration: duration?, play_rate: play_rate? })
    }

    pub(super) fn add_combos(
        &mut self,
        roster: &mut Roster,
        query: &Query<'_>,
        columns: &Columns<'_>,
    ) {
        let table = &self.profile.config.tables.basic;
        let mut broken = Vec::new();
        for record in &query.records {
            let Some(owner) =
                record.text(&table.owner).and_then(|text| roster.owner(&text, table.owner_is))
            else {
                continue;
            };
            let character = &mut roster.characters[owner];
            let weapon = table.weapon.as_ref().and_then(|weapon| record.text(weapon));
            let weapon = weapon.unwrap_or_else(|| NO_WEAPON.to_owned());
            let combos = query.keeps(record).and_then(|keeps| {
                if keeps {
                    self.combos(record, columns, character, &weapon)
                } else {
                    Ok(Vec::new())
                }
            });
            let combos = combos.unwrap_or_else(|fault| {
                fault.report(
                    &text!("the basic attack of `{id}`", id = character.id),
                    record.place(),
                    self.findings,
                );
                vec![(weapon, None)]
            });
            // Rows with one owner and weapon are the swings of one combo.
            for (weapon, swings) in combos {
                match (character.combos.iter_mut().find(|combo| combo.weapon == weapon), swings) {
                    (_, None) => broken.push((owner, weapon)),
                    (Some(combo), Some(swings)) => combo.swings.extend(swings),
                    (None, Some(swings)) => character.combos.push(Combo { weapon, swings }),
                }
            }
        }
        for (owner, weapon) in broken {
            roster.characters[owner].combos.retain(|combo| combo.weapon != weapon);
        }
        // Without montages every combo is empty, and the one message about the file says it all.
        if self.lacks_montages.is_some() {
            return;
        }
        for character in roster.characters.iter().filter(|character| character.combos.is_empty()) {
            let message = text!(
                "`{id}` has no basic attack, and is ranked on its skills alone",
                id = character.id
            );
            let remedy = text!(
                "give it a row in `{name}` with montages under `{combos}`, or set `tables.basic.duration`",
                name = query.table().name(),
                combos = table.combos
            );
            self.findings.warning("no-basic-attack", character.place.clone(), message, remedy);
        }
    }

    /// Each weapon of a row, with its swings.
    fn combos(
        &mut self,
        record: &Record<'_>,
        columns: &Columns<'_>,
        character: &Character,
        weapon: &str,
    ) -> Result<Vec<(String, Swings)>, RowFault> {
        let field = &self.profile.config.tables.basic.combos;
        record.check()?;
        let map = record.field(field).unwrap_or_default();
        let paths = paths_in(Some(&map));
        let speed = play_rate(columns.play_rate.as_ref(), record)?;
        let mut combos = match (&paths, &columns.duration) {
            (Ok(paths), Some(duration)) if paths.is_empty() || self.export.montages.is_empty() => {
                let mut swing = self.timed_swing(record, duration)?;
                swing.play_at(speed);
                vec![(weapon.to_owned(), Some(vec![swing]))]
            }
            (Ok(paths), None) if paths.is_empty() => Vec::new(),
            // A game with no weapons names its montages directly.
            (Ok(_), _) => {
                vec![(weapon.to_owned(), self.swings(record, character, weapon, &map, speed))]
            }
            (Err(_), _) => {
                let weapons = value::entries(&map).ok_or_else(|| {
                    RowFault::new(
                        "bad-row",
                        text!("its `{field}` is not a map of weapons", field),
                        text!("correct the field"),
                    )
                })?;
                let combo = |(weapon, entry): (String, &Value)| {
                    let swings = self.swings(record, character, &weapon, entry, speed);
                    (weapon, swings)
                };
                weapons.into_iter().map(combo).collect()
            }
        };
        let rate = columns.rate.as_ref().map(|rate| self.figure(Some(rate), record)).transpose()?;
        let extras = columns.extras.read(record)?;
        for swing in combos.iter_mut().flat_map(|(_, swings)| swings.iter_mut().flatten()) {
            (swing.rate, swing.extras) = (rate.clone(), extras.clone());
        }
        Ok(combos)
    }

    /// A swing of a game that keeps its timings in a table. It hits at its end.
    fn timed_swing(
        &mut self,
        record: &Record<'_>,
        duration: &RowFormula,
    ) -> Result<Motion, RowFault> {
        let duration: Figure = self.figure(Some(duration), record)?;
        if duration.value <= 0.0 {
            return Err(RowFault::new(
                "zero-duration",
                text!("it takes no time"),
                text!("give it a duration above 0"),
            ));
        }
        let evidence = Some(Evidence { rule: Rule::Rate, notify: String::new() });
        let mut swing =
            Motion { name: record.name().to_owned(), duration, evidence, ..Motion::default() };
        swing.assume_hit();
        Ok(swing)
    }

    fn swings(
        &mut self,
        record: &Record<'_>,
        character: &Character,
        weapon: &str,
        entry: &Value,
        speed: Option<f64>,
    ) -> Option<Vec<Motion>> {
        let config = &self.profile.config;
        let (subject, place) =
            (text!("the `{weapon}` combo of `{id}`", weapon, id = character.id), record.place());
        let list = if entry.is_object() && paths_in(Some(entry)).is_err() {
            value::get(entry, &config.tables.basic.montages)
        } else {
            Some(entry)
        };
        let paths = paths_in(list)
            .map_err(|fault| fault.report(&subject, place.clone(), self.findings))
            .ok()?;
        let montages = self.resolve(&paths, &subject, &place)?;
        let counted = kept(&montages, |montage| &montage.name, &config.timing.leave_out, None);
        let counted: Vec<_> = counted.into_iter().copied().collect();
        let of_row = config.tables.basic.section.as_ref().and_then(|section| record.text(section));
        let of_row: Vec<String> = of_row.into_iter().filter(|name| name != "None").collect();
        self.check_sections(&counted, &of_row, &subject, &place);
        let named = if of_row.is_empty() { &character.settings.sections } else { &of_row };
        let mut swings = Vec::new();
        for played in self.play_swings(&counted, named, speed.unwrap_or(1.0), &subject)? {
            let (mut swing, place) =
                (self.motion(&played, &character.settings.cancel), &played.montage.place);
            let name = text!("the swing `{name}`", name = swing.name);
            self.settle_visual_hit(&mut swing, &name, place);
            if swing.hits.is_empty() && !self.warn_of_missing_sequences(&[played], &subject) {
                self.findings.warning(
                    "no-hit",
                    place.clone(),
                    text!(
                        "{name} of `{id}` has no hit, and deals nothing",
                        name,
                        id = character.id
                    ),
                    text!("add its hit notify's name to `notifies.attack_keywords` in the profile"),
                );
            }
            swings.push(swing);
        }
        if swings.iter().all(|swing| swing.duration.value <= 0.0) {
            let message =
                text!("{subject} is left out: it has no montage that takes any time", subject);
            self.findings.warning(
                "zero-duration",
                place,
                message,
                text!("give it montages with a `SequenceLength` above 0"),
            );
            return None;
        }
        Some(swings)
    }
}
