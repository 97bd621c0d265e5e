//! A report's content, apart from its medium. Every `String` here is plain text.

use sonmat_lab::Estimate;
use sonmat_lab::model::{Replay, Tier};

use crate::numbers::{self, NONE};

/// A line with this many words is a phrase, and not a name.
const PHRASE_WORDS: usize = 4;

/// One of a report's documents.
pub(crate) struct Document {
    /// Its anchor, and its file's name.
    pub id: &'static str,
    pub title: String,
    pub blocks: Vec<Block>,
}

pub(crate) enum Block {
    Heading(String),
    Subheading(String),
    /// The one sentence to read first.
    Lead(String),
    Text(String),
    /// Method and caveats, in a quieter voice.
    Aside(String),
    List(Vec<String>),
    Table(Table),
    /// A command to paste into a shell.
    Command(Cell),
    /// The answers of the first screen.
    Cards(Vec<Card>),
    /// Parts that stand side by side where there is room.
    Columns(Vec<Vec<Block>>),
    /// Names, tier by tier.
    Board(Vec<(Tier, Vec<Cell>)>),
    /// A drawing, and what to say where there can be none.
    Chart {
        markup: maud::Markup,
        text: Vec<String>,
    },
    /// A part that starts closed where it can, so that a long roster stays readable.
    Fold {
        id: String,
        title: String,
        summary: String,
        blocks: Vec<Block>,
    },
}

impl Block {
    /// A chart that Markdown leaves out.
    pub fn drawing(markup: maud::Markup) -> Self {
        Self::Chart { markup, text: Vec::new() }
    }
}

pub(crate) struct Card {
    /// Its class in the style sheet.
    pub kind: &'static str,
    pub question: String,
    /// Each with a line or two about it.
    pub answers: Vec<(Cell, Vec<String>)>,
    /// What to say after them, or in their place.
    pub remark: Option<String>,
}

impl Card {
    /// For a medium that has no layout.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let answers = self.answers.iter().map(|(name, details)| match details.is_empty() {
            true => name.text.clone(),
            false => format!("{} ({})", name.text, details.join("; ")),
        });
        answers.chain(self.remark.clone()).map(|answer| format!("{}: {answer}", self.question))
    }
}

pub(crate) struct Table {
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Default)]
pub(crate) struct Cell {
    pub text: String,
    pub style: Style,
    /// What it sorts by, if not its text.
    pub order: Option<f64>,
    /// The anchor of the fold that explains it.
    pub link: Option<String>,
    /// What it leads to in the studio.
    pub opens: Option<Opens>,
}

#[derive(Clone)]
pub(crate) enum Opens {
    /// The row or the cell at an address.
    Source(String),
    Fight(Box<Replay>),
    /// A character's rotation against the dummy.
    Rotation(String),
    /// The changes of the proposal at this place in the list, to try.
    Proposal(usize),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Style {
    #[default]
    Text,
    Number,
    Code,
    Tier(Tier),
    /// A share from 0 to 1, coloured by its distance from even.
    Heat,
    /// As `Heat` for a clear rate, with whether it is at the expected level.
    Clear(bool),
    Passed,
    Failed,
}

impl Table {
    /// Whether a column holds numbers, which are set flush right.
    pub fn is_numeric(&self, column: usize) -> bool {
        self.rows
            .iter()
            .any(|row| matches!(row[column].style, Style::Number | Style::Heat | Style::Clear(_)))
    }

    /// Whether a column holds phrases, which need room for more than a word a line.
    pub fn is_prose(&self, column: usize) -> bool {
        let is_phrase = |line: &str| line.split_whitespace().count() >= PHRASE_WORDS;
        self.rows.iter().any(|row| row[column].text.lines().any(is_phrase))
    }

    /// Drops the columns that say nothing for this data.
    pub fn without_empty_columns(mut self) -> Self {
        let says_something = |column: &usize| {
            self.rows.iter().any(|row| !["", NONE].contains(&row[*column].text.as_str()))
        };
        let kept: Vec<usize> = (0..self.headers.len()).filter(says_something).collect();
        self.headers = kept.iter().map(|column| self.headers[*column].clone()).collect();
        self.rows = self
            .rows
            .iter()
            .map(|row| kept.iter().map(|column| row[*column].clone()).collect())
            .collect();
        self
    }
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn code(text: impl Into<String>) -> Self {
        Self { style: Style::Code, ..Self::text(text) }
    }

    pub fn number(text: String, value: f64) -> Self {
        Self { text, style: Style::Number, order: Some(value), ..Self::default() }
    }

    /// A number with one decimal, such as a DPS figure or a time.
    pub fn decimal(value: f64) -> Self {
        Self::number(numbers::fixed(value, 1), value)
    }

    pub fn change(value: f64) -> Self {
        Self::number(numbers::signed(value, 1), value)
    }

    pub fn plain(value: f64) -> Self {
        Self::number(numbers::trimmed(value), value)
    }

    pub fn share(value: f64) -> Self {
        Self::number(numbers::percent(value, 0), value)
    }

    pub fn estimate(value: Estimate) -> Self {
        Self::number(numbers::estimate(value, 1), value.mean)
    }

    pub fn rate(value: Estimate) -> Self {
        Self::number(numbers::rate(value), value.mean)
    }

    /// A difference of two rates.
    pub fn points(value: Estimate) -> Self {
        Self::number(numbers::points(value), value.mean)
    }

    pub fn times(value: f64) -> Self {
        Self::number(format!("×{}", numbers::fixed(value, 2)), value)
    }

    pub fn tier(tier: Tier) -> Self {
        Self {
            style: Style::Tier(tier),
            order: Some(-f64::from(tier as u8)),
            ..Self::text(tier.to_string())
        }
    }

    pub fn or_none(cell: Option<Self>) -> Self {
        cell.unwrap_or_else(|| Self::text(NONE))
    }

    /// For text that stands for an amount, such as `30 Mana`.
    pub fn sorted_by(self, order: f64) -> Self {
        Self { order: Some(order), ..self }
    }

    pub fn opening(self, opens: Opens) -> Self {
        Self { opens: Some(opens), ..self }
    }

    pub fn address(address: &str) -> Self {
        Self::code(address).opening(Opens::Source(address.to_owned()))
    }

    pub fn linked(self, anchor: String) -> Self {
        Self { link: Some(anchor), ..self }
    }
}
