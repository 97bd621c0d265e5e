//! `[tables]`: where characters, basic attacks and skills are found.
//!
//! A `Scalar` is a formula on a row, a `Template` is text with `{field}` in it, and a `String` names a field.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_mapping::{Cell, Template, selects_rows};
use sonmat_tables::Scalar;

/// Where characters, basic attacks and skills are found.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tables {
    pub characters: CharacterTable,
    /// Those who are fought and not ranked. It takes the numbers that it does not give from `characters`.
    pub enemies: Option<CharacterTable>,
    pub basic: BasicTable,
    pub skills: SkillTable,
    pub gameplay_effects: EffectTable,
    /// The fields that take fractions although every row has a whole number, as `Field` or `Table.Field`.
    #[serde(default)]
    pub floats: Vec<String>,
}

/// Whether `owner` is a character's id, or has one among its words, as `GA_Knight_Slash` does.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OwnerIs {
    #[default]
    Whole,
    Part,
}

selects_rows! {
    /// The table with a row for each character.
    pub(crate) struct CharacterTable {
        table,
        /// Template: its id.
        pub id: Template,
        /// Template: its name.
        pub name: Template,
        /// Template: its name in Korean.
        pub name_ko: Option<Template>,
        /// Template: its role.
        pub role: Option<Template>,
        /// The field or fields that list its skills, where skills do not name their owner.
        pub skills: Option<Template>,
        /// Formula: its base damage, in place of what `[damage]` makes of its stats.
        pub base_damage: Option<Scalar>,
        /// Formula: its health.
        pub hp: Scalar,
        /// Formula: its mana.
        pub mana: Scalar,
        /// Formula: the mana that it gains each second.
        pub mana_regen: Scalar,
        /// Formulas: its stats.
        pub stats: IndexMap<String, Scalar>,
        /// The field or fields that list the gameplay effects which it enters with.
        pub effects: Option<Template>,
        /// More cells for its row of the pack, by column.
        #[serde(default)]
        pub set: IndexMap<String, Cell>,
    }
}

selects_rows! {
    /// The table of basic attacks. Rows with one owner and weapon are the swings of one combo.
    pub(crate) struct BasicTable {
        table,
        /// False for a game with no basic attacks.
        pub enabled: bool,
        /// Template: whose it is.
        pub owner: Template,
        #[serde(default)]
        pub owner_is: OwnerIs,
        /// Template: the weapon of a row that has no map of weapons.
        pub weapon: Option<Template>,
        /// The field with a map from weapon to combo, or with the row's montages.
        pub combos: String,
        /// The field of a combo that lists its montages.
        pub montages: String,
        /// Template: the section that a row's montage starts at.
        pub section: Option<Template>,
        /// Formula: what each hit is multiplied by.
        pub rate: Option<Scalar>,
        /// Formula: the length of a swing that has no montage.
        pub duration: Option<Scalar>,
        /// Formula: the speed at which the game plays the montages.
        pub play_rate: Option<Scalar>,
        /// Template: the hit rule of its hits.
        pub hit: Option<Template>,
        /// The field or fields that list the gameplay effects which it puts on its target.
        pub effects: Option<Template>,
        /// The same for those that it puts on its user.
        pub self_effects: Option<Template>,
        /// More cells for its row of the pack, by column.
        #[serde(default)]
        pub set: IndexMap<String, Cell>,
    }
}

selects_rows! {
    /// The table with a row for each skill.
    pub(crate) struct SkillTable {
        table,
        /// False for a game with no skills.
        pub enabled: bool,
        /// Template: its id.
        pub id: Template,
        /// Template: whose it is.
        pub owner: Template,
        #[serde(default)]
        pub owner_is: OwnerIs,
        /// Template: its name.
        pub name: Template,
        /// Template: its name in Korean.
        pub name_ko: Option<Template>,
        /// Template: its description.
        pub description: Template,
        /// Template: its description in Korean.
        pub description_ko: Option<Template>,
        /// The field whose values fill in the description's `{0}` and `{1}`.
        pub description_values: String,
        /// Formula: its damage, as a multiple of base damage.
        pub rate: Scalar,
        /// Formula: its cooldown.
        pub cooldown: Scalar,
        /// Formula: what it costs.
        pub mana: Scalar,
        /// Formula: the time before its montages.
        pub cast_time: Scalar,
        /// Formula: whether it is an ultimate.
        pub ultimate: Scalar,
        /// The field with its montage or montages.
        pub montages: String,
        /// Template: the section that its montage starts at.
        pub section: Option<Template>,
        /// Formula: the speed at which the game plays them.
        pub play_rate: Option<Scalar>,
        /// Formula: the length of a skill that has no montage.
        pub duration: Scalar,
        /// The field with the Blueprint that it summons.
        pub summon_class: String,
        /// Formula: how long its summon stays.
        pub summon_duration: Scalar,
        /// Template: the hit rule of its hits.
        pub hit: Option<Template>,
        /// The field or fields that list the gameplay effects which it puts on its target.
        pub effects: Option<Template>,
        /// The same for those that it puts on its user.
        pub self_effects: Option<Template>,
        /// More cells for its row of the pack, by column.
        #[serde(default)]
        pub set: IndexMap<String, Cell>,
    }
}

selects_rows! {
    /// The gameplay effects. Those that a character or a skill names are read, and those that `where` keeps.
    pub(crate) struct EffectTable {
        table,
        /// By attribute, the stat or resource that it is; or `damage`, `healing`, or `#` for one that does not matter.
        pub attributes: IndexMap<String, String>,
        /// The tags that stun, or parts of them.
        pub stuns: Vec<String>,
        /// By tag or name, the pack's formula for a magnitude that is `SetByCaller`.
        #[serde(default)]
        pub set_by_caller: IndexMap<String, Scalar>,
    }
}
