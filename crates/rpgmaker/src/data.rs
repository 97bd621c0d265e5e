//! The parts of the editor's database that bear on a fight, under the editor's own names.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use sonmat_diagnostics::Place;
use sonmat_pack::Provenance;
use sonmat_tables::Scalar;

pub type Id = u32;

pub const ATTACK: Id = 1;
pub const GUARD: Id = 2;
pub const DEATH: Id = 1;
/// The actors who fight at once.
pub const PARTY_SIZE: usize = 4;

pub const PARAMS: [&str; 8] = ["mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"];
pub const EX_PARAMS: [&str; 10] =
    ["hit", "eva", "cri", "cev", "mev", "mrf", "cnt", "hrg", "mrg", "trg"];
pub const SP_PARAMS: [&str; 10] =
    ["tgr", "grd", "rec", "pha", "mcr", "tcr", "pdr", "mdr", "fdr", "exr"];

pub struct Game {
    pub system: System,
    pub actors: Table<Actor>,
    pub classes: Table<Class>,
    pub skills: Table<Skill>,
    pub items: Table<Skill>,
    pub weapons: Table<Gear>,
    pub armors: Table<Gear>,
    pub enemies: Table<Enemy>,
    pub troops: Table<Troop>,
    pub states: Table<State>,
    pub common_events: Table<Page>,
    /// In the order of the editor's tree.
    pub maps: Vec<Map>,
    /// How many maps are listed and could not be read.
    pub lost_maps: usize,
    /// The names of the plugins that are switched on.
    pub plugins: Vec<String>,
}

pub type Table<T> = BTreeMap<Id, Row<T>>;

/// A row, with what all rows have.
pub struct Row<T> {
    pub id: Id,
    pub name: String,
    pub note: String,
    pub file: String,
    pub line: u32,
    pub data: T,
}

impl<T> Row<T> {
    pub fn place(&self) -> Place {
        Place::file(&self.file).line(self.line)
    }

    /// Its name, or its number as the editor shows it.
    pub fn label(&self) -> String {
        if self.is_named() { self.name.trim().to_owned() } else { format!("#{:04}", self.id) }
    }

    /// False for the blank rows that the editor pads its tables with.
    pub fn is_named(&self) -> bool {
        !self.name.trim().is_empty()
    }

    pub fn source(&self) -> Provenance {
        let table = self.file.rsplit('/').next().and_then(|name| name.strip_suffix(".json"));
        Provenance {
            file: self.file.clone(),
            line: Some(self.line),
            table: table.map(str::to_owned),
            row: Some(self.id.to_string()),
            ..Provenance::default()
        }
    }
}

/// One number of a row, by its dotted path.
pub fn field(row: &Provenance, path: String, is_whole: bool) -> Provenance {
    Provenance { field: Some(path), scale: Some(1.0), is_whole, ..row.clone() }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct System {
    #[serde(skip)]
    pub file: String,
    #[serde(default)]
    pub game_title: String,
    pub party_members: Vec<Id>,
    pub equip_types: Vec<Value>,
    #[serde(default)]
    pub start_map_id: Id,
    #[serde(default)]
    pub opt_slip_death: bool,
    /// Only MZ has these two.
    pub advanced: Option<Value>,
    pub battle_system: Option<u8>,
}

impl System {
    pub fn is_mz(&self) -> bool {
        self.advanced.is_some() || self.battle_system.is_some()
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Trait {
    pub code: u8,
    pub data_id: Id,
    #[serde(default)]
    pub value: f64,
}

impl Trait {
    pub const ELEMENT_RATE: u8 = 11;
    pub const DEBUFF_RATE: u8 = 12;
    pub const STATE_RATE: u8 = 13;
    pub const STATE_RESIST: u8 = 14;
    pub const PARAM: u8 = 21;
    pub const EX_PARAM: u8 = 22;
    pub const SP_PARAM: u8 = 23;
    pub const ATTACK_ELEMENT: u8 = 31;
    pub const ATTACK_STATE: u8 = 32;
    pub const ATTACK_SPEED: u8 = 33;
    pub const ATTACK_TIMES: u8 = 34;
    pub const ATTACK_SKILL: u8 = 35;
    pub const ADD_SKILL_TYPE: u8 = 41;
    pub const SEAL_SKILL_TYPE: u8 = 42;
    pub const ADD_SKILL: u8 = 43;
    pub const SEAL_SKILL: u8 = 44;
    pub const EQUIP_WEAPON: u8 = 51;
    pub const EQUIP_ARMOR: u8 = 52;
    pub const SEAL_SLOT: u8 = 54;
    pub const SLOT_TYPE: u8 = 55;
    pub const ACTION_TIMES: u8 = 61;
    pub const FLAG: u8 = 62;

    pub const AUTO_BATTLE: Id = 0;
    pub const GUARDS: Id = 1;
    pub const SUBSTITUTES: Id = 2;
    pub const KEEPS_TP: Id = 3;

    pub fn is(&self, code: u8, data_id: Id) -> bool {
        (self.code, self.data_id) == (code, data_id)
    }

    /// Whether it changes nothing, like the few traits that the editor gives every new row.
    pub fn is_neutral(&self) -> bool {
        match self.code {
            Self::ELEMENT_RATE
            | Self::DEBUFF_RATE
            | Self::STATE_RATE
            | Self::PARAM
            | Self::SP_PARAM => self.value == 1.0,
            Self::EX_PARAM
            | Self::ATTACK_STATE
            | Self::ATTACK_SPEED
            | Self::ATTACK_TIMES
            | Self::ACTION_TIMES => self.value == 0.0,
            _ => false,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Actor {
    pub class_id: Id,
    pub initial_level: u16,
    pub max_level: u16,
    /// The editor leaves null in a slot that was added later.
    pub equips: Vec<Option<Id>>,
    pub traits: Vec<Trait>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    pub exp_params: [f64; 4],
    /// Each parameter by level, from level 0.
    pub params: [Vec<f64>; 8],
    pub learnings: Vec<Learning>,
    pub traits: Vec<Trait>,
}

impl Class {
    /// All the EXP that it takes to reach a level.
    pub fn exp_for(&self, level: u16) -> f64 {
        let ([basis, extra, early, late], level) = (self.exp_params, f64::from(level));
        let growth = libm::pow(level - 1.0, 0.9 + early / 250.0) * level * (level + 1.0);
        libm::round(basis * growth / (6.0 + level * level / 50.0 / late) + (level - 1.0) * extra)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Learning {
    pub level: u16,
    pub skill_id: Id,
}

/// A skill or an item. An item has no costs and no type.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Skill {
    #[serde(default)]
    pub description: String,
    pub scope: u8,
    pub occasion: u8,
    pub speed: f64,
    pub success_rate: f64,
    pub repeats: f64,
    pub tp_gain: f64,
    pub hit_type: u8,
    pub damage: Damage,
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub mp_cost: f64,
    #[serde(default)]
    pub tp_cost: f64,
    #[serde(default)]
    pub stype_id: Id,
    #[serde(default)]
    pub required_wtype_id1: Id,
    #[serde(default)]
    pub required_wtype_id2: Id,
}

impl Skill {
    pub fn is_for_battle(&self) -> bool {
        self.occasion <= 1
    }

    pub fn is_physical(&self) -> bool {
        self.hit_type == 1
    }

    pub fn is_magical(&self) -> bool {
        self.hit_type == 2
    }

    pub fn is_certain(&self) -> bool {
        self.hit_type == 0
    }

    pub fn scope(&self) -> Scope {
        match self.scope {
            1 => Scope::Foe,
            2 => Scope::Foes,
            count @ 3..=6 => Scope::RandomFoes(count - 2),
            7 => Scope::Friend,
            8 => Scope::Friends,
            9 => Scope::FallenFriend,
            10 => Scope::FallenFriends,
            11 => Scope::User,
            12 => Scope::AnyFriend,
            13 => Scope::AllFriends,
            14 => Scope::Everyone,
            _ => Scope::Nobody,
        }
    }

    pub fn weapon_types(&self) -> impl Iterator<Item = Id> {
        [self.required_wtype_id1, self.required_wtype_id2].into_iter().filter(|id| *id > 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Nobody,
    Foe,
    Foes,
    RandomFoes(u8),
    Friend,
    Friends,
    FallenFriend,
    FallenFriends,
    User,
    /// These two take the standing and the fallen alike.
    AnyFriend,
    AllFriends,
    Everyone,
}

impl Scope {
    pub fn is_for_foes(self) -> bool {
        matches!(self, Self::Foe | Self::Foes | Self::RandomFoes(_) | Self::Everyone)
    }

    pub fn is_for_fallen(self) -> bool {
        matches!(self, Self::FallenFriend | Self::FallenFriends)
    }

    pub fn reaches_fallen(self) -> bool {
        self.is_for_fallen() || matches!(self, Self::AnyFriend | Self::AllFriends)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Damage {
    #[serde(rename = "type")]
    pub kind: u8,
    /// Below 0, the user's attack elements.
    pub element_id: i64,
    #[serde(deserialize_with = "script")]
    pub formula: String,
    pub variance: f64,
    pub critical: bool,
}

/// Some projects have a plain number for a formula, which the game evaluates to itself.
fn script<'de, D: serde::Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    Scalar::deserialize(json).map(|own| own.to_string())
}

impl Damage {
    pub const NONE: u8 = 0;
    pub const HP: u8 = 1;
    pub const MP: u8 = 2;
    pub const HP_RECOVERY: u8 = 3;
    pub const MP_RECOVERY: u8 = 4;
    pub const HP_DRAIN: u8 = 5;
    pub const MP_DRAIN: u8 = 6;

    pub fn takes_hp(&self) -> bool {
        matches!(self.kind, Self::HP | Self::HP_DRAIN)
    }

    pub fn is_recovery(&self) -> bool {
        matches!(self.kind, Self::HP_RECOVERY | Self::MP_RECOVERY)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Effect {
    pub code: u8,
    pub data_id: Id,
    pub value1: f64,
    pub value2: f64,
}

impl Effect {
    pub const RECOVER_HP: u8 = 11;
    pub const RECOVER_MP: u8 = 12;
    pub const GAIN_TP: u8 = 13;
    pub const ADD_STATE: u8 = 21;
    pub const REMOVE_STATE: u8 = 22;
    pub const ADD_BUFF: u8 = 31;
    pub const ADD_DEBUFF: u8 = 32;
    pub const REMOVE_BUFF: u8 = 33;
    pub const REMOVE_DEBUFF: u8 = 34;
    pub const ESCAPE: u8 = 41;
    pub const GROW: u8 = 42;
    pub const LEARN_SKILL: u8 = 43;
    pub const COMMON_EVENT: u8 = 44;
}

/// A weapon or a piece of armour.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Gear {
    pub etype_id: Id,
    #[serde(rename = "wtypeId", alias = "atypeId")]
    pub type_id: Id,
    pub params: [f64; 8],
    pub price: f64,
    pub traits: Vec<Trait>,
}

#[derive(Deserialize)]
pub struct Enemy {
    pub params: [f64; 8],
    pub exp: f64,
    pub actions: Vec<Pattern>,
    pub traits: Vec<Trait>,
}

/// One of an enemy's action patterns.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pattern {
    pub skill_id: Id,
    pub rating: f64,
    pub condition_type: u8,
    pub condition_param1: f64,
    pub condition_param2: f64,
}

#[derive(Deserialize)]
pub struct Troop {
    pub members: Vec<Member>,
    #[serde(default)]
    pub pages: Vec<Page>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub enemy_id: Id,
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub restriction: u8,
    /// 1 after its holder has acted, and 2 as a round ends.
    pub auto_removal_timing: u8,
    pub min_turns: f64,
    pub max_turns: f64,
    pub remove_by_restriction: bool,
    pub remove_by_damage: bool,
    pub chance_by_damage: f64,
    pub traits: Vec<Trait>,
}

/// A page of an event or of a troop, or a common event.
#[derive(Deserialize)]
pub struct Page {
    #[serde(default)]
    pub list: Vec<Command>,
}

#[derive(Deserialize)]
pub struct Command {
    pub code: u16,
    #[serde(default)]
    pub parameters: Vec<Value>,
}

impl Command {
    pub const COMMON_EVENT: u16 = 117;
    pub const CHANGE_PARTY: u16 = 129;
    pub const TRANSFER: u16 = 201;
    pub const BATTLE: u16 = 301;

    pub fn number(&self, place: usize) -> Option<Id> {
        self.parameters.get(place)?.as_u64()?.try_into().ok()
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Map {
    #[serde(skip)]
    pub id: Id,
    #[serde(skip)]
    pub file: String,
    pub width: f64,
    pub height: f64,
    pub encounter_list: Vec<Encounter>,
    pub encounter_step: f64,
    pub events: Vec<Option<Event>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Encounter {
    pub troop_id: Id,
    pub weight: f64,
}

#[derive(Deserialize)]
pub struct Event {
    pub pages: Vec<Page>,
}
