//! `[tables]`: where characters, basic attacks and skills are found.
//!
//! A `Scalar` is a formula on a row, a `Template` is text with `{field}` in it, and a `String` names a field.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_tables::Scalar;

/// Where characters, basic attacks and skills are found.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tables {
    pub characters: CharacterTable,
    pub basic: BasicTable,
    pub skills: SkillTable,
    /// The fields that take fractions although every row has a whole number, as `Field` or `Table.Field`.
    #[serde(default)]
    pub floats: Vec<String>,
}

/// A text, or a list of them.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a text such as \"{Field}\", or a list of them")]
pub(crate) enum Template {
    One(String),
    First(Vec<String>),
}

impl Template {
    pub fn choices(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::First(texts) => texts,
        }
    }
}

/// Adds the fields of one row of another table.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Join {
    /// The other table.
    pub table: String,
    /// Template: what to look for.
    pub key: Template,
    /// Template: where to look for it in the other table; its row names if not given.
    pub on: Option<Template>,
    /// A prefix for the other table's fields, besides its name.
    #[serde(rename = "as")]
    pub alias: Option<String>,
    /// Keeps a row that has no match.
    #[serde(default)]
    pub optional: bool,
    /// The number that means "not set" in the other table, such as -1.
    pub unset: Option<f64>,
    /// The row of the other table that gives each field that is not set.
    pub default_row: Option<String>,
}

/// A row of a curve table, read at the level.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CurveRow {
    /// Template: the curve table.
    pub table: Template,
    /// Template: its row.
    pub row: Template,
}

/// Whether `owner` is a character's id, or has one among its words, as `GA_Knight_Slash` does.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OwnerIs {
    #[default]
    Whole,
    Part,
}

/// The part that the three tables share.
pub(crate) struct Selection<'p> {
    pub key: &'static str,
    pub table: &'p str,
    pub filter: Option<&'p Scalar>,
    pub unset: Option<f64>,
    pub default_row: Option<&'p str>,
    pub split: &'p IndexMap<String, Template>,
    pub joins: &'p [Join],
    pub level: Option<&'p Scalar>,
    pub curves: &'p IndexMap<String, CurveRow>,
    pub columns: &'p IndexMap<String, Scalar>,
}

/// Written out for each table, since serde cannot both flatten and refuse unknown keys.
macro_rules! selects_rows {
    ($key:literal, $(#[$about:meta])* struct $name:ident { $($(#[$doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$about])*
        #[derive(Debug, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            /// The DataTable or sheet, or `Blueprints`.
            table: String,
            /// Formula: the rows to keep.
            #[serde(rename = "where")]
            filter: Option<Scalar>,
            /// The number that means "not set", such as -1.
            unset: Option<f64>,
            /// The row that gives each field that is not set. It is not read as a row of its own.
            default_row: Option<String>,
            /// By field, a pattern such as `GA_{Hero}_{Move}`, whose parts become fields.
            #[serde(default)]
            split: IndexMap<String, Template>,
            #[serde(default)]
            join: Vec<Join>,
            /// Formula: replaces `levels.level` for this table.
            level: Option<Scalar>,
            /// Fields that are read from curve tables.
            #[serde(default)]
            curves: IndexMap<String, CurveRow>,
            /// Formulas: computed fields, for other formulas and later columns.
            #[serde(default)]
            columns: IndexMap<String, Scalar>,
            $($(#[$doc])* pub $field: $kind,)*
        }

        impl $name {
            pub fn selection(&self) -> Selection<'_> {
                Selection {
                    key: $key,
                    table: &self.table,
                    filter: self.filter.as_ref(),
                    unset: self.unset,
                    default_row: self.default_row.as_deref(),
                    split: &self.split,
                    joins: &self.join,
                    level: self.level.as_ref(),
                    curves: &self.curves,
                    columns: &self.columns,
                }
            }
        }
    };
}

selects_rows! {
    "tables.characters",
    /// The table with a row for each character.
    struct CharacterTable {
        /// Template: its id.
        id: Template,
        /// Template: its name.
        name: Template,
        /// Template: its name in Korean.
        name_ko: Option<Template>,
        /// Template: its role.
        role: Option<Template>,
        /// The field or fields that list its skills, where skills do not name their owner.
        skills: Option<Template>,
        /// Formula: its base damage, in place of what `[damage]` makes of its stats.
        base_damage: Option<Scalar>,
        /// Formula: its health.
        hp: Scalar,
        /// Formula: its mana.
        mana: Scalar,
        /// Formula: the mana that it gains each second.
        mana_regen: Scalar,
        /// Formulas: its stats.
        stats: IndexMap<String, Scalar>,
    }
}

selects_rows! {
    "tables.basic",
    /// The table of basic attacks. Rows with one owner and weapon are the swings of one combo.
    struct BasicTable {
        /// False for a game with no basic attacks.
        enabled: bool,
        /// Template: whose it is.
        owner: Template,
        #[serde(default)]
        owner_is: OwnerIs,
        /// Template: the weapon of a row that has no map of weapons.
        weapon: Option<Template>,
        /// The field with a map from weapon to combo, or with the row's montages.
        combos: String,
        /// The field of a combo that lists its montages.
        montages: String,
        /// Template: the section that a row's montage starts at.
        section: Option<Template>,
        /// Formula: what each hit is multiplied by.
        rate: Option<Scalar>,
        /// Formula: the length of a swing that has no montage.
        duration: Option<Scalar>,
        /// Formula: the speed at which the game plays the montages.
        play_rate: Option<Scalar>,
    }
}

selects_rows! {
    "tables.skills",
    /// The table with a row for each skill.
    struct SkillTable {
        /// False for a game with no skills.
        enabled: bool,
        /// Template: its id.
        id: Template,
        /// Template: whose it is.
        owner: Template,
        #[serde(default)]
        owner_is: OwnerIs,
        /// Template: its name.
        name: Template,
        /// Template: its name in Korean.
        name_ko: Option<Template>,
        /// Template: its description.
        description: Template,
        /// Template: its description in Korean.
        description_ko: Option<Template>,
        /// The field whose values fill in the description's `{0}` and `{1}`.
        description_values: String,
        /// Formula: its damage, as a multiple of base damage.
        rate: Scalar,
        /// Formula: its cooldown.
        cooldown: Scalar,
        /// Formula: what it costs.
        mana: Scalar,
        /// Formula: the time before its montages.
        cast_time: Scalar,
        /// Formula: whether it is an ultimate.
        ultimate: Scalar,
        /// The field with its montage or montages.
        montages: String,
        /// Template: the section that its montage starts at.
        section: Option<Template>,
        /// Formula: the speed at which the game plays them.
        play_rate: Option<Scalar>,
        /// Formula: the length of a skill that has no montage.
        duration: Scalar,
        /// The field with the Blueprint that it summons.
        summon_class: String,
        /// Formula: how long its summon stays.
        summon_duration: Scalar,
    }
}
