//! Blocks as one HTML page. `maud` escapes every text; only the project's own style and script go in as they are.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use sonmat_pack::Language;

use crate::block::{Block, Cell, Document, Style, Table};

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
                    section .overview { (blocks(overview)) }
                    @for document in documents {
                        section #(document.id) { h2 { (document.title) } (blocks(&document.blocks)) }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn blocks(list: &[Block]) -> Markup {
    html! {
        @for block in list {
            @match block {
                Block::Heading(text) => h3 { (text) },
                Block::Subheading(text) => h4 { (text) },
                Block::Text(text) => p { (text) },
                Block::Aside(text) => p .aside { (text) },
                Block::List(items) => ul { @for item in items { li { (item) } } },
                Block::Table(content) => (table(content)),
                Block::Fold { id, title, summary, blocks: inner } => details #(id) {
                    summary { strong { (title) } " " span { (summary) } }
                    div { (blocks(inner)) }
                },
            }
        }
    }
}

fn table(content: &Table) -> Markup {
    let numeric: Vec<bool> =
        (0..content.headers.len()).map(|column| content.is_numeric(column)).collect();
    html! {
        div .scroll {
            table {
                thead { tr { @for (header, numeric) in content.headers.iter().zip(&numeric) { th class=[numeric.then_some("n")] { (header) } } } }
                tbody {
                    @for row in &content.rows {
                        tr { @for (entry, numeric) in row.iter().zip(&numeric) { td class=[numeric.then_some("n")] data-order=[entry.order] { (cell(entry)) } } }
                    }
                }
            }
        }
    }
}

fn cell(cell: &Cell) -> Markup {
    let content = html! {
        @match cell.style {
            Style::Tier(tier) => span .tier data-tier=(tier) { (cell.text) },
            Style::Code => code { (cell.text) },
            Style::Text | Style::Number => (cell.text),
        }
    };
    html! { @if let Some(anchor) = &cell.link { a href={ "#" (anchor) } { (content) } } @else { (content) } }
}
