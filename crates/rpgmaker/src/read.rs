//! The project's files to its database. A bad row or map is reported and left out; a bad table stops the import.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_tables::{Declared, Lines, Source, limits};

use crate::data::{Game, Id, Map, Row, System, Table};

/// Five times the most that the editor allows.
const MOST_ROWS: usize = 10_000;
const CONFLICT: &str = "<<<<<<<";
const RESAVE: Text =
    text!("restore the file from a backup, or correct it and save the project in the editor");

struct Reader<'r> {
    source: &'r dyn Source,
    folder: &'r str,
    findings: &'r mut Diagnostics,
}

#[derive(Deserialize)]
struct Labels {
    #[serde(default)]
    name: Option<String>,
    #[serde(default)]
    note: Option<String>,
}

#[derive(Deserialize)]
struct MapInfo {
    #[serde(default)]
    order: f64,
}

#[derive(Deserialize)]
struct Plugin {
    name: String,
    status: bool,
}

pub fn game(source: &dyn Source, folder: &str, findings: &mut Diagnostics) -> Option<Game> {
    let mut reader = Reader { source, folder, findings };
    // All are read before any is missed, so that one run reports every fault.
    let file = format!("{folder}System.json");
    let system = reader.whole(&file).map(|system| System { file, ..system });
    let (actors, classes) = (reader.table("Actors"), reader.table("Classes"));
    let (skills, items, states) =
        (reader.table("Skills"), reader.table("Items"), reader.table("States"));
    let (weapons, armors) = (reader.table("Weapons"), reader.table("Armors"));
    let (enemies, troops) = (reader.table("Enemies"), reader.table("Troops"));
    let has_events = source.has(&format!("{folder}CommonEvents.json"));
    let common_events =
        has_events.then(|| reader.table("CommonEvents")).flatten().unwrap_or_default();
    let (maps, lost_maps) = reader.maps();
    Some(Game {
        plugins: reader.plugins().unwrap_or_default(),
        system: system?,
        actors: actors?,
        classes: classes?,
        skills: skills?,
        items: items?,
        weapons: weapons?,
        armors: armors?,
        enemies: enemies?,
        troops: troops?,
        states: states?,
        common_events,
        maps,
        lost_maps,
    })
}

/// Where a part of a text starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

impl Reader<'_> {
    fn text(&mut self, file: &str) -> Option<String> {
        let text = self
            .source
            .bytes(file)
            .and_then(|bytes| sonmat_tables::Text::decode(file, bytes, Declared::Nothing));
        let text = text.map_err(|failure| self.findings.append(failure)).ok()?;
        self.findings.append(text.findings);
        Some(text.content)
    }

    /// `part` is a slice of `text`, and `what` names it.
    fn parse<'t, T: Deserialize<'t>>(
        &mut self,
        (file, text): (&str, &str),
        part: &'t str,
        what: &Text,
    ) -> Option<T> {
        let mut json = serde_json::Deserializer::from_str(part);
        let (path, error) = match serde_path_to_error::deserialize(&mut json) {
            Ok(value) => match json.end() {
                Ok(()) => return Some(value),
                Err(error) => (String::new(), error),
            },
            Err(error) => (error.path().to_string(), error.into_inner()),
        };
        let line_at = |offset: usize| text[..offset].matches('\n').count() as u32 + 1;
        let conflict =
            || text.match_indices(CONFLICT).find(|(at, _)| *at == 0 || text[..*at].ends_with('\n'));
        if let Some((at, _)) = (!error.is_data()).then(conflict).flatten() {
            let message = text!("`{file}` has an unresolved merge conflict", file);
            self.findings.error(
                "merge-conflict",
                Place::file(file).line(line_at(at)),
                message,
                text!("resolve it, and remove its markers"),
            );
            return None;
        }
        let line = line_at(offset(text, part)) + error.line().max(1) as u32 - 1;
        let reason = error.to_string();
        let reason = Text::relayed(reason.split(" at line ").next().unwrap_or_default());
        let message = match error.is_data() && path.len() > 1 {
            true => text!("`{path}` of {what} cannot be read: {reason}", path, what, reason),
            false => text!("{what} is not as RPG Maker writes it: {reason}", what, reason),
        };
        self.findings.error("bad-json", Place::file(file).line(line), message, RESAVE);
        None
    }

    fn whole<T: DeserializeOwned>(&mut self, file: &str) -> Option<T> {
        let text = self.text(file)?;
        self.parse((file, &text), &text, &Text::verbatim(format!("`{file}`")))
    }

    /// The game finds a row by its place in the list, whatever its `id` says.
    fn table<T: DeserializeOwned>(&mut self, name: &str) -> Option<Table<T>> {
        let file = format!("{}{name}.json", self.folder);
        let text = self.text(&file)?;
        let rows: Vec<Option<&RawValue>> =
            self.parse((&file, &text), &text, &Text::verbatim(format!("`{file}`")))?;
        if rows.len() > MOST_ROWS {
            let what = text!("`{file}` has over {MOST_ROWS} rows", file, MOST_ROWS);
            self.findings.append(limits::exceeded(Place::file(&file), what));
            return None;
        }
        let (lines, mut table) = (Lines::new(&text), Table::new());
        for (id, json) in (0..).zip(rows).filter_map(|(id, row): (Id, _)| Some((id, row?.get()))) {
            let what = text!("row {id} of {name}", id, name);
            let Some(Labels { name, note }) = self.parse((&file, &text), json, &what) else {
                continue;
            };
            let Some(data) = self.parse((&file, &text), json, &what) else { continue };
            let (name, note, line) =
                (name.unwrap_or_default(), note.unwrap_or_default(), lines.of(offset(&text, json)));
            table.insert(id, Row { id, name, note, file: file.clone(), line, data });
        }
        Some(table)
    }

    fn maps(&mut self) -> (Vec<Map>, usize) {
        let Some(infos) = self.table::<MapInfo>("MapInfos") else { return (Vec::new(), 1) };
        let mut infos: Vec<Row<MapInfo>> = infos.into_values().collect();
        infos.sort_by(|x, y| x.data.order.total_cmp(&y.data.order));
        let (mut maps, mut missing) = (Vec::new(), Vec::new());
        for info in &infos {
            let file = format!("{}Map{:03}.json", self.folder, info.id);
            match self.source.has(&file) {
                true => maps.extend(self.whole(&file).map(|map| Map { id: info.id, file, ..map })),
                false => missing.push((file, info)),
            }
        }
        if let Some((file, info)) = missing.first() {
            let others = if missing.len() > 1 {
                text!(", and so are {count} more", count = missing.len() - 1)
            } else {
                Text::default()
            };
            let message = text!(
                "the file `{file}` of the map `{label}` is missing{others}",
                file,
                label = info.label(),
                others
            );
            self.findings.warning(
                "missing-file",
                info.place(),
                message,
                text!("add the files; until then their fights are not in the difficulty curve"),
            );
        }
        let lost = infos.len() - maps.len();
        (maps, lost)
    }

    /// The file is a script that sets one variable to a list in JSON.
    fn plugins(&mut self) -> Option<Vec<String>> {
        let file = format!("{}js/plugins.js", self.folder.strip_suffix("data/").unwrap_or("../"));
        let text = self.source.has(&file).then(|| self.text(&file))??;
        let list =
            text.find('[').zip(text.rfind(']')).and_then(|(start, end)| text.get(start..=end));
        let plugins: Vec<Plugin> = self.parse(
            (&file, &text),
            list.unwrap_or(&text),
            &Text::verbatim(format!("`{file}`")),
        )?;
        Some(plugins.into_iter().filter(|own| own.status).map(|own| own.name).collect())
    }
}
