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

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    pub fn corners(&self) -> Ends {
        (Pos::new(0, 0), Pos::new(self.rows - 1, self.cols - 1))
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
