//! Montages and sequences as the engine keeps them, written in each dialect that shows them so.

use serde_json::{Value, json};
use sonmat::{Analysis, Files};

use crate::support::*;

#[derive(Clone, Copy, Debug)]
pub enum Dialect {
    Text,
    FModel,
}

pub const DIALECTS: [Dialect; 2] = [Dialect::Text, Dialect::FModel];

/// A hero with a base damage of 100, whose one skill or whose combo plays `/Game/Hero/AM_Move`.
#[derive(Clone)]
pub struct Game {
    dialect: Dialect,
    pub files: Files,
    profile: String,
}

impl Game {
    /// The skill `move` deals 200 with each hit.
    pub fn of_skill(dialect: Dialect) -> Self {
        Self::new(
            dialect,
            "tables.basic.enabled = false
             tables.skills = { table = 'Skills', owner = 'hero', rate = 'Rate', cooldown = 'Wait', montages = 'Montage', play_rate = 'Speed', section = '{Start}' }",
        )
    }

    pub fn of_combo(dialect: Dialect) -> Self {
        Self::new(
            dialect,
            "tables.skills.enabled = false
             tables.basic = { table = 'Skills', owner = 'hero', combos = 'Montage', play_rate = 'Speed', section = '{Start}' }",
        )
    }

    fn new(dialect: Dialect, tables: &str) -> Self {
        let profile = format!(
            "format = 1
             tables.characters = {{ table = 'Heroes', base_damage = 'Power', hp = 'Power' }}
             {tables}
             notifies.attack_keywords = ['Strike']
             notifies.cancel_window = 'Chain'
             notifies.cancel_edge = 'start'
             timing.rate_is = 'per_hit'
             analysis.search_budget = 1\n"
        );
        let files = Files::from_iter([("Heroes.csv", "---,Power\nhero,100\n")]);
        Self { dialect, files, profile }.rows(&[("move", "AM_Move", 1.0, "None")])
    }

    /// Each row's name, montage, play rate and section.
    pub fn rows(mut self, rows: &[(&str, &str, f64, &str)]) -> Self {
        let lines = rows.iter().map(|(id, montage, speed, section)| {
            format!("{id},2,50,/Game/Hero/{montage}.{montage},{speed},{section}\n")
        });
        let header = "---,Rate,Wait,Montage,Speed,Start\n".to_owned();
        self.files.insert("Skills.csv", header + &lines.collect::<String>());
        self
    }

    pub fn profile(mut self, line: &str) -> Self {
        self.profile += &format!("{line}\n");
        self
    }

    pub fn montage(self, properties: Value) -> Self {
        self.asset("AnimMontage", "AM_Move", properties)
    }

    pub fn asset(self, class: &str, name: &str, properties: Value) -> Self {
        self.asset_at(name, class, &format!("/Game/Hero/{name}"), properties)
    }

    /// A `package` that is only a name is not written. A notify's `Class` and `Values` become an object of its own.
    pub fn asset_at(
        mut self,
        file: &str,
        class: &str,
        package: &str,
        mut properties: Value,
    ) -> Self {
        let name = package.rsplit('/').next().unwrap();
        let mut inner = Vec::new();
        let notifies = properties.get_mut("Notifies").and_then(Value::as_array_mut);
        for notify in notifies.into_iter().flatten().filter_map(Value::as_object_mut) {
            let Some(Value::String(class)) = notify.remove("Class") else { continue };
            let own = format!("{class}_{}", inner.len());
            let reference = match self.dialect {
                Dialect::Text => json!(format!("{}'{own}'", class_path(&class))),
                Dialect::FModel => {
                    json!({"ObjectName": format!("{class}'{name}:{own}'"), "ObjectPath": format!("{package}.{}", inner.len())})
                }
            };
            let key = if notify.contains_key("EndLink") { "NotifyStateClass" } else { "Notify" };
            notify.insert(key.to_owned(), reference);
            inner.push((class, own, notify.remove("Values").unwrap_or(json!({}))));
        }
        let is_stated = package.starts_with('/');
        match self.dialect {
            Dialect::Text => {
                let path = format!(" ExportPath=\"/Script/Engine.{class}'{package}.{name}'\"");
                let path = if is_stated { &path } else { "" };
                let objects: String = (inner.iter())
                    .map(|(class, own, values)| {
                        object(&format!("{} Name=\"{own}\"", class_path(class)), "", values)
                    })
                    .collect();
                let header = format!("/Script/Engine.{class} Name=\"{name}\"{path}");
                self.files.insert(format!("{file}.t3d"), object(&header, &objects, &properties));
            }
            Dialect::FModel => {
                let mut asset = json!({"Type": class, "Name": name, "Properties": properties});
                if is_stated {
                    asset["Package"] = package.into();
                }
                let objects = inner.iter().map(|(class, own, values)| json!({"Type": class, "Name": own, "Outer": name, "Class": format!("BlueprintGeneratedClass'{}'", class_path(class)), "Properties": values}));
                let exports = Value::from_iter(objects.chain([asset]));
                self.files.insert(format!("{file}.json"), exports.to_string());
            }
        }
        self
    }

    /// The defaults of a Blueprint class.
    pub fn class(mut self, file: &str, (name, parent): (&str, &str), values: Value) -> Self {
        let class = json!({"Type": "BlueprintGeneratedClass", "Name": name, "SuperStruct": {"ObjectName": format!("Class'{parent}'")}});
        let defaults =
            json!({"Type": name, "Name": format!("Default__{name}"), "Properties": values});
        self.files.insert(format!("{file}.json"), json!([class, defaults]).to_string());
        self
    }

    /// The defaults of the class of the Blueprint at `package`, which has no parent among the Blueprints.
    pub fn class_at(mut self, package: &str, values: Value) -> Self {
        let class = format!("{}_C", package.rsplit('/').next().unwrap());
        let (file, name) = (package.replace('/', "_"), format!("Default__{class}"));
        match self.dialect {
            Dialect::Text => {
                let header = format!("{package}.{class} Name=\"{name}\"");
                self.files.insert(file + ".t3d", object(&header, "", &values));
            }
            Dialect::FModel => {
                let defaults = json!([{"Type": class, "Name": name, "Package": package, "Properties": values}]);
                self.files.insert(file + ".json", defaults.to_string());
            }
        }
        self
    }

    pub fn analyze(&self) -> Analysis {
        let mut files = self.files.clone();
        files.insert("profile.toml", self.profile.as_str());
        analyze(&files)
    }

    /// Asserts the skill's duration and the times of its hits.
    #[track_caller]
    pub fn plays(&self, duration: f64, hits: &[f64]) -> Analysis {
        let analysis = self.analyze();
        assert!(!analysis.diagnostics.has_errors(), "{}", analysis.diagnostics);
        let found = &analysis.characters[0].skills[0];
        assert_near(found.duration, duration);
        assert_all_near(&found.hits, hits);
        analysis
    }

    #[track_caller]
    pub fn plays_without_warning(&self, duration: f64, hits: &[f64]) -> Analysis {
        let analysis = self.plays(duration, hits);
        assert_no_warning(&analysis.diagnostics);
        analysis
    }
}

/// Notifies' classes are in `/Game/Notifies`.
fn class_path(class: &str) -> String {
    format!("/Game/Notifies/{}.{class}", class.trim_end_matches("_C"))
}

fn object(header: &str, inner: &str, properties: &Value) -> String {
    let mut text = format!("Begin Object Class={header}\n{inner}");
    for (key, value) in properties.as_object().unwrap() {
        match value.as_array() {
            Some(items) => (items.iter().enumerate()).for_each(|(index, item)| {
                text += &format!("   {key}({index})={}\n", literal(item))
            }),
            None => text += &format!("   {key}={}\n", literal(value)),
        }
    }
    text + "End Object\n"
}

fn literal(value: &Value) -> String {
    let parts: Vec<String> = match value {
        Value::Array(items) => items.iter().map(literal).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| format!("{key}={}", literal(field))).collect()
        }
        Value::Bool(flag) => return if *flag { "True" } else { "False" }.to_owned(),
        other => return other.to_string(),
    };
    format!("({})", parts.join(","))
}

pub fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

pub fn strike(time: f64) -> Value {
    json!({"NotifyName": "Strike", "LinkValue": time})
}

pub fn state(name: &str, start: f64, end: f64) -> Value {
    json!({"NotifyName": name, "Class": "Window", "LinkValue": start, "EndLink": {"LinkValue": end}})
}

/// Each section's name, start and link.
pub fn sections(sections: &[(&str, f64, &str)]) -> Value {
    let section = |(name, start, next): &(&str, f64, &str)| json!({"SectionName": name, "NextSectionName": next, "LinkValue": start});
    sections.iter().map(section).collect()
}

/// Plays a part of an asset in `/Game/Hero`, from the position `start` on.
pub fn segment(name: &str, start: f64, [from, to]: [f64; 2]) -> Value {
    json!({"AnimReference": format!("/Game/Hero/{name}.{name}"), "StartPos": start, "AnimStartTime": from, "AnimEndTime": to})
}

pub fn slot(segments: impl IntoIterator<Item = Value>) -> Value {
    json!({"AnimTrack": {"AnimSegments": Value::from_iter(segments)}})
}
