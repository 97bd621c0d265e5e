//! One side's units sorted into square cells, so that finding those near a place does not cost a look at each.
//!
//! It only narrows a search. No result depends on the cells, so it is no part of the state.

use crate::{Point, UnitId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    low: Point,
    high: Point,
    cell: f64,
    columns: usize,
    rows: usize,
    /// Where each cell's units start in `units`, row by row.
    starts: Vec<u32>,
    units: Vec<UnitId>,
    /// The farthest that any unit's body, or its last move, goes from its centre.
    pub margin: f64,
}

impl Grid {
    pub fn with_room(units: usize) -> Self {
        Self {
            starts: Vec::with_capacity(3 * units + 3),
            units: Vec::with_capacity(units),
            ..Self::default()
        }
    }

    /// Takes each unit with its position and its margin.
    pub fn fill(&mut self, members: impl Iterator<Item = (UnitId, Point, f64)> + Clone) {
        (self.low, self.high, self.margin) =
            (Point::new(f64::MAX, f64::MAX), Point::new(f64::MIN, f64::MIN), 0.0);
        self.units.clear();
        for (id, at, margin) in members.clone() {
            self.low = Point::new(self.low.x.min(at.x), self.low.y.min(at.y));
            self.high = Point::new(self.high.x.max(at.x), self.high.y.max(at.y));
            self.margin = self.margin.max(margin);
            self.units.push(id);
        }
        if self.units.is_empty() {
            return;
        }
        // About one unit to a cell, and never over three cells to a unit.
        let (size, count) = (self.high - self.low, self.units.len() as f64);
        self.cell = (size.x * size.y / count).sqrt().max(size.x.max(size.y) / count).max(1e-6);
        (self.columns, self.rows) =
            ((size.x / self.cell) as usize + 1, (size.y / self.cell) as usize + 1);
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 2, 0);
        for (_, at, _) in members.clone() {
            let cell = self.index(at);
            self.starts[cell + 2] += 1;
        }
        for cell in 2..self.starts.len() {
            self.starts[cell] += self.starts[cell - 1];
        }
        for (id, at, _) in members {
            let next = self.index(at) + 1;
            self.units[self.starts[next] as usize] = id;
            self.starts[next] += 1;
        }
    }

    #[inline]
    fn place(&self, at: Point) -> (usize, usize) {
        let along = |distance: f64, cells: usize| ((distance / self.cell) as usize).min(cells - 1);
        (along(at.x - self.low.x, self.columns), along(at.y - self.low.y, self.rows))
    }

    fn index(&self, at: Point) -> usize {
        let (column, row) = self.place(at);
        row * self.columns + column
    }

    /// Every unit whose centre is within `reach` of the box between two points, and some more.
    #[inline]
    pub fn visit(&self, from: Point, to: Point, reach: f64, mut take: impl FnMut(UnitId)) {
        let low = Point::new(from.x.min(to.x) - reach, from.y.min(to.y) - reach);
        let high = Point::new(from.x.max(to.x) + reach, from.y.max(to.y) + reach);
        if self.units.is_empty()
            || low.x > self.high.x
            || low.y > self.high.y
            || high.x < self.low.x
            || high.y < self.low.y
        {
            return;
        }
        let ((left, bottom), (right, top)) = (self.place(low), self.place(high));
        for row in bottom..=top {
            let cells = row * self.columns;
            let run = self.starts[cells + left] as usize..self.starts[cells + right + 1] as usize;
            self.units[run].iter().copied().for_each(&mut take);
        }
    }

    /// The nearest of the units that `locate` gives a position for. Of two as near, it is the first.
    pub fn nearest(&self, to: Point, locate: impl Fn(UnitId) -> Option<Point>) -> Option<UnitId> {
        if self.units.is_empty() {
            return None;
        }
        let entry =
            Point::new(to.x.clamp(self.low.x, self.high.x), to.y.clamp(self.low.y, self.high.y));
        let (outside, mut reach) = ((to - entry).dot(to - entry), self.cell);
        loop {
            let mut best: Option<(f64, UnitId)> = None;
            self.visit(entry, entry, reach, |id| {
                let found = locate(id).map(|at| ((at - to).dot(at - to), id));
                best = found.filter(|found| best.is_none_or(|best| *found < best)).or(best);
            });
            // Whatever was not visited is at least this far.
            let is_settled =
                best.is_some_and(|(square, _)| square < (outside + reach * reach) * (1.0 - 1e-9));
            if is_settled || reach > self.cell * (self.columns + self.rows) as f64 {
                return best.map(|(_, id)| id);
            }
            reach *= 2.0;
        }
    }
}
