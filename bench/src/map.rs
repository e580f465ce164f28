//! The plain form of a map, from which every side builds its own.

use wallhop::{Cell, Pos};

/// A start and a goal.
pub type Ends = (Pos, Pos);

#[derive(Clone)]
pub struct Map {
    pub rows: usize,
    pub cols: usize,
    pub blocked: Vec<bool>,
    /// What a blocked cell is to wallhop.
    pub obstacle: Cell,
    pub costs: Option<Vec<u8>>,
}

impl Map {
    pub fn square(side: usize, mut blocked: impl FnMut(usize, usize) -> bool) -> Self {
        let blocked = (0..side * side).map(|index| blocked(index / side, index % side)).collect();
        Self { rows: side, cols: side, blocked, obstacle: Cell::Wall, costs: None }
    }

    pub fn index(&self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// The cell's cost with a fraction added that has no short decimal form.
    pub fn fractional_cost(&self, index: usize) -> f64 {
        let whole = self.costs.as_ref().map_or(1, |costs| costs[index]);
        f64::from(whole) + f64::from((index as u32).wrapping_mul(0x9e37_79b9)) / f64::from(u32::MAX)
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    pub fn corners(&self) -> Ends {
        (Pos::new(0, 0), Pos::new(self.rows - 1, self.cols - 1))
    }

    pub fn neighbours(&self, Pos { row, col }: Pos) -> impl Iterator<Item = Pos> {
        let around = [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row + 1, col), (row, col + 1)];
        let inside = around.into_iter().filter(|&(row, col)| row < self.rows && col < self.cols);
        inside.map(|(row, col)| Pos::new(row, col))
    }

    /// An open neighbour of a cell that a walk reaches.
    pub fn beside(&self, pos: Pos) -> Pos {
        self.neighbours(pos).find(|&to| !self.blocked[self.index(to)]).expect("a walk reaches the cell")
    }

    /// The cells that a walk from `start` reaches, in no particular order.
    pub fn component(&self, start: Pos) -> Vec<Pos> {
        let mut closed = self.blocked.clone();
        let mut found = Vec::new();
        let mut waiting = vec![(start.row, start.col)];
        while let Some((row, col)) = waiting.pop() {
            if row < self.rows && col < self.cols && !closed[row * self.cols + col] {
                closed[row * self.cols + col] = true;
                found.push(Pos::new(row, col));
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                waiting.extend([(up, col), (row, left), (row + 1, col), (row, col + 1)]);
            }
        }
        found
    }
}
