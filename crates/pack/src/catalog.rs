//! What a pack says for reports to use. None of it changes a fight.

use serde::Serialize;
use sonmat_diagnostics::Language;
use sonmat_diagnostics::Place;
use sonmat_engine::{SkillId, UnitKind};

/// A text in English, or in the data's own language, and perhaps in Korean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Label {
    /// The text for every language that has none of its own.
    pub default: String,
    /// The Korean text.
    pub korean: Option<String>,
}

/// A unit as a designer sees it.
#[derive(Clone, Debug, Default)]
pub struct UnitInfo {
    /// Its name; its id where it has none.
    pub name: Label,
    /// Its role.
    pub role: Option<String>,
    /// Whether it is a character to rank. Summons are not, unless they say so.
    pub ranked: bool,
    /// The basic combo to rank; the best if not given.
    pub basic: Option<SkillId>,
    /// Whether its burst has its ultimate.
    pub ultimate: UltimateUse,
    /// The skills that come before the ultimate in the burst.
    pub ultimate_after: Vec<SkillId>,
    /// What it brings besides damage, if that has been rated.
    pub utility: Option<Utility>,
    /// The designer's notes.
    pub notes: Label,
    /// 1 for a base form, and one more for each evolution.
    pub stage: u16,
    /// Its next form, and the level for it.
    pub evolution: Option<(UnitKind, u16)>,
}

/// Ratings from 0 to 5 or so, which add up to at most 20.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[allow(missing_docs, reason = "each field is the rating of that name")]
pub struct Utility {
    pub control: f64,
    pub survival: f64,
    pub mobility: f64,
    pub team: f64,
    /// A rating that is not broken down into the four.
    pub other: f64,
}

impl Utility {
    /// The highest total.
    pub const MAX: f64 = 20.0;

    /// The sum of the ratings.
    pub fn total(&self) -> f64 {
        self.control + self.survival + self.mobility + self.team + self.other
    }
}

/// Whether a burst has the ultimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum UltimateUse {
    /// If it deals damage, or changes its user's stats.
    #[default]
    Auto,
    /// Never.
    Drop,
    /// Always.
    Force,
}

/// A skill as a designer sees it.
#[derive(Clone, Debug)]
pub struct SkillInfo {
    /// Its name; its id where it has none.
    pub name: Label,
    /// What it does, in words.
    pub description: Label,
    /// Its place in a kit.
    pub usage: SkillUse,
    /// The stage of evolution that opens it.
    pub tier: u16,
    /// Whether it is an attack, where the pack says; otherwise its actions decide.
    pub attack: Option<bool>,
    /// The weapon of a basic combo.
    pub weapon: Option<String>,
    /// The rule by which an import told attack from utility.
    pub evidence: Option<String>,
    /// The notify that met that rule.
    pub evidence_notify: Option<String>,
    /// Whether its hits' times are a guess.
    pub hits_assumed: bool,
    /// A cast time that lies inside the timeline, which only the sheet adds.
    pub hold: f64,
    /// A cancel window that is in the source data, and not in use.
    pub unused_cancel_at: Option<f64>,
}

/// A skill's place in a kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillUse {
    /// A swing of a basic combo, which fills the time between skills.
    Basic,
    /// An ordinary skill.
    Skill,
    /// Used once, in the burst.
    Ultimate,
    /// Refills what basic attacks spend.
    Reload,
    /// In the kit, and left out of every figure.
    Unused,
}

/// Where an imported value came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Provenance {
    /// The file.
    pub file: String,
    /// The line.
    pub line: Option<u32>,
    /// In a workbook, the cell, such as `Units!C4`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<String>,
    /// The table or asset.
    pub table: Option<String>,
    /// The row.
    pub row: Option<String>,
    /// The field, or the profile's setting.
    pub field: Option<String>,
    /// The source's value over the pack's, where the one follows the other in proportion.
    pub scale: Option<f64>,
    /// Added after scaling: the source's value is the pack's times `scale`, plus this.
    #[serde(skip)]
    pub offset: f64,
    /// Whether the field may be an integer in the game, and so takes only whole numbers.
    #[serde(skip)]
    pub is_whole: bool,
}

impl Provenance {
    /// The row that this field is in.
    pub fn whole_row(self) -> Self {
        let field = self.field.filter(|_| self.table.is_none());
        Self { field, scale: None, offset: 0.0, is_whole: false, ..self }
    }

    /// Where a message about it points.
    pub fn place(&self) -> Place {
        let mut place = Place::file(&self.file);
        (place.line, place.cell) = (self.line, self.cell.clone());
        place
    }

    /// Turns the provenance of `value` into that of `value * factor + addend`.
    pub fn through(self, factor: f64, addend: f64) -> Self {
        let scale = self.scale.map(|scale| scale / factor).filter(|scale| scale.is_finite());
        Self { scale, offset: scale.map_or(0.0, |scale| self.offset - addend * scale), ..self }
    }
}

impl Label {
    #[doc(hidden)]
    pub fn new(default: String, korean: Option<String>) -> Self {
        Self { default, korean }
    }

    /// The text for readers of a language.
    pub fn get(&self, language: Language) -> &str {
        self.korean.as_deref().filter(|_| language == Language::Korean).unwrap_or(&self.default)
    }
}
