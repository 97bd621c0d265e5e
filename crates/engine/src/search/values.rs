//! What the tree's positions are worth. An exact one's value is worked out from those that follow it, and a rough one's is
//! the mean of the returns through it, since its positions are not truly alike.

use super::tree::{Edge, Node, ROOT, Tree};
use super::{Pick, mixing};
use crate::Time;

/// What comes a second later is this much nearer to even, so that a sure winner does not dawdle, and a loser holds out.
const DISCOUNT: f64 = 5e-5;
/// Each decision costs this much, so that an action which takes no time and does nothing is not as good as any.
const DECISION_COST: f64 = 1e-7;
/// How quickly a pick stops counting toward its node's value, as it falls behind the best.
const SHARPNESS: f64 = 4.0;
/// The rounds of solving a joint choice after each visit, and for the last word at the root.
const ROUNDS: [u32; 2] = [4, 400];
/// A pair of picks counts as what its row and its column suggest, as if that had been seen this often.
const PRIOR_VISITS: f64 = 4.0;
/// A share below this is what is left of a pick that the solver has long given up.
const TRACE: f64 = 0.01;

/// The returns of all rollouts so far.
#[derive(Debug, Default)]
pub(super) struct Returns {
    count: f64,
    sum: f64,
    squares: f64,
    range: Option<[f64; 2]>,
}

impl Returns {
    fn add(&mut self, worth: f64) {
        (self.count, self.sum) = (self.count + 1.0, self.sum + worth);
        self.squares += worth * worth;
        self.range =
            Some(self.range.map_or([worth; 2], |[low, high]| [low.min(worth), high.max(worth)]));
    }

    /// Half of their range.
    pub fn spread(&self) -> f64 {
        self.range.map_or(0.0, |[low, high]| (high - low) / 2.0).max(1e-4)
    }

    fn variance(&self) -> f64 {
        ((self.squares - self.sum * self.sum / self.count) / self.count).max(1e-12)
    }
}

/// What a value is worth at the decision before, which was this many seconds earlier.
fn discounted(value: f64, seconds: f64) -> f64 {
    0.5 + (value - 0.5) / (1.0 + DISCOUNT * seconds) - DECISION_COST
}

impl Tree {
    /// Takes in the return of the rollout under way, which ended at `now`.
    pub(super) fn back_up(&mut self, worth: f64, now: Time) {
        let worth = discounted(worth, (now - self.last_at).seconds());
        self.returns.add(worth);
        for (step, &(node, edge)) in self.path.iter().enumerate() {
            let (edge, next) = (&mut self.edges[edge], self.path.get(step + 1));
            let has_ended = next.is_none() && !self.is_left;
            if has_ended {
                let is_other =
                    edge.ends.0 > 0 && edge.value.is_some_and(|own| (own - worth).abs() > 1e-9);
                self.has_chance |= edge.branches > 0 || is_other;
            }
            // Where the rollout left the exact nodes, its return stands only until the tree knows what follows.
            if has_ended || self.nodes[next.map_or(node, |(next, _)| *next)].is_rough {
                edge.ends = (edge.ends.0 + 1, edge.ends.1 + worth);
            }
            edge.value.get_or_insert(worth);
            self.nodes[node].value.get_or_insert(worth);
        }
        while let Some((node, _)) = self.path.pop() {
            self.revalue(node);
        }
    }

    /// Brings every value up to date with those that follow it, the latest first.
    pub(super) fn sweep(&mut self) {
        (0..self.nodes.len()).rev().for_each(|node| self.revalue(node));
    }

    fn revalue(&mut self, node: usize) {
        for edge in &mut self.edges[self.nodes[node].edges.clone()] {
            let ((mut count, mut sum), mut at) = (edge.ends, edge.first_link);
            while let Some(link) = self.links.get(at as usize) {
                let value = self.nodes[link.node].value.unwrap_or(0.5);
                sum += f64::from(link.count) * discounted(value, link.seconds);
                (count, at) = (count + link.count, link.next);
            }
            if count > 0 {
                edge.value = Some(sum / f64::from(count));
            }
        }
        match &self.nodes[node] {
            own if own.is_joint() => self.solve(node, own.solved, ROUNDS[0]),
            own if own.is_rough => self.nodes[node].value = self.mean_of(own, |_, _| 1.0),
            own => self.nodes[node].value = self.best_of(own),
        }
    }

    /// The mean of a node's edges, each by its visits and by a weight of its value and visits.
    fn mean_of(&self, node: &Node, weight: impl Fn(f64, f64) -> f64) -> Option<f64> {
        let (mut sum, mut weights) = (0.0, 0.0);
        for (value, visits) in self.edges[node.edges.clone()].iter().filter_map(Edge::seen) {
            let weight = visits * weight(value, visits);
            (sum, weights) = (sum + weight * value, weights + weight);
        }
        (weights > 0.0).then(|| sum / weights)
    }

    /// The best edge's value. With chance, the best so far is partly the luckiest, so it is the mean of those that may be as good.
    fn best_of(&self, node: &Node) -> Option<f64> {
        let seen = self.edges[node.edges.clone()].iter().filter_map(Edge::seen);
        let (best, most) =
            seen.max_by(|x, y| (node.sign() * x.0).total_cmp(&(node.sign() * y.0)))?;
        if !self.has_chance {
            return Some(best);
        }
        let noise = self.returns.variance();
        self.mean_of(node, |value, visits| {
            libm::exp(
                -SHARPNESS * (best - value) * (best - value) / (noise / visits + noise / most),
            )
        })
    }

    /// Brings a joint choice's mix and value nearer to the equilibrium of its table.
    fn solve(&mut self, node: usize, after: u32, rounds: u32) {
        self.tabulate(node);
        let Node { picks: [rows, columns], solved, value, .. } = &mut self.nodes[node];
        let (rows, columns) = self.regrets[rows.start..columns.end].split_at_mut(rows.len());
        *solved = after + rounds;
        mixing::improve(&self.table, (rows, columns), after + 1..*solved + 1);
        *value = Some(mixing::value(&self.table, rows, columns));
    }

    /// A cell that has been seen little leans on the means of its row and its column.
    fn tabulate(&mut self, node: usize) {
        let node = &self.nodes[node];
        let (edges, width) = (&self.edges[node.edges.clone()], node.picks[1].len());
        let mean = |edges: &mut dyn Iterator<Item = &Edge>| {
            let values = edges.filter_map(|edge| edge.value);
            let (sum, count) =
                values.fold((0.0, 0.0), |(sum, count), own| (sum + own, count + 1.0));
            (count > 0.0).then(|| sum / count)
        };
        let all = mean(&mut edges.iter()).unwrap_or(0.5);
        self.table.clear();
        for row in edges.chunks(width) {
            self.table.resize(self.table.len() + width, mean(&mut row.iter()).unwrap_or(all));
        }
        let prior = if self.has_chance { PRIOR_VISITS } else { 0.0 };
        for column in 0..width {
            let shift =
                mean(&mut edges[column..].iter().step_by(width)).map_or(0.0, |own| own - all);
            for (cell, edge) in self.table.iter_mut().zip(edges).skip(column).step_by(width) {
                *cell += shift;
                if let Some((value, visits)) = edge.seen() {
                    *cell += (value - *cell) * visits / (visits + prior);
                }
            }
        }
    }

    /// Solves a joint root afresh. It lists each pick with its value against the rival's mix, and gives the place of one drawn.
    pub(super) fn draw_at_root(&mut self, tried: &mut Vec<(Pick, f64)>) -> usize {
        self.sweep();
        self.solve(ROOT, 0, ROUNDS[1]);
        let [rows, columns] = &self.nodes[ROOT].picks;
        let (rows, columns) = self.regrets[..columns.end].split_at_mut(rows.len());
        for (pick, cells) in self.picks.iter().zip(self.table.chunks(columns.len())) {
            tried
                .push((*pick, columns.iter().zip(cells).map(|(own, cell)| own.share * cell).sum()));
        }
        rows.iter_mut().filter(|own| own.share < TRACE).for_each(|own| own.share = 0.0);
        let total: f64 = rows.iter().map(|own| own.share).sum();
        self.has_drawn = true;
        mixing::draw(rows, 0.0, total * self.rolls.roll())
    }
}

impl Edge {
    fn seen(&self) -> Option<(f64, f64)> {
        Some((self.value?, self.visits.into()))
    }
}
