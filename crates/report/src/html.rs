//! Blocks as one HTML page. `maud` escapes every text; only the project's own style and script go in as they are.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use sonmat_pack::Language;

use crate::block::{Block, Cell, Document, Opens, Style, Table};
use crate::words::Words;

const SCRIPT: &str =
    concat!(include_str!("../assets/sorting.js"), include_str!("../assets/report.js"));
const STYLE: &str = include_str!("../assets/report.css");

pub(crate) fn page(
    title: &str,
    language: Language,
    overview: &[Block],
    documents: &[Document],
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(crate::words::code(language)) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header {
                    h1 { a href="#top" { (title) } }
                    nav { @for document in documents { a href={ "#" (document.id) } { (document.title) } } }
                }
                main #top {
                    section .overview { (Html::PAGE.blocks(overview)) }
                    @for document in documents {
                        section #(document.id) { h2 { (document.title) } (Html::PAGE.blocks(&document.blocks)) }
                    }
                }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    text_of(page)
}

pub(crate) fn text_of(markup: Markup) -> String {
    // Escaping leaves control characters, which HTML forbids.
    markup.into_string().replace(|c: char| c.is_control() && c != '\n', " ")
}

/// Draws blocks for a page of their own, or for the studio.
pub(crate) struct Html<'w> {
    /// The studio's labels. It has buttons where a page has commands, and fills a fold when that is opened.
    pub buttons: Option<&'w Words>,
}

struct Column<'t> {
    header: &'t str,
    is_numeric: bool,
    is_prose: bool,
}

impl Html<'_> {
    const PAGE: Self = Self { buttons: None };

    pub fn blocks(&self, list: &[Block]) -> Markup {
        html! {
            @for block in list {
                @match block {
                    Block::Heading(text) => h3 { (text) },
                    Block::Subheading(text) => h4 { (text) },
                    Block::Lead(text) => p .lead { (text) },
                    Block::Text(text) => p { (text) },
                    Block::Chart { markup, .. } => (markup),
                    Block::Board(tiers) => div .board {
                        @for (tier, names) in tiers { (self.cell(&Cell::tier(*tier))) div { @for name in names { span { (self.cell(name)) } } } }
                    },
                    Block::Aside(text) => p .aside { (text) },
                    Block::List(items) => ul { @for item in items { li { (item) } } },
                    Block::Table(content) => (self.table(content)),
                    Block::Command(line) if self.buttons.is_some() => p { (self.cell(line)) },
                    Block::Command(line) => pre { code { (line.text) } },
                    Block::Columns(parts) => div .columns { @for part in parts { div { (self.blocks(part)) } } },
                    Block::Cards(cards) => div .answers {
                        @for card in cards {
                            article class=(card.kind) {
                                h3 { (card.question) }
                                @for (name, details) in &card.answers { p { strong { (self.cell(name)) } @for line in details { span { (line) } } } }
                                @if let Some(remark) = &card.remark { p .remark { (remark) } }
                            }
                        }
                    },
                    Block::Fold { id, title, summary, blocks: inner } => details #(id) {
                        summary { strong { (title) } " " span { (summary) } }
                        div .folded { @if self.buttons.is_none() { (self.blocks(inner)) } }
                    },
                }
            }
        }
    }

    fn table(&self, content: &Table) -> Markup {
        let columns: Vec<Column<'_>> = (content.headers.iter().enumerate())
            .map(|(index, header)| {
                let is_numeric = content.is_numeric(index);
                Column { header, is_numeric, is_prose: !is_numeric && content.is_prose(index) }
            })
            .collect();
        let figures = columns.iter().filter(|column| column.is_numeric).count();
        // On a phone, a table that is read row by row has a card for each. One of figures is read down its columns.
        let has_cards =
            columns.iter().any(|column| column.is_prose) && figures * 3 <= columns.len();
        html! {
            div .scroll .narrow[columns.len() <= 3 && figures > 0] .cards[has_cards] {
                table {
                    thead {
                        tr { @for column in &columns { th class=[column.is_numeric.then_some("n")] { button type="button" { (column.header) } } } }
                    }
                    tbody { @for row in &content.rows { tr { @for (entry, column) in row.iter().zip(&columns) { (self.entry_of(entry, column, has_cards)) } } } }
                }
            }
        }
    }

    fn entry_of(&self, entry: &Cell, column: &Column<'_>, is_on_card: bool) -> Markup {
        let heat = entry.order.filter(|_| matches!(entry.style, Style::Heat | Style::Clear(_)));
        let class = match (heat, entry.style) {
            (Some(share), Style::Clear(true)) => {
                Some(if share > 0.5 { "n heat cold expected" } else { "n heat hot expected" })
            }
            (Some(share), style) => Some(if (share > 0.5) == (style == Style::Heat) {
                "n heat hot"
            } else {
                "n heat cold"
            }),
            (None, _) => column.is_numeric.then_some("n").or(column.is_prose.then_some("prose")),
        };
        let strength = heat.map(|share| format!("--strength:{:.0}%", (share - 0.5).abs() * 150.0));
        // A script would not read Rust's `inf` as a number.
        let order = entry.order.map(|order| (order as f32).clamp(f32::MIN, f32::MAX));
        let label = is_on_card.then_some(column.header);
        html! { td class=[class] style=[strength] data-order=[order] data-label=[label] { (self.cell(entry)) } }
    }

    pub fn cell(&self, cell: &Cell) -> Markup {
        let content = html! {
            @match cell.style {
                Style::Tier(tier) => span .tier data-tier=(tier) { (cell.text) },
                Style::Code => code { (cell.text) },
                Style::Passed => span .passed { (cell.text) },
                Style::Failed => span .failed { (cell.text) },
                Style::Text | Style::Number | Style::Heat | Style::Clear(_) => (cell.text),
            }
        };
        match (self.buttons.zip(cell.opens.as_ref()), &cell.link) {
            (Some((words, opens)), _) => button(words, opens, content),
            (None, Some(anchor)) => html! { a href={ "#" (anchor) } { (content) } },
            (None, None) => content,
        }
    }
}

fn button(words: &Words, opens: &Opens, content: Markup) -> Markup {
    html! {
        @match opens {
            Opens::Source(address) => button .source type="button" data-source=(address) title=(words.get("open-source")) { (content) },
            Opens::Fight(replay) => button type="button" data-fight=[serde_json::to_string(replay).ok()] { (words.get("open-fight")) },
            Opens::Rotation(id) => button type="button" data-fight=(serde_json::json!({"rotation": id})) { (words.get("open-fight")) },
            Opens::Proposal(place) => { (content) "\n" button type="button" data-proposal=(place) { (words.get("open-proposal")) } },
        }
    }
}
