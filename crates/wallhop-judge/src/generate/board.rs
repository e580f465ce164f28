//! A case in the making: what generators lay out, the shrinker cuts down and a problem writes.

use wallhop::Pos;

use super::probe;
use crate::input::Legend;
use crate::movement::Offset;
use crate::problem::{Ends, Problem};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub blocked: Vec<bool>,
    pub starts: Vec<Pos>,
    pub goal: Pos,
    pub budget: usize,
}

impl Board {
    /// A board from the top left to the bottom right.
    pub fn from_fn((rows, cols): (usize, usize), budget: usize, blocked: impl FnMut(Pos) -> bool) -> Self {
        let (starts, goal) = (vec![Pos::new(0, 0)], Pos::new(rows - 1, cols - 1));
        let mut board = Self { rows, cols, blocked: Vec::new(), starts, goal, budget };
        board.blocked = board.positions().map(blocked).collect();
        board
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    pub fn index(&self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    pub fn position(&self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    pub fn is_blocked(&self, pos: Pos) -> bool {
        self.blocked[self.index(pos)]
    }

    pub fn set(&mut self, pos: Pos, blocked: bool) {
        let index = self.index(pos);
        self.blocked[index] = blocked;
    }

    /// Where a move leads, if that is on the board.
    pub fn moved(&self, pos: Pos, (down, right): Offset) -> Option<Pos> {
        let to = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
        (to.row < self.rows && to.col < self.cols).then_some(to)
    }

    pub fn open_corners(&mut self) {
        self.set(Pos::new(0, 0), false);
        self.set(Pos::new(self.rows - 1, self.cols - 1), false);
    }

    /// Changes what the problem would not allow, given a size that it does.
    pub fn make_legal(&mut self, problem: &Problem) {
        let bounds = &problem.bounds;
        self.budget = self.budget.clamp(*bounds.budget.start(), *bounds.budget.end());
        match bounds.ends {
            Ends::Corners | Ends::CornersMayBeBlocked => {
                (self.starts, self.goal) = (vec![Pos::new(0, 0)], self.position(self.cells() - 1));
                if bounds.ends == Ends::Corners {
                    self.open_corners();
                }
            }
            Ends::Anywhere => {
                if self.starts[0] == self.goal {
                    self.goal = self.position((self.index(self.goal) + 1) % self.cells());
                }
                self.set(self.starts[0], false);
                self.set(self.goal, false);
            }
            Ends::Sources => {
                let starts = std::mem::take(&mut self.starts);
                self.starts = starts.into_iter().filter(|&start| !self.is_blocked(start)).collect();
            }
        }
        if bounds.always_has_route && probe::score(problem, self, probe::Flaw::None).is_none() {
            self.open_diagonal();
        }
        (bounds.mend)(self);
    }

    /// Opens the staircase that lies nearest to the straight line between the corners.
    fn open_diagonal(&mut self) {
        let moves = self.rows + self.cols - 2;
        for step in 1..moves {
            let row = step * (self.rows - 1) / moves;
            self.set(Pos::new(row, step - row), false);
        }
    }

    /// Lines of one character a cell.
    pub fn packed(&self, legend: Legend) -> String {
        self.lines(legend, "").map(|line| line + "\n").collect()
    }

    /// Lines with a space between cells.
    pub fn spaced(&self, legend: Legend) -> String {
        self.lines(legend, " ").map(|line| line + "\n").collect()
    }

    /// A JSON list of rows.
    pub fn table(&self, legend: Legend) -> String {
        format!("[[{}]]", self.lines(legend, ",").collect::<Vec<_>>().join("],["))
    }

    /// Drawn lines, with these letters on the start and the goal.
    pub fn marked(&self, markers: [u8; 2]) -> String {
        let mut text = self.packed(Legend::DRAWN);
        for (pos, marker) in [self.starts[0], self.goal].into_iter().zip(markers) {
            let at = self.index(pos) + pos.row;
            text.replace_range(at..=at, &char::from(marker).to_string());
        }
        text
    }

    fn lines(&self, legend: Legend, gap: &'static str) -> impl Iterator<Item = String> {
        self.blocked.chunks(self.cols).map(move |row| {
            let mut line = String::new();
            for &blocked in row {
                line.push(legend.symbol(blocked).into());
                line.push_str(gap);
            }
            line.truncate(line.len() - gap.len());
            line
        })
    }
}
