//! A small asset-list export, built in memory.

use std::path::PathBuf;

use serde_json::{Value, json};
use sonmat::analysis::{Character, Skill, Term};
use sonmat::{Analysis, Diagnostic, Diagnostics, Files, Loader, RunOptions, Severity, Source};

#[derive(Clone, Default)]
pub struct Export {
    stats: Vec<Value>,
    abilities: Vec<Value>,
    skills: Vec<Value>,
    montages: Vec<Value>,
    blueprints: Vec<Value>,
    profile: Option<String>,
}

impl Export {
    /// `hero`, with a base damage of 120 and a swing of 1 s that hits halfway: 120 DPS.
    pub fn hero() -> Self {
        Self::default().character("hero", [20, 10, 10])
    }

    /// A character with the hero's swing, and this strength, dexterity and intelligence.
    pub fn character(mut self, id: &str, [strength, dexterity, intelligence]: [u32; 3]) -> Self {
        let stats = json!({
            "strength": strength, "dexterity": dexterity, "intelligence": intelligence,
            "constitution": 15, "wisdom": 10, "maxHP": 100, "maxMP": 50, "manaRegen": 0.2,
        });
        self.stats.push(json!({"RowName": id, "Data": stats}));
        self.abilities.push(json!({"RowName": id, "Data": {}}));
        let swing = format!("AM_{id}_Swing");
        self.montage(&swing, 1.0, [hit(0.5)]).weapons(&[("sword", &[&swing])])
    }

    /// Replaces the last character's combos.
    pub fn weapons(mut self, weapons: &[(&str, &[&str])]) -> Self {
        let combos = weapons.iter().map(|(weapon, swings)| {
            (*weapon, json!({"abilityClass": "None", "montageArray": paths(swings)}))
        });
        self.abilities.last_mut().unwrap()["Data"]["attackMontageMap"] = combos.collect();
        self
    }

    /// Makes the last character's combo this one montage, `AM_Slash`.
    pub fn swing(self, length: f64, notifies: impl IntoIterator<Item = Value>) -> Self {
        self.montage("AM_Slash", length, notifies).weapons(&[("sword", &["AM_Slash"])])
    }

    pub fn montage(
        mut self,
        name: &str,
        length: f64,
        notifies: impl IntoIterator<Item = Value>,
    ) -> Self {
        self.montages.push(json!({
            "AssetName": name, "AssetPath": format!("/Game/A/{name}.{name}"),
            "SequenceLength": length, "AnimNotifies": Value::from_iter(notifies),
        }));
        self
    }

    /// Changes fields of the last montage.
    pub fn montage_has(mut self, fields: Value) -> Self {
        overwrite(self.montages.last_mut().unwrap(), fields);
        self
    }

    /// A skill of the last character that plays these montages, at rate 3 on a cooldown of 7 s.
    pub fn skill_of(mut self, id: &str, montages: &[&str]) -> Self {
        let data = json!({
            "name": id, "stalkerName": self.stats.last().unwrap()["RowName"],
            "skillDamageRate": 3, "coolTime": 7, "manaCost": 0, "castingTime": 0,
            "useMontages": paths(montages), "desc": "A skill.", "descValues": [],
            "bIsUltimate": false, "skillAttackType": "PhysicalSkill",
        });
        self.skills.push(json!({"RowName": id, "Data": data}));
        self
    }

    /// A skill with one montage of its own, `AM_<id>`.
    pub fn skill(self, id: &str, length: f64, notifies: impl IntoIterator<Item = Value>) -> Self {
        let montage = format!("AM_{id}");
        self.montage(&montage, length, notifies).skill_of(id, &[&montage])
    }

    /// A skill that hits once, halfway.
    pub fn attack(self, id: &str, rate: f64, cooldown: f64, length: f64) -> Self {
        self.skill(id, length, [hit(length / 2.0)])
            .skill_has(json!({"skillDamageRate": rate, "coolTime": cooldown}))
    }

    /// A skill of 1 s, too slow to cast twice, whose summon's Blueprint names these montages.
    pub fn summon(mut self, id: &str, rate: f64, life: f64, montages: &[&str]) -> Self {
        self.blueprints.push(json!({
            "AssetName": format!("BP_{id}"), "AssetPath": format!("/Game/B/BP_{id}.BP_{id}"),
            "Variables": [{"Mesh": "/Game/B/SK_Body.SK_Body"}, {"Deep": {"Attacks": paths(montages)}}],
        }));
        self.skill(id, 1.0, []).skill_has(json!({
            "skillDamageRate": rate, "coolTime": 100, "duration": life,
            "summonClass": format!("/Script/Engine.BlueprintGeneratedClass'/Game/B/BP_{id}.BP_{id}_C'"),
        }))
    }

    /// Changes fields of the last skill.
    pub fn skill_has(mut self, fields: Value) -> Self {
        overwrite(&mut self.skills.last_mut().unwrap()["Data"], fields);
        self
    }

    /// Changes fields of the skill with this id.
    pub fn skill_named_has(mut self, id: &str, fields: Value) -> Self {
        let row = self.skills.iter_mut().find(|row| row["RowName"] == id).unwrap();
        overwrite(&mut row["Data"], fields);
        self
    }

    /// Makes the last skill an ultimate.
    pub fn ultimate(self) -> Self {
        self.skill_has(json!({"bIsUltimate": true, "coolTime": 100}))
    }

    /// Adds lines to `profile.toml`, whose first line is its format.
    pub fn profile(mut self, lines: &str) -> Self {
        *self.profile.get_or_insert_with(|| "format = 1\n".to_owned()) += &format!("{lines}\n");
        self
    }

    pub fn files(&self) -> Files {
        let list = |assets: &[Value]| {
            let list = json!({"ExportedAt": "", "TotalCount": assets.len(), "Assets": assets});
            serde_json::to_string_pretty(&list).unwrap()
        };
        let table = |name: &str, rows: &[Value]| json!({"AssetName": name, "AssetPath": format!("/Game/T/{name}.{name}"), "RowStructure": "Row", "Rows": rows});
        let tables = [
            table("DT_CharacterStat", &self.stats),
            table("DT_CharacterAbility", &self.abilities),
            table("DT_Skill", &self.skills),
        ];
        let mut files = Files::default();
        files.insert("DataTable.json", list(&tables));
        files.insert("AnimMontage.json", list(&self.montages));
        if !self.blueprints.is_empty() {
            files.insert("Blueprint.json", list(&self.blueprints));
        }
        if let Some(profile) = &self.profile {
            files.insert("profile.toml", profile.as_str());
        }
        files
    }

    /// The analysis, which may hold errors.
    pub fn analyze(&self) -> Analysis {
        analyze(&self.files())
    }

    /// The first character in rank, of an export that has nothing to warn of.
    #[track_caller]
    pub fn measure(&self) -> Character {
        let mut analysis = self.analyze();
        assert_no_warning(&analysis.diagnostics);
        analysis.characters.remove(0)
    }
}

fn overwrite(object: &mut Value, fields: Value) {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
}

fn paths(names: &[&str]) -> Value {
    names.iter().map(|name| format!("/Script/Engine.AnimMontage'/Game/A/{name}.{name}'")).collect()
}

pub fn hit(time: f64) -> Value {
    json!({"TriggerTime": time, "NotifyName": "AttackWithEquip"})
}

pub fn hit_times(multiplier: &str, time: f64) -> Value {
    json!({"TriggerTime": time, "NotifyName": "AttackWithEquip", "CustomProperties": {"AttackMultiplier": multiplier}})
}

pub fn of_class(class: &str, time: f64) -> Value {
    json!({"TriggerTime": time, "NotifyClass": class})
}

pub fn event(tag: &str, time: f64) -> Value {
    json!({
        "TriggerTime": time, "NotifyClass": "AN_SimpleSendEvent_C",
        "CustomProperties": {"Event Tag": format!("(TagName=\"{tag}\")")},
    })
}

pub fn cancel_window(time: f64, duration: f64) -> Value {
    json!({"TriggerTime": time, "Duration": duration, "NotifyStateClass": "ANS_DisableBlockingState_C"})
}

pub fn analyze(files: &Files) -> Analysis {
    let pack = Loader::new().keep_going().read(files).unwrap_or_else(|found| panic!("{found}"));
    pack.analyze(&RunOptions::default()).unwrap_or_else(|found| panic!("{found}"))
}

/// Why these files cannot be loaded at all.
pub fn refusal(files: &Files) -> Diagnostics {
    Loader::new().keep_going().read(files).map(drop).unwrap_err()
}

/// The same files, with the first `from` in one of them replaced.
pub fn edited(mut files: Files, name: &str, from: &str, to: &str) -> Files {
    let text = String::from_utf8(files.read(name).unwrap()).unwrap();
    assert!(text.contains(from), "{name} has no {from}");
    files.insert(name, text.replacen(from, to, 1));
    files
}

pub fn without(files: &Files, name: &str) -> Files {
    files.iter().filter(|(own, _)| *own != name).collect()
}

/// A path from the root of the repository.
pub fn in_repository(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn character<'a>(analysis: &'a Analysis, id: &str) -> &'a Character {
    analysis.characters.iter().find(|character| character.id == id).unwrap()
}

pub fn skill<'a>(character: &'a Character, id: &str) -> &'a Skill {
    character.skills.iter().find(|skill| skill.id == id).unwrap()
}

pub fn skill_ids(character: &Character) -> Vec<&str> {
    character.skills.iter().map(|skill| skill.id.as_str()).collect()
}

/// The terms of a sum that are counted in uses, in order.
pub fn uses(terms: &[Term]) -> Vec<(&str, f64)> {
    terms.iter().filter_map(|term| Some((term.source.id.as_str(), term.uses?))).collect()
}

/// The finding with this code. It must have a remedy, and say each of `words`.
#[track_caller]
pub fn finding<'a>(findings: &'a Diagnostics, code: &str, words: &[&str]) -> &'a Diagnostic {
    let Some(found) = findings.iter().find(|found| found.code == code) else {
        panic!("no `{code}` among:\n{findings}")
    };
    assert!(!found.remedy.is_empty(), "no remedy in: {found}");
    for word in words {
        assert!(found.to_string().contains(word), "no `{word}` in: {found}");
    }
    found
}

#[track_caller]
pub fn assert_no_warning(findings: &Diagnostics) {
    assert!(findings.iter().all(|found| found.severity == Severity::Note), "{findings}");
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-4, "found {found}, expected {expected}");
}

#[track_caller]
pub fn assert_all_near(found: &[f64], expected: &[f64]) {
    assert_eq!(found.len(), expected.len(), "found {found:?}, expected {expected:?}");
    for (found, expected) in found.iter().zip(expected) {
        assert_near(*found, *expected);
    }
}
