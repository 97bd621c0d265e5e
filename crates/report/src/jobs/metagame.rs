//! What players will pick, and what counters what.

use sonmat_lab::Matrix;

use crate::block::{Block, Cell};
use crate::chart::{self, Arrow, Node};
use crate::numbers::percent;
use crate::parts::table;
use crate::words::{Words, say};

/// The picks that the drawing has room for. Of a roster this small, it has them all.
const MOST_DRAWN: usize = 10;
/// An arrow needs a win rate this far above even, and beyond its interval.
const LEAD: f64 = 0.05;

pub(super) fn blocks(matrix: &Matrix, words: &Words) -> Vec<Block> {
    let mut order: Vec<usize> = (0..matrix.ids.len()).collect();
    let key = |own: &usize| (matrix.nash[*own], matrix.against_nash[*own].mean);
    order.sort_by(|x, y| key(y).0.total_cmp(&key(x).0).then(key(y).1.total_cmp(&key(x).1)));
    let picked = order.iter().filter(|own| matrix.nash[**own] > 0.0).count();
    let row = |own: &usize| {
        vec![
            Cell::text(&matrix.ids[*own]),
            Cell::number(percent(matrix.nash[*own], 1), matrix.nash[*own]),
            Cell::rate(matrix.against_nash[*own]),
            Cell::text(matrix.counters[*own].join(", ")),
        ]
    };
    let never = match &matrix.never_picked[..] {
        [] => words.get("matrix-all-picked"),
        ids => say!(words, "matrix-never-picked", ids = words.some_of(ids)),
    };
    vec![
        Block::Heading(words.get("matrix-metagame")),
        Block::Text(
            say!(words, "matrix-picked", picked = picked, all = order.len()) + " " + &never,
        ),
        drawing(matrix, &order[..order.len().min(MOST_DRAWN)], words),
        table(
            words.headers("character pick-share against-mix countered-by"),
            order.iter().map(row),
        ),
        Block::Aside(words.get("matrix-nash-note")),
    ]
}

fn drawing(matrix: &Matrix, shown: &[usize], words: &Words) -> Block {
    let node = |own: &usize| Node {
        label: matrix.ids[*own].clone(),
        share: matrix.nash[*own],
        text: percent(matrix.nash[*own], 0),
    };
    let arrow = |ends: [usize; 2]| {
        let [x, y] = ends.map(|place| shown[place]);
        let (rate, [a, b]) = (matrix.win_rate[x][y], [x, y].map(|own| &matrix.ids[own]));
        let title = say!(words, "matrix-beats", a = a, b = b, rate = percent(rate, 0));
        (rate - 0.5 > LEAD.max(matrix.ci95[x][y])).then_some(Arrow {
            ends,
            strength: 2.0 * rate - 1.0,
            title,
        })
    };
    let arrows: Vec<Arrow> = (0..shown.len())
        .flat_map(|x| (0..shown.len()).map(move |y| [x, y]))
        .filter_map(arrow)
        .collect();
    let nodes: Vec<Node> = shown.iter().map(node).collect();
    let markup =
        chart::ring(&words.get("chart-counters"), &words.get("key-counters"), &nodes, &arrows);
    Block::drawing(markup)
}
