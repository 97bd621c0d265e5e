//! Blocks as text for a terminal.

use comfy_table::{CellAlignment, presets};

use crate::block::{Block, Card, Cell, Style, Table};

/// Text with its control characters made harmless, so that a name cannot move the cursor or forge a line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub(crate) fn render(blocks: &[Block]) -> String {
    let parts = blocks.iter().filter_map(|block| match block {
        Block::Heading(text)
        | Block::Subheading(text)
        | Block::Lead(text)
        | Block::Text(text)
        | Block::Command(crate::block::Cell { text, .. })
        | Block::Aside(text) => Some(printable(text)),
        Block::List(items) => Some(list(items.iter().cloned())),
        Block::Cards(cards) => Some(list(cards.iter().flat_map(Card::lines))),
        Block::Columns(parts) => Some(parts.iter().map(|part| render(part)).collect()),
        Block::Table(rows) => Some(table(rows)),
        Block::Fold { .. } | Block::Board(_) | Block::Chart { .. } => None,
    });
    parts.map(|part| part + "\n").collect::<Vec<_>>().join("\n")
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| format!("  - {}", printable(&item))).collect::<Vec<_>>().join("\n")
}

fn table(content: &Table) -> String {
    let mut table = comfy_table::Table::new();
    table
        .load_style(presets::NOTHING)
        .set_header(content.headers.iter().map(|header| printable(header)));
    table.add_rows(content.rows.iter().map(|row| row.iter().map(cell)));
    for (index, column) in table.column_iter_mut().enumerate() {
        if content.is_numeric(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

fn cell(cell: &Cell) -> String {
    const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
    match cell.order.filter(|_| cell.style == Style::Heat) {
        Some(share) => format!("{} {}", cell.text, SHADES[((share * 5.0) as usize).min(4)]),
        None => printable(&cell.text),
    }
}
