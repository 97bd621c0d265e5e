//! `[tables]`: where characters, basic attacks and skills are found.
//!
//! A `Scalar` is a formula on a row, a `Template` is text with `{field}` in it, and a `String` names a field.

use indexmap::IndexMap;
use serde::Deserialize;
use sonmat_tables::Scalar;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tables {
    pub characters: CharacterTable,
    pub basic: BasicTable,
    pub skills: SkillTable,
}

/// One template, or several of which the first that gives a text counts.
#[derive(Debug, Deserialize)]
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Join {
    pub table: String,
    /// What to look for.
    pub key: Template,
    /// Where to look for it in the other table; its row names if not given.
    pub on: Option<Template>,
    /// A prefix for the other table's fields, besides its name.
    #[serde(rename = "as")]
    pub alias: Option<String>,
    #[serde(default)]
    pub optional: bool,
}

/// The part that the three tables share.
pub(crate) struct Selection<'p> {
    pub key: &'static str,
    pub table: &'p str,
    pub filter: Option<&'p Scalar>,
    pub joins: &'p [Join],
    pub columns: &'p IndexMap<String, Scalar>,
}

/// Written out for each table, since serde cannot both flatten and refuse unknown keys.
macro_rules! selects_rows {
    ($key:literal, struct $name:ident { $($field:ident: $kind:ty,)* }) => {
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            table: String,
            #[serde(rename = "where")]
            filter: Option<Scalar>,
            #[serde(default)]
            join: Vec<Join>,
            #[serde(default)]
            columns: IndexMap<String, Scalar>,
            $(pub $field: $kind,)*
        }

        impl $name {
            pub fn selection(&self) -> Selection<'_> {
                Selection { key: $key, table: &self.table, filter: self.filter.as_ref(), joins: &self.join, columns: &self.columns }
            }
        }
    };
}

selects_rows! {
    "tables.characters",
    struct CharacterTable {
        id: Template,
        name: Template,
        name_ko: Option<Template>,
        role: Option<Template>,
        base_damage: Option<Scalar>,
        hp: Scalar,
        mana: Scalar,
        mana_regen: Scalar,
        stats: IndexMap<String, Scalar>,
    }
}

selects_rows! {
    "tables.basic",
    struct BasicTable {
        enabled: bool,
        owner: Template,
        combos: String,
        montages: String,
    }
}

selects_rows! {
    "tables.skills",
    struct SkillTable {
        enabled: bool,
        id: Template,
        owner: Template,
        name: Template,
        name_ko: Option<Template>,
        description: Template,
        description_ko: Option<Template>,
        description_values: String,
        rate: Scalar,
        cooldown: Scalar,
        mana: Scalar,
        cast_time: Scalar,
        ultimate: Scalar,
        montages: String,
        duration: Scalar,
        summon_class: String,
        summon_duration: Scalar,
    }
}
