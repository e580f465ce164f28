//! What wallhop is measured against: baselines on flat arrays, and published crates.

pub mod bfs;
pub mod buckets;
pub mod budgets;
pub mod crates;
pub mod referee;
pub mod two_queues;

use wallhop::Pos;

use crate::map::Map;

/// Wide enough that a jump from any cell of the map stays in the array.
const BORDER: usize = 2;

/// A map as one flat array with a border, so that no move needs an edge test.
pub struct Padded<T> {
    cells: Vec<T>,
    stride: usize,
}

impl<T: Copy> Padded<T> {
    /// `cell` is given whether the cell is blocked, and its cost.
    fn new(map: &Map, border: T, cell: impl Fn(bool, u8) -> T) -> Self {
        let stride = map.cols + 2 * BORDER;
        let mut cells = vec![border; stride * (map.rows + 2 * BORDER)];
        for (row, blocked) in map.blocked.chunks(map.cols).enumerate() {
            let line = cells[(row + BORDER) * stride + BORDER..].iter_mut().zip(blocked);
            match &map.costs {
                None => line.for_each(|(slot, &blocked)| *slot = cell(blocked, 1)),
                Some(costs) => line
                    .zip(&costs[row * map.cols..])
                    .for_each(|((slot, &blocked), &cost)| *slot = cell(blocked, cost)),
            }
        }
        Self { cells, stride }
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.row + BORDER) * self.stride + pos.col + BORDER
    }
}

/// The four cells that lie `distance` away from `cell` in a row or a column.
#[inline(always)]
fn around(cell: usize, stride: usize, distance: usize) -> [usize; 4] {
    [cell + distance, cell + stride * distance, cell - distance, cell - stride * distance]
}

/// A cell and up to 255 uses in one word.
fn state(cell: usize, uses: u32) -> u32 {
    (cell as u32) << 8 | uses
}

fn cell_and_uses(state: u32) -> (usize, u32) {
    ((state >> 8) as usize, state & 0xff)
}
