//! The kinds of cell as rows of bits, 64 cells a word.

use super::Layout;
use crate::limits::filled;
use crate::{Cell, Pos, Result};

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
        Ok(Self { words, pitch })
    }

    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let (word, bit) = (&mut self.words[pos.row * self.pitch + 1 + pos.col / 64], pos.col % 64);
        word.low = word.low & !(1 << bit) | (cell as u64 & 1) << bit;
        word.high = word.high & !(1 << bit) | (cell as u64 >> 1) << bit;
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
