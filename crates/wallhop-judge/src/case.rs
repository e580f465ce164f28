//! One test of an input, read.

use wallhop::{Cell, Grid, Pos};

pub(crate) struct Case {
    /// With its keys, doors and costs. Layers lie one below the other, parted by a row of rock.
    pub grid: Grid,
    /// The rows of one layer.
    pub layer_rows: usize,
    pub starts: Vec<Pos>,
    pub goals: Vec<Pos>,
    pub via: Vec<Pos>,
    pub hazards: Vec<Pos>,
    pub budget: usize,
}

impl Case {
    /// A map with nothing on it yet.
    pub fn new(grid: Grid, budget: usize) -> Self {
        let (layer_rows, none) = (grid.rows(), Vec::new);
        Self { grid, layer_rows, starts: none(), goals: none(), via: none(), hazards: none(), budget }
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.grid.cell(pos) == Some(Cell::Open)
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Pos> {
        (0..self.grid.rows()).flat_map(move |row| {
            let cells = self.grid.row(row).unwrap_or_default().iter().enumerate();
            cells.filter(|&(_, &cell)| cell == Cell::Open).map(move |(col, _)| Pos::new(row, col))
        })
    }
}
