//! Blocks as Markdown. Every character that could start markup is escaped, so a name stays a name.

use crate::block::{Block, Card, Cell, Style, Table};

pub(crate) fn document(title: &str, blocks: &[Block]) -> String {
    format!("# {}\n\n{}", escape(title), render(blocks, 2))
}

/// `level` is that of a heading.
pub(crate) fn render(blocks: &[Block], level: usize) -> String {
    let heading = |level: usize, text: &str| format!("{} {}\n", "#".repeat(level), escape(text));
    let list = |items: &mut dyn Iterator<Item = String>| {
        items.map(|item| format!("- {item}\n")).collect::<String>()
    };
    let parts = blocks.iter().filter_map(|block| match block {
        Block::Heading(text) => Some(heading(level, text)),
        Block::Subheading(text) => Some(heading(level + 1, text)),
        Block::Text(text) | Block::Aside(text) | Block::Lead(text) => Some(line(text) + "\n"),
        Block::List(items) => Some(list(&mut items.iter().map(|item| line(item)))),
        Block::Table(content) => Some(table(content)),
        // Indented, since no text can end such a block.
        Block::Command(line) => Some(format!("    {}\n", crate::printable(&line.text))),
        Block::Cards(cards) => {
            Some(list(&mut cards.iter().flat_map(Card::lines).map(|item| line(&item))))
        }
        Block::Columns(parts) => {
            Some(parts.iter().map(|part| render(part, level)).collect::<Vec<_>>().join("\n"))
        }
        Block::Fold { title, blocks, .. } => {
            Some(format!("{}\n{}", heading(level + 1, title), render(blocks, level + 1)))
        }
        Block::Board(tiers) => {
            let names = |cells: &[Cell]| {
                cells.iter().map(|cell| escape(&cell.text)).collect::<Vec<_>>().join(", ")
            };
            Some(list(
                &mut tiers.iter().map(|(tier, cells)| format!("**{tier}**: {}", names(cells))),
            ))
        }
        // Lines of text in a list stand in for a drawing, where it has them.
        Block::Chart { text, .. } => {
            (!text.is_empty()).then(|| list(&mut text.iter().map(|item| line(item))))
        }
    });
    parts.collect::<Vec<_>>().join("\n")
}

fn table(content: &Table) -> String {
    let row = |cells: &mut dyn Iterator<Item = String>| {
        cells.fold("|".to_owned(), |row, cell| format!("{row} {cell} |")) + "\n"
    };
    let rule = (0..content.headers.len())
        .map(|column| if content.is_numeric(column) { "---:" } else { "---" }.to_owned());
    let cell = |cell: &Cell| {
        let text = cell.text.split('\n').map(escape).collect::<Vec<_>>().join("<br>");
        if matches!(cell.style, Style::Tier(_)) { format!("**{text}**") } else { text }
    };
    let body = content.rows.iter().map(|cells| row(&mut cells.iter().map(cell)));
    [row(&mut content.headers.iter().map(|header| escape(header))), row(&mut { rule })]
        .into_iter()
        .chain(body)
        .collect()
}

/// Text that starts a line, where more characters have a meaning.
fn line(text: &str) -> String {
    let text = escape(text.trim());
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (number, rest) = text.split_at(digits);
    let starts_list = if digits == 0 {
        rest.starts_with(['-', '+', '='])
    } else {
        rest.starts_with(". ") || rest.starts_with(") ")
    };
    if starts_list { format!("{number}\\{rest}") } else { text }
}

fn escape(text: &str) -> String {
    let (mut escaped, chars): (String, Vec<char>) =
        (String::new(), crate::printable(text).chars().collect());
    for (index, &c) in chars.iter().enumerate() {
        let around = [index.checked_sub(1), Some(index + 1)]
            .map(|index| index.and_then(|index| chars.get(index)));
        match c {
            // Between letters, an underscore is no emphasis.
            '_' if around.iter().all(|c| c.is_some_and(|c| c.is_alphanumeric())) => {}
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '#' | '~' | '&' | '$' | '!' => {
                escaped.push('\\')
            }
            // Hosts make links of addresses and mentions even when escaped; a word joiner, which has no width, stops that.
            '.' if escaped.to_lowercase().ends_with("www") => escaped.push('\u{2060}'),
            '/' if around[0] == Some(&':') => escaped.push('\u{2060}'),
            _ if around[0] == Some(&'@') => escaped.push('\u{2060}'),
            _ => {}
        }
        escaped.push(c);
    }
    escaped
}
