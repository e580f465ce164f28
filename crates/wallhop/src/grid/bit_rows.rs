//! The kinds of cell as rows of bits, 64 cells a word.

use std::ops::Range;

use super::Layout;
use crate::memory::filled;
use crate::{Cell, Pos, Result};

/// A map with more than one corner in this many cells is cluttered.
const CELLS_PER_CORNER: usize = 12;

/// The low and the high bit of the kinds of 64 cells. The first cell is the lowest bit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KindBits {
    low: u64,
    high: u64,
}

impl KindBits {
    const ROCK: Self = Self { low: !0, high: !0 };

    fn pack(cells: &[Cell; 64]) -> Self {
        // The product moves the low bit of each of eight bytes into the top byte.
        let gather = |bytes: u64| (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let mut bits = Self { low: 0, high: 0 };
        for (group, eight) in cells.as_chunks::<8>().0.iter().enumerate() {
            let bytes = u64::from_le_bytes(eight.map(|cell| cell as u8));
            bits.low |= gather(bytes) << (8 * group);
            bits.high |= gather(bytes >> 1) << (8 * group);
        }
        bits
    }

    #[inline]
    pub fn open(self) -> u64 {
        !(self.low | self.high)
    }

    #[inline]
    pub fn wall(self) -> u64 {
        self.low & !self.high
    }

    #[inline]
    pub fn rock(self) -> u64 {
        self.low & self.high
    }
}

/// Each row has a word of rock before it and after it.
#[derive(Clone, Debug)]
pub(crate) struct BitRows {
    words: Vec<KindBits>,
    pitch: usize,
    layout: Layout,
    /// The squares of 2 x 2 cells that hold one open cell or three, leaving out those at the top and bottom edges.
    corners: usize,
}

impl BitRows {
    pub fn new(layout: &Layout, kinds: &[Cell]) -> Result<Self> {
        let pitch = layout.cols.div_ceil(64) + 1;
        let mut words = filled(KindBits::ROCK, layout.rows * pitch + 2)?;
        for (row, words) in words[1..].chunks_exact_mut(pitch).enumerate().take(layout.rows) {
            let (whole, rest) = kinds[layout.row(row)].as_chunks::<64>();
            for (word, cells) in words.iter_mut().zip(whole) {
                *word = KindBits::pack(cells);
            }
            let mut last = [Cell::Rock; 64];
            last[..rest.len()].copy_from_slice(rest);
            words[whole.len()] = KindBits::pack(&last);
        }
        let mut bits = Self { words, pitch, layout: *layout, corners: 0 };
        bits.corners = bits.corners_under(1..1 + (layout.rows - 1) * pitch);
        Ok(bits)
    }

    /// Whether corners are so dense that a search seldom runs straight for more than a few cells.
    pub fn is_cluttered(&self) -> bool {
        self.corners * CELLS_PER_CORNER > self.layout.cells()
    }

    /// Counts the corners whose top right cell is in one of these words.
    fn corners_under(&self, words: Range<usize>) -> usize {
        let changes = |word: usize| self.words[word].open() ^ self.words[word + self.pitch].open();
        let corners = |word: usize| changes(word) ^ (changes(word) << 1 | changes(word - 1) >> 63);
        words.map(|word| corners(word).count_ones() as usize).sum()
    }

    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let at = |row: usize| row * self.pitch + 1 + pos.col / 64;
        let (own, bit) = (at(pos.row), pos.col % 64);
        let tops =
            [pos.row.wrapping_sub(1), pos.row].map(|row| (row < self.layout.rows - 1).then(|| at(row)));
        let around =
            |bits: &Self| tops.iter().flatten().map(|&top| bits.corners_under(top..top + 2)).sum::<usize>();
        self.corners -= around(self);
        let word = &mut self.words[own];
        word.low = word.low & !(1 << bit) | (cell as u64 & 1) << bit;
        word.high = word.high & !(1 << bit) | (cell as u64 >> 1) << bit;
        self.corners += around(self);
    }

    /// The 64 cells of a row from `col` on. At least one of them must be on the map; the others are rock.
    #[inline]
    pub fn read(&self, row: usize, col: isize) -> KindBits {
        let first = (col + 64) as usize;
        let (at, shift) = (row * self.pitch + first / 64, first % 64);
        let (near, far) = (self.words[at], self.words[at + 1]);
        let join = |near: u64, far: u64| ((u128::from(far) << 64 | u128::from(near)) >> shift) as u64;
        KindBits { low: join(near.low, far.low), high: join(near.high, far.high) }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Cell, Grid, Pos};

    #[test]
    fn edits_keep_the_count_of_corners_exact() {
        for (rows, cols) in [(1, 3), (4, 1), (3, 64), (4, 65), (3, 128)] {
            let mut grid = Grid::new(rows, cols).unwrap();
            for edit in 0..3 * rows * cols {
                let open = |row, col| grid.cell(Pos::new(row, col)) == Some(Cell::Open);
                let differs = |row, col| open(row, col) != open(row + 1, col);
                let squares = (0..rows - 1).flat_map(|row| (0..=cols).map(move |col| (row, col)));
                let corners =
                    squares.filter(|&(row, col)| differs(row, col) != differs(row, col.wrapping_sub(1)));
                assert_eq!(grid.bit_rows().unwrap().corners, corners.count(), "{rows} x {cols}, edit {edit}");
                let pos = Pos::new(edit * 7 / 5 % rows, edit * 11 % cols);
                grid.set(pos, [Cell::Wall, Cell::Open, Cell::Pit, Cell::Rock, Cell::Open][edit % 5]).unwrap();
            }
        }
    }
}
