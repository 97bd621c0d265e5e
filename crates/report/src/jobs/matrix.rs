//! The result of `sonmat matrix`.

use sonmat_lab::Matrix;
use sonmat_pack::Language;

use super::{Summary, draws_note, undecided};
use crate::block::{Block, Cell, Style, Table};
use crate::numbers::{fixed, percent};
use crate::words::{Words, say};

/// How many of those that dominate one are named.
const NAMED: usize = 5;

impl Summary {
    /// A heat map of win rates, strongest first.
    pub fn of_matrix(matrix: &Matrix, language: Language) -> Self {
        let words = Words::new(language);
        let mut order: Vec<usize> = (0..matrix.ids.len()).collect();
        order.sort_by(|x, y| matrix.overall[*y].total_cmp(&matrix.overall[*x]));
        let row = |(place, &row): (usize, &usize)| {
            let heat = |column: &usize| {
                let rate = matrix.win_rate[row][*column];
                Cell { style: Style::Heat, ..Cell::number(fixed(rate * 100.0, 0), rate) }
            };
            [
                Cell::plain(place as f64 + 1.0),
                Cell::text(&matrix.ids[row]),
                Cell::share(matrix.overall[row]),
            ]
            .into_iter()
            .chain(order.iter().map(heat))
            .collect()
        };
        let headers = words
            .headers("rank character overall")
            .into_iter()
            .chain((1..=order.len()).map(|place| place.to_string()))
            .collect();
        let error = matrix.ci95.iter().flatten().copied().fold(0.0, f64::max);
        let dominated = matrix.dominated.iter().map(|weak| {
            let by: Vec<&str> = weak
                .by
                .iter()
                .take(NAMED)
                .map(String::as_str)
                .chain((weak.by.len() > NAMED).then_some("…"))
                .collect();
            say!(words, "matrix-dominated-by", id = &weak.id, by = by.join(", "))
        });
        let sharpness = if error > 0.0 {
            say!(words, "matrix-error", error = percent(error, 1))
        } else {
            words.get("matrix-exact")
        };
        let mut pairs: Vec<_> = (0..order.len())
            .flat_map(|row| (row + 1..order.len()).map(move |column| (row, column)))
            .collect();
        pairs.sort_by(|x, y| matrix.draws[y.0][y.1].total_cmp(&matrix.draws[x.0][x.1]));
        let drawn = pairs.into_iter().filter_map(|(row, column)| {
            let who = say!(words, "versus", a = &matrix.ids[row], b = &matrix.ids[column]);
            undecided(&words, &who, matrix.undecided(row, column))
        });
        let player = matrix.policy.as_ref().map_or_else(
            || words.get("matrix-own"),
            |name| say!(words, "player-setting", name = name),
        );
        let mut blocks = vec![
            Block::Table(Table { headers, rows: order.iter().enumerate().map(row).collect() }),
            Block::Aside(format!("{} {player} {sharpness}", words.get("matrix-note"))),
            Block::Heading(words.get("matrix-dominated")),
            if matrix.dominated.is_empty() {
                Block::Text(words.get("matrix-none-dominated"))
            } else {
                Block::List(dominated.collect())
            },
        ];
        blocks.splice(
            2..2,
            draws_note(&words, drawn.collect())
                .into_iter()
                .chain(super::metagame::blocks(matrix, &words)),
        );
        Self { title: words.get("matrix-title"), blocks, language }
    }
}
